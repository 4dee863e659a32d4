"""Making, leveling and equipping heroes, through real events."""

from itertools import combinations
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content import heroes
from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.model.heroes import EMBLEMS, Look
from game.saves.warbands import Warband, save_warband
from game.ui.battle.lineup import Lineup
from game.ui.drawing import art
from game.ui.screens.heroes import EquipmentScreen, HeroEditor, PickScreen, SheetScreen
from game.ui.screens.menu import Menu
from game.ui.screens.setup import SetupScreen
from tests.support.sheets import catalog_from

CATALOG = load_catalog("d20")
REAVER = replace(heroes.new_hero(CATALOG, "reaver", 3, name="Odile"), items=("first_word",))
WIZARD = heroes.new_hero(CATALOG, "wizard", 3, name="Eska")


def show(window, screen, *arguments, **options):
    """Opens a screen, and returns the list of what its callback is given."""
    results = []
    window.app.push(screen(window.app, CATALOG, *arguments, lambda *given: results.append(given), **options))
    window.frame()
    return results


def test_one_click_takes_a_sensible_hero(window):
    results = show(window, HeroEditor, REAVER)
    window.click("Done")
    assert results == [(REAVER,)] and isinstance(window.screen, Menu)


def test_a_hero_is_made_by_the_keyboard_alone(window):
    results = show(window, HeroEditor, heroes.new_hero(CATALOG, "reaver"))
    window.press("down")
    window.tab_to("name")
    window.type("  Ωμάδα   狼 ")
    window.tab_to("emblem")
    window.press(*["left"] * 8)
    window.tab_to("picks")
    window.press("return", "2", "return")
    window.choose("Done")
    [(made,)] = results
    assert (made.kind, made.name, made.look.emblem) == ("paladin", "Ωμάδα 狼", "star")
    assert "pay_the_tithe" in made.picks and "call_to_account" not in made.picks


def test_looking_at_another_build_loses_no_pick_and_leaving_asks_first(window):
    changed = heroes.with_pick(CATALOG, REAVER, "toll_gate")
    show(window, HeroEditor, changed)
    window.press("down", "up")
    assert window.screen.hero == changed
    window.press("down", "escape")
    assert window.shows("Discard the changes?")


def test_a_level_shows_its_numbers_and_needs_a_pick(window):
    results = show(window, PickScreen, heroes.with_level(CATALOG, REAVER, 4), before=REAVER)
    assert window.shows("49 43 Hit points") and window.shows("Resist 3 to all damage")
    window.click("Done")
    assert not results
    window.click("Woodcutter")
    window.click("Done")
    assert results == [(replace(REAVER, level=4, picks=(*REAVER.picks, "woodcutter")),)]


def test_every_choice_of_a_long_offer_can_be_reached(window):
    powers = "anvil_stroke, seeing_red, toll_gate, red_ribbon, elsewhere"
    catalog = catalog_from(
        "d20", f'[class.fighter]\nbased_on = "fighter"\noffers = {{ level = 1, powers = "{powers}" }}'
    )
    results = []
    window.app.push(PickScreen(window.app, catalog, replace(REAVER, picks=()), results.append))
    window.frame()
    for target in "more", "Elsewhere", "Done":
        window.click(target)
    assert results[0].picks == ("elsewhere",)


def test_an_item_shows_what_it_changes_and_swaps_with_the_one_in_its_slot(window):
    results = show(window, EquipmentScreen, [REAVER, WIZARD], ["boar_spear"])
    assert window.shows("+8, 1d10+4, reach 2") and window.shows("REPLACES")
    window.press("2", "return")
    assert window.shows("Eska cannot use it") and not results
    window.press("1", "return")
    window.click("Take off")
    assert results == [
        ((replace(REAVER, items=("boar_spear",)), WIZARD), ("first_word",)),
        ((replace(REAVER, items=()), WIZARD), ("first_word", "boar_spear")),
    ]


def test_fumbling_with_equipment_neither_loses_nor_copies_an_item(window):
    pack, random = ["glue_pot", "glue_pot", "fire_flask", "hazel_switch", "boar_spear", "eelskin"], Random(2)
    results = show(window, EquipmentScreen, [REAVER, WIZARD], pack)
    for _ in range(90):
        window.press(random.choice(["return"] * 4 + ["down", "down", "up", "1", "2"]))
        window.screen.form.focus = random.choice(["pack", "pack", "slots", "act"])
    assert len(results) > 5
    for party, spare in results:
        assert sorted([*spare, *party[0].items, *party[1].items]) == sorted([*pack, "first_word"])


def test_no_text_is_cut_off_or_overlaps_in_the_smallest_window(window):
    loaded = replace(REAVER, name="W" * 20, items=("bell_metal", "troll_hide", "war_drum", "dawn_water", "ogre_milk"))
    for screen in (
        HeroEditor(window.app, CATALOG, heroes.with_level(CATALOG, loaded, 6), print, points_left=900),
        PickScreen(window.app, CATALOG, heroes.with_level(CATALOG, loaded, 4), print, before=loaded),
        EquipmentScreen(window.app, CATALOG, [loaded, WIZARD, REAVER, WIZARD], list(CATALOG.items), print),
        SheetScreen(window.app, CATALOG, loaded, ["seeing_red"]),
    ):
        window.app.push(screen)
        window.frame()
        assert not window.overlapping_text() and not window.shortened_text(), screen


def test_heroes_of_one_build_and_color_differ_on_the_board_and_in_the_turn_order(window):
    figures = [CATALOG.creature(replace(REAVER, look=Look("red", emblem))).figure for emblem in EMBLEMS]
    for draw in art.figure, art.portrait:
        assert all(
            one != other
            for one, other in combinations([pygame.image.tobytes(draw(each, 32), "RGB") for each in figures], 2)
        )


def open_builder(window):
    window.app.push(SetupScreen(window.app, Lineup.hotseat(load_map("ford"))))
    window.frame()
    for target in "warband of heroes", "Clear":
        window.click(target)


def test_a_hero_made_in_the_warband_builder_fights_with_its_name_level_and_item(window):
    open_builder(window)
    window.click("Make a hero")
    window.tab_to("name")
    window.type("Жук")
    for target in "4", "Items", "Boar Spear", "Give to Жук", "Done", "Done", "Take the field", "Fight":
        window.click(target)
    scenario = window.screen.match.scenario
    [unit] = [unit for unit in scenario.units if unit.side == "heroes"]
    creature = scenario.creatures[unit.kind]
    assert (unit.name, creature.role, creature.power("melee").name) == ("Жук", "Level 4 fighter", "Boar Spear")


def test_a_costly_party_needs_a_larger_budget_which_the_other_side_then_has_too(window):
    party = (heroes.new_hero(CATALOG, "reaver", 6),) * 3
    save_warband(Warband(name="Party", rules="d20", members=party))
    open_builder(window)
    for target in "Load", "Party", "Take the field":
        window.click(target)
    assert window.shows("over the budget")
    for target in "budget", "Take the field", "warband of monsters":
        window.click(target)
    assert window.shows(f"Budget: {CATALOG.points(party)}")


@pytest.mark.parametrize(("changes", "reason"), [({"kind": "monk"}, "has no monk"), ({"level": 1}, "needs level 2")])
def test_a_saved_hero_that_cannot_be_built_is_refused_with_the_reason(window, changes, reason):
    save_warband(Warband(name="Odd", rules="d20", members=(replace(REAVER, **changes),)))
    open_builder(window)
    window.click("Load")
    window.press("return")
    assert window.shows(reason) and window.shows("Load a warband")
