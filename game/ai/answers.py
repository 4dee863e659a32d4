"""The small decisions: whether to react, and where to put a creature."""

from game.ai.ground import Ground, offset
from game.ai.perils import peril_on
from game.ai.repertoire import Lore
from game.ai.support import use_worth
from game.ecs.steps import Choose
from game.ecs.systems.hazards import hazard_at
from game.ecs.systems.placing import choose
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.flanking import flanks
from game.grid.space import Path, Space, distance
from game.model.commands import Decline, Place, React
from game.model.effects import Relocate
from game.model.prompts import Placing, Reacting
from game.model.turns import Budget

BESIDE_A_FIGHTER = 0.2
BESIDE_A_SHOOTER = 0.4
FLANKED = 0.25
ON_OBJECTIVE = 0.7


def reaction(world: World, lore: Lore, prompt: Reacting) -> React | Decline:
    unit = world.units[prompt.unit]
    power = unit.power(prompt.use.power)
    if prompt.cause == "opportunity":
        return React()
    ground = Ground(world, lore, unit, lore.means(unit, Budget()))
    steps = [effect for effect in power.always if isinstance(effect, Relocate) and power.shape == "personal"]
    if steps and power.usage == "at_will":
        step = choose(world, Choose(unit.id, unit.id, steps[0]))
        return React() if step and isinstance(placement(world, lore, step), Place) else Decline()
    return React() if use_worth(ground, unit, power, prompt.use, "immediate") > 0 else Decline()


def placement(world: World, lore: Lore, prompt: Placing) -> Place | Decline:
    """A friend goes where it is best off, and an enemy where it is worst off."""
    unit = world.units[prompt.unit]
    friendly = unit.side == prompt.side
    span = max(map(len, prompt.paths.values())) if prompt.manner != "teleport" else 8
    near = [
        o for o in world.units if o.stance.conscious and o.id != unit.id and distance(o.space, unit.space) <= span + 7
    ]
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
        tidiness = 1e-3 * len(path) + 1e-6 * offset(space[:2], anchor)
        return (comfort if friendly else -comfort) - tidiness

    best = max([(), *prompt.paths.values()], key=worth)
    return Place(best[-1]) if best else Decline()


def _comfort(world: World, lore: Lore, unit: Unit, space: Space, foes: list[Unit], friends: list[Unit]) -> float:
    rated, board = lore.ratings.of, world.board
    rating = rated[unit.id]
    beside, nearest = [], 99
    for foe in foes:
        gap = distance(space, foe.space)
        nearest = min(nearest, gap)
        if gap == 1:
            beside.append(foe)
    comfort = 0.0
    if any(space.square in objective.squares for objective in world.scenario.objectives):
        comfort += ON_OBJECTIVE * rating.threat
    if rating.shooter or unit.leader:
        comfort += 0.03 * rating.threat * min(nearest, 8) - (BESIDE_A_SHOOTER * rating.threat if beside else 0.0)
    else:
        comfort -= 0.04 * rating.threat * min(nearest, 8)
    for foe in beside:
        theirs = rated[foe.id]
        comfort += BESIDE_A_SHOOTER * theirs.threat if theirs.shooter else -0.3 * BESIDE_A_FIGHTER * theirs.threat
        if any(flanks(board, foe.space, other.space, space) for other in beside):
            comfort -= FLANKED * theirs.threat
        if any(flanks(board, space, friend.space, foe.space) for friend in friends):
            comfort += FLANKED * rating.threat
    return comfort
