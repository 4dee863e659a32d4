"""Turns the player's clicks, keys and buttons into commands."""

from collections.abc import Sequence

from game.battle import Battle
from game.grid.space import Space, Square
from game.model.commands import Command, Decline, EndTurn, React, Ready
from game.model.phrases import capital, side_name
from game.model.prompts import Acting, Deploying, Placing, Prompt, Reacting
from game.saves.settings import Answer
from game.ui.app.loop import App
from game.ui.battle.abilities import ABOUT, Ability
from game.ui.battle.autoplay import Flow, reaction_key
from game.ui.battle.coach import Coach
from game.ui.battle.decisions import Commands, Decision, Deployment, Placement, Reaction
from game.ui.battle.dialogs import ActionsDialog, Reading
from game.ui.battle.match import Match
from game.ui.battle.panels.cards import card
from game.ui.battle.plans import Plan
from game.ui.battle.turn import Turn
from game.ui.battle.view.board import Stage
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.effects import Herald
from game.ui.battle.view.state import Piece
from game.ui.widgets.screens import Confirm


class Cursor:
    """The mouse has it until a key moves it, and takes it back by moving."""

    def __init__(self, app: App, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self._keyed: Square | None = None

    @property
    def by_keys(self) -> bool:
        return self._keyed is not None

    @property
    def square(self) -> Square | None:
        if self._keyed or self._stage.steering.dragging:
            return self._keyed
        return self._stage.camera.square_at(self._app.mouse)

    def release(self) -> None:
        self._keyed = None

    def put(self, square: Square) -> None:
        """The active creature stays in view too, if there is room."""
        board, active = self._stage.tableau.board, self._stage.tableau.active
        self._keyed = min(max(square[0], 0), board.columns - 1), min(max(square[1], 0), board.rows - 1)
        self._stage.camera.follow(
            *([active.middle] if active and active.present else []), middle_of(Space(*self._keyed))
        )

    def step(self, across: int, down: int, start: Square) -> None:
        """From `start`, if the keys do not have it yet."""
        x, y = self._keyed or start
        self.put((x + across, y + down))

    def hop(self, stops: Sequence[Square], way: int) -> None:
        stops = list(dict.fromkeys(stops))
        if self._keyed in stops and self._keyed is not None:
            self.put(stops[(stops.index(self._keyed) + way) % len(stops)])
        elif stops:
            self.put(stops[0 if way > 0 else -1])


class Helm:
    """It also keeps the stage in step with the match, and sends the commands that the flow comes up with."""

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match, self.battle = app, match, match.battle
        match.take_news()
        self.stage = Stage(app, match.scenario, match.art, match.looks, match.battle.snapshot())
        self.stage.log.set(match.events)
        self.flow, self.cursor = Flow(app, match), Cursor(app, self.stage)
        self.coach = Coach() if match.teaching else None
        self.decision: Decision | None = None
        """What a person is being asked, once all that led to it has been shown."""
        self.last_turn: Turn | None = None
        """It stays on the bar while its creature's deeds play out."""
        self._settled = True
        self._hurrying = False
        self._last_asked: tuple[str, int] = ("", -1)

    @property
    def over(self) -> bool:
        return self.battle.prompt is None and self._settled

    def advance(self) -> bool:
        """Moves the battle on by at most one command. Returns whether anything changed."""
        changed = self._take_news()
        if self._hurrying and self.stage.animator.busy:
            self.stage.animator.skip()
            changed = True
        if self.stage.animator.busy:
            return changed
        if not self._settled:
            self.stage.show(self.battle.snapshot())
            self._settled = changed = True
        if self.decision or (prompt := self.battle.prompt) is None:
            return changed
        if command := self.flow.next_command():
            self.give(command)
        elif self.flow.computers_move:
            return changed
        else:
            self._ask(prompt)
        return True

    def _take_news(self) -> bool:
        """Another screen may have given a command too."""
        news = self.match.take_news()
        if news:
            self.flow.forget()
            self.stage.animator.play(news)
            self.decision, self._settled = None, False
        return bool(news)

    def _ask(self, prompt: Prompt) -> None:
        self.decision = decision = _decision(self.battle, prompt)
        self._hurrying = False
        self.last_turn = decision if isinstance(decision, Turn) else self.last_turn
        asked = prompt.side, self.battle.turn.number
        if asked != self._last_asked or isinstance(decision, Reaction):
            self.app.play("turn")
        if prompt.side != self._last_asked[0] and len(self.match.people) > 1:
            words = f"{side_name(prompt.side)} to decide"
            self.stage.animator.flourishes.append(Herald(1.0, words, self.match.looks[prompt.side]))
        self._last_asked = asked
        if decision.subject:
            self.stage.camera.follow(middle_of(decision.subject.space), margin=4)
        if self.cursor.by_keys:
            self.cursor.put(self.home)
        elif not decision.subject:
            self.stage.camera.follow(middle_of(Space(*self.home)), margin=6)

    @property
    def home(self) -> Square:
        """Where the keyboard's cursor starts."""
        decision, active = self.decision, self.stage.tableau.active
        if decision:
            return decision.subject.space.square if decision.subject else decision.stops()[0]
        return (active or self.stage.tableau.pieces[0]).square

    # Commands

    def give(self, *commands: Command, plan: Plan | None = None) -> None:
        if self.coach and isinstance(self.decision, Turn):
            self.coach.observe(self.decision, commands, plan)
        self.flow.give(commands, plan.path[-1] if plan and plan.path else None)
        self.decision = None
        self._take_news()

    def _answer(self, answer: Commands | str, plan: Plan | None = None) -> None:
        if isinstance(answer, str):
            self.app.play("refuse")
            self.app.toast(capital(answer))
        elif answer:
            self.give(*answer, plan=plan)

    def click(self, square: Square) -> None:
        if decision := self.decision:
            plan = decision.plan(square)
            self._answer(decision.click(square), plan)

    def choose(self, ability: Ability) -> None:
        if not isinstance(turn := self.decision, Turn):
            return
        if ability.verb == "ready":
            attacks = turn.abilities.readiable
            self.app.push(ActionsDialog(self.app, turn, "Ready an attack", attacks, self._ready, ABOUT["ready"]))
            return
        self._answer(turn.choose(ability), turn.plan(None))
        if self.decision and self.cursor.by_keys and turn.tags and self.cursor.square == self.home:
            self.cursor.put(turn.stops()[0])

    def _ready(self, ability: Ability) -> None:
        if ability.power:
            self.give(Ready(ability.power.key))

    def more(self) -> None:
        if isinstance(turn := self.decision, Turn):
            self.app.push(ActionsDialog(self.app, turn, "Other actions", turn.abilities.actions, self.choose))

    def pin(self, square: Square | None) -> None:
        """Sets a waypoint there or, with no square, at the next click."""
        if not isinstance(turn := self.decision, Turn):
            return
        if square:
            self._answer(turn.pin(square))
        else:
            turn.toggle_pinning()

    def answer_always(self, answer: Answer) -> None:
        """Sets the standing answer to the reaction on offer, and gives it."""
        if isinstance(self.decision, Reaction):
            self.app.change_settings(self.app.settings.answering(reaction_key(self.decision.prompt), answer))
            if answer != "ask":
                self.give(React() if answer == "always" else Decline())

    def end_turn(self) -> None:
        if not isinstance(turn := self.decision, Turn):
            return
        if turn.unused_attack is None:
            self.give(EndTurn())
            return
        power, foe = turn.unused_attack
        text = f"{turn.unit.name} can still attack {foe.name} with {power.name}."
        self.app.push(Confirm(self.app, "End the turn?", text, "End turn", lambda: self.give(EndTurn()), "primary"))

    def undo(self) -> None:
        if self.decision and self.match.may_undo:
            self.flow.undo()
            self.stage.show(self.battle.snapshot(), self.match.events)
            self.decision = None
            self.advance()

    def hurry(self) -> None:
        """Skips all animation until a person must decide or, where none ever will, what is playing now."""
        self._hurrying = self.decision is None and bool(self.match.people)
        self.stage.animator.skip()

    # Looking

    def inspect(self, piece: Piece | None) -> None:
        if piece := piece or self.stage.tableau.active:
            capabilities = self.battle.capabilities_of(self.battle.units[piece.id]) if self.decision else None
            sheet = card(self.stage.tableau, piece, self.match.looks[piece.side], capabilities, full=True)
            self.app.push(Reading(self.app, piece.creature.name, sheet))


def _decision(battle: Battle, prompt: Prompt) -> Decision:
    match prompt:
        case Acting():
            return Turn(battle, prompt)
        case Reacting():
            return Reaction(battle, prompt)
        case Placing():
            return Placement(battle, prompt)
        case Deploying():
            return Deployment(battle, prompt)
