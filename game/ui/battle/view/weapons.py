"""Which kind of weapon a power is made with. Only looks and sounds depend on this."""

import re
from functools import lru_cache
from typing import Literal

from game.model.creatures import Creature
from game.model.powers import MELEE, RANGED, Power
from game.ui.drawing.rigs import rig_of

Weapon = Literal[
    "sword",
    "dagger",
    "axe",
    "hammer",
    "mace",
    "club",
    "spear",
    "halberd",
    "staff",
    "bow",
    "crossbow",
    "sling",
    "stone",
    "implement",
    "fist",
    "claws",
    "bite",
    "slam",
    "breath",
]
"""A stone is any thrown lump, an implement whatever a spell is cast with, and a slam a blow with the whole body.

At a distance, a dagger, an axe, a spear and the like are thrown.
"""

_WORDS: dict[Weapon, str] = {
    "sword": "sword blade cutlass saber sabre scimitar falchion katana claymore cleaver machete sickle rapier",
    "dagger": "dagger knife knives dirk stiletto shiv dart",
    "axe": "axe hatchet tomahawk pick",
    "hammer": "hammer maul mallet sledge anchor",
    "mace": "mace flail morningstar scepter sceptre",
    "club": "club cudgel trunk bone ladle spanner wrench",
    "spear": "spear javelin pike lance trident harpoon fork stick hook",
    "halberd": "halberd glaive poleaxe scythe",
    "staff": "staff stave rod spade",
    "bow": "bow arrow",
    "crossbow": "crossbow arbalest bolt",
    "sling": "sling sock",
    "stone": "stone rock boulder clod flask pot bomb rivet",
    "fist": "fist knuckle punch slap hand palm",
    "claws": "claw talon nail finger rake scrabble pincer",
    "bite": "bite fang jaw teeth tusk beak gnaw",
    "slam": "slam headbutt kick shove tail tentacle lash horn slab edge facet bough",
    "breath": "breath spit roar howl",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_ENDINGS = ("crossbow", "sword", "blade", "knife", "axe", "hammer", "club", "spear", "staff", "bow")
"""The words that also count at the end of a longer one, as in "longsword"."""
NATURAL: frozenset[Weapon] = frozenset({"fist", "claws", "bite", "slam", "breath"})
"""The weapons that are a part of the body."""
LAUNCHERS: frozenset[Weapon] = frozenset({"bow", "crossbow", "sling"})


def is_spell(power: Power) -> bool:
    """Returns whether it should look like magic."""
    typed = _has_damage_type(power) and power.group != "basic"
    return power.source in ("arcane", "divine") or bool(power.mana) or typed


def _has_damage_type(power: Power) -> bool:
    return bool(power.attack and any(damage.types for damage in power.attack.damage))


def weapon_of(power: Power, creature: Creature) -> Weapon:
    """Returns what a power is made with, going by the names of the weapons on the creature's sheet."""
    own = _named(power.name)
    if own == "breath":
        return own
    if power.group == "action":
        return "fist" if power.attack else "implement"
    if power.shape == "melee" and power.offensive:
        return _melee_weapon(power, creature, own)
    if not power.offensive or (is_spell(power) and not (_is_a_weapon(power) and own in LAUNCHERS)):
        return "implement"
    if power.shape in ("close_burst", "close_blast"):
        return own if own and power.shape == "close_blast" else _melee_weapon(power, creature, own)
    if _is_a_weapon(power):
        return _shot(own) or ("stone" if power.group == "basic" and not _has_damage_type(power) else "implement")
    basic = creature.power(RANGED)
    return weapon_of(basic, creature) if basic and basic is not power else _shot(own) or "implement"


def _is_a_weapon(power: Power) -> bool:
    """Whether its name is that of a weapon on the sheet, and not of something that is done with one."""
    return power.key in (MELEE, RANGED) or not power.source


def _shot(weapon: Weapon | None) -> Weapon | None:
    return None if weapon in NATURAL else weapon


def _melee_weapon(power: Power, creature: Creature, own: Weapon | None) -> Weapon:
    """A weapon whose name says nothing is the one that the figure is painted with."""
    basic = creature.power(MELEE)
    usual = _named(basic.name) if basic else None
    bodily = own == "slam" or (own in NATURAL and (usual in NATURAL or " " not in power.name))
    if own and (bodily or _is_a_weapon(power)):
        return own
    rig = None if usual else rig_of(creature.figure)
    return usual or (_named(rig.weapon) if rig and rig.weapon not in LAUNCHERS else None) or "slam"


@lru_cache(maxsize=512)
def _named(name: str) -> Weapon | None:
    """Returns the weapon that a name speaks of. The last word counts most, so a "Stone Fist" is a fist."""
    for word in reversed(re.findall(r"[a-z]+", name.lower())):
        for form in (word, word.removesuffix("s")):
            if kind := _KINDS.get(form) or next((_KINDS[end] for end in _ENDINGS if form.endswith(end)), None):
                return kind
    return None
