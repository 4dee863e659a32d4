"""The parts that layouts are built from: roads, barriers, bridges, walls and buildings."""

from itertools import pairwise

from game.content.maps.roles import DOOR
from game.generator.ground.shapes import SIDE_STEPS, Shape, block, grown, moved, rim, squares_apart, track
from game.generator.ground.sketch import Sketch
from game.generator.ground.themes import Stamp
from game.generator.tiles.plan import Area, by_square
from game.generator.tiles.signs import FLOORS
from game.grid.space import Square

WATER, SHALLOWS, CHASM, LAVA = "W", "~", "X", "L"
PAVING, PLANKS, CARPET, RUBBLE, MASONRY = "_", "/", "r", "%", "#"
CIRCLE, GREAT_CIRCLE = "6", "0"
BRIDGE_EAST, BRIDGE_SOUTH = "[", "]"
_LOW = (WATER, SHALLOWS, CHASM, LAVA)
BARRIER_NAMES = {WATER: "deep water", CHASM: "a chasm", LAVA: "lava"}


def road(sketch: Sketch, *points: Square) -> None:
    """Keeps a way two squares wide through some points, and lays a road on its bare ground."""
    palette = sketch.palette
    for (x, y), (to_x, to_y) in pairwise(points):
        half_x, half_y = (x + to_x) // 2, (y + to_y) // 2
        if palette.road == PAVING:  # it has hard edges, so it turns corners where dirt would slant
            bends = [(half_x, y), (half_x, to_y)]
        else:
            stray = sketch.dice.between(-1, 1) if squares_apart((x, y), (to_x, to_y)) > 5 else 0
            bends = [(half_x, half_y + stray) if abs(to_x - x) > abs(to_y - y) else (half_x + stray, half_y)]
        way = (x, y), *bends, (to_x, to_y)
        # Dirt spreads past its squares, so one square of it already looks like a trail.
        laid = sketch.squares & track(*way, width=1 if sketch.has_trails and palette.road != PAVING else 2)
        sketch.floor({at for at in laid if sketch.floors[at] in (palette.floor, palette.bank)}, palette.road)
        sketch.keep(track(*way))


def through_road(sketch: Sketch, *points: Square) -> None:
    """Lays a road from the entrance, past the start and through some points, to the way out."""
    lane, far_lane = sketch.entrance[1], sketch.way_out[1]
    first = [(0, lane), (sketch.start[0] + 1, lane)]
    if sketch.even:  # its twin is the other half
        own_half = [point for point in points if point[0] < sketch.mid_x]
        road(sketch, *first, *(own_half or [(sketch.mid_x - 1, sketch.mid_y - 1)]))
    else:
        road(sketch, *first, *points, (sketch.columns - 3, far_lane), (sketch.columns - 1, far_lane))


def side_roads(sketch: Sketch, lane: int) -> tuple[int, int]:
    """Lays a straight road along a lane, and one each from there to the south and the north. Returns their columns."""
    south = sketch.mid_x - 1 + sketch.dice.between(-2, 2)
    north = sketch.columns - 2 - south if sketch.even else sketch.mid_x - 1 + sketch.dice.between(-1, 2)
    ways = block(0, lane, sketch.columns, 2) | block(north, 0, 2, lane) | block(south, lane, 2, sketch.rows)
    sketch.floor(ways, sketch.palette.road)
    sketch.keep(ways)
    return south, north


def barrier(sketch: Sketch, squares: Shape, sign: str, shore: bool = True) -> None:
    """Puts deep water, a chasm or lava on the free squares. Water gets shallows and a bank around it."""
    squares = sketch.free(squares)
    if sign == WATER and shore:
        shallows = grown(squares, SIDE_STEPS)
        if sketch.palette.bank:
            bare = (at for at in sketch.squares & grown(shallows, SIDE_STEPS) if sketch.floors[at] == ".")
            sketch.floor(bare, sketch.palette.bank)
        sketch.fill(shallows, SHALLOWS)
    sketch.put(squares, sign)


