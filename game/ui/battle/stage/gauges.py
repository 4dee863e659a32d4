"""A token's hit points and signs. They keep to the rim of its square, so that the figure stays in plain view."""

from functools import lru_cache

import pygame
from pygame import Rect

from game.ui import shapes, theme
from game.ui.battle.stage import ink
from game.ui.battle.stage.camera import Camera
from game.ui.battle.stage.icons import status_icon
from game.ui.battle.stage.tableau import Piece
from game.ui.battle.stage.tokens import feet_of
from game.ui.theme import Color, SideLook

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
