"""Describes statuses, auras and zones."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from game.model.conditions import Ban, Way
from game.model.phrases import listed, possessive, spaced
from game.model.powers import Power
from game.model.setups import ThingSetup
from game.model.statuses import Aura, Bonus, Damage, Duration, Resistance, StatusEffect
from game.rules.describe.when import describe_circumstance, describe_trigger, describe_when

Known = Mapping[str, Power]
"""Shared powers by key. One that is not known is only named."""

SIZE_NAMES = {2: "Large", 3: "Huge"}
"""The word for each size, in squares on a side. A creature of one square needs none."""
ONE_OF = {"enemies": "enemy", "allies": "ally", "creatures": "creature"}

_UNTIL: dict[Duration, str] = {
    "end_of_target_turn": "until the end of {bearers} next turn",
    "start_of_target_turn": "until the start of {bearers} next turn",
    "end_of_source_turn": "until the end of {sources} next turn",
    "start_of_source_turn": "until the start of {sources} next turn",
    "end_of_turn": "until the end of this turn",
    "end_of_round": "until the end of the round",
    "end_of_encounter": "for the rest of the battle",
    "save_ends": "(save ends)",
    "held": "until it escapes or {sources} hold ends",
    "ticks": "for {ticks} segments",
    "inside": "while inside",
}
_BONUS_TO = {
    "attack": "attack",
    "damage": "damage",
    "defenses": "all defenses",
    "speed": "speed",
    "saves": "saves",
    "ac": "AC",
    "critical": "the range of critical hits",
}
_BOONS = {
    "advantage": "advantage",
    "roll_twice": "the better of two attack rolls",
    "always_hit": "a hit on any roll",
    "maximum_damage": "maximum damage",
}
_BANS: dict[Ban, str] = {
    "opportunity_attacks": "make opportunity attacks",
    "immediate_actions": "take immediate actions",
    "limited_powers": "use encounter, daily or recharge powers",
    "shifting": "shift",
    "teleporting": "teleport",
    "healing": "regain hit points",
    "attacks_on_source": "attack {source} alone",
    "death_saves": "make death saves",
}
_WAYS: dict[Way, str] = {
    "flying": "flight",
    "phasing": "movement through walls and enemies",
    "through_enemies": "movement through enemies",
    "without_provoking": "movement that provokes nothing",
    "sure_footed": "full speed on slow ground",
}
_GROUND = {"difficult": "difficult ground", "low_wall": "a low wall", "wall": "a wall", "brush": "brush"}


class Shared(NamedTuple):
    """How to speak of the shared powers that a status refers to."""

    known: Known
    effects_on: Callable[[str, str], str]
    """Describes a shared power's effects, given its key and the words for who gets them."""


def power_name(key: str, known: Known) -> str:
    """Returns a shared power's name. Its key, "kind/name" or "kind/name/2", stands in if it is not known."""
    return known[key].name if key in known else spaced([*key.split("/"), key][1]).title()


def is_sustain(power: Power | None) -> bool:
    return power is not None and "expiring" in power.needs


def describe_damage(damage: Damage) -> str:
    words = " ".join(filter(None, (str(damage.roll), " and ".join(damage.types), "damage")))
    return words + describe_circumstance(damage.when, "the attacker")


def describe_duration(status: StatusEffect, bearer: str = "the target", source: str = "the user") -> str:
    if status.conditions == ("prone",):
        return "until it stands up"
    timed = _UNTIL[status.until].format(ticks=status.ticks, bearers=possessive(bearer), sources=possessive(source))
    timed += f", which reaches {status.reach}" * (status.reach > 1)
    events = listed((describe_trigger(each, "you" if bearer == "you" else "it") for each in status.ends_on), "or")
    kind = f"as a {status.exclusive}" * bool(status.exclusive)
    if status.until == "end_of_encounter" and (events or kind):
        return ", ".join(filter(None, (kind, events and f"until {events}")))
    return ", ".join(filter(None, (timed + f" or until {events}" * bool(events), kind)))


def status_phrases(status: StatusEffect, source: str, shared: Shared) -> list[str]:
    """Returns what a status does, as phrases with no subject."""
    bans = [f"cannot {_bans(status, source)}"] if status.cannot else []
    return [
        *_states(status),
        *_properties(status, "it", source, shared),
        *_immunities(status),
        *bans,
        *_penalties(status, source, "takes"),
    ]


