"""A small board that shows what a power or a trait reaches."""

from itertools import product
from typing import NamedTuple

from pygame import Rect

from game.grid.space import Square
from game.model.creatures import Creature
from game.model.effects import ApplyStatus
from game.model.powers import Power
from game.rules.describe.changes import Feature
from game.rules.describe.powers import known_to, main_stage
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.drawing.theme import Color, Style

_ENEMY, _ALLY = "goblin", "swordsman"
"""The figures that stand for them."""
_FAR = 4
"""How many squares stand for any greater range."""
_MOST_TARGETS = 3
_RANGE = Style(14, "bold")


class Diagram(NamedTuple):
    """Squares are measured from the user's."""

    squares: frozenset[Square] = frozenset()
    targets: tuple[Square, ...] = ()
    friendly: bool = False
    gap: int = 0
    range: int = 0
    """It is written in the `gap`, the squares to the right of the user."""


def diagram_of(feature: Feature, creature: Creature) -> Diagram:
    if not feature.power:
        auras = [trait.aura for trait in creature.traits if trait.name == feature.name and trait.aura]
        return _around(auras[0].radius, auras[0].affects == "allies") if auras else Diagram()
    power = main_stage(feature.power, known_to(creature))
    friendly, size = power.affects == "allies", power.size
    column = tuple(range(-((size - 1) // 2), size // 2 + 1))
    match power.shape:
        case "personal" | "anywhere":
            return _around_user(power)
        case "close_burst":
            return _around(size, friendly)
        case "close_blast":
            return Diagram(frozenset(product(range(1, size + 1), column)), ((size, 0),), friendly)
        case "wall":
            return Diagram(frozenset(product(range(3, 3 + size), [0])), (), friendly, 2, power.range)
        case "area":
            squares = frozenset((x + 3 + size, y) for x, y in _square(size))
            return Diagram(squares, ((3 + size, 0),) * (not power.places), friendly, 2, power.range)
    reach = min(power.range, _FAR)
    targets = tuple((reach, y) for y in (0, -1, 1)[: min(power.targets, _MOST_TARGETS)])
    return Diagram(frozenset(targets), targets, friendly, reach - 1, power.range)


def _square(radius: int) -> frozenset[Square]:
    return frozenset(product(range(-radius, radius + 1), range(-radius, radius + 1)))


def _around(radius: int, friendly: bool) -> Diagram:
    return Diagram(_square(radius) - {(0, 0)}, ((radius, 0), (-1, radius)), friendly)


def _around_user(power: Power) -> Diagram:
    """Returns the aura or the group of a power that is aimed at nobody, if it has one."""
    for effect in power.always:
        if isinstance(effect, ApplyStatus) and (aura := effect.status_effect.aura):
            return _around(aura.radius, aura.affects == "allies")
        if effect.within and not effect.around_target:
            return _around(effect.within, "allies" in effect.to)
    return Diagram()


def draw_diagram(diagram: Diagram, figure: str, color: Color, canvas: Canvas, rect: Rect) -> None:
    xs, ys = zip((0, 0), *diagram.squares, strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    side = max(1, min((rect.width - 16) // across, (rect.height - 8) // down, rect.height * 3 // 5))
    left = rect.centerx - side * across // 2 - side * min(xs)
    top = rect.centery - side * down // 2 - side * min(ys)

    def cell(x: int, y: int) -> Rect:
        return Rect(left + x * side, top + y * side, side, side)

    canvas.panel(rect, theme.mix(color, theme.DARK, 0.92), radius=8)
    inside, line = inset(rect, 3), theme.mix(color, theme.DARK, 0.84)
    for x in range(inside.left + (left - inside.left) % side, inside.right, side):
        canvas.fill(Rect(x, inside.top, 1, inside.height), line)
    for y in range(inside.top + (top - inside.top) % side, inside.bottom, side):
        canvas.fill(Rect(inside.left, y, inside.width, 1), line)
    for square in diagram.squares or [(0, 0)]:
        canvas.panel(inset(cell(*square), 1), theme.mix(color, theme.DARK, 0.55), radius=side / 8)
    if diagram.gap:
        _draw_range(canvas, cell(1, 0).union(cell(diagram.gap, 0)), diagram.range, color)
    for square in diagram.targets:
        canvas.figure(_ALLY if diagram.friendly else _ENEMY, cell(*square))
    canvas.figure(figure, cell(0, 0).inflate(side // 6, side // 6))


def _draw_range(canvas: Canvas, rect: Rect, squares: int, color: Color) -> None:
    for x in range(rect.left + 6, rect.right - 8, 9):
        canvas.fill(Rect(x, rect.centery - 1, 5, 2), color)
    style, margin = (_RANGE, 12) if rect.width >= 40 else (_RANGE._replace(size=12), 6)
    plate = Rect(0, 0, canvas.width(str(squares), style) + margin, style.size + 6).move_to(center=rect.center)
    canvas.panel(plate, theme.DARK, color, radius=plate.height / 2)
    canvas.text(str(squares), plate, style, "center")
