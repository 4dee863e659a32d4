"""The screen of a run: the journey along its top, and below that the view for the run's phase."""

import gc
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.campaign import play
from game.campaign.journey import journey
from game.campaign.run import Phase
from game.campaign.storage import StoredRun
from game.content import heroes
from game.model.phrases import capital, counted
from game.tasks import Task
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.glossary import glossary_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.screens.campaign.aftermath import AftermathView
from game.ui.screens.campaign.battle import BattleView
from game.ui.screens.campaign.camp import CampView
from game.ui.screens.campaign.growth import LevelView, RecruitView, RewardView
from game.ui.screens.campaign.journey_track import journey_track
from game.ui.screens.campaign.previews import size_next_roads
from game.ui.screens.campaign.road_card import RoadCard
from game.ui.screens.campaign.roads import RoadsView
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.campaign.story import EndView, StoryScreen
from game.ui.screens.saving import leave
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import BUTTON_HEIGHT, FormScreen
from game.ui.widgets.widget import Drawing, Widget, label

_LARGEST = (1360, 800)
_HEADER, _GAP = 50, 10
_TITLE = theme.Style(26, "black")
_VIEWS: dict[Phase, Callable[[Session], PhaseView]] = {
    "roads": RoadsView,
    "battle": BattleView,
    "aftermath": AftermathView,
    "reward": RewardView,
    "recruit": RecruitView,
    "level": LevelView,
    "camp": CampView,
    "won": EndView,
    "lost": EndView,
}


class RunScreen(FormScreen):
    """A run that has its party. It keeps the run open for as long as it is in the stack, under its battles too."""

    def __init__(self, app: App, stored: StoredRun) -> None:
        super().__init__(app)
        self.session = Session(app, stored)
        self.glossary = glossary_of(self.session.catalog.rules)
        self.view = PhaseView(self.session)
        self._shown: object = None
        self._sizing: Task[None] | None = None
        """Works on the next roads while the player reads about the last."""

    def _follow_phase(self) -> None:
        adventure, run = self.session.adventure, self.session.run
        phase = play.phase(adventure, run)
        if (now := (phase, len(run.story), len(run.party))) != self._shown:
            self.view.close()
            self._shown, self.view = now, _VIEWS[phase](self.session)
            self.form.widgets = []
            if self.view.sound:
                self.app.play(self.view.sound)
            if self.view.looks_ahead:
                self._stop_sizing()
            elif not self._sizing or self._sizing.done:
                self._sizing = Task(partial(size_next_roads, adventure, run))
            gc.freeze()  # or a full collection, over all that has been loaded, drops several frames now and then
            self.app.input.ignore_double_press()
        self.form.focus, self.view.focus = self.view.focus or self.form.focus, ""

    def _stop_sizing(self) -> None:
        if self._sizing:
            self._sizing.cancel()
        self._sizing = None

    def widgets(self, window: Rect) -> Iterator[Widget]:
        self._follow_phase()
        body = centered(inset(window, 20, 12), *_LARGEST)
        header, footer = cut_top(body, _HEADER, gap=6), cut_bottom(body, BUTTON_HEIGHT, gap=_GAP)
        buttons = list(self._buttons(footer))
        yield from self._header(header)
        yield from self.view.content(body, footer)
        yield from buttons

    def _header(self, rect: Rect) -> Iterator[Widget]:
        adventure, run = self.session.adventure, self.session.run
        camping, looking_back = isinstance(self.view, CampView), bool(run.story) and not self.view.looks_ahead
        track = cut_right(rect, rect.width * 54 // 100, gap=16)
        yield from journey_track(
            track, journey(adventure, run), looking_back and bool(run.outcome or not run.lost_roads), camping
        )
        stage = adventure.stages[run.story[-1].stage if looking_back else run.stage]
        above = (stage.region or adventure.name, f"Level {run.level}", capital(run.difficulty))
        yield label(cut_top(rect, 16), " · ".join(above).upper(), theme.CAPTION)
        title = self.view.title or adventure.name
        style = _TITLE if self.app.canvas.width(title, _TITLE) <= rect.width else theme.STRONG
        yield Drawing(rect, lambda canvas, box: canvas.name(title, box, style))

    def _buttons(self, footer: Rect) -> Iterator[Widget]:
        session = self.session
        yield Button(cut_left(footer, 128, _GAP), "Menu", self.back, icon="menu", hotkey=actions.BACK)
        if not self.view.between_battles:
            return
        story = cut_left(footer, 112, _GAP)
        yield Button(story, "Story", self._read_story, icon="book", hotkey=actions.STORY)
        if session.run.party and not session.run.outcome:
            spare = self._useful_spares()
            tip = f"The pack has {counted(len(spare), 'item')} that a hero has room for" * bool(spare)
            yield Button(
                cut_left(footer, 164, _GAP),
                f"Equipment ({len(spare)})" if spare else "Equipment",
                lambda: session.show_equipment(*next(iter(spare), (0, None))),
                icon="pack",
                name="Equipment",
                tip=tip,
                hotkey=actions.EQUIPMENT,
            )

    def _useful_spares(self) -> list[tuple[int, str]]:
        """Returns each item in the pack that suits an empty slot, after the member who has that slot."""
        catalog, run, found = self.session.catalog, self.session.run, dict[str, int]()
        for item in map(catalog.item, run.pack):
            for member, hero in enumerate(run.heroes):
                if not heroes.in_the_way(catalog, hero, item.slot) and heroes.suits(catalog, hero, item.key):
                    found.setdefault(item.key, member)
        return [(member, key) for key, member in found.items()]

    def _read_story(self) -> None:
        self.app.push(StoryScreen(self.session))

    def back(self) -> None:
        leave(self.app, self.app.home)

    def handle(self, event: pygame.Event) -> None:
        # Space skips a battle's animation, and one press too many must not skip its aftermath as well.
        if not (isinstance(self.view, AftermathView) and actions.SKIP.pressed(event)):
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(card := self.form.hovered, RoadCard) and not self.app.using_keys:
            card.draw_tip(canvas, self.app.pointer)

    def update(self, seconds: float) -> bool:
        return self._arranged_if(self.view.waiting and self.view.update())

    def music(self) -> str:
        return "road"

    def wake_in(self) -> float | None:
        return 0 if self.view.waiting else None

    def has_idle_work(self) -> bool:
        return self.view.has_idle_work or bool(self._sizing and not self._sizing.done)

    def idle(self, until: float) -> bool:
        if self._sizing:
            self._sizing.run(until)
        return self._arranged_if(self.view.idle(until))

    def _arranged_if(self, changed: bool) -> bool:
        if changed and self.app.screen is self:
            self.arrange()
        return changed

    def catch_up(self) -> bool:
        return self.session.catch_up()

    def close(self) -> None:
        self.view.close()
        self._stop_sizing()
        self.session.stored.close()
        gc.unfreeze()
