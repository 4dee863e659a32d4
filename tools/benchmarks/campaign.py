"""How often the computer completes the campaign: by its level, by the party's classes, and by whether it saves."""

from collections.abc import Iterator

from game.campaign.adventure import CAMPAIGN, load_adventure
from game.campaign.simulation import Runs, RunTotals, play_runs
from tools.benchmarks.figure import Figure

RUNS, SPENDING_RUNS, OTHER_RUNS = 200, 80, 30


def measure() -> Iterator[Figure]:
    adventure = load_adventure(CAMPAIGN)
    usual = Runs(adventure.path, {"heroes": "normal", "monsters": "normal"}, seed=1)

    def played(runs: Runs, count: int) -> RunTotals:
        totals = RunTotals.of(adventure)
        for run in play_runs(runs, count):
            totals.add(adventure, run)
        return totals

    def completed(runs: Runs, count: int) -> float:
        return 100 * played(runs, count).completed / count

    totals = played(usual, RUNS)
    rate = 100 * totals.completed / RUNS
    yield Figure(f"normal completes, of {RUNS} runs", rate, "%", 25, "at least")
    yield Figure(f"normal completes, of {RUNS} runs", rate, "%", 55)
    for name, results in sorted(totals.by_class.items()):
        without = (totals.completed - sum(results)) / (RUNS - len(results))
        shift = 100 * (sum(results) / len(results) - without)
        yield Figure(f"{name}: parties with one do {'better' if shift > 0 else 'worse'} by", abs(shift), "points", 15)
    spending = completed(usual._replace(saving=False), SPENDING_RUNS)
    yield Figure(f"normal completes when it saves nothing, of {SPENDING_RUNS}", spending, "%", round(rate - 15))
    easy = usual._replace(levels={"heroes": "easy", "monsters": "normal"})
    yield Figure(f"easy completes, of {OTHER_RUNS}", completed(easy, OTHER_RUNS), "%", 5)
    for difficulty in ("mild", "harsh"):
        share = completed(usual._replace(difficulty=difficulty), OTHER_RUNS)
        yield Figure(f"normal completes on {difficulty}, of {OTHER_RUNS}", share, "%")
