"""What every computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Generator

from game.battle import Battle
from game.model.commands import Command

Thought = Generator[None, None, Command]


class Player(ABC):
    """One serves one side of one battle. It reads the battle and never changes it."""

    @abstractmethod
    def choose(self, battle: Battle) -> Command:
        """A legal answer to the battle's prompt."""

    def think(self, battle: Battle) -> Thought:
        """The same answer as `choose`, in slices of a millisecond or two. The battle must wait meanwhile."""
        yield
        return self.choose(battle)
