"""Which icon stands for an effect or a power."""

from game.model import effects
from game.model.conditions import JUMPING
from game.model.effects import Effect
from game.model.heroes import POTION
from game.model.powers import AREAS, Power
from game.model.statuses import StatusEffect
from game.rules.describe.effects import NONE_KNOWN
from game.rules.describe.powers import main_stage
from game.rules.describe.statuses import Known
from game.saves.power_parts import PowerParts

NAMED_STATUS = "warning"
"""The icon of a status that only has a name or gives powers. Its name says more than an icon can."""
_EFFECT_ICONS: dict[type, str] = {
    effects.Heal: "heal",
    effects.GrantTemporaryHp: "temporary_hp",
    effects.GrantAction: "action_point",
    effects.Cure: "release",
    effects.Summon: "summon",
    effects.Sustain: "sustain",
}


def status_icon(status_effect: StatusEffect, parts: PowerParts) -> str:
    name, keeps = status_effect.name, parts.only_keeps(status_effect)
    signs = (
        (status_effect.exclusive, status_effect.exclusive),
        (status_effect.conditions, status_effect.conditions[0] if status_effect.conditions else ""),
        (status_effect.ongoing, "ongoing"),
        (status_effect.cannot == ("death_saves",), "first_aid"),
        (keeps and parts.sustain_action(status_effect), "sustain"),
        (keeps, "zone" if name in parts.zones else "summon"),
        (parts.granted_powers(status_effect) or parts.only_named(status_effect), NAMED_STATUS),
        (status_effect.aura, "aura"),
        (status_effect.regeneration, "regeneration"),
        (status_effect.exposes, "eye"),
        (any(resistance.amount > 0 or resistance.percent for resistance in status_effect.resistances), "shield"),
        (status_effect.immune, "shield"),
        (status_effect.harmful, "bane"),
    )
    return next((icon for applies, icon in signs if applies), "boon")


def is_spell(power: Power) -> bool:
    """Returns whether it should look like magic. Only the look depends on this."""
    typed = bool(power.attack and any(damage.types for damage in power.attack.damage))
    return power.source in ("arcane", "divine") or bool(power.mana) or (typed and power.group != "basic")


def power_icon(power: Power, known: Known = NONE_KNOWN) -> str:
    """Returns a power's icon. Only with `known` does one that begins with a move get the icon of its attack."""
    if power.source == POTION:
        return "potion"
    if power.triggers:
        return "reaction"
    if "dying" in power.needs:
        return "first_aid"
    power = main_stage(power, known)
    if power.hostile and power.group != "action":
        if power.shape in AREAS or power.shape == "melee":
            return power.shape
        return "spell" if is_spell(power) else "ranged"
    if "holder" in power.needs or "prone" in power.needs:
        return "escape" if "holder" in power.needs else "stand"
    if power.shape == "wall":
        return "wall"
    for effect in power.hit + power.always:
        if icon := _effect_icon(effect):
            return icon
    if power.attack:
        return "grab"
    return "defend" if power.shape == "personal" else "boon" if power.affects == "allies" else "marked"


def _effect_icon(effect: Effect) -> str:
    match effect:
        case effects.GrantMove() if {*JUMPING} <= {*effect.ways}:
            return "jump"
        case effects.ForceMove() | effects.GrantMove():
            return effect.manner
        case effects.ApplyStatus(status_effect):
            return status_effect.exclusive or "aura" * bool(status_effect.aura)
        case effects.CreateZone(setup):
            return "wall" if setup.terrain in ("wall", "low_wall") else "zone"
        case effects.GrantUse():
            return "choice" if effect.powers[1:] else "".join(effect.basics[:1])
    return _EFFECT_ICONS.get(type(effect), "")
