"""The battle screen: it lays out the board and its panels, and routes input to the controller."""

import gc
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.grid.space import Square
from game.model.phrases import side_name
from game.ui.app import actions, keys
from game.ui.app.loop import App, Screen
from game.ui.battle.action_bar import SKIP, bar_widgets
from game.ui.battle.bar_buttons import AbilityButton
from game.ui.battle.coach.panel import draw_coach, point_at_button, point_at_square
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Decision
from game.ui.battle.exploring import Exploring
from game.ui.battle.hint_bar import hint_button, hint_widgets
from game.ui.battle.hinting import Hinting
from game.ui.battle.hover import HoverView
from game.ui.battle.hud import (
    SIDE_NAME,
    BattleLayout,
    Tool,
    banner_of,
    draw_banner,
    draw_help_line,
    draw_terrain_key,
    keys_tool,
    threats_button,
    tool_buttons,
)
from game.ui.battle.kept_preview import KeptPreview, Pointed
from game.ui.battle.key_help import BATTLE_KEYS
from game.ui.battle.match import MapReloader, Match
from game.ui.battle.panels.bonus_goal import BonusGoalRows
from game.ui.battle.panels.info import draw_power_tip
from game.ui.battle.panels.order import draw_order, order_cells
from game.ui.battle.panels.sidebar import Sidebar
from game.ui.battle.previewer import Previewer
from game.ui.battle.prompt_bars import PRESET_ANSWER
from game.ui.battle.turn import TurnDecision
from game.ui.battle.turn_bar import END_TURN, BarPreview
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.markup import Markup
from game.ui.battle.view.music import battle_music
from game.ui.drawing import theme
from game.ui.drawing.canvas import CachedPanel, Canvas
from game.ui.widgets.form import Form, draw_tooltip
from game.ui.widgets.widget import Widget


class BattleLinks(NamedTuple):
    """Callbacks that open the screens which a battle leads to."""

    pause: Callable[[], object]
    recap: Callable[[], object]
    result: Callable[[], object]
    restart: Callable[[Match], object]


