"""The dialogs that open over a battle: actions and long texts."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.battle import Unit
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.rules import registry
from game.saves.narration import Line
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.abilities import ABOUT, Ability
from game.ui.battle.bar_buttons import AbilityButton
from game.ui.battle.panels.cards import power_info
from game.ui.battle.panels.info import (
    Heading,
    InfoRow,
    InfoRows,
    Note,
    Title,
    draw_info,
    info_height,
    row_blocks,
    rows_that_fit,
)
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.log import RECENT_LINES
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import Article, Block, padded
from game.ui.widgets.widget import Drawing, Widget, label, panel

_ROW, _COLUMN, _INFO = 32, 208, 300
_MARGIN, _TALLEST = (-6, -40), 500
_FEWEST_ROWS, _MOST_ROWS = 6, 12


def power_tip(unit: Unit, power: Power) -> InfoRows:
    scenario = unit.scenario
    return power_info(registry.rule_set(scenario.rules), unit.creature, power, shared_powers(scenario))


def ability_info(turn: TurnDecision, ability: Ability) -> InfoRows:
    why_not = (Note(ability.why_not, theme.BAD, "cross"),) if ability.why_not else ()
    if ability.power:
        return *power_tip(turn.unit, ability.power), *why_not
    return Title(ability.name, ability.icon.glyph), Note(ABOUT[ability.verb], theme.LIGHT), *why_not


def log_info(lines: Sequence[Line]) -> InfoRows:
    turns: list[list[InfoRow]] = [[]]
    for line in _without_repeated_rolls(lines[-RECENT_LINES:]):
        if line.rank in ("round", "turn"):
            turns.append([Heading(line.text, color=theme.GOLD if line.rank == "round" else theme.LIGHT)])
        else:
            turns[-1] += [Note(line.text, theme.LIGHT), *(Note(detail, icon="dice") for detail in line.detail)]
    return tuple(row for turn in reversed(turns) for row in turn) or (Note("Nothing has happened yet."),)


def _without_repeated_rolls(lines: Sequence[Line]) -> list[Line]:
    """Returns the lines, with an attack's damage roll only under the line of the damage, if one follows."""
    later, kept = Counter[str](), []
    for line in reversed(lines):
        if line.rank == "turn":
            later.clear()
        elif line.tone == "damage":
            later.update(line.detail)
        elif repeated := later & Counter(line.detail):
            later -= repeated
            line = line._replace(detail=tuple(each for each in line.detail if each not in repeated))
        kept.append(line)
    return kept[::-1]


class ActionsDialog(Dialog):
    """A menu above the bar. Pointing at an ability describes it, and one click or its key chooses it."""

    def __init__(
        self,
        app: App,
        turn: TurnDecision,
        title: str,
        abilities: Sequence[Ability],
        choose: Callable[[Ability], None],
        about: str = "",
    ) -> None:
        """`about` follows the description of each ability."""
        super().__init__(app)
        self.title, self._turn, self._choose = title, turn, choose
        self._abilities = {each.key: each for each in abilities}
        self._about: InfoRows = (Heading("How it works"), Note(about)) if about else ()
        self._box = Rect()

    def widgets(self, window: Rect) -> Iterator[Widget]:
        count = len(self._abilities)
        across = 1 if count <= _FEWEST_ROWS else 2 if count <= 2 * _MOST_ROWS else 3
        down = math.ceil(count / across)
        tallest = max(info_height(self.app.canvas, self._info(each), _INFO) for each in self._abilities.values())
        size = _INFO + across * (_COLUMN + 6) + 30, min(max(down * (_ROW + 4) - 4, tallest), _TALLEST) + 64
        self._box = Rect((0, 0), size).move_to(bottomright=window.move(_MARGIN).bottomright).clamp(window)
        yield panel(self._box, edge=theme.EDGE)
        body = inset(self._box, 12)
        header = cut_top(body, 32, gap=8)
        close = cut_right(header, 104)
        yield label(header, self.title, Style(19, "bold"))
        yield Drawing(cut_left(body, _INFO, gap=12), self._paint_info)
        for at, column in enumerate(columns(body, across, 6)):
            height = min(_ROW, (column.height + 4) // down - 4)
            for ability in list(self._abilities.values())[at * down : (at + 1) * down]:
                yield self._button(ability, cut_top(column, height, gap=4))
        yield Button(close, "Cancel", self.back, "quiet", hotkey=actions.BACK)

    def _button(self, ability: Ability, box: Rect) -> Widget:
        return _MenuButton(
            box,
            ability.name,
            partial(self._open, ability),
            picture=ability.icon,
            costs=[tag for tag in ability.costs if tag.limited or tag.icon][:1],
            chosen=ability.verb == "keep" and self._turn.kept_open,
            why_not=ability.why_not,
            hotkey=None if self._about else self._turn.abilities.hotkey_for(ability),
            name=ability.key,
        )

    def _info(self, ability: Ability) -> InfoRows:
        return ability_info(self._turn, ability) + self._about

    def _paint_info(self, canvas: Canvas, rect: Rect) -> None:
        hovered = None if self.app.using_keys else self.form.hovered
        ability = self._abilities.get(hovered.name if hovered else "") or self._abilities.get(self.form.focus)
        info = self._info(ability) if ability else ()
        draw_info(canvas, rows_that_fit(canvas, info, rect, Note("…")), rect, theme.SUNKEN)

    def handle(self, event: pygame.Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
        if actions.MORE.pressed(event) or (clicked and not self._box.collidepoint(self.app.pointer)):
            self.back()
        else:
            super().handle(event)

    def _open(self, ability: Ability) -> None:
        self.app.pop()
        self._choose(ability)


class _MenuButton(AbilityButton):
    @property
    def tooltip(self) -> str:
        return ""  # the description beside it says why it cannot be used


class TextDialog(Dialog):
    """A dialog that scrolls through info rows."""

    _WIDTH, _TALLEST, _PADDING = 540, 460, 8

    def __init__(self, app: App, title: str, info: InfoRows) -> None:
        super().__init__(app)
        self.title, self._info = title, info

    def _blocks(self) -> list[Block]:
        width = Article.room(Rect(0, 0, self._WIDTH, 0)) - self._PADDING
        return padded(row_blocks(self.app.canvas, width, self._info), self._PADDING)

    def size(self) -> tuple[int, int]:
        return self._WIDTH, min(sum(block.height for block in self._blocks()), self._TALLEST) + BUTTON_HEIGHT + GAP

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, GAP)
        yield Article(body, self._blocks(), name="reading")
        yield Button(cut_right(footer, 140), "Close", self.back, hotkey=actions.BACK)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            self.back()
        else:
            super().handle(event)
