"""A run on disk."""

import gzip
import shutil

import pytest

from game.campaign import play
from game.campaign.battles import draft_of
from game.campaign.storage import StoredRun
from game.model.errors import BadInput
from game.saves import files
from game.saves.files import NotSaved
from game.saves.run_folder import RUN_FILE, VERSION, delete_run, list_runs
from tests.support.runs import fought, next_scenario, set_out
from tools.samples import FOLDER


@pytest.fixture
def stored(tmp_path):
    adventure, run = set_out(tmp_path / "project")
    stored = StoredRun(adventure, run)
    stored.save(fought(adventure, run, Ada={"hp": 3, "surges": 1}, spent={"Ada": ("anvil_stroke",)}))
    stored.close()
    return stored


def reopened(folder):
    again = StoredRun.open(folder)
    again.close()
    return again


def test_a_run_opens_whole_without_its_adventures_files(stored, tmp_path):
    shutil.rmtree(tmp_path / "project")
    again = reopened(stored.folder)
    assert again.run == stored.run
    assert next_scenario(again.adventure, again.run).name == "Duel"
    assert [(entry.file.progress, entry.file.heroes) for entry in list_runs()] == [("Battle 2", ("Ada", "Bo"))]


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-9], "cut short"),
        (lambda data: data[:-8] + bytes(8), "bytes have changed"),
        (lambda _: b"", "damaged"),
        (edited(b'"version":1', b'"version":2'), "newer version"),
        (edited(b'"stage":1', b'"stage":9'), "a stage that its adventure lacks"),
        (edited(b"healing_potion", b"nothing"), "unknown item"),
        (edited(b'"trip.toml"', b'"../trip.toml"'), "not in its folder"),
    ],
)
def test_a_damaged_run_is_named_and_left_alone(stored, damage, message):
    path = stored.folder / RUN_FILE
    path.write_bytes(data := damage(path.read_bytes()))
    with pytest.raises(BadInput, match=f"{RUN_FILE}.*{message}"):
        StoredRun.open(stored.folder)
    assert (path.read_bytes(), len(list_runs())) == (data, 1)


def test_only_one_game_can_have_a_run_open(stored):
    first = StoredRun.open(stored.folder)
    with pytest.raises(BadInput, match="another window"):
        StoredRun.open(stored.folder)
    with pytest.raises(NotSaved):
        delete_run(stored.folder)
    first.close()
    delete_run(stored.folder)
    assert not stored.folder.exists()


def test_a_run_that_could_not_be_saved_goes_on_and_is_saved_later(tmp_path, monkeypatch):
    def full(_):
        raise OSError("the disk is full")

    stored = StoredRun(*set_out(tmp_path / "project"))
    later = fought(stored.adventure, stored.run)
    with monkeypatch.context() as patch, pytest.raises(NotSaved):
        patch.setattr(files, "_sync", full)
        stored.save(later)
    assert (stored.run, stored.unsaved, list_runs()) == (later, True, [])
    stored.save(stored.run)
    stored.close()
    assert reopened(stored.folder).run == later


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_run_of_every_version_opens_whole(tmp_path, version):
    stored = reopened(shutil.copytree(FOLDER / f"run-{version}", tmp_path / "run"))
    assert (len(stored.run.story), stored.run.level, play.phase(stored.adventure, stored.run)) == (4, 3, "battle")
    assert any(hero.items for hero in stored.run.heroes)
    assert draft_of(stored.adventure, stored.run.road.request).family
