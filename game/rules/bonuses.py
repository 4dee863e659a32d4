"""What the effects on a creature add to a roll, in any rule set."""

from collections.abc import Callable, Collection, Iterable

from game.model.creatures import Stance
from game.model.lasting import Damage, When
from game.model.rolls import Modifier
from game.rules.protocol import AttackFacts


def at_rest(when: When) -> bool:
    """Outside an attack, only what always counts does."""
    return when == "always"


def bonuses(
    stance: Stance, to: Collection[str], holds: Callable[[When], bool] = at_rest, keyword: str = ""
) -> tuple[Modifier, ...]:
    """One modifier for each effect that bears on `to`. Of several effects with one name, the strongest counts."""
    strongest: dict[str, int] = {}
    for lasting in stance.lasting:
        if not lasting.bonuses:
            continue
        value = sum(b.value for b in lasting.bonuses if b.to in to and b.against in ("", keyword) and holds(b.when))
        if abs(value) > abs(strongest.get(lasting.name, 0)):
            strongest[lasting.name] = value
    return tuple(Modifier(name, value) for name, value in strongest.items())


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def named(*terms: tuple[str, int]) -> tuple[Modifier, ...]:
    """Modifiers for the terms that are not 0."""
    return tuple(Modifier(name, value) for name, value in terms if value)


def bonus_damage(facts: AttackFacts, holds: Callable[[When], bool]) -> tuple[tuple[str, Damage], ...]:
    """What effects add to this attack's damage, each with the effect's name."""
    extras = [(lasting.name, damage) for lasting in facts.attacker.lasting for damage in lasting.extra_damage]
    extras += [(lasting.name, lasting.exposes) for lasting in facts.exposed if lasting.exposes]
    return tuple((name, damage) for name, damage in dict.fromkeys(extras) if holds(damage.when))
