"""Composes a power's icon from its data: a glyph for its weapon, element or main effect, and a smaller badge."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, permutations
from typing import NamedTuple

from game.model import effects
from game.model.conditions import JUMPING
from game.model.creatures import Creature
from game.model.effects import Effect
from game.model.heroes import POTION
from game.model.powers import AREAS, MELEE, RANGED, Power
from game.model.statuses import Damage, StatusEffect
from game.rules.describe.powers import known_to, main_stage
from game.rules.describe.statuses import Known, is_sustain
from game.ui.battle.view.weapons import is_spell, weapon_of
from game.ui.battle.view.zone_looks import DAMAGE_SIGNS
from game.ui.drawing import theme
from game.ui.drawing.theme import Color

_STEEL: Color = (206, 214, 226)
_ARCANE: Color = (190, 160, 255)
_SUPPORT: Color = (130, 200, 236)
_HINDRANCE: Color = (240, 160, 124)
_WEAPON_GLYPHS = {"sword": "melee", "bow": "ranged", "implement": "spell"}
"""Any other weapon's glyph has its name."""
_EFFECT_GLYPHS: dict[type, str] = {
    effects.Heal: "heal",
    effects.GrantTemporaryHp: "temporary_hp",
    effects.GrantAction: "action_point",
    effects.Cure: "release",
    effects.GrantSave: "release",
    effects.KnockProne: "prone",
    effects.Summon: "summon",
}
_NEED_GLYPHS = {"dying": "first_aid", "holder": "escape", "prone": "stand", "surge": "surge"}
_LESSER = ("temporary_hp", "release", "spell")
"""Glyphs that mostly come with something more telling."""
_BADGES_ONLY = ("spell", "right")
_HEAVY_DICE = 3


class PowerIcon(NamedTuple):
    glyph: str
    badge: str = ""
    """A smaller glyph in the corner."""
    number: int = 0
    """Tells apart powers that have nothing else to tell them apart."""
    color: Color = _STEEL


def icons_for(creature: Creature, powers: Sequence[Power], known: Known) -> dict[str, PowerIcon]:
    """Returns an icon for each power by its key. No two have the same shape, and few have the same large glyph."""
    icons: dict[str, PowerIcon] = {}
    shapes: set[tuple[str, str, int]] = set()
    large: set[str] = set()
    for power in sorted(powers, key=lambda power: (creature.power(power.key) is None, _claim(power, known))):
        glyphs = glyphs_of(power, known, creature)
        shape = next(each for each in _shapes(power, glyphs, large) if each not in shapes)
        icons[power.key] = PowerIcon(*shape, _color(power, glyphs, known))
        shapes.add(shape)
        large |= {shape[0]} if power.group != "action" else set()
    return icons


@lru_cache(maxsize=64)
def own_icons(creature: Creature) -> dict[str, PowerIcon]:
    """Returns the icons of a creature's own powers, which are the same whatever others it is granted."""
    return icons_for(creature, creature.powers, known_to(creature))


def _claim(power: Power, known: Known) -> tuple[bool, ...]:
    """Returns a sort key. Those with the fewest glyphs to choose from come first, and reactions, last."""
    offensive = main_stage(power, known).offensive
    return bool(power.triggers), power.group != "action", power.key not in (MELEE, RANGED), offensive


def _shapes(power: Power, glyphs: list[str], taken: set[str]) -> Iterator[tuple[str, str, int]]:
    """Yields the shapes that a power's icon could have, the best first."""
    pairs = list(permutations(glyphs, 2))
    if power.group == "action" or not pairs:
        pairs.insert(0, (glyphs[0], ""))
    elif power.source != POTION and not is_sustain(power):  # these are known by their large glyph
        pairs.sort(key=lambda pair: pair[0] in taken or pair[0] in _BADGES_ONLY)
    yield from ((*pair, 0) for pair in pairs)
    yield from ((pairs[0][0], "", number) for number in count(2))


def glyphs_of(power: Power, known: Known, creature: Creature | None = None) -> list[str]:
    """Returns the glyphs that say something about a power, the most telling first. There is at least one."""
    main = main_stage(power, known)
    found = [
        "potion" * (power.source == POTION),
        *(_NEED_GLYPHS.get(need, "") for need in power.needs if power.group == "action" or need == "dying"),
        *(_sustained(power, known, creature) if is_sustain(power) else ()),
    ]
    if main.offensive and power.group != "action":
        found += _attack_glyphs(power, main, known, creature)
    else:
        found += _effect_glyphs(main.hit + main.always, known)
        found += [*_elements(main), main.shape * (main.shape in AREAS)]
    fallback = "defend" if main.shape == "personal" else "boon" if main.affects == "allies" else "marked"
    found.sort(key=lambda glyph: glyph in _LESSER)
    return list(dict.fromkeys(filter(None, found))) or [fallback]


def _sustained(power: Power, known: Known, creature: Creature | None) -> list[str]:
    names = [effect.name for effect in power.always if isinstance(effect, effects.Sustain)]
    makers = [each for each in creature.powers if each.name in names and not is_sustain(each)] if creature else []
    return ["sustain", *(glyphs_of(makers[0], known, creature) if makers else ())]


