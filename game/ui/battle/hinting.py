"""Works out a hint between frames, keeps it while its decision lasts, and carries it out."""

from functools import partial

from game.ai.hint import Hint, hint
from game.ui.battle.command_markup import mark_commands, mark_order, spots_of
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Decision
from game.ui.battle.plans import FollowUp, Plan
from game.ui.battle.view.markup import Markup
from game.ui.battle.worker import Worker

_NOT_NOW = "Wait for your turn."


class Hinting:
    """The hint that the player has asked for. It has its own worker, so that previews go on while it thinks."""

    def __init__(self, controller: BattleController) -> None:
        self._controller, self._worker = controller, Worker()
        self._asked: Decision | None = None
        self._latest: tuple[Decision | None, Hint | None] = None, None
        """Kept when it is put away, so that the next hint can go on with its plan."""
        self._markup = Markup()

    @property
    def thinking(self) -> bool:
        return self._is_wanted and self._latest[0] is not self._asked

    @property
    def shown(self) -> Hint | None:
        return self._latest[1] if self._is_wanted and not self.thinking else None

    @property
    def markup(self) -> Markup | None:
        return self._markup if self.shown else None

    @property
    def _is_wanted(self) -> bool:
        return self._asked is not None and self._asked is self._controller.decision

    def ask(self) -> None:
        """Shows the hint, or starts to work it out. An animation that is in the way is skipped."""
        controller = self._controller
        controller.app.input.ignore_double_press()  # a second press would carry it out unread
        if controller.decision is None and not controller.autoplay.computers_move:
            controller.view.animator.skip()
            controller.advance()
        if (decision := controller.decision) is None:
            controller.app.toast(_NOT_NOW)
        elif not self._is_wanted:
            self._asked = decision
            if self.thinking:
                self._worker.start("hint", partial(hint, controller.battle, self._latest[1]), self._show)
                self._worker.run(controller.app.deadline)

    def put_away(self) -> bool:
        """Hides the hint, and stops any thinking. Returns whether there was either."""
        was_wanted, self._asked = self._is_wanted, None
        self._worker.cancel()
        return was_wanted

    def update(self) -> None:
        """Drops the thinking once its decision is over, and the request to wait once there is a decision."""
        if self._controller.decision:
            self._controller.app.toasts.dismiss(_NOT_NOW)
        if self._asked and not self._is_wanted:
            self.put_away()

    def think(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether the hint is now there."""
        return self.thinking and self._worker.run(until)

    def _show(self, found: Hint) -> None:
        controller, self._latest, self._markup = self._controller, (self._asked, found), Markup()
        if found.order:
            mark_order(self._markup, dict(controller.battle.units), found.order)
        mark_commands(self._markup, found.previews)
        controller.view.camera.follow(*spots_of(self._markup), margin=3)

    def follow(self) -> None:
        """Carries out the hint. Its later commands are given only if the battle gets there as planned."""
        if not (found := self.shown):
            return
        if found.order:
            self._controller.give_order(found.order)
            return
        first, *rest = found.previews
        later = tuple(FollowUp(each.command, each.prompt, each.unit.space.square) for each in rest)
        plan = Plan(first.unit, (first.command,), path=first.path, action=found.previews[-1].preview, answers=later)
        self._controller.give(first.command, plan=plan)
