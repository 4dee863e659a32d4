"""Finds what a move is for, by letting `normal` play on while its enemies stand still."""

from typing import Literal, NamedTuple

from game.ai.hint.previews import CommandPreview, preview_command
from game.ai.hint.words import is_on_objective
from game.ai.party.orders import leads_into
from game.ai.players.normal import Normal
from game.battle import Battle, Unit
from game.ecs.queries.things import darkness, known_events
from game.model.commands import Charge, Decline, EndTurn, Interact, Leave, Use
from game.model.events import RoomRevealed
from game.model.prompts import Acting

_MOST_ROUNDS, _MOST_COMMANDS = 12, 400


class Purpose(NamedTuple):
    """The first thing that some creatures' moves lead to."""

    kind: Literal["action", "darkness", "objective"]
    unit: Unit
    """Who gets there, as it then stands."""
    turns: int
    """How many turns those creatures begin before that."""
    action: CommandPreview | None = None


def find_purpose(battle: Battle, movers: set[int]) -> Purpose | None:
    """Plays on until one of the `movers` acts on something, sees into the dark or gets to an objective.

    It leaves the battle just before that action. Nothing that is hidden is seen, since it stops at the first sight.
    """
    player, turns, turn, last_round = Normal(), 0, battle.turn.number, battle.round + _MOST_ROUNDS
    starts = {each: battle.units[each].space for each in movers}
    holding = any(is_on_objective(battle.units[each], space) for each, space in starts.items())
    for _ in range(_MOST_COMMANDS):
        if not (prompt := battle.prompt) or battle.round > last_round:
            break
        if not (isinstance(prompt, Acting) and prompt.unit in movers):
            battle.apply(EndTurn() if isinstance(prompt, Acting) else Decline())
            continue
        turns, turn = turns + (battle.turn.number != turn), battle.turn.number
        command = player.choose(battle)
        if isinstance(command, Use | Charge | Interact | Leave):
            action = preview_command(battle, command)
            if _is_a_goal(battle, action, moved=action.unit.space != starts[action.unit.id]):
                return Purpose("action", action.unit, turns, action)
        events, unit = battle.apply(command), battle.units[prompt.unit]
        if any(isinstance(event, RoomRevealed) for event in events):
            return Purpose("darkness", unit, turns)
        if not holding and is_on_objective(unit, unit.space):
            return Purpose("objective", unit, turns)
    return None


def _is_a_goal(battle: Battle, action: CommandPreview, moved: bool) -> bool:
    """Whether an action is worth going somewhere for, unlike opening a door on the way."""
    targets = action.targets
    if action.verb == "open":
        return leads_into(battle, targets[0], darkness(battle.view)) or bool(known_events(battle.view, targets[0]))
    if action.power and not action.power.offensive and (moved or not battle.exploring):
        return any(not each.up for each in targets)
    return bool(targets or action.preview.healing or isinstance(action.command, Leave)) and action.verb != "shove"
