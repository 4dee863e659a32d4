"""The fit of the win chance works with the same model as the game, and finds weights that explain its battles."""

import numpy as np
import pytest
from scipy.optimize import check_grad

from game.ai.evaluation.forces import FightFeatures
from game.ai.evaluation.win_chances import FEATURE_SETS, Features, chances_from, read_weights
from game.model.things import Exit, Objective
from tests.support.things import door, field_scenario, room
from tools.tuning.chance_model import Sample, Table, by_name, fit
from tools.tuning.fit_chances import sample_of

WEIGHTS = np.concatenate([read_weights()[kind] for kind in FEATURE_SETS.values()])


@pytest.fixture(scope="module")
def sample():
    goals = {"exits": (Exit(((30, 0),), "upper"),), "objectives": (Objective(((0, 0),), 3),), "round_limit": 9}
    return sample_of(field_scenario(f"AB..xy{'.' * 25}", door((2, 0)), room(3, 0, 4), **goals), 1)


def test_the_fit_gives_the_same_chances_as_the_game(sample):
    assert len({type(race.features) for turn in sample.turns for race in turn.races}) > 2
    expected = [list(chances_from(turn, read_weights()).values()) for turn in sample.turns]
    assert Table([sample]).chances(WEIGHTS)[:, :-1] == pytest.approx(np.array(expected))


def test_its_gradient_is_that_of_its_loss(sample):
    table = Table([sample])
    loss, gradient = (lambda weights, part=part: table.loss(weights, table.results)[part] for part in (0, 1))
    assert check_grad(loss, gradient, WEIGHTS) < 1e-4


def test_it_finds_the_weight_that_explains_the_results(sample):
    nothing = FightFeatures(*[0.0] * len(FightFeatures._fields))
    turn = Features({"upper": nothing._replace(statuses=1.0), "lower": nothing}, sample.turns[0].races[:1])
    turn.races[0] = turn.races[0]._replace(features=turn.races[0].features._replace(time=20.0))
    samples = [Sample(sample.sides, [turn], winner) for winner in ["upper"] * 300 + ["lower"] * 100]
    assert by_name(fit(samples))["fight"]["statuses"] == pytest.approx(np.log(3), abs=0.02)
