"""Moves a creature where a power's user has placed it: by a push, a pull, a slide, a shift or a teleport."""

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import hazard_saves, steps_taken
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.movement import COSTLIEST_STEP, moving_as, path_cost, placing_prompt
from game.ecs.queries.things import direction
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import ChooseSquare, ContinueMove
from game.ecs.systems.health import enter_hazard, fall
from game.ecs.systems.movement import displace, entering, move
from game.ecs.systems.props import push_prop
from game.ecs.systems.secrets import entering_things, up_to_a_trap
from game.ecs.systems.statuses import knock_prone
from game.ecs.world import World
from game.grid.space import Path, Square
from game.grid.terrain import can_stand
from game.model.effects import ForceMove, GrantMove
from game.model.events import Rolled
from game.model.prompts import Placing
from game.model.things import NO_SIDE
from game.model.turns import MoveAllowance


def offer_square(world: World, step: ChooseSquare) -> Placing | None:
    """Asks where a power moves a creature. A thing asks nobody, and goes as far and as straight as it can."""
    prompt = placing_prompt(world, step)
    if prompt is None or prompt.side != NO_SIDE:
        return prompt
    unit, source = world.units[step.unit], world.units[step.source]
    if isinstance(step.effect, GrantMove):
        return replace(prompt, side=unit.side)
    way = direction(*(unit.space, source.space) if step.effect.manner == "pull" else (source.space, unit.space))

    def rank(square: Square) -> tuple[int, int]:
        steps = len(prompt.paths[square])
        return -steps, abs(unit.space.x + way[0] * steps - square[0]) + abs(unit.space.y + way[1] * steps - square[1])

    place(world, prompt, step.effect, min(prompt.paths, key=rank))
    return None


def place(world: World, prompt: Placing, effect: ForceMove | GrantMove, square: Square) -> None:
    unit, path = world.units[prompt.unit], prompt.paths[square]
    start = unit.space.square
    if unit.creature.prop:
        push_prop(world, unit, path, prompt.manner, prompt.source)
    elif isinstance(effect, ForceMove):
        _force(world, prompt, unit, path)
    elif effect.manner == "teleport":
        _teleport(world, prompt, unit, square)
    else:
        granted = MoveAllowance(COSTLIEST_STEP * len(path))
        cost = path_cost(world, moving_as(world, unit, effect.ways), path, granted)
        world.turn = replace(world.turn, spare_move=max(0, world.turn.spare_move - cost))
        world.then(ContinueMove(unit.id, effect.manner, path, start, start, granted=granted.points, ways=effect.ways))


def _teleport(world: World, prompt: Placing, unit: Unit, square: Square) -> None:
    arrived = move(world, unit, (square,), "teleport")
    if prompt.side == unit.side:  # sent by an enemy, it has not moved by its own will
        entered, _ = entering(world, unit, unit.space, arrived.space)
        world.then(*entered, *triggered_steps(world, Occurrence("move", arrived, start=unit.space)))
    world.then(*entering_things(world, arrived, unit.space, landed=True))
    if hazard := hazard_at(world, arrived.space, unit.space):
        enter_hazard(world, unit.id, hazard)


def _force(world: World, prompt: Placing, unit: Unit, path: Path) -> None:
    _force_along(world, prompt, unit, up_to_a_trap(world, unit, path))
    moved = world.units[unit.id]
    if not moved.dead and moved.space != unit.space:
        world.then(
            *entering_things(world, moved, unit.space, landed=True),
            *triggered_steps(world, Occurrence("forced_move", world.units[prompt.source], (unit.id,))),
        )


def _force_along(world: World, prompt: Placing, unit: Unit, path: Path) -> None:
    done, saved, saved_at = 0, None, None
    for step, hazard in list(hazard_saves(world, unit, path, unit.id in world.turn.hurt_by_hazard)):
        rolled = Rolled(unit.id, world.roller.saving_roll(unit), "hazard" if hazard else "chasm")
        if rolled.check.passed:
            saved, saved_at = rolled, step
            break
        world.events.append(rolled)
        unit, done = move(world, unit, path[done : step + 1], prompt.manner), step + 1
        if hazard:
            enter_hazard(world, unit.id, hazard, prompt.source)
        else:
            fall(world, unit, prompt.source)
        unit = world.units[unit.id]
        if unit.dead:
            return
    if (end := steps_taken(world, unit, path, done, saved_at)) > done:
        unit = move(world, unit, path[done:end], prompt.manner)
    if not can_stand(world.board, unit.space):
        displace(world, unit, unit.space)
    if saved:
        world.events.append(saved)
        knock_prone(world, unit.id, prompt.source)
