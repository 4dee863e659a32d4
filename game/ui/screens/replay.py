"""The replay and recap screens."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect

from game.content.tiled import TiledMap
from game.model.phrases import side_name
from game.saves.narration import round_name
from game.saves.record import Record
from game.saves.replay_index import ReplayIndex
from game.ui.app import actions
from game.ui.app.loop import App, Screen
from game.ui.battle.hud import BattleLayout, keys_tool, tool_buttons
from game.ui.battle.key_help import REPLAY_KEYS
from game.ui.battle.match import Match
from game.ui.battle.panels.bonus_goal import BonusGoalRows
from game.ui.battle.panels.order import draw_order
from game.ui.battle.panels.sidebar import Sidebar
from game.ui.battle.panels.thing_cards import square_rows
from game.ui.battle.view.board import BoardView
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.markup import Markup, ThingOutline
from game.ui.battle.view.music import battle_music
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.playback import Playback, Timeline
from game.ui.screens.review import ReviewScreen, ReviewWork
from game.ui.screens.take_over import PlayOn, TakeOver, take_over_button
from game.ui.widgets.controls import Button, Tone
from game.ui.widgets.form import Form
from game.ui.widgets.widget import Drawing, Widget

_ORDER_HEIGHT, _BAR_HEIGHT = 58, 104
_KEY, _GAP = 44, 8
_SPEEDS = (1, 2, 4)


@lru_cache(maxsize=1)
def _outlined(thing: int) -> Markup:
    """Returns the same markup for as long as one thing is pointed at, so that the board is not painted again."""
    return Markup(outlines=[ThingOutline(thing)])


class PlaybackScreen(Screen):
    """A recorded battle with playback controls, each of which has a key. It starts playing at once."""

    def __init__(self, app: App, record: Record, art: TiledMap, index: ReplayIndex) -> None:
        super().__init__(app)
        self.title = record.scenario.name
        self._record, self._looks = record, theme.side_looks(record.scenario.sides)
        self.view = BoardView(app, record.scenario, art, self._looks, record.now)
        self.view.read_record(record)
        self.playback = Playback(index, self.view)
        self.playback.toggle()
        self.form = Form(app, focusable=False)
        self._sidebar = Sidebar(app, self.view)
        self._order = self._tools = self._bar = Rect()
        self._speed = _SPEEDS[0]
        self._picked: DisplayUnit | None = None

    def arrange(self) -> None:
        window = self.app.canvas.rect
        side = BattleLayout(window.copy(), coached=False).side.width
        self._bar = cut_bottom(window, _BAR_HEIGHT)
        top = cut_top(window, _ORDER_HEIGHT)
        self._tools = inset(cut_right(top, side), 6, 11)
        self._cut_top_bar(top)
        self._order = inset(top, 8, 0)
        self._sidebar.rect = cut_right(window, side)
        self._sidebar.rect.height -= _GAP
        self.view.place(window)
        self._refresh()

    def music(self) -> str:
        return battle_music(self.view.display)

    def _cut_top_bar(self, top: Rect) -> None:
        """Takes from the top bar the room for any buttons of its own."""

    def _refresh(self) -> None:
        self.form.set(self._widgets(self._bar.copy()))

    def _widgets(self, bar: Rect) -> Iterator[Widget]:
        playback, index = self.playback, self.playback.index
        yield Drawing(bar.copy(), lambda canvas, rect: canvas.fill(rect, theme.PANEL))
        bar = inset(bar, 14, 10)
        row = cut_bottom(bar, 40, gap=6)
        turn, last = index.turn_at(playback.moment), len(index.turns) - 1
        yield Timeline(bar, turn, last, lambda turn: playback.seek(index.turns[turn]), index, name="turns")
        yield Button(cut_left(row, 104, gap=2 * _GAP), "Back", self.app.pop, hotkey=actions.BACK)
        yield from self._closing_buttons(row)
        keys = Rect(0, row.top, 7 * (_KEY + _GAP), row.height).move_to(centerx=self._bar.centerx)
        yield Drawing(Rect(row.topleft, (keys.left - row.left - _GAP, row.height)), self._draw_caption)
        yield from self._playback_buttons(keys)
        yield from tool_buttons(self.app, self._tools, self.view, keys_tool(self.app, REPLAY_KEYS))

    def _playback_buttons(self, keys: Rect) -> Iterator[Widget]:
        playback = self.playback
        playing = playback.playing
        for name, icon, action, key in (
            ("Turn back", "step_back", playback.last_turn, actions.TURN_BACK),
            ("Step back", "left", playback.step_back, actions.STEP_BACK),
            ("Pause" if playing else "Play", "pause" if playing else "play", playback.toggle, actions.PLAY),
            ("Step", "right", playback.step, actions.STEP),
            ("Next turn", "step_forward", playback.next_turn, actions.NEXT_TURN),
        ):
            main = key is actions.PLAY
            rect = cut_left(keys, 2 * _KEY if main else _KEY, gap=_GAP)
            yield Button(rect, "", action, "primary" if main else "plain", icon, name=key.label, tip=name, hotkey=key)
        speed = cut_left(keys, _KEY)
        yield Button(
            speed, f"{self._speed}×", self._change_speed, "quiet", name="speed", tip="Speed", hotkey=actions.SPEED
        )

    def _closing_buttons(self, row: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def _draw_caption(self, canvas: Canvas, rect: Rect) -> None:
        display, index = self.view.display, self.playback.index
        if self.playback.at_end and not self.view.animator.busy:
            moment = "The end" if self._record.now.score.outcome else "As it stands"
        else:
            last = len(index.turns) - 1
            turn = f"turn {min(index.turn_at(self.playback.moment) + 1, last)} of {last}"
            moment = f"{'Deployment' if display.round is None else round_name(display.round)} · {turn}"
        rect = rect.inflate(0, 4).move(0, -1)
        canvas.name(self.title, cut_top(rect, 26), theme.STRONG.colored(theme.GOLD))
        canvas.text(moment, rect, theme.SMALL)

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._picked = None
        if not (self.view.handle_camera(event) or self._sidebar.handle(event) or self.form.handle(event)):
            self._press(event)
        if self.app.screens and self.app.screen is self:
            self._refresh()

    def _press(self, event: pygame.Event) -> None:
        if end := actions.HOME_END.direction(event):
            index = self.playback.index
            self.playback.seek(index.last if end > 0 else index.first)
        elif step := actions.NEXT.direction(event):
            self._pick(step)

    def _pick(self, step: int) -> None:
        units = [unit for unit in self.view.display.creatures.values() if unit.present]
        if units:
            self._picked = units[(units.index(self._picked) + step) % len(units) if self._picked in units else 0]
            self.view.camera.follow(self._picked.middle)

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds, self._speed)
        if moved := self.playback.update(seconds * self._speed, animated=self.app.settings.animation_speed > 0):
            self._refresh()
        return changed or moved

    def wake_in(self) -> float | None:
        return 0 if self.playback.playing else self.view.wake_in()

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        canvas.surface.fill(theme.DARK)
        picked = self._picked and view.display.units.get(self._picked.id)  # it may not have joined yet
        square = picked.square if picked else view.camera.square_at(self.app.mouse)
        pointed = picked or view.display.unit_at(square)
        thing = None if pointed else view.thing_at(self.app.mouse)
        view.draw(canvas, _outlined(thing.id) if thing else None, pointed)
        draw_order(canvas, self._order, view.display, self._looks)
        rows = () if pointed or (thing and thing.door) else square_rows(view.display, self._looks, square)
        self._sidebar.draw(canvas, pointed or thing, rows)
        self.form.draw(canvas)
        self._sidebar.draw_tip(canvas)


class ReplayScreen(PlaybackScreen):
    """The replay of a whole battle, which the player can take over at any point."""

    def __init__(
        self, app: App, record: Record, art: TiledMap, play_on: PlayOn, work: ReviewWork | None = None
    ) -> None:
        """`work` is the review of the screen that opens it. Without that, it has its own."""
        super().__init__(app, record, art, ReplayIndex(record))
        self._sidebar.bonus_goal = BonusGoalRows(record.scenario)
        self._art, self._play_on = art, play_on
        self._above_board = Rect()
        self._work, self._owns_work = work or ReviewWork(record), work is None

    def _cut_top_bar(self, top: Rect) -> None:
        self._above_board = inset(cut_right(top, 124), 0, 11)

    def close(self) -> None:
        if self._owns_work:
            self._work.close()

    def play_from(self, moment: int) -> None:
        self.playback.seek(moment)
        self.playback.toggle()

    def _closing_buttons(self, row: Rect) -> Iterator[Widget]:
        is_over = self.playback.at_end and self._record.now.score.outcome is not None
        yield take_over_button(cut_right(row, 250, gap=_GAP), self._take_over, is_over)
        yield Button(self._above_board, "Review", self._review, icon="graph", hotkey=actions.REVIEW)

    def _review(self) -> None:
        """Shows the review at this turn. If the review is what opened this replay, it goes back there."""
        app, moment = self.app, self.playback.moment
        below = app.screens[-2] if app.screens[1:] else None
        self.playback.seek(moment)
        if isinstance(below, ReviewScreen):
            below.go_to(moment)
            app.pop()
            return
        review = ReviewScreen(app, self._work, self._art, self._play_on, self._return_from_review)
        if self.playback.index.turn_at(moment) > 1 and not self.playback.at_end:
            review.go_to(moment)
        app.push(review)

    def _return_from_review(self, moment: int) -> None:
        self.play_from(moment)
        self.app.pop()

    def _take_over(self) -> None:
        self.playback.seek(self.playback.moment)
        self.app.push(TakeOver(self.app, self.playback.index.until(self.playback.moment), self._play_on))


class RecapScreen(PlaybackScreen):
    """A replay of what happened since a player last acted. The battle waits below, untouched."""

    def __init__(self, app: App, match: Match, side: str, index: ReplayIndex) -> None:
        super().__init__(app, match.record, match.art, index)
        self.title = f"Recap for {side_name(side)}"

    def _closing_buttons(self, row: Rect) -> Iterator[Widget]:
        tone: Tone = "primary" if self.playback.at_end and not self.playback.playing else "plain"
        yield Button(cut_right(row, 220), "Back to the battle", self.app.pop, tone, hotkey=actions.CONFIRM)

    def _press(self, event: pygame.Event) -> None:
        if actions.RECAP.pressed(event):  # the key that opened it
            self.app.pop()
        else:
            super()._press(event)


def show_recap(app: App, match: Match) -> None:
    """Opens the recap for the person who is deciding, or else the one who decided last."""
    side = (match.latest_people or match.scenario.sides)[0]
    index = ReplayIndex.since_last_turn(match.record, side)
    if index.events(index.first, index.last):
        app.push(RecapScreen(app, match, side, index))
    else:
        app.toast("Nothing has happened since you last acted.")
