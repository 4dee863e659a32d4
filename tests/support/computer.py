"""Creatures and battles for testing what the computer chooses."""

from msgspec.structs import replace

from game.model.commands import EndTurn
from game.model.effects import ApplyStatus
from game.model.statuses import StatusEffect
from tests.support.d20 import dummy, fight, trick
from tests.support.diagrams import play, use
from tests.support.turns import turn_of, uses


def with_only(*powers, **numbers):
    """A dummy with its melee basic attack, these powers and no others."""
    creature = dummy(**numbers)
    return replace(creature, powers=(creature.power("melee"), *powers))


def first_target(battle):
    return battle.units[uses(turn_of(battle))[0].targets[0]].name


def marked_by_x(diagram, creature, *powers, punishes=None, statuses=()):
    """A battle at the turn of A, whom x has just marked. y is the wounded enemy."""
    mark = StatusEffect("Taunt", conditions=("marked",), punishes=punishes)
    marker = with_only(trick("taunt", range=5, always=(ApplyStatus(mark),)), *powers)
    battle = fight(diagram, {"A": creature, "x": marker}, order="xA", hp={"y": 12}, conditions={"A": statuses})
    play(battle, use(battle, "taunt", "A"), EndTurn())
    return battle
