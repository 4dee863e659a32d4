"""Sizes the enemy of a generated road by playing it, until a win costs what the road's danger says."""

from functools import lru_cache, partial
from math import exp, log
from statistics import fmean

from msgspec.structs import replace

from game.battle import Battle
from game.campaign.sheets import Danger
from game.generator.battles import Draft, Enemy
from game.generator.ground import HEROES
from game.model.dice import scramble
from game.model.events import Damaged
from game.model.heroes import Hero
from game.model.scenario import Scenario
from game.simulation.series import collector_paused, computer_commands
from game.simulation.spare_cores import play_ahead
from game.tasks import checkpoint

COSTS: dict[Danger, float] = {"low": 0.42, "medium": 0.73, "high": 1.04, "deadly": 0.98}
"""The damage that a rested party with usual picks and no items should take, as a share of its hit points.

Healing is not taken off, or a party with a healer would get a larger enemy for it.
"""
LOSS_COST, DEATH_COST = 2.4, 0.12
"""What a lost battle costs at least, and what each death adds."""
BATCHES, DEADLY_BATCHES = (2, 4, 6), (3, 5, 6, 8)
"""The battles that it plays at each strength that it tries. A deadly one has no other road, so it gets more."""
_FIRST_GUESS = 0.77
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
        seeds = [scramble(draft.request.seed, len(tried) + number) for number in range(battles)]
        tried += [(force.strength, cost) for cost in play_ahead(partial(battle_cost, scenarios[index]), seeds)]
        usual = exp(fmean(log(each) for each, _ in tried))
        cost = fmean(cost for _, cost in tried) / fmean((each / usual) ** _POWER for each, _ in tried)
        strength = usual * (wanted / max(cost, _LEAST_COST)) ** (1 / _POWER)
    return draft.enemies(strength)


def battle_cost(scenario: Scenario, seed: int) -> float:
    """Plays a battle of a rested party, and returns its cost in the measure of `COSTS`."""
    party, damage = [at for at, setup in enumerate(scenario.units) if setup.side == HEROES], 0
    with collector_paused(), Battle(scenario, seed) as battle:
        for command in computer_commands(battle, dict.fromkeys(scenario.sides, "normal")):
            damage += sum(
                each.amount for each in battle.apply(command) if isinstance(each, Damaged) and each.unit in party
            )
            checkpoint()
        away, units = (*battle.score.escaped, *battle.score.retreated), [battle.units[at] for at in party]
        won = battle.outcome is not None and battle.outcome.winner == HEROES
    deaths = sum(unit.dead and unit.id not in away for unit in units)
    cost = damage / sum(unit.creature.hp for unit in units) + DEATH_COST * deaths
    return cost if won else max(cost, LOSS_COST)
