"""The files that `simulate` writes."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil
from pathlib import Path

from game.cli.plain import warn
from game.content.maps import LoadedMap
from game.content.tiled import TiledMap
from game.model.errors import BadInput
from game.saves.envelope import is_battle_file
from game.saves.files import NotSaved
from game.saves.writing import write_battle
from game.simulation.fights import Series, recorded
from game.simulation.report import Backdrop, Frame, report_page
from game.simulation.totals import Totals
from game.ui import theme

_PICTURE_SIDE = 1200
_AUTHORS_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".toml", ".tiled-project")


def check_destinations(loaded: LoadedMap, report: Path | None, save: Path | None) -> None:
    """Before any battle is fought, so that a slip costs neither the wait nor somebody's map."""
    given = [path for path in (report, save) if path]
    for path in given:
        with _writing(path):
            existed = path.exists()
            if existed and any(own.exists() and path.samefile(own) for own in loaded.files):
                raise BadInput(f"{path}: the map itself needs this file. Choose another name.")
            if path.suffix.lower() in _AUTHORS_SUFFIXES:
                raise BadInput(f"{path}: a {path.suffix} file belongs to a map. Choose another name.")
            path.open("ab").close()
            if not existed:
                path.resolve().unlink()
    if len({os.path.normcase(path.resolve()) for path in given}) < len(given):
        raise BadInput(f"{given[0]}: --report and --save need a file each.")
    if report and is_battle_file(report):
        raise BadInput(f"{report}: a report cannot take the place of a saved battle. Choose another name.")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
    except NotSaved as failure:
        raise BadInput(str(failure)) from None


def write_first_battle(path: Path, loaded: LoadedMap, series: Series) -> None:
    with _writing(path):
        write_battle(path.resolve(), recorded(series, 1, loaded.path))
    warn(f"Saved the first battle to {path}")


def write_report(path: Path, loaded: LoadedMap, totals: Totals, how_to_watch: str) -> None:
    colors = {side: f"#{bytes(look.color).hex()}" for side, look in theme.side_looks(totals.scenario.sides).items()}
    page = report_page(totals, colors, Backdrop(loaded.art.projection, partial(_jpeg, loaded.art)), how_to_watch)
    with _writing(path):
        path.write_text(page, encoding="utf-8", errors="replace")
    warn(f"Wrote the report to {path}")


def _jpeg(art: TiledMap, frame: Frame) -> bytes:
    import pygame

    from game.ui.mapview.painter import MapPainter

    zoom = _PICTURE_SIDE / max(frame.width, frame.height)
    picture = pygame.Surface((ceil(frame.width * zoom), ceil(frame.height * zoom)), depth=32)
    picture.fill(theme.INK)
    MapPainter(art).draw(picture, (frame.left, frame.top), zoom)
    file = io.BytesIO()
    pygame.image.save(picture, file, "map.jpg")
    return file.getvalue()
