from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.ecs.queries.threats import worst_threat
from game.model.commands import Walk
from game.model.errors import Illegal
from game.model.prompts import Acting
from game.model.statuses import PRONE, Bonus, StatusEffect
from game.rules.registry import NAMES
from tests.support.d20 import damage, dummy, fight
from tests.support.diagrams import unit
from tests.support.random_play import random_battle, random_command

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
    assert [(risk.square, risk.mean) for risk in preview.risks] == [((3, 0), 5)]


@pytest.mark.parametrize(("diagram", "mean_damage"), [("A.x", 4.5), ("A....x", 4.875), ("A.....x", 0), ("A#x", 0)])
def test_danger_counts_a_walk_and_an_attack_or_a_walk_and_a_charge(diagram, mean_damage):
    assert sum(
        threat.odds.mean_damage for threat in fight(diagram, {"x": SLOW_SWORD}).danger().threats
    ) == pytest.approx(mean_damage)


def test_danger_sees_an_enemy_moving_round_to_flank():
    battle = fight(".y. .A. x..", {"x": SLOW_SWORD})
    by_x = next(threat for threat in battle.danger().threats if threat.odds.attacker == unit(battle, "x").id)
    assert (by_x.square, by_x.odds.forecast.hit) == ((1, 2), pytest.approx(0.65))


def test_danger_leaves_out_what_will_have_ended_and_those_who_cannot_act():
    guard = StatusEffect("Guard", "end_of_round", bonuses=(Bonus("defenses", 5),))
    battle = fight("xAy", order="xA", conditions={"A": [guard], "y": ["stunned"]})
    battle.apply(battle.legal_commands()[-1])
    assert [threat.odds.forecast.hit for threat in battle.danger().threats] == [pytest.approx(0.55)]


def test_danger_sees_an_archer_stepping_out_from_behind_a_screen():
    battle = fight("A.B...x ....... ....... .......", {"x": dummy(speed=2)})
    archer, victim = unit(battle, "x"), unit(battle, "A")
    assert battle.odds(archer, archer.power("ranged"), victim).cover == "minor"
    assert [threat.odds.cover for threat in battle.danger().threats] == ["none"]


def shots(battle, target):
    """The mean damage of every single-target attack from every square, the slow way."""
    enemy, squares = battle.active, []
    with suppress(Illegal):
        squares = battle.reach("walk").squares
    for power in [power for power in enemy.powers if power.deals_damage and power.affects != "allies"]:
        if power.shape in ("melee", "ranged") and not battle.power_refusal(power):
            tried = (battle.odds(enemy.at(square), power, target) for square in (enemy.space.square, *squares))
            yield from (odds.forecast.mean_damage for odds in tried if odds.forecast)


@pytest.mark.parametrize("rules", NAMES)
def test_no_square_that_the_search_skips_holds_a_worse_threat(rules):
    random, compared = Random(1), 0
    for _ in range(6):
        with random_battle(random, rules) as battle:
            for _ in range(40):
                fresh = isinstance(battle.prompt, Acting) and battle.turn.budget == battle.rules.budget(
                    battle.turn.slot
                )
                if fresh and not battle.active.capabilities.conditions and battle.round:
                    for target in [
                        each for each in battle.units.values() if each.present and each.side != battle.active.side
                    ]:
                        worst, most = worst_threat(battle.view, target), max(shots(battle, target), default=0)
                        assert (worst.severity if worst else 0) >= most - 1e-9
                        compared += bool(most)
                if battle.prompt:
                    battle.apply(random_command(battle, random))
    assert compared > 20


def test_danger_lists_a_prone_enemy_as_it_will_be_once_it_has_stood_up():
    [threat] = fight("Ax", conditions={"x": [PRONE]}).danger().threats
    assert threat.odds.forecast.hit == pytest.approx(0.55)


def test_danger_lists_what_the_creature_takes_as_its_next_turn_starts():
    burning = StatusEffect("Burning", "save_ends", ongoing=damage("1d4"))
    battle = fight("A.........................x", conditions={"A": [burning]}, under={"A": "hazard"})
    assert [(risk.cause, risk.least, risk.most) for risk in battle.danger().risks] == [
        ("ongoing", 1, 4),
        ("hazard", 5, 5),
    ]


def test_danger_can_be_asked_of_a_creature_whose_turn_it_is_not():
    battle = fight("ABxy", order="AxBy")
    assert [threat.odds.attacker for threat in battle.danger(unit(battle, "B")).threats] == [unit(battle, "x").id]


def test_supposing_a_move_changes_the_answers_and_then_nothing():
    battle = fight("A......x", {"x": SLOW_SWORD})
    before = battle.snapshot()
    with battle.supposing(Walk(tuple((x, 0) for x in range(1, 7)))):
        assert battle.danger().threats
    assert not battle.danger().threats
    assert battle.snapshot() == before


def test_a_prone_enemy_s_reach_is_what_it_has_left_after_standing_up():
    battle = fight("A" + "." * 14 + "x", conditions={"x": [PRONE]})
    walked, charged = battle.attack_reach(unit(battle, "x"))
    assert (min(walked), charged) == ((9, 0), [])
