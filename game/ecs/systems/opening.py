"""All that comes before the first turn: deployment, an approach, and the order of play."""

from game.ecs.components import Queue
from game.ecs.steps import Deployment, NextTurn, Opening
from game.ecs.systems.aiming import unit_by_id
from game.ecs.systems.hazards import hazard_at
from game.ecs.systems.movement import is_free, mover_of
from game.ecs.systems.statuses import impose
from game.ecs.systems.striding import move
from game.ecs.systems.turns import all_unit_facts
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.ground import can_stand
from game.grid.routes import route
from game.grid.space import Path, Space, distance
from game.model.commands import Deploy
from game.model.errors import Illegal
from game.model.prompts import Deploying
from game.rules.protocol import Approach, OpeningFacts


def deployment(world: World, step: Deployment) -> Deploying | None:
    return None if step.side in world.score.beaten else Deploying(step.side, world.scenario.zones.get(step.side, ()))


def redeployment(world: World, prompt: Deploying, command: Deploy) -> list[tuple[Unit, Space]]:
    """Who would stand where. Raises `Illegal` if they cannot."""
    unit = unit_by_id(world, command.unit)
    if unit.side != prompt.side or not unit.present:
        raise Illegal("Not one of yours")
    goal = unit.space.at(command.square)
    if not set(prompt.zone).issuperset(goal.squares()):
        raise Illegal("Outside the deployment zone")
    if not can_stand(world.board, goal):
        raise Illegal("It cannot stand there")
    in_the_way = [other for other in world.units if other.id != unit.id and not distance(other.space, goal)]
    if not in_the_way:
        return [(unit, goal)]
    if in_the_way[0].space != goal or in_the_way[0].side != unit.side:
        raise Illegal("That square is taken")
    return [(unit, goal), (in_the_way[0], unit.space)]


def deploy(world: World, prompt: Deploying, command: Deploy) -> None:
    for unit, space in redeployment(world, prompt, command):
        move(world, unit, (space.square,), "deploy")


def open_battle(world: World, step: Opening) -> None:
    scenario = world.scenario
    watchers = [unit.space for unit in world.units if unit.home == scenario.watching and unit.present]
    gaps: dict[str, int] = {}
    for unit in world.units:
        if watchers and unit.home != scenario.watching and unit.present:
            gap = min(distance(unit.space, watcher) for watcher in watchers)
            gaps[unit.home] = min(gap, gaps.get(unit.home, gap))
    watching = scenario.watching if watchers else None
    facts = OpeningFacts(all_unit_facts(world), scenario.sides, scenario.surprised, watching, gaps, step.progress)
    opening = world.rules.open(facts, world.dice)
    world.events.extend(opening.rolls)
    if isinstance(opening, Approach):
        for side, squares in opening.walks:
            _approach(world, side, squares, watchers)
        world.then(Opening(opening.progress))
        return
    for unit_id, status_effect in opening.imposed:
        if world.units[unit_id].present:
            impose(world, unit_id, status_effect, None)
    world.set(Queue(tuple(sorted(opening.slots))))
    world.then(NextTurn())


def _approach(world: World, side: str, squares: int, watchers: list[Space]) -> None:
    """All take as many steps as one needs to bring the party `squares` nearer. The nearest go first, to leave room."""

    def gap(space: Space) -> int:
        return min(distance(space, watcher) for watcher in watchers)

    def way(unit: Unit) -> Path:
        can_walk = not isinstance(world.cached_rules.allowance(unit.capabilities, "walk"), str)
        return (route(world.board, mover_of(world, unit), watchers) or ()) if can_walk else ()

    party = [unit for unit in world.units if unit.home == side and unit.capabilities.acts]
    party.sort(key=lambda unit: gap(unit.space))
    goal = gap(party[0].space) - squares if party else 0
    arrivals = (n for unit in party for n, square in enumerate(way(unit), 1) if gap(unit.space.at(square)) <= goal)
    steps = min(arrivals, default=squares)
    for unit in party:
        path = way(unit)[:steps]
        while path and not _can_wait_at(world, unit, unit.space.at(path[-1])):
            path = path[:-1]
        if path:
            move(world, unit, path, "approach")


def _can_wait_at(world: World, unit: Unit, space: Space) -> bool:
    return is_free(world, unit, space) and not hazard_at(world, space)
