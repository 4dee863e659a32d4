"""Measures how much of a change in the chance to win came from the attack rolls."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, log
from typing import NamedTuple

from game.ai.evaluation.win_chances import Evaluation
from game.battle import Battle
from game.model.events import Attacked, Damaged, Event, Healed
from game.model.rolls import HITS
from game.tasks import checkpoint

_SPREAD = (0.6, 1.0, 1.4)
"""Multiples of a hit's mean damage: enough to tell a sure kill from a likely one."""
_SUREST = 1e-4


class Luck(NamedTuple):
    """What some rolls gave one side beyond their forecasts. Over many rolls it comes to nothing."""

    chance: float
    material: float


class LuckMeter:
    """Measures one side's luck in the events that follow a position. It may be used for many different ones."""

    def __init__(self, battle: Battle, side: str) -> None:
        self._evaluation, self._side = Evaluation(battle), side
        self._log_odds = _log_odds(self._evaluation.chances()[side])
        self._material = self._evaluation.material(side)
        self._change = cache(self._change_with)

    def measure(self, events: Sequence[Event], *, unbiased: bool = False) -> Luck:
        """Returns the luck in all the events since the position, in order.

        By default it guesses how damage is spread, which can add up to some points over a whole battle. An `unbiased`
        measure has no such error, but leaves more noise.
        """
        fighters, chance, material = self._evaluation.fighters, 0.0, 0.0
        hit_points = {unit: fighter.hp for unit, fighter in fighters.items()}
        shifts: dict[int, float] = {}
        for event in events:
            if isinstance(event, Attacked) and event.chance and event.target in fighters:
                others = self._log_odds + sum(shifts.values()) - shifts.get(event.target, 0.0)
                hp = hit_points[event.target]
                outcomes = _unbiased_surprise(event, hp) if unbiased else _surprise(event, hp, self._on_miss(event))
                for left, weight in outcomes:
                    shift, gain = self._change(event.target, max(0, left))
                    chance += weight / (1 + exp(-max(-50.0, others + shift)))
                    material += weight * gain
            elif isinstance(event, Damaged | Healed) and event.unit in fighters:
                hit_points[event.unit] = max(0, event.hp + (event.temporary_hp if isinstance(event, Damaged) else 0))
                shifts[event.unit] = self._change(event.unit, hit_points[event.unit])[0]
        return Luck(chance, material)

    def _on_miss(self, attack: Attacked) -> float:
        """Returns the share of its damage that an attack deals if it misses."""
        fighters = self._evaluation.fighters
        attacker, target = fighters.get(attack.unit), fighters[attack.target].unit
        power = attacker and target.scenario.power(attacker.unit.kind, attack.power)
        return 0.5 if power and power.attack and power.attack.half_on_miss and not target.creature.minion else 0.0

    def _change_with(self, unit: int, hp: int) -> tuple[float, float]:
        """Returns the change in the log odds and in material, if one creature had other hit points."""
        checkpoint()
        chance = self._evaluation.chances({unit: hp})[self._side]
        return _log_odds(chance) - self._log_odds, self._evaluation.material(self._side, {unit: hp}) - self._material


def _surprise(attack: Attacked, hp: int, on_miss: float) -> Iterator[tuple[int, float]]:
    """Yields the hit points that an attack left, weighted 1, and those it could have, weighted minus their chance."""
    yield hp - attack.attack_roll.damage, 1.0
    on_hit = attack.mean_damage / (attack.chance + (1 - attack.chance) * on_miss)
    for share in _SPREAD:
        yield hp - round(share * on_hit), -attack.chance / len(_SPREAD)
        yield hp - round(share * on_hit * on_miss), (attack.chance - 1) / len(_SPREAD)


def _unbiased_surprise(attack: Attacked, hp: int) -> Iterator[tuple[int, float]]:
    """As `_surprise`, but each weight is linear in the hit and the damage, so it averages to exactly nothing."""
    roll, on_hit = attack.attack_roll, attack.mean_damage / attack.chance
    low, middle, high = (round(share * on_hit) for share in _SPREAD)
    is_hit = roll.result in HITS
    hits, harder = is_hit - attack.chance, (roll.damage - is_hit * on_hit) / max(1, high - low)
    yield hp, -hits
    yield hp - low, hits / 3 - harder
    yield hp - middle, hits / 3
    yield hp - high, hits / 3 + harder


def _log_odds(chance: float) -> float:
    return log((chance + _SUREST) / (1 - chance + _SUREST))
