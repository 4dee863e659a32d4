import pytest

from game.ui.screens.menu import Menu
from tests.support.window import Window


@pytest.fixture
def window(tmp_path, monkeypatch):
    """The game at its menu, started in an empty folder that is also the home folder."""
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    with Window(Menu) as window:
        yield window
