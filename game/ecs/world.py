"""A battle's esper world, with an entity for everything on the board, and the state of the battle as a whole."""

import itertools
from functools import cached_property
from typing import NamedTuple, get_args

import esper
from msgspec.structs import astuple, replace

from game.ecs.components import (
    NO_RESERVE,
    Allegiance,
    Component,
    ComponentType,
    Darkness,
    Entity,
    Footprint,
    Health,
    Identity,
    Pending,
    Position,
    Queue,
    Reserve,
    Resources,
    Score,
    Snapshot,
    Statuses,
    TriggeredPowers,
    Turn,
    Zone,
)
from game.ecs.entities import Unit, board_of, thing_entity, unit_of, units_of, with_component
from game.ecs.occupants import Occupants
from game.ecs.roller import Roller
from game.ecs.steps import Step
from game.ecs.view import Listener, Response
from game.grid.board import Board
from game.model.creatures import Capabilities
from game.model.dice import DiceState, SeededDice
from game.model.events import Event
from game.model.forecasts import Aim
from game.model.powers import Power
from game.model.scenario import Scenario
from game.model.statuses import Aura, StatusEffect, affects_side
from game.model.triggers import Trigger, TriggerEvent
from game.rules.registry import cached_rules

_READIED = Trigger("move", tests=("enters_range",))
_FIELDS: dict[type, str] = {get_args(hint)[0]: name for name, hint in Entity.__annotations__.items() if name != "id"}
"""The field of `Entity` that holds each type of component."""
_names = (f"battle {number}" for number in itertools.count())


class _Id(NamedTuple):
    """An entity's stable id. esper's own numbers depend on the order of creation, which undo and loading change."""

    value: int


