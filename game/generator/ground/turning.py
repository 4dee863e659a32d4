"""Turns a sketch, so that the heroes may come from any side."""

from game.generator.ground.shapes import block, bounds
from game.generator.ground.sketch import Sketch
from game.grid.space import Square

_MIRRORED_ACROSS, _MIRRORED_DOWN = str.maketrans("<>", "><"), str.maketrans("^v", "v^")
_TRANSPOSED = str.maketrans("<^>v[]", "^<v>][")


def turned(sketch: Sketch, mirror_across: bool, mirror_down: bool, transpose: bool) -> Sketch:
    """Returns a copy that is mirrored and then transposed, with its arrow slits and bridges facing the new way."""

    def moved(square: Square) -> Square:
        x = sketch.columns - 1 - square[0] if mirror_across else square[0]
        y = sketch.rows - 1 - square[1] if mirror_down else square[1]
        return (y, x) if transpose else (x, y)

    size = (sketch.rows, sketch.columns) if transpose else (sketch.columns, sketch.rows)
    copy = Sketch(sketch.dice, sketch.palette, *size, sketch.even)
    copy.floors = {moved(square): sign for square, sign in sketch.floors.items()}
    copy.signs = {moved(square): sign for square, sign in sketch.signs.items()}
    for is_wanted, table in (
        (mirror_across, _MIRRORED_ACROSS),
        (mirror_down, _MIRRORED_DOWN),
        (transpose, _TRANSPOSED),
    ):
        if is_wanted:
            copy.signs = {square: sign.translate(table) for square, sign in copy.signs.items()}
    copy.kept = set(map(moved, sketch.kept))
    copy.things = [thing._replace(squares=set(map(moved, thing.squares))) for thing in sketch.things]
    copy.anchors = {use: list(map(moved, anchors)) for use, anchors in sketch.anchors.items()}
    copy.start, copy.entrance, copy.way_out = (
        bounds(map(moved, block(*area))) for area in (sketch.start, sketch.entrance, sketch.way_out)
    )
    copy.circle = min(map(moved, block(*sketch.circle, 2, 2)))
    return copy
