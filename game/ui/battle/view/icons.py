"""Which icon stands for an effect or a power."""

from game.model.effects import Cure, Effect, ForceMove, GrantAction, GrantMove, GrantTemporaryHp, Heal
from game.model.powers import AREAS, Power
from game.model.statuses import StatusEffect


def status_icon(status_effect: StatusEffect) -> str:
    signs = (
        (status_effect.conditions, status_effect.conditions[0] if status_effect.conditions else ""),
        (status_effect.ongoing, "ongoing"),
        (status_effect.aura, "aura"),
        (status_effect.regeneration, "regeneration"),
        (status_effect.exposes, "eye"),
        (any(resistance.amount > 0 or resistance.percent for resistance in status_effect.resistances), "shield"),
        (status_effect.harmful, "bane"),
    )
    return next((icon for applies, icon in signs if applies), "boon")


def is_spell(power: Power) -> bool:
    """Returns whether it should look like magic. Only the look depends on this."""
    typed = bool(power.attack and any(damage.types for damage in power.attack.damage))
    return power.source in ("arcane", "divine") or bool(power.mana) or (typed and power.group != "basic")


def power_icon(power: Power) -> str:
    if power.triggers:
        return "reaction"
    if power.hostile and power.group != "action":
        return power.shape if power.shape in AREAS or not (power.shape == "ranged" and is_spell(power)) else "spell"
    if "holder" in power.needs or "prone" in power.needs:
        return "escape" if "holder" in power.needs else "stand"
    for effect in power.hit + power.always:
        if icon := _effect_icon(effect):
            return icon
    if power.attack:
        return "grab"
    return "defend" if power.shape == "personal" else "boon" if power.affects == "allies" else "marked"


def _effect_icon(effect: Effect) -> str:
    match effect:
        case ForceMove():
            return effect.manner
        case GrantMove():
            return effect.manner
    return {Heal: "heal", GrantTemporaryHp: "temporary_hp", GrantAction: "action_point", Cure: "release"}.get(
        type(effect), ""
    )
