"""Attacks: preparing one from the facts, and rolling a miss, a glance, a hit or a critical hit."""

from functools import partial
from typing import cast

from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.fields import Frozen
from game.model.forecasts import PreparedAttack
from game.model.powers import Attack
from game.model.rolls import AttackRoll, Check, DamageRoll, Modifier, Result
from game.model.statuses import Damage
from game.rules.bonuses import Applies, bonus_damage, bonuses, halved, nonzero, outside_attack, resisted, total
from game.rules.breakdown import Breakdown, Number, added_up, face_band
from game.rules.glance.creature import DEFENSES, Critical, GlancePower, creature_of
from game.rules.protocol import AttackFacts
from game.rules.simple import Protection, protection

LEAST_DAMAGE = 1
_OFF_GUARD = ("pinned", "prone", "off_guard")
COVER = {"minor": -2, "major": -5}


class PreparedCheck(Frozen):
    """A d20 and what is added to it, against a defense."""

    name: str
    modifiers: tuple[Modifier, ...]
    against: str
    needs: tuple[int, ...]

    def __str__(self) -> str:
        return f"{total(self.modifiers):+} against {self.against} {format_needs(self.needs)}"


class DamagePart(Frozen):
    """One part of an attack's damage, with the target's protection against it."""

    name: str
    damage: Damage
    modifiers: tuple[Modifier, ...]
    protection: Protection


class GlanceAttack(PreparedAttack, kw_only=True):
    rolls: tuple[PreparedCheck, ...]
    """The checks that must all succeed. Only a grab has two."""
    advantage: bool
    negation: int
    critical: Critical | None
    parts: tuple[DamagePart, ...]
    """The damage, the weapon's or the spell's own first."""


def advantage_cause(facts: AttackFacts) -> str | None:
    if facts.flanking:
        return "flanking"
    causes = [f"target {each.replace('_', ' ')}" for each in _OFF_GUARD if each in facts.target.conditions]
    causes += [each.name for each in bonuses(facts.attacker, ("advantage",), partial(facts.applies, advantage=False))]
    return next(iter(causes), None)


def defense(capabilities: Capabilities, name: str, applies: Applies = outside_attack) -> tuple[int, ...]:
    """Returns the totals that a roll must reach. A bonus to Touch also raises both armor classes."""
    raised_by = {"defenses", name, "touch"} if name == "ac" else {"defenses", name}
    bonus = total(bonuses(capabilities, raised_by, applies))
    return tuple(number + bonus for number in creature_of(capabilities).defense(name))


def format_needs(needs: tuple[int, ...]) -> str:
    """Returns a defense as it is printed, such as "12/18"."""
    return "/".join(map(str, needs))


def prepare_attack(facts: AttackFacts) -> PreparedAttack | str:
    power = cast(GlancePower, facts.power)
    if power.attack is None:
        return "Not an attack"
    advantage = advantage_cause(facts)
    applies = partial(facts.applies, advantage=advantage is not None)
    modifiers = () if power.grapple else _modifiers(facts, applies)
    name = "grapple check" if power.grapple else "attack"
    rolls = [_prepare_check(name, power.attack, modifiers, facts.target, applies)]
    if power.then:
        rolls.append(_prepare_check("grapple check", power.then, (), facts.target, applies))
    parts = _damage_parts(facts, power.attack, applies)
    return GlanceAttack(
        bonus=power.attack.bonus,
        defense=rolls[0].needs[-1],
        modifiers=modifiers,
        terms=", then ".join(map(str, rolls)),
        notes=(*_notes(power, advantage), *_damage_notes(parts)),
        rolls=tuple(rolls),
        advantage=advantage is not None,
        negation=power.negation,
        critical=power.critical,
        parts=parts,
    )


def _modifiers(facts: AttackFacts, applies: Applies) -> tuple[Modifier, ...]:
    return nonzero((f"{facts.cover} cover", COVER.get(facts.cover, 0))) + bonuses(facts.attacker, {"attack"}, applies)


def _prepare_check(
    name: str, attack: Attack, modifiers: tuple[Modifier, ...], target: Capabilities, applies: Applies
) -> PreparedCheck:
    added = (Modifier(name, attack.bonus), *modifiers)
    return PreparedCheck(name, added, DEFENSES[attack.defense], defense(target, attack.defense, applies))


def _damage_parts(facts: AttackFacts, attack: Attack, applies: Applies) -> tuple[DamagePart, ...]:
    own = [("damage", damage) for damage in attack.damage if applies(damage.when)]
    if not own:
        return ()
    added = bonuses(facts.attacker, {"damage"}, applies)
    return tuple(
        DamagePart(name, damage, added if index == 0 else (), protection(facts.target, damage.types))
        for index, (name, damage) in enumerate([*own, *bonus_damage(facts, applies)])
    )


