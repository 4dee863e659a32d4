"""A board as a battle file holds it: a letter for each square."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.tiled.limits import BOARD_SIDE
from game.grid.board import Board, Hazard, Terrain
from game.grid.space import Square
from game.saves.container import CorruptFile

LETTERS: dict[Terrain, str] = {
    "open": ".",
    "difficult": "~",
    "brush": "*",
    "hazard": "^",
    "arrow_slit": "|",
    "low_wall": "o",
    "chasm": "_",
    "wall": "#",
}
_TERRAINS = {letter: terrain for terrain, letter in LETTERS.items()}
_Side = Meta(min_length=1, max_length=BOARD_SIDE)


class StoredBoard(msgspec.Struct, forbid_unknown_fields=True):
    rows: Annotated[list[Annotated[str, _Side]], _Side]
    hazards: list[tuple[Square, Annotated[int, Meta(ge=0, le=9999)] | None, str]]
    """Each with its damage and the type of that."""

    @classmethod
    def of(cls, board: Board) -> "StoredBoard":
        rows = ["".join([LETTERS[terrain] for terrain in row]) for row in board.terrain]
        return cls(rows, [(square, *hazard) for square, hazard in sorted(board.hazards.items())])

    def board(self) -> Board:
        """Builds the board. Raises `CorruptFile`."""
        if len({len(row) for row in self.rows}) > 1 or not _TERRAINS.keys() >= set("".join(self.rows)):
            raise CorruptFile("its board is not a rectangle of terrain")
        terrain = [[_TERRAINS[letter] for letter in row] for row in self.rows]
        return Board(terrain, {square: Hazard(damage, kind) for square, damage, kind in self.hazards})
