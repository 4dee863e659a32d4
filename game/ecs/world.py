"""A battle's esper world: an entity for each creature, and one for the battle itself."""

import itertools
from collections import defaultdict

import esper

from game.ecs.components import (
    NO_TURN_YET,
    Allegiance,
    Health,
    Hold,
    Pending,
    Position,
    Queue,
    Resources,
    Score,
    Snapshot,
    Statuses,
    Turn,
    UnitState,
)
from game.ecs.steps import Deployment, Opening, Step
from game.ecs.units import NOWHERE, Unit
from game.grid.space import Space
from game.model.creatures import HealthState
from game.model.dice import DiceState, SeededDice
from game.model.events import Event
from game.model.forecasts import Aim
from game.model.powers import Power, Trigger
from game.model.scenario import Scenario, UnitSetup
from game.model.statuses import Aura, Status
from game.rules.cached import cached_rules

_BATTLE, _FIRST_UNIT = 1, 2
_GONE = HealthState("dead")
_names = (f"battle {number}" for number in itertools.count())


def first_snapshot(scenario: Scenario, dice_state: DiceState) -> Snapshot:
    steps: tuple[Step, ...] = (Opening(), *(Deployment(side) for side in reversed(scenario.sides)))
    return Snapshot(
        tuple(_muster(scenario, setup) for setup in scenario.units),
        NO_TURN_YET,
        Queue(),
        Score(tuple(Hold() for _ in scenario.objectives)),
        Pending(steps),
        dice_state,
    )


def _muster(scenario: Scenario, setup: UnitSetup) -> UnitState:
    creature = scenario.creatures[setup.kind]
    return UnitState(
        Position(Space(*setup.square, creature.size)),
        Allegiance(setup.side),
        Health(creature.hp if setup.hp is None else setup.hp, surges=creature.surges),
        Statuses(tuple(Status(status_effect) for status_effect in setup.conditions)),
        Resources(mana=creature.mana),
    )


class World:
    """Systems read `units`, which is always in step with the components and always in the same order."""

    def __init__(self, scenario: Scenario, snapshot: Snapshot) -> None:
        self.scenario, self.board = scenario, scenario.board
        self.cached_rules = cached_rules(scenario.rules)
        self.rules = self.cached_rules.rules
        self.events: list[Event] = []
        self.disturbed = False
        """Someone has moved or changed stance since the last upkeep."""
        self.woken: list[int] = []
        """Those who have come round since the last upkeep."""
        self.auras: dict[int, list[Aura]] = {}
        """Of those who are conscious, in the order of their ids."""
        self.last_aim: dict[tuple[object, ...], Aim] = {}
        self._name = next(_names)
        self.enter()
        esper.create_entity()
        for state in snapshot.units:
            self._write_unit(esper.create_entity(), state)
        self.units = [self._gather(unit) for unit in range(len(snapshot.units))]
        self._write_battle(snapshot)
        self.reactors: dict[Trigger, list[tuple[int, Power]]] = defaultdict(list)
        for unit in self.units:
            for power in unit.creature.powers:
                for trigger in power.triggers:
                    self.reactors[trigger].append((unit.id, power))

    def enter(self) -> None:
        """esper keeps one world current at a time."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def close(self) -> None:
        if self._name in esper.list_worlds():
            if esper.current_world == self._name:
                esper.switch_world("default")
            esper.delete_world(self._name)

    @property
    def turn(self) -> Turn:
        return esper.component_for_entity(_BATTLE, Turn)

    @property
    def queue(self) -> Queue:
        return esper.component_for_entity(_BATTLE, Queue)

    @property
    def score(self) -> Score:
        return esper.component_for_entity(_BATTLE, Score)

    @property
    def active(self) -> Unit:
        return self.units[self.turn.slot.unit]

    def set(self, component: Turn | Queue | Score) -> None:
        esper.add_component(_BATTLE, component)

    def put(self, unit: int, component: Position | Allegiance | Health | Statuses | Resources) -> Unit:
        esper.add_component(_FIRST_UNIT + unit, component)
        return self._refresh(unit)

    def lift(self, unit: int) -> Unit:
        """Takes a creature off the board. Its entity stays, so that ids never shift."""
        esper.remove_component(_FIRST_UNIT + unit, Position)
        return self._refresh(unit)

    def then(self, *steps: Step) -> None:
        """Has these steps done next, in this order, before all that was pending."""
        self.pending.extend(reversed(steps))

    def commit(self) -> None:
        """Stores the working copies of the steps and the dice, once a command has run its course."""
        esper.add_component(_BATTLE, Pending(tuple(self.pending)))
        esper.add_component(_BATTLE, self.dice.dice_state)

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tuple([unit.state for unit in self.units]),
            self.turn,
            self.queue,
            self.score,
            esper.component_for_entity(_BATTLE, Pending),
            esper.component_for_entity(_BATTLE, DiceState),
        )

    def restore(self, snapshot: Snapshot) -> None:
        for unit, state in zip(self.units, snapshot.units, strict=True):
            if unit.state is not state:
                self._write_unit(_FIRST_UNIT + unit.id, state)
                self.units[unit.id] = self._view(unit.id, state)
        self._write_battle(snapshot)

    def _write_battle(self, snapshot: Snapshot) -> None:
        for component in (snapshot.turn, snapshot.queue, snapshot.score, snapshot.pending, snapshot.dice_state):
            esper.add_component(_BATTLE, component)
        self.pending = list(snapshot.pending.steps)
        self.dice = SeededDice(snapshot.dice_state)
        self.disturbed = False
        self.woken, self.events = [], []

    def _write_unit(self, entity: int, state: UnitState) -> None:
        if state.position:
            esper.add_component(entity, state.position)
        elif esper.has_component(entity, Position):
            esper.remove_component(entity, Position)
        for component in (state.allegiance, state.health, state.statuses, state.resources):
            esper.add_component(entity, component)

    def _refresh(self, unit: int) -> Unit:
        before = self.units[unit]
        after = self.units[unit] = self._gather(unit)
        if after.capabilities is not before.capabilities or after.space is not before.space:
            self.disturbed = True
            if after.capabilities.conscious and not before.capabilities.conscious:
                self.woken.append(unit)
        return after

    def _gather(self, unit: int) -> Unit:
        entity, component = _FIRST_UNIT + unit, esper.component_for_entity
        state = UnitState(
            esper.try_component(entity, Position),
            component(entity, Allegiance),
            component(entity, Health),
            component(entity, Statuses),
            component(entity, Resources),
        )
        return self._view(unit, state)

    def _view(self, unit: int, state: UnitState) -> Unit:
        setup = self.scenario.units[unit]
        creature = self.scenario.creatures[setup.kind]
        position, health, status_effect = state.position, state.health, creature.traits
        if state.statuses.all:
            status_effect += tuple([status.status_effect for status in state.statuses.all])
        health_state = (
            self.cached_rules.health_state(creature, health.hp, health.failed_death_saves) if position else _GONE
        )
        capabilities = self.cached_rules.capabilities(creature, status_effect, health_state)
        auras = [each.aura for each in status_effect if each.aura and capabilities.conscious]
        if auras or unit in self.auras:
            self.auras = {bearer: own for bearer, own in sorted({**self.auras, unit: auras}.items()) if own}
        space = position.space if position else NOWHERE
        side = state.allegiance.side
        return Unit(unit, setup.name, side, setup.side, setup.leader, creature, space, capabilities, state)
