"""Stepping into a replay."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.model.phrases import side_name
from game.saves.envelope import PERSON
from game.saves.narration import round_name
from game.saves.record import Record
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_bottom, cut_left, cut_top
from game.ui.saves.resuming import play_on
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Drawing, Widget, label, paragraph

_WIDTH, _CAPTION, _SPACING = 480, 22, 8
_OPPONENTS = {level: level.capitalize() for level in LEVELS} | {PERSON: "A person"}


class TakeOver(Dialog):
    """It starts a new battle, so the replay's file stays as it is."""

    title = "Take over from here"

    def __init__(self, app: App, record: Record) -> None:
        self._record = record
        self._sides = [side for side in record.scenario.sides if side not in record.now.score.beaten]
        with record.battle() as battle:
            deciding = battle.prompt.side if battle.prompt else self._sides[0]
            moment = f"{round_name(battle.round)}, in {battle.active.name}'s turn" if battle.active else "Deployment"
        super().__init__(app, focus=f"side {deciding}")
        self._about = f"{moment}. The dice go on as they would have, and the replay is kept as it is."
        self._opponent: str = next((seat for seat in record.controllers.values() if seat in LEVELS), DEFAULT_LEVEL)

    def size(self) -> tuple[int, int]:
        buttons = (len(self._sides) + 2) * (BUTTON_HEIGHT + _SPACING)
        return _WIDTH, self.app.canvas.height(self._about, _WIDTH) + 2 * _CAPTION + 2 * GAP + buttons

    def content(self, body: Rect) -> Iterator[Widget]:
        looks = theme.side_looks(self._record.scenario.sides)
        yield paragraph(cut_top(body, self.app.canvas.height(self._about, _WIDTH), gap=GAP), self._about)
        yield label(cut_top(body, _CAPTION), "AGAINST", theme.CAPTION)
        yield Choice(cut_top(body, BUTTON_HEIGHT, gap=GAP), _OPPONENTS, self._opponent, self._oppose, name="against")
        yield label(cut_top(body, _CAPTION), "PLAY AS", theme.CAPTION)
        for side in self._sides:
            rect = cut_top(body, BUTTON_HEIGHT, gap=_SPACING)
            badge = cut_left(rect, 24, gap=10)
            yield Drawing(badge, partial(_draw_badge, looks[side]))
            yield Button(rect, side_name(side), partial(self._play_as, side), name=f"side {side}")
        yield Button(columns(cut_bottom(body, BUTTON_HEIGHT), 3)[0], "Cancel", self.back, hint="Esc")

    def _oppose(self, opponent: str) -> None:
        self._opponent = opponent

    def _play_as(self, side: str) -> None:
        play_on(self.app, self._record, dict.fromkeys(self._record.scenario.sides, self._opponent) | {side: PERSON})


def _draw_badge(look: theme.SideLook, canvas: Canvas, rect: Rect) -> None:
    canvas.badge(look, rect)
