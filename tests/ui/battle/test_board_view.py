"""The board as it is shown: events, the camera, and the room that text has."""

import math
from random import Random

import pygame
import pytest

from game.battle import Battle
from game.content.maps import load_map
from game.model.commands import Begin
from game.model.events import RoundBegan
from game.model.phrases import side_name
from game.rules.registry import NAMES
from game.saves.narration import narrate
from game.ui.battle.hover import turn_warm_ups
from game.ui.battle.key_help import KeysDialog
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.view.effects import FloatingText, without_overlaps
from game.ui.battle.view.figures import figure_pieces
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import draw_health_and_status, draw_pieces
from game.ui.drawing import theme
from tests.support.battle_window import BattleWindow, match_from
from tests.support.board_window import board_pixels
from tests.support.custom_maps import write_wordy_map
from tests.support.random_play import random_command, random_scenario

FIELD = " ".join(["A" + "." * 59, *["." * 60] * 38, "." * 59 + "x"])


def seen(display):
    here = [unit for unit in display.units.values() if unit.present]
    return [(each.id, each.square, each.hp, each.temporary_hp, each.statuses, each.side, each.down) for each in here]


@pytest.mark.parametrize("rules", NAMES)
def test_events_alone_keep_the_display_in_step_and_all_can_be_told(rules):
    random = Random(1)
    for seed in range(4):
        with Battle(random_scenario(random, rules), seed) as battle:
            display = DisplayState(battle.scenario, battle.snapshot())
            for _ in range(80):
                events = battle.apply(random_command(battle, random)) if battle.prompt else []
                for event in events:
                    display.apply(event)
                assert seen(display) == seen(DisplayState(battle.scenario, battle.snapshot()))
                assert all(line.text for line in narrate(battle.scenario, display.roster, events))


def test_a_bar_changes_when_the_attack_lands_and_not_before():
    with BattleWindow(match_from("Ax", dice=(19,)), speed=1) as window:
        victim = window.battle_screen.view.display.units[1]
        window.click(window.pixel("x"))
        assert window.unit("x").hp < victim.hp == victim.creature.hp
        window.press("space")
        assert victim.hp == window.unit("x").hp


def test_a_still_screen_wakes_only_for_a_few_breaths_a_second():
    with BattleWindow(match_from("A..x"), speed=1) as window:
        window.run_until(lambda: window.battle_screen.wake_in() and not window.frame(0.01))
        pictures = set()
        for _ in range(4):
            assert window.frame(window.battle_screen.wake_in() + 0.001)
            assert window.battle_screen.wake_in() > 0.3 and not window.frame(0.1)
            pictures.add(board_pixels(window.app, window.battle_screen.view))
        assert len(pictures) == 4


def test_a_still_screen_sleeps_when_animation_is_skipped():
    with BattleWindow(match_from("A..x"), speed=0) as window:
        window.run_until(lambda: not window.frame(0.25))
        assert window.battle_screen.wake_in() is None


def test_dragging_pans_without_moving_anybody_and_the_camera_follows_the_turn():
    with BattleWindow(match_from(FIELD)) as window:
        camera = window.battle_screen.view.camera
        before = window.pixel((4, 4))
        window.drag(before, window.pixel((2, 3)))
        assert window.pixel((4, 4)) < before and not window.commands()
        window.key("e")
        assert camera.viewport.collidepoint(window.pixel("x"))


def test_the_wheel_zooms_about_the_pointer_and_f_shows_all():
    with BattleWindow(match_from(FIELD)) as window:
        camera = window.battle_screen.view.camera
        pixel, zoom = window.point(window.pixel((6, 5))), camera.zoom
        window.wheel(2)
        assert camera.zoom > zoom and camera.square_at(pixel) == (6, 5)
        window.key("f")
        assert camera.viewport.collidepoint(window.pixel("A")) and camera.viewport.collidepoint(window.pixel("x"))
        window.wheel(3)
        corner = camera.corner
        window.press("right", mod=pygame.KMOD_LSHIFT)
        assert camera.corner[0] > corner[0]


