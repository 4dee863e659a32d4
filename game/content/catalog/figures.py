"""Finds the figure of a creature or a thing: a bundled one, or a picture of the author's."""

from functools import cache
from pathlib import Path

from game.content.catalog.entries import RawEntry
from game.content.catalog.reader import read_word
from game.content.references import resolve_path
from game.model.errors import BadInput
from game.model.words import suggestion
from game.paths import ASSETS

PICTURES = (".png", ".svg", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
NO_FIGURE = "unknown"


@cache
def bundled_figures() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "figures").glob("*.svg"))


def read_figure(written: str, entry: RawEntry) -> str:
    """Returns the name of a bundled figure, or the absolute path of the author's picture."""
    if not written:
        return next((key for key in (entry.key, entry.ancestor, entry.table) if key in bundled_figures()), NO_FIGURE)
    path = entry.file.parent / written.replace("\\", "/")
    if not path.suffix:
        return read_word(written, bundled_figures(), "figure")
    if path.suffix.lower() not in PICTURES:
        raise BadInput(f'"{written}" is not a picture. Use one of: {", ".join(PICTURES)}.')
    found = resolve_path(written, entry.file)
    try:
        if file := next(filter(Path.is_file, (path, found)), None):  # they differ if ".." follows a link
            return str(file.resolve())
        beside = [each.name for each in path.parent.iterdir() if each.suffix.lower() in PICTURES]
    except OSError:
        beside = []
    raise BadInput(f"there is no picture {path}. {suggestion(path.name, beside) if beside else ''}".strip())
