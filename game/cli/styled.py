"""Tables and colors for the terminal. Text is never read as markup."""

import os
import shlex
import subprocess
import sys
from collections.abc import Container
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.progress import Progress, ProgressColumn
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


def command_line(*words: str) -> str:
    """Returns a `bloodied` command as the user would type it in this system's shell."""
    return subprocess.list2cmdline(["bloodied", *words]) if os.name == "nt" else shlex.join(["bloodied", *words])


def progress_bar(*more_columns: ProgressColumn) -> Progress:
    """Returns a bar on standard error, which shows only on a terminal and is wiped when it ends."""
    columns = *Progress.get_default_columns(), *more_columns
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def table(*headings: str, numbers: Container[str] = ()) -> Table:
    """Returns an empty table, whose columns headed by `numbers` are set flush right."""
    columns = (Column(head, justify="right" if head in numbers else "left", overflow="fold") for head in headings)
    return Table(*columns, box=None, pad_edge=False)
