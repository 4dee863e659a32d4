"""The sheets of `glance`, and the numbers and actions that follow from a creature's sheet."""

from bisect import bisect_right
from fractions import Fraction
from functools import partial
from math import floor
from typing import Annotated, Any, cast, get_args

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.model.conditions import Condition
from game.model.effects import ApplyStatus, Cure, KnockProne
from game.model.powers import Attack, Power
from game.model.statuses import StatusEffect
from game.rules.glance.creature import ATTRIBUTES, CONDITIONS, DEFENSES, HOUSE, Critical, GlanceCreature, GlancePower
from game.rules.sheets.base import (
    Adjustment,
    Amount,
    Content,
    ContentError,
    Entry,
    EntryIndex,
    HitPoints,
    Name,
    Percentage,
    Sheet,
    SmallAmount,
    Squares,
    ThingRules,
    one_of,
)
from game.rules.sheets.building import Builder
from game.rules.sheets.creatures import basics_first
from game.rules.sheets.damage import StatRoll, with_bonus
from game.rules.sheets.effects import ResistanceTable, ResistedType, TraitSheet
from game.rules.sheets.level_change import changed_hit_points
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
from game.rules.sheets.status_building import resistances

_FIRST_LEVELS = (1, 2, 4, 6, 9, 12, 15, 19, 23, 27)
"""The level at which each level modifier starts, from 1 up."""
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_INITIATIVE_DICE = (10, 8, 6, 4)
GRABBED = StatusEffect("Grabbed", "held", ("grabbed",))
PINNED = StatusEffect("Pinned", "held", ("pinned",))

Score = Annotated[int, Meta(ge=1, le=60)]
Speed = Annotated[int, Meta(ge=1, le=30)]


class WeaponSheet(BaseWeaponSheet, kw_only=True):
    speed: Speed
    precision: Adjustment = 0
    multiplier: Annotated[float, Meta(ge=0, le=10)] = 1
    negation: SmallAmount = 0
    critical_chance: Percentage = 5
    critical_multiple: Amount = 2
    heavy_thrown: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.heavy_thrown and not self.range:
            raise ContentError("range", "a thrown weapon needs a range.")


class ArmorSheet(Entry, kw_only=True):
    glance: SmallAmount = 0
    hit: SmallAmount = 0
    penalty: SmallAmount = 0
    resist: ResistanceTable = field(default_factory=dict)
    resist_percent: dict[ResistedType, Percentage] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.hit < self.glance:
            raise ContentError("hit", f"the hit bonus cannot be less than the glance bonus, {self.glance}.")

    def traits(self) -> tuple[StatusEffect, ...]:
        granted = resistances(self.resist, {}, self.resist_percent)
        return (StatusEffect(self.name, "end_of_encounter", resistances=granted),) if granted else ()


class SpellSheet(BaseSpellSheet, kw_only=True):
    """A spell. With `against`, it is a casting attack."""

    speed: Speed | None = None
    against: Annotated[str, one_of("defense")] = ""

    @property
    def attacks(self) -> bool:
        return bool(self.against)

    def __post_init__(self) -> None:
        if self.damage and not self.against:
            raise ContentError("against", "a spell that does damage rolls against a defense. Name one.")
        super().__post_init__()


class Training(Sheet, kw_only=True):
    melee: SmallAmount = 0
    ranged: SmallAmount = 0
    fortitude: SmallAmount = 0
    reflex: SmallAmount = 0
    will: SmallAmount = 0


class Misc(Sheet, kw_only=True):
    damage: Adjustment = 0
    touch: Adjustment = 0
    fortitude: Adjustment = 0
    reflex: Adjustment = 0
    will: Adjustment = 0
    saves: Adjustment = 0
    initiative: Adjustment = 0


