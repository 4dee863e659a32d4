"""The files of a plan: its map and its content file."""

from game.generator.tiles.plan import Plan
from game.generator.tiles.tmx import map_text
from game.paths import ASSETS

CONTENT_FOLDER = ASSETS / "generator"
"""Holds the content file that a plan's `content` property names, if it has one."""


def map_files(plan: Plan, map_name: str, tileset: str) -> dict[str, bytes]:
    """Returns a plan's map and its content file by name, for one folder. `tileset` is the path from that folder."""
    files = {map_name: map_text(plan, tileset).encode()}
    if content := str(plan.properties.get("content", "")):
        files[content] = (CONTENT_FOLDER / content).read_bytes()
    return files
