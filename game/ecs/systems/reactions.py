"""Opportunity attacks, immediate actions and readied attacks: who gets one, and when."""

from collections.abc import Container
from typing import Literal

from msgspec.structs import replace

from game.ecs.steps import OfferReaction, ReadiedAttack, UsePower
from game.ecs.systems.aiming import aim, odds_on, use_on
from game.ecs.systems.resources import resource_refusal, spend, spend_immediate_action
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.sight import adjacent
from game.grid.space import distance
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import MELEE, Occasion, Power, Trigger
from game.model.prompts import Reacting

Timing = Literal["interrupt", "reaction"]


def opportunists(world: World, provoker: Unit, within: int) -> list[Unit]:
    """The enemies near a creature that could make an opportunity attack on it, if it were next to them."""
    if not provoker.capabilities.visible:
        return []
    turn, side, space = world.turn, provoker.side, provoker.space
    return [
        enemy
        for enemy in world.units
        if enemy.side != side
        and enemy.capabilities.makes_opportunity_attacks
        and distance(enemy.space, space) <= within
        and enemy.id not in turn.used_opportunity
        and enemy.id != turn.slot.unit
    ]


def provoked_by(world: World, provoker: Unit) -> list[Unit]:
    """Who attacks a creature that leaves its square or shoots from it."""
    return [enemy for enemy in opportunists(world, provoker, 1) if threatens(world.board, enemy.space, provoker.space)]


def opportunity_offers(world: World, provoker: Unit) -> list[OfferReaction]:
    return [OfferReaction(enemy.id, MELEE, "opportunity", provoker.id) for enemy in provoked_by(world, provoker)]


def offers(
    world: World, trigger: Trigger, timing: Timing, provoker: int, only: Container[int | None]
) -> list[OfferReaction]:
    """To those of `only` that have a power for a trigger."""
    return [
        OfferReaction(unit, power.key, trigger, provoker)
        for unit, power in world.reactors.get(trigger, ())
        if power.action == timing and unit in only
    ]


def offers_for_allies(
    world: World, trigger: Trigger, timing: Timing, provoker: int, allies: tuple[int, ...]
) -> list[OfferReaction]:
    units = world.units
    return [
        OfferReaction(unit, power.key, trigger, provoker, ally)
        for unit, power in world.reactors.get(trigger, ())
        if power.action == timing
        for ally in allies
        if ally != unit and units[ally].side == units[unit].side
    ]


def shift_offers(world: World, shifter: Unit, timing: Timing) -> list[OfferReaction]:
    mark = shifter.status("marked")
    return offers(world, "mark_shifts", timing, shifter.id, only=(mark.source,)) if mark else []


def watchers(world: World, mover: Unit) -> list[Unit]:
    """The enemies that might react to where a creature moves."""
    wary = [unit for unit, _ in world.reactors.get("approached", ())]
    return [
        enemy
        for enemy in world.units
        if (enemy.state.resources.readied or enemy.id in wary) and enemy.side != mover.side and _can_react(world, enemy)
    ]


def arrivals(world: World, enemies: list[Unit], before: Unit, after: Unit) -> list[OfferReaction | ReadiedAttack]:
    """What a mover's step sets off among its `watchers`."""
    found: list[OfferReaction | ReadiedAttack] = []
    for enemy in enemies:
        if readied := enemy.state.resources.readied:
            power = enemy.power(readied)
            if odds_on(world, enemy, power, before).refusal and not odds_on(world, enemy, power, after).refusal:
                found.append(ReadiedAttack(enemy.id, after.id))
        if adjacent(world.board, enemy.space, after.space) and not adjacent(world.board, enemy.space, before.space):
            found += offers(world, "approached", "reaction", after.id, only=(enemy.id,))
    return found


def offer(world: World, step: OfferReaction) -> Reacting | None:
    """Asks only if the reaction can still be made, and can still matter."""
    unit, provoker = world.units[step.unit], world.units[step.provoker]
    power = unit.power(step.power)
    if not provoker.capabilities.conscious or provoker.side == unit.side:
        return None
    if step.cause == "opportunity":
        able = any(enemy.id == unit.id for enemy in provoked_by(world, provoker))
    else:
        able = _can_react(world, unit) and (power.action == "reaction" or provoker.capabilities.acts)
    if not able:
        return None
    friend = unit if step.ally is None else world.units[step.ally]
    use = _possible_use(world, unit, power, friend if power.affects == "allies" else provoker, occasion_of(step))
    return Reacting(unit.side, unit.id, use, step.cause, provoker.id) if use else None


def occasion_of(step: OfferReaction | Reacting) -> Occasion:
    return "opportunity" if step.cause == "opportunity" else "immediate"


def react(world: World, prompt: Reacting) -> None:
    unit = world.units[prompt.unit]
    if prompt.cause == "opportunity":
        world.set(replace(world.turn, used_opportunity=(*world.turn.used_opportunity, unit.id)))
    else:
        unit = spend_immediate_action(world, unit)
    spend(world, unit, unit.power(prompt.use.power))
    world.then(UsePower(unit.id, prompt.use, occasion_of(prompt)))


def spring(world: World, step: ReadiedAttack) -> None:
    unit, target = world.units[step.unit], world.units[step.target]
    resources = unit.state.resources
    if not (resources.readied and _can_react(world, unit) and target.capabilities.conscious):
        return
    power = unit.power(resources.readied)
    if use := _possible_use(world, unit, power, target, "readied"):
        spend(world, world.put(unit.id, replace(resources, reacted=True, readied="")), power)
        world.then(UsePower(unit.id, use, "readied"))


def _can_react(world: World, unit: Unit) -> bool:
    return unit.capabilities.reacts and not unit.state.resources.reacted and unit.id != world.turn.slot.unit


def _possible_use(world: World, unit: Unit, power: Power, target: Unit, occasion: Occasion) -> Use | None:
    if resource_refusal(unit, power) or not target.present:
        return None
    use = use_on(world, unit, power, target)
    try:
        return use if use and aim(world, unit, power, use, occasion) else None
    except Illegal:
        return None
