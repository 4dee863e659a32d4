"""Draws a unit on the board: its base, its health bar and its status icons."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.saves.power_parts import PowerParts
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.icons import NAMED_STATUS, status_icon
from game.ui.drawing import art, outlined, shapes, text, theme
from game.ui.drawing.theme import Color, Shape, SideLook

FEET = 118 / 128
"""How far down its picture a figure stands."""
_BASES: dict[Shape, str] = {
    "circle": "M5 30A45 24 0 0 1 95 30A45 24 0 0 1 5 30Z",
    "diamond": "M50 3 98 30 50 57 2 30Z",
    "square": "M13 9H87L94 51H6Z",
    "triangle": "M50 0 98 52H2Z",
}
HEALTHY: Color = (88, 176, 92)
BLOODIED: Color = (214, 62, 50)
HELPFUL: Color = (150, 214, 240)
HARMFUL: Color = (255, 206, 150)
SUMMONED: Color = (196, 150, 255)
_THING_HEALTH: Color = (170, 180, 200)

# Widths of a token, in pixels.
_SMALLEST_DETAIL = 22
"""Below this, there is only the bar with the side's badge."""
_LARGE_TOKEN = 46
"""Below this, the bar is thin with its number below it, and fewer signs are shown."""
_SMALL_NUMBER = 10
_SMALLEST_PLATE = 12
_SMALLEST_BADGE, _LARGEST_SMALL_BADGE = 8, 14


class Piece(NamedTuple):
    """A picture at its place on the screen. One with a greater `depth` is in front."""

    depth: float
    picture: pygame.Surface
    rect: Rect
    opacity: float = 1
    flash: float = 0


def draw_pieces(surface: pygame.Surface, pieces: Iterable[Piece]) -> None:
    surface.fblits(
        [(each.picture if each.opacity == 1 and not each.flash else _tinted(each), each.rect) for each in pieces]
    )


def _tinted(piece: Piece) -> pygame.Surface:
    """Returns a piece's picture with its flash and its opacity."""
    picture = piece.picture.copy()
    if piece.flash > 0:
        picture.fill([round(230 * min(piece.flash, 1))] * 3, special_flags=pygame.BLEND_RGB_ADD)
    picture.set_alpha(round(255 * pygame.math.clamp(piece.opacity, 0, 1)))
    return picture


def feet_of(camera: Camera, middle: Spot, size: float) -> Vector2:
    return camera.to_screen(middle) + Vector2(0, camera.token * size * (0.06 if camera.projection.isometric else 0.25))


def head_of(camera: Camera, middle: Spot, size: int) -> Vector2:
    return feet_of(camera, middle, size) - (0, camera.token * size * 0.84)


def draw_base(surface: pygame.Surface, camera: Camera, unit: DisplayUnit, look: SideLook, active: bool) -> None:
    base = _base(look, round(camera.token * unit.size), active, unit.down, unit.maker is not None)
    center = feet_of(camera, unit.middle, unit.size) - (0, base.height * 0.06)
    outlined.blit_faded(surface, base, base.get_rect(center=center), unit.opacity)


def draw_ghost(surface: pygame.Surface, camera: Camera, unit: DisplayUnit, middle: Spot) -> None:
    """Draws the figure where it would stand."""
    picture = _figure(unit.figure, round(camera.token * unit.size), unit.faces_left)
    feet = feet_of(camera, middle, unit.size)
    outlined.blit_faded(surface, picture, picture.get_rect(midtop=(feet.x, feet.y - picture.height * FEET)), 0.75)


def draw_arrival(
    surface: pygame.Surface, camera: Camera, figure: str, middle: Spot, size: int, look: SideLook, faces_left: bool
) -> None:
    """Draws a creature that is yet to arrive: faint, in its side's color, on an empty base."""
    width, feet = round(camera.token * size), feet_of(camera, middle, size)
    base, picture = _empty_base(look, width), _tinted_figure(figure, width, faces_left, look.color)
    surface.blit(base, base.get_rect(center=feet - (0, base.height * 0.06)))
    surface.blit(picture, picture.get_rect(midtop=(feet.x, feet.y - picture.height * FEET)))


def draw_pointer(surface: pygame.Surface, camera: Camera, unit: DisplayUnit, others: list[DisplayUnit]) -> None:
    """Draws a pointer over the active unit's head, unless that would hide someone."""
    pointer = _pointer(round(max(14, camera.token * 0.36)))
    rect = pointer.get_rect(midbottom=head_of(camera, unit.middle, unit.size))
    if not any(body_of(camera, other.middle, other.creature.size).collidepoint(rect.center) for other in others):
        surface.blit(pointer, rect)


