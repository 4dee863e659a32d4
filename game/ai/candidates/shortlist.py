"""The candidates that `hard` tries out: the best plans by estimate, and some sensible ones unlike them.

Rollouts are noisy, so any candidate is picked now and then. None may be listed that would look lost.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.candidates.advance import advance, holds_ground, stays_back
from game.ai.candidates.attacks import charge_plans
from game.ai.candidates.plans import Plan, value_of, withdraw
from game.ai.candidates.props import prop_plans
from game.ai.candidates.support import support_plans
from game.ai.candidates.tactics import action_point, attack_plans, best_plan, best_wait, commands_for
from game.ai.candidates.timing import GIVES_UP_EVERY, is_too_soon
from game.ai.evaluation.positions import PositionScorer, squared_distance
from game.battle import Battle
from game.grid.routes import distance_map
from game.grid.sight import has_line
from game.grid.space import Space, Square
from game.grid.window import Mask
from game.model.commands import Command, EndTurn, Interact, Leave, Use

MOST_CANDIDATES = 12
MOST_ATTACKS = 7
NEAREST_ENEMIES = 3
"""How many enemies shape the other positions that it tries."""
MOST_SQUARES = 4
REPEAT_PENALTY = 0.15
"""The share of its threat that a plan loses for each one listed that has its power, or its target."""
MOST_DEFICIT = 3.0
"""No plan is listed that is farther behind the best."""


class Candidate(NamedTuple):
    commands: list[Command]
    deficit: float = 0.0
    """How far behind the best its estimate is, as a share of the creature's threat."""


def shortlist(battle: Battle, scorer: PositionScorer) -> list[Candidate]:
    """Returns varied, legal candidates for the rest of a turn. What `normal` would do comes first."""
    usual = best_plan(battle, scorer)
    listed = [Candidate(commands_for(scorer, usual))]
    if usual and (usual.is_errand or isinstance(usual.action, Interact | Leave)):
        return listed  # what it is for lies beyond the end of a rollout
    others = _main_actions(battle, scorer, usual) if scorer.actions.can_attack else _last_moves(scorer)
    for candidate in others if scorer.enemies else ():
        if all(candidate.commands != other.commands for other in listed) and not battle.refusal(candidate.commands[0]):
            listed.append(candidate)
        if len(listed) == MOST_CANDIDATES:
            break
    return listed


def _main_actions(battle: Battle, scorer: PositionScorer, usual: Plan | None) -> Iterator[Candidate]:
    powers, threat = scorer.actions.powers, scorer.rating.threat
    attacks = attack_plans(scorer, powers.preferred + powers.pushes, thorough=True)
    attacks += [] if attacks and not scorer.engaged else attack_plans(scorer, powers.fallback)
    attacks = [plan for plan in attacks if not _spares(scorer, plan)]
    charges = [plan for plan in charge_plans(scorer) if not is_too_soon(scorer, plan)]
    plans = [*attacks, *charges, *support_plans(scorer), *prop_plans(scorer)]
    if guarded := stays_back(scorer):  # one round ahead does not show what leaving risks
        plans = [plan for plan in plans if plan.square in (scorer.unit.space.square, usual and usual.square)]
    best = max(map(value_of, plans), default=0.0)
    for plan in _varied([plan for plan in plans if plan.value > best - MOST_DEFICIT * threat], REPEAT_PENALTY * threat):
        yield Candidate(commands_for(scorer, plan), (best - plan.value) / threat)
    if usual and isinstance(usual.action, Use) and usual.move_kind == "walk" and not guarded:
        for square in _other_positions(scorer, usual.action):
            yield Candidate(commands_for(scorer, replace(usual, square=square)))
    if not attacks:
        if not holds_ground(scorer) and (step := advance(scorer)):
            yield Candidate(commands_for(scorer, step))
        if battle.round % GIVES_UP_EVERY and (not scorer.objectives or scorer.start & scorer.objectives):
            yield from _waits(battle, scorer)


def _spares(scorer: PositionScorer, plan: Plan) -> bool:
    """Whether a plan does no damage to an enemy that a usual attack would down."""
    if not (isinstance(use := plan.action, Use) and len(use.targets) == 1):
        return False
    power, target = scorer.unit.power(use.power), scorer.world.units[use.targets[0]]
    harmless = not (power.deals_damage or power.has_stages)
    return harmless and target.side != scorer.unit.side and target.hp + target.temporary_hp <= scorer.rating.threat


def _varied(plans: list[Plan], penalty: float) -> list[Plan]:
    """Picks the best plans, with a penalty for each power or target that is repeated."""
    picked: list[Plan] = []
    seen: Counter[object] = Counter()

    def features(plan: Plan) -> tuple[object, ...]:
        use = plan.action
        return (use.power, use.targets[:1] or use.square) if isinstance(use, Use) else (use,)

    left = sorted(plans, key=value_of, reverse=True)[: 4 * MOST_ATTACKS]
    while left and len(picked) < MOST_ATTACKS:
        picked.append(max(left, key=lambda plan: plan.value - penalty * sum(seen[each] for each in features(plan))))
        left.remove(picked[-1])
        seen.update(features(picked[-1]))
    return picked


