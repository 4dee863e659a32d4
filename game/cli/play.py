"""`bloodied play`, and the bare `bloodied`, which opens the menu."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from game.model.mistakes import BadInput
from game.model.words import choose

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.match import Match


def menu() -> None:
    """Open the menu."""
    run_window(lambda _: None)


def play(
    map: str,
    /,
    *,
    hotseat: bool = False,
    side: str | None = None,
    ai: str | None = None,
    rules: str | None = None,
    seed: int | None = None,
) -> None:
    """Start a battle.

    Parameters
    ----------
    map
        A Tiled map, or the name of a bundled one.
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
    from game.ui.lineup import Lineup
    from game.ui.match import Match

    if hotseat and (side or ai):
        raise BadInput("--hotseat gives every side to a person, so it cannot go with --side or --ai.")
    level = choose(ai, LEVELS, "level") if ai else DEFAULT_LEVEL
    loaded = load_map(map, rules)
    sides = loaded.playable().sides
    lineup = Lineup.hotseat(loaded) if hotseat else Lineup.solo(loaded, level, side and choose(side, sides, "side"))
    show(Match.of(lineup, seed))


def show(match: "Match") -> None:
    """Opens the window on a match."""
    from game.ui.scenes.opening import fight

    run_window(lambda app: fight(app, match))


def run_window(begin: Callable[["App"], object]) -> None:
    """Opens the window on the menu, lets `begin` put a scene over it, and runs until the player leaves."""
    from game.ui.app import App
    from game.ui.scenes.menu import Menu

    with closing(App()) as app:
        app.push(Menu(app))
        begin(app)
        app.run()
