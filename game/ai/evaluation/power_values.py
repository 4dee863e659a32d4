"""Values powers in hit points, from their forecasts and their effects."""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.evaluation.ratings import Ratings
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import forced_destinations, hazard_saves
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.ecs.view import WorldView
from game.grid.board import Board, cached
from game.grid.forced import ForcedMoveKind, forced_paths
from game.grid.ground import hazards_in, over_chasm
from game.grid.space import Path, Space, distance
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import (
    ApplyStatus,
    Cure,
    DealDamage,
    Effect,
    ForceMove,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
)
from game.model.frozen import Frozen
from game.model.powers import Power, Usage
from game.model.statuses import PRONE, StatusEffect
from game.model.turns import ActionCost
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
SAVE_CHANCE = 0.5
_MANA_COST = 0.5
_USAGE_COST: dict[Usage, float] = {"at_will": 0.0, "recharge": 0.1, "encounter": 0.3, "daily": 0.5}
_CACHE_SIZE = 4096
PATHS_TRIED = 4
HAZARD_REPEATS = 1.8
"""A hazard hurts on entering, and usually again as the target's turn starts."""


class AttackEstimate(NamedTuple):
    """The value of one power on one target, for any hit points that the target may have."""

    power: Power
    hit: float
    capped: tuple[float, ...]
    """The mean damage to a target with so many hit points, up to the most that the power can do."""
    at_least: tuple[float, ...]
    side_effects: float
    """The value of its effects, other than damage, on a target that survives."""
    own_value: float
    """The value of its effects on the user and its allies, less the time that it takes."""
    resource_cost: float
    """The cost of not having it later, with the whole battle still to come."""
    force: ForceMove | None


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
        self.estimate = lru_cache(_CACHE_SIZE)(self._estimate)
        """Returns None if the rule set refuses the attack."""
        self._group_estimates = lru_cache(_CACHE_SIZE)(self._estimates_of)
        self._as_attacker = lru_cache(_CACHE_SIZE // 4)(self._simplify_attacker)
        self._as_target = lru_cache(_CACHE_SIZE // 4)(self._simplify_target)

    def priority(self, unit: Unit) -> Priority:
        health, threat = unit.health, self.ratings.of[unit.kind].threat
        hp = max(1, health.hp + health.temporary_hp)
        weight = 1 - FOCUS_FIRE + FOCUS_FIRE * min(MOST_PRIORITY, threat / (hp * self.ratings.threat_per_hp))
        if unit.leader:
            return Priority(hp, weight * LEADER, threat * DOWN_BONUS + unit.creature.hp * LEADER)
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
        damages = [damage for power in capabilities.creature.powers if power.attack for damage in power.attack.damage]
        whens = {each.when for each in damages}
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
        power, user = facts.power, facts.attacker
        forecast = self.ratings.cached_rules.forecast(facts) if power.attack else None
        if isinstance(forecast, str):
            return None
        hit, at_least = (forecast.hit, forecast.attack_only.at_least) if forecast else (1.0, (1.0,))
        side_effects, own_value, force = 0.0, -self.time_cost(user, power), None
        for effects, chance in ((power.hit, hit), (power.miss, 1 - hit), (power.always, 1.0)):
            for effect in effects:
                if effect.to == "target":
                    side_effects += chance * (
                        self._follow_up(effect, facts) - self.usual_effect_value(effect, facts.target)
                    )
                    force = effect if isinstance(effect, ForceMove) and not force else force
                else:
                    own_value += chance * self.usual_effect_value(effect, user)
        return AttackEstimate(
            power, hit, _capped(at_least), at_least, side_effects, own_value, self.resource_cost(user, power), force
        )

    def _follow_up(self, effect: Effect, facts: AttackFacts) -> float:
        """Returns the extra value of a hold to an attacker that has powers which need one."""
        if not isinstance(effect, ApplyStatus) or effect.status_effect.until != "held" or "held" in facts.power.needs:
            return 0.0
        creature = facts.attacker.creature
        follow_ups = [self.usual_value(creature, p) for p in creature.powers if "held" in p.needs and p.attack]
        return FOLLOW_UP * max(follow_ups, default=0.0)

    def time_cost(self, user: Capabilities, power: Power) -> float:
        tick_value = self.ratings.of_creature[user.creature].tick_value
        return tick_value * self.ratings.ticks(user.creature, ActionCost("use", power)) if tick_value else 0.0

    def resource_cost(self, user: Capabilities, power: Power) -> float:
        share = _USAGE_COST[power.usage] + _MANA_COST * power.mana / max(1, user.creature.mana)
        return share * self.ratings.of_creature[user.creature].threat

    def usual_effect_value(self, effect: Effect, capabilities: Capabilities) -> float:
        """Returns an effect's usual value to its recipient: negative if it is harmful."""
        ratings, creature = self.ratings, capabilities.creature
        match effect:
            case ApplyStatus(status_effect=status):
                redundant = status in capabilities.status_effects or (
                    status.conditions and capabilities.conditions >= {*status.conditions}
                )
                return ratings.status_value(creature, status) * (REDUNDANT if redundant else 1.0)
            case KnockProne():
                return (
                    0.0 if "prone" in capabilities.conditions else KNOCKED_PRONE * ratings.status_value(creature, PRONE)
                )
            case DealDamage(damage=damage):
                return -damage.roll.mean
            case Heal(roll=roll) | GrantTemporaryHp(roll=roll):
                return MAY_BE_WASTED * roll.mean
            case ForceMove(squares=squares) | GrantMove(squares=squares):
                value = MOVE_VALUE * min(MOST_SQUARES, squares) * ratings.of_creature[creature].threat
                return value if isinstance(effect, GrantMove) and effect.to != "target" else -value
        return 0.0

    def effect_value(self, effect: Effect, unit: Unit) -> float:
        """Returns an effect's value to one unit, as it is now."""
        health, creature = unit.health, unit.creature
        match effect:
            case Heal(roll=roll, surge=surge):
                amount = roll.mean + (creature.surge_value if surge and health.surges else 0)
                restored = min(amount, creature.hp - max(0, health.hp))
                if health.hp <= 0:
                    return restored and restored + REVIVAL * self.ratings.of[unit.kind].threat
                urgency = (
                    (URGENCY - health.hp / creature.hp) if unit.capabilities.health_state.bloodied else LOW_URGENCY
                )
                return restored * HEALING * urgency * (LEADER if unit.leader else 1)
            case Cure(conditions=conditions):
                cured = [
                    each.status_effect for each in unit.statuses if {*each.status_effect.conditions} & {*conditions}
                ]
                return -sum(
                    self.ratings.status_value(creature, replace(each, until="end_of_encounter")) for each in cured
                )
            case GrantSave():
                savable = [each.status_effect for each in unit.statuses if each.status_effect.until == "save_ends"]
                return -SAVE_CHANCE * sum(self.ratings.status_value(creature, each) for each in savable)
            case GrantTemporaryHp(roll=roll):
                return MAY_BE_WASTED * max(0.0, roll.mean - health.temporary_hp)
            case ApplyStatus(status_effect=status) if status in unit.capabilities.status_effects:
                return 0.0
        return self.usual_effect_value(effect, unit.capabilities) if unit.capabilities.conscious else 0.0


def _affects_attack(status: StatusEffect, attacking: bool) -> bool:
    """Whether a status can change an estimate. A mark is left out, since the attack's facts cover it."""
    offense = [bonus.to in ("attack", "damage") for bonus in status.bonuses if bonus.to not in ("speed", "saves")]
    has_condition = any(condition not in ("marked", "ongoing") for condition in status.conditions)
    return has_condition or attacking in offense or bool(status.extra_damage if attacking else status.resistances)


@lru_cache(maxsize=1024)
def _capped(at_least: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(accumulate(at_least[1:], initial=0.0))


def forced_move_value(world: WorldView, target: Unit, path: Path, priority: Priority) -> float:
    fails = 1 - world.cached_rules.saving_chance(target.capabilities)
    value, chance = 0.0, 1.0
    for _, hazard in hazard_saves(world, target, path):
        chance *= fails
        damage = min(priority.hp, hazard.roll.mean * HAZARD_REPEATS) if hazard else priority.hp
        value += chance * (damage * priority.weight + (priority.down_bonus if damage == priority.hp else 0.0))
    return value


def value_with_forced_move(
    world: WorldView, source: Unit, target: Unit, estimate: AttackEstimate, priority: Priority
) -> float:
    """Returns the value of an attack on an enemy, with what its push, pull or slide could add."""
    value, force = attack_value(estimate, priority), estimate.force
    if force and near_hazard_or_chasm(world.board, target.space, force.squares):
        value += estimate.hit * _best_forced_move(world, source, target, force, priority)
    return value


def _best_forced_move(world: WorldView, source: Unit, target: Unit, force: ForceMove, priority: Priority) -> float:
    risky = _risky_paths(world.board, force.manner, source.space, target.space, force.squares, target.creature.flies)
    if not risky or force.stay_adjacent:
        paths = list(forced_destinations(world, source, target, force).values()) if risky else []
    else:
        others = [other.space for other in world.units.values() if other.id not in (target.id, source.id)]
        near = [other for other in others if distance(other, target.space) <= force.squares]
        paths = [path for path in risky if all(distance(target.space.at(at), other) for at in path for other in near)]
    return max((forced_move_value(world, target, path, priority) for path in paths), default=0.0)


@cached(2000)
def _risky_paths(
    board: Board, manner: ForcedMoveKind, source: Space, target: Space, squares: int, flies: bool
) -> list[Path]:
    """The shortest few that end in a hazard or a fall, were nobody in the way."""
    paths = forced_paths(board, manner, source, target, squares, [source], flies)
    return [
        path for end, path in paths.items() if over_chasm(board, target.at(end)) or hazards_in(board, target.at(end))
    ][:PATHS_TRIED]
