"""Turns the facts of an attack into a blow that is ready to roll."""

from collections.abc import Iterator
from typing import get_args

from game.model.creatures import Capabilities
from game.model.forecasts import PreparedAttack
from game.model.powers import Attack
from game.model.rolls import Modifier, Roll
from game.model.statuses import Damage, When
from game.rules.bonuses import bonus_damage, bonuses, named, total
from game.rules.d20.actions import GRAB
from game.rules.d20.creature import DEFENSES, numbers
from game.rules.d20.damage import Instance, resilience
from game.rules.d20.modifiers import Holds, defense_bonuses, defense_of, has_advantage, sees_target, situation
from game.rules.describe import describe_damage
from game.rules.protocol import AttackFacts
from game.rules.sheets.creatures import Size

CONCEALMENT = 11
_SIZES = get_args(Size)


class D20Attack(PreparedAttack, kw_only=True):
    against: str
    contest: bool = False
    """A skill check, on which a 1 and a 20 are numbers like any other."""
    certain: bool = False
    """A critical hit without a roll."""
    concealed: bool = False
    enervated: bool = False
    on_hit: tuple[Instance, ...] = ()
    on_miss: tuple[Instance, ...] = ()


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
        gap = _bulk(facts.target) - _bulk(facts.attacker)
        if abs(gap) > 1:
            return f"Too {'big' if gap > 0 else 'small'} to grab"
    return None


def _bulk(capabilities: Capabilities) -> int:
    return _SIZES.index(numbers(capabilities.creature).stature)


def _escape(facts: AttackFacts) -> PreparedAttack:
    """Athletics against the holder's Fortitude or Acrobatics against its Reflex, whichever has the better odds."""
    own = numbers(facts.attacker.creature)
    ways = (
        ("Athletics", own.athletics, DEFENSES["fortitude"], defense_of(facts.target, "fortitude")),
        ("Acrobatics", own.acrobatics, DEFENSES["reflex"], defense_of(facts.target, "reflex")),
    )
    skill, bonus, against, defense = max(ways, key=lambda way: way[1] - way[3])
    terms = f"{skill} {bonus:+} against {against} {defense}"
    return D20Attack(bonus=bonus, defense=defense, terms=terms, against=against, contest=True)


def _attack(facts: AttackFacts, attack: Attack) -> PreparedAttack:
    advantage = has_advantage(facts)

    def holds(when: When) -> bool:
        return when == "always" or facts.holds(when, advantage)

    shape, against = facts.power.shape, DEFENSES[attack.defense]
    modifiers = situation(facts, advantage) + bonuses(facts.attacker, ("attack",), holds)
    defense = defense_of(facts.target, attack.defense, holds)
    own = [(f"damage {at + 1}" if at else "damage", one) for at, one in enumerate(attack.damage) if holds(one.when)]
    extras = bonus_damage(facts, holds) if own else ()
    on_hit = tuple(_instances(facts, [*own, *extras], bonuses(facts.attacker, ("damage",), holds)))
    certain = shape == "melee" and "helpless" in facts.target.conditions
    concealed = shape in ("melee", "ranged") and not sees_target(facts)
    enervated = bool(own) and "enervated" in facts.attacker.conditions
    flags = (
        (certain, "a helpless target: a critical hit without a roll"),
        (concealed, f"concealment: a hit needs a second roll of {CONCEALMENT} or more"),
        (enervated, "enervated: half damage"),
    )
    return D20Attack(
        bonus=attack.bonus,
        defense=defense,
        modifiers=modifiers,
        terms=f"{attack.bonus + total(modifiers):+} against {against} {defense}",
        notes=(
            *(note for applies, note in flags if applies),
            *_defense_notes(facts, attack.defense, holds),
            *(f"{name}: +{describe_damage(damage)}" for name, damage in extras),
            *_damage_notes(on_hit),
        ),
        against=against,
        certain=certain,
        concealed=concealed,
        enervated=enervated,
        on_hit=on_hit,
        on_miss=on_hit[: len(own)] if attack.half_on_miss and not facts.target.creature.minion else (),
    )


def _instances(
    facts: AttackFacts, damages: list[tuple[str, Damage]], bonus: tuple[Modifier, ...]
) -> Iterator[Instance]:
    """Bonuses to damage go to the first."""
    at_maximum = facts.power.shape == "melee" and "unconscious" in facts.target.conditions
    names: list[str] = []
    for name, damage in damages:
        roll = damage.roll
        most = roll.count * roll.sides if at_maximum else 0
        modifiers = named(("dice at their maximum", most), ("bonus" if roll.count else "fixed", roll.bonus))
        yield Instance(
            name=f"{name} {names.count(name) + 1}" if name in names else name,
            dice=Roll() if at_maximum else Roll(roll.count, roll.sides),
            modifiers=modifiers if names else modifiers + bonus,
            types=damage.types,
            meets=resilience(facts.target, damage.types),
        )
        names.append(name)


def _defense_notes(facts: AttackFacts, defense: str, holds: Holds) -> Iterator[str]:
    for bonus in defense_bonuses(facts.target, defense, holds):
        yield f"{bonus.name}: {bonus.value:+} to its {DEFENSES[defense]}"


def _damage_notes(instances: tuple[Instance, ...]) -> Iterator[str]:
    for instance in instances:
        kind = " and ".join(instance.types) or "all"
        if instance.meets.resist:
            yield f"resists {instance.meets.resist} {kind}"
        if instance.meets.vulnerable:
            yield f"vulnerable {instance.meets.vulnerable} {kind}"
