"""Reads and writes the user's files. Every file that the game writes goes through `write_file`."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from game.model.errors import BadInput

if TYPE_CHECKING:
    from filelock import BaseFileLock

Stored = TypeVar("Stored")
_CHANGE_SECONDS = 1
_DRAFTS = f".{'[0-9a-f]' * 16}.draft"
_ABANDONED_SECONDS = 24 * 60 * 60


class NotSaved(Exception):
    """A file could not be written. The message is fit to show a player, and play can go on."""


class Versioned(msgspec.Struct):
    version: int


def write_file(path: Path, data: bytes) -> None:
    """Writes a file whole or not at all, and returns once it is on the disk. Raises `NotSaved`.

    It follows a symlink, keeps the old file's permissions, and makes missing folders. A stream just gets the bytes.
    """
    with writing(path):
        if is_stream(path):
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        _make_folder(target.parent)
        with _draft_of(target) as draft:
            with draft.open("wb") as file:
                _copy_permissions(target, draft)
                file.write(data)
                file.flush()
                _sync(file.fileno())
            draft.replace(target)
        _sync_folder(target.parent)


def check_writable(path: Path) -> None:
    """Raises `NotSaved` if the file's folder is missing, or if `write_file` would be refused. Changes nothing."""
    with writing(path):
        if not is_stream(path):
            with _draft_of(Path(os.path.realpath(path))):
                pass


def is_stream(path: Path) -> bool:
    """Whether a path is a pipe, a terminal or the like, which holds nothing that a write could replace."""
    return path.is_fifo() or path.is_char_device()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write a file into `NotSaved`."""
    try:
        yield
    except OSError as error:
        raise NotSaved(f"Could not save {path}: {error.strerror or error}.") from error


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """Makes an empty file beside one that may be replaced, and deletes it afterward unless it was moved."""
    if os.path.lexists(target):
        if not target.is_file():
            raise OSError("it is a folder" if target.is_dir() else "it is not a file")
        if not os.access(target, os.W_OK):  # a rename would not ask
            raise OSError("it is read-only")
    draft = target.parent / f".{secrets.token_hex(8)}.draft"
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(target: Path, draft: Path) -> None:
    with suppress(OSError):  # there is no old file, or the disk has no permissions
        shutil.copymode(target, draft)
        if sys.platform != "win32":
            old = target.stat()
            os.chown(draft, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir() and folder != folder.parent:
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # its fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Puts a folder's list of names on the disk, without which a power cut could undo a rename."""
    with suppress(OSError):  # Windows and some network disks cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def delete_old_drafts(folder: Path) -> None:
    """Deletes the half-written files that a killed game left in a folder and in those directly inside it."""
    with suppress(OSError):
        for draft in (*folder.glob(_DRAFTS), *folder.glob(f"*/{_DRAFTS}")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def lock(path: Path, seconds: float = 0) -> "BaseFileLock | None":
    """Claims a file until the lock is released or the process ends. Returns None if it cannot be had in time."""
    from filelock import FileLock  # slow to import, and the menu waits for this module

    held = FileLock(_lock_path(path), thread_local=False)
    with suppress(OSError):
        held.acquire(seconds, poll_interval=0.005)
    return held if held.is_locked else None


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Keeps other windows from changing a file while it is read and written again. It waits only briefly for them."""
    held = lock(path, _CHANGE_SECONDS)
    try:
        yield
    finally:
        if held:
            held.release()


def discard_lock(path: Path) -> None:
    """Removes the lock file of a file that is gone, unless a running game holds it."""
    with suppress(OSError):
        if _lock_path(path).exists() and (unused := lock(path)):
            unused.release()
            _lock_path(path).unlink()


def _lock_path(path: Path) -> Path:
    """Returns the file that carries another's lock. That file itself cannot, as each write replaces it."""
    return path.with_name(f".{path.stem}.lock")


def delete_file(path: Path) -> None:
    """Deletes a file if it is there. Raises `NotSaved`."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise NotSaved(f"Could not delete {path}: {error.strerror or error}.") from error


def write_json(path: Path, value: msgspec.Struct) -> None:
    """Writes indented JSON. Raises `NotSaved`."""
    write_file(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_json(path: Path, kind: type[Stored], newest_version: int) -> Stored:
    """Reads a file with a `version` field. One that is damaged, or too new, is BadInput."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        if msgspec.json.decode(text, type=Versioned).version > newest_version:
            raise BadInput(f"{path} is from a newer version of Bloodied.")
        return msgspec.json.decode(text, type=kind)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}.") from error
