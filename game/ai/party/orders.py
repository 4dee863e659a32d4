"""Turns a place or a thing into an order for a whole party: a path for each member, and what to do at the end."""

from collections.abc import Iterable, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice
from math import dist
from typing import Literal

from game.ai.party.paths import STEP, PathSearch, is_safe, steps_on
from game.battle import Battle, Unit
from game.ecs.queries.goals import escorted, exit_squares
from game.ecs.queries.interactions import interaction, interaction_with
from game.ecs.queries.things import attack_refusal, darkness, door_of, squares_of, touching_positions
from game.grid.board import WALKABLE, Board
from game.grid.space import Path, Space, Square, distance, positions_near
from game.grid.terrain import DIRECTIONS, LAST_STRAIGHT
from game.model.commands import Decline, EndTurn
from game.model.effects import GrantMove, GrantUse
from game.model.errors import Illegal
from game.model.powers import Power
from game.model.prompts import Acting

Goal = Literal["move", "interact", "break", "leave", "activate", "wait"]
_NO_WAY = "The party has no way there"
_LOCK_DETOUR = 4
"""An open way into the dark comes before a locked door that is up to so many squares nearer."""
_SPOTS_TRIED = 9
"""For each member, so many positions around the goal are compared."""


@dataclass(frozen=True, eq=False)
class PartyOrder:
    goal: Goal
    paths: dict[int, Path] = field(default_factory=dict)
    """For each member that takes part, the one in front first."""
    actor: int | None = None
    """Who works the `thing`, or is to be the active one."""
    thing: int | None = None


def can_follow(battle: Battle, unit: Unit) -> bool:
    """Returns whether a creature can walk, or will once it has stood up or a status has ended."""
    if unit.capabilities.acts and not isinstance(battle.rules.allowance(unit.capabilities, "walk"), str):
        return unit.up
    effects = [status.status_effect for status in unit.statuses]
    passing = any(each.until != "end_of_encounter" for each in effects)
    return unit.up and (passing or (unit.capabilities.acts and stand_up(unit) is not None))


def stand_up(unit: Unit) -> Power | None:
    """Returns the power with which a prone creature stands up."""
    prone = "prone" in unit.capabilities.conditions
    return (
        next((power for power in unit.powers if "prone" in power.needs and power.group == "action"), None)
        if prone
        else None
    )


def fighters(battle: Battle, side: str) -> list[Unit]:
    """Returns the members who should not miss a turn as a fight begins: all but the escorted and the summoned."""
    able = [unit for unit in battle.creatures.values() if unit.home == side and unit.up and unit.capabilities.acts]
    names = escorted(battle.scenario, side)
    return [unit for unit in able if unit.name not in names and not battle.view.entity(unit.id).maker] or able


def door_attacks(battle: Battle, unit: Unit, door: Unit) -> list[Power]:
    """Returns a creature's attacks on a door that cost nothing lasting and ask no questions."""
    return [
        power
        for power in unit.powers
        if power.usage == "at_will" and power.shape in ("melee", "ranged") and power.deals_damage
        if not (power.mana or power.triggers or attack_refusal(battle.view, power, door))
        if not any(isinstance(effect, GrantMove | GrantUse) for effect in power.effects)
    ]


def leads_into(battle: Battle, thing: Unit, squares: Set[Square]) -> bool:
    """Returns whether a door has any of some squares on one of its sides."""
    door = door_of(battle.view, thing)
    own = squares_of(battle.view, thing)
    return not squares.isdisjoint(own if door and door.edges else [at for x, y in own for at in _side_by_side(x, y)])


def _side_by_side(x: int, y: int) -> list[Square]:
    return [(x + dx, y + dy) for dx, dy in DIRECTIONS[: LAST_STRAIGHT + 1]]


def shut_doors(battle: Battle, locked: bool) -> list[Unit]:
    doors = [(thing, door_of(battle.view, thing)) for thing in battle.props.values()]
    return [thing for thing, door in doors if door and not door.open and door.locked == locked]


