"""Describes tests and triggers."""

from collections.abc import Mapping
from typing import get_args

from game.model.conditions import Condition
from game.model.phrases import counted, listed, spaced
from game.model.prompts import Cause
from game.model.triggers import Scope, Trigger, TriggerEvent, TriggerTest
from game.model.when import ATTACK_FACTS, Fact, Role, When, WhenTest

_OF_THE_ATTACK: dict[Fact, str] = {
    "advantage": "made with advantage",
    "flanking": "made from a flank",
    "charging": "a charge",
    "opportunity": "an opportunity attack",
    "melee": "melee",
    "ranged": "ranged",
    "area": "a burst, a blast or a wall",
    "no_cover": "against no cover",
    "target_marked": "on a target that its attacker has marked",
}
_CIRCUMSTANCES: dict[When, str] = {
    (WhenTest(("advantage",)),): " when the attacker has advantage",
    (WhenTest(("flanking",)),): " when the attacker flanks",
    (WhenTest(("charging",)),): " in a charge",
    (WhenTest(("opportunity",)),): " in opportunity attacks",
    (WhenTest(("melee",)),): " in melee",
    (WhenTest(("ranged",)),): " in ranged attacks",
    (WhenTest(("no_cover",)),): " when the target has no cover",
    (WhenTest(("bloodied",)),): " while the attacker is bloodied",
    (WhenTest(("target_marked",)),): " when the attacker has marked the target",
}
_ACTORS: dict[Scope, str] = {"any": "a creature", "self": "you", "ally": "an ally", "enemy": "an enemy"}
_EVENTS: dict[TriggerEvent, str] = {
    "attack": "{actor} attack{s} {target}",
    "hit": "{attack} hits {target}",
    "miss": "{attack} misses {target}",
    "critical": "{attack} critically hits {target}",
    "damage": "{actor} damage{s} {target}",
    "bloodied": "{actor} make{s} {target} bloodied",
    "down": "{actor} down{s} {target}",
    "death": "{actor} die{s}",
    "gain": "{actor} make{s} {target} {condition}",
    "stand": "{actor} stand{s} up",
    "shift": "{actor} shift{s}",
    "leave": "{actor} {is} about to leave a square",
    "move": "{actor} move{s}",
    "turn_start": "{actor} start{s} a turn",
    "turn_end": "{actor} end{s} a turn",
    "round_start": "a round starts",
    "battle_start": "the battle starts",
}
_WHATEVER_THE_CAUSE: dict[TriggerEvent, str] = {
    "damage": "{target} take{s} damage",
    "bloodied": "{target} become{s} bloodied",
    "down": "{target} {goes} down",
    "gain": "{target} become{s} {condition}",
}
_TESTS: dict[TriggerTest, str] = {
    "comes_adjacent": " next to you",
    "enters_range": " into range",
    "enters_area": " onto it",
}
_CAUSES: dict[TriggerEvent | TriggerTest, str] = {
    "attack": "is attacking",
    "hit": "has hit",
    "miss": "has missed",
    "critical": "has critically hit",
    "damage": "has damaged",
    "bloodied": "has drawn blood",
    "down": "has downed",
    "death": "has died",
    "gain": "has hindered",
    "stand": "has stood up",
    "shift": "is shifting",
    "leave": "is moving away",
    "move": "has moved",
    "turn_start": "has started a turn",
    "turn_end": "is ending a turn",
    "round_start": "starts a new round",
    "battle_start": "starts the battle",
    "defies_mark": "defies the mark",
    "comes_adjacent": "has come near",
    "enters_range": "has come into range",
    "enters_area": "has stepped in",
}


def describe_when(when: When, user: str = "you", target: str = "the target", already: bool = False) -> str:
    """Returns a clause such as "the target is prone and you are not bloodied". `already` stresses the past."""
    return listed(_test(test, {"user": user, "target": target}, "you", already) for test in when)


def describe_circumstance(when: When, bearer: str = "it", source: str = "its source") -> str:
    """Returns what limits a bonus or some damage, with a space in front, or nothing if it always counts."""
    if not when:
        return ""
    names: dict[Role, str] = {"user": "the attacker", "target": "the target"}
    own = [
        _test(test, names if test.plain and test.owner == "user" else names | {test.owner: bearer}, source)
        for test in when
    ]
    return _CIRCUMSTANCES.get(when) or f" when {listed(own)}"


