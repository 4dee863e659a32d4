import pickle
from itertools import product
from random import Random

import pytest

from game.grid.board import Board, Hazard, cached
from game.grid.space import Space
from game.grid.terrain import can_stand, hazards_in, nearest_free, over_chasm, step_cost
from tests.grid import oracle
from tests.grid.boards import any_board, crowd, drawn


def test_only_a_wall_stops_a_diagonal():
    assert step_cost(drawn(".# ..")[0], Space(0, 0), (1, 1)) is None
    assert step_cost(drawn(".o _.")[0], Space(0, 0), (1, 1)) == 1


def test_a_large_creature_pays_only_for_the_squares_it_newly_enters():
    board, _ = drawn("..~.. .....")
    assert [step_cost(board, Space(x, 0, 2), (x + 1, 0)) for x in range(3)] == [2, 1, 1]


def test_a_large_creature_falls_only_when_wholly_over_a_chasm():
    board, _ = drawn("^__ ^__")
    assert over_chasm(board, Space(1, 0, 2))
    assert not over_chasm(board, Space(0, 0, 2))
    assert not can_stand(board, Space(0, 0, 2))
    assert hazards_in(board, Space(0, 0, 2)) == [(0, 0), (0, 1)]


def test_the_nearest_free_square_is_never_through_a_wall():
    board, spaces = drawn(".#ABC.")
    assert nearest_free(board, spaces["A"], spaces.values()) == Space(5, 0)
    assert nearest_free(board, spaces["A"], [*spaces.values(), Space(5, 0)]) is None
    assert nearest_free(board, spaces["A"], []) == spaces["A"]


@pytest.mark.parametrize("seed", range(20))
def test_steps_agree_with_the_rule_square_by_square(seed):
    random = Random(seed)
    board = any_board(random)
    for space, flies in product(crowd(random, board, 8), [False, True]):
        allowed = oracle.steps(board, space, "flying" if flies else "walking")
        for to in Space(space.x - 2, space.y - 2, 5).squares():
            assert step_cost(board, space, to, "flying" if flies else "walking") == allowed.get(space.at(to), [None])[0]


def test_a_board_is_pickled_without_its_caches():
    board = Board([["open", "hazard"]], {(1, 0): Hazard(3, "fire")})
    fresh = pickle.dumps(board)
    step_cost(board, Space(0, 0), (1, 0))
    assert pickle.dumps(board) == fresh
    copy = pickle.loads(fresh)
    assert (copy.terrain, copy.hazards) == (board.terrain, board.hazards)


def test_a_cache_never_outgrows_its_limit():
    board, double = Board([["open"]]), cached(3)(lambda board, number: number * 2)
    assert [double(board, number) for number in range(10)] == list(range(0, 20, 2))
    assert sum(map(len, board.caches.values())) <= 3
