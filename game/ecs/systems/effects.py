"""What each kind of effect does."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import recipients
from game.ecs.steps import ApplyEffect, ChooseSquare
from game.ecs.systems.health import deal_damage, grant_temporary_hp, heal
from game.ecs.systems.spawning import change_board
from game.ecs.systems.statuses import apply_status, end_on, knock_prone, saving_throws
from game.ecs.view import WorldView
from game.ecs.world import World
from game.model.effects import (
    ApplyStatus,
    BoardEffect,
    CreatureEffect,
    Cure,
    DealDamage,
    ForceMove,
    GrantAction,
    GrantMove,
    GrantSave,
    GrantTemporaryHp,
    Heal,
    KnockProne,
    spares_minion,
)
from game.model.powers import Power
from game.model.statuses import is_cured


def effect_steps(
    world: WorldView, user: Unit, power: Power, hit: tuple[int, ...], missed: tuple[int, ...]
) -> Iterator[ApplyEffect]:
    """Yields a step for each effect of a power and each creature that gets it."""
    holder = (hit + missed)[0] if "holder" in power.needs else user.id if "held" in power.needs else None
    for effects, targets, miss in (
        (power.hit, hit, False),
        (power.miss, missed, True),
        (power.always, hit + missed, False),
    ):
        for effect in effects if targets else ():
            for unit in recipients(world, user, effect, targets):
                if not (miss and world.units[unit].creature.minion and spares_minion(effect)):
                    yield ApplyEffect(user.id, unit, effect, holder)


def apply_effect(world: World, step: ApplyEffect) -> None:
    if isinstance(step.effect, BoardEffect):
        change_board(world, step.effect)
    elif step.unit is not None and world.units[step.unit].present:
        _apply_to(world, world.units[step.unit], step.effect, step)


def _apply_to(world: World, unit: Unit, effect: CreatureEffect, step: ApplyEffect) -> None:
    source = step.source
    match effect:
        case ApplyStatus():
            apply_status(world, unit.id, effect.status_effect, source)
        case ForceMove() | GrantMove():
            world.then(*[ChooseSquare(source, unit.id, effect)] if source is not None else ())  # a thing cannot pick
        case KnockProne():
            knock_prone(world, unit.id, source)
        case Cure(conditions):
            end_on(world, unit, lambda _, status: is_cured(status, conditions, step.holder))
        case DealDamage():
            deal_damage(world, unit.id, effect.damage, source, "power")
        case Heal():
            heal(world, unit.id, effect.roll, source, effect.surge)
        case GrantTemporaryHp():
            grant_temporary_hp(world, unit, effect.roll)
        case GrantSave():
            saving_throws(world, unit.id)
        case GrantAction():
            if unit.id == world.turn.slot.unit:
                world.set(replace(world.turn, budget=world.turn.budget.with_extra_action()))
        case _:
            assert_never(effect)
