"""Whether a creature has what a power takes, as far as the creature alone can tell."""

from game.ecs.entities import Unit
from game.model.powers import Power


def resource_refusal(unit: Unit, power: Power) -> str | None:
    """Returns why a creature cannot use a power just now, whatever the target and whatever is left of its turn."""
    if power.usage != "at_will":
        if unit.resources.used_up(power):
            return "Not recharged yet" if power.usage == "recharge" else "Already used"
        if "limited_powers" in unit.capabilities.cannot and power.usage != "once_a_round" and power.group != "action":
            return "It can use only at-will powers"
    if power.mana > unit.resources.mana:
        return "Not enough mana"
    return need_refusal(unit, power) if power.needs else None


def need_refusal(unit: Unit, power: Power) -> str | None:
    needs = power.needs
    if "prone" in needs and "prone" not in unit.capabilities.conditions:
        return "Not prone"
    if "bloodied" in needs and not unit.capabilities.health_state.bloodied:
        return "Only while bloodied"
    if "surge" in needs and not unit.health.surges:
        return "No surges left"
    if "surge" in needs and power.group == "action" and "healing" in unit.capabilities.cannot:
        return "It cannot regain hit points"
    if "holder" in needs and not any(status.status_effect.until == "held" for status in unit.statuses):
        return "Not held"
    return None
