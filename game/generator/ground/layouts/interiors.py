"""Layouts that are the inside of one building."""

from itertools import pairwise, product

from game.generator.ground.parts import (
    CARPET,
    CIRCLE,
    MASONRY,
    PAVING,
    PLANKS,
    RUBBLE,
    SHALLOWS,
    WATER,
    barrier,
    doorway,
    furnish,
    road,
    through_road,
    wall,
)
from game.generator.ground.shapes import Shape, blob, block, bounds, clump, grown, middle, oval, rim, thick_parts
from game.generator.ground.sketch import Sketch
from game.generator.tiles.plan import Area

_STATUE, _BRAZIER, _IDOL, _TOMB = "S", "F", "3", "u"


def rooms(sketch: Sketch) -> str:
    """Draws a building of rooms, each with a doorway to every neighbor. Indoors, it fills the board."""
    dice, columns, rows = sketch.dice, sketch.columns, sketch.rows
    indoors = sketch.palette.border == MASONRY
    first = sketch.mid_x - dice.between(3, 4)
    xs = [first, (first + columns) // 2 + dice.between(-1, 0), columns - 1]
    top, bottom = (0, rows - 1) if indoors else (1, rows - 2)
    splits = [sketch.mid_y + dice.between(-2, 1) for _ in range(2)]
    sketch.set_ends(sketch.any_lane(), dice.choice((top + 2, bottom - 3)), start_x=max(1, first - 5))
    sketch.floor(block(first, top, columns - first, bottom - top + 1), PAVING)
    areas: list[Area] = []
    for (left, right), split in zip(pairwise(xs), splits, strict=True):
        areas += [(left, upper, right - left + 1, lower - upper + 1) for upper, lower in pairwise((top, split, bottom))]
    if dice.chance(40):  # the two far rooms are one hall
        areas[2:] = [(xs[1], top, xs[2] - xs[1] + 1, bottom - top + 1)]
    for area in areas:
        wall(sketch, rim(block(*area)))
    insides = [block(*area) - rim(block(*area)) for area in areas]
    for number, (left, upper, width, height) in enumerate(areas[:2]):
        door = "door" if not sketch.palette.ruined and dice.chance(40) else ""
        doorway(sketch, block(left, dice.between(upper + 1, upper + height - 3), 1, 2), door)
        beyond = insides[min(number + 2, len(areas) - 1)]
        lanes = [y for y in range(upper + 1, upper + height - 2) if block(left + width, y, 1, 2) <= beyond]
        doorway(sketch, block(left + width - 1, dice.choice(lanes or [upper + 1]), 1, 2))
    for left, upper, width, _ in areas[1::2]:
        doorway(sketch, block(dice.between(left + 1, left + width - 3), upper, 2, 1))
    for inside, style in zip(insides, dice.shuffled(range(5)), strict=False):
        _furnish_room(sketch, bounds(inside), style)
    road(sketch, (0, sketch.entrance[1]), (first - 2, sketch.entrance[1]))
    x, y = middle(areas[0])
    sketch.circle = x - 1, y - 1
    sketch.post(front=[middle(area) for area in areas[:2]], shooters=[(xs[1] - 1, top + 1), (xs[1] - 1, bottom - 1)])
    sketch.post(flank=[middle(areas[2])], leader=[middle(areas[-1])])
    sketch.post(arrivals=[middle(areas[-1]), (1, 2), (1, rows - 3)])
    return "Every room has two ways in. Hold one doorway, and send someone around through the other."


def _furnish_room(sketch: Sketch, area: Area, style: int) -> None:
    """Makes a room a store, a mess, a shrine, a pillared room or a flooded one."""
    room, (x, y) = block(*area), middle(area)
    inner = room - rim(room)
    if style < 2 and not sketch.palette.ruined:
        sketch.floor(room, PLANKS)
    if style == 1:
        sketch.fill(block(x - 1, y, 2, 1), _TOMB if sketch.palette.ruined else "t")
    elif style == 2:
        sketch.put(inner, CARPET)
    elif style == 3 and inner:
        left, top, width, height = bounds(inner)
        sketch.fill([(left, top), (left + width - 1, top + height - 1)], sketch.palette.column)
    elif style == 4:
        sketch.fill(room & oval(area[0] + area[2] - 3, area[1] - 1, 5, 4), SHALLOWS)
    furnish(sketch, room, ("Ekbc", "Eb(", _STATUE, sketch.palette.cover, RUBBLE)[style])


def hall(sketch: Sketch) -> str:
    """Draws a long floor between two rows of columns, with an aisle behind each row."""
    dice, palette, lane = sketch.dice, sketch.palette, sketch.mid_y - 1
    sketch.set_ends(lane, lane)
    left, half = sketch.start[0] + 3, dice.between(2, 3) if sketch.rows > 15 else 2
    right = sketch.columns - (left if sketch.even else 2)
    nave = block(left, lane - half - 1, right - left, 2 * half + 4)
    sketch.floor(_hall_paving(sketch, bounds(nave)), PAVING)
    through_road(sketch, (left, lane), (right - 1, lane))
    rows = (lane - half, lane + 1 + half)
    _hall_floor(sketch, (left + 2, lane, right - left - (4 if sketch.even else 7), 2), is_wide=half == 3)
    for square in product(range(left + 1, sketch.mid_x - 1 if sketch.even else right - 1, 3), rows):
        sketch.put([square], dice.choice("pp%") if dice.chance(palette.ruined) else palette.column)
    if not sketch.even and dice.chance(50):
        sketch.put(block(right - 4, lane, 2, 2), CIRCLE)
        sketch.put([(right - 2, lane - 1), (right - 2, lane + 2)], _STATUE if palette.ruined else _BRAZIER)
    elif not sketch.even:
        sketch.put(block(right - 3, rows[0] - 1, 2, 2) | block(right - 3, rows[1], 2, 2), _IDOL)
    for y in (rows[0] + 1, rows[1] - 1)[: 2 - sketch.even]:
        sketch.fill([(dice.between(left + 1, right - 6), y)], dice.choice(palette.cover + palette.rough))
    sketch.keep(grown(nave, ((0, -1), (0, 1))))
    _hall_sides(sketch, left, right, (rows[0] - 3, rows[1] + 3))
    sketch.circle = right - 4, lane
    sketch.post(front=[(sketch.mid_x + 1, lane - 1), (sketch.mid_x + 1, lane + 2)], leader=[(right - 4, lane)])
    sketch.post(shooters=[(sketch.mid_x + 5, y) for y in rows])
    sketch.post(flank=[(sketch.mid_x + 2, rows[0] - 2), (sketch.mid_x + 2, rows[1] + 2)])
    return "Arrows fly the whole length of the hall. The columns hide whoever goes down the aisles."


def _hall_paving(sketch: Sketch, nave: Area) -> Shape:
    """Returns the paving of a hall: a cross or an oval, with holes in it if it is a ruin."""
    dice, (left, top, width, height) = sketch.dice, nave
    paving = block(left, top + 1, width, height - 2)
    if dice.chance(50):
        paving |= block(left + dice.between(3, max(3, width - 7)), top - 2, 4, height + 4)
    else:
        paving |= oval(left - 1, top - 1, width + 2, height + 2)
    for _ in range(sketch.palette.ruined // 8):
        paving -= blob(dice, (left + dice.below(width), top + dice.choice((0, 1, height - 2, height - 1))), 3, 3)
    return thick_parts(paving)


def _hall_floor(sketch: Sketch, area: Area, is_wide: bool) -> None:
    """Gives the middle of a hall a carpet or a pool, or a pit if there is room to pass it."""
    style = sketch.dice.below(3)
    if style == 0 and is_wide:
        sketch.put(block(*area), sketch.dice.choice(sketch.palette.barriers))
    elif style == 1 and WATER in sketch.palette.barriers:
        sketch.put(block(*area), SHALLOWS)
    elif not sketch.palette.ruined:
        sketch.put(block(*area), CARPET)
    else:
        x, y = middle(area)
        sketch.put(clump(sketch.dice, (x, y), 5), RUBBLE)
        sketch.put([(x + 1, y - 1)], _TOMB)


def _hall_sides(sketch: Sketch, left: int, right: int, rows: tuple[int, int]) -> None:
    """Gives a hall side walls with a doorway each, alcoves, or a barrier along each side."""
    dice, style = sketch.dice, sketch.dice.below(3)
    for y, outward in zip(rows[: 2 - sketch.even], (-1, 1), strict=False):
        if style == 0 and 2 < y < sketch.rows - 3:
            wall(sketch, block(left, y, right - left, 1))
            doorway(sketch, block(dice.between(sketch.mid_x, right - 3), y, 2, 1))
        elif style < 2:
            for x in range(left, right - 1, 4):
                wall(sketch, {(x, y + outward * far) for far in range(3)})
                sketch.fill(
                    [(x + 2, y + outward * (1 < y < sketch.rows - 2))], dice.choice(_STATUE + sketch.palette.cover)
                )
        else:
            bay = blob(dice, (sketch.mid_x + dice.between(-2, 3), y + outward), dice.between(7, 11), 4)
            barrier(sketch, thick_parts(sketch.free(bay)), dice.choice(sketch.palette.barriers), shore=False)
