"""The problems of a map's pictures, and of its creatures' figures."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from game.content.catalog import Catalog
from game.content.pictures import DamagedPicture, Source, decode_figure, decode_picture
from game.content.tiled import TiledMap
from game.content.tiled.attributes import within
from game.content.tiled.documents import Sources
from game.content.tiled.pictures import Pictures
from game.model.creatures import Creature

S = TypeVar("S")


def figure_problems(catalog: Catalog, kinds: Iterable[Creature], map_path: Path) -> list[str]:
    """Measures all figures and decodes those of `kinds`. Raises BadInput if they are past a limit."""
    sources = Sources(map_path)
    pictures = Pictures(sources)
    with within(map_path):
        measured = {figure for figure in _figures(_all_kinds(catalog)) if pictures.measure(figure, map_path)}
    used = [figure for figure in _figures(kinds) if figure in measured]
    return [*sources.problems, *_damage(decode_figure, used, map_path)]


def decoding_problems(art: TiledMap, catalog: Catalog) -> Iterator[str]:
    """Decodes each picture that the map draws and each figure, and yields a message for each that is damaged."""
    yield from _damage(_check_picture, dict.fromkeys(one.source for one in art.pictures), art.files[0])
    yield from _damage(decode_figure, _figures(_all_kinds(catalog)), art.files[0])


def _check_picture(source: Source) -> None:
    """Raises DamagedPicture. The maps of an adventure share a tileset, so a sound file is decoded only once."""
    with suppress(OSError):
        if isinstance(source, Path):
            saved = source.stat()
            _check_version(source, (saved.st_mtime_ns, saved.st_size))
            return
    decode_picture(source)


@lru_cache(maxsize=256)
def _check_version(path: Path, version: tuple[int, int]) -> None:
    decode_picture(path)


def _damage(decode: Callable[[S], object], sources: Iterable[S], map_path: Path) -> Iterator[str]:
    for source in sources:
        try:
            decode(source)
        except DamagedPicture as error:
            yield f"{map_path.name}: {error}"


def _all_kinds(catalog: Catalog) -> list[Creature]:
    return [*catalog.creatures.values(), *catalog.things.values()]


def _figures(kinds: Iterable[Creature]) -> list[Path]:
    """Returns the author's own figures. A bundled one is only a name."""
    figures = (figure for kind in kinds for figure in (kind.figure, kind.prop.used_figure if kind.prop else ""))
    return sorted({path for path in map(Path, figures) if path.is_absolute()})
