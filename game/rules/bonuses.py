"""What the effects on a creature add to a roll, in any rule set."""

from collections.abc import Callable, Collection, Iterable

from game.model.creatures import Capabilities
from game.model.rolls import Modifier
from game.model.statuses import Damage, When
from game.rules.protocol import AttackFacts


def at_rest(when: When) -> bool:
    """Outside an attack, only what always counts does."""
    return when == "always"


def bonuses(
    capabilities: Capabilities, to: Collection[str], holds: Callable[[When], bool] = at_rest, keyword: str = ""
) -> tuple[Modifier, ...]:
    """One modifier for each effect that bears on `to`. Of several effects with one name, the strongest counts."""
    strongest: dict[str, int] = {}
    for status_effect in capabilities.status_effects:
        if not status_effect.bonuses:
            continue
        value = sum(
            b.value for b in status_effect.bonuses if b.to in to and b.against in ("", keyword) and holds(b.when)
        )
        if abs(value) > abs(strongest.get(status_effect.name, 0)):
            strongest[status_effect.name] = value
    return tuple(Modifier(name, value) for name, value in strongest.items())


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def named(*terms: tuple[str, int]) -> tuple[Modifier, ...]:
    """Modifiers for the terms that are not 0."""
    return tuple(Modifier(name, value) for name, value in terms if value)


def bonus_damage(facts: AttackFacts, holds: Callable[[When], bool]) -> tuple[tuple[str, Damage], ...]:
    """What effects add to this attack's damage, each with the effect's name."""
    extras = [
        (status_effect.name, damage)
        for status_effect in facts.attacker.status_effects
        for damage in status_effect.extra_damage
    ]
    extras += [(status_effect.name, status_effect.exposes) for status_effect in facts.exposed if status_effect.exposes]
    return tuple((name, damage) for name, damage in dict.fromkeys(extras) if holds(damage.when))
