"""Where the creatures of each side stand best."""

from dataclasses import dataclass
from itertools import chain

from game.generator.ground.shapes import SIDE_STEPS, Shape, block, grown, middle
from game.generator.ground.sketch import Sketch
from game.generator.ground.ways import Ways
from game.generator.tiles.plan import Area
from game.grid.space import Space, Square

_POSTS_PER_USE = 24
_CLEAR_OF_START = 3


@dataclass(frozen=True)
class Posts:
    """The enemy's places for each use, best first. Places of one use, or of several, may overlap.

    The size of each is that of the largest creature that fits there and can walk from there to the heroes.
    """

    front: tuple[Space, ...]
    shooters: tuple[Space, ...]
    flank: tuple[Space, ...]
    leader: tuple[Space, ...]
    arrivals: tuple[Space, ...]


def find_posts(sketch: Sketch, ways: Ways) -> Posts:
    """Returns the places around each use's anchors, taking the anchors in turn."""
    taken = Shape().union(*(thing.squares for thing in sketch.things))
    terrain = {square: sketch.terrain(square) for square in sketch.squares - taken - sketch.near_start(_CLEAR_OF_START)}
    firm = {square for square, kind in terrain.items() if kind in ("open", "brush", "arrow_slit")}
    if sketch.even:
        firm &= block(*sketch.far_start)
    usable = sorted(square for square in firm if ways.room_at(square))
    sheltered = grown({square for square, kind in terrain.items() if kind == "low_wall"}, SIDE_STEPS)
    sheltered |= {square for square in firm if terrain[square] != "open"}

    def around(anchor: Square, liked: Shape) -> list[Square]:
        # Every other square comes later, so that a group does not stand in one tight block.
        return sorted(
            usable, key=lambda at: _distance(at, anchor) + 3 * (sum(at) - sum(anchor) & 1) - 2 * (at in liked)
        )

    def space(square: Square) -> Space:
        sizes = range(1, ways.room_at(square) + 1)
        return Space(*square, max(size for size in sizes if block(*square, size, size) <= terrain.keys()))

    posts = {}
    for use, anchors in ({"arrivals": _edges(sketch)} | sketch.anchors).items():
        liked = sheltered if use in ("shooters", "flank") else Shape()
        in_turn = chain.from_iterable(zip(*(around(anchor, liked) for anchor in anchors), strict=True))
        posts[use] = tuple(map(space, list(dict.fromkeys(in_turn))[:_POSTS_PER_USE]))
    return Posts(**posts)


def _edges(sketch: Sketch) -> list[Square]:
    """Returns the way out, and the middles of the two edges to its sides."""
    if sketch.way_out[2] == 1:
        return [middle(sketch.way_out), (sketch.mid_x, 0), (sketch.mid_x, sketch.rows - 1)]
    return [middle(sketch.way_out), (0, sketch.mid_y), (sketch.columns - 1, sketch.mid_y)]


def starting_squares(zone: Area, enemy: Square) -> tuple[Square, ...]:
    """Returns the squares of a deployment zone, best first: every other one from the front, and then the rest."""
    by_nearness = sorted(block(*zone), key=lambda at: (_distance(at, enemy) + _distance(at, middle(zone)), at))
    return tuple(sorted(by_nearness, key=lambda at: sum(at) - sum(by_nearness[0]) & 1))


def _distance(one: Square, other: Square) -> int:
    """Returns the square of the straight distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
