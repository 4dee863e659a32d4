"""A move that a power offers its user, shown as a part of the turn that goes on after it."""

from dataclasses import replace

from game.battle import Battle
from game.grid.space import Square
from game.model.commands import Decline, Place
from game.model.prompts import Acting, Placing
from game.ui.battle.decisions import Placement
from game.ui.battle.odds_words import manner_name
from game.ui.battle.plans import Plan, Spending
from game.ui.battle.remaining import Reason
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.highlights import Highlight
from game.ui.battle.view.markup import Tag


def is_own_move(battle: Battle, prompt: Placing) -> bool:
    """Returns whether the active creature is offered a move by a power of its own."""
    return prompt.unit == prompt.source == battle.turn.slot.unit and not battle.coming_stages()


def decline_into_turn(fork: Battle, prompt: Placing) -> bool:
    """Declines a move. Returns whether the same turn goes on at once, with nothing rolled or found on the way."""
    fork.apply(Decline())
    return fork.prompt == Acting(prompt.side, prompt.unit) and fork.may_undo is not None


class MoveOffer(TurnDecision):
    """The rest of the turn, as if the move were declined. A click on one of its squares takes it, and any other
    command declines it first."""

    def __init__(self, declined: Battle, offer: Placement, last: TurnDecision | None) -> None:
        super().__init__(declined, Acting(offer.prompt.side, offer.prompt.unit), last)
        self.offer = offer
        free_move = Reason(f"{self.unit.name} can still {manner_name(offer.manner).lower()}")
        self.remaining = self.remaining._replace(reasons=(free_move, *self.remaining.reasons))

    @property
    def _is_shown(self) -> bool:
        return not (self.ability or self.legs or self.pinning)

    @property
    def help_line(self) -> str:
        if not self._is_shown:
            return super().help_line
        return f"{manner_name(self.offer.manner)} to a gold square for free, or just play on."

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        own = super().floor_highlights
        if not self._is_shown:
            return own
        offered = frozenset().union(*(each.squares for each in self.offer.floor_highlights))
        return *(
            each._replace(squares=each.squares - offered, within=each.within | offered) for each in own
        ), *self.offer.floor_highlights

    @property
    def tags(self) -> list[Tag]:
        return self.offer.tags if self._is_shown else super().tags

    def _plan(self, square: Square | None) -> Plan | None:
        plan = self.offer.plan(square) if square and self._is_shown else None
        if not (plan and plan.commands and isinstance(place := plan.commands[0], Place)):
            return super()._plan(square)
        return replace(plan, before_granted=(self.offer.battle.snapshot(), place), spending=Spending(self.budget))
