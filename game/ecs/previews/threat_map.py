"""Finds who could attack each square, by the same turn order and the same odds as the danger of one square."""

from collections import defaultdict
from collections.abc import Iterator

from game.ecs.components import Position, Turn
from game.ecs.entities import Unit
from game.ecs.previews.danger import burning, by_breaking, end_turn, next_turn, stand_up, with_doors_opened
from game.ecs.queries.attack_range import AttackRange
from game.ecs.queries.costs import fresh_budget
from game.ecs.queries.movement import is_free
from game.ecs.steps import TakeTurn
from game.ecs.systems.commands import execute
from game.ecs.world import World
from game.grid.space import Square, positions_near
from game.model.commands import EndTurn
from game.model.events import TurnBegan
from game.model.forecasts import Attacker, ThreatMap
from game.model.powers import Power
from game.model.prompts import Acting
from game.model.turns import Slot


def threat_map(world: World, victim: int) -> ThreatMap:
    """Returns who could attack a creature in each position, and each of its allies where it stands."""
    found = _Attackers(world, world.units[victim])
    for prompt in _enemy_turns(world, victim) if world.turn.number else _opening_turns(world, victim):
        if stand_up(world, prompt):
            found.add_active()
            if world.props:
                found.add_blasts()
                for _ in with_doors_opened(world, prompt):
                    found.add_active()
    return ThreatMap(
        {at: tuple(each.values()) for at, each in found.by_position.items() if each},
        {ally: tuple(each.values()) for ally, each in found.by_ally.items() if each},
    )


def _enemy_turns(world: World, victim: int) -> Iterator[Acting]:
    """Passes every turn up to a creature's next, and on until each enemy has had one. Yields those of the enemies."""
    home, last_round = world.units[victim].home, world.turn.slot.round + 2
    waiting = {unit.id for unit in world.creatures.values() if unit.home != home} | {victim}
    end_turn(world)
    while waiting and (prompt := next_turn(world)) and world.units[victim].present:
        began = {event.unit for event in world.events if isinstance(event, TurnBegan)}
        world.events.clear()
        if prompt.side != home and (victim in waiting - began or prompt.unit in waiting):
            yield prompt
        waiting = {unit for unit in waiting - began if world.units[unit].up and world.turn.slot.round <= last_round}
        if next_turn(world) == prompt:
            execute(world, prompt, EndTurn())


def _opening_turns(world: World, victim: int) -> Iterator[Acting]:
    """Gives each enemy a turn, since there is no order yet."""
    for enemy in [unit for unit in world.creatures.values() if unit.home != world.units[victim].home and unit.up]:
        world.turn = Turn(world.turn.number + 1, Slot(1, 0, 0, enemy.id), fresh_budget(world, enemy))
        world.pending[:] = [TakeTurn()]
        world.commit()
        yield Acting(enemy.side, enemy.id)


class _Attackers:
    def __init__(self, world: World, victim: Unit) -> None:
        self._world, self._victim = world, victim.id
        self.by_position: dict[Square, dict[int, Attacker]] = defaultdict(dict)
        self.by_ally: dict[int, dict[int, Attacker]] = defaultdict(dict)

    def add_active(self) -> None:
        """Adds the active creature to every position and ally that it could attack."""
        world, enemy = self._world, self._world.active.id
        victim = world.units[self._victim]
        attacks = AttackRange(world, victim)
        positions = [at for at in attacks.positions(victim.space.size) if enemy not in self.by_position[at]]
        for target in self._placed(positions):
            if attacker := attacks.attack_on(target):
                self.by_position[target.space.square][enemy] = attacker
        attacks = AttackRange(world, victim)  # the victim is back, and may be in the way
        for ally in [unit for unit in world.creatures.values() if unit.home == victim.home and unit.id != victim.id]:
            if ally.up and (attacker := attacks.attack_on(ally)):
                self.by_ally[ally.id].setdefault(enemy, attacker)

    def add_blasts(self) -> None:
        """Adds the props that would go off by themselves, or that the active creature could set off."""
        world = self._world
        size = world.units[self._victim].space.size
        near = {
            at
            for each in world.listeners.get("break", ())
            if (prop := world.props.get(each.owner)) and prop.up and isinstance(each.subject, Power)
            for at in positions_near(prop.space, each.subject.size, size)
            if prop.id not in self.by_position[at]
        }
        for target in self._placed(sorted(near)):
            known = self.by_position[target.space.square]
            threats = dict(burning(world, target)) | by_breaking(world, target, known)
            known |= {prop: Attacker(prop, threat.odds.power, False, False) for prop, threat in threats.items()}

    def _placed(self, positions: list[Square]) -> Iterator[Unit]:
        """Puts the creature in each of the positions that is free, and at last back where it was."""
        world, victim = self._world, self._world.units[self._victim]
        for at in positions:
            if at == victim.space.square or is_free(world, victim, victim.space.at(at)):
                yield world.put(victim.id, Position(victim.space.at(at)))
        world.put(victim.id, Position(victim.space))
