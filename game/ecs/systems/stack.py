"""Runs the pending steps until somebody must decide."""

from collections.abc import Callable
from typing import Any

from game.ecs import steps
from game.ecs.systems import attacks, effects, opening, placing, reactions, striding, turns
from game.ecs.systems.upkeep import upkeep
from game.ecs.world import World
from game.model.prompts import Prompt

_SYSTEMS: dict[type[steps.Step], Callable[[World, Any], Prompt | None]] = {
    steps.Deployment: opening.deployment,
    steps.Opening: opening.open_battle,
    steps.NextTurn: turns.next_turn,
    steps.TakeTurn: turns.take_turn,
    steps.CloseTurn: turns.close_turn,
    steps.ContinueMove: striding.stride,
    steps.UsePower: attacks.attempt,
    steps.OfferReaction: reactions.offer,
    steps.ReadiedAttack: reactions.spring,
    steps.ApplyEffect: effects.resolve,
    steps.ChooseSquare: placing.choose,
}


def run(world: World) -> Prompt | None:
    """None when the battle is over. A step that asks changes nothing and stays on top, so it can be asked again."""
    pending, prompt = world.pending, None
    while prompt is None:
        if world.disturbed:
            upkeep(world)
        if not pending:
            break
        step = pending.pop()
        if prompt := _SYSTEMS[type(step)](world, step):
            pending.append(step)
    world.commit()
    return prompt
