import errno
import multiprocessing
import os
import threading
import time
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.saves import autosave as autosaving
from game.saves import container, save_folder, writing
from game.saves.autosave import Autosave
from game.saves.container import UnusableSave
from game.saves.reading import read_battle
from game.saves.record import Record, with_figures
from tests.support.custom_maps import write_map
from tests.support.diagrams import scenario_from
from tests.support.saving import autosaved, carried_on, fought, lines_of, named_save, play_until_killed


def keep(record, origin=None):
    with closing(Autosave(pytest.fail, origin)) as autosave:
        autosave.keep(record)
    return autosave.path


def states():
    return {read_battle(path).record.now for path in save_folder.save_files()}


def test_a_new_battle_leaves_an_unfinished_one_alone():
    first, second = fought("ford", 9), fought("arena", 9)
    keep(first)
    assert save_folder.latest_unfinished()[0] == save_folder.save_files()[0]
    keep(second)
    assert states() == {first.now, second.now}


def test_a_continued_battle_goes_on_in_its_own_file():
    save = read_battle(keep(fought("ford", 9)))
    later = carried_on(save.record)
    assert keep(later, save) == save.path
    assert states() == {later.now}


def test_playing_on_never_changes_a_named_save():
    save = read_battle(named_save(fought("ford", 9), "autosave"))
    before = save.path.read_bytes()
    assert keep(carried_on(save.record), save) != save.path
    assert save.path.read_bytes() == before


def test_two_games_that_continue_one_battle_at_once_keep_a_file_each():
    save = read_battle(keep(fought("ford", 9)))
    with closing(Autosave(pytest.fail, save)) as one:
        one.keep(carried_on(save.record))
        one.wait()
        again = read_battle(save.path)
        with closing(Autosave(pytest.fail, again)) as other:
            other.keep(carried_on(save.record, 5))
            other.wait()
            one.keep(carried_on(save.record, 2))
    assert states() == {carried_on(save.record, 2).now, carried_on(save.record, 5).now}


def test_a_battle_that_another_game_has_carried_on_since_is_not_written_over():
    save = read_battle(keep(fought("ford", 9)))
    keep(carried_on(save.record, 5), save)
    keep(carried_on(save.record, 1), save)
    assert states() == {carried_on(save.record, 1).now, carried_on(save.record, 5).now}


def test_finishing_a_battle_deletes_no_other():
    finished = fought("lesson")
    kept = [autosaved(fought("ford", 9)), *(autosaved(finished) for _ in range(12))]
    newest = keep(finished)
    assert set(save_folder.save_files()) == {*kept, newest}
    assert save_folder.latest_unfinished()[0] == kept[0]


