"""The small decisions: whether to react, and where to put a creature."""

from game.ai.ground import Ground, offset
from game.ai.perils import peril_on
from game.ai.repertoire import Lore
from game.ai.support import use_worth
from game.ecs.entities import Unit
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.movement import placing_prompt
from game.ecs.steps import ChooseSquare
from game.ecs.view import WorldView
from game.grid.flanking import flanks
from game.grid.space import Path, Space, distance
from game.model.commands import Decline, Place, React
from game.model.effects import GrantMove
from game.model.prompts import Placing, Reacting
from game.model.turns import Budget

# Each is a share of a creature's threat.
BESIDE_A_FIGHTER = 0.06
BESIDE_A_SHOOTER = 0.4
FLANKED = 0.25
ON_OBJECTIVE = 0.7
KEEPING_AWAY, CLOSING_IN = 0.03, 0.04
"""For each square between it and the nearest enemy, up to `FAR_ENOUGH`."""

FAR_ENOUGH = 8
_TELEPORT_SPAN = 8
_PER_STEP, _PER_OFFSET = 1e-3, 1e-6
"""These only settle ties: the shorter path, and then the square nearer to a friend."""


def reaction(world: WorldView, lore: Lore, prompt: Reacting) -> React | Decline:
    unit = world.units[prompt.unit]
    power = unit.power(prompt.use.power)
    if prompt.cause == "opportunity":
        return React()
    steps = [effect for effect in power.always if isinstance(effect, GrantMove) and power.shape == "personal"]
    if steps and power.usage == "at_will":
        step = placing_prompt(world, ChooseSquare(unit.id, unit.id, steps[0]))
        return React() if step and isinstance(placement(world, lore, step), Place) else Decline()
    ground = Ground(world, lore, unit, lore.means(unit, Budget()))
    return React() if use_worth(ground, unit, power, prompt.use, "immediate") > 0 else Decline()


def placement(world: WorldView, lore: Lore, prompt: Placing) -> Place | Decline:
    """A friend goes where it is best off, and an enemy where it is worst off."""
    unit = world.units[prompt.unit]
    friendly = unit.side == prompt.side
    span = max(map(len, prompt.paths.values())) if prompt.manner != "teleport" else _TELEPORT_SPAN
    others = (other for other in world.units.values() if other.capabilities.conscious and other.id != unit.id)
    near = [other for other in others if distance(other.space, unit.space) < span + FAR_ENOUGH]
    foes = [other for other in near if other.side != unit.side]
    friends = [other for other in near if other.side == unit.side]
    forced = prompt.manner not in ("shift", "teleport")
    stake = lore.appraiser.stake(unit)
    anchor = (friends or foes or [unit])[0].space

    def worth(path: Path) -> float:
        space = unit.space.at(path[-1]) if path else unit.space
        comfort = _comfort(world, lore, unit, space, foes, friends)
        if forced and path:
            comfort -= peril_on(world, unit, path, stake)
        elif hazard := hazard_at(world, space):
            comfort -= hazard.roll.mean
        tidiness = _PER_STEP * len(path) + _PER_OFFSET * offset(space[:2], anchor)
        return (comfort if friendly else -comfort) - tidiness

    best = max([(), *prompt.paths.values()], key=worth)
    return Place(best[-1]) if best else Decline()


def _comfort(world: WorldView, lore: Lore, unit: Unit, space: Space, foes: list[Unit], friends: list[Unit]) -> float:
    rated, board = lore.ratings.of, world.board
    rating = rated[unit.kind]
    beside, nearest = [], FAR_ENOUGH
    for foe in foes:
        gap = distance(space, foe.space)
        nearest = min(nearest, gap)
        if gap == 1:
            beside.append(foe)
    comfort = 0.0
    if space.square in lore.objective_squares:
        comfort += ON_OBJECTIVE * rating.threat
    if rating.shooter or unit.leader:
        comfort += KEEPING_AWAY * rating.threat * nearest - (BESIDE_A_SHOOTER * rating.threat if beside else 0.0)
    else:
        comfort -= CLOSING_IN * rating.threat * nearest
    for foe in beside:
        theirs = rated[foe.kind]
        comfort += BESIDE_A_SHOOTER * theirs.threat if theirs.shooter else -BESIDE_A_FIGHTER * theirs.threat
        if any(flanks(board, foe.space, other.space, space) for other in beside):
            comfort -= FLANKED * theirs.threat
        if any(flanks(board, space, friend.space, foe.space) for friend in friends):
            comfort += FLANKED * rating.threat
    return comfort
