import pytest
from msgspec.structs import replace

from game.campaign import outlook
from game.ui.screens.campaign import party
from game.ui.screens.menu import Menu
from tests.support.run_window import RunWindow, write_adventure


@pytest.fixture
def adventure(tmp_path):
    return write_adventure(tmp_path / "author")


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(outlook, "MOST_BATTLES", 2)
    monkeypatch.setattr(party, "_SEEDS", 1)
    monkeypatch.setattr(Menu, "update", lambda *_: False)
    with RunWindow(Menu) as window:
        window.app.change_settings(replace(window.app.settings, animation_speed=0))
        yield window
