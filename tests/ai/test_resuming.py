"""The computer chooses the same after a load, an undo or a takeover as in an unbroken battle."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import LEVELS, computer
from game.ai.players import hard
from game.ai.players.normal import Normal
from game.ai.players.resuming import ResumingPlayer
from game.battle import Battle
from game.content.maps import load_map
from game.model.commands import Use, Walk
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from game.simulation.series import computer_commands
from game.tasks import Task
from tests.support.d20 import fight
from tests.support.generated_battlefield import generated_battlefield


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 80)


def unbroken(scenario, level, most):
    """Yields the record before each command of a battle between plain players, and the command."""
    levels = dict.fromkeys(scenario.sides, level)
    with Battle(scenario, 3) as battle:
        record = Record.begin(battle, levels)
        for _, command in zip(range(most), computer_commands(battle, levels), strict=False):
            yield record, battle.prompt.side, command
            record = record.play(battle, command)


def resuming(level, side):
    return ResumingPlayer(partial(computer, level), side)


@pytest.mark.parametrize("level", LEVELS)
def test_a_battle_loaded_in_the_middle_of_a_plan_goes_the_same_way(level, tmp_path):
    def needs_the_record(record, command):
        with record.battle() as battle:
            return computer(level).choose(battle) != command

    steps = (step for name in ("ford", "bridge", "lair") for step in unbroken(load_map(name).playable(), level, 300))
    record, side, command = next(step for step in steps if needs_the_record(step[0], step[2]))
    write_battle(tmp_path / "saved", record)
    assert resuming(level, side).choose(read_battle(tmp_path / "saved").record) == command


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_player_takes_over_at_every_command_with_the_same_choice(level):
    for scenario in load_map("ford").playable(), generated_battlefield(Random(1), "glance"):
        for record, side, command in unbroken(scenario, level, 16 if level == "hard" else 120):
            assert resuming(level, side).choose(record) == command


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_thinking_that_is_canceled_or_unused_changes_nothing(level):
    scenario = load_map("ford").playable()
    players = {side: resuming(level, side) for side in scenario.sides}
    for record, side, command in unbroken(scenario, level, 40):
        task = Task(partial(players[side].choose, record))
        task.run(until=0)
        task.cancel()
        assert [players[side].choose(record) for _ in range(2)] == [command, command]


def test_it_thinks_once_for_each_command_of_an_unbroken_battle(monkeypatch):
    scenario, calls, choose = load_map("ford").playable(), [], Normal.choose
    steps = list(unbroken(scenario, "normal", 60))
    monkeypatch.setattr(Normal, "choose", lambda *given: calls.append(1) or choose(*given))
    players = {side: resuming("normal", side) for side in scenario.sides}
    assert [players[side].choose(record) for record, side, _ in steps] == [command for *_, command in steps]
    assert len(calls) == len(steps)


@pytest.mark.parametrize("recorded", [Walk(((1, 0),)), Use("no_such_power")], ids=["a person's", "now illegal"])
def test_it_plans_afresh_after_a_command_that_it_would_not_have_given(recorded):
    with fight("A....x") as battle:
        record = Record.begin(battle, {}).play(battle, Walk(((1, 0),)))
        (turn,) = record.recorded_turns
        turn = replace(turn, played=(replace(turn.played[0], command=recorded),))
        assert resuming("normal", "upper").choose(replace(record, recorded_turns=(turn,))) == Normal().choose(battle)
