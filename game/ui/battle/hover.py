"""What is shown about the hovered square, and warming the caches that it needs."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from string import ascii_letters, ascii_lowercase

import pygame
from pygame import Rect

from game.grid.space import Space, Square, distance
from game.model.powers import Power
from game.model.turns import Slot
from game.tasks import checkpoint
from game.ui.app import actions
from game.ui.battle import coach
from game.ui.battle.aiming import needs_no_aim
from game.ui.battle.coach import Advice
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Aiming, Decision, Deployment, Placement
from game.ui.battle.dialogs import ability_info, power_tip
from game.ui.battle.exploring import Exploring
from game.ui.battle.forecast import forecast, summary
from game.ui.battle.move_options import covered, obstacles_around
from game.ui.battle.odds_words import brief
from game.ui.battle.panels.cards import card
from game.ui.battle.panels.info import PADDING, Detail, Heading, InfoRows, Note, Numbers, Pair, Priority, Title
from game.ui.battle.panels.thing_cards import linked_squares, linked_things, square_rows, thing_card
from game.ui.battle.plan_markup import mark_plan
from game.ui.battle.plans import Plan, Spending, attacks_left, best_odds, enemies_of
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.thing_markup import add_tag
from game.ui.battle.thing_rows import party_summary
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view import highlights
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.highlights import CHARGE_THREAT, THREAT, Highlight
from game.ui.battle.view.markup import Brackets, Markup, Tag, ThingOutline
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas

_LATE = "Working out the preview…"
_ENDS_TURN = Pair(
    "Ends the turn", f"{actions.KEEP_TURN_OPEN.label} keeps it open", "end_turn", theme.MUTED, priority=Priority.HIGHEST
)
_ADVISED = highlights.HighlightStyle(theme.ADVICE, 0.6, "solid")
_MOST_CREATURES = 16
_DIGITS = "0123456789%–+"
_SAMPLE_ROWS: InfoRows = (
    Title(ascii_letters, "walk", _DIGITS),
    Heading(ascii_letters, ascii_lowercase + _DIGITS),
    Numbers((("", _DIGITS, theme.GOLD),)),
    Pair(ascii_letters, _DIGITS),
    *(Pair("", icon=icon, color=theme.BAD) for icon in ("melee", "ranged", "charge", "dying", "opportunity")),
)


@dataclass(eq=False)
class HoverView:
    unit: DisplayUnit | None = None
    thing: DisplayUnit | None = None
    """The door, prop or trap that is pointed at."""
    enemy: int | None = None
    """The `unit`, if it is a conscious enemy of whoever decides."""
    markup: Markup = field(default_factory=Markup)
    plan: Plan | None = None
    forecast: InfoRows = ()
    card: InfoRows = ()
    offers: tuple[tuple[str, str], ...] = ()
    """Each power's key, with its odds against the hovered enemy."""
    spending: Spending | None = None
    ends_turn: bool = False
    ghost: Slot | None = None
    """Where the active unit's next turn would fall, if that is worth showing."""
    help_line: str = ""
    refused: bool = False
    late: bool = False
    """The preview is still being worked out."""
    advice: Advice = coach.WAITING

    @property
    def power(self) -> Power | None:
        return self.plan.power if self.plan and not self.plan.refusal else None


def hover_view(controller: BattleController, square: Square | None, door: int | None = None) -> HoverView:
    """Returns the view of a square, or of the `door` on its edge."""
    display, decision = controller.display, controller.decision
    plan = decision.plan(square, door) if decision else None
    hover = HoverView(display.unit_at(square), plan=plan)
    if door is not None and not (hover.unit and decision and plan is decision.plan(square)):
        hover.unit, hover.thing = None, display.units[door]
    elif not hover.unit:
        hover.thing = _thing_meant(display, square, plan)
    if decision:
        _add_decision(hover, controller, decision, square)
    elif controller.coach:
        hover.advice = controller.coach.meanwhile(display.turn.unit if display.turn else None)
    return _with_square(hover, controller, square)


