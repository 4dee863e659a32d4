"""Layouts that are shaped by deep water, a chasm or lava."""

from game.generator.ground.parts import (
    BARRIER_NAMES,
    BRIDGE_EAST,
    BRIDGE_SOUTH,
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
from game.generator.ground.shapes import Shape, blob, block, grown, oval, rim, thick_parts, wander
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
    sketch.zone = (far, main - 1, 3, 4)
    sketch.post(
        front=[(far, main), (far + 1, main + 1)],
        shooters=[breastwork(sketch, far + 1, y) for y in (main - 3, main + 4)],
        flank=[(banks[lane][1] + 1, lane) for lane in others],
        leader=[(far + 4, main)],
    )
    return f"The enemy waits beyond {BARRIER_NAMES[sign]}. They watch the road, but it is not the only way over."


def islands(sketch: Sketch) -> str:
    """Draws a wide barrier, crossed by bridges between patches of firm ground."""
    dice, sign = sketch.dice, sketch.dice.choice(sketch.palette.barriers)
    north, south = 3 + dice.below(2), sketch.rows - 5 - dice.below(2)
    south = sketch.rows - 2 - north if sketch.even else south
    sketch.set_ends(sketch.mid_y - 1, sketch.any_lane(), start_x=1)
    shift = dice.between(-1, 1)
    centers = [(sketch.mid_x - 1 + shift, north), (sketch.mid_x - 1 - shift, south)]
    land = Shape()
    for x, y in centers:
        land |= blob(dice, (x + 1, y + 1), 5, 4)
    west, east = wander(dice, sketch.rows, 4, 6), wander(dice, sketch.rows, sketch.columns - 7, sketch.columns - 5)
    lake = {(x, y) for x, y in sketch.squares if west[y] < x < east[y]}
    if sketch.even:
        land |= set(map(sketch.twin, land))
    barrier(sketch, lake - land, sign, shore=False)
    if sign == WATER:
        ford(sketch, {(x, y) for x, y in lake if x in (west[y] + 1, east[y] - 1)})
    for _, y in centers:
        bridge(sketch, block(3, y, sketch.columns - 6, 2), BRIDGE_EAST)
    bridge(sketch, block(sketch.mid_x - 1, north + 2, 2, south - north - 2), BRIDGE_SOUTH)
    x, y = dice.choice(centers)
    sketch.zone = (x, y, 3, 2)
    far = sketch.columns - 4
    sketch.post(
        front=[(x + 2, y) for x, y in centers], shooters=[(far, sketch.mid_y)], flank=[(far, north), (far, south)]
    )
    sketch.post(leader=[(far, sketch.mid_y)])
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
    outcrop = thick_parts(sketch.free(blob(dice, (bay - 1, lane - 2), dice.between(4, 6), 2)))
    sketch.put(outcrop, sketch.palette.border)
    sketch.keep(block(bay - 5, max(1, lane - 6), 9, 2))
    sketch.zone = (bay, lane, 3, 3)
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
        sketch.floor(block(x - 1, 0, thickness + 2, sketch.rows), PAVING)
        barrier(sketch, block(x, 0, thickness, sketch.rows), sign, shore=False)
        for lane in lanes:
            bridge(sketch, block(x - 2, lane, thickness + 4, 2), BRIDGE_EAST)
    road(sketch, (0, sketch.entrance[1]), (first - 3, sketch.entrance[1]))
    road(sketch, (first + 8, sketch.way_out[1]), (sketch.columns - 2, sketch.way_out[1]))
    sketch.zone = (first + 2, sketch.mid_y - 2, 3, 3)
    sketch.post(
        front=[(first + 3, lane) for lane in gaps[first]],
        shooters=[(first + 8, lane + 2) for lane in gaps[first + 5][:2]],
        flank=[(first + 7, gaps[first + 5][0]), (first + 7, gaps[first + 5][2])],
        leader=[(first + 9, sketch.mid_y)],
    )
    return (
        f"Two channels of {BARRIER_NAMES[sign].removeprefix('a ')} break up any charge, but arrows fly straight over."
    )


def ring(sketch: Sketch) -> str:
    """Draws a round floor with four ways in, inside a moat, a wall or a circle of columns."""
    dice, palette = sketch.dice, sketch.palette
    side = 10 if sketch.even or sketch.rows < 16 or sketch.columns < 20 else 12
    left = sketch.mid_x - side // 2 if sketch.even else min(sketch.mid_x - 3, sketch.columns - side - 1)
    top = (sketch.rows - side) // 2
    x, y = left + side // 2 - 1, top + side // 2 - 1
    sketch.set_ends(sketch.any_lane(), y, start_x=max(1, left - 6))
    whole, inside = oval(left, top, side, side), oval(left + 2, top + 2, side - 4, side - 4)
    ways = block(left - 2, y, side + 4, 2), block(x, top - 2, 2, side + 4)
    style = dice.choice(("moat", "moat", "wall", "columns"))
    sketch.floor(inside if style == "moat" else grown(inside), PAVING)
    if style == "moat":
        barrier(sketch, whole - inside, sign := dice.choice(palette.barriers), shore=False)
        bridge(sketch, ways[0], BRIDGE_EAST)
        bridge(sketch, ways[1], BRIDGE_SOUTH)
        around = BARRIER_NAMES[sign]
    else:
        sketch.keep(ways[0] | ways[1])
        if style == "wall":
            wall(sketch, rim(whole), palette.wall)
        else:
            far, near = side - 2, side // 2 - 2
            quarter = [(near, 0), (1, 1), (0, near)]
            xs_ys = [(a, b) for dx, dy in quarter for a in (dx, far + 1 - dx) for b in (dy, far + 1 - dy)]
            sketch.fill([(left + dx, top + dy) for dx, dy in xs_ys], palette.column)
        around = "a wall" if style == "wall" else "tall stones"
    sketch.put(block(x, y, 2, 2), "6")
    sketch.keep(inside)
    road(sketch, (0, sketch.entrance[1]), (sketch.start[0] + 1, sketch.entrance[1]), (left - 1, y))
    road(sketch, (left + side - 1, y), (sketch.columns - 2, sketch.way_out[1]))
    sketch.zone = (x - 1, y - 1, 4, 4)
    sketch.post(front=[(left + 2, y), (left + 3, y + 1)], shooters=[(x + 2, y - 2), (x + 2, y + 3)])
    sketch.post(flank=[(x, top - 1), (x + 1, top + side)], leader=[(x + 2, y)])
    return f"Four ways lead into a ring of {around.removeprefix('a ')}. Whoever holds it cannot guard them all."
