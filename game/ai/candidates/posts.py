"""Finds where a creature should wait for the enemy: behind a doorway, or at the enemy's exit. It also shuts doors."""

from collections.abc import Iterator

from game.ai.candidates.exits import nearest_runner
from game.ai.candidates.plans import Plan
from game.ai.candidates.props import can_interact
from game.ai.evaluation.analysis import INTERACT
from game.ai.evaluation.doorways import ROOM_STEPS, DoorSide, does_better_by_holding, door_sides, shooting_threat
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.preferences import Post
from game.ai.evaluation.side_goals import enemy_objectives, exit_goal, is_defending, is_patient, must_leave
from game.ai.evaluation.surroundings import NEAREST
from game.ai.evaluation.ways import Goal, find_way
from game.ecs.components import Entity
from game.ecs.entities import Unit
from game.ecs.queries.goals import exit_squares
from game.ecs.queries.things import can_touch, door_of
from game.grid.sight import has_line
from game.grid.space import Space, Square, distance, positions_near
from game.model.commands import Interact
from game.model.turns import ONE_STEP

DOORS_TRIED = 3
SHOOTING_BACK = 2, 4
"""The least and the most squares that a shooter stands back from a doorway."""
LEASH = 1
"""How far from the enemy's exit its guard goes to attack, until the creature that must leave is within its move."""


def find_post(scorer: PositionScorer) -> Post | None:
    """Returns the post that a creature should keep, if it has none yet."""
    if scorer.post or scorer.unit.side != scorer.unit.home:
        return None
    return _exit_post(scorer) or _door_post(scorer)


def _exit_post(scorer: PositionScorer) -> Post | None:
    """Returns where the enemy's path enters its exit, for the creature that is nearest to that place."""
    world, unit = scorer.world, scorer.unit
    may_wait = (is_patient(world) or is_defending(world, unit.side)) and not must_leave(world, unit)
    found = nearest_runner(scorer, own_side=False) if may_wait else None
    if not found or not found[1] or not (goal := exit_goal(world, found[0])) or found[1][-1] not in goal.on:
        return None
    (runner, path), mouth = found, Space(*found[1][-1])
    guards = [one for one in (unit, *scorer.allies) if one.creature.speed and not scorer.analysis.is_vital(one)]
    guard = min(guards, key=lambda one: (scorer.gap_between(mouth, one.space), one.id), default=None)
    if guard is not unit or scorer.gap_between(mouth, unit.space) > len(path) + 1:
        return None
    in_reach = scorer.gap_between(unit.space, runner.space) <= unit.creature.speed + 1
    area = positions_near(mouth, LEASH, unit.space.size)
    area += positions_near(runner.space, 1, unit.space.size) if in_reach and len(goal.on) > 1 else []
    return Post(tuple(positions_near(mouth, 0, unit.space.size)), frozenset(area))


def _foes(scorer: PositionScorer) -> list[tuple[str, Space]]:
    """Returns the kind and the space of each enemy that is up or announced."""
    world, side = scorer.world, scorer.unit.side
    announced = [(one.kind, Space(*one.square)) for one in world.reserve.announced if one.side != side]
    return [(one.kind, one.space) for one in world.creatures.values() if one.up and one.side != side] + announced


def should_wait(scorer: PositionScorer, locked_in: bool) -> bool:
    """Whether its side does better by letting the enemy come to it, and the enemy can.

    `locked_in` says that something locked keeps the enemy out.
    """
    world, unit = scorer.world, scorer.unit
    if is_defending(world, unit.side):
        return locked_in or not nearest_runner(scorer, own_side=False)
    pressed = world.scenario.winner_at_limit or scorer.objective_squares or exit_squares(world, unit.side)
    if pressed or not (is_patient(world) or _enemy_is_at_hand(scorer)) or nearest_runner(scorer, own_side=False):
        return False
    own, foes = [one.kind for one in (unit, *scorer.allies)], [kind for kind, _ in _foes(scorer)]
    besieged = locked_in and enemy_objectives(world, unit.side)
    if not (besieged or does_better_by_holding(scorer.ratings, own, foes)):
        return False
    enemies = [one for one in world.creatures.values() if one.up and one.side != unit.side]
    enemies.sort(key=lambda enemy: distance(unit.space, enemy.space))
    for enemy in enemies[:NEAREST]:
        if enemy.leader or not (enemy.creature.speed and find_way(world, enemy, Goal((unit.space,)))):
            foes.remove(enemy.kind)
    return bool(foes and besieged) or does_better_by_holding(scorer.ratings, own, foes)


