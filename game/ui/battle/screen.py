"""The battle screen: it lays out the board and its panels, and routes input to the helm."""

import gc
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from game.grid.space import Square
from game.model.phrases import side_name
from game.ui.app.loop import App, Scene
from game.ui.battle.action_bar import END_TURN, SKIP, STANDING_ANSWER, AbilityButton, bar_widgets
from game.ui.battle.controller import Helm
from game.ui.battle.decisions import Decision
from game.ui.battle.dialogs import KEYS
from game.ui.battle.hover import Outlook, draw_ahead, look_at, rehearse
from game.ui.battle.hud import (
    SIDE_NAME,
    Regions,
    Tool,
    banner_of,
    draw_banner,
    draw_coach,
    draw_hint,
    draw_terrain_key,
    keys_tool,
    tool_buttons,
)
from game.ui.battle.match import MapReloader, Match
from game.ui.battle.panels.info import draw_tip
from game.ui.battle.panels.order import draw_order, seats
from game.ui.battle.panels.sidebar import Side
from game.ui.battle.turn import Turn
from game.ui.battle.view.state import Piece
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Kept
from game.ui.widgets.form import ARROWS, Form, draw_tooltip
from game.ui.widgets.widget import ENTER_KEYS, Widget


class _Moment(NamedTuple):
    """All that the panels depend on, but for the pointer."""

    revision: int
    decision: object
    choices: object


class BattleLinks(NamedTuple):
    """Callbacks that open the screens which a battle leads to."""

    pause: Callable[[], object]
    recap: Callable[[], object]
    finish: Callable[[], object]
    restart: Callable[[Match], object]