def late_hover_view(controller: BattleController, square: Square | None, floor: tuple[Highlight, ...]) -> HoverView:
    """Returns what is shown while a preview is being worked out. It asks nothing of the battle."""
    display = controller.display
    hover = HoverView(display.unit_at(square), markup=Markup(floor), help_line=_LATE, late=True)
    hover.forecast = (Note(_LATE, icon="hourglass"),)
    if controller.coach:
        hover.advice = controller.coach.meanwhile(display.turn.unit if display.turn else None)
    return _with_square(hover, controller, square)


def _thing_meant(display: DisplayState, square: Square | None, plan: Plan | None) -> DisplayUnit | None:
    """Returns the thing on a square. A door on its edge counts only where the square means nothing else."""
    things = display.things_at(square)
    moves_there = plan and not (plan.refusal or plan.interaction or plan.power)
    on_edge = things and things[0].door and things[0].door.edges
    return things[0] if things and not (on_edge and (moves_there or plan is None)) else None


def _with_square(hover: HoverView, controller: BattleController, square: Square | None) -> HoverView:
    display = controller.display
    if thing := hover.thing:
        hover.card, marked = thing_card(display, thing), {each.thing for each in hover.markup.outlines}
        outlines = ThingOutline(thing.id), *(ThingOutline(each.id, "linked") for each in linked_things(display, thing))
        hover.markup.outlines += [each for each in outlines if each.thing not in marked]
    elif square:
        refused = theme.MUTED if hover.refused else theme.WHITE
        hover.markup.brackets.insert(0, Brackets(hover.unit.space if hover.unit else Space(*square), refused))
    done = hover.plan.interaction if hover.plan else None
    worked = display.units[done.thing.id] if done and done.thing else thing
    if worked and (squares := linked_squares(display, worked)):
        hover.markup.highlights.append(Highlight(highlights.AREA, squares))
    explained = hover.plan and hover.plan.order and square and square in display.ground.hidden
    if square and not (hover.unit or explained):
        hover.forecast += square_rows(display, controller.match.looks, square) if not (thing and thing.door) else ()
    return hover


def _add_decision(hover: HoverView, controller: BattleController, decision: Decision, square: Square | None) -> None:
    battle, markup, looks = decision.battle, hover.markup, controller.match.looks
    turn = decision if isinstance(decision, TurnDecision) else None
    plan = hover.plan
    markup.floor_highlights, hover.help_line = decision.floor_highlights, decision.help_line
    estimate = decision.estimates.get(plan) if plan else None
    if plan:
        mark_plan(markup, battle, plan, estimate)
    if plan and not plan.refusal:
        hover.forecast = forecast(battle, plan, looks, estimate)
    elif turn and turn.chosen:
        hover.forecast = ability_info(turn, turn.chosen)
    elif isinstance(decision, StageChoice) and decision.power:
        hover.forecast = power_tip(decision.unit, decision.power)
    hover.forecast += _lasting_rows(controller, turn)
    if plan and plan.refusal and not _only_looks(hover, turn):
        hover.help_line, hover.refused = plan.refusal, True
        if square and ((pointed := hover.unit or hover.thing) or plan.power):
            add_tag(markup, Tag(pointed.space if pointed else Space(*square), plan.refusal, "cross", theme.BAD))
    if turn:
        _add_turn(hover, turn)
        _add_spending(hover, controller, turn)
    elif plan and plan.answers:
        hover.help_line = f"{summary(plan)}."
    if controller.coach:
        hover.advice = controller.coach.advice(decision)
    _add_tags(markup, decision, plan)
    if markup.highlights:  # an area would be lost among the squares of a granted move
        markup.floor_highlights = tuple(each for each in markup.floor_highlights if each.style is not highlights.CHOICE)
    if hover.unit:
        _add_creature(hover, controller, decision, hover.unit)
    _mark_advice(markup, hover.advice)


