"""Plans that turn props and traps on the enemy: shooting a barrel, tipping a brazier, pushing someone into a pit."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.candidates.plans import Plan
from game.ai.evaluation.analysis import INTERACT
from game.ai.evaluation.estimates import AttackGroup, Priority
from game.ai.evaluation.levers import levers_for
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.prop_values import BLAST_SPAN, FRIENDLY_FIRE, blast_value, blasts_of, explosives_within
from game.ai.evaluation.traps import harm_by_thing, near_trap, trap_cost
from game.ai.evaluation.use_values import use_value
from game.ai.evaluation.ways import can_break_with
from game.ecs.entities import Unit
from game.ecs.queries.aiming import use_on
from game.ecs.queries.forced_moves import forced_destinations
from game.ecs.queries.interactions import interaction
from game.ecs.queries.odds import odds_in_place
from game.ecs.queries.things import is_set_in_wall, squares_of, touching_positions
from game.grid.space import Space, Square, distance
from game.grid.window import Mask
from game.model.commands import Interact, Use
from game.model.effects import AffectArea, ForceMove
from game.model.errors import Illegal
from game.model.powers import AREAS, Power
from game.model.turns import ONE_STEP, ActionCost

WORTHWHILE = 0.3
"""The share of its threat that a blast must be worth."""
ATTACK_AFTERWARD = 0.8
"""The share of its threat that it counts for an attack that it can still make after using a prop."""
SINGLE_USE = 1.5
"""The turns of its damage that a lever must do to be worth using up, if it works only once."""
LONGEST_SHOT = 20
SQUARES_TRIED = 12
PUSHES_TRIED = 3


def prop_plans(scorer: PositionScorer) -> list[Plan]:
    """Returns the worthwhile plans that set off a prop, or force an enemy into a trap."""
    if not scorer.world.props:
        return []
    plans = [*_use_plans(scorer, may_move=True), *_trap_plans(scorer)]
    least = WORTHWHILE * scorer.rating.threat
    for prop in explosives_within(scorer, LONGEST_SHOT) if scorer.actions.can_attack else ():
        areas = [blast.area for blast in blasts_of(scorer, prop, scorer.unit)]
        if any(not area.isdisjoint(enemy.space.squares()) for area in areas for enemy in scorer.enemies):
            shots = attacks_on(scorer, prop, 0.0, partial(blast_value, scorer, prop=prop))
            plans += [plan for plan in shots if plan.value - scorer.best_of(scorer.window.bit(plan.square))[0] > least]
    return plans


def can_interact(scorer: PositionScorer, user: Unit, thing: Unit) -> bool:
    try:
        return scorer.actions.can_interact and bool(interaction(scorer.world, user, thing))
    except Illegal:
        return False


def attacks_on(
    scorer: PositionScorer, thing: Unit, worth: float, value_from: Callable[[Unit], float]
) -> Iterator[Plan]:
    """Yields attacks on a prop or a door, from the best place for each.

    All of its hit points are `worth` so much, and breaking it brings what `value_from` gives for the attacker.
    """
    world, powers = scorer.world, scorer.actions.powers
    for group in powers.preferred + powers.fallback:
        usable = [power for power in group.powers if can_break_with(power)]
        if usable and (place := _place_to_attack(scorer, group, usable[0], thing)):
            value, square = place
            user = scorer.unit.at(square)
            for power in usable:
                odds = odds_in_place(world, user, power, thing)
                if not odds.refusal and odds.mean_damage:
                    gain = worth * min(1.0, odds.mean_damage / thing.hp) + odds.down * value_from(user)
                    cost = scorer.power_cost(power) + scorer.mark_cost(user, power, (thing.id,))
                    yield Plan(value + gain - cost, square, Use(power.key, (thing.id,)))


def _place_to_attack(
    scorer: PositionScorer, group: AttackGroup, power: Power, thing: Unit
) -> tuple[float, Square] | None:
    """Returns the best position to attack a thing from, with its value. One outside the thing's blast comes first."""
    world, window, unit = scorer.world, scorer.window, scorer.unit
    positions = (scorer.safe if group.after_move else scorer.start) & ~(scorer.threatened if power.provokes else 0)
    in_range = 0
    for square in squares_of(world, thing):
        in_range |= window.within(Space(*square), power.range, unit.space.size)
    if (positions := positions & in_range) and not is_set_in_wall(world, thing):
        positions = scorer.with_line(positions, thing.space)
    blast = window.mask_of([at for each in blasts_of(scorer, thing, unit) for at in each.area]) if positions else 0
    caught = window.partly_on(blast, unit.space.size)
    for some in positions & ~caught, positions & caught:
        for _ in range(SQUARES_TRIED):
            if not some:
                break
            value, best = scorer.best_of(some)
            square = scorer.nearest(best)
            if not odds_in_place(world, unit.at(square), power, thing).refusal:
                return value, square
            some &= ~window.bit(square)
    return None


def use_at_hand(scorer: PositionScorer) -> Plan | None:
    """Returns a worthwhile use of a prop that it stands next to, if that leaves it its attack."""
    if not scorer.world.props or (scorer.actions.can_attack and not _keeps_attack(scorer, INTERACT)):
        return None
    return max(_use_plans(scorer, may_move=False), key=lambda plan: plan.value, default=None)


