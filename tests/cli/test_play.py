import os
import subprocess
import sys

import pytest

from game.ui.app.loop import App
from game.ui.screens.campaign.runs import RunsScreen
from game.ui.screens.menu import Menu
from tests.support.command_line import PROGRAM, bloodied


@pytest.fixture
def shown(monkeypatch):
    """The scenes that the window opened on. It closes after one frame."""
    screens = []

    def one_frame(app):
        app.frame([], 0)
        screens.append(app.screen)

    monkeypatch.setattr(App, "run", one_frame)
    return screens


def test_the_bare_command_opens_the_menu(shown):
    assert bloodied().status == 0
    assert isinstance(shown[0], Menu)


def test_play_takes_a_side_a_level_rules_and_a_seed_in_any_letter_case(shown):
    assert (
        bloodied("play", "Ford", "--side", "MONSTERS", "--ai", "Easy", "--rules", "Glance", "--seed", "5").status == 0
    )
    match = shown[0].match
    assert match.controllers == {"heroes": "easy", "monsters": "person"}
    assert (match.scenario.rules, match.seed) == ("glance", 5)


def test_hotseat_gives_every_side_to_a_person(shown):
    bloodied("play", "mirror", "--hotseat")
    assert sorted(shown[0].match.people) == ["blue", "red"]


def test_campaign_lists_the_runs_or_with_an_option_starts_one(shown):
    bloodied("campaign")
    bloodied("campaign", "--seed", "7", "--difficulty", "Harsh")
    bloodied("play", "Campaign", "--seed", "7", "--hotseat")
    assert isinstance(shown[0], RunsScreen)
    assert [(each.seed, each.difficulty, each.monsters) for each in shown[1:]] == [
        (7, "harsh", "normal"),
        (7, "standard", "person"),
    ]
    assert '"harsh"' in bloodied("campaign", "--difficulty", "hars").err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["campaign", "--side", "monsters"], "is an adventure"),
        (["frod"], '"ford"'),
        (["ford", "--side", "heros"], '"heroes"'),
        (["ford", "--ai", "hardd"], '"hard"'),
        (["ford", "--rules", "glanc"], '"glance"'),
        (["ford", "--hotseat", "--ai", "hard"], "--hotseat"),
    ],
)
def test_a_error_is_reported_before_any_window_opens(shown, arguments, message):
    run = bloodied("play", *arguments)
    assert (run.status, shown) == (2, [])
    assert message in run.err


def test_with_no_display_the_message_says_so():
    run = subprocess.run(
        PROGRAM, env=os.environ | {"SDL_VIDEODRIVER": "none"}, capture_output=True, text=True, timeout=30
    )
    assert run.returncode == 2
    assert "cannot open a window" in run.stderr


def test_the_menu_opens_without_loading_the_engine():
    script = "import sys, game.cli.play, game.ui.main; print('game.battle' in sys.modules, 'pytmx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]
