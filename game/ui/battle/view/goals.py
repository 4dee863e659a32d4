"""Draws what a map sets out for its sides: objectives, exits, and those who are about to arrive."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from textwrap import shorten
from typing import NamedTuple

import pygame

from game.grid.board import Board
from game.grid.space import Space, Square
from game.model.scenario import Scenario
from game.ui.battle.view import tokens
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.highlights import ZONE, Highlight, HighlightStyle
from game.ui.battle.view.markup import label_size
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import outlined, text, theme
from game.ui.drawing.theme import SideLook
from game.ui.mapview.darkness import HiddenSquares

_SMALLEST_WORDED = 20
_WIDEST_LABEL = 16
"""In heights of its letters."""


class ExitLabel(NamedTuple):
    spot: Spot
    words: str
    look: SideLook


class Goals(NamedTuple):
    """The objectives and the exits, as far as they are not hidden."""

    highlights: tuple[Highlight, ...]
    labels: tuple[ExitLabel, ...]


@lru_cache(maxsize=4)
def known_goals(scenario: Scenario, hidden: HiddenSquares) -> Goals:
    highlights, labels, looks = [], [], theme.side_looks(scenario.sides)
    for objective in scenario.objectives:
        style = ZONE._replace(solids=(), badge=looks[objective.side]) if objective.side else ZONE
        highlights.append(Highlight(style, frozenset(at for at in objective.squares if at not in hidden)))
    for each in scenario.exits + scenario.retreats:
        if squares := frozenset(at for at in each.squares if at not in hidden):
            look, way = looks[each.side], _toward_border(scenario.board, squares)
            style = _exit_style(look, way)
            highlights.append(Highlight(style._replace(opacity=0.45) if each.retreat else style, squares))
            words = f"Exit for {', '.join(each.who)}" if each.who else "Retreat" if each.retreat else "Exit"
            labels.append(ExitLabel(_label_spot(squares), words, look))
    return Goals(tuple(highlights), tuple(labels))


def _toward_border(board: Board, squares: frozenset[Square]) -> Square:
    """Returns the step from the middle of some squares toward the board's nearest border."""
    x, y = (sum(along) / len(squares) + 0.5 for along in zip(*squares, strict=True))
    gaps = {(-1, 0): x, (1, 0): board.columns - x, (0, -1): y, (0, 1): board.rows - y}
    return min(gaps, key=gaps.__getitem__)


def _exit_style(look: SideLook, way: Square) -> HighlightStyle:
    """Returns a style with chevrons that point one way."""
    color, (dx, dy) = theme.mix(look.color, theme.WHITE, 0.25), way
    chevron = (-0.1, -0.24), (0.02, -0.24), (0.2, 0), (0.02, 0.24), (-0.1, 0.24), (0.08, 0)
    solids = tuple(
        tuple(
            (0.5 + (ahead + shift) * dx - aside * dy, 0.5 + (ahead + shift) * dy + aside * dx)
            for ahead, aside in chevron
        )
        for shift in (-0.17, 0.09)
    )
    return HighlightStyle(color, 0.3, "solid", opacity=1, solids=solids)


def _label_spot(squares: frozenset[Square]) -> Spot:
    """Returns the middle of an exit's upper edge."""
    top = min(y for _, y in squares)
    xs = sorted(x for x, y in squares if y == top)
    unbroken = xs[-1] - xs[0] == len(xs) - 1
    return ((xs[0] + xs[-1]) / 2 if unbroken else xs[len(xs) // 2]) + 0.5, top


def _has_room(camera: Camera, scale: float) -> bool:
    """Whether squares are large enough for a label's words to hide little."""
    return camera.token >= _SMALLEST_WORDED * scale


def draw_exit_labels(
    surface: pygame.Surface, camera: Camera, labels: Iterable[ExitLabel], board: Board, scale: float
) -> None:
    for spot, words, look in labels:
        picture = _exit_label(words * _has_room(camera, scale), look, label_size(camera, scale))
        middle = camera.to_screen(spot)
        if camera.viewport.inflate(camera.token, camera.token).collidepoint(middle):
            rect = picture.get_rect(center=middle - (0, picture.height / 4))
            surface.blit(picture, rect.clamp(_board_rect(camera, board)).clamp(camera.viewport))


def _board_rect(camera: Camera, board: Board) -> pygame.Rect:
    """Returns the box around the board, in pixels."""
    first, *others = (pygame.Rect(camera.to_screen(at), (1, 1)) for at in product((0, board.columns), (0, board.rows)))
    return first.unionall(others)


@lru_cache(maxsize=32)
def _exit_label(words: str, look: SideLook, size: int) -> pygame.Surface:
    words = text.fit(shorten(words, 200, placeholder="…"), size, "bold", _WIDEST_LABEL * size)
    return outlined.chip(words, "exit", size, theme.mix(look.color, theme.WHITE, 0.45), side=look)


def draw_arrivals(
    surface: pygame.Surface, camera: Camera, display: DisplayState, looks: Mapping[str, SideLook]
) -> None:
    """Draws a ghost of each announced creature where it will arrive."""
    for setup in display.announced:
        creature = display.scenario.creatures[setup.kind]
        middle = middle_of(Space(*setup.square, creature.size))
        faces_left = middle[0] > display.scenario.board.columns / 2
        tokens.draw_arrival(surface, camera, creature.figure, middle, creature.size, looks[setup.side], faces_left)


def draw_arrival_labels(
    surface: pygame.Surface, camera: Camera, display: DisplayState, looks: Mapping[str, SideLook], scale: float
) -> None:
    """Draws the round of each arrival under its ghost or, for one out of sight, on the view's edge toward it."""
    taken: list[pygame.Rect] = []
    for picture, rect in _arrival_labels(camera, display, looks, scale):
        if not rect.collideobjects(taken):  # a crowd needs only some
            taken.append(rect)
            surface.blit(picture, rect)


def _arrival_labels(
    camera: Camera, display: DisplayState, looks: Mapping[str, SideLook], scale: float
) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    for setup in display.announced:
        space = Space(*setup.square, display.scenario.creatures[setup.kind].size)
        color, size = theme.mix(looks[setup.side].color, theme.WHITE, 0.45), round(label_size(camera, scale) * 0.85)
        picture = outlined.chip(f"Round {setup.arrives}" * _has_room(camera, scale), "arrival", size, color)
        feet = tokens.feet_of(camera, middle_of(space), space.size) + pygame.Vector2(0, camera.token * space.size / 5)
        yield picture, picture.get_rect(center=feet).clamp(camera.viewport)
