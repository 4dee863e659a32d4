"""Estimates a unit's danger, and an enemy's target, by playing the battle forward on made-up dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from statistics import fmean

from game.ai.player import Player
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


class LikelyTargets(Frozen):
    targets: tuple[tuple[int, int], ...]
    """Each unit that an enemy attacked in its next turn, and in how many trials, the likeliest first."""
    turns: int
    """The trials in which it got that turn."""
    trials: int


def likely_targets(
    battle: Battle, enemy: int, player: Callable[[], Player], commands: Sequence[Command] = (), trials: int = STRATA
) -> LikelyTargets:
    """Estimates whom an enemy attacks next: gives the commands, ends the turn, and plays on until its own is over.

    `player` chooses in that turn, and `normal` in all the others. Like `estimate_danger`, it works on a fork.
    """
    attacked, turns = Counter[int](), 0
    with battle.fork(seed=0) as fork:
        start = fork.snapshot()
        for trial in range(trials):
            fork.restore(start)
            targets = _next_targets(fork, enemy, player(), commands, trial * STRATA // trials)
            attacked.update(sorted(targets or ()))
            turns += targets is not None
    return LikelyTargets(tuple(attacked.most_common()), turns, trials)


def _next_targets(
    battle: Battle, enemy: int, player: Player, commands: Sequence[Command], stratum: int
) -> set[int] | None:
    """Returns whom an enemy attacks in its next turn, or None if it gets none."""
    normal, side, mover = Normal(), battle.units[enemy].side, battle.turn.slot.unit
    targets: set[int] | None = None

    def choose(battle: Battle) -> Command:
        its_own = targets is not None and battle.prompt is not None and battle.prompt.side == side
        return (player if its_own else normal).choose(battle)

    for events in islice(_play_on(battle, scramble(0, 0), stratum, mover, commands, choose), MOST_COMMANDS):
        for event in events:
            if isinstance(event, TurnBegan):
                if targets is not None:
                    return targets
                targets = set() if event.unit == enemy else None
            elif targets is not None and isinstance(event, Attacked) and event.unit == enemy:
                targets.add(event.target)
            elif targets is not None and isinstance(event, Damaged) and (event.source, event.cause) == (enemy, "power"):
                targets |= {event.unit} - {enemy}
        if not battle.units[enemy].up:
            break
    return targets


def _play_on(
    battle: Battle, seed: int, stratum: int, unit: int, commands: Sequence[Command], choose: Callable[[Battle], Command]
) -> Iterator[list[Event]]:
    """Yields the events of each command: a unit's own `commands`, the end of its turn, and then those of `choose`."""
    battle.reseed(seed, stratum)
    planned, turn, first_turn = list(commands), battle.turn.number, battle.turn.number
    first = [planned.pop(0)] if planned else []
    while prompt := battle.prompt:
        if battle.turn.number != turn:
            turn = battle.turn.number
            reseed_turn(battle, seed, stratum)
        if first:
            command = first.pop()
        elif isinstance(prompt, Acting) and prompt.unit == unit and turn == first_turn:
            command = planned.pop(0) if planned and not battle.refusal(planned[0]) else EndTurn()
        else:
            command = choose(battle)
        yield battle.apply(command)


class _Trial:
    def __init__(self, unit: int) -> None:
        self._unit = unit
        self.damage, self.down, self.commands = 0.0, False, 0
        self.sources: set[int] = set()
        self._next_turn_began = False

    def play(self, battle: Battle, seed: int, stratum: int, commands: Sequence[Command]) -> None:
        turns = _play_on(battle, seed, stratum, self._unit, commands, Normal().choose)
        while not (self.down or self._next_turn_began) and battle.units[self._unit].present:
            if (events := next(turns, None)) is None:
                break
            self._count(events)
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
