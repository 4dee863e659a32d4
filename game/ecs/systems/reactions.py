"""Sets off the powers that a trigger or an opportunity has made possible."""

from msgspec.structs import replace

from game.ecs.components import Footprint
from game.ecs.entities import Unit
from game.ecs.queries.reactions import occasion_of, triggered_use
from game.ecs.queries.triggers import can_react
from game.ecs.steps import ApplyEffect, FireTrigger, ReadiedAttack, UsePower
from game.ecs.systems.resources import spend
from game.ecs.world import World
from game.model.commands import Use
from game.model.events import ThingTriggered
from game.model.powers import Occasion
from game.model.prompts import Reacting

MOST_TRIGGERS = 100
"""The automatic powers that can go off in one turn, so that every chain ends. Each other kind is used up by use."""


def react(world: World, prompt: Reacting) -> None:
    unit = world.units[prompt.unit]
    if prompt.cause == "opportunity":
        world.set(replace(world.turn, used_opportunity=(*world.turn.used_opportunity, unit.id)))
    else:
        unit = world.put(unit.id, replace(unit.resources, reacted=True))
    _use(world, unit, prompt.use, occasion_of(prompt))


def readied_attack(world: World, step: ReadiedAttack) -> None:
    unit = world.units[step.unit]
    power = unit.find_power(unit.resources.readied)
    able = power and can_react(world, unit) and world.units[step.target].capabilities.conscious
    if power and able and (use := triggered_use(world, unit, power, (step.target,), "readied")):
        _use(world, world.put(unit.id, replace(unit.resources, reacted=True, readied="")), use, "readied")


def fire_trigger(world: World, step: FireTrigger) -> None:
    if world.turn.triggers_fired >= MOST_TRIGGERS:
        return
    fired = _fire_unit(world, world.units[step.owner], step) if step.owner in world.units else _fire_thing(world, step)
    if fired:
        world.set(replace(world.turn, triggers_fired=world.turn.triggers_fired + 1))


def _fire_unit(world: World, unit: Unit, step: FireTrigger) -> bool:
    power = unit.find_power(step.power) if unit.capabilities.acts else None
    if use := power and triggered_use(world, unit, power, (step.target, step.provoker), "automatic"):
        _use(world, unit, use, "automatic")
    return bool(use)


def _fire_thing(world: World, step: FireTrigger) -> bool:
    thing, power = world.component(step.owner, Footprint), world.scenario.shared_power(step.power)
    if thing and power:
        world.events.append(ThingTriggered(step.owner, thing.name, power.key))
        world.then(*[ApplyEffect(None, step.provoker if each.to == "target" else None, each) for each in power.always])
    return bool(thing and power)


def _use(world: World, unit: Unit, use: Use, occasion: Occasion) -> None:
    spend(world, unit, unit.power(use.power))
    world.then(UsePower(unit.id, use, occasion))
