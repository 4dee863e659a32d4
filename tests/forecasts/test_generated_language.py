"""Content that combines the parts of the language at random plays, previews truly, saves and ends."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import computer
from game.battle import Battle
from game.model.commands import Charge, Place, React, Run, Shift, Use, Walk
from game.model.events import AuraTriggered, JoinedBattle, Resized, ThingAdded, Used
from game.model.prompts import Acting, Choosing, Placing, Reacting
from game.rules.registry import NAMES
from game.saves.narration import narrate
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from tests.support.checked_play import play_checked
from tests.support.generated_language import language_scenario
from tests.support.preview_checks import Checker
from tests.support.random_play import random_command

MOST_COMMANDS = 3000


def battles(rules, count):
    for seed in range(count):
        random = Random(f"{rules} {seed}")
        with Battle(language_scenario(random, rules), seed) as battle:
            yield battle, random


@pytest.mark.parametrize("rules", NAMES)
def test_random_play_keeps_every_promise_and_meets_each_kind_of_part(rules):
    unseen = {
        Choosing,
        Placing,
        Reacting,
        "stage",
        "automatic",
        "free",
        ThingAdded,
        AuraTriggered,
        JoinedBattle,
        Resized,
    }
    for battle, random in battles(rules, 40):
        for prompt, _, events in islice(play_checked(battle, random, ()), 60):
            unseen -= {type(prompt), *(each.occasion if isinstance(each, Used) else type(each) for each in events)}
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize(("rules", "count"), [("d20", 6), ("glance", 1), ("percentile", 2)])
def test_previews_say_what_then_happens(rules, count):
    checker = Checker()
    for battle, random in battles(rules, count):
        for _ in range(40):
            command = battle.prompt and random_command(battle, random)
            if isinstance(command, Walk | Shift | Run | Charge | Use | React | Place):
                checker.check(battle, command)
            if command:
                battle.apply(command)
    checker.assert_unbiased()
    assert set(+checker.seen) >= ({"roll", "stage", "total"} if rules == "d20" else {"roll"})


@pytest.mark.parametrize("rules", NAMES)
def test_a_battle_saved_in_the_middle_of_a_power_goes_on_the_same(rules, tmp_path):
    saved_at = set()
    for battle, random in battles(rules, 3):
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person"))
        while battle.prompt and battle.turn.number < 10:
            before, prompt, command = record, battle.prompt, random_command(battle, random)
            record = record.play(battle, command)
            if not isinstance(prompt, Acting) or random.random() < 0.1:
                write_battle(tmp_path / "battle", replace(before, recorded_turns=before.recorded_turns[-1:]))
                with read_battle(tmp_path / "battle").record.battle() as twin:
                    assert tuple(twin.apply(command)) == record.recorded_turns[-1].played[-1].events
                    assert twin.snapshot() == record.now
                saved_at.add(type(prompt))
    assert saved_at >= {Acting, Choosing, Reacting}


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("rules", NAMES)
def test_the_computer_plays_it_to_the_end_and_the_log_tells_it(rules, level):
    for battle, _ in battles(rules, 3):
        players, events = {side: computer(level) for side in battle.scenario.sides}, []
        for _ in range(MOST_COMMANDS):
            events += battle.apply(players[battle.prompt.side].choose(battle)) if battle.prompt else []
        assert battle.outcome
        assert not [line for line in narrate(battle.scenario, battle.snapshot().roster, events) if "{" in line.text]
