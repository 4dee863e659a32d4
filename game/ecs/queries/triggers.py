"""The trigger dispatcher: it matches what has happened against every listener, and returns the steps that follow."""

from typing import assert_never

from game.ecs.components import Footprint
from game.ecs.entities import Unit
from game.ecs.queries.aiming import odds_on
from game.ecs.steps import FireTrigger, OfferReaction, ReadiedAttack, TriggeredStep
from game.ecs.view import Listener, WorldView
from game.grid.sight import adjacent
from game.grid.space import Space
from game.model.fields import Frozen
from game.model.triggers import Scope, TriggerEvent, TriggerTest

_SCOPE_ORDER: dict[Scope, int] = {"any": 0, "self": 1, "ally": 2, "enemy": 3}


class Occurrence(Frozen):
    """One event that triggers can match."""

    event: TriggerEvent
    actor: Unit | None = None
    targets: tuple[int, ...] = ()
    start: Space | None = None
    """Where the actor of a "move" was before it."""


def triggered_steps(world: WorldView, *occurrences: Occurrence, before: bool = False) -> list[TriggeredStep]:
    """Returns the steps that these set off: the interrupts if asked `before` they happen, or else all the rest.

    The order is fixed: by the trigger's target scope, then by occurrence, then as `WorldView.listeners` has them.
    """
    found: list[tuple[int, TriggeredStep]] = []
    for occurrence in occurrences:
        for listener in listening(world, occurrence.event, occurrence.actor, before):
            trigger, owner = listener.trigger, world.units.get(listener.owner)
            if all(_passes(world, test, listener, occurrence) for test in trigger.tests):
                targets = [each for each in occurrence.targets if in_scope(trigger.target, owner, world.units[each])]
                for target in [None] if trigger.target == "any" else targets:
                    found.append((_SCOPE_ORDER[trigger.target], _step(listener, occurrence, target)))
    return [step for _, step in sorted(found, key=lambda match: match[0])] if found else []


def listening(world: WorldView, event: TriggerEvent, actor: Unit | None, before: bool = False) -> list[Listener]:
    """Returns the listeners that could answer an event of this actor's, whatever its details."""
    if event not in world.listeners:
        return []
    return [
        listener
        for listener in world.listeners[event]
        if (listener.response == "interrupt") == before
        and in_scope(listener.trigger.actor, owner := world.units.get(listener.owner), actor)
        and (
            owner is None or (owner.capabilities.acts if listener.response == "automatic" else can_react(world, owner))
        )
    ]


def can_react(world: WorldView, unit: Unit) -> bool:
    """Whether a creature can take an immediate action."""
    return unit.capabilities.reacts and not unit.resources.reacted and unit.id != world.turn.slot.unit


def in_scope(scope: Scope, owner: Unit | None, unit: Unit | None) -> bool:
    """`owner` is None for a thing, and `unit` for an event that no creature caused."""
    if scope == "any" or owner is None or unit is None:
        return scope == "any"
    return scope == ("self" if unit.id == owner.id else "ally" if unit.side == owner.side else "enemy")


def _passes(world: WorldView, test: TriggerTest, listener: Listener, occurrence: Occurrence) -> bool:
    owner, actor = world.units.get(listener.owner), occurrence.actor
    if actor is None:
        return False
    start = occurrence.start or actor.space
    match test:
        case "marked" | "defies_mark":
            mark = actor.status("marked")
            marked = mark is not None and mark.source == listener.owner
            return marked and (test == "marked" or listener.owner not in occurrence.targets)
        case "comes_adjacent":
            board = world.board
            return bool(owner and adjacent(board, owner.space, actor.space) and not adjacent(board, owner.space, start))
        case "enters_range":
            if owner is None or not odds_on(world, owner, listener.power, actor.at(start.square)).refusal:
                return False
            return not odds_on(world, owner, listener.power, actor).refusal
        case "enters_area":
            footprint = world.component(listener.owner, Footprint)
            squares = set(footprint.squares if footprint else ())
            return squares.isdisjoint(start.squares()) and not squares.isdisjoint(actor.space.squares())
        case _:
            assert_never(test)


def _step(listener: Listener, occurrence: Occurrence, target: int | None) -> TriggeredStep:
    owner, power, trigger, response = listener
    actor = occurrence.actor.id if occurrence.actor else None
    if response == "automatic":
        return FireTrigger(owner, power.key, trigger, actor, target)
    provoker = owner if actor is None else actor
    if response == "readied":
        return ReadiedAttack(owner, provoker)
    return OfferReaction(owner, power.key, trigger, provoker, target)
