"""Turns what the computer would do while exploring into one order for the whole party."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.ai.hint.action_reasons import action_reasons
from game.ai.hint.lookahead import Purpose, find_purpose
from game.ai.hint.position_reasons import objective_reasons
from game.ai.hint.reasons import joined, with_warnings
from game.ai.hint.words import names
from game.ai.party.obstacles import awaited, crosses_hazard, traps_crossed
from game.ai.party.orders import PartyOrder, PartyPlanner
from game.battle import Battle
from game.model.commands import Leave
from game.model.errors import Illegal


class PartyHint(NamedTuple):
    order: PartyOrder
    words: str
    reason: str


def party_hint(battle: Battle) -> PartyHint | None:
    """Returns the order that leads where the computer would, or None if it is the active creature that has to act."""
    side = battle.view.active.home
    with battle.fork() as ahead:
        purpose = find_purpose(ahead, {each.id for each in battle.creatures.values() if each.home == side and each.up})
        if purpose is None:
            return None
        if purpose.action:
            reason = joined(action_reasons(ahead, purpose.action) if ahead.exploring else ())
        elif purpose.kind == "objective":
            reason = joined(objective_reasons(ahead, purpose.unit))
        else:
            reason = "no enemy is in sight, and it is yet to be explored"
        if purpose.action and not ahead.exploring:
            return None
    with suppress(Illegal):
        if found := _order(battle, purpose):
            return PartyHint(*found, with_warnings(reason, _warnings(battle, found[0])))
    return None


def _warnings(battle: Battle, order: PartyOrder) -> Iterator[str]:
    if traps := [battle.props[trap] for trap in traps_crossed(battle, order)]:
        yield f"crosses {names(traps, 'traps')}"
    if crosses_hazard(battle, order):
        yield "crosses a hazard"
    if held := awaited(battle, order):
        yield f"waits until {names(held, 'allies')} can move"


def _order(battle: Battle, purpose: Purpose) -> tuple[PartyOrder, str] | None:
    planner, action, square = PartyPlanner(battle), purpose.action, purpose.unit.space.square
    if purpose.kind == "darkness":
        return planner.into_the_dark(square), "Take the party toward the dark"
    if action is None:
        return planner.to_square(square), "Take the party to the objective"
    if isinstance(action.command, Leave):
        return planner.to_exit(square), "Take the party out by the exit"
    if things := [battle.props[each.id] for each in action.targets if each.id in battle.props]:
        order = planner.to_thing(things[0])
        if (order.goal == "break") == (not action.verb):
            return (
                order,
                f"Take the party to {things[0].name}, and {f'{action.verb} it' if action.verb else 'break it'}",
            )
    if action.unit.id == battle.view.active.id or not action.power:
        return None
    return PartyOrder("activate", actor=action.unit.id), f"Let {action.unit.name} act, to use {action.power.name}"
