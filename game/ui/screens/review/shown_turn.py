"""One turn of a review as the board shows it: the position, what was played, and what would have been better."""

from typing import NamedTuple

from game.ai.hint import apply_and_preview, describe_commands, preview_plan
from game.battle import Snapshot
from game.model.commands import Resign
from game.model.prompts import Acting
from game.saves.replay_index import ReplayIndex
from game.simulation.review import TurnReview
from game.ui.battle.command_markup import ADVISED, CommandLook, mark_commands
from game.ui.battle.view.markup import Markup
from game.ui.drawing import theme

PLAYED = CommandLook(theme.WHITE, "play", dashed=True, prefix="Played: ")
BETTER = ADVISED._replace(prefix="Better: ")


class ShownTurn(NamedTuple):
    position: Snapshot
    markup: Markup
    played_words: str
    plays: tuple[Markup, ...] = ()
    """At a mistake: what was played alone, and what was better alone."""


def moment_of(turn: TurnReview) -> int:
    """Returns the moment that is shown of a turn: that of its mistake, or else its start."""
    return turn.mistake.moment if turn.mistake else turn.moment


def shown_turn(index: ReplayIndex, turn: TurnReview) -> ShownTurn:
    """Replays a turn to find its paths and targets. That takes a while, so call it in a task."""
    markup, record = Markup(), index.until(moment_of(turn))
    with record.battle() as battle:
        if mistake := turn.mistake:
            played, better = Markup(), Markup()
            mark_commands(played, preview_plan(battle, mistake.played), PLAYED)
            mark_commands(better, preview_plan(battle, mistake.better), BETTER)
            return ShownTurn(record.now, better.over(played), mistake.played_words, (played, better))
        commands = [each.command for each in index.record.recorded_turns[turn.index].played]
        commands = [each for each in commands if not isinstance(each, Resign)]
        while commands and not isinstance(battle.prompt, Acting) and not battle.refusal(commands[0]):
            battle.apply(commands.pop(0))  # somebody reacts to the start of the turn
        position, previews = battle.snapshot(), apply_and_preview(battle, commands)
    if not previews:
        return ShownTurn(record.now, markup, "")
    mark_commands(markup, previews, PLAYED._replace(prefix=""))
    return ShownTurn(position, markup, describe_commands(previews))
