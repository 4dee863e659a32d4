"""A plan, in words and numbers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar, get_args

from game.ai.danger import DangerEstimate
from game.battle import Battle
from game.ecs.entities import Unit
from game.grid.board import Terrain
from game.model.commands import Delay
from game.model.effects import ApplyStatus
from game.model.forecasts import Forecast, Healing, Odds, PreparedAttack, Provocation, Risk
from game.model.phrases import capital, counted, percent, signed
from game.model.powers import Power
from game.model.triggers import Trigger
from game.model.turns import MoveKind, Slot
from game.rules.describe.effects import describe_status_effect
from game.rules.describe.powers import describe_power
from game.rules.forecasting import NO_ATTACK_ROLL
from game.ui.battle.grid_rules import TERRAIN
from game.ui.battle.panels.info import Detail, Heading, InfoRow, InfoRows, Note, Numbers, Pair, Title
from game.ui.battle.plans import Plan
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.icons import power_icon
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook

_Item = TypeVar("_Item")
MOST_LISTED = 5
_NOTABLE_DOWN = 0.05
"""Nearly any threat can down a weak creature with a critical hit, and a line for each would bury the real ones."""
_RISKS: dict[str, tuple[str, str]] = {
    "fall": ("Falls out of the battle", "fall"),
    "hazard": ("Hazard", "hazard"),
    "mark": ("Defies a mark", "marked"),
    "ongoing": ("Ongoing", "ongoing"),
    "aura": ("Aura", "aura"),
    "power": ("Side effect", "warning"),
}
_ONLY_IF = {"hit": ", on a hit", "miss": ", on a miss", "bloodied": ", if bloodied"}


def usual_damage(forecast: Forecast) -> tuple[int, int]:
    """Returns the damage range of a plain hit, leaving out criticals, glances and misses if a hit does any."""
    least, most = forecast.hit_damage
    return (max(least, 1), most) if most else (forecast.least_damage, forecast.most_damage)


def damage_range(odds: Odds) -> str:
    return _span(*usual_damage(odds.forecast)) if odds.forecast and odds.forecast.most_damage else ""


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}–{most}"


def healed(battle: Battle, healing: Healing) -> str:
    """Returns how many hit points it gives."""
    hp = max(battle.units[healing.unit].hp, 0)
    return f"+{_span(healing.least - hp, healing.most - hp)}" if healing.most > hp else "Unhurt"


def brief(odds: Odds) -> str:
    """Returns the chance to hit, and the range of the damage."""
    return " · ".join(filter(None, (percent(odds.forecast.hit) if odds.forecast else "", damage_range(odds))))


def summary(plan: Plan) -> str:
    """Returns what a click does, such as "Walk 3 squares, then use Longsword"."""
    move = (
        f"{plan.manner} {counted(len(plan.path), 'square')}" if plan.path and plan.manner in get_args(MoveKind) else ""
    )
    use = f"use {plan.power.name}" if plan.power else ""
    use = f"charge with {plan.power.name}" if plan.power and plan.charge_path else use
    return capital(", then ".join(filter(None, (move, use))))


def terrain_rows(terrain: Terrain) -> InfoRows:
    entry = TERRAIN[terrain]
    return () if terrain == "open" else (Note(f"{entry.heading}. {entry.rule}", icon="map"),)


def forecast(battle: Battle, plan: Plan, looks: Mapping[str, SideLook], estimate: DangerEstimate | None) -> InfoRows:
    """Returns the rows that explain a plan. `estimate` is None until it is steady."""
    if plan.refusal:
        return (Note(plan.refusal, theme.BAD, "cross"),)
    if plan.power:
        return (
            *_action(battle, plan, plan.power, looks),
            *_outcomes(battle, plan),
            *_provocations(battle, plan),
            *_risks(battle, plan.unit, plan.risks),
            *_clock(battle, plan.next_turn),
            *_danger(battle, plan, estimate, most=2),
            *_effects(battle, plan, plan.power),
        )
    return (
        *_movement(battle, plan),
        *_risks(battle, plan.unit, plan.risks),
        *_provocations(battle, plan),
        *_clock(battle, plan.next_turn),
        *_danger(battle, plan, estimate),
        *_targets_from(battle, plan),
    )


def _movement(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.commands and isinstance(delay := plan.commands[0], Delay):
        yield Title("Delay", "delay")
        yield Note(f"{plan.unit.name} will act after {battle.units[delay.after].name} from now on.")
    elif plan.manner == "deploy":
        yield Title("Start here", "flag")
    elif not plan.path:
        yield Title("Stay here", "end_turn")
    else:
        steps = counted(len(plan.path), "square") if plan.manner != "teleport" else ""
        cost = f", costs {plan.movement.cost}" if plan.movement.cost > len(plan.path) else ""
        yield Title(capital(plan.manner), plan.manner, steps + cost)
        yield from _move_drawbacks(battle, plan)
        if plan.loses_attack:
            yield Note("This leaves no action for an attack.", ORANGE, "warning")


def _move_drawbacks(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    allowance = battle.rules.allowance(plan.unit.capabilities, "run") if plan.manner == "run" else ""
    if not isinstance(allowance, str) and allowance.brings:
        rules = [battle.rules.conditions[condition] for condition in allowance.brings.conditions]
        yield Note(" ".join(rules) or capital(describe_status_effect(allowance.brings)), ORANGE, "warning")


def _action(battle: Battle, plan: Plan, power: Power, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    yield Title(power.name, power_icon(power), color=theme.GOLD)
    if plan.path:
        yield Pair(f"{capital(plan.manner)} first", counted(len(plan.path), "square"), plan.manner)
    if plan.charge_path:
        yield Pair("Then charge", counted(len(plan.charge_path), "square"), "charge")
    each = plan.action.odds
    targets = [battle.units[odds.target] for odds in each]
    if allies := [target.name for target in targets if power.offensive and target.side == plan.unit.side]:
        yield Note(f"Catches your own: {', '.join(allies)}", theme.BAD, "warning")
    if len(each) == 1 and each[0].forecast:
        yield from _attack(each[0], each[0].forecast)
        return
    healed_units = {healing.unit for healing in plan.action.healing}
    for odds, target in zip(each, targets, strict=True) if power.shape != "personal" else ():
        if target.id in healed_units and not odds.forecast:
            continue
        downs = f" · down {percent(odds.down)}" if odds.down else ""
        color = theme.BAD if power.offensive and target.side == plan.unit.side else theme.LIGHT
        yield Pair(target.name, brief(odds) + downs, color=color, look=looks[target.side])
        if odds.forecast and odds.forecast.prepared and odds.forecast.prepared.modifiers:
            yield Note(", ".join(f"{signed(value)} {name}" for name, value in _parts(odds.forecast.prepared)[1:]))


def _attack(odds: Odds, chances: Forecast) -> Iterator[InfoRow]:
    prepared = chances.prepared
    cells = [("Hit" if prepared and chances.hit_damage[1] else "Works", percent(chances.hit), theme.GOLD)]
    cells += [("Glance", percent(chances.glance), theme.LIGHT)] if chances.glance else []
    cells += [("Damage", damage_range(odds), theme.LIGHT)] if damage_range(odds) else []
    cells += [("Downs it", percent(odds.down), theme.LIGHT)] if chances.most_damage or odds.down else []
    yield Numbers(tuple(cells))
    if chances.most_damage:
        if chances.critical:
            yield Pair("Critical", f"{percent(chances.critical)} · up to {chances.most_damage}", dim=True)
        yield Pair("Average, with misses" if prepared else "Average", f"{chances.mean_damage:.1f}", dim=True)
    if prepared is None:
        yield Note("No attack roll", theme.LIGHT, "dice")
        return
    yield Heading("The roll")
    for number, (name, value) in enumerate(_parts(prepared)):
        if number or (value and prepared.modifiers):
            color = theme.LIGHT if not number else theme.GOOD if value > 0 else theme.BAD
            yield Pair(capital(name), signed(value), color=color, dim=True)
    if len(prepared.modifiers) + bool(prepared.bonus) > 1:
        yield Pair("Total", signed(sum(value for _, value in _parts(prepared))))
    yield Note(capital(prepared.terms), theme.LIGHT, "dice")
    yield from (Note(capital(note)) for note in prepared.notes)


def _outcomes(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    for healing in plan.action.healing:
        unit = battle.units[healing.unit]
        after = f"{healed(battle, healing)}, to {_span(healing.least, healing.most)}/{unit.creature.hp}"
        yield Pair(unit.name, after if healing.most > unit.hp else "unhurt", "heal", theme.GOOD)
    for odds in plan.action.odds:
        if risk := odds.forced_risk:
            name = battle.units[risk.unit].name
            where, fate = (
                ("over the edge", "falls") if risk.cause == "fall" else ("into a hazard", f"takes {risk.most}")
            )
            words = f"{name} can be forced {where}, and then {fate} {percent(risk.chance)} of the time"
            yield Note(f"{words}. The odds count that", ORANGE, risk_icon(risk))


def risk_icon(risk: Risk) -> str:
    return _RISKS[risk.cause][1]


def _parts(prepared: PreparedAttack) -> list[tuple[str, int]]:
    return [("attack", prepared.bonus), *((modifier.name, modifier.value) for modifier in prepared.modifiers)]


def _effects(battle: Battle, plan: Plan, power: Power) -> Iterator[InfoRow]:
    lines = describe_power(battle.rules, plan.unit.creature, power).lines
    told = [(label, sentence) for label, sentence in lines if label not in ("Attack", "Trigger", "Only if", "Risk")]
    if told and power.attack:
        yield Heading("Besides")
    yield from (Note(f"{label}: {sentence}", theme.LIGHT) for label, sentence in told)


def provocation_icon(provocation: Provocation) -> str:
    return {"readied": "ready", "opportunity": "opportunity"}.get(str(provocation.cause), "reaction")


def _provocations(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.provocations:
        yield Heading("Provokes", color=theme.BAD)
    for provocation in plan.provocations:
        enemy, odds, cause = battle.units[provocation.unit], provocation.odds, provocation.cause
        yield Pair(enemy.name, brief(odds) if odds else "", provocation_icon(provocation), theme.BAD)
        if isinstance(cause, Trigger) and (power := battle.scenario.power(enemy.kind, provocation.power)):
            yield Detail(power.name + _ONLY_IF.get(cause.event, ""))
        for each in provocation.aim.odds:
            if each is not odds and each.mean_damage:
                yield Detail(f"Catches {battle.units[each.target].name}", brief(each))
            yield from _down(each.down)


def _down(chance: float) -> Iterator[InfoRow]:
    if chance:
        yield Detail("Downs it", percent(chance), theme.BAD)


def _risks(battle: Battle, subject: Unit, risks: Sequence[Risk]) -> Iterator[InfoRow]:
    for risk in risks:
        words, icon = _RISKS[risk.cause]
        words += (f" to {battle.units[risk.unit].name}" if risk.unit != subject.id else "") + _ONLY_IF.get(
            risk.when, ""
        )
        if risk.cause == "fall":
            yield Pair(words, percent(risk.chance), icon, ORANGE)
        else:
            unsure = f", {percent(risk.chance)}" if risk.chance < 1 else ""
            yield Pair(words, f"{_span(risk.least, risk.most)} damage{unsure}", icon, ORANGE)
            yield from _down(risk.chance * risk.down)


def _clock(battle: Battle, slot: Slot | None) -> Iterator[InfoRow]:
    rules = battle.rules
    if slot and rules.ticks_per_round:
        when = f"{rules.tick_name} {slot.tick}" + (f", round {slot.round}" if slot.round != battle.round else "")
        yield Pair("Next turn", when, "hourglass", theme.GOLD, dim=True)


def likely_damage(estimate: DangerEstimate) -> str:
    return "none" if not estimate.damage else "under 1" if estimate.damage < 0.5 else f"about {estimate.damage:.0f}"


def likely_down(estimate: DangerEstimate) -> str:
    """Returns the chance of going down, to the nearest 5% and never certain, since trials are few."""
    rounded = 5 * round(20 * estimate.down)
    return {0: "unlikely", 100: "over 95%"}.get(rounded, f"about {rounded}%")


def _danger(battle: Battle, plan: Plan, estimate: DangerEstimate | None, most: int = MOST_LISTED) -> Iterator[InfoRow]:
    danger, heading = plan.danger, "Danger there" if plan.path else "Danger here"
    if danger is None:
        return
    if not (danger.threats or danger.risks or (estimate and (estimate.damage or estimate.down))):
        yield Heading(heading, "none expected", theme.GOOD)
        return
    yield Heading(heading, "estimate", theme.BAD)
    damage, down = (likely_damage(estimate), likely_down(estimate)) if estimate else ("…", "…")
    if plan.power:  # the attack's own odds leave little room
        yield Pair(f"Damage {damage}", f"down: {down}", color=theme.LIGHT)
    else:
        yield Numbers((("Likely damage", damage, theme.LIGHT), ("Goes down", down, theme.LIGHT)), size=17)
        yield Detail("if the computer played all sides")
    yield from _risks(battle, plan.unit, danger.risks)
    shown, more = _shortened(danger.threats, most)
    for threat in shown:
        enemy, odds = battle.units[threat.odds.attacker], threat.odds
        power = battle.scenario.power(enemy.kind, odds.power)
        icon = "charge" if threat.charges or not power else power_icon(power)
        if odds.forecast and odds.down and percent(odds.down) == percent(odds.forecast.hit):
            yield Pair(enemy.name, f"{percent(odds.down)} · downs it", icon, theme.BAD)
        else:
            yield Pair(enemy.name, _at_worst(odds, power), icon, theme.BAD)
            yield from _down(odds.down if odds.down >= _NOTABLE_DOWN else 0)
    yield from more
    listed = {threat.odds.attacker for threat in danger.threats} | {each.unit for each in plan.provocations}
    others = (
        [battle.units[each] for each in sorted(estimate.sources - listed) if each in battle.units] if estimate else []
    )
    if names := ", ".join(other.name for other in others):
        yield Note(f"Sometimes also {names}" if danger.threats else f"From {names}")


def _at_worst(odds: Odds, power: Power | None) -> str:
    """Returns the chance to hit, and the most that an attack can do."""
    forecast, effects = odds.forecast or NO_ATTACK_ROLL, power.target_effects(True, False) if power else []
    statuses = [effect.status_effect for effect in effects if isinstance(effect, ApplyStatus)]
    worst = f"up to {forecast.most_damage}" if forecast.most_damage else ""
    if odds.forced_risk and odds.forced_risk.cause == "fall":
        worst = f"{worst} or a fall" if worst else "a fall"
    elif ongoing := sum(each.ongoing.roll.most for each in statuses if each.ongoing):
        worst = f"{worst}, {ongoing} ongoing".removeprefix(", ")
    conditions = (condition for each in statuses for condition in each.conditions)
    return f"{percent(forecast.hit)} · {worst or next(conditions, 'a penalty')}"


def _targets_from(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.targets is None:
        return
    yield Heading("Your targets", "" if plan.targets else "none")
    shown, more = _shortened(plan.targets, MOST_LISTED)
    for odds in shown:
        icon = "flank" if odds.flanker is not None else power_icon(plan.unit.power(odds.power))
        yield Pair(battle.units[odds.target].name, brief(odds), icon, theme.GOLD)
    yield from more


def _shortened(items: Sequence[_Item], most: int) -> tuple[Sequence[_Item], InfoRows]:
    """Returns the items to list, and a row that counts the rest. A lone extra item is listed."""
    return (items, ()) if len(items) <= most + 1 else (items[:most], (Note(f"and {len(items) - most} more"),))
