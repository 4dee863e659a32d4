from zipfile import ZipFile

import pytest

from tests.support.archives import SHEET, small_map, written, zipped
from tests.support.command_line import bloodied
from tests.support.tiled_maps import tileset


@pytest.fixture
def cave(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = small_map(tiles=tileset().replace("tiles.png", "../art/tiles.png"))
    return written(tmp_path, {"maps/cave.tmx": text, "art/tiles.png": SHEET, "maps/notes.txt": ""})


def test_it_writes_a_zip_named_after_the_map_and_lists_its_files(cave, tmp_path):
    ran = bloodied("pack", cave)
    with ZipFile(tmp_path / "cave.zip") as archive:
        sizes = [{"name": entry.filename, "bytes": entry.file_size} for entry in archive.infolist()]
    assert [each["name"] for each in sizes] == ["cave.tmx", "other/tiles.png"]
    assert all(each["name"] in ran.out for each in sizes) and "bloodied play cave.zip" in ran.out
    assert bloodied("pack", cave, "art", "--json").json["files"] == sizes
    assert (tmp_path / "art/cave.zip").read_bytes() == (tmp_path / "cave.zip").read_bytes()


@pytest.mark.parametrize("command", [["check"], ["odds"], ["simulate", "--battles", 2]])
def test_a_command_gives_the_same_for_the_archive_as_for_the_map(cave, command):
    bloodied("pack", cave, "sent.zip")
    assert bloodied(*command, "sent.zip", "--json").json == bloodied(*command, cave, "--json").json


def test_a_report_on_an_archive_names_it_and_shows_its_art(cave, tmp_path):
    zipped(tmp_path / "sent.zip", {"maps/cave.tmx": cave.read_text(), "art/tiles.png": SHEET})
    ran = bloodied("simulate", tmp_path / "sent.zip", "--battles", 1, "--report", "report.html")
    assert ran.err == "Wrote the report to report.html\n"
    assert "simulate sent.zip --seed" in (tmp_path / "report.html").read_text()


def test_a_map_that_cannot_be_played_is_not_packed(cave, tmp_path):
    (tmp_path / "art/tiles.png").unlink()
    ran = bloodied("pack", cave)
    assert (ran.status, "tiles.png" in ran.err, (tmp_path / "cave.zip").exists()) == (2, True, False)


def test_it_replaces_an_archive_that_it_wrote_but_not_one_that_was_sent(cave, tmp_path, monkeypatch):
    archive = tmp_path / "cave.zip"
    for name in "Ada", "Bea":
        cave.write_text(cave.read_text().replace("Ada", name))
        assert bloodied("pack", cave).status == 0
    sent = archive.read_bytes()
    monkeypatch.setenv("BLOODIED_HOME", str(tmp_path / "friend"))
    cave.write_text(cave.read_text().replace("Bea", "Cat"))
    assert ("add --force" in bloodied("pack", cave).err, archive.read_bytes()) == (True, sent)
    assert (bloodied("pack", cave, "--force").status, archive.read_bytes() == sent) == (0, False)


@pytest.mark.parametrize("command", [["pack", "cave.zip"], ["simulate", "cave.zip", "--report"]])
def test_nothing_replaces_the_archive_that_it_reads(cave, command):
    bloodied("pack", cave)
    assert "uses this file" in bloodied(*command, "cave.zip", "--force").err


def test_it_never_replaces_a_file_that_it_packs(cave):
    assert "uses this file" in bloodied("pack", cave, "art/tiles.png", "--force").err


def test_a_folder_of_many_pictures_is_listed_as_one_line(tmp_path):
    bloodied("new", tmp_path / "mine")
    out = bloodied("pack", tmp_path / "mine" / "battle.tmx", tmp_path).out
    assert "tiles/creatures/ (" in out and "goblin.png" not in out and "tiles/terrain.png" in out
