"""The terrain that a battle is fought on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, TypeVarTuple, get_args

from msgspec import Meta

from game.grid.space import Edge, Square

Terrain = Literal["open", "difficult", "brush", "hazard", "arrow_slit", "low_wall", "chasm", "wall"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
WALKABLE: tuple[Terrain, ...] = ("open", "difficult", "brush", "hazard", "arrow_slit")
SLOW: tuple[Terrain, ...] = ("difficult", "brush")

FEWEST_CHANGED_BOARDS, MOST_CHANGED_BOARDS = 4, 128
MOST_CHANGED_ENTRIES = 200_000
"""A board keeps the changed boards used last, up to about the memory of this many cache entries."""

Args = TypeVarTuple("Args")
Result = TypeVar("Result")


class Hazard(NamedTuple):
    """The damage of a hazard square. Without an amount, the rule set gives one."""

    damage: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    damage_type: str = ""
    dice: Annotated[int, Meta(ge=0, le=20)] = 0
    """So many dice, with so many `sides`, are rolled and added to the amount."""
    sides: Annotated[int, Meta(ge=0, le=100)] = 0


class Changes(NamedTuple):
    """How a board differs from the one that it was derived from."""

    terrain: frozenset[tuple[Square, Terrain | Hazard]] = frozenset()
    edges: frozenset[Edge] = frozenset()
    """Those that are closed on only one of the two."""
    traps: frozenset[Square] = frozenset()
    """Those that only one of the two has."""


_UNCHANGED = Changes()


class Board:
    """A grid of terrain. It is immutable, so battles share a board and geometry is cached on it."""

    def __init__(
        self,
        terrain: Sequence[Sequence[Terrain]],
        hazards: Mapping[Square, Hazard] | None = None,
        edges: Iterable[Edge] = (),
        traps: Iterable[Square] = (),
    ) -> None:
        """`edges` are closed by thin walls. Paths avoid `traps` as they do hazards, and a forced move ends on one."""
        rows = tuple(tuple(row) for row in terrain)
        self._fill(rows, dict(hazards or {}), frozenset(edges), frozenset(traps), None, _UNCHANGED)

    def _fill(
        self,
        terrain: tuple[tuple[Terrain, ...], ...],
        hazards: dict[Square, Hazard],
        edges: frozenset[Edge],
        traps: frozenset[Square],
        original: "Board | None",
        changes: Changes,
    ) -> None:
        self.terrain, self.hazards, self.edges, self.traps = terrain, hazards, edges, traps
        self.rows, self.columns = len(terrain), len(terrain[0])
        self.original, self.changes = original, changes
        """A changed board has the unchanged one that it comes from, and its changes to that."""
        changed = {y for (_, y), _ in changes.terrain} if original else range(self.rows)
        kept = original._hazard_rows.difference(changed) if original else frozenset()
        self._hazard_rows: frozenset[int] = kept.union([y for y in changed if "hazard" in terrain[y]])
        self.has_hazards = bool(self._hazard_rows)
        self.caches: defaultdict[object, dict[Any, Any]] = defaultdict(dict)
        self._changed_boards: dict[Changes, Board] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the board without its caches."""
        return _unpickled, (self.terrain, tuple(self.hazards.items()), self.edges, self.traps)

    def at(self, square: Square) -> Terrain:
        """Returns the terrain of a square. Everything outside the map counts as wall."""
        x, y = square
        return self.terrain[y][x] if 0 <= x < self.columns and 0 <= y < self.rows else "wall"

    def has_edge(self, edge: Edge) -> bool:
        """Whether two squares are on the board and side by side, the left or upper first. The edge may be open."""
        (x, y), second = edge
        on_board = x >= 0 and y >= 0 and second[0] < self.columns and second[1] < self.rows
        return on_board and second in ((x + 1, y), (x, y + 1))

    def with_terrain(
        self,
        changes: Mapping[Square, Terrain | Hazard],
        edges: frozenset[Edge] | None = None,
        traps: frozenset[Square] | None = None,
    ) -> "Board":
        """Returns this board with some squares changed, and with other edges or traps if they are given.

        The same ground gives the same board, with its caches, by whichever changes it is reached.
        """
        original = self.original or self
        edges, traps = self.edges if edges is None else edges, self.traps if traps is None else traps
        terrain, columns, rows = original.terrain, self.columns, self.rows
        differences = [
            ((x, y), kind)
            for (x, y), kind in (dict(self.changes.terrain) | dict(changes) if self.original else changes).items()
            if 0 <= x < columns and 0 <= y < rows and terrain[y][x] != kind
        ]
        if not differences and edges is original.edges and traps is original.traps:
            return original
        changed_edges = self.changes.edges if edges is self.edges else edges ^ original.edges
        return original._changed(Changes(frozenset(differences), changed_edges, traps ^ original.traps), edges)

    def with_edges(self, closed: Iterable[Edge] = (), opened: Iterable[Edge] = ()) -> "Board":
        """Returns this board with some edges closed and others opened, without going through all of its edges."""
        flipped = frozenset(closed).difference(self.edges) | self.edges.intersection(opened)
        if not flipped:
            return self
        return (self.original or self)._changed(self.changes._replace(edges=self.changes.edges ^ flipped))

    def _changed(self, changes: Changes, edges: frozenset[Edge] | None = None) -> "Board":
        """Returns the board with these changes from the cache, which is in order of last use, or else builds it.

        `edges` are all of that board's, if the caller has them already.
        """
        if changes == _UNCHANGED:
            return self
        board = self._changed_boards.pop(changes, None)
        if board is None:
            self._drop_old_boards()
            board = self._build_changed(changes, (edges or changes.edges ^ self.edges) if changes.edges else self.edges)
        self._changed_boards[changes] = board
        return board

    def _drop_old_boards(self) -> None:
        """Makes room for one more changed board."""
        entries = 0
        for newer, (changes, board) in enumerate(reversed(list(self._changed_boards.items()))):
            entries += sum(map(len, board.caches.values())) + len(changes.terrain)
            entries += self.rows * self.columns // 8  # for its distance maps, which are few but as large as the board
            entries += len(board.edges) // 4 if changes.edges else 0
            if newer >= MOST_CHANGED_BOARDS - 1 or (entries > MOST_CHANGED_ENTRIES and newer >= FEWEST_CHANGED_BOARDS):
                del self._changed_boards[changes]

    def _build_changed(self, changes: Changes, edges: frozenset[Edge]) -> "Board":
        """Builds a board that shares this one's unchanged rows, and its hazards if those are unchanged."""
        rows = {y: list(self.terrain[y]) for y in {y for (_, y), _ in changes.terrain}}
        for (x, y), kind in changes.terrain:
            rows[y][x] = "hazard" if isinstance(kind, Hazard) else kind
        terrain = list(self.terrain)
        for y, row in rows.items():
            terrain[y] = tuple(row)
        hazards = self.hazards
        added = {square: kind for square, kind in changes.terrain if isinstance(kind, Hazard)}
        covered = [square for square, _ in changes.terrain if square in hazards and square not in added]
        if added or covered:
            hazards = hazards | added
            for square in covered:
                del hazards[square]
        board = Board.__new__(Board)
        board._fill(tuple(terrain), hazards, edges, self.traps ^ changes.traps, self, changes)
        return board


