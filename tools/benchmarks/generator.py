"""`bloodied generate` over all themes, objectives, levels and rule sets, with each battle measured again on other dice.

BLOODIED_BATTLES changes their number. BLOODIED_RESULTS names a file that keeps each result, so that a run can resume.
"""

import contextlib
import io
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from game.cli import main
from game.content.maps import load_map
from game.generator.ground import OBJECTIVES, THEMES
from game.generator.measuring import Measurement
from game.generator.requests import LEVELS
from game.generator.seeded import Seeded
from game.rules.registry import NAMES
from game.simulation.series import collector_paused
from tools.benchmarks.figure import Figure

BATTLES = 200
CHANCES = (65, 65, 65, 50, 50, 35, 80, 90)
MARGIN = 0.07
"""Of the second measurement."""
NEAR = 0.1


def options_of(number: int) -> dict[str, object]:
    """Returns the options of a battle. Any 120 in a row have each rule set with each theme and objective."""
    dice = Seeded(number, "benchmark")
    cycled = {"rules": NAMES, "theme": THEMES, "objective": OBJECTIVES}
    options = {name: values[number % len(values)] for name, values in cycled.items()}
    return options | {"seed": 1000 + number, "level": dice.choice(LEVELS), "chance": dice.choice(CHANCES)}


def trial(number: int) -> dict:
    """Generates one battle in a new process, checks it, and measures it again from its files."""
    options = options_of(number)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "generate", folder, "--json"]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        words = [f"--{name}={value}" for name, value in options.items()]
        made = json.loads(subprocess.run(command + words, capture_output=True, check=True).stdout)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        with contextlib.redirect_stdout(io.StringIO()):
            status = main(["check", made["map"]])
        again = Measurement(load_map(made["map"]).playable(), seed=-1 - number)
    with collector_paused():
        chance = again.run(MARGIN)
    return made | {
        "number": number,
        "asked": options["chance"] / 100,
        "seconds": seconds,
        "checked": status == 0,
        "again": [chance.value, chance.margin],
        "fights": len(again.results),
        "draws": sum(result.drawn for result in again.results),
        "turns": fmean(result.turns for result in again.results),
    }


def trials(count: int, kept: Path | None) -> list[dict]:
    found = [json.loads(line) for line in kept.read_text().splitlines()] if kept and kept.exists() else []
    for number in range(len(found), count):
        found.append(trial(number))
        if kept:
            with kept.open("a") as file:
                print(json.dumps(found[-1]), file=file)
    return found[:count]


def agrees(one: dict) -> bool:
    """Whether the reported chance and the second one are as near as their two intervals allow."""
    (low, high), (again, margin) = one["chance_interval"], one["again"]
    return abs(one["chance"] - again) <= ((high - low) ** 2 / 4 + margin**2) ** 0.5


def measure() -> Iterator[Figure]:
    kept = os.environ.get("BLOODIED_RESULTS")
    found = trials(int(os.environ.get("BLOODIED_BATTLES", BATTLES)), Path(kept) if kept else None)

    def near(some: list[dict]) -> float:
        return 100 * fmean(abs(one["again"][0] - one["asked"]) <= NEAR for one in some)

    yield Figure(
        f"Of {len(found)} battles, pass check", 100 * fmean(one["checked"] for one in found), "%", 100, "at least"
    )
    yield Figure("Draws", 100 * sum(one["draws"] for one in found) / sum(one["fights"] for one in found), "%", 3)
    yield Figure("Draws, in the battle with most", max(100 * one["draws"] / one["fights"] for one in found), "%")
    yield Figure("Within 10 points of the chance asked for", near(found), "%", 90, "at least")
    for rules in NAMES:
        own = [one for one in found if one["rules"] == rules]
        yield Figure(f"The same in {rules}", near(own), "%")
        yield Figure(f"CPU time of generate in {rules}, median", median(one["seconds"] for one in own), "s")
    yield Figure("CPU time of generate, longest", max(one["seconds"] for one in found), "s", 15)
    yield Figure("The reported interval agrees with the second measurement", 100 * fmean(map(agrees, found)), "%")
    excess = fmean(one["chance"] - one["again"][0] for one in found)
    yield Figure("The reported chance less the second measurement, mean", 100 * excess, "points")
    yield Figure("Enemies, median", median(len(one["enemies"]) for one in found), "")
    yield Figure("Enemies, most", max(len(one["enemies"]) for one in found), "")
