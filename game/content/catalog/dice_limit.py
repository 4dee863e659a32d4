"""The limit on the dice of one attack."""

from game.model.creatures import Creature
from game.model.effects import ApplyStatus
from game.model.fields import MOST_DICE, MOST_FACES
from game.rules.sheets.base import ContentError

_MOST_PIPS = 3 * MOST_DICE * MOST_FACES


def check_dice(creature: Creature) -> None:
    """Keeps the odds quick: refuses an attack with too many dice, counting the creature's own extra damage."""
    powers = creature.powers + creature.shared_powers
    effects = [effect for power in powers for effect in power.effects]
    statuses = [*creature.traits, *(effect.status_effect for effect in effects if isinstance(effect, ApplyStatus))]
    statuses += [each.aura.grants for each in statuses if each.aura and each.aura.grants]
    extras = [damage for each in statuses for damage in (*each.extra_damage, each.exposes) if damage]
    for power in powers:
        own = [damage for trait in power.traits for damage in trait.extra_damage]
        instances = (*power.attack.damage, *own, *extras) if power.attack else ()
        if (pips := sum(each.roll.count * each.roll.sides for each in instances)) > _MOST_PIPS:
            cause = f"with its extra damage, the dice of {power.name} can show {pips}, and the limit is {_MOST_PIPS}."
            raise ContentError("", cause)
