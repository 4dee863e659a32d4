"""The files that options such as `--report` name, and the one rule for what they may replace."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path

from game.cli.output import printing
from game.content.archives import archive_file
from game.content.maps import LoadedMap
from game.content.vtt import VTT_SUFFIXES
from game.model.errors import BadInput
from game.saves.files import NotSaved, check_writable, is_stream, write_file, writing

_AUTHORS_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".toml", ".tiled-project", *VTT_SUFFIXES)


@dataclass(frozen=True)
class OutputFile:
    """A file that an option writes. Without `force` it replaces only an empty file, or that option's own output."""

    option: str
    path: Path
    is_own: Callable[[Path], bool]
    """Whether a file is this option's output, and unchanged."""
    source: str
    """The map or the adventure, as the user named it."""
    used: tuple[Path, ...]
    """The files that it uses. None of them is ever replaced, nor is the archive that they came in."""
    force: bool

    @property
    def is_stdout(self) -> bool:
        """Whether it is where standard output goes, as `/dev/stdout` is."""
        try:
            return os.path.samestat(self.path.stat(), os.fstat(sys.stdout.fileno()))
        except (AttributeError, OSError):  # there is no such file, or no standard output
            return False

    def check(self) -> None:
        """Raises BadInput if the file must not or cannot be written."""
        path = self.path
        with _as_bad_input(), writing(path):
            archive = archive_file(Path(self.source))
            if any(same_file(path, used) for used in (*self.used, archive) if used):
                raise BadInput(f"{path}: the map itself uses this file. Choose another name.")
            old = Path(os.path.realpath(path))  # what a write would replace, even by way of a link or "missing/.."
            for named in (path, old):
                if named.suffix.lower() in _AUTHORS_SUFFIXES:
                    raise BadInput(f"{named}: a {named.suffix} file belongs to a map. Choose another name.")
            if self.is_stdout or is_stream(path):
                return
            check_writable(path)
            if old.exists() and old.stat().st_size and not (self.force or self.is_own(old)):
                raise BadInput(
                    f"{path} already exists, and {self.option} did not write it, or it has changed since. "
                    "Choose another name, or add --force to replace it."
                )

    def write(self, data: bytes) -> None:
        """Writes the file, after checking again, since a run can be long. Raises BadInput."""
        self.check()
        if self.is_stdout:  # opening it anew would empty a file that the shell is appending to
            with printing():
                sys.stdout.buffer.write(data)
        else:
            with _as_bad_input():
                write_file(self.path, data)


@contextmanager
def results_apart_from(*files: OutputFile | None) -> Iterator[None]:
    """Sends what is printed to standard error, if one of the files takes up standard output."""
    with redirect_stdout(sys.stderr) if any(file and file.is_stdout for file in files) else nullcontext():
        yield


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths lead to one file, which need not exist."""
    with suppress(OSError):
        return one.samefile(other)
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def files_of(loaded: LoadedMap) -> tuple[Path, ...]:
    """Returns the files that a map uses, with the figures that only its own rule set reads."""
    with suppress(BadInput):
        if loaded.rules != loaded.parsed.rules:
            return *loaded.files, *loaded.rebuild().files
    return loaded.files


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except NotSaved as failure:
        raise BadInput(str(failure)) from None