def doors_on_the_way(battle: Battle) -> list[Unit]:
    """Returns the doors that a party opens without being told to: shut, unlocked, and between lit places."""
    dark = darkness(battle.view)
    return [door for door in shut_doors(battle, locked=False) if not leads_into(battle, door, dark)]


def openings(battle: Battle) -> list[tuple[Square, Square]]:
    """Returns each lit square and dark square with no wall between them. A wall that faces lit ground is in view."""
    dark, board, ground = darkness(battle.view), battle.board, battle.scenario.board
    rim = [(at, (x, y)) for x, y in dark for at in _side_by_side(x, y) if board.at(at) != "wall"]
    return [pair for pair in rim if ground.at(pair[1]) != "wall" and (min(pair), max(pair)) not in board.edges]


class PartyPlanner:
    """Makes the orders for the active creature's side, from what is known. Each method may raise `Illegal`.

    It keeps its searches, so it lasts only while the battle stays as it is.
    """

    def __init__(self, battle: Battle) -> None:
        self._battle, self._world, self._board = battle, battle.view, battle.board
        self._side = side = battle.view.active.home
        self.party = [unit for unit in battle.creatures.values() if unit.home == side and not unit.dead]
        front = {unit.id for unit in fighters(battle, side)}
        self._members = sorted(
            [unit for unit in self.party if can_follow(battle, unit)],
            key=lambda unit: (unit.id not in front, unit.leader, -unit.hp, unit.id),
        )
        """The sturdy first."""
        self._orders: dict[int, PartyOrder] = {}
        steps = steps_on(self._with_doors_open())
        self._searches = {
            unit.id: PathSearch(steps, unit.space, unit.capabilities.locomotion) for unit in self._members
        }

    def _with_doors_open(self) -> Board:
        world, edges, filled = self._world, set(self._board.edges), list[Square]()
        for thing in doors_on_the_way(self._battle):
            door = door_of(world, thing)
            assert door
            edges.difference_update(door.edges)
            filled += () if door.edges else squares_of(world, thing)
        return self._board.with_terrain(dict.fromkeys(filled, "open"), frozenset(edges))

    def to_square(self, square: Square) -> PartyOrder:
        if self._board.at(square) not in WALKABLE:
            raise Illegal("Nobody can stand there")
        for unit in self._members:
            if self._searches[unit.id].nearest(set(positions_near(Space(*square), 0, unit.space.size))):
                return PartyOrder("move", self._formation(unit, square, {}))
        raise Illegal(_NO_WAY if self._members else "Nobody can move")

    def to_thing(self, thing: Unit) -> PartyOrder:
        """Returns the order to gather at a door or a prop and work it, or to break down a locked door."""
        if thing.id not in self._orders:
            self._orders[thing.id] = self._to_thing(thing)
        return self._orders[thing.id]

    def _to_thing(self, thing: Unit) -> PartyOrder:
        door = door_of(self._world, thing)
        if door and door.locked:
            return self._break_down(thing)
        interaction_with(self._world, thing)
        refusal = "The party has no way to it"
        for actor in dict.fromkeys([*self._first_to_act, *self._members]):
            places = []
            for at in self._beside(actor, thing):
                try:
                    interaction(self._world, actor.at(at), thing)
                    places.append(at)
                except Illegal as illegal:
                    refusal = str(illegal)
            if places:
                near = [at for at in places[1:] if distance(Space(*at), Space(*places[0])) == 1]
                gives_way = door and actor is not self._members[0] and near
                place = near[0] if gives_way else places[0]
                if actor.space.square in places and self._battle.unit_at(place):  # changing places takes rounds
                    place = actor.space.square
                placed = {actor.id: place}
                return PartyOrder("interact", self._formation(actor, places[0], placed, thing), actor.id, thing.id)
        raise Illegal(refusal)

    def _break_down(self, door: Unit) -> PartyOrder:
        if not (door.creature.prop and door.creature.prop.breakable):
            raise Illegal("It is locked, and cannot be broken down")
        reaching = [(unit, places) for unit in self._members if (places := self._beside(unit, door))]
        strengths = [
            (damage, unit, places[0]) for unit, places in reaching if (damage := self._damage(unit.at(places[0]), door))
        ]
        if not strengths:
            raise Illegal("It is locked, and nobody can harm it" if reaching else "The party has no way to it")
        _, actor, place = max(strengths, key=lambda each: each[0])
        placed = {actor.id: place}
        for unit, places in reaching:  # those who cannot shoot need the rest of the room beside it
            shoots = any(power.shape == "ranged" for power in door_attacks(self._battle, unit, door))
            free = [at for at in places if distance(Space(*at), Space(*place)) == 1 and self._is_free(unit, at, placed)]
            if free and not shoots and unit is not actor:
                placed[unit.id] = free[0]
        return PartyOrder("break", self._formation(actor, place, placed, door), actor.id, door.id)

    def _damage(self, unit: Unit, door: Unit) -> float:
        each = [self._battle.odds(unit, power, door).mean_damage for power in door_attacks(self._battle, unit, door)]
        return max(each, default=0)

    def to_exit(self, square: Square) -> PartyOrder:
        """Returns the order to leave by the side's exit that covers a square."""
        lit, exits = exit_squares(self._world, self._side), self._battle.scenario.exits
        squares = {at for each in exits if square in each.squares for at in each.squares if at in lit}
        paths = {}
        for unit in self._members:
            search, size = self._searches[unit.id], unit.space.size
            over = {at for each in squares for at in positions_near(Space(*each), 0, size)}
            if end := search.nearest({at for at in over if self._is_free(unit, at, {})}):
                paths[unit.id] = search.path(end)
        if not paths:
            raise Illegal(_NO_WAY)
        return PartyOrder("leave", paths)

    def into_the_dark(self, toward: Square) -> PartyOrder:
        """Returns the order for the way into the dark that is nearest a square, of those that the party can take.

        It goes by the edge of the darkness alone, so it tells nothing of the rooms in there.
        """

        def gap_to(squares: Iterable[Square]) -> float:
            return min(dist(toward, at) for at in squares)

        battle, dark, refusal = self._battle, darkness(self._world), ""
        ways: list[tuple[float, Unit | Square]] = [(gap_to([at]), at) for at in self.openings]
        for locked in False, True:
            doors = [door for door in shut_doors(battle, locked) if leads_into(battle, door, dark)]
            ways += [(gap_to(squares_of(self._world, door)) + _LOCK_DETOUR * locked, door) for door in doors]
        for _, way in sorted(ways, key=lambda each: each[0]):
            try:
                return self.to_thing(way) if isinstance(way, Unit) else self.to_square(way)
            except Illegal as illegal:
                refusal = refusal or (f"{way.name}: {illegal}" if isinstance(way, Unit) else str(illegal))
        raise Illegal(refusal or "No way in is known")

    @cached_property
    def openings(self) -> list[Square]:
        """The lit squares from which a step leads into the dark."""
        return sorted({lit for lit, _ in openings(self._battle) if self._board.at(lit) in WALKABLE})

    # Who stands where

    @cached_property
    def _first_to_act(self) -> list[Unit]:
        """The member who begins a round, if the order is fixed. A door that it opens costs nobody a turn."""
        wanted = {unit.id for unit in fighters(self._battle, self._side)}
        if self._battle.rules.ticks_per_round:
            return []
        with self._battle.fork(seed=0) as fork, suppress(Illegal):
            while (prompt := fork.prompt) and fork.round <= self._battle.round + 1:
                if isinstance(prompt, Acting) and fork.round > self._battle.round and prompt.unit in wanted:
                    return [unit for unit in self._members if unit.id == prompt.unit]
                fork.apply(EndTurn() if isinstance(prompt, Acting) else Decline())
        return []

    def _beside(self, unit: Unit, thing: Unit) -> list[Square]:
        """Returns where a member could go to touch a thing: on the near side, and straight in front of it first."""
        search, squares = self._searches[unit.id], squares_of(self._world, thing)
        door = door_of(self._world, thing)
        in_it = set(squares) if door and not door.edges else set()
        places = {
            at
            for at in touching_positions(self._world, thing, unit.space.size)
            if self._is_free(unit, at, {}) and in_it.isdisjoint(unit.space.at(at).squares())
        }
        places = {at for at in places if is_safe(self._board, unit.space.at(at))} or places
        if (first := search.nearest(places)) is None:
            return []
        around = islice(PathSearch(steps_on(self._board), unit.space.at(first)).by_cost(), 25)

        def is_slanted(at: Square) -> bool:
            filled = unit.space.at(at).squares()
            gap = min(abs(x - across) + abs(y - down) for x, y in squares for across, down in filled)
            return gap > (0 if door and door.edges else 1)

        near = [at for at in around if at in places and search.cost(at) is not None]
        return sorted(near, key=lambda at: (bool(door) and is_slanted(at), search.cost(at)))

    def _is_free(self, unit: Unit, position: Square, placed: dict[int, Square]) -> bool:
        """Returns whether a position is clear of those who have a place, and of those who cannot move."""
        taken = [
            each.space.at(placed[each.id]) if each.id in placed else each.space
            for each in self.party
            if each.id in placed or each.id not in self._searches
        ]
        return all(distance(unit.space.at(position), other) for other in taken)

    def _formation(
        self, guide: Unit, goal: Square, placed: dict[int, Square], thing: Unit | None = None
    ) -> dict[int, Path]:
        """Returns paths to safe places around a goal: the sturdy abreast of it, and the frail behind them.

        Behind is the way that `guide` comes from. Some members are `placed` already.
        """
        placed, approach = dict(placed), self._searches[guide.id]
        around = PathSearch(steps_on(self._board), Space(*goal))
        squares = list(islice(around.by_cost(), _SPOTS_TRIED * len(self.party)))
        doorway = set(squares_of(self._world, thing)) if thing and not self._has_edges(thing) else set()
        level = approach.cost(approach.nearest(set(positions_near(Space(*goal), 0, guide.space.size))) or goal) or 0
        rows: list[tuple[Unit, int]] = []
        for rank, unit in enumerate(self._members):
            if unit.id in placed:
                continue
            search, wanted, options = self._searches[unit.id], 2 * rank // max(len(self._members), 2), []
            for square in squares:
                for at in positions_near(Space(*square), 0, unit.space.size):
                    space = unit.space.at(at)
                    fits = is_safe(self._board, space) and doorway.isdisjoint(space.squares())
                    if fits and self._is_free(unit, at, placed) and (cost := search.cost(at)) is not None:
                        behind = (level - (approach.cost(at) or 0)) / STEP if guide.space.size == space.size else 0
                        gap = (around.cost(square) or 0) / STEP
                        options.append((gap + 2 * max(-behind, 0) + 0.6 * abs(behind - wanted) * bool(rank), cost, at))
            if options:
                placed[unit.id] = min(options)[2]
                rows += [(unit, wanted)] * bool(rank)
        # Two of one row gain nothing by changing places, and it takes rounds. Only the first has its own place.
        for (one, row), (other, other_row) in combinations(rows, 2):
            swap = (placed[one.id], placed[other.id]) == (other.space.square, one.space.square)
            if swap and (row, one.space.size) == (other_row, other.space.size):
                placed[one.id], placed[other.id] = one.space.square, other.space.square
        if not placed:
            raise Illegal("There is no room there")
        return {unit.id: self._searches[unit.id].path(placed[unit.id]) for unit in self._members if unit.id in placed}

    def _has_edges(self, thing: Unit) -> bool:
        door = door_of(self._world, thing)
        return bool(door and door.edges)
