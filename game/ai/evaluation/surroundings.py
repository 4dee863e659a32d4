"""The board as one unit sees it: who is near, what moving would provoke, and where it can get to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import itemgetter
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.ai.evaluation.analysis import AvailableActions, ScenarioAnalysis
from game.ai.evaluation.estimates import AttackEstimate, AttackGroup, Priority, attack_value, forced_move_value
from game.ai.evaluation.gaps import gap_around_walls
from game.ai.evaluation.layout import Layout, layout_of
from game.ai.evaluation.masks import AttackZones, attack_zones
from game.ai.evaluation.power_values import PowerEvaluator
from game.ai.evaluation.ratings import Rating, Ratings
from game.ai.evaluation.side_goals import objective_squares
from game.ai.evaluation.traps import near_trap, trap_cost
from game.ai.evaluation.weights import Weights
from game.ecs.entities import Unit
from game.ecs.queries.aiming import odds_on
from game.ecs.queries.attack_facts import ban_refusal, cover_from, defied_mark, facts_of, flanker, target_refusal
from game.ecs.queries.forced_moves import forced_destinations, harmful_forced_moves
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.movement import mover_of, reach_of
from game.ecs.queries.reactions import opportunity_attackers, provoked_by
from game.ecs.queries.resources import resource_refusal
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import OfferReaction
from game.ecs.view import WorldView
from game.grid.board import Board
from game.grid.reach import EVERYWHERE, Mover, Reach, threatened_positions
from game.grid.sight import Cover
from game.grid.space import Space, Square, distance
from game.grid.window import Mask, Window, window_around
from game.model.commands import Move, Run, Shift, Walk
from game.model.effects import ForceMove
from game.model.fields import Frozen
from game.model.powers import Occasion, Power
from game.model.turns import MoveAllowance, MoveKind

NEAREST = 7
"""How many enemies are considered, so that a turn costs the same in any crowd."""
FAR = 10_000
URGENT_TARGET = 1.3
USUAL_SHARE = 0.6
"""The share of an enemy's hit points that a side can usually take in a round."""
LEFT_IN_THE_DARK = 0.5
"""The share of the battle that it expects in the rooms that are still dark."""

_UNIT = itemgetter(2)

Value = TypeVar("Value")


class AlliesNear(Frozen):
    """How a unit's allies stand to one enemy."""

    nearest: Unit | None
    gap: int
    """The distance to that one."""
    threat: float
    """That of all who could attack the enemy in their next turns."""
    threat_first: float
    """That of those among them who act before it."""


class LazyProperty(Generic[Value]):
    """A `cached_property` that takes no lock and never touches `__dict__`, which would slow every later lookup."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self._name = compute, compute.__name__

    def __get__(self, instance: object, owner: type) -> Value:
        value = self._compute(instance)
        setattr(instance, self._name, value)
        return value


@dataclass(slots=True, init=False, eq=False, repr=False)  # with so many attributes, only slots are quick to read
class _Nearby:
    """The parts of `Surroundings` that every decision needs."""

    world: WorldView
    weights: Weights
    board: Board
    unit: Unit
    actions: AvailableActions
    analysis: ScenarioAnalysis
    evaluator: PowerEvaluator
    ratings: Ratings
    rating: Rating
    vital: bool
    allies: list[Unit]
    fallen: list[Unit]
    """The allies that are down."""
    by_gap: list[tuple[int, int, Unit]]
    """Each enemy's distance in a straight line, its id and itself, in order. With features, only the `enemies`."""
    enemies: list[Unit]
    """The `NEAREST`, in order of their distance around walls."""
    gap: int
    """The distance around walls to the nearest enemy."""
    battle_left: float
    """The share of the battle that is left, by the enemies' hit points."""
    saving: float
    """The share of a limited power's cost that it counts."""
    has_features: bool
    """Whether the battle has more to it than creatures on open ground. If not, no time goes on looking for it."""
    objective_squares: frozenset[Square]
    radius: int
    window: Window
    start: Mask
    allowed: Mask
    """The positions that it may attack from."""
    _leaders: list[Space]
    _priorities: dict[int, Priority]
    _allies_near: dict[int, AlliesNear]


