"""Powers with stages, choices, granted moves, walls and granted powers, played in the window."""

from random import Random

import pytest

from game.model.commands import Decline, EndTurn, Place, React, Use, Walk
from game.model.events import Attacked
from game.rules.registry import NAMES
from game.saves.container import PERSON
from game.ui.battle.decisions import Placement, Reaction
from game.ui.battle.match import Match
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.turn import TurnDecision
from game.ui.mapview.painter import art_for
from game.ui.screens.settings import SettingsDialog
from tests.support.battle_window import BattleWindow
from tests.support.diagrams import only
from tests.support.generated_language import language_scenario
from tests.support.stage_window import HIT, MISS, window_with


def attacked(window):
    return [window.battle.units[event.target].name for event in only(Attacked, window.match.events)]


def end_turn(window):
    window.key("e")
    if window.screen is not window.battle_screen:
        window.key("return")


def has(window, name, condition):
    return condition in window.unit(name).capabilities.conditions


def test_one_click_on_an_enemy_makes_the_move_and_the_attack_that_were_previewed():
    with window_with("....y A...x", "lunge") as window:
        window.button("power lunge")
        window.point_at("x")
        end = window.hover.plan.end
        assert {"Shift", "3 squares", "Hit"} <= set(window.texts) and not window.commands()
        window.click_on("x")
        assert (window.unit("A").space.square, attacked(window)) == (end, ["x"])
        assert isinstance(window.decision, TurnDecision)


def test_the_same_is_done_by_keyboard_and_walks_first_if_it_must():
    with window_with("A........x", "lunge") as window:
        window.key("2", "tab", "return")
        assert [type(command) for command in window.commands()] == [Walk, Use, Place]
        assert attacked(window) == ["x"]


def test_an_enemy_out_of_reach_does_not_spend_the_power():
    with window_with("A..............x", "lunge", "fangs") as window:
        window.button("power lunge")
        window.click_on("x")
        window.click_on("A")
        window.button("power fangs")
        window.button("power fangs")
        assert not window.commands() and window.shows("No enemy is in reach")


def test_a_square_shows_its_targets_and_only_the_open_choice_is_asked_and_can_be_undone():
    with window_with("....y A...x", "lunge") as window:
        window.button("power lunge")
        window.point_at((3, 1))
        assert len(window.hover.plan.targets) == 2
        window.click_on((3, 1))
        assert isinstance(window.decision, StageChoice) and not attacked(window)
        window.button("Undo")
        assert isinstance(window.decision, Placement)
        window.click_on("y")
        assert attacked(window) == ["y"]


def test_staying_put_shows_the_attack_that_it_leads_to():
    with window_with(".Ax", "lunge") as window:
        window.key("2", "2")
        window.point("Stay put")
        assert isinstance(window.decision, Placement) and window.shows("% · ")


def test_a_granted_move_shows_what_it_provokes_and_goes_on_after_it():
    with window_with("....z xA..y", "dash", dice=(MISS,)) as window:
        window.button("power dash")
        window.point_at("y")
        assert "PROVOKES" in window.texts
        window.click_on("y")
        assert attacked(window) == ["A", "y"]


def test_a_power_that_only_moves_its_user_takes_one_click_on_a_square():
    with window_with("A_...x", "blink") as window:
        window.button("power blink")
        window.click_on((4, 0))
        assert not window.commands()
        window.point_at((3, 0))
        assert window.wait_for_estimate().sources == {window.unit("x").id}
        window.click_on((3, 0))
        assert window.commands() == [Use("blink"), Place((3, 0))]


def test_a_jump_is_called_a_jump():
    with window_with("A_.x", "vault") as window:
        window.button("power vault")
        window.point_at("x")
        assert "Jump" in window.texts and window.shows("Use Vault to jump there and attack.")


def test_a_move_with_nowhere_to_go_is_not_spent():
    with window_with("A#...x", "blink") as window:
        window.key("2", "2")
        assert not window.commands() and window.shows("nowhere to go")


def test_a_plain_click_uses_two_attacks_and_previews_their_total():
    with window_with("A..x", "fangs") as window:
        window.point_at("x")
        assert {"THEN", "In all, x"} <= set(window.texts)
        window.click_on("x")
        assert attacked(window) == ["x", "x"]


def test_a_second_attack_is_aimed_after_the_first_is_rolled():
    with window_with("xAy", "fangs") as window:
        window.click_on("y")
        assert isinstance(window.decision, StageChoice)
        window.key("tab", "return")
        assert attacked(window) == ["y", "x"]


def test_the_keyboard_cursor_goes_to_a_target_of_the_next_stage():
    with window_with("xAy", "fangs") as window:
        window.key("tab", "return", "return")
        assert attacked(window) == ["x", "x"]


def test_a_later_stage_says_when_it_comes():
    with window_with("Ax", "bite") as window:
        window.button("power bite")
        window.point_at("x")
        assert {"Venom", "On a hit, on x"} <= set(window.texts)


@pytest.mark.parametrize("by_keys", [False, True])
def test_an_option_is_previewed_before_it_is_taken(by_keys):
    with window_with("Ax...", "trick", dice=(HIT,)) as window:
        window.button("power trick")
        window.point_at("x")
        assert "Trip or Shove" in window.texts
        window.click_on("x")
        window.key("2") if by_keys else window.point("Shove")
        assert window.hover.plan.power.name == "Shove" and len(window.commands()) == 1
        window.key("2") if by_keys else window.button("Shove")
        window.click_on((3, 0))
        assert window.unit("x").space.square == (3, 0) and not has(window, "x", "prone")


