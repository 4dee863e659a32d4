"""Opens a picture in any format, to measure it or to decode it."""

import io
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.pictures.errors import DamagedPicture
from game.content.pictures.limits import FIGURE_MEGABYTES, Size
from game.model.errors import BadInput
from game.model.words import printable

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.content.pictures.raster import Raster
    from game.content.pictures.svg import Svg

Source = Path | bytes
"""A picture's file, or the bytes of an embedded one."""
_HEAD_BYTES = 4096
_FIGURE_SIDE = 768


def picture_name(source: Source) -> str:
    return f'the picture "{printable(source.name)}"' if isinstance(source, Path) else "an embedded picture"


def measure_picture(source: Source) -> Size:
    """Returns a picture's size without decoding it. Raises DamagedPicture, or BadInput if it is past a limit."""
    with _open(source) as picture:
        return picture.size


def decode_picture(source: Source) -> "Image":
    """Returns a map's picture in RGBA, at its measured size. Like Tiled, it ignores a photo's EXIF rotation."""
    with _open(source) as picture:
        return picture.decode()


def decode_figure(path: Path) -> "Image":
    """Returns a creature's picture in RGBA, as a picture viewer shows it, and shrunk if it is large. It is shared."""
    try:
        saved = path.stat()
    except (OSError, ValueError):
        raise DamagedPicture(f"{picture_name(path)} is missing.") from None
    if saved.st_size > FIGURE_MEGABYTES << 20:
        raise DamagedPicture(f"{picture_name(path)} is past the limit of {FIGURE_MEGABYTES} MB for a figure.")
    return _decode_figure(path, (saved.st_mtime_ns, saved.st_size))


@lru_cache(maxsize=64)
def _decode_figure(path: Path, version: tuple[int, int]) -> "Image":
    with _open(path) as picture:
        return picture.thumbnail(_FIGURE_SIDE)


@contextmanager
def _open(source: Source) -> Iterator["Raster | Svg"]:
    """Opens a picture that is within the limits, and puts its name in front of any error."""
    from game.content.pictures.raster import Raster
    from game.content.pictures.svg import Svg

    name = picture_name(source)
    try:
        if isinstance(source, Path) and not source.is_file():  # a save may name a pipe, which would never end
            raise DamagedPicture("is missing.")
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
            is_xml = file.read(_HEAD_BYTES).removeprefix(BOM_UTF8).lstrip().startswith(b"<")
            is_tga = isinstance(source, Path) and source.suffix.lower() == ".tga"  # the one format with no signature
            file.seek(0)
            yield Svg(file) if is_xml else Raster(file, is_tga)
    except BadInput as error:
        raise type(error)(f"{name} {error}") from None
    except OSError as error:
        raise DamagedPicture(f"{name} cannot be read: {error.strerror}.") from None
    except MemoryError:
        raise DamagedPicture(f"{name} needs more memory than there is. Make it smaller.") from None
