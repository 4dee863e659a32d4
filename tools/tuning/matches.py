"""Plays `normal`, with some weights, against a fixed opponent."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.ai.evaluation.analysis import ScenarioAnalysis, analysis_of
from game.ai.evaluation.weights import Weights
from game.ai.player import Player
from game.ai.players.normal import Normal
from game.ai.players.rollouts import reseed_turn
from game.battle import Battle, Unit
from game.model.events import Attacked, Used
from game.model.scenario import Scenario

LAST_ROUND = 30
MARGIN = 0.5
"""The share of a score that goes by the hit points left. It tells a near win from a rout, so fewer battles will do."""
LUCK = 1.9
"""The score that comes of dealing a side's hit points by luck, by regression. Taking it out halves the variance."""
STANDING = 4
"""The hit points that a creature counts for by being up."""


class Weighted(Normal):
    """`normal`, with other weights than the game's."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights

    def analysis(self, battle: Battle) -> ScenarioAnalysis:
        return _with_weights(analysis_of(battle.view), self._weights)


_with_weights = lru_cache(maxsize=64)(ScenarioAnalysis.with_weights)


class Result(NamedTuple):
    won: bool
    score: float
    """About -1 to 1, without most of the luck of the attack rolls."""
    used: frozenset[str]
    """The keys of the powers that either side used."""
    drawn: bool

    @property
    def share(self) -> float:
        """1 for a win, and a half for a draw."""
        return self.won + self.drawn / 2


def play(scenario: Scenario, side: str, player: Player, opponent: Player, seed: int) -> Result:
    """Plays one battle of two sides. Each turn has dice of its own, so that any weights meet the same rolls."""
    with Battle(scenario, seed) as battle:
        turn, luck, full = 0, dict.fromkeys(scenario.sides, 0.0), _hit_points(battle)
        used = set()
        while (prompt := battle.prompt) and battle.round <= LAST_ROUND:
            if battle.turn.number != turn:
                turn = battle.turn.number
                reseed_turn(battle, seed)
            before = dict(battle.creatures)
            for event in battle.apply((player if prompt.side == side else opponent).choose(battle)):
                if isinstance(event, Used):
                    used.add(event.power)
                if isinstance(event, Attacked) and event.mean_damage and (target := before.get(event.target)):
                    luck[target.home] += _unlucky_damage(event, target) / full[target.home]
        winner = battle.outcome.winner if battle.outcome else None
        margin = 1 - MARGIN + MARGIN * _hit_points(battle)[winner] / full[winner] if winner else 0.0
    lucky = sum(luck.values()) - 2 * luck[side]
    return Result(winner == side, (margin if winner == side else -margin) - LUCK * lucky, frozenset(used), not winner)


def _hit_points(battle: Battle) -> Counter[str]:
    totals: Counter[str] = Counter()
    for unit in battle.creatures.values():
        totals[unit.home] += unit.hp + STANDING if unit.up else 0
    return totals


def _unlucky_damage(attack: Attacked, target: Unit) -> float:
    """Returns the damage beyond the forecast, scaled down if a hit does more than the target can take."""
    share = min(1.0, (max(0, target.hp) + STANDING) * attack.chance / attack.mean_damage)
    return share * (attack.attack_roll.damage - attack.mean_damage)
