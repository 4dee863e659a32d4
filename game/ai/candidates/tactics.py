"""Picks the plan to follow, given what is left of the turn."""

from game.ai.candidates.advance import advance, contest, hold, holds_ground, stays_back
from game.ai.candidates.areas import area_plans
from game.ai.candidates.attacks import charge_plans, melee_plans, ranged_plans
from game.ai.candidates.exits import escape, retreat
from game.ai.candidates.exploring import between_fights
from game.ai.candidates.plans import Plan, leave_zone, value_of, withdraw
from game.ai.candidates.posts import find_post, shut_door, shut_door_behind
from game.ai.candidates.props import prop_plans, use_at_hand
from game.ai.candidates.support import best_use, support_plans
from game.ai.candidates.timing import is_expecting, is_too_soon
from game.ai.evaluation.estimates import AttackGroup
from game.ai.evaluation.positions import PositionScorer
from game.battle import Battle
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.grid.space import distance
from game.model.commands import Command, Delay, EndTurn, Ready, Use
from game.model.powers import AREAS, Power

WEAK_PLAN = 0.3
"""The share of its threat below which a plan makes it search further."""


def best_plan(battle: Battle, scorer: PositionScorer) -> Plan | None:
    """Returns the best plan, or None to end the turn."""
    if scorer.world.scenario.retreats and (plan := retreat(scorer)):
        return plan
    if scorer.has_features and (plan := _feature_plan(scorer)):
        return plan
    if not scorer.enemies:
        return between_fights(scorer)
    if scorer.actions.can_attack:
        return _main_action(scorer) or _move_or_wait(battle, scorer)
    return best_use(scorer, scorer.actions.powers.support) or action_point(scorer) or _last_move(scorer)


def _feature_plan(scorer: PositionScorer) -> Plan | None:
    """Returns what comes before fighting: an escape, an urgent objective, or a free use of a prop. Takes any post."""
    if plan := shut_door_behind(scorer) or escape(scorer) or contest(scorer):
        return plan
    if post := find_post(scorer):
        scorer.take_post(post)
    return use_at_hand(scorer) if scorer.enemies else None


def attack_plans(scorer: PositionScorer, groups: tuple[AttackGroup, ...], thorough: bool = False) -> list[Plan]:
    plans: list[Plan] = []
    for group in groups:
        shape = group.sample.shape
        planner = area_plans if shape in AREAS else melee_plans if shape == "melee" else ranged_plans
        plans += planner(scorer, group, thorough)
    return plans


def _main_action(scorer: PositionScorer) -> Plan | None:
    """Returns the best use of its main action. With no good one, it moves up first if it can attack afterward."""
    powers, threat = scorer.actions.powers, scorer.rating.threat
    plans = attack_plans(scorer, powers.preferred)
    if powers.pushes and scorer.gap <= scorer.radius and near_hazard_or_chasm(scorer.board, scorer.enemies[0].space, 1):
        plans += attack_plans(scorer, powers.pushes)
    if scorer.has_features:
        plans += prop_plans(scorer)
    best = max(plans, key=value_of, default=None)
    if not scorer.rating.shooter:
        plans += _charges(scorer, best)
    support = list(support_plans(scorer))
    if best and not scorer.rating.tick_value:  # it can stand up in a turn that leaves its attack
        support = [plan for plan in support if not _stands_up(scorer, plan)]
    if not plans and not scorer.engaged and powers.can_move_first:
        urgent = any(plan.value > threat for plan in support)
        if not urgent and not holds_ground(scorer) and (step := advance(scorer)) and step.does_anything(scorer):
            return step
    if not plans or (best and best.value < WEAK_PLAN * threat):
        plans += attack_plans(scorer, powers.fallback)
        if scorer.engaged:
            plans += attack_plans(scorer, powers.preferred, thorough=True)
    chosen = max(plans + support, key=value_of, default=None)
    return None if chosen and _exposes_leader(scorer, chosen) else chosen


def _charges(scorer: PositionScorer, best: Plan | None) -> list[Plan]:
    """Returns the charges that might beat a fighter's best other attack."""
    if best and scorer.engaged:
        return []
    return [plan for plan in charge_plans(scorer, best.value if best else 0.0) if not is_too_soon(scorer, plan)]


def _exposes_leader(scorer: PositionScorer, plan: Plan) -> bool:
    """Whether a guarded leader would lose more by going to a plan's square than the plan gains."""
    leaves = plan.square != scorer.unit.space.square
    return leaves and stays_back(scorer) and plan.value < scorer.best_of(scorer.start)[0]


def _stands_up(scorer: PositionScorer, plan: Plan) -> bool:
    return isinstance(plan.action, Use) and "prone" in scorer.unit.power(plan.action.power).needs


