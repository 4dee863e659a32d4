"""Reads and writes the user's own files, so that a fault never costs what was there."""

import contextlib
import os
import secrets
from pathlib import Path
from typing import TypeVar

import msgspec

from game.model.errors import BadInput

Stored = TypeVar("Stored")


class NotSaved(Exception):
    """A file could not be written. The message is fit to show a player, and play can go on."""


class _Versioned(msgspec.Struct):
    version: int


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it always holds all of its old bytes or all of the new ones. Raises `NotSaved`."""
    draft = path.parent / f".{secrets.token_hex(8)}.draft"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise NotSaved(f"Could not save {path}: {error.strerror or error}.") from error


def delete_file(path: Path) -> None:
    """Deletes a file if it is there. Raises `NotSaved`."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise NotSaved(f"Could not delete {path}: {error.strerror or error}.") from error


def write_json(path: Path, value: msgspec.Struct) -> None:
    """Writes indented JSON, atomically."""
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_json(path: Path, kind: type[Stored], newest_version: int) -> Stored:
    """Reads a file with a `version` field. One that is damaged, or too new, is BadInput."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        if msgspec.json.decode(text, type=_Versioned).version > newest_version:
            raise BadInput(f"{path} is from a newer version of Bloodied.")
        return msgspec.json.decode(text, type=kind)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}.") from error
