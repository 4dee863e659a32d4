"""Measures how hard each bundled battle is, for the list of battles: `uv run python -m tools.win_rates [MAP ...]`.

It also prints how often the computer meets the bonus goal, which it does not try for.
"""

import sys
from functools import partial
from itertools import chain

from game.battle import Battle
from game.content import win_rates
from game.content.maps import bundled_maps, lesson_maps, load_map
from game.saves.files import write_json
from game.simulation.bonus_tracker import BonusTracker
from game.simulation.series import Series, computer_commands
from game.simulation.workers import play_numbered

BATTLES = 200


def _play(series: Series, number: int) -> tuple[bool, bool]:
    """Returns whether the first side won one battle, and whether the bonus goal was met."""
    scenario, goal = series.scenario, series.scenario.bonus_goal
    with Battle(scenario, series.seed_of(number)) as battle:
        events = list(chain.from_iterable(map(battle.apply, computer_commands(battle, series.levels))))
        won = battle.outcome is not None and battle.outcome.winner == scenario.sides[0]
    return won, goal is not None and BonusTracker(scenario, goal, events).state == "met"


def main(names: list[str], jobs: int | None = None) -> None:
    percent = dict(win_rates.win_rates().percent) if names else {}
    for name in names or [name for name in bundled_maps() if name not in lesson_maps()]:
        scenario = load_map(name).playable()
        series = Series(scenario, dict.fromkeys(scenario.sides, "normal"), seed=1)
        wins, bonuses = map(sum, zip(*play_numbered(partial(_play, series), BATTLES, jobs), strict=True))
        percent[name] = round(100 * wins / BATTLES)
        print(f"{name}: wins {wins} and meets the bonus goal in {bonuses} of {BATTLES}", flush=True)
    write_json(win_rates.FILE, win_rates.WinRates(BATTLES, percent))


if __name__ == "__main__":
    main(sys.argv[1:])
