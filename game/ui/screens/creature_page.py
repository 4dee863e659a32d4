"""The page that describes a kind of creature, in its rule set's terms."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.model.creatures import Creature
from game.model.powers import Power
from game.rules.capabilities import base_capabilities
from game.rules.describe.powers import describe_power, describe_trait
from game.rules.describe.statuses import SIZE_NAMES
from game.rules.protocol import RuleSet
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.drawing.theme import SideLook
from game.ui.widgets.scrolling import Block, ListRow, prose

_FIGURE = 96
_NUMBER_HEIGHT, _NUMBER_GAP = 48, 6
_FLAVOR = theme.Style(14, "italic", theme.MUTED)
_RULE = theme.Style(15)
_LABEL = theme.Style(12, "semibold", theme.MUTED)


def creature_row(creature: Creature, look: SideLook | None = None) -> ListRow:
    return ListRow(
        creature.name, creature.role, picture=lambda canvas, rect: canvas.portrait(creature.figure, rect, look)
    )


def creature_blocks(canvas: Canvas, width: int, rules: RuleSet, creature: Creature) -> list[Block]:
    capabilities = base_capabilities(rules, creature)
    blocks = [Block(_FIGURE + 10, partial(_draw_heading, creature))]
    if creature.flavor:
        blocks.append(prose(canvas, width, creature.flavor, _FLAVOR))
    blocks += number_blocks(canvas, width, [("Hit points", str(creature.hp)), *rules.stats(capabilities)])
    if creature.traits:
        blocks.append(caption("TRAITS"))
    for trait in creature.traits:
        blocks.append(prose(canvas, width, trait.name, theme.STRONG, after=0))
        blocks.append(prose(canvas, width, describe_trait(rules, creature, trait), _RULE))
    blocks.append(caption("ATTACKS AND POWERS"))
    for power in creature.powers:
        if power.group != "action":
            blocks += power_blocks(canvas, width, rules, creature, power)
    return blocks


def power_blocks(canvas: Canvas, width: int, rules: RuleSet, creature: Creature, power: Power) -> Iterator[Block]:
    text = describe_power(rules, creature, power)
    yield prose(canvas, width, power.name, theme.STRONG, after=0)
    yield prose(canvas, width, " · ".join(filter(None, (text.heading, text.reach))), theme.SMALL, after=2)
    yield prose(canvas, width, "\n".join(f"{label}: {rule}" for label, rule in text.lines), _RULE, 12)


def caption(text: str) -> Block:
    def draw(canvas: Canvas, rect: Rect) -> None:
        rect = inset(rect, 0, 8)
        canvas.text(text, cut_left(rect, canvas.width(text, theme.CAPTION), gap=10), theme.CAPTION)
        canvas.fill(Rect(rect.left, rect.centery, rect.width, 1), theme.RAISED)

    return Block(34, draw)


def _draw_heading(creature: Creature, canvas: Canvas, rect: Rect) -> None:
    rect = cut_top(rect, _FIGURE)
    frame = cut_left(rect, _FIGURE, gap=14)
    canvas.panel(frame, theme.HOVER, radius=12)
    canvas.figure(creature.figure, inset(frame, 3))
    marks = (SIZE_NAMES.get(creature.size), "Flies" if creature.flies else "", f"{creature.points} points")
    canvas.text(creature.name, cut_top(rect, 40).move(0, 6), theme.Style(24, "black"))
    canvas.text(creature.role, cut_top(rect, 26), theme.BODY)
    canvas.text(" · ".join(filter(None, marks)), cut_top(rect, 20), theme.SMALL)


def number_blocks(canvas: Canvas, width: int, numbers: Sequence[tuple[str, str]]) -> Iterator[Block]:
    """Yields tiles as wide as their words need, in rows that are stretched to be flush."""
    row: list[tuple[str, str, int]] = []
    for name, value in numbers:
        needed = max(canvas.width(name, _LABEL), canvas.width(value, theme.STRONG), 48) + 16
        if row and sum(tile[2] + _NUMBER_GAP for tile in row) + needed > width:
            yield Block(_NUMBER_HEIGHT + _NUMBER_GAP, partial(_draw_numbers, row, True))
            row = []
        row.append((name, value, min(needed, width)))
    yield Block(_NUMBER_HEIGHT + _NUMBER_GAP, partial(_draw_numbers, row, False))


def _draw_numbers(row: list[tuple[str, str, int]], flush: bool, canvas: Canvas, rect: Rect) -> None:
    rect = cut_top(rect, _NUMBER_HEIGHT)
    spare = rect.width - sum(needed + _NUMBER_GAP for *_, needed in row) + _NUMBER_GAP
    for name, value, needed in row:
        tile = cut_left(rect, needed + (spare // len(row) if flush else 0), gap=_NUMBER_GAP)
        canvas.panel(tile, theme.SUNKEN, radius=6)
        tile = inset(tile, 4)
        canvas.text(name, cut_top(tile, 17), _LABEL, "center")
        canvas.text(value, tile, theme.STRONG, "center")
