import pytest
from msgspec.structs import replace

from game.model.commands import Walk
from game.model.lasting import Bonus, Lasting
from tests.support.d20 import dummy, fight
from tests.support.diagrams import unit

SLOW_SWORD = replace(dummy(speed=2), powers=tuple(power for power in dummy().powers if power.key != "ranged"))


def test_a_path_shows_its_cost_who_attacks_where_and_its_hazards():
    battle = fight("""
        A~.^.
        ..x..
    """)
    preview = battle.preview(Walk(((1, 0), (2, 0), (3, 0), (4, 0))))
    (provocation,) = preview.provocations
    assert preview.cost == 5
    assert (provocation.square, provocation.odds.attacker) == ((1, 0), unit(battle, "x").id)
    assert provocation.odds.forecast.hit == pytest.approx(0.55)
    assert [(peril.square, peril.damage) for peril in preview.perils] == [((3, 0), 5)]


@pytest.mark.parametrize(("diagram", "mean_damage"), [("A.x", 4.5), ("A....x", 4.875), ("A.....x", 0), ("A#x", 0)])
def test_danger_counts_a_walk_and_an_attack_or_a_walk_and_a_charge(diagram, mean_damage):
    assert fight(diagram, {"x": SLOW_SWORD}).danger().mean_damage == pytest.approx(mean_damage)


def test_danger_sees_an_enemy_moving_round_to_flank():
    battle = fight(".y. .A. x..", {"x": SLOW_SWORD})
    by_x = next(threat for threat in battle.danger().threats if threat.odds.attacker == unit(battle, "x").id)
    assert (by_x.square, by_x.odds.forecast.hit) == ((1, 2), pytest.approx(0.65))


def test_danger_leaves_out_what_will_have_ended_and_those_who_cannot_act():
    guard = Lasting("Guard", "end_of_round", bonuses=(Bonus("defenses", 5),))
    battle = fight("xAy", order="xA", conditions={"A": [guard], "y": ["stunned"]})
    battle.apply(battle.legal_commands()[-1])
    assert [threat.odds.forecast.hit for threat in battle.danger().threats] == [pytest.approx(0.55)]


def test_supposing_a_move_changes_the_answers_and_then_nothing():
    battle = fight("A......x", {"x": SLOW_SWORD})
    before = battle.snapshot()
    with battle.supposing(Walk(tuple((x, 0) for x in range(1, 7)))):
        assert battle.danger().threats
    assert not battle.danger().threats
    assert battle.snapshot() == before
