from itertools import permutations

from game.battle import Battle
from game.model.commands import Begin, EndTurn, Shift, Walk
from game.model.events import Attacked, Rolled, RoundBegan
from tests.support.diagrams import battle_from, only, play, scenario_from, unit, use


def opened(diagram, dice=(), seed=0, **more):
    battle = Battle(scenario_from(diagram, "glance", **more), seed, script=dice)
    return battle, play(battle, Begin(), Begin())


def timeline(battle):
    return [(battle.units[slot.unit].name, slot.round, slot.tick) for slot in (battle.turn.slot, *battle.upcoming)]


def segments_taken(battle, *commands):
    name = battle.active.name
    play(battle, *commands)
    slot = battle.preview(EndTurn()).next_turn
    assert battle.units[slot.unit].name == name
    return (slot.round - battle.round) * 10 + slot.tick - battle.turn.slot.tick


def test_a_first_turn_comes_on_the_segment_that_the_die_shows():
    battle, events = opened("A..b", dice=[7, 4], kinds={"b": "duelist"})
    assert timeline(battle) == [("b", 1, 4), ("A", 1, 7)]
    assert [event.check.sides for event in only(Rolled, events)] == [10, 6]


def test_within_a_segment_the_higher_initiative_order_goes_first():
    battle, _ = opened("A..b", dice=[4, 4], kinds={"b": "duelist"})
    assert timeline(battle) == [("b", 1, 4), ("A", 1, 4)]


def test_ties_go_to_the_dice():
    battles = [opened("AB.c", dice=[4, 4, 4], seed=seed)[0] for seed in range(40)]
    assert {tuple(name for name, _, _ in timeline(battle)) for battle in battles} == set(permutations("ABc"))


def test_until_its_first_turn_a_creature_makes_no_opportunity_attack():
    battle, _ = opened("..Ab", dice=[1, 2], kinds={"b": "knight"})
    assert not only(Attacked, play(battle.fork(), Walk(((1, 0),))))
    play(battle, EndTurn(), EndTurn())
    assert only(Attacked, play(battle, Walk(((1, 0),))))


def test_until_its_first_turn_a_creature_does_not_flank():
    battle, _ = opened("AbC", dice=[1, 5, 5])
    assert battle.preview(use(battle, "melee", "b")).odds[0].flanker is None


def test_two_squares_and_speed_7_from_segment_3_lead_to_segment_2_of_round_2():
    battle, _ = opened("A.....b", dice=[3, 10], kinds={"A": "javelineer"})
    play(battle, Walk(((1, 0), (2, 0))))
    throw = use(battle, "ranged", "b")
    foreseen = battle.preview(throw).next_turn
    play(battle, throw, EndTurn())
    assert timeline(battle) == [("b", 1, 10), ("A", 2, 2)]
    assert battle.upcoming == [foreseen]
    assert only(RoundBegan, play(battle, EndTurn())) == [RoundBegan(2)]


def test_each_point_of_movement_takes_a_segment():
    assert segments_taken(battle_from("A~...b", "glance"), Walk(((1, 0), (2, 0)))) == 3


def test_a_shift_takes_2_segments_and_may_follow_the_attack():
    battle = battle_from(".Ab", "glance")
    assert segments_taken(battle, use(battle, "melee", "b"), Shift(((0, 0),))) == 6 + 2


def test_a_turn_takes_at_least_2_segments():
    assert segments_taken(battle_from("A...b", "glance"), Walk(((1, 0),))) == 2


def test_a_grapple_takes_6_segments():
    battle = battle_from("Ab", "glance", kinds={"A": "mauler"})
    assert segments_taken(battle, use(battle, "trip", "b")) == 6


def test_standing_takes_3_segments_and_leaves_the_move():
    battle = battle_from("A..b", "glance", conditions={"A": ["prone"]})
    assert battle.refusal(Walk(((1, 0),)))
    assert segments_taken(battle, use(battle, "stand_up"), Walk(((1, 0),))) == 3 + 1


def test_a_turn_holds_one_move_and_one_attack():
    battle = battle_from("A.b", "glance")
    play(battle, Walk(((1, 0),)), use(battle, "melee", "b"))
    assert "Already moved" in battle.refusal(Shift(((0, 0),)))
    assert "Already attacked" in battle.refusal(use(battle, "trip", "b"))


def test_a_quick_weapon_attacks_more_often():
    battle = battle_from("Ab", "glance", kinds={"A": "duelist", "b": "mauler"})
    attacks = ""
    while battle.round < 3:
        name = battle.active.name
        attacks += name
        play(battle, use(battle, "melee", "b" if name == "A" else "A"), EndTurn(), dice=[1])
    assert attacks == "AbAAbAAb"


def test_a_power_grants_protection_for_a_number_of_segments():
    battle = battle_from("A..b", "glance", kinds={"A": "mystic"})
    play(battle, use(battle, "stoneskin", "A"))
    while unit(battle, "A").statuses:
        play(battle, EndTurn())
    assert (battle.round, battle.turn.slot.tick) == (3, 1)
