"""Names the options of a choice that their author has left unnamed."""

from collections.abc import Mapping, Sequence

from game.model import effects
from game.model.effects import Effect
from game.model.phrases import capital, spaced
from game.model.powers import Power

_NAMES: dict[type, str] = {
    effects.KnockProne: "Prone",
    effects.DealDamage: "Damage",
    effects.Heal: "Heal",
    effects.GrantTemporaryHp: "Temporary hit points",
    effects.GrantSave: "Saving throw",
    effects.GrantAction: "Action",
}


def option_name(all_effects: Sequence[Effect], known: Mapping[str, Power | None]) -> str:
    """Returns a word or two for a button that chooses these effects, or nothing if none fit."""
    for effect in reversed(all_effects):
        match effect:
            case effects.ApplyStatus(status) if status.conditions:
                return capital(spaced(status.conditions[0]))
            case effects.ApplyStatus(status) if status.ongoing:
                return "Ongoing damage"
            case effects.ApplyStatus(status) if status.bonuses:
                return f"{status.bonuses[0].value:+} {spaced(status.bonuses[0].to)}"
            case effects.Cure(conditions):
                return f"End {spaced(conditions[0])}"
            case effects.ForceMove(manner, squares) | effects.GrantMove(manner, squares):
                return f"{capital(manner)} {squares}"
            case effects.GrantUse(powers):
                return power.name if powers and (power := known.get(powers[0])) else "Attack"
            case effects.Summon(kind):
                return spaced(kind).title()
        if type(effect) in _NAMES:
            return _NAMES[type(effect)]
    return ""