def _attack_glyphs(whole: Power, power: Power, known: Known, creature: Creature | None) -> list[str]:
    """Returns the glyphs of an attack. `power` is the attack of the `whole`, which may begin with a move."""
    if creature:
        weapon: str = weapon_of(power, creature)
    elif power.shape == "melee":
        weapon = "sword"
    else:
        weapon = "implement" if is_spell(power) else "bow"
    armed, elements = weapon != "implement", _elements(power)
    tool, area = _WEAPON_GLYPHS.get(weapon, weapon), power.shape * (power.shape in AREAS)
    before = [] if whole is power else _effect_glyphs(whole.always[:-1], known)
    riders = [*before, *_effect_glyphs(power.hit + power.always, known)]
    if not armed:
        return [*elements, *riders, area, "chain" * (power.targets > 1), tool]
    if area:
        return ["whirl" if area == "close_burst" and weapon != "breath" else area, *elements, tool, *riders, area]
    if not power.deals_damage:
        return [*riders, tool]
    melee, dice = power.shape == "melee", sum(damage.roll.count for damage in _damages(power)[:1])
    several = "sweep" if melee else "two_shots" if power.targets == 2 else "volley"
    heavy = "heavy_blow" if melee else "heavy_shot"
    if whole.key in (MELEE, RANGED):
        return [tool, *elements, *riders, "right" * (not melee and _shares_weapon(power, creature))]
    if not (power.source or elements or riders or power.targets > 1 or power.usage != "at_will"):
        return [tool]  # a spare weapon
    first = [several * (power.targets > 1), heavy * (dice >= _HEAVY_DICE)]
    return [tool, *first, *elements, *riders, heavy if power.usage != "at_will" else "precise_blow", heavy]


def _shares_weapon(ranged: Power, creature: Creature | None) -> bool:
    """Returns whether a creature throws the same kind of weapon that it strikes with."""
    melee = creature.power(MELEE) if creature else None
    return bool(creature and melee and weapon_of(melee, creature) == weapon_of(ranged, creature))


def _damages(power: Power) -> list[Damage]:
    dealt = [effect.damage for effect in power.effects if isinstance(effect, effects.DealDamage)]
    return [*(power.attack.damage if power.attack else ()), *dealt]


def _elements(power: Power) -> list[str]:
    """Returns the elements of its damage, its ongoing damage, its zone, and the damage that it adds to attacks."""
    damages: list[Damage | None] = [*_damages(power)]
    types: list[str] = []
    for effect in power.effects:
        if isinstance(effect, effects.ApplyStatus):
            damages += [effect.status_effect.ongoing, *effect.status_effect.extra_damage]
        elif isinstance(effect, effects.CreateZone):
            damages.append(effect.setup.zone.damage if effect.setup.zone else None)
            types += [effect.setup.hazard.damage_type] if effect.setup.hazard else []
    types[:0] = [kind for damage in damages if damage for kind in damage.types]
    return [kind for kind in types if kind in DAMAGE_SIGNS]


def _effect_glyphs(some: Iterable[Effect], known: Known) -> list[str]:
    """Returns the glyphs of some effects. What they cost the user comes last."""
    some = sorted(some, key=lambda effect: isinstance(effect, effects.DealDamage))
    return [glyph for effect in some for glyph in _glyphs_of_effect(effect, known) if glyph]


def _glyphs_of_effect(effect: Effect, known: Known) -> Sequence[str]:
    match effect:
        case effects.GrantMove() if {*JUMPING} <= {*effect.ways}:
            return ["jump"]
        case effects.GrantMove(manner="walk"):
            return ["charge"]
        case effects.ForceMove() | effects.GrantMove():
            return [effect.manner]
        case effects.DealDamage(to="self"):
            return ["bloodied"]
        case effects.ApplyStatus(status_effect):
            return _status_glyphs(status_effect)
        case effects.CreateZone(setup):
            return ["wall" if setup.terrain in ("wall", "low_wall") else "zone"]
        case effects.GrantUse(by_recipient=True):
            return ["command"]
        case effects.GrantUse(powers=(_, _, *_)):
            return ["choice"]
        case effects.GrantUse():
            stages = [known[key] for key in effect.powers if key in known]
            if effect.basics or any(stage.offensive for stage in stages):
                return ["chain" if effect.around_target else "flurry"]
            return _effect_glyphs([each for stage in stages for each in stage.always], {})
    return [_EFFECT_GLYPHS.get(type(effect), "")]


def _status_glyphs(status: StatusEffect) -> list[str]:
    weakens = any(each.amount < 0 for each in status.resistances)
    guards = any(bonus.value > 0 and bonus.to in ("ac", "defenses") for bonus in status.bonuses)
    return [
        "wings" * ("flying" in status.ways),
        status.exclusive,
        *status.conditions,
        ("ongoing" if status.ongoing.types else "bloodied") if status.ongoing else "",
        "eye" * bool(status.exposes),
        "aura" * bool(status.aura),
        "regeneration" * bool(status.regeneration),
        "defend" * guards,
        "shield" * bool((status.resistances and not weakens) or status.immune),
        ("bane" if status.harmful else "boon") * bool(status.bonuses or status.extra_damage or weakens),
    ]


def _color(power: Power, glyphs: list[str], known: Known) -> Color:
    main = main_stage(power, known)
    if "heal" in glyphs and not main.offensive:
        return theme.GOOD
    if element := next((glyph for glyph in glyphs if glyph in DAMAGE_SIGNS), None):
        return DAMAGE_SIGNS[element].color
    if main.deals_damage or "flurry" in glyphs:
        return _ARCANE if "spell" in glyphs else _STEEL
    return _SUPPORT if main.affects == "allies" or main.shape == "personal" or main.places else _HINDRANCE
