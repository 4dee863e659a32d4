"""Where a creature would like to stand."""

from functools import cached_property

from game.ai.surroundings import Surroundings
from game.ai.zones import flank_zone, objective_zone, shelter, shots, slits
from game.ecs.entities import Unit
from game.grid.space import Space, Square, distance
from game.grid.steps import footing_in, locomotion_of
from game.grid.window import Mask

FEARED = 3
"""How many of the nearest enemies shape where it stands."""
MELEE_CAUTION = 0.1
SHOOTER_CAUTION = 0.3
"""The share of an enemy's damage that it would give up to be out of that enemy's reach."""
LEADER_CAUTION = 2.5
WITHIN_A_MOVE = 0.6
"""How much an enemy that must walk up counts, against one that is adjacent."""
COVER = 0.3
SLIT = 0.8
ZONE = 0.7
INERTIA = 0.01

Liking = tuple[float, Mask]


class Ground(Surroundings):
    """Positions are masks in its `window`, so that a hundred squares are weighed at once."""

    def flanking(self, enemy: Unit) -> Mask:
        """The positions from which it would flank an enemy."""
        mask, space, size = 0, enemy.space, self.unit.space.size
        for ally in self.allies if self.unit.capabilities.flanks else ():
            if ally.capabilities.flanks and distance(ally.space, space) == 1:
                mask |= flank_zone(self.board, self.window, ally.space, space, size)
        return mask

    @property
    def objectives(self) -> Mask:
        squares = self.lore.objective_squares
        return objective_zone(self.board, self.window, squares, self.unit.space.size) if squares else 0

    @property
    def slits(self) -> Mask:
        return slits(self.board, self.window, self.unit.space.size)

    @cached_property
    def likings(self) -> list[Liking]:
        """Kinds of position, each with what it is worth, the weightiest first."""
        unit, window, rated = self.unit, self.window, self.ratings.of
        x, y, size = unit.space
        caution = (SHOOTER_CAUTION if self.rating.shooter else MELEE_CAUTION) * (LEADER_CAUTION if unit.leader else 1)
        likings = [(INERTIA * self.rating.threat + 2 * self.rating.tempo, self.start)]
        sheltered = False
        for enemy in self.enemies[:FEARED]:
            rating, space = rated[enemy.kind], enemy.space
            if not rating.shooter:
                fear = caution * rating.threat
                likings.append((fear * (1 - WITHIN_A_MOVE), ~window.within(space, 1, size)))
                likings.append((fear * WITHIN_A_MOVE, ~window.within(space, enemy.creature.speed + 1, size)))
            elif not sheltered:
                sheltered = True
                across, down = space.x - x, space.y - y
                facing = _sign(across, down), _sign(down, across)
                likings.append((caution * COVER * rating.threat, shelter(self.board, window, *facing, size)))
                if self.slits:
                    likings.append((caution * SLIT * rating.threat, self.slits))
            if rating.shooter and unit.leader:
                likings.append((caution * rating.threat, ~self.sighted(self.free | self.tolled, space)))
        likings += self._dislikes()
        likings.sort(reverse=True)
        return likings

    def _dislikes(self) -> list[Liking]:
        world, unit, size = self.world, self.unit, self.unit.space.size
        likings = []
        if hazards := footing_in(self.board, self.window, size, locomotion_of(unit.creature.flies)).on_hazard:
            likings.append((float(world.rules.hazard_damage), ~hazards))
        for bearer, auras in world.auras.items():
            owner = world.units[bearer]
            for aura in auras if owner.side != unit.side else ():
                if aura.damage and aura.affects != "allies":
                    likings.append((aura.damage.roll.mean / 2, ~self.window.within(owner.space, aura.radius, size)))
        if self.objectives:
            likings.append((ZONE * self.rating.threat, self.objectives))
        return likings

    def best_of(self, positions: Mask) -> tuple[float, Mask]:
        """The positions that it likes most, and what they are worth beside its ideal."""
        worth = 0.0
        for weight, liked in self.likings:
            if both := positions & liked:
                positions = both
            else:
                worth -= weight
        return worth, positions

    def sighted(self, positions: Mask, target: Space, clear: bool = False) -> Mask:
        """All of the positions that have a line to a target, or a `clear` one."""
        sights = shots(self.board, self.window, target, self.unit.space.size)
        sights.look(positions)
        return positions & ~(sights.hindered if clear else sights.blind)

    def vantage(self, positions: Mask, target: Space, clear: bool = False) -> tuple[float, Square] | None:
        """The position that it likes most among those with a line to a target, or with a `clear` one."""
        sights = shots(self.board, self.window, target, self.unit.space.size)
        while positions := positions & ~(sights.hindered if clear else sights.blind):
            worth, best = self.best_of(positions)
            square = self.nearest(best)
            sights.look(bit := self.window.bit(square))
            if not bit & (sights.hindered if clear else sights.blind):
                return worth, square
            sights.look(best)
        return None

    def nearest(self, positions: Mask) -> Square:
        """To where it stands, and then to the enemy: by reading order alone, one side of a map would be favored."""
        here = self.unit.space
        if positions & self.start:
            return here[:2]
        if not positions & positions - 1:
            return self.window.first(positions)
        there = self.enemies[0].space if self.enemies else here
        return min(self.window.squares_of(positions), key=lambda at: (offset(at, here), offset(at, there)))


def offset(square: Square, space: Space) -> int:
    """The square of the distance as the crow flies."""
    return (square[0] - space[0]) ** 2 + (square[1] - space[1]) ** 2


def _sign(along: int, aside: int) -> int:
    """Which way something lies on one axis, unless it lies mostly along the other."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)
