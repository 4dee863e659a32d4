"""The trigger dispatcher: it matches what has happened against every listener, and returns the steps that follow."""

from collections.abc import Callable, Collection, Container
from typing import assert_never

from game.ecs.entities import Unit
from game.ecs.queries.aiming import odds_on
from game.ecs.queries.things import covers
from game.ecs.queries.when_tests import holds
from game.ecs.steps import EndStatus, FireTrigger, OfferReaction, ReadiedAttack, TriggeredStep
from game.ecs.view import Listener, WorldView
from game.grid.sight import adjacent
from game.grid.space import Space, distance
from game.model.conditions import Condition
from game.model.fields import Frozen
from game.model.powers import Power
from game.model.things import NO_SIDE
from game.model.triggers import (
    ALWAYS_BEFORE,
    ON_THINGS,
    ONLY_IN_RANGE,
    WITH_A_TARGET,
    Scope,
    Trigger,
    TriggerEvent,
    TriggerTest,
)
from game.model.when import Fact

Circumstances = Callable[[int], Collection[Fact]]
"""Gives the facts of an attack, or the types of some damage, for one target."""

_SCOPE_ORDER: dict[Scope, int] = {"any": 0, "self": 1, "ally": 2, "enemy": 3}
_FOR_EACH_TARGET = WITH_A_TARGET - {"attack"}


class Occurrence(Frozen):
    """One event that triggers can match."""

    event: TriggerEvent
    actor: Unit | None = None
    targets: tuple[int, ...] = ()
    start: Space | None = None
    """Where the actor of a "move" or an "enter" was before it."""
    circumstances: Circumstances | None = None
    condition: Condition | None = None
    landed: bool = False
    """For "enter": the actor's move is over."""
    rounds: Container[int] = ()
    """For "round_start": those that have begun since the last turn."""


def triggered_steps(world: WorldView, *occurrences: Occurrence, before: bool = False) -> list[TriggeredStep]:
    """Returns the steps that these set off: the interrupts if asked `before` they happen, or else all the rest.

    The order is fixed: statuses end first, and a map's events come last. The rest go by the trigger's target scope,
    then by occurrence, then as `WorldView.listeners` has them.
    """
    found: list[tuple[int, TriggeredStep]] = []
    for occurrence in occurrences:
        for listener in listening(world, occurrence.event, occurrence.actor, before):
            rank = -1 if listener.response == "end" else _SCOPE_ORDER[listener.trigger.target]
            rank = rank if listener.owner in world.units else len(_SCOPE_ORDER)
            for target in _matches(world, listener, occurrence):
                found += [(rank, step) for step in _steps(world, listener, occurrence, target)]
    return [step for _, step in sorted(found, key=lambda match: match[0])] if found else []


def listening(world: WorldView, event: TriggerEvent, actor: Unit | None, before: bool = False) -> list[Listener]:
    """Returns the listeners that could answer an event of this actor's, whatever its details."""
    found = []
    for listener in world.listeners.get(event, ()):
        if (listener.response == "interrupt" or event in ALWAYS_BEFORE) == before:
            owner = world.units.get(listener.owner)
            if in_scope(listener.trigger.actor, owner, actor) and (
                owner is None or _may_answer(world, owner, listener, event)
            ):
                found.append(listener)
    return found


def _may_answer(world: WorldView, owner: Unit, listener: Listener, event: TriggerEvent) -> bool:
    if listener.response == "automatic" or listener.response == "end":
        last_act = event == "break" or (event == "death" and listener.trigger.actor == "self")
        return not owner.dead or (owner.present and last_act)
    return owner.capabilities.acts if listener.response == "free" else can_react(world, owner)


def can_react(world: WorldView, unit: Unit) -> bool:
    """Whether a creature can take an immediate action."""
    return unit.capabilities.reacts and not unit.resources.reacted and unit.id != world.turn.slot.unit


def in_scope(scope: Scope, owner: Unit | None, unit: Unit | None) -> bool:
    """`owner` is None for a map's event, and `unit` for an event that no creature caused."""
    if scope == "any" or owner is None or unit is None:
        return scope == "any"
    if unit.id == owner.id:
        return scope == "self"
    return scope == ("ally" if unit.side == owner.side else "enemy") and unit.side != NO_SIDE


