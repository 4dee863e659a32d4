import errno
import os
import shutil
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content.maps import load_map
from game.saves import save_folder
from game.saves.reading import read_battle
from game.ui.battle.screen import BattleScreen
from game.ui.mapview.painter import plain_tile
from game.ui.screens import save_previews
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import open_lesson
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saves import SavesScreen
from tests.support.command_line import bloodied
from tests.support.saving import SAMPLES, autosaved, fought, lines_of, named_save, write_lines
from tests.support.window import Window

LONG_NAME = "Битва Ωμέγα Éowyn Ångström " + "W" * 30


def hotseat(record):
    return replace(record, controllers=dict.fromkeys(record.controllers, "person"))


def settle(window):
    window.run_until(lambda: window.screen.wake_in() is None)
    window.frame()


def at_a_decision(window):
    def asked():
        window.screen.match.autosave.wait()  # the computer waits for the disk, whose time is not make-believe
        return window.screen.controller.decision is not None

    window.run_until(asked)
    window.frame()
    return window.screen.match


def end_turn(window):
    match = at_a_decision(window)
    before = match.record
    window.press("e")
    if not isinstance(window.screen, BattleScreen):
        window.choose("End turn")
    assert match.record is not before
    return at_a_decision(window)


def test_continue_is_offered_only_with_an_unfinished_battle():
    autosaved(fought("lesson"))
    with Window(Menu) as window:
        assert "Continue" not in window.texts


def test_continue_takes_a_battle_up_where_it_was_left():
    path = autosaved(hotseat(fought("ford", 20)))
    with Window(Menu) as window:
        assert window.shows("The Ford")
        window.press("return")
        left = end_turn(window).record
        window.press("escape")
        window.click("Main menu")
        window.click("Continue")
        match = window.screen.match
        assert (match.battle.snapshot(), match.record.recorded_turns) == (left.now, left.recorded_turns)
    assert save_folder.save_files() == [path]


def test_a_continued_lesson_keeps_its_coaching():
    with Window(Menu) as window:
        open_lesson(window.app, "lesson_marks")
        at_a_decision(window)
        window.app.home()
        window.frame()
        window.click("Continue")
        assert window.screen.match.lesson == "lesson_marks" and window.screen.match.record.map == "lessons/marks"


def test_a_battle_is_saved_by_name_and_replaced_only_after_asking():
    with Window(Menu) as window:
        window.drop(SAMPLES / "1-d20.bloodied")
        match = at_a_decision(window)
        window.press("escape")
        window.choose("Save")
        window.type(LONG_NAME)
        window.press("return")
        path = save_folder.file_named(LONG_NAME)
        assert read_battle(path).record.now == match.record.now
        before = path.read_bytes()
        window.click("Save")
        window.type(LONG_NAME.lower())
        window.press("return", "return")
        assert path.read_bytes() == before
        window.click("Save")
        window.click("Replace")
        assert read_battle(path).header.name == LONG_NAME.lower()


def test_the_list_shows_good_saves_beside_bad_ones_and_touches_none():
    newer, cut, impossible = (named_save(fought("ford", 20), name) for name in ("newer", "cut", "impossible"))
    header, *rest = lines_of(newer)
    write_lines(newer, [header | {"version": 99}, *rest])
    write_lines(impossible, [header, *rest[:-1], rest[-1] | {"units": []}])
    cut.write_bytes(cut.read_bytes()[:-9])
    named_save(fought("arena", 20), LONG_NAME)
    before = {path: path.read_bytes() for path in save_folder.save_files()}
    with Window(SavesScreen) as window:
        settle(window)
        assert {newer.name, cut.name, impossible.name, "From a newer version", LONG_NAME} <= set(window.texts)
        assert window.shows(f"Round {fought('arena', 20).now.turn.slot.round} · The Arena")
        assert window.shows("Today, ") and not window.overlapping_text()
        window.click(cut.name)
        window.press("return")
        assert isinstance(window.screen, SavesScreen) and window.shows("cut short")
    assert {path: path.read_bytes() for path in save_folder.save_files()} == before


def test_a_save_is_deleted_only_after_asking():
    path = named_save(fought("ford", 20), "Mine")
    with Window(SavesScreen) as window:
        window.press("delete", "return")
        assert path.exists()
        window.click("Delete")
        window.click("Delete")
        assert not path.exists() and window.shows("No battles yet")


def test_a_finished_battle_opens_as_its_replay():
    autosaved(fought("lesson"))
    with Window(SavesScreen) as window:
        window.press("return")
        assert isinstance(window.screen, ReplayScreen)


