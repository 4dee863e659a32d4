"""Which running game is writing which autosave. The system lets go of a lock when its process ends, however it ends."""

import contextlib
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _hold(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _hold(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _lock_file_of(save: Path) -> Path:
    """The save itself cannot carry the lock, as each write replaces it."""
    return save.with_name(f".{save.stem}.lock")


def lock(save: Path) -> BinaryIO | None:
    """The lock lasts until the file is closed. None if another has it, or if this folder allows none."""
    file = None
    try:
        save.parent.mkdir(parents=True, exist_ok=True)
        file = _lock_file_of(save).open("ab")
        _hold(file)
    except OSError:
        if file:
            file.close()
        return None
    return file


def discard_lock(save: Path) -> None:
    """Removes the lock file of a save that is gone, unless a running game holds it."""
    with contextlib.suppress(OSError):
        if _lock_file_of(save).exists() and (unused := lock(save)):
            unused.close()
            _lock_file_of(save).unlink()
