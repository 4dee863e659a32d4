"""Makes the decisions that need no player: the computer's, preset reactions, a plan's later commands, a party's."""

import time
from collections.abc import Sequence
from functools import partial

from game.ai.levels import LEVELS, computer
from game.ai.party.routine import PartyRoutine
from game.ai.players.resuming import ResumingPlayer
from game.model.commands import Begin, Command, Decline, React
from game.model.events import Event
from game.model.prompts import Acting, Deploying, Reacting
from game.saves.settings import OPPORTUNITY_ATTACK
from game.tasks import Task, checkpoint
from game.ui.app.loop import App
from game.ui.battle.match import Match
from game.ui.battle.plans import FollowUp


def reaction_key(prompt: Reacting) -> str:
    """Returns the key of a reaction's preset answer in the settings."""
    return OPPORTUNITY_ATTACK if prompt.cause == "opportunity" else prompt.use.power


class AutoPlay:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._players = {
            side: ResumingPlayer(partial(computer, level), side)
            for side, controller in match.controllers.items()
            for level in LEVELS
            if level == controller
        }
        self._thinking: Task[Command] | None = None
        self._follow_ups: list[FollowUp] = []
        """What is left of a plan."""
        self._planned_turn = 0
        self.routine: PartyRoutine | None = None
        """The party's order in progress. It outlasts a decision that comes up on the way."""

    @property
    def computers_move(self) -> bool:
        prompt = self._match.battle.prompt
        return prompt is not None and prompt.side in self._players

    def give(self, command: Command, follow_ups: Sequence[FollowUp] = (), declining: bool = False) -> None:
        """Applies a command. Each of the `follow_ups` is given later, if the battle gets there as planned.

        With `declining`, the move that is on offer is declined first, and one undo takes back both.
        """
        if follow_ups:
            self._follow_ups, self._planned_turn = list(follow_ups), self._match.battle.turn.number
        self._wait_for_the_disk()
        found = self._match.battle.discoveries
        events: list[Event] = []
        if declining:
            commands = iter((Decline(), command))
            self._match.apply_all(lambda _: next(commands, None))
        else:
            events = self._match.apply(command)
        if self._match.battle.discoveries != found:  # the plan was made without knowing of it
            self._follow_ups.clear()
        if self.routine:
            self.routine.observe(events)

    def explore(self) -> str:
        """Plays the party's turns until its routine ends, or somebody must decide. Returns any interruption."""
        battle, routine = self._match.battle, self.routine
        assert routine

        def next_command(events: Sequence[Event]) -> Command | None:
            routine.observe(events)
            if not isinstance(battle.prompt, Acting):
                return None if self.computers_move else self._preset_answer()
            return routine.next_command()

        self._wait_for_the_disk()
        self._match.apply_all(next_command)
        if battle.prompt and not isinstance(battle.prompt, Acting):
            return ""
        self.routine = None
        return routine.interruption

    def _wait_for_the_disk(self) -> None:
        while self._match.saving:
            checkpoint()
            time.sleep(0.001)

    def forget(self) -> None:
        """Drops the computer's thinking so far, because the battle has changed."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def undo(self) -> None:
        """Undoes back to the last decision that a person really made."""
        self._follow_ups.clear()
        self.routine = None
        self._match.undo()
        while self._match.may_undo and self._preset_answer():
            self._match.undo()

    def think(self, until: float) -> None:
        """Lets the computer think until a `time.perf_counter`, if the decision is its own."""
        battle = self._match.battle
        if battle.prompt and self.computers_move:
            self._thinking = self._thinking or Task(
                partial(self._players[battle.prompt.side].choose, self._match.record)
            )
            self._thinking.run(until)

    @property
    def computers_choice(self) -> Command | None:
        """The computer's command, once it has one and the one before is saved."""
        thinking = self._thinking
        return thinking.result if thinking and thinking.done and not self._match.saving else None

    def automatic_command(self) -> Command | None:
        """Returns the command that answers a person's prompt without asking them, if any."""
        return self._preset_answer() or self._take_follow_up()

    def _preset_answer(self) -> Command | None:
        prompt = self._match.battle.prompt
        if isinstance(prompt, Deploying) and not prompt.zone:
            return Begin()
        if isinstance(prompt, Reacting):
            answers: dict[str, Command] = {"always": React(), "never": Decline()}
            return answers.get(self._app.settings.answer_to(reaction_key(prompt)))
        return None

    def _take_follow_up(self) -> Command | None:
        battle = self._match.battle
        if not self._follow_ups:
            return None
        command, prompt, square = self._follow_ups[0]
        same_turn = battle.turn.number == self._planned_turn
        if same_turn and battle.prompt != prompt and not isinstance(battle.prompt, Acting):
            return None  # something that was set off on the way is decided first
        if (
            same_turn
            and battle.prompt == prompt
            and (isinstance(prompt, Deploying) or battle.units[prompt.unit].space.square == square)
            and not battle.refusal(command)
        ):
            return self._follow_ups.pop(0).command
        self._follow_ups.clear()
        return None