def body_of(camera: Camera, middle: Spot, size: int) -> Rect:
    width = camera.token * size
    return Rect(0, 0, width * 0.7, width).move_to(midtop=head_of(camera, middle, size) + Vector2(0, width * 0.1))


def draw_offscreen_marker(
    surface: pygame.Surface, camera: Camera, unit: DisplayUnit, look: SideLook, scale: float
) -> None:
    """Draws a small portrait on the view's edge, toward a unit that is out of sight."""
    portrait = art.portrait(unit.figure, round(24 * scale), look)
    rect = portrait.get_rect(center=camera.to_screen(unit.middle)).clamp(camera.viewport.inflate(-4, -4))
    surface.blit(portrait, rect)
    surface.blit(shapes.badge(look, round(11 * scale)), rect.move(0, 13 * scale))


def load_figure(camera: Camera, name: str, size: int) -> None:
    """Loads a figure at the size that the board needs."""
    art.figure(name, round(camera.token * size))


@lru_cache(maxsize=4)
def _pointer(size: int) -> pygame.Surface:
    style = f'{shapes.paint("fill", theme.GOLD)} {shapes.paint("stroke", theme.DARK)} stroke-width="2.2"'
    return shapes.from_svg(f'<path d="M2 6H22L12 21Z" stroke-linejoin="round" {style}/>', (size, size), (24, 24))


@lru_cache(maxsize=64)
def _base(look: SideLook, width: int, active: bool, down: bool, summoned: bool) -> pygame.Surface:
    color = theme.mix(look.color, theme.DARK, 0.35) if down else look.color

    def layer(fill: Color | None, edge: Color | None, thickness: float, drop: int = 0) -> str:
        style = f'{shapes.paint("fill", fill)} {shapes.paint("stroke", edge)} stroke-width="{thickness}"'
        return f'<path transform="translate(10 {10 + drop})" d="{_BASES[look.shape]}" stroke-linejoin="round" {style}/>'

    halo = layer(None, theme.faded(theme.WHITE, 0.35), 20) + layer(None, theme.WHITE, 13) if active else ""
    rim = layer(theme.DARK, theme.faded(theme.DARK, 0.8), 6, drop=2)
    top = layer(theme.mix(color, theme.DARK, 0.25), color, 5 - active)
    if summoned:
        top += f'<g stroke-dasharray="9 9">{layer(None, theme.WHITE, 4)}</g>'
    return shapes.from_svg(halo + rim + top, (round(width * 1.14), round(width * 0.7)), (120, 80))


@lru_cache(maxsize=16)
def _empty_base(look: SideLook, width: int) -> pygame.Surface:
    path = f'transform="translate(10 10)" d="{_BASES[look.shape]}" stroke-linejoin="round"'
    dark = f'{shapes.paint("fill", theme.faded(theme.DARK, 0.3))} {shapes.paint("stroke", theme.DARK)} stroke-width="8"'
    light = f'fill="none" {shapes.paint("stroke", theme.mix(look.color, theme.WHITE, 0.3))} stroke-width="5"'
    body = f'<path {path} {dark}/><path {path} {light} stroke-dasharray="11 8"/>'
    return shapes.from_svg(body, (round(width * 1.14), round(width * 0.7)), (120, 80))


@lru_cache(maxsize=64)
def _tinted_figure(name: str, size: int, faces_left: bool, color: Color) -> pygame.Surface:
    picture = pygame.transform.hsl(_figure(name, size, faces_left), saturation=-1)
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)
    picture.fill(theme.faded(theme.mix(color, theme.WHITE, 0.42), 0.75), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=64)
def _figure(name: str, size: int, faces_left: bool) -> pygame.Surface:
    return pygame.transform.flip(art.figure(name, size), faces_left, False)


