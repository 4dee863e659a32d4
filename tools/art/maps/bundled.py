"""The plans of the bundled battles, as they are written in plans/*.toml."""

from pathlib import Path

import msgspec

from game.generator.tiles.plan import Plan, read_drawing
from game.generator.tiles.tmx import map_text

PLANS = Path(__file__).parent / "plans"


def read_plans() -> dict[str, Plan]:
    """Returns every plan, by the name of its map."""
    tables = {path.stem: msgspec.toml.decode(path.read_bytes()) for path in sorted(PLANS.glob("*.toml"))}
    return {
        name: msgspec.convert(table | {"drawing": read_drawing(table["drawing"])}, Plan)
        for name, table in tables.items()
    }


def bundled_text(plan: Plan) -> str:
    """Returns the text of a plan's file in maps/."""
    return map_text(plan, "../assets/tiles/terrain.tsx")
