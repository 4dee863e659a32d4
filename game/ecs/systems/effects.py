"""What each kind of effect does."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ecs.steps import Choose, Resolve
from game.ecs.systems.health import bolster, harm, heal
from game.ecs.systems.statuses import end_on, impose, saving_throws, topple
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.sight import has_line
from game.grid.space import distance
from game.model.effects import (
    Bolster,
    Cure,
    Effect,
    Force,
    GrantAction,
    GrantSave,
    Harm,
    Heal,
    Impose,
    Relocate,
    Topple,
)
from game.model.lasting import Condition, Status
from game.model.powers import Power


def effect_steps(
    world: World, user: Unit, power: Power, hit: tuple[int, ...], missed: tuple[int, ...]
) -> Iterator[Resolve]:
    for effects, targets in ((power.hit, hit), (power.miss, missed), (power.always, hit + missed)):
        for effect in effects if targets else ():
            for unit in recipients(world, user, effect, targets):
                spared = effects is power.miss and world.units[unit].creature.minion and _hurts(effect)
                if not spared:
                    yield Resolve(user.id, unit, effect, _holder(user, power, targets))


def _holder(user: Unit, power: Power, targets: tuple[int, ...]) -> int | None:
    """Whose hold a power is about."""
    if "holder" in power.needs:
        return targets[0]
    return user.id if "held" in power.needs else None


def recipients(world: World, user: Unit, effect: Effect, targets: tuple[int, ...]) -> tuple[int, ...]:
    if effect.to == "target":
        return _front_first(world, user, effect, targets) if isinstance(effect, Force) else targets
    if effect.to == "self":
        return (user.id,)
    near = [
        unit for unit in world.units if unit.side == user.side and distance(user.space, unit.space) <= effect.within
    ]
    return tuple([ally.id for ally in near if ally.id != user.id and has_line(world.board, user.space, ally.space)])


def _front_first(world: World, user: Unit, effect: Force, targets: tuple[int, ...]) -> tuple[int, ...]:
    """So that none is stopped by another that is about to go the same way."""

    def gap(target: int) -> int:
        return distance(user.space, world.units[target].space)

    return tuple(sorted(targets, key=gap, reverse=effect.forcing == "push"))


def _hurts(effect: Effect) -> bool:
    return isinstance(effect, Harm) or (isinstance(effect, Impose) and effect.lasting.ongoing is not None)


def _cured(status: Status, conditions: tuple[Condition, ...], holder: int | None) -> bool:
    """All that lasts as long as a hold goes with it."""
    lasting = status.lasting
    causes = {*lasting.conditions, *(["ongoing"] if lasting.ongoing else [])}
    if lasting.until == "held":
        return holder in (None, status.source) and not {*causes, "grabbed"}.isdisjoint(conditions)
    return not causes.isdisjoint(conditions)


def resolve(world: World, step: Resolve) -> None:
    unit, source = world.units[step.unit], step.source
    if not unit.present:
        return
    match step.effect:
        case Impose(lasting=lasting):
            impose(world, unit.id, lasting, source)
        case Force() | Relocate():
            world.then(Choose(source, unit.id, step.effect))
        case Topple():
            topple(world, unit.id, source)
        case Cure(conditions=conditions):
            end_on(world, unit, lambda _, status: _cured(status, conditions, step.holder))
        case Harm(damage=damage):
            harm(world, unit.id, damage, source, "power")
        case Heal(roll=roll, surge=surge):
            heal(world, unit.id, roll, source, surge)
        case Bolster(roll=roll):
            bolster(world, unit, roll)
        case GrantSave():
            saving_throws(world, unit.id)
        case GrantAction() if unit.id == world.turn.slot.unit:
            world.set(replace(world.turn, budget=world.turn.budget.with_extra_action()))