@pytest.mark.parametrize(("key", "prone"), [("y", True), ("n", False)])
def test_an_optional_effect_is_used_or_skipped(key, prone):
    with window_with("Ax", "dare", dice=(HIT,)) as window:
        window.button("power dare")
        window.click_on("x")
        window.key(key)
        assert has(window, "x", "prone") == prone and isinstance(window.decision, TurnDecision)


def test_one_ally_is_picked_on_the_board():
    with window_with("CBAx", "rally", dice=(HIT,)) as window:
        window.button("power rally")
        window.click_on("x")
        window.click_on("x")
        window.click_on("C")
        assert [window.unit(name).temporary_hp for name in "BC"] == [0, 5]


@pytest.mark.parametrize(("conditions", "answer"), [(["prone"], "yes"), ([], "no")])
def test_a_preview_says_which_effects_apply_to_the_target(conditions, answer):
    with window_with("Ax", "stomp", conditions={"x": conditions}) as window:
        window.button("power stomp")
        window.point_at("x")
        assert {"If it is prone", answer, "Immune to slowed"} <= set(window.texts)


def test_a_wall_is_turned_by_choosing_it_again():
    with window_with("......x A...... .......", "cinders") as window:
        window.point_at((3, 1))
        window.key("2")
        assert window.hover.plan.action.area == {(3, 0), (3, 1), (3, 2)}
        window.key("2")
        window.click_on((3, 1))
        assert [window.battle.board.at((x, 1)) for x in range(1, 6)] == ["open", *["hazard"] * 3, "open"]


def test_ending_a_turn_with_something_unsustained_asks_first():
    with window_with("A............x", "cinders") as window:
        window.key("2")
        window.click_on((3, 0))
        end_turn(window)
        end_turn(window)
        window.key("e")
        assert window.shows("has not used Sustain Cinders")
        window.key("escape")
        window.button("Sustain Cinders")
        window.key("e")
        assert not window.shows("has not used")
        window.key("return")
        assert window.commands()[-1] == EndTurn() and window.battle.board.at((3, 0)) == "hazard"


def test_a_move_shows_where_a_zone_stops_it_and_what_it_gives():
    with window_with("A.......x", "mire") as window:
        window.key("2")
        window.click_on((3, 0))
        window.point_at((5, 0))
        assert window.hover.markup.ghost[1].square == (2, 0)
        assert window.shows("stopped after 2 squares") and window.shows("Mire: immobilized")


def test_a_power_with_no_range_neither_walks_nor_shades_the_board():
    with window_with("A#....x", "curse") as window:
        window.button("power curse")
        assert not window.decision.floor_highlights
        window.click_on("x")
        assert window.commands() == [Use("curse", (1,))]


def test_a_summoned_creature_is_placed_on_empty_ground_and_played_by_its_side():
    with window_with("A............x", "pack") as window:
        window.button("power pack")
        window.click_on((3, 0))
        end_turn(window)
        end_turn(window)
        window.click_on((4, 0))
        assert window.battle.unit_at((4, 0)).kind == "pet"


def test_a_reaction_in_an_enemy_turn_can_lead_to_a_move():
    with window_with("..Ax", "dodge", order="x", dice=(MISS,)) as window:
        window.click_on("A")
        window.key("y")
        window.click_on((0, 0))
        assert window.unit("A").space.square == (0, 0) and window.decision.unit.name == "x"


def test_a_free_power_is_aimed_or_skipped_after_it_is_taken():
    with window_with("A.......xy", "flare") as window:
        end_turn(window)
        window.key("y")
        window.point_at("y")
        assert isinstance(window.decision, StageChoice) and "Hit" in window.texts
        window.button("Skip it")
        assert window.commands() == [EndTurn(), React(), Decline()]


def test_a_granted_free_power_has_a_preset_answer_and_an_automatic_one_has_none():
    with window_with("Ax", "bear", "vigor", dice=(HIT,)) as window:
        window.key("2", "2")
        window.button("Maul")
        window.click_on("x")
        assert isinstance(window.decision, Reaction)
        window.key("a")
        window.app.push(SettingsDialog(window.app, window.match.scenario))
        window.frame()
        assert list(window.app.settings.reactions.values()) == ["always"]
        assert "Snarl" in window.texts and "Vigor" not in window.texts


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_clicks_and_keys_crashes_or_sticks_on_generated_content(seed):
    random = Random(seed)
    scenario = language_scenario(random, ("d20", *NAMES)[seed % 4])
    match = Match(scenario, art_for(scenario.board), dict.fromkeys(scenario.sides, PERSON), seed)
    with BattleWindow(match) as window:
        for step in range(300):
            while window.screen is not window.battle_screen and not window.over:
                window.press("return")
            window.settle()
            if window.over or (step >= 60 and any(isinstance(command, Use) for command in window.commands())):
                break
            near = window.decision.subject.space if window.decision.subject else window.battle.units[0].space
            square = near.x + random.randint(-2, 2), near.y + random.randint(-2, 2)
            place = random.choice([square, *window.decision.stops()[:3]])
            window.press(random.choice([*"1233445566778yyne", "tab", "u"]))
            if window.screen is window.battle_screen:
                window.click(window.pixel(place))
        assert any(isinstance(command, Use) for command in window.commands())
