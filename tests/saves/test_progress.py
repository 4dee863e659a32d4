from concurrent.futures import ThreadPoolExecutor

import pytest

from game.model.errors import BadInput
from game.saves.files import NotSaved
from game.saves.progress import Progress, add_progress, progress_path, read_progress

VERSION_1 = b'{"version": 1, "lessons": ["lesson"], "wins": {"ford": ["easy"]}, "bonus_goals": {"ford": ["easy"]}}'


def stored(data):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    progress_path().write_bytes(data)


def test_a_win_is_added_to_a_file_of_version_1():
    stored(VERSION_1)
    before = add_progress(Progress(wins={"ford": ("hard",), "lair": ("easy",)}))
    assert before.wins == {"ford": ("easy",)}
    assert read_progress() == Progress(
        lessons=("lesson",), wins={"ford": ("easy", "hard"), "lair": ("easy",)}, bonus_goals={"ford": ("easy",)}
    )


def test_windows_that_record_at_once_lose_nothing():
    names = [f"lesson {number}" for number in range(6)]
    with ThreadPoolExecutor(len(names)) as windows:
        list(windows.map(add_progress, [Progress(lessons=(name,)) for name in names]))
    assert sorted(read_progress().lessons) == names


@pytest.mark.parametrize(("data", "why"), [(VERSION_1[:30], "is damaged"), (b'{"version": 2}', "newer version")])
def test_a_file_that_cannot_be_understood_is_named_and_left_alone(data, why):
    stored(data)
    with pytest.raises(BadInput, match=f"progress.json .*{why}"):
        read_progress()
    with pytest.raises(NotSaved, match=f"progress.json .*{why}"):
        add_progress(Progress(lessons=("lesson",)))
    assert progress_path().read_bytes() == data