def bridge(sketch: Sketch, squares: Shape, deck: str) -> None:
    """Makes a way over the barriers among some squares: a deck, or a causeway of stone through lava."""
    along = 0 if deck == BRIDGE_EAST else 1
    crossed = {square: sign for square in sketch.squares & squares if (sign := sketch.signs.get(square, "")) in _LOW}
    if LAVA in crossed.values():
        sketch.floor(crossed, PAVING)
        sketch.clear(crossed)
    else:
        for square, sign in sorted(crossed.items()):
            sketch.floor([square], sign)
        # A deck has square ends, however the shore runs.
        spanned = {square[along] for square in crossed}
        sketch.put({square for square in squares if square[along] in spanned}, deck)
    sketch.keep(squares)


def ford(sketch: Sketch, squares: Shape) -> None:
    """Makes the deep water among some squares shallow."""
    sketch.put({square for square in squares if sketch.signs.get(square) == WATER}, SHALLOWS)
    sketch.keep(squares)


def wall(sketch: Sketch, squares: Shape, sign: str = MASONRY) -> None:
    """Builds a wall on the free squares. In a ruin, stretches of it have fallen."""
    standing = sketch.free(squares)
    sketch.put(standing, sign)
    for square in sorted(standing):
        if sketch.dice.chance(sketch.palette.ruined // (2 + 2 * sketch.even)):
            sketch.put(standing & block(*square, 2, 2), sketch.dice.choice((RUBBLE, RUBBLE, "-")))


def doorway(sketch: Sketch, squares: Shape, door: str = "") -> None:
    """Opens a gap in a wall, keeps the squares on both sides of it empty, and hangs a door of some kind in it."""
    is_upright = len({x for x, _ in squares}) == 1
    sketch.clear(squares)
    sketch.keep(
        grown(squares, ((-1, 0), (1, 0), (-2, 0), (2, 0)) if is_upright else ((0, -1), (0, 1), (0, -2), (0, 2)))
    )
    if door:
        sketch.add(DOOR, "", squares, kind=door)


def house(sketch: Sketch, area: Area, *doorways: Shape) -> None:
    """Builds one furnished room."""
    whole = block(*area)
    sketch.floor(whole, PAVING if sketch.palette.ruined else PLANKS)
    wall(sketch, rim(whole))
    for squares in doorways:
        doorway(sketch, squares)
    furnish(sketch, whole - rim(whole), "%ck" if sketch.palette.ruined else "Etbkc")


def furnish(sketch: Sketch, room: Shape, signs: str) -> None:
    """Stands things along the walls of a room, and keeps the rest of it empty."""
    for square in sketch.dice.shuffled(sorted(sketch.free(rim(room))))[: 1 + len(room) // 9]:
        sketch.put([square], sketch.dice.choice(signs))
    sketch.keep(room)


def breastwork(sketch: Sketch, x: int, y: int, length: int = 3) -> Square:
    """Puts a short low wall across the heroes' way, and returns the square behind it."""
    squares = sketch.free(block(x, y - length // 2, 1, length))
    sketch.put(squares, sketch.palette.low_wall)
    sketch.keep(moved(squares, (1, 0)))
    return x + 1, y


def stamp_squares(stamp: Stamp, corner: Square) -> dict[Square, str]:
    """Returns the signs of a stamp whose top left is at a square."""
    return {(corner[0] + x, corner[1] + y): sign for (x, y), sign in by_square(stamp.rows).items() if sign != " "}


def put_stamp(sketch: Sketch, stamp: Stamp, corner: Square) -> None:
    signs = stamp_squares(stamp, corner)
    if stamp.floor:
        sketch.floor(signs, stamp.floor)
    for square, sign in signs.items():
        (sketch.floor if sign in FLOORS else sketch.put)([square], sign)
    sketch.keep(signs)
