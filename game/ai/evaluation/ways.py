"""Finds the cheapest way to a goal past doors and props: by opening, shoving or breaking them, or by pulling levers."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Literal, NamedTuple, cast

from msgspec.structs import replace

from game.ai.evaluation.layout import Layout, layout_of
from game.ai.evaluation.levers import Lever, levers_for
from game.ai.evaluation.traps import powers_on
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import is_immovable
from game.ecs.queries.things import direction, is_prop, touching_positions
from game.ecs.view import WorldView
from game.grid.board import Board
from game.grid.reach import Mover
from game.grid.routes import DistanceMap
from game.grid.space import Path, Space, Square, distance
from game.grid.terrain import neighbors_of, over_chasm, step_cost
from game.model.creatures import HealthState
from game.model.powers import Power
from game.rules.protocol import AttackFacts

# Each cost is in squares of movement.
OPENING, SHOVING, PULLING = 2.0, 5.0, 2.0
BLAST = 12.0
"""What it adds to breaking a prop that the prop goes off."""
MOST_SHOVES = 12
MOST_HELPERS = 3
"""How many creatures can attack one obstacle."""
MOST_ROUTES, MOST_LAYOUTS = 12, 32
"""It tries only so many sets of obstacles, and so many orders of pulling levers."""

Method = Literal["open", "shove", "break", "use"]


class Goal(NamedTuple):
    """Where a creature wants to be: next to one of some spaces, or on one of some positions."""

    beside: tuple[Space, ...] = ()
    on: tuple[Square, ...] = ()

    def distances(self, board: Board, mover: Mover) -> DistanceMap:
        return DistanceMap(board, mover, self.beside, self.on)


class Errand(NamedTuple):
    """Something to do with a door or a prop."""

    thing: int
    method: Method
    start: Square | None = None
    """The position to do it from, where that matters."""


class Way(NamedTuple):
    cost: float
    """In squares of movement."""
    path: Path
    """The part that can be walked now: up to the errand, or else to the goal."""
    errand: Errand | None
    end: Square


def find_way(world: WorldView, unit: Unit, goal: Goal, into_dark: bool = False) -> Way | None:
    """Returns the cheapest way to a goal, whoever stands on it. `into_dark` is as for `Layout.board_without`."""
    layout, locomotion = layout_of(world), unit.capabilities.locomotion
    mover = Mover(unit.space, "walking" if into_dark and locomotion == "phasing" else locomotion)
    kinds = Counter([other.kind for other in world.creatures.values() if other.up and other.side == unit.side])
    crew = tuple([kind for kind, number in kinds.items() for _ in range(min(number, MOST_HELPERS))])
    levers = levers_for(world, unit)
    key = mover, goal, into_dark, unit.creature.speed, crew, *[(each.prop.id, each.effects) for each in levers]
    if key not in (answers := layout.answers):
        answers[key] = _Search(world, unit, crew, into_dark).with_levers(layout, mover, goal, levers)
    return cast(Way | None, answers[key])


class _Search:
    def __init__(self, world: WorldView, unit: Unit, crew: tuple[str, ...], into_dark: bool) -> None:
        self._world, self._unit, self._crew, self._into_dark = world, unit, crew, into_dark
        self._breaking_costs: dict[int, float | None] = {}

    def with_levers(self, layout: Layout, mover: Mover, goal: Goal, levers: list[Lever]) -> Way | None:
        """Tries the levers in every order, the cheapest first, for as long as that could give a cheaper way."""
        best, seen, order = None, set[tuple[Layout, Square]](), count()
        queue: list[tuple[float, int, Layout, Square, Way | None]] = [(0.0, 0, layout, mover.space.square, None)]
        while queue and len(seen) < MOST_LAYOUTS:
            spent, _, layout, square, first = heappop(queue)
            if (layout, square) in seen or (best and spent >= best.cost):
                continue
            seen.add((layout, square))
            there = replace(mover, space=mover.space.at(square))
            if (rest := self._direct(layout, there, goal)) and not (best and best.cost <= spent + rest.cost):
                best = (first or rest)._replace(cost=spent + rest.cost, end=rest.end)
            for after, way in self._to_levers(layout, there, levers, best.cost - spent if best else None):
                heappush(queue, (spent + way.cost, next(order) + 1, after, way.end, first or way))
        return best

    def _to_levers(
        self, layout: Layout, mover: Mover, levers: list[Lever], most: float | None
    ) -> Iterator[tuple[Layout, Way]]:
        """Yields the way to work each lever that changes something, with the layout that it leaves."""
        for prop, by_breaking, effects in levers:
            cost = self._breaking_cost(prop) if by_breaking else PULLING
            if cost is None or (most is not None and distance(mover.space, prop.space) - 1 + cost >= most):
                continue
            if (after := layout.after(effects)) is not layout:
                places = touching_positions(self._world, prop, mover.space.size)
                if way := self._direct(layout, mover, Goal(on=tuple(places))):
                    errand = way.errand or Errand(prop.id, "break" if by_breaking else "use")
                    yield after, way._replace(cost=way.cost + cost, errand=errand)

    def _direct(self, layout: Layout, mover: Mover, goal: Goal) -> Way | None:
        """Returns the cheapest way with no lever. It takes obstacles away, and puts back those that it meets."""
        removable = frozenset([each for each in layout.obstacles if self._can_remove(layout, each)])
        doors = frozenset([each for each in removable if layout.obstacles[each].door])
        queue = [
            (0.0, rank, gone) for rank, gone in enumerate((frozenset[int](), layout.unlocked_doors, doors, removable))
        ]
        best, tried, order = None, set[frozenset[int]](), count(len(queue))
        while queue and len(tried) < MOST_ROUTES:
            if (gone := heappop(queue)[2]) in tried:
                continue
            tried.add(gone)
            distances = goal.distances(layout.board_without(gone, self._into_dark), mover)
            length = distances.cost(mover.space.square)
            if length is None or (best and length + OPENING >= best.cost):
                continue
            path = distances.path(mover.space.square) or ()
            met = layout.obstacles_on(mover, path, gone, goal.beside) if gone else {}
            squares = (mover.space.square, *path)
            errands = [self._errand(layout, each, squares[steps]) for each, steps in met.items()]
            cost = length + sum([each[0] if each else float("inf") for each in errands])
            if cost < (best.cost if best else float("inf")):
                first = errands[0][1] if errands and errands[0] else None
                best = Way(cost, path[: min(met.values(), default=len(path))], first, squares[-1])
            for obstacle in met.keys() - layout.unlocked_doors:
                heappush(queue, (cost, next(order), gone - {obstacle}))
        return best

    def _can_remove(self, layout: Layout, obstacle: int) -> bool:
        thing = self._world.props[obstacle]
        prop = thing.creature.prop
        movable = obstacle in layout.unlocked_doors or bool(prop and (prop.single_use if prop.verb else prop.pushable))
        return movable or self._breaking_cost(thing) is not None

    def _errand(self, layout: Layout, obstacle: int, start: Square) -> tuple[float, Errand] | None:
        """Returns the cheapest thing that gets an obstacle out of the way, from the position before it."""
        if obstacle in layout.unlocked_doors:
            return OPENING, Errand(obstacle, "open")
        thing, options = self._world.props[obstacle], list[tuple[float, Errand]]()
        prop = thing.creature.prop
        if (cost := self._breaking_cost(thing)) is not None:
            options.append((cost, Errand(obstacle, "break")))
        if prop and prop.verb and prop.single_use:
            options.append((PULLING + BLAST * bool(powers_on(thing, "use", "break")), Errand(obstacle, "use")))
        step = direction(self._unit.space.at(start), thing.space)
        pushable = prop and not prop.verb and not is_immovable(thing)
        if pushable and (shoves := self._shoves(layout.board_without(), thing, step)):
            options.append((SHOVING * shoves, Errand(obstacle, "shove", start)))
        return min(options, key=lambda option: option[0], default=None)

    def _shoves(self, board: Board, prop: Unit, step: Square) -> int | None:
        """Returns how many shoves bring a prop to where there is room to pass it. None if it sticks before that."""
        others, space = {one.space.square for one in self._world.props.values() if is_prop(one)}, prop.space
        for shoves in range(1, MOST_SHOVES + 1):
            before, space = space, space.at((space.x + step[0], space.y + step[1]))
            if space.square in others or not step_cost(board, before, space.square, "forced"):
                return None
            in_line = before.square, (space.x + step[0], space.y + step[1])
            if over_chasm(board, space) or any(
                each.to not in in_line for each in neighbors_of(board, space, "walking")
            ):
                return shoves
        return None

    def _breaking_cost(self, thing: Unit) -> float | None:
        """Returns the squares that it could walk while its side breaks a thing. None if they cannot."""
        if thing.id not in self._breaking_costs:
            breakable = thing.creature.prop and thing.creature.prop.breakable
            damages = [self._damage(kind, thing) for kind in self._crew] if breakable else []
            cost, damage = None, sum(sorted(damages)[-MOST_HELPERS:])
            if damage:
                cost = max(1.0, thing.hp / damage) * max(OPENING + 1, self._unit.creature.speed)
                cost += BLAST * bool(powers_on(thing, "break"))
            self._breaking_costs[thing.id] = cost
        return self._breaking_costs[thing.id]

    def _damage(self, kind: str, thing: Unit) -> float:
        """Returns the mean damage of a kind of creature's best at-will attack on a thing."""
        creature, rules = self._world.scenario.creatures[kind], self._world.cached_rules
        user = rules.capabilities(creature, creature.traits, HealthState())
        powers = [power for power in creature.powers if can_break_with(power) and power.usage == "at_will"]
        forecasts = [rules.forecast(AttackFacts(user, thing.capabilities, power)) for power in powers]
        return max([each.mean_damage for each in forecasts if not isinstance(each, str)], default=0.0)


def can_break_with(power: Power) -> bool:
    """Whether a power is one that a creature can choose to damage a single prop or door with."""
    aimed = power.shape in ("melee", "ranged", "close") and not (power.triggers or power.needs or power.requires)
    return aimed and power.offensive and power.deals_damage
