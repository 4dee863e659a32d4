"""The heart of a turn: where to stand, and what to do there."""

from typing import NamedTuple

from game.ai.ground import Ground
from game.grid.space import Square
from game.model.commands import Charge, Command, Use
from game.model.turns import MoveKind


class Plan(NamedTuple):
    worth: float
    square: Square
    action: Command | None = None
    move_kind: MoveKind = "walk"
    """A walk gives way to a shift where that is safer."""
    sequel: tuple[Command, ...] = ()

    def commands(self, ground: Ground) -> list[Command]:
        if self.move_kind == "charge" and ground.means.charge and isinstance(self.action, Use):
            return [Charge(self.action.targets[0], ground.reach("charge", ground.means.charge).path(self.square))]
        return [
            command for command in (ground.move_to(self.square, self.move_kind), self.action, *self.sequel) if command
        ]


def worth_of(plan: Plan) -> float:
    return plan.worth
