"""Creatures moved by a power: pushed, pulled, slid, shifted or teleported."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ecs.steps import ChooseSquare, ContinueMove
from game.ecs.systems.hazards import burn, hazard_at, hazard_on_step
from game.ecs.systems.health import leave
from game.ecs.systems.movement import DEAREST_STEP, is_free, reach_of
from game.ecs.systems.reactions import arrivals, watchers
from game.ecs.systems.statuses import topple
from game.ecs.systems.striding import displace, move
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.forced import forced_paths
from game.grid.ground import can_stand, over_chasm
from game.grid.sight import adjacent, has_line
from game.grid.space import Path, Space, Square, positions_near
from game.model.effects import ForceMove, GrantMove
from game.model.events import Downed, Rolled
from game.model.prompts import Placing
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.model.turns import MoveAllowance

_HARMLESS = Damage(Roll())


class Brink(NamedTuple):
    """A step of a forced move that allows a saving roll."""

    step: int
    hazard: Damage | None
    """None for a fall."""


def choose(world: World, step: ChooseSquare) -> Placing | None:
    source, unit = world.units[step.source], world.units[step.unit]
    paths = destinations(world, source, unit, step.effect) if source.present and unit.present else None
    manner = step.effect.manner
    return Placing(source.side, unit.id, source.id, manner, paths) if paths else None


def destinations(world: World, source: Unit, unit: Unit, effect: ForceMove | GrantMove) -> dict[Square, Path]:
    if isinstance(effect, ForceMove):
        others = [other.space for other in world.units if other.id != unit.id]
        flies = unit.creature.flies
        paths = forced_paths(world.board, effect.manner, source.space, unit.space, effect.squares, others, flies)
        if effect.stay_adjacent:
            return {at: path for at, path in paths.items() if adjacent(world.board, source.space, unit.space.at(at))}
        return paths
    if effect.manner == "teleport":
        return {square: (square,) for square in _teleport_goals(world, source, unit, effect.squares)}
    if isinstance(world.cached_rules.allowance(unit.capabilities, "shift"), str) or not unit.capabilities.acts:
        return {}
    reach = reach_of(world, unit, "shift", MoveAllowance(effect.squares))
    return {square: reach.path(square) for square in reach.squares}


def _teleport_goals(world: World, source: Unit, unit: Unit, squares: int) -> Iterator[Square]:
    """An enemy cannot be sent into a hazard, since that would skip its saving roll."""
    start = unit.space
    for square in positions_near(Space(*start.square), squares):
        goal = start.at(square)
        safe = source.side == unit.side or not hazard_at(world, goal)
        if goal != start and safe and is_free(world, unit, goal) and has_line(world.board, start, goal):
            yield square


def place(world: World, prompt: Placing, square: Square) -> None:
    unit, path = world.units[prompt.unit], prompt.paths[square]
    start = unit.space.square
    if prompt.manner == "shift":
        world.then(ContinueMove(unit.id, "shift", path, start, start, granted=DEAREST_STEP * len(path)))
    elif prompt.manner == "teleport":
        _teleport(world, prompt, unit, square)
    else:
        _force(world, prompt, unit, path)


def _teleport(world: World, prompt: Placing, unit: Unit, square: Square) -> None:
    """Those who wait for a creature to come near react to it, unless an enemy sent it."""
    arrived = move(world, unit, (square,), "teleport")
    if prompt.side == unit.side:
        world.then(*arrivals(world, watchers(world, unit), unit, arrived))
    if hazard := hazard_at(world, arrived.space, unit.space):
        burn(world, unit.id, hazard)


def brinks(world: World, unit: Unit, path: Path) -> Iterator[Brink]:
    """Once a hazard has hurt a creature in this turn, it rolls only to stay on safe ground."""
    space, hurt_by_hazard = unit.space, unit.id in world.turn.hurt_by_hazard
    for step, square in enumerate(path):
        before, space = space, space.at(square)
        if over_chasm(world.board, space) and not unit.creature.flies:
            yield Brink(step, None)
        elif hazard := hazard_on_step(world, unit, before, space, last=step + 1 == len(path)):
            if not hurt_by_hazard:
                yield Brink(step, hazard)
            elif not hazard_at(world, unit.space if unit.creature.flies else before):
                yield Brink(step, _HARMLESS)
            hurt_by_hazard = True


def _force(world: World, prompt: Placing, unit: Unit, path: Path) -> None:
    done, end = 0, len(path)
    saved = None
    for step, hazard in list(brinks(world, unit, path)):
        rolled = Rolled(
            unit.id, world.rules.saving_roll(unit.capabilities, world.dice), "hazard" if hazard else "chasm"
        )
        if rolled.check.passed:
            saved, end = rolled, step
            break
        world.events.append(rolled)
        unit, done = move(world, unit, path[done : step + 1], prompt.manner), step + 1
        if hazard:
            burn(world, unit.id, hazard, prompt.source)
        else:
            _fall(world, unit, prompt.source)
        unit = world.units[unit.id]
        if not unit.present:
            return
    while end > done and not _can_be_left(world, unit, unit.space.at(path[end - 1]), bool(saved)):
        end -= 1
    if end > done:
        unit = move(world, unit, path[done:end], prompt.manner)
    if not can_stand(world.board, unit.space):
        displace(world, unit, unit.space)
    if saved:
        world.events.append(saved)
        topple(world, unit.id, prompt.source)


def _can_be_left(world: World, unit: Unit, space: Space, saved: bool) -> bool:
    """A flier that saves does not come down in a hazard that it was only passing over."""
    return can_stand(world.board, space) and not (saved and unit.creature.flies and hazard_at(world, space))


def _fall(world: World, unit: Unit, source: int) -> None:
    if unit.capabilities.health_state.state == "up":
        world.events.append(Downed(unit.id, source))
    leave(world, unit, "fell")
