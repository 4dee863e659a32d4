from random import Random

import pytest

from game.grid.board import Board
from game.grid.reach import Mover
from game.grid.routes import distance_map, regions, route
from game.grid.space import Space
from tests.grid import oracle
from tests.grid.boards import crowd, drawn, scattered


def test_a_creature_beside_its_goal_stays_there():
    board, spaces = drawn(".Ax")
    assert route(board, Mover(spaces["A"]), [spaces["x"]]) == ()


def test_the_nearest_goal_is_the_one_cheapest_to_walk_to():
    board, spaces = drawn("x~~A...y")
    assert route(board, Mover(spaces["A"]), [spaces["x"], spaces["y"]]) == ((4, 0), (5, 0), (6, 0))


def test_there_is_no_route_when_every_place_beside_the_goal_is_taken():
    board, spaces = drawn("A.Bx")
    assert route(board, Mover(spaces["A"], taken=[spaces["B"]]), [spaces["x"]]) is None


def test_a_route_crosses_the_largest_map():
    rows = [["open"] * 512 for _ in range(512)]
    rows[256][:511] = ["wall"] * 511
    board = Board(rows)
    assert distance_map(board, Space(0, 511)).cost((0, 0)) == 511 + 2 + 510
    assert len(route(board, Mover(Space(0, 0)), [Space(0, 511)])) == 511 + 2 + 510
    assert [len(region) for region in regions(board, 2)] == [511 * 255, 511 * 254]


def board_for(random):
    """One in five is wide or tall enough to be filled in chunks."""
    columns, rows = random.choice([(110, 24), (24, 110), (56, 56)]) if random.random() < 0.2 else (12, 10)
    return scattered(random, columns, rows)


@pytest.mark.parametrize("seed", range(40))
def test_routes_and_distance_maps_are_as_cheap_as_can_be(seed):
    random = Random(seed)
    board = board_for(random)
    space, *others = crowd(random, board, 8, spread=max(board.columns, board.rows) // 2)
    goals, locomotion = others[:2], "flying" if random.random() < 0.2 else "walking"
    mover = Mover(space, locomotion, others[:4], others[4:])
    path, cheapest = route(board, mover, goals), oracle.route_cost(board, mover, goals)
    assert (None if path is None else oracle.walk(board, mover, path)[2]) == cheapest
    if path:
        end = space.at(path[-1])
        assert oracle.can_end(board, mover, end)
        assert any(oracle.adjacent(board, end, goal) for goal in goals)
    for goal in goals:
        alone = oracle.route_cost(board, Mover(space, locomotion), [goal])
        assert distance_map(board, goal, space.size, locomotion).cost(space.square) == alone


@pytest.mark.parametrize("seed", range(30))
def test_a_region_is_everywhere_that_can_be_walked_to(seed):
    random = Random(seed)
    board, size = scattered(random, 11, 9, most=0.8), random.choice([1, 1, 2, 3])
    found = regions(board, size)
    everywhere = [(x, y) for x in range(11) for y in range(9) if oracle.can_stand(board, Space(x, y, size))]
    assert sorted(square for region in found for square in region) == everywhere
    assert [len(region) for region in found] == sorted(map(len, found), reverse=True)
    for region in found:
        assert region == {space.square for space, _ in oracle.costs_from(board, Mover(Space(*min(region), size)))}
