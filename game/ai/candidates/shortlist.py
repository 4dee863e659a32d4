"""The candidates that `hard` tries out: the best plans by estimate, some unlike them, and ways to deploy."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.candidates.advance import advance
from game.ai.candidates.attacks import charge_plans
from game.ai.candidates.plans import Plan, value_of, withdraw
from game.ai.candidates.props import prop_plans
from game.ai.candidates.support import support_plans
from game.ai.candidates.tactics import action_point, attack_plans, best_plan, best_wait, commands_for
from game.ai.evaluation.positions import ENEMIES_AVOIDED, PositionScorer, squared_distance
from game.battle import Battle, Unit
from game.grid.routes import distance_map
from game.grid.space import Space, Square, distance, positions_near
from game.grid.terrain import can_stand, hazards_in
from game.grid.window import Mask
from game.model.commands import Begin, Command, Deploy, EndTurn, Interact, Leave, Use
from game.model.prompts import Deploying

MOST_CANDIDATES = 12
MOST_ATTACKS = 7
MOST_SQUARES = 4
REPEAT_PENALTY = 0.15
"""The share of its threat that a plan loses for each one listed that has its power, or its target."""
PATIENCE = 2
"""The rounds in a row in which it may wait. They go by the round's number, so a load changes nothing."""
SPACING = 3
"""Two units this far apart are not both caught by a small burst."""
FARTHEST = 5
"""The longest walk from where the map put a creature."""


class Candidate(NamedTuple):
    commands: list[Command]
    deficit: float
    """How far behind the best its estimate is."""


def shortlist(battle: Battle, scorer: PositionScorer) -> list[Candidate]:
    """Returns varied, legal candidates for the rest of a turn. What `normal` would do comes first."""
    usual = best_plan(battle, scorer)
    listed = [Candidate(commands_for(scorer, usual), 0.0)]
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
    plans = attack_plans(scorer, powers.preferred + powers.pushes, thorough=True)
    plans += [*charge_plans(scorer), *support_plans(scorer), *prop_plans(scorer)]
    has_attack = bool(plans)
    plans += [] if has_attack and not scorer.engaged else attack_plans(scorer, powers.fallback)
    best = max(map(value_of, plans), default=0.0) if has_attack else 0.0
    for plan in _varied(plans, REPEAT_PENALTY * threat)[: MOST_ATTACKS if has_attack else 2]:
        yield Candidate(commands_for(scorer, plan), max(0.0, best - plan.value))
    if usual and isinstance(usual.action, Use) and usual.move_kind == "walk":
        for square in _other_positions(scorer, usual.action):
            yield Candidate(commands_for(scorer, usual._replace(square=square)), 0.0)
    if not has_attack and battle.round % (PATIENCE + 1):
        wait = best_wait(battle, scorer, stuck=False)
        for square in (scorer.unit.space.square, *_spread_out(scorer, scorer.safe)):
            yield Candidate([*Plan(0.0, square, wait).commands(scorer), EndTurn()], 0.0)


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
    """Returns far-apart squares from which the same attack is as good."""
    if not any(group.after_move for group in scorer.actions.powers.preferred):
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
    return _spread_out(scorer, scorer.with_line(positions, target, clear=power.shape == "ranged"))


def _last_moves(scorer: PositionScorer) -> Iterator[Candidate]:
    yield Candidate([EndTurn()], 0.0)
    for plan in (action_point(scorer, eager=True), withdraw(scorer), None if scorer.engaged else advance(scorer)):
        if plan:
            yield Candidate(commands_for(scorer, plan), 0.0)
    for square in _spread_out(scorer, scorer.safe & ~scorer.start):
        yield Candidate([*Plan(0.0, square).commands(scorer), EndTurn()], 0.0)


def _spread_out(scorer: PositionScorer, positions: Mask) -> list[Square]:
    """Returns a few of the positions, far apart, starting with the one farthest from the enemy."""
    squares = scorer.window.squares_of(positions)
    anchors = [enemy.space.square for enemy in scorer.enemies[:ENEMIES_AVOIDED]]
    picked: list[Square] = []
    while squares and len(picked) < MOST_SQUARES:
        picked.append(max(squares, key=lambda at: min(squared_distance(at, anchor) for anchor in anchors)))
        squares.remove(picked[-1])
        anchors = picked
    return picked


def formations(battle: Battle, prompt: Deploying) -> list[Candidate]:
    """Returns ways to deploy a side: the map's own, and then random ones that are spread out."""
    own = [unit for unit in battle.creatures.values() if unit.side == prompt.side and unit.present]
    zone, random = set(prompt.zone), Random(0)
    movers = [unit for unit in own if unit.space.size == 1 and unit.space.square in zone]
    places = {unit.id: [place for place in _safe_places(battle, unit) if place.square in zone] for unit in movers}
    fixed = [unit.space for unit in battle.creatures.values() if unit.present and unit.id not in places]
    opposed = any(unit.side != prompt.side for unit in battle.creatures.values())
    found: list[list[Command]] = [[]]
    found += [_formation(places, fixed, random) for _ in range(MOST_CANDIDATES - 1) if places and opposed]
    return [Candidate([*commands, Begin()], 0.0) for commands in found]


def _safe_places(battle: Battle, unit: Unit) -> list[Space]:
    board, costs = battle.board, distance_map(battle.board, unit.space)
    near = [Space(*square) for square in positions_near(unit.space, FARTHEST)]
    safe = [place for place in near if can_stand(board, place) and not hazards_in(board, place)]
    safe = [place for place in safe if place.square not in board.traps]
    return [place for place in safe if (cost := costs.cost(place.square)) is not None and cost < FARTHEST]


def _formation(places: dict[int, list[Space]], fixed: list[Space], random: Random) -> list[Command]:
    taken, commands = list(fixed), list[Command]()
    for unit in random.sample(list(places), len(places)):
        room = {place: min([SPACING, *(distance(place, other) for other in taken)]) for place in places[unit]}
        if most := max(room.values(), default=0):
            taken.append(random.choice([place for place, gap in room.items() if gap == most]))
            commands.append(Deploy(unit, taken[-1].square))
    return commands