class GlanceSheet(SimpleCreatureSheet, kw_only=True):
    role: Name = ""
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    strength: Score = field(name="str", default=10)
    dexterity: Score = field(name="dex", default=10)
    constitution: Score = field(name="con", default=10)
    intelligence: Score = field(name="int", default=10)
    wisdom: Score = field(name="wis", default=10)
    charisma: Score = field(name="cha", default=10)
    physical_rank: SmallAmount = 0
    mental_rank: SmallAmount = 0
    training: Training = Training()
    misc: Misc = Misc()
    hp: HitPoints
    speed: Squares = 6
    shield: SmallAmount = 0
    casting: Annotated[str, one_of("attribute")] = "int"
    initiative_features: SmallAmount = 0
    fallback_ranged = "thrown_rock"

    def creature(self, kind: str, entries: EntryIndex) -> GlanceCreature:
        if self.level_change:
            return self._after_level_change().creature(kind, entries)
        armor = entries.get(ArmorSheet, self.armor)
        level_bonus, training, misc = level_modifier(self.level), self.training, self.misc
        str_a, dex_a, con_a, int_a, wis_a, cha_a = map(accuracy, self._scores)
        base = HOUSE.base_defense + level_bonus
        touch = base + less_penalty(dex_a, armor.penalty) + self.shield + misc.touch
        melee_attack = str_a + training.melee + level_bonus
        grapple_check = melee_attack + dex_a + HOUSE.grapple_size[self.size]
        stats = dict(zip(_ABILITIES, map(accuracy, self._scores), strict=True), level=self.level)
        builder = Builder(kind, entries, SpellSheet, self._spell, stats, _timeless)
        for key in self.powers:
            if not ((spell := entries.get(SpellSheet, key)).speed or spell.trigger):
                raise ContentError("powers", f'"{key}" has no speed. Only a stage or a triggered power takes no time.')
        traits = self.trait_effects(builder) + armor.traits()
        powers = basics_first(
            *(self._weapon_attack(key, weapon) for key, weapon in self.keyed_weapons(WeaponSheet, entries)),
            *builder.listed_powers(self.powers),
            *_common_actions(melee_attack, grapple_check),
        )
        check_keys(powers)
        ranks = (self.physical_rank,) * 3 + (self.mental_rank,) * 3
        return GlanceCreature(
            **self.common_fields(kind, DEFAULT_POINTS),
            role=f"Level {self.level} {self.role}".strip(),
            speed=self.speed,
            hp=self.hp,
            traits=traits,
            powers=cast(tuple[GlancePower, ...], powers),
            shared_powers=cast(tuple[GlancePower, ...], builder.shared_powers),
            touch=touch,
            glance_ac=touch + armor.glance,
            hit_ac=touch + armor.hit,
            fortitude=base + max(str_a, con_a) + training.fortitude + misc.fortitude,
            reflex=base + less_penalty(max(dex_a, int_a), armor.penalty) + training.reflex + self.shield + misc.reflex,
            will=base + max(wis_a, cha_a) + training.will + misc.will,
            grapple=grapple_check,
            saves=tuple(score + rank + misc.saves for score, rank in zip(self._scores, ranks, strict=True)),
            initiative_die=initiative_die(self.initiative_features),
            initiative_order=(self.dexterity + self.intelligence) // 2 + level_bonus + misc.initiative,
        )

    def _after_level_change(self) -> "GlanceSheet":
        """Returns the sheet with its `level_change` worked into its level, its scores and its hit points."""
        change = self.level_change
        scores = {name: max(1, getattr(self, name) + change) for name in _ABILITIES}
        level, hp = max(1, self.level + change), changed_hit_points(self.hp, change)
        return replace(self, **scores, level=level, hp=hp, points=self.points_after_change, level_change=0)

    @property
    def _scores(self) -> tuple[int, ...]:
        """The attribute scores, in the order of `ATTRIBUTES`."""
        return self.strength, self.dexterity, self.constitution, self.intelligence, self.wisdom, self.charisma

    def _weapon_attack(self, key: str, weapon: WeaponSheet) -> GlancePower:
        score = self.dexterity if weapon.range and not weapon.heavy_thrown else self.strength
        training = self.training.ranged if weapon.range else self.training.melee
        bonus = accuracy(score) + training + level_modifier(self.level) + weapon.precision
        damage = with_bonus(weapon.damage, multiplied(power(score) + self.misc.damage, weapon.multiplier))
        critical = Critical(weapon.critical_chance + self.physical_rank, weapon.critical_multiple * self.physical_rank)
        return GlancePower(
            **asdict(weapon.power(key, Attack(bonus, "ac", (damage,)))),
            segments=weapon.speed,
            negation=weapon.negation,
            critical=critical,
        )

    def _spell(self, key: str, spell: SpellSheet) -> GlancePower:
        score = self._scores[ATTRIBUTES.index(self.casting)]
        bonus = accuracy(score) + level_modifier(self.level) + self.mental_rank
        damage = (
            (with_bonus(spell.damage, 0 if isinstance(spell.damage.roll, StatRoll) else power(score)),)
            if spell.damage
            else ()
        )
        attack = Attack(bonus, spell.against, damage) if spell.against else None
        return GlancePower(**asdict(spell.power(key, attack)), segments=spell.speed or 0)


