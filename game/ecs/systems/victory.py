"""How a battle ends."""

from msgspec.structs import replace

from game.ecs.components import Hold
from game.ecs.entities import Unit
from game.ecs.queries.goals import departure_at, has_escaped, has_lost_its_escort, outcome_may_change, sides_to_come
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import ContinueMove
from game.ecs.systems.health import leave_board
from game.ecs.systems.movement import halt
from game.ecs.world import World
from game.model.events import BattleEnded, Defeat, Outcome, SideBeaten, ZoneHeld
from game.model.things import Objective


def check_sides(world: World) -> None:
    """Defeats each side that has lost its leader or one whom it escorts, or has nobody left who is up or to come.

    A side that has got away by its exits wins.
    """
    standing, leaderless = set(), set()
    score, scenario, reserve = world.score, world.scenario, world.reserve
    for unit in world.creatures.values():
        if unit.up:
            standing.add(unit.home)
        elif unit.leader and unit.id not in score.escaped:
            leaderless.add(unit.home)
    if not (leaderless or scenario.exits or len(standing) + len(score.beaten) < len(scenario.sides)):
        return
    standing |= sides_to_come(reserve)
    fighting = [side for side in scenario.sides if side not in score.beaten]
    losers: dict[str, Defeat] = {}
    for side in fighting:
        if scenario.exits and has_lost_its_escort(world, side):
            losers[side] = "escort_died"
        elif side in leaderless or side not in standing:
            retreated = any(world.units[unit].home == side for unit in score.retreated)
            losers[side] = "leader" if side in standing else "retreated" if retreated else "last_standing"
    away = [side for side in fighting if score.escaped and side not in leaderless and has_escaped(world, side)]
    if (away or losers) and not outcome_may_change(world.pending, world.units):
        if away:
            end_battle(world, Outcome(away[0], "escaped"))
        else:
            defeat(world, losers)


def escape(world: World, unit: Unit) -> None:
    """Has a creature leave by an exit, or retreat by one."""
    if departure_at(world, unit.home, unit.space) == "retreated":
        world.score = replace(world.score, retreated=(*world.score.retreated, unit.id))
        leave_board(world, unit, "retreated")
        return
    world.score = replace(world.score, escaped=(*world.score.escaped, unit.id))
    leave_board(world, unit, "escaped")
    world.then(*triggered_steps(world, Occurrence("escape", world.units[unit.id])))


def defeat(world: World, losers: dict[str, Defeat]) -> None:
    """Puts sides out of the battle. If it goes on without them, their creatures leave the board."""
    beaten = (*world.score.beaten, *losers)
    world.score = replace(world.score, beaten=beaten)
    world.events.extend(SideBeaten(side, reason) for side, reason in losers.items())
    left = [side for side in world.scenario.sides if side not in beaten]
    if len(left) < 2:
        end_battle(world, Outcome(left[0] if left else None, next(reversed(losers.values()))))
        return
    for unit in world.creatures.values():
        if unit.home in losers and unit.present:
            leave_board(world, unit, "routed")


def check_round_end(world: World, ended: int) -> bool:
    """Returns whether the end of that round ends the battle. A surprise round does not count."""
    scenario = world.scenario
    if ended and scenario.objectives:
        holds = tuple(map(_extend, [_holder(world, zone) for zone in scenario.objectives], world.score.holds))
        world.score = replace(world.score, holds=holds)
        world.events.extend(ZoneHeld(zone, hold.side, hold.rounds) for zone, hold in enumerate(holds) if hold.rounds)
        winners = {
            hold.side for hold, zone in zip(holds, scenario.objectives, strict=True) if hold.rounds >= zone.rounds
        }
        if winners:
            end_battle(world, Outcome(winners.pop() if len(winners) == 1 else None, "zone"))
            return True
    if ended < scenario.round_limit:
        return False
    survivor = scenario.winner_at_limit
    survived = survivor is not None and survivor not in world.score.beaten
    end_battle(world, Outcome(survivor, "survived") if survived else Outcome(None, "round_limit"))
    return True


def _holder(world: World, zone: Objective) -> str | None:
    squares = set(zone.squares)
    sides = {
        unit.home
        for unit in world.creatures.values()
        if unit.capabilities.conscious and not squares.isdisjoint(unit.space.squares())
    }
    return sides.pop() if len(sides) == 1 and zone.side in (None, *sides) else None


def _extend(side: str | None, hold: Hold) -> Hold:
    return Hold() if side is None else Hold(side, hold.rounds + 1 if side == hold.side else 1)


def end_battle(world: World, outcome: Outcome) -> None:
    for step in reversed(world.pending):
        if isinstance(step, ContinueMove):
            halt(world, step)
    world.pending.clear()
    world.score = replace(world.score, outcome=outcome)
    world.events.append(BattleEnded(outcome))
