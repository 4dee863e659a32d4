"""Describes effects, and gives the words for whole statuses and zones, which can hold effects in turn."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby
from types import MappingProxyType
from typing import assert_never, get_args

from game.model import effects
from game.model.conditions import JUMPING, DamageType, Way
from game.model.effects import BoardEffect, CreateZone, Effect, GrantUse, ResourceChange, StatusChange, Summon, Where
from game.model.phrases import counted, listed, possessive, spaced
from game.model.setups import ThingSetup
from game.model.statuses import StatusEffect
from game.rules.describe.statuses import (
    Known,
    Shared,
    describe_damage,
    describe_duration,
    is_sustain,
    power_name,
    status_phrases,
    status_predicate,
    zone_phrase,
)
from game.rules.describe.when import describe_when

NONE_KNOWN: Known = MappingProxyType({})

_WAYS: dict[Way, str] = {
    "flying": "flying",
    "phasing": "through walls and enemies",
    "through_enemies": "through enemies",
    "without_provoking": "without provoking",
    "sure_footed": "ignoring slow ground",
}
_WHERE: dict[Where, str] = {
    "anywhere": "",
    "next_to_user": ", ending next to you",
    "next_to_target": ", ending next to the target",
    "next_to_ally": ", ending next to one of your allies",
    "next_to_enemy": ", ending next to one of your enemies",
    "toward_target": " toward the target",
    "away_from_target": " away from the target",
    "toward_nearest_enemy": " toward the nearest enemy",
}
_GROUPS = {"allies": "ally", "self_and_allies": "ally", "enemies": "enemy", "creatures": "other creature"}
_AGREEMENT = {"{is}": ("is", "are"), "{has}": ("has", "have"), "{s}": ("s", "")}
"""The form of each verb for "it" and for "you"."""
_FORCED = {"push": "pushed", "pull": "pulled", "slide": "slid"}


def describe_status_effect(status: StatusEffect, source: str = "its source", known: Known = NONE_KNOWN) -> str:
    """Returns what a status does, without its duration."""
    gate = f" while {describe_when(status.only_while, 'it')}" if status.only_while else ""
    return (listed(status_phrases(status, source, _shared(known))) or status.name) + gate


def describe_zone(setup: ThingSetup, known: Known = NONE_KNOWN) -> str:
    return zone_phrase(setup, _shared(known))


def describe_effects(all_effects: Iterable[Effect], known: Known = NONE_KNOWN, target: str = "the target") -> str:
    """Returns a clause for each run of effects on the same recipients, joined by semicolons."""
    clauses, given = [], list(all_effects)
    kept = {e.status if isinstance(e, Summon) else e.setup.name for e in given if isinstance(e, Summon | CreateZone)}
    own = {each: each.status_effect for each in given if isinstance(each, effects.ApplyStatus) and each.to == "self"}
    keepers = {status.name: status for status in own.values() if status.name in kept}
    unspoken = [each for each, status in own.items() if _only_keeps(status, status.name in kept, known)]
    shown = [each for each in given if each not in unspoken]
    for _, alike in groupby(shown, key=lambda e: (e.to, e.within, e.around_target, e.only, e.when, _by_user(e))):
        run = list(alike)
        first, who = run[0], _recipients(run[0], target)
        if _by_user(first):
            clause = ", then ".join(_user_clause(each, who, keepers, known) for each in run)
        else:
            clause = f"{who} {_predicates(run, 'you' if who == 'you' else 'it', known)}"
            for mark, forms in _AGREEMENT.items():
                clause = clause.replace(mark, forms[who == "you"])
        tests = describe_when(first.when, target=target if target != "you" else "the target", already=True)
        clauses.append(f"if {tests}, {clause}" if tests else clause)
        target = "it" if target.startswith(("each", "one ", "you or")) else target
    return "; ".join(clauses)


def _shared(known: Known) -> Shared:
    return Shared(known, partial(_effects_on, known))


def _effects_on(known: Known, key: str, target: str) -> str:
    return (
        describe_effects(known[key].always, known, target)
        if key in known
        else f"{target} gets {power_name(key, known)}"
    )


def _only_keeps(status: StatusEffect, kept: bool, known: Known) -> bool:
    """Whether a status does no more than keep a zone or a summons, or let its bearer sustain something."""
    sustains = any(is_sustain(known.get(key)) for key in status.powers)
    return (kept or sustains) and not status_phrases(status, "", _shared(known))


def _predicates(run: list[Effect], bearer: str, known: Known) -> str:
    """Joins what some effects do to one subject. What follows a duration, or is an attack, comes after a "then"."""
    groups: list[list[str]] = [[]]
    for before, effect in zip([None, *run], run, strict=False):
        if before and (isinstance(before, effects.ApplyStatus) or isinstance(effect, GrantUse)):
            groups.append([])
        groups[-1].append(_predicate(effect, bearer, known))
    return (", then " if isinstance(run[-1], GrantUse) else ", and ").join(map(listed, groups))


def _recipients(effect: Effect, target: str) -> str:
    if effect.to == "target" or effect.to == "self":
        return target if effect.to == "target" else "you"
    one = isinstance(effect, effects.GrantUse) and effect.pick_one
    near = (
        ("adjacent to " if effect.within == 1 else f"within {effect.within} of ") + target
        if effect.around_target
        else f"within {effect.within}"
    )
    only = f" (if {describe_when(effect.only, target='it')})" if effect.only else ""
    also = ("you or " if one else "you and ") if effect.to == "self_and_allies" else ""
    return f"{also}{'one' if one else 'each'} {_GROUPS[effect.to]} {near}{only}".replace(
        "you and each ally", "each of you and your allies"
    )


def _by_user(effect: Effect) -> bool:
    """Whether an effect is something that the user does, and not something that its recipient undergoes."""
    return isinstance(effect, effects.Summon | effects.CreateZone) or (
        isinstance(effect, effects.GrantUse) and not effect.by_recipient
    )


def _user_clause(effect: Effect, who: str, keepers: Mapping[str, StatusEffect], known: Known) -> str:
    if isinstance(effect, effects.GrantUse):
        return _stage(effect, who, known)
    assert isinstance(effect, effects.Summon | effects.CreateZone)
    keeper = keepers.get(effect.status if isinstance(effect, effects.Summon) else effect.setup.name)
    until = f" {describe_duration(keeper, 'you', 'you')}" if keeper else ""
    if isinstance(effect, effects.Summon):
        name = spaced(effect.kind).title()
        what = counted(effect.count, name) if effect.count > 1 else f"a{'n' * (name[:1] in 'AEIOU')} {name}"
        lasts = (
            ""
            if not keeper
            else " until you go down"
            if keeper.until == "end_of_encounter" and not keeper.ends_on
            else until
        )
        return f"you summon {what} {'there' if effect.in_area else f'next to {who}'}{lasts}"
    radius = effect.setup.zone.radius if effect.setup.zone else 0
    place = (
        "the area"
        if effect.in_area
        else f"the ground within {radius} of {who}"
        if radius
        else f"the ground under {who}"
    )
    return f"{until.strip()}, {place} is {describe_zone(effect.setup, known)}".removeprefix(", ")


def _stage(effect: effects.GrantUse, who: str, known: Known) -> str:
    options = [known.get(key) for key in effect.powers]
    if options and all(each and each.group == "option" for each in options):
        if len(options) == 1:
            return "if you choose, " * effect.optional + _effects_on(known, effect.powers[0], who)
        each = who.startswith("each")
        clauses = [f"({n}) {_effects_on(known, key, 'it' if each else who)}" for n, key in enumerate(effect.powers, 1)]
        return f"{f'for {who}, ' * each}you {'may ' * effect.optional}choose one: {', or '.join(clauses)}"
    does = (
        f"use {listed([power_name(key, known) for key in effect.powers], 'or')}"
        if effect.powers
        else f"make {_basic(effect)}"
    )
    return f"you {'may ' * effect.optional}{does}{f' on {who}' * (who != 'you')}"


def _basic(effect: effects.GrantUse) -> str:
    return f"a {f'{effect.basics[0]} ' * (len(effect.basics) == 1)}basic attack"


def _predicate(effect: Effect, bearer: str, known: Known) -> str:
    """Returns what an effect does, with {is}, {has} and {s} left to agree with the subject."""
    if isinstance(effect, StatusChange):
        return _status_predicate(effect, bearer, known)
    if isinstance(effect, ResourceChange):
        return _resource_predicate(effect)
    if isinstance(effect, BoardEffect):
        verb = {effects.AddUnit: "bring{s} in", effects.AddThing: "create{s}", effects.RemoveThing: "remove{s}"}
        return f"{verb[type(effect)]} {effect.name if isinstance(effect, effects.RemoveThing) else effect.setup.name}"
    match effect:
        case effects.ForceMove(manner, squares, where):
            return f"{{is}} {_FORCED[manner]} {_squares(squares)}{_WHERE[where]}"
        case effects.GrantMove(manner, squares, where, ways):
            far = {"speed": f"up to {possessive(bearer)} speed", "rest": "the rest of the way"}.get(str(squares))
            if {*JUMPING} <= {*ways}:
                return f"can jump {far or _squares(int(squares))}{_WHERE[where]}, without provoking"
            how = f", {listed(_WAYS[way] for way in ways)}" if ways else ""
            return f"can {'move' if manner == 'walk' else manner} {far or _squares(int(squares))}{_WHERE[where]}{how}"
        case effects.Halt():
            return "must stop moving"
        case effects.GrantUse():
            return f"{'can make' if effect.optional else 'make{s}'} {_basic(effect)}"
        case effects.Summon() | effects.CreateZone():
            return ""  # `_user_clause` has these
        case _:
            assert_never(effect)


def _status_predicate(effect: StatusChange, bearer: str, known: Known) -> str:
    match effect:
        case effects.ApplyStatus(status):
            return status_predicate(status, bearer, _shared(known))
        case effects.KnockProne():
            return "fall{s} prone"
        case effects.Cure(conditions):
            return (
                f"{{is}} no longer {listed(map(spaced, conditions), 'or').replace('ongoing', 'taking ongoing damage')}"
            )
        case effects.RemoveStatus("stance" | "form" as word):
            return f"leave{{s}} {possessive(bearer)} {word}"
        case effects.RemoveStatus(word) if word in get_args(DamageType):
            return f"lose{{s}} all {word} effects"
        case effects.RemoveStatus(word):
            return f"lose{{s}} {spaced(word).title()}"
        case effects.Sustain(name):
            return f"make{{s}} {name} last until the end of {possessive(bearer)} next turn"
        case effects.GrantSave():
            return "make{s} a saving throw against each effect that a save ends"
        case _:
            assert_never(effect)


def _resource_predicate(effect: ResourceChange) -> str:
    match effect:
        case effects.DealDamage(damage):
            return f"take{{s}} {describe_damage(damage)}"
        case effects.Heal(roll, surge):
            more = f" and regain{{s}} {roll} more hit points" if roll.most else ""
            return f"spend{{s}} a surge to heal{more}" if surge else f"regain{{s}} {roll} hit points"
        case effects.GrantTemporaryHp(roll):
            return f"gain{{s}} {roll} temporary hit points"
        case effects.ChangeSurges(by):
            return f"{'regain' if by > 0 else 'lose'}{{s}} {counted(abs(by), 'surge')}"
        case effects.ChangeUses(power, by):
            return f"{'regain' if by > 0 else 'spend'}{{s}} a use of {spaced(power).title()}"
        case effects.GrantAction(action, by):
            return f"gain{{s}} one more {action} action" if by > 0 else f"lose{{s}} a {action} action"
        case _:
            assert_never(effect)


def _squares(count: int) -> str:
    return "1 square" if count == 1 else f"up to {count} squares"
