"""The review screen: it lays out the board, the graph and the panels, and keeps them on one selected turn."""

import gc
import math
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.content.tiled import TiledMap
from game.model.phrases import percent, side_name
from game.saves.replay_index import ReplayIndex
from game.simulation.review import TurnReview
from game.tasks import Task
from game.ui.app import actions
from game.ui.app.loop import App, Screen
from game.ui.battle.command_markup import spots_of
from game.ui.battle.key_help import REVIEW_KEYS, KeysDialog
from game.ui.battle.panels.info import draw_tip, info_height
from game.ui.battle.view.board import BoardView
from game.ui.battle.worker import Worker
from game.ui.drawing import theme
from game.ui.drawing.canvas import CachedPanel, Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.review import panels
from game.ui.screens.review.graph import ChanceGraph
from game.ui.screens.review.shown_turn import ShownTurn, moment_of, shown_turn
from game.ui.screens.review.work import ReviewWork
from game.ui.screens.take_over import PlayOn, TakeOver, take_over_button
from game.ui.widgets.controls import Button, Stepper, Tone
from game.ui.widgets.form import Form, draw_tooltip
from game.ui.widgets.scrolling import ListBox
from game.ui.widgets.widget import Drawing, Widget, label, panel, side_badge

_GAP, _FOOTER, _CARD, _KEY_TURN = 6, 56, 88, 46
_LEAST_SHARE = 0.005
"""Seconds that the review gets in each frame, even while drawing takes all the rest."""
_TIP_WIDTH, _TIP_GAPS = 300, 40
_NARROWEST_SIDE, _WIDEST_SIDE, _LOWEST_GRAPH = 312, 380, 164


