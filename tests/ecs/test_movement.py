import pytest

from game.model.commands import Charge, Decline, EndTurn, React, Shift, Walk
from game.model.effects import Heal
from game.model.events import Canceled, Damaged, Moved
from game.model.prompts import Acting, Reacting
from game.model.rolls import Roll
from tests.support.d20 import dummy, fight, trick
from tests.support.diagrams import attackers, load_dice, only, pass_until, play, unit, use


def row(*columns, y=0):
    return tuple((x, y) for x in columns)


def test_a_walk_pauses_for_an_opportunity_attack_and_then_goes_on():
    battle = fight("""
        A....
        .x...
    """)
    assert battle.apply(Walk(row(1, 2, 3))) == []
    assert isinstance(battle.prompt, Reacting)
    assert battle.prompt.side == "lower"
    load_dice(battle, 2)
    assert attackers(battle, battle.apply(React())) == ["x"]
    assert unit(battle, "A").space.square == (3, 0)
    assert isinstance(battle.prompt, Acting)


def test_a_declined_opportunity_attack_can_still_be_made_a_step_later():
    battle = fight("""
        A....
        .x...
    """)
    battle.apply(Walk(row(1, 2)))
    battle.apply(Decline())
    assert isinstance(battle.prompt, Reacting)
    assert unit(battle, "A").space.square == (1, 0)


def test_moving_up_to_an_enemy_provokes_nothing():
    battle = fight("A...x")
    assert attackers(battle, play(battle, Walk(row(1, 2, 3)))) == []


def test_a_mover_with_cover_provokes_nothing():
    battle = fight("..Ax", under={"A": "brush"})
    assert attackers(battle, play(battle, Walk(row(1)))) == []


def test_shooting_beside_an_enemy_provokes_and_a_melee_attack_does_not():
    for power, expected in (("ranged", ["x", "A"]), ("melee", ["A"])):
        battle = fight("Ax")
        assert attackers(battle, play(battle, use(battle, power, "x"), dice=(2, 2))) == expected


def test_a_mover_downed_on_an_ally_goes_back_to_the_last_free_square():
    battle = fight(
        """
        A.B..
        ...x.
        """,
        hp={"A": 1},
    )
    events = play(battle, Walk(row(1, 2, 3)), dice=(15, 4))
    assert only(Canceled, events)
    assert unit(battle, "A").space.square == (1, 0)


@pytest.mark.parametrize(
    ("diagram", "path", "refusal"),
    [
        ("AB..x", row(1, 2), None),
        ("AB..x", row(1), "That square is taken"),
        ("Ax...", row(1, 2), "An enemy is in the way"),
        ("Ao..x", row(1, 2), "The way is blocked"),
        ("A~~~..x", row(1, 2, 3), None),
        ("A~~~..x", row(1, 2, 3, 4), "Too far"),
        ("A...x", row(2), "Not a path"),
        ("A#.x ....", ((1, 1),), "The way is blocked"),
        ("Ao.x ....", ((1, 1),), None),
    ],
)
def test_where_a_walk_can_go(diagram, path, refusal):
    assert fight(diagram).refusal(Walk(path)) == refusal


def test_a_shift_cannot_enter_difficult_ground():
    assert fight("A~.x").refusal(Shift(row(1))) == "That ground is too slow"


def test_the_helpless_can_be_passed_and_only_the_unconscious_stood_on():
    battle = fight("Axy..z", conditions={"x": ["helpless"], "y": ["unconscious"]})
    assert battle.refusal(Walk(row(1))) == "That square is taken"
    assert battle.refusal(Walk(row(1, 2))) is None


def test_a_flier_crosses_a_chasm_but_cannot_stop_over_it():
    battle = fight("A_o^.x", {"A": dummy(flies=True)})
    assert battle.refusal(Walk(row(1))) == "It cannot stand there"
    assert not only(Damaged, play(battle, Walk(row(1, 2, 3, 4))))


def test_a_large_creature_does_not_fit_a_narrow_gap():
    battle = fight("""
        AA#..x
        AA....
    """)
    assert battle.reach("walk").squares == []


def test_hazards_hurt_once_a_turn_on_entering_and_again_as_a_turn_starts():
    battle = fight("A^^...x")
    assert [event.amount for event in only(Damaged, play(battle, Walk(row(1, 2))))] == [5]
    pass_until(battle, "A")
    assert unit(battle, "A").hp == 20


def test_someone_who_wakes_under_another_creature_moves_aside():
    mend = trick("mend", shape="ranged", range=5, affects="allies", always=(Heal(Roll(bonus=5)),))
    battle = fight("AB..x .....", {"A": dummy(mend)}, hp={"B": 0})
    play(battle, Walk(row(1)))
    (moved,) = only(Moved, play(battle, use(battle, "mend", "B")))
    assert (moved.unit, moved.manner) == (unit(battle, "B").id, "displace")
    assert unit(battle, "B").space.square != (1, 0)


def test_a_charge_is_refused_when_the_nearest_squares_are_taken():
    battle = fight("""
        ...B.
        A..Cx
        ...D.
        .....
    """)
    assert battle.refusal(Charge(4, ((1, 2), (2, 3), (3, 3), (4, 2)))) == "The nearest squares are taken"


def test_a_charge_that_is_cut_short_loses_its_attack():
    battle = fight("yA...x .....B", hp={"A": 1})
    events = play(battle, Charge(unit(battle, "x").id, row(2, 3, 4)), dice=(15, 4))
    assert attackers(battle, events) == ["y"]


def test_an_enemy_has_one_opportunity_attack_in_each_other_turn():
    battle = fight("""
        A....
        .x...
    """)
    events = play(battle, Walk(row(1)), Walk(row(2)), EndTurn(), dice=(2,))
    assert attackers(battle, events) == ["x"]
