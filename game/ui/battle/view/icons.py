"""Which icon stands for an effect or a power."""

from game.model.creatures import Creature
from game.model.powers import Power
from game.model.statuses import StatusEffect
from game.rules.describe.effects import NONE_KNOWN
from game.rules.describe.statuses import Known
from game.saves.power_parts import PowerParts
from game.ui.battle.view.power_icons import glyphs_of, own_icons
from game.ui.battle.view.zone_looks import DAMAGE_SIGNS

NAMED_STATUS = "warning"
"""The icon of a status that only has a name or gives powers. Its name says more than an icon can."""


def status_icon(status_effect: StatusEffect, parts: PowerParts) -> str:
    name, keeps = status_effect.name, parts.only_keeps(status_effect)
    ongoing = status_effect.ongoing.types if status_effect.ongoing else ()
    signs = (
        (status_effect.exclusive, status_effect.exclusive),
        (status_effect.conditions, status_effect.conditions[0] if status_effect.conditions else ""),
        (status_effect.ongoing, next((kind for kind in ongoing if kind in DAMAGE_SIGNS), "ongoing")),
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


def power_icon(power: Power, known: Known = NONE_KNOWN, creature: Creature | None = None) -> str:
    """Returns one glyph for a power. With its `creature`, that is the large glyph of its button on the bar."""
    if power.triggers:
        return "reaction"
    if creature and creature.power(power.key):
        return own_icons(creature)[power.key].glyph
    return glyphs_of(power, known, creature)[0]
