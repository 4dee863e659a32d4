from itertools import product
from random import Random

import pytest

from game.grid.sight import area_burst, blast_corners, close_blast, close_burst
from game.grid.space import Space
from tests.grid import oracle
from tests.grid.boards import crowd, drawn, scattered


def test_a_close_burst_spares_its_user_and_an_area_burst_does_not_spare_its_origin():
    board, spaces = drawn("..A..")
    assert close_burst(board, spaces["A"], 1) == {(1, 0), (3, 0)}
    assert area_burst(board, (2, 0), 1) == {(1, 0), (2, 0), (3, 0)}


def test_a_wall_stops_a_burst_and_a_low_wall_does_not():
    board, spaces = drawn(".#Ao.")
    assert close_burst(board, spaces["A"], 2) == {(3, 0), (4, 0)}


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("n", [1, 2, 3, 5])
def test_a_blast_touches_its_user_without_overlapping(size, n):
    user = Space(7, 7, size)
    touching = {corner for corner in product(range(14), repeat=2) if oracle.gap(user, Space(*corner, n)) == 1}
    assert sorted(blast_corners(user, n)) == sorted(touching)


@pytest.mark.parametrize("seed", range(10))
def test_an_area_is_the_part_of_its_shape_with_a_line_from_the_origin(seed):
    random = Random(seed)
    board = scattered(random, 8, 8, most=0.6)
    (user,) = crowd(random, board, 1)
    origin, corner = Space(*user.square), random.choice(blast_corners(user, 3))
    everywhere = [Space(x, y) for x in range(8) for y in range(8)]

    def seen(start, shape):
        return {space.square for space in shape if oracle.has_line(board, start, space)}

    assert close_burst(board, user, 2) == seen(user, [s for s in everywhere if 0 < oracle.gap(user, s) <= 2])
    assert area_burst(board, origin.square, 2) == seen(origin, [s for s in everywhere if oracle.gap(origin, s) <= 2])
    block = [s for s in everywhere if oracle.gap(Space(*corner, 3), s) == 0]
    assert close_blast(board, user, corner, 3) == seen(user, block)
