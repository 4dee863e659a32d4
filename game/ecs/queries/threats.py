"""The worst that the active creature could do to another in this turn, and how far a creature's attacks reach.

Tracing cover is slow, and a forecast is quick. So each group of squares is first forecast as if no line were blocked,
and its squares are tried only while that ceiling is above the worst found so far.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from math import inf

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import odds_on
from game.ecs.queries.attack_facts import blockers, facts_of, flanker
from game.ecs.queries.auras import aura_mask, capabilities_with_auras
from game.ecs.queries.charging import charge_ends, charges_after_walk
from game.ecs.queries.costs import afford, afford_power, allowance_of, fresh_budget
from game.ecs.queries.hazards import near_harm
from game.ecs.queries.movement import active_reach, moving_as, reach_of
from game.ecs.queries.stages import Opening, openings, stage_powers
from game.ecs.view import WorldView
from game.grid.cover import cover, terrain_cover
from game.grid.reach import Reach
from game.grid.sight import Cover
from game.grid.space import Space, Square, distance, positions_near
from game.grid.window import Mask
from game.model.conditions import Way
from game.model.creatures import Capabilities
from game.model.effects import ApplyStatus, ForceMove, GrantMove, GrantUse
from game.model.errors import Illegal
from game.model.forecasts import Odds, Threat
from game.model.powers import Occasion, Power
from game.model.turns import ONE_STEP, MoveAllowance
from game.rules.protocol import AttackFacts

_Kind = tuple[Capabilities, bool]
"""What a square gives an attacker: its capabilities among the auras there, and whether it flanks."""

_TRIFLE = 0.01
_MOST_CHARGE_STARTS = 6
_MOST_SQUARES_IN_A_RING = 32
_SEARCH_WORK = 2000
"""Where no square can be skipped: the squares that a power is tried from, times those that it could force a move to."""
_FARTHEST = 80


def severity(odds: Odds, power: Power, target: Unit) -> float:
    """Returns how bad a power is for its target: its mean damage, with a fall counted as all the hit points left."""
    if odds.refusal:
        return 0.0
    needed, hit = target.damage_to_down or 0, odds.forecast.hit if odds.forecast else 1.0
    falls = max(0.0, odds.down - odds.forecast.chance_of(needed)) if odds.forecast and needed else 0.0
    return odds.mean_damage + falls * needed + hit * _status_severity(power)


def _status_severity(power: Power) -> float:
    """Returns what a power's statuses add to its severity: one turn of ongoing damage, and a trifle for any other."""
    statuses = [each.status_effect for each in power.target_effects(True, False) if isinstance(each, ApplyStatus)]
    harms = [each.ongoing.roll.mean if each.ongoing else _TRIFLE for each in statuses if each.harmful]
    return sum(harms) if power.group != "action" else 0.0  # anyone can grab, so that tells nothing


def worst_threat(world: WorldView, target: Unit) -> Threat | None:
    """Finds the active creature's worst attack on a target: with any power or a charge, after one walk or none."""
    enemy = world.active
    aimed = [each for each in enemy.powers if each.affects != "allies" and each.shape != "personal"]
    powers = [each for each in aimed if can_harm(each) or _can_force_into_harm(world, each, target)]
    staged = [(power, each) for power in enemy.powers if power.has_stages for each in openings(enemy, power)]
    longest = max([power.farthest + power.size for power in powers], default=0)
    longest = max([longest, *[each.lead + each.attack.farthest + each.attack.size for _, each in staged]])
    speed = world.cached_rules.allowance(enemy.capabilities, "walk")
    if distance(enemy.space, target.space) > longest + (0 if isinstance(speed, str) else 2 * speed.points):
        return None
    search = _Search(world, target)
    for power in powers:
        with suppress(Illegal):
            search.attack(power)
    for power, opening in staged:
        with suppress(Illegal):
            search.staged_attack(power, opening)
    with suppress(Illegal):
        search.charge()
    return search.worst


def opening_odds(world: WorldView, user: Unit, power: Power, target: Unit) -> Odds | None:
    """Returns the odds of the worst first attack of a power that makes none itself, after any move that it gives."""
    found = []
    for attack, lead in openings(user, power) if power.has_stages else ():
        squares = reach_of(world, user, "shift", MoveAllowance(lead)).squares if lead else []
        places = sorted(map(user.at, squares), key=lambda place: distance(place.space, target.space))
        found += [odds_on(world, place, attack, target, "stage") for place in (user, *places[:_MOST_CHARGE_STARTS])]
    return max([odds for odds in found if odds.forecast], key=lambda odds: odds.mean_damage, default=None)


