"""Opens battles, saves and replays, and links their screens to each other."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.content.maps import lesson_maps
from game.content.maps.loading import build_scenario
from game.content.maps.parsed_map import ParsedMap, parse_map
from game.content.tiled import TiledMap
from game.model.errors import BadInput
from game.saves.container import PERSON
from game.saves.reading import SavedBattle, read_battle
from game.saves.record import Record
from game.ui.app.loop import App
from game.ui.battle.coach import LESSONS
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.screen import BattleLinks, BattleScreen
from game.ui.mapview.painter import art_for
from game.ui.screens.battle_list import bundled_battle, bundled_paths
from game.ui.screens.pause import PauseMenu
from game.ui.screens.replay import ReplayScreen, show_recap
from game.ui.screens.result import NextStep, ResultScreen
from game.ui.screens.review import ReviewScreen, ReviewWork
from game.ui.screens.saving import leave

_PLAIN_TILES = "This battle's map is gone or has changed, so its ground is drawn with the game's own tiles."


@runtime_checkable
class MainMenu(Protocol):
    """What a result asks of the menu, whose screens lead here and so cannot be imported."""

    def open(self, title: str) -> None: ...

    def open_battles(self, players: Sequence[str], after: str = "") -> None: ...


def battle_screen(app: App, match: Match, ended: Callable[[], object] | None = None) -> BattleScreen:
    """Returns the screen for a match, linked to the screens that it leads to. `ended` stands in for its result."""
    links = BattleLinks(
        pause=lambda: app.push(PauseMenu(app, match, start_battle)),
        recap=lambda: show_recap(app, match),
        result=ended or (lambda: app.replace(ResultScreen(app, match, start_battle, play_on, _next_steps(app, match)))),
        restart=lambda again: start_battle(app, again),
    )
    return BattleScreen(app, match, links)


def start_battle(app: App, match: Match) -> None:
    """Shows a match's battle in place of all but the menu."""

    def begin() -> None:
        app.autosave = match.autosave
        app.home(battle_screen(app, match))

    leave(app, begin, stay=match.close)


def open_lesson(app: App, name: str) -> None:
    start_battle(app, Match.of(Lineup.solo(bundled_battle(lesson_maps()[name]), LEVELS[0]), LESSONS[name].seed))


def _next_steps(app: App, match: Match) -> list[NextStep]:
    """Returns what the result of a match offers to go on to."""
    menu, path = app.screens[0], match.path
    if not (isinstance(menu, MainMenu) and path and match.people):
        return []
    if match.lesson and match.won:
        names = list(LESSONS)
        if later := names[names.index(match.lesson) + 1 :]:
            return [NextStep("Next lesson", "flag", partial(open_lesson, app, later[0]))]
        return [
            NextStep("Campaign", "road", partial(menu.open, "Campaign")),
            NextStep("First battle", "play", partial(menu.open_battles, (PERSON, LEVELS[0]))),
        ]
    if path in bundled_paths():
        players = [match.controllers[side] for side in match.scenario.sides]
        return [NextStep("Next battle", "play", partial(menu.open_battles, players, path.stem))] * match.won
    from game.generator.storage import maps_folder  # a bundled battle does not wait for the generator

    generated = path.absolute().is_relative_to(maps_folder().absolute())
    return [NextStep("Another battle", "dice", partial(menu.open, "Random battle"))] * generated


def parsed_map_at(path: Path | None) -> ParsedMap | None:
    """Returns the map there, if it can still be drawn whole."""
    with suppress(BadInput):
        if path and os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
            parsed = parse_map(path)
            return None if parsed.tiled.problems else parsed
    return None


def art_of(record: Record, parsed: ParsedMap | None) -> TiledMap:
    """Returns the map's art if it still shows the battle's terrain and thin walls, or else plain tiles."""
    board = record.scenario.board
    if parsed and parsed.board.terrain == board.terrain and (not board.edges or parsed.board.edges == board.edges):
        return parsed.art
    return art_for(board)


def _map_art(app: App, record: Record) -> tuple[TiledMap, ParsedMap | None]:
    parsed = parsed_map_at(record.map_path)
    art = art_of(record, parsed)
    if parsed and art is parsed.art:
        return art, parsed
    if record.map:
        app.toast(_PLAIN_TILES)
    return art, None


def _lineup(record: Record, parsed: ParsedMap | None, controllers: Mapping[str, str]) -> Lineup | None:
    """Returns a lineup if the map still has the same units, so that coaching and reloading go on working."""
    with suppress(BadInput):
        if parsed and (loaded := build_scenario(parsed, record.scenario.rules)).units == record.scenario.units:
            return Lineup(loaded, PERSON, controllers)
    return None


def known_players(controllers: Mapping[str, str]) -> dict[str, str]:
    """Returns who plays each side. An unknown computer level plays as the default one."""
    return {side: player if player in (PERSON, *LEVELS) else DEFAULT_LEVEL for side, player in controllers.items()}


def play_on(app: App, record: Record, controllers: Mapping[str, str], origin: SavedBattle | None = None) -> None:
    """Starts a battle from the end of a record. With no `origin` it is a takeover, whose win is not recorded."""
    players = known_players(controllers)
    art, parsed = _map_art(app, record)
    match = Match(
        record.scenario,
        art,
        players,
        record.seed,
        path=record.map_path,
        lineup=_lineup(record, parsed, players),
        snapshot=record.now,
        past=record.recorded_turns,
        origin=origin,
        counts=record.counts and origin is not None and players == record.controllers,
    )
    start_battle(app, match)


def watch(app: App, record: Record) -> None:
    app.push(ReplayScreen(app, record, _map_art(app, record)[0], play_on))


class _OwnReview(ReviewScreen):
    """A review that no result or replay lies under, so it closes its work itself."""

    def close(self) -> None:
        super().close()
        self._work.close()


def review(app: App, record: Record) -> None:
    work, art = ReviewWork(record), _map_art(app, record)[0]

    def replay(moment: int) -> None:
        app.push(screen := ReplayScreen(app, record, art, play_on, work))
        screen.play_from(moment)

    app.push(_OwnReview(app, work, art, play_on, replay))


def resume(app: App, save: SavedBattle, controllers: Mapping[str, str] | None = None) -> None:
    """Resumes a save, or shows its replay if the battle is over."""
    if save.header.over:
        watch(app, save.record)
    else:
        play_on(app, save.record, controllers or save.record.controllers, save)


def open_save(app: App, path: Path) -> None:
    """Resumes the save in a file, or shows why it cannot be read."""
    with app.toasting(BadInput):
        resume(app, read_battle(path))
