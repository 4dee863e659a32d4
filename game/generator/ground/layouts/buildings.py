"""Layouts that are shaped by walls and houses."""

from itertools import product

from game.generator.ground.parts import (
    BRIDGE_EAST,
    BRIDGE_SOUTH,
    MASONRY,
    PAVING,
    RUBBLE,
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
)
from game.generator.ground.shapes import block, grown, oval, rim, wander
from game.generator.ground.sketch import Sketch

_SLIT, _WELL, _CART, _BOAT = "<", "o", "q", "U"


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


def tower(sketch: Sketch) -> str:
    """Draws a square tower beside the road, with arrow slits toward the heroes and two doorways away from them."""
    dice, side = sketch.dice, sketch.dice.between(7, 8)
    left, top = min(sketch.mid_x, sketch.columns - side - 2), dice.between(3, 4) if sketch.rows > 15 else 3
    right, bottom = left + side - 1, top + 6
    lane = bottom + 2
    sketch.set_ends(dice.between(top + 2, lane - 1), lane)
    whole = block(left, top, side, 7)
    sketch.floor(whole, PAVING)
    sketch.put(rim(whole), MASONRY)
    sketch.put([(left - 1, top), (left - 1, bottom)], MASONRY)
    slits = [(left, top + 2), (left, top + 4)]
    sketch.put(slits, _SLIT)
    doorway(sketch, block(right - 3, bottom, 2, 1), "door" if not sketch.palette.ruined and dice.chance(40) else "")
    doorway(sketch, block(right - 3, top, 2, 1))
    sketch.keep(grown(set(slits)))
    furnish(sketch, whole - rim(whole), "(bk")
    through_road(sketch, (left - 3, lane), (right, lane))
    sketch.keep(grown(grown(whole)))
    sketch.circle = right - 3, top + 3
    sketch.post(front=[(left, lane), (left + 2, lane)], shooters=slits, leader=[(right - 2, top + 3)])
    sketch.post(flank=[(left, top - 2)])
    return "A tower watches the road through its arrow slits. Get under its walls, and go in by either doorway."


def docks(sketch: Sketch) -> str:
    """Draws a quay with sheds behind it, and two piers with a boat between them."""
    dice, shore = sketch.dice, sketch.rows - 6
    lane = shore - 3
    sketch.set_ends(lane, lane)
    pier = min(sketch.mid_x - dice.between(1, 3), sketch.columns - 11)
    sketch.floor(block(pier - 2, lane - 1, 13, 4), PAVING)
    through_road(sketch, (pier - 2, lane), (sketch.columns - 3, lane))
    sketch.keep(block(pier - 2, lane - 1, 13, 4))
    beach = wander(dice, sketch.columns, 1, 3)
    barrier(sketch, {(x, y) for x, y in sketch.squares if y >= shore + (not -2 <= x - pier < 11) * beach[x]}, WATER)
    berth = shore + dice.between(1, 2)
    for x in (pier, pier + 7):
        bridge(sketch, block(x, shore, 2, berth - shore + dice.between(2, 3)), BRIDGE_SOUTH)
    sketch.put(block(pier + 2, berth, 5, 2), _BOAT)
    for left in dice.shuffled((pier - dice.between(2, 3), pier + 6))[: dice.between(1, 2)]:
        width, top = dice.between(6, 7), dice.choice((-1, 0, 1)) if lane > 6 else -1
        side_door = block(left + (width - 1) * (left < pier), lane - 4, 1, 2)
        house(sketch, (left, top, width, lane - 1 - top), block(left + dice.between(1, 3), lane - 2, 2, 1), side_door)
    for x, y in ((pier + 3, shore - 1), (pier + 4, shore - 1), (pier + dice.between(1, 8), lane - 1)):
        sketch.put([(x, y)], dice.choice("cbk"))
    sketch.circle = pier + 5, lane
    sketch.post(front=[(pier + 4, lane), (pier + 4, lane + 1)], shooters=[(pier + 4, berth)])
    sketch.post(flank=[(pier + 2, 1), (pier + 7, berth)], leader=[(pier + 9, lane)])
    return "The quay is narrow, and the water beside it is deep. The piers and the boat make a second way along."
