"""Plans for powers used on oneself or an ally, and for quick ones that leave the attack still to be made."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.ai.candidates.plans import Plan
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.use_values import likely_uses, use_value
from game.ecs.entities import Unit
from game.ecs.queries.aiming import use_on
from game.grid.space import distance
from game.model.commands import Use
from game.model.effects import ApplyStatus, Heal
from game.model.powers import AREAS, Power

ATTACK_AFTERWARD = 0.6
"""The share of its threat that a creature still gets in after walking off to use a quick power."""
WORTH_HEALING = 0.6
"""The share of its hit points above which it never heals an ally."""


def _possible_targets(scorer: PositionScorer, power: Power, slack: int = 0) -> list[Unit]:
    """Returns the units that might be worth aiming at, up to `slack` squares out of range."""
    unit = scorer.unit
    heals = _heals(power)
    if power.shape == "personal":
        own = all(effect.to == "self" for effect in power.always)
        return [] if heals and own and not unit.capabilities.health_state.bloodied else [unit]
    if "dying" in power.needs:
        others = scorer.fallen
    elif power.affects == "allies":
        allies = [other for other in scorer.world.creatures.values() if other.side == unit.side and other.present]
        others = [ally for ally in allies if not heals or ally.hp <= WORTH_HEALING * ally.creature.hp]
    else:
        others = [enemy for enemy in scorer.enemies if not _just_given(scorer, power, enemy)]
    farthest = slack + (power.size + power.range if power.shape in AREAS else power.farthest)
    return [other for other in others if distance(unit.space, other.space) <= farthest]


@lru_cache(maxsize=1024)
def _heals(power: Power) -> bool:
    heals = any(isinstance(effect, Heal) and effect.to in ("self", "target") for effect in power.hit + power.always)
    return heals and not power.has_stages


def _just_given(scorer: PositionScorer, power: Power, target: Unit) -> bool:
    fresh = [status.status_effect for status in target.statuses if status.turn == scorer.world.turn.number]
    return any(isinstance(effect, ApplyStatus) and effect.status_effect in fresh for effect in power.always)


def _uses(scorer: PositionScorer, power: Power) -> Iterator[Use | None]:
    if power.targets > 1 or power.places:
        yield from likely_uses(scorer, scorer.unit, power)
        yield from [Use(power.key)] * (power.shape == "close_burst")
    else:
        yield from (use_on(scorer.world, scorer.unit, power, target) for target in _possible_targets(scorer, power))


def best_use(scorer: PositionScorer, powers: Iterable[Power]) -> Plan | None:
    """Returns the best use of any of these powers without moving."""
    unit, best = scorer.unit, None
    for power in powers:
        for use in _uses(scorer, power):
            value = use_value(scorer, unit, power, use) if use else 0.0
            if value > (best.value if best else 0.0):
                best = Plan(value, unit.space.square, use)
            if value and power.nearest:
                break
    return best


def support_plans(scorer: PositionScorer) -> Iterator[Plan]:
    """Yields support in place of an attack, and walks toward an ally that needs a power."""
    actions, powers, unit = scorer.actions, scorer.actions.powers, scorer.unit
    support = powers.support + powers.for_the_dying if scorer.fallen else powers.support
    # A whole turn of defense wins nothing by itself, so it is left to `best_wait`.
    plan = best_use(scorer, [power for power in support if power.action != "whole_turn" or power.has_stages])
    if plan and isinstance(plan.action, Use):
        time_cost = scorer.evaluator.time_cost(unit.capabilities, unit.power(plan.action.power))
        yield replace(plan, value=plan.value - time_cost + scorer.best_of(scorer.start)[0])
    if not (actions.walk and powers.can_move_first):
        return
    for power in (*support, *powers.quick):
        if power.affects == "allies" and power.shape in ("melee", "ranged", "close"):
            bonus = ATTACK_AFTERWARD * scorer.rating.threat if power in powers.quick else 0.0
            for ally in _possible_targets(scorer, power, actions.walk.points):
                yield from _walk_to_ally(scorer, power, ally, bonus)


def _walk_to_ally(scorer: PositionScorer, power: Power, ally: Unit, bonus: float) -> Iterator[Plan]:
    size = scorer.unit.space.size
    near = scorer.window.within(ally.space, power.range, size)
    if ally.id == scorer.unit.id or scorer.best_with_line(near & scorer.start, ally.space):
        return
    if place := scorer.best_with_line(near & scorer.safe & ~scorer.window.within(ally.space, 0, size), ally.space):
        (position_value, square), use = place, Use(power.key, (ally.id,))
        if (value := use_value(scorer, scorer.unit.at(square), power, use)) > 0:
            yield Plan(position_value + value + bonus, square, use)
