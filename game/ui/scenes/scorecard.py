"""One side's part of the result screen: its luck, and each creature's deeds."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.model.phrases import side_name
from game.simulation.deeds import Deeds, Fortune
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.match import Match
from game.ui.widgets.scrolling import Article, Block
from game.ui.widgets.widget import Drawing, Widget, label, panel

_HEADINGS = {
    "Dealt": "Damage dealt to enemies",
    "Taken": "Damage taken",
    "Healed": "Hit points given back",
    "Hits": "Hits, out of its attacks",
    "Felled": "Enemies brought down",
}
_COLUMN, _ROW = 46, 42
_TITLE, _TABLE_HEAD, _LUCK, _MARGIN = 30, 20, 30, 10
_HEADING = theme.Style(12, "semibold", theme.MUTED)
_NUMBER = theme.Style(15, "semibold")
_EVEN_LUCK = 1.0  # hits either way


class Scorecard:
    def __init__(self, match: Match, deeds: Deeds, side: str, won: bool) -> None:
        self._scenario, self._deeds, self._side, self._won = match.scenario, deeds, side, won
        self._look = match.looks[side]
        self._units = [unit for unit, creature in deeds.creatures.items() if creature.side == side]

    @property
    def height(self) -> int:
        """With nothing left to scroll."""
        return 2 * _MARGIN + _TITLE + _TABLE_HEAD + len(self._units) * _ROW + _LUCK + 4

    def widgets(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect, edge=theme.GOLD if self._won else theme.RAISED)
        rect = inset(rect, 14, _MARGIN)
        yield Drawing(cut_top(rect, _TITLE), self._draw_title)
        why = "The hits that it made, against the sum of its chances to hit"
        yield Drawing(cut_bottom(rect, _LUCK, gap=4), partial(_draw_luck, self._deeds.fortune(self._side)), tip=why)
        head = cut_top(rect, _TABLE_HEAD)
        head.width = Article.room(rect)
        for (heading, meaning), cell in zip(_HEADINGS.items(), _cells(head), strict=True):
            yield label(cell, heading, _HEADING, "center", tip=meaning)
        blocks = [Block(_ROW, partial(self._draw_creature, unit)) for unit in self._units]
        yield Article(rect, blocks, name=f"deeds of {self._side}")

    def _draw_title(self, canvas: Canvas, rect: Rect) -> None:
        canvas.badge(self._look, cut_left(rect, 22, gap=8))
        if self._won:
            ribbon = centered(cut_right(rect, 76, gap=8), 76, 22)
            canvas.panel(ribbon, theme.GOLD, radius=11)
            canvas.text("WINNER", ribbon, theme.CAPTION.colored(theme.INK), "center")
        canvas.name(side_name(self._side), rect, theme.HEADING)

    def _draw_creature(self, unit: int, canvas: Canvas, rect: Rect) -> None:
        did = self._deeds.creatures[unit]
        setup = did.setup
        canvas.fill(cut_top(rect, 1), theme.RAISED)
        portrait = centered(cut_left(rect, 34, gap=8), 34, 34)
        canvas.portrait(self._scenario.creatures[setup.kind].figure, portrait, self._look)
        if did.down:
            canvas.panel(portrait, theme.faded(theme.INK, 0.5), radius=5)
            corner = Rect(0, 0, 20, 20).move_to(bottomright=portrait.move(4, 2).bottomright)
            canvas.panel(corner, theme.INK, radius=10)
            canvas.icon("dead", inset(corner, 3))
        hits = f"{did.hits}/{did.attacks}" if did.attacks else 0
        numbers = (did.damage_dealt, did.damage_taken, did.healing, hits, did.foes_downed)
        for number, cell in zip(numbers, _cells(rect), strict=True):
            canvas.text(str(number or "–"), cell, _NUMBER if number else _NUMBER.colored(theme.FAINT), "center")
        canvas.name(setup.name, rect, _NUMBER.colored(theme.MUTED if did.down else theme.PARCHMENT))


def _cells(rect: Rect) -> Sequence[Rect]:
    """Cuts the columns of numbers off the right of a row."""
    return columns(cut_right(rect, _COLUMN * len(_HEADINGS), gap=4), len(_HEADINGS))


def _draw_luck(fortune: Fortune, canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect, theme.WELL, radius=6)
    rect = inset(rect, 8, 0)
    canvas.icon("dice", cut_left(rect, 18, gap=8), theme.MUTED)
    if not fortune.attacks:
        canvas.text("Made no attacks", rect, theme.SMALL)
        return
    luck = round(fortune.hits - fortune.expected_hits, 1)
    if abs(luck) < _EVEN_LUCK:
        verdict, color = "Even luck", theme.PARCHMENT
    else:
        verdict, color = (f"Lucky by {luck}", theme.GOOD) if luck > 0 else (f"Unlucky by {-luck}", theme.BAD)
    canvas.text(verdict, cut_right(rect, 120), theme.Style(14, "bold", color), "right")
    canvas.text(f"Hit {fortune.hits} of {fortune.attacks}; expected {fortune.expected_hits:.1f}", rect, theme.Style(14))
