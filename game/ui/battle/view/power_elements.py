"""Picks the element of a power, a zone or some damage from its data."""

from collections.abc import Iterable, Iterator

from game.model.creatures import Creature
from game.model.effects import ApplyStatus, CreateZone, DealDamage, GrantMove, Heal
from game.model.powers import AREAS, Power
from game.model.setups import ThingSetup
from game.ui.battle.view.elements import BANE, BOON, ELEMENTS, HEALING, MAGIC, WEAPON_DAMAGE, Element
from game.ui.battle.view.weapons import Weapon, is_spell, weapon_of

_CUTS: frozenset[Weapon] = frozenset({"sword", "axe", "halberd", "claws"})
_STABS: frozenset[Weapon] = frozenset({"dagger", "spear", "bow", "crossbow", "bite"})


def elements_of(types: Iterable[str]) -> list[Element]:
    """Returns the looks of some damage types, with those of weapons last. A type that has none looks like magic."""
    return [ELEMENTS.get(kind, MAGIC) for kind in sorted(dict.fromkeys(types), key=WEAPON_DAMAGE.__contains__)]


def power_element(power: Power, creature: Creature | None) -> Element:
    """Returns the look of a power's damage, or else of its weapon, or else of whether it helps or harms."""
    if typed := elements_of(_damage_types(power)):
        return typed[0]
    if power.deals_damage and power.offensive:
        return MAGIC if is_spell(power) and power.shape != "melee" else _weapon_element(power, creature)
    if any(isinstance(effect, Heal) for effect in power.effects):
        return HEALING
    if is_spell(power) and (power.places or all(isinstance(effect, GrantMove) for effect in power.effects)):
        return MAGIC
    if power.shape == "personal" or power.affects == "allies":
        return BOON
    return ELEMENTS["bludgeoning"] if power.shape == "melee" and power.attack and not is_spell(power) else BANE


def zone_element(zone: ThingSetup) -> Element:
    if typed := elements_of(_zone_types(zone)):
        return typed[0]
    if zone.terrain or not zone.zone:
        return ELEMENTS["bludgeoning"]
    return BOON if zone.zone.affects == "allies" else BANE


def _weapon_element(power: Power, creature: Creature | None) -> Element:
    weapon = creature and weapon_of(power, creature)
    # An area that armor and dodging do not stop is a shock, whatever its user holds.
    shock = power.shape in AREAS and power.attack and power.attack.defense in ("fortitude", "will")
    kind = "slashing" if weapon in _CUTS else "piercing" if weapon in _STABS else "bludgeoning"
    return ELEMENTS["bludgeoning" if shock else kind]


def _damage_types(power: Power) -> Iterator[str]:
    """Yields those of its attack, and then those of its effects."""
    for damage in power.attack.damage if power.attack else ():
        yield from damage.types
    for effect in power.effects:
        match effect:
            case DealDamage(damage):
                yield from damage.types
            case ApplyStatus(status_effect) if not power.deals_damage:
                later = status_effect.ongoing or (status_effect.aura and status_effect.aura.damage)
                yield from later.types if later else ()
            case CreateZone(setup):
                yield from _zone_types(setup)


def _zone_types(zone: ThingSetup) -> Iterator[str]:
    if zone.hazard and zone.hazard.damage_type:
        yield zone.hazard.damage_type
    if zone.zone and zone.zone.damage:
        yield from zone.zone.damage.types
