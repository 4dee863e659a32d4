"""Taking over a recorded battle, from its replay or its review."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.model.phrases import side_name
from game.saves.container import PERSON
from game.saves.narration import round_name
from game.saves.record import Record
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top
from game.ui.widgets.controls import Button, Choice, Tone
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.widget import Widget, label, paragraph, side_badge

_WIDTH, _CAPTION, _SPACING = 480, 22, 8
_OPPONENTS = {level: level.capitalize() for level in LEVELS} | {PERSON: "A person"}


PlayOn = Callable[[App, Record, Mapping[str, str]], object]
"""Starts a battle from the end of a record, with a player for each side."""


class TakeOver(Dialog):
    """Asks which side to play. It starts a new battle, so the replay's file stays as it is."""

    title = "Take over from here"

    def __init__(self, app: App, record: Record, play_on: PlayOn) -> None:
        self._record, self._play_on = record, play_on
        self._sides = [side for side in record.scenario.sides if side not in record.now.score.beaten]
        with record.battle() as battle:
            deciding = battle.prompt.side if battle.prompt else self._sides[0]
            moment = f"{round_name(battle.round)}, in {battle.active.name}'s turn" if battle.active else "Deployment"
        super().__init__(app, focus=f"side {deciding}")
        self._about = f"{moment}. The dice go on as they would have, and the replay is kept as it is."
        self._opponent: str = next(
            (player for player in record.controllers.values() if player in LEVELS), DEFAULT_LEVEL
        )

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
            yield side_badge(badge, looks[side])
            yield Button(rect, side_name(side), partial(self._play_as, side), name=f"side {side}")
        yield Button(columns(cut_bottom(body, BUTTON_HEIGHT), 3)[0], "Cancel", self.back, hotkey=actions.BACK)

    def _oppose(self, opponent: str) -> None:
        self._opponent = opponent

    def _play_as(self, side: str) -> None:
        players = dict.fromkeys(self._record.scenario.sides, self._opponent) | {side: PERSON}
        self._play_on(self.app, self._record, players)


def take_over_button(rect: Rect, action: Callable[[], object], is_over: bool, tone: Tone = "plain") -> Button:
    why_not = "The battle is over here. Go back a little first." if is_over else ""
    return Button(rect, "Take over from here", action, tone, "person", why_not=why_not, hotkey=actions.CONFIRM)
