"""Layouts that are shaped by woods, rock and fences."""

from itertools import pairwise, product

from game.generator.ground.parts import BARRIER_NAMES, WATER, barrier, breastwork, road, side_roads, through_road
from game.generator.ground.shapes import Shape, blob, block, clump, grown, oval, rim, step, thick_parts, track
from game.generator.ground.sketch import Sketch

_TENT, _FIRE, _BARREL, _CART, _PALISADE, _FENCE, _GRAVE = "A", "e", "B", "q", "N", "+", "n"


def ambush(sketch: Sketch) -> str:
    """Draws a blocked road, with hiding places on both sides of the heroes."""
    dice, palette, lane = sketch.dice, sketch.palette, sketch.mid_y - 1
    left = sketch.mid_x - dice.between(4, 6)
    sketch.set_ends(lane, sketch.any_lane(), start_x=left)
    stop = left + 7
    bend = lane + dice.between(-2, 2)
    through_road(sketch, (stop - 1, bend), (stop + 2, bend))
    sketch.put([(stop, bend - 1), (stop, bend + 2)], dice.choice(palette.cover))
    sketch.put([(left + 4, lane + dice.choice((-1, 2)))], _CART)
    hides = [(left + dice.between(1, 4), 2), (left + dice.between(2, 5), sketch.rows - 3)]
    for x, y in [*hides, (stop + 3, bend + dice.choice((-4, 5)))]:
        sketch.fill(clump(dice, (x, y), 9) | block(x, y, 2, 1), dice.choice(palette.brush or palette.rough))
        sketch.fill([(x - 2, y + (1 if y < lane else -1)), (x + 3, y)], dice.choice(palette.tall))
    sketch.circle = stop + 1, bend
    sketch.post(front=[(stop + 1, bend), (stop + 1, bend + 1)], shooters=hides, flank=hides[::-1])
    sketch.post(leader=[(stop + 4, bend)])
    return "The road is blocked, and the enemy lies in wait on both sides of it. Pick one side and break it first."


def fork(sketch: Sketch) -> str:
    """Draws one large obstacle, with the road on one side of it and open ground on the other."""
    dice, palette = sketch.dice, sketch.palette
    sketch.set_ends(sketch.mid_y - 1 + dice.between(-1, 1), sketch.any_lane())
    x, y = sketch.mid_x + 1, sketch.mid_y + dice.between(-1, 1)
    half, reach = dice.between(3, 4) + (sketch.rows > 18), dice.between(4, 5) if sketch.columns > 19 else 3
    north, south = max(1, y - half - 2), min(y + half, sketch.rows - 3)
    west, east = (x - reach - 2, sketch.entrance[1]), (min(x + reach + 1, sketch.columns - 2), sketch.way_out[1])
    road(
        sketch, (0, west[1]), west, (x - reach + 1, south), (x + reach - 2, south), east, (sketch.columns - 1, east[1])
    )
    sketch.keep(track(west, (x - reach + 1, north), (x + reach - 2, north), east))
    sign = dice.choice(palette.barriers + palette.border * 2)
    shore = 2 * (sign == WATER)
    shape = thick_parts(sketch.free(blob(dice, (x, y), 2 * reach - 1 - shore, 2 * half - 1 - shore)))
    if sign in BARRIER_NAMES:
        barrier(sketch, shape, sign)
    else:
        sketch.put(shape, sign)
    sketch.circle = x, south
    sketch.post(front=[(x + 1, south), (x + 1, north)], flank=[(x + 2, north)], leader=[(east[0], y)])
    sketch.post(shooters=[breastwork(sketch, x + reach - 1, south + 2, 2), (east[0], y - 2)])
    return "The enemy is coming around both sides at once. Stay together, and beat one half before the other arrives."