def can_harm(power: Power) -> bool:
    return power.deals_damage or (power.action == "standard" and _status_severity(power) > 0)


def later_damage(world: WorldView, user: Unit, whole: Power, first: Power, target: Unit) -> float:
    """Returns roughly the mean damage of all the stages of a power but its first attack, were all on one target."""
    if not whole.has_stages:
        return 0.0
    total = 0.0
    for effect in whole.effects:
        stages = stage_powers(user, effect) if isinstance(effect, GrantUse) and not effect.by_recipient else []
        forecasts = [
            world.cached_rules.forecast(AttackFacts(user.capabilities, target.capabilities, each)) for each in stages
        ]
        most = max([each.mean_damage for each in forecasts if not isinstance(each, str)], default=0.0)
        total += most if effect in whole.always else most / 2
        if whole is not first and any(each.key == first.key for each in stages):
            total, first = total - most, whole
    return total


def ways_of(power: Power) -> tuple[Way, ...]:
    """Returns the ways of moving that a power's own move has."""
    return tuple([way for effect in power.always if isinstance(effect, GrantMove) for way in effect.ways])


def _can_force_into_harm(world: WorldView, power: Power, target: Unit) -> bool:
    return power.forces and near_harm(world.board, target.space, _forced_squares(power), traps=True)


def _forced_squares(power: Power) -> int:
    return sum([each.squares for each in power.effects if isinstance(each, ForceMove)])


def attack_reach(world: WorldView, unit: Unit) -> tuple[list[Square], list[Square]]:
    """Returns where a creature could get to in a turn of its own: by a walk, and where else by a charge after that."""
    budget, walked, charged = fresh_budget(world, unit), [], []
    for stand_up in [power for power in unit.powers if "prone" in power.needs]:
        with suppress(Illegal):
            budget, now = afford_power(world, unit, stand_up, budget), unit.capabilities
            upright = tuple([each for each in now.status_effects if "prone" not in each.conditions])
            unit = replace(unit, capabilities=world.cached_rules.capabilities(unit.creature, upright, now.health_state))
    with suppress(Illegal):
        allowance = allowance_of(world, unit, "walk", budget)
        walked = reach_of(world, unit, "walk", allowance).squares
        charge = allowance_of(world, unit, "charge", afford(world, unit, ONE_STEP, budget))
        both = reach_of(world, unit, "walk", MoveAllowance(allowance.points + charge.points))
        charged = sorted(set(both.squares).difference(walked))
    return walked, charged


