"""With no time in a frame for its tasks, every checkpoint pauses, as on a map at the limits."""

import threading
from contextlib import contextmanager
from random import Random
from zlib import crc32

import esper
import pygame

from game.model.commands import Use, Walk
from game.saves.record import Record
from game.ui.mapview import sprites
from game.ui.screens.pause import PauseMenu
from tests.support.battle_window import BattleWindow, match_from

LATE = "Working out the preview…"


@contextmanager
def slow(diagram="A..x ....", **more):
    with BattleWindow(match_from(diagram, **more)) as window:
        window.app.task_seconds = 0
        yield window


def wait_for_preview(window):
    window.run_until(lambda: not window.hover.late)


def test_a_late_preview_says_so_and_shows_nothing_of_the_one_before():
    with slow() as window:
        window.point_at("x")
        wait_for_preview(window)
        assert window.shows("Downs it") and not window.shows(LATE)
        floor, before = window.decision.floor_highlights, window.battle.snapshot()
        window.point_at((1, 1))
        assert window.shows(LATE) and not window.shows("Downs it") and not window.hover.markup.tags
        assert window.hover.markup.floor_highlights == floor
        for _ in range(5000):
            assert window.battle.snapshot() == before
            if window.frame() and not window.shows(LATE):
                break
        assert window.hover.plan.end == (1, 1) and window.shows("Danger there".upper())


def test_the_last_preview_stays_while_a_quick_one_is_worked_out(monkeypatch):
    monkeypatch.setattr("game.ui.battle.previewer._QUICK_SHARE", 0)
    with slow() as window:
        window.app.task_seconds = 60
        window.point_at("x")
        window.wait_for_estimate()
        window.point_at((1, 1))
        assert window.hover.late and window.shows("Downs it") and not window.shows(LATE)
        window.wait_for_estimate()
        assert not window.shows("Downs it") and window.shows("Danger there".upper())


def test_frames_that_draw_only_the_board_look_like_whole_ones():
    def pictures(whole):
        with BattleWindow(match_from("Ax..y"), speed=1) as window:
            window.click(window.pixel("x"))
            for _ in range(20):
                if whole:
                    window.post(pygame.WINDOWEXPOSED)
                window.frame(0.1)
                yield crc32(window.app.canvas.surface.get_buffer().raw)

    assert list(pictures(whole=False)) == list(pictures(whole=True))


def test_an_interrupted_preview_does_not_change_the_next():
    with BattleWindow(match_from("A..x ....")) as window:
        window.point_at("x")
        expected = window.hover.forecast
    for frames in range(1, 40, 3):
        with slow() as window:
            window.point_at((2, 1))
            for _ in range(frames):
                window.frame()
            window.point_at("x")
            window.app.task_seconds = 60
            wait_for_preview(window)
            assert window.hover.forecast == expected


def test_a_click_waits_for_the_plan_of_its_own_square():
    with slow() as window:
        window.click(window.pixel((2, 1)))
        window.click(window.pixel("x"))
        assert not window.commands()
        window.run_until(window.commands)
        window.settle()
        assert [type(each) for each in window.commands()] == [Walk] and window.unit("A").space.square == (2, 1)


def test_escape_takes_back_a_click_that_is_waiting():
    with slow() as window:
        window.click(window.pixel((2, 1)))
        window.press("escape")
        wait_for_preview(window)
        assert window.screen is window.battle_screen and not window.commands()


def test_the_pause_menu_waits_for_a_command_that_is_half_applied():
    with slow("Ax") as window:
        window.point_at("x")
        wait_for_preview(window)
        window.click(window.pixel("x"))
        window.press("escape")
        assert window.screen is window.battle_screen and not window.commands()
        window.run_until(lambda: isinstance(window.screen, PauseMenu))
        assert isinstance(window.commands()[0], Use)


def test_random_input_among_paused_tasks_records_a_true_battle_and_leaves_no_world_behind():
    worlds, random = set(esper.list_worlds()), Random(1)
    with slow("AB..x ....y", lower="normal") as window:
        start = window.match.record
        for _ in range(300):
            if window.screen is not window.battle_screen:
                window.press("return")
                continue
            window.app.task_seconds = random.choice([0, 0, 60])
            square = window.pixel((random.randrange(5), random.randrange(2)))
            act = random.choice([window.point, window.click, lambda _: window.press(random.choice("12euswn"))])
            act(square)
        played = window.match.history
    with start.battle() as battle:
        again = Record.begin(battle, start.controllers)
        for each in played:
            again = again.play(battle, each.command)
    assert list(again.played) == played and len(played) > 10
    assert set(esper.list_worlds()) <= worlds


def test_art_that_is_slow_to_decode_follows_in_a_later_frame(monkeypatch):
    with BattleWindow(match_from("A..x ....")) as window:
        expected = pygame.image.tobytes(window.app.canvas.surface, "RGB")
    ready, decoded = threading.Event(), sprites._decoded
    monkeypatch.setattr(sprites, "_decoded", lambda *picture: ready.wait(10) and decoded(*picture))
    monkeypatch.setattr("tests.support.window.TASK_SECONDS", 0)
    with BattleWindow(match_from("A..x ....")) as window:
        wait_for_preview(window)
        for _ in range(5):
            window.frame(1)
        assert pygame.image.tobytes(window.app.canvas.surface, "RGB") != expected
        ready.set()
        window.run_until(lambda: pygame.image.tobytes(window.app.canvas.surface, "RGB") == expected, frames=500)
