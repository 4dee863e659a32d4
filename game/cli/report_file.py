"""The file of `simulate --report`. It is made to be passed on, so it holds nothing private."""

import io
import os
from functools import partial
from math import ceil
from pathlib import Path

import pygame

from game.cli.checksums import HTML
from game.cli.output import warn
from game.content.maps import LoadedMap
from game.content.references import archive_of
from game.content.tiled import TiledMap
from game.grid.space import Edge
from game.paths import ASSETS
from game.simulation.report import MapRect, report_page
from game.simulation.totals import Totals
from game.simulation.verdicts import Target
from game.ui.drawing import theme
from game.ui.mapview.painter import MapPainter, art_for

_PICTURE_SIDE = 1200


def report_bytes(loaded: LoadedMap, totals: Totals, how_to_watch: str, target: Target | None) -> bytes:
    """Returns the report. A map that uses a file from outside its folder is drawn with the game's own tiles."""
    art = loaded.art
    if outside := _outside_file(loaded):
        warn(f"{outside} is outside the map's folder and its Tiled project, so the report shows the game's own tiles.")
        art = art_for(loaded.board)
    colors = {side: f"#{bytes(look.color).hex()}" for side, look in theme.side_looks(totals.scenario.sides).items()}
    page = report_page(totals, colors, art.projection, partial(_jpeg, art, loaded.board.edges), how_to_watch, target)
    return HTML.with_checksum(page.encode(errors="replace"))


def _outside_file(loaded: LoadedMap) -> Path | None:
    """Returns a picture, tileset or template that is not the game's, nor in the map's folder, project or archive."""
    files = [file for file in loaded.art.files if file != loaded.path and os.path.isfile(file)]  # noqa: PTH113
    projects = [file for file in files if file.suffix == ".tiled-project" and file.parent in loaded.path.parents]
    folders = [
        folder.resolve()
        for folder in (ASSETS, archive_of(loaded.path) or ASSETS, *(file.parent for file in (loaded.path, *projects)))
    ]
    return next((file for file in map(Path.resolve, files) if not any(map(file.is_relative_to, folders))), None)


def _jpeg(art: TiledMap, edges: frozenset[Edge], frame: MapRect) -> bytes:
    zoom = _PICTURE_SIDE / max(frame.width, frame.height)
    picture = pygame.Surface((ceil(frame.width * zoom), ceil(frame.height * zoom)), depth=32)
    picture.fill(theme.DARK)
    MapPainter(art, edges=edges).draw(picture, (frame.left, frame.top), zoom)
    file = io.BytesIO()
    pygame.image.save(picture, file, "map.jpg")
    return file.getvalue()
