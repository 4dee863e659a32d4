"""Most of these replace the battles with dice whose true chance is known, so that thousands take no time."""

from math import exp, log
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from game.content.maps import load_map
from game.generator import measuring, tuning
from game.generator.battles import Request, draft_battle
from game.generator.measuring import Measurement, Result, play_battle
from game.generator.parties import pick_party
from game.simulation.series import Series, run_battle


def made_up_result(chance, random):
    """Returns a result of that chance, half of whose noise is luck that can be measured."""
    won = random.random() < chance
    return Result(won, (won - chance) / 2 + random.gauss(0, 0.25), 40, False)


def tuned(monkeypatch, target, true_chance, seed=0):
    """Returns a finished tuning, and the true chance against the force that it chose."""
    real, random = draft_battle(Request(seed=1, objective="defeat")), Random(seed)
    strengths = {force.enemies: force.strength for force in real.forces}
    draft = SimpleNamespace(request=real.request, forces=real.forces, force_index=real.force_index)
    draft.scenario = lambda enemies, _: strengths[enemies]
    monkeypatch.setattr(
        measuring, "play_battle", lambda strength, *_, **__: made_up_result(true_chance(strength), random)
    )
    monkeypatch.setattr(tuning, "_turn_cost", lambda _: 40)
    found = tuning.Tuning(draft, pick_party(1, "d20", 2), target)
    while not found.done:
        found.step()
    return found, true_chance(strengths[found.enemies])


def test_tuning_finds_the_chance_from_a_wrong_guess_and_its_interval_is_honest(monkeypatch):
    errors, misses, covered = [], [], []
    for seed in range(24):
        even, slope, target = (0.7, 1.0, 1.4)[seed % 3], (5, 10)[seed % 2], (0.65, 0.35, 0.5, 0.85)[seed // 6]
        found, true = tuned(monkeypatch, target, lambda at, e=even, s=slope: 1 / (1 + exp(s * log(at / e))), seed)
        errors.append(found.chance.value - true)
        misses.append(abs(true - target))
        covered.append(found.chance.low <= true <= found.chance.high)
    assert fmean(misses) < 0.05 and abs(fmean(errors)) < 0.02 and sum(covered) >= 21


def test_a_chance_that_no_force_gives_is_reported_as_it_is(monkeypatch):
    found = [tuned(monkeypatch, 0.2, lambda _: 0.8, seed)[0] for seed in range(8)]
    assert all(each.missed for each in found)
    assert fmean(each.chance.value for each in found) == pytest.approx(0.8, abs=0.03)


def test_taking_out_luck_needs_fewer_battles_for_as_true_an_interval(monkeypatch):
    random, scenario = Random(1), SimpleNamespace(sides=("heroes",))
    monkeypatch.setattr(measuring, "play_battle", lambda *_, **__: made_up_result(0.6, random))
    chances = [Measurement(scenario).run(0.1) for _ in range(40)]
    assert fmean(chance.battles for chance in chances) < 70  # plain wins need 89
    assert sum(chance.low < 0.6 < chance.high for chance in chances) >= 35


@pytest.mark.parametrize("number", range(1, 4))
def test_a_measured_battle_is_the_one_that_simulate_plays(number):
    scenario = load_map("wombats").playable()
    series = Series(scenario, dict.fromkeys(scenario.sides, "normal"), 1)
    ours, theirs = (play_battle(scenario, side, series.seed_of(number)) for side in scenario.sides)
    assert ours.won != theirs.won and ours.won == (run_battle(series, number).outcome.winner == scenario.sides[0])
    assert ours.luck == pytest.approx(-theirs.luck, abs=0.01) and ours.luck
