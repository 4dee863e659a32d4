"""Loading content, and the odds of a plain attack and of the largest that content allows."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from game.content.catalog import load_catalog
from game.model.creatures import Creature, HealthState
from game.model.powers import MELEE
from game.rules.protocol import AttackFacts
from game.rules.registry import NAMES, CachedRules, rule_set
from tools.benchmarks.figure import Figure

FIRST_LOAD = """
import time
from game.content.catalog import load_catalog, loading
loading.rule_set({rules!r})
start = time.process_time()
load_catalog({rules!r})
print(time.process_time() - start)
"""
TITAN = """
[monster.titan]
resist = { fire = 5 }
melee = { damage = ["20d100", "20d100 fire", "20d100 cold"], half_on_miss = true }
"""


def measure() -> Iterator[Figure]:
    for rules in NAMES:
        script = FIRST_LOAD.format(rules=rules)
        seconds = float(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)
        yield Figure(f"Loading the bundled {rules} content", seconds * 1e3, "ms", 100)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "titan.toml"
        file.write_text(TITAN, encoding="utf-8")
        creatures = load_catalog("d20", file).creatures
    yield Figure("First odds of a d20 attack for 1d8+4", _first_odds(creatures["goblin"]) * 1e3, "ms")
    yield Figure("First odds of a d20 attack for three times 20d100", _first_odds(creatures["titan"]) * 1e3, "ms", 1000)


def _first_odds(creature: Creature) -> float:
    """Of its melee attack on its own kind."""
    cached_rules = CachedRules(rule_set("d20"))
    capabilities, melee = cached_rules.capabilities(creature, creature.traits, HealthState()), creature.power(MELEE)
    assert melee
    start = process_time()
    cached_rules.forecast(AttackFacts(capabilities, capabilities, melee))
    return process_time() - start
