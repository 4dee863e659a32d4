"""Picks the sound of a power and of its impact from the power's data, to match how it looks."""

from collections.abc import Iterable

from game.model.creatures import Creature
from game.model.powers import Power
from game.model.rolls import Result
from game.ui.battle.view.elements import ELEMENTS, WEAPON_DAMAGE, Element
from game.ui.battle.view.power_elements import elements_of, power_element
from game.ui.battle.view.weapons import Weapon, is_spell, weapon_of

_WEAPONS: dict[Weapon, tuple[str, str]] = {
    "sword": ("swing_blade", "hit_blade"),
    "axe": ("swing_blunt", "hit_blade"),
    "halberd": ("swing_blunt", "hit_blade"),
    "dagger": ("swing_pierce", "hit_pierce"),
    "spear": ("swing_pierce", "hit_pierce"),
    "hammer": ("swing_blunt", "hit_blunt"),
    "mace": ("swing_blunt", "hit_blunt"),
    "club": ("swing_blunt", "hit_blunt"),
    "staff": ("swing_blunt", "hit_blunt"),
    "fist": ("swing_pierce", "hit_blunt"),
    "slam": ("swing_blunt", "hit_blunt"),
    "claws": ("swing_beast", "hit_claw"),
    "bite": ("swing_beast", "hit_bite"),
    "bow": ("shot_bow", "hit_arrow"),
    "crossbow": ("shot_crossbow", "hit_arrow"),
    "sling": ("shot_sling", "hit_stone"),
    "stone": ("shot_thrown", "hit_stone"),
}
"""The sounds of using each, and of its hit. An implement and a breath sound like their magic."""
_WEAPON_HITS = {"slashing": "hit_blade", "piercing": "hit_pierce", "bludgeoning": "hit_blunt"}
_NOT_HITS: dict[Result, str] = {"miss": "miss", "glance": "glance", "blocked": "block"}


def use_sound(power: Power, creature: Creature) -> str:
    """Returns the sound of the swing, the shot or the cast."""
    kind = weapon_of(power, creature)
    if weapon := _WEAPONS.get(kind):
        thrown = weapon[0].startswith("swing") and power.shape in ("ranged", "close", "area")
        return "shot_thrown" if thrown else weapon[0]
    if magic := _magic_of([power_element(power, creature)]):
        return f"cast_{magic}"
    if kind == "breath":
        return "swing_beast"
    if is_spell(power):
        return "cast_radiant" if power.source == "divine" else "cast_arcane"
    return "shot_thrown" if power.offensive else "effort"


def area_sound(power: Power) -> str:
    """Returns the sound of a burst, a blast, an area or a wall going off."""
    if magic := _magic_of([power_element(power, None)]):
        return f"area_{magic}"
    if power.affects == "allies":
        return "area_boon"
    if is_spell(power):
        return "area_arcane"
    return "area_volley" if power.shape == "area" else "area_sweep"


def impact_sound(
    result: Result, types: Iterable[str], power: Power | None = None, creature: Creature | None = None
) -> str:
    """Returns the sound of an attack arriving or, with no power, of other damage. Magic is heard before a weapon."""
    if result in _NOT_HITS:
        return _NOT_HITS[result]
    types = list(types)
    if magic := _magic_of(elements_of(types) if types or not power else [power_element(power, creature)]):
        return f"hit_{magic}"
    if power and creature and (weapon := _WEAPONS.get(weapon_of(power, creature))):
        return weapon[1]
    untyped = "hit_arcane" if power and is_spell(power) else "hit_blunt"
    return next((_WEAPON_HITS[kind] for kind in types if kind in _WEAPON_HITS), untyped)


def _magic_of(elements: list[Element]) -> str | None:
    """Returns the damage type of the first look that has one, other than a weapon's."""
    found = (kind for element in elements for kind, each in ELEMENTS.items() if each is element)
    return next((kind for kind in found if kind not in WEAPON_DAMAGE), None)
