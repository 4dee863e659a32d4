"""Info rows for what a power does, stage by stage."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby

from game.battle import Battle
from game.model.conditions import FORCED_MOVEMENT
from game.model.effects import ApplyStatus, ForceMove, KnockProne, spares_minion
from game.model.forecasts import Forecast, Odds, Stage
from game.model.phrases import capital, percent, signed, spaced, span
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.rules.describe.powers import describe_power
from game.rules.describe.when import describe_when
from game.ui.battle.odds_words import ONLY_IF, brief, damage_range, glyph_of, healed, risk_icon, thing_icon
from game.ui.battle.panels.chance_rows import down_breakdown, hit_breakdown, hit_rows, odds_breakdown, risk_breakdown
from game.ui.battle.panels.info import Detail, Heading, InfoRow, Note, Numbers, Pair, Priority
from game.ui.battle.plans import Plan
from game.ui.battle.view.highlights import ORANGE
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook


def lead_attack(plan: Plan) -> Odds | None:
    """Returns the odds that are shown in full: those of a first stage that is sure to come and has one target."""
    first = next(iter(plan.stages), None)
    single = first and first.after == "always" and not first.open and len(first.aim.odds) == 1
    return first.aim.odds[0] if first and single and first.aim.odds[0].forecast else None


def stage_rows(battle: Battle, plan: Plan, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    """Yields the odds of the first stage, then a line for each later one, and what they come to together."""
    stages = list(_listed(battle, plan))
    harmed = [odds.target for stage in stages if _power_of(battle, stage).offensive for odds in stage.aim.odds]
    side = battle.units[stages[0].unit].side if stages else ""
    if allies := [battle.units[each].name for each in dict.fromkeys(harmed) if battle.units[each].side == side]:
        yield Note(f"Catches your own: {', '.join(allies)}", theme.BAD, "warning", priority=Priority.HIGHEST)
    if plan.power and stages and stages[0].after == "always" and not stages[0].open:
        yield from _first_stage(battle, plan, stages.pop(0), looks)
    if stages:
        yield Heading("Then")
    for _, alike in groupby(stages, key=lambda stage: _line_of(battle, stage)):
        yield from _later_stage(battle, plan, list(alike))
    for total in plan.totals:
        yield Pair(f"In all, {battle.units[total.unit].name}", f"{total.mean_damage:.1f} on average", color=theme.GOLD)
        yield from [Detail("Downs it", percent(total.down), theme.GOLD)] if total.down else ()


def _listed(battle: Battle, plan: Plan) -> Iterator[Stage]:
    """Yields the stages worth a line: a reaction or a harmless trigger once, and none that is aimed at nobody."""
    triggered = set()
    for stage in plan.stages:
        power = _power_of(battle, stage)
        if (stage.unit, power.key) not in triggered and (stage.open or power.triggers or power.shape != "personal"):
            yield stage
        harmless = not any(odds.forecast for odds in stage.aim.odds)
        if power.triggers and (harmless or power.action in ("interrupt", "reaction")):
            triggered.add((stage.unit, power.key))


def _power_of(battle: Battle, stage: Stage) -> Power:
    return battle.units[stage.unit].power(stage.power)


def _first_stage(battle: Battle, plan: Plan, stage: Stage, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    power, healed_units = _power_of(battle, stage), {healing.unit for healing in plan.healing}
    if plan.power and power.name != plan.power.name:
        yield Pair(_stage_name(battle, plan, stage), icon=glyph_of(battle.units[stage.unit], power.key))
    if (lead := lead_attack(plan)) and lead.forecast and stage.aim.odds == (lead,):
        yield _numbers(battle, lead, lead.forecast, "Breaks it" if lead.target in battle.props else "Downs it")
        yield from _glance_rows(battle, lead, lead.forecast)
        yield from () if plan.set_off else _averages(lead.forecast)
        yield from _test_rows(battle, power, lead)
        return
    for odds in stage.aim.odds:
        target = battle.units[odds.target]
        if odds.forecast or target.id not in healed_units:
            downs = f" · {'down' if target.side else 'breaks'} {percent(odds.down)}" if odds.down else ""
            color = theme.BAD if power.offensive and target.side == plan.unit.side else theme.LIGHT
            words, icon, look = brief(odds) + downs, thing_icon(target), looks.get(target.side)
            yield Pair(target.name, words, icon, color, look, breakdowns=(odds_breakdown(battle, odds),))
        if odds.forecast and odds.forecast.prepared and odds.forecast.prepared.modifiers:
            modifiers = ", ".join(f"{signed(each.value)} {each.name}" for each in odds.forecast.prepared.modifiers)
            yield Detail(modifiers)
        yield from _test_rows(battle, power, odds)


def _line_of(battle: Battle, stage: Stage) -> object:
    """Returns what stages that share a line have in common: uses of one power, or harmless options of one choice."""
    plain = stage.open and _power_of(battle, stage).group == "option" and not any(map(brief, stage.aim.odds))
    return stage.unit, stage.after, stage.open, stage.aim.targets if plain else stage.power


def _later_stage(battle: Battle, plan: Plan, alike: list[Stage]) -> Iterator[InfoRow]:
    stage, power = alike[0], _power_of(battle, alike[0])
    every = [odds for each in alike for odds in each.aim.odds]
    shown = [odds for odds in every if odds.forecast or not (stage.open or power.shape == "personal")]
    names = dict.fromkeys(_stage_name(battle, plan, each) for each in alike)
    icon = "choice" if len(names) > 1 else glyph_of(battle.units[stage.unit], power.key)
    words, breakdowns = (brief(shown[0]), (odds_breakdown(battle, shown[0]),)) if len(shown) == 1 else ("", ())
    yield Pair(" or ".join(names), words, icon, theme.GOLD, breakdowns=breakdowns)
    whom = f"{'such as on' if stage.open else 'on'} {battle.units[shown[0].target].name}" if len(shown) == 1 else ""
    if words := ", ".join(filter(None, (ONLY_IF.get(stage.after), "you choose" * stage.open, whom))):
        yield Detail(capital(words))
    for odds in shown if shown[1:] else ():
        yield Detail(battle.units[odds.target].name, brief(odds), breakdowns=(odds_breakdown(battle, odds),))


def _stage_name(battle: Battle, plan: Plan, stage: Stage) -> str:
    name = _power_of(battle, stage).name
    return name if stage.unit == plan.unit.id else f"{battle.units[stage.unit].name}: {name}"


def _test_rows(battle: Battle, power: Power, odds: Odds) -> Iterator[InfoRow]:
    """Yields whether each "if" of a power passes for one target, and what that target is spared."""
    target = battle.units[odds.target]
    for when in dict.fromkeys(effect.when for effect in power.effects if effect.when):
        passes = when in odds.passed
        color = theme.GOOD if passes else theme.MUTED
        yield Pair(
            f"If {describe_when(when, target='it')}",
            "yes" if passes else "no",
            "check" if passes else "cross",
            color,
            dim=not passes,
        )
    if immune := sorted(target.capabilities.immune.intersection(_inflicted(power))):
        yield Note(f"Immune to {' and '.join(map(spaced, immune))}", ORANGE, "shield")
    half = power.attack is not None and power.attack.half_on_miss
    if target.creature.minion and (half or any(spares_minion(each) for each in power.miss if each.to == "target")):
        yield Note("A miss never hurts a minion", ORANGE, "shield")


def _inflicted(power: Power) -> Iterator[str]:
    """Yields each word of a power's effects that a target could be immune to."""
    for effect in power.effects:
        match effect if effect.to == "target" else None:
            case KnockProne():
                yield "prone"
            case ForceMove():
                yield FORCED_MOVEMENT
            case ApplyStatus(status):
                yield from (*status.conditions, status.keyword)
                yield from ("ongoing", *status.ongoing.types) if status.ongoing else ()


