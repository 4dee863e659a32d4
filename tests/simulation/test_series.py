import pickle
import signal

import esper
import pytest

from game.content.maps import load_map
from game.rules.registry import NAMES
from game.simulation.series import Series, run_battle
from game.simulation.totals import wilson
from game.simulation.verdicts import Target, verdict
from game.simulation.workers import uninterrupted


@pytest.mark.parametrize("rules", NAMES)
def test_no_battle_carries_state_into_the_next(rules):
    scenario = load_map("lesson", rules).playable()
    series = Series(scenario, dict.fromkeys(scenario.sides, "normal"), seed=3)
    untouched, worlds = pickle.loads(pickle.dumps(series)), esper.list_worlds()
    forward = [run_battle(series, number) for number in (1, 2, 3)]
    assert [run_battle(untouched, number) for number in (3, 2, 1)] == forward[::-1]
    assert forward[0] != forward[1]
    assert esper.list_worlds() == worlds


def test_neighboring_seeds_share_no_battle():
    assert len({Series(None, {}, seed).seed_of(number) for seed in range(-5, 5) for number in range(500)}) == 5000


@pytest.mark.parametrize(
    ("wins", "battles", "interval"), [(702, 1000, (0.673, 0.730)), (0, 10, (0, 0.278)), (10, 10, (0.722, 1))]
)
def test_the_interval_is_wilson_s(wins, battles, interval):
    assert wilson(wins, battles) == pytest.approx(interval, abs=0.0005)


@pytest.mark.parametrize(
    ("wins", "draws", "balance"),
    [
        ((510, 490), 0, "even"),
        ((420, 580), 0, "slight edge"),
        ((702, 296), 2, "clear edge"),
        ((800, 200), 0, "lopsided"),
        ((0, 1000), 0, "one-sided"),
        ((7, 3), 0, "undecided"),
        ((5, 5), 0, "undecided"),
        ((0, 0), 10, "stalemate"),
        ((340, 330, 330), 0, "even"),
        ((495, 495, 10), 0, "one-sided"),
    ],
)
def test_the_verdict_holds_the_strongest_side_against_the_weakest(wins, draws, balance):
    assert verdict(dict(zip("abc", wins, strict=False)), draws).balance == balance


def test_the_verdict_names_the_sides_and_many_draws():
    expected = "Lopsided: 72% of the battles go to wolves and 18% to sheep. 10% are drawn."
    assert str(verdict({"sheep": 180, "wolves": 720}, 100)) == expected
    assert (
        verdict({"a": 200, "b": 500, "c": 300}, 0).explanation == "50% of the battles go to b, 30% to c and 20% to a."
    )


@pytest.mark.parametrize(
    ("wins", "battles", "balance"),
    [
        (700, 1000, "on target"),
        (750, 1000, "on target"),
        (650, 1000, "on target"),
        (751, 1000, "too easy"),
        (500, 1000, "too hard"),
        (7, 10, "undecided"),
        (63, 100, "undecided"),
        (1, 10, "too hard"),
    ],
)
def test_the_verdict_holds_a_side_against_its_target(wins, battles, balance):
    assert verdict({"wolves": battles - wins, "sheep": wins}, 0, Target("sheep", 0.7)).balance == balance


def test_a_draw_is_no_win_toward_a_target():
    expected = "Too hard: 60% of the battles go to sheep, 10 points under the target of 70%. 15% are drawn."
    assert str(verdict({"sheep": 600, "wolves": 250}, 150, Target("sheep", 0.7))) == expected


def test_ctrl_c_during_uninterrupted_work_comes_after_it():
    before, done = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with pytest.raises(KeyboardInterrupt), uninterrupted():
            signal.raise_signal(signal.SIGINT)
            done.append(True)
    finally:
        signal.signal(signal.SIGINT, before)
    assert done
