"""Plays a lesson in the window, as its coach advises."""

from game.content.maps import load_map
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.widgets.screens import Confirm
from tests.support.battle_window import BattleWindow


def lesson_window(name, seed, size=(1024, 640), level="easy"):
    return BattleWindow(Match.of(Lineup.solo(load_map(name), level), seed), size, ends_turns=True)


def as_advised(window):
    """Makes the one click that the coach points at. It must be a click that does something."""
    advice, before = window.hover.advice, (window.decision, window.decision.choices)
    assert advice.title in window.texts and not window.shortened_text()
    if advice.square:
        window.click_on(advice.square)
    elif advice.button:
        window.button(advice.button)
    else:
        window.key("escape")
    assert not isinstance(window.screen, Confirm), advice
    assert window.over or (window.decision, window.decision.choices) != before, advice


def topics_left(window):
    return [name for name, done in window.hover.advice.checklist if not done]
