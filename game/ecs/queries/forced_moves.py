"""Where a push, a pull or a slide can put a creature, and what the ground on the way can do to it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.ecs.entities import Unit
from game.ecs.queries.hazards import damage_risk, hazard_at, hazard_on_step, near_hazard_or_chasm
from game.ecs.view import WorldView
from game.grid.board import Board, cached
from game.grid.forced import forced_paths
from game.grid.sight import adjacent
from game.grid.space import Path, Space, Square, distance
from game.grid.terrain import over_chasm
from game.model.effects import ForceMove
from game.model.forecasts import Distribution, Risk
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.rules.forecasting import NO_DAMAGE, chance_of, mean_of, merged, scaled

_HARMLESS = Damage(Roll())


class HazardSave(NamedTuple):
    """A step of a forced move that allows a saving roll."""

    step: int
    hazard: Damage | None
    """None for a fall."""


class ForcedOutcome(NamedTuple):
    """What comes of forcing a creature along one path, with its saving rolls counted in."""

    end: Square
    stays: Distribution
    falls: Distribution
    """The damage that it takes where it stays on the board, and where it falls. Their chances add up to 1."""
    risk: Risk
    """The last thing on the path that can hurt it."""

    @property
    def damage(self) -> Distribution:
        return merged(self.stays, self.falls)

    @property
    def fall(self) -> float:
        """The chance that it falls."""
        return chance_of(self.falls, 0)

    def down_chance(self, damage_to_down: int) -> float:
        return chance_of(self.stays, damage_to_down) + self.fall


def forced_destinations(world: WorldView, source: Unit, unit: Unit, effect: ForceMove) -> dict[Square, Path]:
    """Returns the path to each square that a creature can be forced to. The source may be imagined elsewhere."""
    others = [other.space for other in world.units.values() if other.id not in (unit.id, source.id)]
    others += [source.space] * (source.id != unit.id)
    near = tuple([space for space in others if distance(space, unit.space) <= effect.squares])
    return _destinations(world.board, effect, source.space, unit.space, near, unit.creature.flies)


@cached(2000)
def _destinations(
    board: Board, effect: ForceMove, source: Space, space: Space, others: tuple[Space, ...], flies: bool
) -> dict[Square, Path]:
    paths = forced_paths(board, effect.manner, source, space, effect.squares, others, flies)
    return {at: path for at, path in paths.items() if not effect.stay_adjacent or adjacent(board, source, space.at(at))}


def hazard_saves(world: WorldView, unit: Unit, path: Path) -> Iterator[HazardSave]:
    """Yields the saving rolls on a path. Once a hazard has hurt it this turn, it rolls only to stay on safe ground."""
    space, hurt = unit.space, unit.id in world.turn.hurt_by_hazard
    for step, square in enumerate(path):
        before, space = space, space.at(square)
        if over_chasm(world.board, space) and not unit.creature.flies:
            yield HazardSave(step, None)
        elif hazard := hazard_on_step(world, unit, before, space, last=step + 1 == len(path)):
            if not hurt:
                yield HazardSave(step, hazard)
            elif not hazard_at(world, unit.space if unit.creature.flies else before):
                yield HazardSave(step, _HARMLESS)
            hurt = True


def forced_outcome(world: WorldView, unit: Unit, path: Path) -> ForcedOutcome | None:
    """Returns None if the path cannot hurt. A creature stops at the first saving roll that it passes."""
    rules = world.cached_rules
    fails, chance, fall, risk = 1 - rules.saving_chance(unit.capabilities), 1.0, 0.0, None
    hurt, taken = 0.0, NO_DAMAGE
    for step, hazard in hazard_saves(world, unit, path):
        chance *= fails
        if hazard is None:
            fall, risk = chance, Risk(unit.id, path[step], "fall", chance=chance)
        elif (met := damage_risk(world, unit.at(path[step]), hazard, "hazard", chance)).most:
            risk, hurt, taken = met, chance, rules.damage_taken(unit.capabilities, hazard)
    if not (risk and risk.chance):
        return None
    stays = merged(scaled(NO_DAMAGE, 1 - max(hurt, fall)), scaled(taken, max(0.0, hurt - fall)))
    return ForcedOutcome(path[-1], stays, merged(scaled(taken, fall)), risk)


def harmful_forced_moves(world: WorldView, source: Unit, unit: Unit, effect: ForceMove) -> list[ForcedOutcome]:
    """Returns the outcome of each placement that can hurt, with everyone else where they stand now."""
    if not near_hazard_or_chasm(world.board, unit.space, effect.squares):
        return []
    paths = forced_destinations(world, source, unit, effect).values()
    return [outcome for path in paths if (outcome := forced_outcome(world, unit, path))]


def worst_outcome(outcomes: Iterable[ForcedOutcome], damage_to_down: int) -> ForcedOutcome:
    """Returns the one most likely to down the creature and, among equals, the most damaging."""
    return max(outcomes, key=lambda outcome: (round(outcome.down_chance(damage_to_down), 9), mean_of(outcome.damage)))
