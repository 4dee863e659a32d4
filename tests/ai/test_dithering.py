"""Positions on the bundled maps in which the computer could waste its turn."""

import pytest
from msgspec.structs import replace

from game.ai.players import hard
from game.battle import Battle
from game.content.maps import load_map
from game.grid.space import distance
from game.model.commands import Charge, Ready
from game.simulation.series import computer_commands
from tests.support.diagrams import start_turns, unit
from tests.support.turns import kinds, turn_of, uses

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 200)


def position(name, squares, hp=None):
    """A map with only these creatures, at the turn of the first."""
    scenario, hp = load_map(name).playable(), hp or {}
    kept = [each for each in scenario.units if each.name in squares]
    setups = tuple(replace(each, square=squares[each.name], hp=hp.get(each.name)) for each in kept)
    battle = Battle(replace(scenario, units=setups, zones={}))
    start_turns(battle, list(squares))
    return battle


def gap(battle, name, other):
    return distance(unit(battle, name).space, unit(battle, other).space)


@both_levels
@pytest.mark.parametrize("x", [15, 17, 20])
def test_a_swordsman_that_is_being_shot_closes_in(level, x):
    battle = position("wombats", {"Squirrel A": (x, 7), "Wombat A": (8, 7), "Wombat B": (4, 11), "Wombat C": (5, 2)})
    turn_of(battle, level)
    assert unit(battle, "Squirrel A").space.x < x - 1


SHRINE = {"Skeleton Guard": (17, 8), "Iron Sentry": (17, 7), "Cinder Imp": (18, 6), "Brannoc": (1, 7), "Vesper": (0, 9)}


@both_levels
def test_a_guard_heads_for_the_objective_and_not_for_a_corner(level):
    battle = position("shrine", SHRINE)
    turn_of(battle, level)
    x, y = unit(battle, "Skeleton Guard").space.square
    assert x <= 12
    assert 5 <= y <= 9


@both_levels
def test_a_guard_does_not_ready_a_sword_with_only_a_far_off_shooter_to_face(level):
    battle = position("shrine", {"Altar Guard": (11, 7), "Grave Priest": (19, 7), "Odalric": (0, 6)})
    assert Ready("melee") not in turn_of(battle, level)


@both_levels
@pytest.mark.parametrize("x", [4, 6])
def test_a_raider_attacks_an_enemy_that_its_hatchet_reaches_and_does_not_ready_its_axe(level, x):
    battle = position("bridge", {"Scarred Raider": (x + 9, 8), "Ogre": (17, 7), "Aldreth": (x, 8), "Vesper": (2, 7)})
    commands = turn_of(battle, level)
    assert {"ranged", "Charge"} & {*kinds(commands)}
    assert "Ready" not in kinds(commands)


@both_levels
def test_a_runt_does_not_charge_a_paladin_alone(level):
    monsters = {"Runt 1": (14, 8), "Ogre": (19, 7), "Goblin Hexer": (20, 6), "Scarred Raider": (21, 8)}
    battle = position("bridge", monsters | {"Aldreth": (5, 8), "Brannoc": (4, 7), "Odalric": (2, 8)})
    assert not any(isinstance(command, Charge) for command in turn_of(battle, level))
    assert gap(battle, "Runt 1", "Aldreth") > 1


@both_levels
@pytest.mark.parametrize("name", ["Garrick", "Hulda"])
def test_a_fighter_strikes_an_enemy_with_one_hit_point_and_does_not_grab_it(level, name):
    battle = position("arena", {name: (9, 6), "Anselm": (10, 6), "Bruno": (18, 9)}, hp={"Anselm": 1})
    fighter = unit(battle, name)
    attack = uses(turn_of(battle, level))[0]
    assert fighter.power(attack.power).deals_damage
    assert attack.targets == (unit(battle, "Anselm").id,)


@both_levels
def test_a_guarded_leader_does_not_walk_out_to_throw_a_hatchet(level):
    monsters = {"Gorrash": (13, 1), "Orc Raider": (5, 4), "West Archer": (6, 6), "East Archer": (15, 6)}
    battle = position("gatehouse", monsters | {"Brannoc": (10, 12), "Aldreth": (11, 12), "Corvin": (11, 13)})
    turn_of(battle, level)
    assert unit(battle, "Gorrash").space.y < 5


def test_the_gatehouse_is_not_over_by_round_two():
    scenario = load_map("gatehouse").playable()
    for seed in range(40):
        with Battle(scenario, seed) as battle:
            for command in computer_commands(battle, dict.fromkeys(scenario.sides, "normal")):
                battle.apply(command)
                if battle.round > 2:
                    break
            assert not battle.outcome
