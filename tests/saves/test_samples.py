"""What players have stored must open whole in every later version."""

import json

import pytest

from game.model.commands import React
from game.rules.registry import NAMES
from game.saves.envelope import VERSION
from game.saves.reading import read_battle
from tests.support.saving import SAMPLES, carried_on
from tools.samples import defaults

FILES = sorted(SAMPLES.glob("*.bloodied"))


def test_each_rule_set_has_a_sample_of_this_version():
    assert {f"{VERSION}-{rules}" for rules in NAMES} <= {path.stem for path in FILES}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sample_opens_at_its_reaction_prompt_and_can_be_fought_to_the_end(path):
    record = read_battle(path).record
    with record.battle() as battle:
        assert battle.snapshot() == record.now
        assert React() in battle.legal_commands()
    assert carried_on(record, 10_000).now.score.outcome


def test_no_default_has_changed_under_the_files_that_leave_it_out():
    """A new field only needs `python -m tools.samples`. A changed default needs a new version of the format."""
    assert defaults() == json.loads((SAMPLES / f"{VERSION}-defaults.json").read_text("utf-8"))
