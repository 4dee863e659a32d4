"""Turns a plan into markup on the board."""

from game.ai.danger import DangerEstimate
from game.battle import Battle
from game.grid.space import Space
from game.model.forecasts import Danger, Odds, Provocation
from game.model.phrases import capital, percent, span
from game.model.powers import AREAS
from game.ui.battle.danger_rows import MOST_LISTED, known_threats
from game.ui.battle.odds_words import damage_range, glyph_of, healed, provocation_icon, risk_icon, usual_damage
from game.ui.battle.plans import Plan
from game.ui.battle.thing_markup import add_tag, mark_things
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.highlights import AREA, ORANGE, RED, Highlight
from game.ui.battle.view.markup import Brackets, Markup, Stroke, Tag
from game.ui.drawing import theme

_MOST_ARROWS = 3


def mark_plan(markup: Markup, battle: Battle, plan: Plan, estimate: DangerEstimate | None) -> None:
    """Adds a plan to the markup. A unit gets one label at most: the first, which is the most pressing."""
    end = plan.unit.space.at(plan.end)
    aims = [stage.aim for stage in plan.stages if not stage.open]
    attacks = sorted((odds for aim in aims for odds in aim.odds), key=lambda odds: not odds.forecast)
    if area := plan.action.area.union(*(aim.area for aim in aims)):
        markup.highlights.append(Highlight(AREA, area))
    for healing in plan.healing:
        space = end if healing.unit == plan.unit.id else battle.units[healing.unit].space
        add_tag(markup, Tag(space, healed(battle, healing), "heal", theme.GOOD, solid=True))
    for risk in filter(None, [odds.forced_risk for odds in attacks]):
        add_tag(markup, Tag(battle.units[risk.unit].space.at(risk.square), "", risk_icon(risk), ORANGE, low=True))
    for odds in attacks or (() if plan.route else plan.action.odds):
        _mark_attack(markup, battle, plan, odds, [each for each in attacks if each.target == odds.target])
    mark_things(markup, battle, plan)
    if plan.danger:
        _mark_danger(markup, battle, plan.danger, estimate, end, alone=not attacks)
    if plan.route:
        _mark_path(markup, plan)
    for provocation in plan.provocations:
        if provocation.odds:  # one that is not aimed at the creature is only listed
            _mark_provocation(markup, battle, plan, provocation)
    targets = plan.targets or ()
    for odds in targets:
        weapon = glyph_of(plan.unit, odds.power) if len(targets) <= MOST_LISTED else ""  # a crowd has no room
        icon = "flank" if odds.flanker is not None else weapon
        add_tag(markup, Tag(battle.units[odds.target].space, _chance(odds), icon, theme.GOLD))


def _chance(odds: Odds | None) -> str:
    return percent(odds.forecast.hit) if odds and odds.forecast else ""


def _mark_path(markup: Markup, plan: Plan) -> None:
    space = plan.unit.space
    markup.ghost = plan.unit.id, space.at(plan.end)
    if space.size > 1:
        markup.brackets.append(Brackets(space.at(plan.end)))
    dashed = (plan.manner or plan.granted_manner) in ("teleport", "deploy")
    spots = tuple(middle_of(space.at(square)) for square in (space.square, *plan.route))
    markup.strokes.append(Stroke(spots, theme.WHITE, 0.085, dashed=dashed, arrow=True))
    for risk in plan.risks:
        if risk.unit == plan.unit.id and risk.cause in ("fall", "hazard"):
            words = f"Falls {percent(risk.chance)}" if risk.cause == "fall" else f"−{span(risk.least, risk.most)}"
            add_tag(markup, Tag(space.at(risk.square), words, risk_icon(risk), ORANGE, solid=True, low=True))


def _mark_provocation(markup: Markup, battle: Battle, plan: Plan, provocation: Provocation) -> None:
    enemy, step = battle.units[provocation.unit].space, plan.unit.space.at(provocation.square)
    icon = provocation_icon(provocation)
    markup.strokes.append(Stroke((middle_of(enemy), middle_of(step)), RED, 0.08, arrow=True, trim=0.15))
    markup.brackets.append(Brackets(step, RED))
    add_tag(markup, Tag(enemy, _chance(provocation.odds), icon, RED, solid=True))
    add_tag(markup, Tag(step, "", icon, RED, solid=True, low=True))


def _mark_attack(markup: Markup, battle: Battle, plan: Plan, odds: Odds, on_target: list[Odds]) -> None:
    """Marks one stage's odds on a unit. `on_target` has those of every stage on that unit."""

    def space_of(unit: int) -> Space:
        return plan.unit.space.at(plan.end) if unit == plan.unit.id else battle.units[unit].space

    attacker, target = battle.units[odds.attacker], battle.units[odds.target]
    power, here, space = attacker.power(odds.power), space_of(attacker.id), space_of(target.id)
    friendly_fire = power.offensive and target.side == attacker.side
    more = "and more" * (sum(bool(each.forecast) for each in on_target) > 1)
    words = " · ".join(filter(None, ("Ally" * friendly_fire, _chance(odds), damage_range(odds), more)))
    color = RED if friendly_fire else theme.GOLD if target.side != attacker.side else theme.GOOD
    if not (target.creature.prop and power.shape in AREAS):  # the creatures' tags matter more
        add_tag(
            markup, Tag(space, words, "warning" if friendly_fire else glyph_of(attacker, power.key), color, solid=True)
        )
    markup.brackets += [] if target.creature.prop else [Brackets(space, color)]
    if most := sum(usual_damage(each.forecast)[1] for each in on_target if each.forecast):
        markup.threatened_hp[target.id] = max(0, most - target.temporary_hp)
    if power.shape in AREAS or space == here:
        return
    if plan.lines and odds is plan.stages[0].aim.odds[-1]:
        for line in sorted(plan.lines, key=lambda line: line.blocked):
            pen = RED if line.blocked else theme.LIGHT
            markup.strokes.append(Stroke((line.start, line.end), pen, 0.03, dashed=line.blocked))
    else:
        markup.strokes.append(Stroke((middle_of(here), middle_of(space)), color, 0.07, arrow=True, trim=0.25))
    if odds.cover != "none":
        cover = Tag(space, f"{capital(odds.cover)} cover", "cover")
        markup.tags += [cover] * (cover not in markup.tags)
    if odds.flanker is not None and odds.flanker in battle.units:  # one yet to be summoned has no square
        partner = battle.units[odds.flanker].space
        markup.strokes.append(Stroke((middle_of(partner), middle_of(space)), color, 0.07, arrow=True, trim=0.25))
        add_tag(markup, Tag(partner, "Flanks", "flank", theme.GOLD))


def _mark_danger(
    markup: Markup, battle: Battle, danger: Danger, estimate: DangerEstimate | None, end: Space, alone: bool
) -> None:
    """Tags the square with its likely damage. `alone`, with no attack to show, it also draws the worst threats."""
    if danger.threats or danger.risks or (estimate and estimate.damage):
        add_tag(markup, Tag(end, f"≈{estimate.damage:.0f}" if estimate else "…", "danger", theme.BAD))
    elif alone and estimate and not estimate.down:
        add_tag(markup, Tag(end, "Looks safe", "shield", theme.GOOD))
    for threat in known_threats(battle, danger)[:_MOST_ARROWS] if alone else ():
        markup.strokes.append(threat_arrow(battle.units[threat.odds.attacker].space, end))


def threat_arrow(enemy: Space, target: Space) -> Stroke:
    return Stroke((middle_of(enemy), middle_of(target)), theme.BAD, dashed=True, arrow=True, trim=0.55)
