"""Turns the player's clicks, keys and buttons into commands."""

import time
from collections.abc import Callable
from functools import partial

from game.ai.party.orders import PartyOrder
from game.ai.party.routine import PartyRoutine
from game.battle import Battle
from game.grid.space import Space, Square
from game.model.commands import Command, Decline, EndTurn, Place, React, Ready
from game.model.phrases import capital, side_name
from game.model.powers import Power
from game.model.prompts import Acting, Choosing, Deploying, Placing, Prompt, Reacting
from game.saves.settings import Answer
from game.tasks import Result
from game.ui.app.loop import App
from game.ui.battle.abilities import ABOUT, DRAW_WALL, KEEP_OPEN, Ability
from game.ui.battle.autoplay import AutoPlay, reaction_key
from game.ui.battle.coach import Coach
from game.ui.battle.cursor import Cursor
from game.ui.battle.decisions import Commands, Decision, Deployment, Placement, Reaction
from game.ui.battle.dialogs import ActionsDialog, TextDialog
from game.ui.battle.exploring import Exploring
from game.ui.battle.match import Match
from game.ui.battle.move_offer import MoveOffer, decline_into_turn, is_own_move
from game.ui.battle.panels.cards import card
from game.ui.battle.panels.thing_cards import thing_card
from game.ui.battle.plans import Plan, attacks_in
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.turn import TurnDecision
from game.ui.battle.turn_ending import TurnEnding
from game.ui.battle.view.board import BoardView
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.effects import Announcement
from game.ui.battle.worker import Worker
from game.ui.widgets.screens import Confirm

_THINK_SECONDS = 0.007
"""Seconds of each frame that are lent to the computer, or to a task from an earlier frame."""
_NOTHING_NEAR = "Point at a door or a prop first, or stand next to one"


