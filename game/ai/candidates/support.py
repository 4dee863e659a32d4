"""Plans for powers used on oneself or an ally, and for quick ones that leave the attack still to be made."""

from collections.abc import Iterable, Iterator

from game.ai.candidates.plans import Plan
from game.ai.evaluation.analysis import is_support
from game.ai.evaluation.positions import PositionScorer
from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, recipients, use_on
from game.grid.space import distance
from game.model.commands import Use
from game.model.effects import ApplyStatus, Effect, GrantMove, Heal
from game.model.errors import Illegal
from game.model.powers import AREAS, Occasion, Power

NEAR_ENEMY = 8
"""A helpful status is wasted with no enemy this near."""
ESCAPE = 0.8
ATTACK_AFTERWARD = 0.6
"""The share of its threat that a creature still gets in after walking off to use a quick power."""


def use_value(scorer: PositionScorer, user: Unit, power: Power, use: Use, occasion: Occasion = "action") -> float:
    """Returns the value of a use from where the user stands, less what it provokes and spends. 0 if it is illegal."""
    world, evaluator = scorer.world, scorer.evaluator
    try:
        aimed = aim(world, user, power, use, occasion)
    except Illegal:
        return 0.0
    value, helped = 0.0, aimed.targets if is_support(power) else ()
    for odds in () if helped else aimed.odds:
        target, group = world.units[odds.target], scorer.analysis.group_of(power)
        if target.up:
            for _, gain in scorer.attack_values(group, user, target, occasion, odds.cover, aimed.targets):
                value += gain if target.side != user.side else -gain
    forecast = aimed.odds[-1].forecast
    for effects, chance in ((power.hit, forecast.hit if forecast else 1.0), (power.always, 1.0)):
        for effect in effects:
            for recipient in recipients(world, user, effect, helped):
                value += chance * _effect_value(scorer, effect, world.units[recipient])
    if value <= 0:
        return 0.0
    value -= evaluator.resource_cost(user.capabilities, power) * scorer.battle_left
    return value - scorer.mark_cost(user, power, aimed.targets) - (scorer.provoke_cost if power.provokes else 0.0)


def _effect_value(scorer: PositionScorer, effect: Effect, unit: Unit) -> float:
    """Returns an effect's value to a unit, given the enemies near it."""
    rated, enemies = scorer.ratings.of, scorer.enemies
    if isinstance(effect, GrantMove):
        adjacent = [rated[enemy.kind].melee for enemy in enemies if distance(enemy.space, unit.space) == 1]
        return ESCAPE * sum(adjacent) if rated[unit.kind].shooter or unit.leader else 0.0
    if isinstance(effect, ApplyStatus) and all(distance(enemy.space, unit.space) > NEAR_ENEMY for enemy in enemies):
        return 0.0
    return scorer.evaluator.effect_value(effect, unit)


def _possible_targets(scorer: PositionScorer, power: Power, slack: int = 0) -> list[Unit]:
    """Returns the units that might be worth aiming at, up to `slack` squares out of range."""
    unit = scorer.unit
    heals = any(isinstance(effect, Heal) for effect in power.hit + power.always)
    if power.shape == "personal":
        own = all(effect.to != "allies" for effect in power.always)
        return [] if heals and own and not unit.capabilities.health_state.bloodied else [unit]
    if power.affects == "allies":
        allies = [other for other in scorer.world.units.values() if other.side == unit.side and other.present]
        others = [ally for ally in allies if not heals or ally.capabilities.health_state.bloodied or ally.hp <= 0]
    else:
        others = [enemy for enemy in scorer.enemies if not _just_given(scorer, power, enemy)]
    farthest = slack + (power.size + power.range if power.shape in AREAS else power.farthest)
    return [other for other in others if distance(unit.space, other.space) <= farthest]


def _just_given(scorer: PositionScorer, power: Power, target: Unit) -> bool:
    fresh = [status.status_effect for status in target.statuses if status.turn == scorer.world.turn.number]
    return any(isinstance(effect, ApplyStatus) and effect.status_effect in fresh for effect in power.always)


def best_use(scorer: PositionScorer, powers: Iterable[Power]) -> Plan | None:
    """Returns the best use of any of these powers without moving."""
    unit, best = scorer.unit, None
    for power in powers:
        for target in _possible_targets(scorer, power):
            use = use_on(scorer.world, unit, power, target)
            value = use_value(scorer, unit, power, use) if use else 0.0
            if value > (best.value if best else 0.0):
                best = Plan(value, unit.space.square, use)
            if value and power.nearest:
                break
    return best


def support_plans(scorer: PositionScorer) -> Iterator[Plan]:
    """Yields support in place of an attack, and walks toward an ally that needs a power."""
    actions, powers, unit = scorer.actions, scorer.actions.powers, scorer.unit
    # A whole turn of defense wins nothing by itself, so it is left to `best_wait`.
    plan = best_use(scorer, [power for power in powers.support if power.action != "whole_turn"])
    if plan and isinstance(plan.action, Use):
        time_cost = scorer.evaluator.time_cost(unit.capabilities, unit.power(plan.action.power))
        yield plan._replace(value=plan.value - time_cost + scorer.best_of(scorer.start)[0])
    if not (actions.walk and any(group.after_move for group in powers.preferred)):
        return
    for power in (*powers.support, *powers.quick):
        if power.affects == "allies" and power.shape in ("melee", "ranged"):
            bonus = ATTACK_AFTERWARD * scorer.rating.threat if power in powers.quick else 0.0
            for ally in _possible_targets(scorer, power, actions.walk.points):
                yield from _walk_to_ally(scorer, power, ally, bonus)


def _walk_to_ally(scorer: PositionScorer, power: Power, ally: Unit, bonus: float) -> Iterator[Plan]:
    size = scorer.unit.space.size
    near = scorer.window.within(ally.space, power.range, size)
    if ally.id == scorer.unit.id or scorer.best_with_line(near & scorer.start, ally.space):
        return
    if place := scorer.best_with_line(near & scorer.safe, ally.space):
        (position_value, square), use = place, Use(power.key, (ally.id,))
        if (value := use_value(scorer, scorer.unit.at(square), power, use)) > 0:
            yield Plan(position_value + value + bonus, square, use)
