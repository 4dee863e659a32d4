import errno
import io
import os
import shutil
import subprocess
from base64 import b64decode
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image, ImageFile

from game.cli import simulate
from game.saves.writing import write_battle
from tests.support.command_line import PROGRAM, bloodied
from tests.support.saving import autosaved, fought, named_save
from tests.support.tiled_maps import layer, map_text, objects, properties, tileset, unit, write_map

UNITS = objects(unit("goblin", "red", 0, 0), unit("goblin", "blue", 3, 2))
OUTPUTS = [
    *(("--picture", f"out.{suffix}") for suffix in ("png", "JPG", "bmp")),
    ("--report", "out.html"),
    ("--save", "out.bloodied"),
]
PRIVATE = (255, 0, 255)
every_output = pytest.mark.parametrize(("option", "name"), OUTPUTS)
every_option = pytest.mark.parametrize("option", ["--picture", "--report", "--save"])


@pytest.fixture
def duel(tmp_path):
    return write_map(tmp_path / "maps", tileset(), layer("..../..../...."), UNITS)


def write(map, option, path, *more):
    command = ["check", map] if option == "--picture" else ["simulate", map, "--battles", 1, "--ai", "easy"]
    return bloodied(*command, option, path, *more)


@every_output
def test_somebody_else_s_file_is_replaced_only_by_force(duel, option, name):
    path = Path(shutil.copy(duel.with_name("tiles.png"), duel.with_name(name)))
    before = path.read_bytes()
    ran = write(duel, option, path)
    assert (ran.status, ran.out, path.read_bytes()) == (2, "", before)
    assert "--force" in ran.err
    assert (write(duel, option, path.parent / "missing" / ".." / name).status, path.read_bytes()) == (2, before)
    assert write(duel, option, path, "--force").status == 0
    assert path.read_bytes() != before


@every_output
def test_an_option_replaces_its_own_file_until_somebody_changes_it(duel, option, name):
    path = duel.with_name(name)
    path.touch()
    assert write(duel, option, path).status == 0
    first = path.read_bytes()
    assert write("lesson", option, path).status == 0
    changed = bytearray(path.read_bytes())
    assert changed != first
    changed[len(changed) // 2] ^= 1
    path.write_bytes(changed)
    assert (write(duel, option, path).status, path.read_bytes()) == (2, changed)


@pytest.mark.parametrize("name", ["out.png", "out.jpg", "out.bmp"])
def test_other_programs_read_a_picture_with_its_checksum(duel, name, monkeypatch):
    write(duel, "--picture", duel.with_name(name), "--plain")
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", False)  # the game has Pillow overlook damage
    with Image.open(duel.with_name(name)) as picture:
        picture.verify()
    with Image.open(duel.with_name(name)) as picture:
        assert picture.convert("RGB").size == pygame.image.load(duel.with_name(name)).size == (64, 48)


@every_option
@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_force_never_replaces_a_file_that_the_map_uses(duel, option, link):
    path = used = duel.with_name("tiles.png")
    before = used.read_bytes()
    if link:
        link(used, path := duel.with_name("link.png"))
    ran = write(duel, option, path, "--force")
    assert (ran.status, used.read_bytes()) == (2, before)
    assert "the map itself uses" in ran.err


@every_option
@pytest.mark.parametrize("name", ["other.tmx", "MINE.TOML"])
def test_force_never_replaces_another_map_s_file_through_a_link(duel, option, name):
    (other := duel.with_name(name)).write_text("mine")
    (link := duel.with_name("link.png")).symlink_to(other)
    ran = write(duel, option, link, "--force")
    assert (ran.status, other.read_text()) == (2, "mine")
    assert f"a {other.suffix} file belongs to a map" in ran.err


def test_force_never_replaces_a_figure_that_only_the_map_s_own_rules_use(tmp_path):
    path = write_map(tmp_path, properties(content="mine.toml"), UNITS)
    (tmp_path / "mine.toml").write_text('[monster.imp]\nbased_on = "goblin"\nfigure = "tiles.png"')
    ran = write(path, "--picture", tmp_path / "tiles.png", "--force", "--rules", "glance")
    assert ran.status == 2 and "the map itself uses" in ran.err


@pytest.mark.parametrize("kind", ["played", "named", "watched"])
def test_save_replaces_no_battle_from_the_window(duel, kind):
    played = fought("ford", 9)
    watched = replace(played, controllers=dict.fromkeys(played.controllers, "easy"))
    write_battle(path := duel.with_name("copy.bloodied"), played)
    path = {"played": path, "named": named_save(watched, "Mine"), "watched": autosaved(watched)}[kind]
    before = path.read_bytes()
    assert (write(duel, "--save", path).status, path.read_bytes()) == (2, before)


@every_output
def test_a_failed_write_keeps_the_old_file(duel, option, name, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := duel.with_name(name)).write_text("mine")
    before = sorted(duel.parent.iterdir())
    monkeypatch.setattr(os, "fsync", full)
    ran = write(duel, option, path, "--force")
    assert (ran.status, path.read_text(), sorted(duel.parent.iterdir())) == (2, "mine", before)
    assert "No space left" in ran.err


def test_a_file_that_appears_during_the_run_is_kept_and_the_other_is_written(duel, monkeypatch):
    report, save, summary = duel.with_name("out.html"), duel.with_name("out.bloodied"), simulate.summary
    monkeypatch.setattr(simulate, "summary", lambda *given: report.write_text("mine") and summary(*given))
    assert write(duel, "--report", report, "--save", save).status == 2
    assert report.read_text() == "mine" and save.exists()


@pytest.mark.parametrize("command", ["check", "simulate"])
def test_force_needs_a_file(duel, command):
    ran = bloodied(command, duel, "--force")
    assert ran.status == 2 and "--force lets" in ran.err


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs a name for standard output")
def test_a_report_on_standard_output_has_it_to_itself_and_can_be_appended(duel):
    (log := duel.with_name("log")).write_text("mine")
    with log.open("ab") as file:
        command = [*PROGRAM, "simulate", duel, "--battles", "1", "--report", "/dev/stdout"]
        ran = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, check=True)
    assert log.read_text("utf-8").startswith("mine<!doctype html>") and log.read_text("utf-8").endswith("-->\n")
    assert b"To watch battle N" in ran.stderr


