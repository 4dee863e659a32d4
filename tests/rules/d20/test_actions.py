import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.model.commands import Begin, Charge, Delay, EndTurn, Place, Ready, Run, Shift, Use, Walk
from game.model.effects import GrantTemporaryHp
from game.model.events import Attacked, TurnBegan
from game.model.rolls import Roll
from game.model.statuses import Bonus, StatusEffect
from tests.support.d20 import bundled, damage, dummy, fight, forecast, has, lost, modifiers, odds, trick
from tests.support.diagrams import attackers, only, pass_until, play, scenario_from, unit, use

FIELD = "A..........x"
STEEL = trick("steel", action="minor", shape="personal", always=(GrantTemporaryHp(Roll(bonus=1), to="self"),))


def east(start, squares):
    return tuple((start + step, 0) for step in range(1, squares + 1))


def test_a_turn_has_a_standard_a_move_and_a_minor_action_in_any_order():
    battle = fight("A..x", {"A": dummy(STEEL)})
    play(battle, Use("steel"), use(battle, "ranged", "x"), Walk(east(0, 1)))
    assert all(battle.refusal(again) for again in (Use("steel"), use(battle, "ranged", "x"), Walk(east(1, 1))))


def test_a_standard_action_can_be_spent_as_a_move():
    battle = fight(FIELD)
    play(battle, Walk(east(0, 2)), Walk(east(2, 2)))
    assert battle.refusal(use(battle, "ranged", "x")) == "No standard action left"


def test_every_action_can_be_spent_as_a_minor_one():
    battle = fight(FIELD, {"A": dummy(STEEL)})
    play(battle, Use("steel"), Use("steel"), Use("steel"))
    assert battle.refusal(Use("steel"))


def test_a_walk_goes_up_to_the_speed():
    battle = fight(FIELD)
    assert battle.refusal(Walk(east(0, 7))) and not battle.refusal(Walk(east(0, 6)))


def test_a_shift_is_one_square_and_provokes_nothing():
    battle = fight("xA..")
    assert battle.refusal(Shift(east(1, 2)))
    assert not attackers(battle, play(battle, Shift(east(1, 1))))


def test_running_adds_2_squares_and_costs_5_to_attack_and_combat_advantage_until_the_next_turn():
    battle = fight("A........x")
    assert battle.refusal(Run(east(0, 9)))
    play(battle, Run(east(0, 8)))
    assert modifiers(battle) == {"running": -5}
    pass_until(battle, "x")
    assert modifiers(battle, "x", "melee", "A") == {"combat advantage": 2}
    pass_until(battle, "A")
    assert modifiers(battle) == {}


def test_standing_up_is_a_move_action_that_provokes():
    battle = fight("Ax", conditions={"A": ["prone"]})
    assert attackers(battle, play(battle, Use("stand_up"))) == ["x"]
    assert not has(battle, "A", "prone")
    assert dict(battle.rules.actions_left(battle.active.capabilities, battle.turn.budget))["Move"] == 0


def test_a_charge_attacks_at_1_more_and_the_turn_goes_on():
    battle = fight("A~.x")
    [attack] = only(Attacked, play(battle, Charge(unit(battle, "x").id, east(0, 2)), dice=[9, 1]))
    assert attack.attack_roll.result == "hit"
    assert not battle.refusal(Walk(((1, 0),)))


def test_a_charge_ends_at_least_2_squares_from_its_start():
    battle = fight("A.x")
    assert battle.refusal(Charge(unit(battle, "x").id, east(0, 1)))


def test_a_bull_rush_is_strength_against_fortitude_and_pushes_1_whatever_the_margin():
    battle = fight("Ax...", {"x": dummy(fortitude=6)})
    assert forecast(battle, power="bull_rush").prepared.terms == "+5 against Fortitude 6"
    play(battle, use(battle, "bull_rush", "x"), dice=[19])
    assert set(battle.prompt.paths) == {(2, 0)}
    assert lost(battle, "x") == 0


def grabbed(diagram="...... .Ax... ......", kinds=None):
    battle = fight(diagram, kinds)
    play(battle, use(battle, "grab", "x"), dice=[15])
    return battle


def test_a_grab_is_strength_against_reflex_and_immobilizes():
    battle = grabbed()
    assert forecast(fight("Ax"), power="grab").prepared.terms == "+5 against Reflex 15"
    pass_until(battle, "x")
    assert has(battle, "x", "immobilized") and battle.refusal(Walk(((3, 1),)))


