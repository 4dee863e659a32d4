"""`bloodied play`, and opening the window for any command."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.output import UNEXPECTED_ERROR, warn
from game.model.errors import BadInput
from game.model.words import choose

if TYPE_CHECKING:
    from game.ui.app.loop import App
    from game.ui.battle.match import Match


def play(
    map: str,
    /,
    *,
    hotseat: bool = False,
    side: str | None = None,
    ai: str | None = None,
    rules: str | None = None,
    seed: int | None = None,
) -> int:
    """Start a battle or an adventure, or go on with a saved battle.

    Parameters
    ----------
    map
        A Tiled map, an adventure, a .zip of one, the name of a bundled one, or a save.
    hotseat
        People play every side, at one screen. In an adventure, a person plays the monsters.
    side
        The side that you play; by default the map's first.
    ai
        The computer's level: easy, normal (the default, but in a lesson) or hard.
    rules
        Fight by another rule set than the map's: d20, glance or percentile.
    seed
        Fixes the dice, so that the same choices give the same battle.
    """
    from game.ai.levels import DEFAULT_LEVEL, LEVELS
    from game.campaign.adventure import find_adventure
    from game.content.maps import lesson_at, load_map
    from game.saves.container import PERSON, is_battle_file
    from game.ui.battle.coach import LESSONS
    from game.ui.battle.lineup import Lineup
    from game.ui.battle.match import Match

    if hotseat and (side or ai):
        raise BadInput("--hotseat gives every side to a person, so it cannot go with --side or --ai.")
    level = choose(ai, LEVELS, "level") if ai else DEFAULT_LEVEL
    if is_battle_file(Path(map)):
        if rules is not None or seed is not None:
            raise BadInput(
                f"{map} is a save, which has its own rules and dice, so it cannot go with --rules or --seed."
            )
        return _resume(Path(map), hotseat, side, level if ai else None)
    if adventure := find_adventure(map):
        if side or rules:
            raise BadInput(
                f"{map} is an adventure, which has its own party and rules, so it cannot go with --side or --rules."
            )
        return start_adventure(adventure, seed, monsters=PERSON if hotseat else level)
    loaded = load_map(map, rules)
    sides = loaded.playable().sides
    if lesson := lesson_at(loaded.path):
        level, seed = level if ai else LEVELS[0], LESSONS[lesson].seed if seed is None else seed
    lineup = Lineup.hotseat(loaded) if hotseat else Lineup.solo(loaded, level, side and choose(side, sides, "side"))
    return show(Match.of(lineup, seed))


def _resume(path: Path, hotseat: bool, side: str | None, level: str | None) -> int:
    """Resumes a save. Each side keeps its player, unless an option gives it another."""
    from game.ai.levels import DEFAULT_LEVEL
    from game.saves.container import PERSON
    from game.saves.reading import read_battle
    from game.ui.screens.navigation import resume

    save = read_battle(path)
    players = save.record.controllers
    computer = level or next((player for player in players.values() if player != PERSON), DEFAULT_LEVEL)
    if hotseat:
        players = dict.fromkeys(players, PERSON)
    elif side:
        players = dict.fromkeys(players, computer) | {choose(side, players, "side"): PERSON}
    elif level:
        person = next((each for each, player in players.items() if player == PERSON), save.record.scenario.sides[0])
        players = dict.fromkeys(players, level) | {person: PERSON}
    return run_window(lambda app: resume(app, save, players))


def start_adventure(
    name_or_path: str | Path, seed: int | None, difficulty: str | None = None, monsters: str | None = None
) -> int:
    """Opens the window on a new run's party."""
    from game.ai.levels import DEFAULT_LEVEL
    from game.campaign.run import DEFAULT_DIFFICULTY, DIFFICULTIES
    from game.ui.screens.campaign.party import PartyScreen
    from game.ui.screens.campaign.runs import playable_adventure

    chosen = DEFAULT_DIFFICULTY if difficulty is None else choose(difficulty, DIFFICULTIES, "difficulty")
    adventure = playable_adventure(name_or_path)
    return run_window(lambda app: app.push(PartyScreen(app, adventure, seed, chosen, monsters or DEFAULT_LEVEL)))


def show(match: "Match") -> int:
    from game.ui.screens.navigation import start_battle

    return run_window(lambda app: start_battle(app, match))


def run_window(begin: Callable[["App"], object]) -> int:
    """Opens the window on the menu, lets `begin` put a screen over it, and runs until the player leaves."""
    from game.simulation.spare_cores import spare_cores
    from game.ui.main import Game, run_guarded

    with spare_cores(), closing(Game()) as app:
        return 0 if run_guarded(app, begin, warn) else UNEXPECTED_ERROR
