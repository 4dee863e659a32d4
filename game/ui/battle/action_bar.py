"""The bar along the bottom: who is deciding, and the buttons for what they can do."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.ui.app import actions
from game.ui.battle.bar_buttons import BUTTON_TEXT, SHORT, AbilityButton
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.exploring import Exploring
from game.ui.battle.exploring_bar import exploring_widgets
from game.ui.battle.panels.cards import unit_header
from game.ui.battle.plans import Spending
from game.ui.battle.prompt_bars import deployment_widgets, placement_widgets, reaction_widgets, stage_widgets
from game.ui.battle.resource_bar import paint_actions, reaction_cost_widgets
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.turn import TurnDecision
from game.ui.battle.turn_bar import BarPreview, TurnBar
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.drawing import theme
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Drawing, Widget, panel

SKIP = "Skip"
_CARD, _CONFIRM_WIDTH = 228, 116


def bar_widgets(controller: BattleController, rect: Rect, preview: BarPreview) -> Iterator[Widget]:
    decision, active = controller.decision, controller.display.active
    rect = inset(rect, 6, 0)
    rect.height -= 6
    unit = controller.display.units[decision.subject.id] if decision and decision.subject else active
    urgent = (
        isinstance(decision, Reaction | Placement | StageChoice) and controller.match.looks[decision.prompt.side].color
    )
    yield panel(rect, edge=urgent or theme.RAISED)
    rect = inset(rect, 8, 6)
    if unit:
        yield from _card(controller, unit, cut_left(rect, _CARD, 10), preview.spending)
    confirm = cut_right(rect, _CONFIRM_WIDTH, 10)
    if isinstance(decision, Reaction):
        yield from reaction_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, Placement):
        yield from placement_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, StageChoice):
        yield from stage_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, Deployment):
        yield from deployment_widgets(controller, decision, rect, confirm)
    elif isinstance(turn := controller.last_turn, Exploring) and controller.exploring and not turn.alone:
        button = partial(TurnBar(controller, turn, preview).button, kind=AbilityButton)
        yield from exploring_widgets(controller, turn, rect, confirm, button, preview.spending)
    elif turn and (decision or _still_playing(controller, turn)):
        yield from TurnBar(controller, turn, preview).widgets(rect, confirm)
    else:
        yield from _waiting(controller, rect, confirm)


def _still_playing(controller: BattleController, turn: TurnDecision) -> bool:
    active = controller.display.active
    return active is not None and active.id == turn.unit.id and active.side == turn.unit.side


def _card(controller: BattleController, unit: DisplayUnit, rect: Rect, spending: Spending | None) -> Iterator[Widget]:
    """Yields the portrait and the hit points, over the actions that are left or those that a reaction takes."""
    battle, row = controller.battle, cut_bottom(rect, SHORT)
    yield Drawing(rect.move(0, 2), unit_header(unit, controller.match.looks[unit.side]).draw)
    if isinstance(reaction := controller.decision, Reaction):
        yield from reaction_cost_widgets(controller.app.canvas, row, battle.rules, reaction)
    elif battle.active and battle.active.id == unit.id and battle.active.present:
        budget = battle.turn.budget
        after = spending.budget if spending else budget
        yield Drawing(row, partial(paint_actions, battle.rules, battle.active, budget, after))


def _waiting(controller: BattleController, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    active = controller.display.active
    if active and active.side not in controller.match.people:
        words = f"The computer ({controller.match.controllers[active.side]}) is playing {active.name}."
        yield Drawing(rect, lambda canvas, box: canvas.name(words, box, Style(16, color=theme.MUTED)))
    yield Button(
        centered(confirm, confirm.width, 42), SKIP, controller.skip_animation, hotkey=actions.SKIP, style=BUTTON_TEXT
    )
