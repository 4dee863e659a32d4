"""A save is opened by a later version, in which a rule is different."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from game.saves.writing import write_battle
from tests.support.command_line import bloodied
from tests.support.later_version import open_in_later_version
from tests.support.saving import fought


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("earlier") / "earlier.bloodied"
    write_battle(path, fought("ford", 70))
    return path


@pytest.fixture(scope="module")
def later(path):
    """In a process of its own, since odds are cached."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(open_in_later_version, path).result()


def test_its_commands_would_now_give_another_battle(later):
    assert later.fought_again != fought("ford", 70).now


def test_its_past_reads_as_it_did(later, path):
    assert later.log == bloodied("replay", path, "--log").out
    assert "Hit on" in later.log


def test_it_is_taken_over_at_the_moment_asked_for_or_earlier_in_that_turn(later):
    played = list(fought("ford", 70).played)
    assert any(len(past) < moment for moment, past in later.taken_over.items())
    assert all(past == played[: len(past)] and len(past) <= moment for moment, past in later.taken_over.items())
    starts = [
        len(list(fought("ford", 70).until(turn).played)) for turn in range(len(fought("ford", 70).recorded_turns))
    ]
    assert all(len(later.taken_over[start]) == start for start in starts)


def test_it_goes_on_from_where_it_stood_to_an_end_that_saves_and_loads(later):
    record = fought("ford", 70)
    assert later.reopened == record.now
    assert later.finished[:70] == list(record.played)
    assert later.outcome
