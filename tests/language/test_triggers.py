"""What sets a power off, when it goes off, and whom it is aimed at."""

import pytest

from game.model.commands import EndTurn
from game.model.prompts import Reacting
from tests.support.language import CRITICAL, FAIL, MISS, Fight

COUNT = "action = 'automatic';always = { to = 'self', gain_surges = -1 }"
BOARD = ".Ax. .By. ...."


def watching(trigger, diagram=BOARD, more="", **setup):
    """A fight in which A spends one of its 30 surges each time that the trigger goes off."""
    tools = """
        [power.trip];always = { condition = "prone" }
        [power.mend];always = { heal = 5 }
        [power.shove];always = { slide = 1 }
        [monster.handy];based_on = "dummy";powers = ["trip", "mend", "shove"]
    """
    kinds = dict.fromkeys("Bx", "handy") | setup.pop("kinds", {})
    return Fight(diagram, f"trigger = '{trigger}';{COUNT}", "", tools + more, "surges = 30", kinds=kinds, **setup)


def times(fight):
    return 30 - fight["A"].health.surges


@pytest.mark.parametrize(
    ("verb", "counts"),
    [
        ("attacks", [1, 1, 1, 1, 1]),
        ("hits", [0, 1, 1, 1, 1]),
        ("misses", [1, 0, 0, 0, 0]),
        ("crits", [0, 0, 1, 0, 0]),
        ("damages", [0, 1, 1, 1, 1]),
        ("bloodies", [0, 0, 0, 1, 0]),
        ("downs", [0, 0, 0, 0, 1]),
    ],
)
def test_what_is_done_to_a_creature(verb, counts):
    cases = (MISS, 100), (10, 100), (CRITICAL, 100), (10, 55), (10, 5)
    assert [times(watching(f"self {verb}", hp={"x": hp}).attack("x", roll)) for roll, hp in cases] == counts


@pytest.mark.parametrize(
    ("trigger", "counted"),
    [
        ("self hits", ["Ax"]),
        ("ally hits", ["Bx"]),
        ("enemy hits", ["xA", "yB"]),
        ("anyone hits", ["Ax", "Bx", "xA", "yB"]),
        ("enemy hits self", ["xA"]),
        ("anyone hits enemy", ["Ax", "Bx"]),
        ("ally takes damage", ["yB"]),
        ("attacked", ["xA"]),
        ("ally attacked", ["yB"]),
        ("hit", ["xA"]),
        ("ally hit", ["yB"]),
        ("missed", []),
        ("self hits, ally hit", ["Ax", "yB"]),
    ],
)
def test_a_trigger_is_who_then_what(trigger, counted):
    fight, found = watching(trigger), []
    for attacker, target in ("Ax", "Bx", "xA", "yB"):
        before = times(fight)
        found += [attacker + target] * (times(fight.attack(target)) - before)
        fight.turn({"A": "B", "B": "x", "x": "y", "y": "A"}[attacker])
    assert found == counted


@pytest.mark.parametrize(
    ("trigger", "setup", "act"),
    [
        ("missed", {}, lambda fight: fight.attack("A", MISS)),
        ("bloodied", {"hp": {"A": 55}}, lambda fight: fight.attack("A")),
        ("ally becomes bloodied", {"hp": {"B": 55}}, lambda fight: fight.attack("B")),
        ("ally goes down", {"hp": {"B": 5}, "kinds": {"B": "hero"}}, lambda fight: fight.attack("B")),
        ("ally dies", {"hp": {"B": 5}}, lambda fight: fight.attack("B")),
        ("self becomes prone", {}, lambda fight: fight.use("A", "trip")),
        ("enemy is healed", {"hp": {"y": 5}}, lambda fight: fight.use("y", "mend")),
        ("enemy heals enemy", {"hp": {"y": 5}}, lambda fight: fight.use("y", "mend")),
        ("self is moved", {}, lambda fight: fight.use("A", "shove").place(0, 0)),
        ("enemy stands up", {"conditions": {"x": ["prone"]}}, lambda f: f.use(power="stand_up").decline().decline()),
        ("enemy shifts", {}, lambda fight: fight.shift((3, 0))),
        ("enemy starts turn", {}, lambda fight: fight.turn("y")),
        ("enemy ends turn", {}, lambda fight: fight.turn("A")),
    ],
)
def test_what_is_undergone_or_done(trigger, setup, act):
    fight = watching(trigger, order="xAy" if "ends" in trigger else "x", **setup)
    before = times(fight)
    assert times(act(fight)) - before == 1


