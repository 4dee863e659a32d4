"""The buttons of the bar along the bottom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.ui.app.actions import Action
from game.ui.battle.costs import CostTag
from game.ui.battle.panels.info import InfoRows, shrink_to_fit
from game.ui.battle.view.power_icons import PowerIcon
from game.ui.drawing import theme
from game.ui.drawing.canvas import Align, Canvas, Point
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.controls import Button

_NAME, _SMALL_NAME = Style(13.5, "semibold"), Style(11.5, "semibold")
_KEY, _COST = Style(11.5, "bold"), Style(11, "semibold")
_LARGE_ICON, _SMALL_ICON, _COST_ICON = 40, 30, 9
_COST_GAP, _ODDS_WIDTH = 6, 58
_NARROWEST, _ROOM_FOR_KEY = 64, 84
_LIMITED: Color = (244, 170, 130)
BUTTON_TEXT = Style(15, "semibold")
GAP, SHORT = 4, 24
"""The room between buttons, and the height of the lower row."""


class _Colors(NamedTuple):
    fill: Color
    edge: Color
    text: Color
    soft: Color


@dataclass(eq=False)
class AbilityButton(Button):
    """A button of the bar, with its icon, name, cost and key in a row. `info` is its tooltip."""

    info: Callable[[], InfoRows] | None = None
    on_hover: Callable[[], object] | None = None
    picture: PowerIcon | None = None
    """Takes the place of the icon."""
    costs: Sequence[CostTag] = ()
    chosen: bool = False
    outlined: bool = False
    """A click would use it."""
    urgent: bool = False
    """It is why the turn is not over, or the chance to use it ends with this turn."""

    @staticmethod
    def width(canvas: Canvas, label: str, hotkey: Action | None = None, costs: Sequence[CostTag] = ()) -> int:
        words = canvas.width(label, _NAME) + 5 if label else 0
        key = canvas.width(hotkey.label, _KEY) + 5 if hotkey else 0
        return 32 + words + key + sum(_cost_width(canvas, tag) + _COST_GAP for tag in costs)

    def _colors(self, pointed: bool) -> _Colors:
        if self.why_not:
            return _Colors(theme.SUNKEN, theme.RAISED, theme.FAINT, theme.FAINT)
        if self.chosen:
            return _Colors(theme.GOLD, theme.GOLD, theme.DARK, theme.DARK)
        fill = theme.HOVER if pointed else theme.RAISED if self.tone != "quiet" else theme.PANEL
        if self.urgent:
            return _Colors(theme.mix(fill, theme.GOOD, 0.14), theme.GOOD, theme.LIGHT, theme.MUTED)
        if self.tone == "quiet" and not pointed:
            return _Colors(fill, theme.RAISED, theme.MUTED, theme.MUTED)
        return _Colors(fill, theme.EDGE, theme.LIGHT, theme.MUTED)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        colors = self._colors(pointer is not None)
        thick = self.outlined or (self.urgent and not self.why_not)
        canvas.panel(self.rect, colors.fill, theme.GOLD if self.outlined else colors.edge, 6, 2 if thick else 1)
        self._draw_face(canvas, colors)

    def _draw_face(self, canvas: Canvas, colors: _Colors) -> None:
        inside = inset(self.rect, 7, 0)
        box = centered(cut_left(inside, 18, gap=5), 18, 18)
        if self.picture:
            self._draw_picture(canvas, box, colors, plate=False)
        else:
            canvas.icon(self.icon, inset(box, 1), colors.text)
        if self.key_label:
            key = cut_right(inside, canvas.width(self.key_label, _KEY), gap=_COST_GAP if self.costs else 0)
            canvas.text(self.key_label, key, _KEY.colored(colors.soft))
        inside.width -= self._draw_costs(canvas, inside, colors)
        if self.label:
            canvas.text(self.label, inside, _NAME.colored(colors.text))

    def _draw_costs(self, canvas: Canvas, rect: Rect, colors: _Colors) -> int:
        """Draws as many of the costs as fit, at the right of `rect`. Returns the width that they take."""
        tags = list(self.costs)
        while tags[1:] and sum(_cost_width(canvas, tag) + _COST_GAP for tag in tags) - _COST_GAP > rect.width:
            tags.pop()
        room = rect.copy()
        for tag in reversed(tags):
            color = _LIMITED if tag.limited and not (self.why_not or self.chosen) else colors.soft
            box = cut_right(room, min(_cost_width(canvas, tag), room.width), gap=_COST_GAP)
            if tag.icon:
                canvas.icon(tag.icon, centered(cut_left(box, _COST_ICON, gap=2), _COST_ICON, _COST_ICON), color)
            canvas.text(tag.words, box, _COST.colored(color), "right")
        return max(rect.width - room.width - _COST_GAP, 0)

    def _draw_picture(self, canvas: Canvas, box: Rect, colors: _Colors, plate: bool = True) -> None:
        assert self.picture
        color = theme.FAINT if self.why_not else theme.DARK if self.chosen and not plate else self.picture.color
        draw_power_icon(canvas, self.picture._replace(color=color), box, None if plate else colors.fill)


def _cost_width(canvas: Canvas, tag: CostTag) -> int:
    return canvas.width(tag.words, _COST) + (_COST_ICON + 2) * bool(tag.icon)


def draw_power_icon(canvas: Canvas, icon: PowerIcon, box: Rect, ground: Color | None = None) -> None:
    """Draws an icon on a plate of its own color or, given the `ground` that it lies on, bare."""
    side, glyph = box.width, box
    if ground is None:
        ground = theme.mix(icon.color, theme.DARK, 0.76)
        canvas.panel(box, ground, theme.mix(icon.color, theme.DARK, 0.5), radius=side / 6)
        glyph = inset(box, round(side * 0.12))
    if not (icon.badge or icon.number):
        canvas.icon(icon.glyph, glyph, icon.color)
        return
    smaller = round(glyph.width * 0.9)
    canvas.icon(icon.glyph, Rect(glyph.topleft, (smaller, smaller)), icon.color)
    corner = Rect(0, 0, round(side * 0.54), round(side * 0.54)).move_to(bottomright=(box.right + 2, box.bottom + 2))
    plated = glyph is not box
    canvas.panel(corner, theme.DARK if plated else ground, radius=corner.width / 2)
    light = theme.mix(icon.color, theme.WHITE, 0.5) if plated and icon.color != theme.FAINT else icon.color
    if icon.number:
        canvas.text(str(icon.number), corner.inflate(8, 0), Style(corner.height * 0.8, "bold", light), "center")
    else:
        canvas.icon(icon.badge, inset(corner, round(corner.width * 0.14)), light)


@dataclass(eq=False)
class PowerButton(AbilityButton):
    """A tall button. Its key and its cost are always on its top line, whatever else it shows."""

    odds: str = ""
    """Against the creature that is pointed at."""
    narrow: bool = False
    """Its icon is above its name, and not beside it."""

    @staticmethod
    def least_width(canvas: Canvas, label: str, costs: Sequence[CostTag], narrow: bool) -> int:
        """Returns the least width that shows a label on two lines, and the first cost."""
        words, style = label.split(), _SMALL_NAME if narrow else _SMALL_NAME._replace(size=12)
        splits = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
        name = min((max(canvas.width(line, style) for line in lines) for lines in splits), default=0)
        cost = sum(_cost_width(canvas, tag) for tag in costs[:1]) + (_SMALL_ICON + 8 if narrow else 22)
        return max(cost, max(name + 9, _NARROWEST) if narrow else max(name, _ODDS_WIDTH) + _LARGE_ICON + 18)

    def _draw_face(self, canvas: Canvas, colors: _Colors) -> None:
        if self.narrow:
            self._draw_narrow(canvas, colors)
            return
        inside = inset(self.rect, 5, 2)
        top = inset(cut_top(inside, 13), 1, 0)
        canvas.text(self.key_label, cut_left(top, 8, gap=2), _KEY.colored(colors.soft))
        self._draw_costs(canvas, top, colors)
        self._draw_picture(canvas, cut_left(inside, _LARGE_ICON, gap=7).move_to(height=_LARGE_ICON), colors)
        odds = cut_bottom(inside, 16 if self.odds else 4)
        self._draw_odds(canvas, odds.move(0, -2), colors, "left")  # clear of a thick border
        self._draw_name(canvas, inside, _NAME.colored(colors.text), 14)

    def _draw_narrow(self, canvas: Canvas, colors: _Colors) -> None:
        inside = inset(self.rect, 3, 3)
        top = cut_top(inside, _SMALL_ICON, gap=1)
        key = Rect(top.left - 1, top.top - 1, 10, 12)
        cut_left(top, 9 * (self.rect.width >= _ROOM_FOR_KEY))  # or else the key covers a corner of the icon
        self._draw_picture(canvas, cut_left(top, _SMALL_ICON, gap=1), colors)
        canvas.panel(key, colors.fill, radius=3)
        canvas.text(self.key_label, key, _KEY.colored(colors.soft), "center")
        top.width -= 1
        self._draw_costs(canvas, cut_top(top, 13), colors)
        self._draw_odds(canvas, top, colors, "right")
        cut_left(inside, 2)
        self._draw_name(canvas, inside, _SMALL_NAME.colored(colors.text), 12)

    def _draw_odds(self, canvas: Canvas, rect: Rect, colors: _Colors, align: Align) -> None:
        """Draws the odds or, if there is no room for the damage, the chance alone."""
        if not self.odds:
            return
        style = Style(12.5, "bold", colors.text if self.chosen else theme.GOLD)
        fits = canvas.width(self.odds, style._replace(size=11)) <= rect.width
        words = self.odds if fits else self.odds.split()[0]
        canvas.text(words, rect, shrink_to_fit(canvas, words, style, rect.width), align)

    def _draw_name(self, canvas: Canvas, rect: Rect, style: Style, line_height: int) -> None:
        style = shrink_to_fit(canvas, max(self.label.split(), key=len, default=""), style, rect.width)
        while style.size > _SMALL_NAME.size and len(canvas.lines(self.label, rect.width, style)) > 2:
            style = style._replace(size=style.size - 0.5)
        lines = _two_lines(canvas, self.label, rect.width, style)
        block = centered(rect, rect.width, line_height * len(lines))
        for line in lines:
            canvas.text(line, cut_top(block, line_height), style)


def _two_lines(canvas: Canvas, words: str, width: int, style: Style) -> tuple[str, ...]:
    lines = canvas.lines(words, width, style)
    return (lines[0], " ".join(lines[1:])) if lines[1:] else lines


@dataclass(eq=False)
class OptionButton(AbilityButton):
    """One option of a choice, with what it does under its name."""

    text: str = ""

    def _draw_face(self, canvas: Canvas, colors: _Colors) -> None:
        rect = inset(self.rect, 8, 4)
        top = cut_top(rect, 18)
        canvas.text(self.key_label, cut_left(top, 9, gap=3), _KEY.colored(colors.soft))
        canvas.text(self.label, top, shrink_to_fit(canvas, self.label, _NAME.colored(colors.text), top.width))
        style = Style(11.5, color=colors.text)
        for line in _two_lines(canvas, self.text, rect.width, style):
            canvas.text(line, cut_top(rect, 14), style)


@dataclass(eq=False)
class EndTurnButton(Button):
    """End turn. It lights up, with a line that says so, while the click in view would end the turn by itself."""

    follows: bool = False

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        if not self.follows:
            super().draw(canvas, pointer, focused)
            return
        canvas.panel(self.rect, theme.mix(theme.RAISED, theme.GOLD, 0.2), theme.GOLD, 7, 2)
        block = centered(self.rect, self.rect.width - 8, 38)
        canvas.text("Turn ends", cut_top(block, 21), self.style.colored(theme.GOLD), "center")
        canvas.text("if nothing is left", block, Style(12.5, "semibold"), "center")


@dataclass(eq=False)
class Hotkey(Button):
    """The key of an action that has no button on the bar."""

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        pass
