"""Scores the positions that a unit could stand on."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.evaluation.gaps import within_steps
from game.ai.evaluation.prop_values import blast_risks
from game.ai.evaluation.surroundings import LazyProperty, Surroundings, hazard_cost
from game.ecs.entities import Unit
from game.ecs.queries.auras import affected, aura_mask
from game.grid.board import Board, cached
from game.grid.cover import cover, flanks, terrain_cover
from game.grid.reach import adjacent_positions
from game.grid.space import Space, Square, distance
from game.grid.terrain import move_masks
from game.grid.window import Mask, Window, shifted
from game.model.statuses import Aura

ENEMIES_AVOIDED = 3
"""How many of the nearest enemies shape where it stands."""
MELEE_CAUTION = 0.1
SHOOTER_CAUTION = 0.3
"""The share of an enemy's damage that it would give up to be out of that enemy's reach."""
LEADER_CAUTION = 2.5
WITHIN_A_MOVE = 0.6
"""How much an enemy that must walk up counts, against one that is adjacent."""
COVER = 0.3
SLIT = 0.8
OBJECTIVE = 0.7
POST = 0.3
ESCORTING, CLOSE_ESCORT = 0.25, 3
"""The share of its threat that it gives up to stay within so many steps of one whom it escorts."""
STAYING_PUT = 0.01

WeightedMask = tuple[float, Mask]


class Post(NamedTuple):
    """Where a creature waits for the enemy to come to it."""

    squares: tuple[Square, ...]
    """The best places to stand."""
    area: frozenset[Square]
    """Where it may go to attack."""
    door: int | None = None
    """The door that it holds."""


class PositionScorer(Surroundings):
    """Scores positions for one unit. They are masks in its `window`, so a hundred squares are scored at once."""

    post: Post | None = None

    def take_post(self, post: Post) -> None:
        """Makes it prefer a post's squares, and attack only from its area."""
        self.post = post
        self.stay_within(self.window.mask_of(post.area))
        self.__dict__.pop("preferences", None)

    def flanking(self, enemy: Unit) -> Mask:
        """Returns the positions from which it would flank an enemy."""
        mask, space, size = 0, enemy.space, self.unit.space.size
        for ally in self.allies if self.unit.capabilities.flanks else ():
            if ally.capabilities.flanks and distance(ally.space, space) == 1:
                mask |= flank_zone(self.board, self.window, ally.space, space, size)
        return mask

    @property
    def objectives(self) -> Mask:
        squares = self.objective_squares
        return objective_zone(self.board, self.window, squares, self.unit.space.size) if squares else 0

    @property
    def slits(self) -> Mask:
        return slits(self.board, self.window, self.unit.space.size)

    @LazyProperty
    def preferences(self) -> list[WeightedMask]:
        """The kinds of position that it prefers, each with its value, the highest first."""
        unit, window, rated = self.unit, self.window, self.ratings.of
        x, y, size = unit.space
        caution = (SHOOTER_CAUTION if self.rating.shooter else MELEE_CAUTION) * (LEADER_CAUTION if self.vital else 1)
        weights = [(STAYING_PUT * self.rating.threat + 2 * self.rating.tick_value, self.start)]
        seeks_cover, within = False, self.within_steps if self.has_features else window.within
        for enemy in self.enemies[:ENEMIES_AVOIDED]:
            rating, space = rated[enemy.kind], enemy.space
            if not rating.shooter:
                weight = caution * rating.threat
                weights.append((weight * (1 - WITHIN_A_MOVE), ~within(space, 1, size)))
                weights.append((weight * WITHIN_A_MOVE, ~within(space, enemy.creature.speed + 1, size)))
            elif not seeks_cover:
                seeks_cover = True
                across, down = space.x - x, space.y - y
                facing = _sign(across, down), _sign(down, across)
                weights.append((caution * COVER * rating.threat, cover_zone(self.board, window, *facing, size)))
                if self.slits:
                    weights.append((caution * SLIT * rating.threat, self.slits))
            if rating.shooter and self.vital:
                weights.append((caution * rating.threat, ~self.with_line(self.safe | self.provoking, space)))
        return sorted([*weights, *self._board_weights()], reverse=True)

    def within_steps(self, space: Space, steps: int, size: int) -> Mask:
        return within_steps(self.board, self.window, space, steps, size)

    @LazyProperty
    def blast_risks(self) -> list[WeightedMask]:
        """The cost and the positions of each prop's blast that an enemy or a fire may set off."""
        return blast_risks(self) if self.world.props else []

    def _board_weights(self) -> Iterator[WeightedMask]:
        """Yields the weights for leaving a hazard, auras, zones and blasts, and standing on an objective or a post."""
        world, unit, size = self.world, self.unit, self.unit.space.size
        if cost := hazard_cost(world, unit, unit.space):  # it plans no move into a hazard, so only this one counts
            yield cost, ~move_masks(self.board, self.window, size, "walking").on_hazard
        for value, inside, _ in self._auras() if world.auras else ():
            yield abs(value), inside if value > 0 else ~inside
        if self.objectives:
            yield OBJECTIVE * self.rating.threat, self.objectives
        if self.has_features:
            yield from [(cost, ~inside) for cost, inside in self.blast_risks]
            yield from [(POST * self.rating.threat, self.window.mask_of(self.post.squares))] if self.post else ()
            for ally in self.allies if self.analysis.escorted else ():
                if (ally.home, ally.name) in self.analysis.escorted:
                    yield ESCORTING * self.rating.threat, self.within_steps(ally.space, CLOSE_ESCORT, size)

    def _auras(self) -> Iterator[tuple[float, Mask, Aura]]:
        """Yields each aura and zone that matters to it, with the value of stopping there and the positions inside."""
        world, unit = self.world, self.unit
        for bearer, auras in world.auras.items():
            for aura in auras:
                reaches = (bearer != unit.id or aura.squares) and affected(aura.affects, world.units[bearer], unit)
                if reaches and (value := self.evaluator.effects.aura_value(unit.capabilities, aura)):
                    yield value, aura_mask(self.window, world.units[bearer], aura, unit.space.size), aura

    def harmful_zones(self) -> list[WeightedMask]:
        """Returns the cost and the positions of each harm that a step can avoid. Most auras follow their target."""
        auras = [(-value, at) for value, at, aura in self._auras() if value < 0 and (aura.squares or aura.on_end)]
        return auras + self.blast_risks

    def best_of(self, positions: Mask) -> tuple[float, Mask]:
        """Returns the value of the best of some positions (0 if they are ideal, and else negative), and their mask."""
        value = 0.0
        for weight, mask in self.preferences:
            if both := positions & mask:
                positions = both
            else:
                value -= weight
        return value, positions

    def with_line(self, positions: Mask, target: Space, clear: bool = False) -> Mask:
        """Returns the positions that have a line to a target, or a `clear` one."""
        lines = sight_lines(self.board, self.window, target, self.unit.space.size)
        lines.trace(positions)
        return positions & ~(lines.covered if clear else lines.blocked)

    def best_with_line(self, positions: Mask, target: Space, clear: bool = False) -> tuple[float, Square] | None:
        """Returns the value and the square of the best position with a line to a target, or with a `clear` one."""
        lines = sight_lines(self.board, self.window, target, self.unit.space.size)
        while positions := positions & ~(lines.covered if clear else lines.blocked):
            value, best = self.best_of(positions)
            square = self.nearest(best)
            lines.trace(bit := self.window.bit(square))
            if not bit & (lines.covered if clear else lines.blocked):
                return value, square
            lines.trace(best)
        return None

    def nearest(self, positions: Mask) -> Square:
        """Returns the position nearest to the unit, then to the enemy. Reading order would favor one side of a map."""
        here = self.unit.space
        if positions & self.start:
            return here[:2]
        if not positions & positions - 1:
            return self.window.first(positions)
        x, y, _ = here
        far_x, far_y, _ = self.enemies[0].space if self.enemies else here
        squares = self.window.squares_of(positions)
        gaps = [((a - x) ** 2 + (b - y) ** 2, (a - far_x) ** 2 + (b - far_y) ** 2) for a, b in squares]
        return squares[gaps.index(min(gaps))]


