"""The kinds of position that a unit prefers, and by how much."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.evaluation.exposure import LEADER_CAUTION, cover_preferences, exposure, formation_preferences
from game.ai.evaluation.gaps import within_steps
from game.ai.evaluation.masks import (
    WeightedMask,
    flank_zone,
    objective_zone,
    sight_lines,
    slits,
)
from game.ai.evaluation.prop_values import blast_risks
from game.ai.evaluation.surroundings import LazyProperty, Surroundings, hazard_cost
from game.ecs.entities import Unit
from game.ecs.queries.aiming import odds_on
from game.ecs.queries.auras import affected, aura_mask
from game.ecs.queries.resources import resource_refusal
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import OfferReaction
from game.grid.space import Space, Square, distance
from game.grid.terrain import move_masks
from game.grid.window import Mask
from game.model.statuses import Aura

OBJECTIVE = 0.7
POST = 0.3
ESCORTING, CLOSE_ESCORT = 0.25, 3
"""The share of its threat that it gives up to stay within so many steps of one whom it escorts."""
STAYING_PUT = 0.03
SHORT_MOVES = 1, 3
"""On a clock, a move costs it two more ticks for being longer than each of these, once an enemy is near."""


class Post(NamedTuple):
    """Where a creature waits for the enemy to come to it."""

    squares: tuple[Square, ...]
    """The best places to stand."""
    area: frozenset[Square]
    """Where it may go to attack."""
    door: int | None = None
    """The door that it holds."""


class Preferences(Surroundings):
    """Where one unit would like to stand. Positions are masks in its `window`."""

    post: Post | None = None

    def flanking(self, enemy: Unit) -> Mask:
        """Returns the positions from which it would flank an enemy."""
        mask, space, size = 0, enemy.space, self.unit.space.size
        for ally in self.allies if self.unit.capabilities.flanks and self.allies_near(enemy).gap <= 1 else ():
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
        rating, size = self.rating, self.unit.space.size
        found = [(STAYING_PUT * rating.threat + 2 * rating.tick_value + self._shift_cost(), self.start)]
        for cost, squares in exposure(self):
            positions = self.window.partly_on(squares, size) if size > 1 else squares
            if cost > 0:
                found.append((cost, ~positions))
            elif not (self.vital or (rating.shooter and self.unit.capabilities.health_state.bloodied)):
                found.append((-cost, positions))
        found += cover_preferences(self) + formation_preferences(self)
        found += self._board_weights()
        for steps in SHORT_MOVES if rating.tick_value and self.gap < self.radius + rating.range else ():
            found.append((2 * rating.tick_value, self.window.within(self.unit.space, steps, size)))
        if self.gap == 1 and not (rating.shooter or self.actions.can_attack):
            found += self._places_in_melee()
        for enemy in self.enemies if self.vital else ():
            if (theirs := self.ratings.of[enemy.kind]).shooter:
                found.append((LEADER_CAUTION * theirs.threat, ~self.with_line(self.safe | self.provoking, enemy.space)))
        found.sort(reverse=True)
        return found

    def _places_in_melee(self) -> Iterator[WeightedMask]:
        """Yields where a fighter likes to stay once it has attacked: in a flank, and next to an enemy that it marks."""
        unit, threat, flanking = self.unit, self.rating.threat, 0
        for gap, _, enemy in self.by_gap:
            if gap > 2:
                break
            flanking |= self.flanking(enemy)
            if (mark := enemy.status("marked")) and mark.source == unit.id:
                yield self.weights.protect * threat, self.window.within(enemy.space, 1, unit.space.size)
        yield self.weights.flank * threat, flanking

    def _shift_cost(self) -> float:
        """Returns the damage of the attacks that a shift would set off, such as that of whoever has marked it."""
        world, unit = self.world, self.unit
        if self.gap > 1 or "marked" not in unit.capabilities.conditions:
            return 0.0
        steps = triggered_steps(world, Occurrence("shift", unit), before=True)
        offers = [(world.units[step.unit], step.power) for step in steps if isinstance(step, OfferReaction)]
        attacks = [(enemy, enemy.power(key)) for enemy, key in offers if not resource_refusal(enemy, enemy.power(key))]
        return sum([odds_on(world, enemy, power, unit, "immediate").mean_damage for enemy, power in attacks])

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

    @LazyProperty
    def on_plain_ground(self) -> bool:
        """Whether only the enemy decides where it is best off: no hazard, aura, zone, blast, objective or post does."""
        return next(self._board_weights(), None) is None

    def with_line(self, positions: Mask, target: Space, clear: bool = False) -> Mask:
        """Returns the positions that have a line to a target, or a `clear` one."""
        lines = sight_lines(self.board, self.window, target, self.unit.space.size)
        lines.trace(positions)
        return positions & ~(lines.covered if clear else lines.blocked)
