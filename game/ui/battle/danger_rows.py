"""Info rows for what a plan provokes and risks, and for the danger where it ends."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.ai.danger import DangerEstimate
from game.battle import Battle
from game.ecs.entities import Unit
from game.model.effects import ApplyStatus
from game.model.forecasts import Danger, Odds, Risk, Threat
from game.model.phrases import percent, span, tally
from game.model.powers import Power
from game.model.triggers import Trigger
from game.rules.forecasting import NO_ATTACK_ROLL
from game.ui.battle.odds_words import ONLY_IF, brief, provocation_icon, risk_icon, risk_name
from game.ui.battle.panels.chance_rows import down_breakdown, odds_breakdown, risk_breakdown
from game.ui.battle.panels.goals import kinds_among
from game.ui.battle.panels.info import Detail, Heading, InfoRow, InfoRows, Note, Numbers, Pair, Priority, prioritized
from game.ui.battle.plans import Plan
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.icons import power_icon
from game.ui.drawing import theme

_Item = TypeVar("_Item")
MOST_LISTED = 5
_NOTABLE_DOWN = 0.05
"""Nearly any threat can down a weak creature with a critical hit, and a line for each would bury the real ones."""


def provocation_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    if plan.provocations:
        yield Heading("Provokes", color=theme.BAD)
    for provocation in plan.provocations:
        enemy, odds, cause = battle.units[provocation.unit], provocation.odds, provocation.cause
        words, breakdowns = (brief(odds), (odds_breakdown(battle, odds),)) if odds else ("", ())
        yield Pair(enemy.name, words, provocation_icon(provocation), theme.BAD, breakdowns=breakdowns)
        power = enemy.power(provocation.power)
        if isinstance(cause, Trigger):
            yield Detail(_joined(power.name, ONLY_IF.get(cause.event, ""), "automatic" * (power.action == "automatic")))
        elif cause == "stage":
            yield Detail(f"{power.name}, as a later stage")
        for each in provocation.aim.odds:
            if each is not odds and each.mean_damage:
                caught = f"Catches {battle.units[each.target].name}"
                yield Detail(caught, brief(each), breakdowns=(odds_breakdown(battle, each),))
            yield from _down(_whom(battle, each.target, plan.unit), each.down, down_breakdown(battle, each))


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _whom(battle: Battle, target: int, subject: Unit) -> str:
    """Returns "you" for the player's creature that a preview is about, and any other's name."""
    is_own = target == subject.id and battle.prompt is not None and battle.prompt.side == subject.side
    return "you" if is_own else battle.units[target].name


def _down(whom: str, chance: float, breakdown: InfoRows) -> Iterator[InfoRow]:
    if chance:
        yield Detail(f"Downs {whom}", percent(chance), theme.BAD, breakdowns=(breakdown,))


def risk_rows(battle: Battle, subject: Unit, risks: Sequence[Risk], intended: bool = False) -> Iterator[InfoRow]:
    """Yields each risk. Damage that is `intended`, such as a lever's, is not called a side effect."""
    for risk in risks:
        whom = f" to {battle.units[risk.unit].name}" if risk.unit != subject.id else ""
        name = battle.units[risk.unit].name if intended and risk.cause == "power" else risk_name(risk) + whom
        words, icon = _joined(name, ONLY_IF.get(risk.when, "")), risk_icon(risk)
        breakdown = risk_breakdown(battle, risk)
        if risk.cause == "fall":
            yield Pair(words, percent(risk.chance), icon, ORANGE, breakdowns=(breakdown,))
        else:
            unsure = f", {percent(risk.chance)}" if risk.chance < 1 else ""
            yield Pair(words, f"{span(risk.least, risk.most)} damage{unsure}", icon, ORANGE, breakdowns=(breakdown,))
            yield from _down(_whom(battle, risk.unit, subject), risk.chance * risk.down, breakdown)


def likely_damage(estimate: DangerEstimate) -> str:
    return "none" if not estimate.damage else "under 1" if estimate.damage < 0.5 else f"about {estimate.damage:.0f}"


def likely_down(estimate: DangerEstimate) -> str:
    return rough_chance(estimate.down)


