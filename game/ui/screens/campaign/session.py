"""A run that is open in the window, and the base of the view for each of its phases."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from pygame import Rect

from game.campaign import members, play
from game.campaign.adventure import Adventure
from game.campaign.run import Run
from game.campaign.storage import StoredRun
from game.content.catalog import Catalog
from game.model.errors import BadInput
from game.model.heroes import Hero
from game.saves.files import NotSaved
from game.saves.reading import read_battle
from game.saves.record import Record
from game.ui.app.loop import App
from game.ui.screens.heroes import EquipmentScreen, SheetScreen
from game.ui.screens.navigation import watch
from game.ui.widgets.widget import Widget


class Session:
    """Saves each choice that is made in a run, and opens the screens that every phase leads to."""

    def __init__(self, app: App, stored: StoredRun) -> None:
        self.app, self.stored = app, stored

    @property
    def adventure(self) -> Adventure:
        return self.stored.adventure

    @property
    def catalog(self) -> Catalog:
        return self.stored.adventure.catalog

    @property
    def run(self) -> Run:
        return self.stored.run

    def choose(self, run: Run) -> None:
        """Goes on with a run, and saves it. The player is told when saving stops working, and not again."""
        told = self.stored.unsaved
        try:
            self.stored.save(run)
        except NotSaved as error:
            if not told:
                self.app.toast(f"{error} Play goes on, and the game will keep trying to save.", bad=True)

    def catch_up(self) -> bool:
        if self.stored.unsaved:
            self.choose(self.run)
        return not self.stored.unsaved

    def set_picks(self, member: int, keys: Sequence[str]) -> None:
        """Has a member make some picks, as one choice."""
        run = self.run
        for key in keys:
            run = play.pick(self.adventure, run, member, key)
        self.choose(run)

    def spend_surge(self, member: int) -> None:
        if members.can_spend_surge(self.catalog, self.run.party[member]):
            self.choose(play.spend_surge(self.adventure, self.run, member))
            self.app.play("heal")

    def show_sheet(self, member: int) -> None:
        shown = self.run.party[member]
        self.app.push(SheetScreen(self.app, self.catalog, shown.hero, shown.spent))

    def show_equipment(self, member: int = 0, item: str | None = None) -> None:
        run = self.run
        self.app.push(EquipmentScreen(self.app, self.catalog, run.heroes, run.pack, self._move_items, member, item))

    def _move_items(self, heroes: Sequence[Hero], _: Sequence[str]) -> None:
        run = self.run
        for member, (before, after) in enumerate(zip(run.heroes, heroes, strict=True)):
            for move, items in ((play.unequip, _without(before, after)), (play.equip, _without(after, before))):
                for item in items:
                    run = move(self.adventure, run, member, item)
        self.choose(run)

    def replay(self, battle: int, show: Callable[[App, Record], None] = watch) -> None:
        """Shows one of the run's battles, or why its file cannot be read."""
        with self.app.toasting(BadInput):
            show(self.app, read_battle(self.stored.battle_path(battle)).record)


def _without(hero: Hero, other: Hero) -> list[str]:
    """Returns the items that one hero has and another lacks."""
    return list((Counter(hero.items) - Counter(other.items)).elements())


class PhaseView:
    """What a run's screen shows in one phase. It is made anew when the phase changes."""

    title = ""
    focus = "go"
    """The name of a widget to move the focus to. The screen empties it once that is done."""
    sound = ""
    """Played as it appears."""
    between_battles = True
    """The party's equipment and its story can be opened."""
    looks_ahead = False
    """It is about the stage that is next, and not about the last chapter."""

    def __init__(self, session: Session) -> None:
        self.session, self.app = session, session.app

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def update(self) -> bool:
        """Is called in each frame for as long as it is `waiting`. Returns whether its widgets have changed."""
        return False

    @property
    def waiting(self) -> bool:
        return False

    @property
    def has_idle_work(self) -> bool:
        return False

    def idle(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether its widgets have changed."""
        return False

    def close(self) -> None:
        """Gives up any work in progress."""
