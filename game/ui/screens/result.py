"""The result screen: how a battle ended, and each unit's statistics."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.model.events import Outcome, TextShown
from game.model.phrases import side_name
from game.simulation.battle_stats import BattleStats, Counts, count_events
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.coach import LESSONS
from game.ui.battle.match import Match
from game.ui.battle.panels.bonus_goal import STAR, STATE_LOOKS
from game.ui.battle.wins import best_level, level_faced, met_bonus_goal, why_not_counted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import Color
from game.ui.screens.battle_list import bundled_paths
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.review import ReviewScreen, ReviewWork
from game.ui.screens.take_over import PlayOn
from game.ui.widgets.controls import Button, spread
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, FormScreen
from game.ui.widgets.scrolling import Article, Block
from game.ui.widgets.widget import Drawing, Widget, label, panel

_LARGEST = (1180, 760)
_WINNERS_HEIGHT = 104
_ACHIEVEMENTS, _CHIP_TRIM = 36, 48
_HEADER, _VERDICT = 84, theme.Style(46, "black")
_REASONS = {
    "last_standing": "{winner} held the field.",
    "leader": "{winner} brought down the enemy's leader.",
    "resigned": "{winner} won by resignation.",
    "retreated": "{winner} forced a retreat.",
    "zone": "{winner} held the objective.",
    "survived": "{winner} held out to the end.",
    "escaped": "{winner} got away.",
    "escort_died": "{winner} brought down one who had to escape.",
    "event": "{winner} won by a turn of events.",
}
_DRAWS = {
    "last_standing": "Nobody was left standing.",
    "zone": "Rival sides each held an objective.",
    "round_limit": "The rounds ran out.",
    "event": "A turn of events ended it.",
}
_HEADINGS = {
    "Dealt": "Damage dealt to enemies",
    "Taken": "Damage taken",
    "Healed": "Hit points given back",
    "Hits": "Hits, out of its attacks",
    "Downed": "Enemies that it downed",
}
_COLUMN, _ROW = 46, 42
_TITLE, _TABLE_HEAD, _LUCK, _MARGIN = 30, 20, 30, 10
_HEADING = theme.Style(12, "semibold", theme.MUTED)
_NUMBER = theme.Style(15, "semibold")
_EVEN_LUCK = 1.0  # hits either way


class NextStep(NamedTuple):
    """Something to go on to. The last one is the main button."""

    label: str
    icon: str
    action: Callable[[], object]


class Achievement(NamedTuple):
    icon: str
    color: Color
    words: str


class ResultScreen(FormScreen):
    """The result of a match. Make it before the match is closed."""

    def __init__(
        self,
        app: App,
        match: Match,
        start: Callable[[App, Match], object],
        play_on: PlayOn,
        next_steps: Sequence[NextStep] = (),
    ) -> None:
        rematch = NextStep("Rematch", "melee", self._rematch)
        self._next_steps = [rematch, *next_steps][-2:]
        super().__init__(app, focus=self._next_steps[-1].label)
        self._achievements = list(_achievements(match))
        self._match, self._start, self._play_on = match, start, play_on
        self._work = ReviewWork(match.record)
        self._stats = count_events(match.scenario, match.events)
        self._rounds = max(match.battle.round, 1)
        self._outcome = match.battle.outcome or Outcome(None, "round_limit")
        winner = self._outcome.winner
        self._lost = bool(match.people) and winner not in match.people
        app.play("defeat" if self._lost else "victory")

    def handle(self, event: pygame.Event) -> None:
        # Space skips animation, and one press too many must not skip the result as well.
        if not actions.SKIP.pressed(event):
            super().handle(event)

    def back(self) -> None:
        self.app.home()

    def close(self) -> None:
        self._work.close()

    def _buttons(self) -> list[Button]:
        last = self._next_steps[-1]
        return [
            Button(Rect(), "Menu", self.back, icon="menu", hotkey=actions.BACK),
            Button(Rect(), "Replay", self._replay, icon="eye", tip="Watch it again, and take over at any point"),
            Button(
                Rect(),
                "Review",
                self._review,
                icon="graph",
                tip="Was it the dice or the choices?",
                hotkey=actions.REVIEW,
            ),
            *(
                Button(Rect(), step.label, step.action, "primary" if step is last else "plain", step.icon)
                for step in self._next_steps
            ),
        ]

    def widgets(self, window: Rect) -> Iterator[Widget]:
        match, buttons = self._match, self._buttons()
        cards = [Scorecard(match, self._stats, side, side == self._outcome.winner) for side in match.scenario.sides]
        tiers = [cards[start : start + 2] for start in range(0, len(cards), 2)]
        header_height = _HEADER + _ACHIEVEMENTS * bool(self._achievements)
        height = len(tiers) * (max(card.height for card in cards) + GAP) + header_height + GAP + BUTTON_HEIGHT
        room = centered(inset(window, 24, 14), *_LARGEST)
        winners = _WINNERS_HEIGHT if self._standing() and height + _WINNERS_HEIGHT <= room.height else 0
        page = centered(room, room.width, height + winners)
        if winners:
            yield Drawing(cut_top(page, winners), self._draw_winners)
        header, footer = cut_top(page, header_height, gap=GAP), cut_bottom(page, BUTTON_HEIGHT, gap=GAP)
        yield Drawing(cut_top(header, 56), self._draw_verdict)
        if self._achievements:
            yield Drawing(cut_bottom(header, _ACHIEVEMENTS - 6, gap=6), self._draw_achievements)
        yield label(header, self._summary(), theme.BODY.colored(theme.MUTED), "center")
        for tier, band in zip(tiers, rows(page, len(tiers), gap=12), strict=True):
            band = band if len(tier) == 2 else centered(band, (band.width - 12) // 2, band.height)
            for card, rect in zip(tier, columns(band, len(tier), gap=12), strict=True):
                yield from card.widgets(rect)
        yield from spread(buttons, centered(footer, 210 * len(buttons), footer.height), 12)

    def _standing(self) -> list[str]:
        """Returns the kind of each of the winners who ended on its feet."""
        winners = [each for each in self._stats.units.values() if each.side == self._outcome.winner]
        return [each.setup.kind for each in winners if not (each.down or each.died or each.setup.maker)]

    def _draw_achievements(self, canvas: Canvas, rect: Rect) -> None:
        widths = [canvas.width(each.words, _NUMBER) + _CHIP_TRIM for each in self._achievements]
        rect = centered(rect, sum(widths) + 10 * (len(widths) - 1), rect.height)
        for (icon, color, words), width in zip(reversed(self._achievements), reversed(widths), strict=True):
            chip = cut_right(rect, min(width, rect.width), gap=10)
            canvas.panel(chip, theme.mix(theme.PANEL, color, 0.12), theme.mix(theme.PANEL, color, 0.6), radius=15)
            inside = inset(chip, 12, 0)
            canvas.icon(icon, cut_left(inside, 16, gap=7), color)
            canvas.text(words, inside, _NUMBER.colored(color))

    def _draw_winners(self, canvas: Canvas, rect: Rect) -> None:
        scenario, kinds = self._match.scenario, self._standing()[: rect.width // rect.height]
        places = columns(centered(rect, len(kinds) * rect.height, rect.height), len(kinds))
        for kind, place in zip(kinds, places, strict=True):
            canvas.figure(scenario.creatures[kind].figure, place)

    def _draw_verdict(self, canvas: Canvas, rect: Rect) -> None:
        """Draws Victory or Defeat for a lone person, and otherwise the winner's name."""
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

    def _summary(self) -> str:
        winner, reason = self._outcome.winner, self._outcome.reason
        if winner:
            ending = _REASONS[reason].format(winner=side_name(winner))
        else:
            ending = _DRAWS.get(reason, "Every side was beaten at once.")
        if reason == "event":  # the map's own words say it best
            last = self._match.history[-1].events if self._match.history else ()
            ending = next((each.text for each in reversed(last) if isinstance(each, TextShown)), ending)
        return f"{self._match.scenario.name}, round {self._rounds}. {ending}"

    def _replay(self, moment: int = 0) -> None:
        replay = ReplayScreen(self.app, self._match.record, self._match.art, self._play_on, self._work)
        self.app.push(replay)
        if moment:
            replay.play_from(moment)

    def _review(self) -> None:
        self.app.push(ReviewScreen(self.app, self._work, self._match.art, self._play_on, self._replay))

    def _rematch(self) -> None:
        self._start(self.app, self._match.again())


