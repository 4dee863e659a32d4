from random import Random

from game.grid.board import Board
from game.grid.sight import area_burst, burst_counter, close_burst, has_line
from game.grid.space import Space, distance


def test_a_burst_covers_just_the_squares_with_a_line_however_few_the_walls():
    random, squares = Random(1), Space(0, 0, 9).squares()
    for _ in range(200):
        walls = random.sample(squares, random.randrange(6))
        board = Board([["wall" if (x, y) in walls else "open" for x in range(9)] for y in range(9)])
        user, n = Space(random.randrange(8), random.randrange(8), random.choice([1, 2])), random.randrange(4)
        seen = {at for at in squares if distance(user, Space(*at)) <= n and has_line(board, user, Space(*at))}
        assert close_burst(board, user, n) == seen - set(user.squares())
        assert user.size > 1 or area_burst(board, user.square, n) == seen


def test_the_burst_counter_agrees_with_distances():
    spaces = [Space(2, 2), Space(5, 3, 2), Space(0, 6, 3)]
    count = burst_counter(spaces, 2)
    for square in Space(0, 0, 12).squares():
        assert count(square) == sum(distance(Space(*square), space) <= 2 for space in spaces)
