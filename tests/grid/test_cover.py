from itertools import combinations, permutations
from random import Random

import pytest

from game.grid.board import Board
from game.grid.cover import around_corner, cover, cover_lines, flanks, threatens
from game.grid.sight import adjacent, has_line
from game.grid.space import Space
from tests.grid import oracle
from tests.grid.boards import any_board, crowd, drawn, scattered


def ranged_cover(diagram, **under):
    board, spaces = drawn(diagram, under)
    return cover(board, spaces["A"], spaces["x"], blockers=[spaces[name] for name in spaces if name not in "Ax"])


def test_the_seam_between_two_walls_is_closed():
    assert ranged_cover("..#.. ..#.. A.#.x ..#.. ..#..") == "no line"


def test_no_line_slips_between_a_wall_and_the_edge_of_the_map():
    assert ranged_cover("A.#.x") == "no line"


def test_no_straight_line_slips_between_walls_that_meet_at_a_corner():
    assert ranged_cover("A.#.. ...#x") == "no line"


def test_a_creature_in_the_crook_of_two_walls_cannot_look_out_through_it():
    assert ranged_cover("A#.. #... ...x") == "no line"
    assert ranged_cover("x#.. #... ...A") == "no line"


def test_the_seam_between_two_blockers_is_open():
    board, spaces = drawn("..w.. A.y.x ..z..")
    lines = cover_lines(board, spaces["A"], spaces["x"], blockers=[spaces[name] for name in "wyz"])
    assert [line.blocked for line in lines].count(True) == 2


def test_a_large_creature_needs_all_its_squares_in_brush():
    board, _ = drawn("...**. ...**.")
    assert cover(board, Space(0, 0), Space(3, 0, 2)) == "minor"
    assert cover(board, Space(0, 0), Space(4, 0, 2)) == "none"


def test_an_arrow_slit_is_no_help_against_a_neighbor():
    assert ranged_cover("Ax", x="arrow_slit") == "none"


def test_a_target_does_not_give_itself_cover():
    board, spaces = drawn("..... A...x .....")
    assert cover(board, spaces["A"], spaces["x"], blockers=list(spaces.values())) == "none"


def test_a_flier_over_a_low_wall_is_still_threatened():
    board, spaces = drawn("Ax", {"x": "low_wall"})
    assert threatens(board, spaces["A"], spaces["x"])


def test_there_is_no_line_to_a_wall_or_off_the_map():
    board, spaces = drawn("A#")
    assert not has_line(board, spaces["A"], Space(1, 0))
    assert not has_line(board, spaces["A"], Space(-40, -40))


def test_cover_holds_across_the_largest_map():
    rows = [["open"] * 512 for _ in range(512)]
    rows[256][256] = "wall"
    board = Board(rows)
    assert cover(board, Space(0, 256), Space(511, 256)) == "minor"
    assert cover(board, Space(0, 0), Space(511, 500)) == "none"
    assert cover(board, Space(0, 9), Space(511, 9), blockers=[Space(300, 8, 3)]) == "minor"


def agrees_with_the_oracle(board, attacker, target, blockers):
    assert cover(board, attacker, target, blockers=blockers) == oracle.cover(board, attacker, target, blockers=blockers)
    assert cover(board, attacker, target, melee=True) == oracle.cover(board, attacker, target, melee=True)
    assert has_line(board, attacker, target) == has_line(board, target, attacker)
    assert has_line(board, attacker, target) == oracle.has_line(board, attacker, target)
    assert adjacent(board, attacker, target) == oracle.adjacent(board, attacker, target)
    assert around_corner(board, attacker, target) == oracle.around_corner(board, attacker, target)
    assert threatens(board, attacker, target) == oracle.threatens(board, attacker, target)


@pytest.mark.parametrize("seed", range(40))
def test_cover_agrees_with_exact_lines(seed):
    random = Random(seed)
    board = any_board(random)
    creatures = crowd(random, board, 5, spread=random.choice([2, 4, 6]))
    for attacker, target in permutations(creatures, 2):
        agrees_with_the_oracle(board, attacker, target, [c for c in creatures if c not in (attacker, target)])


@pytest.mark.parametrize("seed", range(6))
def test_cover_agrees_with_exact_lines_at_long_range(seed):
    random = Random(seed)
    board = scattered(random, 140, 140, most=0.06)
    creatures = crowd(random, board, 30, spread=45, sizes=(1, 1, 1, 2))
    for attacker, target in combinations(creatures[:3], 2):
        agrees_with_the_oracle(board, attacker, target, creatures[3:])


@pytest.mark.parametrize("seed", range(15))
def test_the_lines_drawn_are_the_ones_counted(seed):
    random = Random(seed)
    board = any_board(random)
    creatures = crowd(random, board, 4)
    for attacker, target in permutations(creatures, 2):
        lines = cover_lines(board, attacker, target, blockers=creatures)
        obstructed = oracle.obstructed_squares(board, attacker, target, creatures)
        counted = oracle.fewest_blocked(board, attacker, target) or oracle.fewest_blocked(
            board, attacker, target, obstructed
        )
        assert sum(line.blocked for line in lines) == counted
        (start,) = {line.start for line in lines}
        assert any(start in oracle.corners(square) for square in attacker.squares())
        assert any({line.end for line in lines} == set(oracle.corners(square)) for square in target.squares())


@pytest.mark.parametrize("seed", range(20))
def test_flanking_agrees_with_the_labels(seed):
    random = Random(seed)
    board = scattered(random, 6, 6)
    for attacker, ally, target in permutations(crowd(random, board, 7, spread=3), 3):
        assert flanks(board, attacker, ally, target) == oracle.flanks(board, attacker, ally, target)
