"""Builds entities from their setups, and derives from entities what systems read: units and the board."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.ecs.components import (
    NO_RESERVE,
    NO_TURN_YET,
    Allegiance,
    Component,
    Darkness,
    Entity,
    Footprint,
    Health,
    Hold,
    Identity,
    Pending,
    Position,
    Queue,
    Reserve,
    Resources,
    Score,
    Snapshot,
    Statuses,
    Switched,
    TerrainOverride,
    TriggeredPowers,
    Zone,
)
from game.ecs.steps import Deployment, Opening, Step
from game.grid.board import Board, Hazard, Terrain
from game.grid.space import Edge, Space, Square
from game.model.conditions import Condition
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.dice import DiceState
from game.model.effects import BasicKind
from game.model.fields import Frozen
from game.model.powers import MELEE, Power
from game.model.scenario import Scenario
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import Status
from game.model.things import NO_SIDE
from game.rules.registry import cached_rules

NOWHERE = Space(-10_000, -10_000)
"""The space of a creature that has left the board: out of everyone's range."""
_GONE = HealthState("dead")


class Unit(Frozen, eq=False):
    """A creature, prop, trap or door at one moment, gathered from its components. It does not follow later changes."""

    id: int
    name: str
    kind: str
    home: str
    """The side that it belongs to."""
    leader: bool
    side: str
    """The side that it fights for just now."""
    creature: Creature
    present: bool
    space: Space
    health: Health
    statuses: tuple[Status, ...]
    resources: Resources
    capabilities: Capabilities
    powers: tuple[Power, ...]
    """Its own, and those that its traits and statuses grant."""
    scenario: Scenario
    up: bool
    """Whether it is still in the fight: neither down nor gone. One that is only asleep is up."""
    dead: bool
    """Whether it has left the board, or is about to once all that its death sets off is over."""

    @property
    def hp(self) -> int:
        return self.health.hp

    @property
    def temporary_hp(self) -> int:
        return self.health.temporary_hp

    @property
    def damage_to_down(self) -> int | None:
        """The damage that would down it. None if it is down already."""
        return self.health.hp + self.health.temporary_hp if self.health.hp > 0 else None

    def at(self, square: Square) -> "Unit":
        """Returns the same creature, imagined elsewhere."""
        return replace(self, space=self.space.at(square))

    def find_power(self, key: str) -> Power | None:
        for power in self.powers:
            if power.key == key:
                return power
        return None

    def power(self, key: str) -> Power:
        """Returns a power that it is known to use: one of its own, a stage, or one that it has just lost."""
        power = self.find_power(key) or self.scenario.power(self.kind, key)
        if power is None:
            raise KeyError(key)
        return power

    def basic(self, kind: BasicKind) -> Power | None:
        """Returns a basic attack, or the power that takes its place."""
        for power in self.powers:
            if power.key == kind or power.replaces == kind:
                return power
        return None

    @property
    def melee(self) -> Power:
        """What it attacks with in a charge or an opportunity attack."""
        return self.basic(MELEE) or self.power(MELEE)

    def status(self, condition: Condition) -> Status | None:
        """Returns the first status that causes a condition."""
        for status in self.statuses:
            if condition in status.status_effect.conditions:
                return status
        return None

    def uses_left(self, power: Power) -> int | None:
        """Returns None for a power without a limit."""
        return None if power.usage == "at_will" else power.uses - self.resources.spent.count(power.pool or power.key)


def unit_of(scenario: Scenario, entity: Entity) -> Unit:
    """Gathers the components of an entity that is a unit."""
    identity, position, health = entity.identity, entity.position, entity.health
    assert identity and health and entity.allegiance and entity.statuses and entity.resources
    rules, creature, statuses = cached_rules(scenario.rules), scenario.creatures[identity.kind], entity.statuses.all
    status_effects = creature.traits
    if statuses:
        status_effects += tuple([status.status_effect for status in statuses])
    health_state = rules.health_state(creature, health.hp, health.failed_death_saves) if position else _GONE
    capabilities = rules.capabilities(creature, status_effects, health_state)
    return Unit(
        entity.id,
        identity.name,
        identity.kind,
        identity.side,
        identity.leader,
        entity.allegiance.side,
        creature,
        position is not None,
        position.space if position else NOWHERE,
        health,
        statuses,
        entity.resources,
        capabilities,
        scenario.powers_of(creature, capabilities.status_effects) if capabilities.grants_powers else creature.powers,
        scenario,
        health_state.state == "up",
        health_state.state == "dead",
    )


def with_component(unit: Unit, entity: Entity, component: Component) -> Unit:
    """Returns what `unit_of` would after one of a unit's components has changed. Most changes need less work."""
    if type(component) is Resources:
        return replace(unit, resources=component)
    if type(component) is Position and unit.present:
        return replace(unit, space=component.space)
    if type(component) is Health and unit.present:
        rules = cached_rules(unit.scenario.rules)
        health_state = rules.health_state(unit.creature, component.hp, component.failed_death_saves)
        if health_state == unit.capabilities.health_state:
            return replace(unit, health=component)
    return unit_of(unit.scenario, entity)


def units_of(scenario: Scenario, entities: Iterable[Entity]) -> dict[int, Unit]:
    """Returns the units among some entities, by id."""
    return {entity.id: unit_of(scenario, entity) for entity in entities if entity.identity}


