"""What it is worth to force a creature into a hazard or over an edge."""

from game.ai.appraisal import Option, Stake, harm
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import forced_destinations, hazard_saves
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.ecs.view import WorldView
from game.grid.board import Board, cached
from game.grid.forced import ForcedMoveKind, forced_paths
from game.grid.ground import hazards_in, over_chasm
from game.grid.space import Path, Space, distance
from game.model.effects import ForceMove

PATHS_TRIED = 4
LINGERING = 1.8
"""A hazard hurts on entering, and usually again as the victim's turn starts."""


def peril_on(world: WorldView, victim: Unit, path: Path, stake: Stake) -> float:
    fails = 1 - world.cached_rules.saving_chance(victim.capabilities)
    worth, chance = 0.0, 1.0
    for _, hazard in hazard_saves(world, victim, path):
        chance *= fails
        damage = min(stake.hp, hazard.roll.mean * LINGERING) if hazard else stake.hp
        worth += chance * (damage * stake.weight + (stake.bounty if damage == stake.hp else 0.0))
    return worth


def harm_with_peril(world: WorldView, source: Unit, victim: Unit, option: Option, stake: Stake) -> float:
    """Of an attack on an enemy, with what its push, pull or slide could add."""
    worth, force = harm(option, stake), option.force
    if force and near_hazard_or_chasm(world.board, victim.space, force.squares):
        worth += option.hit * _best_peril(world, source, victim, force, stake)
    return worth


def _best_peril(world: WorldView, source: Unit, victim: Unit, force: ForceMove, stake: Stake) -> float:
    risky = _risky_paths(world.board, force.manner, source.space, victim.space, force.squares, victim.creature.flies)
    if not risky or force.stay_adjacent:
        paths = list(forced_destinations(world, source, victim, force).values()) if risky else []
    else:
        others = [other.space for other in world.units.values() if other.id not in (victim.id, source.id)]
        near = [other for other in others if distance(other, victim.space) <= force.squares]
        paths = [path for path in risky if all(distance(victim.space.at(at), other) for at in path for other in near)]
    return max((peril_on(world, victim, path, stake) for path in paths), default=0.0)


@cached(2000)
def _risky_paths(
    board: Board, manner: ForcedMoveKind, source: Space, victim: Space, squares: int, flies: bool
) -> list[Path]:
    """The shortest few that end in a hazard or a fall, were nobody in the way."""
    paths = forced_paths(board, manner, source, victim, squares, [source], flies)
    return [
        path for end, path in paths.items() if over_chasm(board, victim.at(end)) or hazards_in(board, victim.at(end))
    ][:PATHS_TRIED]
