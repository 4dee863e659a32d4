"""The parts of the bar that count what a creature has left, and show what the choice in view would spend."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.battle import Unit
from game.ecs.queries.reactions import occasion_of
from game.model.phrases import counted
from game.model.turns import Budget
from game.rules.protocol import RuleSet
from game.ui.battle.bar_buttons import GAP
from game.ui.battle.costs import surges_spent
from game.ui.battle.decisions import Reaction
from game.ui.battle.panels.info import shrink_to_fit
from game.ui.battle.plans import Spending
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_left, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.widget import Drawing, Widget

_COUNT = Style(13, "semibold")
_MANA: Color = (140, 176, 255)
_ICON, _CHIP = 15, 96


class Counter(NamedTuple):
    icon: str
    color: Color
    thing: str
    now: int
    after: int
    most: int
    """Only sets its width, so that the buttons beside it keep their places."""
    tip: str

    def words(self, now: int, after: int) -> str:
        amount = f"{after} mana" if self.thing == "mana" else counted(after, self.thing)
        return amount if now == after else f"{now} → {amount}"


def counters(rules: RuleSet, unit: Unit, budget: Budget | None, spending: Spending | None) -> Iterator[Counter]:
    """Yields a creature's surges and mana and, with the `budget` of its turn, the time that the turn has taken."""
    creature, power = unit.creature, spending.power if spending else None
    if any("surge" in each.needs for each in unit.powers):
        now = unit.health.surges
        tip = f"{now} of {creature.surges} left. Most healing spends one, for {creature.surge_value} hit points."
        yield Counter(
            "surge", theme.GOOD, "surge", now, now - (spending.surges if spending else 0), creature.surges, tip
        )
    if creature.mana:
        now = unit.resources.mana
        tip = f"{now} of {creature.mana} mana left. Spells spend it, and it does not come back in this battle."
        yield Counter("mana", _MANA, "mana", now, now - (power.mana if power else 0), creature.mana, tip)
    if budget and rules.ticks_per_round:
        tip = "The time that this turn has taken. The longer it is, the later the next one comes."
        after = spending.budget.ticks if spending else budget.ticks
        yield Counter("hourglass", theme.LIGHT, rules.tick_name, budget.ticks, after, rules.ticks_per_round, tip)


def counter_widgets(canvas: Canvas, row: Rect, shown: Iterator[Counter]) -> Iterator[Widget]:
    """Yields the counters at the left of `row`, and shrinks it."""
    for counter in shown:
        width = canvas.width(counter.words(counter.most + 1, max(counter.most, 2)), _COUNT._replace(size=12))
        box = cut_left(row, width + _ICON + 12, GAP)
        yield Drawing(box, partial(_paint_counter, counter), name=counter.thing, tip=counter.tip)


def _paint_counter(counter: Counter, canvas: Canvas, rect: Rect) -> None:
    changes = counter.after != counter.now
    canvas.panel(rect, theme.SUNKEN, theme.GOLD if changes else None, radius=rect.height / 2)
    inside = inset(rect, 4, 0)
    words = counter.words(counter.now, counter.after)
    style = shrink_to_fit(
        canvas, words, _COUNT.colored(theme.GOLD if changes else theme.LIGHT), inside.width - _ICON - 4
    )
    inside = centered(inside, canvas.width(words, style) + _ICON + 4, inside.height)
    canvas.icon(counter.icon, centered(cut_left(inside, _ICON, gap=4), _ICON - 1, _ICON - 1), counter.color)
    canvas.text(words, inside, style)


def reaction_cost_widgets(canvas: Canvas, row: Rect, rules: RuleSet, reaction: Reaction) -> Iterator[Widget]:
    """Yields the counters that a reaction would lower, and a chip for the immediate action if it takes that."""
    unit, power, prompt = reaction.offer.unit, reaction.offer.power, reaction.prompt
    assert power
    spending = Spending(Budget(), power, surges_spent(unit, power, prompt.use.targets))
    lowered = (each for each in counters(rules, unit, None, spending) if each.after != each.now)
    yield from counter_widgets(canvas, row, lowered)
    if occasion_of(power, prompt.cause) == "immediate":
        yield Drawing(cut_left(row, min(row.width, _CHIP)), partial(_paint_action, "Reaction", 1, 0))


def paint_actions(rules: RuleSet, unit: Unit, budget: Budget, after: Budget, canvas: Canvas, rect: Rect) -> None:
    """Draws a chip for each kind of action, and what a choice that leaves `after` would do to it."""
    now, later = (rules.actions_left(unit.capabilities, each) for each in (budget, after))
    for (name, count), (_, left), cell in zip(now, later, columns(rect, len(now), GAP), strict=True):
        _paint_action(name, count, left, canvas, cell)


def _paint_action(name: str, count: int, left: int, canvas: Canvas, cell: Rect) -> None:
    """Draws a chip: solid while it is there, hollow and signed if it would change, and struck out once it is gone."""
    if left != count:
        color = theme.GOLD if left < count else theme.GOOD
        canvas.panel(cell, theme.mix(theme.SUNKEN, color, 0.14), color, radius=5, thickness=2)
        words = f"{'−' if left < count else '+'} {name}"
    else:
        color, words = theme.DARK if count else theme.FAINT, f"{name} ×{count}" if count > 1 else name
        canvas.panel(cell, theme.LIGHT if count else theme.SUNKEN, None if count else theme.RAISED, radius=5)
    written = canvas.text(words, cell, shrink_to_fit(canvas, words, Style(13, "bold", color), cell.width - 8), "center")
    if not (count or left):
        canvas.fill(Rect(written.left - 2, cell.centery, written.width + 4, 1), theme.FAINT)
