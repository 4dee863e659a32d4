"""The table of attack modifiers, and the defense that an attack is held against."""

from collections.abc import Callable

from game.model.creatures import Capabilities
from game.model.rolls import Modifier
from game.model.statuses import Condition, When
from game.rules.bonuses import at_rest, bonuses, total
from game.rules.protocol import AttackFacts

Holds = Callable[[When], bool]

OFF_GUARD: frozenset[Condition] = frozenset(
    {"blinded", "dazed", "helpless", "immobilized", "prone", "running", "staggered", "stunned", "surprised"}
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


def sees_target(facts: AttackFacts) -> bool:
    return facts.attacker.sees and facts.target.visible


def has_advantage(facts: AttackFacts) -> bool:
    """Any one cause is enough, and more add nothing."""
    cause = facts.flanking or not facts.attacker.visible or not OFF_GUARD.isdisjoint(facts.target.conditions)
    return cause and sees_target(facts)


def situation(facts: AttackFacts, advantage: bool) -> tuple[Modifier, ...]:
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
    return tuple([modifier for modifier, applies in table if applies])


def defense_bonuses(capabilities: Capabilities, defense: str, holds: Holds = at_rest) -> tuple[Modifier, ...]:
    return bonuses(capabilities, (defense, "defenses"), holds)


def defense_of(capabilities: Capabilities, defense: str, holds: Holds = at_rest) -> int:
    own: int = getattr(capabilities.creature, defense)
    return own + total(defense_bonuses(capabilities, defense, holds))
