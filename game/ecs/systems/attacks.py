"""Uses a power: first what it provokes, then its rolls, then its effects and the triggers that follow."""

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim
from game.ecs.queries.attack_facts import defied_mark
from game.ecs.queries.reactions import opportunity_offers, provoked_by
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import Step, UsePower
from game.ecs.systems.effects import effect_steps
from game.ecs.systems.health import deal_damage, take_damage
from game.ecs.view import WorldView
from game.ecs.world import World
from game.model.errors import Illegal
from game.model.events import Attacked, Canceled, Used
from game.model.forecasts import Aim
from game.model.powers import Power
from game.model.rolls import HITS


def use_power(world: World, step: UsePower) -> None:
    user = world.units[step.unit]
    power, aimed = user.find_power(step.use.power), current_aim(world, step)
    if power is None or aimed is None:
        world.events.append(Canceled(user.id, step.use.power))
    elif step.stage == "begun" and power.provokes and (attackers := provoked_by(world, user)):
        world.then(*opportunity_offers(attackers, user), replace(step, stage="provoked"))
    elif step.stage == "interrupted" or not power.hostile or not _interrupt(world, user, power, aimed.targets, step):
        _resolve(world, user, power, aimed, step)


def current_aim(world: WorldView, step: UsePower) -> Aim | None:
    """Returns whom a pending power reaches now. None if it can no longer be used."""
    user = world.units[step.unit]
    power = user.find_power(step.use.power)
    try:
        return aim(world, user, power, step.use, step.occasion, True) if power and user.capabilities.acts else None
    except Illegal:
        return None


def _interrupt(world: World, user: Unit, power: Power, targets: tuple[int, ...], step: UsePower) -> bool:
    """Puts a defied mark's damage and any interrupts before an attack. Returns whether there were any."""
    interrupts = triggered_steps(world, Occurrence("attack", user, targets), before=True)
    mark = defied_mark(user, power, targets)
    punishment = mark.status_effect.punishes if mark else None
    if not (interrupts or punishment):
        return False
    world.then(*interrupts, replace(step, stage="interrupted"))
    if mark and punishment:
        deal_damage(world, user.id, punishment, mark.source, "mark")
    return True


def _resolve(world: World, user: Unit, power: Power, aimed: Aim, step: UsePower) -> None:
    """Rolls against each target. All the odds were fixed before the first roll, so they are those that were shown."""
    targets = aimed.targets
    world.events.append(Used(user.id, power.key, step.occasion, targets, tuple(sorted(aimed.area))))
    world.roller.dice.new_attack()
    hit: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    for odds in aimed.odds:
        forecast = odds.forecast and odds.forecast.attack_only
        if forecast and forecast.prepared:
            roll = world.roller.attack(world.units[odds.target], odds, forecast.prepared)
            world.events.append(Attacked(user.id, odds.target, power.key, roll, forecast.hit, forecast.mean_damage))
            if roll.damage_rolls:
                take_damage(world, odds.target, roll.damage_rolls, user.id, "attack")
            if roll.result not in HITS:
                missed += (odds.target,)
                continue
        hit += (odds.target,)
    following: list[Step] = [*effect_steps(world, user, power, hit, missed)]
    if world.listeners and power.hostile:
        following += triggered_steps(world, Occurrence("attack", user, targets))
        following += triggered_steps(world, Occurrence("hit", user, hit), Occurrence("miss", user, missed))
    world.then(*following)
