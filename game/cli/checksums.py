"""A checksum in a comment at the end of a picture or a report, by which the game knows its own unchanged files."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_LABEL = b"Written by Bloodied, checksum "
_TAIL_BYTES = 100


class FileFormat(NamedTuple):
    """How a format holds a comment, and how many of the file's bytes must come after it."""

    comment: Callable[[bytes], bytes]
    closing_bytes: int = 0

    def with_checksum(self, data: bytes) -> bytes:
        end = len(data) - self.closing_bytes
        return data[:end] + self._checksum(data) + data[end:]

    def has_checksum(self, path: Path) -> bool:
        """Whether a file is just as `with_checksum` made it."""
        with path.open("rb") as file:
            file.seek(max(file.seek(0, os.SEEK_END) - _TAIL_BYTES, 0))
            if _LABEL not in file.read():  # somebody else's file may be huge
                return False
        data = path.read_bytes()
        end = len(data) - self.closing_bytes
        return data == self.with_checksum(data[: end - len(self._checksum(b""))] + data[end:])

    def _checksum(self, data: bytes) -> bytes:
        return self.comment(b"%s%08x" % (_LABEL, zlib.crc32(data)))


def _png_text(text: bytes) -> bytes:
    chunk = b"tEXtComment\0" + text
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


HTML = FileFormat(lambda text: b"<!-- %s -->\n" % text)
_JPEG = FileFormat(lambda text: b"\xff\xfe" + (len(text) + 2).to_bytes(2) + text, closing_bytes=2)
PICTURES = {
    ".png": FileFormat(_png_text, closing_bytes=12),
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".bmp": FileFormat(bytes),  # it has no comments, and readers stop at its last pixel
}
"""The formats of pictures, by suffix."""
