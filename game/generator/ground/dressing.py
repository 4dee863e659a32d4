"""Fills in what a layout leaves empty: the border, small scenes, cover, rough ground, hazards, props and traps."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from game.content.maps.roles import TRAP
from game.generator.ground.parts import MASONRY, SHALLOWS, put_stamp, stamp_squares
from game.generator.ground.shapes import (
    SIDE_STEPS,
    Shape,
    blob,
    block,
    clump,
    grown,
    oval,
    rim,
    squares_apart,
    step,
    thick_parts,
    wander,
)
from game.generator.ground.sketch import Sketch
from game.generator.ground.themes import load_stamps
from game.generator.ground.ways import Ways
from game.grid.board import WALKABLE
from game.grid.space import Square
from game.tasks import checkpoint

_SCATTERED_BORDERS = "PD"
"""Trees that do not join up, and look planted when they stand in rows."""
_MASSES = "WX#RITP"
"""What can spread over more squares and still look right."""
_POOLS = "m~"
"""Rough ground that needs some breadth to look natural."""
_PLANTS, _HARD_FLOORS = "TPDVGfyjzm", "_/;"
"""Trees and mud look wrong on paving, planks and ice."""
_LILIES, _REEDS = "&", "y"
_SQUARES_PER_SCENE, _SQUARES_PER_PIECE = 85, 18


def dress(sketch: Sketch) -> None:
    """Adds everything, from the largest to the smallest."""
    for add in (_border, _patches, _scenes, _shores, _pieces, _props, _traps):
        checkpoint()
        add(sketch)


def _border(sketch: Sketch) -> None:
    palette, dice, columns, rows = sketch.palette, sketch.dice, sketch.columns, sketch.rows
    if palette.enclosed or palette.border == MASONRY:
        openings = block(*sketch.entrance) | block(*sketch.way_out) | sketch.signs.keys()
        sketch.put(rim(sketch.squares) - openings, palette.border)
    if palette.border == MASONRY:
        width, height = dice.between(3, 5), dice.between(2, 4)
        for corner in product((0, columns - width), (0, rows - height)):
            tower = block(*corner, width, height) - rim(sketch.squares)
            if sketch.free(tower) == tower and dice.chance(70):
                sketch.put(tower, MASONRY)
        return
    least, most = (1, 2) if palette.enclosed else (-1, 2)
    shape = sketch.squares - oval(-2, -2, columns + 4, rows + 4)
    for x, (north, south) in enumerate(zip(*(wander(dice, columns, least, most) for _ in "ns"), strict=True)):
        shape |= block(x, 0, 1, north) | block(x, rows - south, 1, south)
    for y, (west, east) in enumerate(zip(*(wander(dice, rows, least, most) for _ in "we"), strict=True)):
        shape |= block(0, y, west, 1) | block(columns - east, y, east, 1)
    if not palette.enclosed:
        corner = dice.choice((0, columns - 1)), dice.choice((0, rows - 1))
        shape |= blob(dice, corner, dice.between(7, 11), dice.between(5, 8))
    if palette.border in _SCATTERED_BORDERS:
        shape = {square for square in sorted(shape) if dice.chance(50 if sketch.even else 72)}
    sketch.fill(shape, palette.border)


def _spots(sketch: Sketch) -> Iterator[Square]:
    """Yields the free squares in a random order. On even ground they are those of one half."""
    free = (at for at in sorted(sketch.squares - sketch.kept) if not sketch.even or at[0] < sketch.mid_x)
    return (square for square in sketch.dice.shuffled(free) if square not in sketch.kept)


def _share(sketch: Sketch, squares_each: int) -> int:
    """Returns how many of something to add, at one for so many free squares."""
    return len(sketch.squares - sketch.kept) // (squares_each * (1 + sketch.even))


def _patches(sketch: Sketch) -> None:
    dice, palette = sketch.dice, sketch.palette
    for _, spot in zip(range(_share(sketch, 60) if palette.patches else 0), _spots(sketch), strict=False):
        shape = sketch.squares & blob(dice, spot, dice.between(3, 7), dice.between(3, 5))
        bare = {square for square in shape if sketch.floors[square] == palette.floor}
        sketch.floor(thick_parts(bare), dice.choice(palette.patches))


def _scenes(sketch: Sketch) -> None:
    wanted = 1 + _share(sketch, _SQUARES_PER_SCENE)
    for name in sketch.dice.shuffled(sketch.palette.stamps):
        stamp = load_stamps()[name]
        for spot in _spots(sketch) if wanted and sketch.dice.chance(stamp.chance) else ():
            shape = set(stamp_squares(stamp, spot))
            meets_twin = sketch.even and any(x >= sketch.mid_x - 1 for x, _ in shape)
            if sketch.free(shape) == shape and not meets_twin and len(sketch.signs.keys() & grown(shape)) < 6:
                put_stamp(sketch, stamp, spot)
                wanted -= 1
                break


def _shores(sketch: Sketch) -> None:
    """Adds reeds and lilies, where the palette has reeds."""
    if _REEDS not in sketch.palette.brush:
        return
    shallows = {square for square, sign in sketch.signs.items() if sign == SHALLOWS}
    for square in sorted(sketch.free(grown(shallows, SIDE_STEPS))):
        if sketch.dice.chance(9 if sketch.even else 18):
            sketch.fill([square], _REEDS)
    sketch.put([square for square in sorted(shallows) if sketch.dice.chance(8)], _LILIES)


def _pieces(sketch: Sketch) -> None:
    """Scatters obstacles, cover, brush, rough ground and hazards, each with a free square all around it."""
    dice, palette = sketch.dice, sketch.palette
    # The signs of each kind, and the most squares that one piece of it grows by.
    kinds = [(palette.tall, 0), (palette.cover, 0), (palette.brush, 5), (palette.rough, 3), (palette.tall, 1)]
    kinds += [(palette.cover, 1), (palette.hazards, 1), (palette.brush, 4)]
    kinds, placed = [kind for kind in kinds if kind[0]], list[Square]()
    wanted = _share(sketch, _SQUARES_PER_PIECE) + 4 // (1 + sketch.even)
    for spot in _spots(sketch):
        if len(placed) == wanted:
            break
        if any(squares_apart(spot, other) < 3 for other in placed):
            continue
        signs, growth = kinds[len(placed) % len(kinds)]
        sign = dice.choice(signs)
        shape = clump(dice, spot, growth) | (block(*spot, 2, 2) if sign in _POOLS else Shape())
        if sketch.floors[spot] in _HARD_FLOORS and sign in _PLANTS:
            continue
        is_soft = signs in (palette.brush, palette.rough)
        if is_soft or sketch.has_room(shape):
            for square in sorted(shape):
                sketch.fill([square], sign if is_soft else dice.choice(signs))
            placed.append(spot)


def _near_enemy(sketch: Sketch) -> Iterator[Square]:
    """Yields free squares with room around them, near where the fighting will be."""
    fronts, start = sketch.anchors["front"], sketch.near_start(2)
    for spot in _spots(sketch):
        if spot not in start and any(squares_apart(spot, front) <= 4 for front in fronts) and sketch.has_room({spot}):
            yield spot


def _props(sketch: Sketch) -> None:
    # Props slow the computer down, so most boards go without.
    if sketch.palette.props and sketch.dice.chance(35):
        sign = sketch.dice.choice(sketch.palette.props)
        for _, spot in zip(range(2 - sketch.even), _near_enemy(sketch), strict=False):
            sketch.put([spot], sign)


def _traps(sketch: Sketch) -> None:
    """Adds traps in plain sight, for either side to push the other into."""
    if sketch.palette.traps and sketch.dice.chance(30):
        kind = sketch.dice.choice(sketch.palette.traps)
        for _, spot in zip(range(2 - sketch.even), _near_enemy(sketch), strict=False):
            sketch.add(TRAP, "", {spot}, kind=kind)


def fill_pockets(sketch: Sketch) -> None:
    """Closes the ground that nobody can walk to, with whatever shuts it off or else with cover."""
    pockets = Ways(sketch).pockets()
    while pockets:
        for square in sorted(pockets):
            beside = (near for by in SIDE_STEPS if (near := step(square, by)) in sketch.squares)
            signs = Counter(sketch.signs[near] for near in beside if sketch.terrain(near) not in WALKABLE)
            if signs:
                sign = signs.most_common(1)[0][0]
                sketch.put([square], sign if sign in _MASSES else sketch.palette.cover[0])
                pockets.remove(square)
