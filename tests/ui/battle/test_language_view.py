"""Zones, auras, stances, forms and summons, as the board, the cards and the log show them."""

from random import Random

import pygame
import pytest

from game.battle import Battle
from game.ecs.queries.auras import auras_on
from game.grid.space import Space
from game.model.commands import EndTurn, Place, Resign
from game.model.statuses import StatusEffect
from game.rules.registry import NAMES
from game.saves.narration import narrate
from game.ui.battle.panels.cards import card, zone_rows
from game.ui.battle.view import tokens
from game.ui.battle.view.notices import notice_for
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.zones import aura_areas, zone_areas
from game.ui.drawing import art, theme
from game.ui.drawing.canvas import Canvas
from tests.support.generated_language import language_scenario
from tests.support.language_window import LanguageWindow
from tests.support.random_play import random_command

MIDDLE = (5, 2)


def picture_of(window, square, pointed=None):
    """The pixels of a square, with no highlights."""
    canvas, camera = Canvas(window.app.canvas.surface.copy(), window.app.canvas.scale), window.screen.view.camera
    window.screen.view.draw(canvas, pointed=pointed)
    box = pygame.Rect(0, 0, camera.token, camera.token).move_to(center=camera.center_of(square))
    return pygame.image.tobytes(canvas.surface.subsurface(box), "RGB")


def words_of(rows):
    parts = ("name", "role", "value", "words")
    texts = [each for row in rows for each in (*(getattr(row, p, "") for p in parts), *getattr(row, "facts", ()))]
    return " ".join(filter(None, texts))


def card_of(window, name):
    unit = window.view.display.units[window.unit(name).id]
    return words_of(card(window.view.display, unit, window.view.looks[unit.side]))


def test_each_zone_has_its_own_look_and_leaves_no_trace():
    with LanguageWindow() as window:
        bare, outside, pictures = picture_of(window, MIDDLE), picture_of(window, (2, 4)), set()
        for power in "embers", "frost", "rampart":
            window.use(power, MIDDLE)
            pictures.add(picture_of(window, MIDDLE))
            assert picture_of(window, (2, 4)) == outside
            window.key("u")
        assert len(pictures | {bare}) == 4 and picture_of(window, MIDDLE) == bare


def test_a_zones_icons_tell_its_damage_and_its_terrain():
    with LanguageWindow() as window:
        window.use("frost", MIDDLE)
        [zone] = zone_areas(window.view.display, window.view.looks)
        assert zone.look.icons == ("cold", "difficult") and zone.side == window.view.looks["upper"]


def test_a_zone_fades_in_and_out():
    with LanguageWindow(speed=1) as window:
        display = window.view.display
        for power, square in ("embers", MIDDLE), ("release", None):
            window.begin(power, square)
            window.run_until(lambda: any(0 < each < 1 for each in display.fading.values()), 0.03, frames=100)
            window.settle()
        assert not display.fading and not display.things


def test_a_zone_says_what_it_does_whose_it_is_and_how_long_it_lasts():
    with LanguageWindow() as window:
        window.use("embers", (6, 4))
        words = words_of(zone_rows(window.view.display, window.view.looks, (5, 3)))
        assert "Embers A" in words and "3 fire damage" in words
        assert "until the end of A's next turn; a minor action sustains it" in words
        assert not zone_rows(window.view.display, window.view.looks, (4, 3))
        assert "In A's Embers" in card_of(window, "x")


def test_an_aura_is_drawn_on_just_the_squares_that_it_reaches():
    with LanguageWindow("..#..... .A#..... ..#..... ..#..... ........ .......x") as window:
        window.use("glow")
        [area] = aura_areas(window.view.display, window.view.looks, None)
        enemy, squares = window.unit("x"), {*Space(0, 0, 6).squares()} - {(1, 1)}
        assert area.squares == {each for each in squares if auras_on(window.battle.view, enemy.at(each))}
        assert (0, 3) in area.squares and (3, 1) not in area.squares


def test_an_aura_is_an_outline_until_its_owner_is_pointed_at():
    with LanguageWindow() as window:
        inside, edge = picture_of(window, (2, 2)), picture_of(window, (3, 2))
        window.use("glow")
        assert picture_of(window, (2, 2)) == inside and picture_of(window, (3, 2)) != edge
        assert picture_of(window, (2, 2), window.view.display.units[0]) != inside


def test_a_form_changes_the_figure_and_the_size_until_it_ends():
    with LanguageWindow(speed=1) as window:
        unit = window.view.display.units[0]
        window.use("grow")
        assert (unit.figure, unit.space, unit.growth, unit.offset) == ("ogre", window.unit("A").space, 1, (0, 0))
        assert unit.size == 2 and "Large" in card_of(window, "A")
        window.use("release")
        assert (unit.figure, unit.size) == ("goblin", 1)


def test_the_figures_of_forms_and_summons_can_be_loaded_ahead():
    with LanguageWindow() as window:
        art.figure.cache_clear()
        window.view.load_figures()
        loaded = art.figure.cache_info().misses
        tokens.load_figure(window.view.camera, "ogre", 2)
        tokens.load_figure(window.view.camera, "wolf", 1)
        assert art.figure.cache_info().misses == loaded


