"""The known doors, props and darkness of a board, and the boards that opening, breaking or using them would give."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec.structs import replace

from game.ecs.components import Entity, Footprint
from game.ecs.entities import board_of, dark_squares, is_whole, thing_entity
from game.ecs.view import WorldView
from game.grid.board import WALKABLE, Board
from game.grid.reach import Mover
from game.grid.sight import adjacent
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import DIRECTIONS, LAST_STRAIGHT, step_cost
from game.model.effects import AddThing, ChangeDoor, Effect, RemoveThing
from game.model.scenario import Scenario

_MOST_ANSWERS = 2000


class Layout:
    """The things that shape the board at one moment. An obstacle is a shut door, or a prop that cannot be walked on."""

    def __init__(self, scenario: Scenario, things: tuple[Entity, ...]) -> None:
        self.scenario, self.things = scenario, things
        self.dark = frozenset(dark_squares(things))
        self.obstacles = {thing.id: thing for thing in things if is_whole(thing) and self._blocks(thing)}
        doors = [(thing.id, thing.door) for thing in self.obstacles.values() if thing.door]
        self.unlocked_doors = frozenset([door_id for door_id, door in doors if not door.locked])
        """Those that are shut."""
        self._boards: dict[tuple[frozenset[int], bool], Board] = {}
        self._answers: dict[object, object] = {}

    def _blocks(self, thing: Entity) -> bool:
        prop = self.scenario.creatures[thing.identity.kind].prop if thing.identity else None
        return not thing.door.open if thing.door else bool(prop and prop.terrain and prop.terrain not in WALKABLE)

    @property
    def answers(self) -> dict[object, object]:
        """A bounded cache for what depends only on this layout and its key."""
        if len(self._answers) > _MOST_ANSWERS:
            self._answers.clear()
        return self._answers

    @cached_property
    def dark_border(self) -> tuple[Square, ...]:
        """The dark squares that lie beside one that is not dark."""
        straight, dark = DIRECTIONS[: LAST_STRAIGHT + 1], self.dark
        return tuple(sorted([(x, y) for x, y in dark if any((x + dx, y + dy) not in dark for dx, dy in straight)]))

    def board_without(self, obstacles: frozenset[int] = frozenset(), into_dark: bool = False) -> Board:
        """Returns the board with some obstacles gone. With `into_dark`, the `dark_border` counts as open ground."""
        if (obstacles, into_dark) not in self._boards:
            if len(self._boards) > _MOST_ANSWERS // 100:
                self._boards.clear()
            board = board_of(self.scenario, [thing for thing in self.things if thing.id not in obstacles])
            if into_dark and self.dark:
                lit_edges = frozenset([edge for edge in board.edges if not self.dark.issuperset(edge)])
                board = board.with_terrain(dict.fromkeys(self.dark_border, "open"), lit_edges)
            self._boards[obstacles, into_dark] = board
        return self._boards[obstacles, into_dark]

    def obstacles_on(self, mover: Mover, path: Path, among: frozenset[int], goals: Sequence[Space]) -> dict[int, int]:
        """Returns those of some obstacles that a path meets, in order, each with the number of steps before it.

        The last may be a door between the path's end and the goal that it ends next to.
        """
        board, met = self.board_without(), dict[int, int]()
        spaces = [mover.space, *map(mover.space.at, path)]
        stopped = [
            (steps, before, after)
            for steps, (before, after) in enumerate(pairwise(spaces))
            if step_cost(board, before, after.square, mover.locomotion) is None
        ]
        end, near = spaces[-1], [goal for goal in goals if distance(spaces[-1], goal) == 1]
        if not any(adjacent(board, end, goal) for goal in near):
            stopped += [(len(path), end, goal) for goal in near if adjacent(self.board_without(among), end, goal)][:1]
        for steps, before, after in stopped:
            between = set(positions_near(before, 1)).intersection(positions_near(after, 1))
            swept = {at for at in between if _lies_between(at, before, after)}
            for obstacle in sorted(among):
                if _stops(self.obstacles[obstacle], board, swept, after):
                    met.setdefault(obstacle, steps)
        return met

    def after(self, effects: Iterable[Effect]) -> "Layout":
        """Returns the layout that an event's effects would leave."""
        things = list(self.things)
        for effect in effects:
            if isinstance(effect, ChangeDoor):
                things = [_with_door_changed(thing, effect) for thing in things]
            elif isinstance(effect, RemoveThing):
                things = [thing for thing in things if thing.darkness or _name(thing) != effect.name]
            elif isinstance(effect, AddThing) and effect.setup.terrain:
                things = [thing for thing in things if not thing.terrain or _name(thing) != effect.setup.name]
                things.append(thing_entity(self.scenario, 0, effect.setup))
        return _layout(self.scenario, tuple(things))


def layout_of(world: WorldView) -> Layout:
    things = [each for each in world.entities_with(Footprint) if each.identity or each.terrain or each.darkness]
    return _layout(world.scenario, tuple(things))


_layout = lru_cache(maxsize=128)(Layout)


def _name(thing: Entity) -> str:
    return thing.footprint.name if thing.footprint else ""


def _with_door_changed(thing: Entity, effect: ChangeDoor) -> Entity:
    named = thing.door and _name(thing) == effect.name
    return replace(thing, door=thing.door.changed(effect.change)) if thing.door and named else thing


def _lies_between(square: Square, one: Space, other: Space) -> bool:
    """Whether a square lies in the smallest rectangle around two spaces."""
    return all(
        min(one.square[axis], other.square[axis])
        <= square[axis]
        < max(one.square[axis] + one.size, other.square[axis] + other.size)
        for axis in (0, 1)
    )


def _stops(obstacle: Entity, board: Board, swept: set[Square], end: Space) -> bool:
    """Whether an obstacle stops a step, given the squares that the step sweeps over and where it ends."""
    if obstacle.door and obstacle.door.edges:
        return any(map(swept.issuperset, obstacle.door.edges))
    squares = obstacle.footprint.squares if obstacle.footprint else ()
    return any(at in (swept if board.at(at) == "wall" else end.squares()) for at in squares)
