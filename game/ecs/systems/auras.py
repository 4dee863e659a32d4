"""What auras and zones do to those who enter them, start or end a turn in them, or are simply inside."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from game.ecs.components import AuraEntry
from game.ecs.entities import Unit
from game.ecs.queries.auras import auras_on
from game.ecs.queries.effects import direct_steps
from game.ecs.steps import ApplyAura
from game.ecs.systems.statuses import apply_status, end_everywhere
from game.ecs.world import World
from game.model.events import AuraTriggered
from game.model.statuses import Aura, Status


def aura_steps(
    inside: Iterable[tuple[Unit, Aura]], unit: Unit, moment: Literal["enter", "start", "end"]
) -> list[ApplyAura]:
    """Returns a step for each of some auras that has effects at that moment."""
    powers = [(owner, aura, getattr(aura, f"on_{moment}")) for owner, aura in inside]
    return [
        ApplyAura(owner.id, unit.id, aura.name, power, "zone" if aura.squares else "aura", moment == "enter")
        for owner, aura, power in powers
        if power
    ]


def apply_aura(world: World, step: ApplyAura) -> None:
    """A creature gets the effects of entering only once a turn from the auras of one name."""
    unit, turn, entry = world.units[step.unit], world.turn, AuraEntry(step.unit, step.name)
    if unit.dead or (step.entering and entry in turn.entered):
        return
    if step.entering:
        world.turn = replace(turn, entered=(*turn.entered, entry))
    world.events.append(AuraTriggered(unit.id, step.owner, step.name))
    world.then(*direct_steps(world, world.units[step.owner], step.power, unit, step.cause))


def update_aura_statuses(world: World, may_add: bool) -> None:
    """Ends the statuses of those who have left an aura or a zone, and gives them to those who are inside."""
    lasting = any(aura.lasting for auras in world.auras.values() for aura in auras)
    wanted = {
        unit.id: {
            aura.grants.name: (owner, aura.grants)
            for owner, aura in auras_on(world, unit)
            if aura.grants and aura.lasting
        }
        for unit in (world.creatures.values() if lasting else ())
        if not unit.dead
    }

    def has_left(unit: Unit, status: Status) -> bool:
        return status.status_effect.until == "inside" and status.status_effect.name not in wanted.get(unit.id, ())

    end_everywhere(world, has_left)
    for unit_id, statuses in wanted.items() if may_add else ():
        unit = world.units[unit_id]
        had = [status.status_effect.name for status in unit.statuses if status.status_effect.until == "inside"]
        for name, (owner, status_effect) in statuses.items():
            if name not in had and status_effect.without(unit.capabilities.immune):
                apply_status(world, unit_id, status_effect, owner.id)
