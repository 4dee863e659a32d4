"""What each kind of effect does."""

from typing import assert_never

from msgspec.structs import replace

from game.ecs.components import MOST_TRIGGERS
from game.ecs.entities import Unit
from game.ecs.queries.effects import group_of, in_order
from game.ecs.queries.forced_moves import is_immovable
from game.ecs.queries.movement import granted_squares
from game.ecs.queries.stages import stage_step
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.steps import ApplyEffect, ApplyToGroup, ChooseSquare, OfferStage
from game.ecs.systems.health import change_surges, deal_damage, grant_temporary_hp, heal
from game.ecs.systems.map_events import apply_board_effect
from game.ecs.systems.movement import cut_short
from game.ecs.systems.resources import change_uses
from game.ecs.systems.spawning import create_zone, remove_zones, summon
from game.ecs.systems.statuses import apply_status, end_on, knock_prone, saving_throws, sustain
from game.ecs.world import World
from game.model import effects
from game.model.effects import BoardEffect, ResourceChange, StatusChange, spares_minion
from game.model.events import Resisted
from game.model.setups import Maker
from game.model.statuses import is_cured


def apply_to_group(world: World, step: ApplyToGroup) -> None:
    source, context, first = world.units[step.source], step.context, step.effects[0]
    around = (None if context.target is None else world.units[context.target]) if first.around_target else source
    middle = around.space if around and around.present else context.space
    members = group_of(world, source, first, middle) if middle else []
    steps: list[ApplyEffect | OfferStage] = []
    for effect in step.effects:
        if isinstance(effect, effects.GrantUse) and effect.pick_one:
            others = tuple([unit.id for unit in members if unit.id != context.provoker or unit.id == source.id])
            steps += [OfferStage(source.id, effect, others, context)] if others else []
            continue
        for unit in in_order(source, effect, members):
            if not (step.missed and unit.creature.minion and spares_minion(effect)):
                steps.append(ApplyEffect(source.id, unit.id, effect, None, context))
    world.then(*steps)


def apply_effect(world: World, step: ApplyEffect) -> None:
    effect, source = step.effect, step.source
    if isinstance(effect, BoardEffect):
        return apply_board_effect(world, effect, by_event=source is None)
    if step.unit is None:
        return None
    unit = world.units[step.unit]
    if isinstance(effect, effects.Summon | effects.CreateZone):
        return None if source is None else _place(world, world.units[source], unit, effect, step)
    if unit.dead and not (unit.present and source == unit.id):  # only its own dying effects reach it
        return None
    if unit.creature.prop and not _reaches_props(effect):
        return None
    if isinstance(effect, StatusChange):
        return _change_statuses(world, unit, effect, step)
    if isinstance(effect, ResourceChange):
        return _change_resources(world, unit, effect, step)
    return _move_or_use(world, unit, effect, step)


def _reaches_props(effect: effects.Effect) -> bool:
    is_stage = isinstance(effect, effects.GrantUse) and not effect.by_recipient
    return is_stage or isinstance(effect, effects.DealDamage | effects.ForceMove)


def _place(
    world: World, user: Unit, unit: Unit, effect: effects.Summon | effects.CreateZone, step: ApplyEffect
) -> None:
    space, area = unit.space if unit.present else step.context.space, step.context.area
    if space and isinstance(effect, effects.Summon):
        summon(world, user, effect, area[len(area) // 2] if area else space.square)
    elif space and isinstance(effect, effects.CreateZone):
        create_zone(world, user, effect, area, space)


def _change_statuses(world: World, unit: Unit, effect: StatusChange, step: ApplyEffect) -> None:
    match effect:
        case effects.ApplyStatus(status_effect):
            if "zone" in status_effect.keeps:  # the zones that follow replace those of its last use
                remove_zones(world, Maker(unit.id, status_effect.name))
            apply_status(world, unit.id, status_effect, step.source)
        case effects.KnockProne():
            knock_prone(world, unit.id, step.source)
        case effects.Cure(conditions):
            cured = end_on(world, unit, lambda _, status: is_cured(status, conditions, step.holder))
            if unit.status("prone") and not cured.status("prone"):
                world.then(*triggered_steps(world, Occurrence("stand", cured)))
        case effects.RemoveStatus(word):
            end_on(world, unit, lambda _, status: status.status_effect.goes_by(word))
        case effects.Sustain(name):
            sustain(world, unit.id, name)
        case effects.GrantSave():
            saving_throws(world, unit.id)
        case _:
            assert_never(effect)


def _change_resources(world: World, unit: Unit, effect: ResourceChange, step: ApplyEffect) -> None:
    match effect:
        case effects.DealDamage():
            deal_damage(world, unit.id, effect.damage, step.source, step.context.cause)
        case effects.Heal():
            heal(world, unit.id, effect.roll, step.source, effect.surge)
        case effects.GrantTemporaryHp():
            grant_temporary_hp(world, unit, effect.roll)
        case effects.ChangeSurges(by):
            change_surges(world, unit, by)
        case effects.ChangeUses(power, by):
            change_uses(world, unit, power, by)
        case effects.GrantAction(action, by):
            if unit.id == world.turn.slot.unit and world.turn.budget.extra < MOST_TRIGGERS:
                world.turn = replace(world.turn, budget=world.turn.budget.with_extra_action(action, by))
        case _:
            assert_never(effect)


def _move_or_use(
    world: World,
    unit: Unit,
    effect: effects.ForceMove | effects.GrantMove | effects.Halt | effects.GrantUse,
    step: ApplyEffect,
) -> None:
    source, context = step.source, step.context
    target = context.focus if context.target == unit.id else context.target  # one who was picked is not the target
    if isinstance(effect, effects.Halt):
        return cut_short(world, unit)
    if source is None:  # an event cannot pick a square or a target
        return None
    match effect:
        case effects.ForceMove() if is_immovable(unit):
            world.events += [] if unit.creature.prop else [Resisted(unit.id, "being moved")]
        case effects.ForceMove():
            world.then(ChooseSquare(source, unit.id, effect, target))
        case effects.GrantMove():
            squares = granted_squares(world, unit, effect)
            world.turn = replace(world.turn, spare_move=squares)
            world.then(ChooseSquare(source, unit.id, replace(effect, squares=squares), target))
        case effects.GrantUse():
            world.then(stage_step(world, source, unit, effect, context))
        case _:
            assert_never(effect)
    return None
