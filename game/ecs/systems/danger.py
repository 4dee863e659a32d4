"""What the enemies could do to the active creature before its next turn, if it ended this one where it stands."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.ecs.components import Position, Turn
from game.ecs.systems.aiming import odds_on
from game.ecs.systems.auras import auras_on
from game.ecs.systems.charging import RUN_UP
from game.ecs.systems.hazards import hazard_at
from game.ecs.systems.health import mean_harm
from game.ecs.systems.options import active_reach, charges
from game.ecs.systems.orders import afford, afford_power, pace_of
from game.ecs.systems.statuses import end_on, expire_at_end, expire_at_start, expire_with_round
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import terrain_cover
from game.grid.reach import Reach
from game.grid.routes import field
from game.grid.sight import has_line
from game.grid.space import distance
from game.model.effects import Cure
from game.model.forecasts import Danger, Odds, Threat
from game.model.mistakes import Illegal
from game.model.powers import AREAS, MELEE, Power
from game.model.turns import Deed, Gait

_RUN_UPS = 6


def danger(world: World) -> Danger:
    """Runs the clock forward without dice, so it leaves the world changed: the caller restores it."""
    turn = world.turn
    victim, comeback = turn.slot.unit, world.rules.next_slot(replace(turn.slot, delayed=False), turn.budget)
    threats = []
    expire_at_end(world, victim)
    for slot in world.queue.slots:
        if slot > comeback:
            break
        if slot.round > world.turn.slot.round:
            expire_with_round(world)
        world.set(Turn(world.turn.number + 1, slot, world.rules.budget(slot)))
        expire_at_start(world, slot.unit)
        enemy, target = world.units[slot.unit], world.units[victim]
        if enemy.side != target.home and enemy.stance.acts and _might_reach(enemy, target):
            threats += sorted(_threats(world, target), key=_harm, reverse=True)[:1]
        expire_at_end(world, slot.unit)
    ground = _ground(world, world.units[victim])
    return Danger(tuple(threats), ground, ground + sum(map(_harm, threats)))


def _ground(world: World, unit: Unit) -> float:
    damages = [hazard_at(world, unit.space), *(aura.damage for _, aura in auras_on(world, unit))]
    return sum(mean_harm(world, unit, damage) for damage in damages if damage)


def _harm(threat: Threat) -> float:
    return threat.odds.forecast.mean_damage if threat.odds.forecast else 0.0


def _might_reach(enemy: Unit, target: Unit) -> bool:
    """A quick and generous test, to skip the far side of a large map."""
    longest = max(power.farthest + power.size for power in enemy.creature.powers)
    return distance(enemy.space, target.space) <= 2 * enemy.creature.speed + longest


def _threats(world: World, target: Unit) -> Iterator[Threat]:
    """The active enemy's best with each of its attacks, or with a charge, after one walk or none."""
    _stand_up(world)
    enemy, budget = world.active, world.turn.budget
    reaches: dict[Gait, Reach] = {}
    with suppress(Illegal):
        reaches["walk"] = active_reach(world, "walk")
    for power in enemy.creature.powers:
        if not power.hostile or not power.attack or not power.attack.damage:
            continue
        with suppress(Illegal):
            afford_power(world, enemy, power, budget)
            yield from _best_from(world, [enemy], power, target)
            afford_power(world, enemy, power, afford(world, enemy, Deed("walk", None, 1), budget))
            for reach in reaches.values():
                near = reach.window.squares_of(reach.ends & reach.within(target.space, power.farthest + power.size))
                near.sort(key=lambda square: distance(enemy.space.at(square), target.space))
                yield from _best_from(world, map(enemy.at, near), power, target)
    with suppress(Illegal):
        direct = _charges(world, target)
        yield from direct
        if any(_unbeatable(world, threat.odds, target) for threat in direct):
            return
    for reach in reaches.values():
        with suppress(Illegal):
            yield from _charges_after_walking(world, reach, target)


def _charges(world: World, target: Unit) -> list[Threat]:
    enemy = world.active
    ends = [charge.path[-1] for charge in charges(world, target)]
    return [Threat(end, odds_on(world, enemy.at(end), enemy.power(MELEE), target, "charge"), True) for end in ends]


def _charges_after_walking(world: World, reach: Reach, target: Unit) -> Iterator[Threat]:
    """From the few places that leave the shortest run. It puts the enemy back afterward."""
    enemy, turn = world.active, world.turn
    budget = afford(world, enemy, Deed("walk", None, 1), turn.budget)
    points, arm = pace_of(world, enemy, "charge", budget).points, enemy.power(MELEE).range
    starts = reach.ends & reach.within(target.space, points + arm) & ~reach.within(target.space, RUN_UP + arm - 1)
    way = field(world.board, target.space, enemy.space.size, enemy.creature.flies)
    runs = [(cost, square) for square in reach.window.squares_of(starts) if (cost := way.cost(square)) is not None]
    world.set(replace(turn, budget=budget))
    for _, square in sorted(run for run in runs if run[0] < points + arm)[:_RUN_UPS]:
        world.put(enemy.id, Position(enemy.space.at(square)))
        with suppress(Illegal):
            found = _charges(world, target)
            yield from found
            if any(_unbeatable(world, threat.odds, target) for threat in found):
                break
    world.put(enemy.id, Position(enemy.space))


def _stand_up(world: World) -> None:
    enemy = world.active
    for power in enemy.creature.powers:
        if "prone" in power.needs and any(isinstance(effect, Cure) for effect in power.always + power.hit):
            with suppress(Illegal):
                world.set(replace(world.turn, budget=afford_power(world, enemy, power, world.turn.budget)))
                end_on(world, enemy, lambda _, status: "prone" in status.lasting.conditions)


def _best_from(world: World, places: Iterable[Unit], power: Power, target: Unit) -> Iterator[Threat]:
    """Nearest first, so that range never favors a later one."""
    for place in places:
        if power.shape != "area" and not has_line(world.board, place.space, target.space):
            continue
        odds = odds_on(world, place, power, target)
        if odds.forecast:
            yield Threat(place.space.square, odds)
            if power.shape in AREAS or _unbeatable(world, odds, target):
                return


def _unbeatable(world: World, odds: Odds, target: Unit) -> bool:
    """Only the ground gives cover against it, and no other square as near could add a flank."""
    if odds.cover != terrain_cover(world.board, odds.origin, target.space):
        return False
    if odds.flanker is not None or distance(odds.origin, target.space) > 1:
        return True
    enemy = world.active
    allies = (unit for unit in world.units if unit.side == enemy.side and unit.id != enemy.id)
    return not any(distance(ally.space, target.space) == 1 for ally in allies)
