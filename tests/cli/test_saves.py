import json
import os
import subprocess

import pygame
import pytest

from game.saves import save_folder
from game.saves.reading import read_battle
from game.ui.app.loop import App
from game.ui.battle.screen import BattleScreen
from game.ui.main import CrashScreen
from game.ui.screens.menu import Menu
from game.ui.screens.replay import ReplayScreen
from tests.support.command_line import PROGRAM, bloodied
from tests.support.saving import autosaved, fought, lines_of, named_save, write_lines


@pytest.fixture
def shown(monkeypatch):
    """The scenes that the window opened on. It closes at once."""
    screens = []
    monkeypatch.setattr(App, "run", lambda app: screens.append(app.screen))
    return screens


def fail(*_):
    raise RuntimeError("the sky fell")


@pytest.mark.parametrize(
    ("options", "heroes", "monsters"),
    [
        ([], "person", "easy"),
        (["--hotseat"], "person", "person"),
        (["--side", "Monsters"], "easy", "person"),
        (["--ai", "hard"], "person", "hard"),
    ],
)
def test_play_goes_on_with_a_save_of_any_name(shown, tmp_path, options, heroes, monsters):
    path = autosaved(fought("ford", 20)).rename(tmp_path / "battle.json")
    assert bloodied("play", path, *options).status == 0
    assert shown[0].match.record.now == fought("ford", 20).now
    assert shown[0].match.controllers == {"heroes": heroes, "monsters": monsters}


def test_a_save_keeps_its_own_dice():
    ran = bloodied("play", autosaved(fought("ford", 20)), "--seed", "0")
    assert ran.status == 2 and "--seed" in ran.err


@pytest.mark.parametrize("command", [["play"], ["replay"], ["replay", "--log"]])
def test_a_damaged_save_is_named(command):
    path = autosaved(fought("ford", 20))
    path.write_bytes(path.read_bytes()[:999])
    ran = bloodied(*command, path)
    assert (ran.status, ran.out, ran.err) == (2, "", f"{path} is damaged: it is cut short.\n")


def test_what_simulate_saves_can_be_replayed(shown, tmp_path):
    assert bloodied("simulate", "lesson", "--battles", "1", "--ai", "easy", "--save", tmp_path / "first").status == 0
    assert bloodied("replay", tmp_path / "first").status == 0
    assert isinstance(shown[0], ReplayScreen) and shown[0].playback.index.record.now.score.outcome


def test_the_log_needs_no_display_and_keeps_names_as_text():
    path = autosaved(fought("ford"))
    lines = lines_of(path)
    name = json.dumps(lines[1]["units"][0]["name"])
    lines = json.loads(json.dumps(lines).replace(name, json.dumps("[b]Жук\x1b[2J")))
    blind = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    command = [*PROGRAM, "replay", write_lines(path, lines), "--log"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", env=blind | {"PYTHONUTF8": "1"}, check=True)
    assert ran.stdout.startswith("The Ford (d20, seed 1)") and ran.stderr == ""
    assert all(words in ran.stdout for words in ("Round 2", "d20 rolled", "[b]Жук[2J"))


@pytest.fixture
def screens(monkeypatch):
    """The text of each error screen. The player quits from it."""
    seen, draw = [], CrashScreen.draw

    def read_and_quit(screen, canvas):
        draw(screen, canvas)
        seen.append("".join(written.text for written in canvas.written))
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(CrashScreen, "draw", read_and_quit)
    return seen


def test_an_unexpected_error_keeps_the_autosave_and_says_where_it_and_the_log_are(screens, monkeypatch, user_folder):
    update, good = BattleScreen.update, []

    def fail_in_a_command(screen, seconds):
        if len(screen.match.history) > 2:
            good.append(screen.match.record.now)
            monkeypatch.setattr("game.ecs.systems.stack.run", fail)
            screen.match.apply(screen.match.battle.legal_commands()[0])
        screen.match.apply(screen.match.battle.legal_commands()[-1])
        return update(screen, 0)

    monkeypatch.setattr(BattleScreen, "update", fail_in_a_command)

    ran = bloodied("play", "ford", "--hotseat")
    (save,), (log,) = save_folder.save_files(), (user_folder / "logs").iterdir()
    assert ran.status == 70 and "Traceback" not in ran.err
    for told in (ran.err, screens[0]):
        assert str(save) in told and str(log) in told and "the sky fell" in told
    assert "Traceback" in log.read_text("utf-8")
    monkeypatch.undo()
    assert read_battle(save).record.now == good[0]


def test_an_error_that_leaves_no_window_and_no_log_is_still_told(monkeypatch, user_folder):
    user_folder.write_text("a file in the way")
    monkeypatch.setattr(Menu, "draw", fail)
    ran = bloodied()
    assert ran.status == 70
    assert "No log could be written" in ran.err and "the sky fell" in ran.err


def test_a_save_is_replayed_by_the_name_that_it_was_given():
    path = named_save(fought("ford", 20), "Before the ogre")
    assert bloodied("replay", "before the Ogre", "--log") == bloodied("replay", path, "--log")


def test_a_report_never_replaces_a_saved_battle():
    path = named_save(fought("ford", 20), "Mine")
    before = path.read_bytes()
    assert bloodied("simulate", "lesson", "--battles", "1", "--report", path).status == 2
    assert path.read_bytes() == before
