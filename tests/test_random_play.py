"""Whatever is played, these things hold."""

from itertools import combinations
from random import Random

import pytest

from game.battle import Battle
from game.content.catalog import load_catalog
from game.ecs.steps import ContinueMove
from game.grid.space import distance
from game.grid.terrain import can_stand
from game.model import commands
from game.model.commands import Charge, Delay, Deploy, Place, Ready, Resign, Run, Shift, Use, Walk
from game.model.effects import ApplyStatus
from game.model.errors import Illegal
from game.model.events import Attacked, StatusBegan, Used
from game.model.prompts import Acting, Deploying, Placing, Reacting
from game.rules.registry import NAMES, rule_set
from tests.support.random_play import SIDE, random_battle, random_command

MOST_BATTLES = 300


def wild_command(battle, random):
    """Usually illegal."""

    def square():
        return random.randrange(-1, SIDE + 1), random.randrange(-1, SIDE + 1)

    def someone():
        return random.randrange(-1, len(battle.units) + 1)

    x, y = battle.active.space.square if battle.active else square()
    path = tuple((x + step, y + random.randint(-1, 1)) for step in range(1, random.randrange(9)))
    power = random.choice(
        [power.key for power in random.choice(list(battle.units.values())).creature.powers] + ["nothing"]
    )
    return random.choice(
        [
            Walk(path),
            Shift(path),
            Run(path),
            Charge(someone(), path),
            Use(power, tuple(someone() for _ in range(random.randrange(3))), random.choice((None, square()))),
            Ready(power),
            Delay(someone()),
            Place(square()),
            Deploy(someone(), square()),
            Resign("nobody"),
            commands.React(),
            commands.Begin(),
        ]
    )


def assert_everyone_has_room(battle):
    moving = {step.unit for step in battle.snapshot().pending.steps if isinstance(step, ContinueMove)}
    settled = [unit for unit in battle.units.values() if unit.present and unit.id not in moving]
    for unit in settled:
        assert can_stand(battle.board, unit.space), unit.name
        assert unit.hp <= unit.creature.hp
    for one, other in combinations([unit for unit in settled if unit.capabilities.conscious], 2):
        assert distance(one.space, other.space), (one.name, other.name)


def assert_illegal_changes_nothing(battle, command):
    before = battle.snapshot(), battle.prompt
    refusal = battle.refusal(command)
    assert battle.preview(command).refusal == refusal
    if refusal:
        with pytest.raises(Illegal) as raised:
            battle.apply(command)
        assert str(raised.value) == refusal
    assert (battle.snapshot(), battle.prompt) == before


def play_checked(battle, random, wanted):
    """Yields each command with its prompt and events. A twin, rebuilt at every prompt, must keep in step."""
    while battle.prompt:
        assert_illegal_changes_nothing(battle, wild_command(battle, random))
        before, prompt, command = battle.snapshot(), battle.prompt, random_command(battle, random, wanted)
        preview = battle.preview(command)
        assert preview.refusal is None
        if isinstance(prompt, Acting) and random.random() < 0.1:
            assert all(threat.severity > 0 and not threat.odds.refusal for threat in battle.danger().threats)
        assert battle.snapshot() == before
        with Battle(battle.scenario, snapshot=before) as twin:
            assert twin.prompt == prompt
            events = battle.apply(command)
            assert twin.apply(command) == events
            assert twin.snapshot() == battle.snapshot()
        if battle.may_undo and random.random() < 0.2:
            battle.undo()
            assert (battle.snapshot(), battle.prompt) == (before, prompt)
            assert battle.apply(command) == events
        if isinstance(command, Use) and events and isinstance(events[0], Used):
            promised = [odds.forecast.hit for odds in preview.odds if odds.forecast and odds.forecast.prepared]
            assert [event.chance for event in events if isinstance(event, Attacked)][: len(promised)] == promised
        assert_everyone_has_room(battle)
        yield prompt, command, events
    assert battle.outcome


def things_in(battle, prompt, command, events):
    yield from (type(prompt), type(command))
    for event in events:
        if isinstance(event, Used):
            yield event.power
        elif isinstance(event, StatusBegan):
            yield from event.status.status_effect.conditions
    for unit in battle.units.values():
        yield from unit.capabilities.conditions if unit.present else ()


def brought_by(power):
    imposed = [
        effect.status_effect for effect in power.hit + power.miss + power.always if isinstance(effect, ApplyStatus)
    ]
    return {power.key, *(condition for status_effect in imposed for condition in status_effect.conditions)}


@pytest.mark.parametrize("rules", NAMES)
def test_random_play_keeps_every_promise_and_meets_all_the_content(rules):
    creatures = load_catalog(rules).creatures
    verbs = {"walk": Walk, "shift": Shift, "run": Run, "charge": Charge, "use": Use, "ready": Ready, "delay": Delay}
    unseen = {power.key for creature in creatures.values() for power in creature.powers}
    unseen |= {*rule_set(rules).conditions, *(verbs[verb] for verb in rule_set(rules).verbs)}
    unseen |= {Acting, Deploying, Reacting, Deploy, *([Placing, Place] if rules == "d20" else [])}
    random = Random(rules)
    for number in range(MOST_BATTLES):
        wanted = {power.key for each in creatures.values() for power in each.powers if unseen & brought_by(power)}
        owners = [kind for kind, creature in creatures.items() if wanted & {power.key for power in creature.powers}]
        with random_battle(random, rules, kinds=random.choices(owners, k=4) if owners else None) as battle:
            for played in play_checked(battle, random, wanted if number % 2 else unseen):
                unseen.difference_update(things_in(battle, *played))
        if not unseen and number >= 15:
            break
    assert not unseen
