"""Which running game is writing which autosave. The system lets go of a lock when its process ends, however it ends."""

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


def lock_file_of(save: Path) -> Path:
    """The save itself cannot carry the lock, as each write replaces it."""
    return save.with_name(f".{save.stem}.lock")


def lock(save: Path) -> BinaryIO | None:
    """The lock lasts until the file is closed. None if another has it, or if this folder allows none."""
    file = None
    try:
        save.parent.mkdir(parents=True, exist_ok=True)
        file = lock_file_of(save).open("ab")
        _hold(file)
    except OSError:
        if file:
            file.close()
        return None
    return file
