"""The plans of the bundled battles, as they are written in plans/*.toml."""

from pathlib import Path

import msgspec

from game.generator.tiles.plan import Plan, read_drawing
from game.generator.tiles.tmx import map_text
from game.paths import ADVENTURES, LESSONS

PLANS = Path(__file__).parent / "plans"


def read_plans(folder: Path = PLANS) -> dict[str, Plan]:
    """Returns every plan in a folder, by the name of its map."""
    tables = {path.stem: msgspec.toml.decode(path.read_bytes()) for path in sorted(folder.glob("*.toml"))}
    return {
        name: msgspec.convert(table | {"drawing": read_drawing(table["drawing"])}, Plan)
        for name, table in tables.items()
    }


def bundled_text(plan: Plan) -> str:
    """Returns the text of a plan's file in maps/."""
    return map_text(plan, "../assets/tiles/terrain.tsx")


def lesson_texts() -> dict[Path, str]:
    """Returns the text of each later lesson's map, by its file."""
    return {
        LESSONS / f"{name}.tmx": map_text(plan, "../../assets/tiles/terrain.tsx")
        for name, plan in read_plans(PLANS / LESSONS.name).items()
    }


def adventure_maps() -> dict[Path, str]:
    """Returns the text of each map of a bundled adventure, by its file. Its plans are in a folder of its name."""
    return {
        ADVENTURES / folder.name / f"{name}.tmx": map_text(plan, "../../../assets/tiles/terrain.tsx")
        for folder in filter(Path.is_dir, PLANS.iterdir())
        if folder.name != LESSONS.name
        for name, plan in read_plans(folder).items()
    }
