"""Estimates what will happen to a unit before its next turn, by playing the battle forward on made-up dice."""

from collections.abc import Generator, Iterator, Sequence
from math import sqrt
from statistics import fmean, pstdev

from game.ai.players.normal import Normal
from game.ai.players.rollouts import reseed_turn
from game.battle import Battle
from game.ecs.components import Snapshot
from game.model.commands import Command, EndTurn
from game.model.dice import scramble
from game.model.events import Attacked, Damaged, Downed, Event, TurnBegan
from game.model.frozen import Frozen
from game.model.prompts import Acting

FEWEST_TRIALS = 24
MOST_TURNS = 400
"""The turns to play over all trials. Counting these, and not seconds, gives the same estimate on any machine."""
STEADY_DOWN, STEADY_DAMAGE = 0.02, 0.25
"""It stops sooner once the standard errors are this small: in chance, and in hit points."""


class DangerEstimate(Frozen):
    """Averages over trials. Each trial ends when the unit goes down, or once its next turn has started."""

    damage: float
    down: float
    sources: frozenset[int]
    """The units that attacked or hurt it in any trial."""
    trials: int


def estimate_danger(
    battle: Battle, unit: int, commands: Sequence[Command] = ()
) -> Generator[None, None, DangerEstimate]:
    """Estimates a unit's danger: gives the commands, ends its turn if it is active, and lets `normal` play every side.

    It yields after each command, and works on a fork, so the battle may change meanwhile. The dice of each trial
    depend only on the trial's number and on whose turn it is, so two squares meet the same rolls.
    """
    trials: list[_Trial] = []
    with battle.fork(seed=0) as fork:
        start = fork.snapshot()
        while not _is_steady(trials):
            trials.append(_Trial(unit))
            yield from trials[-1].play(fork, start, scramble(0, len(trials)), commands)
    sources = frozenset(source for trial in trials for source in trial.sources if source != unit)
    return DangerEstimate(
        fmean(trial.damage for trial in trials), fmean(trial.down for trial in trials), sources, len(trials)
    )


def _is_steady(trials: list["_Trial"]) -> bool:
    count = len(trials)
    if count < FEWEST_TRIALS:
        return False
    if sum([trial.turns for trial in trials]) >= MOST_TURNS:
        return True
    if count % FEWEST_TRIALS:
        return False
    down, damage = pstdev([float(trial.down) for trial in trials]), pstdev([trial.damage for trial in trials])
    return down <= STEADY_DOWN * sqrt(count) and damage <= STEADY_DAMAGE * sqrt(count)


class _Trial:
    def __init__(self, unit: int) -> None:
        self._unit = unit
        self.damage, self.down, self.turns = 0.0, False, 1
        self.sources: set[int] = set()
        self._next_turn_began = False

    def play(self, battle: Battle, start: Snapshot, seed: int, commands: Sequence[Command]) -> Iterator[None]:
        battle.restore(start, seed)
        player, planned, turn = Normal(), list(commands), start.turn.number
        first = [planned.pop(0)] if planned else []
        while (
            (prompt := battle.prompt) and not (self.down or self._next_turn_began) and battle.units[self._unit].present
        ):
            if battle.turn.number != turn:
                turn, self.turns = battle.turn.number, self.turns + 1
                reseed_turn(battle, seed)
            if first:
                command = first.pop()
            elif isinstance(prompt, Acting) and prompt.unit == self._unit:
                command = planned.pop(0) if planned and not battle.refusal(planned[0]) else EndTurn()
            else:
                command = player.choose(battle)
            self._count(battle.apply(command))
            yield

    def _count(self, events: list[Event]) -> None:
        """Counts an attack at its forecast mean and not as it was rolled, which makes the estimate steady sooner."""
        for event in events:
            if isinstance(event, TurnBegan):
                if self._next_turn_began:
                    return
                self._next_turn_began = event.unit == self._unit
            elif isinstance(event, Attacked) and event.target == self._unit and event.mean_damage:
                self.damage += event.mean_damage
                self.sources.add(event.unit)
            elif isinstance(event, Damaged) and event.unit == self._unit and event.cause != "attack":
                self.damage += event.amount
                self.sources.update([event.source] if event.cause == "power" and event.source is not None else ())
            elif isinstance(event, Downed) and event.unit == self._unit:
                self.down = True
                return
