"""Asks `hard` what it would do, on a fork that has nothing hidden and none of the dice to come."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.ai.hint.party import party_hint
from game.ai.hint.previews import CommandPreview, apply_and_preview, apply_unopposed, preview_command
from game.ai.hint.reasons import reason_for
from game.ai.hint.words import describe_commands
from game.ai.levels import computer
from game.ai.party.orders import PartyOrder
from game.battle import Battle, Unit
from game.model.commands import Begin, Command, Decline, EndTurn, Move
from game.model.prompts import Acting, Deploying


@dataclass(frozen=True, eq=False)
class Hint:
    """What to do now, and why."""

    words: str
    reason: str
    previews: tuple[CommandPreview, ...] = ()
    """The commands that the words describe."""
    later: tuple[CommandPreview, ...] = ()
    """The rest of the plan, which is left for the next hints."""
    order: PartyOrder | None = None
    """While exploring, an order for the whole party in place of commands."""

    @property
    def commands(self) -> list[Command]:
        return [each.command for each in self.previews]

    @property
    def line(self) -> str:
        return f"{self.words}: {self.reason}."


def hint(battle: Battle, earlier: Hint | None = None) -> Hint:
    """Returns the hint for the battle's prompt, and leaves the battle as it is.

    If the player has followed a part of the `earlier` hint, this is the rest of it.
    """
    with battle.fork(seed=0) as fork:
        start = fork.snapshot()
        previews = apply_and_preview(fork, _rest_of(earlier, fork)) if earlier else []
        fork.restore(start)
        if not previews and fork.exploring and (party := party_hint(fork)):
            return Hint(party.words, party.reason, order=party.order)
        fork.restore(start)
        previews = previews or _plan(fork)
        ends = (done for done, (one, after) in enumerate(pairwise(previews), 1) if not _leads_to(one, after))
        shown = previews[: next(ends, None)]
        return Hint(describe_commands(shown), reason_for(fork, shown), tuple(shown), tuple(previews[len(shown) :]))


def _plan(battle: Battle) -> list[CommandPreview]:
    """Lets `hard` play until what it does next depends on a roll, a discovery or another side."""
    player, previews = computer("hard"), list[CommandPreview]()
    first, turn, found = battle.prompt, battle.turn.number, battle.discoveries
    assert first
    while True:
        previews.append(last := preview_command(battle, player.choose(battle)))
        apply_unopposed(battle, last.command)
        prompt = battle.prompt
        if not prompt or (prompt.side, battle.turn.number, battle.discoveries) != (first.side, turn, found):
            return previews
        if battle.snapshot().dice_state != last.before.dice_state and not isinstance(last.command, Move):
            return previews
        if isinstance(prompt, Acting) and not isinstance(first, Acting):
            return previews


def _leads_to(one: CommandPreview, after: CommandPreview) -> bool:
    """Whether a command only prepares for the next, so that the two have one reason."""
    if isinstance(after.command, EndTurn | Begin):
        return False
    if not isinstance(after.prompt, Acting):
        return one.unit.side == one.prompt.side and not isinstance(one.command, Decline)
    return isinstance(one.command, Move) or one.prepares


def _rest_of(earlier: Hint, battle: Battle) -> Sequence[Command]:
    """Returns what is left of a hint, if the battle is where some of its commands lead."""
    plan = earlier.previews + earlier.later
    if plan and isinstance(battle.prompt, Deploying) and battle.prompt == plan[0].prompt:
        return [each.command for each in plan if not each.path or battle.units[each.unit.id].space != each.end]
    now = battle.snapshot()
    for done, each in enumerate(plan):
        then = each.before
        same_turn = (then.turn.number, then.turn.budget, each.prompt) == (
            now.turn.number,
            now.turn.budget,
            battle.prompt,
        )
        if same_turn and _standing(each.units) == _standing(battle.units):
            return [later.command for later in plan[done:]]
    return ()


def _standing(units: Mapping[int, Unit]) -> list[object]:
    """Returns all about some units that a plan rests on. A wound that one takes on the way does not change it."""
    return [(unit.space, unit.up, unit.resources, len(unit.statuses)) for unit in units.values()]
