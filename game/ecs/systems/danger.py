"""What the enemies could do to a creature before its next turn, if it stayed where it stands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import pairwise
from operator import mul

from msgspec.structs import replace

from game.ecs.components import Position, Turn
from game.ecs.systems.auras import auras_on
from game.ecs.systems.hazards import hazard_at
from game.ecs.systems.health import mean_harm
from game.ecs.systems.options import active_reach
from game.ecs.systems.orders import afford, afford_power
from game.ecs.systems.resources import spend
from game.ecs.systems.statuses import end_on, expire_at_end, expire_at_start, expire_with_round
from game.ecs.systems.threats import harm_of, worst_threat
from game.ecs.systems.turns import next_slot
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.reach import Reach
from game.grid.routes import field
from game.grid.space import Space, Square
from game.model.effects import Cure
from game.model.errors import Illegal
from game.model.forecasts import Danger, Threat
from game.model.turns import ActionCost, Budget


def danger(world: World, victim: int) -> Danger:
    """Runs the clock on from this turn's end, without dice. It leaves the world changed: the caller restores it."""
    threats = tuple(_threats(world, victim))
    unit = world.units[victim]
    damages = [hazard_at(world, unit.space), *(aura.damage for _, aura in auras_on(world, unit))]
    ground = sum(mean_harm(world, unit, damage) for damage in damages if damage)
    down = _chance_of(unit.hp + unit.temporary_hp - round(ground), threats) if unit.hp > 0 else 0.0
    return Danger(threats, ground, ground + sum(map(harm_of, threats)), down)


def _threats(world: World, victim: int) -> Iterator[Threat]:
    """One for each turn in which an enemy could attack."""
    slots = sorted((*world.queue.slots, next_slot(world, world.turn.budget)))
    comeback = next(slot for slot in slots if slot.unit == victim)
    gone_to: dict[int, Space] = {}
    expire_at_end(world, world.active.id)
    while (slot := heappop(slots)) != comeback:
        if slot.round > world.turn.slot.round:
            expire_with_round(world)
        world.set(Turn(world.turn.number + 1, slot, world.rules.budget(slot)))
        expire_at_start(world, slot.unit)
        enemy, target = world.active, world.units[victim]
        if enemy.present and enemy.side != target.home:
            if slot.unit in gone_to:
                world.put(slot.unit, Position(gone_to[slot.unit]))
            if threat := _take_turn(world, target):
                yield threat
            if next_slot(world, world.turn.budget) < comeback:
                heappush(slots, next_slot(world, _follow_through(world, threat, target)))
                gone_to[slot.unit] = world.active.space
            if world.active.space != enemy.space:
                world.put(slot.unit, Position(enemy.space))  # to the others, it has not moved
        expire_at_end(world, slot.unit)


def _take_turn(world: World, target: Unit) -> Threat | None:
    enemy = world.active
    if not enemy.capabilities.acts:
        return None
    for power in enemy.creature.powers:
        if "prone" in power.needs and any(isinstance(effect, Cure) for effect in power.always + power.hit):
            with suppress(Illegal):
                world.set(replace(world.turn, budget=afford_power(world, enemy, power, world.turn.budget)))
                end_on(world, enemy, lambda _, status: "prone" in status.status_effect.conditions)
    return worst_threat(world, target)


def _follow_through(world: World, threat: Threat | None, target: Unit) -> Budget:
    """Moves the active enemy and pays for its attack; with none, it closes in. Returns what is left of its turn."""
    enemy, budget = world.active, world.turn.budget
    if not enemy.capabilities.acts:
        return budget
    with suppress(Illegal):
        walk = active_reach(world, "walk")
        end = threat.square if threat else _nearest(world, walk, target)
        if end in walk:
            budget = afford(world, enemy, ActionCost("walk", None, walk.cost(end)), budget)
            world.put(enemy.id, Position(enemy.space.at(end)))
    if threat:
        power = enemy.power(threat.odds.power)
        with suppress(Illegal):
            budget = afford_power(world, enemy, power, budget)
        spend(world, world.active, power)
    return budget


def _nearest(world: World, walk: Reach, target: Unit) -> Square:
    enemy = world.active
    way, here = field(world.board, target.space, enemy.space.size, enemy.creature.flies), enemy.space.square
    costs = {square: cost for square in (here, *walk.squares) if (cost := way.cost(square)) is not None}
    return min(costs, key=costs.__getitem__, default=here)


def _chance_of(damage: int, threats: Sequence[Threat]) -> float:
    """That these attacks together do so much or more."""
    if damage <= 0:
        return 1.0
    forecasts = [threat.odds.forecast for threat in threats if threat.odds.forecast]
    if sum(forecast.most_damage for forecast in forecasts) < damage:
        return 0.0
    short = [1.0] + [0.0] * (damage - 1)  # the chance of each total that falls short
    for forecast in forecasts:
        exactly = [this - more for this, more in pairwise((*forecast.at_least, 0.0))]
        short = [sum(map(mul, exactly, short[total::-1])) for total in range(damage)]
    return max(0.0, 1 - sum(short))
