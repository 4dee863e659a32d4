"""The lessons, played as their coach advises."""

from random import Random

import pytest

from game.content.maps import lesson_maps
from game.saves.progress import read_progress
from game.ui.battle.coach import LESSONS
from game.ui.battle.coach.past import Past
from game.ui.battle.turn import TurnDecision
from tests.support.lessons import as_advised, lesson_window, topics_left


def test_each_lesson_has_a_map_and_each_map_a_lesson():
    assert set(LESSONS) == set(lesson_maps())


@pytest.mark.parametrize("name", LESSONS)
def test_following_the_coach_teaches_every_topic_and_wins(name):
    with lesson_window(name, LESSONS[name].seed or 1) as window:
        assert topics_left(window) == [topic.name for topic in LESSONS[name].topics]
        window.play_out(as_advised, most=40)
    past = Past(window.match.scenario, window.match.events)
    assert [topic.name for topic in LESSONS[name].topics if not topic.done(past)] == []
    assert read_progress().lessons == (name,)


def test_the_advice_can_be_followed_however_the_player_strays():
    random = Random(2)

    def wayward(window):
        turn, roll = window.decision, random.random()
        ends = sorted(turn.moves.ends.get("walk", ())) if isinstance(turn, TurnDecision) and not turn.ability else ()
        if ends and roll < 0.2:
            window.click_on(random.choice(ends))
        elif ends and roll < 0.3:
            window.key("3")
        else:
            as_advised(window)

    with lesson_window("lesson", seed=2) as window:
        window.play_out(wayward)


def test_undo_unticks_a_topic():
    with lesson_window("lesson_actions", seed=1) as window:
        as_advised(window)
        assert "Move" not in topics_left(window)
        window.key("u")
        assert "Move" in topics_left(window)


def test_a_lesson_shows_no_initiative_rolls_and_no_toast_over_the_coach():
    with lesson_window("lesson", seed=1) as window:
        assert not window.shows("initiative")
        window.app.toast("Saved.")
        window.frame()
        assert window.battle_screen.view.camera.viewport.collidepoint(window.find("Saved."))


def test_the_log_has_one_line_for_a_creature_that_dies_at_once():
    with lesson_window("lesson_powers", LESSONS["lesson_powers"].seed or 1) as window:
        as_advised(window)
        as_advised(window)
        log = window.battle_screen.view.log
        told = [line.text for line in log.lines]
        assert "Rattler 1 dies" in told and "Rattler 1 goes down" not in told
        log.set(log.events)
        assert [line.text for line in log.lines] == told


def test_a_wizards_targets_have_the_odds_of_the_spell_that_a_click_casts():
    with lesson_window("lesson_powers", seed=1) as window:
        assert window.decision.stay.targets[0].power == "cinder_bloom"
