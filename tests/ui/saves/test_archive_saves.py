from game.ui.screens.browser import ProblemsDialog
from game.ui.screens.menu import Menu
from tests.support.archives import SHEET, small_map, zipped
from tests.support.window import Window

FILES = {"cave/cave.tmx": small_map(), "cave/tiles.png": SHEET}


def test_a_dropped_archive_plays_and_its_save_finds_the_art_once_it_is_gone(tmp_path):
    archive = zipped(tmp_path / "cave.zip", FILES)
    with Window(Menu) as window:
        window.drop(archive)
        window.press("return", "e")
        window.run_until(lambda: window.screen.match.battle.round)
        window.app.autosave.wait()
        window.app.home()
    archive.unlink()
    with Window(Menu) as window:
        window.press("return")
        assert [picture.source.read_bytes() for picture in window.screen.match.art.pictures] == [SHEET]


def test_a_dropped_archive_of_an_adventure_opens_its_party(tmp_path):
    with Window(Menu) as window:
        window.drop(zipped(tmp_path / "cave.zip", FILES | {"cave/a.toml": 'name = "Deep"\nstage.map = "cave.tmx"'}))
        window.run_until(lambda: window.shows("Deep") and window.shows("Set out"), frames=200)


def test_the_browser_lists_archives_and_names_a_damaged_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    archive = zipped(tmp_path / "cave.zip", FILES)
    archive.write_bytes(archive.read_bytes()[:-30])
    with Window(Menu) as window:
        window.click("Open map")
        window.click("cave.zip")
        assert isinstance(window.screen, ProblemsDialog)
        assert window.shows("damaged")
