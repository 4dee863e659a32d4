"""Draws the sign of a creature that is down, with its failed death saves, and the marks that the dead leave."""

from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.highlights import tile_size
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import draw_number, feet_of, number_plate, small_badge
from game.ui.drawing import art, outlined, shapes, text, theme
from game.ui.drawing.theme import Color, SideLook

_DYING: Color = (168, 30, 36)
_STABLE: Color = (44, 112, 62)
_LEAST_HEIGHT, _SMALLEST_LETTERS = 12, 10  # pixels
_STAIN = (
    "M44 22Q58 26 66 18 78 12 78 26 76 38 88 46 98 58 84 64 72 68 70 78 62 92 48 82 40 76 26 78 10 76 16 60"
    " 20 52 16 42 14 18 44 22ZM86 78a4 4 0 1 0 .1 0ZM22 12a3.5 3.5 0 1 0 .1 0ZM36 88a2.5 2.5 0 1 0 .1 0Z"
)
_STAIN_COLOR: Color = (72, 12, 24, 92)


def down_icon(unit: DisplayUnit) -> str:
    return "first_aid" if unit.stable else "dying" if unit.health_state.state == "dying" else "prone"


def down_color(unit: DisplayUnit) -> Color:
    return _STABLE if unit.stable else _DYING


def failed_saves(display: DisplayState, unit: DisplayUnit) -> tuple[bool, ...]:
    """Returns, for each death save that it takes to kill a creature, whether it has been failed."""
    fatal = display.fatal_death_saves(unit) if unit.health_state.state == "dying" else 0
    return tuple(number < unit.failed_death_saves for number in range(fatal))


@lru_cache(maxsize=64)
def saves_sign(icon: str, failed: tuple[bool, ...], height: int, color: Color) -> pygame.Surface:
    """Returns a label with an icon, and a box for each death save that is crossed once it has been failed."""
    side, edge = round(height * 0.66), max(1, round(height / 14))
    parts = [art.icon(icon, round(height * 0.76), theme.WHITE)] if icon else []
    word = text.render("Down", max(side, min(_SMALLEST_LETTERS, height - 1)), "bold", theme.WHITE)
    parts += [_save_box(each, side) for each in failed] or [word]
    width = sum(part.width + edge for part in parts) + 3 * edge
    picture, left = shapes.rounded((width, height), height // 4, color, theme.DARK, edge).copy(), 2 * edge
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(left, height // 2)))
        left += part.width + edge
    return picture


def _save_box(failed: bool, side: int) -> pygame.Surface:
    if not failed:
        fill, edge = theme.faded(theme.DARK, 0.6), theme.faded(theme.WHITE, 0.6)
        return shapes.rounded((side, side), side // 4, fill, edge, max(1, round(side / 10)))
    box = shapes.rounded((side, side), side // 4, theme.WHITE).copy()
    cross = f'<path d="M5 5 19 19M19 5 5 19" {shapes.paint("stroke", theme.DARK)} stroke-width="5.5"/>'
    box.blit(shapes.from_svg(cross, box.size, (24, 24)))
    return box


def draw_down_sign(
    surface: pygame.Surface, camera: Camera, display: DisplayState, unit: DisplayUnit, look: SideLook, place: int
) -> None:
    """Draws the sign where a health bar would be. With `place` bars and signs there already, it goes under them."""
    token = camera.token
    height = max(round(token * 0.3), min(_LEAST_HEIGHT, round(token * 0.55)))
    crowded = bool(place) or height <= _LEAST_HEIGHT
    icon = "" if crowded and not unit.stable else down_icon(unit)
    sign = saves_sign(icon, failed_saves(display, unit), height, down_color(unit))
    # A body that another stands on is hard to see, so its face goes on its sign.
    who = [small_badge(camera, look)] * crowded + [art.portrait(unit.figure, round(height * 1.5), look)] * bool(place)
    if not place:
        draw_number(surface, camera, unit, look)
    elif unit.number:
        who.append(number_plate(look, height, unit.number))
    feet = feet_of(camera, unit.middle, unit.size)
    row = Rect(0, 0, sum(part.width - 1 for part in (*who, sign)), height)
    row.center = round(feet.x), round(feet.y + token * (unit.size * 0.25 - 0.11) + place * height * 1.15)
    for part in (*who, sign):
        outlined.blit_faded(surface, part, part.get_rect(midleft=row.midleft), unit.opacity)
        row.left += part.width - 1


def draw_death_marks(surface: pygame.Surface, camera: Camera, display: DisplayState) -> None:
    """Draws a flat stain where each of the dead fell, unless the ground there has gone."""
    across, down = tile_size(camera)
    for key, (x, y) in display.deaths.items():
        unit = display.creatures.get(key)
        if unit is None or unit.present or display.board.at((x, y)) in ("chasm", "wall"):
            continue
        size = unit.creature.size
        share = size**0.7 * (0.66 if camera.projection.isometric else 0.78)
        mark = _death_mark((round(across * share), round(down * share * 0.9)), key % 4)
        rect = mark.get_rect(center=camera.to_screen((x + size / 2, y + size / 2)) + Vector2(0, down * 0.05))
        outlined.blit_faded(surface, mark, rect, min(1, 3 * unit.motion.age) if unit.motion else 1)


@lru_cache(maxsize=32)
def _death_mark(size: tuple[int, int], turn: int) -> pygame.Surface:
    stain = f'<path d="{_STAIN}" transform="rotate({turn * 80} 50 50)" {shapes.paint("fill", _STAIN_COLOR)}/>'
    mark, skull = shapes.from_svg(stain, size, (100, 100)), art.icon("dead", size[0], theme.faded(theme.LIGHT, 0.38))
    skull = pygame.transform.smoothscale(skull, (max(1, round(size[0] * 0.42)), max(1, round(size[1] * 0.42))))
    mark.blit(skull, skull.get_rect(center=mark.get_rect().center))
    return mark
