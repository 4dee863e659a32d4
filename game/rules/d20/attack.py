"""Attacks: the table of modifiers, preparing an attack from the facts, and rolling it."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec.structs import replace

from game.model.conditions import Condition
from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.fields import MOST_DICE
from game.model.forecasts import PreparedAttack
from game.model.powers import Attack
from game.model.rolls import AttackRoll, Check, Modifier, Result, Roll
from game.model.statuses import Damage
from game.rules.bonuses import Applies, bonus_damage, bonuses, has_boon, nonzero, outside_attack, total
from game.rules.breakdown import Band, Breakdown, Number, added_up, face_band
from game.rules.d20.actions import GRAB
from game.rules.d20.creature import DEFENSES, as_d20
from game.rules.d20.damage import DamagePart, protection_of, roll_damage
from game.rules.describe.statuses import describe_damage
from game.rules.protocol import AttackFacts
from game.rules.sheets.effects import Size

FUMBLE, CRITICAL = 1, 20
_ATTACK, _CONCEALMENT = "attack", "concealment"
CONCEALMENT = 11
_SIZES = get_args(Size)

OFF_GUARD: frozenset[Condition] = frozenset(
    {
        "blinded",
        "dazed",
        "helpless",
        "immobilized",
        "off_guard",
        "prone",
        "running",
        "staggered",
        "stunned",
        "surprised",
    }
)
CHARGING = Modifier("charging", +1)
COMBAT_ADVANTAGE = Modifier("combat advantage", +2)
HELPLESS_TARGET = Modifier("helpless target", +4)
MINOR_COVER = Modifier("minor cover", -2)
MAJOR_COVER = Modifier("major cover", -5)
PRONE = Modifier("prone", -2)
MARKED = Modifier("marked", -2)
BLINDED = Modifier("blinded", -5)
RUNNING = Modifier("running", -5)
LONG_RANGE = Modifier("long range", -2)


class D20Attack(PreparedAttack, kw_only=True):
    against: str
    contest: bool = False
    """A skill check, on which a 1 and a 20 are numbers like any other."""
    certain: bool = False
    """A critical hit without a roll."""
    concealed: bool = False
    enervated: bool = False
    rolls_twice: bool = False
    always_hits: bool = False
    critical: int = CRITICAL
    """The lowest face on which a hit is critical."""
    on_hit: tuple[DamagePart, ...] = ()
    on_miss: tuple[DamagePart, ...] = ()


def sees_target(facts: AttackFacts) -> bool:
    return facts.attacker.sees and facts.target.visible


def has_advantage(facts: AttackFacts) -> bool:
    """Whether the attacker has combat advantage. Several causes still give the bonus once."""
    cause = facts.flanking or not facts.attacker.visible or not OFF_GUARD.isdisjoint(facts.target.conditions)
    cause = cause or has_boon(facts.attacker, "advantage", partial(facts.applies, advantage=False))
    return cause and sees_target(facts)


def situational_modifiers(facts: AttackFacts, advantage: bool) -> tuple[Modifier, ...]:
    attacker = facts.attacker.conditions
    table = (
        (CHARGING, facts.occasion == "charge"),
        (COMBAT_ADVANTAGE, advantage),
        (HELPLESS_TARGET, "helpless" in facts.target.conditions and facts.power.shape != "melee"),
        (MINOR_COVER, facts.cover == "minor"),
        (MAJOR_COVER, facts.cover == "major"),
        (PRONE, "prone" in attacker),
        (MARKED, facts.defies_mark),
        (BLINDED, "blinded" in attacker),
        (RUNNING, "running" in attacker),
        (LONG_RANGE, facts.beyond > 0),
    )
    return tuple([modifier for modifier, counts in table if counts])


def defense_bonuses(
    capabilities: Capabilities, defense: str, applies: Applies = outside_attack
) -> tuple[Modifier, ...]:
    return bonuses(capabilities, (defense, "defenses"), applies)


def defense_of(capabilities: Capabilities, defense: str, applies: Applies = outside_attack) -> int:
    own: int = getattr(capabilities.creature, defense)
    return own + total(defense_bonuses(capabilities, defense, applies))


def prepare_attack(facts: AttackFacts) -> PreparedAttack | str:
    attack = facts.power.attack
    if attack is None:
        return "Not an attack"
    if attack.contest:
        return _escape(facts)
    return _refusal(facts) or _attack(facts, attack)


def _refusal(facts: AttackFacts) -> str | None:
    if facts.power.shape == "ranged" and not sees_target(facts):
        return "The target cannot be seen" if facts.attacker.sees else "Blinded: it makes no ranged attacks"
    if facts.power.key == GRAB.key:
        gap = _size_rank(facts.target) - _size_rank(facts.attacker)
        if abs(gap) > 1:
            return f"Too {'big' if gap > 0 else 'small'} to grab"
    return None


def _size_rank(capabilities: Capabilities) -> int:
    own = _SIZES.index(as_d20(capabilities.creature).stature)
    return own if capabilities.size == capabilities.creature.size else capabilities.size  # medium is 1, and so on


def _escape(facts: AttackFacts) -> PreparedAttack:
    """Prepares Athletics against the holder's Fortitude or Acrobatics against its Reflex, whichever is likelier."""
    own = as_d20(facts.attacker.creature)
    options = (
        ("Athletics", own.athletics, DEFENSES["fortitude"], defense_of(facts.target, "fortitude")),
        ("Acrobatics", own.acrobatics, DEFENSES["reflex"], defense_of(facts.target, "reflex")),
    )
    skill, bonus, against, defense = max(options, key=lambda option: option[1] - option[3])
    terms = f"{skill} {bonus:+} against {against} {defense}"
    return D20Attack(bonus=bonus, defense=defense, terms=terms, against=against, contest=True)