def _timeless(plain: Power) -> GlancePower:
    return GlancePower(**asdict(plain), segments=0)


def _thing(defense: int, **fields: Any) -> GlanceCreature:
    """Builds a prop, a trap or a door. Nothing glances off one."""
    fields |= dict.fromkeys(("touch", "glance_ac", "hit_ac", "fortitude", "reflex", "will"), defense)
    return GlanceCreature(
        **fields,
        grapple=0,
        saves=(0,) * len(ATTRIBUTES),
        initiative_die=initiative_die(0),
        initiative_order=0,
    )


def _thing_power(key: str, spell: SpellSheet, attack: int) -> GlancePower:
    damage = (spell.damage,) if spell.damage else ()
    return _timeless(spell.power(key, Attack(attack, spell.against, damage) if spell.against else None))


def accuracy(score: int) -> int:
    return (score - HOUSE.average_score) // HOUSE.points_per_accuracy


def power(score: int) -> int:
    return score - HOUSE.average_score


def level_modifier(level: int) -> int:
    return bisect_right(_FIRST_LEVELS, level)


def less_penalty(modifier: int, penalty: int) -> int:
    """Returns a modifier less armor's penalty, but not below 0. A negative modifier stays as it is."""
    return max(modifier - penalty, min(modifier, 0))


def multiplied(bonus: int, multiplier: float) -> int:
    """Multiplies exactly and rounds down. In floating point, 0.29 x 100 would fall short of 29."""
    return floor(bonus * Fraction(str(multiplier)))


def initiative_die(features: int) -> int:
    """Returns the sides of the initiative die, which is one size smaller for each improving feature."""
    return _INITIATIVE_DICE[min(features, len(_INITIATIVE_DICE) - 1)]


def _common_actions(melee_attack: int, grapple_check: int) -> tuple[GlancePower, ...]:
    """Returns the actions that every creature has: grab, pin, trip, break free and stand up."""
    action = partial(GlancePower, group="action", affects="creatures", segments=HOUSE.segments.grapple)
    hold = Attack(grapple_check, "fortitude")
    return (
        action(key="grab", name="Grab", attack=Attack(melee_attack, "touch"), then=hold, hit=(ApplyStatus(GRABBED),)),
        action(key="pin", name="Pin", needs=("held",), attack=hold, grapple=True, hit=(ApplyStatus(PINNED),)),
        action(key="trip", name="Trip", attack=Attack(grapple_check, "reflex"), grapple=True, hit=(KnockProne(),)),
        action(
            key="break_free",
            name="Break Free",
            needs=("holder",),
            attack=Attack(grapple_check, "fortitude", contest=True),
            grapple=True,
            hit=(Cure(("grabbed", "pinned"), to="self"),),
        ),
        action(
            key="stand_up",
            name="Stand Up",
            action="free",
            segments=HOUSE.segments.stand_up,
            needs=("prone",),
            shape="personal",
            affects="allies",
            always=(Cure(("prone",), to="self"),),
        ),
    )


CONTENT = Content(
    tables={
        "creature": GlanceSheet,
        "weapon": WeaponSheet,
        "armor": ArmorSheet,
        "power": SpellSheet,
        "trait": TraitSheet,
    },
    words={
        "condition": ("immobilized", "off_guard", "prone"),
        "duration": DURATIONS,
        "action": ACTIONS,
        "bonus": ("attack", "damage", "defenses", "speed", "saves", *DEFENSES),
        "boon": ("advantage",),
        "ban": BANS,
        "keyword": ATTRIBUTES,
        "attribute": ATTRIBUTES,
        "absent": (*(each for each in get_args(Condition) if each not in CONDITIONS), "minion"),
        "defense": tuple(DEFENSES),
    },
    things=ThingRules(attack=6, defense=5, creature=_thing, power=_thing_power, plain=_timeless),
    omits=OMITTED | {"mana", "long_range"},
)
