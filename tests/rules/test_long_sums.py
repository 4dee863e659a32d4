import pytest

from game.rules.enumeration import add_amounts
from game.tasks import Task


def test_adding_two_long_distributions_pauses_often_and_is_exact():
    first, second = ([(amount, 1 / sides) for amount in range(sides)] for sides in (4000, 3000))
    task, pauses = Task(lambda: add_amounts(first, second)), 0
    while not task.run(0):
        pauses += 1
    ways = [min(total + 1, 3000, 6999 - total) for total in range(6999)]
    assert [chance * 4000 * 3000 for _, chance in task.result] == pytest.approx(ways, rel=1e-12)
    assert pauses > 10