def _attack(facts: AttackFacts, attack: Attack) -> PreparedAttack:
    advantage = has_advantage(facts)
    applies = partial(facts.applies, advantage=advantage)
    shape, against = facts.power.shape, DEFENSES[attack.defense]
    modifiers = situational_modifiers(facts, advantage) + bonuses(facts.attacker, ("attack",), applies)
    defense = defense_of(facts.target, attack.defense, applies)
    own = [(f"damage {at + 1}" if at else "damage", one) for at, one in enumerate(attack.damage) if applies(one.when)]
    extras = bonus_damage(facts, applies) if own else ()
    on_hit = tuple(_damage_parts(facts, [*own, *extras], applies))
    twice, always = has_boon(facts.attacker, "roll_twice", applies), has_boon(facts.attacker, "always_hit", applies)
    critical = min(CRITICAL, max(FUMBLE + 1, CRITICAL - total(bonuses(facts.attacker, ("critical",), applies))))
    certain = shape == "melee" and "helpless" in facts.target.conditions
    concealed = shape in ("melee", "ranged") and not sees_target(facts)
    enervated = bool(own) and "enervated" in facts.attacker.conditions
    flags = (
        (certain, "a helpless target: a critical hit without a roll"),
        (concealed, f"concealment: a hit needs a second roll of {CONCEALMENT} or more"),
        (enervated, "enervated: half damage"),
        (twice, "rolls twice, and keeps the better roll"),
        (always, "hits on any roll"),
        (critical < CRITICAL, f"a hit is critical on a roll of {critical} or more"),
    )
    return D20Attack(
        bonus=attack.bonus,
        defense=defense,
        modifiers=modifiers,
        terms=f"{attack.bonus + total(modifiers):+} against {against} {defense}",
        notes=(
            *(note for shown, note in flags if shown),
            *_defense_notes(facts, attack.defense, applies),
            *(f"{name}: +{describe_damage(damage)}" for name, damage in extras),
            *_damage_notes(on_hit),
        ),
        against=against,
        certain=certain,
        concealed=concealed,
        enervated=enervated,
        rolls_twice=twice,
        always_hits=always,
        critical=critical,
        on_hit=on_hit,
        on_miss=on_hit[: len(own)] if attack.half_on_miss and not facts.target.creature.minion else (),
    )


def _damage_parts(facts: AttackFacts, damages: list[tuple[str, Damage]], applies: Applies) -> Iterator[DamagePart]:
    """Yields the parts of an attack's damage. Bonuses to damage and to dice go to the first."""
    bonus, more_dice = bonuses(facts.attacker, ("damage",), applies), total(bonuses(facts.attacker, ("dice",), applies))
    at_maximum = facts.power.shape == "melee" and "unconscious" in facts.target.conditions
    at_maximum = at_maximum or has_boon(facts.attacker, "maximum_damage", applies)
    names: list[str] = []
    for name, damage in damages:
        roll = damage.roll
        if more_dice and not names:
            roll = replace(roll, count=min(MOST_DICE, max(0, roll.count * (1 + more_dice))))
        most = roll.count * roll.sides if at_maximum else 0
        modifiers = nonzero(("dice at their maximum", most), ("bonus" if roll.count else "fixed", roll.bonus))
        yield DamagePart(
            name=f"{name} {names.count(name) + 1}" if name in names else name,
            dice=Roll() if at_maximum else Roll(roll.count, roll.sides),
            modifiers=modifiers if names else modifiers + bonus,
            types=damage.types,
            protection=protection_of(facts.target, damage.types),
        )
        names.append(name)


