"""Plays a battle forward on made-up dice."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.ai.evaluation.luck import LuckMeter
from game.ai.evaluation.win_chances import Evaluation
from game.ai.players.normal import Normal
from game.battle import Battle
from game.model.commands import Command
from game.model.dice import STRATA, scramble
from game.model.events import Event
from game.model.prompts import Deploying
from game.tasks import checkpoint

HORIZON = 12
"""A rollout ends one round later, with the creature's next turn, or after this many turns."""
MATERIAL = 0.5
"""What a lead of all the strength in the battle is worth, against a sure win."""
_BASE_COST, _MANY_UNITS, _WIDE_SPAN = 0.75, 40, 24
"""A turn costs `_BASE_COST`, plus 1 per `_MANY_UNITS` units, and more if they span over `_WIDE_SPAN` squares."""
_AMONG_THINGS = 2.2
"""It costs so many times more among doors, props or traps."""


class Result(NamedTuple):
    """How a rollout turned out for one side, less the luck of its attack rolls."""

    chance: float
    """To win. It is right on average, so a single one can lie outside 0 to 1."""
    material: float

    @property
    def value(self) -> float:
        """What `hard` plays for. Material keeps it trying when the battle is as good as won or lost."""
        return self.chance + MATERIAL * self.material


class Rollouts:
    """Tries commands from one position, as the players know it, with `normal` playing on. Close it when done."""

    def __init__(self, battle: Battle, side: str, seed: int = 0) -> None:
        """The battle may change afterward. Another `seed` gives other dice."""
        self._battle, self._side, self._seed = battle.fork(seed=0), side, scramble(battle.turn.number, seed)
        self._start, self._luck = self._battle.snapshot(), LuckMeter(self._battle, side)

    def close(self) -> None:
        self._battle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def play(self, commands: Sequence[Command], number: int) -> Result:
        """Plays some commands, or none, and about a round after them. Rollouts of one `number` meet the same dice."""
        checkpoint()
        battle = self._battle
        battle.restore(self._start)
        events = play_round(battle, commands, scramble(self._seed, number // STRATA), number % STRATA)
        end, luck = Evaluation(battle), self._luck.measure(events)
        return Result(end.chances()[self._side] - luck.chance, end.material(self._side) - luck.material)


def play_round(battle: Battle, commands: Sequence[Command], seed: int, stratum: int | None = None) -> list[Event]:
    """Plays some commands on new dice, and has `normal` play on to the `HORIZON`. Returns all that happened."""
    battle.reseed(seed, stratum)
    player, events = Normal(), list[Event]()
    first = turn = battle.turn
    horizon = replace(first.slot, round=first.slot.round + 1, delayed=False)
    if isinstance(battle.prompt, Deploying):
        horizon = replace(horizon, round=2)
        for command in commands:
            events += () if battle.refusal(command) else battle.apply(command)
    elif commands:
        events += battle.apply(player.follow(battle, list(commands)))
    while battle.prompt:
        if (now := battle.turn).number != turn.number:
            turn = now
            if turn.number - first.number > HORIZON or turn.slot > horizon:
                break
            reseed_turn(battle, seed, stratum)
        events += battle.apply(player.choose(battle))
    return events


def rollout_cost(battle: Battle) -> float:
    """Returns roughly what a rollout costs, in turns of the kind that `turn_cost` counts as 1."""
    return turn_cost(battle) * min(HORIZON, sum(unit.capabilities.conscious for unit in battle.creatures.values()) + 1)


def turn_cost(battle: Battle) -> float:
    """Returns roughly what a turn costs to simulate, where 1 is ten units that stand close together."""
    spaces = [unit.space for unit in battle.creatures.values() if unit.up]
    axes = [space.x for space in spaces], [space.y for space in spaces]
    span = max(max(along, default=0) - min(along, default=0) for along in axes)
    cost = max(1.0, _BASE_COST + len(spaces) / _MANY_UNITS) * max(1.0, span / _WIDE_SPAN)
    return cost * _AMONG_THINGS if battle.props else cost


def reseed_turn(battle: Battle, seed: int, stratum: int | None = None) -> None:
    """Gives the turn in progress dice of its own, so that one changed roll does not change all the turns after it."""
    slot = battle.turn.slot
    # The ids of those who join come after those of the map's things, whose number would give hidden events away.
    unit = slot.unit - len(battle.scenario.things) * (slot.unit >= len(battle.scenario.units))
    battle.reseed(scramble(scramble(scramble(seed, slot.round), slot.tick), unit), stratum)
