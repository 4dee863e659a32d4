from functools import partial

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.cli import review as command
from game.model.commands import Begin, EndTurn
from game.simulation.review import Review
from tests.support.command_line import bloodied
from tests.support.diagrams import scenario_from, start_turns
from tests.support.reviews import recorded, thrown_away
from tests.support.saving import SAMPLES, autosaved, named_save


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(command, "Review", partial(Review, effort=250))


def test_the_json_has_each_turn_and_totals_that_add_up():
    ran = bloodied("review", autosaved(thrown_away()), "--json")
    assert (ran.status, ran.err, ran.json["winner"]) == (0, "", "lower")
    passed, struck = ran.json["turns"]
    assert [passed[key] for key in ("turn", "round", "side", "unit", "luck")] == [1, 1, "upper", "A", 0]
    assert passed["chances"].keys() == {"upper", "lower"} and passed["lost"] > 0.2 < struck["luck"]
    assert passed["mistake"] and passed["better"]["played_commands"] == [{"command": "endturn"}]
    assert (struck["mistake"], struck["better"]) == (False, None)
    totals = ran.json["totals"]["lower"]
    assert totals["start"] + totals["dice"] + totals["choices"] + totals["discoveries"] == pytest.approx(1)
    assert [(each["turn"], each["kind"]) for each in ran.json["key_turns"]] == [(1, "mistake"), (2, "luck")]


def test_the_report_of_a_named_save():
    named_save(thrown_away(), "My duel")
    ran = bloodied("review", "my DUEL")
    assert (ran.status, ran.err) == (0, "")
    for part in ("Upper: chance to win", "└1──2", "1. Turn 1, round 1, A (Upper): a mistake", "Better: ", "and lost."):
        assert part in ran.out
    assert "bloodied replay" in ran.out and "my DUEL" in ran.out


def test_the_turns_are_counted_as_they_are_numbered():
    ran = bloodied("review", autosaved(recorded(Battle(scenario_from("Ax")), Begin(), Begin(), EndTurn())))
    assert ran.out.splitlines()[0].endswith(", 2 turns")


def test_mistakes_that_are_not_listed_are_counted(monkeypatch):
    monkeypatch.setattr("game.simulation.review.review.MOST_MISTAKES", 0)
    assert "1 more mistake, in turn 1." in bloodied("review", autosaved(thrown_away())).out


def test_names_stay_text():
    scenario = replace(scenario_from("Ax"), name="[red]Duel[/b] :smile:\x1b[2J")
    battle = Battle(scenario)
    start_turns(battle, "Ax")
    ran = bloodied("review", autosaved(recorded(battle, EndTurn())))
    assert ran.out.startswith("[red]Duel[/b] :smile:[2J: Upper (person) against Lower (normal), 1 turn\n")


def test_a_battle_with_no_turn_says_so():
    ran = bloodied("review", autosaved(recorded(Battle(scenario_from("A.x")))))
    assert ran.status == 0 and "No turn has been played. The chances to win: Upper " in ran.out


def test_a_released_file_is_reviewed():
    ran = bloodied("review", SAMPLES / "1-glance.bloodied")
    assert ran.status == 0 and "Own choices" in ran.out


def test_a_map_or_a_damaged_save_is_refused():
    ran = bloodied("review", "ford")
    assert (ran.status, ran.out) == (2, "") and "no save of that name" in ran.err
    path = autosaved(thrown_away())
    path.write_bytes(path.read_bytes()[:300])
    assert bloodied("review", path, "--json") == (2, "", f"{path} is damaged: it is cut short.\n")


def test_ctrl_c_prints_nothing(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.simulation.review.review.find_mistakes", interrupt)
    assert bloodied("review", autosaved(thrown_away())) == (130, "", "")
