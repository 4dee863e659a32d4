"""Finds what could hurt a creature before its next turn, by running the real turn order with everyone passing."""

from game.ecs.previews.script import Script
from game.ecs.queries.legality import refusal
from game.ecs.queries.threats import worst_threat
from game.ecs.steps import CloseTurn, NextTurn
from game.ecs.systems.commands import execute
from game.ecs.systems.stack import run
from game.ecs.world import World
from game.model.commands import Decline, EndTurn, Use
from game.model.events import TurnBegan
from game.model.forecasts import Danger, Threat
from game.model.prompts import Acting


def danger(world: World, victim: int) -> Danger:
    """Ends the present turn, and looks for each enemy's worst attack as its own turn comes."""
    if world.score.outcome or not world.turn.number:
        return Danger((), ())
    world.roller = script = Script(world)
    world.pending[:] = [NextTurn() if world.pending[0] == NextTurn() else CloseTurn()]
    threats: dict[int, Threat | None] = {}
    start = world.units[victim]
    while (prompt := _next_turn(world)) and world.units[victim].present and not _turn_began(world, victim):
        world.events.clear()
        if prompt.side != start.home and not threats.get(prompt.unit):
            if not _stand_up(world, prompt):
                continue
            threats[prompt.unit] = worst_threat(world, world.units[victim])
        execute(world, prompt, EndTurn())
    found = sorted(filter(None, threats.values()), key=lambda threat: threat.severity, reverse=True)
    return Danger(tuple(found), tuple([risk for risk in script.risks if risk.unit == victim and risk.most]))


def _next_turn(world: World) -> Acting | None:
    """Runs on until a creature may act, declining every other choice. Returns None if the battle ends first."""
    while (prompt := run(world)) and not isinstance(prompt, Acting):
        execute(world, prompt, Decline())
    return prompt if isinstance(prompt, Acting) else None


def _turn_began(world: World, unit: int) -> bool:
    return any(isinstance(event, TurnBegan) and event.unit == unit for event in world.events)


def _stand_up(world: World, prompt: Acting) -> bool:
    """Has the active creature stand up, if it is prone and can. Returns whether it is still its turn."""
    for power in world.active.powers if "prone" in world.active.capabilities.conditions else ():
        if "prone" in power.needs and not refusal(world, prompt, Use(power.key)):
            execute(world, prompt, Use(power.key))
            return _next_turn(world) == prompt
    return True
