"""How a battle ends."""

from typing import Literal

from msgspec.structs import replace

from game.ecs.components import Hold
from game.ecs.steps import ContinueMove, Depart
from game.ecs.systems.health import leave_board
from game.ecs.systems.movement import halt
from game.ecs.world import World
from game.model.events import BattleEnded, Outcome, SideBeaten, ZoneHeld
from game.model.scenario import Objective

Defeat = Literal["last_standing", "leader", "resigned"]


def check_sides(world: World) -> None:
    """Defeats each side that has lost its leader, or its last creature that is up."""
    standing, leaderless = set(), set()
    for unit in world.units.values():
        if unit.up:
            standing.add(unit.home)
        elif unit.leader:
            leaderless.add(unit.home)
    sides, beaten = world.scenario.sides, world.score.beaten
    if leaderless or len(standing) + len(beaten) < len(sides):
        losers: dict[str, Defeat] = {
            side: "leader" if side in standing else "last_standing"
            for side in sides
            if side not in beaten and (side in leaderless or side not in standing)
        }
        if losers and not any(isinstance(step, Depart) for step in world.pending):  # a death may yet change that
            defeat(world, losers)


def defeat(world: World, losers: dict[str, Defeat]) -> None:
    """Puts sides out of the battle. If it goes on without them, their creatures leave the board."""
    beaten = (*world.score.beaten, *losers)
    world.set(replace(world.score, beaten=beaten))
    world.events.extend(SideBeaten(side, reason) for side, reason in losers.items())
    left = [side for side in world.scenario.sides if side not in beaten]
    if len(left) < 2:
        _end(world, Outcome(left[0] if left else None, next(reversed(losers.values()))))
        return
    for unit in world.units.values():
        if unit.home in losers and unit.present:
            leave_board(world, unit, "routed")


def check_round_end(world: World, ended: int) -> bool:
    """Returns whether the end of that round ends the battle. A surprise round does not count."""
    scenario = world.scenario
    if ended and scenario.objectives:
        holds = tuple(map(_extend, [_holder(world, zone) for zone in scenario.objectives], world.score.holds))
        world.set(replace(world.score, holds=holds))
        world.events.extend(ZoneHeld(zone, hold.side, hold.rounds) for zone, hold in enumerate(holds) if hold.rounds)
        winners = {
            hold.side for hold, zone in zip(holds, scenario.objectives, strict=True) if hold.rounds >= zone.rounds
        }
        if winners:
            _end(world, Outcome(winners.pop() if len(winners) == 1 else None, "zone"))
            return True
    if ended < scenario.round_limit:
        return False
    survivor = scenario.winner_at_limit
    survived = survivor is not None and survivor not in world.score.beaten
    _end(world, Outcome(survivor, "survived") if survived else Outcome(None, "round_limit"))
    return True


def _holder(world: World, zone: Objective) -> str | None:
    squares = set(zone.squares)
    sides = {
        unit.home
        for unit in world.units.values()
        if unit.capabilities.conscious and not squares.isdisjoint(unit.space.squares())
    }
    return sides.pop() if len(sides) == 1 else None


def _extend(side: str | None, hold: Hold) -> Hold:
    return Hold() if side is None else Hold(side, hold.rounds + 1 if side == hold.side else 1)


def _end(world: World, outcome: Outcome) -> None:
    for step in reversed(world.pending):
        if isinstance(step, ContinueMove):
            halt(world, step)
    world.pending.clear()
    world.set(replace(world.score, outcome=outcome))
    world.events.append(BattleEnded(outcome))