def _keeps_attack(scorer: PositionScorer, *costs: ActionCost) -> bool:
    attack = ActionCost("use", scorer.unit.melee)
    return scorer.analysis.affords(scorer.unit.capabilities, scorer.world.turn.budget, *costs, attack)


def _use_plans(scorer: PositionScorer, may_move: bool) -> Iterator[Plan]:
    """Yields the worthwhile uses of props that have a blast, or whose known event harms those in an area."""
    world, unit, threat = scorer.world, scorer.unit, scorer.rating.threat
    if not scorer.actions.can_interact:
        return
    may_move = may_move and scorer.analysis.affords(unit.capabilities, world.turn.budget, ONE_STEP, INTERACT)
    positions, span = (scorer.safe, scorer.radius) if may_move else (scorer.start, 1)
    usable = [one for one in world.props.values() if one.creature.prop and one.creature.prop.verb and one.up]
    for prop in [prop for prop in usable if distance(prop.space, unit.space) <= span]:
        by_event = _event_value(scorer, prop)
        if by_event <= 0 and all(distance(prop.space, enemy.space) > BLAST_SPAN for enemy in scorer.enemies):
            continue
        for square in touching_positions(world, prop, unit.space.size):
            if bit := positions & scorer.window.bit(square):
                user = unit.at(square)
                if (gain := by_event + blast_value(scorer, user, prop, used=True)) > WORTHWHILE * threat:
                    costs = (INTERACT,) if bit == scorer.start else (ONE_STEP, INTERACT)
                    shoots, gaps = scorer.rating.shooter, [distance(user.space, one.space) for one in scorer.enemies]
                    attacks = _keeps_attack(scorer, *costs) and (shoots or 1 in gaps)
                    yield Plan(
                        scorer.best_of(bit)[0] + gain + attacks * ATTACK_AFTERWARD * threat, square, Interact(prop.id)
                    )


def _event_value(scorer: PositionScorer, prop: Unit) -> float:
    """Returns the value of the harm that using a prop is known to do in some areas, or 0 to save it."""
    world, value, damage = scorer.world, 0.0, 0.0
    levers = [lever for lever in levers_for(world, scorer.unit) if lever.prop.id == prop.id and not lever.by_breaking]
    for area in [effect for lever in levers for effect in lever.effects if isinstance(effect, AffectArea)]:
        power = world.scenario.shared_power(area.power)
        for unit in world.creatures.values():
            if power and unit.up and not set(area.squares).isdisjoint(unit.space.squares()):
                harm = harm_by_thing(scorer.evaluator, prop, power, unit, scorer.priority(unit))
                value += -FRIENDLY_FIRE * harm if unit.side == scorer.unit.side else harm
                plain = Priority(unit.damage_to_down or 1, 1.0, 0.0)  # so that a kill alone does not count
                is_vital = scorer.analysis.is_vital(unit)
                damage += harm if is_vital else harm_by_thing(scorer.evaluator, prop, power, unit, plain)
    single_use = prop.creature.prop and prop.creature.prop.single_use
    return min(0.0, value) if single_use and damage < SINGLE_USE * scorer.rating.threat else value


def _trap_plans(scorer: PositionScorer) -> Iterator[Plan]:
    """Yields attacks from the positions at which their push, pull or slide can put an enemy in a trap."""
    world, unit, powers = scorer.world, scorer.unit, scorer.actions.powers
    for group in powers.preferred + powers.pushes if scorer.board.traps else ():
        for power in [power for power in group.powers if power.forces]:
            move = next(each for each in power.effects if isinstance(each, ForceMove) and each.to == "target")
            positions = (scorer.safe if group.after_move else scorer.start) & ~(scorer.threatened * power.provokes)
            for enemy in [enemy for enemy in scorer.enemies if near_trap(scorer.board, enemy.space, move.squares)]:
                for square in _pushing_squares(scorer, power, move, enemy, positions):
                    user = unit.at(square)
                    use = use_on(world, user, power, enemy)
                    if use and (value := use_value(scorer, user, power, use)) > 0:
                        time_cost = scorer.evaluator.time_cost(unit.capabilities, power)
                        yield Plan(scorer.best_of(scorer.window.bit(square))[0] + value - time_cost, square, use)


def _pushing_squares(
    scorer: PositionScorer, power: Power, move: ForceMove, enemy: Unit, positions: Mask
) -> list[Square]:
    """Returns the few best of some positions from which a forced move can put an enemy in a trap."""
    world, unit, window, found = scorer.world, scorer.unit, scorer.window, list[Square]()
    reach = power.size + power.range * (power.shape == "area") if power.shape in AREAS else power.range
    positions = scorer.with_line(positions & window.within(enemy.space, reach, unit.space.size), enemy.space)
    for square in window.squares_of(positions):
        paths = forced_destinations(world, unit.at(square), enemy, move)
        ends = [path for end, path in paths.items() if near_trap(scorer.board, enemy.space.at(end), 0)]
        if any(trap_cost(world, scorer.evaluator, enemy, path) > 0 for path in ends):
            found.append(square)
    found.sort(key=lambda at: (-scorer.best_of(window.bit(at))[0], distance(Space(*at), unit.space)))
    return found[:PUSHES_TRIED]
