"""The column beside the board: the goals, a forecast, a unit's card, and the log in what room is left."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import NamedTuple

import pygame
from pygame import Rect

from game.model.phrases import counted
from game.saves.narration import Line
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.battle.panels import cards
from game.ui.battle.panels.bonus_goal import BonusGoalRows
from game.ui.battle.panels.fitting import choose_rows
from game.ui.battle.panels.goals import goal_rows
from game.ui.battle.panels.info import (
    PADDING,
    Definition,
    Heading,
    InfoRow,
    InfoRows,
    Note,
    Priority,
    draw_info,
    draw_tip,
    info_height,
    prioritized,
    row_blocks,
    row_places,
)
from game.ui.battle.panels.run_battle import RunBattle
from game.ui.battle.panels.thing_cards import thing_card
from game.ui.battle.view.board import BoardView
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.drawing import theme
from game.ui.drawing.canvas import CachedPanel, Canvas
from game.ui.drawing.layout import cut_top, inset
from game.ui.drawing.theme import Color
from game.ui.widgets.screens import ExplainDialog
from game.ui.widgets.terms import draw_pointed_term, term_at, terms_on_screen, underline, underline_terms

_GAP = 6
_LEAST_LOG = 44
_PAGE = 6
_EDGES = theme.RAISED, theme.FAINT, theme.RAISED


class _Panel(NamedTuple):
    rows: InfoRows
    rect: Rect
    edge: Color


class Sidebar:
    def __init__(self, app: App, view: BoardView, run: RunBattle | None = None) -> None:
        self._app, self._view, self._run = app, view, run
        self.glossary = glossary_of(view.display.scenario.rules)
        self.bonus_goal: BonusGoalRows | None = None
        """Set it only where the log holds the battle from its start."""
        self.rect = Rect()
        self._log_rect = Rect()
        self._whole: tuple[InfoRows, ...] = ()
        """The goals, the forecast and the card, with nothing left out."""
        self._panels: list[_Panel] = []
        self._laid_out: object = None
        self._cached_panels, self._cached_log = CachedPanel(), CachedPanel()

    @property
    def width(self) -> int:
        return self.rect.width - 2 * _GAP

    @property
    def points_at_log(self) -> bool:
        return self._log_rect.collidepoint(self._app.pointer)

    def handle(self, event: pygame.Event) -> bool:
        """Scrolls the log, or explains the panels. Returns whether the event was for that."""
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        on_panels = self._panels and self.rect.collidepoint(self._app.pointer) and not self.points_at_log
        if event.type == pygame.MOUSEWHEEL and self.rect.collidepoint(self._app.pointer):
            self._view.log.scroll(2 * event.y)
        elif pages := actions.PAGE.direction(event):
            self._view.log.scroll(-pages * _PAGE)
        elif actions.EXPLAIN.pressed(event) or (clicked and on_panels):
            self.explain()
        else:
            return False
        return True

    def explain(self) -> None:
        """Opens the whole of the panels, how each of their chances comes about, and every term on screen."""
        goals, forecast, card = self._whole
        rows = (
            *forecast,
            *[Heading("Its card")] * bool(forecast and card),
            *card,
            *[Heading("Goals")] * bool(goals),
            *goals,
        )
        parts = list(dict.fromkeys(_breakdown_parts(rows)))
        chances, rows = tuple(row for part in parts for row in part), reduce(_without_part, parts, rows)
        terms = self.glossary.terms_in(text for row in (*rows, *chances) for text in row.texts)
        terms = list(dict.fromkeys(terms + terms_on_screen(self._app.canvas, self.glossary)))
        columns = {"In full": rows if forecast or card else (), "The chances": chances}
        blocks = {title: partial(row_blocks, rows=shown) for title, shown in columns.items() if shown}
        self._app.push(ExplainDialog(self._app, self.glossary, terms, blocks))

    def draw(
        self, canvas: Canvas, pointed: DisplayUnit | None = None, forecast: InfoRows = (), card: InfoRows = ()
    ) -> None:
        """Draws the panels and the log. With no `card`, the `pointed` unit's is made from the display state."""
        view = self._view
        if pointed and not card:
            look = view.looks.get(pointed.side)
            card = cards.card(view.display, pointed, look) if look else thing_card(view.display, pointed)
        party = self._run.party_rows(view.display) if self._run else ()
        bonus = self.bonus_goal.rows(view.log.events) if self.bonus_goal else ()
        self._whole = (*goal_rows(view.display, view.looks), *bonus, *party), forecast, card
        if (wanted := (self._whole, tuple(self.rect), canvas.scale)) != self._laid_out:
            self._laid_out = wanted
            self._lay_out(canvas)
        panels, room = self._panels, self._log_rect

        def paint_panels() -> None:
            for rows, rect, edge in panels:
                draw_info(canvas, rows, rect, edge=edge)

        rest = self.rect.copy()
        self._cached_panels.draw(canvas, cut_top(rest, min(room.top - rest.top, rest.height)), panels, paint_panels)
        if rest.height:
            log, found = view.log, self._pointed_line()
            line = found[1] if found else None
            state = len(log.lines), log.lines[-1:], log.scrolled, id(line)
            self._cached_log.draw(canvas, rest, state, lambda: self._paint_log(canvas, room, line))

    def _lay_out(self, canvas: Canvas) -> None:
        room = inset(self.rect, _GAP, 0)
        room.height -= _GAP
        self._panels, self._log_rect = [], room
        for rows, edge in zip(self._fitted(canvas, room), _EDGES, strict=True):
            if rows:
                self._panels.append(_Panel(rows, cut_top(room, info_height(canvas, rows, room.width), _GAP), edge))

    def _fitted(self, canvas: Canvas, room: Rect) -> list[InfoRows]:
        """Returns what there is room for of each panel. The last then says how much was left out."""
        goals, *others = self._whole
        width, margin = room.width - 2 * PADDING, info_height(canvas, (), room.width) + _GAP
        heights = [[row.height(canvas, width) for row in rows] for rows in self._whole]
        if sum(sum(each) + margin for each in heights if each) <= room.height + _GAP:
            return list(self._whole)
        spare = room.height + _GAP - _left_out(1).height(canvas, width)
        shown = choose_rows([prioritized(Priority.HIGH, goals), *others], heights, margin, spare)
        ending = _left_out(sum(map(len, self._whole)) - sum(map(len, shown)))
        shown[max((at for at, rows in enumerate(shown) if rows), default=0)] += (ending,)
        return shown

    def draw_tip(self, canvas: Canvas, elsewhere: bool = True) -> None:
        """Explains the term, chance or log line that is pointed at. `elsewhere`, a term outside the sidebar too."""
        app = self._app
        if app.using_keys:
            return
        if not self.rect.collidepoint(app.pointer):
            if elsewhere:
                draw_pointed_term(canvas, self.glossary, app.mouse)
            return
        underline_terms(canvas, self.glossary, self.rect)
        tip, about = tuple[InfoRow, ...](), Rect(self.rect.left + _GAP + PADDING, app.pointer[1], 0, 0)
        if term := term_at(canvas, self.glossary, app.mouse):
            underline(canvas, term[1])
            tip += (Definition(term[0]),)
        if (found := self._pointed_row()) and (part := found[0].breakdown_at(found[1], app.pointer)):
            canvas.panel(part[1].inflate(6, 0), None, theme.FAINT, radius=5)
            tip += part[0]
        if line := self._pointed_line():
            tip += tuple(Note(roll, theme.LIGHT, "dice") for roll in line[1].detail)
        if tip:
            draw_tip(canvas, tip, about, width=340 if line else 310, beside=True)

    def _pointed_row(self) -> tuple[InfoRow, Rect] | None:
        canvas, pointer = self._app.canvas, self._app.pointer
        pointed = (panel for panel in self._panels if panel.rect.collidepoint(pointer))
        places = (place for panel in pointed for place in row_places(canvas, panel.rows, panel.rect))
        return next((place for place in places if place[1].collidepoint(pointer)), None)

    def _pointed_line(self) -> tuple[Rect, Line] | None:
        over = self.points_at_log and self._log_rect.height >= _LEAST_LOG
        return self._view.log.line_at(self._app.pointer) if over and not self._app.using_keys else None

    def _paint_log(self, canvas: Canvas, rect: Rect, pointed: Line | None) -> None:
        if rect.height < _LEAST_LOG:
            return
        canvas.panel(rect, theme.SUNKEN, theme.PANEL)
        inside, log, briefing = inset(rect, PADDING, 8), self._view.log, self._view.display.scenario.briefing
        if log.lines:
            log.draw(canvas, inside, pointed)
        elif not any(self._whole[1:]) or canvas.height(briefing, inside.width, theme.SMALL) <= inside.height:
            canvas.paragraph(briefing, inside, theme.SMALL)


def _left_out(rows: int) -> InfoRow:
    return Note(f"{counted(rows, 'more line')}: click, or press {actions.EXPLAIN.label}", theme.MUTED, "book")


def _without_part(rows: InfoRows, part: InfoRows) -> InfoRows:
    """Returns the rows without the section that says the same as a part of a breakdown, under whatever heading."""
    said = [row.texts for row in part[1:]]
    for at, row in enumerate(rows):
        if isinstance(row, Heading) and [each.texts for each in rows[at + 1 : at + len(part)]] == said:
            return rows[:at] + rows[at + len(part) :]
    return rows


def _breakdown_parts(rows: InfoRows) -> Iterator[InfoRows]:
    """Yields the breakdowns of some rows, split at their headings, since two rows can share a part."""
    for breakdown in (each for row in rows for each in row.breakdowns):
        starts = [at for at, row in enumerate(breakdown) if isinstance(row, Heading)]
        yield from (breakdown[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