class BattleScreen(Screen):
    def __init__(self, app: App, match: Match, links: BattleLinks) -> None:
        super().__init__(app)
        self.match, self.controller, self._links = match, BattleController(app, match), links
        self.view = self.controller.view
        self.form = Form(app, focusable=False)
        self._sidebar = Sidebar(app, self.view, match.run)
        self.glossary, self._kept = self._sidebar.glossary, KeptPreview()
        self._sidebar.bonus_goal = BonusGoalRows(match.scenario)
        self._reloader = MapReloader(app, match, links.restart)
        self._regions = self._lay_out()
        self._cached = {name: CachedPanel() for name in ("top", "bar", "help line", "small buttons", "coach")}
        self._previewer = Previewer(self.controller)
        self.hinting, self.threats = Hinting(self.controller), self._previewer.threats
        self._widgets_key: object = None
        self._panels_key: object = None
        """While it stays the same and there is no input, what is around the board need not be drawn again."""
        self._hint_widgets: list[Widget] = []
        self._pausing = False
        self._pressed_on: Square | None = None

    @property
    def hover(self) -> HoverView:
        return self._previewer.hover

    @property
    def drawn_hover(self) -> HoverView:
        return self._previewer.drawn

    def _lay_out(self) -> BattleLayout:
        canvas = self.app.canvas
        widest = max(canvas.width(side_name(side), SIDE_NAME) for side in self.match.scenario.sides)
        return BattleLayout(canvas.rect, self.controller.coach is not None, widest)

    def arrange(self) -> None:
        regions = self._regions = self._lay_out()
        self._sidebar.rect, self._widgets_key, self._pressed_on = regions.side, None, None
        self.toast_top = max(Screen.toast_top, regions.coach.bottom + 4)
        self._previewer.panel_width = self._sidebar.width
        first = not self.view.camera.placed
        self.view.place(regions.board)
        if first:
            gc.freeze()  # or a full collection, over all that has been loaded, drops two frames now and then

    def close(self) -> None:
        self.hinting.put_away()
        self.threats.close()
        self.controller.close()
        self.match.close()
        gc.unfreeze()

    def update(self, seconds: float) -> bool:
        self.view.breathing_paused = self.hover.late  # painting a crowd anew would hold the preview up
        changed = self.view.update(seconds)
        changed |= self._previewer.update() | self.controller.update() | self._kept.update(seconds)
        self.hinting.update()
        if self.controller.over:
            self._links.result()
            return True
        if self._pausing:
            self._pause()
        self._reloader.update(seconds)
        return changed

    def _pause(self) -> None:
        """Opens the pause menu, as soon as no command is half applied: the menu can change the battle."""
        self._pausing = self.controller.worker.job == "command"
        if not self._pausing:
            self._links.pause()

    def has_idle_work(self) -> bool:
        return self.hinting.thinking or self._previewer.has_idle_work

    def idle(self, until: float) -> bool:
        if self.hinting.thinking and not self.hover.late and self.controller.worker.job != "input":
            return self.hinting.think(until)
        return self._previewer.idle(until)

    def music(self) -> str:
        return battle_music(self.view.display, self.controller.exploring)

    def wake_in(self) -> float | None:
        if self.controller.decision is None:
            return 0
        waits = self.view.wake_in(), self._reloader.wake_in(), self._kept.wake_in()
        return min((wait for wait in waits if wait is not None), default=None)

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.controller.cursor.release()
        elif event.type == pygame.MOUSEWHEEL or actions.PAGE.pressed(event):
            self._kept.drop()
        # Of the many motions in a frame only the last is worth a preview, and drawing sees to that.
        if self._sidebar.handle(event) or self.view.handle_camera(event) or event.type == pygame.MOUSEMOTION:
            return
        if self.controller.decision is None and self._skips(event):
            self.app.input.ignore_double_press()
            return
        self._refresh()
        if actions.INTERACT.pressed(event):  # what is pointed at comes before the button that shows this key
            self.controller.interact(self.hover.thing)
        elif self.form.handle(event):
            self._widgets_key = None
        elif event.type == actions.KEY_PRESS:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_on = self._pointed()
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event)

    def _skips(self, event: pygame.Event) -> bool:
        """Skips animation on input. Returns whether that uses the event up: a button of the same turn still counts."""
        controller, clicked = (
            self.controller,
            event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT,
        )
        if actions.SKIP.pressed(event):
            controller.skip_animation()
            return True
        if actions.CONFIRM.pressed(event) or (clicked and self.view.camera.viewport.collidepoint(event.pos)):
            self.view.animator.skip()
            return True
        on_bar = [widget for widget in self.form.widgets if widget.rect.colliderect(self._regions.bar)]
        keyed = any(widget.has_hotkey(event) for widget in on_bar)
        if not (keyed or (clicked and self.form.hovered in on_bar)) or SKIP in (widget.name for widget in on_bar):
            return False
        return not controller.catch_up()

    def _press(self, event: pygame.Event) -> None:
        controller, decision = self.controller, self.controller.decision
        if actions.BACK.pressed(event):
            if not (controller.back() or self.hinting.put_away()):
                self._pause()
        elif way := actions.ARROWS.direction(event):
            controller.cursor.step(*way, start=controller.home)
        elif decision and (step := actions.NEXT.direction(event)):
            controller.hop(step)
        elif actions.TO_ACTIVE_UNIT.pressed(event):
            controller.cursor.put(controller.home)
        elif actions.INSPECT.pressed(event):
            controller.inspect(self.hover.unit or self.hover.thing)
        elif actions.ALONE.pressed(event):
            controller.toggle_alone()
        elif actions.ALWAYS.pressed(event):
            controller.answer_always("always")
        elif actions.NEVER.pressed(event):
            controller.answer_always("never")
        elif actions.UNDO.pressed(event):  # at a reaction, which has no button for it
            controller.undo()
        elif actions.CONFIRM.pressed(event):
            square, door = self._previewed()
            controller.click(square or controller.home, door)

    def _release(self, event: pygame.Event) -> None:
        controller, decision, square, pressed_on = (
            self.controller,
            self.controller.decision,
            self._pointed(),
            self._pressed_on,
        )
        self._pressed_on = None
        if event.button == pygame.BUTTON_RIGHT:
            if not controller.back() and (pointed := self.hover.unit or self.hover.thing):
                controller.inspect(pointed)
        elif event.button != pygame.BUTTON_LEFT or square is None or square != pressed_on:
            return
        elif (portrait := self._hovered_portrait()) and not _takes_portraits(decision):
            self.view.camera.center_on(portrait.middle)
        elif keys.shift_is_down():
            controller.pin(square)
        else:
            controller.click(square, controller.cursor.door)

    def _hovered_portrait(self) -> DisplayUnit | None:
        """Returns whose portrait the mouse is on."""
        pointer, display = self.app.pointer, self.view.display
        if self.controller.cursor.by_keys or not self._regions.order.collidepoint(pointer):
            return None
        # The ghost is left out, or pointing would move the portraits from under the mouse.
        cells = order_cells(self._regions.order, display, exploring=self.controller.exploring)
        under = (cell.slot for cell in cells if cell.rect.collidepoint(pointer))
        return next((display.units[slot.unit] for slot in under if slot), None)

    def _pointed(self) -> Square | None:
        """Returns the hovered square. The keyboard's cursor has none between decisions, so no card hides the log."""
        if self.controller.cursor.by_keys and not self.controller.decision:
            return None
        if not self.controller.cursor.by_keys and self.form.hovered in self._hint_widgets:
            return None
        portrait = self._hovered_portrait()
        return portrait.square if portrait else self.controller.cursor.square

    def _previewed(self) -> Pointed:
        """Returns what is pointed at or, while the mouse is on the sidebar, what it last rested on."""
        cursor, regions, pointer = self.controller.cursor, self._regions, self.app.pointer
        pointed = self._pointed(), cursor.door
        if cursor.by_keys:
            return pointed
        on_sidebar = regions.side.union(regions.tools).collidepoint(pointer)
        return self._kept.follow(pointed, self.controller.decision, on_sidebar, self._sidebar.points_at_log)

    # Drawing

    def _refresh(self, drawing: bool = False) -> None:
        """Rebuilds the hover view and the buttons, if what they depend on has changed."""
        controller, decision = self.controller, self.controller.decision
        hovered = None if controller.cursor.by_keys else self.form.hovered
        if isinstance(hovered, AbilityButton) and hovered.on_hover and not self.app.using_keys:
            hovered.on_hover()
        else:
            controller.preview_ability(None)
        staying = decision and hovered and hovered.name == END_TURN
        self._previewer.point_at(*(controller.home, None) if staying else self._previewed(), drawing=drawing)
        moment, hover, regions = self._previewer.moment, self.drawn_hover, self._regions
        hinting, camera = self.hinting, self.view.camera
        hint = hinting.thinking, hinting.shown, hinting.shown and camera.gliding
        if (wanted := (moment, BarPreview.of(hover), hint, self.threats.on, self.threats.late)) != self._widgets_key:
            self._widgets_key = wanted
            self._hint_widgets = list(hint_widgets(hinting, self.app.canvas, regions.board, camera))
            threats = threats_button(self.threats, regions.threats_button.inflate(-4, -2))
            asking = [threats, hint_button(hinting, regions.hint_button.inflate(0, -2))] if self.match.people else []
            bar = bar_widgets(controller, regions.bar, BarPreview.of(hover))
            self.form.set([*self._tool_buttons(), *bar, *asking, *self._hint_widgets])

    def _tool_buttons(self) -> Iterator[Widget]:
        recap = Tool("step_back", "Replay since you last acted", self._links.recap, actions.RECAP)
        pause = Tool("menu", f"Pause ({actions.BACK.label})", self._pause)
        explain = Tool("book", "Explain the chances and terms", self._sidebar.explain, actions.EXPLAIN)
        more = explain, recap, keys_tool(self.app, BATTLE_KEYS), pause
        return tool_buttons(self.app, self._regions.tools, self.view, *more)

    def draw(self, canvas: Canvas) -> None:
        self._refresh(drawing=True)
        view, before = self.view, self._panels_key
        log = len(view.log.events), view.log.scrolled
        self._panels_key = self.drawn_hover, self._widgets_key, banner_of(self.controller), log
        only_board = self.app.only_time_passed and self._panels_key == before
        with canvas.clipped(self._regions.board if only_board else canvas.rect.inflate(2, 2)):
            self._draw_all(canvas)

    def _draw_all(self, canvas: Canvas) -> None:
        hover, regions = self.drawn_hover, self._regions
        hovered = None if self.app.using_keys or self.app.screen is not self else self.form.hovered
        advice = self.hinting.markup
        self.view.draw(canvas, _together(hover.markup, advice) if advice else hover.markup, hover.unit)
        point_at_square(canvas, self.view, hover.advice, self._pointed())
        self._draw_widgets(canvas, regions.board, hovered)
        self._sidebar.draw(canvas, hover.unit, hover.forecast, hover.card)
        self._draw_top(canvas, hovered)
        self._draw_strips(canvas)
        state = self.form.widgets, hovered, hovered and hovered.name == PRESET_ANSWER and self.app.pointer
        for name, region in (
            ("bar", regions.bar),
            ("small buttons", regions.hint_button.union(regions.threats_button)),
        ):
            self._cached[name].draw(canvas, region, state, partial(self._draw_widgets, canvas, region, hovered))
        point_at_button(canvas, self.form.widgets, hover.advice)
        self._sidebar.draw_tip(canvas, elsewhere=hovered is None)
        if isinstance(hovered, AbilityButton) and hovered.info:
            draw_power_tip(canvas, self.glossary, hovered.info(), hovered.rect.move_to(top=regions.bar.top))
        elif hovered and (tip := hovered.tooltip):
            draw_tooltip(canvas, tip, hovered.rect)

    def _draw_widgets(self, canvas: Canvas, region: pygame.Rect, hovered: Widget | None) -> None:
        for widget in self.form.widgets:
            if region.contains(widget.rect):
                widget.draw(canvas, self.app.pointer if widget is hovered and not widget.why_not else None, False)

    def _draw_top(self, canvas: Canvas, hovered: Widget | None) -> None:
        regions, hover, banner = self._regions, self.drawn_hover, banner_of(self.controller)
        ghost = None if self._hovered_portrait() and self.view.display.rules.ticks_per_round else hover.ghost

        def paint() -> None:
            draw_banner(canvas, regions.banner, banner)
            draw_order(
                canvas, regions.order, self.view.display, self.match.looks, ghost, hover.unit, self.controller.exploring
            )
            self._draw_widgets(canvas, regions.top, hovered)

        state = self.view.display.revision, banner, ghost, hover.unit, hovered, self.view.floor.shows_terrain
        self._cached["top"].draw(canvas, regions.top, state, paint)

    def _draw_strips(self, canvas: Canvas) -> None:
        regions, hover, coach = self._regions, self.drawn_hover, self.controller.coach
        if self.view.floor.shows_terrain:
            board = self.view.display.board
            self._cached["help line"].draw(
                canvas, regions.help_line, board, lambda: draw_terrain_key(canvas, regions.help_line, board)
            )
        else:
            styles = [
                highlight.style
                for highlight in (*hover.markup.floor_highlights, *hover.markup.highlights)
                if highlight.squares
            ]
            line = hover.help_line, theme.BAD if hover.refused else theme.LIGHT, styles
            self._cached["help line"].draw(
                canvas, regions.help_line, line, lambda: draw_help_line(canvas, regions.help_line, *line)
            )
        if coach:
            paint = partial(draw_coach, canvas, regions.coach, hover.advice)
            self._cached["coach"].draw(canvas, regions.coach, hover.advice, paint)


_together = lru_cache(maxsize=1)(Markup.over)
"""Returns the same markup while its parts stay the same, so that the board is not painted again."""


def _takes_portraits(decision: Decision | None) -> bool:
    """Returns whether a click on a portrait is a click on its creature."""
    leads_party = isinstance(decision, Exploring) and decision.leads_party
    return leads_party or (isinstance(decision, TurnDecision) and decision.ability is not None)
