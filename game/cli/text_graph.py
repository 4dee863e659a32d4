"""Draws a side's chance to win, turn by turn, in block characters."""

from collections.abc import Iterable, Iterator

from game.simulation.review import Review

_BLOCKS = " ▁▂▃▄▅▆▇█"
_MOST_COLUMNS, _WIDEST_TURN = 70, 3
_MARGIN = 6


def text_graph(review: Review, side: str, rows: int) -> Iterator[str]:
    """Yields the lines of a graph that is so many rows high, with the key turns numbered and the rounds under it."""
    chances = [*(turn.chances[side] for turn in review.turns), review.last_chances[side]]
    width = min(_MOST_COLUMNS, len(chances) * max(1, min(_WIDEST_TURN, _MOST_COLUMNS // len(chances))))
    shown = [chances[column * len(chances) // width] for column in range(width - 1)] + chances[-1:]
    steps = len(_BLOCKS) - 1
    for row in reversed(range(rows)):
        label = {rows - 1: "100%", rows // 2 - 1: "50%"}.get(row, "")
        cells = (_BLOCKS[max(0, min(steps, round((chance * rows - row) * steps)))] for chance in shown)
        yield f"{label:>{_MARGIN - 1}}│{''.join(cells)}".rstrip()
    columns = {turn.index: -(-place * width // len(chances)) for place, turn in enumerate(review.turns)}
    marks = _labeled((columns[each.turn.index], str(mark)) for mark, each in enumerate(review.key_turns, 1))
    yield f"{'0%':>{_MARGIN - 1}}└{marks.replace(' ', '─'):─<{width}}"
    firsts = {turn.round: columns[turn.index] for turn in reversed(review.turns)}
    yield f"{'Round':<{_MARGIN}}{_labeled(((firsts[each], f'{each} ') for each in sorted(firsts)), drop=True)}".rstrip()


def _labeled(labels: Iterable[tuple[int, str]], drop: bool = False) -> str:
    """Returns a line with each label at its column. One that finds no room there is moved right, or dropped."""
    line = ""
    for column, label in labels:
        if not (drop and column < len(line)):
            line = line.ljust(column) + label
    return line
