"""How `normal` acts as a side: when it goes in, whom it goes for, and where it stands for its allies."""

import pytest
from msgspec.structs import replace

from game.ai.candidates.timing import GIVES_UP_EVERY
from game.grid.cover import flanks
from game.grid.space import Space, distance
from game.model.events import Attacked
from game.model.triggers import NAMED_TRIGGERS
from tests.support.computer import (
    ARCHER,
    BOTH,
    SWORD,
    attacked_by,
    first_target,
    marked_by_x,
    play_rounds,
    scorer_of,
    square_of,
    with_only,
)
from tests.support.d20 import ATTACK, dummy, fight, trick
from tests.support.diagrams import only, unit
from tests.support.turns import kinds, turn_of


def swords(diagram, archers="", **more):
    return fight(
        diagram, {letter: ARCHER if letter in archers else SWORD for letter in diagram if letter.isalpha()}, **more
    )


def test_a_fighter_does_not_charge_into_a_group_that_has_nobody_else_to_attack():
    battle = swords("................x B......A........y C...............z")
    assert "Charge" not in kinds(turn_of(battle))
    assert unit(battle, "A").space.x <= 9


def test_it_charges_the_same_group_once_an_ally_is_fighting_it():
    assert "Charge" in kinds(turn_of(swords("...............Bx .......A........y ...............Cz")))


def test_it_charges_a_lone_enemy():
    assert "Charge" in kinds(turn_of(swords("A........x B......... C.........")))


def test_two_sides_that_wait_for_each_other_soon_fight():
    battle = swords("A..........x B..........y C..........z")
    assert only(Attacked, play_rounds(battle, GIVES_UP_EVERY, sides=BOTH))


@pytest.mark.parametrize(("diagram", "target"), [("x.A.y.......B", "y"), ("B.......x.A.y", "x")])
def test_it_goes_for_the_enemy_that_an_ally_can_attack_too(diagram, target):
    short_bow = replace(ARCHER, powers=(ARCHER.powers[0], replace(ARCHER.powers[1], range=3)))
    assert first_target(fight(diagram, {"A": SWORD, "B": short_bow, "x": SWORD, "y": SWORD})) == target


@pytest.mark.parametrize(("diagram", "target"), [("x.A.y. .....B", "y"), (".x.A.y B.....", "x")])
def test_a_fighter_engages_the_enemy_that_has_got_to_its_archer(diagram, target):
    assert first_target(swords(diagram, archers="B", conditions={"B": ["dazed"]})) == target


def test_a_fighter_attacks_from_a_square_that_an_ally_can_flank_with():
    battle = swords("..A..# .....# B...x# .....# .....#")
    turn_of(battle)
    spaces = unit(battle, "A").space, unit(battle, "x").space
    assert any(flanks(battle.board, Space(4, y), *spaces) for y in (1, 3))


def test_an_archer_shoots_from_behind_its_fighter():
    battle = swords("........A...... .....B.......x. ...............", archers="A")
    turn_of(battle)
    enemy = unit(battle, "x").space
    assert distance(unit(battle, "A").space, enemy) > distance(unit(battle, "B").space, enemy)


@pytest.mark.parametrize(("punished", "square"), [(False, (2, 0)), (True, (1, 0))])
def test_it_does_not_shift_into_a_flank_if_that_sets_off_its_markers_attack(punished, square):
    interrupt = trick("challenge", action="interrupt", triggers=(NAMED_TRIGGERS["mark_shifts"],), attack=ATTACK)
    battle = marked_by_x(".A.. .x.. B...", SWORD, *[interrupt] * punished)
    turn_of(battle)
    assert square_of(battle, "A") == square


def test_a_dazed_fighter_attacks_from_the_ground_and_does_not_spend_its_turn_standing_up():
    assert kinds(turn_of(fight("Ax", {"A": dummy()}, conditions={"A": ["prone", "dazed"]})))[0] == "melee"


def test_a_hurt_fighter_steps_back_behind_a_fresh_one_after_it_attacks():
    battle = swords("..A. ..Bx ....", hp={"A": 6})
    assert kinds(turn_of(battle))[:2] == ["melee", "Shift"]
    assert distance(unit(battle, "A").space, unit(battle, "x").space) == 2


def test_a_fresh_fighter_stays_between_an_enemy_and_a_hurt_ally():
    battle = swords("..A. ..Bx ....", hp={"B": 6})
    assert kinds(turn_of(battle)) == ["melee", "EndTurn"]


def test_an_area_is_aimed_at_a_group_behind_the_nearest_enemies():
    bomb = trick("bomb", shape="area", range=20, size=1, attack=ATTACK)
    rows = [
        "...p..q...........",
        "..................",
        "A..r..s........xy.",
        "...............zw.",
        "...t..u..v........",
    ]
    kinds_by_letter = dict.fromkeys("pqrstuvwxyz", SWORD) | {"A": with_only(bomb)}
    battle = fight(" ".join(rows), kinds_by_letter)
    assert set(attacked_by(battle, play_rounds(battle, 1), "A")) == set("wxyz")


def test_damage_to_a_solo_counts_for_no_less_than_damage_to_an_ordinary_enemy():
    def weight(enemy):
        battle = fight("A...x B...y", {"A": SWORD, "B": SWORD, "x": enemy, "y": SWORD})
        return scorer_of(battle).priority(unit(battle, "x")).weight

    assert weight(replace(SWORD, hp=10 * SWORD.hp)) >= weight(SWORD)