def test_one_key_lists_the_keys_and_one_outlines_the_terrain():
    with BattleWindow(match_from("A~.x")) as window:
        window.key("t")
        assert "Difficult ground" in window.texts
        window.key("f1")
        assert isinstance(window.screen, KeysDialog) and not window.shortened_text()


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_long_and_foreign_names_never_overlap(tmp_path, size):
    match = Match.of(Lineup.hotseat(load_map(write_wordy_map(tmp_path / "wordy.tmx"))), 1)
    with BattleWindow(match, size) as window:
        for _ in match.scenario.units:
            window.key("tab")
            assert not window.overlapping_text() and not window.shortened_text()


@pytest.mark.parametrize("width", [24, 30, 44, 60])
def test_status_and_signs_leave_a_figure_in_view(width):
    ailing = {"A": ["slowed", "dazed", "marked", "blinded"]}
    with BattleWindow(match_from(FIELD, conditions=ailing, hp={"A": 3})) as window:
        view = window.battle_screen.view
        camera, unit = view.camera, view.display.units[0]
        camera.zoom_by(math.log(width / camera.token, 1.25), window.pixel("A"))
        figure, status = (pygame.Surface(window.app.canvas.surface.size, pygame.SRCALPHA) for _ in range(2))
        draw_pieces(figure, figure_pieces(camera, unit))
        draw_health_and_status(status, camera, unit, view.looks[unit.side], view.display.parts)
        body, cover = map(pygame.mask.from_surface, (figure, status))
        assert cover.count() and body.overlap_area(cover, (0, 0)) < 0.2 * body.count()


def test_the_keyboard_keeps_a_creature_in_view_with_its_target():
    column = " ".join(["." * 40] * 20 + ["A" + "." * 39] + ["." * 40] * 8 + ["x" + "." * 39] + ["." * 40] * 20)
    with BattleWindow(match_from(column)) as window:
        window.key("tab")
        view = window.battle_screen.view.camera.viewport
        assert view.collidepoint(window.pixel("A")) and view.collidepoint(window.pixel("x"))


def test_warming_up_a_turn_changes_nothing():
    with BattleWindow(match_from("A..x ..y.")) as window:
        before = window.battle.snapshot()
        assert len([warm_up() for warm_up in turn_warm_ups(window.screen.controller, window.decision, 250)]) > 1
        assert window.battle.snapshot() == window.decision.battle.snapshot() == before


def test_a_failed_check_tells_what_it_needed():
    with Battle(load_map("wombats").playable(), 2) as battle:
        events = [event for _ in battle.scenario.sides for event in battle.apply(Begin())]
        roster = battle.snapshot().roster
    failed = [line.text for line in narrate(battle.scenario, roster, events) if "fails" in line.text]
    assert failed and all("(needs" in text for text in failed)


def test_newer_words_replace_those_that_they_would_print_over():
    with BattleWindow(match_from(FIELD)) as window:
        spots = {"Recharge: 6, succeeds": (4.5, 4.5), "Far away": (4.5, 9.5), "Barbed Arrow": (5.5, 4.5)}
        floaters = [FloatingText(1, spot, 1, words, theme.GOLD, 15) for words, spot in spots.items()]
        assert without_overlaps(floaters, window.battle_screen.view.camera, 1) == floaters[1:]


def test_a_hazard_shows_where_the_art_has_none():
    def picture(diagram):
        match = match_from(diagram)
        match.art = match_from("A....x").art
        with BattleWindow(match) as window:
            surface = pygame.Surface(window.app.canvas.surface.size)
            view = window.battle_screen.view
            view.floor.draw(surface, view.camera, view.display, ())
            return pygame.image.tobytes(surface, "RGB")

    assert picture("A..^.x") != picture("A....x") == picture("A..~.x")


def test_each_word_of_a_sides_name_has_a_capital():
    assert side_name("stone-hall o'erthrowers_two") == "Stone-Hall O'erthrowers Two"


def test_a_long_log_words_its_older_lines_as_it_is_scrolled():
    with BattleWindow(match_from("A..x")) as window:
        log = window.screen.view.log
        log.set([RoundBegan(number) for number in range(1, 1001)])
        assert len(log.lines) < 1000 and log.lines[-1].text == "Round 1000"
        for _ in range(200):
            log.scroll(6)
        assert [line.text for line in log.lines] == [f"Round {number}" for number in range(1, 1001)]
