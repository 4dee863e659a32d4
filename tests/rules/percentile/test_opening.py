import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.grid.space import distance
from game.model.commands import Begin, EndTurn, Walk
from game.model.events import Rolled
from tests.support.diagrams import only, play, scenario_from, unit

ROLES = {"A": "wombat_swordsman", "B": "wombat_mage", "C": "wombat_archer", "D": "badger_brawler"}


def scenario(diagram, **more):
    return scenario_from(diagram, "percentile", **more)


def apart(squares, party="b", **more):
    return scenario("A" + "." * (squares - 1) + party, watching="upper", **more)


def opened(scenario, *dice):
    battle = Battle(scenario, script=dice)
    return battle, only(Rolled, play(battle, *[Begin()] * len(scenario.sides)))


def difficulties(rolls):
    return [roll.check.needs[0] for roll in rolls]


def gap(battle):
    return distance(unit(battle, "A").space, unit(battle, "b").space)


def names(battle, turns):
    found = ""
    for _ in range(turns):
        found += battle.active.name
        play(battle, EndTurn())
    return found


@pytest.mark.parametrize(("dice", "squares"), [([51], 20), ([50, 39], 15), ([50, 38, 26], 10)])
def test_the_battle_starts_where_the_party_is_spotted_and_the_watchers_go_first(dice, squares):
    battle, rolls = opened(apart(20), *dice)
    assert difficulties(rolls) == [50, 38, 25][: len(dice)]
    assert (gap(battle), battle.active.name) == (squares, "A")


def test_a_party_that_is_never_spotted_walks_up_and_goes_first():
    battle, rolls = opened(apart(20), 50, 38, 25)
    assert [roll.check.passed for roll in rolls] == [False] * 3
    assert (gap(battle), battle.active.name) == (5, "b")


def test_from_beyond_100_feet_a_party_first_walks_up_to_there():
    battle, rolls = opened(apart(33), 51)
    assert (difficulties(rolls), gap(battle)) == ([50], 20)


def test_a_party_walks_round_a_wall_to_get_to_100_feet():
    rows = ["A" + "." * 22 + "#b", *["." * 23 + "#."] * 4, "." * 25]
    battle, _ = opened(scenario("\n".join(rows), watching="upper"), 51)
    assert gap(battle) == 20


@pytest.mark.parametrize(("squares", "faced"), [(19, [38, 25]), (15, [38, 25]), (14, [25]), (10, [25]), (2, [25])])
def test_from_nearer_a_party_faces_the_checks_that_it_has_not_passed_and_always_the_last(squares, faced):
    _, rolls = opened(apart(squares), 1, 1, 1)
    assert difficulties(rolls) == faced


@pytest.mark.parametrize(("second", "difficulty"), [("squirrel_mage", 75), ("badger_brawler", 50)])
def test_a_party_is_as_near_as_its_nearest_and_as_hidden_as_its_worst_hider(second, difficulty):
    battle, rolls = opened(apart(20, "b.c", kinds={"b": "squirrel_knight", "c": second}), 100)
    assert (difficulties(rolls), gap(battle)) == ([difficulty], 20)


def test_every_watcher_rolls_and_one_success_alerts_the_side():
    battle, rolls = opened(scenario("AB" + "." * 19 + "c", watching="upper"), 99, 1)
    assert [roll.check.passed for roll in rolls] == [True, False]
    assert names(battle, 3) == "ABc"


def test_each_party_is_watched_for_separately_and_the_unspotted_act_before_the_watchers():
    two_sides = scenario("b" + "." * 19 + "A" + "." * 19 + "c", watching="upper")
    setups = tuple(replace(each, side="third") if each.name == "c" else each for each in two_sides.units)
    battle, rolls = opened(replace(two_sides, units=setups, sides=("upper", "lower", "third")), 51, 1, 1, 1)
    assert [roll.about for roll in rolls] == ["lower", "third", "third", "third"]
    assert (unit(battle, "b").space.x, unit(battle, "c").space.x) == (0, 25)
    assert names(battle, 6) == "cAbcAb"


@pytest.mark.parametrize(("dice", "first"), [([60, 59], "A"), ([59, 60], "b"), ([40, 40, 1, 2], "b")])
def test_with_no_watchers_the_highest_d100_goes_first(dice, first):
    battle, rolls = opened(scenario("A..b"), *dice)
    assert ([roll.check.total for roll in rolls], battle.active.name) == (dice, first)


def test_at_a_distance_archers_go_first_then_casters_then_melee_fighters_in_the_maps_order():
    battle, _ = opened(scenario("DCBA.e", kinds=ROLES), 2, 1)
    assert names(battle, 10) == "CBADe" * 2


def test_at_close_quarters_melee_fighters_lead_and_archers_come_last():
    battle, _ = opened(scenario("DCBAe", kinds=ROLES), 2, 1)
    assert names(battle, 10) == "ADBCe" * 2


def test_close_quarters_is_judged_only_as_a_sides_turn_starts():
    battle, _ = opened(scenario("DBAC.e", kinds=ROLES), 2, 1)
    play(battle, Walk(((4, 0),)))
    assert names(battle, 10) == "CBADe" + "ADBCe"
