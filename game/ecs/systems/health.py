"""Damage, healing, going down and leaving the board."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from game.ecs.components import Health, Statuses
from game.ecs.entities import Unit
from game.ecs.queries.triggers import Circumstances, Occurrence, triggered_steps
from game.ecs.steps import Depart, Step
from game.ecs.systems.statuses import knock_prone
from game.ecs.world import World
from game.model.events import (
    Bloodied,
    ChangedSurges,
    Damaged,
    Departure,
    Downed,
    GainedTemporaryHp,
    Healed,
    LeftBoard,
    Revived,
    Rolled,
)
from game.model.rolls import DamageCause, DamageRoll, Modifier, Roll
from game.model.statuses import Damage
from game.model.triggers import TriggerEvent
from game.model.when import Fact


def take_damage(
    world: World,
    victim: int,
    damage_rolls: tuple[DamageRoll, ...],
    source: int | None,
    cause: DamageCause,
    circumstances: Circumstances | None = None,
) -> None:
    """Applies rolled damage. `circumstances` are those of the attack that dealt it."""
    before = world.units[victim]
    if before.dead or (before.creature.prop and not before.creature.prop.breakable):
        return
    amount = sum([damage_roll.amount for damage_roll in damage_rolls])
    health = before.health.damaged(amount)
    world.events.append(Damaged(victim, source, cause, damage_rolls, amount, health.hp, health.temporary_hp))

    def facts(target: int) -> set[Fact]:
        types = cast(list[Fact], [kind for each in damage_rolls if each.amount for kind in each.types])
        return {*types, *(circumstances(target) if circumstances else ())}

    _lower_health(world, before, health, source, facts if amount else None)


def deal_damage(world: World, victim: int, damage: Damage, source: int | None, cause: DamageCause) -> None:
    """Rolls and deals damage that needs no attack roll."""
    unit = world.units[victim]
    if not unit.dead:
        take_damage(world, victim, (world.roller.damage(unit, damage, cause),), source, cause)


def enter_hazard(world: World, unit: int, damage: Damage, source: int | None = None) -> None:
    """Deals the damage for entering a hazard, which a creature takes once in a turn."""
    turn = world.turn
    if unit not in turn.hurt_by_hazard:
        world.turn = replace(turn, hurt_by_hazard=(*turn.hurt_by_hazard, unit))
        deal_damage(world, unit, damage, source, "hazard")


def _lower_health(world: World, before: Unit, health: Health, source: int | None, facts: Circumstances | None) -> None:
    """Sets a creature's health, and pushes all that this sets off. Without `facts`, it took no damage."""
    after = world.put(before.id, health)
    if after.creature.prop:
        return _damage_prop(world, after, source, facts)
    was, now = before.capabilities.health_state, after.capabilities.health_state
    events: list[TriggerEvent] = ["damage"] if facts else []
    if was.state == "up" and now.state != "up":
        world.events.append(Downed(after.id, source))
        events.append("down")
    elif now.state == "up" and now.bloodied and not was.bloodied:
        world.events.append(Bloodied(after.id))
        events.append("bloodied")
    actor, steps = None if source is None else world.units[source], list[Step]()
    for event in events:
        if event in world.listeners:
            steps += triggered_steps(world, Occurrence(event, actor, (after.id,), None, facts))
    if now.state == "dead":
        steps += triggered_steps(world, Occurrence("death", after))
        steps += [Depart(after.id)] if steps else []
        if not steps:
            leave_board(world, after, "died")
    elif now.state != "up":
        knock_prone(world, after.id, None)
    return world.then(*steps)


def _damage_prop(world: World, prop: Unit, source: int | None, facts: Circumstances | None) -> None:
    actor = None if source is None else world.units[source]
    if not prop.up:
        break_prop(world, prop, actor)
    elif facts:
        world.then(*triggered_steps(world, Occurrence("damage", actor, (prop.id,), None, facts)))


def break_prop(world: World, prop: Unit, by: Unit | None) -> None:
    """Breaks a prop or a door. It leaves the board once all that this sets off is over."""
    world.put(prop.id, Health(0))
    world.then(*triggered_steps(world, Occurrence("break", by, (prop.id,))), Depart(prop.id))


def depart(world: World, step: Depart) -> None:
    """One that its death has healed stays."""
    unit, world.needs_upkeep = world.units[step.unit], True
    if unit.creature.prop and unit.present:
        leave_board(world, unit, "spent" if unit.creature.prop.role == "trap" else "broken")
    elif unit.dead and unit.present:
        leave_board(world, unit, "died")


def leave_board(world: World, unit: Unit, cause: Departure) -> None:
    world.events.append(LeftBoard(unit.id, cause, unit.space.square))
    if unit.statuses:
        world.put(unit.id, Statuses())
    world.remove_from_board(unit.id)


def fall(world: World, unit: Unit, source: int | None) -> None:
    """Drops a creature into a chasm."""
    if unit.up:
        world.events.append(Downed(unit.id, source))
    leave_board(world, unit, "fell")
    downed = [Occurrence("down", None if source is None else world.units[source], (unit.id,))] if unit.up else []
    world.then(*triggered_steps(world, *downed), *triggered_steps(world, Occurrence("death", world.units[unit.id])))


def heal(world: World, target: int, roll: Roll, source: int | None, surge: bool = False) -> None:
    """Heals a creature, counting up from 0 and stopping at its maximum."""
    unit = world.units[target]
    if "healing" in unit.capabilities.cannot:
        return
    health = unit.health
    check = roll.check("healing", world.roller.faces(roll))
    if surge and health.surges:
        check = replace(check, modifiers=(Modifier("surge", unit.creature.surge_value), *check.modifiers))
        health = replace(health, surges=health.surges - 1)
    if check.total <= 0:
        return
    healed = world.put(target, health.healed(check.total, unit.creature.hp))
    world.events.append(Healed(target, source, healed.hp - max(health.hp, 0), healed.hp, check))
    if healed.capabilities.health_state.state == "up" != unit.capabilities.health_state.state:
        world.events.append(Revived(target))
    if "heal" in world.listeners and healed.hp > max(health.hp, 0):
        healer = None if source is None else world.units[source]
        world.then(*triggered_steps(world, Occurrence("heal", healer, (target,))))


def change_surges(world: World, unit: Unit, by: int) -> None:
    surges = min(unit.creature.surges, max(0, unit.health.surges + by))
    if surges != unit.health.surges:
        world.events.append(ChangedSurges(unit.id, surges - unit.health.surges))
        world.put(unit.id, replace(unit.health, surges=surges))


def grant_temporary_hp(world: World, unit: Unit, roll: Roll) -> None:
    health = unit.health.with_temporary_hp(sum(world.roller.faces(roll)) + roll.bonus)
    if health != unit.health:
        world.put(unit.id, health)
        world.events.append(GainedTemporaryHp(unit.id, health.temporary_hp))


def death_save(world: World, unit: Unit) -> None:
    save = world.roller.check(partial(world.rules.death_save, unit.capabilities), lambda it: it and it.check.passed)
    if save is None:
        return
    world.events.append(Rolled(unit.id, save.check))
    if save.critical:
        heal(world, unit.id, Roll(), None, surge=True)
    elif not save.check.passed:
        _lower_health(
            world, unit, replace(unit.health, failed_death_saves=unit.health.failed_death_saves + 1), None, None
        )
