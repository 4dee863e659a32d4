"""The ground of a boss, which is drawn in its theme's file."""

from game.generator.ground.shapes import block
from game.generator.ground.sketch import Sketch
from game.generator.ground.themes import Theme
from game.generator.seeded import Seeded
from game.generator.tiles.plan import by_square, read_drawing
from game.generator.tiles.scenery import floors_from_neighbors
from game.generator.tiles.signs import FLOORS

_BY_THE_DICE = "?"


def draw_set_piece(dice: Seeded, theme: Theme) -> Sketch:
    piece, rows = theme.boss, read_drawing(theme.boss.drawing)
    sketch = Sketch(dice, theme.palette(piece.palette), len(rows[0]), len(rows))
    signs = by_square(rows)
    sketch.floors = floors_from_neighbors(signs)
    for square, sign in signs.items():
        if sign == _BY_THE_DICE and dice.chance(60):
            sketch.put([square], dice.choice(sketch.palette.cover))
        elif sign != _BY_THE_DICE and sign not in FLOORS:
            sketch.put([square], sign)
    for sign, squares in piece.on_top.items():
        sketch.floors |= {square: signs[square] for square in squares}
        sketch.put(squares, sign)
    sketch.start, sketch.entrance, sketch.way_out = piece.start, piece.entrance, piece.way_out
    sketch.circle = piece.circle
    sketch.keep(block(*sketch.start))
    sketch.post(**piece.anchors)
    return sketch