def camp(sketch: Sketch) -> str:
    """Draws tents and a fire inside a fence or a palisade with three gaps."""
    dice = sketch.dice
    width, height = min(dice.between(10, 12), sketch.columns - 7), min(dice.between(10, 13), sketch.rows - 6)
    left, top = min(sketch.mid_x - 1, sketch.columns - width), (sketch.rows - height) // 2
    x, y = left + width // 2, top + height // 2
    lane = y - 1 + dice.between(-1, 1)
    sketch.set_ends(sketch.any_lane(), y - 1, start_x=max(1, left - 7))
    cut = dice.between(1, 2)
    whole = block(left + cut, top, width - 2 * cut, height) | block(left, top + cut, width, height - 2 * cut)
    through_road(sketch, (left - 2, lane), (left + 1, lane))
    sketch.floor(blob(dice, (x, y), 4, 4), sketch.palette.road)
    sketch.keep(block(x - dice.between(1, 2), top - 2, 2, 5) | block(x - dice.between(0, 2), top + height - 3, 2, 5))
    sketch.fill(rim(whole), dice.choice((_PALISADE, _PALISADE, _FENCE)))
    sketch.put([(x, y + 1 if lane < y else y - 2)], _FIRE)
    inside = whole - rim(whole)
    spots = dice.shuffled(sorted(sketch.free(rim(inside)) - grown(sketch.kept - sketch.signs.keys() & rim(whole))))
    for spot, sign in zip(spots, _TENT * 5 + "ck(" + _BARREL * dice.choice((0, 2)), strict=False):
        sketch.put([spot], sign)
    sketch.keep(grown(grown(whole)))
    sketch.circle = x - 2, lane
    sketch.post(
        front=[(left + 1, lane), (left + 2, lane + 1)], shooters=[(left + 3, top + 2), (left + 3, top + height - 3)]
    )
    sketch.post(flank=[(x - 1, top - 1), (x, top + height)], leader=[(x + 2, y)])
    return "The enemy's camp has a gap in each side. They expect you at the one by the road."


def fields(sketch: Sketch) -> str:
    """Draws plots behind low walls, with lanes between them."""
    dice, palette, lane = sketch.dice, sketch.palette, sketch.any_lane()
    lane = sketch.mid_y - 1 if sketch.even else lane
    sketch.set_ends(lane, lane)
    crosses = side_roads(sketch, lane)
    for is_north, is_west in product((True, False)[: 2 - sketch.even], (True, False)):
        cross = crosses[is_north]
        width, height = dice.between(5, 7), min(dice.between(4, 6), lane if is_north else sketch.rows - lane - 2)
        left, top = cross - width if is_west else cross + 2, lane - height if is_north else lane + 2
        plot = block(left, top, width, height)
        corner = left + width - 1 if is_west else left, top + height - 1 if is_north else top
        sides = {square for square in plot if square[0] == corner[0] or square[1] == corner[1]}
        if dice.chance(15):
            continue
        sketch.keep(block(left + dice.between(1, width - 3), corner[1], 2, 1))
        sketch.fill(sides, palette.low_wall)
        crop = dice.choice(palette.plots)
        rows = {(x, y) for x, y in plot - grown(sides) if crop != _GRAVE or (x - left) % 2 == (y - top) % 2 == 0}
        sketch.fill(rows, crop)
        sketch.keep(plot)
    cross = max(crosses)
    shooters = [(crosses[True] + 3, lane - 2), (crosses[False] + 3, lane + 3)]
    sketch.circle = cross, lane
    sketch.post(front=[(cross + 2, lane), (cross + 2, lane + 1)], shooters=shooters, leader=[(cross + 5, lane)])
    sketch.post(flank=[(crosses[True], 1), (crosses[False], sketch.rows - 2)])
    return "Low walls line the lanes. They stop a charge but not an arrow, and shelter whoever stands close."