@pytest.mark.parametrize("power", ["brace", "wind"])
def test_a_stance_or_a_status_with_only_a_name_shows_on_the_token(power):
    with LanguageWindow() as window:
        before = picture_of(window, (1, 1))
        window.use(power)
        assert picture_of(window, (1, 1)) != before


def test_a_status_that_only_keeps_a_zone_is_not_a_warning():
    with LanguageWindow() as window:
        display = window.view.display
        window.use("wind")
        window.use("embers", MIDDLE)
        assert tokens.named_status(display.units[0], display.parts) == "Wound Up"


def test_a_summoned_creature_appears_names_its_maker_and_vanishes():
    with LanguageWindow(speed=1) as window:
        window.begin("call")
        assert window.floating_words() == ["Call", "Summoned"]
        assert window.log[-2:] == ["A uses Call", "A summons Wolf"]
        assert "Summoned by A. It lasts until A goes down." in card_of(window, "Wolf")
        window.begin("release")
        assert "Vanishes" in window.floating_words() and window.log[-2:] == ["A uses Release", "Wolf vanishes"]


def test_a_power_and_its_stage_are_announced_once():
    with LanguageWindow("A..x", speed=1) as window:
        window.begin("pounce")
        assert window.floating_words() == ["Pounce"]
        window.view.animator.skip()
        window.battle_screen.controller.give(Place((2, 0)))
        assert "Pounce" not in window.floating_words() and len([line for line in window.log if "Pounce" in line]) == 1
        assert any(" on x: " in line for line in window.log)


def test_a_jump_is_one_arc():
    with LanguageWindow("A...x", speed=1) as window:
        window.use("pounce")
        window.battle_screen.controller.give(Place((3, 0)))
        unit = window.view.display.units[0]
        window.run_until(lambda: unit.lift > 0.5 and unit.offset[0] > 1, seconds=0.02, frames=100)
        window.settle()
        assert "A jumps 3 squares" in window.log and (unit.square, unit.lift) == ((3, 0), 0)


def test_a_stance_floats_its_name_once():
    with LanguageWindow(speed=1) as window:
        window.begin("brace")
        assert window.floating_words() == ["Brace"] and window.log[-1] == "A takes a stance: Brace"


def test_sustaining_takes_one_line():
    with LanguageWindow() as window:
        window.use("embers", MIDDLE)
        for _ in range(2):
            window.battle_screen.controller.give(EndTurn())
            window.settle()
        window.use(window.unit("A").powers[-1].key)
        assert window.log[-2:] == ["A", "A sustains Embers"]


def test_surges_show_only_on_a_side_that_can_spend_them():
    with LanguageWindow("AB.x") as window:
        assert "Surges 1" in card_of(window, "B") and "Surges" not in card_of(window, "x")


def test_a_stable_creature_is_not_called_dying():
    stable = StatusEffect("Stable", "end_of_encounter", cannot=("death_saves",))
    with LanguageWindow("AB.x", kinds={"B": "fighter"}, hp={"B": 0}, conditions={"B": [stable]}) as window:
        assert "Stable" in card_of(window, "B") and "Dying" not in card_of(window, "B")


def test_a_replay_shows_zones_and_forms_at_each_moment_in_both_directions():
    with LanguageWindow() as window:
        window.use("embers", MIDDLE)
        window.use("grow")
        window.use("release")
        window.match.apply(Resign("lower"))
        window.run_until(lambda: window.over)
        window.click("Replay")
        view, playback, seen = window.screen.view, window.screen.playback, []
        playback.seek(playback.index.last)
        while playback.moment > playback.index.first:
            playback.step_back()
            unit = view.display.units[0]
            seen.append((len(zone_areas(view.display, view.looks)), unit.figure, unit.size))
        assert seen[:4] == [(0, "goblin", 1), (1, "ogre", 2), (1, "goblin", 1), (0, "goblin", 1)]


def shown(display, looks):
    units = [(each.id, each.space, each.figure, each.maker) for each in display.units.values() if each.present]
    return units, zone_areas(display, looks), aura_areas(display, looks, None)


@pytest.mark.parametrize("rules", NAMES)
def test_events_alone_show_generated_content_as_a_load_does(rules):
    random = Random(3)
    for seed in range(2):
        with Battle(language_scenario(random, rules), seed) as battle:
            display, looks = DisplayState(battle.scenario, battle.snapshot()), theme.side_looks(battle.scenario.sides)
            for _ in range(60):
                events = battle.apply(random_command(battle, random)) if battle.prompt else []
                for event in events:
                    display.apply(event)
                    assert (notice := notice_for(event, display)) is None or notice.words
                assert shown(display, looks) == shown(DisplayState(battle.scenario, battle.snapshot()), looks)
                assert all(line.text for line in narrate(battle.scenario, display.roster, events))
            assert all(card(display, unit, looks[unit.side], full=True) for unit in display.units.values())
