"""When `normal` and `hard` stop fighting to help a dying ally."""

import pytest
from msgspec.structs import replace

from game.model.commands import EndTurn
from tests.support.d20 import bundled, fight
from tests.support.diagrams import pass_until, play, unit, use
from tests.support.turns import kinds, turn_of

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def with_b_dying(diagram, helper="fighter", x_hp=None, winded=False):
    """A battle at the turn of A, just after x has downed B."""
    creatures = {"A": bundled(helper), "B": bundled("rogue"), "x": replace(bundled("goblin"), speed=2)}
    battle = fight(diagram, creatures, order="BxA", hp={"B": 1} | ({"x": x_hp} if x_hp else {}))
    play(battle, *[use(battle, "second_wind")] * winded, EndTurn())
    play(battle, use(battle, "ranged", "B"), dice=[19, 6], react=False)
    pass_until(battle, "A")
    assert unit(battle, "B").capabilities.health_state.state == "dying"
    return battle


@both_levels
def test_it_raises_an_adjacent_ally(level):
    battle = with_b_dying("AB........x")
    assert "first_aid" in kinds(turn_of(battle, level)) and unit(battle, "B").up


@both_levels
def test_it_walks_over_to_do_so(level):
    battle = with_b_dying("A...B........x")
    assert "first_aid" in kinds(turn_of(battle, level)) and unit(battle, "B").up


def test_normal_would_rather_finish_the_last_enemy():
    battle = with_b_dying("BAx", x_hp=1)
    assert kinds(turn_of(battle))[0] != "first_aid"


@both_levels
def test_a_healer_uses_its_minor_action_instead(level):
    battle = with_b_dying("AB......x", "cleric")
    done = kinds(turn_of(battle, level))
    assert "mending_prayer" in done and "first_aid" not in done


@both_levels
def test_it_fights_on_while_an_ally_with_no_second_wind_has_failed_no_death_save(level):
    battle = with_b_dying("BAx", winded=True)
    assert "first_aid" not in kinds(turn_of(battle, level))