def status_predicate(status: StatusEffect, bearer: str, shared: Shared) -> str:
    """Returns what giving a status does, with {is}, {has} and {s} left to agree with the subject."""
    parts = (
        ("{is}", listed([*_states(status), *_immunities(status)])),
        ("{has}", listed(_properties(status, bearer, "you", shared))),
        ("cannot", _bans(status, "you")),
    )
    state = " and ".join(f"{verb} {text}" for verb, text in parts if text)
    until, penalty = describe_duration(status, bearer, "you"), listed(_penalties(status, "you", "take{s}"))
    until = f"while {describe_when(status.only_while, bearer)}, {until}" if status.only_while else until
    words = f"{state or penalty or '{has} ' + status.name}{',' * until.startswith('as a')} {until}"
    words += f", and meanwhile {penalty}" if state and penalty else ""
    for label, key in (("on the first failed save, instead", status.failed_save), ("when that ends", status.after)):
        words += f"; {label}, {shared.effects_on(key, bearer)}" if key else ""
    return words


def _states(status: StatusEffect) -> list[str]:
    """Returns what a status makes its bearer, each worded to follow "is"."""
    return [*map(spaced, status.conditions), *[SIZE_NAMES.get(status.size, "one square in size")] * bool(status.size)]


def _immunities(status: StatusEffect) -> list[str]:
    return [f"immune to {listed(map(spaced, status.immune))}"] if status.immune else []


def _bans(status: StatusEffect, source: str) -> str:
    return listed((_BANS[ban].format(source=source) for ban in status.cannot), "or")


def _properties(status: StatusEffect, bearer: str, source: str, shared: Shared) -> Iterator[str]:
    """Yields what a status gives besides its states, each worded to follow "has"."""
    if status.ongoing:
        yield f"ongoing {describe_damage(status.ongoing)}"
    for when, alike in groupby(status.bonuses, key=lambda bonus: bonus.when):
        words = list(map(_bonus, alike))
        yield from [listed(words) + describe_circumstance(when, bearer, source)] if when else words
    yield from (f"+{describe_damage(damage)}" for damage in status.extra_damage)
    if status.regeneration:
        yield f"regeneration {status.regeneration}"
    yield from map(_resistance, status.resistances)
    yield from map(_WAYS.__getitem__, status.ways)
    granted = [key for key in status.powers if not is_sustain(shared.known.get(key))]
    if names := list(dict.fromkeys(power_name(key, shared.known) for key in granted)):
        yield f"the power{'s' * (len(names) > 1)} {listed(names)}"
    if status.aura:
        yield f"an aura {status.aura.radius} in which {_inside(status.aura, shared)}"


def _penalties(status: StatusEffect, source: str, takes: str) -> Iterator[str]:
    """Yields the damage that a status's bearer takes because of its source."""
    if status.exposes:
        yield f"{takes} an extra {describe_damage(status.exposes)} from each of {possessive(source)} hits"
    if status.punishes:
        yield f"{takes} {describe_damage(status.punishes)} for each attack that does not include {source}"


def _bonus(bonus: Bonus) -> str:
    if bonus.to == "dice":
        return f"{1 + bonus.value} times its damage dice"
    against = f" against {bonus.against}" if bonus.against else ""
    return _BOONS.get(bonus.to) or f"{bonus.value:+} to {_BONUS_TO.get(bonus.to, bonus.to.capitalize())}{against}"


def _resistance(resistance: Resistance) -> str:
    if resistance.percent:
        return f"resist {resistance.percent}% {resistance.type}"
    return f"{'resist' if resistance.amount >= 0 else 'vulnerable'} {abs(resistance.amount)} {resistance.type}"


def _inside(aura: Aura, shared: Shared) -> str:
    """Returns what happens to those in an aura or a zone."""
    parts = [f"take {describe_damage(aura.damage)} as their turn starts"] if aura.damage else []
    if grants := aura.grants:
        states, has = listed([*_states(grants), *_immunities(grants)]), listed(_properties(grants, "it", "you", shared))
        listing = ("are", states), ("have", has), ("cannot", _bans(grants, "you"))
        parts += [f"{verb} {text}" for verb, text in listing if text]
    clauses = [f"{aura.affects} {' and '.join(parts)}"] if parts else []
    moments = (aura.on_enter, "enters"), (aura.on_start, "starts its turn"), (aura.on_end, "ends its turn")
    for _, alike in groupby(
        [each for each in moments if each[0]], key=lambda each: shared.effects_on(str(each[0]), "")
    ):
        keys, verbs = zip(*alike, strict=True)
        clauses.append(shared.effects_on(str(keys[0]), f"each {ONE_OF[aura.affects]} that {listed(verbs, 'or')}"))
    return ", and ".join(clauses)


def zone_phrase(setup: ThingSetup, shared: Shared) -> str:
    """Returns what a zone is, such as "difficult ground in which enemies take 3 damage as their turn starts"."""
    ground = _GROUND.get(str(setup.terrain), "a zone")
    if setup.terrain == "hazard":
        amount, kind = setup.hazard or (None, "")
        ground = "a hazard" + f" of {' '.join(filter(None, (str(amount), kind)))} damage" * (amount is not None)
    inside = _inside(setup.zone, shared) if setup.zone else ""
    return f"{ground} in which {inside}" if inside else ground
