"""The problems and notes of a map, collected so that its author sees them all at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.content.tiled import Layer, MapObject, Tile
from game.content.tiled.attributes import quoted
from game.grid.space import Square
from game.model.errors import BadInput
from game.model.words import printable

MAP_PROPERTIES = "map properties"


class Diagnostics:
    """A map's problems, which keep it from being played, and its notes, which do not."""

    def __init__(self, path: Path, problems: Iterable[str] = (), notes: Iterable[str] = ()) -> None:
        self._file = path.name
        self.problems = dict.fromkeys(problems)
        self.notes = dict.fromkeys(notes)

    def problem(self, place: str, *messages: str) -> None:
        self.problems.update(dict.fromkeys(self._line(place, message) for message in messages))

    def note(self, place: str, message: str) -> None:
        self.notes[self._line(place, message)] = None

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Records an error raised inside as a problem, and carries on after the block."""
        try:
            yield
        except BadInput as error:
            self.problem(place, str(error))

    def _line(self, place: str, message: str) -> str:
        return printable(": ".join(part for part in (self._file, place, message) if part))


def layer_place(layer: Layer) -> str:
    return f"layer {quoted(layer.name)}"


def object_place(layer: Layer, obj: MapObject) -> str:
    parts = (f"{layer_place(layer)}, object", obj.id and str(obj.id), obj.name and quoted(obj.name))
    return " ".join(part for part in parts if part)


def tile_place(tile: Tile) -> str:
    return f"tile {tile.id} of tileset {quoted(tile.tileset.name)}"


def square_name(square: Square) -> str:
    return f"({square[0]}, {square[1]})"
