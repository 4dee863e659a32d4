"""Applies statuses, and ends them when they expire, are saved against or are cured."""

from collections.abc import Callable, Container
from functools import partial
from typing import get_args

from msgspec.structs import replace

from game.ecs.components import Statuses
from game.ecs.entities import Unit
from game.ecs.queries.effects import direct_steps
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import EndStatus
from game.ecs.world import World
from game.model.events import Resisted, Rolled, StatusBegan, StatusEnded, StatusSustained
from game.model.statuses import PRONE, Duration, Status, StatusEffect

_ANY = frozenset(get_args(Duration))
_BY_SOURCE = ("start_of_source_turn", "end_of_source_turn", "held")


def apply_status(world: World, unit: int, status_effect: StatusEffect, source: int | None) -> None:
    """Puts a status on a creature. The same one again starts afresh, and a mark, stance or form replaces the last."""
    before = world.units[unit]
    if immune := before.capabilities.immune:
        left = status_effect.without(immune)
        if left is None:
            world.events.append(Resisted(unit, status_effect.name))
            return
        status_effect = left
    marks, exclusive = "marked" in status_effect.conditions, status_effect.exclusive
    personal = status_effect.until in _BY_SOURCE or status_effect.exposes is not None

    def outdated(_: Unit, old: Status) -> bool:
        same = old.status_effect == status_effect and (old.source == source or not personal)
        rival = bool(exclusive) and old.status_effect.exclusive == exclusive
        return same or rival or (marks and "marked" in old.status_effect.conditions)

    bearer = end_on(world, before, outdated)
    turn = world.turn
    status = Status(status_effect, source, turn.number, turn.slot.round, turn.slot.tick)
    after = world.put(unit, Statuses((*bearer.statuses, status)))
    world.events.append(StatusBegan(unit, status))
    if "gain" in world.listeners:
        actor = None if source is None else world.units[source]
        gained = sorted(after.capabilities.conditions - before.capabilities.conditions)
        world.then(*triggered_steps(world, *[Occurrence("gain", actor, (unit,), condition=each) for each in gained]))


def sustain(world: World, source: int, name: str) -> None:
    """Starts afresh each sustained status of one name and source, whoever has it."""
    number = world.turn.number
    for unit in world.creatures.values():
        own = [each for each in unit.statuses if each.source == source and each.status_effect.sustained]
        if kept := [each for each in own if each.status_effect.name == name]:
            world.events.extend([StatusSustained(unit.id, status, number) for status in kept])
            world.put(
                unit.id, Statuses(tuple([replace(one, turn=number) if one in kept else one for one in unit.statuses]))
            )


def end_status(world: World, step: EndStatus) -> None:
    end_on(world, world.units[step.unit], lambda _, status: status == step.status, runs_out=True)


def knock_prone(world: World, unit: int, source: int | None) -> None:
    """Makes a creature prone, if the rule set has that condition."""
    if "prone" in world.rules.conditions and not world.units[unit].status("prone"):
        apply_status(world, unit, PRONE, source)


def end_on(world: World, unit: Unit, ends: Callable[[Unit, Status], bool], runs_out: bool = False) -> Unit:
    """Ends some statuses. Only one that `runs_out`, by time, a save or a trigger, has an aftereffect."""
    statuses = unit.statuses
    ended = [status for status in statuses if ends(unit, status)]
    if not ended:
        return unit
    world.events.extend([StatusEnded(unit.id, status) for status in ended])
    unit = world.put(unit.id, Statuses(tuple([status for status in statuses if status not in ended])))
    for status in reversed(ended) if runs_out else ():
        _follow_with(world, unit, status, status.status_effect.after)
    return unit


def _follow_with(world: World, bearer: Unit, status: Status, power: str | None) -> None:
    if power:
        world.then(*direct_steps(world, bearer if status.source is None else world.units[status.source], power, bearer))


def end_everywhere(
    world: World, ends: Callable[[Unit, Status], bool], runs_out: bool = False, only: Container[Duration] = _ANY
) -> None:
    """Ends some statuses of every creature. It asks `ends` about a creature `only` if it has one of some durations."""
    for unit in world.creatures.values():
        for status in unit.statuses:
            if status.status_effect.until in only and ends(unit, status):
                end_on(world, unit, ends, runs_out)
                break


def expire_at_start(world: World, active: int) -> None:
    slot, clock = world.turn.slot, world.rules.ticks_per_round

    def ends(unit: Unit, status: Status) -> bool:
        until = status.status_effect.until
        if until == "ticks":
            return (slot.round - status.round) * clock + slot.tick - status.tick >= status.status_effect.ticks
        return (until == "start_of_target_turn" and unit.id == active) or (
            until == "start_of_source_turn" and status.source == active
        )

    end_everywhere(world, ends, runs_out=True, only=("start_of_target_turn", "start_of_source_turn", "ticks"))


def expire_at_end(world: World, active: int, only_helping: str | None = None) -> None:
    """Ends what lasts until the end of this turn, unless it began in it. A delay ends `only_helping` that side."""
    number = world.turn.number

    def ends(unit: Unit, status: Status) -> bool:
        until = status.status_effect.until
        if until == "end_of_turn":
            return True
        due = (until == "end_of_target_turn" and unit.id == active) or (
            until == "end_of_source_turn" and status.source == active
        )
        if not due or status.turn >= number:
            return False
        return only_helping is None or (unit.home == only_helping) != status.status_effect.harmful

    end_everywhere(world, ends, runs_out=True, only=("end_of_target_turn", "end_of_source_turn", "end_of_turn"))


def expire_with_round(world: World) -> None:
    end_everywhere(world, lambda _, status: status.status_effect.until == "end_of_round", runs_out=True)


def saving_throws(world: World, unit: int) -> None:
    """Rolls a saving throw against each status that a save ends."""
    for status in world.units[unit].statuses:
        if status.status_effect.until != "save_ends":
            continue
        bearer = world.units[unit]
        throw = partial(world.rules.saving_throw, bearer.capabilities, status.status_effect)
        save = world.roller.check(throw, lambda save: not save.check.passed)
        world.events.append(Rolled(unit, save.check, status.status_effect.name))
        if save.critical:
            end_on(world, bearer, lambda _, other: other.status_effect.until == "save_ends", runs_out=True)
            return
        if save.check.passed or status.status_effect.failed_save:
            _end(world, bearer, status, bool(save.check.passed))


def _end(world: World, unit: Unit, status: Status, saved: bool) -> None:
    unit = end_on(world, unit, lambda _, other: other is status, runs_out=saved)
    _follow_with(world, unit, status, None if saved else status.status_effect.failed_save)
