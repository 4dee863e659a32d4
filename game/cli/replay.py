"""`bloodied replay`: a saved battle, in the window or as text."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.cli.output import say
from game.model.errors import BadInput
from game.model.phrases import side_name
from game.saves import save_folder
from game.saves.narration import narrate
from game.saves.reading import read_battle
from game.saves.record import Record

_INDENTS = {"round": "", "turn": "  ", "action": "    ", "result": "      ", "major": "      "}


def replay(save: Path, /, *, log: bool = False) -> int:
    """Show a saved battle again.

    Parameters
    ----------
    save
        A battle file: a save, an autosave, or one from `simulate --save`. Or the name that you saved it under.
    log
        Print what happened, with every roll, and open no window.
    """
    record = read_battle(file_of(save)).record
    if log:
        for line in _log(record):
            say(line)
        return 0
    from game.cli.play import run_window
    from game.ui.screens.navigation import watch

    return run_window(lambda app: watch(app, record))


def file_of(save: Path) -> Path:
    """Returns the file that an argument names: by its path, or by the name that it was saved under."""
    if os.path.lexists(save):
        return save
    if path := save_folder.file_named(str(save)):
        return path
    raise BadInput(
        f"{save}: there is no such file, and no save of that name in {save_folder.saves_folder()}\n"
        "To make one from a map: bloodied simulate MAP --save FILE"
    )


def _log(record: Record) -> Iterator[str]:
    scenario = record.scenario
    yield f"{scenario.name} ({scenario.rules}, seed {record.seed})"
    for side in scenario.sides:
        names = ", ".join(setup.name for setup in scenario.units if setup.side == side)
        yield f"{side_name(side)} ({record.controllers[side]}): {names or 'none in view'}"
    yield "\nBefore the first turn"
    for line in narrate(scenario, record.now.roster, (event for played in record.played for event in played.events)):
        indent = _INDENTS[line.rank]
        yield ("\n" if line.rank == "round" else indent) + line.text
        yield from (f"{indent}    {detail}" for detail in line.detail)
    if not record.now.score.outcome:
        yield "\nThe battle is not over."
