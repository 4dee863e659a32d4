"""The second half of a double click, or of a doubled key, does not act on what the first brought up."""

import pygame
import pytest

from game.model.commands import EndTurn, Use
from game.saves.settings import OPPORTUNITY_ATTACK
from game.ui.battle.decisions import Reaction
from game.ui.screens.browser import MapBrowser
from game.ui.screens.menu import Menu
from game.ui.screens.setup import BattlePicker
from game.ui.widgets.screens import Confirm
from tests.support.battle_window import BattleWindow, match_from
from tests.support.window import Window

FAR_APART = "A" + "." * 30 + "x"


def double_click(window, target, gap=0.15):
    pixel = window.find(target)
    window.click(pixel)
    for _ in range(5):
        window.frame(gap / 5)
    window.click_again((pixel[0] + 2, pixel[1] - 1))


def double_press(window, name, gap=0.15):
    window.press(name)
    for _ in range(5):
        window.frame(gap / 5)
    window.press_again(name)


@pytest.mark.parametrize(("gap", "turns"), [(0.15, 1), (0.6, 2)])
@pytest.mark.parametrize(("twice", "target"), [(double_click, "End turn"), (double_press, "e")])
def test_a_double_ends_one_turn_and_two_slow_presses_end_two(twice, target, gap, turns):
    with BattleWindow(match_from(FAR_APART)) as window:
        twice(window, target, gap)
        assert window.commands() == [EndTurn()] * turns


def test_a_slow_frame_does_not_split_a_double_click():
    with BattleWindow(match_from(FAR_APART)) as window:
        pixel = window.find("End turn")
        window.click(pixel)
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            window.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)
        window.app.frame(pygame.event.get(), 0.9, busy=0.85)
        assert window.commands() == [EndTurn()]


def test_a_double_click_on_skip_does_not_end_the_turn_that_follows():
    with BattleWindow(match_from(FAR_APART, lower="easy"), speed=0.5) as window:
        window.press("e")
        window.run_until(lambda: "Skip" in window.texts, seconds=0.02)
        window.click("Skip")
        pixel = window.app.mouse
        window.run_until(lambda: window.decision, seconds=0)
        window.click_again(pixel)
        assert [played.side for played in window.match.history].count("upper") == 1


def test_a_doubled_key_does_not_answer_the_next_reaction():
    with BattleWindow(match_from("xA....\ny.....")) as window:
        window.app.change_settings(window.app.settings.answering(OPPORTUNITY_ATTACK, "ask"))
        window.click_on((4, 0))
        double_press(window, "n")
        assert isinstance(window.decision, Reaction) and len(window.commands()) == 2


@pytest.mark.parametrize("by_key", [False, True])
def test_a_double_press_on_an_attack_only_chooses_it(by_key):
    with BattleWindow(match_from("Ax", kinds={"A": "fighter"})) as window:
        burst = next(ability for ability in window.decision.abilities.numbered if ability.untargeted)
        if by_key:
            double_press(window, str(window.decision.abilities.numbered.index(burst) + 1))
        else:
            double_click(window, f"power {burst.power.key}")
        assert not window.commands() and window.decision.ability == burst


def test_a_key_pressed_twice_quickly_uses_its_power():
    with BattleWindow(match_from("A.x", kinds={"A": "fighter"}, hp={"A": 5})) as window:
        double_press(window, "b")
        assert window.commands() == [Use("second_wind")]


def test_a_double_click_in_a_dialog_does_not_reach_the_board():
    with BattleWindow(match_from("\n".join(["Ax" + "." * 8, *["." * 10] * 5]))) as window:
        window.press("e")
        assert isinstance(window.screen, Confirm)
        double_click(window, "Cancel")
        assert window.screen is window.battle_screen and not window.commands()


def test_a_double_click_on_a_toast_does_not_reach_the_board():
    with BattleWindow(match_from("\n".join(["A" + "." * 7, *["." * 8] * 8, "x" + "." * 7]))) as window:
        window.app.toast("Saved.")
        window.frame()
        double_click(window, (window.find("Saved.")[0], window.find("Saved.")[1] + 12))
        assert not window.app.toasts.messages and not window.commands()


def test_a_doubled_enter_in_the_menu_starts_no_battle():
    with Window(Menu) as window:
        window.tab_to("Solo")
        double_press(window, "return")
        assert isinstance(window.screen, BattlePicker)


def test_a_double_click_opens_one_folder(tmp_path, monkeypatch):
    (tmp_path / "maps" / "inner").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    with Window(MapBrowser) as window:
        double_click(window, "maps")
        assert "inner" in window.texts


def test_undo_may_be_pressed_twice_quickly():
    with BattleWindow(match_from("A.......x")) as window:
        window.click_on((1, 0))
        window.click_on((2, 0))
        double_press(window, "u")
        assert window.unit("A").space.square == (0, 0)


def test_a_double_click_in_a_warband_does_not_remove_the_next_creature_too():
    with Window(Menu) as window:
        for target in "Solo", "warband of heroes":
            window.click(target)
        before = list(window.screen._members)
        double_click(window, "Remove")
        assert window.screen._members == before[1:]
