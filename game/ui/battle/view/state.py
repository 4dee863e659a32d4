"""The display state: the battle as far as it has been shown. Events update it, so it can trail the engine."""

from collections.abc import Iterable
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from game.battle import Snapshot
from game.ecs.components import Entity, Health, Hold, Identity
from game.ecs.entities import (
    board_of,
    dark_squares,
    identity_of,
    moved_prop,
    switched_prop,
    thing_entity,
    unit_entity,
    unit_of,
)
from game.ecs.queries.goals import escorted
from game.grid.board import Board
from game.grid.space import Square
from game.model import events as happened
from game.model.events import Event
from game.model.scenario import Scenario
from game.model.turns import Slot
from game.rules.registry import cached_rules
from game.saves.power_parts import power_parts
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.mapview.known_map import KnownGround, known_ground

_CHANGES_CAPABILITIES = (happened.Damaged, happened.Healed, happened.StatusBegan, happened.StatusEnded)


class DisplayState:
    def __init__(self, scenario: Scenario, snapshot: Snapshot) -> None:
        self.scenario = scenario
        self._cached_rules = cached_rules(scenario.rules)
        self.rules = self._cached_rules.rules
        self.parts = power_parts(scenario)
        self.units: dict[int, DisplayUnit] = {}
        """All of `creatures` and `props`, by id."""
        self.creatures: dict[int, DisplayUnit] = {}
        self.props: dict[int, DisplayUnit] = {}
        """Props, traps and doors."""
        self.things: dict[int, Entity] = {}
        """All but the creatures. Nothing may be shown of an event that is hidden."""
        self.fading: dict[int, float] = {}
        """The opacity of each zone that is appearing or ending, by id."""
        self.floor_fade = 0.0
        """While the ground changes, the opacity of what it looked like before."""
        self.roster: dict[int, Identity] = {}
        self.own_side: str | None = None
        """The player's side. There is none in hotseat, or for one who only watches."""
        self.deaths: dict[int, Square] = {}
        """Where each creature died, by id. It may hold deaths that are yet to be shown."""
        self.revision = 0
        """Rises with every change, for whatever keeps a picture of it."""
        self.set(snapshot)

    def set(self, snapshot: Snapshot) -> None:
        self.revision += 1
        self.turn: Slot | None = snapshot.turn.slot if snapshot.turn.number else None
        self.round: int | None = self.turn.round if self.turn else None
        self.queue = list(snapshot.queue.slots)
        self.holds = list(snapshot.score.holds)
        self.announced = list(snapshot.reserve.announced)
        """Those who arrive as the next round starts."""
        self.escaped = list(snapshot.score.escaped)
        self.beaten = list(snapshot.score.beaten)
        self._drop_arrivals()
        self.roster |= snapshot.roster
        before, things = self.things, {entity.id: entity for entity in snapshot.entities if entity.footprint}
        if things != before:
            self.things = things
            self._forget_board()
        shown = [
            self.units[each.id] if each == before.get(each.id) else self._unit_for(each)
            for each in snapshot.entities
            if each.identity
        ]
        self.units, self.creatures, self.props = {}, {}, {}
        for unit in shown:
            self._add(unit)

    @cached_property
    def board(self) -> Board:
        return board_of(self.scenario, self.things.values())

    @cached_property
    def darkness(self) -> frozenset[Square]:
        """The squares of the rooms that are yet to be revealed."""
        return frozenset(dark_squares(self.things.values()))

    @cached_property
    def ground(self) -> KnownGround:
        return known_ground(self.scenario, self.things.values())

    @cached_property
    def _props_by_square(self) -> dict[Square | None, list[int]]:
        found: dict[Square | None, list[int]] = {}
        for thing in self.things.values():
            for square in thing.footprint.squares if thing.footprint and thing.position else ():
                found.setdefault(square, []).append(thing.id)
        return found

    def known(self, squares: Iterable[Square]) -> list[Square]:
        """Returns those of some squares that are not hidden."""
        return [square for square in squares if square not in self.ground.hidden]

    def _forget_board(self) -> None:
        """Has all that is derived from the things worked out again when it is next read."""
        for name in ("board", "darkness", "ground", "_props_by_square"):
            vars(self).pop(name, None)

    def _add(self, unit: DisplayUnit) -> None:
        self.units[unit.id] = (self.props if unit.creature.prop else self.creatures)[unit.id] = unit

    def _unit_for(self, entity: Entity) -> DisplayUnit:
        """Returns the unit that shows an entity, brought up to date."""
        unit, maker, shown = unit_of(self.scenario, entity), entity.maker, self.units.get(entity.id)
        if shown is None or shown.creature is not unit.creature or shown.name != unit.name:
            shown = DisplayUnit(unit.id, unit.name, unit.home, unit.leader, unit.creature, unit, unit.capabilities)
            on_the_right = unit.space.x + unit.space.size / 2 > self.scenario.board.columns / 2
            shown.faces_left = on_the_right and not entity.footprint
            shown.escorted = unit.name in escorted(self.scenario, unit.home)
        shown.synced, shown.side, shown.statuses = unit, unit.side, unit.statuses
        shown.present, shown.temporary_hp, shown.hp, shown.maker = unit.present, unit.temporary_hp, unit.hp, maker
        shown.failed_death_saves = unit.health.failed_death_saves
        shown.square = unit.space.square if unit.present else shown.square
        shown.size = unit.space.size if unit.present else unit.creature.size
        if entity.footprint:
            shown.squares, shown.door, shown.switched = entity.footprint.squares, entity.door, bool(entity.switched)
            shown.square = shown.square if unit.present else shown.squares[0]
            shown.shattered &= unit.hp <= 0
        self._update_capabilities(shown)
        return shown

    @property
    def active(self) -> DisplayUnit | None:
        return self.units[self.turn.unit] if self.turn else None

    def unit_at(self, square: Square | None) -> DisplayUnit | None:
        """Returns the creature on a square, preferring one that stands to one lying under it."""
        there = [unit for unit in self.creatures.values() if unit.present and square in unit.space.squares()]
        return min(there, key=lambda unit: unit.down, default=None)

    def things_at(self, square: Square | None) -> list[DisplayUnit]:
        """Returns the props, doors and traps on a square, in that order, and then the doors on its edges."""
        there = [self.props[thing] for thing in self._props_by_square.get(square, ())]
        there = [thing for thing in there if thing.door or not (square and square in self.ground.hidden)]
        return sorted(there, key=lambda it: (bool(it.door and it.door.edges), it.role == "trap", it.role == "door"))

    def is_death_save(self, event: happened.Rolled) -> bool:
        dying = self.units[event.unit].health_state.state == "dying"
        return dying and not event.about and event.check.passed is not None

    def fatal_death_saves(self, unit: DisplayUnit) -> int:
        """Returns how many failed death saves kill a creature that is dying."""
        return next(n for n in count(1) if self.rules.health_state(unit.creature, unit.hp, n).state != "dying")

    def is_good_news(self, side: str, helps: bool) -> bool | None:
        """Whether the player gains by something that helps or harms a side. None if the player has no one side."""
        return None if self.own_side is None else helps == (side == self.own_side)

    def apply(self, event: Event) -> None:
        self.revision += 1
        self._apply_to_battle(event)
        self._apply_to_health(event)
        self._apply_to_unit(event)
        self._apply_to_things(event)
        if isinstance(event, _CHANGES_CAPABILITIES):
            self._update_capabilities(self.units[event.unit])

    def _apply_to_battle(self, event: Event) -> None:
        match event:
            case happened.RoundBegan():
                self.round, self.announced = event.round, []
            case happened.TurnBegan():
                self.turn, self.round = Slot(event.round, event.tick, 0, event.unit), event.round
                self.queue = [slot for slot in self.queue if slot.unit != event.unit]
            case happened.ZoneHeld():
                self.holds[event.objective] = Hold(event.side, event.rounds)
            case happened.JoinedBattle():
                self.roster[event.unit] = identity_of(event.setup)
                entity = unit_entity(self.scenario, event.unit, event.setup)
                self._add(self._unit_for(entity))
                self.queue = sorted([*self.queue, event.slot])
            case happened.ArrivalAnnounced():
                self.announced.append(event.setup)
            case happened.LeftBoard(cause="escaped"):
                self.escaped.append(event.unit)
            case happened.LeftBoard(cause="died"):
                self.deaths[event.unit] = event.square
            case happened.SideBeaten():
                self.beaten.append(event.side)
                self._drop_arrivals()

    def _drop_arrivals(self) -> None:
        """Forgets the arrivals of beaten sides, who never come."""
        self.announced = [setup for setup in self.announced if setup.side not in self.beaten]

    def _apply_to_things(self, event: Event) -> None:
        things = self.things
        match event:
            case happened.ThingAdded():
                self.roster |= {event.thing: identity_of(event.setup)} if event.setup.kind else {}
                self._put(thing_entity(self.scenario, event.thing, event.setup))
            case happened.ThingRemoved() | happened.RoomRevealed():
                things.pop(event.thing, None)
                self._forget_board()
            case happened.ThingTriggered() if (powers := things[event.thing].powers) and powers.once:
                del things[event.thing]
                self._forget_board()
            case happened.DoorChanged():
                self._put(replace(things[event.thing], door=event.door))
            case happened.PropUsed():
                used, prop = switched_prop(things[event.thing]), self.props[event.thing].creature.prop
                self._put(replace(used, health=Health(0)) if prop and prop.single_use else used)
            case happened.Moved() if event.unit in things:
                self._put(moved_prop(things[event.unit], event.path[-1]))
            case happened.Damaged() if event.unit in things:
                self._put(replace(things[event.unit], health=Health(max(event.hp, 0))))
            case happened.LeftBoard() if event.unit in things:
                self._put(replace(things[event.unit], position=None))

    def _put(self, thing: Entity) -> None:
        """Adds a thing, in place of any with the same id."""
        self.things[thing.id] = thing
        self._forget_board()
        if thing.identity:
            self._add(self._unit_for(thing))

    def _apply_to_health(self, event: Event) -> None:
        units = self.units
        match event:
            case happened.Rolled() if self.is_death_save(event):
                units[event.unit].failed_death_saves += not event.check.passed
            case happened.Damaged():
                units[event.unit].hp, units[event.unit].temporary_hp = event.hp, event.temporary_hp
            case happened.Healed():
                units[event.unit].hp = event.hp
            case happened.GainedTemporaryHp():
                units[event.unit].temporary_hp = event.temporary_hp

    def _apply_to_unit(self, event: Event) -> None:
        units = self.units
        match event:
            case happened.Moved():
                units[event.unit].square = event.path[-1]
            case happened.LeftBoard():
                units[event.unit].present, units[event.unit].statuses = False, ()
            case happened.StatusBegan():
                units[event.unit].statuses += (event.status,)
            case happened.StatusEnded():
                unit = units[event.unit]
                unit.statuses = tuple(status for status in unit.statuses if status != event.status)
            case happened.StatusSustained():
                unit = units[event.unit]
                unit.statuses = tuple(
                    replace(one, turn=event.turn) if one == event.status else one for one in unit.statuses
                )
            case happened.Resized():
                units[event.unit].square, units[event.unit].size = event.square, event.size
            case happened.ChangedSide():
                units[event.unit].side = event.side
            case happened.TurnEnded():
                units[event.unit].side = units[event.unit].home

    def _update_capabilities(self, unit: DisplayUnit) -> None:
        health_state = self._cached_rules.health_state(unit.creature, unit.hp, 0)
        unit.capabilities = self._cached_rules.capabilities(unit.creature, unit.status_effects, health_state)
