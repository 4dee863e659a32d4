"""Drops from the facts of an attack all that cannot change it, so that many attacks share one cached answer."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.model.creatures import Capabilities, Creature, HealthState
from game.model.statuses import OFFENSIVE, StatusEffect
from game.rules.protocol import AttackFacts

CapabilitiesOf = Callable[[Creature, tuple[StatusEffect, ...], HealthState], Capabilities]

_CACHE_SIZE = 4096


class AttackSimplifier:
    """Simplifies the attacks of `plain` powers under one rule set."""

    def __init__(self, capabilities_of: CapabilitiesOf) -> None:
        self._capabilities_of = capabilities_of
        self._simplified = lru_cache(_CACHE_SIZE)(self._simplify)

    def simplify(self, facts: AttackFacts, tests_bloodied: bool) -> AttackFacts:
        """Returns facts that give the same attack. `tests_bloodied` says if the power asks who is bloodied."""
        attacker, target = facts.attacker, facts.target
        if attacker.tests or target.tests:
            return facts
        bloodied = tests_bloodied or attacker.tests_bloodied or target.tests_bloodied or facts.exposed != ()
        return replace(
            facts, attacker=self._simplified(attacker, True, bloodied), target=self._simplified(target, False, bloodied)
        )

    def _simplify(self, capabilities: Capabilities, attacking: bool, keep_bloodied: bool) -> Capabilities:
        kept = tuple([each for each in capabilities.status_effects if _affects_attack(each, attacking)])
        health = capabilities.health_state
        health = HealthState(health.state, health.bloodied and keep_bloodied, health.strain * attacking)
        return self._capabilities_of(capabilities.creature, kept, health)


def _affects_attack(status: StatusEffect, attacking: bool) -> bool:
    """Whether a status can change an attack by its bearer, or one on it. The attack's own facts cover a mark."""
    offense = [bonus.to in OFFENSIVE for bonus in status.bonuses if bonus.to not in ("speed", "saves")]
    has_condition = any(condition not in ("marked", "ongoing") for condition in status.conditions)
    arms = attacking and (status.extra_damage or status.powers)
    return has_condition or attacking in offense or bool(arms or status.resistances or status.immune or status.size)
