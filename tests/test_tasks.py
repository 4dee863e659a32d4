import math
import threading

import esper
import pytest

from game.ecs.components import Position
from game.model.commands import EndTurn, Walk
from game.tasks import Task, checkpoint
from tests.support.d20 import fight


def counting(seen):
    try:
        for number in range(3):
            seen.append(number)
            checkpoint()
        return "result"
    finally:
        checkpoint()
        seen.append("cleaned up")


def test_a_task_pauses_only_once_its_time_is_up():
    seen = []
    task = Task(lambda: counting(seen))
    assert (task.run(0), task.run(0), seen) == (False, False, [0, 1])
    assert task.run(math.inf) and task.result == "result"
    assert task.run(0) and seen == [0, 1, 2, "cleaned up"]


def test_an_error_in_a_task_reaches_whoever_runs_it():
    with pytest.raises(ZeroDivisionError):
        Task(lambda: 1 / 0).run(0)
    assert counting([]) == "result"


def test_a_task_can_be_canceled_from_inside_another():
    seen = []
    first = Task(lambda: counting(seen))
    first.run(0)
    second = Task(lambda: first.cancel() or "went on")
    assert second.run(0) and second.result == "went on"
    assert seen == [0, "cleaned up"] and not first.run(math.inf)


def test_a_checkpoint_in_another_thread_does_nothing():
    seen = []
    thread = threading.Thread(target=counting, args=(seen,))
    assert Task(lambda: thread.start() or thread.join()).run(0)
    assert seen == [0, 1, 2, "cleaned up"]


def test_a_paused_battle_is_not_disturbed_by_play_in_another():
    def play(battle):
        return battle.danger(), battle.apply(Walk(((1, 0),))), battle.apply(EndTurn()), battle.snapshot()

    with fight("A..x") as battle, battle.fork() as twin, fight("AB.xy") as other:
        task = Task(lambda: play(battle))
        while not task.run(0):
            other.apply(EndTurn())
        assert repr(task.result) == repr(play(twin)) and other.turn.number > 5
        for each in (battle, other):
            assert [each.view.component(unit, Position).space for unit in each.units] == [
                unit.space for unit in each.units.values()
            ]
            assert len(each.view.entities_with(Position)) == len(each.units)


def test_a_fork_that_is_canceled_as_it_starts_leaves_no_world_behind():
    with fight("A..x") as battle:
        before, task = esper.list_worlds(), Task(battle.fork)
        assert not task.run(0)
        task.cancel()
        assert esper.list_worlds() == before
