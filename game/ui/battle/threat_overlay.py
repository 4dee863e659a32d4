"""The threat map: shading for who can attack where, worked out between frames while it is switched on."""

import time
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Literal, NamedTuple

from game.battle import Battle, Unit
from game.grid.board import WALKABLE
from game.grid.space import Square
from game.model.forecasts import Attacker
from game.tasks import checkpoint
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Decision
from game.ui.battle.move_options import covered, obstacles_around, occupied, position_for
from game.ui.battle.view.highlights import FRONT, Highlight, find_edges, threat_pips, threat_shade
from game.ui.battle.worker import Worker
from game.ui.mapview.marks import NEIGHBORS

Attackers = Mapping[Square, tuple[Attacker, ...]]
STALE_SECONDS = 0.8
"""How long a new map may take before the old one is marked as stale."""
_MOST_PREPARED = 16
"""With more enemies, the shading for one of them waits until it is pointed at."""
_OBSTACLE_DEPTH = 3


class ShadedSquares:
    """Who can attack each square, and the highlights that show it. The last of those is the front."""

    def __init__(self, battle: Battle, attackers: Attackers) -> None:
        self.attackers, self._taken = attackers, occupied(battle)
        self._obstacles = _obstacles(battle, attackers)
        """Each is shaded like a square beside it, or it would look safe."""
        around = obstacles_around(battle, {*attackers, *self._obstacles})
        self._no_front = around.difference(attackers).union(self._obstacles)
        self.highlights = self._highlights(attackers)
        self._of_one: dict[int, tuple[Highlight, ...]] = {}
        if len(enemies := {one.unit for each in attackers.values() for one in each}) <= _MOST_PREPARED:
            for enemy in enemies:
                self.highlights_of(enemy)

    def highlights_of(self, enemy: int) -> tuple[Highlight, ...]:
        """Returns the shading for one enemy alone."""
        if enemy not in self._of_one:
            own = {}
            for square, each in self.attackers.items():
                checkpoint()
                own[square] = tuple(one for one in each if one.unit == enemy)
            self._of_one[enemy] = self._highlights(own)
        return self._of_one[enemy]

    def pips_on(self, squares: frozenset[Square]) -> list[Highlight]:
        """Returns a pip for each attacker of some squares."""
        areas: dict[tuple[int, int], set[Square]] = defaultdict(set)
        for square in squares - self._taken:
            if each := self.attackers.get(square):
                melee = sum(attacker.melee for attacker in each)
                areas[melee, len(each) - melee].add(square)
        return [Highlight(threat_pips(*counts), frozenset(area)) for counts, area in sorted(areas.items())]

    def _highlights(self, attackers: Attackers) -> tuple[Highlight, ...]:
        filled = {**{at: attackers.get(like, ()) for at, like in self._obstacles.items()}, **attackers}
        most, shades, melee = max(map(len, attackers.values()), default=0), defaultdict(set), set()
        for square, each in filled.items():
            checkpoint()
            if any(attacker.melee for attacker in each):
                melee.add(square)
            if each:
                is_ground = square not in self._obstacles or square in self._taken
                shades[threat_shade(len(each) / most, hatched=is_ground and square in melee)].add(square)
        front = Highlight(FRONT, frozenset(melee), self._no_front)
        return find_edges((*(Highlight(style, frozenset(area)) for style, area in shades.items()), front))


class ShownThreats(NamedTuple):
    shaded: ShadedSquares
    age: Literal["current", "recent", "stale"]
    """One that is not current is of an earlier decision, and stays until the next is ready."""


