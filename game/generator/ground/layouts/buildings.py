"""Layouts that are shaped by built walls."""

from itertools import pairwise, product

from game.generator.ground.parts import (
    BRIDGE_EAST,
    CARPET,
    MASONRY,
    PAVING,
    PLANKS,
    RUBBLE,
    SHALLOWS,
    barrier,
    breastwork,
    bridge,
    doorway,
    furnish,
    house,
    road,
    through_road,
    wall,
)
from game.generator.ground.shapes import block, bounds, grown, middle, oval, rim
from game.generator.ground.sketch import Sketch
from game.generator.tiles.plan import Area

_SLIT, _STATUE, _WELL, _BRAZIER = "<", "S", "o", "F"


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
    sketch.zone = (x + 2, lane - 1, 3, 4)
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
    sketch.zone = (x - 1, y - 1, 3, 3)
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
    left, half, spacing = sketch.start[0] + 3, dice.between(2, 3) if sketch.rows > 14 else 2, dice.between(3, 4)
    right = sketch.columns - (left if sketch.even else 2)
    sketch.floor(block(left, lane - half - 1, right - left, 2 * half + 4), PAVING)
    through_road(sketch)
    if not palette.ruined:
        sketch.put(block(left + 1, lane, right - left - 2, 2), CARPET)
    rows = (lane - half, lane + 1 + half)
    for x, y in product(range(left + 1, sketch.mid_x - 1 if sketch.even else right - 1, spacing), rows):
        sketch.put([(x, y)], dice.choice("pp%") if dice.chance(palette.ruined) else palette.column)
    if not sketch.even:
        sketch.put([(right - 2, lane - 1), (right - 2, lane + 2)], _STATUE)
        sketch.put([(sketch.mid_x + 2, y) for y in (lane - 1, lane + 2) if not palette.ruined], _BRAZIER)
    sketch.keep(block(left, lane - half - 2, right - left, 2 * half + 6))
    sign, length = dice.choice(palette.barriers), dice.between(5, 9)
    for y in (lane - half - 4, lane + half + 4):
        barrier(sketch, block(sketch.mid_x - length // 2 + 1, y, length, 2), sign, shore=False)
    sketch.zone = (sketch.mid_x + 2, lane - 1, 3, 4)
    sketch.post(front=[(sketch.mid_x + 1, lane), (sketch.mid_x + 1, lane + 1)], leader=[(right - 4, lane)])
    sketch.post(shooters=[(sketch.mid_x + 5, y) for y in rows])
    sketch.post(flank=[(sketch.mid_x + 2, rows[0] - 2), (sketch.mid_x + 2, rows[1] + 2)])
    return "The middle of the floor has no cover at all. The columns hide whoever goes down the aisles."


def street(sketch: Sketch) -> str:
    """Draws houses on both sides of a street, with alleys between them and a lane behind."""
    dice, lane = sketch.dice, sketch.mid_y - 1
    sketch.set_ends(lane, lane)
    square = sketch.mid_x - 1 + (0 if sketch.even else dice.between(0, 2))
    through_road(sketch)
    road(sketch, (square, 0), (square, sketch.rows - 2))
    sketch.floor(oval(square - 2, lane - 2, 6, 6), PAVING)
    for is_north, is_west in product((True, False)[: 2 - sketch.even], (True, False)):
        width, height = dice.between(5, 6), dice.between(4, 5)
        left = square - 1 - width if is_west else square + 3
        top = lane - 1 - height if is_north else lane + 3
        front = top + height - 1 if is_north else top
        if dice.chance(85):
            side_door = block(left + width - 1 if is_west else left, top + 1, 1, 2)
            house(sketch, (left, top, width, height), block(left + dice.between(1, 2), front, 2, 1), side_door)
    sketch.put([(square + 2, lane - 1)], _WELL)
    sketch.put([(square - 2, lane + 2)], "q")
    sketch.zone = (square, lane, 3, 3)
    sketch.post(front=[(square + 2, lane + 1)], shooters=[(square + 5, lane - 3), (square + 5, lane + 4)])
    sketch.post(flank=[(square + 1, 2), (square, sketch.rows - 3)], leader=[(square + 6, lane)])
    return "The street is open to every arrow. The houses have side doors, and those lead to the flanks."


def stand(sketch: Sketch) -> str:
    """Draws a small walled yard around the heroes, with the enemy on both sides of it."""
    dice, palette = sketch.dice, sketch.palette
    width, height = dice.between(7, 9), dice.choice((6, 8))
    left, top = sketch.mid_x - width // 2 - 2, (sketch.rows - height) // 2
    lane, x = top + height // 2 - 1, left + width // 2 - 1
    sketch.set_ends(lane, sketch.any_lane(), start_x=x)
    yard = block(left, top, width, height)
    sketch.floor(yard, PAVING)
    through_road(sketch, (left + width, lane))
    road(sketch, (x, lane), (x + dice.between(-1, 1), 0 if dice.chance(50) else sketch.rows - 2))
    corners = grown(set(product((left, left + width - 1), (top, top + height - 1))))
    sketch.fill(rim(yard) & corners, palette.wall)
    sketch.fill(rim(yard), palette.low_wall)
    sketch.keep(grown(yard))
    sketch.zone = sketch.start
    east = left + width + 3
    sketch.post(front=[(east, lane), (east, lane + 3)], shooters=[(east + 1, lane - 3), (east + 2, lane + 4)])
    sketch.post(flank=[(1, 2), (1, sketch.rows - 3)], leader=[(east + 3, lane)])
    return "You have the walls of a small yard, and the enemy has both sides of it. Hold the gaps."
