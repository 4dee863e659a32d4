"""When a turn ends itself, and the optional move that does not hold it up."""

import pytest

from game.model.commands import Decline, EndTurn, Place, Shift, Use, Walk
from game.ui.battle.remaining import remaining
from game.ui.widgets.screens import Confirm
from tests.support.battle_window import BattleWindow, match_from
from tests.support.diagrams import battle_from, play, use
from tests.support.stage_window import MISS

ENDS = "Turn ends"


def opened(diagram, kind="fighter", speed=0, ends_turns=True, **more):
    match = match_from(diagram, kinds={"A": kind, "x": "ogre"}, dice=(MISS,), **more)
    return BattleWindow(match, speed=speed, ends_turns=ends_turns)


def kinds_of(window):
    return [type(command) for command in window.commands()]


@pytest.mark.parametrize(
    ("kinds", "hp", "why"),
    [
        ({"A": "fighter"}, {}, []),
        ({"A": "fighter"}, {"x": 2}, ["action_point"]),
        ({"A": "fighter"}, {"A": 5}, ["action_point"]),
        ({"A": "reaver"}, {}, []),
        ({"A": "cleric"}, {"B": 24}, []),
        ({"A": "cleric"}, {"B": 5}, ["mending_prayer"]),
        ({"A": "paladin"}, {}, ["call_to_account"]),
        ({"A": "ranger"}, {}, []),
        ({"A": "shaper"}, {}, ["live_coals"]),
    ],
)
def test_what_keeps_a_turn_open_after_a_move_and_an_attack(kinds, hp, why):
    with battle_from("B.A.x", kinds={"x": "ogre", **kinds}, hp=hp) as battle:
        play(battle, Walk(((3, 0),)), use(battle, "melee", "x"), dice=(MISS,))
        assert [reason.power.key for reason in remaining(battle).reasons] == why


@pytest.mark.parametrize("setting", [True, False])
def test_a_spent_turn_ends_itself_as_the_preview_said_unless_that_is_turned_off(setting):
    with opened("A.x", ends_turns=setting) as window:
        window.point_at("x")
        assert (ENDS in window.texts) == setting
        window.click_on("x")
        assert kinds_of(window) == [Shift, Use, *[EndTurn] * setting]


def test_the_preview_warns_that_an_action_point_may_keep_the_turn_open():
    with opened("A.x", hp={"x": 2}) as window:
        window.point_at("x")
        assert window.shows("The turn may then end.") and window.shows("unless Action Point")
        window.click_on("x")
        assert kinds_of(window) == [Shift, Use] and window.shows("Action Point could down")


def test_the_pointer_left_on_the_target_hides_neither_the_free_move_nor_its_help():
    with opened(".A.....x", "ranger") as window:
        window.click_on("x")
        assert window.shows("Shift to a gold square") and not window.shows("No standard action")
        assert set(window.decision.offer.floor_highlights) <= set(window.hover.markup.floor_highlights)


def test_tab_skips_allies_while_an_attack_is_chosen():
    with opened("BAx.y") as window:
        window.key("1")
        stops = set()
        for _ in range(4):
            window.key("tab")
            stops.add(window.battle_screen.controller.cursor.square)
        assert stops == {(2, 0), (4, 0)}


def test_an_unused_move_and_then_a_move_to_take_back_keep_the_turn_open():
    with opened(".Ax", "goblin") as window:
        window.point_at("x")
        assert ENDS not in window.texts
        window.click_on("x")
        window.click_on((0, 0))
        assert len(window.commands()) == 2 and window.match.may_undo
        window.key("e")
        assert window.commands()[-1] == EndTurn()


def test_only_the_click_on_the_last_target_is_said_to_end_the_turn():
    with opened("A....xy", "ranger") as window:
        window.click_on((1, 0))
        window.button("power split_flight")
        window.point_at("x")
        assert ENDS not in window.texts
        window.click_on("x")
        window.point_at("y")
        assert ENDS in window.texts


def test_a_move_that_cannot_be_made_keeps_no_turn_open():
    with opened("Ax", conditions={"A": ["dazed"]}) as window:
        window.click_on("x")
        assert kinds_of(window) == [Use, EndTurn]


def test_a_key_keeps_one_turn_open():
    with opened("A.x") as window:
        window.key("k", "tab")
        assert ENDS not in window.texts
        window.key("return", "z")
        assert window.commands()[-1] == Use("action_point")


def test_a_button_pressed_during_the_last_blow_is_in_time():
    with opened("A.x", speed=1) as window:
        window.click(window.pixel("x"))
        window.run_until(lambda: Use in kinds_of(window), seconds=0.05)
        window.button("power action_point")
        assert window.commands()[-1] == Use("action_point")


def test_end_turn_by_habit_asks_before_it_wastes_the_next_creatures_turn():
    with opened("B" + "." * 25 + "A.x", order="AB") as window:
        window.click_on("x")
        window.key("e")
        assert isinstance(window.screen, Confirm) and window.shows("ended by itself")


@pytest.mark.parametrize(
    ("target", "then"), [((0, 0), [Place]), ((3, 0), [Decline, Walk]), ("End turn", [Decline, EndTurn])]
)
def test_a_move_on_offer_is_taken_by_its_square_and_declined_by_any_other_click(target, then):
    with opened(".A.....x", "ranger") as window:
        window.click_on("x")
        (window.button if isinstance(target, str) else window.click_on)(target)
        assert kinds_of(window) == [Use, *then]
        window.point((0, 0))
        window.key("u")
        assert kinds_of(window) == [Use] and window.shows("Shift to a gold square")
