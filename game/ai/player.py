"""The interface of a computer player."""

from abc import ABC, abstractmethod
from collections.abc import Generator

from game.battle import Battle
from game.model.commands import Command

Thought = Generator[None, None, Command]


class Player(ABC):
    """A player for one side of one battle. It reads the battle and never changes it."""

    @abstractmethod
    def choose(self, battle: Battle) -> Command:
        """Returns a legal answer to the battle's prompt."""

    def think(self, battle: Battle) -> Thought:
        """Works out the answer of `choose` in slices of a millisecond or two. The battle must wait meanwhile."""
        yield
        return self.choose(battle)
