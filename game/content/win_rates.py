"""How hard each bundled battle is, as `python -m tools.win_rates` measured it."""

from functools import cache

import msgspec

from game.paths import ASSETS

FILE = ASSETS / "win_rates.json"
GRADES = {"Gentle": 70, "Fair": 55, "Tough": 0}
"""Each with its lowest win rate. The rates are good to about 7 points, so more grades would tell no more."""


class WinRates(msgspec.Struct, frozen=True):
    battles: int
    """How many were played on each map, with the normal computer on every side."""
    percent: dict[str, int]
    """How often the first side won, by map."""


@cache
def win_rates() -> WinRates:
    return msgspec.json.decode(FILE.read_bytes(), type=WinRates)


def grade_of(name: str) -> str:
    return next(grade for grade, least in GRADES.items() if win_rates().percent[name] >= least)
