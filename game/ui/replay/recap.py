"""What happened while a player was looking away."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.model.phrases import side_name
from game.saves.replay_index import ReplayIndex
from game.ui.app import App
from game.ui.layout import cut_right
from game.ui.match import Match
from game.ui.replay.viewer import Viewer
from game.ui.widgets.controls import Button, Tone
from game.ui.widgets.widget import Widget


class Recap(Viewer):
    """The battle waits below, untouched."""

    def __init__(self, app: App, match: Match, side: str, replay_index: ReplayIndex) -> None:
        super().__init__(app, match.record, match.art, replay_index)
        self.title = f"Recap for {side_name(side)}"

    def _closing_buttons(self, row: Rect) -> Iterator[Widget]:
        tone: Tone = "primary" if self.projector.at_end and not self.projector.playing else "plain"
        yield Button(
            cut_right(row, 220), "Back to the battle", self.app.pop, tone, hint="Enter", hotkey=pygame.K_RETURN
        )

    def _press(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_h:  # the key that opened it
            self.app.pop()
        else:
            super()._press(event)


def show_recap(app: App, match: Match) -> None:
    """For the person who is deciding, or else the one who decided last."""
    prompt = match.battle.prompt
    sides = [*([prompt.side] if prompt else []), *(played.side for played in reversed(match.history))]
    side = next((side for side in sides if side in match.people), match.scenario.sides[0])
    replay_index = ReplayIndex.since_last_turn(match.record, side)
    if replay_index.events(replay_index.first, replay_index.last):
        app.push(Recap(app, match, side, replay_index))
    else:
        app.toast("Nothing has happened since you last acted.")
