"""A creature's sheet, and the numbers that follow from it."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict

from game.model.powers import Attack
from game.rules.arms import DURATIONS, OMITTED, USUAL_POINTS, Armor, Weapons, check_keys, wielded, with_bonus
from game.rules.glance.creatures import ATTRIBUTES, DEFENSES, Critical, GlanceCreature, GlancePower
from game.rules.glance.formulas import accuracy, eased, initiative_die, level_modifier, multiplied, power
from game.rules.glance.gear import ArmorSheet, Small, SpellSheet, WeaponSheet
from game.rules.glance.grappling import actions
from game.rules.glance.house_rules import HOUSE
from game.rules.move_and_attack import ACTIONS
from game.rules.sheets.base import Adjustment, Content, HitPoints, Name, Sheet, Shelf, Squares, one_of
from game.rules.sheets.creatures import CreatureSheet
from game.rules.sheets.statuses import TraitSheet

Score = Annotated[int, Meta(ge=1, le=60)]


class Training(Sheet, kw_only=True):
    melee: Small = 0
    ranged: Small = 0
    fortitude: Small = 0
    reflex: Small = 0
    will: Small = 0


class Misc(Sheet, kw_only=True):
    damage: Adjustment = 0
    touch: Adjustment = 0
    fortitude: Adjustment = 0
    reflex: Adjustment = 0
    will: Adjustment = 0
    saves: Adjustment = 0
    initiative: Adjustment = 0


class GlanceSheet(CreatureSheet, kw_only=True):
    role: Name = ""
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    strength: Score = field(name="str", default=10)
    dexterity: Score = field(name="dex", default=10)
    constitution: Score = field(name="con", default=10)
    intelligence: Score = field(name="int", default=10)
    wisdom: Score = field(name="wis", default=10)
    charisma: Score = field(name="cha", default=10)
    physical_rank: Small = 0
    mental_rank: Small = 0
    training: Training = Training()
    misc: Misc = Misc()
    hp: HitPoints
    speed: Squares = 6
    armor: Armor = "none"
    shield: Small = 0
    weapons: Weapons = ()
    casting: Annotated[str, one_of("attribute")] = "int"
    initiative_features: Small = 0

    def creature(self, kind: str, shelf: Shelf) -> GlanceCreature:
        armor = shelf.get(ArmorSheet, self.armor)
        lvl, training, misc = level_modifier(self.level), self.training, self.misc
        str_a, dex_a, con_a, int_a, wis_a, cha_a = map(accuracy, self._scores)
        base = HOUSE.base_defense + lvl
        touch = base + eased(dex_a, armor.penalty) + self.shield + misc.touch
        melee_attack = str_a + training.melee + lvl
        grapple_check = melee_attack + dex_a + HOUSE.grapple_size[self.size]
        powers = (
            *(self._weapon_attack(key, weapon) for key, weapon in wielded(self.weapons, WeaponSheet, shelf)),
            *(self._spell(key, shelf.get(SpellSheet, key)) for key in self.powers),
            *actions(melee_attack, grapple_check),
        )
        check_keys(powers)
        ranks = (self.physical_rank,) * 3 + (self.mental_rank,) * 3
        return GlanceCreature(
            **self.basics(kind),
            role=f"Level {self.level} {self.role}".strip(),
            points=USUAL_POINTS if self.points is None else self.points,
            speed=self.speed,
            hp=self.hp,
            traits=self.own_traits(shelf) + armor.traits(),
            powers=powers,
            touch=touch,
            glance_ac=touch + armor.glance,
            hit_ac=touch + armor.hit,
            fortitude=base + max(str_a, con_a) + training.fortitude + misc.fortitude,
            reflex=base + eased(max(dex_a, int_a), armor.penalty) + training.reflex + self.shield + misc.reflex,
            will=base + max(wis_a, cha_a) + training.will + misc.will,
            grapple=grapple_check,
            saves=tuple(score + rank + misc.saves for score, rank in zip(self._scores, ranks, strict=True)),
            initiative_die=initiative_die(self.initiative_features),
            initiative_order=(self.dexterity + self.intelligence) // 2 + lvl + misc.initiative,
        )

    @property
    def _scores(self) -> tuple[int, ...]:
        """In the order of `ATTRIBUTES`."""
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
        damage = (with_bonus(spell.damage, power(score)),) if spell.damage else ()
        attack = Attack(bonus, spell.against, damage) if spell.against else None
        return GlancePower(**asdict(spell.power(key, attack)), segments=spell.speed)


CONTENT = Content(
    tables={
        "creature": GlanceSheet,
        "weapon": WeaponSheet,
        "armor": ArmorSheet,
        "power": SpellSheet,
        "trait": TraitSheet,
    },
    words={
        "condition": ("immobilized", "prone"),
        "duration": DURATIONS,
        "action": ACTIONS,
        "bonus": ("attack", "damage", "defenses", "speed", "saves", *DEFENSES),
        "keyword": ATTRIBUTES,
        "attribute": ATTRIBUTES,
        "defense": tuple(DEFENSES),
    },
    omits=OMITTED | {"mana", "long_range"},
)
