"""A battle shown again, with controls like a recorder's."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.content.tiled import TiledMap
from game.saves.narration import round_name
from game.saves.record import Record
from game.saves.replay_index import ReplayIndex
from game.ui import theme
from game.ui.app import App
from game.ui.battle.dialogs import Reading, log_sheet
from game.ui.battle.panels.order import draw_order
from game.ui.battle.panels.side import Side
from game.ui.battle.panels.tools import Tool, tool_buttons
from game.ui.battle.regions import Regions
from game.ui.battle.stage.stage import Stage
from game.ui.battle.stage.tableau import Piece
from game.ui.canvas import Canvas
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.replay.keys import ReplayKeys
from game.ui.replay.projector import Projector
from game.ui.replay.takeover import TakeOver
from game.ui.replay.timeline import Timeline
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.form import Form
from game.ui.widgets.widget import Drawing, Widget

_ORDER_HEIGHT, _BAR_HEIGHT = 58, 104
_KEY, _GAP = 44, 8
_SPEEDS = (1, 2, 4)


class Viewer(Scene):
    """It starts playing at once. Every control has a key."""

    def __init__(self, app: App, record: Record, art: TiledMap, replay_index: ReplayIndex | None = None) -> None:
        super().__init__(app)
        self.title = record.scenario.name
        self._record, self._looks = record, theme.side_looks(record.scenario.sides)
        self.stage = Stage(app, record.scenario, art, self._looks, record.now)
        self.projector = Projector(replay_index or ReplayIndex(record), self.stage)
        self.projector.toggle()
        self.form = Form(app, focusable=False)
        self._side = Side(app, self.stage)
        self._order = self._tools = self._bar = Rect()
        self._speed = _SPEEDS[0]
        self._picked: Piece | None = None

    def arrange(self) -> None:
        window = self.app.canvas.rect
        side = Regions(window.copy(), coached=False).side.width
        self._bar = cut_bottom(window, _BAR_HEIGHT)
        top = cut_top(window, _ORDER_HEIGHT)
        self._tools, self._order = inset(cut_right(top, side), 6, 11), inset(top, 8, 0)
        self._side.rect = cut_right(window, side)
        self._side.rect.height -= _GAP
        self.stage.place(window)
        self._refresh()

    def _refresh(self) -> None:
        self.form.set(self._widgets(self._bar.copy()))

    def _widgets(self, bar: Rect) -> Iterator[Widget]:
        projector, replay_index = self.projector, self.projector.replay_index
        yield Drawing(bar.copy(), lambda canvas, rect: canvas.fill(rect, theme.PANEL))
        bar = inset(bar, 14, 10)
        row = cut_bottom(bar, 40, gap=6)
        turn, last = replay_index.turn_at(projector.moment), len(replay_index.turns) - 1
        yield Timeline(
            bar, turn, last, lambda turn: projector.seek(replay_index.turns[turn]), replay_index, name="turns"
        )
        yield Button(cut_left(row, 104, gap=2 * _GAP), "Back", self.app.pop, hint="Esc", hotkey=pygame.K_ESCAPE)
        yield from self._closing_buttons(row)
        keys = Rect(0, row.top, 7 * (_KEY + _GAP), row.height).move_to(centerx=self._bar.centerx)
        yield Drawing(Rect(row.topleft, (keys.left - row.left - _GAP, row.height)), self._draw_caption)
        yield from self._transport(keys)
        list_keys = Tool("keys", "Keys (F1)", lambda: self.app.push(ReplayKeys(self.app)), pygame.K_F1)
        yield from tool_buttons(self._tools, self.stage, self._read_log, list_keys)

    def _read_log(self) -> None:
        self.app.push(Reading(self.app, "The log, newest first", log_sheet(self.stage.log.lines)))

    def _transport(self, keys: Rect) -> Iterator[Widget]:
        projector = self.projector
        playing = projector.playing
        for name, icon, action, key, key_name in (
            ("Turn back", "step_back", projector.last_turn, pygame.K_UP, "Up"),
            ("Step back", "left", projector.step_back, pygame.K_LEFT, "Left"),
            ("Pause" if playing else "Play", "pause" if playing else "play", projector.toggle, pygame.K_SPACE, "Space"),
            ("Step", "right", projector.step, pygame.K_RIGHT, "Right"),
            ("Next turn", "step_forward", projector.next_turn, pygame.K_DOWN, "Down"),
        ):
            main = key == pygame.K_SPACE
            rect, tip = cut_left(keys, 2 * _KEY if main else _KEY, gap=_GAP), f"{name} ({key_name})"
            yield Button(rect, "", action, "primary" if main else "plain", icon, name=key_name, tip=tip, hotkey=key)
        speed = cut_left(keys, _KEY)
        yield Button(
            speed, f"{self._speed}×", self._change_speed, "quiet", name="speed", tip="Speed (S)", hotkey=pygame.K_s
        )

    def _closing_buttons(self, row: Rect) -> Iterator[Widget]:
        over = self.projector.at_end and self._record.now.score.outcome
        why_not = "The battle is over here. Go back a little first." if over else ""
        rect = cut_right(row, 250, gap=_GAP)
        yield Button(
            rect,
            "Take over from here",
            self._take_over,
            icon="person",
            hint="Enter",
            why_not=why_not,
            hotkey=pygame.K_RETURN,
        )

    def _draw_caption(self, canvas: Canvas, rect: Rect) -> None:
        tableau, replay_index = self.stage.tableau, self.projector.replay_index
        if self.projector.at_end and not self.stage.busy:
            moment = "The end" if self._record.now.score.outcome else "As it stands"
        else:
            last = len(replay_index.turns) - 1
            turn = f"turn {min(replay_index.turn_at(self.projector.moment) + 1, last)} of {last}"
            moment = f"{'Deployment' if tableau.round is None else round_name(tableau.round)} · {turn}"
        rect = rect.inflate(0, 4).move(0, -1)
        canvas.name(self.title, cut_top(rect, 26), theme.STRONG.colored(theme.GOLD))
        canvas.text(moment, rect, theme.SMALL)

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _take_over(self) -> None:
        self.projector.seek(self.projector.moment)
        self.app.push(TakeOver(self.app, self.projector.replay_index.until(self.projector.moment)))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._picked = None
        if not (self.stage.steer(event) or self._side.handle(event) or self.form.handle(event)):
            self._press(event)
        if self.app.scenes and self.app.scene is self:
            self._refresh()

    def _press(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key in (pygame.K_HOME, pygame.K_END):
            self.projector.seek(
                self.projector.replay_index.first if event.key == pygame.K_HOME else self.projector.replay_index.last
            )
        elif event.key == pygame.K_TAB:
            self._pick(-1 if event.mod & pygame.KMOD_SHIFT else 1)

    def _pick(self, step: int) -> None:
        """Shows the next creature's card."""
        pieces = [piece for piece in self.stage.tableau.pieces.values() if piece.present]
        if pieces:
            self._picked = pieces[(pieces.index(self._picked) + step) % len(pieces) if self._picked in pieces else 0]
            self.stage.camera.follow(self._picked.middle)

    def update(self, seconds: float) -> bool:
        changed = self.stage.update(seconds * self._speed)
        if moved := self.projector.update(seconds * self._speed, animated=self.app.settings.animation_speed > 0):
            self._refresh()
        return changed or moved

    def wake_in(self) -> float | None:
        return 0 if self.projector.playing else self.stage.wake_in()

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        canvas.surface.fill(theme.INK)
        stage.draw(canvas)
        draw_order(canvas, self._order, stage.tableau, self._looks)
        self._side.draw(canvas, self._picked or stage.tableau.piece_at(stage.camera.square_at(self.app.mouse)))
        self.form.draw(canvas)
        self._side.draw_tip(canvas)
