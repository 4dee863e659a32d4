"""Keys on each layout, from the events that SDL really gave for them."""

import json
import re
from pathlib import Path

import pygame
import pytest

from game.ui.app import keys
from game.ui.app.actions import Action
from game.ui.battle.key_help import BATTLE_KEYS, REPLAY_KEYS, key_labels
from tests.support.battle_window import BattleWindow, match_from
from tests.support.keyboards import CHECKS, LAYOUTS, RECORDING, stroke_name

ROOT = Path(__file__).parents[2]
RECORDED = json.loads(RECORDING.read_text("utf-8"))


class RecordedKeyboard:
    def __init__(self, layout, monkeypatch):
        self.layout, self.keys = layout, LAYOUTS[layout]
        monkeypatch.setattr(keys, "scancode_of", RECORDED[f"{layout}: scancodes"].get)
        monkeypatch.setattr(keys, "is_down", lambda event: True)
        monkeypatch.setattr(keys, "_HAS_NUM_LOCK", True)

    def press(self, window, stroke, hold=False):
        for kind, fields in RECORDED[f"{self.layout}: {stroke_name(window, stroke, hold)}"]:
            window.wait_between_presses()
            window.post(getattr(pygame, kind.upper()), **fields)
            window.frame()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("check", CHECKS)
def test_each_layout(check, layout, monkeypatch):
    check(RecordedKeyboard(layout, monkeypatch))


def name_of(key, mod=0, scancode=0):
    return keys.key_name(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode))


def test_sdl_says_where_the_layout_has_a_character():
    pygame.display.init()
    assert (keys.scancode_of("e"), keys.scancode_of("ж")) == (pygame.KSCAN_E, 0)


def test_a_letter_that_the_layout_has_elsewhere_is_not_also_in_its_us_place(monkeypatch):
    RecordedKeyboard("fr", monkeypatch)
    assert name_of(pygame.K_COMMA, scancode=pygame.KSCAN_M) == ""


def test_shift_and_a_digit_is_not_the_digit_where_digits_need_no_shift(monkeypatch):
    RecordedKeyboard("de", monkeypatch)
    assert name_of(pygame.K_1, pygame.KMOD_LSHIFT) == "Shift+1"


def test_a_mac_has_cmd_for_ctrl_and_a_keypad_with_no_num_lock(monkeypatch):
    monkeypatch.setattr(keys, "_HAS_NUM_LOCK", False)
    assert (name_of(pygame.K_z, pygame.KMOD_LGUI), name_of(pygame.K_KP_4)) == ("Ctrl+Z", "4")


def test_alt_gr_on_windows_is_not_ctrl():
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT, scancode=0)
    assert keys.key_name(event) == "Ctrl+Alt+V" and not keys.is_shortcut(event)


def test_only_one_module_looks_at_key_codes():
    sources = (path for path in (ROOT / "game").rglob("*.py") if path != Path(keys.__file__))
    assert not [
        path.name for path in sources if re.search(r"\b(K_|KMOD_|KSCAN_)|event\.key\b", path.read_text("utf-8"))
    ]


def rows_of(table):
    return [row for rows in table.values() for row in rows.values()]


def test_the_manual_lists_the_keys_that_f1_does():
    table = (ROOT / "docs" / "playing.md").read_text("utf-8").partition("## Keys")[2]
    assert re.findall(r"^\| (.+?) \|", table, re.MULTILINE)[1:] == [
        ", ".join(key_labels(row)) for row in rows_of(BATTLE_KEYS)
    ]


def test_f1_lists_every_key_that_a_battle_or_a_recap_answers_to(monkeypatch):
    asked, pressed = set(), Action.pressed
    monkeypatch.setattr(Action, "pressed", lambda action, event: asked.add(action) or pressed(action, event))
    with BattleWindow(match_from("A" + "." * 30 + "x")) as window:
        for table, unlisted in (BATTLE_KEYS, set()), (REPLAY_KEYS, {"H"}):  # H closes the recap that it opened
            asked.clear()
            window.press("j")
            listed = {key for row in rows_of(table) for action in row for key in action.keys}
            assert {key for action in asked for key in action.keys} - listed == unlisted
            window.press("e")
            window.run_until(lambda: window.decision)
            window.press("h")
