"""Keeps the odds quick, whatever an author piles onto one attack."""

from game.model.creatures import Creature
from game.model.effects import ApplyStatus
from game.model.fields import MOST_DICE, MOST_FACES
from game.rules.sheets.base import Mistake

MOST_PIPS = 3 * MOST_DICE * MOST_FACES


def check_dice(creature: Creature) -> None:
    """Counts its biggest attack with all the extra damage that its own traits and powers can add."""
    effects = [effect for power in creature.powers for effect in (*power.hit, *power.miss, *power.always)]
    status_effect = [*creature.traits, *(effect.status_effect for effect in effects if isinstance(effect, ApplyStatus))]
    status_effect += [one.aura.grants for one in status_effect if one.aura and one.aura.grants]
    extras = [damage for one in status_effect for damage in (*one.extra_damage, one.exposes) if damage]
    for power in creature.powers:
        instances = (*power.attack.damage, *extras) if power.attack else ()
        if (pips := sum(each.roll.count * each.roll.sides for each in instances)) > MOST_PIPS:
            cause = f"with its extra damage, the dice of {power.name} can show {pips}, and the limit is {MOST_PIPS}."
            raise Mistake("", cause)
