"""The parts of Random battle that only show things: the chance, and the rows of a side."""

from collections import Counter

from pygame import Rect

from game.generator.measuring import Chance
from game.model.creatures import Creature
from game.model.phrases import counted
from game.model.scenario import Scenario
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top
from game.ui.drawing.theme import SideLook
from game.ui.screens.creature_page import creature_row
from game.ui.widgets.scrolling import ListRow

_NUMBER = theme.Style(36, "black")
_SHARP = 0.1
"""Until the chance is known this well, its number is grayed."""


def draw_chance(chance: Chance, target: float | None, caption: str, note: str, canvas: Canvas, rect: Rect) -> None:
    """Draws a chance as a number and as a band on a scale, with a tick at what was asked for."""
    color = theme.GOLD if chance.margin <= _SHARP else theme.FAINT
    number = f"{min(99, max(1, round(100 * chance.value)))}%" if chance.battles else "?"
    canvas.text(number, cut_left(rect, 84, gap=10), _NUMBER.colored(color), "center")
    heading = cut_top(rect, 18, gap=2)
    canvas.text(note, cut_right(heading, canvas.width(note, theme.SMALL), gap=6), theme.SMALL, "right")
    canvas.text(caption, heading, theme.CAPTION)
    scale = centered(cut_top(rect, 18, gap=1), rect.width, 8)

    def mark(share: float, width: int, height: int) -> Rect:
        return Rect(0, 0, width, height).move_to(center=(scale.left + round(share * scale.width), scale.centery))

    canvas.panel(scale, theme.DARK, radius=4)
    if chance.battles:
        band = mark((chance.low + chance.high) / 2, max(8, round(2 * chance.margin * scale.width)), scale.height)
        canvas.panel(band, theme.mix(theme.DARK, color, 0.55), radius=4)
        likely = f"Likely {chance.low:.0%} to {chance.high:.0%}, from {counted(chance.battles, 'battle')}"
        canvas.text(likely, rect, theme.SMALL)
    if target is not None:
        canvas.fill(mark(target, 2, 16), theme.LIGHT)
    if chance.battles:
        canvas.panel(mark(chance.value, 12, 12), color, theme.DARK, radius=6)


def side_rows(scenario: Scenario, side: str, look: SideLook) -> list[tuple[Creature, ListRow]]:
    """Returns a row for each group of a side's creatures that are alike, with the later arrivals last."""
    units = sorted(
        (one for one in scenario.units + scenario.reserve_units if one.side == side), key=lambda u: u.arrives
    )
    rows = []
    for (kind, leader, hp, arrives), count in Counter((u.kind, u.leader, u.hp, u.arrives) for u in units).items():
        creature = scenario.creatures[kind]
        notes = ["Leader" * leader, "Wounded" * bool(hp), f"Arrives in round {arrives}" * bool(arrives)]
        detail = " · ".join(filter(None, notes)) or creature.role.partition(" (")[0]
        rows.append((creature, creature_row(creature, look)._replace(detail=detail, aside=f"× {count}" * (count > 1))))
    return rows
