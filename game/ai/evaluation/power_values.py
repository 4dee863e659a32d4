"""Values powers in hit points, from their forecasts and their effects."""

from functools import lru_cache, partial
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.ai.evaluation.ratings import CACHE_SIZE, Ratings
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import ForcedOutcome
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import (
    AddThing,
    AddUnit,
    ApplyStatus,
    Cure,
    DealDamage,
    Effect,
    ForceMove,
    GrantAction,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
    RemoveThing,
)
from game.model.fields import Frozen
from game.model.powers import Power, Usage
from game.model.statuses import PRONE, StatusEffect, is_cured
from game.model.turns import ActionCost
from game.rules.enumeration import every_outcome
from game.rules.protocol import AttackFacts

FOCUS_FIRE = 0.45
"""How much more a point of damage counts on a creature that is dangerous for the hit points it has left."""
DOWN_BONUS = 1.2
"""Turns of its damage that downing a creature saves."""
MOST_PRIORITY = 2.5
"""The cap on a unit's threat per hit point, as a multiple of the average."""
LEADER = 2.0
REVIVAL = 2.5
HEALING = 0.85
FOLLOW_UP = 0.4
KNOCKED_PRONE = 0.4
"""The share of being prone for good that it costs to be knocked down."""
REDUNDANT = 0.2
"""The share of an effect's value that is left on a creature that already has it."""
MAY_BE_WASTED = 0.5
"""The share that counts of healing or temporary hit points whose need is not known."""
MOVE_VALUE, MOST_SQUARES = 0.03, 3
"""The share of its threat that moving a creature is worth for each square, and for how many."""
URGENCY, LOW_URGENCY = 1.5, 0.15
"""Healing counts by `URGENCY` less a bloodied unit's share of its hit points, and else by `LOW_URGENCY`."""
_MANA_COST = 0.5
_USAGE_COST: dict[Usage, float] = {"at_will": 0.0, "recharge": 0.1, "encounter": 0.3, "daily": 0.5}
ADDED_UNIT = 2.0
"""Turns of its damage that a unit added to the battle is worth."""
HAZARD_REPEATS = 1.8
"""A hazard hurts on entering, and usually again as the target's turn starts."""


class AttackEstimate(NamedTuple):
    """The value of one power on one target, for any hit points that the target may have."""

    power: Power
    capped: tuple[float, ...]
    """The mean damage to a target with so many hit points, up to the most that the power can do."""
    at_least: tuple[float, ...]
    side_effects: float
    """The value of its effects, other than damage, on a target that survives."""
    own_value: float
    """The value of its effects on the user and its allies, less the time that it takes."""
    resource_cost: float
    """The cost of not having it later, with the whole battle still to come."""
    forced_moves: tuple[tuple[ForceMove, float], ...]
    """Each push, pull or slide of the target, with the chance that it happens."""


class AttackGroup(Frozen, eq=False):
    """Attacks that reach their targets alike, so that one look at the board serves them all."""

    sample: Power
    """Any one of them, which stands for all when aiming."""
    powers: tuple[Power, ...]
    after_move: bool = False
    """Whether they can still be afforded after a move."""


class Priority(NamedTuple):
    """The value of damaging one unit: `weight` for each hit point, and `down_bonus` for the last."""

    hp: int
    weight: float
    down_bonus: float


def attack_value(estimate: AttackEstimate, priority: Priority) -> float:
    hp, weight, down_bonus = priority
    capped = estimate.capped
    if hp >= len(capped):
        return capped[-1] * weight + estimate.side_effects
    down = estimate.at_least[hp]
    return capped[hp] * weight + down * down_bonus + (1 - down) * estimate.side_effects


