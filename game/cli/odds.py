"""`bloodied odds`: the exact odds of attacks, as a map's units stand."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from rich.table import Table

from game.battle import Battle, Unit
from game.campaign.adventure import find_adventure
from game.cli.output import say_json, warn
from game.cli.styled import show, table
from game.content.file_kinds import is_adventure
from game.content.maps import load_map
from game.model.creatures import Creature
from game.model.errors import BadInput
from game.model.forecasts import Depends, Forecast, Odds, Preview, Provocation, Risk, Total
from game.model.powers import MELEE, RANGED, Power
from game.model.scenario import Scenario
from game.model.triggers import Trigger
from game.model.words import canonical, suggestion
from game.rules.forecasting import NO_ATTACK_ROLL
from game.rules.registry import rule_set

_NO_ROLL = "no attack roll"
_ONLY_IF: dict[object, str] = {
    "hit": " on a hit",
    "miss": " on a miss",
    "bloodied": " if bloodied",
    "maybe": " sometimes",
    "instead": " sometimes instead",
}
_PLAIN_SHOT = Power(key=RANGED, name="ranged basic attack", shape="ranged", exposed=True)


class StageOdds(NamedTuple):
    attacker: Unit
    after: Depends
    odds: Odds

    @property
    def name(self) -> str:
        return self.attacker.power(self.odds.power).name


class Pairing(NamedTuple):
    attacker: Unit
    target: Unit
    power: Power
    odds: Odds
    provokes: list[str]
    refusal: str | None
    reactions: Sequence[dict[str, object]] = ()
    risks: Sequence[dict[str, object]] = ()
    stages: Sequence[StageOdds] = ()
    total: Total | None = None
    sets_off: Sequence[tuple[Unit, Unit, Odds]] = ()
    """Each prop or trap that it can set off, a unit that this catches, and the odds on that unit."""

    @property
    def forecast(self) -> Forecast | None:
        return None if self.refusal else self.odds.forecast or NO_ATTACK_ROLL


def odds(
    map: str,
    attacker: str | None = None,
    target: str | None = None,
    /,
    *,
    attack: str = MELEE,
    rules: str | None = None,
    json: bool = False,
) -> None:
    """Give the exact odds of attacks, as a map's units stand.

    Parameters
    ----------
    map
        A Tiled map or a .zip of one, or the name of a bundled one.
    attacker
        A unit's name, or a kind or a side for all such units. Without it, every unit.
    target
        The same, or a prop or a door. Without it, each enemy of the attacker.
    attack
        "melee" or "ranged" for a basic attack, or the name of a power.
    rules
        Use another rule set, with its ready-made warbands.
    json
        Print a JSON list.
    """
    if (path := find_adventure(map)) and is_adventure(path):
        raise BadInput(f'{map} is an adventure, and odds takes a map. "bloodied check" lists its maps.')
    loaded = load_map(map, rules)
    scenario = _with_surprise(loaded.placed_scenario())
    example = _example(attack, [*scenario.creatures.values(), *loaded.catalog.creatures.values()])
    with Battle(scenario) as battle:
        attackers = _named(scenario, battle.creatures.values(), attacker)
        targets = _named(scenario, (battle.units if target else battle.creatures).values(), target)
        pairs = [(one, other) for one in attackers for other in targets if one.side != other.side]
        if not pairs and target is not None:  # allies, asked for by name
            pairs = [(one, other) for one in attackers for other in targets]
        pairings = [_pairing(battle, one, other, attack, example) for one, other in pairs]
    if json:
        say_json([_fields(pairing) for pairing in pairings])
    elif not pairings:
        show("No two enemies are in play as the battle starts.")
    else:
        _show(pairings, every=attacker is not None)


def _with_surprise(scenario: Scenario) -> Scenario:
    """Returns the scenario with its surprised side off guard, as the first attacks would find it."""
    surprise = rule_set(scenario.rules).surprise
    setups = (
        replace(one, conditions=(*one.conditions, surprise)) if surprise and one.side == scenario.surprised else one
        for one in scenario.units
    )
    return replace(scenario, units=tuple(setups))


def _named(scenario: Scenario, units: Collection[Unit], word: str | None) -> list[Unit]:
    if word is None:
        return list(units)
    wanted = canonical(word)
    if named := [unit for unit in units if canonical(unit.name) == wanted]:
        numbered = re.compile(rf"{re.escape(wanted)}_\d+")
        if namesakes := [f'"{unit.name}"' for unit in units if numbered.fullmatch(canonical(unit.name))]:
            warn(f'"{named[0].name}" is the unit at {named[0].space.square}. There is also {", ".join(namesakes)}.')
        return named
    if group := [unit for unit in units if wanted in _words_for(unit.creature, unit.side)]:
        return group
    if any(
        wanted in (canonical(one.name), *_words_for(scenario.creatures[one.kind], one.side))
        for one in scenario.reserve_units
    ):
        raise BadInput(f'"{word}" is not in play as the battle starts: it is in a dark room, or arrives later.')
    raise BadInput(f'There is no unit "{word}" on this map. {suggestion(word, (unit.name for unit in units))}')


def _words_for(creature: Creature, side: str) -> list[str]:
    """Returns the kind and the side that name a unit. A prop's kind is without its "prop/"."""
    return [canonical(word) for word in (creature.kind.rpartition("/")[2], side) if word]