def _notes(power: GlancePower, advantage: str | None) -> list[str]:
    notes = []
    if power.attack and power.attack.defense == "ac":
        if advantage:
            notes.append(f"advantage ({advantage}): a glance becomes a hit")
        elif power.negation:
            notes.append(f"armor negation {power.negation}")
    if power.critical and power.critical.damage:
        notes.append(f"{power.critical.percent}% of hits do {power.critical.damage} more damage")
    return notes


def _damage_notes(parts: tuple[DamagePart, ...]) -> list[str]:
    notes = [f"{each.name}: {each.value:+} damage" for part in parts for each in part.modifiers]
    notes += [f"{part.name}: +{part.damage.roll} damage" for part in parts if part.name != "damage"]
    return notes + list(dict.fromkeys(note for part in parts for note in part.protection.notes))


def attack_roll(prepared: PreparedAttack, dice: Dice) -> AttackRoll:
    prepared = cast(GlanceAttack, prepared)
    checks: list[Check] = []
    for roll in prepared.rolls:
        result, check = _roll_check(roll, prepared, dice)
        checks.append(check)
        if result == "miss":
            return AttackRoll(result, tuple(checks))
    critical_damage = 0
    if result == "hit" and prepared.critical:
        checks.append(roll_under("critical", 100, prepared.critical.percent, dice))
        if checks[-1].passed:
            result, critical_damage = "critical", prepared.critical.damage
    damage = [
        partial(_roll_damage, part, index, result, critical_damage if index == 0 else 0)
        for index, part in enumerate(prepared.parts)
    ]
    return AttackRoll(result, tuple(checks), dice.damage_rolls(damage) if damage else ())


def _roll_check(roll: PreparedCheck, prepared: GlanceAttack, dice: Dice) -> tuple[Result, Check]:
    """Rolls one check. Against a defense of a single number, nothing glances."""
    glances, hits = _least_faces(roll, prepared)
    unaided = roll.needs[-1] - total(roll.modifiers)
    face = dice.check(20, [glances, unaided - prepared.negation, unaided])
    result: Result = "miss" if face < glances else "hit" if face >= hits else "glance"
    negated = result == "hit" and face < unaided and not prepared.advantage
    modifiers = (*roll.modifiers, Modifier("armor negation", prepared.negation)) if negated else roll.modifiers
    return result, Check(roll.name, 20, (face,), modifiers, roll.against, roll.needs, result != "miss")


def _least_faces(roll: PreparedCheck, prepared: GlanceAttack) -> tuple[int, int]:
    """Returns the lowest face that glances, and the lowest that hits. Where nothing glances, they are the same."""
    bonus = total(roll.modifiers)
    glances, hits = roll.needs[0] - bonus, roll.needs[-1] - bonus - max(prepared.negation, 0)
    return glances, glances if prepared.advantage else max(glances, hits)


def break_down_attack(prepared: PreparedAttack) -> tuple[Breakdown, ...]:
    prepared = cast(GlanceAttack, prepared)
    return tuple(_break_down_check(roll, prepared, roll is prepared.rolls[-1]) for roll in prepared.rolls)


def _break_down_check(roll: PreparedCheck, prepared: GlanceAttack, last: bool) -> Breakdown:
    glances, hits = _least_faces(roll, prepared)
    numbers = *added_up(roll.modifiers), Number(f"Against {roll.against}", format_needs(roll.needs))
    if not last:
        return Breakdown(numbers, (face_band("Goes on", glances, 20, 20),))
    if not (glance := face_band("Glances", glances, hits - 1, 20, "glance")).chance:
        return Breakdown(numbers, (face_band("Hits", hits, 20, 20),))
    miss = face_band("Misses", 1, glances - 1, 20)
    return Breakdown(numbers, (miss, glance, face_band("Hits", hits, 20, 20, "hit")))


def roll_under(name: str, sides: int, score: int, dice: Dice) -> Check:
    """Rolls one die, which passes at or below `score`."""
    face = dice.check(sides, [score + 1])
    return Check(name, sides, (face,), (), "at most", (score,), face <= score)


def _roll_damage(
    part: DamagePart, index: int, result: Result, critical_damage: int, remainder: int, dice: Dice
) -> tuple[DamageRoll, int]:
    roll = part.damage.roll
    faces = dice.roll(roll, shared=f"{part.name} {index} {roll}")
    rolled = sum(faces) + roll.bonus + total(part.modifiers)
    full = max(rolled, LEAST_DAMAGE)
    dealt, remainder = halved(full, remainder) if result == "glance" else (full, 0)
    modifiers = (
        *nonzero(("Power", roll.bonus)),
        *part.modifiers,
        *nonzero(
            (f"at least {LEAST_DAMAGE}", full - rolled),
            ("glance", dealt - full),
            ("critical", critical_damage),
        ),
    )
    check = Check(part.name, roll.sides, faces, modifiers)
    return resisted(check, part.damage.types, part.protection.modifiers), remainder
