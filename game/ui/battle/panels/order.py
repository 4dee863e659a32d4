"""The turns to come, as portraits. Where the rule set has a clock, they stand along its timeline."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import Rect

from game.model.turns import Slot
from game.ui.battle.view import fallen
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import BLOODIED, HEALTHY, number_plate
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import SideLook, Style

_LARGEST, _SMALLEST, _ACTIVE = 36, 26, 44
_GAP, _ROUND_GAP, _EMPTY_TICK = 4, 24, 15
_RULER = 13
_SCALE = Style(10.5, "semibold", theme.FAINT)


class OrderCell(NamedTuple):
    """One place along the strip: a turn, or else a label between turns."""

    rect: Rect
    slot: Slot | None = None
    label: str = ""
    new_round: bool = False


def order_cells(
    rect: Rect, display: DisplayState, ghost: Slot | None = None, exploring: bool = False
) -> list[OrderCell]:
    """Lays out the turn order. `ghost` is where a choice would put the active unit's next turn.

    Before the first turn, and while `exploring`, it is only a row of portraits.
    """
    timed = display.turn is not None and not exploring
    if display.turn is None or exploring:
        slots = [Slot(0, 0, 0, unit.id) for unit in display.creatures.values() if unit.present]
    else:
        coming = [slot for slot in display.queue if display.units[slot.unit].present]
        if ghost:
            coming.insert(sum(_when(slot) < _when(ghost) for slot in coming), ghost)
        slots = [display.turn, *coming]
    for size in range(_LARGEST, _SMALLEST - 1, -2):
        found = list(_lay_out(rect, display, slots, size, timed))
        if not found or found[-1].rect.right <= rect.right:
            return found
    return _cut_short(rect, found, ghost)


def _when(slot: Slot) -> tuple[int, int, int]:
    return slot.round, slot.tick, slot.rank


def _lay_out(rect: Rect, display: DisplayState, slots: list[Slot], size: int, timed: bool) -> Iterator[OrderCell]:
    clock = display.rules.ticks_per_round if timed else 0
    floor = rect.bottom - (_RULER + 1 if clock else 6)
    left = rect.left
    last: Slot | None = None
    for slot in slots:
        for number, tick in _passing(last, slot, clock) if last else ():
            width = _EMPTY_TICK * size // _LARGEST if tick else _ROUND_GAP
            yield OrderCell(Rect(left, rect.top, width, rect.height), None, str(tick or number), not tick)
            left += width
        side = min(_ACTIVE, floor - rect.top - 3) if slot is display.turn else size
        labeled = clock and (last is None or (last.round, last.tick) != (slot.round, slot.tick))
        yield OrderCell(Rect(left + _GAP // 2, floor - side, side, side), slot, str(slot.tick) if labeled else "")
        left, last = left + side + _GAP, slot


def _passing(last: Slot, slot: Slot, clock: int) -> Iterator[tuple[int, int]]:
    """Yields the rounds and ticks that go by between two turns. Tick 0 is the start of a round."""
    for number in range(last.round, slot.round + 1):
        first = last.tick + 1 if number == last.round else 0
        end = max(slot.tick, 1) if number == slot.round else clock + 1
        yield from ((number, tick) for tick in range(first, end))


def _cut_short(rect: Rect, found: list[OrderCell], ghost: Slot | None) -> list[OrderCell]:
    """Returns the cells that fit. The ghost stays in sight, at the end if need be."""
    shown = [cell for cell in found if cell.rect.right <= rect.right - _SMALLEST - _ROUND_GAP]
    left = shown[-1].rect.right + _GAP if shown else rect.left
    shown.append(OrderCell(Rect(left, rect.top, _EMPTY_TICK, rect.height), None, "…"))
    hidden = [cell for cell in found[len(shown) - 1 :] if ghost and cell.slot is ghost]
    return shown + [cell._replace(rect=cell.rect.move_to(left=left + _EMPTY_TICK + _GAP)) for cell in hidden]


def draw_order(
    canvas: Canvas,
    rect: Rect,
    display: DisplayState,
    looks: Mapping[str, SideLook],
    ghost: Slot | None = None,
    pointed: DisplayUnit | None = None,
    exploring: bool = False,
) -> None:
    placed, ruler = order_cells(rect, display, ghost, exploring), rect.bottom - _RULER
    if display.rules.ticks_per_round and display.turn and not exploring:
        canvas.fill(Rect(rect.left, ruler + 1, placed[-1].rect.right - rect.left, 1), theme.EDGE)
    for cell in placed:
        label = Rect(cell.rect.left - 2, ruler + 2, cell.rect.width + 4, _RULER - 2)
        if cell.new_round:
            canvas.fill(Rect(cell.rect.centerx, rect.top + 24, 1, rect.height - 28), theme.GOLD)
            canvas.text(f"R{cell.label}", label.move_to(top=rect.top + 9), _SCALE.colored(theme.GOLD), "center")
        elif cell.label:
            color = theme.FAINT if cell.slot is None else theme.GOLD if cell.slot is ghost else theme.LIGHT
            canvas.text(cell.label, label, _SCALE.colored(color), "center")
        if cell.slot:
            unit = display.units[cell.slot.unit]
            _draw_portrait(canvas, cell.rect, display, unit, looks[unit.side], cell.slot is ghost)
            if (
                cell.slot is display.turn
                or (exploring and unit is display.active)
                or (unit is pointed and cell.slot is not ghost)
            ):
                canvas.panel(cell.rect.inflate(4, 4), None, theme.WHITE, radius=8, thickness=2)


def _draw_portrait(
    canvas: Canvas, rect: Rect, display: DisplayState, unit: DisplayUnit, look: SideLook, ghost: bool
) -> None:
    canvas.portrait(unit.figure, rect, look)
    if ghost:
        canvas.panel(rect, theme.faded(theme.DARK, 0.55), theme.GOLD, radius=6, thickness=2)
        canvas.icon("hourglass", rect.inflate(-14, -14), theme.GOLD)
        return
    if unit.down:
        _draw_down(canvas, rect, display, unit)
    else:
        _draw_health(canvas, rect, unit)
        canvas.badge(look, Rect(rect.left - 2, rect.bottom - 11, 13, 13))
    if unit.number:
        plate = number_plate(look, canvas.px(13), unit.number)
        canvas.surface.blit(plate, plate.get_rect(topright=canvas.pixels(rect.move(1, -1)).topright))


def _draw_down(canvas: Canvas, rect: Rect, display: DisplayState, unit: DisplayUnit) -> None:
    color = fallen.down_color(unit)
    canvas.panel(rect, theme.faded(theme.DARK, 0.25), None, radius=6)
    corner = Rect(rect.left - 1, rect.top - 1, 15, 15)
    canvas.panel(corner, color, theme.DARK, radius=7)
    canvas.icon(fallen.down_icon(unit), corner.inflate(-4, -4), theme.WHITE)
    height = rect.width // 3 + 1
    sign = fallen.saves_sign("", fallen.failed_saves(display, unit), canvas.px(height), color)
    canvas.picture(sign, Rect(rect.left, rect.bottom - height, rect.width, height))


def _draw_health(canvas: Canvas, rect: Rect, unit: DisplayUnit) -> None:
    bar = Rect(rect.left + 9, rect.bottom - 7, rect.width - 11, 5)
    canvas.panel(bar.inflate(2, 2), theme.DARK, radius=3)
    canvas.bar(bar, unit.hp / unit.creature.hp, BLOODIED if unit.health_state.bloodied else HEALTHY)
