"""Splits a door into straight stretches, and places their pictures on the screen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.grid.board import Board
from game.grid.space import Edge, Square
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.door_pictures import DoorLook, door_picture
from game.ui.battle.view.highlights import tile_size
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import Piece
from game.ui.mapview.darkness import HiddenSquares

STYLES = ("door", "gate", "portcullis")
"""The figures that have a look of their own. A door with another is a plain one with that figure on it."""
_LONGEST = 6
_FRAMES = 8
"""How many pictures a swing has."""


class Stretch(NamedTuple):
    start: Spot
    axis: int
    length: int

    def spot(self, along: float, across: float = 0) -> Spot:
        x, y = (across, along) if self.axis else (along, across)
        return self.start[0] + x, self.start[1] + y


def stretches_of(display: DisplayState, door: DisplayUnit) -> tuple[Stretch, ...]:
    """Returns a door's stretches from back to front, but for any that are hidden."""
    edges = door.door.edges if door.door else ()
    return _stretches(door.squares, edges, display.scenario.board, display.ground.hidden)


@lru_cache(maxsize=2048)
def _stretches(
    squares: tuple[Square, ...], edges: tuple[Edge, ...], board: Board, hidden: HiddenSquares
) -> tuple[Stretch, ...]:
    starts: set[tuple[int, Spot]]
    if edges:
        starts = {(int(a[0] != b[0]), b) for a, b in edges if a not in hidden or b not in hidden}
    else:
        axis = _axis(squares, board, hidden)
        starts = {(axis, (x + axis / 2, y + (1 - axis) / 2)) for x, y in squares if (x, y) not in hidden}
    found = []
    for axis, start in sorted(starts):
        if (axis, start) in starts:
            stretch = Stretch(start, axis, 0)
            while stretch.length < _LONGEST and (axis, stretch.spot(stretch.length)) in starts:
                starts.remove((axis, stretch.spot(stretch.length)))
                stretch = stretch._replace(length=stretch.length + 1)
            found.append(stretch)
    return tuple(sorted(found, key=lambda stretch: sum(stretch.start)))


def _axis(squares: tuple[Square, ...], board: Board, hidden: HiddenSquares) -> int:
    """Returns the way that a door on squares runs: from wall to wall, or else along its longer side."""

    def fit(dx: int, dy: int) -> tuple[float, int]:
        ends = [at for x, y in squares for at in ((x - dx, y - dy), (x + dx, y + dy)) if at not in squares]
        return sum(at not in hidden and board.at(at) == "wall" for at in ends) / len(ends), -len(ends)

    return int(fit(0, 1) > fit(1, 0))


def door_pieces(
    display: DisplayState, camera: Camera, door: DisplayUnit, openness: float | None = None, sliced: bool = False
) -> Iterator[Piece]:
    """Yields a door's pictures, as it is or with another `openness`.

    `sliced`, each edge has a piece of its own, so that a creature can be in front of one and behind the next.
    """
    assert door.door
    if openness is None:
        openness = float(door.door.open) if door.swing is None else round(door.swing * _FRAMES) / _FRAMES
    for stretch in stretches_of(display, door):
        look = DoorLook(door.figure, stretch.length, stretch.axis, not door.door.edges, openness, door.broken)
        picture, corner = door_picture(look, tile_size(camera), camera.projection.isometric)
        start = camera.to_screen(stretch.start)
        rect = picture.get_rect(topleft=start + corner).move(round(door.shake * camera.token), 0)
        if not sliced:
            yield Piece(camera.depth_of(stretch.start), picture, rect, door.opacity, door.flash)
            continue
        joints = [round(camera.to_screen(stretch.spot(along)).x) - rect.x for along in range(1, stretch.length)]
        cuts = list(pairwise([0, *sorted(joints), rect.width]))[:: -1 if stretch.axis else 1]
        for along, (left, right) in enumerate(cuts):
            part = picture.subsurface(left, 0, right - left, rect.height)
            depth = camera.depth_of(stretch.spot(along + 0.5)) - 1
            yield Piece(depth, part, part.get_rect(topleft=(rect.x + left, rect.y)), door.opacity, door.flash)


def middle_spot(display: DisplayState, door: DisplayUnit) -> Spot:
    """Returns the middle of a door's middle stretch."""
    stretches = stretches_of(display, door)
    stretch = stretches[len(stretches) // 2] if stretches else None
    return stretch.spot(stretch.length / 2) if stretch else door.middle
