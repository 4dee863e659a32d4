"""The problems of a map's pictures, and of its creatures' figures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.content.catalog import Catalog
from game.content.pictures import DamagedPicture, decode_figure, decode_picture
from game.content.tiled import TiledMap
from game.content.tiled.attributes import within
from game.content.tiled.documents import Sources
from game.content.tiled.pictures import Pictures


def figure_problems(catalog: Catalog, map_path: Path) -> list[str]:
    """Returns a message for each figure that cannot be measured. Raises BadInput if they are past a limit."""
    sources = Sources(map_path)
    pictures = Pictures(sources)
    with within(map_path):
        for figure in _figures(catalog):
            pictures.measure(figure, map_path)
    return sources.problems


def decoding_problems(art: TiledMap, catalog: Catalog) -> Iterator[str]:
    """Decodes each picture that the map draws and each figure, and yields a message for each that is damaged."""
    cutouts = [cutout for tile in art.tiles.values() for cutout in (tile.cutout, *(one.cutout for one in tile.frames))]
    drawn = [cutout.picture for cutout in cutouts] + [layer.picture for layer in art.layers]
    decoders: list[Callable[[], object]] = [
        *(partial(decode_picture, source) for source in dict.fromkeys(one.source for one in drawn if one)),
        *(partial(decode_figure, figure) for figure in _figures(catalog)),
    ]
    for decode in decoders:
        try:
            decode()
        except DamagedPicture as error:
            yield f"{art.files[0].name}: {error}"


def _figures(catalog: Catalog) -> list[Path]:
    """Returns the author's own figures. A bundled one is only a name."""
    paths = (Path(creature.figure) for creature in catalog.creatures.values())
    return sorted({path for path in paths if path.is_absolute()})