@lru_cache(maxsize=512)
def number_plate(look: SideLook, height: int, number: str) -> pygame.Surface:
    """Returns a creature's number. It is dark on pale, so that it is not taken for hit points."""
    digits = text.render(number, round(height * 0.86), "black", theme.DARK)
    size, fill = (max(height, digits.width + height // 3), height), theme.mix(look.color, theme.WHITE, 0.72)
    picture = shapes.rounded(size, height // 4, fill, theme.DARK, max(1, height // 14)).copy()
    picture.blit(digits, digits.get_rect(center=picture.get_rect().center))
    return picture


def draw_number(surface: pygame.Surface, camera: Camera, unit: DisplayUnit, look: SideLook) -> Rect:
    """Draws the number of a creature's name, if it has one, at the top right of its square. Returns its place."""
    if not unit.number or camera.token < _SMALLEST_DETAIL:
        return Rect()
    plate = number_plate(look, max(_SMALLEST_PLATE, round(camera.token * 0.26)), unit.number)
    # A large creature that lies leaves that corner empty, and its number would seem to be a neighbor's.
    way = Vector2(0.4, -0.56) if unit.lying and unit.size > 1 else Vector2(0.52, -0.72)
    rect = plate.get_rect(topright=feet_of(camera, unit.middle, unit.size) + way * camera.token * unit.size)
    outlined.blit_faded(surface, plate, rect, unit.opacity)
    return rect


def draw_health_and_status(
    surface: pygame.Surface,
    camera: Camera,
    unit: DisplayUnit,
    look: SideLook,
    parts: PowerParts,
    threatened_hp: int = 0,
) -> list[Rect]:
    """Draws a standing unit's health bar and status icons, and returns their places.

    `threatened_hp` is how much an attack could take.
    """
    size, token = unit.size, camera.token
    width = round(token * ((0.8 if camera.projection.isometric else 0.92) + 0.55 * (size - 1)))
    hp, shares = unit.shown_hp, _shares(unit, threatened_hp)
    words = f"{hp}+{unit.temporary_hp}" if unit.temporary_hp else str(hp)
    colors = BLOODIED if unit.health_state.bloodied else HEALTHY, HELPFUL if unit.temporary_hp else theme.DARK
    feet = feet_of(camera, unit.middle, size)
    if token >= _LARGE_TOKEN:
        health_bar = _broad_health_bar((width, round(token * 0.19)), shares, colors, words, look)
        rect = health_bar.get_rect(center=(feet.x, feet.y + token * (size * 0.25 - 0.11)))
    else:
        words *= token >= _SMALLEST_DETAIL
        badge = small_badge(camera, look)
        health_bar = _thin_health_bar((width, max(4, round(token * 0.16))), shares, colors, words, badge=badge)
        rect = health_bar.get_rect(midtop=(feet.x, feet.y + token * (size - 1) * 0.25))
    detailed = token >= _SMALLEST_DETAIL and unit.opacity == 1
    icons = _draw_status_icons(surface, unit, parts, token, feet) if detailed else []
    outlined.blit_faded(surface, health_bar, rect, unit.opacity)
    return [rect, *icons]


def small_badge(camera: Camera, look: SideLook) -> pygame.Surface:
    """Returns the side's badge for a small token, whose figure hides the shape of its base."""
    return shapes.badge(look, round(pygame.math.clamp(camera.token * 0.42, _SMALLEST_BADGE, _LARGEST_SMALL_BADGE)))


def draw_thing_health(
    surface: pygame.Surface, camera: Camera, thing: DisplayUnit, center: Vector2, threatened_hp: int
) -> None:
    """Draws the health bar of a prop or a door, which is thin and gray so that it is not taken for a creature's."""
    token = camera.token
    size, words = (round(token * 0.8), max(4, round(token * 0.12))), str(thing.shown_hp) * (token >= _SMALLEST_DETAIL)
    letters = max(_SMALL_NUMBER, round(token * 0.2))
    bar = _thin_health_bar(size, _shares(thing, threatened_hp), (_THING_HEALTH, theme.DARK), words, letters)
    outlined.blit_faded(surface, bar, bar.get_rect(midtop=center - Vector2(0, size[1])), thing.opacity)


def _shares(unit: DisplayUnit, threatened_hp: int) -> tuple[float, ...]:
    most, hp = unit.creature.hp, unit.shown_hp
    return max(0, hp - threatened_hp) / most, hp / most, min(1, (hp + unit.draining) / most)


def named_status(unit: DisplayUnit, parts: PowerParts) -> str:
    """Returns the name of a unit's latest status that only has a name or gives powers, or "" if it has none."""
    status_effects = [] if unit.down else [status.status_effect for status in reversed(unit.statuses)]
    return next((each.name for each in status_effects if status_icon(each, parts) == NAMED_STATUS), "")


def _draw_status_icons(
    surface: pygame.Surface, unit: DisplayUnit, parts: PowerParts, token: float, feet: pygame.Vector2
) -> list[Rect]:
    """Draws status icons up the left edge of a unit's square, and returns their places.

    Up the right go bloodied, and what it is and stays. They keep inside the square, clear of a neighbor's,
    unless they would then hide the figure.
    """
    marks = [("bloodied", theme.BAD)] * unit.health_state.bloodied
    marks += [("leader", theme.GOLD)] * unit.leader + [("exit", theme.GOOD)] * unit.escorted
    marks += [(each.status_effect.exclusive, theme.GOLD) for each in unit.statuses if each.status_effect.exclusive]
    marks += [("summon", SUMMONED)] * bool(unit.maker)
    places, bottom = [], feet.y + 1
    for side, signs in ((-1, _effects(unit, parts, most=3 if token >= _LARGE_TOKEN else 2)), (1, marks)):
        for number, (icon, color) in enumerate(signs):
            sign = outlined.chip("", icon, max(7, round(token * 0.17)), color, True)
            across = side * max((token * unit.size - sign.width) / 2 + 1, sign.width * 0.9)
            places.append(sign.get_rect(midbottom=(feet.x + across, bottom - number * (sign.height - 1))))
            surface.blit(sign, places[-1])
    return places


def _effects(unit: DisplayUnit, parts: PowerParts, most: int) -> list[tuple[str, Color]]:
    signs = [(NAMED_STATUS, theme.GOLD)] * bool(named_status(unit, parts))
    for each in [status.status_effect for status in unit.statuses]:
        # A stance or a form has its own icon on the other edge.
        icons = each.conditions[:1] if each.exclusive else [status_icon(each, parts)]
        signs += [(icon, HARMFUL if each.harmful else HELPFUL) for icon in icons if icon != NAMED_STATUS]
    signs = list(dict.fromkeys(signs)) + [("ready", theme.GOLD)] * bool(unit.synced.resources.readied)
    return signs if len(signs) <= most else [*signs[: most - 1], ("plus", theme.LIGHT)]


@lru_cache(maxsize=512)
def _broad_health_bar(
    size: tuple[int, int], shares: tuple[float, ...], colors: tuple[Color, Color], words: str, look: SideLook
) -> pygame.Surface:
    width, height = size
    picture = pygame.Surface((width, height + 6), pygame.SRCALPHA)
    badge = shapes.badge(look, height + 4)
    track = Rect(badge.width // 2, 3, width - badge.width // 2, height)
    _draw_bar(picture, track, shares, *colors)
    picture.blit(badge, (-1, 1))
    number = outlined.lettering(words, round(height * 1.08), theme.WHITE)
    picture.blit(number, number.get_rect(center=(track.centerx + height // 5, track.centery)))
    return picture


@lru_cache(maxsize=512)
def _thin_health_bar(
    size: tuple[int, int],
    shares: tuple[float, ...],
    colors: tuple[Color, Color],
    words: str,
    letters: int = _SMALL_NUMBER,
    badge: pygame.Surface | None = None,
) -> pygame.Surface:
    """Returns a health bar with its number below it, where it hides none of the bar, and any badge at its left."""
    width, height = size
    number, sign = outlined.lettering(words, letters, theme.WHITE), badge.get_rect() if badge else Rect()
    digits = number.subsurface(number.get_bounding_rect())
    indent, top = min(max(0, sign.width - 3), width // 3), max(0, (sign.height - height) // 3)
    whole = max(width, digits.width + sign.width), max(top + height + digits.height, sign.height)
    picture = pygame.Surface(whole, pygame.SRCALPHA)
    track = Rect(indent, top, picture.width - indent, height)
    _draw_bar(picture, track, shares, *colors)
    if badge:
        picture.blit(badge, (-1, 0))
    # At the left, since the creature in the square below has the number of its name at the right.
    picture.blit(digits, (max(0, sign.right - 2), track.bottom - 1))
    return picture


def _draw_bar(picture: pygame.Surface, track: Rect, shares: tuple[float, ...], fill: Color, edge: Color) -> None:
    """Draws a bar. `shares` are where the safe, the present and the draining hit points end."""
    height = track.height
    picture.blit(shapes.rounded(track.size, height // 3, theme.RAISED, edge, max(1, height // 9)), track)
    inside = track.inflate(-2 * max(1, height // 7), -2 * max(1, height // 7))
    for share, color in zip(reversed(shares), (theme.WHITE, theme.GOLD, fill), strict=True):
        if share > 0:
            picture.fill(color, (inside.topleft, (max(1, round(inside.width * share)), inside.height)))
