"""How a square that is pointed at becomes the use of a power."""

import math
from contextlib import suppress
from itertools import groupby

from game.battle import Battle, Unit
from game.ecs.queries.things import door_of, is_prop, things_at
from game.grid.sight import blast_corners, straight_wall
from game.grid.space import Path, Square
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.powers import AREAS, Power
from game.ui.battle.plans import Plan, plan_use, refused
from game.ui.battle.view.highlights import RANGE, Highlight

_WALL_STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


def needs_no_aim(power: Power) -> bool:
    return power.shape in ("personal", "close_burst")


def picks_creatures(power: Power) -> bool:
    return power.shape != "personal" and power.shape not in AREAS


def thing_on(battle: Battle, square: Square) -> Unit | None:
    """Returns the prop on a square, or the shut door that fills it."""
    for thing in things_at(battle.view, square):
        door = door_of(battle.view, thing)
        if not (door.open or door.edges) if door else is_prop(thing) and thing.up:
            return thing
    return None


def door_beside(battle: Battle, square: Square) -> Unit | None:
    """Returns a shut door on one of a square's edges."""
    doors = [(thing, door_of(battle.view, thing)) for thing in things_at(battle.view, square)]
    return next((thing for thing, door in doors if door and door.edges and not door.open), None)


def target_at(battle: Battle, square: Square | None) -> Unit | None:
    """Returns what a power would be aimed at on a square. A creature comes before any prop or door."""
    return (battle.unit_at(square) or thing_on(battle, square) or door_beside(battle, square)) if square else None


def use_at(
    battle: Battle, unit: Unit, power: Power, square: Square | None, picked: tuple[int, ...] = (), wall_turns: int = 0
) -> Use | None:
    """Aims a power at a square, legally or not. An area that cannot be centered on a unit catches it with its edge."""
    target = target_at(battle, square)
    if needs_no_aim(power):
        return Use(power.key)
    if picks_creatures(power):
        targets = picked + ((target.id,) if target and target.id not in picked else ())
        return Use(power.key, targets) if targets else None
    if square is None:
        return None
    if power.shape == "close_blast":
        off, corners = (power.size - 1) / 2, blast_corners(unit.space, power.size)
        return Use(power.key, (), min(corners, key=lambda at: math.dist((at[0] + off, at[1] + off), square)))
    if power.shape == "wall" and wall_turns % len(_WALL_STEPS):
        return Use(power.key, (), square, _turned_wall(battle, unit, power, square, wall_turns))
    use = Use(power.key, (), square)
    if power.shape == "area" and target and battle.refusal(use):
        return battle.use_on(unit, power, target) or use
    return use


def _turned_wall(battle: Battle, unit: Unit, power: Power, middle: Square, turns: int) -> Path:
    """Returns as much of a straight wall as can be placed. Unturned, it would lie across the unit's view."""

    def allowed(square: Square) -> bool:
        with suppress(Illegal):
            return bool(battle.area(unit, Use(power.key, wall=(square,))))
        return False

    across, down = _WALL_STEPS[turns % len(_WALL_STEPS)]
    beside = abs(middle[0] - unit.space.x) >= abs(middle[1] - unit.space.y)
    whole = straight_wall(middle, power.size, (across, down) if beside else (down, across))
    return next(run for run in (tuple(run) for _, run in groupby(whole, allowed)) if middle in run)


def drawn_wall(so_far: Path, end: Square, size: int) -> Path:
    """Returns a wall that goes on toward a square, until it gets there, runs into itself or has its full size."""
    wall = list(so_far or (end,))
    while wall[-1] != end and len(wall) < size:
        x, y = wall[-1]
        step = x + (end[0] > x) - (end[0] < x), y + (end[1] > y) - (end[1] < y)
        if step in wall:
            break
        wall.append(step)
    return tuple(wall)


def plan_aimed(battle: Battle, unit: Unit, use: Use) -> Plan:
    """Plans a use. An area that is refused still shows its squares, if it has any."""
    plan, power = plan_use(battle, unit, use), unit.power(use.power)
    if plan.refusal and power.shape in AREAS:
        with suppress(Illegal):
            return refused(unit, plan.refusal, power, battle.area(unit, use))
    return plan


def range_highlights(battle: Battle, unit: Unit, power: Power) -> tuple[Highlight, ...]:
    if needs_no_aim(power) or power.shape == "anywhere":
        return ()
    space, board, far = unit.space, battle.board, power.size if power.shape == "close_blast" else power.farthest
    across = range(max(0, space.x - far), min(board.columns, space.x + space.size + far))
    down = range(max(0, space.y - far), min(board.rows, space.y + space.size + far))
    return (Highlight(RANGE, frozenset((x, y) for x in across for y in down if board.at((x, y)) != "wall")),)


def aiming_hint(power: Power) -> str:
    if power.shape == "wall":
        return f"Pick a square. Choose {power.name} again to turn it."
    if not picks_creatures(power):
        return "Pick a square."
    return (
        f"Pick up to {power.targets} targets. Pick one twice to settle for fewer."
        if power.targets > 1
        else "Pick a target."
    )
