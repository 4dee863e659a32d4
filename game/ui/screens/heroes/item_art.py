"""The pictures of items."""

from functools import cache, lru_cache

import pygame

from game.content.catalog import Item
from game.paths import ASSETS

_FOLDER = ASSETS / "items"


@cache
def _names() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


def picture_name(item: Item) -> str:
    """Returns the name of an item's own picture or, as for an author's item, of the one for its slot."""
    shoots = item.slot == "weapon" and any("ranged" in need for need in item.needs)
    return item.key if item.key in _names() else "any_ranged_weapon" if shoots else f"any_{item.slot}"


def item_picture(item: Item, size: int) -> pygame.Surface:
    """Returns an item's picture, `size` pixels on a side. The surface is shared."""
    return _picture(picture_name(item), size)


@lru_cache(maxsize=128)
def _picture(name: str, size: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(_FOLDER / f"{name}.svg", (max(size, 1), max(size, 1))).convert_alpha()
