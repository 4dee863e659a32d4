"""Powers with stages, choices, granted moves, walls and granted powers, played in the window."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.battle import Battle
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
from tests.support.diagrams import only, scenario_from, start_turns
from tests.support.generated_language import language_scenario
from tests.support.sheets import catalog_from

POWERS = """
[power]
lunge = { usage = "encounter", before = { shift = 3 }, weapon_dice = 1 }
dash = { usage = "encounter", before = { move = 3 }, weapon_dice = 1 }
vault = { before = { jump = 3 }, weapon_dice = 1 }
oath = { name = "Oathkeeper's Blade", weapon_dice = 1 }
muster = { action = "automatic", trigger = "self starts turn", shape = "personal", always.summon = "pet" }
fangs = { shape = "personal", always = { use = ["melee", "melee"] } }
blink = { usage = "encounter", action = "move", shape = "personal", always = { teleport = 3 } }
trick = { weapon_dice = 1, hit.choose = [{ name = "Trip", condition = "prone" }, { name = "Shove", push = 2 }] }
dare = { weapon_dice = 1, hit = { condition = "prone", optional = true } }
rally = { weapon_dice = 1, hit = { to = "one ally", within = 3, temporary_hp = 5 } }
bite = { damage = "1d4", hit.use = { name = "Venom", against = "fortitude", damage = "2 poison" } }
stomp = { weapon_dice = 1, hit = [{ damage = 3, if = "target prone" }, { condition = "slowed" }] }
cinders = { shape = "wall", size = 3, always = { zone = { terrain = "hazard", damage = 5 }, sustain = "minor" } }
mire = { shape = "area", size = 1, always.zone = { affects = "creatures", on_enter = { condition = "immobilized" } } }
curse = { shape = "anywhere", against = "will", damage = "1d4" }
pack = { usage = "encounter", shape = "area", size = 0, always = { summon = "pet" } }
dodge = { action = "reaction", trigger = "missed", before = { shift = 2 }, shape = "personal", always.temporary_hp = 1 }
flare = { action = "free", trigger = "self ends turn", shape = "ranged", damage = "1d4" }
vigor = { action = "automatic", trigger = "self hits", always = { to = "self", temporary_hp = 1 } }
join = { action = "reaction", trigger = "ally hits enemy", shape = "close", range = 5, damage = "1d4" }
scold = { action = "reaction", trigger = "ally hits enemy", shape = "close", range = 5, always.damage = "1d8" }
strain = { shape = "ranged", damage = "1d4", always = { to = "self", damage = 2 } }
soothe = { shape = "personal", always.heal = 5 }
[power.bear]
action = "minor"
shape = "personal"
always.form = true
always.powers = [
    { name = "Maul", damage = "2d8" },
    { name = "Snarl", action = "free", trigger = "self hits", always = { to = "self", temporary_hp = 2 } },
]
[monster]
pet = { based_on = "goblin" }
brute = { based_on = "goblin", powers = [], hp = 200, immune = ["slowed"] }
"""
HIT, MISS = 19, 2


@cache
def creatures(powers):
    hero = f'[hero.own]\nbased_on = "fighter"\npowers = {list(powers)}'
    return catalog_from("d20", POWERS + hero).creatures


def window_with(diagram, *powers, dice=(), order="", kinds=(), **more):
    """A has those powers, and every enemy is a brute."""
    known = creatures(powers)
    kinds = {"A": known["own"], **dict.fromkeys("xyz", known["brute"]), **dict(kinds)}
    scenario = scenario_from(diagram, kinds=kinds, **more)
    scenario = replace(scenario, creatures={**scenario.creatures, "pet": known["pet"]})
    with Battle(scenario) as battle:
        start_turns(battle, order, dice)
        people = dict.fromkeys(scenario.sides, PERSON)
        return BattleWindow(Match(scenario, art_for(scenario.board), people, 1, snapshot=battle.snapshot()))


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
        window.key("3", "tab", "return")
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
        window.key("3", "3")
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
        window.key("3", "3")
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
        window.key("3")
        assert window.hover.plan.action.area == {(3, 0), (3, 1), (3, 2)}
        window.key("3")
        window.click_on((3, 1))
        assert [window.battle.board.at((x, 1)) for x in range(1, 6)] == ["open", *["hazard"] * 3, "open"]


def test_ending_a_turn_with_something_unsustained_asks_first():
    with window_with("A............x", "cinders") as window:
        window.key("3")
        window.click_on((3, 0))
        end_turn(window)
        end_turn(window)
        window.key("e")
        assert window.shows("has not used Sustain Cinders")
        window.key("escape")
        window.button("Sustain Cinders")
        window.click_on("A")
        window.key("e")
        assert not window.shows("has not used")
        window.key("return")
        assert window.commands()[-1] == EndTurn() and window.battle.board.at((3, 0)) == "hazard"


def test_a_move_shows_where_a_zone_stops_it_and_what_it_gives():
    with window_with("A.......x", "mire") as window:
        window.key("3")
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
        window.key("3", "3")
        window.button("Maul")
        window.click_on("x")
        assert isinstance(window.decision, Reaction)
        window.key("a")
        window.app.push(SettingsDialog(window.app, window.match.scenario))
        window.frame()
        assert list(window.app.settings.reactions.values()) == ["always"]
        assert "Snarl" in window.texts and "Vigor" not in window.texts


def test_the_bar_holds_nine_powers_with_granted_ones_and_first_aid():
    nine = "bear", "lunge", "dash", "fangs", "blink", "trick", "dare", "rally", "cinders"
    with window_with("BA.x", *nine, kinds={"B": "cleric"}, hp={"B": 0}) as window:
        window.key("1", "1")
        window.point_at("x")
        assert {*map(str.title, nine), "Maul", "First Aid", "More"} <= set(window.texts)
        assert not window.shortened_text()


@pytest.mark.parametrize("kind", ["veteran_binder", "veteran_paladin", "veteran_shaper"])
def test_nine_buttons_say_in_full_how_often_they_can_be_used(kind):
    with window_with("A..x", kinds={"A": kind}) as window:
        assert {"9", "once"} <= set(window.texts) and not window.shortened_text()


def test_an_allys_reaction_is_listed_once_however_many_attacks_could_set_it_off():
    with window_with("BAx", "fangs", kinds={"B": creatures(("join",))["own"]}) as window:
        window.point_at("x")
        assert window.texts.count("B: Join") == 1
        assert sum(stage.power == "join" for stage in window.hover.plan.stages) > 1
        assert "x" not in window.texts[window.texts.index("B: Join") : window.texts.index("THE ROLL")]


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
