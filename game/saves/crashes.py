"""What is kept, and what the player is told, when the game meets an error that nobody foresaw."""

import os
import platform
import secrets
import sys
import traceback
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.paths import user_folder
from game.saves.files import NotSaved, write_file


class Crash(NamedTuple):
    """`log` is None if it could not be written, and `autosave` if no battle had been saved."""

    summary: str
    details: str
    log: Path | None
    autosave: Path | None

    def __str__(self) -> str:
        lines = [f"Bloodied met an unexpected error: {self.summary}"]
        if self.autosave:
            lines.append(f"The last good autosave is {self.autosave}")
        lines.append(f"The details are in {self.log}" if self.log else f"No log could be written.\n{self.details}")
        return "\n".join(lines)


def log_crash(error: BaseException, autosave: Path | None) -> Crash:
    """Writes a log file of its own for the error, if it can."""
    from importlib.metadata import version  # slow to import, and the menu waits for this module

    now = datetime.now().astimezone()
    facts = (
        f"Bloodied {version('bloodied')}, {now:%Y-%m-%d %H:%M:%S %z}",
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Arguments: {' '.join(sys.argv[1:])}",
        f"Autosave: {autosave or 'none'}",
    )
    details = "\n".join([*facts, "", "".join(traceback.format_exception(error))])
    home = os.path.expanduser(f"~{os.sep}")  # noqa: PTH111 (Path's raises where there is no home)
    if home != os.sep:  # a log is made to be sent, so it does not show the user's name
        details = details.replace(home, f"~{os.sep}")
    summary = f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": ")
    log = user_folder().absolute() / "logs" / f"error-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.txt"
    try:
        write_file(log, details.encode(errors="backslashreplace"))
    except NotSaved:
        return Crash(summary, details, None, autosave)
    return Crash(summary, details, log, autosave)
