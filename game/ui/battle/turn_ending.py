"""Decides when a turn ends itself, and when End turn asks first."""

from game.model.phrases import possessive
from game.ui.app.loop import App
from game.ui.battle.decisions import Decision
from game.ui.battle.exploring import Exploring
from game.ui.battle.match import Match
from game.ui.battle.plans import Plan
from game.ui.battle.turn import TurnDecision


class TurnEnding:
    """A turn ends itself only after a command of the player's, with nothing left to do or to take back.

    Something that the player is saving lets it end only if the preview of that command said so.
    """

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._acted_in: int | None = None
        self._announced = False
        self._ended: int | None = None
        """The number of the last turn that ended itself."""

    def is_on(self, decision: Decision | None) -> bool:
        in_a_fight = isinstance(decision, TurnDecision) and not isinstance(decision, Exploring)
        return in_a_fight and self._app.settings.ends_turns

    def would_follow(self, turn: TurnDecision, plan: Plan | None) -> bool:
        return plan is not None and plan.ends_turn and self.is_on(turn) and not turn.kept_open

    def observe(self, turn: TurnDecision, plan: Plan | None) -> None:
        """Notes that the player has given a command."""
        self._acted_in, self._announced = turn.number, self.would_follow(turn, plan)

    def wait(self) -> None:
        """Keeps the turn from ending itself before the player's next command."""
        self._acted_in = None

    def ends_now(self, turn: TurnDecision) -> bool:
        """Returns whether to end a turn without asking the player, and if so remembers it."""
        left = turn.remaining
        has_more = left.reasons or self._match.may_undo or (left.saved and not self._announced)
        if has_more or turn.kept_open or self._acted_in != turn.number or not self.is_on(turn):
            return False
        self._ended = turn.number
        return True

    def warnings(self, turn: TurnDecision) -> list[str]:
        """Returns sentences on why End turn may be a mistake."""
        by_habit = self._ended == turn.number - 1 and self._acted_in != turn.number
        last = f"The last turn ended by itself. This one is {possessive(turn.unit.name)}, who has not acted yet."
        return [last] if by_habit else turn.reminders
