import codecs
import errno
import os

import pytest

from game.saves.files import NotSaved, write_atomically
from game.saves.settings import OPPORTUNITY_ATTACK, Settings, SettingsFile

VERSION_1 = b"""{"version": 1, "ui_scale": 1.25, "full_screen": true, "animation_speed": 2.0, "volume": 0.3,
"reactions": {"opportunity_attack": "ask", "riposte": "never"}}"""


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
    assert stored(user_folder, data).load() == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (VERSION_1[:40], "damaged"),
        (b'{"version": 1, "reactions": {"\xff": "ask"}}', "damaged"),
        (b'{"version": 1, "ui_scale": 0}', "ui_scale"),
        (b'{"version": 1, "volum": 1}', "volum"),
        (b'{"version": 2, "music": true}', "newer version"),
    ],
)
def test_a_file_that_cannot_be_understood_is_named_and_left_untouched(user_folder, data, cause):
    file = stored(user_folder, data)
    assert file.load() == Settings()
    assert str(file.path) in file.problem
    assert cause in file.problem
    file.save(Settings(volume=0))
    assert file.path.read_bytes() == data


def test_a_full_disk_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "kept.json"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(NotSaved, match=r"kept\.json: No space left"):
        write_atomically(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("kept.json", b"old")]