@pytest.mark.parametrize("change", ["nothing", "gone", "repainted", "tiles gone", "garbled"])
def test_a_battle_outlives_its_map_and_its_pictures(change, tmp_path):
    bloodied("new", tmp_path / "mine")
    (source,) = (tmp_path / "mine").glob("*.tmx")
    record = hotseat(fought(source, 6))
    creatures = {
        kind: replace(each, figure=str(tmp_path / "gone.png")) for kind, each in record.scenario.creatures.items()
    }
    autosaved(replace(record, scenario=replace(record.scenario, creatures=creatures)))
    {
        "nothing": lambda: None,
        "gone": lambda: shutil.rmtree(source.parent),
        "repainted": lambda: shutil.copy(load_map("lesson").path, source),
        "tiles gone": lambda: [picture.unlink() for picture in source.parent.rglob("*.png")],
        "garbled": lambda: source.write_text("<map"),
    }[change]()
    with Window(Menu) as window:
        window.press("return")
        assert window.shows("own tiles") == (change != "nothing")
        assert window.screen.match.scenario.board.terrain == record.scenario.board.terrain
        end_turn(window)


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def close_window(window):
    window.post(pygame.WINDOWCLOSE)
    window.post(pygame.QUIT)
    window.frame()


@pytest.mark.parametrize("go", [close_window, lambda window: window.drop(SAMPLES / "1-glance.bloodied")])
def test_no_way_out_loses_unsaved_moves_without_asking(go, monkeypatch):
    path = autosaved(hotseat(fought("ford", 3)))
    with Window(Menu) as window:
        window.press("return")
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            match = end_turn(window)
            go(window)
            assert window.app.running and window.shows("Leave without saving?")
            window.press("escape")
        assert window.screen.match is match
        go(window)
        assert not window.app.running or window.screen.match is not match
        assert read_battle(path).record.now == match.record.now


def test_closing_the_window_a_second_time_leaves_unsaved(monkeypatch):
    autosaved(hotseat(fought("ford", 3)))
    with Window(Menu) as window:
        window.press("return")
        monkeypatch.setattr(os, "fsync", full)
        end_turn(window)
        close_window(window)
        close_window(window)
        assert not window.app.running


def test_a_battle_that_was_only_watched_does_not_take_continue_from_one_being_played():
    played, watched = autosaved(fought("ford", 3)), fought("arena", 3)
    os.utime(played, (1e9, 1e9))
    autosaved(replace(watched, controllers=dict.fromkeys(watched.controllers, "easy")))
    with Window(Menu) as window:
        assert window.shows("The Ford")


def test_a_full_disk_gives_one_message_play_goes_on_and_leaving_asks_first(monkeypatch):
    autosaved(hotseat(fought("ford", 3)))
    with Window(Menu) as window:
        window.press("return")
        monkeypatch.setattr(os, "fsync", full)
        told = []
        monkeypatch.setattr(window.app, "toast", lambda message, bad: told.append(message))
        for _ in range(3):
            end_turn(window).autosave.wait()
        window.press("escape")
        assert len(told) == 1 and "No space left on device" in told[0]
        window.click("Main menu")
        assert window.shows("Leave without saving?")


def test_fumbling_through_the_saves_breaks_nothing():
    for record in (fought("lesson"), fought("arena", 30), fought("wombats", 30)):
        named_save(record, LONG_NAME)
    random = Random(1)
    with Window(Menu) as window:
        for _ in range(150):
            if isinstance(window.screen, Menu | BattleScreen):
                window.app.home(SavesScreen(window.app))
            window.fumble(random)
        assert window.app.running


def test_filters_find_a_named_save_among_many_finished_battles(monkeypatch):
    monkeypatch.setattr(save_folder, "READS_PER_FRAME", 5)
    os.utime(mine := named_save(fought("ford", 20), "Mine"), (1e9, 1e9))
    finished = [autosaved(fought("lesson")) for _ in range(20)]
    with Window(SavesScreen) as window:
        assert window.shows("All (10)")  # so far
        settle(window)
        assert window.shows("Unfinished (1) Finished (20)") and "Mine" not in window.texts
        assert not window.overlapping_text()
        window.click("Named (1)")
        window.click("Delete")
        window.click("Delete")
        assert window.shows("No named battles") and window.shows("All (20)")
        window.press("return", "delete", "r")
    assert not mine.exists() and set(save_folder.save_files()) == set(finished)


def test_only_the_saves_on_the_screen_are_read_past_their_first_line(monkeypatch):
    paths, read = [autosaved(fought("lesson")) for _ in range(30)], []
    monkeypatch.setattr(save_previews, "read_battle", lambda path, past: read.append(path) or read_battle(path))
    with Window(SavesScreen) as window:
        window.press("page down", "page down", "end")
        settle(window)
    assert save_folder.save_files()[-1] in read and len(read) < len(paths) // 2


def test_the_preview_of_a_very_large_board_shows_its_terrain_without_reading_its_map(monkeypatch):
    monkeypatch.setattr(save_previews, "_MOST_SQUARES", 10)
    monkeypatch.setattr(save_previews, "parsed_map_at", pytest.fail)
    autosaved(fought("ford", 3))
    with Window(SavesScreen) as window:
        settle(window)
        across = {tuple(window.app.canvas.surface.get_at((x, 300)))[:3] for x in range(600, 1000)}
    assert pygame.transform.average_color(plain_tile("open", (8, 8)))[:3] in across
