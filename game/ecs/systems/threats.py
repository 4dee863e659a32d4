"""The worst that the active creature could do to another in this turn.

Lines of cover are dear and prices are cheap. So each group of squares is first priced as if no line were blocked, and
its squares are tried only while that ceiling is above the worst found so far.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from game.ecs.systems.aiming import odds_on
from game.ecs.systems.auras import capabilities_with_auras
from game.ecs.systems.charging import RUN_UP, charge_squares
from game.ecs.systems.cover import screens
from game.ecs.systems.flanking import flanker
from game.ecs.systems.movement import mover_of
from game.ecs.systems.odds import facts_of
from game.ecs.systems.options import active_reach
from game.ecs.systems.orders import afford, afford_power, allowance_of
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.cover import cover, terrain_cover
from game.grid.reach import Reach
from game.grid.routes import field
from game.grid.sight import Cover
from game.grid.space import Space, distance, positions_near
from game.grid.window import Mask
from game.model.creatures import Capabilities
from game.model.errors import Illegal
from game.model.forecasts import Threat
from game.model.powers import MELEE, Occasion, Power
from game.model.turns import ONE_STEP

_Kind = tuple[Capabilities, bool]
"""What a square gives an attacker: its stance among the auras there, and whether it flanks."""

_RUN_UPS = 6


def harm_of(threat: Threat) -> float:
    return threat.odds.forecast.mean_damage if threat.odds.forecast else 0.0


def worst_threat(world: World, target: Unit) -> Threat | None:
    """With any of its attacks, or with a charge, after one walk or none."""
    enemy = world.active
    powers = damaging(enemy)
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


def damaging(unit: Unit) -> list[Power]:
    return [power for power in unit.creature.powers if power.hostile and power.attack and power.attack.damage]


class _Search:
    def __init__(self, world: World, target: Unit) -> None:
        self._world, self._enemy, self._target = world, world.active, target
        self.worst: Threat | None = None
        self._harm = 0.0
        self._kinds: dict[Space, _Kind] = {}
        self._covers: dict[tuple[Space, str], Cover] = {}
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
        afford_power(world, enemy, power, afford(world, enemy, ONE_STEP, world.turn.budget))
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
        kinds = [self._kind(place) for place in places]
        ceiling = self._ceiling(dict(zip(kinds, places, strict=True)), power, occasion)
        if ceiling <= self._harm:
            return False
        tried, bodies = set[object](), screens(self._world, self._enemy, power, self._target)
        for kind, place in zip(kinds, places, strict=True):
            # Squares of one kind that have the same cover come to the same.
            likeness = (kind, self._cover(place.space, power, bodies)) if power.shape != "area" else place.space
            if likeness in tried:
                continue
            tried.add(likeness)
            odds = odds_on(self._world, place, power, self._target, occasion)
            threat = Threat(place.space.square, odds, occasion == "charge")
            if harm_of(threat) > self._harm:
                self.worst, self._harm = threat, harm_of(threat)
            if ceiling <= self._harm or (odds.forecast and power.shape == "area"):  # an area's lines are its own
                return False
        return True

    def _kind(self, place: Unit) -> _Kind:
        if place.space not in self._kinds:
            flanks = flanker(self._world, place, self._target) is not None
            self._kinds[place.space] = capabilities_with_auras(self._world, place), flanks
        return self._kinds[place.space]

    def _cover(self, origin: Space, power: Power, bodies: Sequence[Space]) -> Cover:
        key, melee = (origin, power.shape), power.shape == "melee"
        if key not in self._covers:
            self._covers[key] = cover(self._world.board, origin, self._target.space, melee=melee, screens=bodies)
        return self._covers[key]

    def _ceiling(self, places: Mapping[_Kind, Unit], power: Power, occasion: Occasion) -> float:
        world, target, ceiling = self._world, self._target, 0.0
        for (_, flanking), place in places.items():
            ground = terrain_cover(world.board, target.space if power.shape == "area" else place.space, target.space)
            priced = world.cached_rules.forecast(facts_of(world, place, power, target, ground, flanking, occasion))
            ceiling = ceiling if isinstance(priced, str) else max(ceiling, priced.mean_damage)
        return ceiling

    def charge(self) -> None:
        world, enemy, target = self._world, self._enemy, self._target
        points, melee = allowance_of(world, enemy, "charge", world.turn.budget).points, enemy.power(MELEE)
        if distance(enemy.space, target.space) > (self._walk.budget if self._walk else 0) + points + melee.range:
            return
        ceiling = self._ceiling(
            {self._kind(place): place for place in self._places_around(melee.range)}, melee, "charge"
        )
        starts = self._run_ups(points, melee.range)
        while ceiling > self._harm and (start := next(starts, None)):
            self._charge_from(start, points)

    def _places_around(self, arm: int) -> list[Unit]:
        enemy, goal = self._enemy, self._target.space
        around = positions_near(goal, arm, enemy.space.size)
        return [enemy.at(square) for square in around if distance(enemy.space.at(square), goal)]

    def _run_ups(self, points: int, arm: int) -> Iterator[Unit]:
        """Where it stands, and then the few ends of a walk that leave the shortest run."""
        world, enemy, goal, walk = self._world, self._enemy, self._target.space, self._walk
        yield enemy
        if walk is None:
            return
        allowance_of(world, enemy, "charge", afford(world, enemy, ONE_STEP, world.turn.budget))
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
