import pytest
from msgspec.structs import replace

from game.ecs.components import Statuses
from game.model.commands import EndTurn, Place
from game.model.effects import ApplyStatus, Heal
from game.model.powers import Attack
from game.model.rolls import Roll
from game.model.statuses import Status, StatusEffect
from game.model.things import Objective
from tests.support.computer import first_target
from tests.support.d20 import ATTACK, damage, dummy, fight, odds, trick
from tests.support.diagrams import battle_from, load_dice, pass_until, play, unit, use
from tests.support.turns import kinds, turn_of, uses


def armed(*powers, without=("action_point",), **numbers):
    creature = dummy(*powers, **numbers)
    return replace(creature, powers=tuple(power for power in creature.powers if power.key not in without))


SWORD = armed(without=("ranged", "action_point"))
ARCHER = armed(trick("volley", shape="ranged", range=8, attack=Attack(6, "ac", (damage("1d10+4"),))))


def test_it_walks_round_to_flank():
    battle = fight("..... Bx... ....A", {"A": SWORD})
    turn_of(battle)
    assert odds(battle, "A", "melee", "x").flanker is not None


def test_it_shifts_to_flank_and_does_not_walk():
    assert kinds(turn_of(fight("Bx. .A.", {"A": SWORD}))) == ["Shift", "melee", "EndTurn"]


def test_it_shifts_before_shooting():
    assert kinds(turn_of(fight("...Ax", {"A": ARCHER}))) == ["Shift", "volley", "EndTurn"]


def test_it_takes_cover_from_a_shooter():
    battle = fight('"......x ........ .A......', {"A": ARCHER, "x": ARCHER})
    turn_of(battle)
    assert odds(battle, "x", "volley", "A").cover == "minor"


def test_it_steps_aside_for_a_clear_shot():
    battle = fight("....... ....... A..#..x ....... .......", {"A": ARCHER, "x": SWORD})
    assert odds(battle, "A", "volley", "x").cover != "none"
    turn_of(battle)
    assert odds(battle, "A", "volley", "x").cover == "none"


def test_it_goes_round_an_enemy_on_the_way_to_a_wounded_one():
    battle = fight("A.y..x ...... ......", {"A": SWORD}, hp={"x": 2})
    probe = battle.fork()
    assert not probe.preview(turn_of(battle)[0]).provocations
    assert odds(battle, "A", "melee", "y").refusal == "Out of reach"


def test_it_focuses_on_the_wounded():
    assert first_target(fight("xAy", {"A": SWORD}, hp={"y": 8})) == "y"


def test_it_goes_for_the_leader():
    assert first_target(fight("xAy", {"A": SWORD}, leaders="y")) == "y"


def test_it_respects_a_mark():
    taunt = StatusEffect("Taunt", conditions=("marked",), punishes=damage(6))
    marker = armed(trick("taunt", always=(ApplyStatus(taunt),)))
    battle = fight("xAy", {"A": SWORD, "y": marker}, order="yA", hp={"x": 20})
    play(battle, use(battle, "taunt", "A"), EndTurn())
    assert first_target(battle) == "y"


def test_it_moves_up_and_charges():
    assert kinds(turn_of(fight("A..........x", {"A": SWORD}))) == ["Walk", "Charge", "EndTurn"]


def test_it_places_an_area_to_catch_enemies_and_spare_allies():
    mage = armed(trick("boom", shape="area", size=1, range=8, affects="creatures", attack=ATTACK))
    battle = fight("....... A..Bxy. .......", {"A": mage})
    probe = battle.fork()
    (boom,) = uses(turn_of(battle))
    assert {probe.units[each.target].name for each in probe.preview(boom).odds} == {"x", "y"}


def test_it_walks_over_to_revive_an_ally():
    mend = trick("mend", action="minor", usage="encounter", affects="allies", always=(Heal(Roll(bonus=8)),))
    battle = fight("B...A......x", {"A": armed(mend)}, hp={"B": 0})
    turn_of(battle)
    assert unit(battle, "B").hp == 8


def test_it_pushes_an_enemy_over_an_edge():
    battle = fight("A.x_ ...#", {"A": SWORD})
    load_dice(battle, 19)
    commands = turn_of(battle)
    assert "bull_rush" in kinds(commands)
    assert Place((3, 0)) in commands


@pytest.mark.parametrize(("hp", "power"), [(2, "melee"), (30, "doom")])
def test_it_saves_a_strong_power_for_a_target_that_needs_it(hp, power):
    doom = trick("doom", usage="daily", attack=Attack(5, "ac", (damage("4d8+3"),)))
    assert kinds(turn_of(fight("Ax.....y", {"A": armed(doom)}, hp={"x": hp})))[0] == power


def test_it_finds_its_way_round_a_wall_and_keeps_out_of_hazards():
    diagram = """
        A.#.x
        ..#..
        ..^..
        ..#..
        .....
    """
    battle = fight(diagram, {"A": SWORD})
    for _ in range(2):
        turn_of(battle)
        battle.apply(EndTurn())
    assert unit(battle, "A").hp == 30
    assert odds(battle, "A", "melee", "x").refusal is None


def test_stuck_behind_an_ally_in_a_door_it_waits_for_room():
    assert kinds(turn_of(fight(".ABx.", {"A": SWORD})))[0] == "Delay"


def test_it_takes_and_keeps_an_objective():
    battle = fight("....A" + "." * 25 + "x", {"A": SWORD}, objectives=(Objective(((0, 0),), 3),))
    turn_of(battle)
    pass_until(battle, "A")
    turn_of(battle)
    assert unit(battle, "A").space.square == (0, 0)


def test_a_leader_keeps_back_while_its_guards_stand():
    battle = fight("A.BC.........x", {"A": SWORD}, leaders="A", hp={"A": 10})
    turn_of(battle)
    assert unit(battle, "A").space.x == 0


def test_it_heals_in_percentile():
    battle = battle_from("AB.......x", "percentile", kinds={"A": "hedgehog_healer"}, hp={"B": 0})
    assert first_target(battle) == "B"


def test_pinned_it_tries_to_break_free():
    battle = battle_from("Ax", "glance", kinds={"x": "wrestler"}, order="xA")
    state = battle.snapshot()
    pinned = Statuses((Status(StatusEffect("Pinned", "held", ("grabbed", "pinned")), unit(battle, "x").id),))
    battle.restore(replace(state, entities=(replace(state.entities[0], statuses=pinned), state.entities[1])))
    pass_until(battle, "A")
    assert kinds(turn_of(battle))[0] == "break_free"


def test_it_runs_past_a_line_of_allies_that_fills_its_path():
    open_row = "." * 32
    battle = fight(f"{open_row} ABCDEFGHIJ{'.' * 21}x {open_row}")
    assert kinds(turn_of(battle))[0] == "Run"
    assert unit(battle, "A").space.x > 6