def test_a_dying_hero_has_gone_down_but_has_not_died():
    assert times(watching("ally dies", hp={"B": 5}, kinds={"B": "hero"}, order="x").attack("B")) == 0


def test_healing_that_restores_nothing_and_a_push_that_is_declined_set_nothing_off():
    assert times(watching("enemy is healed", order="x").use("y", "mend")) == 0
    assert times(watching("self is moved", order="x").use("A", "shove").decline()) == 0


@pytest.mark.parametrize("trigger", ["ally downs enemy", "enemy dies"])
def test_a_creature_that_is_pushed_into_a_chasm_is_downed_and_dies(trigger):
    assert times(watching(trigger, "ABx_y", order="B").use("x", "shove").dice(FAIL).place(3, 0)) == 1


def test_round_starts_goes_off_each_round_and_battle_starts_once():
    assert (times(watching("round starts").turn("AA")), times(watching("battle starts").turn("AA"))) == (3, 1)


def test_moves_goes_off_for_each_square_within_the_powers_range():
    power = "action = 'automatic';trigger = 'enemy moves';shape = 'close';range = 3;always = { damage = 1 }"
    assert Fight("A.....x", power, order="x").walk((5, 0), (4, 0), (3, 0), (2, 0)).lost("x") == 2


@pytest.mark.parametrize(
    ("act", "attacked"),
    [
        (lambda fight: fight.walk((3, 0)), True),
        (lambda fight: fight.attack("A", power="ranged"), True),
        (lambda fight: fight.shift((3, 0)), False),
        (lambda fight: fight.shift((3, 0)).attack("A", power="ranged"), False),
    ],
)
def test_provokes_comes_before_what_would_give_an_opportunity_attack_within_the_powers_range(act, attacked):
    fight = act(Fight("A.x.", "action = 'automatic';trigger = 'enemy provokes';range = 2;damage = 1", order="x"))
    assert (fight.attacks[:1] == ["Ax"]) == attacked


def test_approached_goes_off_when_an_enemy_has_moved_next_to_the_user():
    fight = watching("approached", "A..x ....", order="x")
    assert (times(fight.walk((2, 0))), times(fight.walk((1, 0)))) == (0, 1)


@pytest.mark.parametrize(
    ("trigger", "act"),
    [("mark attacks", lambda fight: fight.attack("B")), ("mark shifts", lambda fight: fight.shift((3, 0)))],
)
def test_the_mark_triggers_are_about_an_enemy_that_the_user_marked(trigger, act):
    more, user = "[power.taunt];always = { condition = 'marked' }", "surges = 30;powers = ['it', 'taunt']"
    marked, unmarked = (Fight(BOARD, f"trigger = '{trigger}';{COUNT}", more=more, user=user) for _ in range(2))
    marked.use("x", "taunt").turn("x")
    assert (times(act(marked)), times(act(unmarked.turn("x")))) == (1, 0)


@pytest.mark.parametrize(("test", "slowed"), [("actor slowed", "x"), ("target slowed", "A"), ("self slowed", "A")])
def test_in_a_triggers_tests_the_first_creature_is_the_actor_and_the_second_the_target(test, slowed):
    trigger = f"enemy hits self when melee, {test}"
    counts = {name: times(watching(trigger, order="x", conditions={name: ["slowed"]}).attack("A")) for name in "Ax"}
    assert counts == {"A": 0, "x": 0} | {slowed: 1}


def test_a_trigger_can_test_the_type_of_any_damage():
    more = "[monster.hot];based_on = 'dummy';traits = 'heat';[trait.heat];aura = { radius = 1, damage = '1 fire' }"
    fight = watching("self takes damage when fire", more=more, kinds={"x": "hot"}, order="x")
    assert (times(fight.attack("A")), times(fight.turn("A"))) == (0, 1)


