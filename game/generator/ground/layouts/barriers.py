"""Layouts that are shaped by deep water, a chasm or lava."""

from itertools import product

from game.generator.ground.parts import (
    BARRIER_NAMES,
    BRIDGE_EAST,
    BRIDGE_SOUTH,
    CIRCLE,
    GREAT_CIRCLE,
    PAVING,
    WATER,
    barrier,
    breastwork,
    bridge,
    ford,
    road,
    through_road,
    wall,
)
from game.generator.ground.shapes import SIDE_STEPS, Shape, blob, block, grown, oval, rim, thick_parts, wander
from game.generator.ground.sketch import Sketch


def crossing(sketch: Sketch) -> str:
    """Draws a barrier from north to south, with two or three ways over it."""
    dice, sign = sketch.dice, sketch.dice.choice(sketch.palette.barriers)
    lanes = sketch.lanes(dice.between(2, 3))
    main = lanes[1] if len(lanes) == 3 else dice.choice(lanes)
    sketch.set_ends(sketch.any_lane(), sketch.any_lane())
    bends = wander(dice, sketch.rows, -1, 1 + (sketch.columns > 20))
    if sketch.even:
        bends = [min(bend, 1) for bend in bends[: sketch.mid_y - 1]] + [0]
    widths = wander(dice, sketch.rows, 2, 3 if sign == WATER else 4)
    course = Shape()
    for y, bend in enumerate(bends):
        course |= block(sketch.mid_x - 1 + bend, y, widths[y], 1)
    barrier(sketch, course, sign)
    banks, course = {}, set(sketch.signs)
    for lane in lanes:
        xs = [x for x, y in course if y in (lane, lane + 1)]
        way = block(min(xs), lane, max(xs) - min(xs) + 1, 2)
        banks[lane] = min(xs) - 2, max(xs) + 1
        if sign == WATER and lane != main and dice.chance(75):
            ford(sketch, grown(way, ((0, 1),)))
        else:
            bridge(sketch, way, BRIDGE_EAST)
        sketch.keep(grown(way, ((-1, 0), (-2, 0), (1, 0), (2, 0))))
    near, far = banks[main]
    through_road(sketch, (near, main), (far, main))
    others = [lane for lane in lanes if lane != main]
    sketch.circle = far + 1, main
    sketch.post(
        front=[(far, main), (far + 1, main + 1)],
        shooters=[breastwork(sketch, far + 1, y) for y in (main - 3, main + 4)],
        flank=[(banks[lane][1] + 1, lane) for lane in others],
        leader=[(far + 4, main)],
    )
    return f"The enemy waits beyond {BARRIER_NAMES[sign]}. They watch the road, but it is not the only way over."


def islands(sketch: Sketch) -> str:
    """Draws a wide barrier, with bridges to one large island or to two small ones."""
    dice, sign, mid_x = sketch.dice, sketch.dice.choice(sketch.palette.barriers), sketch.mid_x
    sketch.set_ends(sketch.any_lane(), sketch.any_lane(), start_x=1)
    west, east = (wander(dice, sketch.rows, 4, 5) for _ in "we")
    lake = {(x, y) for x, y in sketch.squares if west[y] <= x < sketch.columns - east[y]}
    is_one, shift = dice.chance(35), dice.choice((-1, 1))
    north = sketch.mid_y - 3 if is_one else dice.between(2, 3)
    south = sketch.rows - 2 - north if sketch.even or is_one else sketch.rows - dice.between(4, 5)
    centers = [(mid_x - 1 + shift, north), (mid_x - 1 - shift, south)]
    if is_one:
        land = oval(mid_x - 3, north - 2, 6, south - north + 6)
    else:
        land = Shape().union(*(oval(x - 2, y - 1, 6, 4) | oval(x - 1, y - 2, 4, 5) for x, y in centers))
    barrier(sketch, lake - land - set(map(sketch.twin, land) if sketch.even else ()), sign, shore=False)
    if sign == WATER:
        ford(sketch, (lake & grown(sketch.squares - lake, SIDE_STEPS)) - sketch.near_start(0))
    for x, y in centers[: 2 - sketch.even]:
        for way in (block(2, y, x - 2, 2), block(x, y, sketch.columns - 2 - x, 2)):
            if sign == WATER and dice.chance(30):
                ford(sketch, grown(way, ((0, 1),)))
            else:
                bridge(sketch, way, BRIDGE_EAST)
    bridge(sketch, block(mid_x - 1, north + 1, 2, south - north), BRIDGE_SOUTH)
    x, y = dice.choice(centers)
    sketch.circle = x, y
    far = sketch.columns - 4
    sketch.post(front=[(x + 1, y) for x, y in centers], shooters=[(x + 3, y + 1) for x, y in centers])
    sketch.post(flank=[(far, north), (far, south)], leader=[(far, sketch.mid_y)])
    return f"Narrow ways lead over {BARRIER_NAMES[sign]}. Whoever stands at an edge can be pushed in."