def _numbers(battle: Battle, odds: Odds, chances: Forecast, downs: str) -> Numbers:
    hit = "Hit" if chances.prepared and chances.hit_damage[1] else "Works"
    cells = {(hit, percent(chances.hit), theme.GOLD): hit_breakdown(battle, odds)}
    if damage_range(odds):
        cells["Damage", damage_range(odds), theme.LIGHT] = ()
    if chances.most_damage or odds.down:
        cells[downs, percent(odds.down), theme.LIGHT] = down_breakdown(battle, odds)
    return Numbers(tuple(cells), priority=Priority.HIGHEST, breakdowns=tuple(cells.values()))


def _glance_rows(battle: Battle, odds: Odds, chances: Forecast) -> Iterator[InfoRow]:
    if chances.glance:
        words = f"{percent(chances.glance)} · {span(*chances.glance_damage)} damage"
        yield Pair("Glance", words, priority=Priority.HIGHEST, breakdowns=(hit_breakdown(battle, odds),))


def _averages(chances: Forecast) -> Iterator[InfoRow]:
    minor = partial(Pair, dim=True, priority=Priority.LOW)
    if chances.most_damage:
        if chances.critical:
            yield minor("Critical", f"{percent(chances.critical)} · up to {chances.most_damage}")
        yield minor("Average, with misses" if chances.prepared else "Average", f"{chances.mean_damage:.1f}")
    if chances.prepared is None:
        yield Note("No attack roll", theme.LIGHT, "dice")


def roll_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    lead = lead_attack(plan)
    if lead and lead.forecast and (rows := hit_rows(battle.rules, lead.forecast)):
        yield Heading("The roll", whole=True)
        yield from rows


def outcome_rows(battle: Battle, plan: Plan) -> Iterator[InfoRow]:
    for healing in plan.healing:
        unit = battle.units[healing.unit]
        after = f"{healed(battle, healing)}, to {span(healing.least, healing.most)}/{unit.creature.hp}"
        yield Pair(unit.name, after if healing.most > unit.hp else "unhurt", "heal", theme.GOOD)
    for odds in [odds for stage in plan.stages if not stage.open for odds in stage.aim.odds]:
        if (risk := odds.forced_risk) and risk.cause != "trap":
            name = battle.units[risk.unit].name
            where, fate = (
                ("over the edge", "falls") if risk.cause == "fall" else ("into a hazard", f"takes {risk.most}")
            )
            words = f"{name} can be forced {where}, and then {fate} {percent(risk.chance)} of the time"
            breakdowns = (risk_breakdown(battle, risk),)
            yield Note(f"{words}. The odds include this.", ORANGE, risk_icon(risk), breakdowns=breakdowns)


def effect_rows(battle: Battle, plan: Plan, power: Power) -> Iterator[InfoRow]:
    lines = describe_power(battle.rules, plan.unit.creature, power, shared_powers(battle.scenario)).lines
    told = [(label, sentence) for label, sentence in lines if label not in ("Attack", "Trigger", "Only if", "Risk")]
    if told and any(odds.forecast for stage in plan.stages for odds in stage.aim.odds):
        yield Heading("Besides")
    elif told and plan.stages[power.shape != "personal" :]:
        yield Heading("What it does")
    yield from (Note(f"{label}: {sentence}", theme.LIGHT) for label, sentence in told)
