"""Fits assets/families/balance.json, so that a strength of 1 is about an even fight.

Run `python -m tools.tuning.families [DRAFTS]`. It plays a few battles on each of many drafts, and fits a logistic curve
with a term for each level, objective and kind. Each run starts from the figures of the one before.
"""

import json
import sys
from collections import Counter
from math import exp, log

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from game.generator.battles import Request, draft_battle
from game.generator.enemies import enemy_worth
from game.generator.families import load_balance
from game.generator.ground import HEROES, OBJECTIVES
from game.generator.measuring import USUAL_SLOPE, play_battle
from game.generator.parties import pick_party
from game.generator.requests import ANY_BOSS, LEVELS
from game.generator.seeded import Seeded
from game.generator.variants import split_variant
from game.paths import ASSETS
from game.simulation.series import collector_paused

SHARES = {"d20": 0.6, "glance": 0.2, "percentile": 0.4}
"""Of the drafts. A `percentile` battle is quick."""
BATTLES = 2
SLOPE = 5.5
"""Of the log odds over the log of the strength. It is less than within one draft, since drafts differ."""
PRIORS = {"all": 1.0, "trend": 0.1, "level": 0.04, "objective": 0.4, "kind": 0.2}
"""How far each sort of term is expected to be from 0."""


def sample(rules: str, seed: int) -> tuple[Counter, float, float]:
    """Returns the terms of a random draft, the log of a strength near 1, and the share that the party won."""
    dice = Seeded(seed, "sample")
    level = dice.choice(LEVELS)
    draft = draft_battle(Request(seed=seed, level=level, rules=rules, boss=ANY_BOSS))
    force = draft.forces[draft.force_index(dice.between(85, 110) / 100)]
    scenario = draft.scenario(force.enemies, pick_party(seed, rules, level))
    with collector_paused():
        results = [play_battle(scenario, HEROES, seed * BATTLES + number) for number in range(BATTLES)]
    terms = Counter({("all", ""): -1, ("trend", ""): np.mean(LEVELS) - level, ("level", level): -1})
    terms["objective", draft.request.objective] = -(draft.request.objective != OBJECTIVES[0])
    total = sum(enemy_worth(rules, enemy) for enemy in force.enemies)
    for enemy in force.enemies:
        terms["kind", split_variant(enemy.kind)[0]] += enemy_worth(rules, enemy) / total
    return terms, log(force.strength), np.mean([result.won - USUAL_SLOPE * result.luck for result in results])


def fit(rules: str, seeds: range) -> dict:
    """Returns a rule set's balance, corrected by the battles of some drafts."""
    samples = [sample(rules, seed) for seed in seeds]
    names = sorted({name for terms, _, _ in samples for name in terms}, key=str)
    table = np.array([[terms[name] for name in names] for terms, _, _ in samples])
    strengths, won = (np.array([each[column] for each in samples]) for column in (1, 2))
    priors = np.array([PRIORS[sort] for sort, _ in names])

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        odds = -SLOPE * (strengths + table @ values)
        misfit = BATTLES * np.sum(np.logaddexp(0, odds) - won * odds) + np.sum((values / priors) ** 2) / 2
        return misfit, -SLOPE * BATTLES * table.T @ (expit(odds) - won) + values / priors**2

    found = Counter(dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x, strict=True)))
    print(f"{rules}: the party won {won.mean():.0%} of {BATTLES * len(samples)} battles")
    old = msgspec.to_builtins(load_balance(rules))
    shifts = [found["all", ""] + found["trend", ""] * (at - np.mean(LEVELS)) + found["level", at] for at in LEVELS]
    new = {"even": [round(points * exp(shift)) for points, shift in zip(old["even"], shifts, strict=True)]}
    for key, sort in (("objectives", "objective"), ("kinds", "kind")):
        changed = {name: old[key].get(name, 1) * exp(value) for (each, name), value in found.items() if each == sort}
        new[key] = {name: round(factor, 2) for name, factor in sorted((old[key] | changed).items())}
    return new


def main() -> None:
    drafts, path = int(sys.argv[1]) if sys.argv[1:] else 3000, ASSETS / "families" / "balance.json"
    first = Seeded(path.read_text(encoding="utf-8")).below(1 << 30)
    fitted = {rules: fit(rules, range(first, first + round(drafts * share))) for rules, share in SHARES.items()}
    path.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
