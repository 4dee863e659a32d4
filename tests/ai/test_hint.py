"""The hint's words and reasons, and what asking for one must leave alone."""

from random import Random

import pytest

from game.ai.hint import apply_and_preview, describe_commands, describe_plan, hint, preview_plan
from game.ai.hint.reasons import reason_for
from game.ai.levels import computer
from game.ai.players import hard
from game.battle import Battle
from game.model.commands import (
    Begin,
    Charge,
    Delay,
    EndTurn,
    Interact,
    Leave,
    Place,
    React,
    Ready,
    Shift,
    Walk,
)
from game.model.effects import ApplyStatus, ChangeDoor, ForceMove, Heal
from game.model.powers import Attack
from game.model.rolls import Roll
from game.model.statuses import Bonus, StatusEffect
from game.model.things import Exit, Objective
from game.model.triggers import Trigger
from game.rules.registry import NAMES
from tests.support.computer import ARCHER, SWORD, with_only
from tests.support.d20 import damage, fight, trick
from tests.support.diagrams import play, scenario_from, unit, use
from tests.support.generated_battlefield import generated_battlefield
from tests.support.random_play import random_battle, random_command
from tests.support.things import door, event, field, room, thing

BURST = trick("burst", shape="area", range=10, size=1, affects="creatures", attack=Attack(5, "ac", (damage(10),)))
MEND = trick("mend", shape="ranged", range=5, affects="allies", always=(Heal(Roll(1, 4, 2)),))
SHOVE = trick("shove", attack=Attack(5, "ac"), hit=(ForceMove("push", 1),))
GUARD = StatusEffect("Guard", "end_of_encounter", bonuses=(Bonus("defenses", 2),), exclusive="stance")
STANCE = trick("guard", shape="personal", affects="allies", action="minor", always=(ApplyStatus(GUARD, to="self"),))
SWORDS = dict.fromkeys("ABxy", SWORD)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 30)


def line(battle, *commands):
    """The words and the reason for a plan, whether or not the computer would choose it."""
    previews = preview_plan(battle, commands)
    assert len(previews) == len(commands)
    with battle, battle.fork(seed=0) as fork:
        return f"{describe_commands(previews)}: {reason_for(fork, previews)}"


def walk(*xs, y=0):
    return Walk(tuple((x, y) for x in xs))


def test_an_attack_gives_the_odds_from_where_the_move_ends():
    battle = fight("A..xB", SWORDS, hp={"x": 4})
    assert line(battle, walk(1, 2), use(battle, "melee", "x")) == (
        "Move beside x, then attack with Sword: flanking, 65% to down it"
    )


def test_a_charge_gives_its_chance_and_its_average():
    battle = fight("A...x", SWORDS)
    assert line(battle, Charge(unit(battle, "x").id, walk(1, 2, 3).path)).startswith("Charge x: 60% to hit, 5 damage")


@pytest.mark.parametrize(
    ("diagram", "reason"),
    [("A....xy.", "it catches 2 enemies and no ally; "), ("A...Bxy.", "on average, though it catches B too")],
)
def test_an_area_says_whom_it_catches(diagram, reason):
    battle = fight(diagram, {"A": with_only(BURST)})
    assert reason in line(battle, use(battle, "burst", square=(5, 0)))


def test_a_push_gives_the_chance_of_the_fall_and_then_its_square():
    battle = fight("Ax_", {"A": with_only(SHOVE)})
    with battle.fork() as fork:
        assert line(fork, use(fork, "shove", "x")) == "Use Shove on x: 25% to push it over the edge"
    play(battle, use(battle, "shove", "x"), dice=[19])
    assert line(battle, Place((2, 0))).startswith("Push x over the edge: 45% that it falls out of the battle")


@pytest.mark.parametrize(
    ("hp", "reason"),
    [(-2, "B is dying, and comes back with 3–6 hit points"), (9, "B is down to 9 of 30 hit points, and regains 3–6")],
)
def test_healing_says_how_the_ally_is(hp, reason):
    battle = fight("A.B......x", {"A": with_only(MEND)}, hp={"B": hp})
    assert line(battle, use(battle, "mend", "B")) == f"Use Mend on B: {reason}"