def test_only_the_game_s_own_old_drafts_are_deleted(user_folder):
    draft, saves = f".{'0' * 16}.draft", save_folder.saves_folder()
    saves.mkdir(parents=True)
    stale, mine, fresh = (saves / draft, user_folder / draft), saves / ".novel.draft", saves / draft.replace("0", "1")
    for path in (*stale, mine):
        path.touch()
        os.utime(path, (1, 1))
    fresh.touch()
    keep(fought("lesson"))
    assert set(user_folder.rglob("*.draft")) == {mine, fresh}


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 70_000), ("MOST_TURNS", 6)])
@pytest.mark.parametrize("step", [1, 60])
def test_a_battle_that_outgrows_one_file_loses_no_turn(monkeypatch, limit, most, step):
    for module in (container, writing):
        monkeypatch.setattr(module, limit, most)
    record = fought("ford", 0)
    with closing(Autosave(pytest.fail)) as autosave:
        for _ in range(60 // step):
            autosave.keep(record := carried_on(record, step))
    *early, last = sorted(map(read_battle, save_folder.save_files()), key=lambda save: save.record.now.turn.number)
    assert tuple(turn for save in (*early, last) for turn in save.record.recorded_turns) == record.recorded_turns
    assert early[0].header.name == f"The Ford, up to turn {early[0].record.now.turn.number}"
    assert (save_folder.latest_unfinished()[0], last.record.now) == (last.path, record.now)


def test_a_read_only_autosave_is_continued_in_another_file(monkeypatch):
    save = read_battle(keep(fought("ford", 9)))
    monkeypatch.setattr(os, "access", lambda path, _: path != save.path)
    keep(later := carried_on(save.record), save)
    assert states() == {save.record.now, later.now}


def test_a_save_does_not_show_the_home_folder_and_still_finds_its_art(home):
    record = fought(write_map(home / "maps" / "duel.tmx"), 1)
    record = replace(record, scenario=with_figures(record.scenario, lambda _: str(home / "maps" / "imp.png")))
    path = keep(record)
    assert home.name not in str(lines_of(path))
    loaded = read_battle(path).record
    assert (loaded.map_path, loaded.scenario.creatures) == (home / "maps" / "duel.tmx", record.scenario.creatures)


def test_a_long_list_is_read_a_part_at_a_time_and_again_only_where_it_changed():
    paths = [autosaved(fought("ford", 9)) for _ in range(5)]
    listings = [save_folder.list_saves(2) for _ in range(3)]
    assert [(len(entries), complete) for entries, complete in listings] == [(2, False), (4, False), (5, True)]
    writing.write_battle(paths[0], fought("ford", 9), "Changed")
    entries, complete = save_folder.list_saves(1)
    assert complete and {entry.path: entry.name for entry in entries}[paths[0]] == "Changed"


def test_a_full_disk_is_reported_once_and_saving_catches_up_when_it_can(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    told, record = [], fought("ford", 9)
    with closing(Autosave(told.append)) as autosave:
        autosave.keep(record)
        autosave.wait()
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            for commands in (1, 2, 3):
                autosave.keep(carried_on(record, commands))
            assert not autosave.catch_up()
        assert len(told) == 1 and "No space left" in told[0]
        assert states() == {record.now}
    assert states() == {carried_on(record, 3).now}
    assert not list(save_folder.saves_folder().glob(".*.draft"))


def test_a_folder_that_cannot_be_made_is_reported_once(user_folder):
    user_folder.write_text("a file in the way")
    told = []
    with closing(Autosave(told.append)) as autosave:
        autosave.keep(fought("ford", 9))
        autosave.keep(fought("ford", 12))
    assert len(told) == 1 and autosave.path is None
    assert save_folder.save_files() == []


def test_a_command_does_not_wait_for_its_own_write(monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(autosaving, "write_file", lambda *_: disk.wait(5))
    with closing(Autosave(pytest.fail)) as autosave:
        autosave.keep(fought("ford", 9))
        assert autosave.busy
        disk.set()


def test_the_past_is_not_encoded_again(monkeypatch):
    record, packer, encoded = fought("ford", 40), writing.BattleEncoder(), []
    packer.pack(record)
    monkeypatch.setattr(writing, "packed", lambda line: encoded.append(line) or line)
    packer.pack(carried_on(record))
    assert len(encoded) == 3  # the header, this turn and the present


def test_bad_files_are_listed_by_what_is_wrong_and_left_alone():
    good = named_save(fought("ford", 9), "Good")
    cut = save_folder.new_autosave_path()
    cut.write_bytes(good.read_bytes()[:-300])
    (cut_named := save_folder.new_named_path("Good")).write_bytes(cut.read_bytes())
    (empty := save_folder.new_autosave_path()).touch()
    entries = {entry.path: entry for entry in save_folder.list_saves().entries}
    assert entries[good].name == "Good"
    assert isinstance(entries[empty].header, UnusableSave)
    assert save_folder.latest_unfinished() is None
    assert save_folder.file_named("Good") == good != cut_named
    keep(fought("lesson"))
    assert cut.read_bytes() == good.read_bytes()[:-300]


@pytest.mark.parametrize("name", ["../../up", "C:\\con", "NUL", "a/b", ".", "Ωμέγα Жук é", "x" * 300])
def test_a_name_stays_text(name):
    path = named_save(fought("ford", 9), name)
    assert save_folder.save_files() == [path]
    assert read_battle(path).header.name == name
    assert save_folder.file_named(f" {name.upper()} ") == path


def test_a_game_killed_at_random_100_times_always_continues_from_its_last_or_last_but_one_command(user_folder):
    with Battle(scenario_from("A.. ... ..x", round_limit=10_000)) as battle:
        path = autosaved(Record.begin(battle, {"upper": "person", "lower": "person"}))
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if quick else "spawn")
    processes.set_forkserver_preload(["pytest", "tests.support.saving", "game.rules.d20"])
    random, done, saved = Random(1), processes.RawValue("i"), 0
    for _ in range(100):
        done.value = saved
        game = processes.Process(target=play_until_killed, args=(str(user_folder), done))
        game.start()
        least = saved + random.randint(1, 3)
        while done.value < least and game.is_alive():
            time.sleep(0.001)
        time.sleep(random.uniform(0, 0.003))
        assert game.is_alive()
        game.kill()
        game.join()
        assert save_folder.save_files() == [path]
        saved = len(list(read_battle(path).record.played))
        assert done.value - 1 <= saved <= done.value + 1  # one may be written before it is counted
    assert saved > 50
