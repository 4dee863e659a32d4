"""Thumbnails of maps."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect

from game.content.maps import LoadedMap
from game.content.tiled import Projection, TiledMap
from game.ecs.components import Entity
from game.ecs.entities import dark_squares, is_whole, thing_entity
from game.grid.board import Board
from game.grid.space import Space, Square
from game.model.scenario import Scenario
from game.model.setups import UnitSetup
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Color
from game.ui.mapview.known_map import KnownGround, KnownMap, known_ground
from game.ui.mapview.painter import art_or_plain, fitted_picture

_SMALLEST_TOKEN, _SMALLEST_FIGURE = 14, 30  # units
_OBJECTIVE = theme.faded(theme.GOLD, 0.55)
_DOOR = (196, 128, 56)


@lru_cache(maxsize=32)
def small_picture(
    drawing: TiledMap, board: Board, known: KnownGround, size: tuple[int, int], radius: int
) -> pygame.Surface:
    """Returns the map's known art and its darkness, as large as fits in so many pixels, with round corners."""
    ground = theme.PANEL if drawing.projection.isometric else theme.RAISED
    shown = KnownMap(art_or_plain(drawing, board), board, known)
    picture = fitted_picture(shown.art, size, ground, shown.edges, shown.draw_over).convert_alpha()
    picture.blit(shapes.rounded(picture.size, radius, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def thumbnail(loaded: LoadedMap, size: tuple[int, int], radius: int) -> pygame.Surface:
    """Returns a small picture of a map as its battle starts, with nobody on it."""
    known = known_ground(loaded.scenario, _first_things(loaded.scenario)) if loaded.scenario else KnownGround()
    return small_picture(loaded.art, loaded.board, known, size, radius)


def _first_things(scenario: Scenario) -> list[Entity]:
    return [thing_entity(scenario, *each) for each in enumerate(scenario.things)]


def fill_squares(picture: pygame.Surface, projection: Projection, squares: Iterable[Square], color: Color) -> None:
    """Fills squares on a picture of a whole map."""
    zoom = picture.width / max(projection.size[0], 1)
    for square in squares:
        pygame.draw.polygon(picture, color, [(x * zoom, y * zoom) for x, y in projection.polygon(square)])


def overview_height(loaded: LoadedMap, width: int) -> int:
    across, down = loaded.art.projection.size
    return max(width // 3, width * down // max(across, 1))


def draw_overview(loaded: LoadedMap, canvas: Canvas, rect: Rect) -> None:
    """Draws the map, with all that a player sees as its battle starts, and any ground to be held."""
    canvas.picture(overview(loaded, canvas, rect), rect)


def overview(loaded: LoadedMap, canvas: Canvas, rect: Rect) -> pygame.Surface:
    """Returns the picture that `draw_overview` draws. A task can paint it ahead of time."""
    return _overview(loaded, canvas.pixels(rect).size, canvas.scale)


@lru_cache(maxsize=2)
def _overview(loaded: LoadedMap, size: tuple[int, int], scale: float) -> pygame.Surface:
    if loaded.scenario is None:
        return thumbnail(loaded, size, round(6 * scale))
    picture = scenario_picture(loaded.scenario, loaded.art, size, scale, loaded.scenario.units)
    picture.set_alpha(255, pygame.RLEACCEL)  # only its corners are clear, so the rest is then copied, not blended
    return picture


def scenario_picture(
    scenario: Scenario, drawing: TiledMap, size: tuple[int, int], scale: float, units: Iterable[UnitSetup]
) -> pygame.Surface:
    """Returns a picture of a battle as a player sees it start, with only some `units` on it."""
    projection, looks, things = drawing.projection, theme.side_looks(scenario.sides), _first_things(scenario)
    picture = small_picture(drawing, scenario.board, known_ground(scenario, things), size, round(6 * scale)).copy()
    tint, held = pygame.Surface(picture.size, pygame.SRCALPHA), (one.squares for one in scenario.objectives)
    fill_squares(tint, projection, set[Square]().union(*held) - dark_squares(things), _OBJECTIVE)
    picture.blit(tint)
    draw_things(picture, projection, scenario, things)
    for setup in units:
        creature = scenario.creatures[setup.kind]
        space = Space(*setup.square, creature.size)
        draw_token(picture, projection, space, creature.figure, looks[setup.side], scale)
    return picture


def draw_things(
    picture: pygame.Surface, projection: Projection, scenario: Scenario, entities: Sequence[Entity]
) -> None:
    """Draws each shut door on edges as a bar, and any other shut door, prop or trap as its figure."""
    zoom, hidden = picture.width / max(projection.size[0], 1), known_ground(scenario, entities).hidden
    width = max(round(projection.token_width * zoom), 1)
    for thing in filter(is_whole, entities):
        assert thing.identity and thing.footprint
        if thing.door and thing.door.open:
            continue
        if thing.door and thing.door.edges:
            for first, (x, y) in [edge for edge in thing.door.edges if not all(at in hidden for at in edge)]:
                end = (x, y + 1) if first[1] == y else (x + 1, y)
                ends = [pygame.Vector2(projection.to_pixels(*corner)) * zoom for corner in ((x, y), end)]
                for color, thickness in ((theme.DARK, width // 8 + 3), (_DOOR, width // 8 + 1)):
                    pygame.draw.line(picture, color, ends[0], ends[1], thickness)
        else:
            drawn = art.figure(scenario.creatures[thing.identity.kind].figure, width)
            for square in [at for at in thing.footprint.squares if at not in hidden]:
                picture.blit(drawn, drawn.get_rect(center=pygame.Vector2(projection.center(square)) * zoom))


def draw_token(
    picture: pygame.Surface,
    projection: Projection,
    space: Space,
    figure: str,
    look: theme.SideLook,
    scale: float,
    smallest: int = _SMALLEST_TOKEN,
) -> None:
    """Draws a unit on a map's thumbnail: only its side's badge, if a figure would be too small."""
    zoom = picture.width / max(projection.size[0], 1)
    x, y = projection.center(space.square, space.size)
    width = round(max(projection.token_width * zoom * space.size, smallest * scale))
    square = Rect(0, 0, width, width).move_to(center=(x * zoom, y * zoom))
    if projection.token_width * zoom >= _SMALLEST_FIGURE * scale:
        draw_figure_of_side(picture, square, figure, look)
    else:
        picture.blit(shapes.badge(look, width), square)


def draw_figure_of_side(picture: pygame.Surface, square: Rect, figure: str, look: theme.SideLook) -> None:
    """Draws a figure with its side's badge in front of it, at the bottom left as on the board."""
    badge = shapes.badge(look, round(square.width * 0.44))
    picture.blit(art.figure(figure, square.width), square)
    picture.blit(badge, badge.get_rect(bottomleft=square.bottomleft))
