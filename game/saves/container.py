"""The container of a battle file: gzipped lines of JSON, of which the first says what it is. It needs no engine."""

import gzip
import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game.content.file_kinds import wrong_file_message
from game.model.errors import BadInput

VERSION = 3
SUFFIX = ".bloodied"
PERSON = "person"
"""A side's controller is this, or a level of computer."""
MOST_MEGABYTES = 128
"""Packed or unpacked."""
MOST_BYTES = MOST_MEGABYTES << 20
MOST_TURNS = 100_000
LONGEST_HEADER = 1 << 16
_GZIP = b"\x1f\x8b"
_YEARS = range(1971, 3000)  # those that every platform can turn into local time


class CorruptFile(Exception):
    """What is wrong inside a file, without its name."""


class UnusableSave(BadInput):
    """A file that cannot be opened as a battle. `verdict` says why in a word or two."""

    def __init__(self, message: str, verdict: str) -> None:
        super().__init__(message)
        self.verdict = verdict


class _Label(msgspec.Struct):
    """What every version's first line starts with."""

    format: Literal["bloodied battle"]
    version: Annotated[int, Meta(ge=1)]


class Header(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The first line: what a list of saves shows, and how the battle is played."""

    format: str = "bloodied battle"
    version: int = VERSION
    name: str
    """What the player called it. An autosave has none."""
    saved: Annotated[datetime, Meta(tz=True)]
    title: str
    rules: str
    round: int | None
    """None before the first turn."""
    over: bool
    winner: str | None
    controllers: dict[str, str]
    seed: int
    map: str
    counts: bool = False
    """Whether a win goes into the player's progress."""
    turns: Annotated[int, Meta(ge=0, le=MOST_TURNS)]
    """How many lines lie between the scenario and the current state."""


class Container(NamedTuple):
    """A file that is whole. What its other lines say has not been looked at."""

    header: Header
    scenario: bytes
    recorded_turns: list[bytes]
    now: bytes


def packed(line: bytes) -> bytes:
    """Returns one gzip member. Members joined end to end are one gzip file, so a line is packed only once."""
    return gzip.compress(line + b"\n", compresslevel=6, mtime=0)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a file into `UnusableSave`."""
    try:
        yield
    except EOFError as error:
        raise UnusableSave(f"{path} is damaged: it is cut short.", "Damaged") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise UnusableSave(f"{path} is damaged: some of its bytes have changed.", "Damaged") from error
    except (CorruptFile, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UnusableSave(f"{path} is damaged: {str(error)[:200]}.", "Damaged") from error
    except OSError as error:
        raise UnusableSave(f"{path} cannot be read: {error.strerror or error}.", "Unreadable") from error


def is_battle_file(path: Path) -> bool:
    """Whether a file is meant as one, by its name or by its first bytes."""
    if path.suffix.lower() == SUFFIX or not os.path.isfile(path):  # noqa: PTH113 (Path's raises on too long a name)
        return path.suffix.lower() == SUFFIX
    try:
        with path.open("rb") as file:
            return file.read(len(_GZIP)) == _GZIP
    except OSError:
        return False


def read_header(path: Path) -> Header:
    """Reads only a battle file's first line, which is quick however long the battle. Raises `UnusableSave`."""
    with _opened(path) as file:
        return _header(path, file.readline(LONGEST_HEADER))


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    with reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnusableSave(f"{path} is not a file.", "Unreadable")
        if status.st_size > MOST_BYTES:
            raise _too_large(path)
        if path.suffix.lower() != SUFFIX and (message := wrong_file_message(path, "battle")):
            raise UnusableSave(f"{path}: {message}", "Not a battle")
        with path.open("rb") as raw, gzip.open(raw) as file:
            if not _GZIP.startswith(raw.read(len(_GZIP))):
                raise UnusableSave(f"{path} is not a Bloodied battle, or its start is damaged.", "Not a battle")
            raw.seek(0)
            yield file


def _too_large(path: Path) -> UnusableSave:
    return UnusableSave(f"{path} is past the limit of {MOST_MEGABYTES} MB for a battle.", "Too large")


def read_container(path: Path) -> Container:
    """Reads a battle file as far as its header and its raw lines. Raises `UnusableSave`."""
    with _opened(path) as file:
        header = _header(path, file.readline(LONGEST_HEADER))
        body = file.read(MOST_BYTES + 1)
        if len(body) > MOST_BYTES:
            raise _too_large(path)
        *lines, rest = body.split(b"\n", header.turns + 2)
        if len(lines) < header.turns + 2:
            raise EOFError
        if rest:
            raise CorruptFile("it goes on past its end")
    return Container(header, lines[0], lines[1:-1], lines[-1])


def _header(path: Path, line: bytes) -> Header:
    if not line:
        raise EOFError
    if msgspec.json.decode(line, type=_Label).version > VERSION:
        raise UnusableSave(f"{path} is from a newer version of Bloodied.", "From a newer version")
    header = msgspec.json.decode(line, type=Header)
    if header.saved.year not in _YEARS:
        raise CorruptFile(f"it is dated {header.saved.year}")
    return header
