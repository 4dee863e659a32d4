"""Attacks: the d100 of a shot or a spell, then a damage roll against a defense roll."""

from collections import Counter
from functools import lru_cache, partial
from typing import cast

from game.model.creatures import Capabilities
from game.model.dice import Dice, PartRoll
from game.model.fields import Frozen
from game.model.forecasts import PreparedAttack
from game.model.phrases import capital, signed
from game.model.rolls import AttackRoll, Check, DamageRoll, Modifier, Roll
from game.model.statuses import Damage
from game.rules.bonuses import Applies, bonus_damage, bonuses, nonzero, outside_attack, resisted, total
from game.rules.breakdown import Band, Breakdown, Number, face_band, modifier_number
from game.rules.enumeration import every_outcome
from game.rules.percentile.creature import FEET_PER_SQUARE, HOUSE, PercentilePower, creature_of
from game.rules.protocol import AttackFacts
from game.rules.simple import Protection, protection

DAMAGE_ROLL, DEFENSE_ROLL = "damage roll", "defense roll"
SPELL_NEED = 50
SHIELD_DIE = Roll(1, 4)


class AccuracyRoll(Frozen):
    """The d100 that a shot or a spell must pass first."""

    name: str
    base_need: int
    penalties: tuple[Modifier, ...]
    """Added to the need."""
    modifiers: tuple[Modifier, ...]
    """Added to the roll."""

    @property
    def need(self) -> int:
        return self.base_need + total(self.penalties)

    def __str__(self) -> str:
        return f"needs {self.need}" + (f" at {total(self.modifiers):+}" if total(self.modifiers) else "")


class DicePool(Frozen):
    """A damage roll or a defense roll."""

    die: Roll
    modifiers: tuple[Modifier, ...]
    extra_dice: tuple[tuple[str, Roll], ...] = ()

    def __str__(self) -> str:
        rolls = [self.die, *(roll for _, roll in self.extra_dice)]
        counts = Counter(roll.sides for roll in rolls for _ in range(roll.count))
        dice = "+".join(f"{count}d{sides}" for sides, count in counts.items())
        added = total(self.modifiers) + sum(roll.bonus for roll in rolls)
        return f"{dice}{added:+}" if dice and added else dice or str(added)


class OpposedRoll(Frozen):
    """A damage roll against a defense roll. The difference is the damage."""

    damage: DicePool
    defense: DicePool
    types: tuple[str, ...]
    protection: Protection

    def __str__(self) -> str:
        return f"{self.damage} against {self.defense}"


class PercentileAttack(PreparedAttack, kw_only=True):
    """A prepared attack, whose `bonus`, `modifiers` and `defense` are those of its first roll."""

    accuracy: AccuracyRoll | None
    """None in melee."""
    opposed: OpposedRoll | None
    """None for a spell that does no damage."""


def prepare_attack(facts: AttackFacts) -> PreparedAttack | str:
    power = cast(PercentilePower, facts.power)
    applies = partial(facts.applies, advantage=facts.flanking)
    opposed = (
        _opposed_roll(facts, power, power.attack.damage[0], applies) if power.attack and power.attack.damage else None
    )
    notes = opposed.protection.notes if opposed else ()
    if power.attack and power.method != "melee":
        accuracy = _accuracy_roll(facts, power, applies)
        return PercentileAttack(
            bonus=0,
            defense=accuracy.base_need,
            modifiers=(*accuracy.modifiers, *(Modifier(each.name, -each.value) for each in accuracy.penalties)),
            terms=str(accuracy),
            notes=(f"then {opposed}", *notes) if opposed else (),
            accuracy=accuracy,
            opposed=opposed,
        )
    if opposed is None:
        return "Not an attack"
    return PercentileAttack(
        bonus=total(power.adds),
        defense=total(opposed.defense.modifiers),
        modifiers=opposed.damage.modifiers[len(power.adds) :],
        terms=str(opposed),
        notes=notes,
        accuracy=None,
        opposed=opposed,
    )


def spell_penalties(caster: Capabilities) -> tuple[Modifier, ...]:
    return nonzero(("spell failure", -creature_of(caster).spell_failure), ("wounds", -caster.health_state.strain))


def defense_roll(target: Capabilities, applies: Applies = outside_attack, cover: tuple[Modifier, ...] = ()) -> DicePool:
    creature = creature_of(target)
    own = ("CON", creature.hp), ("armor", creature.armor_defense)
    return DicePool(
        Roll(1, creature.defense_die) if creature.defense_die else Roll(),
        (
            *nonzero(*((("defense", creature.armor_defense),) if creature.prop else own)),
            *cover,
            *bonuses(target, {"defenses"}, applies),
        ),
        (("shield", SHIELD_DIE),) if creature.shield else (),
    )


def _accuracy_roll(facts: AttackFacts, power: PercentilePower, applies: Applies) -> AccuracyRoll:
    cover = nonzero((f"{facts.cover} cover", HOUSE.cover_need.get(facts.cover, 0)))
    effects = bonuses(facts.attacker, {"attack"}, applies)
    if power.method == "spell":
        return AccuracyRoll("spell", SPELL_NEED, cover, spell_penalties(facts.attacker) + effects)
    distance = nonzero(("long range", facts.beyond * FEET_PER_SQUARE * HOUSE.need_per_foot_beyond))
    return AccuracyRoll("accuracy", HOUSE.need_within_range, distance + cover, effects)


