"""How a battle ended, and who did what in it."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.model.events import Outcome
from game.model.phrases import side_name
from game.simulation.deeds import tally
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centered, columns, cut_bottom, cut_left, cut_top, inset, rows
from game.ui.match import Match
from game.ui.replay.viewer import Viewer
from game.ui.scenes.opening import fight
from game.ui.scenes.scorecard import Scorecard
from game.ui.widgets.controls import Button
from game.ui.widgets.screen import BUTTON_HEIGHT, GAP, Screen
from game.ui.widgets.widget import Drawing, Widget, label

_LARGEST = (1180, 760)
_PARADE = 104
_HEADER, _VERDICT = 84, theme.Style(46, "black")
_REASONS = {
    "last_standing": "{winner} held the field.",
    "leader": "{winner} brought down the enemy's leader.",
    "resigned": "{winner} won by resignation.",
    "zone": "{winner} held the objective.",
    "survived": "{winner} held out to the end.",
}
_DRAWS = {
    "last_standing": "Nobody was left standing.",
    "zone": "Rival sides each held an objective.",
    "round_limit": "The rounds ran out.",
}


class Result(Screen):
    """Make it before the match is closed."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, focus="Rematch")
        self._match = match
        self._deeds = tally(match.scenario, match.events)
        self._rounds = max(match.battle.round, 1)
        self._outcome = match.battle.outcome or Outcome(None, "round_limit")
        winner = self._outcome.winner
        self._lost = bool(match.people) and winner not in match.people
        app.play("defeat" if self._lost else "victory")

    def handle(self, event: pygame.Event) -> None:
        # Space skips animation, and one press too many must not skip the result as well.
        if event.type != pygame.KEYDOWN or event.key != pygame.K_SPACE:
            super().handle(event)

    def back(self) -> None:
        self.app.home()

    def _buttons(self) -> list[Button]:
        return [
            Button(Rect(), "Menu", self.back, icon="menu", hint="Esc"),
            Button(Rect(), "Replay", self._replay, icon="eye", tip="Watch it again, and take over at any point"),
            Button(Rect(), "Rematch", self._rematch, "primary", "melee"),
        ]

    def widgets(self, window: Rect) -> Iterator[Widget]:
        match, buttons = self._match, self._buttons()
        cards = [Scorecard(match, self._deeds, side, side == self._outcome.winner) for side in match.scenario.sides]
        tiers = [cards[start : start + 2] for start in range(0, len(cards), 2)]
        height = len(tiers) * (max(card.height for card in cards) + GAP) + _HEADER + GAP + BUTTON_HEIGHT
        room = centered(inset(window, 24, 14), *_LARGEST)
        parade = _PARADE if self._outcome.winner and height + _PARADE <= room.height else 0
        page = centered(room, room.width, height + parade)
        if parade:
            yield Drawing(cut_top(page, parade), self._draw_winners)
        header, footer = cut_top(page, _HEADER, gap=GAP), cut_bottom(page, BUTTON_HEIGHT, gap=GAP)
        yield Drawing(cut_top(header, 56), self._draw_verdict)
        yield label(header, self._story(), theme.BODY.colored(theme.MUTED), "center")
        for tier, band in zip(tiers, rows(page, len(tiers), gap=12), strict=True):
            band = band if len(tier) == 2 else centered(band, (band.width - 12) // 2, band.height)
            for card, rect in zip(tier, columns(band, len(tier), gap=12), strict=True):
                yield from card.widgets(rect)
        footer = centered(footer, 210 * len(buttons), footer.height)
        for button, rect in zip(buttons, columns(footer, len(buttons), gap=12), strict=True):
            button.rect = rect
            yield button

    def _draw_winners(self, canvas: Canvas, rect: Rect) -> None:
        scenario = self._match.scenario
        kinds = [setup.kind for setup in scenario.units if setup.side == self._outcome.winner]
        kinds = kinds[: rect.width // rect.height]
        places = columns(centered(rect, len(kinds) * rect.height, rect.height), len(kinds))
        for kind, place in zip(kinds, places, strict=True):
            canvas.figure(scenario.creatures[kind].figure, place)

    def _draw_verdict(self, canvas: Canvas, rect: Rect) -> None:
        """A lone person wins or loses; otherwise the winner is named."""
        winner, people = self._outcome.winner, self._match.people
        if winner is None:
            canvas.text("Draw", rect, _VERDICT, "center")
        elif self._lost:
            canvas.text("Defeat", rect, _VERDICT.colored(theme.BAD), "center")
        elif len(people) == 1:
            canvas.text("Victory", rect, _VERDICT.colored(theme.GOLD), "center")
        else:
            words = f"Victory for {side_name(winner)}"
            style = _VERDICT if canvas.width(words, _VERDICT) + 52 <= rect.width else theme.TITLE
            rect = centered(rect, canvas.width(words, style) + 52, rect.height)
            canvas.badge(self._match.looks[winner], cut_left(rect, 40, gap=12))
            canvas.text(words, rect, style.colored(theme.GOLD))

    def _story(self) -> str:
        winner, reason = self._outcome.winner, self._outcome.reason
        if winner:
            ending = _REASONS[reason].format(winner=side_name(winner))
        else:
            ending = _DRAWS.get(reason, "Every side was beaten at once.")
        return f"{self._match.scenario.name}, round {self._rounds}. {ending}"

    def _replay(self) -> None:
        self.app.push(Viewer(self.app, self._match.record, self._match.art))

    def _rematch(self) -> None:
        fight(self.app, self._match.rematch())