def test_a_stance_says_what_it_gives():
    battle = fight("Ax", {"A": with_only(STANCE)})
    assert line(battle, use(battle, "guard")).startswith("Use Guard: you have +2 to all defenses, as a stance")


def test_a_step_back_before_a_shot_names_whom_it_does_not_provoke():
    battle = fight("..Ax", {"A": ARCHER})
    assert "does not provoke x" in line(battle, Shift(((1, 0),)), use(battle, "shot", "x"))


def test_a_move_says_what_it_escapes_and_what_it_provokes():
    battle = fight("......Ax", {"x": with_only(speed=1)})
    assert line(battle, walk(5, 4, 3, 2)).startswith("Move 4 squares away from x: out of reach of x")
    assert line(fight("......Ax"), walk(5)).endswith(", though it provokes an attack from x")


def test_a_move_warns_of_a_known_trap_and_a_hazard_on_its_path():
    assert line(field("A.......x", thing("spikes", (1, 0))), walk(1, 2)).endswith(", though it sets off spikes")
    assert line(fight("A^......x"), walk(1, 2)).endswith("damage from the hazard")


def test_an_order_for_the_party_warns_of_a_known_trap_and_of_waiting():
    held = {"B": [StatusEffect("Snared", "save_ends", ("immobilized",))]}
    with field("BA.......x", door((7, 0)), room(8, 0, 2), thing("spikes", (3, 0)), conditions=held) as battle:
        assert hint(battle).reason.endswith(", though it crosses spikes and waits until B can move")


def test_a_move_toward_one_enemy_does_not_name_another():
    battle = fight(f"A{'.' * 14}x {'.' * 15}y", SWORDS, hp={"y": 1})
    assert line(battle, walk(1, 2, 3, 4)).startswith("Move 4 squares toward x: can get to attack in 3 turns")


def test_holding_back_names_who_would_attack_first():
    assert line(fight(f"A{'.' * 16}x", SWORDS), EndTurn()) == (
        "Stay here and end the turn: no enemy is within reach; whoever moves up is attacked first, by x"
    )


def test_waiting_says_for_whom():
    assert line(fight("A....x", SWORDS), Ready("melee")).startswith("Ready Sword: x could come within reach")
    battle = fight(f"AB{'.' * 30}x", SWORDS)
    assert line(battle, Delay(unit(battle, "B").id)).startswith("Delay until after B: B may make room by then")


def test_a_reaction_is_told_from_the_side_that_reacts():
    battle = fight("..Ax", SWORDS, hp={"A": 4})
    battle.apply(walk(1))
    assert line(battle, React()) == "Take the opportunity attack on A: 55% to down it"


def test_a_move_names_the_objective_or_the_exit_that_it_is_for():
    far = f"A{'.' * 30}x"
    holding = line(fight(far, SWORDS, objectives=(Objective(((2, 0),), 3),)), walk(1, 2))
    assert holding.startswith("Move onto the objective: holding the objective for 3 rounds wins")
    near, distant = ((Exit(((x, 0),), "upper"),) for x in (1, 9))
    assert (
        line(fight(far, SWORDS, exits=near), walk(1), Leave()) == "Move onto the exit, then leave: that wins the battle"
    )
    assert line(fight(far, SWORDS, exits=distant), walk(1, 2)).endswith("on the way to the exit")


def test_a_lever_says_what_it_does_only_if_that_is_known():
    def pulled(hidden):
        opens = event(Trigger("use", "any", names=("lever",)), ChangeDoor("Gate", "open"), hidden=hidden)
        battle = field("A....x", thing("lever", (1, 0)), door((3, 0), name="Gate", locked=True), opens)
        return line(battle, Interact(unit(battle, "lever").id))

    assert pulled(hidden=False).startswith("Pull lever: it opens the Gate")
    assert pulled(hidden=True).startswith("Pull lever: what it does is not known yet")


