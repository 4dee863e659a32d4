"""The board as one creature sees it: who is near, what moving would provoke, and where it can get to."""

from functools import cached_property

from game.ai.evaluation.analysis import AvailableActions, ScenarioAnalysis
from game.ai.evaluation.power_values import AttackGroup, Priority, attack_value
from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import facts_of
from game.ecs.queries.movement import mover_of, reach_of
from game.ecs.queries.reactions import opportunity_attackers
from game.ecs.view import WorldView
from game.grid.cover import threatens
from game.grid.reach import Mover, Reach
from game.grid.space import Square, distance
from game.grid.window import Mask, window_around
from game.grid.zones import threat_zone
from game.model.commands import Move, Run, Shift, Walk
from game.model.powers import MELEE
from game.model.triggers import NAMED_TRIGGERS
from game.model.turns import MoveAllowance, MoveKind

NEAREST = 7
"""How many enemies are considered, so that a turn costs the same in any crowd."""
FAR = 10_000
URGENT_TARGET = 1.3


class Surroundings:
    def __init__(self, world: WorldView, analysis: ScenarioAnalysis, unit: Unit, actions: AvailableActions) -> None:
        self.world, self.board, self.unit, self.actions = world, world.board, unit, actions
        self.analysis, self.evaluator, self.ratings = analysis, analysis.evaluator, analysis.ratings
        self.rating = self.ratings.of[unit.kind]
        space, side = unit.space, unit.side
        self.allies: list[Unit] = []
        gaps, hp, full_hp = [], 0, 0
        for other in world.units.values():
            if other.side != side:
                full_hp += other.creature.hp
                if other.capabilities.conscious:
                    hp += other.health.hp
                    gaps.append((distance(space, other.space), other.id, other))
            elif other.capabilities.conscious and other.id != unit.id:
                self.allies.append(other)
        gaps.sort()
        self.by_gap = [(gap, enemy) for gap, _, enemy in gaps[:NEAREST]]
        self.enemies = [enemy for _, enemy in self.by_gap]
        self.gap = gaps[0][0] if gaps else FAR
        """The distance to the nearest enemy."""
        self.battle_left = hp / max(1, full_hp)
        """The share of the battle that is left, by the enemies' hit points."""
        self.radius = actions.longest_move + 1
        self.window = window_around(self.board, space, self.radius)
        self.start = self.window.bit(space[:2])

    def priority(self, enemy: Unit) -> Priority:
        """Returns an enemy's priority, which is higher on an objective or beside our leader."""
        priority, analysis = self.evaluator.priority(enemy), self.analysis
        if not (analysis.leaders or analysis.objective_squares):
            return priority
        guarded = any(ally.leader and distance(ally.space, enemy.space) == 1 for ally in self.allies)
        urgent = guarded or enemy.space.square in analysis.objective_squares
        return (
            Priority(priority.hp, priority.weight * URGENT_TARGET, priority.down_bonus * URGENT_TARGET)
            if urgent
            else priority
        )

    def mark_cost(self, *targets: Unit) -> float:
        """For attacking these while marked by another: the mark's own damage, and the marker's answer."""
        mark = self.unit.status("marked") if "marked" in self.unit.capabilities.conditions else None
        if not mark or mark.source is None or any(target.id == mark.source for target in targets):
            return 0.0
        marker, punishes = self.world.units[mark.source], mark.status_effect.punishes
        answers = any(NAMED_TRIGGERS["mark_attacks"] in power.triggers for power in marker.creature.powers)
        ready = answers and not marker.resources.reacted and distance(marker.space, self.unit.space) == 1
        return (punishes.roll.mean if punishes else 0.0) + (self.ratings.of[marker.kind].melee if ready else 0.0)

    # What moving provokes

    @cached_property
    def threats(self) -> list[Unit]:
        return opportunity_attackers(self.world, self.unit, self.radius) if self.gap <= self.radius else []

    @cached_property
    def engaged(self) -> list[Unit]:
        """The enemies that would attack it for walking away, or for shooting from here."""
        return [enemy for enemy in self.threats if threatens(self.board, enemy.space, self.unit.space)]

    @cached_property
    def provoke_cost(self) -> float:
        """The cost of the opportunity attacks of the `engaged`."""
        return sum([self.opportunity(enemy) for enemy in self.engaged])

    def opportunity(self, enemy: Unit) -> float:
        basic, priority = enemy.power(MELEE), self.evaluator.priority(self.unit)
        facts = facts_of(self.world, enemy, basic, self.unit, "none", False, "opportunity")
        return sum(
            [
                attack_value(estimate, priority)
                for estimate in self.evaluator.estimates(facts, self.analysis.group_of(basic))
            ]
        )

    @cached_property
    def threatened(self) -> Mask:
        mask = 0
        for enemy in self.threats:
            mask |= threat_zone(self.board, self.window, enemy.space, self.unit.space.size)
        return mask

    # Where it can get to

    @cached_property
    def mover(self) -> Mover:
        """The unit, for the pathfinder. The `engaged` attack whichever way it goes, so they do not shape its path."""
        return mover_of(self.world, self.unit, self.radius, [e for e in self.threats if e not in self.engaged])

    def reach(self, move_kind: MoveKind, allowance: MoveAllowance) -> Reach:
        if allowance.crawls:
            return reach_of(self.world, self.unit, move_kind, allowance, self.window)
        mover = self.mover._replace(threats=()) if move_kind == "shift" else self.mover
        return Reach(self.board, mover, allowance.points, self.window)

    @cached_property
    def walk(self) -> Reach | None:
        return self.reach("walk", self.actions.walk) if self.actions.walk else None

    @cached_property
    def shift(self) -> Reach | None:
        return self.reach("shift", self.actions.shift) if self.actions.shift else None

    @cached_property
    def safe(self) -> Mask:
        """The positions where it can stay or go without provoking or entering a hazard."""
        if self.engaged or not self.walk:
            return self.start | (self.shift.ends & ~self.shift.on_hazard if self.shift else 0)
        return self.start | self.walk.safe_ends

    @cached_property
    def provoking(self) -> Mask:
        """The other positions that it can reach, for the `provoke_cost`."""
        return self.walk.safe_ends & ~self.safe if self.engaged and self.walk else 0

    def move_before(self, group: AttackGroup) -> int:
        """Returns how far it can go and still use one of a group: a walk, or else a shift."""
        return self.actions.walk.points if self.actions.walk and group.after_move else int(group.after_move)

    def move_to(self, square: Square, move_kind: MoveKind = "walk") -> Move | None:
        """Returns the move to a square, or None if it stands there."""
        if square == self.unit.space.square:
            return None
        if move_kind == "run" and self.actions.run:
            return Run(self.reach("run", self.actions.run).path(square))
        if (self.engaged or not self.walk or square not in self.walk) and self.shift and square in self.shift:
            return Shift(self.shift.path(square) if self.shift.budget > 1 else (square,))
        return Walk(self.walk.path(square)) if self.walk else None
