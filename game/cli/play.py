"""`bloodied play`, and the bare `bloodied`, which opens the menu."""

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


def menu() -> int:
    """Open the menu."""
    return run_window(lambda _: None)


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
    """Start a battle, or go on with a saved one.

    Parameters
    ----------
    map
        A Tiled map, the name of a bundled one, or a save.
    hotseat
        People play every side, at one screen.
    side
        The side that you play; by default the map's first.
    ai
        The computer's level: easy, normal (the default) or hard.
    rules
        Fight by another rule set than the map's: d20, glance or percentile.
    seed
        Fixes the dice, so that the same choices give the same battle.
    """
    from game.ai.levels import DEFAULT_LEVEL, LEVELS
    from game.content.maps import load_map
    from game.saves.envelope import is_battle_file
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
        return _go_on(Path(map), hotseat, side, level if ai else None)
    loaded = load_map(map, rules)
    sides = loaded.playable().sides
    lineup = Lineup.hotseat(loaded) if hotseat else Lineup.solo(loaded, level, side and choose(side, sides, "side"))
    return show(Match.of(lineup, seed))


def _go_on(path: Path, hotseat: bool, side: str | None, level: str | None) -> int:
    """Each side keeps its player, unless an option seats another."""
    from game.ai.levels import DEFAULT_LEVEL
    from game.saves.envelope import PERSON
    from game.saves.reading import read_battle
    from game.ui.screens.navigation import resume

    save = read_battle(path)
    seats = save.record.controllers
    computer = level or next((seat for seat in seats.values() if seat != PERSON), DEFAULT_LEVEL)
    if hotseat:
        seats = dict.fromkeys(seats, PERSON)
    elif side:
        seats = dict.fromkeys(seats, computer) | {choose(side, seats, "side"): PERSON}
    elif level:
        person = next((each for each, seat in seats.items() if seat == PERSON), save.record.scenario.sides[0])
        seats = dict.fromkeys(seats, level) | {person: PERSON}
    return run_window(lambda app: resume(app, save, seats))


def show(match: "Match") -> int:
    """Opens the window on a match."""
    from game.ui.screens.navigation import fight

    return run_window(lambda app: fight(app, match))


def run_window(begin: Callable[["App"], object]) -> int:
    """Opens the window on the menu, lets `begin` put a scene over it, and runs until the player leaves."""
    from game.ui.main import Game, run_guarded

    with closing(Game()) as app:
        return 0 if run_guarded(app, begin, warn) else UNEXPECTED_ERROR
