"""On content that nobody has seen, a preview says what then happens."""

from random import Random

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.model.commands import Charge, Place, React, Run, Shift, Use, Walk
from game.model.prompts import Placing
from game.rules.registry import NAMES
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from tests.support.generated_content import generated_scenario
from tests.support.preview_checks import Checker, most_harmful
from tests.support.random_play import random_command

ODDS = {"roll", "no roll", "effect", "can down", "forced fall", "forced hazard", "hazard", "power", "healing"}
REACTIONS = {"opportunity", "attack", "hit", "miss", "bloodied", "move"}
NEW_POWERS = {f"power_{number}" for number in range(3)}


def play_and_check(rules, seeds, commands=45):
    checker = Checker()
    for seed in seeds:
        random = Random(seed)
        with Battle(generated_scenario(random, rules), seed) as battle:
            for _ in range(commands):
                if not battle.prompt:
                    break
                command = random_command(battle, random, NEW_POWERS if random.random() < 0.3 else ())
                if isinstance(battle.prompt, Placing) and random.random() < 0.5:
                    command = most_harmful(battle, battle.prompt)
                if isinstance(command, Walk | Shift | Run | Charge | Use | React | Place):
                    checker.check(battle, command)
                battle.apply(command)
    checker.assert_unbiased()
    return +checker.seen


@pytest.mark.parametrize(("rules", "battles"), [("d20", 16), ("glance", 2), ("percentile", 12)])
def test_previews_give_the_reactions_that_are_offered_and_the_frequencies_of_damage_and_going_down(rules, battles):
    seen = play_and_check(rules, range(battles))
    assert set(seen) >= (ODDS | REACTIONS | {"fall", "mark"} if rules == "d20" else {"roll", "no roll", "effect"})


@pytest.mark.parametrize("rules", NAMES)
def test_generated_battles_survive_saving_before_every_command(rules, tmp_path):
    random = Random(rules)
    with Battle(generated_scenario(random, rules), 1) as battle:
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person"))
        while battle.prompt and battle.turn.number < 12:
            write_battle(tmp_path / "battle", replace(record, recorded_turns=record.recorded_turns[-1:]))
            command = random_command(battle, random)
            loaded = read_battle(tmp_path / "battle").record
            record = record.play(battle, command)
            with loaded.battle() as twin:
                assert tuple(twin.apply(command)) == record.recorded_turns[-1].played[-1].events
                assert twin.snapshot() == record.now
