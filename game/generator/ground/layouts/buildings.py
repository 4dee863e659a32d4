"""Layouts that are shaped by built walls."""

from itertools import pairwise, product

from game.generator.ground.parts import (
    BRIDGE_EAST,
    CARPET,
    CIRCLE,
    MASONRY,
    PAVING,
    PLANKS,
    RUBBLE,
    SHALLOWS,
    WATER,
    barrier,
    breastwork,
    bridge,
    doorway,
    furnish,
    house,
    road,
    side_roads,
    through_road,
    wall,
)
from game.generator.ground.shapes import blob, block, bounds, grown, middle, oval, rim, thick_parts
from game.generator.ground.sketch import Sketch
from game.generator.tiles.plan import Area

_SLIT, _STATUE, _WELL, _BRAZIER, _CART, _IDOL = "<", "S", "o", "F", "q", "3"


def gate(sketch: Sketch) -> str:
    """Draws a wall across the board, with a gate between towers and a breach at one end."""
    dice, palette, x = sketch.dice, sketch.palette, sketch.mid_x + 1
    lane = sketch.mid_y - 1 + dice.between(0, 2)
    breach = dice.between(2, 3)
    sketch.set_ends(lane + dice.between(-2, 1), lane + dice.between(-2, 1))
    is_stone, step_back = palette.wall == MASONRY, dice.choice((0, 2, 3))
    sketch.floor(block(x, lane - 3, sketch.columns, sketch.rows), PAVING if is_stone else palette.road)
    line = (
        block(x, lane - 3, 1, sketch.rows) | block(x, lane - 3, step_back + 1, 1) | block(x + step_back, 0, 1, lane - 2)
    )
    sketch.put(line, palette.wall)
    has_moat = dice.chance(40)
    if has_moat:
        barrier(sketch, block(x - 2, lane - 2, 2, sketch.rows), dice.choice(palette.barriers), shore=False)
        bridge(sketch, block(x - 2, lane, 2, 2), BRIDGE_EAST)
    towers = [(x + (1 if has_moat else -1), y) for y in (lane - 1, lane + 2)]
    sketch.put(towers, palette.wall)
    doorway(sketch, block(x, lane, 1, 2), "gate" if dice.chance(40) else "")
    gap = block(x + step_back, breach - 1, 1, 2 + (lane > 7))
    doorway(sketch, gap)
    sketch.put(gap | {(x + step_back - 1, breach), (x + step_back + 1, breach - 1)}, RUBBLE)
    slits = [(x, y) for y in (lane - 2, lane + 4) if y < sketch.rows - 2] if is_stone else []
    sketch.put(slits, _SLIT)
    sketch.keep(grown(set(slits)))
    through_road(sketch, (x - 4, lane), (x + 2, lane))
    if sketch.columns - x > 8 and sketch.rows - lane > 6:
        left, top = sketch.columns - 5, sketch.rows - 4
        house(sketch, (left, top, 6, 5), block(left + 1, top, 2, 1))
    sketch.circle = x + 3, lane
    sketch.post(front=[(x + 1, lane), (x + 1, lane + 1)], shooters=slits or [breastwork(sketch, x + 3, lane + 3)])
    sketch.post(flank=[(x + step_back + 2, breach)], leader=[(x + 5, lane)])
    return "A wall bars the way, and its gate is guarded. Force the gate, or go around by the breach."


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
        sketch.fill(block(x - 1, y, 2, 1), "u" if sketch.palette.ruined else "t")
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
    sketch.floor(nave, PAVING)
    through_road(sketch, (left, lane), (right - 1, lane))
    rows = (lane - half, lane + 1 + half)
    _hall_floor(sketch, (left + 2, lane, right - left - (4 if sketch.even else 7), 2), is_wide=half == 3)
    for square in product(range(left + 1, sketch.mid_x - 1 if sketch.even else right - 1, dice.between(3, 4)), rows):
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


def _hall_floor(sketch: Sketch, area: Area, is_wide: bool) -> None:
    """Gives the middle of a hall a carpet or a pool, or a pit if there is room to pass it."""
    style = sketch.dice.below(3)
    if style == 0 and is_wide:
        sketch.put(block(*area), sketch.dice.choice(sketch.palette.barriers))
    elif style == 1 and WATER in sketch.palette.barriers:
        sketch.put(block(*area), SHALLOWS)
    elif not sketch.palette.ruined:
        sketch.put(block(*area), CARPET)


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


def street(sketch: Sketch) -> str:
    """Draws houses along a street and its two side streets."""
    dice, lane = sketch.dice, sketch.mid_y - 1 + (0 if sketch.even else sketch.dice.between(-1, 1))
    sketch.set_ends(lane, lane)
    crosses = side_roads(sketch, lane)
    square = sum(crosses) // 2
    sketch.floor(oval(square - 2, lane - 2, 6, 6), PAVING)
    plots = dice.shuffled(product((True, False)[: 2 - sketch.even], (True, False)))
    for is_north, is_west in plots[: dice.between(3, 4)]:
        width, height, setback = dice.between(5, 7), dice.between(5, 6), dice.below(2)
        left = crosses[is_north] - width if is_west else crosses[is_north] + 2
        top = lane - 1 - setback - height if is_north else lane + 3 + setback
        front = top + height - 1 if is_north else top
        side_door = block(left + width - 1 if is_west else left, front + (-2 if is_north else 1), 1, 2)
        front_door = block(left + 1 if is_west else left + width - 3, front, 2, 1)
        house(sketch, (left, top, width, height), front_door, side_door)
    sketch.fill([(square + dice.between(-1, 3), lane - 1)], _WELL)
    sketch.fill([(square + dice.between(-3, 2), lane + 2)], _CART)
    sketch.circle = square, lane
    sketch.post(front=[(square + 2, lane + 1)], shooters=[(square + 5, lane - 3), (square + 5, lane + 4)])
    sketch.post(flank=[(crosses[True], 2), (crosses[False], sketch.rows - 3)], leader=[(square + 6, lane)])
    return "The street is open to every arrow. The houses have side doors, and those lead to the flanks."


def stand(sketch: Sketch) -> str:
    """Draws a small walled yard around the heroes, with the enemy on both sides of it."""
    dice, palette = sketch.dice, sketch.palette
    width, height = dice.between(7, 9), dice.choice((6, 8))
    left, top = sketch.mid_x - width // 2 - 2, (sketch.rows - height) // 2
    lane, x = top + height // 2 - 1, left + width // 2 - 1
    sketch.set_ends(lane, sketch.any_lane(), start_x=x)
    yard = block(left, top, width, height)
    sketch.floor(yard, PAVING if palette.wall == MASONRY else palette.road)
    through_road(sketch, (left + width, lane))
    road(sketch, (x, lane), (x + dice.between(-1, 1), 0 if dice.chance(50) else sketch.rows - 1))
    corners = grown(set(product((left, left + width - 1), (top, top + height - 1))))
    sketch.fill(rim(yard) & corners, palette.wall)
    sketch.fill(rim(yard), palette.low_wall)
    sketch.keep(grown(yard))
    sketch.circle = x, lane
    east = left + width + 3
    sketch.post(front=[(east, lane), (east, lane + 3)], shooters=[(east + 1, lane - 3), (east + 2, lane + 4)])
    sketch.post(flank=[(1, 2), (1, sketch.rows - 3)], leader=[(east + 3, lane)])
    return "You have the walls of a small yard, and the enemy has both sides of it. Hold the gaps."
