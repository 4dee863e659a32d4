"""What `normal` does about friendly fire, reactions, action points, opportunity attacks, marks and healing."""

import pytest
from msgspec.structs import replace

from game.ai.levels import computer
from game.model.commands import Decline, React, Walk
from game.model.effects import Heal
from game.model.powers import Attack
from game.model.prompts import Reacting
from game.model.rolls import Roll
from game.model.triggers import NAMED_TRIGGERS
from tests.support.computer import attacked_by, first_target, marked_by_x, play_rounds, with_only
from tests.support.d20 import ATTACK, damage, dummy, fight, odds, trick
from tests.support.diagrams import use
from tests.support.turns import kinds, turn_of, uses


def attack_for(amount):
    return Attack(5, "ac", (damage(amount),))


def opportunity_attackers(battle):
    """Plays the active creature's turn, and names the enemies that it provoked."""
    player, number, names = computer("normal"), battle.turn.number, []
    while battle.prompt and battle.turn.number == number:
        if isinstance(battle.prompt, Reacting):
            names.append(battle.units[battle.prompt.unit].name)
            battle.apply(Decline())
        else:
            battle.apply(player.choose(battle))
    return names


SWORD = with_only()
BRUTE = with_only(attack=Attack(15, "ac", (damage(20),)))
FIREBALL = trick("fireball", shape="area", size=1, range=8, affects="creatures", attack=attack_for("2d8+3"))
SHOT = trick("shot", shape="ranged", range=8, attack=attack_for("1d10+4"))
BURST = trick("burst", shape="close_burst", size=1, affects="creatures", attack=attack_for("2d8+3"))

# Friendly fire


@pytest.mark.parametrize("action", ["standard", "minor"])
@pytest.mark.parametrize(("diagram", "used"), [("xAy", True), ("xAB .C.", False)])
def test_it_uses_a_burst_on_enemies_but_not_when_it_would_catch_more_allies(diagram, used, action):
    battle = fight(diagram, {"A": with_only(replace(BURST, action=action))}, conditions={"A": ["immobilized"]})
    assert ("burst" in kinds(turn_of(battle))) == used


def test_damage_to_an_ally_counts_for_more_than_the_same_damage_to_an_enemy():
    # Out of melee reach, so the burst is its only attack.
    battle = fight("x.A.B", {"A": with_only(replace(BURST, size=2))}, conditions={"A": ["immobilized"]})
    assert "burst" not in kinds(turn_of(battle))


@pytest.mark.parametrize(
    ("diagram", "expected"),
    [
        ("......... A...Bx... .........", {"x"}),
        ("......... A....xB.. .........", {"x"}),
        ("....B.... A...x...y ....C...z", {"y", "z"}),
        ("...BCD... A..ExF..y ...GHI...", {"y"}),
    ],
)
def test_it_aims_an_area_attack_where_it_catches_no_ally(diagram, expected):
    battle = fight(diagram, {"A": with_only(FIREBALL)}, conditions={"A": ["immobilized"]})
    command = computer("normal").choose(battle)
    assert kinds([command]) == ["fireball"]
    assert {battle.units[each.target].name for each in battle.preview(command).odds} == expected


# Reactions


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("provocation", ["walk", "shot"])
def test_it_takes_an_opportunity_attack(provocation, level):
    battle = fight("Ax..", order="x")
    battle.apply(Walk(((2, 0), (3, 0))) if provocation == "walk" else use(battle, "ranged", "A"))
    assert battle.prompt.cause == "opportunity"
    assert computer(level).choose(battle) == React()


def answer_to_a_miss(diagram, power, level="normal"):
    """What A chooses when x has missed it, and it could react with this power."""
    reaction = replace(power, action="reaction", triggers=(NAMED_TRIGGERS["missed"],))
    battle = fight(diagram, {"A": with_only(reaction)}, order="x", dice=(2,))
    battle.apply(use(battle, "melee", "A"))
    assert battle.prompt.cause == NAMED_TRIGGERS["missed"]
    return computer(level).choose(battle)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_an_immediate_attack(level):
    assert answer_to_a_miss("Ax", trick("riposte", attack=ATTACK), level) == React()


@pytest.mark.parametrize(("diagram", "answer"), [("xAy", React()), ("xAB .C.", Decline())])
def test_it_declines_an_immediate_attack_that_would_catch_more_allies_than_enemies(diagram, answer):
    assert answer_to_a_miss(diagram, BURST) == answer


# Action points

ACTION_POINT = dummy().power("action_point")


def test_it_spends_an_action_point_on_a_second_attack():
    battle = fight("Ax", {"A": with_only(ACTION_POINT)}, hp={"x": 14}, dice=(2,))
    assert kinds(uses(turn_of(battle))) == ["melee", "action_point", "melee"]


