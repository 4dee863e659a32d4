import pytest
from pytest import approx

from game.model.commands import Charge, Delay, EndTurn, Place, Ready, Run, Shift, Use, Walk
from game.model.effects import ApplyStatus, Cure, ForceMove, GrantMove
from game.model.events import Rolled, TurnLost
from game.model.statuses import StatusEffect
from game.model.triggers import NAMED_TRIGGERS
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, has, lost, modifiers, odds, trick
from tests.support.diagrams import attackers, only, pass_until, play, unit, use

BLINK = trick("blink", action="move", shape="personal", always=(GrantMove("teleport", 4, to="self"),))
RIPOSTE = trick("riposte", action="reaction", triggers=(NAMED_TRIGGERS["missed"],), attack=ATTACK)
TAUNT = trick(
    "taunt",
    action="minor",
    shape="ranged",
    range=9,
    always=(ApplyStatus(StatusEffect("Mark", conditions=("marked",))),),
)
OFF_GUARD = ["blinded", "dazed", "grabbed", "immobilized", "prone", "running", "staggered", "stunned", "surprised"]


@pytest.mark.parametrize("condition", [*OFF_GUARD, "helpless", "unconscious"])
def test_a_target_that_is_off_its_guard_grants_combat_advantage(condition):
    assert modifiers(fight("Ax.y", conditions={"x": [condition]})) == {"combat advantage": 2}


@pytest.mark.parametrize("condition", ["slowed", "enervated", "confused", StatusEffect("Burn", ongoing=damage(5))])
def test_other_conditions_and_ongoing_damage_grant_none(condition):
    assert modifiers(fight("Ax", conditions={"x": [condition]})) == {}


@pytest.mark.parametrize("conditions", [{"A": ["blinded"], "x": ["prone"]}, {"x": ["prone", "invisible"]}])
def test_an_attacker_that_cannot_see_its_target_has_no_combat_advantage(conditions):
    assert "combat advantage" not in modifiers(fight("AxB", conditions=conditions))


@pytest.mark.parametrize("condition", ["blinded", "confused", "dazed", "staggered", "stunned", "surprised", "helpless"])
def test_some_conditions_allow_no_opportunity_attacks(condition):
    battle = fight(".Ax", conditions={"x": [condition]})
    assert attackers(battle, play(battle, Walk(((0, 0),)))) == []


@pytest.mark.parametrize(("conditions", "expected"), [([], ["A", "x"]), (["dazed"], ["A"]), (["confused"], ["A"])])
def test_the_dazed_and_the_confused_take_no_immediate_actions(conditions, expected):
    battle = fight("Ax", {"x": dummy(RIPOSTE)}, conditions={"x": conditions})
    assert attackers(battle, play(battle, use(battle, "melee", "x"), dice=[1])) == expected


@pytest.mark.parametrize("condition", ["dazed", "staggered", "stunned", "surprised"])
def test_the_dazed_and_the_surprised_do_not_flank(condition):
    assert modifiers(fight("AxB", conditions={"B": [condition]})) == {}


def test_the_blinded_make_no_ranged_attacks():
    assert odds(fight("A.x", conditions={"A": ["blinded"]}), "A", "ranged", "x").refusal


def test_concealment_does_not_hinder_a_close_attack():
    burst = trick(shape="close_burst", size=1, attack=ATTACK)
    assert forecast(fight("Ax", {"A": dummy(burst)}, conditions={"x": ["invisible"]}), power="trick").hit == approx(
        0.55
    )


@pytest.mark.parametrize(("second_roll", "damage_taken"), [(10, 0), (11, 7)])
def test_a_hit_on_a_concealed_target_needs_a_second_roll_of_11(second_roll, damage_taken):
    battle = fight("Ax", conditions={"x": ["invisible"]})
    play(battle, use(battle, "melee", "x"), dice=[15, second_roll, 4])
    assert lost(battle, "x") == damage_taken


def confused(face):
    return fight("ABx", {"A": dummy(BLINK)}, conditions={"A": ["confused"]}, dice=[face])


@pytest.mark.parametrize(
    ("face", "side", "name"),
    [(1, "upper", "A"), (5, "upper", "A"), (6, "upper", "B"), (15, "upper", "B"), (16, "lower", "A")],
)
def test_a_d20_says_who_runs_a_confused_creature(face, side, name):
    battle = confused(face)
    assert (battle.prompt.side, battle.active.name) == (side, name)


def test_an_opponent_runs_a_confused_creature_as_one_of_their_side_for_that_turn():
    battle = confused(20)
    assert battle.refusal(use(battle, "ranged", "x"))
    play(battle, use(battle, "melee", "B"), EndTurn(), dice=[15, 4])
    assert (lost(battle, "B"), unit(battle, "A").side) == (7, "upper")


def test_a_confused_creature_uses_no_powers():
    battle = confused(1)
    assert all(battle.refusal(each) for each in (Use("blink"), Use("second_wind"), Use("action_point"), Ready("melee")))
    assert not battle.refusal(use(battle, "ranged", "x"))


def test_a_dazed_creature_has_one_action_and_cannot_delay():
    battle = fight("A..x", conditions={"A": ["dazed"]})
    assert battle.refusal(Delay(unit(battle, "x").id))
    play(battle, Walk(((1, 0),)))
    assert battle.refusal(use(battle, "ranged", "x")) == "Dazed: only one action"


