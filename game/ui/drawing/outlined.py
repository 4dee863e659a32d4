"""Lines, lettering and labels that read on any ground, in pixels. The surfaces are shared: do not draw on them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui.drawing import art, shapes, text, theme
from game.ui.drawing.theme import Color, SideLook

_AROUND = [(x, y) for x in (0, 1, 2) for y in (0, 1, 2)]


def polygon(surface: pygame.Surface, color: Color, corners: Sequence[Vector2]) -> None:
    pygame.draw.polygon(surface, color, corners)
    pygame.draw.aalines(surface, color, True, corners)


def segment(surface: pygame.Surface, color: Color, start: Vector2, end: Vector2, width: float) -> None:
    if start != end:
        aside = (end - start).normalize().rotate(90) * max(width - 1, 0.5) / 2
        polygon(surface, color, (start + aside, end + aside, end - aside, start - aside))


def line(
    surface: pygame.Surface, color: Color, points: Sequence[Vector2], width: float, dash: float = 0, head: float = 0
) -> None:
    """Draws a line with a dark edge. `dash` is the length of a dash, and `head` that of an arrowhead."""
    legs = [(start, end) for start, end in pairwise(points) if start != end]
    if not legs:
        return
    start, tip = legs[-1]
    way = (tip - start).normalize()
    if head:
        legs[-1] = start, tip - way * min(head * 0.8, start.distance_to(tip))
    if dash:
        legs = [part for leg in legs for part in _dashes(*leg, dash, surface.get_clip())]
    edge = max(1.0, width / 4)
    for pen, grow in ((theme.DARK, edge), (color, 0)):
        for start, end in legs:
            segment(surface, pen, start, end, width + 2 * grow)
        for _, joint in () if dash else legs[:-1]:
            pygame.draw.aacircle(surface, pen, joint, width / 2 + grow)
        if head:
            back, aside = tip - way * (head + grow), way.rotate(90) * (head * 0.55 + 1.7 * grow)
            polygon(surface, pen, (tip + way * 2 * grow, back + aside, back - aside))


def _dashes(start: Vector2, end: Vector2, dash: float, clip: pygame.Rect) -> list[tuple[Vector2, Vector2]]:
    length = start.distance_to(end)
    count = max(1, round(length / dash / 1.7))
    dashes = [(start.lerp(end, (n + 0.2) / count), start.lerp(end, (n + 0.8) / count)) for n in range(count)]
    return [part for part in dashes if clip.clipline(*part)]


@lru_cache(maxsize=512)
def lettering(words: str, size: int, color: Color) -> pygame.Surface:
    """Returns heavy letters with a dark edge."""
    dark, edge = text.render(words, size, "black", theme.DARK), max(1, round(size / 13))
    picture = pygame.Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    picture.fblits([(dark, (x * edge, y * edge)) for x, y in _AROUND])
    picture.blit(text.render(words, size, "black", color), (edge, edge))
    return picture


@lru_cache(maxsize=512)
def chip(
    words: str, icon: str, size: int, color: Color, solid: bool = False, side: SideLook | None = None
) -> pygame.Surface:
    """Returns a small label, which starts with the badge of any `side`. `size` is that of its letters."""
    pen = theme.DARK if solid else color
    parts = [shapes.badge(side, round(size * 1.1))] if side else []
    parts += [art.icon(icon, size, pen)] if icon else []
    if words:
        parts.append(text.render(words, size, "bold", pen))
    height, gap = round(size * 1.45), round(size * 0.22)
    inside = sum(part.width for part in parts) + gap * (len(parts) - 1)
    width = max(height, inside + 4 * gap) if words or side else height
    fill, edge = (color, theme.DARK) if solid else (theme.DARK, theme.mix(color, theme.DARK, 0.3))
    picture = shapes.rounded((width, height), height // 3 if words else height // 2, fill, edge, max(1, size // 13))
    picture, left = picture.copy(), (width - inside) // 2
    for part in parts:
        picture.blit(part, (left, (height - part.height) // 2))
        left += part.width + gap
    return picture


def blit_faded(surface: pygame.Surface, picture: pygame.Surface, rect: pygame.Rect, opacity: float) -> None:
    if opacity < 1:
        picture = picture.copy()
        picture.set_alpha(round(255 * max(opacity, 0)))
    surface.blit(picture, rect)
