"""`bloodied new`: a starter Tiled project."""

import os
from pathlib import Path

from game.cli.output import say
from game.content.starter import MAP_FILE, PROJECT_FILE, starter_files
from game.model.errors import BadInput


def new(folder: Path, /) -> int:
    """Write a starter Tiled project, with a small battle to change.

    Parameters
    ----------
    folder
        Where to put it. Nothing that is already there is overwritten.
    """
    files = {folder / name: content for name, content in starter_files().items()}
    if existing := next(filter(os.path.lexists, files), None):
        raise BadInput(f"{existing} already exists, so nothing was written. Choose another folder.")
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
    except OSError as error:
        raise BadInput(f"{error.filename or folder}: the starter cannot be written here: {error.strerror}.") from None
    say(
        f"Wrote a starter to {folder}.\n\n"
        f"  Open in Tiled   {folder / PROJECT_FILE}\n"
        f'  Check it        bloodied check "{folder / MAP_FILE}"\n'
        f'  Play it         bloodied play "{folder / MAP_FILE}"'
    )
    return 0
