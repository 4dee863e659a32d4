"""Estimates what will happen to a unit before its next turn, by playing the battle forward on made-up dice."""

from collections.abc import Sequence
from statistics import fmean

from game.ai.players.normal import Normal
from game.ai.players.rollouts import reseed_turn
from game.battle import Battle
from game.model.commands import Command, EndTurn
from game.model.dice import STRATA, scramble
from game.model.events import Attacked, Damaged, Downed, Event, TurnBegan
from game.model.fields import Frozen
from game.model.prompts import Acting

FEWEST_TRIALS = 2 * STRATA
MOST_COMMANDS = 1000
"""It adds trials while they fit in so many. Counting commands, not seconds, gives one estimate on any machine."""


class DangerEstimate(Frozen):
    """Averages over trials. Each trial ends when the unit goes down, or once its next turn has started."""

    damage: float
    down: float
    sources: frozenset[int]
    """The units that attacked or hurt it in any trial."""
    trials: int


def estimate_danger(battle: Battle, unit: int, commands: Sequence[Command] = ()) -> DangerEstimate:
    """Estimates a unit's danger: gives the commands, ends its turn if it is active, and lets `normal` play every side.

    It works on a fork, so the battle may change meanwhile. The dice of each trial
    depend only on the trial's number and on whose turn it is, so two squares meet the same rolls.
    """
    trials: list[_Trial] = []
    with battle.fork(seed=0) as fork:
        start = fork.snapshot()
        while (
            len(trials) < FEWEST_TRIALS
            or fmean([each.commands for each in trials]) * (len(trials) + STRATA) <= MOST_COMMANDS
        ):
            seed = scramble(0, len(trials))
            for stratum in range(STRATA):
                fork.restore(start)
                trials.append(_Trial(unit))
                trials[-1].play(fork, seed, stratum, commands)
    sources = frozenset(source for trial in trials for source in trial.sources if source != unit)
    return DangerEstimate(
        fmean(trial.damage for trial in trials), fmean(trial.down for trial in trials), sources, len(trials)
    )


class _Trial:
    def __init__(self, unit: int) -> None:
        self._unit = unit
        self.damage, self.down, self.commands = 0.0, False, 0
        self.sources: set[int] = set()
        self._next_turn_began = False

    def play(self, battle: Battle, seed: int, stratum: int, commands: Sequence[Command]) -> None:
        battle.reseed(seed, stratum)
        player, planned, turn = Normal(), list(commands), battle.turn.number
        first = [planned.pop(0)] if planned else []
        while (
            (prompt := battle.prompt) and not (self.down or self._next_turn_began) and battle.units[self._unit].present
        ):
            if battle.turn.number != turn:
                turn = battle.turn.number
                reseed_turn(battle, seed, stratum)
            if first:
                command = first.pop()
            elif isinstance(prompt, Acting) and prompt.unit == self._unit:
                command = planned.pop(0) if planned and not battle.refusal(planned[0]) else EndTurn()
            else:
                command = player.choose(battle)
            self._count(battle.apply(command))
            self.commands += 1

    def _count(self, events: list[Event]) -> None:
        """Counts an attack at its forecast mean and not as it was rolled, which makes the estimate steady sooner."""
        for event in events:
            if isinstance(event, TurnBegan):
                if self._next_turn_began:
                    return
                self._next_turn_began = event.unit == self._unit
            elif isinstance(event, Attacked) and event.target == self._unit:
                self.damage += event.mean_damage
                self.sources.add(event.unit)
            elif isinstance(event, Damaged) and event.unit == self._unit and event.cause != "attack":
                self.damage += event.amount
                self.sources.update(() if event.source is None else (event.source,))
            elif isinstance(event, Downed) and event.unit == self._unit:
                self.down = True
                return
