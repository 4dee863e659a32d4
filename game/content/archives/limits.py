"""How large an archive may be. Packing keeps to the same limits, so that whatever is packed can be opened."""

from game.model.errors import BadInput

MEGABYTES = 128
"""For the archive itself, and for all its files together once they are unpacked."""
ENTRIES = 5_000
"""Files and folders."""
NAME_LENGTH = 400


def check_size(size: int) -> None:
    if size > MEGABYTES << 20:
        raise BadInput(f"its files are larger than the limit of {MEGABYTES} MB for an archive.")


def check_count(count: int) -> None:
    if count > ENTRIES:
        raise BadInput(f"it has more files and folders than the limit of {ENTRIES:,} for an archive.")