class ThreatOverlay:
    """It works on a fork of its own, so that pointing about does not make it start again."""

    def __init__(self, controller: BattleController) -> None:
        self._controller, self._worker = controller, Worker()
        self.on = False
        self._about: tuple[Decision, int | None] | None = None
        self._last: ShownThreats | None = None
        self._side = ""
        """Whose enemies the last map is of."""
        self._stale_at = 0.0

    @property
    def _wanted(self) -> tuple[Decision, int | None] | None:
        decision = self._controller.decision
        return (decision, decision.subject.id if decision.subject else None) if decision and self.on else None

    @property
    def _deciding_side(self) -> str:
        """Between decisions, it is the side of the last."""
        prompt = self._controller.battle.prompt
        return prompt.side if prompt and self._controller.decision else self._side

    @property
    def shown(self) -> ShownThreats | None:
        if not (self.on and self._last and self._side == self._deciding_side):
            return None
        outdated = self._last.age == "current" and self._about != self._wanted
        return self._last._replace(age="recent") if outdated else self._last

    @property
    def working(self) -> bool:
        return self._wanted is not None and not ((shown := self.shown) and shown.age == "current")

    @property
    def late(self) -> bool:
        """Whether the player is kept waiting, with no map or with a stale one."""
        return self.working and not ((shown := self.shown) and shown.age == "recent")

    def toggle(self) -> None:
        self.on = not self.on
        if self._last and self._about != self._wanted and self.on:
            self._last = None

    def work(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether there is something new to draw."""
        if (wanted := self._wanted) and wanted != self._about:
            self._last, self._about, self._stale_at = self.shown, wanted, time.perf_counter() + STALE_SECONDS
            self._side = self._deciding_side
            self._worker.start("threat map", partial(_shade, self._controller.battle, wanted[1]), self._show)
        before = self._last
        if self._last and self._last.age == "recent" and time.perf_counter() >= self._stale_at:
            self._last = self._last._replace(age="stale")
        self._worker.run(until)
        return self._last is not before

    def _show(self, shaded: ShadedSquares) -> None:
        self._last = ShownThreats(shaded, "current")

    def close(self) -> None:
        self._worker.cancel()


def _shade(battle: Battle, subject: int | None) -> ShadedSquares:
    with battle.fork(seed=0) as fork:
        side = fork.prompt.side if fork.prompt else ""
        own = [unit for unit in fork.creatures.values() if unit.side == side and unit.present]
        victim = next((unit for unit in own if unit.id == subject), min(own, key=_size, default=None))
        if victim is None:
            return ShadedSquares(fork, {})
        threats, size = fork.threat_map(victim), victim.space.size
        attackers = {}
        for square in covered(threats.positions, size):
            checkpoint()
            if position := position_for(square, size, threats.positions):
                attackers[square] = threats.positions[position]
        for ally, each in threats.allies.items():
            attackers |= dict.fromkeys(fork.units[ally].space.squares(), each)
        return ShadedSquares(fork, attackers)


def _size(unit: Unit) -> int:
    return unit.space.size


def _obstacles(battle: Battle, attackers: Attackers) -> dict[Square, Square]:
    """Returns the squares near attacked ones that the creature cannot stand on, each with a typical one nearby."""
    board, side = battle.board, battle.prompt.side if battle.prompt else ""
    others = (unit for unit in battle.creatures.values() if unit.present and unit.side != side)
    enemies = {at for unit in others for at in unit.space.squares()}

    def is_obstacle(at: Square) -> bool:
        return at not in attackers and (at in enemies or board.at(at) not in WALKABLE)

    def danger(at: Square) -> tuple[bool, int]:
        return any(each.melee for each in attackers.get(at, ())), len(attackers.get(at, ()))

    found: dict[Square, Square] = {}
    edge = list(attackers)
    for _ in range(_OBSTACLE_DEPTH):
        ring = {}
        for x, y in {(x + dx, y + dy) for x, y in edge for dx, dy in NEIGHBORS} - attackers.keys() - found.keys():
            checkpoint()
            if 0 <= x < board.columns and 0 <= y < board.rows and is_obstacle((x, y)):
                beside = [(x + dx, y + dy) for dx, dy in NEIGHBORS]
                like = sorted((found.get(at, at) for at in beside if at in found or not is_obstacle(at)), key=danger)
                ring[x, y] = like[(len(like) - 1) // 2]
        found |= ring
        edge = list(ring)
    return found