class BattleScreen(Scene):
    def __init__(self, app: App, match: Match, links: BattleLinks) -> None:
        super().__init__(app)
        self.match, self.helm, self._links = match, Helm(app, match), links
        self.stage = self.helm.stage
        self.form = Form(app, focusable=False)
        self._side = Side(app, self.stage, "Right click, or I, for the rest")
        self._reloader = MapReloader(app, match, links.restart)
        self._regions = self._lay_out()
        self._kept = {name: Kept() for name in ("top", "bar", "hint", "coach")}
        self.outlook, self._looked = Outlook(), object()
        self._looked_at: Decision | None = None
        self._built: object = None
        self._rehearsed: Turn | None = None
        self._rehearsal: Iterator[None] | None = None
        self._pressed_on: Square | None = None

    def _lay_out(self) -> Regions:
        canvas = self.app.canvas
        widest = max(canvas.width(side_name(side), SIDE_NAME) for side in self.match.scenario.sides)
        return Regions(canvas.rect, self.helm.coach is not None, widest)

    def arrange(self) -> None:
        regions = self._regions = self._lay_out()
        self._side.rect, self._built, self._pressed_on = regions.side, None, None
        first = not self.stage.camera.placed
        self.stage.place(regions.board)
        if first:
            draw_ahead(self.helm, self._side.width)
            gc.freeze()  # or a full collection, over all that has been loaded, drops two frames now and then

    def close(self) -> None:
        self.match.close()
        gc.unfreeze()

    def update(self, seconds: float) -> bool:
        changed = self.stage.update(seconds)
        changed |= self.helm.advance()
        if self.helm.over:
            self._links.finish()
            return True
        self.helm.flow.think()
        self._reloader.update(seconds)
        return changed

    def idle(self, until: float) -> bool:
        decision, plan = self.helm.decision, self.outlook.plan
        if not (decision and plan and self._awaits_estimate()):
            self._rehearse(until)
        elif decision.work_on_estimate(plan, until):
            self._looked = None
            return True
        return False

    def _awaits_estimate(self) -> bool:
        decision = self.helm.decision
        return decision is not None and decision is self._looked_at and decision.awaits_estimate(self.outlook.plan)

    def wake_in(self) -> float | None:
        if self.helm.decision is None or self._awaits_estimate() or self._rehearsal:
            return 0
        return min(
            (wait for wait in (self.stage.wake_in(), self._reloader.wake_in()) if wait is not None), default=None
        )

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.helm.cursor.release()
        # Of the many motions in a frame only the last is worth a preview, and drawing sees to that.
        if self._side.handle(event) or self.stage.steer(event) or event.type == pygame.MOUSEMOTION:
            return
        if self.helm.decision is None and self._skips(event):
            return
        self._refresh()
        if self.form.handle(event):
            self._built = None
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_on = self._pointed()
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event)

    def _skips(self, event: pygame.Event) -> bool:
        """Input cuts an animation short. It then counts only if it is for a button of the turn that goes on."""
        helm, clicked = self.helm, event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            helm.hurry()
            return True
        entered = event.type == pygame.KEYDOWN and event.key in ENTER_KEYS
        if entered or (clicked and self.stage.camera.view.collidepoint(event.pos)):
            self.stage.animator.skip()
            return True
        on_bar = [widget for widget in self.form.widgets if widget.rect.colliderect(self._regions.bar)]
        keyed = event.type == pygame.KEYDOWN and any(widget.hotkey == event.key for widget in on_bar)
        if not (keyed or (clicked and self.form.hovered in on_bar)) or SKIP in (widget.name for widget in on_bar):
            return False
        unit = helm.last_turn.unit.id if helm.last_turn else None
        self.stage.animator.skip()
        helm.advance()
        return not (isinstance(helm.decision, Turn) and helm.decision.unit.id == unit)

    def _press(self, event: pygame.Event) -> None:
        helm, decision = self.helm, self.helm.decision
        if event.key == pygame.K_ESCAPE:
            if not (decision and decision.back()):
                self._links.pause()
        elif event.key in ARROWS:
            helm.cursor.step(*ARROWS[event.key], start=helm.home)
        elif event.key == pygame.K_TAB and decision:
            helm.cursor.hop(decision.stops(), -1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key == pygame.K_HOME:
            helm.cursor.put(helm.home)
        elif event.key == pygame.K_i:
            helm.inspect(self.outlook.piece)
        elif event.key in (pygame.K_a, pygame.K_v):
            helm.answer_always("always" if event.key == pygame.K_a else "never")
        elif event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            helm.undo()
        elif event.key in ENTER_KEYS:
            helm.click(helm.cursor.square or helm.home)

    def _release(self, event: pygame.Event) -> None:
        helm, decision, square, pressed_on = self.helm, self.helm.decision, self._pointed(), self._pressed_on
        self._pressed_on = None
        if event.button == pygame.BUTTON_RIGHT:
            if not (decision and decision.back()) and self.outlook.piece:
                helm.inspect(self.outlook.piece)
        elif event.button != pygame.BUTTON_LEFT or square is None or square != pressed_on:
            return
        elif (seated := self._seated()) and not (isinstance(decision, Turn) and decision.ability):
            self.stage.camera.center_on(seated.middle)
        elif pygame.key.get_mods() & pygame.KMOD_SHIFT:
            helm.pin(square)
        else:
            helm.click(square)

    def _seated(self) -> Piece | None:
        """Whose portrait the mouse is on."""
        pointer, tableau = self.app.pointer, self.stage.tableau
        if self.helm.cursor.by_keys or not self._regions.order.collidepoint(pointer):
            return None
        # The ghost is left out, or pointing would move the portraits from under the mouse.
        under = (seat.slot for seat in seats(self._regions.order, tableau) if seat.rect.collidepoint(pointer))
        return next((tableau.pieces[slot.unit] for slot in under if slot), None)

    def _pointed(self) -> Square | None:
        """Between decisions the keyboard's cursor rests, so that no card stands over the log."""
        if self.helm.cursor.by_keys and not self.helm.decision:
            return None
        seated = self._seated()
        return seated.square if seated else self.helm.cursor.square

    # Drawing

    def _refresh(self) -> None:
        """Works the outlook and the buttons out again, if what they depend on has changed."""
        helm, decision = self.helm, self.helm.decision
        moment = _Moment(self.stage.tableau.revision, decision, decision and decision.choices)
        hovered = None if helm.cursor.by_keys else self.form.hovered
        square = helm.home if decision and hovered and hovered.name == END_TURN else self._pointed()
        if (moment, square) != self._looked:
            self.outlook, self._looked, self._looked_at = look_at(helm, square), (moment, square), decision
        outlook, regions = self.outlook, self._regions
        if (moment, outlook.power, outlook.offers) != self._built:
            self._built = moment, outlook.power, outlook.offers
            self.form.set([*self._tool_buttons(), *bar_widgets(helm, regions.bar, outlook)])

    def _tool_buttons(self) -> Iterator[Widget]:
        recap = Tool("step_back", "Replay since you last acted (H)", self._links.recap, pygame.K_h)
        pause = Tool("menu", "Pause (Esc)", self._links.pause)
        return tool_buttons(self.app, self._regions.tools, self.stage, recap, keys_tool(self.app, KEYS), pause)

    def _rehearse(self, until: float) -> None:
        turn = self.helm.decision
        if not isinstance(turn, Turn):
            self._rehearsal = None
        elif turn is not self._rehearsed:
            self._rehearsed, self._rehearsal = turn, rehearse(self.helm, turn, self._side.width)
        while self._rehearsal and time.perf_counter() < until:
            try:
                next(self._rehearsal)
            except StopIteration:
                self._rehearsal = None

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        outlook, regions = self.outlook, self._regions
        hovered = None if self.app.using_keys or self.app.scene is not self else self.form.hovered
        self.stage.draw(canvas, outlook.markup)
        self._side.draw(canvas, outlook.piece, outlook.forecast, outlook.card)
        self._draw_top(canvas, hovered)
        self._draw_strips(canvas)
        self._kept["bar"].draw(
            canvas,
            regions.bar,
            (self.form.widgets, hovered, hovered and hovered.name == STANDING_ANSWER and self.app.pointer),
            lambda: self._draw_widgets(canvas, regions.bar, hovered),
        )
        self._side.draw_tip(canvas)
        if isinstance(hovered, AbilityButton) and hovered.sheet:
            draw_tip(canvas, hovered.sheet(), hovered.rect.move_to(top=regions.bar.top))
        elif hovered and (tip := hovered.why_not or hovered.tip):
            draw_tooltip(canvas, tip, hovered.rect)

    def _draw_widgets(self, canvas: Canvas, region: pygame.Rect, hovered: Widget | None) -> None:
        for widget in self.form.widgets:
            if region.contains(widget.rect):
                widget.draw(canvas, self.app.pointer if widget is hovered and not widget.why_not else None, False)

    def _draw_top(self, canvas: Canvas, hovered: Widget | None) -> None:
        regions, outlook, banner = self._regions, self.outlook, banner_of(self.helm)
        ghost = None if self._seated() and self.stage.tableau.rules.ticks_per_round else outlook.ghost

        def paint() -> None:
            draw_banner(canvas, regions.banner, banner)
            draw_order(canvas, regions.order, self.stage.tableau, self.match.looks, ghost, outlook.piece)
            self._draw_widgets(canvas, regions.top, hovered)

        state = self.stage.tableau.revision, banner, ghost, outlook.piece, hovered, self.stage.floor.shows_terrain
        self._kept["top"].draw(canvas, regions.top, state, paint)

    def _draw_strips(self, canvas: Canvas) -> None:
        regions, outlook, coach = self._regions, self.outlook, self.helm.coach
        if self.stage.floor.shows_terrain:
            board = self.stage.tableau.board
            self._kept["hint"].draw(canvas, regions.hint, board, lambda: draw_terrain_key(canvas, regions.hint, board))
        else:
            finishes = [patch.finish for patch in (*outlook.markup.ground, *outlook.markup.patches) if patch.squares]
            hint = outlook.hint, theme.BAD if outlook.refused else theme.PARCHMENT, finishes
            self._kept["hint"].draw(canvas, regions.hint, hint, lambda: draw_hint(canvas, regions.hint, *hint))
        if coach:
            state = outlook.advice, frozenset(coach.learned)
            self._kept["coach"].draw(canvas, regions.coach, state, lambda: draw_coach(canvas, regions.coach, *state))
