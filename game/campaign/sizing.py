"""Sizes the enemy of a generated road by playing it, until a win costs what the road's danger says."""

from functools import lru_cache
from math import exp, log
from statistics import fmean

from msgspec.structs import replace

from game.battle import Battle
from game.campaign.sheets import Danger
from game.generator.battles import Draft, Enemy
from game.generator.ground import HEROES
from game.model.dice import scramble
from game.model.heroes import Hero
from game.model.scenario import Scenario
from game.simulation.series import collector_paused, computer_commands
from game.tasks import checkpoint

COSTS: dict[Danger, float] = {"low": 0.35, "medium": 0.6, "high": 0.85, "deadly": 0.8}
"""The share of its hit points that a rested party with usual picks and no items should lose, healing or not."""
LOSS_COST, DEATH_COST = 2.0, 0.1
"""What a lost battle costs at least, and what each death adds."""
BATCHES, DEADLY_BATCHES = (2, 4, 6), (3, 5, 6, 8)
"""The battles that it plays at each strength that it tries. A deadly one has no other road, so it gets more."""
_FIRST_GUESS = 0.85
"""The strength at which a battle usually costs all of a party's hit points."""
_POWER = 2.0
"""Cost grows as this power of strength, since more enemies both hit harder and last longer."""
_LEAST_COST = 0.05


@lru_cache(maxsize=16)
def sized_enemies(
    draft: Draft, party: tuple[Hero, ...], danger: Danger, scale: float, saving: bool
) -> tuple[Enemy, ...]:
    """Returns the enemies for a danger. `scale` multiplies its cost, and a `saving` party keeps its dailies."""
    wanted = COSTS[danger] * scale
    strength = _FIRST_GUESS * wanted ** (1 / _POWER) * len(party) / 4
    tried: list[tuple[float, float]] = []
    scenarios: dict[int, Scenario] = {}
    for battles in DEADLY_BATCHES if danger == "deadly" else BATCHES:
        index = draft.force_index(strength)
        force = draft.forces[index]
        if index not in scenarios:
            scenario = draft.scenario(force.enemies, party)
            scenarios[index] = replace(scenario, saves_dailies=HEROES if saving else None)
        for _ in range(battles):
            tried.append((force.strength, battle_cost(scenarios[index], scramble(draft.request.seed, len(tried)))))
        usual = exp(fmean(log(each) for each, _ in tried))
        cost = fmean(cost for _, cost in tried) / fmean((each / usual) ** _POWER for each, _ in tried)
        strength = usual * (wanted / max(cost, _LEAST_COST)) ** (1 / _POWER)
    return draft.enemies(strength)


def battle_cost(scenario: Scenario, seed: int) -> float:
    """Plays a battle of a rested party, and returns its cost in the measure of `COSTS`."""
    with collector_paused(), Battle(scenario, seed) as battle:
        for command in computer_commands(battle, dict.fromkeys(scenario.sides, "normal")):
            battle.apply(command)
            checkpoint()
        away = (*battle.score.escaped, *battle.score.retreated)
        party = [battle.units[at] for at, setup in enumerate(scenario.units) if setup.side == HEROES]
        won = battle.outcome is not None and battle.outcome.winner == HEROES
    lost = sum(
        unit.creature.hp - max(0, unit.hp) + (unit.creature.surges - unit.health.surges) * unit.creature.surge_value
        for unit in party
    )
    deaths = sum(unit.dead and unit.id not in away for unit in party)
    cost = lost / sum(unit.creature.hp for unit in party) + DEATH_COST * deaths
    return cost if won else max(cost, LOSS_COST)
