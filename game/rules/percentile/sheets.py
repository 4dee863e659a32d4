"""The sheets of `percentile`, and the numbers that follow from a creature's sheet."""

from typing import Annotated, Any, cast, get_args

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.model.conditions import Condition
from game.model.powers import Attack, Power
from game.model.rolls import Modifier, Roll
from game.model.statuses import Affects
from game.rules.bonuses import nonzero, total
from game.rules.percentile.creature import (
    CONDITIONS,
    FEET_PER_SQUARE,
    HOUSE,
    Method,
    PercentileCreature,
    PercentilePower,
    Role,
)
from game.rules.sheets.base import (
    Adjustment,
    Amount,
    Content,
    ContentError,
    Distance,
    Entry,
    EntryIndex,
    ThingRules,
    one_of,
)
from game.rules.sheets.building import Builder
from game.rules.sheets.creatures import basics_first
from game.rules.sheets.effects import TraitSheet
from game.rules.sheets.simple import (
    ACTIONS,
    BANS,
    DEFAULT_POINTS,
    DURATIONS,
    OMITTED,
    BaseSpellSheet,
    BaseWeaponSheet,
    SimpleCreatureSheet,
    check_keys,
)

SPEED = 25 // FEET_PER_SQUARE
FARTHEST_BEYOND = (100 - HOUSE.need_within_range) // (HOUSE.need_per_foot_beyond * FEET_PER_SQUARE)
"""Squares past its effective range at which a shot needs 100."""

Score = Annotated[int, Meta(ge=1, le=99)]


class WeaponSheet(BaseWeaponSheet, kw_only=True):
    """A weapon, whose `range` is its effective range."""

    long_range: Distance | None = None
    enhancement: Adjustment = 0
    knife: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.long_range and not (self.range and self.range <= self.long_range):
            raise ContentError("long_range", "it goes with a range, and is no shorter than that.")


class ArmorSheet(Entry, kw_only=True):
    defense: Amount = 0
    die: Roll = Roll(1, 4)
    spell_failure: Amount = 0
    dex_penalty: Amount = 0

    def __post_init__(self) -> None:
        if self.die.count > 1 or self.die.bonus:
            raise ContentError(
                "die", 'it is a single die, such as "d6", or 0 for none. A fixed amount goes in defense.'
            )


class AbilitySheet(Entry, kw_only=True):
    spot: Adjustment = 0
    hiding: Adjustment = 0


class SpellSheet(BaseSpellSheet, kw_only=True):
    """A spell, which can fail. With only `always` effects it is a talent, which makes no roll."""

    @property
    def attacks(self) -> bool:
        return bool(self.damage or self.hit)

    def __post_init__(self) -> None:
        if self.shape == "personal" and self.attacks:
            raise ContentError("shape", 'every spell has a target. With affects = "allies" that can be its caster.')
        if not (self.attacks or self.always):
            raise ContentError("", "this spell does nothing. Give it damage, or an effect under hit.")
        if self.long_range:
            raise ContentError("long_range", "a spell has only a range.")
        super().__post_init__()

    def _default_affects(self) -> Affects:
        helps = self.hit and not self.damage and all(effect.helps for effect in self.hit)
        return "allies" if helps else super()._default_affects()


