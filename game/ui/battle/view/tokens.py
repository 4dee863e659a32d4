"""Draws a unit on the board: its figure, its base, its health bar and its status icons."""

from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.icons import status_icon
from game.ui.battle.view.state import Piece, Spot
from game.ui.drawing import art, shapes, theme
from game.ui.drawing import outlined as ink
from game.ui.drawing.theme import Color, Shape, SideLook

_FEET = 118 / 128
"""How far down its picture a figure stands."""
_BASES: dict[Shape, str] = {
    "circle": "M5 30A45 24 0 0 1 95 30A45 24 0 0 1 5 30Z",
    "diamond": "M50 3 98 30 50 57 2 30Z",
    "square": "M13 9H87L94 51H6Z",
    "triangle": "M50 0 98 52H2Z",
}
HEALTHY: Color = (88, 176, 92)
WOUNDED: Color = (214, 62, 50)
WARDED: Color = (150, 214, 240)
AFFLICTED: Color = (255, 206, 150)

# Widths of a token, in pixels.
_SMALLEST_DETAIL = 22
"""Below this, the bar stands alone."""
_ROOMY = 46
"""Below this, the bar is thin with its number beside it, and fewer signs are shown."""
_SMALL_NUMBER = 10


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
    picture = _figure(
        piece.creature.figure, round(camera.token * piece.creature.size), piece.faces_left, lying, piece.down
    )
    if piece.flash > 0:
        picture = picture.copy()
        picture.fill([round(230 * min(piece.flash, 1))] * 3, special_flags=pygame.BLEND_RGB_ADD)
    feet = feet_of(camera, piece.middle, piece.creature.size) - (0, piece.lift * camera.token)
    rect = picture.get_rect(midtop=(feet.x, feet.y - picture.height * (0.68 if lying else _FEET)))
    ink.blit_faded(surface, picture, rect, piece.opacity * (0.45 if "invisible" in conditions else 1))


def draw_ghost(surface: pygame.Surface, camera: Camera, piece: Piece, middle: Spot) -> None:
    """The figure where it would stand."""
    picture = _figure(piece.creature.figure, round(camera.token * piece.creature.size), piece.faces_left, False, False)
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


def draw_gauges(surface: pygame.Surface, camera: Camera, piece: Piece, look: SideLook, at_stake: int = 0) -> None:
    """`at_stake` is how many hit points a blow could take."""
    size, token = piece.creature.size, camera.token
    width = round(token * ((0.8 if camera.projection.isometric else 0.92) + 0.55 * (size - 1)))
    most, hp = piece.creature.hp, max(piece.hp, 0)
    shares = max(0, hp - at_stake) / most, hp / most, min(1, (hp + piece.draining) / most)
    words = f"{hp}+{piece.temporary_hp}" if piece.temporary_hp else str(hp)
    colors = WOUNDED if piece.health_state.bloodied else HEALTHY, WARDED if piece.temporary_hp else theme.INK
    if token >= _ROOMY:
        gauge = _broad_gauge((width, round(token * 0.19)), shares, colors, words, look)
    else:
        gauge = _thin_gauge((width, max(4, round(token * 0.14))), shares, colors, words * (token >= _SMALLEST_DETAIL))
    feet = feet_of(camera, piece.middle, size)
    rect = gauge.get_rect(center=(feet.x, feet.y + token * (size * 0.25 - 0.11)))
    ink.blit_faded(surface, gauge, rect, piece.opacity)
    if token >= _SMALLEST_DETAIL and piece.opacity == 1:
        _draw_signs(surface, piece, token, feet)


def _draw_signs(surface: pygame.Surface, piece: Piece, token: float, feet: pygame.Vector2) -> None:
    """Effects go up the left edge of its square, and what it is up the right."""
    marks = [("bloodied", theme.BAD)] * (piece.health_state.bloodied and not piece.down)
    marks += [("leader", theme.GOLD)] * piece.leader
    for side, signs in ((-1, _effects(piece, most=3 if token >= _ROOMY else 2)), (1, marks)):
        for number, (icon, color) in enumerate(signs):
            sign = ink.chip("", icon, max(7, round(token * 0.17)), color, True)
            across = side * (token * piece.creature.size * 0.5 - sign.width * 0.3)
            surface.blit(sign, sign.get_rect(midbottom=(feet.x + across, feet.y + 1 - number * (sign.height - 1))))


def _effects(piece: Piece, most: int) -> list[tuple[str, Color]]:
    if piece.down:
        return [("dying" if piece.health_state.state == "dying" else "unconscious", theme.BAD)]
    signs = [
        (status_icon(each.status_effect), AFFLICTED if each.status_effect.harmful else WARDED)
        for each in piece.statuses
    ]
    signs = list(dict.fromkeys(signs)) + [("ready", theme.GOLD)] * bool(piece.unit.resources.readied)
    return signs if len(signs) <= most else [*signs[: most - 1], ("plus", theme.PARCHMENT)]


@lru_cache(maxsize=512)
def _broad_gauge(
    size: tuple[int, int], shares: tuple[float, ...], colors: tuple[Color, Color], words: str, look: SideLook
) -> pygame.Surface:
    width, height = size
    picture = pygame.Surface((width, height + 6), pygame.SRCALPHA)
    badge = shapes.badge(look, height + 4)
    track = Rect(badge.width // 2, 3, width - badge.width // 2, height)
    _draw_bar(picture, track, shares, *colors)
    picture.blit(badge, (-1, 1))
    number = ink.lettering(words, round(height * 1.08), theme.WHITE)
    picture.blit(number, number.get_rect(center=(track.centerx + height // 5, track.centery)))
    return picture


@lru_cache(maxsize=512)
def _thin_gauge(
    size: tuple[int, int], shares: tuple[float, ...], colors: tuple[Color, Color], words: str
) -> pygame.Surface:
    """The base under it is left to tell the side."""
    width, height = size
    number = ink.lettering(words, _SMALL_NUMBER, theme.WHITE)
    picture = pygame.Surface((max(width, number.width), _SMALL_NUMBER + 2), pygame.SRCALPHA)
    whole = picture.get_rect()
    track = Rect(0, 0, max(width // 2, width - number.width + 2), height).move_to(midleft=whole.midleft)
    _draw_bar(picture, track.move(0, 1), shares, *colors)
    picture.blit(number, number.get_rect(midright=whole.midright))
    return picture


def _draw_bar(picture: pygame.Surface, track: Rect, shares: tuple[float, ...], fill: Color, edge: Color) -> None:
    """`shares` are where the safe, the present and the draining hit points end."""
    height = track.height
    picture.blit(shapes.rounded(track.size, height // 3, theme.RAISED, edge, max(1, height // 9)), track)
    inside = track.inflate(-2 * max(1, height // 7), -2 * max(1, height // 7))
    for share, color in zip(reversed(shares), (theme.WHITE, theme.GOLD, fill), strict=True):
        if share > 0:
            picture.fill(color, (inside.topleft, (max(1, round(inside.width * share)), inside.height)))
