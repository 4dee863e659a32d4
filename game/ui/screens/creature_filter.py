"""The search field and the choice of order above a long list of creatures."""

import re
from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

from game.model.creatures import Creature
from game.ui.drawing.layout import cut_top
from game.ui.widgets.controls import Choice
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

NO_MATCH = "No creature has those words in its name or role."
_ORDERS = {"family": "Family", "level": "Level", "name": "Name"}
_HEIGHT, _GAP = 30, 5


class CreatureFilter:
    """Narrows and sorts creatures. By family, they stay in the order of their content files."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._search, self._order = "", "family"

    def listed(self, creatures: Iterable[Creature]) -> list[Creature]:
        words = self._search.casefold().split()
        found = [creature for creature in creatures if all(_matches(creature, word) for word in words)]
        if self._order == "level":
            found.sort(key=lambda creature: (_level(creature), creature.points))
        elif self._order == "name":
            found.sort(key=lambda creature: creature.name.casefold())
        return found

    def widgets(self, rect: Rect) -> Iterator[Widget]:
        """Yields its widgets, and takes their room off the top of `rect`."""
        search, order = cut_top(rect, _HEIGHT, _GAP), cut_top(rect, _HEIGHT, _GAP)
        yield TextField(search, self._search, self._set_search, placeholder="Find a name, role or level", name="find")
        yield Choice(order, _ORDERS, self._order, self._set_order, name="order")

    def _set_search(self, search: str) -> None:
        self._search = search
        self._changed()

    def _set_order(self, order: str) -> None:
        self._order = order
        self._changed()


def _level(creature: Creature) -> int:
    """Returns the level in a creature's role, or 0 in a rule set that has no levels."""
    found = re.match(r"Level (\d+)", creature.role)
    return int(found[1]) if found else 0


def _matches(creature: Creature, word: str) -> bool:
    """Returns whether a word is in a creature's name or role. A number must be all of one there."""
    text = f"{creature.name} {creature.role}".casefold()
    return word in (text.split() if word.isdigit() else text)