def _matches(world: WorldView, listener: Listener, occurrence: Occurrence) -> list[int | None]:
    """Returns a target for each time that an occurrence sets a listener off. It is None where there is no target."""
    trigger, owner = listener.trigger, world.units.get(listener.owner)
    if trigger.condition != occurrence.condition or not _in_range(owner, listener, occurrence):
        return []
    if occurrence.event == "enter" and not _enters(world, listener.owner, occurrence):
        return []
    if owner is None:
        return [each for each in occurrence.targets or (None,) if _sets_off_event(world, trigger, occurrence, each)]
    if trigger.tests and not all(_passes(world, test, listener, occurrence) for test in trigger.tests):
        return []
    targets: list[int | None] = [
        each
        for each in occurrence.targets
        if in_scope(trigger.target, owner, world.units[each]) and _when_holds(world, listener, occurrence, each)
    ]
    if trigger.target != "any" or occurrence.event in _FOR_EACH_TARGET:
        return targets
    if occurrence.targets:
        return targets[:1] if trigger.actor != "enemy" else [None] * bool(targets)
    return [None] if _when_holds(world, listener, occurrence, None) else []


def _enters(world: WorldView, thing: int, occurrence: Occurrence) -> bool:
    """Whether the actor has come onto a thing's squares. A flier is on a trap only where it lands."""
    actor, footprint = occurrence.actor, world.entity(thing).footprint
    if not (actor and footprint and covers(footprint, actor.space)):
        return False
    if actor.capabilities.flies and thing in world.props:
        return occurrence.landed
    return not (occurrence.start and covers(footprint, occurrence.start))


def _sets_off_event(world: WorldView, trigger: Trigger, occurrence: Occurrence, target: int | None) -> bool:
    named = occurrence.actor if target is None else world.units[target]
    if trigger.round and trigger.round not in occurrence.rounds:
        return False
    if (trigger.names and not (named and named.name in trigger.names)) or (
        trigger.side and not (named and named.home == trigger.side)
    ):
        return False
    creature = occurrence.actor if occurrence.event in ON_THINGS else named
    return not trigger.when or (creature is not None and holds(world, trigger.when, creature, creature))


def _in_range(owner: Unit | None, listener: Listener, occurrence: Occurrence) -> bool:
    """Whether another creature's step is near enough to matter, so that not every step on the board stops a move."""
    power, actor = listener.subject, occurrence.actor
    if occurrence.event not in ONLY_IN_RANGE or listener.trigger.tests or not isinstance(power, Power):
        return True
    return not (owner and actor) or distance(owner.space, actor.space) <= power.farthest + power.size


def _when_holds(world: WorldView, listener: Listener, occurrence: Occurrence, target: int | None) -> bool:
    when, victim = listener.trigger.when, None if target is None else world.units[target]
    actor = occurrence.actor or victim or world.units.get(listener.owner)
    if not when or actor is None:
        return not when
    facts = occurrence.circumstances(victim.id) if victim and occurrence.circumstances else ()
    return holds(world, when, actor, victim or world.units.get(listener.owner) or actor, facts)


def _passes(world: WorldView, test: TriggerTest, listener: Listener, occurrence: Occurrence) -> bool:
    owner, actor, power = world.units.get(listener.owner), occurrence.actor, listener.subject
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
            if not (
                owner and isinstance(power, Power) and odds_on(world, owner, power, actor.at(start.square)).refusal
            ):
                return False
            return not odds_on(world, owner, power, actor).refusal
        case _:
            assert_never(test)


def _steps(world: WorldView, listener: Listener, occurrence: Occurrence, target: int | None) -> list[TriggeredStep]:
    owner, subject, trigger, response = listener.owner, listener.subject, listener.trigger, listener.response
    if not isinstance(subject, Power):
        return [EndStatus(owner, status) for status in world.units[owner].statuses if status.status_effect == subject]
    actor = occurrence.actor.id if occurrence.actor else None
    if response == "automatic":
        return [FireTrigger(owner, subject.key, trigger, actor, target)]
    provoker = owner if actor is None else actor
    if response == "readied":
        return [ReadiedAttack(owner, provoker)]
    return [OfferReaction(owner, subject.key, trigger, provoker, target)]
