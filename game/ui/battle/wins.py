"""Which battles count toward the player's progress, and recording a win in one."""

from collections.abc import Collection, Mapping

from game.ai.levels import LEVELS
from game.model.phrases import side_name
from game.paths import MAPS
from game.saves.container import PERSON
from game.saves.progress import LevelsByMap, Progress, add_progress
from game.saves.record import Record
from game.simulation.bonus_tracker import BonusTracker
from game.ui.battle.lineup import Lineup


def why_not_counted(lineup: Lineup) -> str:
    """Returns why a win with this setup would not be recorded, or "" if it would."""
    first, players = lineup.loaded.sides[0], lineup.controllers
    if lineup.loaded.path.parent != MAPS:
        return "Wins are recorded only for the bundled battles."
    if not lineup.as_drawn:
        return "A win is recorded only with the map's own rules, sides and warbands."
    if [side for side, player in players.items() if player == PERSON] != [first]:
        return f"A win is recorded only for {side_name(first)}, against the computer."
    return ""


def best_level(levels: Collection[str]) -> str:
    """Returns the hardest of some levels of computer, or "" if there is none."""
    return next((level for level in reversed(LEVELS) if level in levels), "")


def level_faced(controllers: Mapping[str, str]) -> str:
    """Returns the easiest level that any side is played at, or "" if people play them all."""
    return next((level for level in LEVELS if level in controllers.values()), "")


def met_bonus_goal(record: Record) -> bool:
    goal, events = record.scenario.bonus_goal, (event for played in record.played for event in played.events)
    return goal is not None and BonusTracker(record.scenario, goal, events).state == "met"


def record_win(record: Record) -> Progress:
    """Records the win of a battle that counts, and returns the progress from before. Raises `NotSaved`."""
    won: LevelsByMap = {record.map: (level_faced(record.controllers),)}
    return add_progress(Progress(wins=won, bonus_goals=won if met_bonus_goal(record) else {}))
