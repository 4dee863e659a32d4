"""How well a side stands, in hit points, and how much of a change in that was luck."""

from collections.abc import Sequence
from functools import cache
from math import sqrt

from game.ai.repertoire import Lore, is_aid
from game.battle import Battle, Unit
from game.grid.space import distance
from game.model.creatures import Creature
from game.model.effects import Heal
from game.model.events import Attacked, Damaged, Event
from game.model.powers import AREAS, Power

# These weights come from a logistic fit of who went on to win, over positions from `normal` against itself.
UNSPENT = 1.1
"""For each point by which a power still in hand beats an at-will one."""
STATUSES = 0.45
INITIATIVE = 2.5
"""Turns of its damage that being next to act is worth, against being last."""
STRANDED = 1.0
"""Turns of its damage that a fighter loses by being more than a move from every enemy."""
DYING = 0.04

VICTORY = 1.0
"""In creatures of ordinary strength."""
HOLDING = 1.5
LEADER = 3.0
USABLE = 0.4
"""The share of its unspent powers that a creature at death's door still gets to use."""
LEAST_EDGE = 0.15
"""Of its threat: any limited power is worth so much to have in hand."""
CAUGHT_PER_SIZE, MOST_CAUGHT = 0.5, 1.2
"""The creatures that an area catches beyond the first."""
MOST_TARGETS = 3
_SPREAD = (0.6, 1.0, 1.4)
"""Of a hit's damage around its mean: enough to tell a sure kill from a likely one."""


class Judge:
    """A creature counts by the root of its hit points times its damage, which is what decides a battle of attrition."""

    def __init__(self, lore: Lore, side: str) -> None:
        self._lore, self._side = lore, side
        ratings = lore.ratings
        self._scale = {kind: 2 * sqrt(rating.threat / ratings.threat_per_hp) for kind, rating in ratings.of.items()}
        self._ordinary = 2 * ratings.mean_threat / ratings.threat_per_hp
        self._in_hand = cache(self._unspent)

    def standing(self, battle: Battle) -> float:
        score = battle.score
        order = [battle.turn.slot, *battle.upcoming]
        soonness = {slot.unit: 1 - place / len(order) for place, slot in enumerate(order)}
        total = 0.0
        for unit in battle.units.values():
            if unit.present:
                total += self._sign(unit) * self._worth(battle, unit, soonness.get(unit.id, 0.0))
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
                before, prepared = left + event.attack_roll.damage, event.mean_damage / event.chance
                landed = sum([self._strength(target, before - prepared * share) for share in _SPREAD]) / len(_SPREAD)
                expected = event.chance * landed + (1 - event.chance) * self._strength(target, before)
                luck += self._sign(target) * (self._strength(target, left) - expected)
        return luck

    def _sign(self, unit: Unit) -> int:
        return 1 if unit.home == self._side else -1

    def _strength(self, unit: Unit, hp: float, soonness: float = 0.5) -> float:
        """Of a creature, were it left with so many hit points."""
        if hp <= 0:
            return 0.0
        creature = unit.creature
        unspent = self._in_hand(creature, unit.resources.spent) * min(1.0, USABLE + hp / creature.hp)
        body = self._scale[unit.kind] * sqrt(hp) * (LEADER if unit.leader else 1)
        return body + UNSPENT * unspent + INITIATIVE * soonness * self._lore.ratings.of[unit.kind].threat

    def _worth(self, battle: Battle, unit: Unit, soonness: float) -> float:
        creature, ratings = unit.creature, self._lore.ratings
        if unit.hp <= 0:
            return DYING * self._strength(unit, creature.hp)
        worth = self._strength(unit, unit.hp + unit.temporary_hp, soonness)
        worth += STATUSES * sum([ratings.status_worth(creature, status.status_effect) for status in unit.statuses])
        rating = ratings.of[unit.kind]
        gaps = [
            distance(unit.space, foe.space)
            for foe in battle.units.values()
            if foe.home != unit.home and foe.capabilities.conscious
        ]
        stranded = not rating.shooter and min(gaps, default=0) > creature.speed + 1
        return worth - (STRANDED * rating.threat if stranded else 0.0)

    def _unspent(self, creature: Creature, spent: tuple[str, ...]) -> float:
        return sum(self._edge(creature, power) * (power.uses - spent.count(power.key)) for power in creature.powers)

    def _edge(self, creature: Creature, power: Power) -> float:
        """What a limited power does beyond the attack that it takes the place of."""
        threat = self._lore.ratings.rating(creature).threat
        if power.usage in ("at_will", "recharge"):
            return 0.0
        if power.grants_action:
            return threat
        if is_aid(power):
            heals = [effect for effect in power.hit + power.always if isinstance(effect, Heal)]
            worth = sum(heal.roll.mean + heal.surge * creature.surge_value for heal in heals)
        else:
            caught = 1 + min(MOST_CAUGHT, power.size * CAUGHT_PER_SIZE)
            crowd = caught if power.shape in AREAS else min(power.targets, MOST_TARGETS)
            worth = self._lore.appraiser.usual_worth(creature, power) * crowd
        return max(LEAST_EDGE * threat, worth - (threat if power.action == "standard" else 0.0))
