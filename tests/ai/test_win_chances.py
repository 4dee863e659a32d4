"""What the chance to win understands, on positions built by hand. Each test holds for any sensible fit."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.evaluation.luck import LuckMeter
from game.ai.evaluation.win_chances import Evaluation, win_chances
from game.battle import Battle
from game.content.maps import load_map
from game.model.commands import Leave, Resign
from game.model.powers import Attack
from game.model.things import Exit, Objective
from game.rules.d20.actions import SECOND_WIND
from game.rules.registry import NAMES
from game.simulation.series import computer_commands
from tests.support.computer import SWORD, with_only
from tests.support.d20 import damage
from tests.support.diagrams import pass_until, play, scenario_from, unit, use
from tests.support.generated_battlefield import generated_battlefield
from tests.support.things import field

SWORDS = dict.fromkeys("ABCDEFwxyz", SWORD)


def chance(diagram, kinds=SWORDS, **options):
    with field(diagram, kinds=kinds, **options) as battle:
        return win_chances(battle)["upper"]


def test_equal_sides_are_about_even_and_the_one_to_act_is_ahead():
    assert 0.35 < chance("AB..xy", order="xAyB") < 0.5 < chance("AB..xy", order="AxBy") < 0.65


def test_more_creatures_more_hit_points_and_unspent_healing_are_each_better():
    even = chance("AB..xy")
    assert chance("AB..xy", hp={"A": 8}) < even < chance("AB..xy", hp={"x": 8}) < chance("ABC..xy", hp={"x": 8})
    assert chance("AB..xy", SWORDS | {"A": with_only(SECOND_WIND, surge_value=15)}) > even


def test_a_wound_counts_for_more_on_a_leader():
    assert chance("ABC..xyz", leaders="A", hp={"A": 5}) < chance("ABC..xyz", leaders="A", hp={"B": 5}) * 0.8


def test_one_creature_is_stronger_than_four_that_share_its_hit_points_and_damage():
    solo, small = (with_only(hp=40 * n, attack=Attack(5, "ac", (damage(3 * n),))) for n in (4, 1))
    kinds = dict.fromkeys("ABCDwxyz", small)
    assert chance("A...wxyz", kinds | {"A": solo}, order="wxAyz") > chance("ABCD...wxyz", kinds, order="AwBxCyDz")


def test_minions_count_for_more_than_their_hit_points():
    kinds = SWORDS | dict.fromkeys("wyz", with_only(hp=1, minion=True))
    assert chance("AB..xwyz", kinds) < chance("AB..x", kinds) - 0.2


def test_the_losing_side_is_ahead_in_the_last_round_if_it_wins_at_the_limit():
    assert chance("A.....xyz", winner_at_limit="upper") < 0.1
    assert chance("A.....xyz", winner_at_limit="upper", round_limit=1, order="xyzA") > 0.6


def test_what_is_missing_near_a_limit_that_nobody_wins_at_is_a_draw():
    with field("AB.....xy", kinds=SWORDS, round_limit=1) as battle:
        assert sum(win_chances(battle).values()) < 0.2


def test_holding_an_objective_counts_for_more_as_its_rounds_run_out():
    chances = [chance(f"A{'.' * 30}xy", objectives=(Objective(((0, 0),), rounds),)) for rounds in (9, 3, 1)]
    assert chances == sorted(chances)
    assert chances[0] < 0.3 < 0.6 < chances[-1]


def test_a_losing_side_is_ahead_once_the_one_whom_it_escorts_is_at_the_exit():
    exits = (Exit(((0, 0),), "upper", ("A",)),)
    assert chance(f"A{'.' * 40}xy", exits=exits) > max(0.8, chance(f"{'.' * 40}Axy", exits=exits) + 0.05)


def test_an_arrival_counts_once_it_is_announced_and_not_before():
    with field("AB......xy", kinds=SWORDS, arrives={"y": 3}) as battle:
        assert win_chances(battle)["upper"] == pytest.approx(chance("AB......x"))
        before = win_chances(battle)["upper"]
        pass_until(battle, "A")
        assert battle.view.reserve.announced
        assert win_chances(battle)["upper"] < before - 0.2


def test_the_chances_are_1_and_0_once_the_battle_is_over():
    with field("ABC..x", kinds=SWORDS) as battle:
        battle.apply(Resign("upper"))
        assert win_chances(battle) == {"upper": 0.0, "lower": 1.0}


def test_a_huge_force_is_sure_to_beat_one_creature():
    scenario = scenario_from(f"A{'.' * 150}x", kinds=SWORDS)
    first, enemy = scenario.units
    crowd = [replace(first, name=f"A{x}", square=(x, 0)) for x in range(140)]
    with Battle(replace(scenario, units=(*crowd, enemy))) as battle:
        assert win_chances(battle)["upper"] > 0.999


def test_three_sides_share_the_chance_and_a_beaten_one_has_none():
    with Battle(load_map("crossroads").playable()) as battle:
        assert min(win_chances(battle).values()) > 0.02
        battle.apply(Resign("orcs"))
        assert win_chances(battle)["orcs"] == 0
        assert sum(win_chances(battle).values()) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("rules", NAMES)
def test_every_moment_of_any_battle_has_chances_that_ignore_what_is_hidden(rules):
    for seed in range(2):
        with Battle(generated_battlefield(Random(seed), rules), seed) as battle:
            for command in islice(computer_commands(battle, dict.fromkeys(battle.scenario.sides, "easy")), 120):
                chances = win_chances(battle)
                assert min(chances.values()) >= 0
                assert sum(chances.values()) <= 1 + 1e-9
                with battle.fork(seed=0) as known:
                    assert win_chances(known) == chances
                battle.apply(command)


def test_material_still_tells_two_lost_positions_apart():
    with field("A..wxyz", kinds=SWORDS, hp={"A": 1}) as battle:
        evaluation, enemy = Evaluation(battle), unit(battle, "x").id
        assert evaluation.chances({enemy: 10})["upper"] < 0.01
        assert evaluation.material("upper", {enemy: 10}) > evaluation.material("upper") + 0.03


def test_the_luck_of_a_deciding_attack_is_what_it_added_to_the_expected_chance():
    with field("Ax", kinds=dict.fromkeys("Ax", with_only(hp=1, attack=Attack(4, "ac", (damage(9),))))) as battle:
        missed, meter = win_chances(battle)["upper"], LuckMeter(battle, "upper")
        luck = meter.measure(play(battle, use(battle, "melee", "x"), dice=(15,)))
    assert luck.chance == pytest.approx(1 - (1 + missed) / 2, abs=0.01)


def test_a_kill_that_even_a_miss_makes_is_no_luck():
    sure = with_only(attack=Attack(4, "ac", (damage(20),), half_on_miss=True))
    with field("Axy", kinds=SWORDS | {"A": sure}, hp={"x": 3}) as battle:
        luck = LuckMeter(battle, "upper").measure(play(battle, use(battle, "melee", "x"), dice=(15,)))
    assert luck == pytest.approx((0, 0))


def test_to_leave_by_an_exit_costs_no_material():
    with field("A.B.....x", kinds=SWORDS, exits=(Exit(((0, 0),), "upper"),)) as battle:
        before = Evaluation(battle).material("upper")
        play(battle, Leave())
        assert Evaluation(battle).material("upper") == pytest.approx(before)