def _mark_advice(markup: Markup, advice: Advice) -> None:
    """Marks the coach's square on the floor, where it hides no hit points."""
    if advice.square:
        markup.highlights.append(Highlight(_ADVISED, frozenset({advice.square})))
        markup.brackets.append(Brackets(Space(*advice.square), theme.ADVICE))


def _only_looks(hover: HoverView, turn: TurnDecision | None) -> bool:
    """Returns whether the action that a click would need is plainly spent.

    An attack leaves the pointer on its target, where a refusal would read as an error and hide what is left to do.
    """
    if not (turn and turn.attacked) or turn.ability or hover.thing:
        return False
    return bool(hover.unit) or not any(turn.moves.ends.values())


def _lasting_rows(controller: BattleController, turn: TurnDecision | None) -> InfoRows:
    """Returns how long the chosen power would stay spent, in a battle of a run."""
    run = controller.match.run
    return run.power_rows(turn.unit.kind, turn.chosen.power) if run and turn and turn.chosen else ()


def _add_tags(markup: Markup, decision: Decision, plan: Plan | None) -> None:
    for picked in decision.picked if isinstance(decision, Aiming) else ():
        markup.tags.append(Tag(decision.battle.units[picked].space, "", "check", theme.GOLD, solid=True, low=True))
    # Odds from the best square would mislead beside a move to some other.
    placing = plan and (plan.granted_path or (plan.path and isinstance(decision, Placement)))
    for tag in decision.tags:
        if tag.low or not placing:
            add_tag(markup, tag)


def _add_turn(hover: HoverView, turn: TurnDecision) -> None:
    plan, markup = hover.plan, hover.markup
    next_turn = plan.next_turn if plan else None
    several = bool(plan and plan.power and plan.power.targets > 1 and turn.ability and turn.ability.picks_creatures)
    explained = (
        turn.pinning
        or several
        or (turn.ability and turn.ability.verb == "interact")
        or (turn.power and (turn.power.shape == "wall" or (needs_no_aim(turn.power) and not (plan and plan.route))))
    )
    if plan and plan.commands and summary(plan) and not explained:
        hover.help_line = f"{summary(plan)}."
    if isinstance(turn, Exploring) and turn.leads_party:
        hover.help_line = f"{party_summary(turn.battle, plan, plan.order)}." if plan and plan.order else hover.help_line
    elif turn.battle.rules.ticks_per_round:
        hover.ghost = next_turn or turn.stay.next_turn
    elif next_turn and next_turn.delayed:
        hover.ghost = next_turn
    if plan and (pointed := hover.unit or hover.thing) and pointed.side != turn.unit.side:
        attacker, target = turn.unit if plan.interaction else turn.unit.at(plan.end), turn.battle.units[pointed.id]
        powers = attacks_left(turn.battle, turn.unit) if plan.manner != "charge" and not plan.charge_path else []
        each = {power.key: best_odds(turn.battle, attacker, power, target) for power in powers}
        hover.offers = tuple((key, brief(odds)) for key, odds in each.items() if odds)
    for leg in turn.legs:
        markup.tags.append(Tag(turn.unit.space.at(leg[-1]), "", "pinned", theme.LIGHT, solid=True, low=True))


def _add_spending(hover: HoverView, controller: BattleController, turn: TurnDecision) -> None:
    hover.spending, hover.ends_turn = turn.spending(hover.plan), controller.turn_ending.would_follow(turn, hover.plan)
    if hover.ends_turn and hover.plan:
        saved = [power.name for power in hover.plan.saved]
        hover.help_line += " The turn may then end." if saved else " The turn then ends."
        unless = f"unless {'a saved power' if saved[1:] else ''.join(saved)} could then help"
        rows = _ENDS_TURN, *[Detail(unless, priority=Priority.HIGHEST)] * bool(saved)
        hover.forecast = *hover.forecast[:1], *rows, *hover.forecast[1:]


