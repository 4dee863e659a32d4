import pygame
import pytest

from game.content.maps import load_map
from game.rules import registry
from game.saves.warbands import Warband, save_warband, saved_warbands
from game.ui.battle.lineup import Lineup
from game.ui.screens.setup import BattlePicker, SetupScreen
from game.ui.screens.warband import WarbandBuilder
from tests.support.map_things import battle, thing
from tests.support.tiled_maps import unit


def test_two_clicks_lead_from_the_menu_to_a_battle_against_the_computer(window):
    window.click("Solo")
    window.click("Fight")
    assert window.screen.match.controllers == {"heroes": "person", "monsters": "normal"}
    assert window.screen.match.path.stem == "ford"


def test_a_new_player_starts_on_learn_to_play(window):
    assert window.screen.form.focus == "Learn to play"


def test_three_keys_lead_from_the_menu_to_a_hotseat_battle(window):
    window.tab_to("Hotseat")
    window.press("return", "return")
    assert window.screen.match.people == ["heroes", "monsters"]


def test_four_sides_can_be_any_mix_of_people_and_computer(window):
    window.click("Solo")
    window.click("4")
    sides = window.screen.lineup.loaded.sides
    for side, keys in zip(sides, [["right"], ["right"], ["left", "left"], []], strict=True):
        window.tab_to(f"player of {side}")
        window.press(*keys)
    window.click("Fight")
    assert list(window.screen.match.controllers.values()) == ["easy", "hard", "person", "normal"]


@pytest.mark.parametrize("rules", registry.NAMES[1:])
def test_a_map_can_be_fought_by_another_rule_set(window, rules):
    window.click("Solo")
    window.click(registry.rule_set(rules).title)
    window.click("Fight")
    assert window.screen.match.scenario.rules == rules


def test_the_chosen_level_stays_when_another_battle_is_chosen(window):
    window.click("Solo")
    window.click("Normal computer")
    window.click("The Arena")
    assert list(window.screen.lineup.controllers.values()) == ["person", "hard"]


@pytest.fixture
def builder(window):
    window.click("Solo")
    window.click("warband of heroes")
    return window


def recruit(builder, name, count=1):
    builder.click("find")
    builder.press("a", mod=pygame.KMOD_CTRL)
    builder.type(name)
    for _ in range(count):
        builder.click("Add")


def test_a_built_warband_takes_the_field(builder):
    builder.click("Clear")
    recruit(builder, "paladin", 2)
    recruit(builder, "rogue", 2)
    for target in "Remove", "Take the field", "Fight":
        builder.click(target)
    setups = builder.screen.match.scenario.units
    assert [setup.kind for setup in setups if setup.side == "heroes"] == ["paladin", "paladin", "rogue"]


def recruits(builder):
    return next(widget for widget in builder.screen.form.widgets if widget.name == "recruits").rows


def test_typing_narrows_the_recruits_and_selects_the_first(builder):
    builder.click("Clear")
    builder.click("find")
    builder.type("GOBLIN 1")
    assert recruits(builder) and all("Goblin" in row.title and "Level 1 " in row.detail for row in recruits(builder))
    builder.click("Add")
    assert builder.texts.count(recruits(builder)[0].title) == 3
    builder.click("find")
    builder.type("zzz")
    assert builder.shows("No creature has")


def test_nobody_is_added_when_the_search_finds_nobody(builder):
    builder.click("Clear")
    builder.click("find")
    builder.type("zzz")
    builder.click("Add")
    assert builder.shows("Nobody yet.")


def test_the_recruits_can_be_sorted_by_level_or_by_name(builder):
    builder.click("Level")
    levels = [int(row.detail.split()[1]) for row in recruits(builder)]
    builder.click("Name")
    names = [row.title for row in recruits(builder)]
    assert levels == sorted(levels) and names == sorted(names, key=str.casefold)


def test_a_warband_cannot_grow_past_the_budget(builder):
    builder.click("Clear")
    builder.tab_to("recruits")
    builder.press(*["return"] * 12)
    builder.click("Take the field")
    lineup = builder.screen.lineup
    catalog = lineup.loaded.catalog
    assert len(lineup.members("heroes")) == catalog.budget // catalog.creatures["fighter"].points


@pytest.mark.parametrize(("kinds", "reason"), [(("ogre",) * 30, "over the budget"), (("gnoll",), "has no gnoll")])
def test_a_saved_warband_that_does_not_suit_is_refused_with_the_reason(builder, kinds, reason):
    save_warband(Warband(name="Odd", rules="d20", members=kinds))
    builder.click("Load")
    builder.press("return")
    if isinstance(builder.screen, WarbandBuilder):
        builder.click("Take the field")
    assert builder.shows(reason)
    assert not isinstance(builder.screen, BattlePicker)


def test_an_untouched_warband_keeps_the_maps_names_and_places(builder):
    builder.click("Take the field")
    assert builder.screen.lineup.as_drawn


def test_leaving_a_changed_warband_asks_first(builder):
    builder.click("Remove")
    builder.press("escape")
    assert builder.shows("Discard the changes?")


def test_a_warband_is_saved_loaded_and_deleted(builder):
    builder.click("Clear")
    recruit(builder, "wizard")
    builder.click("Save")
    builder.type("Ωμάδα")
    builder.press("return")
    for target in "Clear", "Load", "Ωμάδα", "Take the field":
        builder.click(target)
    assert builder.screen.lineup.members("heroes") == ("wizard",)
    for target in "warband of heroes", "Load", "Delete", "Delete":
        builder.click(target)
    assert not saved_warbands("d20").warbands


def test_saving_over_a_warband_asks_first(builder):
    earlier = Warband(name="Mine", rules="d20", members=("ogre",))
    save_warband(earlier)
    builder.click("Save")
    builder.type("mine")
    builder.press("return")
    assert list(saved_warbands("d20").warbands.values()) == [earlier]
    builder.click("Replace")
    [replaced] = saved_warbands("d20").warbands.values()
    assert replaced.members == Lineup.hotseat(load_map("ford")).members("heroes")


def test_the_space_that_opens_the_name_box_is_not_typed_into_it(builder):
    builder.tab_to("Save")
    builder.press("space")
    assert builder.shows("Its name")


def test_the_menu_loads_the_battles_while_it_waits_and_then_sleeps(window, monkeypatch):
    window.run_until(lambda: window.screen.wake_in() is None, frames=200)
    monkeypatch.delattr("game.ui.screens.battle_list.load_map")
    window.click("Solo")
    assert window.shows("The Ford")


def test_a_side_that_starts_in_the_dark_is_not_shown_but_can_be_edited(window, tmp_path):
    units = unit("fighter", "heroes", 0, 0), unit("goblin", "monsters", 4, 0)
    lineup = Lineup.hotseat(battle(tmp_path, ".....", *units, thing("room", 3, 0, 2, 1)))
    assert (lineup.members("heroes"), lineup.members("monsters")) == (("fighter",), ())
    window.app.push(SetupScreen(window.app, lineup))
    window.frame()
    window.click("warband of monsters")
    assert isinstance(window.screen, WarbandBuilder) and not window.shows("Goblin")
    window.click("Take the field")
    assert window.shows("None in view at the start") and window.screen.lineup.as_drawn