def test_a_barrel_names_whom_its_blast_catches():
    battle = field("A....x", thing("barrel", (4, 0)), kinds={"A": ARCHER})
    assert "barrel would catch x" in line(battle, use(battle, "shot", "barrel"))


def test_a_turn_as_it_was_played_leaves_out_the_enemys_answers():
    with fight("..Ax", SWORDS) as battle:
        assert describe_plan(battle, [walk(1), walk(0), EndTurn()]) == "Move 2 squares away from x"
        played = apply_and_preview(battle, [walk(1), React(), walk(2), EndTurn()])
        assert [each.command for each in played] == [walk(1), walk(2), EndTurn()]


def test_the_hint_is_what_hard_does():
    with fight("A...x.. ....y.. B......", hp={"y": 3}) as battle:
        found, player = hint(battle), computer("hard")
        for command in found.commands:
            assert player.choose(battle) == command
            battle.apply(command)


def test_after_a_part_of_a_hint_the_next_is_the_rest_without_thinking_again(monkeypatch):
    with fight("A.x", SWORDS) as battle:
        first = hint(battle)
        assert first.commands[1:]
        battle.apply(first.commands[0])
        monkeypatch.delattr(hard.Hard, "choose")
        monkeypatch.delattr(hard.Hard, "__init__")
        assert hint(battle, first).commands == first.commands[1:]


def test_a_player_who_goes_another_way_gets_a_new_hint():
    with fight(".A..x", SWORDS) as battle:
        first = hint(battle)
        battle.apply(walk(0))
        assert hint(battle, first).commands == hint(battle).commands


def test_a_formation_can_be_followed_in_any_order_and_ends_with_begin(monkeypatch):
    zone = {"upper": tuple((x, y) for x in range(4) for y in range(4))}
    with Battle(scenario_from("AB......x C........ ......... .........", zones=zone)) as battle:
        last_formation = lambda battle, candidates, effort: candidates[-1:]  # noqa: E731
        monkeypatch.setattr(hard, "_search", last_formation)
        found = hint(battle)
        assert found.words.startswith("Rearrange") and Begin() not in found.commands
        for _ in range(3):
            if (found := hint(battle, found)).commands != [Begin()]:
                battle.apply(found.commands[-1])
        assert hint(battle, found).commands == [Begin()]


def dungeon(*secrets, inside="..x"):
    return field(f"AB.....{inside}", door((6, 0), name="Oak Door"), room(7, 0, 3), *secrets)


def test_exploring_gives_an_order_for_the_party():
    with dungeon() as battle:
        found = hint(battle)
        assert found.line == "Take the party to Oak Door, and open it: it leads into the dark."
        assert (found.order.goal, found.order.thing) == ("interact", unit(battle, "Oak Door").id)


def test_what_is_hidden_makes_no_difference():
    def hinted(battle):
        with battle:
            lines = [hint(battle).line]
            play(battle, EndTurn(), walk(2, 3, 4, 5))
            return [*lines, hint(battle).line, line(battle.fork(), Interact(unit(battle, "Oak Door").id))]

    assert hinted(dungeon()) == hinted(dungeon(thing("spikes", (7, 0), hidden=True), inside="x#y"))


@pytest.mark.parametrize("rules", NAMES)
@pytest.mark.parametrize("with_things", [False, True])
def test_any_decision_has_a_legal_hint_with_a_reason_and_asking_changes_nothing(rules, with_things):
    random, found = Random(4), None
    with Battle(generated_battlefield(random, rules), 1) if with_things else random_battle(random, rules) as battle:
        for _ in range(8):
            if not battle.prompt:
                break
            before, found = battle.snapshot(), hint(battle, found)
            assert battle.snapshot() == before
            assert found.words and found.reason and (found.order or not battle.refusal(found.commands[0]))
            battle.apply(
                found.commands[0] if found.commands and random.random() < 0.5 else random_command(battle, random)
            )
