"""The teaching battle."""

from random import Random

import pytest

from game.content.maps import load_map
from game.ui.battle.coach import LESSONS
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import LESSON, Match
from game.ui.battle.turn import TurnDecision
from game.ui.screens.navigation import _LESSON_SEED
from tests.support.battle_window import BattleWindow, by_mouse


def lesson(seed):
    return BattleWindow(Match.of(Lineup.solo(load_map(LESSON), "easy"), seed))


def as_advised(window):
    advice = window.hover.advice
    if window.screen is window.battle_screen and isinstance(window.decision, TurnDecision):
        assert advice.title in window.texts and not window.shortened_text()
        plan = advice.square and window.decision.plan(advice.square)
        if advice.square:
            assert plan.commands, advice
            window.click_on(advice.square)
            return
    by_mouse(window)


def test_following_the_coach_teaches_all_four_lessons_in_the_first_round():
    with lesson(_LESSON_SEED) as window:
        while window.battle.round == 1:
            as_advised(window)
        assert window.battle_screen.controller.coach.learned == set(LESSONS)
        window.play_out(as_advised)


@pytest.mark.parametrize("seed", [2, 3])
def test_the_advice_can_be_followed_whatever_the_dice_and_however_the_player_strays(seed):
    random = Random(seed)

    def wayward(window):
        turn = window.decision if window.screen is window.battle_screen else None
        ends = sorted(turn.moves.ends.get("walk", ())) if isinstance(turn, TurnDecision) else ()
        if ends and random.random() < 0.25:
            window.click_on(random.choice(ends))
        else:
            as_advised(window)

    with lesson(seed) as window:
        window.play_out(wayward)
