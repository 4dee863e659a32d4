"""The buttons of the bar along the bottom."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.battle.controller import BattleController
from game.ui.battle.panels.info import InfoRows, shrink_to_fit
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

_NAME = Style(13.5, "semibold")
_KEY = Style(11.5, "bold")
_TALL = 44
BUTTON_TEXT = Style(15, "semibold")
GAP, SHORT = 5, 28
"""The room between buttons, and the height of the lower row."""


@dataclass(eq=False)
class AbilityButton(Button):
    """A button of the bar. A tall one has its key, its icon and a `note` above its name. `info` is its tooltip."""

    info: Callable[[], InfoRows] | None = None
    chosen: bool = False
    note: str = ""
    outlined: bool = False
    """A click on the board would use it."""
    urgent: bool = False
    """The chance to use it ends with this turn."""
    by_keys: bool = False
    odds: str = ""
    """The odds against the hovered unit, shown in place of the icon and the note."""

    @staticmethod
    def width(canvas: Canvas, label: str, hotkey: Action | None = None) -> int:
        return (canvas.width(label, _NAME) + 38 if label else 33) + (
            canvas.width(hotkey.label, _KEY) + 4 if hotkey else 0
        )

    @staticmethod
    def tall_width(canvas: Canvas, label: str) -> int:
        """Returns the least width at which a tall button shows a label on two lines."""
        words, style = label.split(), _NAME._replace(size=11.5)
        splits = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
        return min((max(canvas.width(line, style) for line in lines) for lines in splits), default=0) + 12

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        fill, edge, text_color, soft = theme.HOVER if pointer else theme.RAISED, theme.EDGE, theme.LIGHT, theme.MUTED
        if self.why_not:
            fill, edge, text_color, soft = theme.SUNKEN, theme.RAISED, theme.FAINT, theme.FAINT
        elif self.chosen:
            fill, edge, text_color, soft = theme.GOLD, theme.GOLD, theme.DARK, theme.DARK
        elif self.urgent:
            edge = text_color = theme.GOOD
        canvas.panel(self.rect, fill, theme.GOLD if self.outlined else edge, 6, 2 if self.outlined else 1)
        if self.rect.height >= _TALL:
            self._draw_tall(canvas, inset(self.rect, 5, 4), text_color, soft)
            return
        inside = inset(self.rect, 7, 0)
        canvas.icon(self.icon, cut_left(inside, 16, gap=6), text_color)
        if self.key_label:
            canvas.text(self.key_label, cut_right(inside, canvas.width(self.key_label, _KEY)), _KEY.colored(soft))
        canvas.text(self.label, inside, _NAME.colored(text_color))

    def _draw_tall(self, canvas: Canvas, rect: Rect, text_color: Color, soft: Color) -> None:
        top = cut_top(rect, 20)
        if self.odds:
            self._draw_odds(canvas, top, text_color, soft)
        else:
            canvas.text(self.key_label, top.move(2, 0), _KEY.colored(soft))
            self._draw_sign(canvas, top, text_color, soft)
        longest = max(self.label.split(), key=len, default="")
        style = shrink_to_fit(canvas, longest, _NAME.colored(text_color), rect.width)
        if len(canvas.lines(self.label, rect.width, style)) > 2:
            style = style._replace(size=11.5)
        lines = canvas.lines(self.label, rect.width, style)
        lines = (lines[0], " ".join(lines[1:])) if lines[1:] else lines
        block = centered(rect, rect.width, 14 * len(lines))
        for line in lines:
            canvas.text(line, cut_top(block, 14), style, "center")

    def _draw_odds(self, canvas: Canvas, top: Rect, text_color: Color, soft: Color) -> None:
        """Draws the odds beside the key. A narrow button leaves out its key or, `by_keys`, the damage."""
        odds, room = self.odds, Rect(top.left + 11, top.top, top.width - 11, top.height)
        style = Style(13, "bold", text_color if self.chosen else theme.GOLD)
        narrow = canvas.width(odds, shrink_to_fit(canvas, odds, style, room.width)) > room.width
        if narrow and not self.by_keys:
            odds, room = odds.replace(" · ", " "), top.inflate(8, 0)
        else:
            odds = odds.split()[0] if narrow else odds
            canvas.text(self.key_label, top.move(2, 0), _KEY.colored(soft))
        canvas.text(odds, room, shrink_to_fit(canvas, odds, style, room.width), "center")

    def _draw_sign(self, canvas: Canvas, top: Rect, text_color: Color, soft: Color) -> None:
        note = Style(10.5, "semibold", soft if self.why_not or self.chosen else theme.GOLD)
        if canvas.width(self.note, note) > top.width - 34:  # the note says more than the icon
            canvas.text(self.note, Rect(top.left + 11, top.top, top.width - 11, 20), note, "right")
            return
        crowded = canvas.width(self.note, note) > top.width // 2 - 12
        canvas.icon(self.icon, Rect(top.left + 13, top.top, 19, 20) if crowded else centered(top, 19, 19), text_color)
        canvas.text(self.note, Rect(top.left + 33, top.top, top.width - 34, 20), note, "right")


@dataclass(eq=False)
class OptionButton(AbilityButton):
    """One option of a choice, with what it does under its name."""

    text: str = ""
    on_hover: Callable[[], object] | None = None

    def _draw_tall(self, canvas: Canvas, rect: Rect, text_color: Color, soft: Color) -> None:
        rect = inset(rect, 3, 0)
        top = cut_top(rect, 18)
        canvas.text(self.key_label, cut_left(top, 9, gap=3), _KEY.colored(soft))
        canvas.text(self.label, top, shrink_to_fit(canvas, self.label, _NAME.colored(text_color), top.width))
        style = Style(11.5, color=text_color)
        lines = canvas.lines(self.text, rect.width, style)
        for line in (lines[0], " ".join(lines[1:])) if lines[1:] else lines:
            canvas.text(line, cut_top(rect, 14), style)


def undo_button(controller: BattleController, rect: Rect) -> Widget:
    why_not = "" if controller.match.may_undo else "Nothing to undo: a roll, or another player's choice, makes it final"
    return AbilityButton(rect, "Undo", controller.undo, icon="undo", why_not=why_not, hotkey=actions.UNDO)
