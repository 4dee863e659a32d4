"""The board as one creature sees it: who is near, where it can get to, and where it would like to stand."""

from functools import cached_property

from game.ai.appraisal import Stake, harm
from game.ai.repertoire import Lore, Means
from game.ai.zones import flank_zone, objective_zone, shelter
from game.ecs.systems.movement import mover_of, reach_of
from game.ecs.systems.odds import facts_of
from game.ecs.systems.reactions import opportunists
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import threatens
from game.grid.reach import Mover, Reach
from game.grid.space import Square, distance
from game.grid.steps import footing_in, gait_of
from game.grid.window import Mask, window_around
from game.grid.zones import threat_zone
from game.model.commands import Move, Run, Shift, Walk
from game.model.powers import MELEE
from game.model.turns import Gait, Pace

NEAREST = 7
"""Only so many enemies are weighed, so that a turn costs the same in any crowd."""
FEARED = 3
MELEE_CAUTION = 0.1
SHOOTER_CAUTION = 0.3
LEADER_CAUTION = 2.5
WITHIN_A_MOVE = 0.6
"""How much an enemy that must walk up counts, against one that is adjacent."""
COVER = 0.3
ZONE = 0.7
INERTIA = 0.01

Liking = tuple[float, Mask]


class Ground:
    def __init__(self, world: World, lore: Lore, unit: Unit, means: Means) -> None:
        self.world, self.board, self.unit, self.means = world, world.board, unit, means
        self.appraiser, self.ratings = lore.appraiser, lore.ratings
        self.rating = self.ratings.of[unit.id]
        space, side = unit.space, unit.side
        standing = [other for other in world.units if other.stance.conscious]
        gaps = sorted([(distance(space, other.space), other.id) for other in standing if other.side != side])
        self.gaps = gaps[:NEAREST]
        self.enemies = [world.units[enemy] for _, enemy in self.gaps]
        self.allies = [other for other in standing if other.side == side and other.id != unit.id]
        self.radius = max([pace.points for pace in (means.walk, means.run, means.charge) if pace], default=0) + 1
        self.window = window_around(self.board, space, self.radius)
        self.start = self.window.bit(space.square)

    def stake(self, enemy: Unit) -> Stake:
        """An enemy counts for more when it stands on an objective or beside our leader."""
        stake = self.appraiser.stake(enemy)
        pressing = any(ally.leader and distance(ally.space, enemy.space) == 1 for ally in self.allies) or any(
            enemy.space.square in objective.squares for objective in self.world.scenario.objectives
        )
        return Stake(stake.hp, stake.weight * 1.3, stake.bounty * 1.3) if pressing else stake

    @cached_property
    def to_come(self) -> float:
        """The share of the battle that is left, by the enemies' hit points."""
        foes = [unit for unit in self.world.units if unit.side != self.unit.side]
        return sum([foe.hp for foe in foes if foe.stance.conscious]) / sum([foe.creature.hp for foe in foes])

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
        return opportunists(self.world, self.unit, self.radius) if self.gaps and self.gaps[0][0] <= self.radius else []

    @cached_property
    def engaged(self) -> list[Unit]:
        """Who would attack it for walking away, or for shooting from here."""
        return [enemy for enemy in self.watchful if threatens(self.board, enemy.space, self.unit.space)]

    @cached_property
    def toll(self) -> float:
        """What those attacks would cost."""
        return sum([self.opportunity(enemy) for enemy in self.engaged])

    def opportunity(self, enemy: Unit) -> float:
        facts = facts_of(self.world, enemy, enemy.power(MELEE), self.unit, "none", False, "opportunity")
        option = self.appraiser.option(facts)
        return harm(option, self.appraiser.stake(self.unit)) if option else 0.0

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
        mover = self.mover._replace(threats=()) if gait == "shift" else self.mover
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

    @cached_property
    def objectives(self) -> Mask:
        mask = 0
        for objective in self.world.scenario.objectives:
            mask |= objective_zone(self.board, self.window, objective.squares, self.unit.space.size)
        return mask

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
        likings += self._dislikes()
        likings.sort(reverse=True)
        return likings

    def _dislikes(self) -> list[Liking]:
        world, unit, size = self.world, self.unit, self.unit.space.size
        likings = []
        if hazards := footing_in(self.board, self.window, size, gait_of(unit.creature.flies)).on_hazard:
            likings.append((float(world.rules.hazard_damage), ~hazards))
        for bearer in world.aura_bearers:
            owner = world.units[bearer]
            for lasting in owner.stance.lasting if owner.stance.conscious and owner.side != unit.side else ():
                if (aura := lasting.aura) and aura.damage and aura.affects != "allies":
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

    def nearest(self, positions: Mask) -> Square:
        """To where it stands."""
        if not positions & positions - 1:
            return self.window.first(positions)
        x, y, _ = self.unit.space
        return min(self.window.squares_of(positions), key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)


def _sign(along: int, aside: int) -> int:
    """Which way something lies on one axis, unless it lies mostly along the other."""
    return 0 if 2 * abs(along) < abs(aside) else (along > 0) - (along < 0)
