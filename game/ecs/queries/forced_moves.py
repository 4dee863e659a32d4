"""Where a push, a pull or a slide can put a creature, and what the ground on the way can do to it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ecs.entities import Unit
from game.ecs.queries.hazards import damage_risk, hazard_at, hazard_on_step, hazards_and_chasms, near_hazard_or_chasm
from game.ecs.queries.move_limits import limited
from game.ecs.queries.things import is_prop
from game.ecs.view import WorldView
from game.grid.board import cached
from game.grid.forced import forced_paths
from game.grid.space import Path, Space, Square, distance
from game.grid.terrain import can_stand, over_chasm
from game.grid.window import window_around
from game.model.conditions import FORCED_MOVEMENT
from game.model.effects import ForceMove
from game.model.forecasts import NO_DAMAGE, Distribution, Risk
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.rules.enumeration import merged
from game.rules.forecasting import scaled

_HARMLESS = Damage(Roll())


class HazardSave(NamedTuple):
    """A step of a forced move that allows a saving roll."""

    step: int
    hazard: Damage | None
    """None for a fall."""


class ForcedCase(NamedTuple):
    """One way in which the saving rolls of a forced move can go."""

    chance: float
    square: Square | None
    """Where the creature ends up. None if it falls."""
    damage: Distribution
    hurt_by_hazard: bool


class ForcedOutcome(NamedTuple):
    """What comes of forcing a creature along one path."""

    end: Square
    cases: list[ForcedCase]
    risk: Risk | None
    """The last thing on the path that can hurt it."""

    @property
    def stays(self) -> Distribution:
        """The damage that it takes where it does not fall."""
        return merged(*[scaled(case.damage, case.chance) for case in self.cases if case.square])

    @property
    def fall(self) -> float:
        """The chance that it falls."""
        return sum([case.chance for case in self.cases if case.square is None])


def forced_destinations(
    world: WorldView, source: Unit, unit: Unit, effect: ForceMove, target: int | None = None
) -> dict[Square, Path]:
    """Returns the path to each square that a creature can be forced to. The source may be imagined elsewhere."""
    if is_immovable(unit):
        return {}
    others = [other.space for other in world.creatures.values() if other.id not in (unit.id, source.id)]
    others += [source.space] * (source.id != unit.id)
    if unit.creature.prop:
        others += [other.space for other in world.props.values() if other.id != unit.id and is_prop(other)]
    near = tuple([space for space in others if distance(space, unit.space) <= effect.squares])
    paths = _paths(world.board, effect.manner, source.space, unit.space, effect.squares, near, unit.capabilities.flies)
    return limited(world, paths, effect.where, source, unit, target)


def is_immovable(unit: Unit) -> bool:
    prop = unit.creature.prop
    return not (prop.pushable and prop.role == "prop") if prop else FORCED_MOVEMENT in unit.capabilities.immune


_paths = cached(2000)(forced_paths)


def hazard_saves(world: WorldView, unit: Unit, path: Path, hurt: bool) -> Iterator[HazardSave]:
    """Yields the saving rolls on a path. Once `hurt` by a hazard this turn, it rolls only to stay on safe ground."""
    space = unit.space
    for step, square in enumerate(path):
        before, space = space, space.at(square)
        if over_chasm(world.board, space) and not unit.capabilities.flies:
            yield HazardSave(step, None)
        elif hazard := hazard_on_step(world, unit, before, space, last=step + 1 == len(path)):
            if not hurt:
                yield HazardSave(step, hazard)
            elif not hazard_at(world, unit.space if unit.capabilities.flies else before):
                yield HazardSave(step, _HARMLESS)
            hurt = True


def steps_taken(world: WorldView, unit: Unit, path: Path, done: int, saved_at: int | None) -> int:
    """Returns how far along a path a creature gets, if it has taken `done` steps and then saves, or never does.

    It stops short of where it could not be left. A flier that saves does not come down in a hazard.
    """
    wary = saved_at is not None and unit.capabilities.flies
    for end in range(len(path) if saved_at is None else saved_at, done, -1):
        space = unit.space.at(path[end - 1])
        if can_stand(world.board, space) and not (wary and hazard_at(world, space)):
            return end
    return done


def forced_outcome(world: WorldView, unit: Unit, path: Path, hurt: bool | None = None) -> ForcedOutcome:
    """Follows a path through its saving rolls. `hurt` says if a hazard has hurt the creature in this turn."""
    rules, squares = world.cached_rules, (unit.space.square, *path)
    hurt = unit.id in world.turn.hurt_by_hazard if hurt is None else hurt
    saves, chance, done, taken = rules.saving_chance(unit.capabilities), 1.0, 0, NO_DAMAGE
    cases, risk = [], None
    for step, hazard in list(hazard_saves(world, unit, path, hurt)):
        cases.append(ForcedCase(chance * saves, squares[steps_taken(world, unit, path, done, step)], taken, hurt))
        chance, done = chance * (1 - saves), step + 1
        if hazard is None:
            risk = Risk(unit.id, path[step], "fall", chance=chance)
        elif (met := damage_risk(world, unit.at(path[step]), hazard, "hazard", chance)).most:
            risk, taken = met, met.damage
        hurt = True
    fell = risk and risk.cause == "fall"
    cases.append(ForcedCase(chance, None if fell else squares[steps_taken(world, unit, path, done, None)], taken, hurt))
    return ForcedOutcome(path[-1], [case for case in cases if case.chance], risk if chance else None)


def harmful_forced_moves(world: WorldView, source: Unit, unit: Unit, effect: ForceMove) -> list[ForcedOutcome]:
    """Returns the outcome of each placement that can hurt, with everyone else where they stand now."""
    board, space = world.board, unit.space
    if not near_hazard_or_chasm(board, space, effect.squares):
        return []
    window, gap = window_around(board, space, effect.squares), distance(source.space, space)
    harmful = window.partly_on(hazards_and_chasms(board, window), space.size)
    if effect.manner != "slide":
        pulled = window.within(source.space, gap - (effect.manner == "pull"), space.size)
        harmful &= pulled if effect.manner == "pull" else ~pulled
    if not harmful & window.within(Space(space.x, space.y), effect.squares):  # none lies that way
        return []
    paths = forced_destinations(world, source, unit, effect).values()
    outcomes = [forced_outcome(world, unit, path) for path in paths if harmful & window.mask_of(path)]
    return [outcome for outcome in outcomes if outcome.risk]