def _test(test: WhenTest, names: Mapping[Role, str], source: str, already: bool = False) -> str:
    subject, other = names[test.subject], names["target" if test.subject == "user" else "user"]
    no, fact, name = " not" * test.negated, test.facts[0], spaced(test.name).title()
    is_, has = ("are", "have") if subject == "you" else ("is", "has")
    if ATTACK_FACTS.issuperset(test.facts):
        if fact == "target_marked":
            return f"{names['user']} {'have' if names['user'] == 'you' else 'has'}{no} marked {names['target']}"
        kinds = listed((_OF_THE_ATTACK.get(each, each) for each in test.facts), "or")
        return f"the {'attack' if fact in _OF_THE_ATTACK else 'damage'} is{no} {kinds}"
    whose = "your" if names[test.owner] == "you" else "its"
    neighbors = f"{test.count} or more of {whose}" if test.count > 1 else f"one of {whose}"
    clauses: dict[Fact, str] = {
        "has": f"{('do' if subject == 'you' else 'does') + ' not have' if test.negated else has} {name}",
        "is": f"{is_}{no} a {name}",
        "held": f"{is_}{no} held by {other}",
        "source": f"{is_}{no} {source}",
        "next_to_ally": f"{is_}{no} next to {neighbors} allies",
        "next_to_enemy": f"{is_}{no} next to {neighbors} enemies",
        "next_to_kind": f"{is_}{no} next to {counted(test.count, name) if test.count > 1 else f'a {name}'}",
        "within": f"{is_}{no} within {test.count} of {other}",
        "moved": f"{has}{no} moved{f' {test.count} or more squares' * (test.count > 1)} in this turn",
        "cornered": "can be pushed" if test.negated else "cannot be pushed",
        "can_use": f"{'cannot' if test.negated else 'can still'} use {name}",
    }
    if already and test.subject == "target" and not test.negated and fact in ("bloodied", *get_args(Condition)):
        no = " already"
    words = {"ongoing": "taking ongoing damage", "minion": "a minion", **_OF_THE_ATTACK}
    return (
        f"{subject} {clauses.get(fact) or f'{is_}{no} ' + listed((words.get(f, spaced(f)) for f in test.facts), 'or')}"
    )


def describe_trigger(trigger: Trigger, owner: str = "you") -> str:
    """Returns a clause such as "an enemy that you marked shifts"."""
    marked, names = {"marked", "defies_mark"}.intersection(trigger.tests), _ACTORS | {"self": owner}
    actor = names[trigger.actor] + " that you marked" * bool(marked)
    target = "someone else" if "defies_mark" in marked else names[trigger.target]
    passive = _WHATEVER_THE_CAUSE.get(trigger.event) if trigger.actor == "any" else None
    plural = (target if passive else actor) == "you"
    attack = {"an enemy": "an attack", "a creature": "an attack", "you": "your attack", "it": "its attack"}.get(
        actor, f"an attack by {actor}"
    )
    clause = (passive or _EVENTS[trigger.event]).format_map(
        {"actor": actor, "target": target, "attack": attack, "condition": spaced(trigger.condition or "hindered")}
        | {"s": "s" * (not plural), "is": "are" if plural else "is", "goes": "go" if plural else "goes"}
    )
    clause += "".join(_TESTS.get(test, "") for test in trigger.tests)
    who = [
        owner if scope == "self" else other
        for scope, other in ((trigger.actor, "that creature"), (trigger.target, "its target"))
    ]
    return f"{clause} and {describe_when(trigger.when, who[0], who[1])}" if trigger.when else clause


def describe_cause(cause: Cause) -> str:
    """Returns what a creature has done to be offered a reaction against, such as "has hit an ally"."""
    if cause == "opportunity":
        return "gives an opening"
    words = _CAUSES[cause.tests[-1] if cause.tests and cause.tests[-1] != "marked" else cause.event]
    if cause.event in ("damage", "down", "gain") and cause.target != "ally":
        return f"{words} {'it' if cause.target == 'self' else 'a creature'}"
    return words + " an ally" * (cause.target == "ally")
