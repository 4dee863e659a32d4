"""Who can make an opportunity attack, and whether a triggered power can still be used when its step comes up."""

from collections.abc import Iterable, Sequence

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, use_on
from game.ecs.queries.costs import resource_refusal
from game.ecs.queries.triggers import can_react, in_scope
from game.ecs.steps import OfferReaction
from game.ecs.view import WorldView
from game.grid.cover import threatens
from game.grid.space import distance
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import MELEE, Occasion, Power
from game.model.prompts import Reacting
from game.model.triggers import Trigger


def opportunity_attackers(world: WorldView, provoker: Unit, within: int) -> list[Unit]:
    """Returns the enemies near a creature that could make an opportunity attack on it, if it were next to them."""
    if not provoker.capabilities.visible:
        return []
    turn, side, space = world.turn, provoker.side, provoker.space
    return [
        enemy
        for enemy in world.units.values()
        if enemy.side != side
        and enemy.capabilities.makes_opportunity_attacks
        and distance(enemy.space, space) <= within
        and enemy.id not in turn.used_opportunity
        and enemy.id != turn.slot.unit
    ]


def provoked_by(world: WorldView, provoker: Unit) -> list[Unit]:
    """Returns who gets an opportunity attack on a creature that leaves its square or shoots from it."""
    near = opportunity_attackers(world, provoker, 1)
    return [enemy for enemy in near if threatens(world.board, enemy.space, provoker.space)]


def opportunity_offers(attackers: Iterable[Unit], provoker: Unit) -> list[OfferReaction]:
    return [OfferReaction(enemy.id, MELEE, "opportunity", provoker.id) for enemy in attackers]


def reaction_prompt(world: WorldView, step: OfferReaction) -> Reacting | None:
    """Asks about a reaction only if it can still be made, and can still matter."""
    unit, provoker = world.units[step.unit], world.units[step.provoker]
    power = unit.find_power(step.power)
    if not power or not provoker.capabilities.conscious:
        return None
    if isinstance(step.cause, Trigger):
        in_time = power.action == "reaction" or provoker.capabilities.acts
        able = in_time and can_react(world, unit) and in_scope(step.cause.actor, unit, provoker)
    else:
        able = any(enemy.id == unit.id for enemy in provoked_by(world, provoker))
    use = able and triggered_use(world, unit, power, (step.target, step.provoker), occasion_of(step))
    return Reacting(unit.side, unit.id, use, step.cause, provoker.id) if use else None


def occasion_of(step: OfferReaction | Reacting) -> Occasion:
    return "opportunity" if step.cause == "opportunity" else "immediate"


def triggered_use(
    world: WorldView, unit: Unit, power: Power, involved: Sequence[int | None], occasion: Occasion
) -> Use | None:
    """Aims a triggered power at the first of the `involved` that it is meant for: an ally, or else an enemy.

    With no such creature it is aimed at its user. Returns None if it cannot be used that way.
    """
    others = [world.units[each] for each in involved if each is not None]
    target = next((other for other in others if (other.side == unit.side) == (power.affects == "allies")), unit)
    if resource_refusal(unit, power) or not target.present:
        return None
    use = use_on(world, unit, power, target)
    try:
        return use if use and aim(world, unit, power, use, occasion) else None
    except Illegal:
        return None
