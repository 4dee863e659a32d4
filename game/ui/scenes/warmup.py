"""What a first battle needs, done a little at a time while the player reads the menu."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

_MODULES = ("content.catalog", "content.maps", "battle", "ai.levels", "saves.autosave", "ui.scenes.battles")


@cache
def warm_up() -> Iterator[bool]:
    """Each step is short enough to go between two frames. There is one series of them for the whole run."""
    for module in _MODULES:
        import_module(f"game.{module}")
        yield True
    from game.ui.scenes.battles import bundled_battle, bundled_paths
    from game.ui.scenes.overview import small_picture

    for path in bundled_paths():
        loaded = bundled_battle(path)
        yield True
    small_picture(loaded.art, (64, 48), 0)  # decodes the tiles that they all share
    yield True
    import_module("game.ui.battle.screen")
