"""Draws the coach's words and checklist, and the arrow on the button that it means."""

from collections.abc import Iterable

from pygame import Rect

from game.ui.battle.coach.advice import Advice
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import Style
from game.ui.widgets.widget import Widget

_TITLE, _TEXT, _TOPIC = Style(16, "bold", theme.GOLD), Style(15), Style(13, "semibold", theme.MUTED)
_TICK, _TOPIC_ROWS = 13, 4
_ARROW = "M12 3 12 20 M5 13 12 20 19 13"


def draw_coach(canvas: Canvas, rect: Rect, advice: Advice) -> None:
    rect = Rect(rect.left + 6, rect.top, rect.width - 6, rect.height - 5)
    canvas.panel(rect, theme.mix(theme.PANEL, theme.GOLD, 0.08), theme.GOLD)
    inside = inset(rect, 12, 3)
    widest = max((canvas.width(name, _TOPIC) for name, _ in advice.checklist), default=0)
    _draw_checklist(canvas, cut_right(inside, widest + _TICK + 6, gap=14), advice)
    canvas.text(advice.title, cut_top(inside, 23), _TITLE)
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
        canvas.text(name, box, _TOPIC.colored(theme.GOLD) if current else _TOPIC)


def point_at_button(canvas: Canvas, widgets: Iterable[Widget], advice: Advice) -> None:
    """Rings the button that some advice means, if it is on show, and puts an arrow over it."""
    for widget in widgets:
        if advice.button and widget.name == advice.button:
            canvas.panel(widget.rect.inflate(6, 6), None, theme.GOOD, radius=8, thickness=3)
            sign = Rect(0, 0, 22, 22).move_to(midbottom=(widget.rect.centerx, widget.rect.top - 1))
            canvas.panel(sign, theme.GOOD, theme.DARK, radius=11)
            canvas.stroke(_ARROW, sign.inflate(-8, -8), theme.DARK)
