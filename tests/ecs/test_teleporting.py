"""Teleports and hazards."""

import pytest

from game.model.commands import Place
from game.model.effects import GrantMove
from game.model.errors import Illegal
from tests.support.d20 import dummy, fight, lost, trick
from tests.support.diagrams import play, unit, use


def teleporting(diagram, target):
    """A battle in which A is about to choose where the target arrives, up to 2 squares away."""
    affects = "allies" if target.isupper() else "enemies"
    battle = fight(diagram, {"A": dummy(trick("send", range=5, affects=affects, always=(GrantMove("teleport", 2),)))})
    battle.apply(use(battle, "send", target))
    return battle


def test_an_enemy_can_be_teleported_past_a_hazard_but_not_into_it():
    battle = teleporting("Ax^.", "x")
    assert set(battle.prompt.paths) == {(3, 0)}
    with pytest.raises(Illegal):
        battle.apply(Place((2, 0)))


def test_no_part_of_a_large_enemy_can_be_teleported_into_a_hazard():
    assert set(teleporting("Axx.. #xx.^", "x").prompt.paths) == {(2, 0)}


def test_an_ally_can_be_teleported_into_a_hazard_and_takes_its_damage():
    battle = teleporting("AB^..x", "B")
    play(battle, Place((2, 0)))
    assert (unit(battle, "B").space.square, lost(battle, "B")) == ((2, 0), 5)