def _enemy_is_at_hand(scorer: PositionScorer) -> bool:
    """Whether an enemy is about to reach it, or is breaking in."""
    world = scorer.world
    battered = [one for one in world.props.values() if one.id in scorer.layout.obstacles and one.hp < one.creature.hp]
    return scorer.gap <= 2 or any(can_touch(world, enemy.space, one) for one in battered for enemy in scorer.enemies)


def _doorways(scorer: PositionScorer) -> Iterator[tuple[Entity, DoorSide, DoorSide]]:
    """Yields each near door that has its own side behind it and the enemy before it, with those two sides."""
    unit, foes = scorer.unit, [space for _, space in _foes(scorer)]
    doors = [(door, door.footprint.squares) for door in scorer.layout.things if door.door and door.footprint]
    near = [each for each in doors if distance(unit.space, Space(*each[1][0])) <= ROOM_STEPS] if foes else []
    near.sort(key=lambda each: min([distance(space, Space(*each[1][0])) for space in foes]))
    for door, squares in near[:DOORS_TRIED]:
        edges = door.door.edges if door.door else ()
        sides = door_sides(scorer.board, squares, edges)
        for inner, outer in (sides, sides[::-1]) if sides else ():
            doorway = () if edges else squares
            before = [space for space in foes if space.square in outer.approach or space.square in doorway]
            if (
                before
                and (unit.space.square in inner.room or unit.space.square in doorway)
                and not any(space.square in inner.room for space in foes)
                and not any(ally.space.square in outer.room for ally in scorer.allies)
            ):
                yield door, inner, outer


def _door_post(scorer: PositionScorer) -> Post | None:
    """Returns a post behind a doorway. A fighter stands in front of it, or else beside, and a shooter farther back."""
    found = next(_doorways(scorer), None)
    if not found:
        return None
    (door, inner, _), unit = found, scorer.unit
    if not should_wait(scorer, door.id in scorer.layout.obstacles and door.id not in scorer.layout.unlocked_doors):
        return None
    taken = {ally.space.square for ally in scorer.allies}
    least, most = SHOOTING_BACK if scorer.rating.shooter or scorer.vital else (0, 0)
    for farthest in range(most, most + 3):
        near = {at for square in inner.front for at in positions_near(Space(*square), farthest, unit.space.size)}
        spaces = [unit.space.at(at) for at in sorted((near & inner.room) - taken)]
        if squares := [space.square for space in spaces if _faces(scorer, space, inner.front, least)]:
            return Post(tuple(squares), inner.room, door.id)
    return Post((), inner.room, door.id)


def _faces(scorer: PositionScorer, space: Space, front: tuple[Square, ...], least: int) -> bool:
    """Whether a space has a line to the squares in front of a doorway, and is at least so far from them."""
    squares = [Space(*square) for square in front]
    far_enough = all(distance(space, square) >= least for square in squares)
    return far_enough and any(not distance(space, one) or has_line(scorer.board, space, one) for one in squares)


def shut_door(scorer: PositionScorer) -> Plan | None:
    """Shuts the door of its post, or one that it flees through, on shooters or on pursuers.

    It never does with an enemy at the door, who would only open it again.
    """
    world, unit = scorer.world, scorer.unit
    if not (scorer.has_features and scorer.enemies and scorer.actions.can_interact):
        return None
    if not (is_patient(world) or is_defending(world, unit.side)):  # it would open the door again itself
        return None
    for door, inner, _ in _doorways(scorer):
        thing = world.units[door.id]
        state = door_of(world, thing)
        if not (state and state.open and can_interact(scorer, unit, thing)):
            continue
        if not any(can_touch(world, enemy.space, thing) for enemy in scorer.enemies) and _pays(scorer, thing, inner):
            return Plan(0.0, unit.space.square, Interact(door.id))
    return None


def shut_door_behind(scorer: PositionScorer) -> Plan | None:
    """Shuts a door for a creature on its way to an exit, if that costs it no move."""
    world, unit = scorer.world, scorer.unit
    keeps_move = scorer.analysis.affords(unit.capabilities, world.turn.budget, INTERACT, ONE_STEP)
    return shut_door(scorer) if must_leave(world, unit) and (keeps_move or not scorer.actions.walk) else None


def _pays(scorer: PositionScorer, door: Unit, inner: DoorSide) -> bool:
    """Whether its side is outshot at a door that it holds, or is on its way to an exit behind it."""
    world, unit, ratings = scorer.world, scorer.unit, scorer.ratings
    if scorer.post and scorer.post.door == door.id:
        own, theirs = [one.kind for one in (unit, *scorer.allies)], [enemy.kind for enemy in scorer.enemies]
        return shooting_threat(ratings, theirs) > shooting_threat(ratings, own)
    goal = exit_goal(world, unit)
    way = find_way(world, unit, goal) if goal else None
    return bool(way and way.cost and inner.approach.issuperset(way.path[:ROOM_STEPS]))
