"""`bloodied simulate`: the computer plays every side, many times."""

import re
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from rich.progress import MofNCompleteColumn

from game.ai.levels import DEFAULT_LEVEL, LEVELS, Level
from game.campaign.adventure import find_adventure
from game.campaign.run import DEFAULT_DIFFICULTY, DIFFICULTIES
from game.campaign.simulation import Runs
from game.cli.checksums import HTML
from game.cli.output import INTERRUPTED, say_json, warn
from game.cli.output_files import OutputFile, files_of, results_apart_from, same_file
from game.cli.simulate_adventure import DEFAULT_RUNS, simulate_adventure
from game.cli.simulate_results import fields, summary
from game.cli.styled import command_line, progress_bar, show
from game.content.maps import LoadedMap, load_map
from game.content.references import archive_of
from game.generator.ground import HEROES, MONSTERS
from game.model.errors import BadInput
from game.model.phrases import counted
from game.model.words import canonical, choose
from game.paths import MAPS
from game.saves import save_folder
from game.saves.container import PERSON, SUFFIX, is_battle_file
from game.saves.files import NotSaved
from game.saves.writing import BattleEncoder
from game.simulation.series import Series, record_battle, run_battles
from game.simulation.totals import Totals
from game.simulation.verdicts import Target
from game.simulation.workers import uninterrupted

DEFAULT_BATTLES = 1000


def simulate(
    map: str,
    /,
    *,
    battles: int | None = None,
    runs: int | None = None,
    difficulty: str | None = None,
    seed: int = 1,
    ai: list[str] | None = None,
    jobs: int | None = None,
    rules: str | None = None,
    target: str | None = None,
    json: bool = False,
    report: Path | None = None,
    save: Path | None = None,
    force: bool = False,
    watch: int | None = None,
) -> int:
    """Have the computer play a battle or an adventure many times, to see if it is fair.

    Parameters
    ----------
    map
        A map, an adventure or a .zip of one, or the name of a bundled one.
    battles
        How many; by default 1000. Ctrl-C stops early and prints the results so far.
    runs
        For an adventure: how many times to play all of it; by default 20.
    difficulty
        For an adventure: mild, standard (the default) or harsh.
    seed
        Fixes the dice. The same seed gives the same results.
    ai
        easy, normal (the default) or hard; or SIDE=LEVEL for one side. May be repeated.
    jobs
        The most processes to use; by default one for each core. The results do not depend on it.
    rules
        Fight by another rule set than the map's: d20, glance or percentile.
    target
        The percent of battles or runs that the first side should win, or SIDE=PERCENT. The verdict is then about that.
    json
        Print the results as JSON.
    report
        Write an HTML page, with charts and heat maps, to this file.
    save
        Keep the first battle in this file, for the replay command.
    force
        Let --report or --save replace a file that it did not write.
    watch
        Show only the battle of this number, in the window.
    """
    _check_counts(battles=battles, runs=runs, jobs=jobs, watch=watch)
    if adventure := find_adventure(map):
        given = {"battles": battles, "rules": rules, "report": report, "save": save, "watch": watch}
        _refuse("a map, and this is an adventure, which is played --runs times", force=force, **given)
        levels = _levels(ai or [], (HEROES, MONSTERS))
        chosen = choose(difficulty or DEFAULT_DIFFICULTY, DIFFICULTIES, "difficulty")
        rate = None if target is None else parse_target(target, (HEROES,)).rate
        return simulate_adventure(Runs(adventure, levels, seed, chosen), runs or DEFAULT_RUNS, jobs, json, rate)
    _refuse("an adventure. A map is fought --battles times", runs=runs, difficulty=difficulty)
    battles = battles or DEFAULT_BATTLES
    if watch and (json or report or save or target):
        raise BadInput(
            "--watch shows one battle in the window, so it cannot go with --json, --report, --save or --target."
        )
    if force and not (report or save):
        raise BadInput("--force lets --report or --save replace a file. Add one of them.")
    if is_battle_file(Path(map)):
        raise BadInput(f"{map} is a saved battle, and simulate takes a map. A save goes with play or replay.")
    loaded = load_map(map, rules)
    scenario = loaded.playable()
    series = Series(scenario, _levels(ai or [], scenario.sides), seed)
    wanted = None if target is None else parse_target(target, scenario.sides)
    if watch:
        return _watch(loaded, series, watch)

    report_file = OutputFile("--report", report, HTML.has_checksum, map, files_of(loaded), force) if report else None
    save_file = OutputFile("--save", save, _is_simulated, map, files_of(loaded), force) if save else None
    _check_files(report_file, save_file)
    totals = _run_series(series, battles, jobs)
    interrupted = totals.battles < battles
    if interrupted:
        warn(f"Stopped after {totals.battles} of {counted(battles, 'battle')}.")
    if not totals.battles:
        return INTERRUPTED
    watch_command = partial(_watch_command, seed=seed, ai=ai or [], rules=rules)
    with ExitStack() as afterward:  # neither a closed pipe nor one file's failure may cost a file
        if save_file:
            afterward.callback(_write_first_battle, save_file, series, loaded.path)
        if report_file:
            afterward.callback(
                _write_report, report_file, loaded, totals, watch_command(_without_path(loaded, map)), wanted
            )
        with results_apart_from(report_file, save_file):
            if json:
                say_json(fields(totals, wanted, interrupted=interrupted))
            else:
                show(*summary(totals, wanted, watch_command(map)))
    return INTERRUPTED if interrupted else 0


