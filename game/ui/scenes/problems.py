"""What is wrong with a map."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.widgets.controls import Button
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import Article, Block
from game.ui.widgets.widget import Widget, label

_WIDTH, _TALLEST_LIST = 720, 400
_SIGN, _SPACING = 32, 12


class Problems(Dialog):
    """Every problem at once, so that the author can fix them all and try again."""

    def __init__(self, app: App, path: Path, problems: Sequence[str]) -> None:
        super().__init__(app, focus="Try again")
        self.title = f"Cannot play {path.name}"
        self._path = path
        self._problems = [problem.removeprefix(f"{path.name}: ") for problem in problems]

    def _blocks(self) -> list[Block]:
        room = Article.room(Rect(0, 0, _WIDTH, 0)) - _SIGN
        height = self.app.canvas.height
        return [Block(height(text, room) + _SPACING, partial(_draw_problem, text)) for text in self._problems]

    def size(self) -> tuple[int, int]:
        return _WIDTH, min(_TALLEST_LIST, sum(block.height for block in self._blocks())) + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        yield Article(body, self._blocks(), name="problems")
        again = cut_right(footer, 150, gap=12)
        yield Button(cut_right(footer, 150, gap=12), "Close", self.back, hint="Esc")
        yield Button(again, "Try again", partial(self.drop, self._path), "primary")
        count = len(self._problems)
        yield label(footer, f"{count} problems" if count > 1 else "", theme.SMALL)


def _draw_problem(text: str, canvas: Canvas, rect: Rect) -> None:
    canvas.icon("warning", cut_top(cut_left(rect, 20, gap=_SIGN - 20), theme.BODY.line), theme.BAD)
    canvas.paragraph(text, rect)
