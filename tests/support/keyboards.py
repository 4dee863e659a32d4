"""What the keys must do on each layout. `tools.keyboard_trial` presses real keys; the tests replay what SDL gave it.

A stroke is in xdotool's words, with X key codes: "37+52" is two keys together, and "66 26 66" is three in turn.
"""

from pathlib import Path

import pygame

from game.model.commands import Decline, EndTurn, React
from game.saves.settings import OPPORTUNITY_ATTACK
from game.ui.battle.decisions import Reaction
from game.ui.screens.browser import MapBrowser
from tests.support.battle_window import BattleWindow, match_from
from tests.support.window import Window

RECORDING = Path(__file__).with_name("keyboard_events.json")

SHIFT, CTRL, ALT, ALT_GR, CAPS_LOCK, NUM_LOCK = "50", "37", "64", "108", "66", "77"
ENTER, TAB, E, T, V = "36", "23", "26", "28", "55"
KEYPAD = {"2": "88", "6": "85", "Enter": "104", "+": "86", "-": "82"}
_US = {"a": "38", "y": "29", "z": "52", "1": "10", "2": "11", "6": "15", "-": "20", "+": f"{SHIFT}+21"}
_SHIFTED_DIGITS = {digit: f"{SHIFT}+{_US[digit]}" for digit in "126"}
_QWERTZ = {"y": "52", "z": "29", "-": "61"}
LAYOUTS = {  # how to type each character
    "us": _US,
    "fr": _US | _SHIFTED_DIGITS | {"a": "24", "z": "25", "-": "15"},
    "de": _US | _QWERTZ | {"+": "35"},
    "cz": _US | _QWERTZ | _SHIFTED_DIGITS | {"+": "10"},
    "ru": _US,
}


def _battle(diagram="A" + "." * 14 + "x"):
    return BattleWindow(match_from(diagram, kinds={"A": "veteran_wizard"}))


def _at_a_reaction():
    window = BattleWindow(match_from("xA...."))
    window.app.change_settings(window.app.settings.answering(OPPORTUNITY_ATTACK, "ask"))
    window.click_on((4, 0))
    return window


def _far_apart():
    return BattleWindow(match_from("A" + "." * 30 + "x"))


def letters_work_with_caps_lock_on_or_off(keyboard):
    with _far_apart() as window:
        keyboard.press(window, T)
        assert window.screen.view.floor.shows_terrain
        keyboard.press(window, E)
        keyboard.press(window, f"{CAPS_LOCK} {E} {CAPS_LOCK}")
        assert window.commands() == [EndTurn()] * 2


def y_is_where_the_layout_has_it(keyboard):
    with _at_a_reaction() as window:
        keyboard.press(window, keyboard.keys["z"])
        assert isinstance(window.decision, Reaction)
        keyboard.press(window, keyboard.keys["y"])
        assert window.commands()[1] == React()


def ctrl_z_undoes(keyboard):
    with _battle() as window:
        window.click_on((2, 0))
        keyboard.press(window, keyboard.keys["z"])
        assert window.unit("A").space.square == (2, 0)
        for _ in range(2):  # Z alone has spent the action point
            keyboard.press(window, f"{CTRL}+{keyboard.keys['z']}")
        assert window.unit("A").space.square == (0, 0)


def digits_choose_powers(keyboard):
    with _battle("A..x") as window:
        zoom, powers = window.screen.view.camera.zoom, window.decision.abilities.numbered
        for stroke, number in (
            *((keyboard.keys[digit], int(digit)) for digit in "126"),
            (f"{NUM_LOCK} {KEYPAD['2']} {NUM_LOCK}", 2),
            (keyboard.keys["1"], 1),
            (_US["2"], 2),  # without Shift, even where that types a letter
        ):
            keyboard.press(window, stroke)
            assert window.decision.ability == powers[number - 1], stroke
        assert window.screen.view.camera.zoom == zoom


def plus_and_minus_zoom_and_choose_no_power(keyboard):
    with _battle() as window:
        camera = window.screen.view.camera
        for keys in keyboard.keys, KEYPAD:
            before = camera.zoom
            keyboard.press(window, keys["+"])
            closer = camera.zoom
            keyboard.press(window, keys["-"])
            assert before < closer > camera.zoom
            assert window.decision.ability is None and not window.app.toasts.messages


def the_keypad_moves_the_cursor_with_num_lock_off(keyboard):
    with _battle() as window:
        for key in "6", "6", "Enter":
            keyboard.press(window, KEYPAD[key])
        assert window.unit("A").space.square == (2, 0)


def a_key_with_a_modifier_is_not_the_plain_key(keyboard):
    with _battle("A..x") as window:
        for modifier in ALT, ALT_GR, CTRL, SHIFT:
            if window.screen.controller.cursor.square != (3, 0):  # at first, and after a switch to full screen
                keyboard.press(window, TAB)
            keyboard.press(window, f"{modifier}+{E}")
            keyboard.press(window, f"{modifier}+{ENTER}")
        assert window.screen is window.battle_screen and not window.commands()
        keyboard.press(window, ENTER)
        assert window.commands()


def ctrl_v_does_not_answer_a_reaction(keyboard):
    with _at_a_reaction() as window:
        keyboard.press(window, f"{CTRL}+{V}")
        keyboard.press(window, f"{CTRL}+{keyboard.keys['a']}")
        assert window.app.settings.answer_to(OPPORTUNITY_ATTACK) == "ask"
        keyboard.press(window, V)
        assert window.commands()[1] == Decline()


def a_held_key_ends_one_turn(keyboard):
    with _far_apart() as window:
        keyboard.press(window, E, hold=True)
        assert window.commands() == [EndTurn()]


def a_text_field_takes_typing_and_pasting(keyboard):
    with Window(MapBrowser) as window:
        pygame.scrap.put_text("карта")
        window.click("path")
        for stroke in f"{CTRL}+{keyboard.keys['a']}", f"{CTRL}+{V}", keyboard.keys["-"], keyboard.keys["6"], E:
            keyboard.press(window, stroke)
        assert window.screen.form.focused.text == "карта-6" + (
            "\N{CYRILLIC SMALL LETTER U}" if keyboard.layout == "ru" else "e"
        )


CHECKS = (
    letters_work_with_caps_lock_on_or_off,
    y_is_where_the_layout_has_it,
    ctrl_z_undoes,
    digits_choose_powers,
    plus_and_minus_zoom_and_choose_no_power,
    the_keypad_moves_the_cursor_with_num_lock_off,
    a_key_with_a_modifier_is_not_the_plain_key,
    ctrl_v_does_not_answer_a_reaction,
    a_held_key_ends_one_turn,
    a_text_field_takes_typing_and_pasting,
)


def stroke_name(window, stroke, hold):
    """Returns the name that a stroke is recorded under. SDL gives other events while text input is on."""
    return stroke + " held" * hold + " typed" * bool(window.app.input.text_rect)
