"""Describes powers and statuses. The words come from the data, so they cannot disagree with it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import assert_never

from game.model import effects
from game.model.creatures import Creature
from game.model.effects import BoardEffect, CreatureEffect, Effect
from game.model.phrases import capital
from game.model.powers import Action, Need, Power
from game.model.prompts import Cause
from game.model.statuses import Aura, Bonus, Damage, Duration, Resistance, StatusEffect, When
from game.model.triggers import Scope, Trigger, TriggerEvent, TriggerTest
from game.rules.protocol import RuleSet

SIZE_NAMES = {2: "Large", 3: "Huge"}
"""The word for each size, in squares on a side. A creature of one square needs none."""

_ACTIONS: dict[Action, str] = {
    "whole_turn": "Whole turn",
    "interrupt": "Interrupt",
    "reaction": "Reaction",
    "automatic": "No action",
}
_ACTORS: dict[Scope, str] = {"any": "a creature", "self": "you", "ally": "an ally", "enemy": "an enemy"}
_EVENTS: dict[TriggerEvent, str] = {
    "attack": "{actor} attack{s} {target}",
    "hit": "{attack} hits {target}",
    "miss": "{attack} misses {target}",
    "bloodied": "{actor} make{s} {target} bloodied",
    "shift": "{actor} shift{s}",
    "move": "{actor} move{s}",
    "turn_start": "{actor} start{s} a turn",
    "round_start": "a round starts",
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
    "bloodied": "has drawn blood",
    "shift": "is shifting",
    "move": "has moved",
    "turn_start": "has started a turn",
    "round_start": "starts a new round",
    "defies_mark": "defies the mark",
    "comes_adjacent": "has come near",
    "enters_range": "has come into range",
    "enters_area": "has stepped in",
}
_NEEDS: dict[Need, str] = {
    "prone": "you are prone",
    "bloodied": "you are bloodied",
    "surge": "you have a surge left",
    "holder": "the target holds you",
    "held": "you hold the target",
    "held_earlier": "you have held the target since an earlier round",
}
_WHEN: dict[When, str] = {
    "always": "",
    "advantage": " when the attacker has advantage",
    "flanking": " when the attacker flanks",
    "charging": " in a charge",
    "opportunity": " in opportunity attacks",
    "melee": " in melee",
    "ranged": " in ranged attacks",
    "no_cover": " when the target has no cover",
    "bloodied": " while the attacker is bloodied",
    "target_bloodied": " when the target is bloodied",
    "target_marked": " when the attacker has marked the target",
}
_UNTIL: dict[Duration, str] = {
    "end_of_target_turn": "until the end of {bearers} next turn",
    "start_of_target_turn": "until the start of {bearers} next turn",
    "end_of_source_turn": "until the end of {sources} next turn",
    "start_of_source_turn": "until the start of {sources} next turn",
    "end_of_round": "until the end of the round",
    "end_of_encounter": "for the rest of the battle",
    "save_ends": "(save ends)",
    "held": "until it escapes or {sources} hold ends",
    "ticks": "for {ticks} segments",
}
_BONUS_TO = {
    "attack": "attack",
    "damage": "damage",
    "defenses": "all defenses",
    "speed": "speed",
    "saves": "saves",
    "ac": "AC",
}
_ONE_OF = {"enemies": "enemy", "allies": "ally", "creatures": "creature"}
_AGREEMENT = {"{is}": ("is", "are"), "{has}": ("has", "have"), "{s}": ("s", "")}
"""The form of each verb for "it" and for "you"."""
_FORCED = {"push": "pushed", "pull": "pulled", "slide": "slid"}


@dataclass(frozen=True)
class PowerText:
    heading: str
    """Such as "Standard action · encounter · martial"."""
    reach: str
    """Such as "Close burst 1, enemies"."""
    lines: tuple[tuple[str, str], ...]
    """Labeled sentences."""
    flavor: str

    def __str__(self) -> str:
        return " ".join([f"{self.heading}. {self.reach}.", *(f"{label}: {line}" for label, line in self.lines)])


def describe_power(rules: RuleSet, creature: Creature, power: Power) -> PowerText:
    half = ["half damage"] if power.attack and power.attack.half_on_miss else []
    lines = (
        ("Trigger", " or ".join(map(describe_trigger, power.triggers))),
        ("Only if", " and ".join(_NEEDS[need] for need in power.needs)),
        ("Attack" if power.attack else "Time", rules.describe_attack(creature, power)),
        ("Success" if power.attack and power.attack.contest else "Hit", "; ".join(_clauses(power.hit))),
        ("Miss", "; ".join([*half, *_clauses(power.miss)])),
        ("Effect", "; ".join(_clauses(power.always))),
        ("Risk", "it provokes opportunity attacks" if power.exposed else ""),
    )
    sentences = tuple((label, f"{capital(text)}.") for label, text in lines if text)
    return PowerText(_heading(power), _reach(power), sentences, power.flavor)


def describe_status_effect(status: StatusEffect, source: str = "its source") -> str:
    """Returns what a status does, without its duration."""
    return _listed([*status.conditions, *_properties(status), *_penalties(status, source, "takes")])


def describe_duration(status: StatusEffect, bearer: str = "the target", source: str = "the user") -> str:
    if status.conditions == ("prone",):
        return "until it stands up"
    names = {"bearers": _possessive(bearer), "sources": _possessive(source), "source": source}
    return _UNTIL[status.until].format(ticks=status.ticks, **names)


def describe_trigger(trigger: Trigger) -> str:
    """Returns a clause such as "an enemy that you marked shifts"."""
    marked = {"marked", "defies_mark"}.intersection(trigger.tests)
    actor = _ACTORS[trigger.actor] + " that you marked" * bool(marked)
    clause = _EVENTS[trigger.event].format(
        actor=actor,
        s="s" * (trigger.actor != "self"),
        attack="an attack" if actor == "an enemy" else f"an attack by {actor}",
        target="someone else" if "defies_mark" in marked else _ACTORS[trigger.target],
    )
    return clause + "".join(_TESTS.get(test, "") for test in trigger.tests)


def describe_cause(cause: Cause) -> str:
    """Returns what a creature has done to be offered a reaction against, such as "has hit an ally"."""
    if cause == "opportunity":
        return "gives an opening"
    words = _CAUSES[cause.tests[-1] if cause.tests and cause.tests[-1] != "marked" else cause.event]
    return words + " an ally" * (cause.target == "ally")


def describe_damage(damage: Damage) -> str:
    return " ".join(filter(None, (str(damage.roll), " and ".join(damage.types), "damage"))) + _WHEN[damage.when]


def _heading(power: Power) -> str:
    usage = {
        "at_will": "at will",
        "recharge": f"recharge {power.recharge}{'–6' if power.recharge < 6 else ''}",
    }.get(power.usage, power.usage)
    parts = (
        _ACTIONS.get(power.action, f"{power.action.capitalize()} action"),
        f"{usage}, {power.uses} uses" if power.uses > 1 else usage,
        f"{power.mana} mana" if power.mana else "",
        power.source,
    )
    return " · ".join(filter(None, parts))


def _reach(power: Power) -> str:
    one, many = _ONE_OF[power.affects], power.affects
    picked = f"up to {power.targets} {many}" if power.targets > 1 else f"one {one}"
    if power.nearest:
        picked = f"the nearest {one}"
    if power.affects == "allies":
        picked = f"you or {picked}"
    caught = "everyone" if power.affects == "creatures" else many
    return {
        "personal": "Personal",
        "melee": f"Melee{f' reach {power.range}' if power.range > 1 else ''}, {picked}",
        "ranged": f"Ranged {power.range}{f'/{power.long_range}' if power.long_range > power.range else ''}, {picked}",
        "close_burst": f"Close burst {power.size}, {caught}",
        "close_blast": f"Close blast {power.size}, {caught}",
        "area": f"Area burst {power.size} within {power.range}, {caught}",
    }[power.shape]


def _clauses(listed: Iterable[Effect]) -> Iterator[str]:
    """Yields a clause for each run of effects on the same recipients."""
    for (to, within), run in groupby(listed, key=lambda effect: (effect.to, effect.within)):
        predicates = _listed(
            _board_predicate(each) if isinstance(each, BoardEffect) else _unit_predicate(each) for each in run
        )
        for mark, forms in _AGREEMENT.items():
            predicates = predicates.replace(mark, forms[to == "self"])
        subject = {"target": "the target", "self": "you", "allies": f"each ally within {within}"}[to]
        yield f"{subject} {predicates}"


def _applied_status(status: StatusEffect, bearer: str) -> str:
    parts = (("{is}", _listed(status.conditions)), ("{has}", _listed(_properties(status))))
    state = " and ".join(f"{verb} {text}" for verb, text in parts if text)
    until, penalty = (
        describe_duration(status, bearer, "you"),
        _listed(_penalties(status, "you", "take{s}")),
    )
    if state and penalty:
        return f"{state} {until}, and meanwhile {penalty}"
    return f"{state or penalty} {until}"


def _unit_predicate(effect: CreatureEffect) -> str:
    """Returns what an effect does, with {is}, {has} and {s} left to agree with the subject."""
    match effect:
        case effects.ApplyStatus(status):
            return _applied_status(status, "you" if effect.to == "self" else "it")
        case effects.KnockProne():
            return "fall{s} prone"
        case effects.Cure(conditions):
            return f"{{is}} no longer {_listed(conditions, 'or').replace('ongoing', 'taking ongoing damage')}"
        case effects.DealDamage(damage):
            return f"take{{s}} {describe_damage(damage)}"
        case effects.Heal(roll, surge):
            more = f" and regain{{s}} {roll} more hit points" if roll.most else ""
            return f"spend{{s}} a surge{more}" if surge else f"regain{{s}} {roll} hit points"
        case effects.GrantTemporaryHp(roll):
            return f"gain{{s}} {roll} temporary hit points"
        case effects.ForceMove(manner, squares, stay_adjacent):
            return f"{{is}} {_FORCED[manner]} {_squares(squares)}{', staying next to you' if stay_adjacent else ''}"
        case effects.GrantMove(manner, squares):
            return f"can {manner} {_squares(squares)}"
        case effects.GrantSave():
            return "make{s} a saving throw against each effect that a save ends"
        case effects.GrantAction():
            return "gain{s} one more standard action"
        case _:
            assert_never(effect)


def _board_predicate(effect: BoardEffect) -> str:
    match effect:
        case effects.AddUnit(setup):
            return f"bring{{s}} in {setup.name}"
        case effects.AddThing(setup):
            return f"create{{s}} {setup.name}"
        case effects.RemoveThing(name):
            return f"remove{{s}} {name}"
        case _:
            assert_never(effect)


def _properties(status: StatusEffect) -> Iterator[str]:
    """Yields what a status gives besides its conditions, each worded to follow "has"."""
    if status.ongoing:
        yield f"ongoing {describe_damage(status.ongoing)}"
    yield from map(_bonus, status.bonuses)
    yield from (f"+{describe_damage(damage)}" for damage in status.extra_damage)
    if status.regeneration:
        yield f"regeneration {status.regeneration}"
    yield from map(_resistance, status.resistances)
    if status.aura:
        yield _aura(status.aura)
    yield from (f"no {ban.replace('_', ' ')}" for ban in status.cannot)
    yield from (f"the power {key.replace('_', ' ').title()}" for key in status.powers)


def _penalties(status: StatusEffect, source: str, takes: str) -> Iterator[str]:
    """Yields the damage that a status's bearer takes because of its source."""
    if status.exposes:
        yield f"{takes} an extra {describe_damage(status.exposes)} from each of {_possessive(source)} hits"
    if status.punishes:
        yield f"{takes} {describe_damage(status.punishes)} for each attack that does not include {source}"


def _bonus(bonus: Bonus) -> str:
    against = f" against {bonus.against}" if bonus.against else ""
    return f"{bonus.value:+} to {_BONUS_TO.get(bonus.to, bonus.to.capitalize())}{against}{_WHEN[bonus.when]}"


def _resistance(resistance: Resistance) -> str:
    if resistance.percent:
        return f"resist {resistance.percent}% {resistance.type}"
    return f"{'resist' if resistance.amount >= 0 else 'vulnerable'} {abs(resistance.amount)} {resistance.type}"


def _aura(aura: Aura) -> str:
    parts = [f"take {describe_damage(aura.damage)} as their turn starts"] if aura.damage else []
    if aura.grants:
        parts.append(f"have {describe_status_effect(aura.grants)}")
    return f"an aura {aura.radius} in which {aura.affects} {' and '.join(parts)}"


def _possessive(name: str) -> str:
    return {"you": "your", "it": "its"}.get(name, f"{name}'s")


def _squares(count: int) -> str:
    return "1 square" if count == 1 else f"up to {count} squares"


def _listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
