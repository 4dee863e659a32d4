"""The player's folder of runs, of the campaign and of other adventures. Listing it needs no engine."""

import gzip
import secrets
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game.paths import user_folder
from game.saves.container import UnusableSave, reading
from game.saves.files import NotSaved, lock

VERSION = 1
RUN_FILE = "run.json.gz"
MOST_MEGABYTES = 8
_RECENT_RUNS = 20


class _Label(msgspec.Struct):
    """What the file of every version has."""

    format: Literal["bloodied run"]
    version: Annotated[int, Meta(ge=1)]


class RunFile(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a list of runs shows, and the run itself, yet to be decoded."""

    format: str = "bloodied run"
    version: int = VERSION
    saved: Annotated[datetime, Meta(tz=True)]
    title: str
    progress: str
    """Such as "The Hill Country, battle 3"."""
    heroes: tuple[str, ...]
    over: bool
    adventure: str
    """The name of the adventure's file, in the run's own copy."""
    run: msgspec.Raw


class RunEntry(NamedTuple):
    """A run's folder, with its file or with what is wrong with that."""

    folder: Path
    file: RunFile | UnusableSave


def runs_folder() -> Path:
    return user_folder().absolute() / "runs"


def new_run_folder() -> Path:
    return runs_folder() / f"run-{secrets.token_hex(6)}"


def read_run_file(folder: Path) -> RunFile:
    """Raises `UnusableSave`."""
    path = folder / RUN_FILE
    with reading(path):
        if path.exists() and not path.is_file():
            raise UnusableSave(f"{path} is not a file.", "Unreadable")
        with gzip.open(path) as file:
            text = file.read((MOST_MEGABYTES << 20) + 1)
        if len(text) > MOST_MEGABYTES << 20:
            raise UnusableSave(f"{path} is past the limit of {MOST_MEGABYTES} MB for a run.", "Too large")
        if msgspec.json.decode(text, type=_Label).version > VERSION:
            raise UnusableSave(f"{path} is from a newer version of Bloodied.", "From a newer version")
        return msgspec.json.decode(text, type=RunFile)


def list_runs() -> list[RunEntry]:
    """Returns every run, the last played first."""
    return list(map(_entry, _folders()))


def latest_unfinished_run() -> tuple[Path, RunFile] | None:
    """Returns the run that Continue opens, looking only among the last few that were played."""
    entries = map(_entry, _folders()[:_RECENT_RUNS])
    return next(((folder, file) for folder, file in entries if isinstance(file, RunFile) and not file.over), None)


def unusable_run_since(moment: float) -> UnusableSave | None:
    """Returns the problem of the run that was played last, if it has one and was played after a Unix time."""
    newest = [_entry(folder).file for changed, folder in _dated_folders()[:1] if changed > moment]
    return next((file for file in newest if isinstance(file, UnusableSave)), None)


def _folders() -> list[Path]:
    return [folder for _, folder in _dated_folders()]


def _dated_folders() -> list[tuple[float, Path]]:
    found = []
    for path in runs_folder().glob(f"*/{RUN_FILE}"):
        with suppress(OSError):  # it has just been deleted
            found.append((path.stat().st_mtime, path.parent))
    return sorted(found, reverse=True)


def _entry(folder: Path) -> RunEntry:
    try:
        return RunEntry(folder, read_run_file(folder))
    except UnusableSave as problem:
        return RunEntry(folder, problem)


def delete_run(folder: Path) -> None:
    """Deletes a run with its battles. Raises `NotSaved`."""
    if not (held := lock(folder / RUN_FILE)):
        raise NotSaved(f"Could not delete {folder}: it is open in another window, or read-only.")
    held.release()
    try:
        (folder / RUN_FILE).unlink(missing_ok=True)  # first, so that half a run is never listed
        shutil.rmtree(folder)
    except OSError as error:
        raise NotSaved(f"Could not delete {folder}: {error.strerror or error}.") from error
