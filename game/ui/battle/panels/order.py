"""The turns to come, as portraits. Where the rule set has a clock, they stand along its timeline."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import Rect

from game.model.turns import Slot
from game.ui.battle.view.state import Piece, Tableau
from game.ui.battle.view.tokens import HEALTHY, WOUNDED
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import SideLook, Style

_LARGEST, _SMALLEST, _ACTIVE = 36, 26, 44
_GAP, _ROUND_GAP, _EMPTY_TICK = 4, 24, 15
_RULER = 13
_SCALE = Style(10.5, "semibold", theme.FAINT)


class Seat(NamedTuple):
    """One place along the strip: a turn, or else a label between turns."""

    rect: Rect
    slot: Slot | None = None
    label: str = ""
    new_round: bool = False


def seats(rect: Rect, tableau: Tableau, ghost: Slot | None = None) -> list[Seat]:
    """`ghost` is where a choice would put the active creature's next turn."""
    if tableau.turn is None:
        slots = [Slot(0, 0, 0, piece.id) for piece in tableau.pieces.values() if piece.present]
    else:
        coming = [slot for slot in tableau.queue if tableau.pieces[slot.unit].present]
        if ghost:
            coming.insert(sum(_when(slot) < _when(ghost) for slot in coming), ghost)
        slots = [tableau.turn, *coming]
    for size in range(_LARGEST, _SMALLEST - 1, -2):
        found = list(_lay_out(rect, tableau, slots, size))
        if not found or found[-1].rect.right <= rect.right:
            return found
    return _cut_short(rect, found, ghost)


def _when(slot: Slot) -> tuple[int, int, int]:
    return slot.round, slot.tick, slot.rank


def _lay_out(rect: Rect, tableau: Tableau, slots: list[Slot], size: int) -> Iterator[Seat]:
    clock = tableau.rules.ticks_per_round if tableau.turn else 0
    floor = rect.bottom - (_RULER + 1 if clock else 6)
    left = rect.left
    last: Slot | None = None
    for slot in slots:
        for number, tick in _passing(last, slot, clock) if last else ():
            width = _EMPTY_TICK * size // _LARGEST if tick else _ROUND_GAP
            yield Seat(Rect(left, rect.top, width, rect.height), None, str(tick or number), not tick)
            left += width
        side = min(_ACTIVE, floor - rect.top - 3) if slot is tableau.turn else size
        labeled = clock and (last is None or (last.round, last.tick) != (slot.round, slot.tick))
        yield Seat(Rect(left + _GAP // 2, floor - side, side, side), slot, str(slot.tick) if labeled else "")
        left, last = left + side + _GAP, slot


def _passing(last: Slot, slot: Slot, clock: int) -> Iterator[tuple[int, int]]:
    """The rounds and ticks that go by between two turns. Tick 0 is the start of a round."""
    for number in range(last.round, slot.round + 1):
        first = last.tick + 1 if number == last.round else 0
        end = max(slot.tick, 1) if number == slot.round else clock + 1
        yield from ((number, tick) for tick in range(first, end))


def _cut_short(rect: Rect, found: list[Seat], ghost: Slot | None) -> list[Seat]:
    """The ghost stays in sight, at the end if need be."""
    kept = [seat for seat in found if seat.rect.right <= rect.right - _SMALLEST - _ROUND_GAP]
    left = kept[-1].rect.right + _GAP if kept else rect.left
    kept.append(Seat(Rect(left, rect.top, _EMPTY_TICK, rect.height), None, "…"))
    hidden = [seat for seat in found[len(kept) - 1 :] if ghost and seat.slot is ghost]
    return kept + [seat._replace(rect=seat.rect.move_to(left=left + _EMPTY_TICK + _GAP)) for seat in hidden]


def draw_order(
    canvas: Canvas,
    rect: Rect,
    tableau: Tableau,
    looks: Mapping[str, SideLook],
    ghost: Slot | None = None,
    pointed: Piece | None = None,
) -> None:
    placed, ruler = seats(rect, tableau, ghost), rect.bottom - _RULER
    if tableau.rules.ticks_per_round and tableau.turn:
        canvas.fill(Rect(rect.left, ruler + 1, placed[-1].rect.right - rect.left, 1), theme.EDGE)
    for seat in placed:
        label = Rect(seat.rect.left - 2, ruler + 2, seat.rect.width + 4, _RULER - 2)
        if seat.new_round:
            canvas.fill(Rect(seat.rect.centerx, rect.top + 24, 1, rect.height - 28), theme.GOLD)
            canvas.text(f"R{seat.label}", label.move_to(top=rect.top + 9), _SCALE.colored(theme.GOLD), "center")
        elif seat.label:
            color = theme.FAINT if seat.slot is None else theme.GOLD if seat.slot is ghost else theme.PARCHMENT
            canvas.text(seat.label, label, _SCALE.colored(color), "center")
        if seat.slot:
            piece = tableau.pieces[seat.slot.unit]
            _draw_seat(canvas, seat.rect, piece, looks[piece.side], seat.slot is ghost)
            if seat.slot is tableau.turn or (piece is pointed and seat.slot is not ghost):
                canvas.panel(seat.rect.inflate(4, 4), None, theme.WHITE, radius=8, thickness=2)


def _draw_seat(canvas: Canvas, rect: Rect, piece: Piece, look: SideLook, ghost: bool) -> None:
    canvas.portrait(piece.creature.figure, rect, look)
    if ghost or piece.down:
        canvas.panel(rect, theme.faded(theme.INK, 0.55), theme.GOLD if ghost else None, radius=6, thickness=2)
        canvas.icon("hourglass" if ghost else "unconscious", rect.inflate(-14, -14), theme.GOLD if ghost else theme.BAD)
        return
    bar = Rect(rect.left + 9, rect.bottom - 7, rect.width - 11, 5)
    canvas.panel(bar.inflate(2, 2), theme.INK, radius=3)
    canvas.bar(bar, piece.hp / piece.creature.hp, WOUNDED if piece.health_state.bloodied else HEALTHY)
    canvas.badge(look, Rect(rect.left - 2, rect.bottom - 11, 13, 13))
