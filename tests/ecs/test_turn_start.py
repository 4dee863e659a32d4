"""Regeneration at the start of a turn."""

import pytest

from game.model.events import Healed
from game.model.statuses import StatusEffect
from tests.support.d20 import damage, dummy, fight
from tests.support.diagrams import only, pass_until, unit

REGENERATION = StatusEffect("Regeneration", "end_of_encounter", regeneration=5)


def after_its_turn(hp, *more):
    """The hit points of a regenerating creature after one turn, and each amount that it was healed by."""
    kinds = {"A": dummy(traits=(REGENERATION,))}
    # A 10 passes a death save without reviving anyone.
    battle = fight("AB..x", kinds, hp={"A": hp}, conditions={"A": more}, order="xAB", dice=(10, 10))
    events = pass_until(battle, "B")
    return unit(battle, "A").hp, [healed.amount for healed in only(Healed, events)]


@pytest.mark.parametrize(("hp", "expected"), [(1, (6, [5])), (28, (30, [2])), (30, (30, []))])
def test_regeneration_heals_the_wounded_up_to_full_hit_points(hp, expected):
    assert after_its_turn(hp) == expected


def test_the_dying_do_not_regenerate():
    assert after_its_turn(0) == (0, [])


def test_a_creature_downed_by_ongoing_damage_does_not_regenerate():
    assert after_its_turn(2, StatusEffect("Burn", "save_ends", ongoing=damage(5))) == (-3, [])


def test_only_the_highest_regeneration_counts():
    assert after_its_turn(10, StatusEffect("Renewal", "end_of_encounter", regeneration=3)) == (15, [5])
