"""The computer finds a use for every power that a bundled class offers."""

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.content.catalog import load_catalog
from game.model.events import Used
from game.simulation.series import computer_commands
from tests.support.diagrams import scenario_from

CATALOG = load_catalog("d20")
OWNERS = {
    key: kind
    for kind, creature in sorted(CATALOG.creatures.items(), key=lambda pair: -pair[1].points)
    for key in CATALOG.picks(kind)
    if creature.power(key)
}
"""For each power, the hero of the lowest level that has it."""
BRAWLS = (
    "....... ..Bxw.. ..Ay... ..Cz... .......",
    "......... ....Bxw.. .A...yz.. ....C.... .........",
    "....... .x..... .A..yB. .z...C. .....w.",
)
OTHERS = {"B": "fighter", "C": "rogue", "w": "goblin_archer", "x": "orc_raider", "y": "goblin", "z": "orc_warlord"}
SEEDS, ROUNDS = 15, 4


def is_used(hero, key, diagram, seed):
    scenario = scenario_from(diagram, kinds={"A": hero, **OTHERS}, hp={"C": 3, "y": 8})
    scenario = replace(scenario, creatures=scenario.creatures | CATALOG.with_summons(hero.summons), round_limit=ROUNDS)
    with Battle(scenario, seed) as battle:
        commands = computer_commands(battle, dict.fromkeys(scenario.sides, "normal"))
        events = (event for command in commands for event in battle.apply(command))
        return any(isinstance(event, Used) and (event.unit, event.power) == (0, key) for event in events)


@pytest.mark.parametrize("key", OWNERS)
def test_normal_uses_it_in_a_brawl(key):
    kind = OWNERS[key]
    own = CATALOG.creatures[kind]
    # It keeps what may set the power up, such as a mark, and loses only the powers that vie for the same action.
    rivals = {power.key for power in own.powers if power.action == own.power(key).action} - {key}
    hero = CATALOG.with_picks(kind, set(CATALOG.picks(kind)) - rivals, level=2)
    assert any(is_used(hero, key, diagram, seed) for seed in range(SEEDS) for diagram in BRAWLS)
