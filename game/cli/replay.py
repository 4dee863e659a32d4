"""`bloodied replay`: a saved battle, in the window or as text."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.plain import say

if TYPE_CHECKING:
    from game.saves.record import Record

_INDENTS = {"round": "", "turn": "  ", "deed": "    ", "result": "      ", "grave": "      "}


def replay(save: Path, /, *, log: bool = False) -> int:
    """Show a saved battle again.

    Parameters
    ----------
    save
        A battle file: a save, an autosave, or one from `simulate --save`.
    log
        Print what happened, with every roll, and open no window.
    """
    from game.saves.reading import read_battle

    record = read_battle(save).record
    if log:
        for line in _log(record):
            say(line)
        return 0
    from game.cli.play import run_window
    from game.ui.saves.resuming import watch

    return run_window(lambda app: watch(app, record))


def _log(record: "Record") -> Iterator[str]:
    from game.saves.narration import narrate, side_name

    scenario = record.scenario
    yield f"{scenario.name} ({scenario.rules}, seed {record.seed})"
    for side in scenario.sides:
        names = ", ".join(recruit.name for recruit in scenario.recruits if recruit.side == side)
        yield f"{side_name(side)} ({record.controllers[side]}): {names}"
    yield "\nBefore the first turn"
    for line in narrate(scenario, (event for played in record.played for event in played.events)):
        indent = _INDENTS[line.rank]
        yield ("\n" if line.rank == "round" else indent) + line.text
        yield from (f"{indent}    {detail}" for detail in line.detail)
    if not record.now.score.outcome:
        yield "\nThe battle is not over."
