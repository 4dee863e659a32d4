"""What a review finds. A chance, and a change in one, is a fraction of 1. A moment is as in `ReplayIndex`."""

from typing import Literal

from game.model.commands import Command
from game.model.fields import Frozen

Chances = dict[str, float]
"""Each side's chance to win, or a change in it. What the chances lack of 1 is the chance of a draw."""


PARTS = ("dice", "own_choices", "enemy_choices", "discoveries")
"""The fields of a `Split` that add up to its change."""


class Split(Frozen, kw_only=True):
    """How one side's chance got from `start` to `end`. The other fields add up to the difference."""

    start: float
    dice: float
    own_choices: float
    """Against those of `normal`, so better choices than its own count above 0. Resigning counts here."""
    enemy_choices: float
    discoveries: float
    """What hidden things did by coming to light."""
    end: float

    @property
    def choices(self) -> float:
        return self.own_choices + self.enemy_choices


class Mistake(Frozen, kw_only=True):
    """A choice that was worse than another, by a margin that matters and is beyond the noise."""

    moment: int
    """Where to take over. It is later than the start of the turn if dice were rolled before the choice."""
    played: tuple[Command, ...]
    better: tuple[Command, ...]
    played_words: str
    better_words: str
    played_chance: float
    """The graph's chance at `moment`, plus what the side's choices did to it in the rest of the turn."""
    better_chance: float
    """The graph's chance at `moment`, plus what the `better` commands gain over those of `normal`."""


class TurnReview(Frozen, kw_only=True):
    """One turn in which somebody had a decision to make."""

    index: int
    """Its place in `Record.recorded_turns`."""
    moment: int
    """The moment at which it starts."""
    round: int
    side: str
    """The side that played it. For a confused creature that is not its own."""
    unit: str
    unit_id: int
    chances: Chances
    """As it starts."""
    split: Split | None = None
    """How the chance of `side` changed, up to the start of the next turn. None until the dice have been measured."""
    resigned: Chances
    """The sides that resigned in it, each with the chance that it had left."""
    lost: float = 0.0
    """What the choices of `side` threw away, against the best that were found. It is never negative."""
    noise: float = 0.0
    """The standard error of `lost`."""
    mistake: Mistake | None = None

    @property
    def luck(self) -> float:
        return self.split.dice if self.split else 0.0

    @property
    def number(self) -> int:
        """As the replay viewer counts, where the deployment is turn 1."""
        return self.index + 1


class KeyTurn(Frozen):
    """A turn that mattered, and a sentence or two on why."""

    kind: Literal["mistake", "luck", "resignation"]
    turn: TurnReview
    text: str
