"""`bloodied new`: a starter Tiled project."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from game.cli.output import say
from game.content.imported_project import imported_files
from game.content.starter import MAP_FILE, PROJECT_FILE, starter_files
from game.model.errors import BadInput
from game.saves.new_files import write_new_files


def new(
    folder: Path, /, *, source: Annotated[Path | None, Parameter(name="--from")] = None, columns: int | None = None
) -> int:
    """Write a starter Tiled project, with a small battle to change or with a map of your own.

    Parameters
    ----------
    folder
        Where to put it. Nothing that is already there is overwritten.
    source
        A Universal VTT file (.dd2vtt, .df2vtt, .uvtt) or a picture to make the map from.
    columns
        How many squares wide that picture is.
    """
    if source is None and columns is not None:
        raise BadInput("--columns is the width of a picture. Name the picture with --from FILE.")
    contents = imported_files(source, columns) if source else starter_files()
    write_new_files(folder, contents)
    say(f"Wrote {f'a map of {source.name}' if source else 'a starter'} to {folder}.\n\n{next_steps(folder)}")
    return 0


def next_steps(folder: Path) -> str:
    """Returns the lines that say what to do with a project."""
    return (
        f"  Open in Tiled   {folder / PROJECT_FILE}\n"
        f'  Check it        bloodied check "{folder / MAP_FILE}"\n'
        f'  Play it         bloodied play "{folder / MAP_FILE}"'
    )
