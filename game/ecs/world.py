"""A battle's esper world, with an entity for everything on the board, and the state of the battle as a whole."""

import itertools
from dataclasses import dataclass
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
    Turn,
    Zone,
)
from game.ecs.entities import Unit, board_of, thing_entity, unit_of, units_of, with_component
from game.ecs.listeners import ending_statuses, find_listeners
from game.ecs.occupants import Occupants
from game.ecs.roller import Roller
from game.ecs.steps import Step
from game.ecs.view import Listener
from game.grid.board import Board
from game.model.creatures import Capabilities
from game.model.dice import DiceState, SeededDice
from game.model.events import Event
from game.model.forecasts import Aim
from game.model.scenario import Scenario
from game.model.statuses import Aura, affects_side
from game.model.triggers import TriggerEvent
from game.rules.protocol import RuleSet
from game.rules.registry import CachedRules, cached_rules

_FIELDS: dict[type, str] = {get_args(hint)[0]: name for name, hint in Entity.__annotations__.items() if name != "id"}
"""The field of `Entity` that holds each type of component."""
_names = (f"battle {number}" for number in itertools.count())


class _Id(NamedTuple):
    """An entity's stable id. esper's own numbers depend on the order of creation, which undo and loading change."""

    value: int


@dataclass(slots=True, init=False, eq=False, repr=False)  # with so many attributes, only slots are quick to read
class World:
    """Holds the components, and keeps up to date all that is derived from them. `WorldView` describes most of it."""

    scenario: Scenario
    rules: RuleSet
    cached_rules: CachedRules

    # The battle's own components, which belong to no entity
    turn: Turn
    queue: Queue
    score: Score
    reserve: Reserve
    _committed: Pending
    _dice_state: DiceState
    _next_id: int

    # The entities
    _name: str
    _handles: dict[int, int]
    """esper's number for each id."""
    _entities: dict[int, Entity]
    """Each entity's components as one record, which snapshots share."""

    # Derived from them
    units: dict[int, Unit]
    creatures: dict[int, Unit]
    props: dict[int, Unit]
    occupants: Occupants
    board: Board
    auras: dict[int, list[Aura]]
    auras_by_side: dict[str, list[tuple[int, Aura]]]
    sides_given_grants: frozenset[str]
    has_active_auras: bool
    """Whether any aura or zone has effects, or gives a real status."""
    has_made_entities: bool
    wrong_size: list[int]
    """Those who are to shrink, or to grow once there is room."""
    aims: dict[tuple[object, ...], Aim]
    with_auras: dict[Unit, Capabilities]
    _listeners: dict[TriggerEvent, list[Listener]] | None
    _has_secrets: bool | None
    _lit_board: Board | None
    """These three are None until they are asked for."""

    # The work of the command in progress
    pending: list[Step]
    roller: Roller
    events: list[Event]
    needs_upkeep: bool
    """Something has moved, or a creature's capabilities have changed, since the last upkeep."""
    unsettled: list[int]
    """Those who have become conscious since the last upkeep."""

    def __init__(self, scenario: Scenario, snapshot: Snapshot) -> None:
        self.scenario, self.reserve = scenario, NO_RESERVE
        self.cached_rules = cached_rules(scenario.rules)
        self.rules = self.cached_rules.rules
        self._name, self._handles, self._entities = next(_names), {}, {}
        self.aims, self.with_auras = {}, {}
        self._derive_all()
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

    @property
    def listeners(self) -> dict[TriggerEvent, list[Listener]]:
        if self._listeners is None:
            self._listeners = find_listeners(self)
        return self._listeners

    @property
    def has_secrets(self) -> bool:
        """Whether there is a dark room or a hidden trap to be found."""
        if self._has_secrets is None:
            self._has_secrets = not self.reserve.unknown and bool(self.reserve.things or self.entities_with(Darkness))
        return self._has_secrets

    @property
    def lit_board(self) -> Board:
        """The board as it would be with every room revealed."""
        if self._lit_board is None:
            unseen = [thing_entity(self.scenario, 0, setup) for setup in self.reserve.things if not setup.hidden]
            lit = [each for each in self.entities_with(Footprint) if not each.darkness]
            self._lit_board = board_of(self.scenario, lit + unseen)
        return self._lit_board

    # Changing

    def set_reserve(self, reserve: Reserve) -> None:
        if reserve is self.reserve:
            return
        if reserve.unknown != self.reserve.unknown:
            self._listeners = None
        self.reserve = reserve
        self._has_secrets = self._lit_board = None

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
        self.set_reserve(snapshot.reserve)
        self._next_id = snapshot.next_id
        self.pending = list(snapshot.pending.steps)
        self.roller = Roller(self.rules, SeededDice(snapshot.dice_state))
        self.events, self.needs_upkeep, self.unsettled = [], False, []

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
        listens = (now.listens or was.listens) and ending_statuses(after) != ending_statuses(before)
        if listens or after.powers != before.powers or after.resources.readied != before.resources.readied:
            self._listeners = None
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
        self._listeners = self._has_secrets = None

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

    def _derive_board(self) -> None:
        self.board = board_of(self.scenario, self.entities_with(Footprint))
        self.aims.clear()
        self.with_auras.clear()
        self._lit_board = None

    def _find_wrong_sizes(self) -> None:
        self.wrong_size = [
            unit.id for unit in self.units.values() if unit.present and unit.capabilities.size != unit.space.size
        ]