def _add_creature(hover: HoverView, controller: BattleController, decision: Decision, shown: DisplayUnit) -> None:
    """Adds a creature's card. An enemy that is not yet in melee shows its reach, in place of the moves.

    After the attack the moves stay, since they are all that is left to choose and the pointer is still on the target.
    """
    unit = decision.battle.units[shown.id]
    look, capabilities = controller.match.looks[shown.side], decision.battle.capabilities_of(unit)
    hover.card = card(controller.display, shown, look, capabilities, in_preview=_powers_met(hover.plan, unit.id))
    hostile = decision.battle.prompt is not None and unit.side != decision.battle.prompt.side
    moving = isinstance(decision, TurnDecision) and decision.moving
    attacked = isinstance(decision, TurnDecision) and decision.attacked
    hover.enemy = unit.id if hostile and unit.capabilities.conscious else None
    engaged = any(distance(unit.space, other.space) <= 1 for other in enemies_of(decision.battle, unit))
    if hover.enemy is not None and not engaged and (moving or isinstance(decision, Deployment)):
        walked, charged = decision.battle.attack_reach(unit)
        squares, beyond = covered([*walked, shown.square], unit.space.size), covered(charged, unit.space.size)
        taken = obstacles_around(decision.battle, squares | beyond)
        farther = Highlight(CHARGE_THREAT, beyond - squares, squares | taken)
        hover.markup.floor_highlights = (
            *(() if moving and not attacked else decision.floor_highlights),
            farther,
            Highlight(THREAT, squares, taken),
        )


def _powers_met(plan: Plan | None, enemy: int) -> set[str]:
    """Returns the keys of an enemy's powers that a plan provokes, or that its danger list has."""
    threats = plan.danger.threats if plan and plan.danger else ()
    provoked = {each.power for each in (plan.provocations if plan else ()) if each.unit == enemy}
    return provoked | {each.odds.power for each in threats if each.odds.attacker == enemy}


def warm_drawing_caches(controller: BattleController, width: int) -> None:
    """Draws portraits, letters and tiles off screen, since each is slowest the first time."""
    view, camera = controller.view, controller.view.camera
    unlike = {(unit.figure, unit.side): unit for unit in view.display.creatures.values()}
    for unit in islice(unlike.values(), _MOST_CREATURES):
        _draw_offscreen(controller, card(view.display, unit, controller.match.looks[unit.side]), width)
    _draw_offscreen(controller, _SAMPLE_ROWS, width)
    view.load_figures()
    for edges in product((False, True), repeat=4):
        for style in (highlights.THREAT, highlights.CHARGE_THREAT, highlights.RISKY):
            checkpoint()
            highlights.tile(style, highlights.tile_size(camera), camera.projection.isometric, edges)


def turn_warm_ups(controller: BattleController, turn: TurnDecision, width: int) -> Iterator[Callable[[], object]]:
    """Yields functions that make the likely previews of a turn quicker. One that is interrupted can be called again."""
    battle, unit = turn.battle, turn.unit
    enemies = sorted(enemies_of(battle, unit), key=lambda enemy: distance(enemy.space, unit.space))[:_MOST_CREATURES]
    for enemy in enemies:
        yield partial(battle.warm_caches, enemy, unit)
    for other in (unit, *enemies):
        yield partial(_warm_hover, controller, other.space.square, width)
    yield gc.freeze  # the caches have grown, and a full collection over them would drop a frame


def _warm_hover(controller: BattleController, square: Square, width: int) -> None:
    warm_hover_caches(controller, hover_view(controller, square), width)


def warm_hover_caches(controller: BattleController, hover: HoverView, width: int) -> None:
    """Makes the letters and tiles of a view, so that the frame that draws it has only to copy them."""
    _draw_offscreen(controller, hover.forecast + hover.card, width)
    highlights.load_tiles(controller.view.camera, (*hover.markup.floor_highlights, *hover.markup.highlights))


def _draw_offscreen(controller: BattleController, info: InfoRows, width: int) -> None:
    canvas, width = Canvas(pygame.Surface((1, 1)), controller.app.canvas.scale), width - 2 * PADDING
    for row in info:
        checkpoint()
        row.draw(canvas, Rect(0, 0, width, row.height(canvas, width)))
