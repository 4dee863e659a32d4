"""Finds creatures that are proof against everything their enemies have."""

from collections.abc import Iterator

from game.content.tiled.attributes import quoted
from game.model.creatures import Creature
from game.model.scenario import Scenario
from game.rules.cached import CachedRules, cached_rules
from game.rules.protocol import AttackFacts


def invulnerability_notes(scenario: Scenario) -> Iterator[str]:
    judge = cached_rules(scenario.rules)
    for setup in scenario.units:
        enemies = dict.fromkeys(other.kind for other in scenario.units if other.side != setup.side)
        if not any(_can_hurt(judge, scenario.creatures[kind], scenario.creatures[setup.kind]) for kind in enemies):
            yield f"{quoted(setup.name)}: no enemy's attack can hurt it. Give its enemies a stronger one."


def _can_hurt(judge: CachedRules, attacker: Creature, target: Creature) -> bool:
    striker, struck = (
        judge.capabilities(one, one.traits, judge.health_state(one, one.hp, 0)) for one in (attacker, target)
    )
    forecasts = (judge.forecast(AttackFacts(striker, struck, power)) for power in attacker.powers if power.hostile)
    return any(not isinstance(forecast, str) and forecast.most_damage for forecast in forecasts)