def test_a_dazed_creature_may_still_spend_an_action_point():
    battle = fight("A..x", conditions={"A": ["dazed"]})
    play(battle, Walk(((1, 0),)), Use("action_point"), use(battle, "ranged", "x"))
    assert battle.refusal(Walk(((0, 0),)))


def test_a_melee_attack_on_the_helpless_is_a_critical_hit_without_a_roll():
    battle = fight("Ax", conditions={"x": ["helpless"]})
    play(battle, use(battle, "melee", "x"), dice=[1])
    assert lost(battle, "x") == 2 * (1 + 3)


def test_the_immobilized_cannot_walk_or_shift_but_can_act_and_teleport():
    battle = fight("...Ax", {"A": dummy(BLINK)}, conditions={"A": ["immobilized"]})
    assert all(battle.refusal(move(((2, 0),))) for move in (Walk, Shift, Run))
    play(battle, use(battle, "melee", "x"), Use("blink"), Place((0, 0)))
    assert unit(battle, "A").space.square == (0, 0)


def test_the_immobilized_can_be_forced_to_move():
    battle = fight("Ax.", {"A": dummy(trick(always=(ForceMove("push", 1),)))}, conditions={"x": ["immobilized"]})
    play(battle, use(battle, "trick", "x"), Place((2, 0)))
    assert unit(battle, "x").space.square == (2, 0)


def test_the_invisible_have_combat_advantage_cannot_be_shot_and_provoke_nothing():
    battle = fight(".Ax", conditions={"A": ["invisible"]})
    assert modifiers(battle) == {"combat advantage": 2}
    assert attackers(battle, play(battle, Walk(((0, 0),)))) == []
    assert odds(battle, "x", "ranged", "A").refusal


def marked(**more):
    battle = fight("AxB", {"A": dummy(TAUNT), "B": dummy(TAUNT), "x": dummy(trick(targets=2, attack=ATTACK))}, **more)
    play(battle, use(battle, "taunt", "x"))
    return battle


def test_a_mark_costs_2_unless_the_marker_is_among_the_targets():
    battle = marked()
    pass_until(battle, "x")
    assert (modifiers(battle, "x", "melee", "A"), modifiers(battle, "x", "melee", "B")) == ({}, {"marked": -2})
    assert [each.forecast.prepared.modifiers for each in battle.preview(use(battle, "trick", "A", "B")).odds] == [
        (),
        (),
    ]


def test_a_new_mark_replaces_the_old():
    battle = marked()
    play(battle, EndTurn(), use(battle, "taunt", "x"))
    assert (modifiers(battle, "x", "melee", "A"), modifiers(battle, "x", "melee", "B")) == ({"marked": -2}, {})


def test_a_mark_ends_when_the_marker_goes_down():
    battle = marked(hp={"A": 1})
    pass_until(battle, "x")
    play(battle, use(battle, "melee", "A"), dice=[15, 1])
    assert not has(battle, "x", "marked")


def burning(*damages):
    return [StatusEffect(f"Burn {at}", "save_ends", ongoing=each) for at, each in enumerate(damages)]


def test_of_one_type_of_ongoing_damage_only_the_highest_counts():
    battle = fight("A.x", conditions={"A": burning(damage(3, "fire"), damage(5, "fire"), damage(2, "acid"))})
    assert lost(battle, "A") == 7


def test_a_power_can_cure_ongoing_damage():
    douse = trick(shape="personal", always=(Cure(("ongoing",), to="self"),))
    battle = fight("A.x", {"A": dummy(douse)}, conditions={"A": burning(damage(3, "fire"))})
    play(battle, Use("trick"))
    assert not has(battle, "A", "ongoing")


def test_the_prone_crawl_1_square_and_provoke():
    battle = fight("y...Ax", conditions={"A": ["prone"]})
    two = ((3, 0), (2, 0), (1, 0))
    refused = (Walk(two[:2]), Shift(two[:1]), Run(two[:1]), Charge(unit(battle, "y").id, two))
    assert all(battle.refusal(move) for move in refused)
    assert attackers(battle, play(battle, Walk(two[:1]))) == ["x"]


def test_the_slowed_have_speed_2_but_teleport_as_far_as_ever():
    battle = fight("A......x", {"A": dummy(BLINK)}, conditions={"A": ["slowed"]})
    assert battle.refusal(Walk(((1, 0), (2, 0), (3, 0)))) and not battle.refusal(Walk(((1, 0), (2, 0))))
    play(battle, Use("blink"))
    assert (4, 0) in battle.prompt.paths


def test_the_one_action_of_the_staggered_is_a_basic_attack():
    battle = fight(".Ax", {"A": dummy(trick(attack=ATTACK))}, conditions={"A": ["staggered"]})
    assert battle.refusal(Shift(((0, 0),))) and battle.refusal(use(battle, "trick", "x"))
    assert attackers(battle, play(battle, use(battle, "melee", "x"))) == ["A"]


@pytest.mark.parametrize("condition", ["stunned", "helpless", "unconscious"])
def test_the_stunned_take_no_actions_but_still_make_saving_throws(condition):
    battle = fight("A.x.y", conditions={"x": [StatusEffect("Out", "save_ends", (condition,))]})
    events = play(battle, EndTurn(), dice=[10])
    assert only(TurnLost, events) and len(only(Rolled, events)) == 1
    assert battle.active.name == "y" and not has(battle, "x", condition)
