"""Scores the positions that a unit could stand on."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.evaluation.estimates import Priority
from game.ai.evaluation.gaps import within_steps
from game.ai.evaluation.masks import (
    AttackZones,
    attack_zones,
    cover_zone,
    flank_zone,
    objective_zone,
    sight_lines,
    slits,
)
from game.ai.evaluation.priorities import fragility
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

LEADER_CAUTION = 0.4
"""What a vital creature adds to its caution, since every enemy that can attack it will."""
SLIT = 0.8
OBJECTIVE = 0.7
POST = 0.3
ESCORTING, CLOSE_ESCORT = 0.25, 3
"""The share of its threat that it gives up to stay within so many steps of one whom it escorts."""
USUAL_SHARE = 0.6
"""The share of an enemy's hit points that a side can usually take in a round."""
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
        for outdated in "preferences", "_ideal", "on_plain_ground":
            self.__dict__.pop(outdated, None)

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
        unit, rating, weights = self.unit, self.rating, self.analysis.weights
        caution = weights.shooter_caution if rating.shooter else weights.fighter_caution
        caution += weights.wounded_caution * fragility(self.ratings, weights, unit.kind, unit.health.hp)
        caution += LEADER_CAUTION * self.vital
        exposed = self._fighters_reach(caution) + self._enemy_areas()
        if (size := unit.space.size) > 1:
            exposed = [(cost, self.window.partly_on(squares, size)) for cost, squares in exposed]
        found = [(cost, ~positions) for cost, positions in exposed]
        found.append((STAYING_PUT * rating.threat + 2 * rating.tick_value + self._shift_cost(), self.start))
        found += self._against_shooters(caution)
        found += self._board_weights()
        return sorted(found, reverse=True)

    def priority(self, unit: Unit) -> Priority:
        """Adds to an enemy's priority for the chance that the side, together, will down it within a round."""
        known = self._priorities.get(unit.id)
        if known is None:
            known = super().priority(unit)
            if unit.side != self.unit.side:
                damage, rated, space = self.rating.threat, self.ratings.of, unit.space
                for ally in self.allies:
                    rating = rated[ally.kind]
                    damage += rating.threat if distance(ally.space, space) <= rating.range + ally.creature.speed else 0
                hp, weight, down_bonus, conditions = known
                factor = 1 + self.analysis.weights.gang_up * (min(1.0, damage / hp) - USUAL_SHARE)
                known = Priority(hp, weight * factor, down_bonus, conditions)
            self._priorities[unit.id] = known
        return known

    @LazyProperty
    def _priorities(self) -> dict[int, Priority]:
        return {}

    @LazyProperty
    def allied(self) -> Mask:
        """The squares of its conscious allies."""
        return self.window.overlapping([ally.space for ally in self.allies])

    @LazyProperty
    def allied_shooters(self) -> Mask:
        """The squares of the allies that keep their distance."""
        rated = self.ratings.of
        return self.window.overlapping([one.space for one in self.allies if rated[one.kind].shooter or one.leader])

    @LazyProperty
    def enemy_fighters(self) -> list[tuple[Unit, float, AttackZones]]:
        """Each enemy that fights in melee and can act, with its threat and the squares that it could attack."""
        board, window, rated, found = self.board, self.window, self.ratings.of, []
        for enemy in self.enemies:
            rating, capabilities = rated[enemy.kind], enemy.capabilities
            if capabilities.acts and not rating.shooter:
                zones = attack_zones(
                    board, window, enemy.space, self.speed_of(enemy), rating.reach, capabilities.locomotion
                )
                found.append((enemy, rating.threat, zones))
        return found

    def speed_of(self, unit: Unit) -> int:
        """Returns how far a creature, as it is now, could walk in a fresh turn."""
        walk = self.world.cached_rules.allowance(unit.capabilities, "walk")
        return 0 if isinstance(walk, str) else walk.points

    def _fighters_reach(self, caution: float) -> list[WeightedMask]:
        """Returns the squares that the enemy's fighters could attack, each with the cost of standing there.

        That is highest for one that has nobody else to attack. One that is fighting an ally would only shift.
        """
        weights, allied, found = self.analysis.weights, self.allied, list[WeightedMask]()
        keeps_away, nearest_free = self.rating.shooter or self.vital, None
        for enemy, threat, zones in self.enemy_fighters:
            cost, beside, after_walk = caution * threat, zones.beside, zones.after_walk
            found.append((weights.beside * cost, beside))
            if beside & allied:
                found.append((cost, zones.after_shift))
            else:
                found.append((cost if after_walk & allied else cost + weights.first_strike * threat, after_walk))
                nearest_free = nearest_free or (enemy.space, threat)
            if keeps_away:
                found.append((weights.charge * cost, after_walk if beside & allied else zones.after_charge))
        if keeps_away and nearest_free:
            (space, threat), rated = nearest_free, self.ratings.of
            if screen := [distance(ally.space, space) for ally in self.allies if not rated[ally.kind].shooter]:
                found.append((weights.screened * threat, self.window.within(space, min(screen))))
        return found

    def _enemy_areas(self) -> list[WeightedMask]:
        """Returns the squares next to its allies, with their cost, if an enemy has an attack that catches a group."""
        if not (self.allies and any(self.ratings.of[enemy.kind].has_areas for enemy in self.enemies)):
            return []
        near = move_masks(self.board, self.window, 1, "flying").neighbors(self.allied)
        return [(self.analysis.weights.spread * self.rating.threat, near)]

    def _against_shooters(self, caution: float) -> list[WeightedMask]:
        """Returns its preferences for cover, and for not being the only one in a shooter's range or near it."""
        rated, weights, window = self.ratings.of, self.analysis.weights, self.window
        if not (shooters := [enemy for enemy in self.enemies if rated[enemy.kind].shooter]):
            return []
        here, space, size = self.unit.space, shooters[0].space, self.unit.space.size
        across, down, cost = space.x - here.x, space.y - here.y, caution * rated[shooters[0].kind].threat
        found = [(cost * weights.cover, cover_zone(self.board, window, _sign(across, down), _sign(down, across), size))]
        if slits := self.slits:
            found.append((cost * SLIT, slits))
        for enemy in shooters:
            rating, speed = rated[enemy.kind], enemy.creature.speed
            if not (near := window.within(enemy.space, speed + 1, size)) & self.allied:
                found.append((weights.alone * rating.threat * bool(self.allies), ~near))
                if not (in_range := window.within(enemy.space, speed + rating.range, size)) & self.allied:
                    found.append((weights.first_shot * rating.threat, ~in_range))
            if self.vital:
                found.append((caution * rating.threat, ~self.with_line(self.safe | self.provoking, enemy.space)))
        return found

    @LazyProperty
    def survives_provoking(self) -> float:
        """The chance that no one opportunity attack of the `engaged` downs it."""
        unit, chance = self.unit, 1.0
        hp = unit.hp + unit.temporary_hp
        for enemy in self.engaged:
            for estimate, _ in self.attack_values(self.analysis.group_of(enemy.melee), enemy, unit, "opportunity"):
                chance *= 1 - estimate.at_least[hp] if hp < len(estimate.at_least) else 1
        return chance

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

    def best_of(self, positions: Mask) -> tuple[float, Mask]:
        """Returns the value of the best of some positions, against the best that it can reach, and their mask."""
        value, best = self._narrow(positions)
        return value - self._ideal[0], best

    @LazyProperty
    def _ideal(self) -> tuple[float, Mask]:
        return self._narrow(self.safe)

    @property
    def best_positions(self) -> Mask:
        """The best that it can safely reach."""
        return self._ideal[1]

    def _narrow(self, positions: Mask) -> tuple[float, Mask]:
        value = 0.0
        for weight, mask in self.preferences:
            if both := positions & mask:
                positions = both
            else:
                value -= weight
        return value, positions

    @LazyProperty
    def on_plain_ground(self) -> bool:
        """Whether only the enemy decides where it is best off: no hazard, aura, zone, blast, objective or post does."""
        return next(self._board_weights(), None) is None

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
            return here.square
        if not positions & positions - 1:
            return self.window.first(positions)
        x, y = here.x, here.y
        far_x, far_y = (self.enemies[0].space if self.enemies else here).square
        squares = self.window.squares_of(positions)
        gaps = [((a - x) ** 2 + (b - y) ** 2, (a - far_x) ** 2 + (b - far_y) ** 2) for a, b in squares]
        return squares[gaps.index(min(gaps))]


def squared_distance(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _sign(along: int, aside: int) -> int:
    """Returns the direction on one axis, or 0 if the other axis dominates."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)
