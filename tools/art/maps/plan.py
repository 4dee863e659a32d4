"""A battle as it is written in plans/*.toml: a drawing of the ground, and who stands where."""

from pathlib import Path

import msgspec

from game.grid.space import Square

PLANS = Path(__file__).parent / "plans"

# Left, top, width and height, in squares.
Area = tuple[int, int, int, int]


class Unit(msgspec.Struct, forbid_unknown_fields=True):
    """A creature, by its top left square."""

    name: str
    kind: str
    at: Square
    hp: int | None = None
    leader: bool = False


class Side(msgspec.Struct, forbid_unknown_fields=True):
    """A side's roster, and where it may arrange itself."""

    units: list[Unit]
    deploy: Area | None = None


class Objective(msgspec.Struct, forbid_unknown_fields=True):
    """A zone to hold."""

    name: str
    area: Area
    rounds: int


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    """`drawing` uses the signs in signs.py. `litter` is strewn on the `ground`, and `hangings` on masonry."""

    ground: str
    litter: list[str]
    drawing: str
    properties: dict[str, str | int]
    sides: dict[str, Side]
    objective: Objective | None = None
    hangings: list[str] = []

    def rows(self) -> list[list[str]]:
        """The signs of the drawing, without the ruler along its top and the row numbers down its side."""
        _ruler, *lines = self.drawing.strip().splitlines()
        rows = [line.split()[1:] for line in lines]
        for y, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise ValueError(f"{self.properties['name']}: row {y} has {len(row)} squares, not {len(rows[0])}")
        return rows


def read_plans() -> dict[str, Plan]:
    """Every plan, by the name of its map."""
    return {path.stem: msgspec.toml.decode(path.read_bytes(), type=Plan) for path in sorted(PLANS.glob("*.toml"))}
