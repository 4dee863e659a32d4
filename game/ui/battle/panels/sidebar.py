"""The column beside the board: the goals, a forecast, a unit's card, and the log in what room is left."""

import pygame
from pygame import Rect

from game.saves.narration import Line
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.panels import cards
from game.ui.battle.panels.goals import goal_rows
from game.ui.battle.panels.info import PADDING, InfoRows, Note, draw_info, draw_tip, info_height, rows_that_fit
from game.ui.battle.panels.run_battle import RunBattle
from game.ui.battle.panels.thing_cards import thing_card
from game.ui.battle.view.board import BoardView
from game.ui.battle.view.state import DisplayUnit
from game.ui.drawing import theme
from game.ui.drawing.canvas import CachedPanel, Canvas
from game.ui.drawing.layout import cut_top, inset
from game.ui.drawing.theme import Color

_GAP = 6
_LEAST_LOG = 44
_PAGE = 6
_ELLIPSIS = Note("…", theme.FAINT)


class Sidebar:
    def __init__(self, app: App, view: BoardView, more: str = "…", run: RunBattle | None = None) -> None:
        """Makes a sidebar whose cards end in `more` when they are cut short."""
        self._app, self._view, self._more = app, view, Note(more, theme.FAINT)
        self._run = run
        self.rect = Rect()
        self._log_rect = Rect()
        self._placed: list[tuple[InfoRows, Rect, Color]] = []
        self._laid_out: object = None
        self._cached_panels, self._cached_log = CachedPanel(), CachedPanel()

    @property
    def width(self) -> int:
        return self.rect.width - 2 * _GAP

    def handle(self, event: pygame.Event) -> bool:
        """Scrolls the log. Returns whether the event was for that."""
        if event.type == pygame.MOUSEWHEEL and self.rect.collidepoint(self._app.pointer):
            self._view.log.scroll(2 * event.y)
        elif pages := actions.PAGE.direction(event):
            self._view.log.scroll(-pages * _PAGE)
        else:
            return False
        return True

    def draw(
        self, canvas: Canvas, pointed: DisplayUnit | None = None, forecast: InfoRows = (), card: InfoRows = ()
    ) -> None:
        """Draws the panels and the log. With no `card`, the `pointed` unit's is made from the display state."""
        view = self._view
        if pointed and not card:
            look = view.looks.get(pointed.side)
            card = cards.card(view.display, pointed, look) if look else thing_card(view.display, pointed)
        party = self._run.party_rows(view.display) if self._run else ()
        panels = (*goal_rows(view.display, view.looks), *party), forecast, card
        if (wanted := (panels, tuple(self.rect), canvas.scale)) != self._laid_out:
            self._laid_out = wanted
            self._lay_out(canvas, *panels)
        placed, room = self._placed, self._log_rect

        def paint_panels() -> None:
            for info, rect, edge in placed:
                draw_info(canvas, info, rect, edge=edge)

        rest = self.rect.copy()
        self._cached_panels.draw(canvas, cut_top(rest, min(room.top - rest.top, rest.height)), placed, paint_panels)
        if rest.height:
            log, found = view.log, self._pointed_line()
            line = found[1] if found else None
            state = len(log.lines), log.lines[-1:], log.scrolled, id(line)
            self._cached_log.draw(canvas, rest, state, lambda: self._paint_log(canvas, room, line))

    def _lay_out(self, canvas: Canvas, objective: InfoRows, forecast: InfoRows, card: InfoRows) -> None:
        room = inset(self.rect, _GAP, 0)
        room.height -= _GAP
        self._placed, self._log_rect = [], room
        for whole, edge, ending in (
            (objective, theme.RAISED, _ELLIPSIS),
            (forecast, theme.FAINT, _ELLIPSIS),
            (card, theme.RAISED, self._more),
        ):
            if info := whole and rows_that_fit(canvas, whole, room, ending):
                self._placed.append((info, cut_top(room, info_height(canvas, info, room.width), _GAP), edge))

    def draw_tip(self, canvas: Canvas) -> None:
        """Draws the dice of the line that is pointed at, over all else."""
        if found := self._pointed_line():
            row, line = found
            dice = tuple(Note(roll, theme.LIGHT, "dice") for roll in line.detail)
            draw_tip(canvas, dice, row, width=340, beside=True)

    def _pointed_line(self) -> tuple[Rect, Line] | None:
        over = self._log_rect.collidepoint(self._app.pointer) and self._log_rect.height >= _LEAST_LOG
        return self._view.log.line_at(self._app.pointer) if over and not self._app.using_keys else None

    def _paint_log(self, canvas: Canvas, rect: Rect, pointed: Line | None) -> None:
        if rect.height < _LEAST_LOG:
            return
        canvas.panel(rect, theme.SUNKEN, theme.PANEL)
        inside, log = inset(rect, PADDING, 8), self._view.log
        if log.lines:
            log.draw(canvas, inside, pointed)
        else:
            canvas.paragraph(self._view.display.scenario.briefing, inside, theme.SMALL)
