"""The player that looks ahead: it tries its best plans on made-up dice, and keeps the one that turns out best."""

from collections.abc import Generator
from statistics import fmean

from msgspec.structs import replace

from game.ai.formations import formations
from game.ai.ground import Ground
from game.ai.normal import Normal
from game.ai.player import Player, Thought
from game.ai.repertoire import lore_of
from game.ai.shortlist import Candidate, shortlist
from game.ai.standing import Judge
from game.battle import Battle, Snapshot
from game.model.commands import Command
from game.model.dice import scramble
from game.model.prompts import Acting, Deploying

EFFORT = 1100
"""The turns that it plays out for one turn of its own. Counting these, not seconds, makes its choices repeat."""
DEPLOYING = 1.4
"""Choosing a formation gets the effort of this many turns."""
MAIN_SHARE = 0.7
HORIZON = 12
"""A rollout ends one round later, with the creature's next turn, or after this many turns."""
FEWEST_ROLLOUTS = 4
PRIOR = 1.0
"""The rule of thumb counts as this many rollouts."""
PATIENCE = 2
"""The rounds without bloodshed in which it may still choose to wait."""
_UPKEEP, _CROWD, _CLOSE = 0.75, 40, 24
"""A turn costs `_UPKEEP`, and 1 more for each `_CROWD` creatures; more again when they span over `_CLOSE` squares."""


class Hard(Player):
    def __init__(self) -> None:
        self._habits = Normal()
        self._judge: Judge | None = None
        self._formation: list[Command] = []
        self._turn = self._effort = 0
        self._hit_points = self._calm_since = 0

    def choose(self, battle: Battle) -> Command:
        thought = self.think(battle)
        while True:
            try:
                next(thought)
            except StopIteration as done:
                command: Command = done.value
                return command

    def think(self, battle: Battle) -> Thought:
        yield
        if isinstance(battle.prompt, Deploying):
            return (yield from self._deploy(battle, battle.prompt))
        if not isinstance(battle.prompt, Acting):
            return self._habits.choose(battle)
        ground = self._habits.routine(battle, lore_of(battle.scenario))
        if not isinstance(ground, Ground):
            return ground
        if battle.turn.number != self._turn:
            self._turn, self._effort = battle.turn.number, int(EFFORT / _dearness(battle))
        candidates = shortlist(battle, ground, self._may_wait(battle))
        effort = int(self._effort * (MAIN_SHARE if ground.means.can_attack or ground.means.powers.surge else 1))
        if len(candidates) > 1:
            self._effort -= effort
            candidates = yield from _halve(battle, self._judge_for(battle, battle.prompt.side), candidates, effort)
        return self._habits.follow(battle, candidates[0].commands)

    def _deploy(self, battle: Battle, prompt: Deploying) -> Thought:
        if not self._formation:
            candidates = formations(battle, prompt)
            if len(candidates) > 1:
                effort = int(DEPLOYING * EFFORT / _dearness(battle))
                candidates = yield from _halve(battle, self._judge_for(battle, prompt.side), candidates, effort)
            self._formation = candidates[0].commands[::-1]
        while battle.refusal(order := self._formation.pop()):
            pass
        return order

    def _judge_for(self, battle: Battle, side: str) -> Judge:
        self._judge = self._judge or Judge(lore_of(battle.scenario), side)
        return self._judge

    def _may_wait(self, battle: Battle) -> bool:
        hit_points = sum(unit.hp for unit in battle.units.values())
        if hit_points != self._hit_points:
            self._hit_points, self._calm_since = hit_points, battle.round
        return battle.round - self._calm_since < PATIENCE


def _dearness(battle: Battle) -> float:
    """Roughly what a turn costs here, against one among ten creatures that stand close together."""
    spaces = [unit.space for unit in battle.units.values() if unit.capabilities.conscious]
    span = max(max(along) - min(along) for along in ([space.x for space in spaces], [space.y for space in spaces]))
    return max(1.0, _UPKEEP + len(spaces) / _CROWD) * max(1.0, span / _CLOSE)


def _halve(battle: Battle, judge: Judge, field: list[Candidate], effort: int) -> Generator[None, None, list[Candidate]]:
    """Every plan meets the same dice. The worse half is dropped, again and again."""
    rollouts = effort // min(HORIZON, sum(unit.capabilities.conscious for unit in battle.units.values()) + 1)
    if rollouts < FEWEST_ROLLOUTS:
        return field
    field = field[: rollouts // 2]
    heats = (len(field) - 1).bit_length()
    results: dict[int, list[float]] = {entry: [] for entry in range(len(field))}
    left, seeds = list(results), scramble(battle.turn.number, effort)
    with battle.fork(seed=0) as trial:
        start = trial.snapshot()
        for heat in range(heats):
            for _ in range(max(1, round(rollouts / (heats - heat) / len(left)))):
                seed = scramble(seeds, len(results[left[0]]))
                for entry in left:
                    results[entry].append((yield from _roll_out(trial, start, seed, field[entry].commands, judge)))
                rollouts -= len(left)
            tries = len(results[left[0]])
            left.sort(key=lambda entry: field[entry].handicap * PRIOR / tries - fmean(results[entry]))
            del left[(len(left) + 1) // 2 :]
    return [field[entry] for entry in left]


def _roll_out(
    trial: Battle, start: Snapshot, seed: int, commands: list[Command], judge: Judge
) -> Generator[None, None, float]:
    """Each creature's turn has dice of its own, so that one changed roll does not change all the rest."""
    trial.restore(start, seed)
    first = turn = start.turn
    horizon = replace(first.slot, round=first.slot.round + 1, delayed=False)
    player, luck = Normal(), 0.0
    if isinstance(trial.prompt, Deploying):
        horizon = replace(horizon, round=2)
        for order in commands:
            if not trial.refusal(order):
                trial.apply(order)
    else:
        luck = judge.luck(trial, trial.apply(player.follow(trial, commands)))
    while trial.prompt:
        yield
        if (now := trial.turn).number != turn.number:
            turn = now
            if turn.number - first.number > HORIZON or turn.slot > horizon:
                break
            trial.reseed(scramble(seed, turn.slot.unit + len(trial.units) * turn.slot.round))
        luck += judge.luck(trial, trial.apply(player.choose(trial)))
    return judge.standing(trial) - luck
