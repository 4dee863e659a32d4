"""Finds creatures that are proof against everything their enemies have."""

from collections.abc import Iterator

from game.content.tiled.attributes import quoted
from game.model.creatures import Creature
from game.model.scenario import Scenario
from game.rules.protocol import AttackFacts
from game.rules.referee import Referee, referee


def invulnerability_notes(scenario: Scenario) -> Iterator[str]:
    judge = referee(scenario.rules)
    for recruit in scenario.recruits:
        enemies = dict.fromkeys(other.kind for other in scenario.recruits if other.side != recruit.side)
        if not any(_can_hurt(judge, scenario.creatures[kind], scenario.creatures[recruit.kind]) for kind in enemies):
            yield f"{quoted(recruit.name)}: no enemy's attack can hurt it. Give its enemies a stronger one."


def _can_hurt(judge: Referee, attacker: Creature, target: Creature) -> bool:
    striker, struck = (judge.stance(one, one.traits, judge.vigor(one, one.hp, 0)) for one in (attacker, target))
    forecasts = (judge.forecast(AttackFacts(striker, struck, power)) for power in attacker.powers if power.hostile)
    return any(not isinstance(forecast, str) and forecast.most_damage for forecast in forecasts)