def ledge(sketch: Sketch) -> str:
    """Draws a barrier along the south, with a road at its edge and a longer way behind an outcrop."""
    dice, sign = sketch.dice, sketch.dice.choice(sketch.palette.barriers)
    bay = sketch.mid_x + dice.between(-1, 2)
    lane = sketch.rows - 8 + (sign != WATER)
    sketch.set_ends(lane + dice.between(0, 1), dice.between(3, lane))
    depths = wander(dice, sketch.columns, 1, 3)
    drop = {(x, y) for x, y in sketch.squares if y >= sketch.rows - depths[x]}
    barrier(
        sketch, drop | oval(bay - 6, sketch.rows - 5, 13, 10) | blob(dice, (sketch.columns, sketch.rows), 12, 12), sign
    )
    through_road(sketch, (bay - 3, lane), (bay + 2, lane))
    outcrop = thick_parts(sketch.free(blob(dice, (bay - 1, lane - 2), dice.between(4, 6), 3)))
    sketch.put(outcrop, sketch.palette.border)
    sketch.keep(block(bay - 5, max(1, lane - 6), 9, 2))
    sketch.circle = bay + 1, lane
    sketch.post(
        front=[(bay + 2, lane + 1)],
        shooters=[breastwork(sketch, bay + 4, lane - 2)],
        flank=[(bay + 1, lane - 5)],
        leader=[(bay + 6, lane - 1)],
    )
    return f"The road runs right beside {BARRIER_NAMES[sign]}. The way behind is longer, but nobody gets pushed in."


def channels(sketch: Sketch) -> str:
    """Draws straight channels across the heroes' way, whose gaps do not line up."""
    dice, sign = sketch.dice, sketch.dice.choice(sketch.palette.barriers)
    sketch.set_ends(sketch.any_lane(), sketch.any_lane())
    first = sketch.mid_x - 3
    gaps = {first: sketch.lanes(2), first + 5: sketch.lanes(3)}
    for x, lanes in list(gaps.items())[: 2 - sketch.even]:
        thickness = 1 if sketch.even else dice.between(1, 2)
        # A channel may stop short, which leaves a wide way around its end.
        short = 0 if sketch.even else dice.choice((0, 0, -4, 4))
        channel = block(x, short, thickness, sketch.rows)
        sketch.floor(grown(channel), PAVING)
        barrier(sketch, channel, sign, shore=False)
        for lane in lanes:
            bridge(sketch, block(x - 2, lane, thickness + 4, 2), BRIDGE_EAST)
    road(sketch, (0, sketch.entrance[1]), (first - 3, sketch.entrance[1]))
    road(sketch, (first + 8, sketch.way_out[1]), (sketch.columns - 1, sketch.way_out[1]))
    sketch.circle = first + 2, sketch.mid_y - 1
    sketch.post(
        front=[(first + 3, lane) for lane in gaps[first]],
        shooters=[(first + 8, lane + 2) for lane in gaps[first + 5][:2]],
        flank=[(first + 7, gaps[first + 5][0]), (first + 7, gaps[first + 5][2])],
        leader=[(first + 9, sketch.mid_y)],
    )
    return "Two channels break up any charge, but arrows fly straight over them."


def ring(sketch: Sketch) -> str:
    """Draws a round floor with three or four ways in, inside a moat, a wall or a circle of columns."""
    dice, palette = sketch.dice, sketch.palette
    width, height = (
        dice.choice((10, 12)) if room > 20 and not sketch.even else 10 for room in (sketch.columns, sketch.rows)
    )
    left = sketch.mid_x - width // 2 if sketch.even else min(sketch.mid_x - 3, sketch.columns - width - 1)
    top = (sketch.rows - height) // 2
    x, y = left + width // 2 - 1, top + height // 2 - 1
    sketch.set_ends(sketch.any_lane(), y, start_x=max(1, left - 6))
    whole, inside = oval(left, top, width, height), oval(left + 2, top + 2, width - 4, height - 4)
    across, down = block(left - 2, y, width + 4, 2), block(x, top - 2, 2, height + 4)
    style, floor = dice.below(3), PAVING if palette.column == "|" or dice.chance(40) else palette.road
    sketch.floor(whole if style == 1 and floor == PAVING else inside, floor)
    sketch.keep(inside)
    if style == 0:
        barrier(sketch, whole - inside, sign := dice.choice(palette.barriers))
        bridge(sketch, across, BRIDGE_EAST)
        if sign == WATER and dice.chance(50):
            ford(sketch, grown(down))
        else:
            bridge(sketch, down if sketch.even or dice.chance(50) else block(x, y, 2, height), BRIDGE_SOUTH)
        around = BARRIER_NAMES[sign]
    elif style == 1:
        sketch.keep(across | down)
        wall(
            sketch, rim(block(left + 1, top, width - 2, height) | block(left, top + 1, width, height - 2)), palette.wall
        )
        sketch.put(product((x - 2, x + 3), (y - 2, y + 3)), dice.choice(palette.cover))
        around = "a wall"
    else:
        for dx, dy in ((width // 2 - 2, 0), (1, 1), (0, height // 2 - 2)):
            sketch.fill(product((left + dx, left + width - 1 - dx), (top + dy, top + height - 1 - dy)), palette.column)
        around = "a circle of columns"
    sign, side = dice.choice(((CIRCLE, 2), (GREAT_CIRCLE, 4)))
    sketch.put(block(x + 1 - side // 2, y + 1 - side // 2, side, side), sign)
    sketch.keep(grown(grown(whole)) if style < 2 else whole)
    road(sketch, (0, sketch.entrance[1]), (sketch.start[0] + 1, sketch.entrance[1]), (left - 1, y))
    road(sketch, (left + width - 1, y), (sketch.columns - 1, sketch.way_out[1]))
    sketch.circle = x, y
    sketch.post(front=[(left + 2, y), (left + 3, y + 1)], shooters=[(x + 2, y - 2), (x + 2, y + 3)])
    sketch.post(flank=[(x, top - 1), (x + 1, top + height)], leader=[(x + 2, y)])
    return f"Several ways lead past {around} to the middle. Whoever holds it cannot guard them all."
