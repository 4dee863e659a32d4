"""`bloodied simulate`: the computer plays every side, many times."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.ai.levels import DEFAULT_LEVEL, LEVELS, Level
from game.cli import INTERRUPTED
from game.cli.plain import say_json, warn
from game.cli.simulate.files import check_destinations, write_first_battle, write_report
from game.cli.simulate.results import fields, summary
from game.cli.styled import show
from game.content.maps import LoadedMap, load_map
from game.model.errors import BadInput
from game.model.phrases import counted
from game.model.words import canonical, choose
from game.saves.envelope import is_battle_file
from game.simulation.fights import Series
from game.simulation.totals import Totals
from game.simulation.workers import fight_all, uninterrupted


def simulate(
    map: str,
    /,
    *,
    battles: int = 1000,
    seed: int = 1,
    ai: list[str] | None = None,
    jobs: int | None = None,
    rules: str | None = None,
    json: bool = False,
    report: Path | None = None,
    save: Path | None = None,
    watch: int | None = None,
) -> int:
    """Have the computer fight a battle many times, to see if it is fair.

    Parameters
    ----------
    map
        A Tiled map, or the name of a bundled one.
    battles
        How many. Ctrl-C stops early and prints the results so far.
    seed
        Fixes the dice. The same seed gives the same results.
    ai
        easy, normal (the default) or hard; or SIDE=LEVEL for one side. May be repeated.
    jobs
        The most processes to use; by default one for each core. The results do not depend on it.
    rules
        Fight by another rule set than the map's: d20, glance or percentile.
    json
        Print the results as JSON.
    report
        Write an HTML page, with charts and heat maps, to this file.
    save
        Keep the first battle in this file, for the replay command.
    watch
        Show only the battle of this number, in the window.
    """
    _check_counts(battles=battles, jobs=jobs, watch=watch)
    if watch and (json or report or save):
        raise BadInput("--watch shows one battle in the window, so it cannot go with --json, --report or --save.")
    if is_battle_file(Path(map)):
        raise BadInput(f"{map} is a saved battle, and simulate takes a map. A save goes with play or replay.")
    loaded = load_map(map, rules)
    scenario = loaded.playable()
    series = Series(scenario, _levels(ai or [], scenario.sides), seed)
    if watch:
        return _watch(loaded, series, watch)

    check_destinations(loaded, report, save)
    totals = _fight(series, battles, jobs)
    interrupted = totals.battles < battles
    if interrupted:
        warn(f"Stopped after {totals.battles} of {counted(battles, 'battle')}.")
    if not totals.battles:
        return INTERRUPTED
    how_to_watch = _watch_command(map, seed, ai or [], rules)
    try:
        if json:
            say_json(fields(totals, interrupted=interrupted))
        else:
            show(*summary(totals, how_to_watch))
    finally:  # a closed pipe must not cost the files
        if report:
            write_report(report, loaded, totals, how_to_watch)
        if save:
            write_first_battle(save, loaded, series)
    return INTERRUPTED if interrupted else 0


def _check_counts(**options: int | None) -> None:
    for option, number in options.items():
        if number is not None and number < 1:
            raise BadInput(f"--{option} must be 1 or more, not {number}.")


def _levels(choices: Sequence[str], sides: Sequence[str]) -> dict[str, Level]:
    """A side's own level beats the general one, whichever is given first."""
    general = DEFAULT_LEVEL
    own: dict[str, Level] = {}
    for choice in choices:
        side, separated, level = choice.rpartition("=")
        if separated:
            own[choose(side, sides, "side")] = choose(level, LEVELS, "level")
        elif any(canonical(choice).startswith(canonical(side)) for side in sides) and canonical(choice) not in LEVELS:
            raise BadInput(f'"{choice}" is not a level. For one side, write SIDE=LEVEL, as in --ai {sides[0]}=hard')
        else:
            general = choose(level, LEVELS, "level")
    return {side: own.get(side, general) for side in sides}


def _fight(series: Series, battles: int, jobs: int | None) -> Totals:
    """All the battles, or as many as end before Ctrl-C."""
    totals = Totals(series)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with suppress(KeyboardInterrupt), bar, closing(fight_all(series, battles, jobs)) as fights:
        task = bar.add_task("Fighting", total=battles)
        for deeds in fights:
            with uninterrupted():
                totals.add(deeds)
            bar.advance(task)
    return totals


def _watch_command(map: str, seed: int, ai: Sequence[str], rules: str | None) -> str:
    words = ["bloodied", "simulate", map, "--seed", str(seed)]
    words += [word for choice in ai for word in ("--ai", choice)]
    words += ["--rules", rules] if rules else []
    words += ["--watch", "N"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _watch(loaded: LoadedMap, series: Series, number: int) -> int:
    from game.cli import play
    from game.ui.match import Match

    return play.show(Match(series.scenario, loaded.art, series.levels, series.seed_of(number), path=loaded.path))
