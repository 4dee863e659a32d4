"""How well a side stands, in hit points, and how much of a change in that was luck."""

from collections.abc import Sequence
from functools import cache
from math import sqrt

from game.ai.repertoire import Lore, is_aid
from game.battle import Battle, Unit
from game.model.creatures import Creature
from game.model.effects import GrantAction, Heal
from game.model.events import Attacked, Damaged, Event
from game.model.powers import AREAS, Power

VICTORY = 1.0
"""In creatures of ordinary strength."""
DYING = 0.12
LEADER = 3.0
UNSPENT = 0.7
"""The share of a power's edge that having it in hand is worth."""
STATUSES = 0.6
HOLDING = 1.5
_SPREAD = (0.6, 1.0, 1.4)
"""Of a hit's damage round its mean: enough to tell a sure kill from a likely one."""


class Judge:
    """A creature counts by the root of its hit points times its damage, which is what decides a battle of attrition."""

    def __init__(self, lore: Lore, side: str) -> None:
        self._lore, self._side = lore, side
        ratings = lore.ratings
        self._scale = [2 * sqrt(rating.threat / ratings.threat_per_hp) for rating in ratings.of]
        self._ordinary = 2 * sum(rating.threat for rating in ratings.of) / ratings.threat_per_hp / len(ratings.of)
        self._edge = cache(self._edge_of)

    def standing(self, battle: Battle) -> float:
        score = battle.score
        total = sum([self._sign(unit) * self._worth(unit) for unit in battle.units if unit.present])
        for hold, objective in zip(score.holds, battle.scenario.objectives, strict=True):
            total += (1 if hold.side == self._side else -1) * HOLDING * self._ordinary * hold.rounds / objective.rounds
        if score.outcome and score.outcome.winner:
            decisive = 1 if score.outcome.reason == "last_standing" else len(battle.units)
            total += (1 if score.outcome.winner == self._side else -1) * VICTORY * decisive * self._ordinary
        return total

    def luck(self, battle: Battle, events: Sequence[Event]) -> float:
        """What the attack rolls among some events gave beyond their forecasts. Taking it out steadies a rollout."""
        luck = 0.0
        for at, event in enumerate(events):
            if isinstance(event, Attacked) and event.chance:
                target, after = battle.units[event.target], events[at + 1] if at + 1 < len(events) else None
                hurt = isinstance(after, Damaged) and after.cause == "attack"
                left = after.hp + after.temporary_hp if isinstance(after, Damaged) and hurt else target.hp
                before, blow = left + event.strike.damage, event.mean_damage / event.chance
                landed = sum([self._vigor(target, before - blow * share) for share in _SPREAD]) / len(_SPREAD)
                expected = event.chance * landed + (1 - event.chance) * self._vigor(target, before)
                luck += self._sign(target) * (self._vigor(target, left) - expected)
        return luck

    def _sign(self, unit: Unit) -> int:
        return 1 if unit.home == self._side else -1

    def _vigor(self, unit: Unit, hp: float) -> float:
        return self._scale[unit.id] * sqrt(hp) * (LEADER if unit.leader else 1) if hp > 0 else 0.0

    def _worth(self, unit: Unit) -> float:
        creature, ratings = unit.creature, self._lore.ratings
        if unit.hp <= 0:
            return DYING * self._vigor(unit, creature.hp)
        health = min(1.0, 0.4 + unit.hp / creature.hp)
        unspent = sum([self._edge(creature, power) * (unit.uses_left(power) or 0) for power in creature.powers])
        statuses = sum([ratings.lasting_worth(creature, status.lasting) for status in unit.statuses])
        return self._vigor(unit, unit.hp + unit.temporary_hp) + UNSPENT * health * unspent + STATUSES * statuses

    def _edge_of(self, creature: Creature, power: Power) -> float:
        """What a limited power does beyond the attack that it takes the place of."""
        threat = self._lore.ratings.rating(creature).threat
        if power.usage in ("at_will", "recharge"):
            return 0.0
        if any(isinstance(effect, GrantAction) for effect in power.always):
            return threat
        if is_aid(power):
            heals = [effect for effect in power.hit + power.always if isinstance(effect, Heal)]
            worth = sum(heal.roll.mean + heal.surge * creature.surge_value for heal in heals)
        else:
            crowd = 1 + min(1.2, power.size * 0.5) if power.shape in AREAS else min(power.targets, 3)
            worth = self._lore.appraiser.usual_worth(creature, power) * crowd
        return max(0.15 * threat, worth - (threat if power.action == "standard" else 0.0))
