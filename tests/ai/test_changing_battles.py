"""Every level plays on when units join, terrain changes and statuses grant powers."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import LEVELS, computer
from game.ai.players import hard
from game.battle import Battle
from game.model.commands import EndTurn, React
from game.model.effects import AddThing, AddUnit, ApplyStatus
from game.model.events import JoinedBattle, Used
from game.model.powers import Attack
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import StatusEffect
from game.model.triggers import NAMED_TRIGGERS, Trigger
from game.rules.registry import NAMES
from game.simulation.series import computer_commands
from tests.support.computer import play_rounds, with_only
from tests.support.d20 import ATTACK, damage, fight, trick
from tests.support.diagrams import only, pass_until, play, scenario_from, unit, use
from tests.support.generated_content import generated_scenario
from tests.support.turns import kinds, turn_of

SWORD = with_only()
SMITE = trick("smite", attack=Attack(10, "ac", (damage(12),)))
RIPOSTE = trick("riposte", action="reaction", triggers=(NAMED_TRIGGERS["missed"],), attack=ATTACK)
every_level = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 80)


def granting(power):
    return StatusEffect("Gift", "end_of_encounter", powers=(power.key,))


def play_out(battle, level):
    """Plays to the end, and returns the events. An illegal command raises."""
    levels = dict.fromkeys(battle.scenario.sides, level)
    return [event for command in computer_commands(battle, levels) for event in battle.apply(command)]


def scenario_with_event(diagram, effect, things=()):
    """The map causes an effect whenever a round starts."""
    event = trick("event", action="automatic", triggers=(Trigger("round_start", "any"),), always=(effect,))
    things = (ThingSetup("Map", powers=("event",)), *things)
    return scenario_from(diagram, kinds={"A": SWORD, "x": SWORD}, powers=(event,), things=things, round_limit=6)


@every_level
def test_a_kind_that_was_not_on_the_board_joins_attacks_and_is_attacked(level):
    scenario = scenario_with_event("A... .... ...x", AddUnit(UnitSetup("Imp", "imp", "lower", (0, 1))))
    scenario = replace(scenario, creatures=scenario.creatures | {"imp": with_only(kind="imp", hp=8)})
    events = play_out(Battle(scenario, 1), level)
    imps, used = {event.unit for event in only(JoinedBattle, events)}, only(Used, events)
    assert any(event.unit in imps for event in used)
    assert any(imps.intersection(event.targets) for event in used)


@every_level
def test_it_fights_through_a_wall_that_has_opened(level):
    scenario = scenario_with_event("A.#.x", AddThing(ThingSetup("Breach", ((2, 0),), "open")))
    assert only(Used, play_out(Battle(scenario), level))


@every_level
def test_it_goes_around_a_wall_that_has_risen_since_its_last_turn(level):
    wall = AddThing(ThingSetup("Wall", ((8, 0), (8, 1)), "wall"))
    mason = with_only(trick("build", shape="personal", always=(wall,)))
    diagram = """
        A.....................x
        .......................
        .......................
    """
    battle = fight(diagram, {"A": SWORD, "x": mason}, conditions={"A": ["slowed"], "x": ["immobilized"]})
    turn_of(battle, level)
    play(battle, use(battle, "build"), EndTurn())
    play_rounds(battle, 7, level)
    assert unit(battle, "A").space.x > 8


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_uses_an_attack_once_it_has_been_granted(level):
    blesser = with_only(trick("bless", affects="allies", always=(ApplyStatus(granting(SMITE)),)))
    battle = fight("BAx", {"A": SWORD, "B": blesser, "x": with_only(hp=90)}, powers=(SMITE,))
    assert "melee" in kinds(turn_of(battle, level))
    play(battle, use(battle, "bless", "A"))
    pass_until(battle, "A")
    assert "smite" in kinds(turn_of(battle, level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_a_granted_reaction(level):
    battle = fight("Ax", order="x", dice=(2,), conditions={"A": [granting(RIPOSTE)]}, powers=(RIPOSTE,))
    battle.apply(use(battle, "melee", "A"))
    assert computer(level).choose(battle) == React()


def test_it_uses_a_power_that_grants_it_a_better_attack():
    rage = trick("rage", action="minor", shape="personal", usage="encounter", always=(ApplyStatus(granting(SMITE)),))
    assert "rage" in kinds(turn_of(fight("Ax", {"A": with_only(rage)}, powers=(SMITE,))))


@pytest.mark.parametrize(("side", "summons"), [("upper", True), ("lower", False)])
def test_it_summons_an_ally_but_not_an_enemy(side, summons):
    effect = AddUnit(UnitSetup("Imp", "dummy x", side, (0, 0)))
    summoner = with_only(trick("summon", action="minor", shape="personal", usage="encounter", always=(effect,)))
    assert ("summon" in kinds(turn_of(fight(".Ax", {"A": summoner})))) == summons


@every_level
@pytest.mark.parametrize("rules", NAMES)
def test_it_gives_only_legal_commands_with_generated_powers_and_traps(rules, level):
    for seed in range(1 if level == "hard" else 5):
        with Battle(generated_scenario(Random(seed), rules), seed) as battle:
            play_out(battle, level)
            assert battle.outcome
