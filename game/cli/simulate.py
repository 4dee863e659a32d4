"""`bloodied simulate`: the computer plays every side, many times."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from rich.console import RenderableType
from rich.progress import MofNCompleteColumn
from rich.table import Table
from rich.text import Text

from game.ai.levels import DEFAULT_LEVEL, LEVELS, Level
from game.cli.checksums import HTML
from game.cli.output import INTERRUPTED, say_json, warn
from game.cli.output_files import OutputFile, results_apart_from, same_file
from game.cli.styled import command_line, progress_bar, show, table
from game.content.maps import LoadedMap, load_map
from game.model.errors import BadInput
from game.model.phrases import counted
from game.model.words import canonical, choose
from game.paths import MAPS
from game.saves import save_folder
from game.saves.container import PERSON, SUFFIX, is_battle_file
from game.saves.files import NotSaved
from game.saves.writing import BattleEncoder
from game.simulation import wording
from game.simulation.series import Series, record_battle, run_battles, uninterrupted
from game.simulation.totals import Totals, UnitTotals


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
    force: bool = False,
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
    force
        Let --report or --save replace a file that it did not write.
    watch
        Show only the battle of this number, in the window.
    """
    _check_counts(battles=battles, jobs=jobs, watch=watch)
    if watch and (json or report or save):
        raise BadInput("--watch shows one battle in the window, so it cannot go with --json, --report or --save.")
    if force and not (report or save):
        raise BadInput("--force lets --report or --save replace a file. Add one of them.")
    if is_battle_file(Path(map)):
        raise BadInput(f"{map} is a saved battle, and simulate takes a map. A save goes with play or replay.")
    loaded = load_map(map, rules)
    scenario = loaded.playable()
    series = Series(scenario, _levels(ai or [], scenario.sides), seed)
    if watch:
        return _watch(loaded, series, watch)

    report_file = OutputFile("--report", report, HTML.has_checksum, loaded, force) if report else None
    save_file = OutputFile("--save", save, _is_simulated, loaded, force) if save else None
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
            afterward.callback(_write_first_battle, save_file, series)
        if report_file:
            without_path = loaded.path.stem if loaded.path.parent == MAPS else loaded.path.name
            afterward.callback(_write_report, report_file, totals, watch_command(without_path))
        with results_apart_from(report_file, save_file):
            if json:
                say_json(fields(totals, interrupted=interrupted))
            else:
                show(*summary(totals, watch_command(map)))
    return INTERRUPTED if interrupted else 0


def _check_counts(**options: int | None) -> None:
    for option, number in options.items():
        if number is not None and number < 1:
            raise BadInput(f"--{option} must be 1 or more, not {number}.")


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


def _watch_command(map: str, seed: int, ai: Sequence[str], rules: str | None) -> str:
    words = ["simulate", map, "--seed", str(seed)]
    words += [word for choice in ai for word in ("--ai", choice)]
    words += ["--rules", rules] if rules else []
    return command_line(*words, "--watch", "N")


def _watch(loaded: LoadedMap, series: Series, number: int) -> int:
    from game.cli import play
    from game.ui.battle.match import Match

    return play.show(Match(series.scenario, loaded.art, series.levels, series.seed_of(number), path=loaded.path))


def fields(totals: Totals, *, interrupted: bool) -> dict[str, object]:
    scenario, verdict = totals.scenario, wording.verdict(totals.wins, totals.draws)
    return {
        "name": scenario.name,
        "rules": scenario.rules,
        "ai": totals.series.levels,
        "battles": totals.battles,
        "interrupted": interrupted,
        "seed": totals.series.seed,
        "wins": totals.wins,
        "draws": totals.draws,
        "win_interval": {side: totals.win_interval(side) for side in scenario.sides},
        "balance": verdict.balance,
        "verdict": str(verdict),
        "endings": [
            {"winner": outcome.winner, "reason": outcome.reason, "battles": count}
            for outcome, count in totals.outcomes.most_common()
        ],
        "mean_rounds": totals.mean_rounds,
        "rounds": totals.rounds,
        "attacks": totals.attacks,
        "creatures": [_creature_fields(creature, totals.battles) for creature in totals.units],
    }


def _creature_fields(creature: UnitTotals, battles: int) -> dict[str, object]:
    return {
        "name": creature.setup.name,
        "kind": creature.setup.kind,
        "side": creature.setup.side,
        "attacks": creature.attacks,
        "hits": creature.hits,
        "expected_hits": creature.expected_hits,
        "fell": creature.fell,
        "escaped": creature.escaped,
        "in_play": creature.in_play,
        "mean_damage_dealt": creature.damage_dealt / battles,
        "mean_damage_taken": creature.damage_taken / battles,
        "mean_healing": creature.healing / battles,
        "mean_foes_downed": creature.enemies_downed / battles,
    }


def summary(totals: Totals, how_to_watch: str) -> Iterator[RenderableType]:
    """Yields the results as text and tables. The verdict comes last, where it stays on screen."""
    verdict = wording.verdict(totals.wins, totals.draws)
    yield Text.assemble((totals.scenario.name, "bold"), f": {wording.subtitle(totals)}\n")
    yield _creature_table(totals)
    yield Text(f"{wording.creature_key(totals.scenario)}\n", style="dim")
    yield _win_table(totals)
    yield f"\n{wording.battle_length(totals)}"
    yield Text(str(verdict), style="bold")
    yield Text(f"\nTo watch battle N: {how_to_watch}\nTry {wording.examples(totals)}.", style="dim")


def _win_table(totals: Totals) -> Table:
    numbers = ("Wins", "Rate", "95% interval")
    rows = table("Side", "Level", *numbers, "How", numbers=numbers)
    for side in totals.winners:
        wins, (low, high) = totals.won_by(side), totals.win_interval(side)
        who = (side, totals.series.levels[side]) if side else ("draws", "")
        rates = f"{wins / totals.battles:.1%}", f"{low:.1%} to {high:.1%}"
        rows.add_row(*who, str(wins), *rates, wording.endings(totals, side))
    return rows


def _creature_table(totals: Totals) -> Table:
    headings = wording.creature_headings(totals.scenario)
    rows = table("Side", "Creature", *headings, numbers=headings)
    for side in totals.scenario.sides:
        for place, creature in enumerate(totals.of_side(side)):
            cells = wording.unit_cells(creature, totals)
            rows.add_row("" if place else side, creature.setup.name, *cells)
    return rows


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


def _write_first_battle(file: OutputFile, series: Series) -> None:
    record, encoder = record_battle(series, 1, file.loaded.path), BattleEncoder()
    try:
        file.write(encoder.pack(record))
    except NotSaved as failure:
        raise BadInput(str(failure)) from None
    excess = encoder.excess_turns(record)
    left_out = f", without its first {counted(excess, 'turn')}, which do not fit in one file" if excess else ""
    warn(f"Saved the first battle to {file.path}{left_out}")


def _write_report(file: OutputFile, totals: Totals, how_to_watch: str) -> None:
    from game.cli.report_file import report_bytes  # a run without a report draws nothing

    file.write(report_bytes(file.loaded, totals, how_to_watch))
    warn(f"Wrote the report to {file.path}")
