"""Finds all that waits for a trigger: powers, readied attacks, statuses that end on one, and a map's events."""

from game.ecs.components import TriggeredPowers
from game.ecs.entities import Unit
from game.ecs.view import Listener, Response, WorldView
from game.model.powers import Power
from game.model.statuses import StatusEffect
from game.model.triggers import Trigger, TriggerEvent

_READIED = Trigger("move", tests=("enters_range",))


def find_listeners(world: WorldView) -> dict[TriggerEvent, list[Listener]]:
    found: list[Listener] = []
    for unit in world.units.values():
        if readied := unit.resources.readied and unit.find_power(unit.resources.readied):
            found.append(Listener(unit.id, readied, _READIED, "readied"))
        found += [Listener(unit.id, power, each, _response(power)) for power in unit.powers for each in power.triggers]
        found += [Listener(unit.id, status, each, "end") for status in ending_statuses(unit) for each in status.ends_on]
    for thing in world.entities_with(TriggeredPowers):
        keys = thing.powers.keys if thing.powers and not (thing.powers.hidden and world.reserve.unknown) else ()
        powers = [power for power in world.scenario.powers if power.key in keys]
        found += [Listener(thing.id, power, each, "automatic") for power in powers for each in power.triggers]
    by_event: dict[TriggerEvent, list[Listener]] = {}
    for listener in sorted(found, key=lambda listener: listener.owner):
        by_event.setdefault(listener.trigger.event, []).append(listener)
    return by_event


def ending_statuses(unit: Unit) -> list[StatusEffect]:
    """Returns those of a unit's statuses that end on a trigger."""
    statuses = unit.statuses if unit.capabilities.listens else ()
    return [status.status_effect for status in statuses if status.status_effect.ends_on]


def _response(power: Power) -> Response:
    action = power.action
    return action if action == "interrupt" or action == "reaction" or action == "free" else "automatic"