def _power(creature: Creature, attack: str) -> Power | None:
    wanted = canonical(attack)
    basic = next((one for one in creature.powers if one.replaces == wanted), None)
    return (
        basic or creature.power(wanted) or next((one for one in creature.powers if canonical(one.name) == wanted), None)
    )


def _example(attack: str, creatures: Sequence[Creature]) -> Power:
    """Returns the attack as somebody has it, to describe it for those who do not."""
    if canonical(attack) == RANGED:
        return _PLAIN_SHOT
    for creature in creatures:
        if power := _power(creature, attack):
            return power
    names = [
        power.name
        for creature in creatures
        for power in creature.powers
        if power.attack or power.offensive or power.has_stages
    ]
    raise BadInput(f'There is no attack "{attack}". {suggestion(attack, [MELEE, RANGED, *names])}')


def _pairing(battle: Battle, attacker: Unit, target: Unit, attack: str, example: Power) -> Pairing:
    own = _power(attacker.creature, attack)
    power = own or example
    provokes = [enemy.name for enemy in battle.provoked_by(attacker)] if power.provokes else []
    if own is None:
        unarmed = Power(key=power.key, name=power.name, shape=power.shape, range=power.range, size=power.size)
        missing = f"{attacker.name} has no {power.name}"
        return Pairing(attacker, target, power, battle.odds(attacker, unarmed, target), provokes, missing)
    found, staged = battle.odds(attacker, own, target), own.has_stages
    personal = f"{own.name} has no target" if own.shape == "personal" else None
    refusal = battle.attack_refusal(attacker, own) or (None if personal and staged else personal or found.refusal)
    use = None if refusal else battle.use_on(attacker, own, target)
    preview = battle.preview_in_own_turn(attacker, use, target) if use else Preview()
    stages = [
        StageOdds(battle.units[each.unit], each.after, odds)
        for each in preview.stages
        for odds in each.aim.odds
        if odds.target == target.id and odds.forecast and each.unit in battle.units
    ]
    if staged and not refusal and (personal or not found.forecast):  # its first attack is a stage
        if stages:
            found = stages.pop(0).odds
        elif personal:
            refusal = f"{own.name} cannot reach {target.name} from there"
    reactions = [_reaction(battle, each) for each in preview.provocations]
    risks = [_risk(battle, each) for each in preview.risks if each.unit in battle.units]
    total = next((each for each in preview.totals if each.unit == target.id), None)
    units, caught = battle.units, [odds for each in preview.set_off for odds in each.aim.odds]
    sets_off = [(units[odds.attacker], units[odds.target], odds) for odds in caught if odds.target in units]
    return Pairing(attacker, target, own, found, provokes, refusal, reactions, risks, stages, total, sets_off)


def _reaction(battle: Battle, provocation: Provocation) -> dict[str, object]:
    unit, cause, found = battle.units[provocation.unit], provocation.cause, provocation.odds
    fields: dict[str, object] = {
        "unit": unit.name,
        "power": unit.power(provocation.power).name,
        "on": cause.event if isinstance(cause, Trigger) else cause,
    }
    return fields | _figures(found)


def _figures(found: Odds | None) -> dict[str, object]:
    if not (found and found.forecast):
        return {}
    return {"hit": _tidy(found.forecast.hit), "mean_damage": _tidy(found.mean_damage), "down": _tidy(found.down)}


def _risk(battle: Battle, risk: Risk) -> dict[str, object]:
    name = battle.units[risk.unit].name
    return {"unit": name, "when": risk.when, "mean_damage": _tidy(risk.mean), "down": _tidy(risk.down)}


