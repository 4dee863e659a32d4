"""Starts or resumes a run's battle, and hands its end back to the run."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.campaign.aftermath import RETREAT_SURGES, finish_battle
from game.campaign.battles import RoadBattle, party_side, road_art, road_battle, road_map_path
from game.campaign.journey import losing_ends_run, may_camp_again
from game.campaign.run import Road
from game.content.tiled import TiledMap
from game.model.errors import BadInput
from game.model.phrases import counted
from game.model.scenario import Scenario
from game.saves.container import UnusableSave
from game.saves.files import NotSaved
from game.saves.reading import SavedBattle
from game.saves.record import Record
from game.tasks import Task
from game.ui.battle.match import Match
from game.ui.battle.panels.run_battle import RunBattle
from game.ui.drawing import theme
from game.ui.drawing.layout import centered, cut_top, inset
from game.ui.screens.campaign import parts
from game.ui.screens.campaign.session import PhaseView, Session
from game.ui.screens.navigation import art_of, battle_screen, known_players, parsed_map_at
from game.ui.widgets.widget import Widget, label, panel, paragraph

_LEFT_ALONE = "The file is left as it is. You can fight this battle again from its start, with the party as it was."


class BattleView(PhaseView):
    """Shows only while the battle is made ready, or if it cannot be."""

    between_battles, looks_ahead = False, True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.run.road
        self._road: Road = session.run.road
        self.title = self._road.name or session.adventure.stages[session.run.stage].name
        self._problem: BadInput | None = None
        self._afresh = False
        self._task: Task[Callable[[], None]] | None = Task(self._prepare)

    @property
    def waiting(self) -> bool:
        return self._task is not None

    def update(self) -> bool:
        assert self._task
        try:
            if not self._task.run(self.app.deadline):
                return False
        except BadInput as problem:
            self._task, self._problem = None, problem
            return True
        start, self._task = self._task.result, None
        start()
        return True

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        if not self._problem:
            yield label(body, "The party takes the road…", parts.TALE._replace(size=21), "center")
            return
        damaged = isinstance(self._problem, UnusableSave)
        yield panel(box := centered(body, 680, 300))
        box = inset(box, 22)
        heading = "This battle's file cannot be opened" if damaged else "This battle cannot be played"
        yield label(cut_top(box, 30, gap=10), heading, theme.HEADING.colored(theme.BAD))
        yield paragraph(box, str(self._problem) + f"\n\n{_LEFT_ALONE}" * damaged)
        if damaged:
            yield parts.go_button(footer, "Fight it again", self._start_afresh, "melee")

    def _start_afresh(self) -> None:
        self._problem, self._afresh, self._task = None, True, Task(self._prepare)

    def _prepare(self) -> Callable[[], None]:
        """Does the slow work, and returns what is left to do outside the task. Raises `BadInput`."""
        session, road, path = self.session, self._road, None
        saved = None if self._afresh else session.stored.battle_under_way()
        if saved and saved.header.over:
            return partial(self._finish, saved.record)
        with suppress(NotSaved):  # only a replay's art depends on it
            path = road_map_path(session.adventure, road)
        if saved:
            art = art_of(saved.record, parsed_map_at(saved.record.map_path) or parsed_map_at(path))
            return partial(self._resume, saved, art)
        return partial(
            self._begin, road_battle(session.adventure, session.run, road), road_art(session.adventure, road), path
        )

    def _begin(self, battle: RoadBattle, art: TiledMap, path: Path | None) -> None:
        run = self._run_battle(battle.scenario)
        self._show(Match(battle.scenario, art, battle.controllers, battle.seed, path=path, run=run))

    def _resume(self, saved: SavedBattle, art: TiledMap) -> None:
        self.session.choose(self.session.run)  # so that Continue knows it for the last played
        record, run = saved.record, self._run_battle(saved.record.scenario)
        players = known_players(record.controllers)
        self._show(
            Match(
                record.scenario,
                art,
                players,
                record.seed,
                path=record.map_path,
                snapshot=record.now,
                past=record.recorded_turns,
                origin=saved,
                run=run,
            )
        )

    def _run_battle(self, scenario: Scenario) -> RunBattle:
        session, run = self.session, self.session.run
        return RunBattle(
            side=party_side(scenario.sides),
            file=session.stored.battle_path(run.next_battle, self._afresh),
            players={session.catalog.creature(member.hero).kind: member.player for member in run.party},
            camp_ahead=may_camp_again(session.adventure, run),
            price_of_losing=self._price_of_losing(),
        )

    def _price_of_losing(self) -> str:
        adventure, run = self.session.adventure, self.session.run
        if losing_ends_run(adventure, run, self._road):
            return "Losing this battle ends the run."
        return (
            f"If you lose, each hero who gets away loses {counted(RETREAT_SURGES, 'surge')}, and there is no reward. "
            "The items of the dead are lost, and if nobody gets away, the run ends."
        )

    def _show(self, match: Match) -> None:
        def ended() -> None:
            match.autosave.catch_up()  # before the run moves on, so that its chapter has its replay
            self._finish(match.record)
            self.app.pop()

        self.app.autosave = match.autosave
        self.app.push(battle_screen(self.app, match, ended))

    def _finish(self, record: Record) -> None:
        session = self.session
        events = [event for played in record.played for event in played.events]
        session.choose(finish_battle(session.adventure, session.run, record.scenario, record.now, events))
        self.app.play("victory" if session.run.story[-1].won else "defeat")
