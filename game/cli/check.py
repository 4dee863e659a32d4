"""`bloodied check`: what the game reads in a map, and any problems."""

import io
from pathlib import Path

import pygame

from game.campaign.adventure import Adventure, find_adventure, load_adventure
from game.cli.check_adventure import adventure_report, adventure_summary, check_adventure
from game.cli.check_report import fully_checked, report, summary
from game.cli.checksums import PICTURES
from game.cli.output import say_json
from game.cli.output_files import OutputFile, files_of, results_apart_from
from game.cli.styled import show
from game.content.maps import LoadedMap, load_map
from game.model.errors import BadInput

UNPLAYABLE = 1


def check(
    map: str,
    /,
    *,
    json: bool = False,
    picture: Path | None = None,
    plain: bool = False,
    force: bool = False,
    rules: str | None = None,
) -> int:
    """Report what the game reads in a map or an adventure, and any problems.

    Parameters
    ----------
    map
        A map, an adventure or a .zip of one, or the name of a bundled one.
    json
        Print the report as JSON.
    picture
        Draw the map to this file, with its terrain, units and things marked.
    plain
        Draw only the map's own art, as Tiled exports it.
    force
        Let --picture replace a file that it did not write.
    rules
        Check it for another rule set.
    """
    if plain and not picture:
        raise BadInput("--plain changes how the picture is drawn. Add --picture FILE.")
    if force and not picture:
        raise BadInput("--force lets the picture replace a file. Add --picture FILE.")
    if adventure := find_adventure(map):
        return _check_adventure(load_adventure(adventure), json, bool(picture or rules))
    loaded = fully_checked(load_map(map, rules))
    file = _save_picture(map, loaded, picture, plain, force) if picture else None
    with results_apart_from(file):
        if json:
            say_json(report(loaded))
        else:
            show(*summary(loaded))
    return UNPLAYABLE if loaded.problems else 0


def _check_adventure(adventure: Adventure, json: bool, has_map_options: bool) -> int:
    if has_map_options:
        raise BadInput("--picture and --rules are for a map, and this is an adventure. Check one of its maps.")
    checked = check_adventure(adventure)
    if json:
        say_json(adventure_report(checked))
    else:
        show(*adventure_summary(checked))
    return UNPLAYABLE if checked.problems else 0


def _save_picture(map: str, loaded: LoadedMap, path: Path, plain: bool, force: bool) -> OutputFile:
    file_format = PICTURES.get(path.suffix.lower())
    if not file_format:
        raise BadInput(f"{path}: end the picture's name with one of {', '.join(PICTURES)}.")
    file = OutputFile("--picture", path, file_format.has_checksum, map, files_of(loaded), force)
    file.check()

    from game.ui.mapview.chart import chart
    from game.ui.mapview.painter import map_picture

    surface, encoded = map_picture(loaded.parsed.tiled) if plain else chart(loaded), io.BytesIO()
    try:
        pygame.image.save(surface, encoded, path.name)
    except pygame.error as error:
        raise BadInput(f"{path}: the picture cannot be written: {error}.") from None
    file.write(file_format.with_checksum(encoded.getvalue()))
    return file
