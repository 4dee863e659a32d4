import pytest

from game.battle import Battle


@pytest.fixture(autouse=True)
def close_battles(monkeypatch):
    """Closes every battle that a test has opened."""
    opened, begin = [], Battle.__init__

    def tracked(battle, *args, **keys):
        begin(battle, *args, **keys)
        opened.append(battle)

    monkeypatch.setattr(Battle, "__init__", tracked)
    yield
    for battle in opened:
        battle.close()