def hollows(sketch: Sketch) -> str:
    """Draws open places in solid woods or rock, with passages that loop around two masses of it."""
    dice, columns, rows = sketch.dice, sketch.columns, sketch.rows
    lanes = dice.shuffled((3, rows - 5))
    sketch.set_ends(lanes[0], dice.choice(lanes))
    xs = (sketch.start[0], sketch.mid_x - 1, columns - 2 - sketch.start[0])
    north, south = ([(x + dice.between(-1, 1), y + dice.between(-1, 1)) for x in xs] for y in (3, rows - 5))
    carved, solid = Shape(), Shape()
    for x, y in (*north, *south):
        carved |= blob(dice, (x + 1, y + 1), dice.between(5, 8), dice.between(4, 6))
    rungs = dice.shuffled(zip(north, south, strict=True))[: dice.choice((2, 2, 3))]
    for one, other in (*pairwise(north), *pairwise(south), *rungs):
        sketch.keep(track(one, other))
    for left, right in pairwise(xs):
        center = (left + right) // 2 + 1, sketch.mid_y + dice.between(-1, 1)
        solid |= blob(dice, center, dice.between(3, 5), dice.between(4, 6))
    own_row = north if lanes[0] < sketch.mid_y else south
    road(sketch, (0, lanes[0]), *own_row[:2])
    sketch.keep(track((columns - 2, sketch.way_out[1]), (north if sketch.way_out[1] < sketch.mid_y else south)[2]))
    if sketch.even:
        carved |= set(map(sketch.twin, carved))
    if not sketch.even and dice.chance(55):  # one mass is a pool or a pit, which hides nothing
        center = (dice.choice(xs[:2]) + 4, sketch.mid_y)
        barrier(sketch, thick_parts(sketch.free(blob(dice, center, 5, 5))), dice.choice(sketch.palette.barriers))
    sketch.fill(thick_parts(sketch.free(solid)) | (sketch.squares - thick_parts(carved)), sketch.palette.border)
    for x, y in dice.shuffled((*north, *south))[: 2 if sketch.even else 4]:
        patch = clump(dice, (x + dice.between(-1, 2), y + dice.between(-1, 2)), 6) - sketch.near_start(1)
        sketch.put(patch - sketch.signs.keys(), dice.choice(sketch.palette.brush + sketch.palette.rough))
    other_row = south if own_row is north else north
    sketch.circle = other_row[1]
    sketch.post(front=[step(own_row[1], (2, 0))], flank=[other_row[1]], leader=[other_row[2]])
    sketch.post(shooters=[step(own_row[1], (5, 0)), step(other_row[1], (1, 0))])
    return "Winding passages join the open ground in loops. Anyone can be taken from behind."


def narrows(sketch: Sketch) -> str:
    """Draws woods or rock that close in on the road from both sides, with a side passage through them."""
    dice, palette, x = sketch.dice, sketch.palette, sketch.mid_x
    lane, side_lane = sketch.rows - dice.between(6, 7), dice.between(2, 3)
    sketch.set_ends(lane - dice.between(0, 2), sketch.any_lane())
    through_road(sketch, (x - 2, lane), (x + 2, lane))
    sketch.keep(block(x - 4, lane - 1, 9, 3))
    sketch.keep(track((x - 5, side_lane + 1), (x - 1, side_lane - 1), (x + 1, side_lane), (x + 4, side_lane + 1)))
    masses = oval(x - 6, lane + 2, 13, 14) | oval(x - 7, -5, 15, 8) | blob(dice, (x, (side_lane + lane + 1) // 2), 6, 7)
    sketch.fill(thick_parts(sketch.free(masses)), palette.border)
    sketch.put([(x + 1, lane - 1)], dice.choice(palette.cover))
    sketch.circle = x + 3, lane
    sketch.post(front=[(x + 1, lane), (x + 1, lane + 1)], flank=[(x + 2, side_lane)], leader=[(x + 6, lane - 1)])
    sketch.post(shooters=[(x + 4, lane - 1), (x + 5, lane + 1)])
    return "A few can hold the narrows against many. A side passage comes out behind them, and behind you."