def _other_positions(scorer: PositionScorer, use: Use) -> list[Square]:
    """Returns squares from which the same attack is as good: its own, which saves the move, and far-apart ones."""
    if not scorer.actions.powers.can_move_first:
        return []
    unit, world = scorer.unit, scorer.world
    power = unit.power(use.power)
    if power.shape == "area" and use.square and not power.places:
        target = Space(*use.square)
    elif power.shape in ("melee", "ranged") and use.targets:
        target = world.units[use.targets[0]].space
    else:
        return []
    size = unit.space.size
    positions = scorer.safe & scorer.window.within(target, power.range, size)
    if power.provokes:
        positions &= ~scorer.threatened
    if power.shape == "area":
        positions &= ~scorer.window.within(target, power.size, size)
    positions = scorer.with_line(positions, target, clear=power.shape == "ranged")
    return scorer.window.squares_of(positions & scorer.start) + _spread_out(scorer, positions & ~scorer.start)


def _waits(battle: Battle, scorer: PositionScorer) -> Iterator[Candidate]:
    """Yields ways to stop short of the enemy. None walks away, stays put under fire, or stops early for nothing."""
    by_steps = _by_steps_to_enemy(scorer)
    now = next((steps for steps, positions in by_steps.items() if positions & scorer.start), 0)
    nearer = sorted([steps for steps in by_steps if steps < now])
    picked = nearer[:: -(-len(nearer) // MOST_SQUARES) or 1]
    squares = [scorer.nearest(scorer.best_of(by_steps[steps])[1]) for steps in picked]
    if scorer.world.turn.moved or not _is_under_fire(scorer):
        squares.insert(0, scorer.unit.space.square)
    for square in squares:
        there = PositionScorer(scorer.world, scorer.analysis, scorer.unit.at(square), scorer.actions)
        wait, stays = best_wait(battle, there, stuck=False), square == scorer.unit.space.square
        if isinstance(wait, Use) and not stays:  # such a power takes the whole turn
            wait = None
        if wait or (nearer and square in scorer.window.squares_of(by_steps[nearer[0]])):
            yield Candidate([*Plan(0.0, square, wait).commands(scorer), EndTurn()])


def _is_under_fire(scorer: PositionScorer) -> bool:
    """Whether an enemy could attack it from a distance, without moving."""
    return any(
        has_line(scorer.board, enemy.space, scorer.unit.space)
        for gap, _, enemy in scorer.by_gap
        for power in scorer.ratings.at_will_attacks(enemy.capabilities)
        if power.shape != "melee" and gap <= power.farthest + power.size
    )


def _by_steps_to_enemy(scorer: PositionScorer) -> dict[int, Mask]:
    """Returns the safe positions, by the cost of walking from them up to the nearest enemy."""
    unit, found = scorer.unit, dict[int, Mask]()
    maps = [
        distance_map(scorer.board, one.space, unit.space.size, unit.capabilities.locomotion)
        for one in scorer.enemies[:NEAREST_ENEMIES]
    ]
    for square in scorer.window.squares_of(scorer.safe):
        if costs := [cost for each in maps if (cost := each.cost(square)) is not None]:
            found[min(costs)] = found.get(min(costs), 0) | scorer.window.bit(square)
    return found


def _last_moves(scorer: PositionScorer) -> Iterator[Candidate]:
    """Yields what it could do once its attack is made, or out of the question."""
    turn = scorer.world.turn
    guarded = stays_back(scorer)
    plans = [action_point(scorer, eager=True), None if scorer.engaged or guarded else advance(scorer)]
    has_acted = turn.budget != scorer.world.rules.budget(turn.slot) and (turn.budget.move or not turn.moved)
    if has_acted:  # so to stay or to step back wastes no turn
        yield Candidate([EndTurn()])
        squares = [] if guarded else _spread_out(scorer, _in_touch(scorer) & ~scorer.start)
        plans += [withdraw(scorer), *[Plan(0.0, square, EndTurn()) for square in squares]]
    elif scorer.gap == 1 or not scorer.actions.longest_move:
        yield Candidate([EndTurn()])
    yield from (Candidate(commands_for(scorer, plan)) for plan in plans if plan)


def _in_touch(scorer: PositionScorer) -> Mask:
    """Returns the safe positions from which it could go on with the fight in its next turn."""
    unit, positions = scorer.unit, 0
    if not scorer.rating.shooter:
        return sum([some for steps, some in _by_steps_to_enemy(scorer).items() if steps < unit.creature.speed])
    farthest = max([power.range for power in scorer.ratings.at_will_attacks(unit.capabilities)], default=1)
    for enemy in scorer.enemies[:NEAREST_ENEMIES]:
        positions |= scorer.window.within(enemy.space, farthest, unit.space.size)
    return positions & scorer.safe


def _spread_out(scorer: PositionScorer, positions: Mask) -> list[Square]:
    """Returns a few of the positions, far apart, starting with the one farthest from the enemy."""
    squares = scorer.window.squares_of(positions)
    anchors = [enemy.space.square for enemy in scorer.enemies[:NEAREST_ENEMIES]]
    picked: list[Square] = []
    while squares and len(picked) < MOST_SQUARES:
        picked.append(max(squares, key=lambda at: min(squared_distance(at, anchor) for anchor in anchors)))
        squares.remove(picked[-1])
        anchors = picked
    return picked
