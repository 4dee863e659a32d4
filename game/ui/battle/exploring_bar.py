"""What the bar shows while the party explores."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import Rect

from game.ui.app import actions
from game.ui.battle.abilities import Ability
from game.ui.battle.bar_buttons import BUTTON_TEXT, GAP, SHORT, AbilityButton
from game.ui.battle.controller import BattleController
from game.ui.battle.exploring import Exploring
from game.ui.battle.panels.info import Note, Title, shrink_to_fit
from game.ui.battle.plans import Spending
from game.ui.battle.prompt_bars import undo_button
from game.ui.battle.resource_bar import counter_widgets, counters
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_top
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Drawing, Widget

_ALONE = "Take an ordinary turn with this creature, with all its moves and powers. Click an ally to choose another."
_TEXT = Style(14)


def exploring_widgets(
    controller: BattleController,
    turn: Exploring,
    rect: Rect,
    confirm: Rect,
    button: Callable[[Ability, Rect], AbilityButton],
    spending: Spending | None,
) -> Iterator[Widget]:
    """Yields the words that say what is going on, the powers that help between fights, Act alone and Wait."""
    canvas, row = controller.app.canvas, cut_bottom(rect, SHORT, 2)
    if turn.awaits_arrival:
        title, text = "More are on their way", "Click to place the party, or wait for them."
    else:
        title, text = "Exploring", "No enemy is in sight. One click moves the whole party."
    yield Drawing(rect, lambda canvas, box: _paint(canvas, box, title, text))
    yield from counter_widgets(canvas, row, counters(controller.battle.rules, turn.unit, None, spending))
    box = cut_left(row, AbilityButton.width(canvas, "Act alone", actions.ALONE), GAP)
    about = Title("Act alone", "person"), Note(_ALONE, theme.LIGHT)
    yield AbilityButton(
        box, "Act alone", controller.toggle_alone, icon="person", hotkey=actions.ALONE, info=lambda: about
    )
    for ability in turn.helpful + turn.abilities.interactions:
        hotkey, limits = turn.abilities.hotkey_for(ability), tuple(tag for tag in ability.costs if tag.limited)[:1]
        forms = ((ability.name, limits), (ability.name, ()), ("", ()))
        for words, costs in forms:
            if (width := AbilityButton.width(canvas, words, hotkey, costs)) <= row.width:
                yield replace(button(ability, cut_left(row, width, GAP)), label=words, costs=costs)
                break
    yield undo_button(controller, cut_bottom(confirm, SHORT, GAP))
    label = "Wait" if turn.awaits_arrival else "Wait a round"
    yield Button(
        confirm,
        label,
        controller.wait,
        "primary" if turn.awaits_arrival else "plain",
        hotkey=actions.END_TURN,
        name="Wait",
        style=BUTTON_TEXT,
    )


def _paint(canvas: Canvas, rect: Rect, title: str, text: str) -> None:
    canvas.text(title, cut_top(rect, 28), Style(19, "bold", theme.GOLD))
    canvas.text(text, cut_top(rect, 22), shrink_to_fit(canvas, text, _TEXT, rect.width))