class _Search:
    def __init__(self, world: WorldView, target: Unit) -> None:
        self._world, self._enemy, self._target = world, world.active, target
        self.worst: Threat | None = None
        self._severity = 0.0
        self._kinds: dict[Space, _Kind] = {}
        self._covers: dict[tuple[Space, str], Cover] = {}
        self._tries = Counter[str]()
        self._whole: Power | None = None
        """The power that the attack being tried is a stage of."""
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
        self._after_move(walk, power)

    def staged_attack(self, power: Power, opening: Opening) -> None:
        """Takes the power's own move as more walking."""
        world, enemy, points = self._world, self._enemy, opening.lead
        afford_power(world, enemy, power, world.turn.budget)
        with suppress(Illegal):
            afford_power(world, enemy, power, afford(world, enemy, ONE_STEP, world.turn.budget))
            points += self._walk.budget if self._walk else 0
        self._whole, ways = power, ways_of(power)
        self._improve([enemy], opening.attack)
        self._after_move(reach_of(world, moving_as(world, enemy, ways), "shift", MoveAllowance(points)), opening.attack)
        self._whole = None

    def _after_move(self, walk: Reach, power: Power) -> None:
        for zone in self._zones(walk):
            for ring in self._rings(walk, zone, min(power.farthest + power.size, _FARTHEST)):
                if not self._improve(ring, power):
                    break  # from farther off it can only do less

    def _zones(self, walk: Reach) -> list[Mask]:
        """Splits the ends of a walk by the auras that they lie in."""
        zones = [walk.ends]
        for bearer, auras in self._world.auras.items():
            for aura in auras:
                if aura.grants:
                    inside = aura_mask(walk.window, self._world.units[bearer], aura, self._enemy.space.size)
                    zones = [part for zone in zones for part in (zone & inside, zone & ~inside) if part]
        return zones

    def _rings(self, walk: Reach, zone: Mask, farthest: int) -> Iterator[list[Unit]]:
        """Yields the places at each distance from the target, nearest first and, in each, the shortest walk first."""
        enemy = self._enemy
        for gap in range(1, farthest + 1):
            if ring := zone & walk.within(self._target.space, gap):
                zone ^= ring
                places = map(enemy.at, walk.window.squares_of(ring))
                yield sorted(places, key=lambda place: distance(place.space, enemy.space))

    def _improve(self, places: Sequence[Unit], power: Power, occasion: Occasion = "action") -> bool:
        """Tries places that are equally far from the target. Returns whether one farther off might yet be worse."""
        # Each square pushes another way, or may pass other tests, so none can be skipped.
        if _can_force_into_harm(self._world, power, self._target) or power.tests:
            most = max(2, _SEARCH_WORK // (_forced_squares(power) + 1) ** 2)
            for place in places[: min(_MOST_SQUARES_IN_A_RING, most - self._tries[power.key])]:
                self._tries[power.key] += 1
                self._try(place, power, occasion)
            return self._tries[power.key] < most
        kinds = [self._kind(place) for place in places]
        ceiling = self._ceiling(dict(zip(kinds, places, strict=True)), power, occasion)
        if ceiling <= self._severity:
            return False
        tried, bodies = set[object](), blockers(self._world, self._enemy, power, self._target)
        for kind, place in zip(kinds, places, strict=True):
            # Squares of one kind that have the same cover give the same odds.
            likeness = (kind, self._cover(place.space, power, bodies)) if power.shape != "area" else place.space
            if likeness in tried:
                continue
            tried.add(likeness)
            found = self._try(place, power, occasion)
            if ceiling <= self._severity or (found.forecast and power.shape == "area"):  # an area's lines are its own
                return False
        return True

    def _try(self, place: Unit, power: Power, occasion: Occasion) -> Odds:
        found = odds_on(self._world, place, power, self._target, occasion, traps=True)
        more = later_damage(self._world, place, self._whole or power, power, self._target) if not found.refusal else 0
        if (how_bad := severity(found, power, self._target) + more) > self._severity:
            threat = Threat(place.space.square, found, how_bad, occasion == "charge", more > 0)
            self.worst, self._severity = threat, how_bad
        return found

    def _kind(self, place: Unit) -> _Kind:
        if place.space not in self._kinds:
            flanks = flanker(self._world, place, self._target) is not None
            self._kinds[place.space] = capabilities_with_auras(self._world, place), flanks
        return self._kinds[place.space]

    def _cover(self, origin: Space, power: Power, bodies: Sequence[Space]) -> Cover:
        key, melee = (origin, power.shape), power.shape == "melee"
        if key not in self._covers:
            self._covers[key] = cover(self._world.board, origin, self._target.space, melee=melee, blockers=bodies)
        return self._covers[key]

    def _ceiling(self, places: Mapping[_Kind, Unit], power: Power, occasion: Occasion) -> float:
        world, target, ceiling = self._world, self._target, 0.0
        for (_, flanking), place in places.items():
            ground = terrain_cover(world.board, target.space if power.shape == "area" else place.space, target.space)
            forecast = world.cached_rules.forecast(facts_of(world, place, power, target, ground, flanking, occasion))
            ceiling = (
                ceiling
                if isinstance(forecast, str)
                else max(ceiling, forecast.mean_damage + forecast.hit * _status_severity(power))
            )
        return ceiling + later_damage(world, self._enemy, self._whole or power, power, target)

    def charge(self) -> None:
        world, enemy, target = self._world, self._enemy, self._target
        points, melee = allowance_of(world, enemy, "charge", world.turn.budget).points, enemy.melee
        if distance(enemy.space, target.space) > (self._walk.budget if self._walk else 0) + points + melee.range:
            return
        around = [enemy.at(square) for square in positions_near(target.space, melee.range, enemy.space.size)]
        kinds = {self._kind(place): place for place in around if distance(place.space, target.space)}
        ceiling = (
            inf if _can_force_into_harm(self._world, melee, self._target) else self._ceiling(kinds, melee, "charge")
        )
        all_ends = self._charge_ends(points)
        while ceiling > self._severity and (end := next(all_ends, None)):
            self._try(enemy.at(end), melee, "charge")

    def _charge_ends(self, points: int) -> Iterator[Square]:
        yield from charge_ends(self._world, self._enemy, self._target, points)
        if self._walk:
            for _, ends in islice(charges_after_walk(self._world, self._walk, self._target), _MOST_CHARGE_STARTS):
                yield from ends
