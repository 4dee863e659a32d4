"""Picks the sound of a power and of its impact from the power's data."""

from collections.abc import Iterable

from game.model.creatures import Creature
from game.model.powers import Power
from game.model.rolls import Result


def use_sound(power: Power, creature: Creature) -> str:
    """Returns the sound of the swing, the shot or the cast."""
    return "swing" if power.shape == "melee" else "spell"


def area_sound(power: Power) -> str:
    """Returns the sound of a burst, a blast, an area or a wall going off."""
    return "blast" if power.hostile else "spell"


def impact_sound(
    result: Result, types: Iterable[str], power: Power | None = None, creature: Creature | None = None
) -> str:
    """Returns the sound of an attack arriving, or of damage with no attack."""
    return {"blocked": "glance", "critical": "hit"}.get(result, result)