def cached(
    limit: int, on_changed_board: Callable[..., Any] | None = None
) -> Callable[[Callable[[Board, *Args], Result]], Callable[[Board, *Args], Result]]:
    """Caches a function's results on the board that it is given, and clears them after `limit` of them.

    `on_changed_board` computes them in its place, for a board that has an `original`.
    """

    def decorate(function: Callable[[Board, *Args], Result]) -> Callable[[Board, *Args], Result]:
        def compute(board: Board, args: tuple[*Args]) -> Result:
            results = board.caches[function]
            if len(results) >= limit:
                results.clear()
            chosen = on_changed_board if on_changed_board and board.original else function
            result = results[args] = chosen(board, *args)
            return result

        @wraps(function)
        def cached_function(board: Board, /, *args: *Args) -> Result:
            result: Result | None = board.caches[function].get(args)
            return compute(board, args) if result is None else result

        return cached_function

    return decorate


@lru_cache(maxsize=4)
def _unpickled(
    terrain: tuple[tuple[Terrain, ...], ...],
    hazards: tuple[tuple[Square, Hazard], ...],
    edges: frozenset[Edge],
    traps: frozenset[Square],
) -> Board:
    """A worker that is sent several scenarios on one board keeps that board's caches."""
    return Board(terrain, dict(hazards), edges, traps)
