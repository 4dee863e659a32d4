"""The column beside the board: the objective, a forecast, a creature's card, and the log in what room is left."""

import pygame
from pygame import Rect

from game.saves.narration import Line
from game.ui.app.loop import App
from game.ui.battle.panels import cards
from game.ui.battle.panels.info import PADDING, Note, Sheet, draw_sheet, draw_tip, fitted, sheet_height
from game.ui.battle.view.board import Stage
from game.ui.battle.view.state import Piece
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Kept
from game.ui.drawing.layout import cut_top, inset
from game.ui.drawing.theme import Color

_GAP = 6
_LEAST_LOG = 44
_PAGE = 6
_AND_SO_ON = Note("…", theme.FAINT)


class Side:
    def __init__(self, app: App, stage: Stage, more: str = "…") -> None:
        """`more` ends a card that is cut short."""
        self._app, self._stage, self._more = app, stage, Note(more, theme.FAINT)
        self.rect = Rect()
        self._log_rect = Rect()
        self._placed: list[tuple[Sheet, Rect, Color]] = []
        self._laid_out: object = None
        self._kept_sheets, self._kept_log = Kept(), Kept()

    @property
    def width(self) -> int:
        """Of a sheet."""
        return self.rect.width - 2 * _GAP

    def handle(self, event: pygame.Event) -> bool:
        """Scrolls the log. Returns whether the event was for that."""
        if event.type == pygame.MOUSEWHEEL and self.rect.collidepoint(self._app.pointer):
            self._stage.log.scroll(2 * event.y)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._stage.log.scroll(_PAGE if event.key == pygame.K_PAGEUP else -_PAGE)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, pointed: Piece | None = None, forecast: Sheet = (), card: Sheet = ()) -> None:
        """Without a `card`, that of the `pointed` creature is as the stage has it."""
        stage = self._stage
        if pointed and not card:
            card = cards.card(stage.tableau, pointed, stage.looks[pointed.side])
        sheets = cards.objective(stage.tableau, stage.looks), forecast, card
        if (wanted := (sheets, tuple(self.rect), canvas.scale)) != self._laid_out:
            self._laid_out = wanted
            self._lay_out(canvas, *sheets)
        placed, room = self._placed, self._log_rect

        def paint_sheets() -> None:
            for sheet, rect, edge in placed:
                draw_sheet(canvas, sheet, rect, edge=edge)

        rest = self.rect.copy()
        self._kept_sheets.draw(canvas, cut_top(rest, min(room.top - rest.top, rest.height)), placed, paint_sheets)
        if rest.height:
            log, found = stage.log, self._pointed_line()
            line = found[1] if found else None
            state = len(log.lines), log.lines[-1:], log.scrolled, id(line)
            self._kept_log.draw(canvas, rest, state, lambda: self._paint_log(canvas, room, line))

    def _lay_out(self, canvas: Canvas, objective: Sheet, forecast: Sheet, card: Sheet) -> None:
        room = inset(self.rect, _GAP, 0)
        room.height -= _GAP
        self._placed, self._log_rect = [], room
        for whole, edge, ending in (
            (objective, theme.RAISED, _AND_SO_ON),
            (forecast, theme.FAINT, _AND_SO_ON),
            (card, theme.RAISED, self._more),
        ):
            if sheet := whole and fitted(canvas, whole, room, ending):
                self._placed.append((sheet, cut_top(room, sheet_height(canvas, sheet, room.width), _GAP), edge))

    def draw_tip(self, canvas: Canvas) -> None:
        """The dice of the line that is pointed at, over all else."""
        if found := self._pointed_line():
            row, line = found
            dice = tuple(Note(roll, theme.PARCHMENT, "dice") for roll in line.detail)
            draw_tip(canvas, dice, row, width=340, beside=True)

    def _pointed_line(self) -> tuple[Rect, Line] | None:
        over = self._log_rect.collidepoint(self._app.pointer) and self._log_rect.height >= _LEAST_LOG
        return self._stage.log.line_at(self._app.pointer) if over and not self._app.using_keys else None

    def _paint_log(self, canvas: Canvas, rect: Rect, pointed: Line | None) -> None:
        if rect.height < _LEAST_LOG:
            return
        canvas.panel(rect, theme.WELL, theme.PANEL)
        inside, log = inset(rect, PADDING, 8), self._stage.log
        if log.lines:
            log.draw(canvas, inside, pointed)
        else:
            canvas.paragraph(self._stage.tableau.scenario.briefing, inside, theme.SMALL)
