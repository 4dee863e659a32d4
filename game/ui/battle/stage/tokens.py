"""A creature on the board: a figure on a base in its side's color and shape."""

from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.ui import art, shapes, theme
from game.ui.battle.stage import ink
from game.ui.battle.stage.camera import Camera
from game.ui.battle.stage.tableau import Piece, Spot
from game.ui.theme import Color, Shape, SideLook

_FEET = 118 / 128
"""How far down its picture a figure stands."""
_BASES: dict[Shape, str] = {
    "circle": "M5 30A45 24 0 0 1 95 30A45 24 0 0 1 5 30Z",
    "diamond": "M50 3 98 30 50 57 2 30Z",
    "square": "M13 9H87L94 51H6Z",
    "triangle": "M50 0 98 52H2Z",
}


def feet_of(camera: Camera, middle: Spot, size: int) -> Vector2:
    return camera.to_screen(middle) + Vector2(0, camera.token * size * (0.06 if camera.projection.isometric else 0.25))


def head_of(camera: Camera, middle: Spot, size: int) -> Vector2:
    return feet_of(camera, middle, size) - (0, camera.token * size * 0.84)


def draw_base(surface: pygame.Surface, camera: Camera, piece: Piece, look: SideLook, active: bool) -> None:
    base = _base(look, round(camera.token * piece.creature.size), active, piece.down)
    center = feet_of(camera, piece.middle, piece.creature.size) - (0, base.height * 0.06)
    ink.blit_faded(surface, base, base.get_rect(center=center), piece.opacity)


def draw_figure(surface: pygame.Surface, camera: Camera, piece: Piece) -> None:
    conditions = {condition for status in piece.statuses for condition in status.status_effect.conditions}
    lying = piece.down or "prone" in conditions
    picture = _figure(piece.creature.figure, _height(camera, piece), piece.faces_left, lying, piece.down)
    if piece.flash > 0:
        picture = picture.copy()
        picture.fill([round(230 * min(piece.flash, 1))] * 3, special_flags=pygame.BLEND_RGB_ADD)
    feet = feet_of(camera, piece.middle, piece.creature.size) - (0, piece.lift * camera.token)
    rect = picture.get_rect(midtop=(feet.x, feet.y - picture.height * (0.68 if lying else _FEET)))
    ink.blit_faded(surface, picture, rect, piece.opacity * (0.45 if "invisible" in conditions else 1))


def draw_ghost(surface: pygame.Surface, camera: Camera, piece: Piece, middle: Spot) -> None:
    """The figure where it would stand."""
    picture = _figure(piece.creature.figure, _height(camera, piece), piece.faces_left, False, False)
    feet = feet_of(camera, middle, piece.creature.size)
    ink.blit_faded(surface, picture, picture.get_rect(midtop=(feet.x, feet.y - picture.height * _FEET)), 0.75)


def draw_pointer(surface: pygame.Surface, camera: Camera, piece: Piece, others: list[Piece]) -> None:
    """Over the head of the creature whose turn it is, unless that would hide someone."""
    pointer = _pointer(round(max(14, camera.token * 0.36)))
    rect = pointer.get_rect(midbottom=head_of(camera, piece.middle, piece.creature.size))
    if not any(body_of(camera, other.middle, other.creature.size).collidepoint(rect.center) for other in others):
        surface.blit(pointer, rect)


def body_of(camera: Camera, middle: Spot, size: int) -> Rect:
    width = camera.token * size
    return Rect(0, 0, width * 0.7, width).move_to(midtop=head_of(camera, middle, size) + Vector2(0, width * 0.1))


def draw_absent(surface: pygame.Surface, camera: Camera, piece: Piece, look: SideLook, scale: float) -> None:
    """A small portrait on the view's edge, toward a creature that is out of sight."""
    portrait = art.portrait(piece.creature.figure, round(24 * scale), look)
    rect = portrait.get_rect(center=camera.to_screen(piece.middle)).clamp(camera.view.inflate(-4, -4))
    surface.blit(portrait, rect)
    surface.blit(shapes.badge(look, round(11 * scale)), rect.move(0, 13 * scale))


def _height(camera: Camera, piece: Piece) -> int:
    return round(camera.token * piece.creature.size)


@lru_cache(maxsize=4)
def _pointer(size: int) -> pygame.Surface:
    style = f'{shapes.paint("fill", theme.GOLD)} {shapes.paint("stroke", theme.INK)} stroke-width="2.2"'
    return shapes.from_svg(f'<path d="M2 6H22L12 21Z" stroke-linejoin="round" {style}/>', (size, size), (24, 24))


@lru_cache(maxsize=64)
def _base(look: SideLook, width: int, active: bool, down: bool) -> pygame.Surface:
    color = theme.mix(look.color, theme.INK, 0.5) if down else look.color

    def layer(fill: Color | None, edge: Color | None, thickness: float, drop: int = 0) -> str:
        style = f'{shapes.paint("fill", fill)} {shapes.paint("stroke", edge)} stroke-width="{thickness}"'
        return f'<path transform="translate(10 {10 + drop})" d="{_BASES[look.shape]}" stroke-linejoin="round" {style}/>'

    halo = layer(None, theme.faded(theme.WHITE, 0.35), 20) + layer(None, theme.WHITE, 13) if active else ""
    rim = layer(theme.INK, theme.faded(theme.INK, 0.8), 6, drop=2)
    top = layer(theme.mix(color, theme.INK, 0.25), color, 5 - active)
    return shapes.from_svg(halo + rim + top, (round(width * 1.14), round(width * 0.7)), (120, 80))


@lru_cache(maxsize=256)
def _figure(name: str, size: int, faces_left: bool, lying: bool, down: bool) -> pygame.Surface:
    picture = art.figure(name, size)
    if lying:
        picture = pygame.transform.rotozoom(picture, 78, 0.82)
    if down:
        picture = pygame.transform.grayscale(picture)
    return pygame.transform.flip(picture, faces_left, False)
