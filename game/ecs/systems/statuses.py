"""Lasting effects: how they begin, and when they end."""

from collections.abc import Callable

from game.ecs.components import Statuses
from game.ecs.units import Unit
from game.ecs.world import World
from game.model.events import Rolled, StatusBegan, StatusEnded
from game.model.lasting import PRONE, Lasting, Status

_BY_SOURCE = ("start_of_source_turn", "end_of_source_turn", "held")


def impose(world: World, unit: int, lasting: Lasting, source: int | None) -> None:
    """The same effect again starts afresh, and a new mark replaces the old."""
    marks = "marked" in lasting.conditions
    personal = lasting.until in _BY_SOURCE or lasting.exposes is not None

    def outdated(_: Unit, old: Status) -> bool:
        same = old.lasting == lasting and (old.source == source or not personal)
        return same or (marks and "marked" in old.lasting.conditions)

    bearer = end_on(world, world.units[unit], outdated)
    turn = world.turn
    status = Status(lasting, source, turn.number, turn.slot.round, turn.slot.tick)
    world.put(unit, Statuses((*bearer.statuses, status)))
    world.events.append(StatusBegan(unit, status))


def topple(world: World, unit: int, source: int | None) -> None:
    """Where the rule set has that condition."""
    if "prone" in world.rules.conditions and not world.units[unit].status("prone"):
        impose(world, unit, PRONE, source)


def end_on(world: World, unit: Unit, ends: Callable[[Unit, Status], bool]) -> Unit:
    statuses = unit.state.statuses.all
    ended = [status for status in statuses if ends(unit, status)]
    if not ended:
        return unit
    world.events.extend([StatusEnded(unit.id, status) for status in ended])
    return world.put(unit.id, Statuses(tuple([status for status in statuses if status not in ended])))


def end_everywhere(world: World, ends: Callable[[Unit, Status], bool]) -> None:
    for unit in world.units:
        for status in unit.state.statuses.all:
            if ends(unit, status):
                end_on(world, unit, ends)
                break


def expire_at_start(world: World, active: int) -> None:
    slot, clock = world.turn.slot, world.rules.ticks_per_round

    def ends(unit: Unit, status: Status) -> bool:
        until = status.lasting.until
        if until == "ticks":
            return (slot.round - status.round) * clock + slot.tick - status.tick >= status.lasting.ticks
        return (until == "start_of_target_turn" and unit.id == active) or (
            until == "start_of_source_turn" and status.source == active
        )

    end_everywhere(world, ends)


def expire_at_end(world: World, active: int, only_helping: str | None = None) -> None:
    """An effect that began in this very turn waits for the next. A delay ends `only_helping` that side."""
    number = world.turn.number

    def ends(unit: Unit, status: Status) -> bool:
        until = status.lasting.until
        due = (until == "end_of_target_turn" and unit.id == active) or (
            until == "end_of_source_turn" and status.source == active
        )
        if not due or status.turn >= number:
            return False
        return only_helping is None or (unit.home == only_helping) != status.lasting.harmful

    end_everywhere(world, ends)


def expire_with_round(world: World) -> None:
    end_everywhere(world, lambda _, status: status.lasting.until == "end_of_round")


def saving_throws(world: World, unit: int) -> None:
    """One against each effect that a save ends."""
    for status in world.units[unit].statuses:
        if status.lasting.until != "save_ends":
            continue
        bearer = world.units[unit]
        save = world.rules.saving_throw(bearer.stance, status.lasting, world.dice)
        world.events.append(Rolled(unit, save.check, status.lasting.name))
        if save.triumph:
            end_on(world, bearer, lambda _, other: other.lasting.until == "save_ends")
            return
        if save.check.passed:
            _end(world, bearer, status)


def _end(world: World, unit: Unit, status: Status) -> None:
    end_on(world, unit, lambda _, other: other is status)
