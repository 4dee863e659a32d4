"""What holds for every computer player."""

from itertools import combinations
from random import Random

import pytest

from game.ai.levels import LEVELS, computer
from game.ai.players import hard
from game.battle import Battle
from game.content.maps import load_map
from game.grid.space import Space, distance
from game.model.commands import Begin
from game.model.powers import Attack
from game.rules.registry import NAMES
from game.simulation.series import computer_commands
from game.tasks import Task
from tests.support.d20 import damage, dummy, trick
from tests.support.diagrams import scenario_from
from tests.support.random_play import random_battle


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 80)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_it_gives_only_legal_commands_and_changes_nothing_by_thinking(level, rules):
    random = Random(f"{level} {rules}")
    for _ in range(2 if level == "hard" else 25):
        with random_battle(random, rules) as battle:
            before = battle.snapshot()
            for command in computer_commands(battle, dict.fromkeys(battle.scenario.sides, level)):
                assert battle.snapshot() == before
                battle.apply(command)
                before = battle.snapshot()
            assert battle.outcome


def opening_of_mirror():
    battle = Battle(load_map("mirror").playable(), seed=1)
    battle.apply(Begin())
    battle.apply(Begin())
    return battle


def test_hard_does_not_see_the_dice_to_come():
    with opening_of_mirror() as battle:
        choices = set()
        for seed in range(3):
            with battle.fork(seed) as other_dice:
                choices.add(computer("hard").choose(other_dice))
    assert len(choices) == 1


def test_hard_thinks_in_slices_while_the_window_asks_its_own_questions():
    with opening_of_mirror() as battle:
        expected, task, slices = computer("hard").choose(battle), Task(lambda: computer("hard").choose(battle)), 0
        while not task.run(until=0):
            slices += 1
            battle.reach("walk")
    assert task.result == expected
    assert slices > 100


def test_hard_deploys_away_from_a_blast_that_would_catch_them_all():
    doom = trick("doom", shape="area", size=1, range=20, attack=Attack(20, "ac", (damage(25),)))
    kinds = {"A": dummy(), "B": dummy(), "C": dummy(), "x": dummy(doom, initiative=30, hp=60)}
    zone = tuple(Space(0, 0, 5).squares())
    scenario = scenario_from("......... .AB...... .C......x ......... .........", kinds=kinds, zones={"upper": zone})
    with Battle(scenario) as battle:
        player = computer("hard")
        while battle.prompt.side == "upper":
            battle.apply(player.choose(battle))
        spaces = [unit.space for unit in battle.units.values() if unit.side == "upper"]
    assert max(distance(one, other) for one, other in combinations(spaces, 2)) > 2
