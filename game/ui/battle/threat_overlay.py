"""The threat map: shading for who can attack where, worked out between frames while it is switched on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from game.battle import Battle, Unit
from game.grid.space import Space, Square, positions_near
from game.model.forecasts import Attacker
from game.tasks import checkpoint
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Decision
from game.ui.battle.move_options import covered, obstacles_around, position_for
from game.ui.battle.view.highlights import COUNT_STEP, Highlight, HighlightStyle, find_edges, threat_shade
from game.ui.battle.worker import Worker
from game.ui.drawing import theme
from game.ui.mapview.marks import NEIGHBORS

Attackers = Mapping[Square, tuple[Attacker, ...]]
_LABEL_GAP = 5
_MOST_PREPARED = 16
"""With more enemies, the shading for one of them waits until it is pointed at."""


class ShadedSquares:
    """Who can attack each square, and the highlights that show it."""

    def __init__(self, attackers: Attackers, obstacles: frozenset[Square] = frozenset()) -> None:
        self.attackers, self._obstacles = attackers, obstacles
        self.highlights = find_edges(tuple(_highlights(attackers, obstacles)))
        self._of_one: dict[int, tuple[Highlight, ...]] = {}
        if len(enemies := {one.unit for each in attackers.values() for one in each}) <= _MOST_PREPARED:
            for enemy in enemies:
                self.highlights_of(enemy)

    def highlights_of(self, enemy: int) -> tuple[Highlight, ...]:
        """Returns the shading for one enemy alone."""
        if enemy not in self._of_one:
            own = {at: tuple(one for one in each if one.unit == enemy) for at, each in self.attackers.items()}
            self._of_one[enemy] = find_edges(
                tuple(_highlights({at: each for at, each in own.items() if each}, self._obstacles))
            )
        return self._of_one[enemy]


class ThreatOverlay:
    """It works on a fork of its own, so that pointing about does not make it start again."""

    def __init__(self, controller: BattleController) -> None:
        self._controller, self._worker = controller, Worker()
        self.on = False
        self._about: tuple[Decision, int | None] | None = None
        self._shaded: ShadedSquares | None = None

    @property
    def _wanted(self) -> tuple[Decision, int | None] | None:
        decision = self._controller.decision
        return (decision, decision.subject.id if decision.subject else None) if decision and self.on else None

    @property
    def shaded(self) -> ShadedSquares | None:
        """The map of the decision in progress, once it is ready."""
        return self._shaded if self._about == self._wanted else None

    @property
    def working(self) -> bool:
        return self._wanted is not None and self.shaded is None

    def toggle(self) -> None:
        self.on = not self.on

    def work(self, until: float) -> bool:
        """Works until a `time.perf_counter`. Returns whether the map is ready."""
        if (wanted := self._wanted) and wanted != self._about:
            self._about, self._shaded = wanted, None
            self._worker.start("threat map", partial(_shade, self._controller.battle, wanted[1]), self._show)
        return self._worker.run(until)

    def _show(self, shaded: ShadedSquares) -> None:
        self._shaded = shaded

    def close(self) -> None:
        self._worker.cancel()


def _shade(battle: Battle, subject: int | None) -> ShadedSquares:
    with battle.fork(seed=0) as fork:
        side = fork.prompt.side if fork.prompt else ""
        own = [unit for unit in fork.creatures.values() if unit.side == side and unit.present]
        victim = next((unit for unit in own if unit.id == subject), min(own, key=_size, default=None))
        if victim is None:
            return ShadedSquares({})
        threats, size = fork.threat_map(victim), victim.space.size
        attackers = {}
        for square in covered(threats.positions, size):
            checkpoint()
            if position := position_for(square, size, threats.positions):
                attackers[square] = threats.positions[position]
        for ally, each in threats.allies.items():
            attackers |= dict.fromkeys(fork.units[ally].space.squares(), each)
        return ShadedSquares(attackers, obstacles_around(fork, attackers))


def _size(unit: Unit) -> int:
    return unit.space.size


def _highlights(attackers: Attackers, obstacles: frozenset[Square]) -> Iterator[Highlight]:
    """Yields an outlined shade for each pair of counts, melee and ranged, and then labels with those counts."""
    areas: dict[tuple[int, int], set[Square]] = defaultdict(set)
    for square, each in attackers.items():
        checkpoint()
        melee = sum(attacker.melee for attacker in each)
        areas[_rounded(melee), _rounded(len(each) - melee)].add(square)
    yield from (Highlight(threat_shade(*counts), frozenset(area), obstacles) for counts, area in areas.items())
    for counts, area in areas.items():
        labeled = frozenset(at for part in _connected(area) for at in _label_squares(part, obstacles))
        yield Highlight(HighlightStyle(theme.WHITE, counts=counts), labeled)


def _rounded(count: int) -> int:
    """Rounds a large count down, or a crowd would give each square a label."""
    return count if count < COUNT_STEP else count - count % COUNT_STEP


def _connected(area: set[Square]) -> Iterator[set[Square]]:
    left = set(area)
    while left:
        part = edge = {min(left)}
        while edge := {(x + dx, y + dy) for x, y in edge for dx, dy in NEIGHBORS} & left - part:
            checkpoint()
            part = part | edge
        left -= part
        yield part


def _label_squares(area: set[Square], obstacles: frozenset[Square]) -> Iterator[Square]:
    """Yields squares well inside an area and clear of creatures, so that all of it is near a label."""

    def room(square: Square) -> tuple[int, Square]:
        checkpoint()
        around = positions_near(Space(*square), 1)
        return sum(at in area and at not in obstacles for at in around), square

    near_a_label: set[Square] = set()
    for square in sorted(area - obstacles, key=room, reverse=True):
        if square not in near_a_label:
            near_a_label.update(positions_near(Space(*square), _LABEL_GAP))
            yield square
