from random import Random

import pytest
from msgspec.structs import replace

from game.model.commands import Begin, EndTurn, Walk
from game.model.errors import Illegal
from game.model.prompts import Acting, Deploying, Placing, Reacting
from game.rules.registry import NAMES
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.replay_index import ReplayIndex
from game.saves.writing import BattleEncoder
from tests.support.diagrams import battle_from
from tests.support.random_play import random_battle, random_command
from tests.support.saving import fought, random_records

PEOPLE = {"upper": "person", "lower": "person"}
PROMPTS = {"d20": {Deploying, Acting, Reacting, Placing}}


@pytest.mark.parametrize("rules", NAMES)
def test_saving_and_loading_before_every_command_changes_nothing(rules, tmp_path):
    path, met = tmp_path / "battle", set()
    for seed in range(3):
        random, packer = Random(seed), BattleEncoder()
        with random_battle(random, rules, round_limit=3) as unbroken:
            record = Record.begin(unbroken, dict.fromkeys(unbroken.scenario.sides, "person"))
            while unbroken.prompt:
                path.write_bytes(packer.pack(record))
                loaded = read_battle(path, past=False).record
                with loaded.battle() as reloaded:
                    assert reloaded.prompt == unbroken.prompt
                    assert reloaded.legal_commands() == unbroken.legal_commands()
                    met.add(type(unbroken.prompt))
                    command = random_command(unbroken, random)
                    record = record.play(unbroken, command)
                    assert tuple(reloaded.apply(command)) == record.recorded_turns[-1].played[-1].events
                    assert reloaded.snapshot() == record.now
        path.write_bytes(packer.pack(record))
        assert read_battle(path).record.recorded_turns == record.recorded_turns
    assert met >= PROMPTS.get(rules, {Deploying, Acting, Reacting})


@pytest.mark.parametrize("rules", NAMES)
def test_every_turn_of_random_play_passes_the_checks_on_loading(rules, tmp_path):
    for seed in range(100, 103):
        *_, record = random_records(rules, seed)
        (tmp_path / "battle").write_bytes(BattleEncoder().pack(record))
        assert read_battle(tmp_path / "battle").record.now == record.now


def test_each_turn_holds_the_state_at_its_start():
    record = fought("ford", 40)
    numbers = [recorded_turn.start.turn.number for recorded_turn in record.recorded_turns]
    assert numbers == sorted(set(numbers)) and numbers[0] == 0
    assert [played.command for played in record.recorded_turns[0].played] == [Begin(), Begin()]


def test_undo_removes_what_it_took_back():
    with battle_from("A.... ....B ..... x....") as battle:
        start = Record.begin(battle, PEOPLE)
        walked = start.play(battle, Walk(((1, 0),)))
        next_turn = walked.play(battle, EndTurn()).play(battle, Walk(((3, 1),)))
        assert len(next_turn.recorded_turns) == 2
        back = next_turn.undo(battle).undo(battle)
        assert (back.recorded_turns, back.now) == (walked.recorded_turns, walked.now)
        assert back.undo(battle).recorded_turns == ()
        with pytest.raises(Illegal):
            start.undo(battle)


def test_any_moment_can_be_taken_up():
    records = list(random_records("d20", 4))[:60]
    replay_index = ReplayIndex(records[-1])
    for moment, record in enumerate(records, 1):
        assert (replay_index.until(moment).now, replay_index.until(moment).recorded_turns) == (
            record.now,
            record.recorded_turns,
        )


@pytest.mark.parametrize("change", [{"events": ()}, {"command": Begin()}])
def test_a_moment_that_the_rules_no_longer_lead_to_gives_way_to_the_last_that_they_do(change):
    record = fought("ford", 40)
    number, recorded_turn = next(
        (n, each) for n, each in enumerate(record.recorded_turns) if n and len(each.played) > 2
    )
    first, second, *rest = recorded_turn.played
    changed = replace(recorded_turn, played=(first, replace(second, **change), *rest))
    taken = replace(record, recorded_turns=(*record.recorded_turns[:number], changed)).until(number, 3)
    assert taken.now == record.until(number, 1).now


def test_a_recap_starts_where_a_side_gave_up_the_board_whatever_it_has_answered_or_begun_since():
    with battle_from("A.... x.... ....y", order="Axy") as battle:
        record = Record.begin(battle, PEOPLE).play(battle, EndTurn()).play(battle, Walk(((1, 2),)))
        assert isinstance(battle.prompt, Reacting)
        for command in (battle.legal_commands()[0], EndTurn(), EndTurn(), Walk(((1, 0),))):
            record = record.play(battle, command)
    assert ReplayIndex.since_last_turn(record, "upper").first == 0
    assert ReplayIndex.since_last_turn(record, "lower").first == 4