def _achievements(match: Match) -> Iterator[Achievement]:
    """Yields how the bonus goal went, and what the win added to the player's progress."""
    record, before, level = match.record, match.progress_before, level_faced(match.controllers)
    if goal := match.scenario.bonus_goal:
        met = met_bonus_goal(record)
        icon, color = (STAR, theme.GOLD) if met else STATE_LOOKS["lost"]
        yield Achievement(icon, color, f"Bonus goal {'met' if met else 'lost'}: {goal.text}")
    if before and match.lesson:
        done = len({*before.lessons, match.lesson} & {*LESSONS})
        yield Achievement("check", theme.GOOD, f"{done} of {len(LESSONS)} lessons done")
    elif before:
        best = best_level(before.wins.get(record.map, ()))
        first = best != best_level((best, level))
        yield Achievement("check", theme.GOOD, f"First win against {level}" if first else f"Best win: against {best}")
    elif match.won and level and not record.counts and match.path in bundled_paths():
        changed = not match.lineup or why_not_counted(match.lineup)
        yield Achievement("save", theme.MUTED, f"Not recorded: {'the setup was changed' if changed else 'taken over'}")


class Scorecard:
    def __init__(self, match: Match, stats: BattleStats, side: str, won: bool) -> None:
        self._scenario, self._stats, self._side, self._won = match.scenario, stats, side, won
        self._look, self._is_enemy = match.looks[side], len(match.people) == 1 and side not in match.people
        self._units = [unit for unit, creature in stats.units.items() if creature.side == side]

    @property
    def height(self) -> int:
        return 2 * _MARGIN + _TITLE + _TABLE_HEAD + max(len(self._units), 1) * _ROW + _LUCK + 4

    def widgets(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect, edge=theme.GOLD if self._won else theme.RAISED)
        rect = inset(rect, 14, _MARGIN)
        yield Drawing(cut_top(rect, _TITLE), self._draw_title)
        why = "The hits that it made, against the sum of its chances to hit"
        yield Drawing(
            cut_bottom(rect, _LUCK, gap=4),
            partial(_draw_luck, self._stats.side_counts(self._side), self._is_enemy),
            tip=why,
        )
        head = cut_top(rect, _TABLE_HEAD)
        head.width = Article.room(rect)
        for (heading, meaning), cell in zip(_HEADINGS.items(), _cells(head), strict=True):
            yield label(cell, heading, _HEADING, "center", tip=meaning)
        blocks = [Block(_ROW, partial(self._draw_creature, unit)) for unit in self._units]
        blocks = blocks or [
            Block(_ROW, lambda canvas, box: canvas.text("None of them was ever seen", box, theme.SMALL))
        ]
        yield Article(rect, blocks, name=f"statistics of {self._side}")

    def _draw_title(self, canvas: Canvas, rect: Rect) -> None:
        canvas.badge(self._look, cut_left(rect, 22, gap=8))
        if self._won:
            ribbon = centered(cut_right(rect, 76, gap=8), 76, 22)
            canvas.panel(ribbon, theme.GOLD, radius=11)
            canvas.text("WINNER", ribbon, theme.CAPTION.colored(theme.DARK), "center")
        canvas.name(side_name(self._side), rect, theme.HEADING)

    def _draw_creature(self, unit: int, canvas: Canvas, rect: Rect) -> None:
        did = self._stats.units[unit]
        setup = did.setup
        canvas.fill(cut_top(rect, 1), theme.RAISED)
        portrait = centered(cut_left(rect, 34, gap=8), 34, 34)
        canvas.portrait(self._scenario.creatures[setup.kind].figure, portrait, self._look)
        if did.down:
            canvas.panel(portrait, theme.faded(theme.DARK, 0.5), radius=5)
        if did.down or did.escaped:
            corner = Rect(0, 0, 20, 20).move_to(bottomright=portrait.move(4, 2).bottomright)
            canvas.panel(corner, theme.DARK, radius=10)
            canvas.icon("dead" if did.down else "exit", inset(corner, 3), theme.LIGHT if did.down else theme.GOOD)
        hits = f"{did.hits}/{did.attacks}" if did.attacks else 0
        numbers = (did.damage_dealt, did.damage_taken, did.healing, hits, did.enemies_downed)
        for number, cell in zip(numbers, _cells(rect), strict=True):
            canvas.text(str(number or "–"), cell, _NUMBER if number else _NUMBER.colored(theme.FAINT), "center")
        canvas.name(setup.name, rect, _NUMBER.colored(theme.MUTED if did.down else theme.LIGHT))


def _cells(rect: Rect) -> Sequence[Rect]:
    return columns(cut_right(rect, _COLUMN * len(_HEADINGS), gap=4), len(_HEADINGS))


def _draw_luck(counts: Counts, is_enemy: bool, canvas: Canvas, rect: Rect) -> None:
    """Draws a side's luck, in the color that it has for the player."""
    canvas.panel(rect, theme.SUNKEN, radius=6)
    rect = inset(rect, 8, 0)
    canvas.icon("dice", cut_left(rect, 18, gap=8), theme.MUTED)
    if not counts.attacks:
        canvas.text("Made no attacks", rect, theme.SMALL)
        return
    luck = round(counts.hits - counts.expected_hits, 1)
    if abs(luck) < _EVEN_LUCK:
        verdict, color = "Hit as expected", theme.LIGHT
    else:
        verdict = f"Lucky by {luck}" if luck > 0 else f"Unlucky by {-luck}"
        color = theme.GOOD if (luck > 0) != is_enemy else theme.BAD
    canvas.text(verdict, cut_right(rect, 120), theme.Style(14, "bold", color), "right")
    canvas.text(f"Hit {counts.hits} of {counts.attacks}; expected {counts.expected_hits:.1f}", rect, theme.Style(14))
