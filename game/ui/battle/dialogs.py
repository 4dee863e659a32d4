"""The dialogs that open over a battle: actions and long texts."""

from collections.abc import Callable, Iterator, Sequence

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
from game.ui.battle.panels.cards import power_info
from game.ui.battle.panels.info import Heading, InfoRow, InfoRows, Note, Title, draw_info, rows_that_fit
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.log import RECENT_LINES
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, inset
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import Article, Block, ListBox, ListRow
from game.ui.widgets.widget import Drawing, Widget

_ROW = 36


def power_tip(unit: Unit, power: Power) -> InfoRows:
    scenario = unit.scenario
    return power_info(registry.rule_set(scenario.rules), unit.creature, power, shared_powers(scenario))


def ability_info(turn: TurnDecision, ability: Ability) -> InfoRows:
    why_not = (Note(ability.why_not, theme.BAD, "cross"),) if ability.why_not else ()
    if ability.power:
        return *power_tip(turn.unit, ability.power), *why_not
    return Title(ability.name, ability.icon), Note(ABOUT[ability.verb], theme.LIGHT), *why_not


def log_info(lines: Sequence[Line]) -> InfoRows:
    turns: list[list[InfoRow]] = [[]]
    for line in lines[-RECENT_LINES:]:
        if line.rank in ("round", "turn"):
            turns.append([Heading(line.text, color=theme.GOLD if line.rank == "round" else theme.LIGHT)])
        else:
            turns[-1] += [Note(line.text, theme.LIGHT), *(Note(detail, icon="dice") for detail in line.detail)]
    return tuple(row for turn in reversed(turns) for row in turn) or (Note("Nothing has happened yet."),)


class ActionsDialog(Dialog):
    def __init__(
        self,
        app: App,
        turn: TurnDecision,
        title: str,
        abilities: Sequence[Ability],
        choose: Callable[[Ability], None],
        about: str = "",
    ) -> None:
        """Lists abilities to choose from. `about` follows the description of each."""
        super().__init__(app)
        self.title, self._turn, self._choose = title, turn, choose
        self._abilities = sorted(abilities, key=lambda ability: bool(ability.why_not))
        self._about: InfoRows = (Heading("How it works"), Note(about)) if about else ()

    def size(self) -> tuple[int, int]:
        return 680, min(max(len(self._abilities), 8), 11) * _ROW + 4

    def content(self, body: Rect) -> Iterator[Widget]:
        rows, ability = [_row(each) for each in self._abilities], self._abilities[self._selected]
        yield ListBox(cut_left(body, 330, GAP), rows, self._selected, self._select, self._open, _ROW, name="actions")
        cancel, choose = columns(cut_bottom(body, BUTTON_HEIGHT, GAP), 2, 12)
        info = rows_that_fit(self.app.canvas, ability_info(self._turn, ability) + self._about, body, Note("…"))
        yield Drawing(body, lambda canvas, rect: draw_info(canvas, info, rect, theme.SUNKEN))
        yield Button(choose, "Choose", lambda: self._open(self._selected), "primary", why_not=ability.why_not)
        yield Button(cancel, "Cancel", self.back, hotkey=actions.BACK)

    def _open(self, index: int) -> None:
        if self._abilities[index].why_not:
            self.app.play("refuse")
        else:
            self.app.pop()
            self._choose(self._abilities[index])


def _row(ability: Ability) -> ListRow:
    color = theme.FAINT if ability.why_not else theme.LIGHT

    def icon(canvas: Canvas, rect: Rect) -> None:
        canvas.icon(ability.icon, centered(rect, 20, 20), color)

    return ListRow(ability.name, aside=ability.why_not, picture=icon, color=color)


class TextDialog(Dialog):
    """A dialog that scrolls through info rows."""

    _WIDTH, _TALLEST = 540, 460

    def __init__(self, app: App, title: str, info: InfoRows) -> None:
        super().__init__(app)
        self.title, self._info = title, info

    def _blocks(self) -> list[Block]:
        def block(row: InfoRow) -> Block:
            return Block(row.height(self.app.canvas, width), lambda canvas, rect: row.draw(canvas, inset(rect, 8, 0)))

        width = Article.room(Rect(0, 0, self._WIDTH, 0)) - 16
        return [Block(6, lambda *_: None), *map(block, self._info)]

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
