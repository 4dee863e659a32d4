"""The interface of a computer player."""

from abc import ABC, abstractmethod

from game.battle import Battle
from game.model.commands import Command


class Player(ABC):
    """A player for one side of one battle. It never changes the battle, and remembers only the turn in progress."""

    @abstractmethod
    def choose(self, battle: Battle) -> Command:
        """Returns a legal answer to the battle's prompt."""
