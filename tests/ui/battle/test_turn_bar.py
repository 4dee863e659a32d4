"""What is on the bar in a turn, and what it says that a choice would use up."""

import pytest

from game.model.commands import Shift, Use
from game.model.events import Attacked
from game.ui.battle.bar_buttons import AbilityButton
from game.ui.battle.power_order import in_bar_order
from game.ui.battle.turn import TurnDecision
from tests.support.battle_window import BattleWindow, match_from
from tests.support.diagrams import battle_from, only
from tests.support.stage_window import HIT, window_with


def buttons(window):
    widgets = window.screen.form.widgets
    return {each.name: tuple(each.rect) for each in widgets if isinstance(each, AbilityButton)}


@pytest.mark.parametrize(
    ("rules", "kind", "names"),
    [
        ("d20", "wizard", "Cinder Bloom, Slamming Air, Sudden Winter, Collapsing Star"),
        ("d20", "fighter", "Goading Cut, Shield Shove, Clear the Ring, Anvil Stroke, Javelin"),
        ("d20", "goblin_archer", "Shortbow, Barbed Arrow, Skinning Knife"),
        ("glance", "halberdier", "Halberd, Dagger, Thrown Rock"),
        ("percentile", "wombat_mage", "Fireball, Staff"),
    ],
)
def test_what_a_creature_is_for_comes_first(rules, kind, names):
    with battle_from("A..x", rules, kinds={"A": kind}) as battle:
        assert ", ".join(power.name for power in in_bar_order(battle.active)[0]) == names


def test_the_rest_is_under_more_and_keeps_its_keys():
    with BattleWindow(match_from("A.....x", kinds={"A": "wizard"})) as window:
        assert not {"Staff", "Run", "Second Wind", "Stand Up", "Grab"} & set(window.texts)
        window.key("s", "right", "return")
        window.action("Sling")
        window.click_on("x")
        assert window.commands() == [Shift(((1, 0),)), Use("ranged", (1,))]


def test_general_actions_come_when_they_matter_and_no_button_moves_within_a_turn():
    with window_with("A......x", "bear", "lunge", hp={"A": 9}, conditions={"A": ["prone"]}) as window:
        before = buttons(window)
        assert {"power stand_up", "power second_wind"} <= before.keys()
        for name in "stand_up", "bear", "second_wind", "action_point":
            window.button(f"power {name}")
        assert len(window.commands()) == 4 and "Maul" in window.texts
        assert before.items() <= buttons(window).items()


def test_a_power_on_oneself_is_previewed_by_pointing_or_by_its_key_and_takes_one_click():
    with BattleWindow(match_from("A.....x", kinds={"A": "fighter"}, hp={"A": 9})) as window:
        window.key("b")
        assert window.hover.plan.healing and not window.commands()
        window.key("escape")
        window.point("power second_wind")
        assert window.hover.plan.healing and {"− Standard", "11 → 10 surges"} <= set(window.texts)
        window.button("power second_wind")
        assert window.commands() == [Use("second_wind")] and "10 surges" in window.texts


def test_a_power_with_one_possible_target_takes_one_click_and_is_not_offered_again_at_once():
    with BattleWindow(match_from("A..x..y", kinds={"A": "ranger"})) as window:
        window.button("power single_out")
        assert window.commands() == [Use("single_out", (1,))] and window.decision.ability is None


def test_pointing_at_an_enemy_shows_the_actions_that_it_takes_and_keeps_the_limits_in_view():
    with BattleWindow(match_from("A.x", kinds={"A": "fighter"})) as window:
        window.point_at("x")
        assert {"− Standard", "− Move", "Minor"} <= set(window.texts)
        assert {"once", "daily"} <= {each.text for each in window.app.canvas.written if each.rect.top > 530}


@pytest.mark.parametrize(
    ("rules", "kind", "words"), [("percentile", "wombat_mage", "8 → 7 mana"), ("glance", "mystic", "0 → 9 segments")]
)
def test_mana_and_time_are_counted_on_the_bar(rules, kind, words):
    with BattleWindow(match_from("A..x", rules, kinds={"A": kind})) as window:
        window.point_at("x")
        assert words in window.texts


def test_a_reaction_says_what_it_costs():
    with BattleWindow(match_from("Ax", kinds={"x": "wizard"}, dice=(HIT,))) as window:
        window.click_on("x")
        assert "Costs its reaction for this round and its one use in this battle." in window.texts


@pytest.mark.parametrize(("diagram", "power"), [("A....xy", "cinder_bloom"), ("A..BxC.. ...DEF..", "ranged")])
def test_a_plain_click_uses_a_free_area_unless_it_would_catch_an_ally(diagram, power):
    with BattleWindow(match_from(diagram, kinds={"A": "wizard"})) as window:
        window.click_on("x")
        assert only(Attacked, window.match.events)[0].power == power


def test_tab_comes_to_a_standing_enemy_before_a_nearer_one_that_is_down():
    with battle_from("Ax.y", "percentile", hp={"x": 0}) as battle:
        assert TurnDecision(battle, battle.prompt).stops() == [(3, 0), (1, 0), (0, 0)]


def test_a_wall_is_drawn_around_a_corner():
    with window_with("......x A...... .......", "cinders") as window:
        window.button("power cinders")
        for square in (2, 0), (3, 0):
            window.button("Draw it")
            window.click_on(square)
        window.click_on((3, 2))
        assert window.commands() == [Use("cinders", wall=((2, 0), (3, 0), (3, 1)))]
