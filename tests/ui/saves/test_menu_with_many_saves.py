import os

from game.saves import save_folder
from game.ui.screens import menu
from tests.support.saving import autosaved, fought
from tests.support.window import Window


def test_the_menu_shows_before_all_saves_are_read_and_then_offers_to_continue(monkeypatch):
    monkeypatch.setattr(menu, "READS_PER_FRAME", 2)
    os.utime(autosaved(fought("ford", 3)), (1e9, 1e9))
    for _ in range(10):
        autosaved(fought("lesson"))
    with Window(menu.Menu) as window:
        assert window.shows("Solo") and not save_folder.list_saves(0).complete
        window.run_until(lambda: window.shows("Continue"), frames=10)
        assert window.shows("The Ford")
