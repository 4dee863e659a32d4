"""What a battle needs to be one of several: wounds from before, dailies kept for later, and a way to retreat."""

import pytest
from msgspec.structs import replace

from game.ai.levels import computer
from game.battle import Battle
from game.model.commands import Leave, Use
from game.model.events import Outcome
from game.model.powers import Attack
from game.model.things import Exit
from tests.support.computer import play_rounds
from tests.support.d20 import damage, dummy, fight, trick
from tests.support.diagrams import play, scenario_from, unit

BACK = (Exit(((0, 0), (1, 0)), "upper", retreat=True),)
DAILY = trick("great_blow", usage="daily", attack=Attack(9, "ac", (damage("3d8+6"),)))


def test_a_creature_starts_with_the_surges_and_dailies_that_it_has_left():
    scenario = scenario_from("Ax", kinds={"A": dummy(DAILY)})
    tired = replace(scenario.units[0], surges=0, spent=(DAILY.key,))
    with Battle(replace(scenario, units=(tired, scenario.units[1]))) as battle:
        assert (unit(battle, "A").health.surges, unit(battle, "A").uses_left(DAILY)) == (0, 0)


def test_a_side_that_has_all_retreated_loses_and_lives():
    battle = fight("AB...x", retreats=BACK)
    play(battle, Leave())
    assert not battle.outcome
    assert battle.preview(Leave()).changes[0].outcome == Outcome("lower", "retreated")
    play(battle, Leave())
    assert (battle.outcome, battle.score.retreated) == (Outcome("lower", "retreated"), (0, 1))


def test_retreating_does_not_count_as_escaping():
    battle = fight("A...x.", retreats=BACK, exits=(Exit(((5, 0),), "upper"),))
    play(battle, Leave())
    assert battle.outcome.winner == "lower"


def test_only_its_own_side_can_retreat_by_an_exit():
    assert fight("x...A", retreats=BACK, order="xA").refusal(Leave())


@pytest.mark.parametrize(("hp", "retreats"), [(4, True), (20, False)])
def test_the_computer_retreats_only_when_it_is_all_but_beaten(hp, retreats):
    battle = fight("....A......x", retreats=BACK, hp={"A": hp})
    play_rounds(battle, 1)
    assert bool(battle.score.retreated) == retreats


@pytest.mark.parametrize(("saving", "hp", "spends"), [(None, 30, True), ("upper", 30, False), ("upper", 13, True)])
def test_the_computer_keeps_a_daily_for_a_later_battle_unless_it_is_losing(saving, hp, spends):
    battle = fight("Ax", {"A": replace(dummy(DAILY), surges=0)}, saves_dailies=saving, hp={"A": hp})
    assert (computer("normal").choose(battle) == Use(DAILY.key, (1,))) == spends
