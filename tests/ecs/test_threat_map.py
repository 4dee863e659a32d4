"""The threat map agrees with the danger list, and shows nothing hidden."""

from random import Random

import pytest

from game.ai.danger import likely_targets
from game.ai.players.easy import Easy
from game.ai.players.normal import Normal
from game.battle import Battle
from game.model.commands import Use, Walk
from game.model.powers import MELEE
from game.model.prompts import Acting
from game.rules.registry import NAMES
from tests.support.diagrams import battle_from, scenario_from, unit
from tests.support.generated_content import generated_scenario
from tests.support.random_play import random_command, random_scenario
from tests.support.things import door, field, room, thing


def attackers(battle, square):
    return {battle.units[each.unit].name: each for each in battle.threat_map(battle.active).positions.get(square, ())}


def compare_with_danger(battle, most=99):
    """Returns how many threats there were, over the squares of a walk."""
    threats, walk, found = battle.threat_map(battle.active).positions, battle.reach("walk"), 0
    for square in walk.squares[:: 1 + len(walk.squares) // most]:
        with battle.supposing(Walk(walk.path(square))):
            listed = {threat.odds.attacker for threat in battle.danger().threats}
        shaded = {each.unit for each in threats.get(square, ())}
        # On a clock, the list leaves out whoever would act only after this creature's next turn.
        assert listed <= shaded if battle.rules.ticks_per_round else listed == shaded, square
        found += len(listed)
    return found


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("scenario", [random_scenario, generated_scenario])
def test_each_square_has_the_attackers_of_its_danger_list(rules, scenario):
    found = 0
    for seed in range(3):
        random = Random(seed)
        with Battle(scenario(random, rules), seed) as battle:
            while battle.prompt and not (isinstance(battle.prompt, Acting) and battle.round > seed % 2):
                battle.apply(random_command(battle, random))
            if any(isinstance(command, Walk) for command in battle.legal_commands()):
                found += compare_with_danger(battle, 3 if scenario is generated_scenario else 8)
    assert found > 5


def test_it_agrees_about_doors_and_barrels():
    diagram = "A...#.. ....... ....#.x"
    battle = field(diagram, door((4, 1)), thing("barrel", (2, 2)))
    assert compare_with_danger(battle) and set(attackers(battle, (3, 2))) == {"x"}
    assert "barrel" in attackers(field("A.....x .......", thing("barrel", (2, 1))), (1, 0))


def test_a_door_that_one_enemy_could_open_lets_the_next_through_though_the_first_has_an_attack():
    battle = field("A.x.#.. ......y ....#..", door((4, 1)), order="Axy", conditions={"y": ["dazed"]})
    assert compare_with_danger(battle) and set(attackers(battle, (1, 1))) == {"x", "y"}


def test_a_charge_reaches_farther_than_a_walk_and_a_bow_is_told_from_a_blade():
    battle = battle_from("A" + "." * 24 + "x", kinds={"x": "wolf"})
    speed = unit(battle, "x").creature.speed
    assert not attackers(battle, (24 - speed, 0))["x"].charges
    assert attackers(battle, (24 - 2 * speed, 0))["x"].charges and attackers(battle, (24 - 2 * speed, 0))["x"].melee
    assert not attackers(battle, (23 - 2 * speed, 0))
    assert not attackers(battle_from("A....x", kinds={"x": "goblin_archer"}), (1, 0))["x"].melee


def test_an_ally_is_shown_where_it_stands_and_a_stunned_enemy_threatens_nothing():
    battle = battle_from("AB..x.y", conditions={"y": ["stunned"]})
    [attacker] = battle.threat_map(battle.active).allies[unit(battle, "B").id]
    assert attacker.unit == unit(battle, "x").id


def test_it_works_before_the_first_turn():
    scenario = scenario_from("A.......x", zones={"upper": ((0, 0), (1, 0))})
    with Battle(scenario) as battle:
        before = battle.snapshot()
        assert battle.active is None and battle.threat_map(unit(battle, "A")).positions[1, 0]
        assert battle.snapshot() == before


def test_what_is_hidden_changes_nothing():
    def threats(diagram, *more):
        battle = field(diagram, door((6, 0)), room(7, 0, 3), *more)
        positions = battle.threat_map(battle.active).positions
        return {at: [battle.units[each.unit].name for each in found] for at, found in positions.items()}

    assert threats("A....x....") == threats("A....x..y.", thing("spikes", (3, 0), hidden=True)) != {}


def test_the_likely_target_is_that_of_the_player_who_has_the_enemy():
    battle = battle_from("A.x...B ....... .......", order="AxB", hp={"B": 1})
    enemy, before = unit(battle, "x").id, battle.snapshot()
    for player, name in (Normal, "B"), (Easy, "A"):
        assert likely_targets(battle, enemy, player, trials=4).targets == ((unit(battle, name).id, 4),)
    assert battle.snapshot() == before


def test_an_enemy_that_the_click_may_kill_does_not_always_get_its_turn():
    battle = battle_from("Ax...y", hp={"x": 1})
    likely = likely_targets(battle, unit(battle, "x").id, Normal, [Use(MELEE, (unit(battle, "x").id,))])
    assert 0 < likely.turns < likely.trials and likely.targets == ((unit(battle, "A").id, likely.turns),)
