"""Fills the caches that previews will need."""

from itertools import product

from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import facts_of
from game.ecs.view import WorldView
from game.grid.lines import line_sets_between
from game.grid.sight import Cover
from game.grid.space import Space, distance
from game.grid.window import window_around
from game.model.powers import Occasion, Power
from game.tasks import checkpoint

_USUAL_COVER: tuple[Cover, ...] = ("none", "minor")


def warm_forecasts(world: WorldView, attacker: Unit, target: Unit) -> None:
    """Forecasts each of its attacks, from where it stands and from close by, with and without a flank or cover."""
    close = attacker.at(target.space.square)
    ways: list[tuple[Unit, Cover, bool]] = [(close, "none", True)]
    ways += [(place, cover, False) for place in (close, attacker) for cover in _USUAL_COVER]
    attacks: list[tuple[Power, Occasion]] = [(power, "action") for power in attacker.powers if power.deals_damage]
    attacks += [(attacker.melee, "charge")] if "charge" in world.rules.verbs else []
    for (power, occasion), (place, cover, flanking) in product(attacks, ways):
        world.cached_rules.forecast(facts_of(world, place, power, target, cover, flanking, occasion))
        checkpoint()


def warm_lines(world: WorldView, attacker: Unit, target: Unit) -> None:
    """Traces the lines for each way that the two could stand apart once both have walked, the shortest first."""
    board, here, there = world.board, attacker.space, target.space
    moves = attacker.creature.speed + target.creature.speed
    farthest = max((power.farthest for power in attacker.powers if power.deals_damage), default=0)
    across, down = (range(apart - moves, apart + moves + 1) for apart in (there.x - here.x, there.y - here.y))
    for dx, dy in sorted(product(across, down), key=lambda apart: max(map(abs, apart))):
        # Lines depend only on how two spaces lie to each other, so any such pair will do.
        one, other = Space(max(0, -dx), max(0, -dy), here.size), Space(max(0, dx), max(0, dy), there.size)
        size = max(here.size, there.size)
        if 0 < distance(one, other) <= farthest and abs(dx) + size <= board.columns and abs(dy) + size <= board.rows:
            line_sets_between(one, other, window_around(board, Space(0, 0, max(abs(dx), abs(dy)) + size), 0).width)
            checkpoint()