class PowerEvaluator:
    """Values attacks and effects for one scenario, and caches the answers."""

    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.estimate = lru_cache(CACHE_SIZE)(self._estimate)
        """Returns None if the rule set refuses the attack."""
        self.priority = lru_cache(CACHE_SIZE)(self._priority)
        self._group_estimates = lru_cache(CACHE_SIZE)(self._estimates_of)
        self._as_attacker = lru_cache(CACHE_SIZE // 4)(self._simplify_attacker)
        self._as_target = lru_cache(CACHE_SIZE // 4)(self._simplify_target)

    def _priority(self, kind: str, hp: int, leader: bool) -> Priority:
        """Returns the priority of a unit that so much damage would down."""
        hp, threat = max(1, hp), self.ratings.of[kind].threat
        weight = 1 - FOCUS_FIRE + FOCUS_FIRE * min(MOST_PRIORITY, threat / (hp * self.ratings.threat_per_hp))
        if leader:
            return Priority(hp, weight * LEADER, threat * DOWN_BONUS + self.ratings.creatures[kind].hp * LEADER)
        return Priority(hp, weight, threat * DOWN_BONUS)

    def estimates(self, facts: AttackFacts, group: AttackGroup) -> tuple[AttackEstimate, ...]:
        """Estimates each power of a group, given the facts of its sample. Simplifies them so the cache hits often."""
        attacker, bloodied_matters = self._as_attacker(facts.attacker)
        target = self._as_target(facts.target, bloodied_matters or bool(facts.exposed))
        return self._group_estimates(replace(facts, attacker=attacker, target=target), group)

    def _estimates_of(self, facts: AttackFacts, group: AttackGroup) -> tuple[AttackEstimate, ...]:
        return tuple([estimate for power in group.powers if (estimate := self.estimate(replace(facts, power=power)))])

    def _simplify_attacker(self, capabilities: Capabilities) -> tuple[Capabilities, bool]:
        """Returns the simplified attacker, and whether it matters to it that a target is bloodied."""
        whens = {each.when for one in self.ratings.powers(capabilities) if one.attack for each in one.attack.damage}
        whens.update(
            each.when for status in capabilities.status_effects for each in status.bonuses + status.extra_damage
        )
        return self._simplify(capabilities, True, "bloodied" in whens), "target_bloodied" in whens

    def _simplify_target(self, capabilities: Capabilities, bloodied_matters: bool) -> Capabilities:
        conditional = any(bonus.when != "always" for status in capabilities.status_effects for bonus in status.bonuses)
        return self._simplify(capabilities, False, bloodied_matters or conditional)

    def _simplify(self, capabilities: Capabilities, attacking: bool, bloodied_matters: bool) -> Capabilities:
        kept = [each for each in capabilities.status_effects if _affects_attack(each, attacking)]
        kept.sort(key=lambda each: each.name)
        health = capabilities.health_state
        health = HealthState(health.state, health.bloodied and bloodied_matters, health.strain * attacking)
        return self.ratings.cached_rules.capabilities(capabilities.creature, tuple(kept), health)

    def usual_value(self, creature: Creature, power: Power) -> float:
        """Returns the value of an attack on an ordinary, unhurt enemy."""
        user, enemies = self.ratings.unhurt(creature), self.ratings.enemies[creature]
        estimates = [self.estimate(AttackFacts(user, enemy, power)) for enemy in enemies]
        return fmean(one.capped[-1] + one.side_effects + max(0.0, one.own_value) if one else 0.0 for one in estimates)

    def _estimate(self, facts: AttackFacts) -> AttackEstimate | None:
        power, user, forecast = facts.power, facts.attacker, self.ratings.cached_rules.forecast(facts)
        if isinstance(forecast, str):
            return None
        side_effects, own_value, forced_moves = 0.0, -self.time_cost(user, power), dict[ForceMove, float]()
        for hit, chance in ((True, forecast.hit), (False, 1 - forecast.hit)):
            for effect in power.target_effects(hit, facts.target.creature.minion):
                if not isinstance(effect, DealDamage):  # the forecast counts that
                    side_effects += chance * (self._follow_up(effect, facts) - self._usual_effect(effect, facts.target))
                if isinstance(effect, ForceMove):
                    forced_moves[effect] = forced_moves.get(effect, 0.0) + chance
            others = [effect for effect in (power.hit if hit else power.miss) + power.always if effect.to != "target"]
            own_value += chance * sum(self._usual_effect(effect, user) for effect in others)
        at_least, cost, moves = forecast.at_least, self.resource_cost(user, power), tuple(forced_moves.items())
        return AttackEstimate(power, _capped(at_least), at_least, side_effects, own_value, cost, moves)

    def _follow_up(self, effect: Effect, facts: AttackFacts) -> float:
        """Returns the extra value of a hold to an attacker that has powers which need one."""
        if not isinstance(effect, ApplyStatus) or effect.status_effect.until != "held" or "held" in facts.power.needs:
            return 0.0
        held = [power for power in self.ratings.powers(facts.attacker) if "held" in power.needs]
        values = [self.usual_value(facts.attacker.creature, one) for one in held if one.attack or one.deals_damage]
        return FOLLOW_UP * max(values, default=0.0)

    def time_cost(self, user: Capabilities, power: Power) -> float:
        tick_value = self.ratings.of_creature[user.creature].tick_value
        return tick_value * self.ratings.ticks(user.creature, ActionCost("use", power)) if tick_value else 0.0

    def resource_cost(self, user: Capabilities, power: Power) -> float:
        share = _USAGE_COST[power.usage] + _MANA_COST * power.mana / max(1, user.creature.mana)
        return share * self.ratings.of_creature[user.creature].threat

    def _usual_effect(self, effect: Effect, recipient: Capabilities) -> float:
        """Returns an effect's usual value to its recipient: negative if it is harmful."""
        ratings, conditions = self.ratings, recipient.conditions
        match effect:
            case ApplyStatus(status):
                had = status in recipient.status_effects or (status.conditions and conditions >= {*status.conditions})
                return ratings.status_value(recipient, status) * (REDUNDANT if had else 1.0)
            case KnockProne():
                return 0.0 if "prone" in conditions else KNOCKED_PRONE * ratings.status_value(recipient, PRONE)
            case DealDamage(damage):
                return -ratings.cached_rules.mean_damage_taken(recipient, damage)
            case Heal(roll) | GrantTemporaryHp(roll):
                return MAY_BE_WASTED * roll.mean
            case ForceMove() | GrantMove():
                value = MOVE_VALUE * min(MOST_SQUARES, effect.squares) * ratings.of_creature[recipient.creature].threat
                return value if isinstance(effect, GrantMove) and effect.to != "target" else -value
            case AddUnit(setup):
                return ADDED_UNIT * ratings.of[setup.kind].threat
            case Cure() | GrantSave() | GrantAction() | AddThing() | RemoveThing():
                return 0.0
            case _:
                assert_never(effect)

    def effect_value(self, effect: Effect, unit: Unit) -> float:
        """Returns an effect's value to one unit as it is now, which for most effects is their usual value."""
        ratings, capabilities = self.ratings, unit.capabilities
        if isinstance(effect, Heal):
            room = unit.creature.hp - max(0, unit.hp)
            restored = min(mean_healing(effect, unit.creature, unit.health.surges), room)
            if unit.hp <= 0:
                return restored and restored + REVIVAL * ratings.of[unit.kind].threat
            urgency = URGENCY - unit.hp / unit.creature.hp if capabilities.health_state.bloodied else LOW_URGENCY
            return restored * HEALING * urgency * (LEADER if unit.leader else 1)
        if isinstance(effect, Cure):
            cured = [each.status_effect for each in unit.statuses if is_cured(each, effect.conditions)]
            return -sum(ratings.status_value(capabilities, replace(each, until="end_of_encounter")) for each in cured)
        if isinstance(effect, GrantSave):
            savable = [each.status_effect for each in unit.statuses if each.status_effect.until == "save_ends"]
            return sum(self._save_value(capabilities, status) for status in savable)
        if isinstance(effect, GrantTemporaryHp):
            return MAY_BE_WASTED * max(0.0, effect.roll.mean - unit.temporary_hp)
        has_it = isinstance(effect, ApplyStatus) and effect.status_effect in capabilities.status_effects
        value = self._usual_effect(effect, capabilities) if capabilities.conscious and not has_it else 0.0
        return -value if isinstance(effect, AddUnit) and effect.setup.side != unit.side else value

    def _save_value(self, bearer: Capabilities, status: StatusEffect) -> float:
        throws = every_outcome(partial(self.ratings.rules.saving_throw, bearer, status))
        return -self.ratings.status_value(bearer, status) * sum(chance for one, chance in throws if one.check.passed)


def mean_healing(heal: Heal, creature: Creature, surges: int) -> float:
    return heal.roll.mean + (creature.surge_value if heal.surge and surges else 0)


def _affects_attack(status: StatusEffect, attacking: bool) -> bool:
    """Whether a status can change an estimate. A mark is left out, since the attack's facts cover it."""
    offense = [bonus.to in ("attack", "damage") for bonus in status.bonuses if bonus.to not in ("speed", "saves")]
    has_condition = any(condition not in ("marked", "ongoing") for condition in status.conditions)
    arms = attacking and (status.extra_damage or status.powers)
    return has_condition or attacking in offense or bool(arms or status.resistances)


@lru_cache(maxsize=1024)
def _capped(at_least: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(accumulate(at_least[1:], initial=0.0))


def forced_move_value(outcome: ForcedOutcome, priority: Priority) -> float:
    """Returns the value of the hazards and the fall that a forced move can put an enemy through."""
    hp, weight, down_bonus = priority
    downed = hp * weight + down_bonus
    stays = [(amount * HAZARD_REPEATS, chance) for amount, chance in outcome.stays]
    return outcome.fall * downed + sum([chance * (lost * weight if lost < hp else downed) for lost, chance in stays])
