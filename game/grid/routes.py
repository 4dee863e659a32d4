"""Ways across the whole board, however long."""

from collections import defaultdict
from collections.abc import Sequence

from game.grid.board import Board, cached
from game.grid.reach import Mover
from game.grid.regions import regions
from game.grid.space import Path, Space, Square
from game.grid.steps import DIRECTIONS, Footing, footing_in, locomotion_of, steps_from
from game.grid.window import MARGIN, Mask, is_small, shifted, square_window, whole_board
from game.grid.zones import adjacent_zone

__all__ = ["Field", "field", "regions", "route"]

PATCH = 48
"""A large board is flooded in patches this wide, so that only those which the flood's edge crosses cost anything."""

_RIM = MARGIN + 1  # A patch's window also shows a Huge creature that has taken one step out of it.
_REMEMBERED_COSTS = 2500

_Place = tuple[int, int]
"""A patch's column and row among the patches."""


class _Patch:
    """A field's progress in one part of the board."""

    def __init__(self, footing: Footing, mover: Mover, exits: Sequence[tuple[_Place, Mask, int]]) -> None:
        self.footing, self.window, self.exits = footing, footing.window, exits
        self.fresh = footing.passable & ~self.window.overlapping(mover.blocked, footing.size)
        for _, beyond, _ in exits:
            self.fresh &= ~beyond
        self.layers: dict[int, Mask] = {}


class Field:
    """The cost of moving from anywhere until adjacent to a goal. It floods outward only as far as it is asked."""

    def __init__(self, board: Board, mover: Mover, goals: Sequence[Space]) -> None:
        self._board, self._mover, self._locomotion = board, mover, locomotion_of(mover.flies)
        self._side = max(board.columns, board.rows) if is_small(board) else PATCH
        self._patches: dict[_Place, _Patch] = {}
        self._pending: defaultdict[int, defaultdict[_Place, Mask]] = defaultdict(lambda: defaultdict(int))
        self._costs: dict[Square, int | None] = {}
        size = mover.space.size
        for goal in goals:
            for place in self._places_round(goal):
                footing = self._patch(place).footing
                taken = footing.window.overlapping(mover.taken, size)
                self._pending[0][place] |= adjacent_zone(board, footing.window, goal, size) & footing.standing & ~taken

    def cost(self, square: Square) -> int | None:
        """0 beside a goal; None where there is no way."""
        if square not in self._costs:
            if len(self._costs) >= _REMEMBERED_COSTS:
                self._costs.clear()
            self._costs[square] = self._flood_to(square)
        return self._costs[square]

    def path(self, square: Square) -> Path | None:
        """A cheapest way from a square to a goal, with straight steps where they cost no more."""
        cost = self.cost(square)
        if cost is None:
            return None
        path = []
        while cost:
            square, cost = self._step_nearer(square, cost)
            path.append(square)
        return tuple(path)

    def _step_nearer(self, square: Square, cost: int) -> tuple[Square, int]:
        side = self._side
        for to, price, _ in steps_from(self._board, self._mover.space.at(square), self._locomotion):
            patch = self._patches.get((to[0] // side, to[1] // side))
            if patch and patch.layers.get(cost - price, 0) >> patch.window.index(to) & 1:
                return to, cost - price
        raise AssertionError("The flood reached this square from one of its neighbors.")

    def _flood_to(self, square: Square) -> int | None:
        if self._board.at(square) == "wall":
            return None
        patch = self._patch((square[0] // self._side, square[1] // self._side))
        bit = patch.window.bit(square)
        while patch.fresh & bit and self._pending:
            self._advance()
        return next((cost for cost, positions in reversed(patch.layers.items()) if positions & bit), None)

    def _advance(self) -> None:
        pending = self._pending
        cost = min(pending)
        for place, positions in pending.pop(cost).items():
            patch = self._patch(place)
            positions &= patch.fresh
            if not positions:
                continue
            patch.fresh ^= positions
            patch.layers[cost] = positions
            for total, found in enumerate(patch.footing.backward(positions), cost + 1):
                if found:
                    pending[total][place] |= found
                    for (dx, dy), beyond, shift in patch.exits:
                        if found & beyond:
                            pending[total][place[0] + dx, place[1] + dy] |= shifted(found & beyond, shift)

    def _places_round(self, goal: Space) -> list[_Place]:
        board, side, size = self._board, self._side, self._mover.space.size
        columns = range(max(0, goal.x - size) // side, min(board.columns - 1, goal.x + goal.size) // side + 1)
        rows = range(max(0, goal.y - size) // side, min(board.rows - 1, goal.y + goal.size) // side + 1)
        return [(column, row) for row in rows for column in columns]

    def _patch(self, place: _Place) -> _Patch:
        if place not in self._patches:
            board = self._board
            if is_small(board):
                window, exits = whole_board(board), []
            else:
                window = square_window(board, place[0] * PATCH - _RIM, place[1] * PATCH - _RIM, PATCH + 2 * _RIM)
                exits = _exits(board)
            footing = footing_in(board, window, self._mover.space.size, self._locomotion)
            self._patches[place] = _Patch(footing, self._mover, exits)
        return self._patches[place]


def route(board: Board, mover: Mover, goals: Sequence[Space]) -> Path | None:
    """The cheapest path to a free square adjacent to any goal, heedless of threats; empty if the mover is on one."""
    return Field(board, mover, goals).path(mover.space.square)


def field(board: Board, goal: Space, size: int = 1, flies: bool = False) -> Field:
    """The way to a goal by terrain alone, for a creature of `size`."""
    return (_small_field if is_small(board) else _large_field)(board, goal, size, flies)


def _terrain_field(board: Board, goal: Space, size: int, flies: bool) -> Field:
    return Field(board, Mover(Space(0, 0, size), flies), [goal])


@cached(1)
def _exits(board: Board) -> list[tuple[_Place, Mask, int]]:
    """For each neighbor of a patch: its part of this patch's window, and the shift into its own window."""
    window = square_window(board, -_RIM, -_RIM, PATCH + 2 * _RIM)
    return [
        ((dx, dy), window.rectangle(dx * PATCH, dy * PATCH, PATCH, PATCH), -(dy * window.width + dx) * PATCH)
        for dx, dy in DIRECTIONS
    ]


_small_field = cached(1000)(_terrain_field)
_large_field = cached(16)(_terrain_field)