def test_it_keeps_its_action_point_when_the_second_attack_would_be_poor():
    battle = fight("Ax" + "." * 20 + "yz", {"A": with_only(ACTION_POINT), "x": dummy(ac=24)}, dice=(2,))
    assert kinds(uses(turn_of(battle))) == ["melee"]


# What it provokes


@pytest.mark.parametrize("power", [SHOT, FIREBALL], ids=["ranged", "area"])
def test_it_steps_out_of_reach_before_an_attack_that_provokes(power):
    # x is an archer, so only its opportunity attack gives A a reason to move.
    archer = with_only(replace(SHOT, attack=attack_for("2d10+4")))
    battle = fight(".Ax.y", {"A": with_only(power), "x": archer}, hp={"y": 5})
    with battle.fork() as copy:
        assert power.key in kinds(turn_of(copy))
    assert opportunity_attackers(battle) == []


@pytest.mark.parametrize("power", [SHOT, FIREBALL, replace(SHOT, action="minor")], ids=["ranged", "area", "minor"])
@pytest.mark.parametrize(("conditions", "used"), [([], False), (["dazed"], True)], ids=["alert", "dazed"])
def test_cornered_it_shoots_only_if_the_adjacent_enemy_gets_no_opportunity_attack(conditions, used, power):
    battle = fight("Ax..y", {"A": with_only(power), "x": BRUTE}, conditions={"x": conditions}, hp={"y": 8})
    assert (power.key in kinds(turn_of(battle))) == used


@pytest.mark.parametrize(("conditions", "target"), [([], "x"), (["dazed"], "y")], ids=["alert", "dazed"])
def test_it_leaves_an_enemy_for_a_better_target_only_if_that_provokes_nothing(conditions, target):
    # x is so hard to hit that A looks for another target.
    creatures = {"A": SWORD, "x": replace(BRUTE, ac=30, hp=200)}
    battle = fight("xA...y", creatures, conditions={"x": conditions}, hp={"y": 4})
    assert attacked_by(battle, play_rounds(battle, 1), "A") == [target]


@pytest.mark.parametrize(("conditions", "charges"), [([], False), (["dazed"], True)], ids=["alert", "dazed"])
def test_it_charges_away_from_an_enemy_only_if_that_provokes_nothing(conditions, charges):
    # Dazed, A has one action, so only a charge gets it to y.
    creatures = {"A": SWORD, "x": replace(BRUTE, ac=30, hp=200)}
    battle = fight("xA...y", creatures, conditions={"A": ["dazed"], "x": conditions}, hp={"y": 4})
    assert ("Charge" in kinds(turn_of(battle))) == charges


# Marks, flanking and healing


@pytest.mark.parametrize(("punishes", "target"), [(None, "y"), (damage(15), "x")])
def test_it_obeys_a_mark_that_would_damage_it(punishes, target):
    assert first_target(marked_by_x("xAy", SWORD, punishes=punishes)) == target


def test_it_obeys_a_mark_when_the_marker_has_an_interrupt_ready():
    interrupt = trick("challenge", action="interrupt", triggers=(NAMED_TRIGGERS["mark_attacks"],), attack=ATTACK)
    assert first_target(marked_by_x("xAy", SWORD, interrupt)) == "x"


@pytest.mark.parametrize(("punishes", "used"), [(None, True), (damage(30), False)])
def test_it_avoids_an_area_attack_that_leaves_out_a_damaging_marker(punishes, used):
    battle = marked_by_x("x.A..yz", with_only(FIREBALL), punishes=punishes)
    assert any(each.square and each.square[0] > 2 for each in uses(turn_of(battle))) == used


def test_it_attacks_the_enemy_that_it_flanks():
    # x is a little more wounded, so only the flanking bonus favors y.
    battle = fight("xAyB", {"A": SWORD, "x": dummy(ac=22), "y": dummy(ac=22)}, hp={"x": 19})
    assert odds(battle, "A", "melee", "y").flanker is not None
    assert first_target(battle) == "y"


HEAL = trick("heal", shape="ranged", range=5, usage="encounter", affects="allies", always=(Heal(Roll(bonus=8)),))


@pytest.mark.parametrize(("hp", "patient"), [({"B": 3, "C": 0}, "C"), ({"B": 14, "C": 3}, "C"), ({"B": 3}, "B")])
def test_it_heals_the_dying_first_and_then_the_most_wounded(hp, patient):
    assert first_target(fight("BCAx", {"A": with_only(replace(HEAL, action="minor"))}, hp=hp)) == patient


def test_it_gives_up_its_attack_to_heal_a_dying_ally():
    assert first_target(fight("BAx", {"A": with_only(HEAL)}, hp={"B": 0})) == "B"


def test_it_keeps_its_healing_while_no_ally_is_bloodied():
    battle = fight("BAx", {"A": with_only(replace(HEAL, action="minor"))}, hp={"B": 20})
    assert kinds(uses(turn_of(battle))) == ["melee"]
