import codecs
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.saves.files import NotSaved
from game.saves.settings import OPPORTUNITY_ATTACK, Settings, SettingsFile

VERSION_1 = (Path(__file__).parent / "samples" / "settings-1.json").read_bytes()


def stored(user_folder, data):
    user_folder.mkdir()
    (user_folder / "settings.json").write_bytes(data)
    return SettingsFile()


def test_opportunity_attacks_start_on_always_and_other_reactions_on_ask():
    assert Settings().answer_to(OPPORTUNITY_ATTACK) == "always"
    assert Settings().answer_to("riposte") == "ask"


def test_with_no_file_the_defaults_apply_and_nothing_is_wrong():
    file = SettingsFile()
    assert (file.load(), file.problem) == (Settings(), None)


def test_settings_come_back_as_they_were_saved():
    settings = Settings(volume=0.2).answering("riposte", "never")
    SettingsFile().save(settings)
    assert SettingsFile().load() == settings


@pytest.mark.parametrize("data", [VERSION_1, codecs.BOM_UTF8 + VERSION_1.replace(b"\n", b"\r\n")])
def test_a_version_1_file_opens_whole(user_folder, data):
    reactions = {OPPORTUNITY_ATTACK: "ask", "riposte": "never"}
    expected = Settings(ui_scale=1.25, full_screen=True, animation_speed=2, volume=0.3, reactions=reactions)
    assert stored(user_folder, data).load() == replace(expected, music_volume=0.3)


def test_whoever_had_turned_the_sound_off_gets_no_music(user_folder):
    file = stored(user_folder, VERSION_1.replace(b"0.3", b"0.0"))
    settings = file.load()
    assert settings.music_volume == 0
    file.save(replace(settings, volume=0.5))
    assert b'"version": 2' in file.path.read_bytes()
    assert SettingsFile().load() == replace(settings, volume=0.5, music_volume=0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (VERSION_1[:40], "damaged"),
        (b'{"version": 1, "reactions": {"\xff": "ask"}}', "damaged"),
        (b'{"version": 1, "ui_scale": 0}', "ui_scale"),
        (b'{"version": 1, "volum": 1}', "volum"),
        (b'{"version": 3, "music": true}', "newer version"),
    ],
)
def test_a_file_that_cannot_be_understood_is_named_and_left_untouched(user_folder, data, cause):
    file = stored(user_folder, data)
    assert file.load() == Settings()
    assert str(file.path) in file.problem
    assert cause in file.problem
    file.save(Settings(volume=0))
    assert file.path.read_bytes() == data


def test_two_windows_that_change_different_settings_lose_neither():
    one, other = SettingsFile(), SettingsFile()
    first, second = one.load(), other.load()
    one.save(first := replace(first, volume=0.2).answering("riposte", "never"))
    other.save(replace(second, ui_scale=1.5).answering("parry", "always"))
    one.save(replace(first, volume=0.7))
    assert SettingsFile().load() == Settings(ui_scale=1.5, reactions={"riposte": "never", "parry": "always"})


def test_windows_that_save_at_the_same_moment_lose_nothing():
    def answer(window):
        file = SettingsFile()
        settings = file.load()
        for number in range(5):
            file.save(settings := settings.answering(f"{window}{number}", "never"))

    with ThreadPoolExecutor(3) as windows:
        list(windows.map(answer, "abc"))
    assert len(SettingsFile().load().reactions) == 15


def test_a_file_damaged_while_the_game_runs_is_kept_and_the_changes_wait_for_its_repair(user_folder):
    file = stored(user_folder, VERSION_1)
    before = file.load()
    file.path.write_bytes(VERSION_1[:40])
    with pytest.raises(NotSaved, match="damaged"):
        file.save(replace(before, volume=0))
    file.save(replace(before, volume=0.1))
    assert file.path.read_bytes() == VERSION_1[:40]
    file.path.write_bytes(VERSION_1.replace(b"1.25", b"1.5"))
    file.save(replace(before, volume=0.1, full_screen=False))
    assert SettingsFile().load() == replace(before, volume=0.1, full_screen=False, ui_scale=1.5)
