"""Pixel work that pygame lacks, for pictures that must match Tiled's own export."""

import math
from array import array
from functools import cache
from operator import getitem

import pygame

from game.content.tiled.geometry import Area
from game.content.tiled.model import Flips

_TIE = 1e-6
"""A center that falls between two pixels takes the one that comes first in the unflipped art."""


def stretched(source: pygame.Surface, area: Area, part: pygame.Rect, flips: Flips) -> pygame.Surface:
    """The pixels of `part` when `source`, flipped already, is stretched over `area`: each the one under its center."""
    across, down, diagonal = flips
    if diagonal and across != down:  # a quarter turn, which Tiled rounds the other way
        across, down = down, across
    columns = _nearest(source.width, area.left, area.width, range(part.left, part.right), across)
    rows = _nearest(source.height, area.top, area.height, range(part.top, part.bottom), down)
    band = pygame.Surface((part.width, rows[-1] - rows[0] + 1), pygame.SRCALPHA)
    for x, column in enumerate(columns):
        band.blit(source, (x, 0), (column, rows[0], 1, band.height), pygame.BLEND_RGBA_ADD)
    made = pygame.Surface(part.size, pygame.SRCALPHA)
    for y, row in enumerate(rows):
        made.blit(band, (0, y), (0, row - rows[0], band.width, 1), pygame.BLEND_RGBA_ADD)
    return made


def _nearest(count: int, start: float, length: float, pixels: range, mirrored: bool) -> list[int]:
    tie = _TIE if mirrored else -_TIE
    return [min(max(int((pixel + 0.5 - start) * count / length + tie), 0), count - 1) for pixel in pixels]


def turned(source: pygame.Surface, turn: tuple[float, float, float], area: Area, part: pygame.Rect) -> pygame.Surface:
    """Like `stretched`, but to a width and height and then turned by some degrees, about the middle of `area`."""
    width, height, degrees = turn
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    columns, rows = source.size
    pixels = array("I", pygame.image.tobytes(source, "RGBA"))
    xs = [x + 0.5 - area.left - area.width / 2 for x in range(part.left, part.right)]
    ys = [y + 0.5 - area.top - area.height / 2 for y in range(part.top, part.bottom)]
    across, down = columns / width, rows / height
    middle_u, middle_v = columns / 2 + _TIE, rows / 2 + _TIE
    places = (
        ((x * cosine + y * sine) * across + middle_u, (y * cosine - x * sine) * down + middle_v) for y in ys for x in xs
    )
    sampled = (pixels[int(v) * columns + int(u)] if 0 <= u < columns and 0 <= v < rows else 0 for u, v in places)
    return with_alpha(pygame.image.frombytes(array("I", sampled).tobytes(), part.size, "RGBA"))


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """What `convert_alpha` gives, without needing a window."""
    if surface.get_masks()[3]:
        return surface.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    copy = pygame.Surface(surface.size, pygame.SRCALPHA)
    copy.blit(surface)
    return copy


def straighten(surface: pygame.Surface) -> None:
    """Undoes `premul_alpha`, as picture files expect."""
    pixels = bytearray(pygame.image.tobytes(surface, "RGBA"))
    if not pixels[3::4].translate(None, b"\x00\xff"):
        return
    for channel in range(3):
        pixels[channel::4] = map(getitem, map(_quotients().__getitem__, pixels[3::4]), pixels[channel::4])
    surface.fill((0, 0, 0, 0))
    surface.blit(pygame.image.frombytes(bytes(pixels), surface.size, "RGBA"), special_flags=pygame.BLEND_RGBA_ADD)


@cache
def _quotients() -> list[bytes]:
    return [bytes(min(value * 255 // max(alpha, 1), 255) for value in range(256)) for alpha in range(256)]
