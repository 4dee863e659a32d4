"""Tables and colors for the terminal. Text is never read as markup."""

from collections.abc import Container
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

from game.cli.output import printing, strip_controls

_UNLIMITED = 10_000


class PipeConsole(Console):
    """A console that raises BrokenPipeError when its pipe is closed."""

    def print(self, *objects: Any, **options: Any) -> None:
        with printing():
            super().print(*objects, **options)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # `main` gives the status


class _Stripped:
    def __init__(self, part: RenderableType) -> None:
        self._part = part

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for segment in console.render(self._part, options):
            yield Segment(strip_controls(segment.text), segment.style)


def show(*parts: RenderableType) -> None:
    """Prints results, each part on its own lines. Only a table on a screen is fitted to the width."""
    console = PipeConsole(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _UNLIMITED
    for part in parts:
        console.print(_Stripped(part), soft_wrap=isinstance(part, str | Text))


def table(*headings: str, numbers: Container[str] = ()) -> Table:
    """Returns an empty table, whose columns headed by `numbers` are set flush right."""
    columns = (Column(head, justify="right" if head in numbers else "left", overflow="fold") for head in headings)
    return Table(*columns, box=None, pad_edge=False)
