"""A plan, in words and numbers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from game.battle import Battle
from game.grid.board import Terrain
from game.model.commands import Delay
from game.model.forecasts import Danger, Forecast, Healing, Odds, Peril, PreparedAttack, Threat
from game.model.phrases import capital, counted, percent, signed
from game.model.powers import Power
from game.model.turns import MoveKind, Slot
from game.rules.describe import describe_power, describe_status_effect
from game.ui import theme
from game.ui.battle.panels.sheet import Figures, Heading, Note, Pair, Row, Sheet, Title
from game.ui.battle.plans import Plan, worth
from game.ui.battle.stage.icons import power_icon
from game.ui.battle.stage.patches import EMBER
from game.ui.reference.grid_rules import TERRAIN
from game.ui.theme import SideLook

MOST_LISTED = 5


def amount(damage: float) -> str:
    return f"{damage:.1f}"


def usual_damage(forecast: Forecast) -> tuple[int, int]:
    """Of a plain hit, if that does any. Criticals, glances and misses would stretch the range past all meaning."""
    least, most = forecast.hit_damage
    return (max(least, 1), most) if most else (forecast.least_damage, forecast.most_damage)


def damage_range(odds: Odds) -> str:
    return _span(*usual_damage(odds.forecast)) if odds.forecast and odds.forecast.most_damage else ""


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}–{most}"


def healed(battle: Battle, healing: Healing) -> str:
    """How many hit points it gives."""
    hp = max(battle.units[healing.unit].hp, 0)
    return f"+{_span(healing.least - hp, healing.most - hp)}" if healing.most > hp else "Unhurt"


def brief(odds: Odds) -> str:
    """The chance to hit, and the range of the damage."""
    return " · ".join(filter(None, (percent(odds.forecast.hit) if odds.forecast else "", damage_range(odds))))


def summary(plan: Plan) -> str:
    """What a click does, such as "Walk 3 squares, then use Longsword"."""
    move = (
        f"{plan.manner} {counted(len(plan.path), 'square')}" if plan.path and plan.manner in get_args(MoveKind) else ""
    )
    use = f"use {plan.power.name}" if plan.power else ""
    return capital(", then ".join(filter(None, (move, use))))


def terrain_rows(terrain: Terrain) -> Sheet:
    entry = TERRAIN[terrain]
    return () if terrain == "open" else (Note(f"{entry.heading}. {entry.rule}", icon="map"),)


def forecast(battle: Battle, plan: Plan, looks: Mapping[str, SideLook]) -> Sheet:
    if plan.refusal:
        return (Note(plan.refusal, theme.BAD, "cross"),)
    if plan.power:
        return (
            *_deed(battle, plan, plan.power, looks),
            *_outcomes(battle, plan),
            *_risks(battle, plan),
            *_clock(battle, plan.next_turn),
            *_danger(battle, plan, most=2),
            *_effects(battle, plan, plan.power),
        )
    return (
        *_journey(battle, plan),
        *_risks(battle, plan),
        *_clock(battle, plan.next_turn),
        *_danger(battle, plan),
        *_openings(battle, plan),
    )


def _journey(battle: Battle, plan: Plan) -> Iterator[Row]:
    if plan.commands and isinstance(delay := plan.commands[0], Delay):
        yield Title("Delay", "delay")
        yield Note(f"{plan.unit.name} will act after {battle.units[delay.after].name} from now on.")
    elif plan.manner == "deploy":
        yield Title("Start here", "flag")
    elif not plan.path:
        yield Title("Stay here", "end_turn")
    else:
        steps = counted(len(plan.path), "square") if plan.manner != "teleport" else ""
        cost = f", costs {plan.journey.cost}" if plan.journey.cost > len(plan.path) else ""
        yield Title(capital(plan.manner), plan.manner, steps + cost)
        yield from _move_drawbacks(battle, plan)
        if plan.forfeits:
            yield Note("This leaves no action for an attack.", EMBER, "warning")


def _move_drawbacks(battle: Battle, plan: Plan) -> Iterator[Row]:
    allowance = battle.rules.allowance(plan.unit.capabilities, "run") if plan.manner == "run" else ""
    if not isinstance(allowance, str) and allowance.brings:
        rules = [battle.rules.conditions[condition] for condition in allowance.brings.conditions]
        yield Note(" ".join(rules) or capital(describe_status_effect(allowance.brings)), EMBER, "warning")


def _deed(battle: Battle, plan: Plan, power: Power, looks: Mapping[str, SideLook]) -> Iterator[Row]:
    yield Title(power.name, power_icon(power), color=theme.GOLD)
    if plan.path:
        yield Pair(f"{capital(plan.manner)} first", counted(len(plan.path), "square"), plan.manner)
    yield from _warnings(battle, plan, power)
    each = plan.deed.odds
    if len(each) == 1 and each[0].forecast:
        yield from _attack(each[0])
        return
    patients = {healing.unit for healing in plan.deed.healing}
    for odds in each if power.shape != "personal" else ():
        target = battle.units[odds.target]
        if target.id in patients and not odds.forecast:
            continue
        downs = f" · down {percent(odds.down)}" if odds.down else ""
        color = theme.BAD if power.hostile and target.side == plan.unit.side else theme.PARCHMENT
        yield Pair(target.name, brief(odds) + downs, color=color, look=looks[target.side])
        if odds.forecast and odds.forecast.prepared.modifiers:
            yield Note(", ".join(f"{signed(value)} {name}" for name, value in _parts(odds.forecast.prepared)[1:]))


def _warnings(battle: Battle, plan: Plan, power: Power) -> Iterator[Row]:
    targets = [battle.units[odds.target] for odds in plan.deed.odds]
    if allies := [target.name for target in targets if power.hostile and target.side == plan.unit.side]:
        yield Note(f"Catches your own: {', '.join(allies)}", theme.BAD, "warning")


def _attack(odds: Odds) -> Iterator[Row]:
    if odds.forecast is None:
        return
    chances, prepared = odds.forecast, odds.forecast.prepared
    cells = [("Hit" if chances.most_damage else "Works", percent(chances.hit), theme.GOLD)]
    cells += [("Glance", percent(chances.glance), theme.PARCHMENT)] if chances.glance else []
    if chances.most_damage:
        cells += [("Damage", damage_range(odds), theme.PARCHMENT), ("Downs it", percent(odds.down), theme.PARCHMENT)]
    yield Figures(tuple(cells))
    if chances.most_damage:
        if chances.critical:
            yield Pair("Critical", f"{percent(chances.critical)} · up to {chances.most_damage}", dim=True)
        yield Pair("Average, with misses", amount(chances.mean_damage), dim=True)
    yield Heading("The roll")
    for number, (name, value) in enumerate(_parts(prepared)):
        if number or (value and prepared.modifiers):
            color = theme.PARCHMENT if not number else theme.GOOD if value > 0 else theme.BAD
            yield Pair(capital(name), signed(value), color=color, dim=True)
    if len(prepared.modifiers) + bool(prepared.bonus) > 1:
        yield Pair("Total", signed(sum(value for _, value in _parts(prepared))))
    yield Note(capital(prepared.terms), theme.PARCHMENT, "dice")
    yield from (Note(capital(note)) for note in prepared.notes)


def _outcomes(battle: Battle, plan: Plan) -> Iterator[Row]:
    for healing in plan.deed.healing:
        unit = battle.units[healing.unit]
        after = f"{healed(battle, healing)}, to {_span(healing.least, healing.most)}/{unit.creature.hp}"
        yield Pair(unit.name, after if healing.most > unit.hp else "unhurt", "heal", theme.GOOD)
    for shove in plan.deed.shoves:
        name, peril = battle.units[shove.unit].name, shove.peril
        where, fate = ("over the edge", "falls") if peril.damage is None else ("into a hazard", f"takes {peril.damage}")
        words = f"{name} can be forced {where}, and then {fate} {percent(peril.chance)} of the time"
        yield Note(words, EMBER, peril_icon(peril))


def peril_icon(peril: Peril) -> str:
    return "fall" if peril.damage is None else "hazard"


def _parts(prepared: PreparedAttack) -> list[tuple[str, int]]:
    return [("attack", prepared.bonus), *((modifier.name, modifier.value) for modifier in prepared.modifiers)]


def _effects(battle: Battle, plan: Plan, power: Power) -> Iterator[Row]:
    lines = describe_power(battle.rules, plan.unit.creature, power).lines
    told = [(label, sentence) for label, sentence in lines if label not in ("Attack", "Trigger", "Only if", "Risk")]
    if told and power.attack:
        yield Heading("Besides")
    yield from (Note(f"{label}: {sentence}", theme.PARCHMENT) for label, sentence in told)


def _risks(battle: Battle, plan: Plan) -> Iterator[Row]:
    provocations = plan.journey.provocations + plan.deed.provocations
    if provocations:
        yield Heading("Provokes", color=theme.BAD)
    for provocation in provocations:
        odds, icon = provocation.odds, "ready" if provocation.readied else "opportunity"
        yield Pair(battle.units[odds.attacker].name, brief(odds), icon, theme.BAD)
    for peril in plan.journey.perils:
        unsure = f", {percent(peril.chance)}" if peril.chance < 1 else ""
        if peril.damage is None:
            yield Pair("Falls out of the battle", percent(peril.chance), "fall", EMBER)
        else:
            yield Pair("Hazard", f"{peril.damage} damage{unsure}", "hazard", EMBER)
    if plan.deed.punishment:
        yield Pair("Defies a mark", f"{plan.deed.punishment:g} damage", "marked", theme.BAD)


def _clock(battle: Battle, slot: Slot | None) -> Iterator[Row]:
    rules = battle.rules
    if slot and rules.ticks_per_round:
        when = f"{rules.tick_name} {slot.tick}" + (f", round {slot.round}" if slot.round != battle.round else "")
        yield Pair("Next turn", when, "hourglass", theme.GOLD, dim=True)


def worst_first(danger: Danger) -> list[Threat]:
    return sorted(danger.threats, key=lambda threat: worth(threat.odds), reverse=True)


def _danger(battle: Battle, plan: Plan, most: int = MOST_LISTED) -> Iterator[Row]:
    danger, heading = plan.danger, "Danger there" if plan.path else "Danger here"
    if danger is None:
        return
    if not danger.mean_damage:
        yield Heading(heading, "none", theme.GOOD)
        return
    yield Heading(heading, f"{amount(danger.mean_damage)} damage expected", theme.BAD)
    if danger.down:
        yield Pair("Goes down if all attack it", percent(danger.down), "dying", theme.BAD)
    alike = Counter[tuple[int, str, str]]()
    for threat in worst_first(danger):
        enemy = battle.units[threat.odds.attacker]
        icon = "charge" if threat.charges else power_icon(enemy.power(threat.odds.power))
        alike[enemy.id, brief(threat.odds), icon] += 1
    rows = [
        Pair(battle.units[enemy].name + f" ×{times}" * (times > 1), odds, icon, theme.BAD)
        for (enemy, odds, icon), times in alike.items()
    ]
    yield from _first(rows, most)
    if danger.ground:
        yield Pair("Hazards and auras", amount(danger.ground), "hazard", EMBER)


def _openings(battle: Battle, plan: Plan) -> Iterator[Row]:
    if plan.openings is None:
        return
    yield Heading("Could attack", "" if plan.openings else "nobody")
    rows = []
    for odds in plan.openings:
        icon = "flank" if odds.flanker is not None else power_icon(plan.unit.power(odds.power))
        rows.append(Pair(battle.units[odds.target].name, brief(odds), icon, theme.GOLD))
    yield from _first(rows, MOST_LISTED)


def _first(rows: Sequence[Row], most: int) -> Sequence[Row]:
    return rows if len(rows) <= most + 1 else [*rows[:most], Note(f"and {len(rows) - most} more")]