def squared_distance(one: Square, other: Square | Space) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _sign(along: int, aside: int) -> int:
    """Returns the direction on one axis, or 0 if the other axis dominates."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)


class SightLines:
    """The lines to one target that have been traced so far. Each position is traced once, on demand."""

    def __init__(self, board: Board, window: Window, target: Space, size: int) -> None:
        self._board, self._window, self._target, self._size = board, window, target, size
        self._known: Mask = 0
        self.blocked: Mask = 0
        self.covered: Mask = 0
        """The blocked positions, and those where terrain gives more cover than the target's own square does."""
        self._own_cover = terrain_cover(board, target._replace(x=target.x + target.size + 1), target)

    def trace(self, positions: Mask) -> None:
        for square in self._window.squares_of(positions & ~self._known):
            grade, bit = cover(self._board, Space(*square, self._size), self._target), self._window.bit(square)
            self.blocked |= bit if grade == "no line" else 0
            self.covered |= bit if grade not in ("none", self._own_cover) else 0
        self._known |= positions


sight_lines = cached(4000)(SightLines)


@cached(2000)
def flank_zone(board: Board, window: Window, ally: Space, target: Space, size: int) -> Mask:
    """Returns the positions that flank a target with an ally."""
    beside = window.squares_of(adjacent_positions(board, window, target, size))
    return window.mask_of(square for square in beside if flanks(board, Space(*square, size), ally, target))


@cached(2000)
def cover_zone(board: Board, window: Window, across: int, down: int, size: int) -> Mask:
    """Returns the positions likely to have cover from one direction, given as -1, 0 or 1 on each axis."""
    screens = window.walls | window.low_walls
    behind = (shifted(screens, -across) if across else 0) | (shifted(screens, -down * window.width) if down else 0)
    return window.wholly_on(window.terrain("brush", "arrow_slit"), size) | (behind if size == 1 else 0)


@cached(500)
def slits(board: Board, window: Window, size: int) -> Mask:
    return window.wholly_on(window.terrain("arrow_slit"), size)


@cached(500)
def objective_zone(board: Board, window: Window, squares: frozenset[Square], size: int) -> Mask:
    return window.partly_on(window.mask_of(squares), size)
