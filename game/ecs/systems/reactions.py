"""Sets off the powers that a trigger or an opportunity has made possible."""

from msgspec.structs import replace

from game.ecs.components import MOST_TRIGGERS
from game.ecs.entities import Unit
from game.ecs.queries.reactions import occasion_of, triggered_use, use_by_thing
from game.ecs.queries.stages import is_able
from game.ecs.queries.triggers import can_react
from game.ecs.steps import Depart, FireTrigger, ReadiedAttack, UsePower
from game.ecs.systems.map_events import fire_event
from game.ecs.systems.resources import count_trigger, spend
from game.ecs.world import World
from game.model.commands import Use
from game.model.powers import Occasion
from game.model.prompts import Reacting


def react(world: World, prompt: Reacting, target: int | None) -> None:
    """Takes the reaction on offer. `target` is the creature that the triggering event happened to."""
    unit = world.units[prompt.unit]
    occasion = occasion_of(unit.power(prompt.use.power), prompt.cause)
    if occasion == "opportunity":
        world.turn = replace(world.turn, used_opportunity=(*world.turn.used_opportunity, unit.id))
    elif occasion == "free":
        count_trigger(world)
    else:
        unit = world.put(unit.id, replace(unit.resources, reacted=True))
    _use(world, unit, prompt.use, occasion, prompt.provoker, target)


def readied_attack(world: World, step: ReadiedAttack) -> None:
    unit = world.units[step.unit]
    power = unit.find_power(unit.resources.readied)
    able = power and can_react(world, unit) and world.units[step.target].capabilities.conscious
    if power and able and (use := triggered_use(world, unit, power, (step.target,), "readied")):
        _use(world, world.put(unit.id, replace(unit.resources, reacted=True, readied="")), use, "readied")


def fire_trigger(world: World, step: FireTrigger) -> None:
    owner = world.units.get(step.owner)
    world.needs_upkeep |= owner is None  # no side is beaten while an event is pending
    if world.turn.triggers_fired >= MOST_TRIGGERS:
        return
    fired = (
        (_fire_prop if owner.creature.prop else _fire_unit)(world, owner, step) if owner else fire_event(world, step)
    )
    if fired:
        count_trigger(world)


def _fire_unit(world: World, unit: Unit, step: FireTrigger) -> bool:
    """The power goes off even if the same event has ended the status that granted it."""
    power, involved = unit.power(step.power), (step.target, step.provoker)
    able = is_able(unit, power, "automatic") and (step.cause.event == "death" or not unit.dead)
    if use := able and triggered_use(world, unit, power, involved, "automatic", step.cause.actor == "enemy"):
        _use(world, unit, use, "automatic", step.provoker, step.target)
    return bool(use)


def _fire_prop(world: World, thing: Unit, step: FireTrigger) -> bool:
    power, provoker = thing.power(step.power), None if step.provoker is None else world.units[step.provoker]
    if use := thing.present and use_by_thing(world, thing, power, provoker):
        spend(world, thing, power)
        prop = thing.creature.prop
        if prop and prop.role == "trap" and prop.single_use:
            _spend_trap(world, step)
        world.then(UsePower(thing.id, use, "automatic", "begun", step.provoker, step.provoker))
    return bool(use)


def _spend_trap(world: World, step: FireTrigger) -> None:
    """Has a trap leave once all of its powers that this creature has set off are done."""
    own = (
        at
        for at, each in enumerate(world.pending)
        if isinstance(each, FireTrigger) and (each.owner, each.provoker) == (step.owner, step.provoker)
    )
    if Depart(step.owner) not in world.pending:
        world.pending.insert(next(own, len(world.pending)), Depart(step.owner))


def _use(
    world: World, unit: Unit, use: Use, occasion: Occasion, provoker: int | None = None, target: int | None = None
) -> None:
    """Its focus is the other creature that was involved, which a power that is aimed at nobody may move toward."""
    spend(world, unit, unit.power(use.power))
    involved = [each for each in (provoker, target) if each is not None and each != unit.id]
    focus = min(involved, key=lambda each: world.units[each].side == unit.side, default=None)
    world.then(UsePower(unit.id, use, occasion, "begun", focus, provoker))
