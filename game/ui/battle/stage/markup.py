"""What is drawn on the board to explain a choice. It is all plain data, in the board's own squares."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import Rect

from game.grid.space import Space
from game.ui import theme
from game.ui.battle.stage import ink
from game.ui.battle.stage.camera import Camera, middle_of
from game.ui.battle.stage.patches import Patch
from game.ui.battle.stage.tableau import Spot
from game.ui.battle.stage.tokens import head_of
from game.ui.theme import Color


class Stroke(NamedTuple):
    """Its width, and what is trimmed off each end, are in tokens."""

    spots: tuple[Spot, ...]
    color: Color
    width: float = 0.045
    dashed: bool = False
    arrow: bool = False
    trim: float = 0


class Tag(NamedTuple):
    """A label over a creature's head or, `low`, on the ground."""

    space: Space
    words: str
    icon: str = ""
    color: Color = theme.PARCHMENT
    solid: bool = False
    low: bool = False


class Frame(NamedTuple):
    """Brackets round a space."""

    space: Space
    color: Color = theme.WHITE


@dataclass
class Markup:
    ground: tuple[Patch, ...] = ()
    """Patches that stay while the pointer moves."""
    patches: list[Patch] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    ghost: tuple[int, Space] | None = None
    at_stake: dict[int, int] = field(default_factory=dict)
    """By unit, the most damage that it could take."""


def draw_stroke(surface: pygame.Surface, camera: Camera, stroke: Stroke) -> None:
    token, points = camera.token, [camera.to_screen(spot) for spot in stroke.spots]
    if stroke.trim:
        trim = min(stroke.trim * token, points[0].distance_to(points[1]) / 4)
        points[0], points[-1] = points[0].move_towards(points[1], trim), points[-1].move_towards(points[-2], trim)
    width = max(1.5, stroke.width * token)
    ink.line(surface, stroke.color, points, width, stroke.dashed * token / 5, stroke.arrow * (token / 7 + 1.6 * width))


def draw_frame(surface: pygame.Surface, camera: Camera, frame: Frame) -> None:
    x, y, size = frame.space
    corners = [camera.to_screen(at) for at in ((x, y), (x + size, y), (x + size, y + size), (x, y + size))]
    arm = camera.token / 4
    for number, corner in enumerate(corners):
        arms = corner.move_towards(corners[number - 1], arm), corner, corner.move_towards(corners[number - 3], arm)
        ink.line(surface, frame.color, arms, max(2, camera.token / 18))


def draw_tags(surface: pygame.Surface, camera: Camera, tags: list[Tag], scale: float) -> None:
    """Earlier ones keep their place, and later ones move up out of their way."""
    letters = round(min(max(camera.token * 0.27, 11 * scale), 14 * scale))
    taken: list[Rect] = []
    for tag in tags:
        picture, middle = ink.chip(tag.words, tag.icon, letters, tag.color, tag.solid), middle_of(tag.space)
        at = camera.to_screen(middle) if tag.low else head_of(camera, middle, tag.space.size) - (0, letters * 0.4)
        if not camera.view.inflate(camera.token, camera.token).collidepoint(at):
            continue
        rect = picture.get_rect(center=at).clamp(camera.view)
        step = -1 if rect.top > camera.view.top + 3 * rect.height else 1
        while (other := rect.collidelist(taken)) >= 0:
            rect.top = taken[other].top + step * (rect.height + 1)
        taken.append(rect)
        surface.blit(picture, rect)
