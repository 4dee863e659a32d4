"""What the bar, the previews, the cards and the log say about powers with many parts."""

import pytest

from game.model.commands import Use
from tests.support.stage_window import HIT, creatures, window_with


def test_the_bar_holds_nine_powers_with_granted_ones_and_first_aid():
    nine = "bear", "lunge", "dash", "fangs", "blink", "trick", "dare", "rally", "cinders"
    with window_with("BA.x", *nine, kinds={"B": "cleric"}, hp={"B": 0}) as window:
        window.button("Bear")
        window.point_at("x")
        assert {*map(str.title, nine), "Maul", "First Aid", "More"} <= set(window.texts)
        assert not window.shortened_text()


@pytest.mark.parametrize("kind", ["veteran_binder", "veteran_paladin", "veteran_shaper"])
def test_a_veterans_buttons_say_in_full_how_often_they_can_be_used(kind):
    with window_with("A..x", kinds={"A": kind}) as window:
        assert {"7", "once", "daily"} <= set(window.texts) and not window.shortened_text()


def test_an_allys_reaction_is_listed_once_however_many_attacks_could_set_it_off():
    with window_with("BAx", "fangs", kinds={"B": creatures(("join",))["own"]}) as window:
        window.point_at("x")
        assert window.texts.count("B: Join") == 1
        assert sum(stage.power == "join" for stage in window.hover.plan.stages) > 1
        rows = [row.texts[0] for row in window.hover.forecast]
        assert "x" not in rows[rows.index("B: Join") : rows.index("the roll")]


def test_a_reaction_with_no_attack_roll_is_not_given_a_chance_to_hit():
    with window_with("BAx", kinds={"B": creatures(("scold",))["own"]}, dice=(HIT,), order="A") as window:
        window.click_on("x")
        assert window.shows("It deals 1–8 damage, with no attack roll.") and not window.shows("to hit")


def test_a_side_effect_is_not_listed_as_provoked():
    with window_with("yA..x", "strain", order="A") as window:
        window.button("power strain")
        window.point_at("x")
        assert window.texts.index("Side effect") < window.texts.index("PROVOKES")


def test_the_log_gives_no_number_for_healing_the_unhurt():
    with window_with("A..x", "soothe") as window:
        window.button("power soothe")
        assert window.shows("A is already unhurt") and not window.shows("heals 0")


def test_a_card_names_the_bonus_from_an_allys_aura():
    with window_with("AB...C.x", kinds={"A": "veteran_war_priest"}, order="A") as window:
        window.point_at("B")
        assert window.shows("First up the Ladder: +2")
        window.point_at("C")
        assert not window.shows("First up the Ladder")


def test_a_long_name_takes_room_from_short_ones():
    with window_with("A..x", "bear", "lunge", "dash", "fangs", "blink", "trick", "oath") as window:
        assert "Oathkeeper's" in window.texts and not window.shortened_text()


def test_the_danger_of_a_square_is_shown_when_an_enemy_would_summon_more():
    with window_with("A....x", "lunge", kinds={"x": creatures(("muster",))["own"]}) as window:
        window.point_at((1, 0))
        assert len(window.hover.plan.danger.threats) == 2 and "DANGER THERE" in window.texts


def test_first_aid_is_off_the_bar_until_it_is_near_and_a_click_on_the_dying_ally_gives_it():
    with window_with("B..A.......x", "lunge", kinds={"B": "cleric"}, hp={"B": 0}) as window:
        assert "First Aid" not in window.texts
        window.click_on("B")
        assert window.commands()[1] == Use("first_aid", (1,)) and window.unit("B").up


def test_a_tooltip_spells_out_the_stages():
    with window_with("A..x", "bite") as window:
        window.point("power bite")
        assert window.shows("Venom: Attack")
