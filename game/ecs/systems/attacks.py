"""Uses a power: first what it provokes, then its rolls, then its effects and the triggers that follow."""

from functools import partial

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim
from game.ecs.queries.attack_facts import defied_mark, facts_of
from game.ecs.queries.effects import Result, effect_steps
from game.ecs.queries.reactions import opportunity_offers, provoked_by
from game.ecs.queries.stages import is_able
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import EffectContext, EndStatus, Step, TriggeredStep, UsePower
from game.ecs.systems.health import deal_damage, take_damage
from game.ecs.systems.resources import change_uses
from game.ecs.view import WorldView
from game.ecs.world import World
from game.model.errors import Illegal
from game.model.events import Attacked, Canceled, Used
from game.model.forecasts import Aim
from game.model.powers import Occasion, Power
from game.model.rolls import HITS
from game.model.triggers import TriggerEvent
from game.model.when import Fact

_OF_AN_ATTACK: frozenset[TriggerEvent] = frozenset({"attack", "hit", "miss", "critical"})


def use_power(world: World, step: UsePower) -> None:
    user = world.units[step.unit]
    power = user.power(step.use.power)
    aimed = _current_aim(world, user, power, step)
    if aimed is None:
        world.events.append(Canceled(user.id, step.use.power))
    elif step.stage == "begun" and power.provokes and not user.creature.prop and (first := _provoked(world, user)):
        world.then(*first, replace(step, stage="provoked"))
    elif step.stage == "interrupted" or not power.hostile or not _interrupt(world, user, power, aimed, step):
        _resolve(world, user, power, aimed, step)


def _provoked(world: World, user: Unit) -> list[Step]:
    steps: list[Step] = [*opportunity_offers(provoked_by(world, user), user)]
    if "provoke" in world.listeners and user.capabilities.visible:
        steps += triggered_steps(world, Occurrence("provoke", user), before=True)
    return steps


def current_aim(world: WorldView, step: UsePower) -> Aim | None:
    """Returns whom a pending power reaches now. None if it can no longer be used."""
    user = world.units[step.unit]
    return _current_aim(world, user, user.power(step.use.power), step)


def _current_aim(world: WorldView, user: Unit, power: Power, step: UsePower) -> Aim | None:
    try:
        return aim(world, user, power, step.use, step.occasion, True) if is_able(user, power, step.occasion) else None
    except Illegal:
        return None


def _interrupt(world: World, user: Unit, power: Power, aimed: Aim, step: UsePower) -> bool:
    """Puts a defied mark's damage and any interrupts before an attack. Returns whether there were any."""
    targets, interrupts = aimed.targets, []
    if "attack" in world.listeners:
        circumstances = partial(_circumstances, world, user, power, aimed, step.occasion, world.units)
        interrupts = triggered_steps(world, Occurrence("attack", user, targets, None, circumstances), before=True)
    mark = defied_mark(user, power, targets)
    punishment = mark.status_effect.punishes if mark else None
    if not (interrupts or punishment):
        return False
    world.then(*interrupts, replace(step, stage="interrupted"))
    if mark and punishment:
        deal_damage(world, user.id, punishment, mark.source, "mark")
    return True


def _circumstances(
    world: WorldView, user: Unit, power: Power, aimed: Aim, occasion: Occasion, units: dict[int, Unit], target: int
) -> set[Fact]:
    odds = next(each for each in aimed.odds if each.target == target)
    facts = facts_of(world, user, power, units[target], odds.cover, odds.flanker is not None, occasion, aimed.targets)
    return facts.circumstances(world.rules.has_advantage(facts))


def _resolve(world: World, user: Unit, power: Power, aimed: Aim, step: UsePower) -> None:
    """Rolls against each target. All the odds were fixed before the first roll, so they are those that were shown."""
    targets, area = aimed.targets, tuple(sorted(aimed.area))
    world.events.append(Used(user.id, power.key, step.occasion, targets, area))
    world.roller.dice.new_attack()
    before = {target: world.units[target] for target in targets}
    circumstances = partial(_circumstances, world, user, power, aimed, step.occasion, before)
    results = []
    by_result: dict[TriggerEvent, list[int]] = {"hit": [], "miss": [], "critical": []}
    for odds in aimed.odds:
        forecast, hit = odds.forecast and odds.forecast.attack_only, True
        if forecast and forecast.prepared:
            roll = world.roller.attack(world.units[odds.target], odds, forecast.prepared)
            world.events.append(Attacked(user.id, odds.target, power.key, roll, forecast.hit, forecast.mean_damage))
            if roll.damage_rolls:
                take_damage(world, odds.target, roll.damage_rolls, user.id, "attack", circumstances)
            hit = roll.result in HITS
            by_result["critical"] += [odds.target] * (roll.result == "critical")
        by_result["hit" if hit else "miss"].append(odds.target)
        results.append(Result(before[odds.target], hit, odds.passed))
    if power.reliable and results and not by_result["hit"]:
        change_uses(world, world.units[user.id], power.pool or power.key, 1)
    following: list[Step] = []
    if power.hit or power.miss or power.always:
        following += effect_steps(world, user, power, results, EffectContext(None, step.focus, step.provoker, area))
    if power.hostile and not _OF_AN_ATTACK.isdisjoint(world.listeners):
        triggered = _triggered_by_attack(world, Occurrence("attack", user, targets, None, circumstances), by_result)
        if triggered:
            # What lasts until this attack must not count in its later stages, nor take what the attack itself gives.
            ending = [each for each in triggered if isinstance(each, EndStatus)]
            following = [*ending, *following, *[each for each in triggered if not isinstance(each, EndStatus)]]
    if following:
        world.then(*following)


def _triggered_by_attack(
    world: World, attack: Occurrence, by_result: dict[TriggerEvent, list[int]]
) -> list[TriggeredStep]:
    heard = [
        replace(attack, event=event, targets=tuple(targets))
        for event, targets in by_result.items()
        if targets and event in world.listeners
    ]
    return triggered_steps(world, attack) + (triggered_steps(world, *heard) if heard else [])
