"""Creatures and battles for testing what the computer chooses."""

from msgspec.structs import replace

from game.ai.evaluation.analysis import analysis_of
from game.ai.evaluation.positions import PositionScorer
from game.ai.levels import computer
from game.model.commands import Decline, EndTurn
from game.model.effects import ApplyStatus
from game.model.events import Attacked
from game.model.powers import Attack
from game.model.prompts import Acting
from game.model.statuses import StatusEffect
from tests.support.d20 import damage, dummy, fight, trick
from tests.support.diagrams import only, play, unit, use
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


def play_rounds(battle, rounds, level="normal", sides=("upper",)):
    """The computer plays some sides for so many rounds, and the others do nothing. Returns all the events."""
    players, events = {side: computer(level) for side in sides}, []
    while battle.prompt and battle.round <= rounds:
        player = players.get(battle.prompt.side)
        idle = EndTurn() if isinstance(battle.prompt, Acting) else Decline()
        events += battle.apply(player.choose(battle) if player else idle)
    return events


def attacked_by(battle, events, name):
    """The names of all that a creature attacked, in order, without repeats."""
    attacks = [each for each in only(Attacked, events) if battle.units[each.unit].name == name]
    return list(dict.fromkeys(battle.units[each.target].name for each in attacks))


def scorer_of(battle, name="A"):
    analysis, subject = analysis_of(battle.view), unit(battle, name)
    return PositionScorer(battle.view, analysis, subject, analysis.actions(battle.view, subject, battle.turn.budget))


def square_of(battle, name):
    return unit(battle, name).space.square


SWORD = with_only()
ARCHER = with_only(trick("shot", shape="ranged", range=10, attack=Attack(6, "ac", (damage("1d10+4"),))))
BOTH = ("upper", "lower")
