"""Makes the decisions that need no player: the computer's, preset reactions, and the second command of a plan."""

import time
from collections.abc import Sequence

from game.ai.levels import LEVELS, computer
from game.ai.player import Thought
from game.model.commands import Begin, Command, Decline, React
from game.model.prompts import Acting, Deploying, Reacting
from game.saves.settings import OPPORTUNITY_ATTACK
from game.ui.app.loop import App
from game.ui.battle.match import Match

_SLICE = 0.007
"""Seconds of each frame that are lent to the computer."""


def reaction_key(prompt: Reacting) -> str:
    """What its standing answer goes by."""
    return OPPORTUNITY_ATTACK if prompt.cause == "opportunity" else prompt.use.power


class Flow:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._players = {
            side: computer(level)
            for side, controller in match.controllers.items()
            for level in LEVELS
            if level == controller
        }
        self._thought: Thought | None = None
        self._choice: Command | None = None
        self._sequel: tuple[Command, int, object] | None = None
        """What is left of a plan, with the turn and the square that it was meant for."""

    @property
    def computers_move(self) -> bool:
        prompt = self._match.battle.prompt
        return prompt is not None and prompt.side in self._players

    def give(self, commands: Sequence[Command], end: object = None) -> None:
        """Gives the first now. The second follows if the creature gets to the square `end` and it is still legal."""
        if commands[1:]:
            self._sequel = commands[1], self._match.battle.turn.number, end
        self.forget()
        self._match.apply(commands[0])

    def forget(self) -> None:
        """The battle has changed under the computer's thought."""
        self._thought = self._choice = None

    def undo(self) -> None:
        """Back to the last decision that a person really made."""
        self._sequel = None
        self.forget()
        self._match.undo()
        while self._match.may_undo and self._standing_answer():
            self._match.undo()

    def think(self) -> None:
        prompt = self._match.battle.prompt
        if self._choice or prompt is None or not self.computers_move:
            return
        self._thought = self._thought or self._players[prompt.side].think(self._match.battle)
        began = time.perf_counter()
        try:
            while time.perf_counter() - began < _SLICE:
                next(self._thought)
        except StopIteration as done:
            self._choice = done.value

    def next_command(self) -> Command | None:
        """None while the computer thinks, and when a person must decide."""
        if self.computers_move:
            return None if self._match.saving else self._choice
        return self._standing_answer() or self._take_sequel()

    def _standing_answer(self) -> Command | None:
        prompt = self._match.battle.prompt
        if isinstance(prompt, Deploying) and not prompt.zone:
            return Begin()
        if isinstance(prompt, Reacting):
            answers: dict[str, Command] = {"always": React(), "never": Decline()}
            return answers.get(self._app.settings.answer_to(reaction_key(prompt)))
        return None

    def _take_sequel(self) -> Command | None:
        battle = self._match.battle
        if self._sequel is None or not isinstance(battle.prompt, Acting):
            return None
        (command, turn, end), self._sequel = self._sequel, None
        as_planned = battle.turn.number == turn and battle.units[battle.prompt.unit].space.square == end
        return command if as_planned and not battle.refusal(command) else None