def _check_counts(**options: int | None) -> None:
    for option, number in options.items():
        if number is not None and number < 1:
            raise BadInput(f"--{option} must be 1 or more, not {number}.")


def _refuse(meant_for: str, **options: object) -> None:
    for option in (option for option, value in options.items() if value):
        raise BadInput(f"--{option} is for {meant_for}.")


def _levels(choices: Sequence[str], sides: Sequence[str]) -> dict[str, Level]:
    """Returns each side's level. Its own beats the general one, whichever is given first."""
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


def parse_target(written: str, sides: Sequence[str]) -> Target:
    """Reads the value of `--target`: a percent for the first side, or SIDE=PERCENT."""
    side, separated, number = written.rpartition("=")
    found = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]+)?)\s*(%?)\s*", number)
    if not found or float(found[1]) > 100:
        raise BadInput(f'--target takes a percent from 0 to 100, such as 65 or {sides[0]}=65, not "{written}".')
    if "." in found[1] and 0 < float(found[1]) <= 1 and not found[2]:
        raise BadInput(f"--target takes a percent. Write {float(found[1]) * 100:g}, or {found[1]}% if you mean so few.")
    return Target(choose(side, sides, "side") if separated else sides[0], float(found[1]) / 100)


def _run_series(series: Series, battles: int, jobs: int | None) -> Totals:
    """Plays all the battles, or as many as end before Ctrl-C."""
    totals = Totals(series)
    bar = progress_bar(MofNCompleteColumn())
    with suppress(KeyboardInterrupt), bar, closing(run_battles(series, battles, jobs)) as results:
        task = bar.add_task("Fighting", total=battles)
        for stats in results:
            with uninterrupted():
                totals.add(stats)
            bar.advance(task)
    return totals


def _without_path(loaded: LoadedMap, typed: str) -> str:
    """Returns what names a map to a command that is run in its folder, or in that of its archive."""
    if archive := archive_of(loaded.path):
        return archive.name if Path(typed).name == archive.name else loaded.path.relative_to(archive.parent).as_posix()
    return loaded.path.stem if loaded.path.parent == MAPS else loaded.path.name


def _watch_command(map: str, seed: int, ai: Sequence[str], rules: str | None) -> str:
    words = ["simulate", map, "--seed", str(seed)]
    words += [word for choice in ai for word in ("--ai", choice)]
    words += ["--rules", rules] if rules else []
    return command_line(*words, "--watch", "N")


def _watch(loaded: LoadedMap, series: Series, number: int) -> int:
    from game.cli import play
    from game.ui.battle.match import Match

    return play.show(Match(series.scenario, loaded.art, series.levels, series.seed_of(number), path=loaded.path))


def _check_files(report: OutputFile | None, save: OutputFile | None) -> None:
    for file in filter(None, (report, save)):
        file.check()
    if report and save and same_file(report.path, save.path):
        raise BadInput(f"{report.path}: --report and --save need a file each.")
    if report and report.path.suffix.lower() == SUFFIX:
        raise BadInput(f"{report.path}: a {SUFFIX} file is a saved battle. Choose another name for the report.")


def _is_simulated(path: Path) -> bool:
    """Whether a file is a whole battle that no person played, named or watched in the window."""
    header = save_folder.header_if_whole(path)
    return bool(header and not (header.name or PERSON in header.controllers.values() or save_folder.is_autosave(path)))


def _write_first_battle(file: OutputFile, series: Series, map_path: Path) -> None:
    record, encoder = record_battle(series, 1, map_path), BattleEncoder()
    try:
        file.write(encoder.pack(record))
    except NotSaved as failure:
        raise BadInput(str(failure)) from None
    excess = encoder.excess_turns(record)
    left_out = f", without its first {counted(excess, 'turn')}, which do not fit in one file" if excess else ""
    warn(f"Saved the first battle to {file.path}{left_out}")


def _write_report(
    file: OutputFile, loaded: LoadedMap, totals: Totals, how_to_watch: str, target: Target | None
) -> None:
    from game.cli.report_file import report_bytes  # a run without a report draws nothing

    file.write(report_bytes(loaded, totals, how_to_watch, target))
    warn(f"Wrote the report to {file.path}")
