"""Small boards that illustrate a rule.

A and B are allies, x their enemy, and t an enemy that A draws lines to; # is a wall, = a low wall, O a chasm;
* is a square that the rule picks out, ! a dangerous one, and > a step to the right.
"""

from functools import lru_cache

import pygame
from pygame import Rect

from game.grid.board import Board, Terrain
from game.grid.cover import cover_lines
from game.grid.space import Space
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, inset, rows
from game.ui.mapview.bare import art_for
from game.ui.mapview.picture import fitted_picture

_SQUARE = 36
_GROUND: dict[str, Terrain] = {"#": "wall", "=": "low_wall", "O": "chasm"}
_ENEMY = ("goblin", theme.SIDES[1])
_TOKENS = {"A": ("fighter", theme.SIDES[0]), "B": ("rogue", theme.SIDES[0]), "x": _ENEMY, "t": _ENEMY}
_ARROW = "M3 12H20M13 5 20 12 13 19"


@lru_cache(maxsize=32)
def ground(terrain: tuple[tuple[Terrain, ...], ...], size: tuple[int, int]) -> pygame.Surface:
    return fitted_picture(art_for(Board(terrain)), size)


def size_of(diagram: str) -> tuple[int, int]:
    lines = diagram.split()
    return len(lines[0]) * _SQUARE, len(lines) * _SQUARE


def draw_diagram(diagram: str, canvas: Canvas, rect: Rect) -> None:
    lines = diagram.split()
    canvas.picture(ground(_terrain(diagram), canvas.pixels(rect).size), rect)
    for line, row in zip(lines, rows(rect, len(lines)), strict=True):
        for sign, square in zip(line, columns(row, len(line)), strict=True):
            canvas.panel(square, None, theme.faded(theme.INK, 0.18), radius=0)
            _draw_sign(canvas, sign, square)
    if "t" in diagram:
        canvas.picture(_cover_picture(diagram, canvas.pixels(rect).size), rect)


def _terrain(diagram: str) -> tuple[tuple[Terrain, ...], ...]:
    return tuple(tuple(_GROUND.get(sign, "open") for sign in line) for line in diagram.split())


@lru_cache(maxsize=4)
def _cover_picture(diagram: str, size: tuple[int, int]) -> pygame.Surface:
    """The lines that the real rule draws: a blocked one is red and dashed."""
    board = Board(_terrain(diagram))
    spaces = {sign: Space(x, y) for y, line in enumerate(diagram.split()) for x, sign in enumerate(line)}
    strokes = []
    for (x, y), (to_x, to_y), blocked in cover_lines(board, spaces["A"], spaces["t"]):
        dashes = 'stroke-dasharray=".14 .09"' if blocked else ""
        color = shapes.paint("stroke", theme.BLOOD if blocked else theme.WHITE)
        strokes.append(f'<path d="M{x} {y} {to_x} {to_y}" {color} stroke-width=".055" {dashes}/>')
    return shapes.from_svg("".join(strokes), size, (board.columns, board.rows))


def _draw_sign(canvas: Canvas, sign: str, square: Rect) -> None:
    if sign in _TOKENS:
        figure, side = _TOKENS[sign]
        canvas.badge(side, square)
        canvas.figure(figure, square)
    elif sign == "*":
        canvas.panel(inset(square, 2), theme.faded(theme.GOLD, 0.55), theme.PARCHMENT, radius=4)
    elif sign == "!":
        canvas.panel(inset(square, 2), theme.faded(theme.BLOOD, 0.7), radius=4)
        canvas.icon("opportunity", inset(square, 8))
    elif sign == ">":
        canvas.panel(inset(square, 2), theme.faded(theme.INK, 0.55), radius=4)
        canvas.stroke(_ARROW, inset(square, 7))
