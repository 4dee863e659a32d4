"""The worst that the active creature could do to another in this turn.

Lines of cover are dear and prices are cheap. So each group of squares is first priced as if no line were blocked, and
its squares are tried only while that ceiling is above the worst found so far.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.ecs.systems.aiming import odds_on
from game.ecs.systems.auras import stance_in_place
from game.ecs.systems.charging import RUN_UP, charge_squares
from game.ecs.systems.flanking import flanker
from game.ecs.systems.movement import is_free, mover_of
from game.ecs.systems.odds import facts_of
from game.ecs.systems.options import active_reach
from game.ecs.systems.orders import afford, afford_power, pace_of
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import terrain_cover
from game.grid.reach import Reach
from game.grid.routes import field
from game.grid.space import Space, distance
from game.grid.window import Mask
from game.model.forecasts import Threat
from game.model.mistakes import Illegal
from game.model.powers import AREAS, MELEE, Occasion, Power
from game.model.turns import Deed

_RUN_UPS = 6
_FIRST_STEP = Deed("walk", None, 1)


def harm_of(threat: Threat) -> float:
    return threat.odds.forecast.mean_damage if threat.odds.forecast else 0.0


def worst_threat(world: World, target: Unit) -> Threat | None:
    """With any of its attacks, or with a charge, after one walk or none."""
    enemy = world.active
    powers = [power for power in enemy.creature.powers if power.hostile and power.attack and power.attack.damage]
    longest = max((power.farthest + power.size for power in powers), default=0)
    if distance(enemy.space, target.space) > 2 * enemy.creature.speed + longest:
        return None
    search = _Search(world, target)
    for power in powers:
        with suppress(Illegal):
            search.attack(power)
    with suppress(Illegal):
        search.charge()
    return search.worst


class _Search:
    def __init__(self, world: World, target: Unit) -> None:
        self._world, self._enemy, self._target = world, world.active, target
        self.worst: Threat | None = None
        self._harm = 0.0
        self._walk: Reach | None = None
        with suppress(Illegal):
            self._walk = active_reach(world, "walk")

    def attack(self, power: Power) -> None:
        world, enemy, target, walk = self._world, self._enemy, self._target, self._walk
        afford_power(world, enemy, power, world.turn.budget)
        farthest = power.farthest + power.size
        if distance(enemy.space, target.space) <= farthest:
            self._improve([enemy], power)
        if walk is None or not walk.ends & walk.within(target.space, farthest):
            return
        afford_power(world, enemy, power, afford(world, enemy, _FIRST_STEP, world.turn.budget))
        for zone in self._zones(walk):
            for ring in self._rings(walk, zone, farthest):
                if not self._improve(ring, power):
                    break  # from farther off it can only do less

    def _zones(self, walk: Reach) -> list[Mask]:
        """The ends of a walk, split by the auras that they lie in."""
        zones = [walk.ends]
        for bearer, auras in self._world.auras.items():
            for aura in auras:
                if aura.grants:
                    inside = walk.within(self._world.units[bearer].space, aura.radius)
                    zones = [part for zone in zones for part in (zone & inside, zone & ~inside) if part]
        return zones

    def _rings(self, walk: Reach, zone: Mask, farthest: int) -> Iterator[list[Unit]]:
        """The nearest to the target first and, in each, the shortest walk."""
        enemy = self._enemy
        for gap in range(1, farthest + 1):
            if ring := zone & walk.within(self._target.space, gap):
                zone ^= ring
                places = map(enemy.at, walk.window.squares_of(ring))
                yield sorted(places, key=lambda place: distance(place.space, enemy.space))

    def _improve(self, places: Sequence[Unit], power: Power, occasion: Occasion = "action") -> bool:
        """Tries places that are equally far from the target. Returns whether one farther off might yet be worse."""
        ceiling = self._ceiling(places, power, occasion)
        for place in places:
            if ceiling <= self._harm:
                break
            odds = odds_on(self._world, place, power, self._target, occasion)
            threat = Threat(place.space.square, odds, occasion == "charge")
            if harm_of(threat) > self._harm:
                self.worst, self._harm = threat, harm_of(threat)
            if odds.forecast and power.shape == "area":  # its lines start at its own origin
                return False
        return ceiling > self._harm

    def _ceiling(self, places: Sequence[Unit], power: Power, occasion: Occasion) -> float:
        world, target, ceiling = self._world, self._target, 0.0
        kinds = {(stance_in_place(world, place), flanker(world, place, target) is not None): place for place in places}
        for (_, flanking), place in kinds.items():
            cover = terrain_cover(world.board, target.space if power.shape in AREAS else place.space, target.space)
            priced = world.referee.forecast(facts_of(world, place, power, target, cover, flanking, occasion))
            ceiling = ceiling if isinstance(priced, str) else max(ceiling, priced.mean_damage)
        return ceiling

    def charge(self) -> None:
        world, enemy, target = self._world, self._enemy, self._target
        points, melee = pace_of(world, enemy, "charge", world.turn.budget).points, enemy.power(MELEE)
        if distance(enemy.space, target.space) > (self._walk.budget if self._walk else 0) + points + melee.range:
            return
        ceiling = self._ceiling(self._places_round(melee.range), melee, "charge")
        starts = self._run_ups(points, melee.range)
        while ceiling > self._harm and (start := next(starts, None)):
            self._charge_from(start, points)

    def _places_round(self, arm: int) -> list[Unit]:
        enemy, goal = self._enemy, self._target.space
        before = arm + enemy.space.size - 1
        around = Space(goal.x - before, goal.y - before, before + goal.size + arm).squares()
        return [enemy.at(square) for square in around if is_free(self._world, enemy, enemy.space.at(square))]

    def _run_ups(self, points: int, arm: int) -> Iterator[Unit]:
        """Where it stands, and then the few ends of a walk that leave the shortest run."""
        world, enemy, goal, walk = self._world, self._enemy, self._target.space, self._walk
        yield enemy
        if walk is None:
            return
        pace_of(world, enemy, "charge", afford(world, enemy, _FIRST_STEP, world.turn.budget))
        starts = walk.ends & walk.within(goal, points + arm) & ~walk.within(goal, RUN_UP + arm - 1)
        way = field(world.board, goal, enemy.space.size, enemy.creature.flies)
        runs = [(cost, square) for square in walk.window.squares_of(starts) if (cost := way.cost(square)) is not None]
        yield from (enemy.at(square) for cost, square in sorted(runs)[:_RUN_UPS] if cost < points + arm)

    def _charge_from(self, start: Unit, points: int) -> None:
        world = self._world
        with suppress(Illegal):
            ends = charge_squares(world, start, self._target)
            run = Reach(world.board, mover_of(world, start, points), points)
            for end in ends:
                if run.ends & run.window.bit(end):
                    self._improve([start.at(end)], start.power(MELEE), "charge")
