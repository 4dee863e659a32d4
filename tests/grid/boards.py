"""Boards for the grid's tests: drawn as diagrams, or scattered from a seed."""

from game.grid.board import TERRAINS, Board
from game.grid.space import Space
from tests.grid import oracle

SIGNS = {"#": "wall", "o": "low_wall", "_": "chasm", "~": "difficult", "*": "brush", "^": "hazard", "|": "arrow_slit"}


def drawn(diagram, under=None):
    """A board, and each letter's space."""
    rows = diagram.split()
    signs = SIGNS | (under or {})
    spaces = {}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign.isalpha() and sign not in SIGNS:
                spaces.setdefault(sign, Space(x, y, row.count(sign)))
    return Board([[signs.get(sign, "open") for sign in row] for row in rows]), spaces


def scattered(random, columns, rows, most=0.4):
    """Every terrain, in a mix that differs from board to board."""
    weights = [random.random() ** 2 * (3 if kind == "wall" else 1) for kind in TERRAINS[1:]]
    share = random.uniform(0.05, most)
    weights.insert(0, sum(weights) * (1 - share) / share)
    return Board([random.choices(TERRAINS, weights, k=columns) for _ in range(rows)])


def any_board(random):
    """Mostly small ones; the rest are large enough to be seen through windows."""
    if random.random() < 0.25:
        return scattered(random, random.randint(70, 80), random.randint(70, 80))
    return scattered(random, random.randint(5, 13), random.randint(5, 13))


def crowd(random, board, number, spread=6, sizes=(1, 1, 1, 1, 2, 2, 3)):
    """Up to `number` creatures standing near each other."""
    x, y = random.randrange(board.columns), random.randrange(board.rows)
    placed = []
    for _ in range(number * 30):
        space = Space(x + random.randint(-spread, spread), y + random.randint(-spread, spread), random.choice(sizes))
        if oracle.can_stand(board, space) and all(oracle.gap(space, other) for other in placed):
            placed.append(space)
            if len(placed) == number:
                break
    return placed