class World:
    """Holds the components, and keeps the units, `occupants`, `board`, `auras` and `listeners` derived from them."""

    turn: Turn
    queue: Queue
    score: Score
    """These three are the battle's own components, which belong to no entity. A system assigns them."""
    _committed: Pending
    _dice_state: DiceState

    def __init__(self, scenario: Scenario, snapshot: Snapshot) -> None:
        self.scenario = scenario
        self.cached_rules = cached_rules(scenario.rules)
        self.rules = self.cached_rules.rules
        self.aims: dict[tuple[object, ...], Aim] = {}
        self.with_auras: dict[Unit, Capabilities] = {}
        self.units: dict[int, Unit] = {}
        self.creatures = self.units
        self.props: dict[int, Unit] = {}
        self.reserve = NO_RESERVE
        self.board = scenario.board
        self.auras: dict[int, list[Aura]] = {}
        self.wrong_size: list[int] = []
        """Those who are to shrink, or to grow once there is room."""
        self._handles: dict[int, int] = {}
        """esper's number for each id."""
        self._entities: dict[int, Entity] = {}
        """Each entity's components as one record, which snapshots share."""
        self._name = next(_names)
        self.restore(snapshot)

    def _enter(self) -> None:
        """Makes this esper's current world, of which there is one at a time. Call it before any use of esper."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def close(self) -> None:
        if self._name in esper.list_worlds():
            if esper.current_world == self._name:
                esper.switch_world("default")
            esper.delete_world(self._name)

    # Reading

    @property
    def active(self) -> Unit:
        return self.units[self.turn.slot.unit]

    def entity(self, entity: int) -> Entity:
        return self._entities[entity]

    def entities_with(self, *components: type[Component]) -> list[Entity]:
        self._enter()
        found = esper.get_components(_Id, *components)
        return [self._entities[entity] for entity in sorted([parts[0].value for _, parts in found])]

    def component(self, entity: int, kind: type[ComponentType]) -> ComponentType | None:
        self._enter()
        return esper.try_component(self._handles[entity], kind) if entity in self._handles else None

    @cached_property
    def listeners(self) -> dict[TriggerEvent, list[Listener]]:
        found: list[Listener] = []
        for unit in self.units.values():
            if readied := unit.resources.readied and unit.find_power(unit.resources.readied):
                found.append(Listener(unit.id, readied, _READIED, "readied"))
            found += [
                Listener(unit.id, power, each, _response(power)) for power in unit.powers for each in power.triggers
            ]
            found += [Listener(unit.id, status, each, "end") for status in _endings(unit) for each in status.ends_on]
        for thing in self.entities_with(TriggeredPowers):
            keys = thing.powers.keys if thing.powers and not (thing.powers.hidden and self.reserve.unknown) else ()
            powers = [power for power in self.scenario.powers if power.key in keys]
            found += [Listener(thing.id, power, each, "automatic") for power in powers for each in power.triggers]
        by_event: dict[TriggerEvent, list[Listener]] = {}
        for listener in sorted(found, key=lambda listener: listener.owner):
            by_event.setdefault(listener.trigger.event, []).append(listener)
        return by_event

    @cached_property
    def has_secrets(self) -> bool:
        """Whether there is a dark room or a hidden trap to be found."""
        return not self.reserve.unknown and bool(self.reserve.things or self.entities_with(Darkness))

    @cached_property
    def lit_board(self) -> Board:
        """The board as it would be with every room revealed."""
        unseen = [thing_entity(self.scenario, 0, setup) for setup in self.reserve.things if not setup.hidden]
        return board_of(self.scenario, [each for each in self.entities_with(Footprint) if not each.darkness] + unseen)

    # Changing

    def set_reserve(self, reserve: Reserve) -> None:
        if reserve.unknown != self.reserve.unknown:
            self._forget("listeners")
        self.reserve = reserve
        self._forget("has_secrets", "lit_board")

    def put(self, unit: int, component: Position | Allegiance | Health | Statuses | Resources) -> Unit:
        """Replaces one of a creature's components, and returns the creature as it now is."""
        self._enter()
        esper.add_component(self._handles[unit], component)
        entity = self._entities[unit] = replace(self._entities[unit], **{_FIELDS[type(component)]: component})
        return self._changed(with_component(self.units[unit], entity, component))

    def remove_from_board(self, unit: int) -> Unit:
        """Takes a creature's position away. Its entity stays, since statuses and the turn order refer to it."""
        self._enter()
        esper.remove_component(self._handles[unit], Position)
        entity = self._entities[unit] = replace(self._entities[unit], position=None)
        return self._changed(unit_of(self.scenario, entity))

    def new_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1

    def add(self, entity: Entity) -> None:
        """Adds an entity, in place of any with the same id."""
        self._write(entity)
        self._derive_all()

    def delete(self, entity: int) -> None:
        self._enter()
        esper.delete_entity(self._handles.pop(entity), immediate=True)
        del self._entities[entity]
        self._derive_all()

    def then(self, *steps: Step) -> None:
        """Pushes steps, to be done next in this order, before all that was pending."""
        self.pending += steps[::-1]

    # Snapshots

    def commit(self) -> None:
        """Stores the working copies of the steps and the dice, once a command has run its course."""
        if (steps := tuple(self.pending)) != self._committed.steps:
            self._committed = Pending(steps)
        self._dice_state = self.roller.dice.dice_state

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tuple(self._entities.values()),
            self._next_id,
            self.turn,
            self.queue,
            self.score,
            self._committed,
            self._dice_state,
            self.reserve,
        )

    def restore(self, snapshot: Snapshot) -> None:
        known = self._entities
        changed = [entity for entity in snapshot.entities if known.get(entity.id) is not entity]
        if len(known) == len(snapshot.entities) and all(
            entity.identity
            and entity.id in self.creatures
            and not entity.footprint
            and entity.maker == known[entity.id].maker
            for entity in changed
        ):
            for entity in changed:
                self._write(entity)
                self._replace_unit(unit_of(self.scenario, entity))
        else:
            self._enter()
            for handle in self._handles.values():
                esper.delete_entity(handle, immediate=True)
            self._handles, self._entities = {}, {}
            for entity in snapshot.entities:
                self._write(entity)
            self._derive_all()
        self.turn, self.queue, self.score = snapshot.turn, snapshot.queue, snapshot.score
        self._committed, self._dice_state = snapshot.pending, snapshot.dice_state
        if snapshot.reserve is not self.reserve:
            self.set_reserve(snapshot.reserve)
        self._next_id: int = snapshot.next_id
        self.pending = list(snapshot.pending.steps)
        self.roller = Roller(self.rules, SeededDice(snapshot.dice_state))
        self.events: list[Event] = []
        self.needs_upkeep = False
        """Something has moved, or a creature's capabilities have changed, since the last upkeep."""
        self.unsettled: list[int] = []
        """Those who have become conscious since the last upkeep."""

    # What is derived from the components

    def _write(self, entity: Entity) -> None:
        self._enter()
        if entity.id in self._handles:
            esper.delete_entity(self._handles[entity.id], immediate=True)
        self._handles[entity.id] = esper.create_entity(_Id(entity.id), *filter(None, astuple(entity)[1:]))
        self._entities[entity.id] = entity

    def _changed(self, after: Unit) -> Unit:
        before = self._replace_unit(after)
        if after.capabilities is not before.capabilities or after.space is not before.space:
            self.needs_upkeep = True
            if after.capabilities.conscious and not before.capabilities.conscious:
                self.unsettled.append(after.id)
            if self._entities[after.id].footprint:
                self._derive_board()
        return after

    def _replace_unit(self, after: Unit) -> Unit:
        """Stores a changed unit, and updates what depends on the change. Returns the unit as it was."""
        before = self.units[after.id]
        was, now = before.capabilities, after.capabilities
        self.units[after.id] = after
        self.aims.clear()
        if self.props:
            (self.props if after.creature.prop else self.creatures)[after.id] = after
        if (after.space is not before.space or now.conscious != was.conscious) and not after.creature.prop:
            self.occupants.remove(before)
            self.occupants.add(after)
        if after.space is not before.space and after.id in self.auras:
            self.with_auras.clear()
        if now.auras != was.auras or (after.side != before.side and after.id in self.auras):
            self._derive_auras()
        if now.size != after.space.size or self.wrong_size:
            self._find_wrong_sizes()
        listens = (now.listens or was.listens) and _endings(after) != _endings(before)
        if listens or after.powers != before.powers or after.resources.readied != before.resources.readied:
            self._forget("listeners")
        return before

    def _derive_all(self) -> None:
        self.units = units_of(self.scenario, self.entities_with(Identity))
        self.props = {unit.id: unit for unit in self.units.values() if unit.creature.prop}
        self.creatures = self.units
        if self.props:
            self.creatures = {unit.id: unit for unit in self.units.values() if not unit.creature.prop}
        self._derive_board()
        self.has_made_entities = any(entity.maker for entity in self._entities.values())
        self.occupants = Occupants(self.creatures.values())
        self.needs_upkeep = True
        self._find_wrong_sizes()
        self._derive_auras()
        self._forget("listeners", "has_secrets")

    def _derive_auras(self) -> None:
        self.with_auras.clear()
        self.auras = {unit.id: [*unit.capabilities.auras] for unit in self.units.values() if unit.capabilities.auras}
        for thing in self.entities_with(Zone) if self.has_made_entities else ():
            if thing.zone and thing.maker and thing.footprint:
                zone = replace(thing.zone.aura, squares=frozenset(thing.footprint.squares))
                self.auras.setdefault(thing.maker.unit, []).append(zone)
        every = [(owner, aura) for owner, auras in self.auras.items() for aura in auras]
        self.auras_by_side = {
            side: [(owner, aura) for owner, aura in every if affects_side(aura.affects, self.units[owner].side, side)]
            for side in self.scenario.sides
        }
        self.sides_given_grants = frozenset(
            [side for side, auras in self.auras_by_side.items() if any(aura.grants for _, aura in auras)]
        )
        self.has_active_auras = any(each.lasting or each.on_enter or each.on_start or each.on_end for _, each in every)
        """Whether any aura or zone has effects, or gives a real status."""

    def _derive_board(self) -> None:
        self.board = board_of(self.scenario, self.entities_with(Footprint))
        self.aims.clear()
        self.with_auras.clear()
        self._forget("lit_board")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            vars(self).pop(name, None)

    def _find_wrong_sizes(self) -> None:
        self.wrong_size = [
            unit.id for unit in self.units.values() if unit.present and unit.capabilities.size != unit.space.size
        ]


def _endings(unit: Unit) -> list[StatusEffect]:
    """Returns those of a unit's statuses that end on a trigger."""
    statuses = unit.statuses if unit.capabilities.listens else ()
    return [status.status_effect for status in statuses if status.status_effect.ends_on]


def _response(power: Power) -> Response:
    action = power.action
    return action if action == "interrupt" or action == "reaction" or action == "free" else "automatic"