def _move_or_wait(battle: Battle, scorer: PositionScorer) -> Plan | None:
    """Moves on, or waits for the enemy or for room, when nobody is in range of its main action."""
    holding = holds_ground(scorer)
    step = (shut_door(scorer) or hold(scorer)) if holding else advance(scorer)
    expected = scorer.world.turn.budget.taken and is_expecting(scorer, scorer.start)
    if step and step.does_anything(scorer) and (step.action or not expected):
        return step
    wait = best_wait(battle, scorer, stuck=not step and not holding)
    return Plan(0.0, scorer.unit.space.square, wait) if wait else step


def best_wait(battle: Battle, scorer: PositionScorer, stuck: bool) -> Command | None:
    """Returns the best legal way to wait. If it is `stuck` behind allies, it delays so that they can make room."""
    unit, powers = scorer.unit, scorer.actions.powers
    ahead = [ally.id for ally in scorer.allies if stuck and distance(ally.space, unit.space) <= 2]
    waits: list[Command] = [Delay(slot.unit) for slot in reversed(battle.later_slots()) if slot.unit in ahead]
    aimed = [power for group in powers.preferred for power in group.powers if power.shape not in AREAS]
    at_wills = [power for power in aimed if power.usage == "at_will" and power.hostile]
    if at_wills := [power for power in at_wills if _could_go_off(scorer, power)]:
        waits.append(Ready(max(at_wills, key=lambda power: scorer.ratings.usual_damage(unit.creature, power)).key))
    waits += [Use(power.key) for power in powers.support if power.action == "whole_turn"]
    return next((wait for wait in waits if not battle.refusal(wait)), None)


def _could_go_off(scorer: PositionScorer, readied: Power) -> bool:
    """Whether an enemy is likely to come into a power's range in its next turn. No shooter comes into melee."""
    if readied.shape == "melee":
        return any(zones.after_charge & scorer.start for zones in scorer.fighter_zones)
    moves = [(enemy.space, 2 * scorer.speed_of(enemy)) for enemy in scorer.enemies]
    return any(move and scorer.gap_between(scorer.unit.space, at) <= move + readied.farthest for at, move in moves)


def action_point(scorer: PositionScorer, eager: bool = False) -> Plan | None:
    """Spends an action point if it buys a good attack. If `eager`, any attack will do, and is chosen later."""
    world, unit, power = scorer.world, scorer.unit, scorer.actions.powers.action_point
    if not power:
        return None
    actions = scorer.analysis.actions(world, unit, world.turn.budget.with_extra_action())
    with_action = PositionScorer(world, scorer.analysis, unit, actions)
    best = max(attack_plans(with_action, actions.powers.preferred), key=value_of, default=None)
    if best and (eager or best.value > scorer.weights.action_point * scorer.rating.threat * scorer.battle_left):
        return Plan(best.value, unit.space.square, Use(power.key), then=() if eager else (*best.commands(with_action),))
    return None


def _last_move(scorer: PositionScorer) -> Plan | None:
    """Spends the last move: a shooter seeks safety, and a fighter a better square or the next enemy."""
    if scorer.has_features:
        return _last_move_among_features(scorer)
    if not scorer.actions.longest_move:
        return None
    if scorer.world.auras and (step := leave_zone(scorer)):
        return step
    if scorer.rating.shooter or scorer.vital or scorer.objective_squares or holds_ground(scorer):
        return withdraw(scorer)
    if scorer.rating.tick_value:
        return None
    if scorer.gap == 1:
        return withdraw(scorer) if scorer.engaged else None
    return advance(scorer)


def _last_move_among_features(scorer: PositionScorer) -> Plan | None:
    """Does as `_last_move`, but may use a prop or a door, and leaves a blast."""
    if plan := max(prop_plans(scorer), key=value_of, default=None) or shut_door(scorer):
        return plan
    if holds_ground(scorer):
        return leave_zone(scorer) or hold(scorer)
    if scorer.rating.shooter or scorer.vital or scorer.start & scorer.objectives:
        return leave_zone(scorer) or withdraw(scorer)
    return (None if scorer.gap == 1 or scorer.rating.tick_value else advance(scorer)) or leave_zone(scorer)


def commands_for(scorer: PositionScorer, plan: Plan | None) -> list[Command]:
    """Returns a plan's commands. Before an attack without a move, it adds any quick power that is worth using."""
    commands = plan.commands(scorer) if plan else []
    quick = scorer.actions.powers.quick
    if plan and commands == [plan.action] and quick and (first := best_use(scorer, quick)) and first.action:
        commands.insert(0, first.action)
    return commands or [EndTurn()]
