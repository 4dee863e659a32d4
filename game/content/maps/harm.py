"""Finds creatures that are proof against everything their enemies have."""

from collections.abc import Iterator

from game.content.tiled.attributes import quoted
from game.model.creatures import Creature
from game.model.scenario import Scenario
from game.rules.cached import CachedRules, cached_rules
from game.rules.protocol import AttackFacts


def invulnerability_notes(scenario: Scenario) -> Iterator[str]:
    """Yields a note for each unit that no enemy's attack can damage."""
    rules = cached_rules(scenario.rules)
    for setup in scenario.units:
        enemies = dict.fromkeys(other.kind for other in scenario.units if other.side != setup.side)
        if not any(_can_damage(rules, scenario.creatures[kind], scenario.creatures[setup.kind]) for kind in enemies):
            yield f"{quoted(setup.name)}: no enemy's attack can hurt it. Give its enemies a stronger one."


def _can_damage(rules: CachedRules, attacker: Creature, target: Creature) -> bool:
    attacking, defending = (
        rules.capabilities(one, one.traits, rules.health_state(one, one.hp, 0)) for one in (attacker, target)
    )
    forecasts = (rules.forecast(AttackFacts(attacking, defending, power)) for power in attacker.powers if power.hostile)
    return any(not isinstance(forecast, str) and forecast.most_damage for forecast in forecasts)
