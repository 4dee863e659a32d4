"""An index of who stands where, so that a question about one space need not go through every creature."""

from collections.abc import Iterable

from game.ecs.entities import Unit
from game.grid.space import Space, Square


class Occupants:
    """The conscious creatures, by square. Two share a square only while one moves through the other."""

    def __init__(self, creatures: Iterable[Unit]) -> None:
        self._ids: dict[Square, list[int]] = {}
        for creature in creatures:
            self.add(creature)

    def add(self, creature: Unit) -> None:
        for square in creature.space.squares() if creature.capabilities.conscious else ():
            self._ids.setdefault(square, []).append(creature.id)

    def remove(self, creature: Unit) -> None:
        for square in creature.space.squares() if creature.capabilities.conscious else ():
            self._ids[square].remove(creature.id)

    def on(self, square: Square) -> list[int]:
        """Returns the creatures that have a square, in order of id."""
        return sorted(self._ids.get(square, ()))

    def has_other(self, space: Space, unit: int) -> bool:
        """Whether any creature but one has a square in a space."""
        for square in space.squares():
            for other in self._ids.get(square, ()):
                if other != unit:
                    return True
        return False
