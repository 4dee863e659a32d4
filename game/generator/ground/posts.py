"""Where the creatures of each side stand best."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import chain, islice

from game.generator.ground.shapes import SIDE_STEPS, block, grown, middle, rim, squares_apart
from game.generator.ground.sketch import Sketch
from game.generator.ground.ways import Ways
from game.grid.board import Board
from game.grid.sight import has_line
from game.grid.space import Space, Square
from game.tasks import checkpoint

_POSTS_PER_USE = 24
_CLEAR_OF_START = 3
_FAR_OFF, _MOST_LOOKED_AT = 15, 30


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


def find_posts(sketch: Sketch, ways: Ways, hide_leader: bool) -> Posts:
    """Returns the places around each use's anchors. With `hide_leader`, the leader's are far off and out of sight."""
    taken = sketch.near_start(_CLEAR_OF_START).union(block(*sketch.entrance), *(one.squares for one in sketch.things))
    terrain = {square: sketch.terrain(square) for square in sketch.squares - taken}
    firm = {square for square, kind in terrain.items() if kind in ("open", "brush", "arrow_slit")}
    usable = sorted(filter(ways.room_at, firm & block(*sketch.far_start) if sketch.even else firm))
    sheltered = grown({square for square, kind in terrain.items() if kind == "low_wall"}, SIDE_STEPS)
    sheltered |= {square for square in firm if terrain[square] != "open"}

    def space(square: Square) -> Space:
        sizes = range(1, ways.room_at(square) + 1)
        return Space(*square, max(size for size in sizes if block(*square, size, size) <= terrain.keys()))

    def around(anchors: list[Square], liked: Set[Square] = frozenset()) -> tuple[Space, ...]:
        # Every other square comes later, so that a group does not stand in one tight block.
        rankings = (
            sorted(usable, key=lambda at: _distance(at, one) + 3 * (sum(at) - sum(one) & 1) - 2 * (at in liked))
            for one in anchors
        )
        in_turn = dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True)))
        return tuple(map(space, islice(in_turn, _POSTS_PER_USE)))

    checkpoint()
    anchors = sketch.anchors
    leader = sorted(
        around(anchors["leader"]),
        key=lambda at: _distance(middle((at.x, at.y, at.size, at.size)), anchors["leader"][0]) - 4 * at.size,
    )
    if hide_leader and not sketch.even:
        leader[:0] = map(space, _hiding_places(sketch, usable))
    return Posts(
        front=around(anchors["front"]),
        shooters=around(anchors["shooters"], sheltered),
        flank=around(anchors["flank"], sheltered),
        leader=tuple(leader),
        arrivals=around(anchors.get("arrivals") or _edges(sketch)),
    )


def _hiding_places(sketch: Sketch, usable: list[Square]) -> list[Square]:
    """Returns a few squares at the back, the least seen first. In the open, a leader falls to the first volley."""
    board = Board([[sketch.terrain((x, y)) for x in range(sketch.columns)] for y in range(sketch.rows)])
    start, (anchor, *_) = middle(sketch.start), sketch.anchors["leader"]
    eyes = [Space(*square) for square in sorted(rim(block(*sketch.start)))[::3]]
    at_back = sorted(usable, key=lambda at: squares_apart(at, anchor) - 2 * min(squares_apart(at, start), _FAR_OFF))
    return sorted(at_back[:_MOST_LOOKED_AT], key=lambda at: sum(has_line(board, eye, Space(*at)) for eye in eyes))[:4]


def _edges(sketch: Sketch) -> list[Square]:
    """Returns the way out, and the middles of the two edges to its sides."""
    if sketch.way_out[2] == 1:
        return [middle(sketch.way_out), (sketch.mid_x, 0), (sketch.mid_x, sketch.rows - 1)]
    return [middle(sketch.way_out), (0, sketch.mid_y), (sketch.columns - 1, sketch.mid_y)]


def starting_squares(sketch: Sketch, enemy: Square) -> tuple[Square, ...]:
    """Returns the squares of the deployment zone, best first: away from a drop, and every other one from the front."""
    zone = sketch.start

    def drop_risk(square: Square) -> int:
        """The nearer a chasm is, the shorter the push that could end a hero's battle before its first turn."""
        x, y = square
        rings = (block(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1) for reach in (1, 2))
        return sum(any(at in sketch.floors and sketch.terrain(at) == "chasm" for at in ring) for ring in rings)

    by_nearness = sorted(block(*zone), key=lambda at: (_distance(at, enemy) + _distance(at, middle(zone)), at))
    return tuple(sorted(by_nearness, key=lambda at: (drop_risk(at), sum(at) - sum(by_nearness[0]) & 1)))


def _distance(one: Square, other: Square) -> int:
    """Returns the square of the straight distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
