"""Asking for a hint in the window, following it, and ignoring it."""

import math

import pytest

from game.ai.players import hard
from game.battle import Battle
from game.model.commands import Begin, EndTurn
from game.ui.battle.hint_bar import FOLLOW, HINT
from game.ui.drawing import theme
from game.ui.screens.pause import PauseMenu
from tests.support.battle_window import BattleWindow, match_of
from tests.support.computer import SWORD
from tests.support.d20 import fight
from tests.support.diagrams import scenario_from
from tests.support.things import door, field, room


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 1)


@pytest.fixture
def window():
    with BattleWindow(match_of(fight("....... .A.xB.. .......", dict.fromkeys("ABx", SWORD), hp={"x": 4}))) as window:
        yield window


def advice(window):
    """The labels on the board that belong to the hint."""
    markup = window.screen.hinting.markup
    return [(tag.space.square, tag.words) for tag in markup.tags if tag.color == theme.ADVICE] if markup else []


@pytest.mark.parametrize(("ask", "follow"), [("g", "g"), (HINT, FOLLOW)])
def test_a_hint_shows_its_plan_and_one_more_press_carries_it_out(window, ask, follow):
    press, before = window.key if ask == "g" else window.button, window.battle.snapshot()
    press(ask)
    assert window.shows("beside x, then attack with Sword") and window.shows("Flanking, 65% to down it.")
    assert advice(window) == [((3, 1), "Sword")]
    assert window.battle.snapshot() == before and not window.overlapping_text()
    planned = window.screen.hinting.shown.commands
    press(follow)
    assert window.commands() == planned and planned[1:]
    assert window.over or not (advice(window) or window.shows("Flanking,"))


def test_a_double_press_does_not_carry_out_a_hint_unread(window):
    window.press("g")
    window.press_again("g")
    assert advice(window) and not window.commands()


def test_escape_puts_the_hint_away_before_it_pauses(window):
    window.key("g", "escape")
    assert not advice(window) and window.screen is window.battle_screen
    window.press("escape")
    assert isinstance(window.screen, PauseMenu)


def test_the_players_own_preview_and_click_still_work_but_not_through_the_bar(window):
    window.key("g")
    window.point_at((0, 0))
    assert window.hover.plan.path == ((0, 0),) and advice(window)
    window.battle_screen.view.camera.zoom_by(8)
    window.click(window.screen.hinting.shown.words)
    assert window.battle_screen.view.camera.square_at(window.app.mouse) and window.hover.plan is None
    assert not window.commands()


def test_it_thinks_between_frames_and_drops_that_when_the_battle_moves_on(window):
    window.app.task_seconds = -1
    window.press("g")
    assert window.shows("Thinking…") and window.screen.has_idle_work()
    window.press("g")
    window.app.task_seconds = math.inf
    window.screen.controller.give(EndTurn())
    window.settle()
    window.wait_for_estimate()
    assert window.commands() == [EndTurn()] and not (window.shows("Thinking…") or advice(window))
    window.app.task_seconds = -1
    window.press("g")
    window.wait_for_estimate()
    assert window.shows("Attack x with Sword")


def test_the_request_to_wait_goes_when_the_turn_comes(window):
    controller = window.screen.controller
    decision, controller.decision = controller.decision, None
    window.app.toast("Wait for your turn.")
    window.screen.hinting.update()
    assert window.app.toasts.messages == ["Wait for your turn."]
    controller.decision = decision
    window.frame()
    assert window.app.toasts.messages == []


def test_while_exploring_it_moves_the_whole_party():
    with BattleWindow(match_of(field("AB.......x", door((6, 0), name="Oak Door"), room(7, 0, 3)))) as window:
        window.key("g")
        assert window.shows("Take the party to Oak Door, and open it") and advice(window) == [((6, 0), "Oak Door")]
        window.key("g")
        assert window.battle.discoveries


def test_a_formation_is_taken_up_without_beginning(monkeypatch):
    monkeypatch.setattr(hard, "_search", lambda battle, candidates, effort: candidates[-1:])
    zone = {"upper": tuple((x, y) for x in range(4) for y in range(4))}
    with BattleWindow(match_of(Battle(scenario_from("AB......x C........ ......... .........", zones=zone)))) as window:
        window.key("g")
        planned = window.screen.hinting.shown.commands
        window.key("g")
        assert window.commands() == planned and planned[1:]
        window.key("g", "g")
        assert window.commands()[len(planned)] == Begin()