@pytest.mark.parametrize(("action", "lost"), [("interrupt", 0), ("reaction", 10), ("free", 10)])
def test_an_interrupt_comes_before_the_attack_and_the_rest_after(action, lost):
    power = f"action = '{action}';trigger = 'attacked';always = {{ condition = 'stunned', until = 'end of encounter' }}"
    fight = Fight("Ax", power, order="x").attack("A").react()
    assert (fight.lost("A"), fight.who_is("stunned")) == (lost, "x")


@pytest.mark.parametrize(("action", "again"), [("interrupt", False), ("reaction", False), ("free", True)])
def test_an_interrupt_or_a_reaction_costs_the_immediate_action(action, again):
    fight = Fight("xAy", f"action = '{action}';trigger = 'attacked';always = {{ damage = 1 }}", order="xy")
    assert fight.attack("A").react().turn("y").attack("A").asks(Reacting) == again


def test_a_free_power_is_offered_in_the_users_own_turn_and_may_be_declined():
    fight = Fight("Ax", "action = 'free';trigger = 'self hits';always = { damage = 1 }")
    assert (fight.attack("x").decline().lost("x"), fight.turn("A").attack("x").react().lost("x")) == (10, 21)


@pytest.mark.parametrize(("does", "lost"), [("always = { damage = 3 }", 3), ("damage = 3", 0)])
def test_a_creature_that_cannot_act_has_its_automatic_effects_but_does_not_attack(does, lost):
    fight = Fight("Ax", f"action = 'automatic';trigger = 'hit';{does}", conditions={"A": ["stunned"]}, order="x")
    assert fight.attack("A").lost("x") == lost


def test_a_creature_attacks_as_it_dies():
    power = "action = 'automatic';trigger = 'self dies';shape = 'close burst';size = 1;damage = 7"
    fight = Fight("xAy.B", power, hp={"A": 5}, order="x").attack("A")
    assert (fight.lost("x"), fight.lost("y"), fight["A"].present) == (7, 7, False)


@pytest.mark.parametrize(("effect", "marked"), [("condition = 'slowed'", "x"), ("bonus.ac = 1", "B")])
def test_a_triggered_power_is_aimed_at_the_enemy_or_if_it_affects_allies_at_the_ally(effect, marked):
    power = f"action = 'automatic';trigger = 'ally hit';always = {{ {effect} }}"
    fight = Fight(f"Ay#{'.' * 12}Bx", power, order="x").attack("B")
    assert [name for name in "ABxy" if fight.statuses(name)] == [marked]


def test_a_reaction_is_not_offered_against_an_enemy_that_is_out_of_its_reach():
    assert (
        not Fight("A..x", "action = 'reaction';trigger = 'hit';damage = 1", order="x").attack("A", 10, "ranged").asks()
    )


@pytest.mark.parametrize("trigger", ["self ends turn", "ally starts turn", "self downs enemy", "enemy dies"])
def test_with_no_enemy_to_aim_at_the_user_picks(trigger):
    fight = Fight("xAy .zB", f"action = 'automatic';trigger = '{trigger}';damage = 7", hp={"z": 5}).attack("z")
    while not fight.asks():
        fight.do(EndTurn())
    assert (fight.choices, fight.use("y", "It").lost("y")) == ("xy", 7)


def test_a_trigger_can_measure_from_an_enemy_that_has_been_downed():
    power = (
        "action = 'automatic';trigger = 'self downs';always = { to = 'enemies', within = 1, around = "
        "'target', damage = 3 }"
    )
    fight = Fight("zAxy", power, hp={"x": 5}).attack("x")
    assert (fight.lost("y"), fight.lost("z")) == (3, 0)


def test_a_reaction_can_move_toward_an_attacker_that_is_far_off():
    power = "action = 'reaction';trigger = 'hit';always = { to = 'self', shift = 2, where = 'toward target' }"
    assert Fight("..A....x", power, order="x").attack("A", 10, "ranged").react().squares == {(3, 0), (4, 0)}


def test_a_chain_of_triggers_ends_after_100_in_one_turn():
    power = "action = 'automatic';trigger = 'self takes damage';always = { damage = 1 }"
    fight = Fight("Ax", power, kinds={"x": "user"}).attack("x")
    assert fight.lost("A") + fight.lost("x") == 110
    assert fight.turn("x").attack("A", MISS).battle.turn.triggers_fired == 0
