import pytest

from tests.support.d20 import ATTACK, dummy, fight, odds, trick
from tests.support.diagrams import use


def caught(diagram, square=None, **shape):
    battle = fight(diagram, {"A": dummy(trick("boom", attack=ATTACK, **{"affects": "creatures", **shape}))})
    preview = battle.preview(use(battle, "boom", square=square))
    return preview.refusal or "".join(battle.units[each.target].name for each in preview.odds)


def test_a_close_burst_catches_allies_but_not_its_user():
    assert caught("BAx.y", shape="close_burst", size=1) == "Bx"


def test_a_power_for_enemies_spares_allies():
    assert caught("BAx.y", shape="close_burst", size=1, affects="enemies") == "x"


def test_an_area_can_catch_its_user():
    assert caught("A.x.y", (1, 0), shape="area", size=1, range=5) == "Ax"


def test_a_large_creature_is_caught_once():
    assert caught("Axx .xx", (1, 0), shape="close_blast", size=2) == "x"


@pytest.mark.parametrize(
    ("diagram", "square", "shape", "refusal"),
    [
        ("A.x..", (2, 0), "close_blast", "A blast must touch its user"),
        ("A......x", (6, 0), "area", "Out of range"),
        ("A#.x", (2, 0), "area", "No line to that square"),
        ("A...#x", (3, 0), "area", "It would catch nobody"),
    ],
)
def test_an_area_that_cannot_be_aimed_says_why(diagram, square, shape, refusal):
    assert caught(diagram, square, shape=shape, size=2, range=5) == refusal


def test_cover_from_an_area_counts_from_its_origin():
    battle = fight("..o.. A.o.x ..o..", {"A": dummy(trick("boom", attack=ATTACK, shape="area", size=1, range=5))})
    assert odds(battle, "A", "ranged", "x").cover == "minor"
    assert odds(battle, "A", "boom", "x").cover == "none"


def test_only_conscious_enemies_screen_a_shot():
    assert odds(fight("..... A.y.x ....."), "A", "ranged", "x").cover == "minor"
    assert odds(fight("..... A.y.x .....", hp={"y": 0}), "A", "ranged", "x").cover == "none"
