"""Plays a party's real turns to carry out one order."""

from collections import Counter
from collections.abc import Iterable

from game.ai.party.obstacles import is_held, speed_of
from game.ai.party.orders import (
    PartyOrder,
    can_follow,
    door_attacks,
    doors_on_the_way,
    fighters,
    leads_into,
    openings,
    stand_up,
)
from game.ai.party.paths import is_safe
from game.battle import Battle, Unit
from game.ecs.queries.things import darkness, door_of, squares_of
from game.grid.sight import has_line
from game.grid.space import Path, Space, distance
from game.grid.terrain import step_cost
from game.model.commands import Command, EndTurn, Interact, Leave, Use, Walk
from game.model.errors import Illegal
from game.model.events import Damaged, Event, Revived, Rolled
from game.model.prompts import Acting

_PATIENCE = 2
"""After so many turns each in which nobody has got any farther, the party stops waiting for those who are stuck."""
_PATIENCE_WITH_THE_HELD = 8
_MOST_ROUNDS_AT_A_DOOR = 30
_LIKELY_TO_BREAK = 0.25
_CLOSE = 4


class PartyRoutine:
    """Gives an order's commands one at a time. It rolls no dice of its own, and reads nothing that is hidden.

    It ends when the order is done or cannot be, something is found, a member is hurt or rolls a death save, or the
    battle's last round begins.
    """

    def __init__(self, battle: Battle, order: PartyOrder) -> None:
        self._battle, self._order, self._side = battle, order, battle.view.active.home
        self._paths = dict(order.paths)
        """What is left of each."""
        self._discoveries, self._first_round, self._first_turn = battle.discoveries, battle.round, battle.turn.number
        self._progressed = battle.round
        """The last round in which anyone got farther."""
        self._idle_turns = Counter[int]()
        """For each member on its way, the whole turns since then in which it could not."""
        self._gathered: int | None = None
        self._stepped_aside: set[int] = set()
        self._walking: int | None = None
        self._done = False
        self._openings = {dark for _, dark in openings(battle)}
        """The dark squares that someone could come to see, until someone has."""
        self._held_back = False
        self.interruption = ""
        """Why it ended early, where the board does not show that."""

    def observe(self, events: Iterable[Event]) -> None:
        """Takes the events of every command, whoever gave it."""
        for event in events:
            if (
                isinstance(event, Damaged | Rolled | Revived)
                and (unit := self._battle.units[event.unit]).home == self._side
            ):
                if isinstance(event, Damaged) and event.amount:
                    self.interruption = self.interruption or f"{unit.name} is hurt"
                elif isinstance(event, Revived) or (isinstance(event, Rolled) and not unit.up):
                    self.interruption = self.interruption or f"{unit.name} {'wakes' if unit.up else 'is down'}"

    def next_command(self) -> Command | None:
        """Returns the active member's next command, or None once it has ended. Ask only at an `Acting` prompt."""
        battle, prompt = self._battle, self._battle.prompt
        if not (isinstance(prompt, Acting) and battle.exploring and prompt.side == self._side):
            return None
        if self._first_round < battle.scenario.round_limit <= battle.round:
            self.interruption = self.interruption or "This is the last round"
        if self.interruption or battle.discoveries != self._discoveries:
            return None
        self._note_walk()
        command = None if self._done else self._work(battle.units[prompt.unit])
        self._done |= command is None
        return command or (None if self._is_fresh() else EndTurn())

    def _note_walk(self) -> None:
        """Shortens the path of whoever has just walked. One that something has moved off its path stays there."""
        if self._walking is not None:
            path, at = self._paths[self._walking], self._battle.units[self._walking].space.square
            self._paths[self._walking] = path[path.index(at) + 1 :] if at in path else ()
            self._walking = None

    def _is_fresh(self) -> bool:
        battle = self._battle
        return battle.turn.budget == battle.rules.budget(battle.turn.slot)

    def _work(self, unit: Unit) -> Command | None:
        battle, order = self._battle, self._order
        if order.goal == "activate":
            gone_by = battle.round > self._first_round + _PATIENCE
            return None if gone_by or (unit.id == order.actor and battle.turn.number > self._first_turn) else EndTurn()
        if order.goal == "wait":
            waits_on = battle.view.reserve.announced or not darkness(battle.view)
            return EndTurn() if waits_on or battle.round == self._first_round else None
        if order.goal == "leave" and unit.id in self._paths and not battle.refusal(Leave()):
            self._paths[unit.id], self._progressed = (), battle.round
            self._idle_turns.clear()
            return Leave()
        late = [battle.units[each] for each, path in self._paths.items() if path or order.goal == "leave"]
        late = [each for each in late if can_follow(battle, each)]
        if self._gathered is None and late and not self._is_out_of_patience(late):
            return self._advance(unit) or EndTurn()
        if self._gathered is None:
            self._gathered = battle.round
        if order.thing is not None:
            thing = battle.units[order.thing]
            return self._break(unit, thing) if order.goal == "break" else self._interact(unit, thing)
        self.interruption = f"{late[0].name} cannot get there" if late else ""
        return None

    def _is_out_of_patience(self, late: list[Unit]) -> bool:
        waited = self._battle.round - self._progressed
        if any(is_held(self._battle, unit) for unit in late):
            return waited > _PATIENCE_WITH_THE_HELD
        is_stuck = all(self._idle_turns[unit.id] >= _PATIENCE for unit in late)
        return waited > _PATIENCE + 1 or (is_stuck and not (self._held_back and self._openings))

    # On the way

    def _advance(self, unit: Unit) -> Command | None:
        battle, path = self._battle, self._paths.get(unit.id)
        if (power := stand_up(unit)) and not battle.refusal(Use(power.key)):
            return Use(power.key)
        if not path:
            return None
        stalled = self._idle_turns[unit.id] > 0 or battle.round - self._progressed >= _PATIENCE
        allowed = self._up_to_a_view(unit, path if stalled else self._behind_the_front(unit, path))
        command = self._walk(unit, allowed, stalled) or self._open(unit, path)
        if not command and (stalled or self._must_swap(unit, path)):
            command = self._step_aside(unit, path)
        if command:
            self._progressed = battle.round
            self._idle_turns.clear()
        else:
            self._idle_turns[unit.id] += self._is_fresh()
        return command

    def _must_swap(self, unit: Unit, path: Path) -> bool:
        """Returns whether a member and another each stand on the other's goal."""
        other = self._battle.unit_at(path[-1])
        return other is not None and self._paths.get(other.id, ())[-1:] == (unit.space.square,)

    def _behind_the_front(self, unit: Unit, path: Path) -> Path:
        """Returns as much of a path as leaves the one in front the first to meet whatever lies ahead."""
        front = self._battle.units[next(iter(self._paths))]
        left = len(self._paths[front.id])
        free = front.id == unit.id or left <= speed_of(self._battle, front) or self._held_back
        return path if free else path[: max(len(path) - left, 0)]

    def _up_to_a_view(self, unit: Unit, path: Path) -> Path:
        """Returns a path as far as the first step that sees into the dark, or short of it until the party is ready."""
        waited = self._battle.round - self._progressed
        if not self._openings or waited > _PATIENCE:
            return path
        party = [self._battle.units[each] for each, rest in self._paths.items() if rest]
        together = waited == _PATIENCE or all(distance(unit.space, each.space) <= _CLOSE for each in party)
        board = self._battle.board.with_terrain(dict.fromkeys(self._openings, "open"))
        for taken, at in enumerate(path[: speed_of(self._battle, unit)]):
            if any(has_line(board, unit.space.at(at), Space(*dark)) for dark in self._openings):
                if not (together and self._costs_nobody_a_turn(unit)):
                    self._held_back = True
                    return path[:taken]
                if self._battle.refusal(Walk(path[: taken + 1])):
                    return path[:taken]
                self._openings = set()
                return path[: taken + 1]
        return path

    def _walk(self, unit: Unit, path: Path, anywhere: bool) -> Walk | None:
        """Returns the longest walk along a path. Unless it may end `anywhere`, it stops short only on a safe square
        that is nobody's goal."""
        battle, goals = self._battle, self._goals_of_others(unit)
        for length in range(min(len(path), speed_of(self._battle, unit)), 0, -1):
            walk, end = Walk(path[:length]), unit.space.at(path[length - 1])
            suits = is_safe(battle.board, end) and all(distance(end, goal) for goal in goals)
            if (suits or anywhere or length == len(self._paths[unit.id])) and not battle.refusal(walk):
                self._walking = unit.id
                return walk
        return None

    def _goals_of_others(self, unit: Unit) -> list[Space]:
        units = self._battle.units
        return [units[each].space.at(path[-1]) for each, path in self._paths.items() if path and each != unit.id]

    def _open(self, unit: Unit, path: Path) -> Interact | None:
        """Returns the command that opens a door which bars the next step."""
        battle, ahead = self._battle, unit.space.at(path[0])
        if step_cost(battle.board, unit.space, path[0], unit.capabilities.locomotion):
            return None
        gaps = [
            (min(distance(ahead, Space(*at)) for at in squares_of(battle.view, door)), door.id)
            for door in doors_on_the_way(battle)
        ]
        return next(
            (Interact(door) for gap, door in sorted(gaps) if gap <= 1 and not battle.refusal(Interact(door))), None
        )

    def _step_aside(self, unit: Unit, path: Path) -> Walk | None:
        """Returns a short walk out of the way, once for each member, so that two can change places in a corridor."""
        others = self._goals_of_others(unit)
        if unit.id in self._stepped_aside or all(distance(unit.space, goal) for goal in others):
            return None
        try:
            reach = self._battle.reach("walk")
        except Illegal:
            return None
        free = [
            at
            for at in reach.window.squares_of(reach.safe_ends)
            if all(distance(unit.space.at(at), end) for end in others)
        ]
        if not free:
            return None
        aside = reach.path(min(free, key=lambda at: len(reach.path(at))))
        self._stepped_aside.add(unit.id)
        self._paths[unit.id] = (*reversed(aside[:-1]), unit.space.square, *path)
        return Walk(aside)

    # At the end

    def _costs_nobody_a_turn(self, unit: Unit) -> bool:
        """Returns whether every fighter would have a whole turn before anyone who joined the battle now."""
        battle = self._battle
        to_come = {unit.id, *[slot.unit for slot in battle.upcoming if slot.round == battle.round]}
        return self._is_fresh() and to_come.issuperset(each.id for each in fighters(battle, self._side))

    def _interact(self, unit: Unit, thing: Unit) -> Command | None:
        assert self._gathered is not None
        battle, command = self._battle, Interact(thing.id)
        waited = battle.round - self._gathered
        timely = unit.id == self._order.actor and (self._costs_nobody_a_turn(unit) or waited >= _PATIENCE)
        if (timely or waited > _PATIENCE) and not battle.refusal(command):
            self._done = True
            return command
        if waited > _PATIENCE + 1:
            self.interruption = f"Nobody can get at {thing.name}"
            return None
        return EndTurn()

    def _break(self, unit: Unit, thing: Unit) -> Command | None:
        assert self._gathered is not None
        battle, door = self._battle, door_of(self._battle.view, thing)
        if door is None or door.open or not door.locked:
            return None
        if battle.round - self._gathered > _MOST_ROUNDS_AT_A_DOOR:
            self.interruption = f"{thing.name} still holds"
            return None
        usable = [
            power for power in door_attacks(battle, unit, thing) if not battle.refusal(Use(power.key, (thing.id,)))
        ]
        best = max(
            [battle.odds(unit, power, thing) for power in usable], key=lambda odds: odds.mean_damage, default=None
        )
        if best is None or not best.mean_damage:
            return EndTurn()
        reveals = best.down >= _LIKELY_TO_BREAK and leads_into(battle, thing, darkness(battle.view))
        if reveals and not self._costs_nobody_a_turn(unit) and battle.round - self._progressed < _PATIENCE:
            return EndTurn()  # the last blow is left to whoever begins a round
        self._progressed = battle.round
        return Use(best.power, (thing.id,))
