"""Which of a creature's statuses are in force, and what they mean in any rule set."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.grid.terrain import AIRBORNE, Locomotion
from game.model.conditions import Way
from game.model.creatures import Capabilities, Creature, HealthState, passes
from game.model.statuses import StatusEffect
from game.rules.protocol import RuleSet

_LOCOMOTIONS: dict[Way, Locomotion] = {"phasing": "phasing", "flying": "flying", "sure_footed": "sure_footed"}


def capabilities_of(
    rules: RuleSet, creature: Creature, status_effects: tuple[StatusEffect, ...], health_state: HealthState
) -> Capabilities:
    """Returns what a creature can do with these traits and statuses."""
    if any(each.only_while or each.immune for each in status_effects):
        status_effects = _in_force(rules, creature, status_effects, health_state)
    own = rules.capabilities(creature, status_effects, health_state)
    cannot = frozenset([ban for each in status_effects for ban in each.cannot])
    ways = frozenset([way for each in status_effects for way in each.ways]).union(["flying"] if creature.flies else [])
    locomotion = next((locomotion for way, locomotion in _LOCOMOTIONS.items() if way in ways), "walking")
    tests = [test for each in status_effects for test in each.tests]
    return replace(
        own,
        conditions=_shared(own.conditions),
        makes_opportunity_attacks=own.makes_opportunity_attacks and "opportunity_attacks" not in cannot,
        reacts=own.reacts and "immediate_actions" not in cannot,
        size=next((each.size for each in reversed(status_effects) if each.size), creature.size),
        locomotion=locomotion,
        flies=locomotion in AIRBORNE,
        ways=_shared(ways),
        cannot=_shared(cannot),
        immune=_shared(_immunities(status_effects)),
        grants_powers=any(each.powers for each in status_effects),
        listens=any(each.ends_on for each in status_effects),
        tests=_shared(frozenset([test for test in tests if not test.plain])),
        tests_bloodied=any("bloodied" in test.facts for test in tests),
        auras=tuple([each.aura for each in status_effects if each.aura and own.conscious]),
        inside_aura=any(each.until == "inside" for each in status_effects),
        bonuses_to=_shared(frozenset([bonus.to for each in status_effects for bonus in each.bonuses])),
        resists_by_test=any(resistance.when for each in status_effects for resistance in each.resistances),
    )


@lru_cache(maxsize=1024)
def _shared(items: frozenset[Any]) -> frozenset[Any]:
    """Returns one object for all equal sets. Caches hold thousands of capabilities, and even an empty set is large."""
    return items


def base_capabilities(rules: RuleSet, creature: Creature) -> Capabilities:
    """Returns a creature's capabilities at full hit points, with only its traits."""
    return capabilities_of(rules, creature, creature.traits, rules.health_state(creature, creature.hp, 0))


def _in_force(
    rules: RuleSet, creature: Creature, status_effects: tuple[StatusEffect, ...], health_state: HealthState
) -> tuple[StatusEffect, ...]:
    """Leaves out what the creature is immune to, and each status whose `only_while` fails.

    Those tests see only the statuses that have none, so that no two can depend on each other.
    """
    passing = tuple([each for each in status_effects if not each.only_while])
    if passing != status_effects:
        state = capabilities_of(rules, creature, passing, health_state)
        passing = tuple([replace(one, only_while=()) for one in status_effects if passes(one.only_while, state, state)])
    immune = _immunities(passing)
    return tuple(filter(None, [each if each.immune else each.without(immune) for each in passing]))


def _immunities(status_effects: tuple[StatusEffect, ...]) -> frozenset[str]:
    return frozenset([word for each in status_effects for word in each.immune])
