"""All that comes before the first turn: deployment, an approach, and the order of play."""

from game.ecs.components import Queue
from game.ecs.entities import Unit
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.movement import is_free, mover_of
from game.ecs.queries.turn_order import unit_facts
from game.ecs.steps import Deployment, NextTurn, Opening
from game.ecs.systems.discovery import discover
from game.ecs.systems.movement import move
from game.ecs.systems.statuses import apply_status
from game.ecs.world import World
from game.grid.routes import route
from game.grid.space import Path, Space, distance
from game.model.prompts import Deploying
from game.rules.protocol import Approach, OpeningFacts


def deployment(world: World, step: Deployment) -> Deploying | None:
    return None if step.side in world.score.beaten else Deploying(step.side, world.scenario.zones.get(step.side, ()))


def open_battle(world: World, step: Opening) -> None:
    scenario = world.scenario
    if world.has_secrets:
        discover(world)
    watchers = [unit.space for unit in world.creatures.values() if unit.home == scenario.watching and unit.present]
    gaps: dict[str, int] = {}
    for unit in world.creatures.values():
        if watchers and unit.home != scenario.watching and unit.present:
            gap = min(distance(unit.space, watcher) for watcher in watchers)
            gaps[unit.home] = min(gap, gaps.get(unit.home, gap))
    watching = scenario.watching if watchers else None
    facts = OpeningFacts(
        tuple([unit_facts(world, unit) for unit in world.creatures]),
        scenario.sides,
        scenario.surprised,
        watching,
        gaps,
        step.progress,
    )
    opening = world.rules.open_battle(facts, world.roller.dice)
    world.events.extend(opening.rolls)
    if isinstance(opening, Approach):
        for side, squares in opening.walks:
            _approach(world, side, squares, watchers)
        world.then(Opening(opening.progress))
        return
    for unit_id, status_effect in opening.statuses:
        if world.units[unit_id].present:
            apply_status(world, unit_id, status_effect, None)
    world.queue = Queue(tuple(sorted(opening.slots)))
    world.then(NextTurn())
    world.needs_upkeep = True  # for the auras and sizes that creatures start with


def _approach(world: World, side: str, squares: int, watchers: list[Space]) -> None:
    """Walks a side toward the watchers, until one of it is `squares` nearer. The nearest go first, to leave room."""

    def gap(space: Space) -> int:
        return min(distance(space, watcher) for watcher in watchers)

    def way(unit: Unit) -> Path:
        can_walk = not isinstance(world.cached_rules.allowance(unit.capabilities, "walk"), str)
        return (route(world.board, mover_of(world, unit), watchers) or ()) if can_walk else ()

    party = [unit for unit in world.creatures.values() if unit.home == side and unit.capabilities.acts]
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
