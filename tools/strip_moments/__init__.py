"""The moments that `tools.strips` can play. Each module here is a topic, with a dictionary `MOMENTS` by name."""

import importlib
import pkgutil
from collections.abc import Callable

from game.battle import Battle
from game.model.commands import Command

Moment = Callable[[], tuple[Battle, list[Command]]]
"""Makes a battle, and the commands to show. Every reaction that they lead to is taken."""


def all_moments() -> dict[str, Moment]:
    """Returns every moment, named "topic/name"."""
    return {
        f"{topic.name}/{name}": moment
        for topic in pkgutil.iter_modules(__path__)
        for name, moment in importlib.import_module(f"{__name__}.{topic.name}").MOMENTS.items()
    }
