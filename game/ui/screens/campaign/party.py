"""Starting a run: its party, its difficulty, and who plays whom."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.campaign import play
from game.campaign.adventure import Adventure
from game.campaign.battles import ENEMY_HIT_POINTS
from game.campaign.roads import ready_party
from game.campaign.run import DEFAULT_DIFFICULTY, DIFFICULTIES, Difficulty
from game.campaign.storage import StoredRun
from game.model.dice import scramble
from game.model.errors import BadInput, Illegal
from game.model.heroes import LONGEST_NAME
from game.saves.container import PERSON
from game.tasks import Task
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.parts import GAP
from game.ui.screens.campaign.run_screen import RunScreen
from game.ui.screens.heroes import HeroCard, HeroEditor, SheetScreen
from game.ui.screens.saving import leave
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.screens import Confirm, Page
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget, label

_SEEDS = 1_000_000
_WIDEST_HERO, _ROW = 310, 34
_MONSTERS = {level: level.capitalize() for level in LEVELS} | {PERSON: "A friend"}
_SHARING = {False: "One player", True: "Friends"}


class PartyScreen(Page):
    """Nothing is saved until the party sets out."""

    def __init__(
        self,
        app: App,
        adventure: Adventure,
        seed: int | None = None,
        difficulty: Difficulty = DEFAULT_DIFFICULTY,
        monsters: str = DEFAULT_LEVEL,
    ) -> None:
        super().__init__(app, focus="Set out")
        self.title, self._adventure = adventure.name, adventure
        self.seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self.subtitle = f"Seed {self.seed}"
        self.difficulty, self.monsters, self._shared = difficulty, monsters, False
        self._draws = 0
        self._starting: tuple[RunScreen, Task[None]] | None = None
        """The new run and its first save, which copies the adventure and can take many frames."""
        self.party = ready_party(adventure, self.seed)
        self._drawn, self._players = list(self.party), [""] * len(self.party)

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        adventure = self._adventure
        yield from parts.tale(self.app.canvas, body, adventure.text, most_lines=4)
        options = cut_bottom(body, 78, gap=GAP)
        yield from self._heroes(centered(body, len(self.party) * _WIDEST_HERO, body.height))
        yield from self._options(options)
        if not adventure.party.fixed and len(adventure.heroes) < adventure.party_size:
            again = partial(self._ask_to_discard, self._draw_party)
            yield Button(cut_left(footer, 220), "Draw another party", again, icon="dice")
        words = "Setting out…" if self._starting else "Set out"
        yield Button(cut_right(footer, 250), words, self._set_out, "primary", "right", theme.HEADING, name="Set out")

    def _heroes(self, rect: Rect) -> Iterator[Widget]:
        catalog, fixed = self._adventure.catalog, self._adventure.party.fixed
        for at, (hero, box) in enumerate(zip(self.party, columns(rect, len(self.party), GAP), strict=True)):
            player = cut_bottom(box, _ROW, gap=6) if self._shared else None
            button, action = cut_bottom(box, _ROW, gap=6), partial(self._show_sheet if fixed else self._edit, at)
            yield HeroCard(box, catalog, hero, action, name=f"hero {at}", describes=True)
            yield Button(
                button, "Sheet" if fixed else "Change", action, icon="book" if fixed else "person", name=f"change {at}"
            )
            if player:
                rename = partial(self._players.__setitem__, at)
                yield TextField(
                    player, self._players[at], rename, None, f"Player {at + 1}", LONGEST_NAME, name=f"player {at}"
                )

    def _options(self, rect: Rect) -> Iterator[Widget]:
        sharing = cut_right(rect, rect.width * 27 // 100, gap=2 * GAP)
        difficulty, monsters = cut_left(rect, rect.width * 45 // 100, gap=2 * GAP), rect
        percent = ENEMY_HIT_POINTS[self.difficulty]
        notes = (
            f"Enemies have {'their usual' if percent == 100 else f'{percent}% of their'} hit points.",
            "A friend plays them, at this keyboard."
            if self.monsters == PERSON
            else "The computer plays them, at this level.",
            "Each turn names its player." if self._shared else "You play every hero.",
        )
        for title, note, box in zip(
            ("DIFFICULTY", "THE MONSTERS", "THE HEROES"), notes, (difficulty, monsters, sharing), strict=True
        ):
            yield label(cut_top(box, 20), title, theme.CAPTION)
            yield label(cut_bottom(box, 22), note, theme.SMALL)
        names = {each: each.capitalize() for each in DIFFICULTIES}
        yield Choice(difficulty, names, self.difficulty, partial(setattr, self, "difficulty"), name="difficulty")
        yield Choice(monsters, _MONSTERS, self.monsters, partial(setattr, self, "monsters"), name="monsters")
        yield Choice(sharing, _SHARING, self._shared, partial(setattr, self, "_shared"), name="sharing")

    def _show_sheet(self, at: int) -> None:
        self.app.push(SheetScreen(self.app, self._adventure.catalog, self.party[at]))

    def _edit(self, at: int) -> None:
        others, done = [*self.party[:at], *self.party[at + 1 :]], partial(self.party.__setitem__, at)
        self.app.push(
            HeroEditor(self.app, self._adventure.catalog, self.party[at], done, others, title="Change a hero")
        )

    def _draw_party(self) -> None:
        self._draws += 1
        self.party = ready_party(self._adventure, scramble(self.seed, self._draws))
        self._drawn = list(self.party)
        self.arrange()

    def _ask_to_discard(self, then: Callable[[], object]) -> None:
        if self.party == self._drawn:
            then()
        else:
            self.app.push(
                Confirm(self.app, "Discard this party?", "Your changes to its heroes would be lost.", "Discard", then)
            )

    def back(self) -> None:
        self._ask_to_discard(self.app.pop)

    def _set_out(self) -> None:
        app, adventure = self.app, self._adventure
        players = [" ".join(name.split()) or f"Player {at}" for at, name in enumerate(self._players, 1)]
        try:
            run = play.new_run(adventure, self.seed, self.difficulty, self.monsters)
            run = play.begin(adventure, run, self.party, players if self._shared else ())
        except (Illegal, BadInput) as error:
            app.toast(f"{str(error).rstrip('.')}.", bad=True)
            return

        def start() -> None:
            screen = RunScreen(app, StoredRun(adventure, run))
            self._starting = screen, Task(partial(screen.session.choose, run))
            self.arrange()
            self.update(0)

        leave(app, start)

    def update(self, seconds: float) -> bool:
        if not (self._starting and self._starting[1].run(self.app.deadline)):
            return False
        screen, self._starting = self._starting[0], None
        self.app.home(screen)
        return True

    def wake_in(self) -> float | None:
        return 0 if self._starting else None

    def handle(self, event: pygame.Event) -> None:
        if not self._starting:
            super().handle(event)

    def close(self) -> None:
        if self._starting:
            self._starting[1].cancel()
            self._starting[0].close()