class BattleController:
    """Applies the player's commands and the automatic ones, and keeps the board view in step with the match."""

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match, self.battle = app, match, match.battle
        match.take_new_events()
        self.view = BoardView(app, match.scenario, match.art, match.looks, match.battle.snapshot())
        self.view.log.tells_initiative = not match.lesson
        self.view.log.set(match.events)
        self.view.read_record(match.record)
        self.display = self.view.display
        self.autoplay, self.cursor = AutoPlay(app, match), Cursor(app, self.view)
        self.worker = Worker()
        self._forks: list[Battle] = []
        """The battles that the decision works on."""
        self.turn_ending = TurnEnding(app, match)
        self.coach = Coach(match) if match.lesson else None
        self.decision: Decision | None = None
        """What a person is being asked, once all that led to it has been shown."""
        self.last_turn: TurnDecision | None = None
        self._synced = True
        self._skipping = False
        self._last_asked: tuple[str, int] = ("", -1)
        self._last_player = ""
        self._just_chosen = ""
        """The key of an ability whose button the mouse has not left since clicking it. It is not previewed again."""
        self._alone_in = -1
        """The number of the turn in which a creature acts alone while the party explores."""

    @property
    def over(self) -> bool:
        return self.battle.prompt is None and self._synced

    @property
    def player(self) -> str:
        """The friend whose hero is being asked, or "" unless the party is shared."""
        subject = self.decision.subject if self.decision else None
        return self.match.player_of(subject.kind) if subject and subject.side == subject.home else ""

    @property
    def exploring(self) -> bool:
        """Whether the party was exploring when it was last asked, and no enemy has been shown since."""
        turn, units = self.last_turn, self.display.creatures.values()
        return isinstance(turn, Exploring) and all(
            each.down or not each.present or each.home == turn.unit.home for each in units
        )

    def close(self) -> None:
        self._drop_decision()

    def update(self) -> bool:
        """Gives the battle its share of a frame. Returns whether anything changed."""
        waiting = self.worker.job not in (None, "preview", "estimate", "warm-up")
        changed = waiting and self.work(self.end_of_share())
        changed |= self.advance()
        if self.worker.job != "command":
            self.autoplay.think(self.end_of_share())
        return changed

    def end_of_share(self) -> float:
        """Returns the `time.perf_counter` up to which this frame can work on a long task."""
        return min(self.app.deadline, time.perf_counter() + _THINK_SECONDS)

    def work(self, until: float) -> bool:
        """Goes on with the task in progress, unless another screen has changed the battle. Returns whether it ended."""
        return self._play_new_events() or self.worker.run(until)

    def advance(self) -> bool:
        """Moves the battle on by at most one command. Returns whether anything changed."""
        changed = self._play_new_events()
        if self._skipping and self.view.animator.busy:
            self.view.animator.skip()
            changed = True
        if self.view.animator.busy or self.worker.job in ("command", "decision"):
            return changed
        if not self._synced:
            self.view.show(self.battle.snapshot())
            self._synced = changed = True
        if self.decision or (prompt := self.battle.prompt) is None:
            return changed
        if self.autoplay.routine and isinstance(prompt, Acting):
            self._explore()
        elif not self.autoplay.computers_move:
            self.worker.start("decision", partial(self._prepare, prompt), partial(self._give_or_ask, prompt))
            self.worker.run(self.app.deadline)
        elif command := self.autoplay.computers_choice:
            self.give(command)
        else:
            return changed
        return True

    def _play_new_events(self, exploring: bool = False) -> bool:
        """Animates the match's new events, whichever screen caused them. Returns whether there were any."""
        events = self.match.take_new_events()
        if events:
            self._drop_decision()
            self.view.animator.play(events, exploring)
            self._synced = False
        return bool(events)

    def _drop_decision(self) -> None:
        """Ends all work on the decision in progress, whether a person's or the computer's."""
        self.worker.cancel()
        self.autoplay.forget()
        while self._forks:
            self._forks.pop().close()
        self.decision = None

    def _fork(self) -> Battle:
        self._forks.append(self.battle.fork())
        return self._forks[-1]

    def _prepare(self, prompt: Prompt) -> Command | Decision:
        if command := self.autoplay.automatic_command():
            return command
        decision = self._decision(self._fork(), prompt)
        if isinstance(decision, TurnDecision) and self.coach and self.coach.keeps_turn_open:
            decision.kept_open = True
        return EndTurn() if isinstance(decision, TurnDecision) and self.turn_ending.ends_now(decision) else decision

    def _decision(self, battle: Battle, prompt: Prompt) -> Decision:
        match prompt:
            case Acting() if battle.exploring:
                return Exploring(battle, prompt, self.last_turn, alone=self._alone_in == battle.turn.number)
            case Acting():
                return TurnDecision(battle, prompt, self.last_turn)
            case Reacting():
                return Reaction(battle, prompt)
            case Placing():
                placement = Placement(battle, prompt)
                if is_own_move(battle, prompt) and decline_into_turn(declined := self._fork(), prompt):
                    return placement if declined.exploring else MoveOffer(declined, placement, self.last_turn)
                return placement
            case Choosing():
                return StageChoice(battle, prompt)
            case Deploying():
                return Deployment(battle, prompt)

    def _give_or_ask(self, prompt: Prompt, prepared: Command | Decision) -> None:
        if isinstance(prepared, Decision):
            self._ask(prompt, prepared)
        else:
            self.give(prepared)

    def _ask(self, prompt: Prompt, decision: Decision) -> None:
        was_exploring, self.decision = self.exploring, decision
        self._skipping = False
        self.last_turn = decision if isinstance(decision, TurnDecision) else self.last_turn
        asked = prompt.side, self.battle.turn.number
        if (asked != self._last_asked and not was_exploring) or isinstance(decision, Reaction):
            self.app.play("turn")
        player = self.player
        if player != self._last_player if player else prompt.side != self._last_asked[0] and self.match.people[1:]:
            words = f"{player or side_name(prompt.side)} to decide"
            self.view.animator.effects.append(Announcement(1.0, words, self.match.looks[prompt.side]))
        self._last_asked, self._last_player = asked, player
        if decision.subject:
            self.view.camera.follow(middle_of(decision.subject.space), margin=4)
        if self.cursor.by_keys:
            self.cursor.put(self.home)
            if isinstance(decision, StageChoice) and not decision.is_between_options:
                self._work_out(decision.stops, lambda stops: self.cursor.put(stops[0]))
        elif not decision.subject:
            self.view.camera.follow(middle_of(Space(*self.home)), margin=6)

    @property
    def home(self) -> Square:
        decision, active = self.decision, self.display.active
        if decision:
            return decision.subject.space.square if decision.subject else decision.stops()[0]
        return (active or self.display.units[0]).square

    # Commands

    def give(self, *commands: Command, plan: Plan | None = None) -> None:
        """Starts applying a command. On the battle itself, so only closing the screen may cancel it."""
        self.app.input.ignore_double_press()
        self.worker.cancel()
        if isinstance(self.decision, Exploring):
            self._alone_in = self._last_asked[1] if self.decision.alone else -1
        if isinstance(self.decision, TurnDecision):
            self.turn_ending.observe(self.decision, plan)
        declining = isinstance(self.decision, MoveOffer) and not isinstance(commands[0], Place | Decline)
        self._drop_decision()
        apply = partial(self.autoplay.give, commands[0], plan.follow_ups if plan else (), declining)
        self.worker.start("command", apply, lambda _: self._play_new_events())
        self.worker.run(self.app.deadline)

    def give_order(self, order: PartyOrder) -> None:
        """Starts playing the party's turns. Their events are shown once they have all been played."""
        self.app.input.ignore_double_press()
        self._drop_decision()
        self.autoplay.routine, self._alone_in = PartyRoutine(self.battle, order), -1
        self._explore()

    def _explore(self) -> None:
        def then(interruption: str) -> None:
            self._play_new_events(exploring=True)
            if interruption:
                self.app.toast(f"The party stops. {interruption}.")

        self.worker.start("command", self.autoplay.explore, then)
        self.worker.run(self.app.deadline)

    def wait(self) -> None:
        if isinstance(self.decision, Exploring):
            self.give_order(PartyOrder("wait"))

    def toggle_alone(self) -> None:
        if isinstance(turn := self.decision, Exploring):
            self.worker.cancel()
            turn.set_alone(not turn.alone)

    def _work_out(self, function: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Runs the part of an input that reads the decision's battle. It is ignored while an earlier one is waiting."""
        if self.worker.job != "input":
            self.worker.start("input", function, then)
            self.worker.run(self.app.deadline)

    def _answer(self, answer: Commands | str, plan: Plan | None = None) -> None:
        if isinstance(answer, str):
            self.app.play("refuse")
            self.app.toast(capital(answer))
        elif answer:
            self.give(*answer, plan=plan)
        elif plan and plan.order:
            self.give_order(plan.order)

    def click(self, square: Square, door: int | None = None) -> None:
        if decision := self.decision:
            self.app.input.ignore_double_press()  # a second click on a target would confirm it
            self._work_out(
                lambda: (decision.plan(square, door), decision.click(square, door)),
                lambda found: self._answer(found[1], found[0]),
            )

    def back(self) -> bool:
        """Takes back an input that is still waiting, or else part of the choice. Returns whether there was either."""
        if not self.decision:
            return False
        waiting = self.worker.job == "input"
        self.worker.cancel()
        return waiting or self.decision.back()

    def hop(self, way: int) -> None:
        """Moves the cursor to the next target, or the one before."""
        if decision := self.decision:
            self._work_out(decision.stops, lambda stops: self.cursor.hop(stops, way))

    def choose(self, ability: Ability) -> None:
        """Chooses an ability. By mouse, an instant one is used at once, since pointing at it has described it."""
        if not isinstance(turn := self.decision, TurnDecision):
            return
        if ability.verb == "via":
            self.pin(self.cursor.square if self.app.using_keys and self.cursor.square != self.home else None)
            return
        if ability.verb == "keep":
            turn.kept_open = not turn.kept_open
            return
        if ability.verb == "ready":
            attacks = turn.abilities.readiable
            self.app.push(ActionsDialog(self.app, turn, "Ready an attack", attacks, self._ready, ABOUT["ready"]))
            return

        by_mouse, self._just_chosen = not self.app.using_keys, ability.key

        def choose() -> tuple[Commands | str, Plan | None, Square | None]:
            answer = turn.choose(ability, previewed=by_mouse)
            to_target = self.cursor.by_keys and self.cursor.square == self.home and turn.tagged_units()
            return answer, turn.plan(None) if answer else None, turn.stops()[0] if to_target else None

        def then(chosen: tuple[Commands | str, Plan | None, Square | None]) -> None:
            answer, plan, target = chosen
            self._answer(answer, plan)
            if self.decision and target:
                self.cursor.put(target)

        # A second press would confirm it. A key of a harmless power is pressed twice on purpose.
        if by_mouse or not ability.power or attacks_in(turn.unit, ability.power):
            self.app.input.ignore_double_press()
        self._work_out(choose, then)

    def interact(self, thing: DisplayUnit | None) -> None:
        """Chooses to work a door or a prop, by default the one chosen already or next to the creature."""
        if not isinstance(turn := self.decision, TurnDecision):
            return

        def find() -> Ability | None:
            chosen = turn.chosen if turn.chosen and turn.chosen.thing is not None else None
            pointed = turn.abilities.working(turn.battle.units[thing.id]) if thing else None
            return chosen or pointed or turn.abilities.nearest_interaction

        self._work_out(find, lambda ability: self.choose(ability) if ability else self._answer(_NOTHING_NEAR))

    def choose_stage(self, power: Power) -> None:
        if isinstance(stage := self.decision, StageChoice):
            self.app.input.ignore_double_press()
            self._work_out(partial(stage.choose, power), self._answer)

    def preview_ability(self, ability: Ability | None) -> None:
        """Shows on the board the ability whose button the mouse is on or, with None, stops that."""
        if isinstance(turn := self.decision, TurnDecision) and self.worker.job != "input":
            ability = turn.abilities.by_key.get(ability.key) if ability else None  # the button may be an old one
            self._just_chosen = self._just_chosen if ability and ability.key == self._just_chosen else ""
            pointed = ability if ability and not self._just_chosen and turn.can_preview(ability) else None
            if pointed != turn.pointed:
                self.worker.cancel()
                turn.pointed = pointed

    def preview_option(self, power: Power) -> None:
        """Selects an option that the mouse is on, so that it is previewed and one click takes it."""
        stage = self.decision
        if (
            isinstance(stage, StageChoice)
            and stage.is_between_options
            and stage.power != power
            and self.worker.job != "input"
        ):
            self.worker.cancel()
            stage.select(power)

    def _ready(self, ability: Ability) -> None:
        if ability.power:
            self.give(Ready(ability.power.key))

    def listed_under_more(self, turn: TurnDecision) -> list[Ability]:
        listed = [DRAW_WALL if each.verb == "via" and turn.lays_wall else each for each in turn.abilities.actions]
        return listed + [KEEP_OPEN] * self.turn_ending.is_on(turn)

    def more(self, crowded_out: list[Ability]) -> None:
        """Lists the other actions, after any numbered powers that the bar has no room for."""
        if isinstance(turn := self.decision, TurnDecision):
            listed = crowded_out + self.listed_under_more(turn)
            self.app.push(ActionsDialog(self.app, turn, "Other actions", listed, self.choose))

    def pin(self, square: Square | None) -> None:
        """Sets a waypoint there or, with no square, at the next click."""
        if not isinstance(turn := self.decision, TurnDecision):
            return
        if square:
            self.app.input.ignore_double_press()
            self._work_out(partial(turn.pin, square), self._answer)
        else:
            self._work_out(turn.toggle_pinning, lambda _: None)

    def answer_always(self, answer: Answer) -> None:
        """Sets the preset answer to the reaction on offer, and gives it."""
        if isinstance(self.decision, Reaction):
            self.app.change_settings(self.app.settings.answering(reaction_key(self.decision.prompt), answer))
            if answer != "ask":
                self.give(React() if answer == "always" else Decline())

    def end_turn(self) -> None:
        if not isinstance(turn := self.decision, TurnDecision):
            return
        if not (text := " ".join(self.turn_ending.warnings(turn))):
            self.give(EndTurn())
            return
        self.app.push(Confirm(self.app, "End the turn?", text, "End turn", lambda: self.give(EndTurn()), "primary"))

    def undo(self) -> None:
        if self.decision and self.match.may_undo:
            self._drop_decision()
            self.turn_ending.wait()
            self.autoplay.undo()
            self.view.show(self.battle.snapshot(), self.match.events)
            self.advance()

    def catch_up(self) -> bool:
        """Skips the animation for a press on the bar. Returns whether the same creature's turn is then open."""
        unit = self.last_turn.unit.id if self.last_turn else None
        self.turn_ending.wait()
        self.view.animator.skip()
        self.advance()
        return isinstance(self.decision, TurnDecision) and self.decision.unit.id == unit

    def skip_animation(self) -> None:
        """Skips all animation until a person must decide or, where none ever will, what is playing now."""
        self.app.input.ignore_double_press()
        self._skipping = self.decision is None and bool(self.match.people)
        self.view.animator.skip()

    # Looking

    def inspect(self, unit: DisplayUnit | None) -> None:
        if unit and unit.creature.prop:
            self.app.push(TextDialog(self.app, unit.creature.name, thing_card(self.display, unit)))
        elif unit := unit or self.display.active:
            capabilities = self.battle.capabilities_of(self.battle.units[unit.id]) if self.decision else None
            info = card(self.display, unit, self.match.looks[unit.side], capabilities, full=True)
            self.app.push(TextDialog(self.app, unit.creature.name, info))