class PercentileSheet(SimpleCreatureSheet, kw_only=True):
    role: Role
    strength: Score = field(name="str")
    dexterity: Score = field(name="dex")
    intelligence: Score = field(name="int")
    constitution: Score = field(name="con")
    shield: bool = False
    mana: Amount = 0
    abilities: Annotated[tuple[Annotated[str, one_of("ability")], ...], Meta(max_length=8)] = ()

    def creature(self, kind: str, entries: EntryIndex) -> PercentileCreature:
        if self.level_change:
            return self._after_level_change().creature(kind, entries)
        armor = entries.get(ArmorSheet, self.armor)
        abilities = [entries.get(AbilitySheet, key) for key in set(self.abilities)]
        dexterity = self.dexterity - armor.dex_penalty
        weapons = self.keyed_weapons(WeaponSheet, entries)
        builder = Builder(kind, entries, SpellSheet, self._spell, {}, _talent)
        traits = self.trait_effects(builder)
        powers = basics_first(
            *(self._weapon_attack(key, weapon, dexterity) for key, weapon in weapons),
            *builder.listed_powers(self.powers),
        )
        check_keys(powers)
        return PercentileCreature(
            **self.common_fields(kind, DEFAULT_POINTS),
            role=self.role.capitalize(),
            speed=SPEED,
            hp=self.constitution,
            mana=self.mana,
            traits=traits,
            powers=cast(tuple[PercentilePower, ...], powers),
            shared_powers=cast(tuple[PercentilePower, ...], builder.shared_powers),
            fights_as=self.role,
            strength=self.strength,
            dexterity=dexterity,
            intelligence=self.intelligence,
            armor_defense=armor.defense,
            defense_die=armor.die.sides,
            shield=self.shield,
            spell_failure=armor.spell_failure,
            spot=sum(ability.spot for ability in abilities),
            hiding=sum(ability.hiding for ability in abilities),
        )

    def _after_level_change(self) -> "PercentileSheet":
        """Returns the sheet with its `level_change` worked in: odd levels raise its attacks, and even ones its CON."""
        attacks, constitution = (self.level_change + 1) // 2, max(1, self.constitution + self.level_change // 2)
        scores = {name: max(1, getattr(self, name) + attacks) for name in ("strength", "dexterity", "intelligence")}
        return replace(self, **scores, constitution=constitution, points=self.points_after_change, level_change=0)

    def _weapon_attack(self, key: str, weapon: WeaponSheet, dexterity: int) -> PercentilePower:
        attribute = Modifier("DEX", dexterity) if weapon.range or weapon.knife else Modifier("STR", self.strength)
        power = weapon.power(key, Attack(damage=(weapon.damage,)))
        if weapon.range:
            power = replace(power, long_range=weapon.long_range or weapon.range + FARTHEST_BEYOND)
        adds = (attribute, *nonzero(("enhancement", weapon.enhancement + weapon.damage.roll.bonus)))
        return _with_damage_bonus(adds, power, "shot" if weapon.range else "melee")

    def _spell(self, key: str, spell: SpellSheet) -> PercentilePower:
        if spell.mana > self.mana:
            raise ContentError("mana", f'it has {self.mana}, and "{key}" costs {spell.mana}.')
        if not spell.attacks:
            return _talent(spell.power(key, None))
        power = spell.power(key, Attack(damage=(spell.damage,) if spell.damage else ()))
        own_bonus = spell.damage.roll.bonus if spell.damage else 0
        return _with_damage_bonus(
            (Modifier("INT", self.intelligence), *nonzero((spell.name, own_bonus))), power, "spell"
        )


def _talent(power: Power) -> PercentilePower:
    return PercentilePower(**asdict(power), method="melee")


def _thing(defense: int, **fields: Any) -> PercentileCreature:
    return PercentileCreature(
        **fields, fights_as="melee", strength=0, dexterity=0, intelligence=0, armor_defense=defense
    )


def _thing_power(key: str, spell: SpellSheet, attack: int) -> PercentilePower:
    """Builds a thing's power. With damage it needs no d100, and without any it needs that of a spell."""
    if not spell.attacks:
        return _talent(spell.power(key, None))
    power = spell.power(key, Attack(damage=(spell.damage,) if spell.damage else ()))
    adds = nonzero(("attack", attack), (spell.name, spell.damage.roll.bonus if spell.damage else 0))
    return _with_damage_bonus(adds, power, "melee" if spell.damage else "spell")


def _with_damage_bonus(adds: tuple[Modifier, ...], power: Power, method: Method) -> PercentilePower:
    """Returns the power with `adds` as the bonus of its damage roll."""
    damage = power.attack.damage if power.attack else ()
    attack = Attack(damage=tuple(replace(each, roll=replace(each.roll, bonus=total(adds))) for each in damage))
    return PercentilePower(**asdict(replace(power, attack=attack)), method=method, adds=adds)


CONTENT = Content(
    tables={
        "creature": PercentileSheet,
        "weapon": WeaponSheet,
        "armor": ArmorSheet,
        "ability": AbilitySheet,
        "power": SpellSheet,
        "trait": TraitSheet,
    },
    words={
        "condition": (),
        "duration": DURATIONS,
        "action": ACTIONS,
        "bonus": ("attack", "damage", "defenses", "speed", "saves"),
        "boon": (),
        "ban": BANS,
        "keyword": (),
        "absent": (
            *(each for each in get_args(Condition) if each not in (*CONDITIONS, "ongoing")),
            "minion",
            "crits",
            "stands_up",
        ),
    },
    things=ThingRules(attack=7, defense=5, creature=_thing, power=_thing_power, plain=_talent),
    omits=OMITTED | {"segments", "attacks", "condition", "cure", "keyword", "saves_against"},
)