def _opposed_roll(facts: AttackFacts, power: PercentilePower, damage: Damage, applies: Applies) -> OpposedRoll:
    melee = power.method == "melee"
    flanking = nonzero(("flanking", HOUSE.flanking if melee and facts.flanking else 0))
    cover = nonzero((f"{facts.cover} cover", HOUSE.cover_defense.get(facts.cover, 0) if melee else 0))
    damage_roll = DicePool(
        Roll(damage.roll.count, damage.roll.sides),
        (*power.adds, *flanking, *bonuses(facts.attacker, {"damage"}, applies)),
        tuple((name, extra.roll) for name, extra in bonus_damage(facts, applies)),
    )
    against = protection(facts.target, damage.types)
    return OpposedRoll(damage_roll, defense_roll(facts.target, applies, cover), damage.types, against)


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    prepared = cast(PercentileAttack, prepared)
    accuracy, opposed = prepared.accuracy, prepared.opposed
    checks = (roll_d100(accuracy.name, accuracy.need, accuracy.modifiers, dice),) if accuracy else ()
    if checks and not checks[0].passed:
        return AttackRoll("miss", checks)
    if opposed is None:
        return AttackRoll("hit", checks)
    margin, rolls = _roll_opposed(opposed, dice)
    if margin <= 0:
        return AttackRoll("blocked", checks + rolls)
    difference = Check("damage", 0, (), (Modifier("difference", margin),))
    return AttackRoll("hit", checks + rolls, (resisted(difference, opposed.types, opposed.protection.modifiers),))


def break_down_attack(prepared: PreparedAttack) -> tuple[Breakdown, ...]:
    prepared = cast(PercentileAttack, prepared)
    accuracy, opposed = prepared.accuracy, prepared.opposed
    return *([_break_down_accuracy(accuracy)] if accuracy else ()), *([_break_down_opposed(opposed)] if opposed else ())


def _break_down_accuracy(accuracy: AccuracyRoll) -> Breakdown:
    spell = accuracy.name == "spell"
    numbers = (
        Number(f"The {'spell' if spell else 'shot'} needs", str(accuracy.base_need)),
        *(Number(f"{capital(each.name)}, to the need", signed(each.value), False) for each in accuracy.penalties),
        *map(modifier_number, accuracy.modifiers),
    )
    least = accuracy.need - total(accuracy.modifiers)
    return Breakdown(numbers, (face_band("Cast" if spell else "On target", least, 100, 100),))


@lru_cache(maxsize=256)
def _break_down_opposed(opposed: OpposedRoll) -> Breakdown:
    chance = sum(chance for (margin, _), chance in every_outcome(partial(_roll_opposed, opposed)) if margin > 0)
    numbers = Number(capital(DAMAGE_ROLL), str(opposed.damage)), Number(capital(DEFENSE_ROLL), str(opposed.defense))
    return Breakdown(numbers, (Band("The damage roll is higher", min(chance, 1.0)),))


def roll_d100(name: str, need: int, modifiers: tuple[Modifier, ...], dice: Dice) -> Check:
    """Rolls a d100 that must reach `need`. A spell's roll is shared by all its targets."""
    least = need - total(modifiers)
    face = dice.check(100, [least], shared="spell" if name == "spell" else "")
    return Check(name, 100, (face,), modifiers, "need", (need,), face >= least)


def _roll_opposed(opposed: OpposedRoll, dice: Dice) -> tuple[int, tuple[Check, ...]]:
    """Returns by how much the damage roll beats the defense roll, and the two rolls.

    Only the sum of all the dice matters, with the defense's counted against it. They go through `damage_rolls` so
    that a forecast enumerates that sum, not every combination.
    """
    damage = _dice_parts(DAMAGE_ROLL, opposed.damage, +1)
    defense = _dice_parts(DEFENSE_ROLL, opposed.defense, -1)
    rolled = dice.damage_rolls([*damage, *defense])
    margin = sum(each.amount for each in rolled) + total(opposed.damage.modifiers) - total(opposed.defense.modifiers)
    shown = [each.check for each in rolled if each.check]
    if not shown:
        return margin, ()
    return margin, (_combined(shown[: len(damage)], opposed.damage), _combined(shown[len(damage) :], opposed.defense))


def _dice_parts(name: str, pool: DicePool, sign: int) -> list[PartRoll]:
    """Returns a roll for each die of a pool. The attacker's dice are rolled once for all its targets."""
    rolls = enumerate([(name, pool.die), *pool.extra_dice])
    return [
        partial(_roll_part, label, roll, sign, f"{label} {n} {roll}" if sign > 0 else "") for n, (label, roll) in rolls
    ]


def _roll_part(name: str, roll: Roll, sign: int, shared: str, remainder: int, dice: Dice) -> tuple[DamageRoll, int]:
    faces = dice.roll(roll, shared)
    check = Check(name, roll.sides, faces, (Modifier(name, roll.bonus),) if roll.bonus else ())
    return DamageRoll(sign * check.total, check=check), remainder


def _combined(checks: list[Check], pool: DicePool) -> Check:
    """Returns the rolls of a pool as one check."""
    main, *extras = checks
    added = [Modifier(f"{extra.name} d{extra.sides}" if extra.faces else extra.name, extra.total) for extra in extras]
    return Check(main.name, main.sides, main.faces, (*pool.modifiers, *added))
