from game.ui.screens.browser import ProblemsDialog
from game.ui.screens.menu import Menu
from tests.support.custom_maps import write_map

MISSPELLED = [("figther", "heroes", ""), ("goblinn", "monsters", "")]


def test_the_browser_leads_through_folders_to_a_map(window, tmp_path):
    write_map(tmp_path / "mes cartes é" / "Duel.TMX")
    (tmp_path / "mes cartes é" / "notes.txt").touch()
    window.click("Open map")
    window.press("return")
    assert not window.shows("notes.txt")
    window.press("return")
    assert window.screen.lineup.loaded.name == "Duel"


def test_a_path_can_be_typed_with_quotes_and_a_tilde(window, tmp_path):
    write_map(tmp_path / "deep" / "duel.tmx")
    window.click("Open map")
    window.tab_to("path")
    window.type(' "~/deep/duel.tmx" ')
    window.click("Open")
    assert window.screen.lineup.loaded.name == "Duel"


def test_a_dropped_map_opens_its_set_up(window, tmp_path):
    window.drop(write_map(tmp_path / "duel.tmx", briefing="To first blood."))
    assert window.shows("To first blood.")
    window.press("return")
    assert window.screen.match.scenario.name == "Duel"


def test_a_map_dropped_on_a_battle_leaves_it_to_go_back_to(window, tmp_path):
    window.click("Learn to play")
    battle = window.screen
    window.drop(write_map(tmp_path / "duel.tmx"))
    window.press("escape")
    assert window.screen is battle


def test_every_problem_is_shown_and_a_mended_map_can_be_tried_again(window, tmp_path):
    window.drop(write_map(tmp_path / "duel.tmx", MISSPELLED))
    assert window.shows('"fighter"?')
    assert window.shows('"goblin"?')
    write_map(tmp_path / "duel.tmx")
    window.click("Try again")
    window.press("escape")
    assert isinstance(window.screen, Menu)


def test_a_file_that_is_no_map_is_named(window, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\x00\xff")
    window.drop(tmp_path / "photo.png")
    assert isinstance(window.screen, ProblemsDialog)
    assert window.shows("photo.png")


def test_saving_the_map_in_play_offers_a_restart_on_the_new_version(window, tmp_path):
    window.drop(write_map(tmp_path / "duel.tmx"))
    window.click("Fight")
    write_map(tmp_path / "duel.tmx", name="Second draft")
    window.run_until(lambda: window.shows("duel.tmx has changed"), frames=20)
    window.click("Restart")
    assert window.screen.match.scenario.name == "Second draft"


def test_a_broken_save_of_the_map_in_play_leaves_the_battle_running(window, tmp_path):
    window.drop(write_map(tmp_path / "duel.tmx"))
    window.click("Fight")
    battle = window.screen
    (tmp_path / "duel.tmx").write_text("<map")
    window.run_until(lambda: window.shows("duel.tmx"), frames=20)
    assert window.screen is battle
