"""A plan for a turn, and the plans that only move away from harm."""

from functools import reduce
from operator import attrgetter, or_

from game.ai.evaluation.positions import PositionScorer
from game.grid.space import Square
from game.model.commands import Charge, Command, Use
from game.model.fields import Frozen
from game.model.turns import MoveKind

LOSING_CONTACT = 0.15
"""The share of its threat that a melee fighter gives up by stepping away from its enemy."""


class Plan(Frozen):
    """A square to move to, and what to do there."""

    value: float
    square: Square
    action: Command | None = None
    move_kind: MoveKind = "walk"
    """A walk becomes a shift where that is safer."""
    then: tuple[Command, ...] = ()
    is_errand: bool = False
    """It is a step toward an exit, or toward getting past an obstacle, so its `value` means nothing."""

    def does_anything(self, scorer: PositionScorer) -> bool:
        """Whether it moves or acts."""
        return bool(self.action) or self.square != scorer.unit.space.square

    def commands(self, scorer: PositionScorer) -> list[Command]:
        if self.move_kind == "charge" and scorer.actions.charge and isinstance(self.action, Use):
            return [Charge(self.action.targets[0], scorer.reach("charge", scorer.actions.charge).path(self.square))]
        move = scorer.move_to(self.square, self.move_kind)
        return list(filter(None, (move, self.action, *self.then)))


value_of = attrgetter("value")


def withdraw(scorer: PositionScorer) -> Plan | None:
    """Returns a move to the best safe position, unless it already stands on one."""
    best = scorer.best_positions
    return None if best & scorer.start else Plan(-scorer.best_of(scorer.start)[0], scorer.nearest(best))


def leave_zone(scorer: PositionScorer) -> Plan | None:
    """Returns a move out of the harmful zones that it stands in, and next to an enemy if it fights in melee."""
    zones = [(cost, inside) for cost, inside in scorer.harmful_zones() if inside & scorer.start]
    if not zones:
        return None
    saved, outside = sum([cost for cost, _ in zones]), ~reduce(or_, [inside for _, inside in scorer.harmful_zones()])
    if not (places := scorer.safe & outside):
        places, saved = scorer.provoking & outside, saved - scorer.provoke_cost
    if scorer.enemies and not scorer.rating.shooter and (scorer.gap == 1 or not scorer.has_features):
        beside = scorer.window.within(scorer.enemies[0].space, 1, scorer.unit.space.size)
        saved -= 0.0 if places & beside else LOSING_CONTACT * scorer.rating.threat
        places = places & beside or places
    elif not scorer.rating.shooter:  # it has business here, such as a gate to break
        places = places & scorer.window.within(scorer.unit.space, 2, scorer.unit.space.size) or places
    return Plan(saved, scorer.nearest(scorer.best_of(places)[1])) if places and saved > 0 else None
