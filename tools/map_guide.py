"""Draws the pictures in docs/maps-guide.md: `uv run python -m tools.map_guide`."""

import os
import tempfile
from pathlib import Path

import pygame

from game.cli.new import new
from game.content.maps import load_map
from game.content.starter import MAP_FILE
from game.grid.board import TERRAINS, Board
from game.ui.drawing import text
from game.ui.drawing.theme import DARK, LIGHT
from game.ui.mapview.chart import chart
from game.ui.mapview.marks import terrain_swatch
from game.ui.mapview.painter import art_for, map_picture

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TILE, COLUMN, MARGIN, SWATCH = 64, 108, 16, 36


def palette() -> pygame.Surface:
    """The first eight tiles, each over its name and its mark."""
    tiles = map_picture(art_for(Board([TERRAINS])))
    picture = pygame.Surface((COLUMN * len(TERRAINS), TILE + SWATCH + 5 * MARGIN))
    picture.fill(DARK)
    for number, kind in enumerate(TERRAINS):
        tile, name = tiles.subsurface(number * TILE, 0, TILE, TILE), text.render(kind, 17, "semibold", LIGHT)
        top = MARGIN
        for part in (tile, name, terrain_swatch(kind, SWATCH)):
            top = picture.blit(part, part.get_rect(midtop=((number + 0.5) * COLUMN, top))).bottom + MARGIN // 2
    return picture


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    with tempfile.TemporaryDirectory() as folder:
        new(Path(folder))
        starter = load_map(Path(folder, MAP_FILE))
        pictures = {"starter": map_picture(starter.parsed.tiled), "checked": chart(starter), "palette": palette()}
    for name, picture in pictures.items():
        pygame.image.save(picture, IMAGES / f"map-{name}.png")


if __name__ == "__main__":
    main()