@pytest.mark.parametrize(
    ("grabber", "target", "allowed"),
    [("medium", "large", True), ("medium", "huge", False), ("small", "large", False), ("large", "small", False)],
)
def test_a_grab_needs_a_target_within_one_size(grabber, target, allowed):
    battle = fight("Ax", {"A": dummy(stature=grabber), "x": dummy(stature=target)})
    assert (odds(battle, "A", "grab", "x").refusal is None) == allowed


def test_letting_go_is_free():
    battle = grabbed()
    before = battle.turn.budget
    play(battle, use(battle, "let_go", "x"))
    assert not has(battle, "x", "grabbed") and battle.turn.budget == before


def test_a_grab_ends_when_the_two_are_no_longer_adjacent():
    battle = grabbed()
    play(battle, Shift(((0, 1),)))
    assert not has(battle, "x", "grabbed")


def test_a_grab_ends_when_the_grabber_cannot_act():
    battle = grabbed("Ax.B", {"A": dummy(hp=8)})
    pass_until(battle, "x")
    play(battle, use(battle, "melee", "A"), dice=[15, 5])
    assert not has(battle, "x", "grabbed")


def test_a_drag_waits_for_a_later_round_and_keeps_the_two_adjacent():
    battle = grabbed()
    play(battle, Use("action_point"))
    assert battle.refusal(use(battle, "drag", "x"))
    pass_until(battle, "A")
    play(battle, use(battle, "drag", "x"), dice=[15])
    assert set(battle.prompt.paths) == {(1, 0), (2, 0), (1, 2), (2, 2)}
    play(battle, Place((1, 0)))
    assert has(battle, "x", "grabbed")


@pytest.mark.parametrize(("face", "free"), [(9, False), (10, True)])
def test_an_escape_is_a_move_action_and_a_skill_check(face, free):
    battle = grabbed()
    pass_until(battle, "x")
    play(battle, use(battle, "escape", "A"), dice=[face])
    assert has(battle, "x", "grabbed") != free
    assert not battle.refusal(use(battle, "melee", "A"))


def test_an_escape_takes_the_skill_with_the_better_odds():
    battle = grabbed(kinds={"A": dummy(fortitude=19, reflex=12)})
    assert forecast(battle, "x", "escape", "A").prepared.terms == "Acrobatics +2 against Reflex 12"


@pytest.mark.parametrize(("name", "power", "other"), [("x", "escape", "A"), ("A", "let_go", "x")])
def test_ending_one_hold_leaves_another(name, power, other):
    battle = grabbed("AxB")
    pass_until(battle, "B")
    play(battle, use(battle, "grab", "x"), dice=[15])
    pass_until(battle, name)
    play(battle, use(battle, power, other), dice=[19])
    assert [status.source for status in unit(battle, "x").statuses] == [unit(battle, "B").id]


def test_full_defense_takes_the_whole_turn_and_gives_2_until_the_next():
    battle = fight(".Ax")
    play(battle, Use("full_defense"))
    assert battle.refusal(Shift(((0, 0),))) and battle.refusal(Use("action_point"))
    pass_until(battle, "x")
    assert [forecast(battle, "x", power, "A").prepared.defense for power in ("melee", "grab", "bull_rush")] == [17] * 3
    pass_until(battle, "A")
    assert forecast(battle, "x", "melee", "A").prepared.defense == 15
    play(battle, Shift(((0, 0),)))
    assert battle.refusal(Use("full_defense"))


def test_a_second_wind_spends_a_surge_and_gives_2_to_defenses_once_a_battle():
    battle = fight("Ax", hp={"A": 10})
    play(battle, Use("second_wind"))
    assert (unit(battle, "A").hp, unit(battle, "A").health.surges) == (17, 1)
    assert forecast(battle, "x", "melee", "A").prepared.defense == 17
    pass_until(battle, "A")
    assert battle.refusal(Use("second_wind"))


def test_only_heroes_have_a_second_wind():
    assert bundled("wizard").power("second_wind") and not bundled("orc_warlord").power("second_wind")


def test_an_action_point_buys_one_more_standard_action():
    battle = fight("Ax")
    attack_roll = use(battle, "melee", "x")
    play(battle, attack_roll, Use("action_point"), attack_roll, dice=[2, 2])
    assert battle.refusal(attack_roll) and battle.refusal(Use("action_point"))