def board_of(scenario: Scenario, entities: Iterable[Entity]) -> Board:
    """Returns the scenario's board, with all that things put on it. Props count over zones, and darkness over all."""
    things, board = [entity for entity in entities if entity.footprint], scenario.board
    if not things:
        return board
    changes, edges, traps = ground_changes(things), set[Edge](), set[Square]()
    for thing in filter(is_whole, things):
        assert thing.identity and thing.footprint
        prop, door = scenario.creatures[thing.identity.kind].prop, thing.door
        if door and not door.open:
            edges.update(door.edges)
            changes |= dict.fromkeys(() if door.edges else thing.footprint.squares, "wall")
        elif prop and prop.role == "trap":
            traps.update(thing.footprint.squares)
        elif prop and prop.terrain:
            changes |= {at: prop.terrain for at in thing.footprint.squares if changes.get(at, board.at(at)) != "wall"}
    changes |= dict.fromkeys(dark_squares(things), "wall")
    return (board.with_edges(edges) if edges else board).with_terrain(changes, traps=frozenset(traps))


def ground_changes(entities: Iterable[Entity]) -> dict[Square, Terrain | Hazard]:
    """Returns the terrain that zones and events have made. Where two overlap, the newer one counts."""
    return {
        square: entity.terrain.hazard or entity.terrain.terrain
        for entity in entities
        if entity.terrain and entity.footprint
        for square in entity.footprint.squares
    }


def is_whole(thing: Entity) -> bool:
    """Whether it is a prop, a trap or a door, and neither broken nor gone."""
    return bool(thing.footprint and thing.position and thing.health and thing.health.hp > 0)


def dark_squares(entities: Iterable[Entity]) -> set[Square]:
    return {at for entity in entities if entity.darkness and entity.footprint for at in entity.footprint.squares}


def identity_of(setup: UnitSetup | ThingSetup) -> Identity:
    if isinstance(setup, ThingSetup):
        return Identity(setup.name, setup.kind or "", NO_SIDE)
    return Identity(setup.name, setup.kind, setup.side, setup.leader)


def unit_entity(scenario: Scenario, entity_id: int, setup: UnitSetup) -> Entity:
    creature = scenario.creatures[setup.kind]
    return Entity(
        entity_id,
        identity_of(setup),
        Position(Space(*setup.square, creature.size)),
        Allegiance(setup.side),
        Health(
            creature.hp if setup.hp is None else setup.hp,
            surges=creature.surges if setup.surges is None else setup.surges,
        ),
        Statuses(tuple(map(Status, setup.conditions))),
        Resources(setup.spent, creature.mana),
        maker=setup.maker,
    )


def thing_entity(scenario: Scenario, entity_id: int, setup: ThingSetup) -> Entity:
    """A prop, a trap or a door is a unit too, whose position is the middle one of its squares."""
    entity = Entity(entity_id)
    if setup.kind:
        middle = sorted(setup.squares)[len(setup.squares) // 2]
        entity = unit_entity(scenario, entity_id, UnitSetup(setup.name, setup.kind, NO_SIDE, middle))
    return replace(
        entity,
        footprint=Footprint(setup.name, setup.squares),
        terrain=TerrainOverride(setup.terrain, setup.hazard) if setup.terrain else None,
        powers=TriggeredPowers(setup.powers, setup.hidden, setup.once) if setup.powers else None,
        zone=Zone(setup.zone) if setup.zone else None,
        maker=setup.maker,
        door=setup.door,
        darkness=Darkness() if setup.dark else None,
    )


def moved_prop(prop: Entity, square: Square) -> Entity:
    assert prop.footprint
    return replace(prop, position=Position(Space(*square)), footprint=Footprint(prop.footprint.name, (square,)))


def switched_prop(prop: Entity) -> Entity:
    return replace(prop, switched=None if prop.switched else Switched())


def known_only(scenario: Scenario, snapshot: Snapshot) -> Snapshot:
    """Returns a battle as its players know it, in which nothing that is hidden exists.

    While a room is dark, no side is beaten there for having nobody left.
    """
    reserve, entities = snapshot.reserve, snapshot.entities
    if reserve.unknown or not (reserve != NO_RESERVE or any(each.darkness or each.powers for each in entities)):
        return snapshot
    standing = {
        each.identity.side
        for each in entities
        if each.identity and each.position and each.health and each.health.hp > 0
    }
    dark = any(entity.darkness for entity in entities)
    expected = tuple([side for side in scenario.sides if dark or side not in standing])
    return replace(snapshot, reserve=Reserve(announced=reserve.announced, unknown=True, expected=expected))


def first_snapshot(scenario: Scenario, dice_state: DiceState) -> Snapshot:
    """Returns the state before deployment. The scenario's units get the first ids, in order, and then its things."""
    entities = [unit_entity(scenario, unit, setup) for unit, setup in enumerate(scenario.units)]
    entities += [thing_entity(scenario, thing, setup) for thing, setup in enumerate(scenario.things, len(entities))]
    steps: tuple[Step, ...] = (Opening(), *(Deployment(side) for side in reversed(scenario.sides)))
    score = Score(tuple(Hold() for _ in scenario.objectives))
    reserve = Reserve(scenario.reserve_units, scenario.reserve_things)
    return Snapshot(tuple(entities), len(entities), NO_TURN_YET, Queue(), score, Pending(steps), dice_state, reserve)
