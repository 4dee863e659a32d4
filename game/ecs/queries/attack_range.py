"""Whether the active creature could attack a target in this turn, which is quicker to find than its worst attack."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aimed_at
from game.ecs.queries.charging import charge_ends, charges_after_walk
from game.ecs.queries.costs import afford, afford_power, allowance_of
from game.ecs.queries.effect_odds import full_odds
from game.ecs.queries.movement import moving_as, reach_of
from game.ecs.queries.stages import openings
from game.ecs.queries.threats import can_harm, later_damage, severity, ways_of
from game.ecs.view import WorldView
from game.grid.reach import Mover, Reach
from game.grid.sight import has_line
from game.grid.space import Space, Square, distance, positions_near
from game.grid.terrain import can_stand
from game.model.conditions import Way
from game.model.errors import Illegal
from game.model.forecasts import Attacker
from game.model.powers import AREAS, Occasion, Power
from game.model.turns import ONE_STEP, MoveAllowance
from game.rules.protocol import AttackFacts
from game.tasks import checkpoint

_UP_CLOSE = ("melee", "close_burst", "close_blast")
_FARTHEST = 80


class _Move(NamedTuple):
    allowance: MoveAllowance
    ways: tuple[Way, ...] = ()


_STAY = _Move(MoveAllowance(0))


class _Option(NamedTuple):
    """An attack, the power that it is a part of, and the move before it. A charge has its own points too."""

    attack: Power
    whole: Power
    move: _Move
    charge: int = 0

    @property
    def range(self) -> int:
        return min(self.attack.farthest + self.attack.size, _FARTHEST)


class AttackRange:
    """The attacks of the active creature on one target, which may be moved about between questions."""

    def __init__(self, world: WorldView, target: Unit) -> None:
        self._world, self._enemy = world, world.active
        self._options = sorted(self._affordable(), key=lambda option: -self._mean_damage(option, target))
        self._open_reaches: dict[_Move, Reach] = {}
        """The reach of each move, when the target is not in its way."""
        self._last_place = self._last_start = self._enemy.space.square
        self._bounds = [self._bound(option) for option in self._options]

    def _affordable(self) -> Iterator[_Option]:
        world, enemy, budget = self._world, self._enemy, self._world.turn.budget
        for power in enemy.powers:
            with suppress(Illegal):
                afford_power(world, enemy, power, budget)
                walk = self._walk_before(power)
                if power.affects != "allies" and power.shape != "personal" and (can_harm(power) or power.forces):
                    yield _Option(power, power, _Move(walk))
                for attack, lead in openings(enemy, power) if power.has_stages else ():
                    yield _Option(attack, power, _Move(MoveAllowance(walk.points + lead), ways_of(power)))
        with suppress(Illegal):
            points = allowance_of(world, enemy, "charge", budget).points
            yield _Option(enemy.melee, enemy.melee, _Move(self._walk_before(enemy.melee)), points)

    def _walk_before(self, power: Power) -> MoveAllowance:
        world, enemy, budget = self._world, self._enemy, self._world.turn.budget
        with suppress(Illegal):
            afford_power(world, enemy, power, afford(world, enemy, ONE_STEP, budget))
            return allowance_of(world, enemy, "walk", budget)
        return _STAY.allowance

    def _mean_damage(self, option: _Option, target: Unit) -> float:
        world, enemy = self._world, self._enemy
        forecast = world.cached_rules.forecast(AttackFacts(enemy.capabilities, target.capabilities, option.attack))
        own = 0.0 if isinstance(forecast, str) else forecast.mean_damage
        return own + later_damage(world, enemy, option.whole, option.attack, target)

    def _bound(self, option: _Option) -> Reach:
        """Returns where an attack could be made from, were no creature in the way."""
        mover = moving_as(self._world, self._enemy, option.move.ways)
        points = option.move.allowance.points + option.move.allowance.crawls + option.charge
        return Reach(self._world.board, Mover(mover.space, mover.capabilities.locomotion), points)

    def positions(self, size: int) -> list[Square]:
        """Returns the positions that a target of some size might be attacked in. It is safe in any other."""
        board, space = self._world.board, self._enemy.space
        most = max(
            (bound.budget + each.range for each, bound in zip(self._options, self._bounds, strict=True)), default=0
        )
        return [
            (x, y)
            for x, y in positions_near(space, most, size)
            if 0 <= x <= board.columns - size and 0 <= y <= board.rows - size and can_stand(board, Space(x, y, size))
        ]

    def attack_on(self, target: Unit) -> Attacker | None:
        """Returns the most damaging of its attacks that can reach a target."""
        for option, bound in zip(self._options, self._bounds, strict=True):
            checkpoint()
            if bound.within(target.space, option.range) & (
                bound.reachable | bound.window.bit(self._enemy.space.square)
            ):
                occasion: Occasion = "charge" if option.charge else "action"
                places = self._charge_ends(option, target) if option.charge else self._places(option, target)
                if any(self._harms(option, place, target, occasion) for place in places):
                    up_close = option.attack.shape in _UP_CLOSE
                    return Attacker(self._enemy.id, option.whole.key, up_close, bool(option.charge))
        return None

    def _harms(self, option: _Option, place: Square, target: Unit, occasion: Occasion) -> bool:
        world, attack, enemy = self._world, option.attack, self._enemy.at(place)
        if attack.shape not in (*AREAS, "anywhere") and not has_line(world.board, enemy.space, target.space):
            return False
        odds = aimed_at(world, enemy, attack, target, occasion)
        if odds.refusal or not (
            severity(odds, attack, target)
            or later_damage(world, enemy, option.whole, attack, target)
            or severity(full_odds(world, enemy, attack, target, odds, traps=True), attack, target)
        ):
            return False
        self._last_place = place
        return True

    def _reach(self, move: _Move, target: Unit) -> Reach:
        def is_clear(reach: Reach) -> bool:
            start = reach.window.bit(self._enemy.space.square)
            return not reach.within(target.space, 1) & (reach.reachable | start)

        if (reach := self._open_reaches.get(move)) is None or not is_clear(reach):
            reach = reach_of(self._world, moving_as(self._world, self._enemy, move.ways), "shift", move.allowance)
            if is_clear(reach):
                self._open_reaches[move] = reach
        return reach

    def _places(self, option: _Option, target: Unit) -> Iterator[Square]:
        """Yields where it could attack from: first where it last could, which is likely to do again."""
        space = self._enemy.space
        if distance(space, target.space) <= option.range:
            yield space.square
        if option.move.allowance != _STAY.allowance:
            reach = self._reach(option.move, target)
            near = reach.ends & reach.within(target.space, option.range)
            if near & reach.window.bit(self._last_place):
                yield self._last_place
            yield from sorted(reach.window.squares_of(near), key=lambda at: distance(space.at(at), target.space))

    def _charge_ends(self, option: _Option, target: Unit) -> Iterator[Square]:
        """Yields where a charge could end: from where it is, from where it last could, and after any other walk."""
        world, enemy = self._world, self._enemy
        if distance(enemy.space, target.space) <= option.charge + option.range:
            yield from charge_ends(world, enemy, target, option.charge)
        if option.move.allowance == _STAY.allowance:
            return
        walk = self._reach(option.move, target)
        if walk.ends & walk.window.bit(self._last_start):
            yield from charge_ends(world, enemy.at(self._last_start), target, option.charge)
        with suppress(Illegal):
            for start, ends in charges_after_walk(world, walk, target):
                self._last_start = start
                yield from ends