def test_heroes_and_elites_have_one_action_point_and_solos_two():
    points = [bundled(kind).power("action_point") for kind in ("fighter", "orc_warlord", "young_dragon", "ogre")]
    assert [power and power.uses for power in points] == [1, 1, 2, None]


def turns(battle, events):
    return "".join(battle.units[event.unit].name for event in only(TurnBegan, events))


def test_a_delay_takes_a_later_place_for_good():
    battle = fight("A.x.y")
    assert turns(battle, play(battle, Delay(unit(battle, "x").id), *[EndTurn()] * 5)) == "xAyxAy"


def test_a_delay_comes_before_acting():
    battle = fight("A..x")
    play(battle, Walk(east(0, 1)))
    assert battle.refusal(Delay(unit(battle, "x").id)) == "Already acted"


def test_a_delay_neither_stretches_a_helpful_effect_nor_dodges_a_harmful_one():
    boon = StatusEffect("Boon", bonuses=(Bonus("attack", 2),))
    burn = StatusEffect("Burn", "save_ends", ongoing=damage(5))
    battle = fight("A.x", conditions={"A": [boon, StatusEffect("Slow", conditions=("slowed",)), burn]})
    play(battle, Delay(unit(battle, "x").id), EndTurn())
    assert [status.status_effect.name for status in unit(battle, "A").statuses] == ["Slow", "Burn"]
    assert lost(battle, "A") == 5


def test_a_readied_attack_is_made_on_the_first_enemy_that_moves_into_range():
    battle = fight("A..x ...y")
    play(battle, Ready("melee"), EndTurn())
    assert attackers(battle, play(battle, Walk(((2, 0), (1, 0))), EndTurn())) == ["A"]
    assert attackers(battle, play(battle, Walk(((2, 1), (1, 1))))) == []


def test_a_readied_attack_lapses_at_the_next_turn():
    battle = fight("A..x")
    play(battle, Ready("melee"))
    pass_until(battle, "A")
    pass_until(battle, "x")
    assert attackers(battle, play(battle, Walk(((2, 0), (1, 0))))) == []


def opened(diagram, dice, kinds, **more):
    battle = Battle(scenario_from(diagram, kinds=kinds, **more), script=dice)
    return battle, play(battle, Begin(), Begin())


def test_initiative_goes_by_total_then_by_bonus():
    kinds = {"A": dummy(), "B": dummy(initiative=3), "x": dummy()}
    battle, events = opened("A.B.x", [13, 10, 14], kinds)
    assert turns(battle, events + play(battle, *[EndTurn()] * 5)) == "xBAxBA"


def test_a_whole_tie_for_initiative_goes_to_the_dice():
    firsts = {opened("A.x", [9, 9, lot], {"A": dummy(), "x": dummy()})[0].active.name for lot in (1, 2)}
    assert firsts == {"A", "x"}


def test_in_a_surprise_round_the_others_take_one_action_with_combat_advantage():
    battle, _ = opened(".Ax", [1, 20], {"A": dummy(), "x": dummy()}, surprised="lower")
    assert (battle.round, battle.active.name, modifiers(battle)) == (0, "A", {"combat advantage": 2})
    assert attackers(battle, play(battle, Walk(((0, 0),)))) == []
    assert battle.refusal(use(battle, "ranged", "x"))
    play(battle, EndTurn())
    assert (battle.round, battle.active.name, has(battle, "x", "surprised")) == (1, "x", False)


@pytest.mark.parametrize("usage", ["encounter", "daily"])
def test_an_encounter_or_daily_power_is_used_once(usage):
    battle = fight(FIELD, {"A": dummy(replace(STEEL, usage=usage))})
    play(battle, Use("steel"))
    pass_until(battle, "A")
    assert battle.refusal(Use("steel"))


@pytest.mark.parametrize(("face", "back"), [(4, False), (5, True)])
def test_a_recharge_power_comes_back_on_a_d6_as_the_turn_starts(face, back):
    battle = fight(FIELD, {"A": dummy(replace(STEEL, usage="recharge", recharge=5))})
    play(battle, Use("steel"), EndTurn(), EndTurn(), dice=[face])
    assert (battle.refusal(Use("steel")) is None) == back
