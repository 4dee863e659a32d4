"""The ways from a file to a screen, and from a match to the battle."""

from pathlib import Path

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.content.maps import load_map
from game.model.errors import BadInput
from game.saves.envelope import is_battle_file
from game.ui.app import App
from game.ui.lineup import Lineup
from game.ui.match import LESSON, Match
from game.ui.saves.leaving import leave
from game.ui.scenes.problems import Problems

_LESSON_SEED = 1
"""On these dice the heroes act first, so the lessons lie as the map sets them out."""


def fight(app: App, match: Match) -> None:
    """Shows a match's battle in place of all but the menu."""
    from game.ui.battle.screen import BattleScreen  # it leads back here, by way of the pause and result screens

    def begin() -> None:
        app.autosave = match.autosave
        app.home(BattleScreen(app, match))

    leave(app, begin, stay=match.close)


def open_lesson(app: App) -> None:
    fight(app, Match.of(Lineup.solo(load_map(LESSON), LEVELS[0]), _LESSON_SEED))


def open_file(app: App, path: Path) -> None:
    """A save is taken up. A map leads to its set-up or to what is wrong with it, over any battle under way."""
    from game.ui.saves.resuming import open_save  # both lead back here
    from game.ui.scenes.setup import Setup

    if is_battle_file(path):
        open_save(app, path)
        return
    while isinstance(app.scene, Problems):
        app.pop()
    try:
        loaded = load_map(path)
    except BadInput as mistake:
        problems: tuple[str, ...] = (str(mistake),)
    else:
        problems = loaded.problems
    if problems:
        app.push(Problems(app, path, problems))
    else:
        app.push(Setup(app, Lineup.solo(loaded, DEFAULT_LEVEL)))
