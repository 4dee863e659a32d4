"""The thin strips at the board's edge: a hint with a key to the overlays, and the coach."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.grid.board import TERRAINS, Board
from game.ui import theme
from game.ui.battle.coach import LESSONS, Advice, Lesson
from game.ui.battle.stage import patches
from game.ui.battle.stage.patches import Finish
from game.ui.canvas import Canvas
from game.ui.layout import centered, columns, cut_left, cut_right, cut_top, inset, rows
from game.ui.mapview.marks import terrain_swatch
from game.ui.reference.grid_rules import TERRAIN
from game.ui.theme import Color, Style

_KEY = Style(12, color=theme.MUTED)
_SWATCH = 16
_GROUND: Color = (84, 96, 84)
_MEANINGS: dict[Finish, str] = {
    patches.WALK: "Move",
    patches.SHIFT: "Shift",
    patches.RUN: "Run",
    patches.FLANK: "Flank",
    patches.RISKY: "Risky",
    patches.RANGE: "Range",
    patches.AREA: "Area",
    patches.THREAT: "Its walk",
    patches.CHARGE_THREAT: "Its charge",
}


def draw_hint(canvas: Canvas, rect: Rect, hint: str, color: Color, finishes: Sequence[Finish]) -> None:
    """The hint comes first, and the key has what room is left."""
    style, rect = Style(13.5, "semibold", color), inset(rect, 10, 0)
    canvas.text(hint, cut_left(rect, min(canvas.width(hint, style), rect.width), gap=12), style)
    for finish, meaning in reversed(_MEANINGS.items()):
        if finish in finishes and canvas.width(meaning, _KEY) + _SWATCH + 4 <= rect.width:
            box = _entry(canvas, rect, meaning)
            canvas.picture(patches.swatch(finish, canvas.px(_SWATCH)), box)


def draw_terrain_key(canvas: Canvas, rect: Rect, board: Board) -> None:
    rect, present = inset(rect, 10, 0), set().union(*board.terrain)
    for terrain in reversed(TERRAINS[1:]):
        if terrain in present:
            box = _entry(canvas, rect, TERRAIN[terrain].heading)
            canvas.picture(terrain_swatch(terrain, canvas.px(_SWATCH)), box)


def _entry(canvas: Canvas, rect: Rect, meaning: str) -> Rect:
    """Takes its room off the right of `rect`, and returns the box for its swatch."""
    canvas.text(meaning, cut_right(rect, canvas.width(meaning, _KEY), gap=4), _KEY)
    box = centered(cut_right(rect, _SWATCH, gap=9), _SWATCH, _SWATCH)
    canvas.fill(box, _GROUND)
    return box


def draw_coach(canvas: Canvas, rect: Rect, advice: Advice, learned: Collection[Lesson]) -> None:
    rect = Rect(rect.left + 6, rect.top, rect.width - 6, rect.height - 5)
    canvas.panel(rect, theme.mix(theme.PANEL, theme.GOLD, 0.08), theme.GOLD)
    inside = inset(rect, 12, 6)
    boxes = [box for row in rows(cut_right(inside, 144, gap=14), 2) for box in columns(row, 2)]
    for lesson, box in zip(LESSONS, boxes, strict=True):
        tick, done = centered(cut_left(box, 16, gap=6), 16, 16), lesson in learned
        canvas.panel(tick, theme.GOOD if done else theme.WELL, None if done else theme.FAINT, radius=4)
        if done:
            canvas.icon("check", tick.inflate(-2, -2), theme.INK)
        canvas.text(lesson, box, Style(14, "semibold", theme.GOLD if lesson == advice.lesson else theme.MUTED))
    canvas.text(advice.title, cut_top(inside, 22), Style(16, "bold", theme.GOLD))
    canvas.paragraph(advice.text, inside, Style(14))
