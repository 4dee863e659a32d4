"""Picks a battle's music from what has been shown, so that it gives away nothing hidden."""

from functools import lru_cache
from statistics import median

from game.model.scenario import Scenario
from game.ui.battle.view.state import DisplayState


def battle_music(display: DisplayState, exploring: bool = False) -> str:
    """Returns the name of a loop in assets/music. That of a boss plays from its first wound until it leaves."""
    if exploring:
        return "explore"
    least = _boss_hp(display.scenario)
    bosses = [unit for unit in display.creatures.values() if unit.creature.hp >= least and unit.present]
    return "boss" if any(boss.hp < boss.creature.hp for boss in bosses) else "battle"


@lru_cache(maxsize=2)
def _boss_hp(scenario: Scenario) -> float:
    """Returns the least hit points of a boss: twice those of the median creature that starts, other than minions."""
    creatures = [scenario.creatures[unit.kind] for unit in scenario.units]
    return 2 * median([creature.hp for creature in creatures if not creature.minion] or [1])
