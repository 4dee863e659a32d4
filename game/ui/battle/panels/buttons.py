"""The buttons of the bar."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.ui import theme
from game.ui.battle.panels.sheet import Sheet, shrunk
from game.ui.canvas import Canvas, Point
from game.ui.layout import centered, cut_left, cut_right, cut_top, inset
from game.ui.theme import Color, Style
from game.ui.widgets.widget import Widget

_NAME = Style(13.5, "semibold")
_KEY = Style(11.5, "bold")
_TALL = 44


@dataclass(eq=False)
class AbilityButton(Widget):
    """A tall one has its key, its icon and a `note` above its name. `sheet` describes it."""

    label: str
    icon: str
    key: str
    action: Callable[[], object]
    sheet: Callable[[], Sheet] | None = None
    chosen: bool = False
    note: str = ""
    hinted: bool = False
    """A click on the board would use it."""
    odds: str = ""
    """On whoever is pointed at. They take the place of the icon and the note."""

    def __post_init__(self) -> None:
        self.name = self.name or self.label

    @staticmethod
    def width(canvas: Canvas, label: str, key: str) -> int:
        """Of a short one."""
        return canvas.width(label, _NAME) + 38 + (canvas.width(key, _KEY) + 4 if key else 0)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        fill, edge, ink, soft = theme.HOVER if pointer else theme.RAISED, theme.EDGE, theme.PARCHMENT, theme.MUTED
        if self.why_not:
            fill, edge, ink, soft = theme.WELL, theme.RAISED, theme.FAINT, theme.FAINT
        elif self.chosen:
            fill, edge, ink, soft = theme.GOLD, theme.GOLD, theme.INK, theme.INK
        canvas.panel(self.rect, fill, theme.GOLD if self.hinted else edge, 6, 2 if self.hinted else 1)
        if self.rect.height >= _TALL:
            self._draw_tall(canvas, inset(self.rect, 5, 4), ink, soft)
            return
        inside = inset(self.rect, 7, 0)
        canvas.icon(self.icon, cut_left(inside, 16, gap=6), ink)
        if self.key:
            canvas.text(self.key, cut_right(inside, canvas.width(self.key, _KEY)), _KEY.colored(soft))
        canvas.text(self.label, inside, _NAME.colored(ink))

    def _draw_tall(self, canvas: Canvas, rect: Rect, ink: Color, soft: Color) -> None:
        top = cut_top(rect, 20)
        canvas.text(self.key, top.move(2, 0), _KEY.colored(soft))
        if self.odds:
            room = Rect(top.left + 11, top.top, top.width - 11, top.height)
            style = Style(13, "bold", ink if self.chosen else theme.GOLD)
            canvas.text(self.odds, room, shrunk(canvas, self.odds, style, room.width), "center")
        else:
            self._draw_sign(canvas, top, ink, soft)
        longest = max(self.label.split(), key=len, default="")
        style = shrunk(canvas, longest, _NAME.colored(ink), rect.width)
        if len(canvas.lines(self.label, rect.width, style)) > 2:
            style = style._replace(size=11.5)
        lines = canvas.lines(self.label, rect.width, style)
        lines = (lines[0], " ".join(lines[1:])) if lines[1:] else lines
        block = centered(rect, rect.width, 14 * len(lines))
        for line in lines:
            canvas.text(line, cut_top(block, 14), style, "center")

    def _draw_sign(self, canvas: Canvas, top: Rect, ink: Color, soft: Color) -> None:
        note = Style(10.5, "semibold", soft if self.why_not or self.chosen else theme.GOLD)
        crowded = canvas.width(self.note, note) > top.width // 2 - 12
        canvas.icon(self.icon, Rect(top.left + 13, top.top, 19, 20) if crowded else centered(top, 19, 19), ink)
        canvas.text(self.note, Rect(top.left + 33, top.top, top.width - 34, 20), note, "right")