def test_a_report_holds_no_path(duel, tmp_path):
    ran = write(duel, "--report", tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert f"bloodied simulate {duel.name} --seed 1" in page and tmp_path.name not in page
    assert str(duel) in ran.out


@pytest.mark.parametrize(
    ("source", "project", "shown"),
    [
        ("inside.png", "", True),
        ("../../Pictures/private.png", "", False),
        ("link.png", "", False),
        ("linked/private.png", "", False),
        ("../art.png", "", False),
        ("../art.png", '{"folders": ["."]}', True),
        ("../../Pictures/private.png", '{"folders": [".", ".."]}', False),
    ],
)
def test_a_report_has_only_art_from_the_map_s_folder_or_project(tmp_path, source, project, shown):
    maps, private = tmp_path / "project" / "maps", tmp_path / "Pictures" / "private.png"
    for path in (private, maps / "inside.png", maps.parent / "art.png"):
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (64, 48), PRIVATE).save(path)
    (maps / "link.png").symlink_to(private)
    (maps / "linked").symlink_to(private.parent)
    if project:
        (maps.parent / "mine.tiled-project").write_text(project)
    (maps / "m.tmx").write_text(map_text(f'<imagelayer name="Art"><image source="{source}"/></imagelayer>', UNITS))
    ran = write(maps / "m.tmx", "--report", tmp_path / "out.html")
    jpeg = b64decode((tmp_path / "out.html").read_text("utf-8").split("base64,")[1].split('"')[0])
    assert (Image.open(io.BytesIO(jpeg)).getpixel((600, 400)) == pytest.approx(PRIVATE, abs=5)) == shown
    assert ("own tiles" in ran.err) != shown


def test_a_bundled_battle_keeps_its_art_and_its_name_in_a_report(tmp_path):
    assert "own tiles" not in write("lesson", "--report", tmp_path / "out.html").err
    assert "bloodied simulate lesson --seed 1" in (tmp_path / "out.html").read_text("utf-8")
