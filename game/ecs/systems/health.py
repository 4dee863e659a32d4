"""Damage, healing, going down and leaving the board."""

from typing import Literal

from msgspec.structs import replace

from game.ecs.components import Health, Statuses
from game.ecs.systems.reactions import offers
from game.ecs.systems.statuses import topple
from game.ecs.units import Unit
from game.ecs.world import World
from game.model.events import Bloodied, Damaged, Downed, GainedTemporaryHp, Healed, LeftBoard, Revived, Rolled
from game.model.rolls import Check, DamageRoll, Modifier, Roll
from game.model.statuses import Damage
from game.rules.enumeration import every_outcome

Cause = Literal["attack", "power", "ongoing", "aura", "hazard", "mark"]


def hurt(world: World, victim: int, damage_rolls: tuple[DamageRoll, ...], source: int | None, cause: Cause) -> None:
    before = world.units[victim]
    if not before.present:
        return
    health = before.state.health
    amount = sum([damage_roll.amount for damage_roll in damage_rolls])
    absorbed = min(amount, health.temporary_hp)
    health = replace(health, hp=health.hp - amount + absorbed, temporary_hp=health.temporary_hp - absorbed)
    world.events.append(Damaged(victim, source, cause, damage_rolls, amount, health.hp, health.temporary_hp))
    _weaken(world, before, health, source)


def harm(world: World, victim: int, damage: Damage, source: int | None, cause: Cause) -> None:
    """Damage that needs no attack roll."""
    unit = world.units[victim]
    if unit.present:
        rolled = _check("damage", damage.roll, world.dice.roll(damage.roll))
        hurt(world, victim, (world.rules.resist_damage(unit.capabilities, rolled, damage.types),), source, cause)


def mean_harm(world: World, unit: Unit, damage: Damage) -> float:
    """What `harm` would come to."""
    rolls = every_outcome(lambda dice: _check("damage", damage.roll, dice.roll(damage.roll)))
    return sum(
        world.rules.resist_damage(unit.capabilities, rolled, damage.types).amount * chance for rolled, chance in rolls
    )


def _weaken(world: World, before: Unit, health: Health, source: int | None) -> None:
    after = world.put(before.id, health)
    was, now = before.capabilities.health_state, after.capabilities.health_state
    if was.state == "up" and now.state != "up":
        world.events.append(Downed(after.id, source))
    if now.state == "dead":
        leave(world, after, "died")
    elif now.state != "up":
        topple(world, after.id, None)
    elif now.bloodied and not was.bloodied:
        world.events.append(Bloodied(after.id))
        if source is not None and after.id != world.turn.slot.unit:
            world.then(*offers(world, "bloodied", "reaction", source, only=(after.id,)))


def leave(world: World, unit: Unit, cause: Literal["died", "fell", "routed"]) -> None:
    world.events.append(LeftBoard(unit.id, cause, unit.space.square))
    if unit.statuses:
        world.put(unit.id, Statuses())
    world.lift(unit.id)


def heal(world: World, patient: int, roll: Roll, source: int | None, surge: bool = False) -> None:
    """Healing counts up from 0 and stops at the maximum."""
    unit = world.units[patient]
    health = unit.state.health
    check = _check("healing", roll, world.dice.roll(roll))
    if surge and health.surges:
        check = replace(check, modifiers=(Modifier("surge", unit.creature.surge_value), *check.modifiers))
        health = replace(health, surges=health.surges - 1)
    if check.total <= 0:
        return
    hp = min(unit.creature.hp, max(health.hp, 0) + check.total)
    healed = world.put(patient, replace(health, hp=hp))
    world.events.append(Healed(patient, source, hp - max(health.hp, 0), hp, check))
    if healed.capabilities.health_state.state == "up" != unit.capabilities.health_state.state:
        world.events.append(Revived(patient))


def bolster(world: World, unit: Unit, roll: Roll) -> None:
    """Temporary hit points do not add up."""
    amount = sum(world.dice.roll(roll)) + roll.bonus
    if amount > unit.temporary_hp:
        world.put(unit.id, replace(unit.state.health, temporary_hp=amount))
        world.events.append(GainedTemporaryHp(unit.id, amount))


def death_save(world: World, unit: Unit) -> None:
    save = world.rules.death_save(unit.capabilities, world.dice)
    if save is None:
        return
    world.events.append(Rolled(unit.id, save.check))
    health = unit.state.health
    if save.critical:
        heal(world, unit.id, Roll(), None, surge=True)
    elif not save.check.passed:
        _weaken(world, unit, replace(health, failed_death_saves=health.failed_death_saves + 1), None)


def _check(name: str, roll: Roll, faces: tuple[int, ...]) -> Check:
    return Check(
        name, roll.sides, faces, (Modifier("bonus" if roll.count else name, roll.bonus),) if roll.bonus else ()
    )
