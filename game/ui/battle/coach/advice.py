"""What the coach says, and what a lesson is made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.grid.space import Square
from game.ui.battle.coach.past import Past
from game.ui.battle.turn import TurnDecision


class Advice(NamedTuple):
    """A few words, and the one square or button to click next."""

    title: str
    text: str
    square: Square | None = None
    button: str = ""
    """The name of its widget."""
    power: str = ""
    """The key of the power that must be chosen for the click on the square to be the one meant."""
    topic: str = ""
    lesson: str = ""
    """Its number and its title."""
    checklist: tuple[tuple[str, bool], ...] = ()
    """Each topic of the lesson, and whether it is done."""


Adviser = Callable[[TurnDecision, Past], Advice | None]
"""It returns None when the moment does not suit it."""


class Topic(NamedTuple):
    name: str
    done: Callable[[Past], bool]
    advise: Adviser
    keeps_turn_open: bool = False
    """It comes up in a spent turn, so until it is done no turn ends itself."""


class Tip(NamedTuple):
    title: str
    text: str


class Lesson(NamedTuple):
    title: str
    topics: tuple[Topic, ...]
    """Of those that are not done, the first that suits the moment is taught."""
    tips: tuple[Tip, ...]
    """One goes with each attack that teaches no topic, in turn."""
    otherwise: Adviser | None = None
    """What to advise in place of a plain attack."""
    seed: int | None = None
    """Dice on which the topics come up in their best order. Any others teach them too."""
