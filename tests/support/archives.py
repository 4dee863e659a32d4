"""Archives for tests: packed by the game, or zipped as a person would."""

from zipfile import ZIP_DEFLATED, ZipFile

from game.content.archives import collect, zip_bytes
from game.content.maps import load_map
from tests.support.map_forms import GROUND, PLACED
from tests.support.pictures import png
from tests.support.tiled_maps import layer, map_text, tileset

SHEET = png(144, 16, rows=[bytes(range(144)) * 4] * 16)


def collected(path):
    return collect(path, load_map(path).files)


def packed(path, target):
    target.write_bytes(zip_bytes(collected(path)))
    return target


def zipped(target, files, method=ZIP_DEFLATED):
    with ZipFile(target, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return target


def written(folder, files):
    """Returns the path of the first file."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / next(iter(files))


def small_map(*parts, tiles=None):
    """A map of a fighter and a goblin. By default it uses "tiles.png" beside it."""
    return map_text(tiles or tileset(), layer(GROUND), PLACED, *parts)
