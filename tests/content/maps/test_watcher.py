from itertools import count

import pytest

from game.content.maps import LoadedMap, MapWatcher
from game.model.errors import BadInput
from tests.support.tiled_maps import load, map_text, objects, properties, unit

UNITS = objects(unit("fighter", "heroes", 0, 0), unit("goblin", "monsters", 3, 2))


@pytest.fixture
def poll(tmp_path):
    watcher, clock = MapWatcher(load(tmp_path, UNITS)), count()
    return lambda: watcher.poll(next(clock))


def settled(poll):
    first, second, third = poll(), poll(), poll()
    assert first is None and third is None
    return second


def test_a_save_is_offered_once_when_it_has_settled(tmp_path, poll):
    assert settled(poll) is None
    (tmp_path / "map.tmx").write_text(map_text(properties(name="Second"), UNITS))
    assert settled(poll).name == "Second"


def test_a_file_that_is_still_growing_is_left_alone(tmp_path, poll):
    text = map_text(UNITS)
    for length in (10, 50, 90):
        (tmp_path / "map.tmx").write_text(text[:length])
        assert poll() is None


def test_a_broken_save_gives_its_message_and_the_next_good_one_is_offered(tmp_path, poll):
    (tmp_path / "map.tmx").write_text(map_text(UNITS)[:-40])
    assert "half written" in str(settled(poll))
    (tmp_path / "map.tmx").write_text(map_text(UNITS.replace("goblin", "gobling")))
    assert 'Did you mean "goblin"' in str(settled(poll))
    (tmp_path / "map.tmx").write_text(map_text(UNITS))
    assert isinstance(settled(poll), LoadedMap)


def test_a_file_that_the_map_has_come_to_need_is_watched_too(tmp_path, poll):
    (tmp_path / "map.tmx").write_text(map_text(properties(content="own.toml"), UNITS))
    assert isinstance(settled(poll), BadInput)
    (tmp_path / "own.toml").write_text('[monster.boss]\nbased_on = "goblin"\n')
    assert "boss" in settled(poll).catalog.creatures
