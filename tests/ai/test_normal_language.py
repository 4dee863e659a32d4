"""What `normal` makes of extra actions, zones and walls."""

import pytest

from game.model.commands import EndTurn
from game.model.events import Used
from tests.support.d20 import fight
from tests.support.diagrams import only, play, unit, use
from tests.support.sheets import catalog_from
from tests.support.turns import kinds, turn_of, uses


def with_power(text):
    """A monster with a club and one more power. `;` stands for a line end."""
    sheet = f'[monster.own];melee = {{ damage = "1d8+3" }};powers = "trick";[power.trick];usage = "encounter";{text}'
    return catalog_from("d20", sheet.replace(";", "\n")).creatures["own"]


@pytest.mark.parametrize(("diagram", "used"), [("Ax", True), ("A...................x", False)])
def test_it_keeps_an_extra_action_until_it_has_a_target(diagram, used):
    hasty = with_power('action = "minor";shape = "personal";always = { damage = 1, extra_action = true }')
    assert ("trick" in kinds(turn_of(fight(diagram, {"A": hasty})))) == used


@pytest.mark.parametrize(("diagram", "used"), [("Ax", True), ("A...................x", False)])
def test_it_makes_a_helpful_zone_only_where_its_side_will_stay(diagram, used):
    zone = '{ radius = 1, affects = "allies", bonus = { damage = 8 } }'
    blesser = with_power(f'action = "minor";shape = "personal";always = {{ zone = {zone} }}')
    assert ("trick" in kinds(turn_of(fight(diagram, {"A": blesser})))) == used


def test_it_lays_a_wall_through_the_most_enemies():
    mason = with_power('shape = "wall";size = 3;damage = "3d8"')
    battle = fight("......x A..w..y ......z", {"A": mason}, conditions={"A": ["immobilized"]})
    [wall] = only(Used, battle.fork().apply(uses(turn_of(battle.fork()))[0]))
    assert set(wall.targets) == {unit(battle, name).id for name in "xyz"}


@pytest.mark.parametrize(("radius", "damage", "leaves"), [(0, 2, True), (1, 30, True), (1, 1, False)])
def test_it_attacks_and_then_steps_out_of_a_zone_that_is_worth_leaving(radius, damage, leaves):
    zone = f"{{ radius = {radius}, on_end = {{ damage = {damage} }} }}"
    winder = with_power(f"always = {{ zone = {zone}, until = 'end of encounter' }}")
    battle = fight("...... ...... ..Ax.. ...... ......", {"A": with_power("damage = 1"), "x": winder}, order="xA")
    play(battle, use(battle, "trick", "A"), EndTurn())
    inside = {square for auras in battle.view.auras.values() for square in auras[0].squares}
    assert uses(turn_of(battle)) and (unit(battle, "A").space.square not in inside) == leaves