def _defense_notes(facts: AttackFacts, defense: str, applies: Applies) -> Iterator[str]:
    for bonus in defense_bonuses(facts.target, defense, applies):
        yield f"{bonus.name}: {bonus.value:+} to its {DEFENSES[defense]}"


def _damage_notes(parts: tuple[DamagePart, ...]) -> Iterator[str]:
    for part in parts:
        kind = " and ".join(part.types) or "all"
        if part.protection.resist:
            yield f"resists {part.protection.resist} {kind}"
        if percent := part.protection.percent:
            yield f"immune to {kind}" if percent == 100 else f"resists {percent}% of {kind}"
        if part.protection.vulnerable:
            yield f"vulnerable {part.protection.vulnerable} {kind}"


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    assert isinstance(prepared, D20Attack)
    result: Result = "critical"
    checks: tuple[Check, ...] = ()
    if not prepared.certain:
        result, checks = _roll(prepared, dice)
    if prepared.concealed and result != "miss":
        face = dice.check(20, (CONCEALMENT,))
        checks += (Check(_CONCEALMENT, 20, (face,), needs=(CONCEALMENT,), passed=face >= CONCEALMENT),)
        result = result if face >= CONCEALMENT else "miss"
    parts = prepared.on_miss if result == "miss" else prepared.on_hit
    damage_rolls = [partial(roll_damage, part, result, prepared.enervated) for part in parts]
    return AttackRoll(result, checks, dice.damage_rolls(damage_rolls) if damage_rolls else ())


def _roll(prepared: D20Attack, dice: Dice) -> tuple[Result, tuple[Check, ...]]:
    """Rolls the d20. Reaching the defense hits, except that a natural 1 misses and a natural 20 is critical."""
    need = _least_face(prepared)
    face = dice.check(20, (need, prepared.critical))
    others: tuple[Check, ...] = ()
    if prepared.rolls_twice:
        worse, face = sorted((face, dice.check(20, (need, prepared.critical))))
        others = (Check("worse roll", 20, (worse,)),)
    critical = face >= prepared.critical and not prepared.contest
    result: Result = "miss" if face < need else "critical" if critical else "hit"
    name = "skill" if prepared.contest else _ATTACK
    modifiers = (Modifier(name, prepared.bonus), *prepared.modifiers)
    return result, (Check(name, 20, (face,), modifiers, prepared.against, (prepared.defense,), face >= need), *others)


def _shortfall(prepared: D20Attack) -> int:
    return prepared.defense - prepared.bonus - total(prepared.modifiers)


def _least_face(prepared: D20Attack) -> int:
    """Returns the lowest face of the d20 that hits."""
    if prepared.contest:
        return _shortfall(prepared)
    return FUMBLE if prepared.always_hits else min(max(_shortfall(prepared), FUMBLE + 1), CRITICAL)


def break_down_attack(prepared: PreparedAttack) -> tuple[Breakdown, ...]:
    assert isinstance(prepared, D20Attack)
    least = _least_face(prepared)
    verb = "Works" if prepared.contest else "Hits"
    if least != _shortfall(prepared) and not prepared.always_hits:
        verb = f"A {CRITICAL} always hits, so" if least == CRITICAL else f"A {FUMBLE} always misses, so"
    own = Modifier("skill" if prepared.contest else _ATTACK, prepared.bonus)
    numbers = *added_up((own, *prepared.modifiers)), Number(f"Against {prepared.against}", str(prepared.defense))
    once = face_band(verb, least, 20, 20)
    twice = [Band("With either of two rolls", 1 - (1 - once.chance) ** 2)] * prepared.rolls_twice
    attack = Breakdown((), (Band("No roll needed", 1.0),)) if prepared.certain else Breakdown(numbers, (once, *twice))
    concealment = Breakdown((), (face_band("Past concealment", CONCEALMENT, 20, 20),))
    return (attack, concealment) if prepared.concealed else (attack,)


def describe_result(attack_roll: AttackRoll) -> str:
    if not attack_roll.checks:
        return "no roll needed"
    first, last = attack_roll.checks[0], attack_roll.checks[-1]
    if last.name == _CONCEALMENT and not last.passed:
        return f"{last.total} against concealment {CONCEALMENT}"
    if first.name == _CONCEALMENT:
        return "no roll needed"
    if first.name == _ATTACK and first.passed and first.faces[0] < CRITICAL and first.total < first.needs[0]:
        return "any roll would do"
    if first.name == _ATTACK and first.faces[0] in (FUMBLE, CRITICAL):
        return f"a natural {first.faces[0]}"
    return f"{first.total} against {first.against} {first.needs[0]}"
