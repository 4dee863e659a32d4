"""Turns a plan into markup on the board."""

from game.ai.danger import DangerEstimate
from game.battle import Battle
from game.grid.space import Space
from game.model.forecasts import Danger, Odds, Provocation
from game.model.phrases import capital, percent
from game.model.powers import AREAS
from game.ui.battle.forecast import MOST_LISTED, damage_range, healed, provocation_icon, risk_icon, usual_damage
from game.ui.battle.plans import Plan
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.highlights import AREA, ORANGE, RED, Highlight
from game.ui.battle.view.icons import power_icon
from game.ui.battle.view.markup import Brackets, Markup, Stroke, Tag
from game.ui.drawing import theme


def mark_plan(markup: Markup, battle: Battle, plan: Plan, estimate: DangerEstimate | None) -> None:
    """Adds a plan to the markup. A unit gets one label at most: the first, which is the most pressing."""
    end = plan.unit.space.at(plan.end)
    if plan.action.area:
        markup.highlights.append(Highlight(AREA, plan.action.area))
    for healing in plan.action.healing:
        space = end if healing.unit == plan.unit.id else battle.units[healing.unit].space
        add_tag(markup, Tag(space, healed(battle, healing), "heal", theme.GOOD, solid=True))
    for risk in filter(None, [odds.forced_risk for odds in plan.action.odds]):
        add_tag(markup, Tag(battle.units[risk.unit].space.at(risk.square), "", risk_icon(risk), ORANGE, low=True))
    for odds in plan.action.odds:
        _mark_attack(markup, battle, plan, odds)
    if plan.danger:
        _mark_danger(markup, battle, plan.danger, estimate, end, alone=not plan.action.odds)
    if plan.path:
        _mark_path(markup, plan)
    for provocation in plan.provocations:
        if provocation.odds:  # one that is not aimed at the creature is only listed
            _mark_provocation(markup, battle, plan, provocation)
    targets = plan.targets or ()
    for odds in targets:
        weapon = power_icon(plan.unit.power(odds.power)) if len(targets) <= MOST_LISTED else ""  # a crowd has no room
        icon = "flank" if odds.flanker is not None else weapon
        add_tag(markup, Tag(battle.units[odds.target].space, _chance(odds), icon, theme.GOLD))


def add_tag(markup: Markup, tag: Tag) -> None:
    if not any((other.space, other.low) == (tag.space, tag.low) for other in markup.tags):
        markup.tags.append(tag)


def _chance(odds: Odds | None) -> str:
    return percent(odds.forecast.hit) if odds and odds.forecast else ""


def _mark_path(markup: Markup, plan: Plan) -> None:
    space = plan.unit.space
    markup.ghost = plan.unit.id, space.at(plan.end)
    if space.size > 1:
        markup.brackets.append(Brackets(space.at(plan.end)))
    spots = tuple(middle_of(space.at(square)) for square in (space.square, *plan.path, *plan.charge_path))
    markup.strokes.append(Stroke(spots, theme.WHITE, 0.085, dashed=plan.manner in ("teleport", "deploy"), arrow=True))
    for risk in plan.risks:
        if risk.unit == plan.unit.id and risk.cause in ("fall", "hazard"):
            words = f"Falls {percent(risk.chance)}" if risk.cause == "fall" else f"−{risk.most}"
            add_tag(markup, Tag(space.at(risk.square), words, risk_icon(risk), ORANGE, solid=True, low=True))


def _mark_provocation(markup: Markup, battle: Battle, plan: Plan, provocation: Provocation) -> None:
    enemy, step = battle.units[provocation.unit].space, plan.unit.space.at(provocation.square)
    icon = provocation_icon(provocation)
    markup.strokes.append(Stroke((middle_of(enemy), middle_of(step)), RED, 0.08, arrow=True, trim=0.15))
    markup.brackets.append(Brackets(step, RED))
    add_tag(markup, Tag(enemy, _chance(provocation.odds), icon, RED, solid=True))
    add_tag(markup, Tag(step, "", icon, RED, solid=True, low=True))


def _mark_attack(markup: Markup, battle: Battle, plan: Plan, odds: Odds) -> None:
    power, target, here = plan.unit.power(odds.power), battle.units[odds.target], plan.unit.space.at(plan.end)
    space = here if target.id == plan.unit.id else target.space
    friendly_fire = power.offensive and target.side == plan.unit.side
    words = " · ".join(filter(None, ("Ally" * friendly_fire, _chance(odds), damage_range(odds))))
    color = RED if friendly_fire else theme.GOLD if power.offensive else theme.GOOD
    add_tag(markup, Tag(space, words, "warning" if friendly_fire else power_icon(power), color, solid=True))
    markup.brackets.append(Brackets(space, color))
    if odds.forecast:
        markup.threatened_hp[target.id] = max(0, usual_damage(odds.forecast)[1] - target.temporary_hp)
    if power.shape in AREAS or space == here:
        return
    if odds is plan.action.odds[-1] and plan.lines:
        for line in sorted(plan.lines, key=lambda line: line.blocked):
            pen = RED if line.blocked else theme.LIGHT
            markup.strokes.append(Stroke((line.start, line.end), pen, 0.03, dashed=line.blocked))
    else:
        markup.strokes.append(Stroke((middle_of(here), middle_of(space)), color, 0.07, arrow=True, trim=0.25))
    if odds.cover != "none":
        markup.tags.append(Tag(space, f"{capital(odds.cover)} cover", "cover"))
    if odds.flanker is not None:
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
    attackers = [threat.odds.attacker for threat in danger.threats]
    for attacker in attackers[:MOST_LISTED] if alone else ():
        enemy = battle.units[attacker].space
        markup.strokes.append(Stroke((middle_of(enemy), middle_of(end)), theme.BAD, dashed=True, arrow=True, trim=0.55))
