"""Layouts that are shaped by woods, rock and fences."""

from itertools import pairwise, product

from game.generator.ground.parts import BARRIER_NAMES, barrier, breastwork, road, through_road
from game.generator.ground.shapes import Shape, blob, block, clump, grown, oval, rim, thick_parts, track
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
    sketch.zone = (stop + 1, bend - 1, 3, 4)
    sketch.post(front=[(stop + 1, bend), (stop + 1, bend + 1)], shooters=hides, flank=hides[::-1])
    sketch.post(leader=[(stop + 4, bend)])
    return "The road is blocked, and the enemy lies in wait on both sides of it. Pick one side and break it first."


def fork(sketch: Sketch) -> str:
    """Draws a road that splits around one large obstacle."""
    dice, palette = sketch.dice, sketch.palette
    sketch.set_ends(sketch.mid_y - 1 + dice.between(-1, 1), sketch.any_lane())
    x, y = sketch.mid_x + (not sketch.even), sketch.mid_y
    half = 3 if sketch.rows < 19 else 4
    north, south, reach = y - half - 2, y + half, 4 if sketch.columns > 19 else 3
    west, east = (x - reach - 2, sketch.entrance[1]), (min(x + reach + 1, sketch.columns - 2), sketch.way_out[1])
    road(sketch, (0, west[1]), west)
    road(sketch, east, (sketch.columns - 2, east[1]))
    for lane in (north, south)[: 2 - sketch.even]:
        road(sketch, west, (x - reach + 1, lane), (x + reach - 2, lane), east)
    sign = dice.choice(palette.barriers + palette.border * 2)
    shape = thick_parts(sketch.free(blob(dice, (x, y), 2 * reach - 2, 2 * half - 2)))
    if sign in BARRIER_NAMES:
        barrier(sketch, shape, sign)
    else:
        sketch.put(shape, sign)
    sketch.zone = (x - 1, south - 1 + (sign in BARRIER_NAMES), 3, 3)
    sketch.post(front=[(x + 1, south), (x + 1, north)], flank=[(x + 2, north)], leader=[(east[0], y)])
    sketch.post(shooters=[breastwork(sketch, x + reach + 1, south + 1), (east[0], y - 2)])
    return "The road splits in two, and so has the enemy. Stay together, and beat one half before the other comes."


def camp(sketch: Sketch) -> str:
    """Draws tents and a fire inside a fence or a palisade with three gaps."""
    dice = sketch.dice
    width, height = min(dice.between(10, 12), sketch.columns - 7), min(dice.between(10, 13), sketch.rows - 4)
    left, top = min(sketch.mid_x - 1, sketch.columns - width), (sketch.rows - height) // 2
    x, y = left + width // 2, top + height // 2
    lane = y - 1 + dice.between(-1, 1)
    sketch.set_ends(sketch.any_lane(), y - 1, start_x=max(1, left - 7))
    whole = block(left + 1, top, width - 2, height) | block(left, top + 1, width, height - 2)
    through_road(sketch, (left - 2, lane), (left + 1, lane))
    sketch.floor(oval(left + 1, top + 1, width - 2, height - 2), sketch.palette.road)
    sketch.keep(block(x - dice.between(1, 2), top - 2, 2, 5) | block(x - dice.between(0, 2), top + height - 3, 2, 5))
    sketch.fill(rim(whole), dice.choice((_PALISADE, _PALISADE, _FENCE)))
    sketch.put([(x, y + 1 if lane < y else y - 2)], _FIRE)
    inside = whole - rim(whole)
    spots = dice.shuffled(sorted(sketch.free(rim(inside))))
    for spot, sign in zip(spots, _TENT * 5 + "ck(" + _BARREL * dice.choice((0, 2)), strict=False):
        sketch.put([spot], sign)
    sketch.keep(grown(whole))
    sketch.zone = (x - 3, y - 1, 3, 3)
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
    cross = sketch.mid_x - 1 + (0 if sketch.even else dice.between(0, 2))
    through_road(sketch)
    road(sketch, (cross, 0), (cross, sketch.rows - 2))
    shooters = []
    for is_north, is_west in product((True, False)[: 2 - sketch.even], (True, False)):
        width, height = dice.between(5, 6), min(dice.between(4, 6), lane if is_north else sketch.rows - lane - 2)
        left, top = cross - width if is_west else cross + 2, lane - height if is_north else lane + 2
        plot = block(left, top, width, height)
        corner = left + width - 1 if is_west else left, top + height - 1 if is_north else top
        sides = {square for square in plot if square[0] == corner[0] or square[1] == corner[1]}
        sketch.keep(block(left + dice.between(1, width - 3), corner[1], 2, 1))
        sketch.fill(sides, palette.low_wall)
        crop = dice.choice(palette.plots)
        rows = {(x, y) for x, y in plot - grown(sides) if crop != _GRAVE or (x - left) % 2 == (y - top) % 2 == 0}
        sketch.fill(rows, crop)
        sketch.keep(plot)
        shooters += [] if is_west else [(corner[0] + 1, corner[1] + (-1 if is_north else 1))]
    sketch.zone = (cross, lane, 3, 2)
    sketch.post(front=[(cross + 2, lane), (cross + 2, lane + 1)], shooters=shooters, leader=[(cross + 5, lane)])
    sketch.post(flank=[(cross, 1), (cross + 1, sketch.rows - 2)])
    return "Low walls line the lanes. They stop a charge but not an arrow, and shelter whoever stands close."


def hollows(sketch: Sketch) -> str:
    """Draws open places in solid woods or rock, joined in loops by winding passages."""
    dice, columns, rows = sketch.dice, sketch.columns, sketch.rows
    sketch.set_ends(sketch.any_lane(), sketch.any_lane())
    first, last = (sketch.start[0] + 1, sketch.entrance[1]), (columns - 5, sketch.way_out[1])
    north = sketch.mid_x - 1 + dice.between(-2, 1), dice.between(2, 3)
    south = sketch.mid_x - 1 + dice.between(-1, 2), rows - dice.between(4, 5)
    south = (columns - 2 - north[0], rows - 2 - north[1]) if sketch.even else south
    carved = Shape()
    for x, y in (first, north, south, last):
        carved |= blob(dice, (x + 1, y + 1), dice.between(6, 8), dice.between(5, 6))
    passages = [(first, north, last), (first, south, last), *[(north, south)] * dice.chance(55)]
    for one, other in (pair for passage in passages for pair in pairwise(passage)):
        carved |= track(one, other, width=dice.between(2, 3))
        sketch.keep(track(one, other))
    road(sketch, (0, first[1]), first, dice.choice((north, south)), last, (columns - 2, last[1]))
    if sketch.even:
        carved &= set(map(sketch.twin, carved))
    sketch.fill(sketch.squares - thick_parts(carved), sketch.palette.border)
    sketch.zone = (north[0], north[1], 3, 3)
    sketch.post(front=[(north[0] + 2, north[1] + 1), (south[0] + 2, south[1])], flank=[(south[0] + 3, south[1] + 1)])
    sketch.post(shooters=[(north[0] + 4, north[1] + 1), (south[0] + 4, south[1])], leader=[last])
    return "Winding passages join the open ground in a loop. Nobody sees far, and anyone can be taken from behind."
