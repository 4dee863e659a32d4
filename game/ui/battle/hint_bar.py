"""The Hint button, and the bar over the board that shows the hint."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Rect

from game.model.phrases import capital
from game.ui.app import actions
from game.ui.battle.bar_buttons import BUTTON_TEXT, AbilityButton
from game.ui.battle.command_markup import spots_of
from game.ui.battle.hinting import Hinting
from game.ui.battle.view.camera import Camera
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

HINT, FOLLOW = "Hint", "Do it"
_THINKING = "Thinking…"
_WORDS, _REASON = Style(16, "bold", theme.ADVICE), Style(15)
_MARGIN, _PADDING, _ICON, _FOLLOW_WIDTH, _BUTTON = 8, 10, 24, 92, 34
_WIDEST = 900


@dataclass(eq=False)
class HintBar(Widget):
    """The hint's words. It takes clicks, so that none reaches the board under it."""

    words: str
    reason: str
    text_width: int

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        canvas.panel(self.rect, theme.mix(theme.DARK, theme.ADVICE, 0.07), theme.ADVICE, thickness=2)
        inside = inset(self.rect, _PADDING, 0)
        canvas.icon("hint", cut_left(inside, _ICON, gap=_PADDING), theme.ADVICE)
        inside.width = self.text_width
        inside = centered(inside, inside.width, _text_height(canvas, self.words, self.reason, inside.width))
        canvas.paragraph(self.words, cut_top(inside, canvas.height(self.words, inside.width, _WORDS)), _WORDS)
        canvas.paragraph(self.reason, inside, _REASON)


def _text_height(canvas: Canvas, words: str, reason: str, width: int) -> int:
    return canvas.height(words, width, _WORDS) + canvas.height(reason, width, _REASON)


def hint_button(hinting: Hinting, rect: Rect) -> Widget:
    """Returns the button that asks for a hint, or puts it away. While one is shown, its key is that of Do it."""
    if hinting.shown:
        return AbilityButton(rect, HINT, hinting.put_away, icon="hint", chosen=True)
    return AbilityButton(rect, HINT, hinting.ask, icon="hint", chosen=hinting.thinking, hotkey=actions.HINT)


def hint_widgets(hinting: Hinting, canvas: Canvas, board: Rect, camera: Camera) -> Iterator[Widget]:
    """Yields the bar, along the bottom of the board or, if it would hide the hint's marks there, along the top."""
    found, markup = hinting.shown, hinting.markup
    if not (found or hinting.thinking):
        return
    words, reason = (found.words, f"{capital(found.reason)}.") if found else (_THINKING, "")
    trim = 4 * _PADDING + _ICON + _BUTTON + (_FOLLOW_WIDTH + 4) * bool(found)
    wanted = max(canvas.width(words, _WORDS), canvas.width(reason, _REASON)) + 2
    width = min(wanted, min(board.width - 2 * _MARGIN, _WIDEST) - trim)
    height = max(_text_height(canvas, words, reason, width), _BUTTON) + 2 * _MARGIN
    size, room = Rect(0, 0, width + trim, height), inset(board, _MARGIN)
    marks = [canvas.units((int(at.x), int(at.y))) for at in map(camera.to_screen, spots_of(markup) if markup else ())]
    clearance = round(camera.token / canvas.scale)
    places = size.move_to(bottomright=room.bottomright), size.move_to(topright=room.topright)
    rect = min(places, key=lambda place: sum(map(place.inflate(clearance, clearance).collidepoint, marks)))
    yield HintBar(rect, words, reason, width, name="hint bar")
    row = centered(inset(rect, _PADDING, 0), rect.width, _BUTTON)
    close = cut_right(row, _BUTTON, gap=4)
    yield Button(
        close,
        "",
        hinting.put_away,
        "quiet",
        "cross",
        name="put the hint away",
        tip=f"Put it away ({actions.BACK.label})",
    )
    if found:
        yield Button(cut_right(row, _FOLLOW_WIDTH), FOLLOW, hinting.follow, style=BUTTON_TEXT, hotkey=actions.HINT)
