"""Draws a die as a shaded solid, turned any way."""

from functools import cache
from itertools import combinations, product

import pygame
from pygame import Vector2, Vector3

from game.ui.drawing import shapes, theme
from game.ui.drawing.theme import Color

_GOLDEN = (1 + 5**0.5) / 2
_TO_LIGHT = Vector3(-0.4, -0.6, 0.7).normalize()
_FLAT = 1e-3
_TEN_SIDED_WAIST = 0.10557
"""How far the corners around a ten-sided die's middle are from it, for its faces to be flat."""

Face = tuple[Vector3, ...]


def _cycled(*lengths: float) -> list[Vector3]:
    """Returns the points with these coordinates, in every cyclic order and with every sign."""
    signed = set(product(*((length, -length) for length in lengths)))
    return [Vector3(point) for point in sorted({point[at:] + point[:at] for point in signed for at in range(3)})]


def _corners(sides: int) -> list[Vector3]:
    """Returns the corners of the usual die with that many sides, or of the next larger. A d100 is ten-sided."""
    if sides <= 4:
        return [corner for corner in _cycled(1, 1, 1) if corner.x * corner.y * corner.z > 0]
    if sides <= 8:
        return _cycled(1, 1, 1) if sides <= 6 else _cycled(1, 0, 0)
    if sides <= 10 or sides == 100:
        waist = [Vector3(1, 0, _TEN_SIDED_WAIST * (-1) ** step).rotate_z(36 * step) for step in range(10)]
        return [*waist, Vector3(0, 0, 1), Vector3(0, 0, -1)]
    return _cycled(1, 1, 1) + _cycled(0, 1 / _GOLDEN, _GOLDEN) if sides <= 12 else _cycled(0, 1, _GOLDEN)


def _normal(face: Face) -> Vector3:
    """Returns the direction out of a face."""
    normal = (face[1] - face[0]).cross(face[2] - face[0]).normalize()
    return normal if normal.dot(face[0]) > 0 else -normal


def _middle(face: Face) -> Vector3:
    return sum(face, Vector3()) / len(face)


@cache
def faces_of(sides: int) -> tuple[Face, ...]:
    """Returns a die's faces, with its corners within 1 of the origin and its first face upright toward the viewer."""
    corners, found = _corners(sides), set()
    for three in combinations(corners, 3):
        plane = (three[1] - three[0]).cross(three[2] - three[0])
        heights = [plane.dot(corner - three[0]) for corner in corners]
        if min(heights) > -_FLAT or max(heights) < _FLAT:
            found.add(tuple(at for at, height in enumerate(heights) if abs(height) < _FLAT))
    faces = [_in_order(tuple(corners[at] for at in face)) for face in sorted(found)]
    front = faces[0]
    top = (front[0] + front[1]) / 2 if len(corners) == 8 else max(front, key=_middle(front).distance_to)
    out, down = _normal(front), (_middle(front) - top).normalize()
    axes, radius = (down.cross(out), down, out), max(corner.length() for corner in corners)
    return tuple(tuple(Vector3([corner.dot(axis) for axis in axes]) / radius for corner in face) for face in faces)


def _in_order(face: Face) -> Face:
    middle = _middle(face)
    across = (face[0] - middle).normalize()
    up = _normal(face).cross(across)
    return tuple(sorted(face, key=lambda at: Vector2((at - middle).dot(across), (at - middle).dot(up)).angle))


def die_picture(sides: int, size: int, color: Color, turn: tuple[float, float] = (0, 0)) -> pygame.Surface:
    """Returns a blank die in a square, turned by some degrees about two axes. Not cached."""
    outlines, fills = [], []
    for face in faces_of(sides):
        face = tuple(corner.rotate_x(turn[0]).rotate_z(turn[1] / 3).rotate_y(turn[1]) for corner in face)
        if (normal := _normal(face)).z > _FLAT:
            light = normal.dot(_TO_LIGHT) - 0.6
            shade = theme.mix(color, theme.WHITE if light > 0 else theme.DARK, min(0.7, abs(light) * 0.8))
            outlines.append("M" + "L".join(f"{50 + 46 * at.x:.1f} {50 + 46 * at.y:.1f}" for at in face) + "Z")
            fills.append(f'<path d="{outlines[-1]}" {shapes.paint("fill", shade)}/>')
    contour = f'<path d="{"".join(outlines)}" {shapes.paint("stroke", theme.DARK)} stroke-width="7"/>'
    edges = f'{shapes.paint("stroke", theme.mix(color, theme.WHITE, 0.6))} stroke-width="1.8"'
    body = f'<g stroke-linejoin="round">{contour}<g {edges}>{"".join(fills)}</g></g>'
    return shapes.from_svg(body, (size, size), (100, 100))
