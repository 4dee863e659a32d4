"""The computer escorts, runs, blocks exits, and plays for objectives that belong to one side."""

import pytest

from game.ai.evaluation.win_chances import win_chances
from game.ai.players import hard
from game.model.commands import Leave
from game.model.effects import ForceMove
from game.model.powers import Attack
from game.model.things import Exit, Objective
from game.rules.registry import NAMES
from tests.support.computer import ARCHER, SWORD, attacked_by, play_rounds, square_of, with_only
from tests.support.d20 import damage, trick
from tests.support.diagrams import play
from tests.support.things import door, field
from tests.support.turns import kinds, turn_of

SWORDS = dict.fromkeys("ABCxyz", SWORD)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 130)


def exit_at(*squares, who=(), side="upper"):
    return {"exits": (Exit(squares, side, tuple(who)),)}


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("who", ["", "B"])
def test_it_runs_for_its_exit_through_a_door_and_leaves(rules, level, who):
    battle = field("..........AB...x", door((5, 0)), rules=rules, **exit_at((0, 0), who=who))
    play_rounds(battle, 8, level)
    assert (battle.outcome.winner, battle.outcome.reason) == ("upper", "escaped")


def test_the_named_one_keeps_out_of_reach_while_its_escort_clears_the_way():
    battle = field("AB..........x....", kinds=SWORDS, hp={"A": 12}, **exit_at((16, 0), who="A"))
    play_rounds(battle, 1)
    assert 0 < square_of(battle, "A")[0] < 5 < square_of(battle, "B")[0]
    play_rounds(battle, 20)
    assert battle.outcome.winner == "upper"


def test_the_named_one_takes_a_way_that_provokes_nobody():
    battle = field("A.x.... ....... ....... .......", kinds=SWORDS, **exit_at((6, 0), who="A"))
    probe, commands = battle.fork(), turn_of(battle)
    assert not probe.preview(commands[0]).provocations
    assert kinds(commands)[-1] == "Leave"


def test_the_escort_goes_for_the_enemy_that_threatens_the_named_one():
    battle = field(f"x..A{'.' * 16}B{'.' * 13}y", kinds=SWORDS, order="B", **exit_at((30, 0), who="A"))
    turn_of(battle)
    assert square_of(battle, "B")[0] < 10


def test_it_attacks_the_named_one_before_its_escort():
    battle = field("xAy.......", kinds=SWORDS, hp={"x": 20}, **exit_at((9, 0), who="y", side="lower"))
    assert attacked_by(battle, play_rounds(battle, 1), "A") == ["y"]


@pytest.mark.parametrize("rules", NAMES)
def test_one_blocks_the_exit_and_the_other_hunts_the_named_one(rules):
    diagram = f"...A{'.' * 16}x ......B{'.' * 14}"
    battle = field(diagram, rules=rules, **exit_at((0, 0), who="x", side="lower"))
    assert attacked_by(battle, play_rounds(battle, 5), "B") == ["x"]
    assert square_of(battle, "A") == (0, 0)


def test_it_cuts_the_named_one_off_and_does_not_trail_it():
    diagram = " ".join([f"{'.' * 20}x", *["." * 21] * 12, f"{'.' * 10}A{'.' * 10}"])
    battle = field(diagram, kinds=SWORDS, **exit_at((0, 0), who="x", side="lower"))
    turn_of(battle)
    assert square_of(battle, "A")[0] <= 10


def test_the_side_of_an_objective_holds_it():
    battle = field("A.............x", kinds=SWORDS, objectives=(Objective(((3, 0),), 3, "upper"),))
    play_rounds(battle, 4)
    assert (battle.outcome.winner, battle.outcome.reason) == ("upper", "zone")


def test_the_other_side_does_not_sit_on_it_but_contests_it():
    zone = {"objectives": (Objective(((0, 0), (1, 0), (2, 0)), 3, "lower"),), "kinds": SWORDS | {"A": ARCHER}}
    empty = field(f".A{'.' * 20}x", **zone)
    turn_of(empty)
    assert square_of(empty, "A")[0] > 2
    held = field("x.....A", **zone)
    turn_of(held)
    assert square_of(held, "A")[0] <= 2


def value_of(battle):
    return win_chances(battle)["upper"]


def test_hard_counts_nearness_to_the_exit_as_a_gain_and_an_escape_as_no_loss():
    far, near, gone = (
        field(f"{row}{'.' * 9}B{'.' * 9}x", kinds=SWORDS, **exit_at((0, 0))) for row in ("....A", "A....", "A....")
    )
    play(gone, Leave())
    assert 1 - value_of(near) < (1 - value_of(far)) / 2
    assert value_of(far) < value_of(gone)


def test_it_breaks_off_a_fight_to_contest_an_objective_that_is_about_to_be_lost():
    battle = field("x........Ay", kinds=SWORDS, objectives=(Objective(((0, 0), (3, 0)), 1, "lower"),))
    turn_of(battle)
    assert square_of(battle, "A") == (3, 0)


def test_a_side_that_wins_at_the_round_limit_still_hunts_the_named_one():
    battle = field(
        f"..A..B{'.' * 16}x", kinds=SWORDS, winner_at_limit="upper", **exit_at((0, 0), who="x", side="lower")
    )
    assert attacked_by(battle, play_rounds(battle, 3), "B") == ["x"]


def test_the_named_one_takes_the_risk_when_time_is_running_out():
    squares = []
    for limit in 50, 4:
        more = {"kinds": SWORDS, "hp": {"A": 12}, "round_limit": limit, **exit_at((22, 0), who="A")}
        battle = field("AB..........x.......... .......................", **more)
        turn_of(battle)
        squares.append(square_of(battle, "A")[0])
    assert squares[0] < 5 < squares[1]


def test_the_escort_breaks_a_locked_door_before_the_exit():
    more = {"kinds": SWORDS, "order": "B", **exit_at((0, 0), who="A")}
    battle = field(f"......BA{'.' * 22}x", door((2, 0), locked=True), dice=(15,), **more)
    assert attacked_by(battle, play_rounds(battle, 1), "B") == ["door"]


def test_the_named_one_keeps_away_from_an_edge_that_a_shooter_could_push_it_over():
    gust = with_only(
        trick("gust", shape="ranged", range=20, attack=Attack(9, "ac", (damage(9),)), hit=(ForceMove("push", 2),))
    )
    diagram = " ".join([f"{'.' * 20}x{'.' * 9}", *["." * 30] * 3, f"AB{'.' * 28}", "_" * 30])
    battle = field(diagram, kinds=SWORDS | {"x": gust}, **exit_at((29, 4), who="A"))
    turn_of(battle)
    assert square_of(battle, "A")[1] < 3