class Surroundings(_Nearby):
    """One unit's view of the battle, for one decision. It works out each part only when that is asked for."""

    def __init__(self, world: WorldView, analysis: ScenarioAnalysis, unit: Unit, actions: AvailableActions) -> None:
        self.world, self.board, self.unit, self.actions = world, world.board, unit, actions
        self.analysis, self.evaluator, self.ratings = analysis, analysis.evaluator, analysis.ratings
        self.rating, self.vital = self.ratings.of[unit.kind], analysis.is_vital(unit)
        self.weights, self._priorities, self._allies_near = analysis.weights, {}, {}
        self.allies, self.fallen, self._leaders, self.by_gap = allies, fallen, leaders, gaps = [], [], [], []
        space, side, hp, full_hp = unit.space, unit.side, 0, 0
        for other in world.creatures.values():
            if other.side != side:
                full_hp += other.creature.hp
                if other.up:
                    hp += other.health.hp
                    gaps.append((distance(space, other.space), other.id, other))
            elif other.capabilities.conscious and other.id != unit.id:
                allies.append(other)
                if other.leader:
                    leaders.append(other.space)
            elif other.present and not other.up:
                fallen.append(other)
        gaps.sort()
        self.enemies, self.gap = list(map(_UNIT, gaps[:NEAREST])), gaps[0][0] if gaps else FAR
        self.battle_left = hp / (full_hp or 1)
        self.radius = actions.longest_move + 1
        self.window = window_around(self.board, space, self.radius)
        self.start, self.allowed = self.window.bit((space.x, space.y)), EVERYWHERE
        self.objective_squares = analysis.objective_squares
        self.has_features = analysis.has_features or bool(world.props)
        if self.has_features:
            self._allow_for_features([enemy for _, _, enemy in gaps[: 3 * NEAREST]])
        self.saving = self.battle_left * analysis.weights.saving

    def _allow_for_features(self, enemies: list[Unit]) -> None:
        space, is_vital = self.unit.space, self.analysis.is_vital
        gaps = sorted([(self.gap_between(space, enemy.space), enemy.id, enemy) for enemy in enemies])[:NEAREST]
        self.enemies, self.gap = [enemy for _, _, enemy in gaps], gaps[0][0] if gaps else FAR
        self.by_gap = [each for each in self.by_gap if each[2] in self.enemies]
        self._leaders = [ally.space for ally in self.allies if is_vital(ally)]
        if self.objective_squares:
            self.objective_squares = objective_squares(self.world, self.unit.side) - self.layout.dark
        if self.layout.dark:
            self.battle_left += (1 - self.battle_left) * LEFT_IN_THE_DARK

    @LazyProperty
    def layout(self) -> Layout:
        return layout_of(self.world)

    def gap_between(self, one: Space, other: Space) -> int:
        """Returns the distance between two spaces, around the walls and the shut doors if there are features."""
        return gap_around_walls(self.board, one, other) if self.has_features else distance(one, other)

    def stay_within(self, positions: Mask) -> None:
        """Rules out every attack from other positions than these and its own."""
        self.allowed = positions | self.start
        self.provoking &= self.allowed
        self.safe &= self.allowed

    def priority(self, unit: Unit) -> Priority:
        priority = self._priorities.get(unit.id)
        if priority is None:
            health = unit.health
            vital = self.analysis.is_vital(unit) if self.has_features else unit.leader
            priority = self.analysis.priority(unit.kind, health.hp + health.temporary_hp, vital)
            if unit.side != self.unit.side:
                priority = self._as_enemy(unit, priority)
            self._priorities[unit.id] = priority
        return priority

    def _as_enemy(self, enemy: Unit, priority: Priority) -> Priority:
        """Raises a priority on an objective, beside a vital ally, or if the side could soon down it.

        Downing it counts for less if allies could do that before it acts.
        """
        near, hp, weights, leaders = self.allies_near(enemy), priority.hp, self.weights, self._leaders
        urgent = leaders and 1 in map(self.gap_between, leaders, repeat(enemy.space))
        urgency = URGENT_TARGET if urgent or enemy.space.square in self.objective_squares else 1.0
        in_a_round = min(1.0, (self.rating.threat + near.threat) / hp)
        weight = priority.weight * (1 + weights.gang_up * (in_a_round - USUAL_SHARE))
        needed = 1 - weights.left_to_allies * min(1.0, near.threat_first / hp)
        return Priority(hp, weight * urgency, priority.down_bonus * urgency * needed, priority.conditions)

    def allies_near(self, enemy: Unit) -> AlliesNear:
        known = self._allies_near.get(enemy.id)
        if known is None:
            nearest, least, threat, first, rated, space = None, FAR, 0.0, 0.0, self.ratings.of, enemy.space
            place = (places := self._places_in_order).get(enemy.id, 0)
            for ally in self.allies:
                gap, rating = distance(ally.space, space), rated[ally.kind]
                if gap < least:
                    nearest, least = ally, gap
                if gap <= rating.range + ally.creature.speed:
                    threat += rating.threat
                    first += rating.threat if places.get(ally.id, 0) < place else 0.0
            known = self._allies_near[enemy.id] = AlliesNear(nearest, least, threat, first)
        return known

    @LazyProperty
    def _places_in_order(self) -> dict[int, int]:
        return {slot.unit: place for place, slot in enumerate(self.world.queue.slots)}

    @LazyProperty
    def allied(self) -> Mask:
        """The squares of its conscious allies."""
        return self.window.overlapping([ally.space for ally in self.allies])

    def speed_of(self, unit: Unit) -> int:
        """Returns how far a creature, as it is now, could walk in a fresh turn."""
        walk = self.world.cached_rules.allowance(unit.capabilities, "walk")
        return 0 if isinstance(walk, str) else walk.points

    def zones_of(self, enemy: Unit) -> AttackZones:
        """Returns the squares that an enemy could attack in melee."""
        reach, locomotion = self.ratings.of[enemy.kind].reach, enemy.capabilities.locomotion
        return attack_zones(self.board, self.window, enemy.space, self.speed_of(enemy), reach, locomotion)

    def attack_values(
        self,
        group: AttackGroup,
        user: Unit,
        target: Unit,
        occasion: Occasion = "action",
        cover: Cover | None = None,
        targets: Sequence[int] = (),
    ) -> list[tuple[AttackEstimate, float]]:
        """Returns what each power of a group does to a target. Give the `cover` if the target is known to be legal."""
        world, sample = self.world, group.sample
        if cover is None:
            cover = cover_from(world, user, sample, target, user.space)
            if target_refusal(world, user, sample, target, cover):
                return []
        if user.capabilities.cannot and ban_refusal(user, sample, target, targets):
            return []
        flanking = flanker(world, user, target) is not None
        facts = facts_of(world, user, sample, target, cover, flanking, occasion, targets)
        priority, values = self.priority(target), []
        for estimate in self.evaluator.estimates(facts, group):
            value = attack_value(estimate, priority)
            for move, chance in estimate.forced_moves:
                value += chance * self._forced_value(user, target, move, priority) if user.side != target.side else 0
            values.append((estimate, value))
        return values

    def _forced_value(self, user: Unit, target: Unit, move: ForceMove, priority: Priority) -> float:
        """Returns the harm of the worst hazard, fall and trap that a forced move can put a target through."""
        world, value = self.world, 0.0
        for outcome in harmful_forced_moves(world, user, target, move):
            value = max(value, forced_move_value(outcome, priority))
        if self.board.traps and near_trap(self.board, target.space, move.squares):
            paths = forced_destinations(world, user, target, move).values()
            value += max([trap_cost(world, self.evaluator, target, path, priority) for path in paths], default=0.0)
        return value

    def power_cost(self, power: Power) -> float:
        """Returns the cost of the time and the resources that using a power takes."""
        own = self.unit.capabilities
        return self.evaluator.time_cost(own, power) + self.evaluator.resource_cost(own, power) * self.saving

    def mark_cost(self, user: Unit, power: Power, targets: tuple[int, ...]) -> float:
        """Returns what an attack costs if it defies a mark: the mark's damage, and the marker's interrupt."""
        mark = defied_mark(user, power, targets) if "marked" in user.capabilities.conditions else None
        if not mark:
            return 0.0
        world, punishes = self.world, mark.status_effect.punishes
        cost = world.cached_rules.mean_damage_taken(user.capabilities, punishes) if punishes else 0.0
        for step in triggered_steps(world, Occurrence("attack", user, targets), before=True):
            if isinstance(step, OfferReaction) and step.unit == mark.source:
                marker = world.units[step.unit]
                if not resource_refusal(marker, interrupt := marker.power(step.power)):
                    cost += odds_on(world, marker, interrupt, user, "immediate").mean_damage
                    break
        priority = self.priority(user)
        return cost * priority.weight + (priority.down_bonus if cost >= priority.hp else 0.0)

    # What moving provokes

    @LazyProperty
    def threats(self) -> list[Unit]:
        return opportunity_attackers(self.world, self.unit, self.radius) if self.gap <= self.radius else []

    @LazyProperty
    def engaged(self) -> list[Unit]:
        """The enemies that would attack it for walking away, or for shooting from here."""
        return provoked_by(self.world, self.unit) if self.gap <= 1 else []

    @LazyProperty
    def provoke_cost(self) -> float:
        """The cost of the opportunity attacks of the `engaged`."""
        cost = 0.0
        for enemy in self.engaged:
            for _, value in self.attack_values(self.analysis.group_of(enemy.melee), enemy, self.unit, "opportunity"):
                cost += value + self.weights.provoking * self.rating.threat
        return cost

    @LazyProperty
    def threatened(self) -> Mask:
        mask = 0
        for enemy in self.threats:
            mask |= threatened_positions(self.board, self.window, enemy.space, self.unit.space.size)
        return mask

    # Where it can get to

    @LazyProperty
    def mover(self) -> Mover:
        """The unit, for the pathfinder. The `engaged` attack whichever way it goes, so they do not shape its path."""
        threats = [] if self._nimble else [enemy for enemy in self.threats if enemy not in self.engaged]
        return mover_of(self.world, self.unit, threats)

    @property
    def _nimble(self) -> bool:
        return "without_provoking" in self.unit.capabilities.ways

    def reach(self, move_kind: MoveKind, allowance: MoveAllowance) -> Reach:
        if allowance.crawls:
            return reach_of(self.world, self.unit, move_kind, allowance, self.window)
        mover = replace(self.mover, threats=()) if move_kind == "shift" else self.mover
        return Reach(self.board, mover, allowance.points, self.window)

    @LazyProperty
    def walk(self) -> Reach | None:
        return self.reach("walk", self.actions.walk) if self.actions.walk else None

    @LazyProperty
    def shift(self) -> Reach | None:
        return self.reach("shift", self.actions.shift) if self.actions.shift else None

    @LazyProperty
    def safe(self) -> Mask:
        """The positions where it can stay or go without provoking or entering a hazard."""
        if (self.engaged and not self._nimble) or not self.walk:
            return self.start | (self.shift.ends & ~self.shift.on_hazard if self.shift else 0)
        return self.start | self.walk.safe_ends

    @LazyProperty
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


def hazard_cost(world: WorldView, unit: Unit, space: Space) -> float:
    """Returns the mean damage that a unit would take from a hazard under a space."""
    hazard = hazard_at(world, space)
    return world.cached_rules.mean_damage_taken(unit.capabilities, hazard) if hazard else 0.0