class ReviewScreen(Screen):
    """It works on the review while it is on top. `watch` shows a moment in the replay."""

    def __init__(
        self, app: App, work: ReviewWork, art: TiledMap, play_on: PlayOn, watch: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._work, self.review, self._play_on, self._watch = work, work.review, play_on, watch
        record = self.review.record
        self._index, self._looks = ReplayIndex(record), theme.side_looks(record.scenario.sides)
        self.view = BoardView(app, record.scenario, art, self._looks, record.now)
        self.view.read_record(record)
        self.view.breathes = False  # it shows a position, and no time passes
        self.form = Form(app, focusable=False)
        self.side = self.review.side
        self.shown: ShownTurn | None = None
        self._moment: int | None = None
        """A moment in the selected turn. Until there is one, the screen selects for the player."""
        self._alone: int | None = None
        self._worker = Worker()
        self._pictures = Task(self.view.load_pictures)
        """The board waits for this, since drawing it all at a new size would hold up a frame."""
        self._on_board: object = None
        self._listed: object = None
        self._board = self._column = self._footer = self._graph = self._card = Rect()
        self._cached = {name: CachedPanel() for name in ("column", "card", "footer")}

    # The selected turn

    @property
    def place(self) -> int:
        """The selected place on the graph: that of a turn, or the end after the last."""
        turns = self.review.turns
        if self._moment is None or self._moment == self._index.last:
            return len(turns)
        return max(0, bisect_right(turns, self._moment, key=lambda turn: turn.moment) - 1)

    @property
    def turn(self) -> TurnReview | None:
        return self.review.turns[self.place] if self.place < len(self.review.turns) else None

    def go_to(self, moment: int) -> None:
        """Selects the turn that a moment of the replay is in."""
        self._moment = moment

    def _select(self, place: int) -> None:
        turns = self.review.turns
        self.go_to(turns[max(place, 0)].moment if max(place, 0) < len(turns) else self._index.last)

    def _select_key_turn(self, step: int) -> None:
        """Selects the next turn that mattered, or the one before. Past either end it goes around."""
        moments = [each.turn.moment for each in panels.listed_turns(self.review)][::step]
        now = self.turn.moment if self.turn else self._index.last
        if moments:
            self.go_to(next((each for each in moments if (each - now) * step > 0), moments[0]))

    def _select_costliest(self) -> None:
        """Selects the side's worst mistake, or else the greatest swing of luck."""
        turns = [each.turn for each in self.review.key_turns]
        own = [turn for turn in turns if turn.mistake and turn.side == self.side]
        if best := max(own, key=lambda turn: turn.lost) if own else max(turns, key=lambda t: abs(t.luck), default=None):
            self.go_to(best.moment)

    def _put_on_board(self) -> None:
        """Shows the selected turn's position at once, and its commands as soon as they are replayed."""
        turn, record = self.turn, self.review.record
        wanted = turn and (turn.index, turn.mistake and (turn.mistake.moment, turn.mistake.better))
        if wanted == self._on_board:
            return
        self._on_board, self.shown, self._alone = wanted, None, None
        self._worker.cancel()
        self.view.show(record.recorded_turns[turn.index].start if turn else record.now)
        if turn:
            self._worker.start("preview", partial(shown_turn, self._index, turn), self._show)
            self._worker.run(self.app.deadline)
        else:
            self._center_camera()

    def _show(self, shown: ShownTurn) -> None:
        self.shown = shown
        self.view.show(shown.position)
        self._center_camera()

    def _center_camera(self) -> None:
        """Brings the turn's creature and marks into view or, at the end, all who are left."""
        display = self.view.display
        units = [display.active] if self.turn else display.creatures.values()
        spots = [unit.middle for unit in units if unit and unit.present]
        if spots := spots + (spots_of(self.shown.markup) if self.shown else []):
            xs, ys = zip(*spots, strict=True)
            self.view.camera.center_on(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
            self.view.camera.follow(*spots, margin=1.5)  # if they do not all fit, the last ones count

    # Time

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds)

    def wake_in(self) -> float | None:
        return self.view.wake_in()

    def has_idle_work(self) -> bool:
        return self._worker.job is not None or not (self.review.done and self._pictures.done)

    def idle(self, until: float) -> bool:
        if not self._pictures.done:
            return self._pictures.run(until)
        if self._worker.job:
            changed = self._worker.run(until)
        else:
            self._work.run(max(until, time.perf_counter() + _LEAST_SHARE))
            if self.review.done and self._moment is None:
                self._select_costliest()
            if changed := self._findings != self._listed:
                gc.freeze()  # the caches have grown, and a full collection over them would drop a frame
        if changed:
            self._refresh()
        return changed

    @property
    def _findings(self) -> object:
        """All that the review has to show. Each update of it makes a new list of turns."""
        review = self.review
        return id(review.turns), round(100 * review.progress), review.done

    def close(self) -> None:
        self._worker.cancel()
        self._pictures.cancel()
        gc.unfreeze()

    # Input

    def handle(self, event: pygame.Event) -> None:
        if self.view.handle_camera(event) or (event.type == pygame.MOUSEMOTION and not any(event.buttons)):
            return
        if not self.form.handle(event):
            self._press(event)
        if self.app.screens and self.app.screen is self:
            self._refresh()

    def _press(self, event: pygame.Event) -> None:
        sides = self.review.sides
        if step := actions.LEFT_RIGHT.direction(event):
            self._select(self.place + step)
        elif step := actions.UP_DOWN.direction(event):
            self._select_key_turn(step)
        elif end := actions.HOME_END.direction(event):
            self._select(0 if end < 0 else len(self.review.turns))
        elif step := actions.NEXT.direction(event):
            self.side = sides[(sides.index(self.side) + step) % len(sides)]
        elif actions.ONE_PLAY.pressed(event):
            self._alone = {None: 0, 0: 1}.get(self._alone)

    @property
    def _shown_moment(self) -> int:
        return moment_of(self.turn) if self.turn else self._index.last

    def _take_over(self) -> None:
        self.app.push(TakeOver(self.app, self._index.until(self._shown_moment), self._play_on))

    # Layout

    def arrange(self) -> None:
        window = self.app.canvas.rect
        self._footer = cut_bottom(window, _FOOTER)
        self._column = cut_right(window, min(max(window.width * 27 // 100, _NARROWEST_SIDE), _WIDEST_SIDE))
        self._graph = inset(cut_bottom(window, max(_LOWEST_GRAPH, window.height * 28 // 100)), _GAP, 0)
        self._card = cut_bottom(window, _CARD + 2 * _GAP)
        self._board, first = window, not self.view.camera.placed
        self.view.place(window)
        if self.review.done and self._moment is None:
            self._select_costliest()
        self._refresh()
        self._center_camera()
        self.view.camera.glide(math.inf)
        if first:
            self._pictures.run(self.app.deadline)
            gc.freeze()  # or a full collection, over all that has been loaded, drops two frames now and then

    def _refresh(self) -> None:
        self._put_on_board()
        self._listed = self._findings
        graph = ChanceGraph(self._graph, self.review, self._looks, self.side, self.place, self._select, name="graph")
        self.form.set([graph, *self._column_widgets(self._column.copy()), *self._footer_widgets(self._footer)])

    def _column_widgets(self, rect: Rect) -> Iterator[Widget]:
        review, side = self.review, self.side
        cut_top(rect, _GAP)
        cut_right(rect, _GAP)
        yield panel(rect.move(_GAP // 2, 0).inflate(-_GAP, 0))
        rect = inset(rect.move(_GAP // 2, 0), 15, 10)
        title = cut_top(rect, 30, gap=6)
        show_keys = partial(self.app.push, KeysDialog(self.app, REVIEW_KEYS))
        yield Button(
            cut_right(title, 36, gap=8), "", show_keys, icon="keys", name="keys", tip="Keys", hotkey=actions.HELP
        )
        yield label(cut_left(title, 70, gap=8), "Review", theme.HEADING)
        yield Drawing(title, lambda canvas, box: canvas.name(review.record.scenario.name, box.move(0, 2), theme.SMALL))
        row = cut_top(rect, 32, gap=2)
        yield side_badge(cut_left(row, 20, gap=8), self._looks[side])
        yield Stepper(row, {each: side_name(each) for each in review.sides}, side, self._choose_side, name="side")
        yield Drawing(cut_top(rect, panels.split_height(review), gap=10), partial(panels.draw_split, review, side))
        listed = panels.listed_turns(review)
        yield label(cut_top(rect, 20), "TURNS THAT MATTERED", theme.CAPTION)
        if note := panels.mistakes_note(review, side):
            yield label(cut_top(rect, 22, gap=2), note, theme.SMALL)
        moments = [each.turn.moment for each in listed]
        selected = moments.index(self.turn.moment) if self.turn and self.turn.moment in moments else -1
        found = [panels.key_turn_row(each, self._looks, side) for each in listed]
        rect = rect.inflate(12, 0)
        yield ListBox(rect, found, selected, lambda row: self.go_to(moments[row]), row_height=_KEY_TURN, name="turns")

    def _choose_side(self, side: str) -> None:
        self.side = side

    def _footer_widgets(self, rect: Rect) -> Iterator[Widget]:
        row = inset(rect, _GAP, 8)
        yield Button(cut_left(row, 104, gap=16), "Back", self.app.pop, hotkey=actions.BACK)
        is_over = not self.turn and self.review.record.now.score.outcome is not None
        tone: Tone = "primary" if self.turn and self.turn.mistake else "plain"
        yield take_over_button(cut_right(row, 250, gap=8), self._take_over, is_over, tone)
        words, moment = ("Replay from here", self._shown_moment) if self.turn else ("Replay", 0)
        watch = partial(self._watch, moment)
        yield Button(cut_right(row, 210, gap=16), words, watch, icon="eye", name="Replay", hotkey=actions.REPLAY)
        if not self.review.done:
            yield Drawing(row, self._draw_progress)

    # Drawing

    def _draw_progress(self, canvas: Canvas, rect: Rect) -> None:
        progress, rect = self.review.progress, centered(rect, 420, rect.height)
        canvas.text(f"Reviewing… {percent(round(progress, 2))}", cut_left(rect, 112, gap=6), theme.SMALL)
        canvas.bar(centered(rect, rect.width, 8), progress, theme.GOLD, theme.RAISED)

    def draw(self, canvas: Canvas) -> None:
        view, form = self.view, self.form
        hovered = None if self.app.using_keys or self.app.screen is not self else form.hovered
        pointed = view.display.unit_at(view.camera.square_at(self.app.mouse))
        canvas.fill(self._graph.inflate(2 * _GAP, 0), theme.DARK)
        shown, alone = self.shown, self._play_alone()
        if self._pictures.done:
            view.draw(canvas, shown and (shown.markup if alone is None else shown.plays[alone]), pointed)
        else:
            canvas.fill(self._board, theme.DARK)
        state = form.widgets, hovered, hovered and self.app.pointer
        self._cached["card"].draw(canvas, self._card, (form.widgets, alone), partial(self._paint_card, canvas, alone))
        for name, region in ("column", self._column), ("footer", self._footer):
            inside = state if hovered and region.contains(hovered.rect) else form.widgets
            self._cached[name].draw(canvas, region, inside, partial(self._paint_widgets, canvas, region, hovered))
        self._paint_widgets(canvas, self._graph, hovered)
        if isinstance(hovered, ChanceGraph) and self.review.turns:
            self._draw_turn_tip(canvas, hovered)
        elif hovered and hovered.tooltip:
            draw_tooltip(canvas, hovered.tooltip, hovered.rect)
        elif pointed and not self.app.using_keys:
            draw_tooltip(canvas, pointed.name, Rect(self.app.pointer, (0, 0)).inflate(0, 24))

    def _draw_turn_tip(self, canvas: Canvas, graph: ChanceGraph) -> None:
        """Draws the details of the turn that is pointed at, on whichever side of the pointer has more room."""
        x = self.app.pointer[0]
        tip = panels.turn_tip(self.review, graph.turn_at(self.app.pointer), self._looks)
        y = min(graph.plot.centery, graph.rect.bottom - info_height(canvas, tip, _TIP_WIDTH) // 2)  # above the buttons
        about = Rect(x if x > graph.rect.centerx else x + _TIP_WIDTH + _TIP_GAPS, y, 0, 0)
        draw_tip(canvas, tip, about, _TIP_WIDTH, beside=True)

    def _play_alone(self) -> int | None:
        """Returns which play of a mistake the board shows alone: the one pointed at, or else the one chosen by key."""
        _, *rows = panels.card_rows(inset(self._card, _GAP))
        pointed = (number for number, row in enumerate(rows) if row.collidepoint(self.app.pointer))
        alone = self._alone if self.app.using_keys else next(pointed, None)
        return alone if self.shown and self.shown.plays else None

    def _paint_card(self, canvas: Canvas, alone: int | None) -> None:
        rect, played = inset(self._card, _GAP), self.shown.played_words if self.shown else ""
        canvas.panel(rect, theme.PANEL, theme.RAISED)
        if alone is not None:
            canvas.panel(panels.card_rows(rect)[1 + alone].inflate(12, 0), theme.RAISED, radius=5)
        if turn := self.turn:
            panels.draw_turn(self.review, turn, self._looks[turn.side], played, canvas, rect)
        else:
            panels.draw_ending(self.review, canvas, rect)

    def _paint_widgets(self, canvas: Canvas, region: Rect, hovered: Widget | None) -> None:
        for widget in self.form.widgets:
            if region.contains(widget.rect):
                widget.draw(canvas, self.app.pointer if widget is hovered and not widget.why_not else None, False)
