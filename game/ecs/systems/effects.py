"""What each kind of effect does."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ecs.steps import ApplyEffect, ChooseSquare
from game.ecs.systems.health import bolster, harm, heal
from game.ecs.systems.statuses import end_on, impose, saving_throws, topple
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.sight import has_line
from game.grid.space import distance
from game.model.effects import (
    ApplyStatus,
    Cure,
    DealDamage,
    Effect,
    ForceMove,
    GrantAction,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
)
from game.model.powers import Power
from game.model.statuses import Condition, Status


def effect_steps(
    world: World, user: Unit, power: Power, hit: tuple[int, ...], missed: tuple[int, ...]
) -> Iterator[ApplyEffect]:
    for effects, targets in ((power.hit, hit), (power.miss, missed), (power.always, hit + missed)):
        for effect in effects if targets else ():
            for unit in recipients(world, user, effect, targets):
                spared = effects is power.miss and world.units[unit].creature.minion and _hurts(effect)
                if not spared:
                    yield ApplyEffect(user.id, unit, effect, _holder(user, power, targets))


def _holder(user: Unit, power: Power, targets: tuple[int, ...]) -> int | None:
    """Whose hold a power is about."""
    if "holder" in power.needs:
        return targets[0]
    return user.id if "held" in power.needs else None


def recipients(world: World, user: Unit, effect: Effect, targets: tuple[int, ...]) -> tuple[int, ...]:
    if effect.to == "target":
        return _front_first(world, user, effect, targets) if isinstance(effect, ForceMove) else targets
    if effect.to == "self":
        return (user.id,)
    near = [
        unit for unit in world.units if unit.side == user.side and distance(user.space, unit.space) <= effect.within
    ]
    return tuple([ally.id for ally in near if ally.id != user.id and has_line(world.board, user.space, ally.space)])


def _front_first(world: World, user: Unit, effect: ForceMove, targets: tuple[int, ...]) -> tuple[int, ...]:
    """So that none is stopped by another that is about to go the same way."""

    def gap(target: int) -> int:
        return distance(user.space, world.units[target].space)

    return tuple(sorted(targets, key=gap, reverse=effect.manner == "push"))


def _hurts(effect: Effect) -> bool:
    return isinstance(effect, DealDamage) or (
        isinstance(effect, ApplyStatus) and effect.status_effect.ongoing is not None
    )


def _cured(status: Status, conditions: tuple[Condition, ...], holder: int | None) -> bool:
    """All that lasts as long as a hold goes with it."""
    status_effect = status.status_effect
    causes = {*status_effect.conditions, *(["ongoing"] if status_effect.ongoing else [])}
    if status_effect.until == "held":
        return holder in (None, status.source) and not {*causes, "grabbed"}.isdisjoint(conditions)
    return not causes.isdisjoint(conditions)


def resolve(world: World, step: ApplyEffect) -> None:
    unit, source = world.units[step.unit], step.source
    if not unit.present:
        return
    match step.effect:
        case ApplyStatus(status_effect=status_effect):
            impose(world, unit.id, status_effect, source)
        case ForceMove() | GrantMove():
            world.then(ChooseSquare(source, unit.id, step.effect))
        case KnockProne():
            topple(world, unit.id, source)
        case Cure(conditions=conditions):
            end_on(world, unit, lambda _, status: _cured(status, conditions, step.holder))
        case DealDamage(damage=damage):
            harm(world, unit.id, damage, source, "power")
        case Heal(roll=roll, surge=surge):
            heal(world, unit.id, roll, source, surge)
        case GrantTemporaryHp(roll=roll):
            bolster(world, unit, roll)
        case GrantSave():
            saving_throws(world, unit.id)
        case GrantAction() if unit.id == world.turn.slot.unit:
            world.set(replace(world.turn, budget=world.turn.budget.with_extra_action()))