def rough_chance(chance: float) -> str:
    """Returns an estimated chance, to the nearest 5% and never certain, since trials are few."""
    rounded = 5 * round(20 * chance)
    return {0: "unlikely", 100: "over 95%"}.get(rounded, f"about {rounded}%")


def danger_rows(
    battle: Battle, plan: Plan, estimate: DangerEstimate | None, most: int = MOST_LISTED
) -> Iterator[InfoRow]:
    danger, heading = plan.danger, "Danger there" if plan.route else "Danger here"
    if danger is None:
        return
    coming = [setup for setup in battle.view.reserve.announced if setup.side != plan.unit.side]
    arriving = [Note(f"Arriving next round: {kinds_among(battle.scenario, coming)}", ORANGE, "arrival")] * bool(coming)
    if not (danger.threats or danger.risks or (estimate and (estimate.damage or estimate.down))):
        yield Heading(heading, "none expected", theme.GOOD)
        yield from arriving
        return
    yield Heading(heading, "estimate", theme.BAD)
    damage, down = (likely_damage(estimate), likely_down(estimate)) if estimate else ("…", "…")
    trials = (_estimate_breakdown(estimate),) if estimate else ()
    if plan.power or plan.interaction:  # their own rows leave little room
        yield Pair("Likely damage", damage, priority=Priority.HIGH, breakdowns=trials)
        yield Pair("You go down", down, priority=Priority.HIGH, breakdowns=trials)
    else:
        cells = ("Likely damage", damage, theme.LIGHT), ("You go down", down, theme.LIGHT)
        yield Numbers(cells, size=17, priority=Priority.HIGH, breakdowns=trials)
        yield Detail("if the computer played all sides")
    yield from prioritized(Priority.HIGH, risk_rows(battle, plan.unit, danger.risks))
    shown, more = shortened(known_threats(battle, danger), most)
    yield from [Note("If one of these attacks you:", theme.LIGHT, priority=Priority.HIGH)] * bool(shown)
    for threat in shown:
        enemy, odds = battle.units[threat.odds.attacker], threat.odds
        power = battle.scenario.power(enemy.kind, odds.power)
        icon = "charge" if threat.charges or not power else power_icon(power, creature=enemy.creature)
        priority = Priority.HIGH if threat is shown[0] else Priority.NORMAL
        row = partial(Pair, enemy.name, priority=priority, breakdowns=(odds_breakdown(battle, odds),))
        if odds.forecast and odds.down and percent(odds.down) == percent(odds.forecast.hit):
            yield row(f"{percent(odds.down)} to down you", icon, theme.BAD)
        else:
            yield row(_at_worst(odds, power), icon, theme.BAD)
            yield from _down("you", odds.down if odds.down >= _NOTABLE_DOWN else 0, down_breakdown(battle, odds))
        if threat.has_more:
            yield Detail("One of several attacks")
    yield from more
    yield from arriving
    listed = {threat.odds.attacker for threat in danger.threats} | {each.unit for each in plan.provocations}
    others = (
        [battle.units[each] for each in sorted(estimate.sources - listed) if each in battle.units] if estimate else []
    )
    if names := tally(other.name for other in others):
        yield Note(f"Sometimes also {names}" if danger.threats else f"From {names}")


def _estimate_breakdown(estimate: DangerEstimate) -> InfoRows:
    return (
        Heading("The estimate"),
        Note("The computer played every side up to its next turn, each time on other dice."),
        Pair("Times played", str(estimate.trials), dim=True),
        Pair("Times that it went down", str(round(estimate.down * estimate.trials)), dim=True),
        Pair("Average damage", f"{estimate.damage:.1f}", dim=True),
    )


def known_threats(battle: Battle, danger: Danger) -> list[Threat]:
    """Returns the threats but for those of creatures that are yet to be summoned, which have no name or square."""
    return [threat for threat in danger.threats if threat.odds.attacker in battle.units]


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


def shortened(items: Sequence[_Item], most: int) -> tuple[Sequence[_Item], InfoRows]:
    """Returns the items to list, and a row that counts the rest. A lone extra item is listed."""
    return (items, ()) if len(items) <= most + 1 else (items[:most], (Note(f"and {len(items) - most} more"),))
