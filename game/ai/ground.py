"""The board as one creature sees it: who is near, where it can get to, and where it would like to stand."""

from functools import cached_property

from game.ai.appraisal import Stake, harm
from game.ai.repertoire import Lore, Means
from game.ai.zones import flank_zone, objective_zone, shelter, shots, slits
from game.ecs.systems.movement import mover_of, reach_of
from game.ecs.systems.odds import facts_of
from game.ecs.systems.reactions import opportunists
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.reach import Mover, Reach
from game.grid.space import Space, Square, distance
from game.grid.steps import footing_in, gait_of
from game.grid.window import Mask, window_around
from game.grid.zones import threat_zone
from game.model.commands import Move, Run, Shift, Walk
from game.model.powers import MELEE
from game.model.turns import Gait, Pace

NEAREST = 7
"""Only so many enemies are weighed, so that a turn costs the same in any crowd."""
FAR = 10_000
FEARED = 3
PRESSING = 1.3
MELEE_CAUTION = 0.1
SHOOTER_CAUTION = 0.3
LEADER_CAUTION = 2.5
WITHIN_A_MOVE = 0.6
"""How much an enemy that must walk up counts, against one that is adjacent."""
COVER = 0.3
SLIT = 0.8
ZONE = 0.7
INERTIA = 0.01

Liking = tuple[float, Mask]


class Ground:
    def __init__(self, world: World, lore: Lore, unit: Unit, means: Means) -> None:
        self.world, self.board, self.unit, self.means = world, world.board, unit, means
        self.lore, self.appraiser, self.ratings = lore, lore.appraiser, lore.ratings
        self.rating = self.ratings.of[unit.id]
        space, side = unit.space, unit.side
        self.allies: list[Unit] = []
        gaps, hp, full_hp = [], 0, 0
        for other in world.units:
            if other.side != side:
                full_hp += other.creature.hp
                if other.stance.conscious:
                    hp += other.state.health.hp
                    gaps.append((distance(space, other.space), other.id, other))
            elif other.stance.conscious and other.id != unit.id:
                self.allies.append(other)
        gaps.sort()
        self.by_gap = [(gap, enemy) for gap, _, enemy in gaps[:NEAREST]]
        self.enemies = [enemy for _, enemy in self.by_gap]
        self.gap = gaps[0][0] if gaps else FAR
        """To the nearest enemy."""
        self.to_come = hp / max(1, full_hp)
        """The share of the battle that is left, by the enemies' hit points."""
        self.radius = means.stride + 1
        self.window = window_around(self.board, space, self.radius)
        self.start = self.window.bit(space[:2])

    def stake(self, enemy: Unit) -> Stake:
        """An enemy counts for more when it stands on an objective or beside our leader."""
        stake, lore = self.appraiser.stake(enemy), self.lore
        if not (lore.leaders or lore.objective_squares):
            return stake
        guarded = any(ally.leader and distance(ally.space, enemy.space) == 1 for ally in self.allies)
        pressing = guarded or enemy.space.square in lore.objective_squares
        return Stake(stake.hp, stake.weight * PRESSING, stake.bounty * PRESSING) if pressing else stake

    def punishment(self, *targets: Unit) -> float:
        """For attacking these while marked by another: the mark's own damage, and the marker's answer."""
        mark = self.unit.status("marked") if "marked" in self.unit.stance.conditions else None
        if not mark or mark.source is None or any(target.id == mark.source for target in targets):
            return 0.0
        marker, punishes = self.world.units[mark.source], mark.lasting.punishes
        answers = any("mark_attacks" in power.triggers for power in marker.creature.powers)
        ready = answers and not marker.state.supplies.reacted and distance(marker.space, self.unit.space) == 1
        return (punishes.roll.mean if punishes else 0.0) + (self.ratings.of[marker.id].melee if ready else 0.0)

    # What moving provokes

    @cached_property
    def watchful(self) -> list[Unit]:
        return opportunists(self.world, self.unit, self.radius) if self.gap <= self.radius else []

    @cached_property
    def engaged(self) -> list[Unit]:
        """Who would attack it for walking away, or for shooting from here."""
        return [enemy for enemy in self.watchful if threatens(self.board, enemy.space, self.unit.space)]

    @cached_property
    def toll(self) -> float:
        """What those attacks would cost."""
        return sum([self.opportunity(enemy) for enemy in self.engaged])

    def opportunity(self, enemy: Unit) -> float:
        basic, stake = enemy.power(MELEE), self.appraiser.stake(self.unit)
        facts = facts_of(self.world, enemy, basic, self.unit, "none", False, "opportunity")
        return sum([harm(option, stake) for option in self.appraiser.options(facts, self.lore.alone(basic))])

    @cached_property
    def threatened(self) -> Mask:
        mask = 0
        for enemy in self.watchful:
            mask |= threat_zone(self.board, self.window, enemy.space, self.unit.space.size)
        return mask

    # Where it can get to

    @cached_property
    def mover(self) -> Mover:
        """Those that it is engaged with attack whichever way it goes, so they do not shape its path."""
        return mover_of(self.world, self.unit, self.radius, [e for e in self.watchful if e not in self.engaged])

    def reach(self, gait: Gait, pace: Pace) -> Reach:
        if pace.crawls:
            return reach_of(self.world, self.unit, gait, pace, self.window)
        mover = Mover(*self.mover[:4]) if gait == "shift" else self.mover
        return Reach(self.board, mover, pace.points, self.window)

    @cached_property
    def walk(self) -> Reach | None:
        return self.reach("walk", self.means.walk) if self.means.walk else None

    @cached_property
    def shift(self) -> Reach | None:
        return self.reach("shift", self.means.shift) if self.means.shift else None

    @cached_property
    def free(self) -> Mask:
        """Where it can stay or go without provoking."""
        if self.engaged or not self.walk:
            return self.start | (self.shift.ends & ~self.shift.on_hazard if self.shift else 0)
        return self.start | self.walk.safe_ends

    @cached_property
    def tolled(self) -> Mask:
        """Where else it can go for the `toll`."""
        return self.walk.safe_ends & ~self.free if self.engaged and self.walk else 0

    def move_to(self, square: Square, gait: Gait = "walk") -> Move | None:
        """None for where it stands."""
        if square == self.unit.space.square:
            return None
        if gait == "run" and self.means.run:
            return Run(self.reach("run", self.means.run).path(square))
        if (self.engaged or not self.walk or square not in self.walk) and self.shift and square in self.shift:
            return Shift(self.shift.path(square) if self.shift.budget > 1 else (square,))
        return Walk(self.walk.path(square)) if self.walk else None

    # Where it would like to stand

    def flanking(self, enemy: Unit) -> Mask:
        """The positions from which it would flank an enemy."""
        mask, space, size = 0, enemy.space, self.unit.space.size
        for ally in self.allies if self.unit.stance.flanks else ():
            if ally.stance.flanks and distance(ally.space, space) == 1:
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
            rating, space = rated[enemy.id], enemy.space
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
        if hazards := footing_in(self.board, self.window, size, gait_of(unit.creature.flies)).on_hazard:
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
