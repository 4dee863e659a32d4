"""Draws the coach's words and checklist, and the arrow on the square or the button that it means."""

from collections.abc import Iterable

from pygame import Rect

from game.grid.space import Square
from game.ui.battle.coach.advice import Advice
from game.ui.battle.view.board import BoardView
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import Style
from game.ui.widgets.widget import Widget

_TITLE, _TEXT, _TOPIC = Style(16, "bold", theme.GOLD), Style(15), Style(13, "semibold", theme.MUTED)
_LESSON = Style(12.5, color=theme.MUTED)
_TICK, _TOPIC_ROWS = 13, 4
_SIGN = Rect(0, 0, 20, 20)
_DOWN, _RIGHT = "M12 3 12 20 M5 13 12 20 19 13", "M3 12 20 12 M13 5 20 12 13 19"


def draw_coach(canvas: Canvas, rect: Rect, advice: Advice) -> None:
    rect = Rect(rect.left + 6, rect.top + 3, rect.width - 6, rect.height - 6)
    canvas.panel(rect, theme.mix(theme.PANEL, theme.GOLD, 0.08), theme.GOLD)
    inside = inset(rect, 12, 3)
    widest = max((canvas.width(name, _TOPIC) for name, _ in advice.checklist), default=0)
    _draw_checklist(canvas, cut_right(inside, widest + _TICK + 6, gap=14), advice)
    top = cut_top(inside, 23)
    canvas.text(advice.lesson, cut_right(top, canvas.width(advice.lesson, _LESSON), gap=8), _LESSON)
    canvas.text(advice.title, top, _TITLE)
    fits = canvas.height(advice.text, inside.width, _TEXT) <= inside.height
    canvas.paragraph(advice.text, inside, _TEXT if fits else Style(13.5))


def _draw_checklist(canvas: Canvas, rect: Rect, advice: Advice) -> None:
    rect = centered(rect, rect.width, rect.height * len(advice.checklist) // _TOPIC_ROWS)
    for (name, done), box in zip(advice.checklist, rows(rect, max(1, len(advice.checklist))), strict=False):
        tick = centered(cut_left(box, _TICK, gap=6), _TICK, _TICK)
        current = name == advice.topic and not done
        edge = None if done else theme.GOLD if current else theme.FAINT
        canvas.panel(tick, theme.GOOD if done else theme.SUNKEN, edge, radius=3)
        if done:
            canvas.icon("check", tick.inflate(-2, -2), theme.DARK)
        elif current:
            canvas.stroke(_RIGHT, tick.inflate(-4, -4), theme.GOLD)
        canvas.text(name, box, _TOPIC.colored(theme.GOLD) if current else _TOPIC)


def point_at_button(canvas: Canvas, widgets: Iterable[Widget], advice: Advice) -> None:
    """Rings the button that some advice means, if it is on show, with an arrow that keeps off other buttons' words."""
    for widget in widgets:
        if advice.button and widget.name == advice.button:
            _draw_ring(canvas, widget.rect.inflate(6, 6))
            if widget.rect.height > 2 * _SIGN.height:
                _draw_sign(canvas, _SIGN.move_to(center=widget.rect.move(0, -2).midtop), _DOWN)
            else:
                _draw_sign(canvas, _SIGN.move_to(center=widget.rect.midleft), _RIGHT)


def point_at_square(canvas: Canvas, view: BoardView, advice: Advice, pointed: Square | None) -> None:
    """Draws an arrow at the advised square. It keeps off a creature and its odds, and makes way for the preview."""
    if not advice.square or pointed == advice.square:
        return
    camera, side = view.camera, round(view.camera.token / canvas.scale)
    x, y = camera.center_of(advice.square) / canvas.scale
    box = Rect(0, 0, side, side).move_to(center=(round(x), round(y)))
    with canvas.clipped(Rect(*canvas.units(camera.viewport.topleft), *canvas.units(camera.viewport.size))):
        if view.display.unit_at(advice.square):
            _draw_sign(canvas, _SIGN.move_to(center=box.move(-6, -box.height // 6).midleft), _RIGHT)
        else:
            _draw_sign(canvas, _SIGN.move_to(center=box.center), _DOWN)


def _draw_ring(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect.inflate(2, 2), None, theme.DARK, radius=9, thickness=5)
    canvas.panel(rect, None, theme.ADVICE, radius=8, thickness=3)


def _draw_sign(canvas: Canvas, rect: Rect, arrow: str) -> None:
    canvas.panel(rect, theme.ADVICE, theme.DARK, radius=rect.width // 2)
    canvas.stroke(arrow, rect.inflate(-8, -8), theme.DARK)
