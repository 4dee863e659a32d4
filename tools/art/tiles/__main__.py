"""Writes assets/tiles: `uv run python -m tools.art.tiles`."""

from game.generator.tiles.sheet import SHEET, TILESET
from tools.art.tiles.tileset import draw_sheet, tileset_text

draw_sheet(SHEET)
TILESET.write_text(tileset_text(), encoding="utf-8", newline="\n")