def _fields(pairing: Pairing) -> dict[str, object]:
    fields: dict[str, object] = {
        "attacker": pairing.attacker.name,
        "target": pairing.target.name,
        "attack": pairing.power.name,
        "allowed": pairing.forecast is not None,
        "reason": pairing.refusal,
        "cover": pairing.odds.cover,
        "flanking": pairing.odds.flanker is not None,
        "provokes": pairing.provokes,
    }
    if forecast := pairing.forecast:
        prepared, risk = forecast.prepared, pairing.odds.forced_risk
        fields |= {
            "bonus": prepared and prepared.bonus,
            "defense": prepared and prepared.defense,
            "modifiers": [
                {"name": each.name, "value": each.value} for each in (prepared.modifiers if prepared else ())
            ],
            "terms": prepared.terms if prepared else _NO_ROLL,
            "notes": prepared.notes if prepared else (),
            "hit": _tidy(forecast.hit),
            "glance": _tidy(forecast.glance),
            "critical": _tidy(forecast.critical),
            "mean_damage": _tidy(forecast.mean_damage),
            "least_damage": forecast.least_damage,
            "most_damage": forecast.most_damage,
            "down": _tidy(pairing.odds.down),
            "reactions": pairing.reactions,
            "risks": pairing.risks,
            "stages": [
                {"attacker": each.attacker.name, "attack": each.name, "after": each.after} | _figures(each.odds)
                for each in pairing.stages
            ],
            "sets_off": [
                {"thing": thing.name, "attack": thing.power(found.power).name, "target": victim.name} | _figures(found)
                for thing, victim, found in pairing.sets_off
            ],
            "total": pairing.total
            and {"mean_damage": _tidy(pairing.total.mean_damage), "down": _tidy(pairing.total.down)},
            "placement": risk
            and {
                "square": pairing.odds.placement,
                "into": "chasm" if risk.cause == "fall" else risk.cause,
                "chance": _tidy(risk.chance),
            },
        }
    return fields


def _tidy(number: float) -> float:
    """Rounds off float noise, such as 0.7500000000000001."""
    return round(number, 12)


def _show(pairings: list[Pairing], every: bool) -> None:
    """Prints the odds. Pairs that cannot attack are only counted, unless `every` is set."""
    refused = [pairing for pairing in pairings if pairing.refusal]
    if len(refused) < len(pairings):
        show(_allowed_table(pairings))
    if refused and every:
        show(*(f"{one.attacker.name} on {one.target.name}: not allowed. {one.refusal}." for one in refused))
    elif refused:
        show(f"{len(refused)} of {len(pairings)} pairs cannot attack as they stand. Name an attacker to see why.")


def _allowed_table(pairings: Iterable[Pairing]) -> Table:
    numbers = ("Hit", "Crit", "Damage", "Down")
    rows = table("Attacker", "Target", *numbers, "Why", numbers=numbers)
    for pairing in pairings:
        if forecast := pairing.forecast:
            rows.add_row(pairing.attacker.name, pairing.target.name, *_cells(pairing.odds), _why(pairing, forecast))
            for stage in pairing.stages:
                prepared = stage.odds.forecast and stage.odds.forecast.prepared
                why = f"then{_ONLY_IF.get(stage.after, '')} {stage.name}, {prepared.terms if prepared else _NO_ROLL}"
                rows.add_row(stage.attacker.name * (stage.attacker != pairing.attacker), "", *_cells(stage.odds), why)
            for thing, victim, found in pairing.sets_off:
                rows.add_row(
                    thing.name, victim.name, *_cells(found), f"{thing.power(found.power).name}, if it goes off"
                )
            if total := pairing.total:
                rows.add_row("", "", "", "", f"{total.mean_damage:.1f}", _percent(total.down), "in all")
    return rows


def _cells(found: Odds) -> tuple[str, ...]:
    forecast = found.forecast or NO_ATTACK_ROLL
    return _percent(forecast.hit), _percent(forecast.critical), f"{forecast.mean_damage:.1f}", _percent(found.down)


def _why(pairing: Pairing, forecast: Forecast) -> str:
    parts = [f"{pairing.power.name}, {_NO_ROLL}"]
    if prepared := forecast.prepared:
        modifiers = ", ".join(f"{modifier.value:+} {modifier.name}" for modifier in prepared.modifiers)
        parts = [f"{pairing.power.name}, {prepared.terms}" + (f" ({modifiers})" if modifiers else ""), *prepared.notes]
    if risk := pairing.odds.forced_risk:
        fate = "falls" if risk.cause == "fall" else f"takes {risk.most} from a {risk.cause}"
        parts.append(f"forced to {pairing.odds.placement}, it {fate} {_percent(risk.chance)} of the time")
    if forecast.glance:
        parts.append(f"{_percent(forecast.glance)} to glance")
    if pairing.provokes:
        parts.append(f"provokes {', '.join(pairing.provokes)}")
    for each in pairing.reactions:
        if each["on"] != "opportunity":
            parts.append(f"sets off {each['unit']}'s {each['power']}{_ONLY_IF.get(each['on'], '')}")
    for each in pairing.risks:
        downs = ", which can down it" if each["down"] else ""
        parts.append(f"{each['unit']} takes {each['mean_damage']:g}{_ONLY_IF.get(each['when'], '')}{downs}")
    return "; ".join(parts)


def _percent(chance: float) -> str:
    return f"{round(chance * 100, 1):g}%"
