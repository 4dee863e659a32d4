"""Finds the door, prop or trap under the pointer."""

from game.grid.space import Edge, Square
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.state import DisplayState
from game.ui.drawing.canvas import Point

_NEAR_EDGE = 0.24
"""How far from its edge a door can be pointed at, in squares."""
_NEAR_TAKEN_EDGE = 0.14
"""The same, on a square that has something else to point at."""


def thing_at(display: DisplayState, camera: Camera, pixel: Point) -> DisplayUnit | None:
    """Returns the door on an edge near a pixel, or else the prop, door or trap on its square."""
    square = camera.square_at(pixel)
    if square is None:
        return None
    things, spot = display.things_at(square), camera.spot_at(pixel)
    on_square = next((thing for thing in things if not (thing.door and thing.door.edges)), None)
    gaps = {thing: _gap(thing.door.edges, square, spot) for thing in things if thing.door and thing.door.edges}
    near = _NEAR_TAKEN_EDGE if on_square or display.unit_at(square) else _NEAR_EDGE
    near = 1 if square in display.darkness else near
    return min((door for door in gaps if gaps[door] <= near), key=gaps.__getitem__, default=on_square)


def _gap(edges: tuple[Edge, ...], square: Square, spot: Spot) -> float:
    """Returns how far a spot is from the nearest of the edges that border its square."""
    gaps = [abs(spot[0] - b[0] if a[0] != b[0] else spot[1] - b[1]) for a, b in edges if square in (a, b)]
    return min(gaps, default=2)
