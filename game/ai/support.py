"""Powers used on oneself or an ally, and the quick ones that leave the attack still to be made."""

from collections.abc import Iterator

from game.ai.appraisal import harm
from game.ai.ground import Ground
from game.ai.plans import Plan
from game.ai.repertoire import is_aid
from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, recipients, use_on
from game.ecs.queries.attack_facts import facts_of
from game.grid.space import distance
from game.model.commands import Use
from game.model.effects import ApplyStatus, Effect, GrantMove, Heal
from game.model.errors import Illegal
from game.model.powers import AREAS, Occasion, Power

CONTACT = 8
"""A passing boon is wasted with no enemy this near."""
GETAWAY = 0.8
ATTACK_AFTERWARD = 0.6
"""The share of its threat that a creature still gets in after walking off to use a quick power."""


def use_worth(ground: Ground, user: Unit, power: Power, use: Use, occasion: Occasion = "action") -> float:
    """Of any one use from where the user stands, less what it provokes and uses up. 0 if it is not legal."""
    world, appraiser = ground.world, ground.appraiser
    try:
        aimed = aim(world, user, power, use, occasion)
    except Illegal:
        return 0.0
    worth, chance = 0.0, 1.0
    for odds in aimed.odds:
        target = world.units[odds.target]
        chance = odds.forecast.hit if odds.forecast else 1.0
        if is_aid(power):
            worth += chance * _aid(ground, power.hit, target) + _aid(ground, power.always, target)
        elif target.capabilities.conscious:
            facts = facts_of(world, user, power, target, odds.cover, odds.flanker is not None, occasion, aimed.targets)
            options = appraiser.options(facts, ground.lore.alone(power))
            gain = sum([harm(option, appraiser.stake(target)) for option in options])
            worth += gain if target.side != user.side else -gain
    for effects, share in ((power.hit, chance), (power.always, 1.0)):
        for effect in effects:
            if effect.to != "target":
                others = [world.units[unit] for unit in recipients(world, user, effect, ())]
                worth += share * sum([_aid_to(ground, effect, other) for other in others])
    if worth <= 0:
        return 0.0
    reserve = appraiser.reserve(user.capabilities, power)
    return worth - reserve * ground.to_come - (ground.toll if power.provokes else 0.0)


def _aid(ground: Ground, effects: tuple[Effect, ...], target: Unit) -> float:
    return sum([_aid_to(ground, effect, target) for effect in effects if effect.to == "target"])


def _aid_to(ground: Ground, effect: Effect, unit: Unit) -> float:
    if isinstance(effect, GrantMove):
        rated = ground.ratings.of
        pressing = [rated[enemy.kind].melee for enemy in ground.enemies if distance(enemy.space, unit.space) == 1]
        return GETAWAY * sum(pressing) if rated[unit.kind].shooter or unit.leader else 0.0
    if isinstance(effect, ApplyStatus) and all(distance(enemy.space, unit.space) > CONTACT for enemy in ground.enemies):
        return 0.0
    return ground.appraiser.aid(effect, unit)


def _candidates(ground: Ground, power: Power, slack: int = 0) -> list[Unit]:
    """Whom it might be worth aiming at."""
    unit = ground.unit
    heals = any(isinstance(effect, Heal) for effect in power.hit + power.always)
    if power.shape == "personal":
        own = all(effect.to != "allies" for effect in power.always)
        return [] if heals and own and not unit.capabilities.health_state.bloodied else [unit]
    if power.affects == "allies":
        friends = [other for other in ground.world.units.values() if other.side == unit.side and other.present]
        others = [
            friend for friend in friends if not heals or friend.capabilities.health_state.bloodied or friend.hp <= 0
        ]
    else:
        others = [enemy for enemy in ground.enemies if not _just_given(ground, power, enemy)]
    farthest = slack + (power.size + power.range if power.shape in AREAS else power.farthest)
    return [other for other in others if distance(unit.space, other.space) <= farthest]


def _just_given(ground: Ground, power: Power, target: Unit) -> bool:
    fresh = [status.status_effect for status in target.statuses if status.turn == ground.world.turn.number]
    return any(isinstance(effect, ApplyStatus) and effect.status_effect in fresh for effect in power.always)


def best_use(ground: Ground, powers: tuple[Power, ...]) -> Plan | None:
    """Without moving."""
    unit, best = ground.unit, None
    for power in powers:
        for target in _candidates(ground, power):
            use = use_on(ground.world, unit, power, target)
            worth = use_worth(ground, unit, power, use) if use else 0.0
            if worth > (best.worth if best else 0.0):
                best = Plan(worth, unit.space.square, use)
            if worth and power.nearest:
                break
    return best


def aid_plans(ground: Ground) -> Iterator[Plan]:
    """In place of an attack; or with a quick power, for an ally that it must first walk toward."""
    means, powers, unit = ground.means, ground.means.powers, ground.unit
    if (plan := best_use(ground, tuple([power for power in powers.aids if not _only_guards(power)]))) and plan.action:
        time = (
            ground.appraiser.time(unit.capabilities, unit.power(plan.action.power))
            if isinstance(plan.action, Use)
            else 0
        )
        yield plan._replace(worth=plan.worth - time + ground.best_of(ground.start)[0])
    if not (means.walk and any(family.after_move for family in powers.first_rate)):
        return
    for power in (*powers.aids, *powers.quick):
        if power.affects == "allies" and power.shape in ("melee", "ranged"):
            bonus = ATTACK_AFTERWARD * ground.rating.threat if power in powers.quick else 0.0
            for friend in _candidates(ground, power, means.walk.points):
                yield from _visit(ground, power, friend, bonus)


def _visit(ground: Ground, power: Power, friend: Unit, bonus: float) -> Iterator[Plan]:
    size = ground.unit.space.size
    near = ground.window.within(friend.space, power.range, size)
    if friend.id == ground.unit.id or ground.vantage(near & ground.start, friend.space):
        return
    if place := ground.vantage(near & ground.free, friend.space):
        (place_worth, square), use = place, Use(power.key, (friend.id,))
        if (worth := use_worth(ground, ground.unit.at(square), power, use)) > 0:
            yield Plan(place_worth + worth + bonus, square, use)


def _only_guards(power: Power) -> bool:
    """A whole turn of defense wins nothing by itself, so it is kept for when there is nothing to do."""
    return power.action == "whole_turn"
