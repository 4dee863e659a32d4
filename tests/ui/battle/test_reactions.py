"""Decisions that pass to the other player."""

from game.model.commands import Decline, React
from game.saves.settings import OPPORTUNITY_ATTACK
from game.ui.battle.decisions import Reaction
from game.ui.battle.hud import banner_of
from tests.support.battle_window import BattleWindow, match_from


def walk_away(window, answer=None):
    if answer:
        window.app.change_settings(window.app.settings.answering(OPPORTUNITY_ATTACK, answer))
    window.click_on((4, 0))


def test_opportunity_attacks_are_taken_without_asking():
    with BattleWindow(match_from("xA....")) as window:
        walk_away(window)
        assert window.commands()[1] == React()


def test_a_hotseat_reaction_is_put_to_the_other_player_with_its_odds():
    with BattleWindow(match_from("xA....")) as window:
        walk_away(window, "ask")
        assert isinstance(window.decision, Reaction)
        assert banner_of(window.battle_screen.controller).look == window.match.looks["lower"]
        assert {"Lower", "Opportunity attack?", "Hit"} <= set(window.texts)
        window.key("y")
        assert (window.match.history[1].side, window.commands()[1]) == ("lower", React())
        assert "Upper" in window.texts and window.unit("A").space.square == (4, 0)


def test_never_lets_a_reaction_go_now_and_from_then_on():
    with BattleWindow(match_from("xA....")) as window:
        walk_away(window, "ask")
        window.button("Never")
        assert window.commands()[1] == Decline()
        assert window.app.settings.answer_to(OPPORTUNITY_ATTACK) == "never"


def test_the_banner_follows_a_confused_creature_to_the_side_that_runs_it():
    with BattleWindow(match_from("A.B..x", conditions={"B": ["confused"]}, dice=(20,))) as window:
        window.key("e")
        if window.screen is not window.battle_screen:
            window.key("return")
        assert window.battle.active.name == "B"
        assert "Lower" in window.texts and window.shows("confused")
