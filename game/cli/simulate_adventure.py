"""`bloodied simulate` for an adventure: the computer plays whole runs."""

from collections.abc import Iterator
from contextlib import closing, suppress

from rich.console import RenderableType
from rich.progress import MofNCompleteColumn
from rich.text import Text

from game.campaign.adventure import Adventure, load_adventure
from game.campaign.simulation import Runs, RunTotals, play_runs
from game.cli.output import INTERRUPTED, say_json, warn
from game.cli.styled import progress_bar, show, table
from game.model.phrases import counted
from game.simulation.totals import wilson
from game.simulation.verdicts import run_verdict
from game.simulation.workers import uninterrupted

DEFAULT_RUNS = 20


def simulate_adventure(runs: Runs, count: int, jobs: int | None, json: bool, target: float | None) -> int:
    """Plays the runs, or as many as end before Ctrl-C, prints the results, and returns the exit status."""
    adventure = load_adventure(runs.path)
    totals, bar = RunTotals.of(adventure), progress_bar(MofNCompleteColumn())
    with suppress(KeyboardInterrupt), bar, closing(play_runs(runs, count, jobs)) as results:
        task = bar.add_task("Playing", total=count)
        for run in results:
            with uninterrupted():
                totals.add(adventure, run)
            bar.advance(task)
    interrupted = totals.runs < count
    if interrupted:
        warn(f"Stopped after {totals.runs} of {counted(count, 'run')}.")
    judged = run_verdict(totals.completed, totals.runs, target) if totals.runs and target is not None else None
    if totals.runs and json:
        wanted = {"target": target, "balance": judged.balance, "verdict": str(judged)} if judged else {}
        say_json(_fields(adventure, runs, totals, interrupted) | wanted)
    elif totals.runs:
        show(*_summary(adventure, runs, totals), *[Text(str(judged), style="bold")] * bool(judged))
    return INTERRUPTED if interrupted else 0


def _fields(adventure: Adventure, runs: Runs, totals: RunTotals, interrupted: bool) -> dict[str, object]:
    return {
        "name": adventure.name,
        "ai": runs.levels,
        "difficulty": runs.difficulty,
        "seed": runs.seed,
        "runs": totals.runs,
        "interrupted": interrupted,
        "completed": totals.completed,
        "completed_interval": wilson(totals.completed, totals.runs),
        "stages": [
            {
                "name": stage.name,
                "region": stage.region,
                "reached": counts.reached,
                "won": counts.won,
                "mean_level": counts.mean_level,
                "battles": counts.battles,
                "deaths": counts.deaths,
                "surges": counts.surges,
            }
            for stage, counts in zip(adventure.stages, totals.stages, strict=True)
        ],
        "classes": {
            name: {"runs": len(each), "completed": sum(each)} for name, each in sorted(totals.by_class.items())
        },
    }


def _summary(adventure: Adventure, runs: Runs, totals: RunTotals) -> Iterator[RenderableType]:
    levels = ", ".join(f"{side} {level}" for side, level in runs.levels.items())
    about = f": {counted(totals.runs, 'run')}, {runs.difficulty}, {levels}, seed {runs.seed}\n"
    yield Text.assemble((adventure.name, "bold"), about)
    numbers = ("Reached", "Won", "Level", "Surges", "Deaths")
    rows = table("Stage", *numbers, numbers=numbers)
    for number, (stage, counts) in enumerate(zip(adventure.stages, totals.stages, strict=True), 1):
        sums = (counts.levels, counts.surges, counts.deaths)
        means = [f"{each / counts.reached:.1f}" if counts.reached else "-" for each in sums]
        rows.add_row(f"{number}. {stage.name or stage.region}", str(counts.reached), str(counts.won), *means)
    yield rows
    yield Text("Level, surges spent and deaths are means over the runs that reached the stage.\n", style="dim")
    low, high = wilson(totals.completed, totals.runs)
    share = f"{totals.completed / totals.runs:.0%}; 95% interval {low:.0%} to {high:.0%}"
    yield Text(f"The heroes completed {totals.completed} of {counted(totals.runs, 'run')} ({share}).", style="bold")
