"""Which plan to follow, given what is left of the turn."""

from collections.abc import Iterator

from game.ai.appraisal import Family
from game.ai.blasts import area_plans
from game.ai.ground import Ground
from game.ai.marches import advance, holds_ground, withdraw
from game.ai.plans import Plan, worth_of
from game.ai.strikes import charge_plans, melee_plans, ranged_plans
from game.ai.support import aid_plans, best_use
from game.battle import Battle
from game.ecs.queries.hazards import near_hazard_or_chasm
from game.grid.space import distance
from game.model.commands import Command, Delay, Ready, Use
from game.model.powers import AREAS, MELEE, Power

FEEBLE = 0.3
"""Of its usual damage: a plan worth less than this sends it looking further."""
WORTH_A_SURGE = 0.9
"""Of its usual damage: what an extra action must bring, with the whole battle still to come."""


def best_plan(battle: Battle, ground: Ground) -> Plan | None:
    """None to end the turn."""
    if not ground.enemies:
        return None
    if ground.means.can_attack:
        return attack(ground) or idle(battle, ground)
    return best_use(ground, ground.means.powers.aids) or surge(ground) or afterward(ground)


def attacks(ground: Ground, families: tuple[Family, ...], thorough: bool = False) -> list[Plan]:
    plans: list[Plan] = []
    for family in families:
        shape = family.lead.shape
        planner = area_plans if shape in AREAS else melee_plans if shape == "melee" else ranged_plans
        plans += planner(ground, family, thorough)
    return plans


def attack(ground: Ground) -> Plan | None:
    """The best use of its main action. With no good one in view, it moves up first, if it can attack afterward."""
    powers, threat = ground.means.powers, ground.rating.threat
    plans = attacks(ground, powers.first_rate)
    if powers.shoves and ground.gap <= ground.radius and near_hazard_or_chasm(ground.board, ground.enemies[0].space, 1):
        plans += attacks(ground, powers.shoves)
    best = max(plans, key=worth_of, default=None)
    plain = best and isinstance(best.action, Use) and best.action.power == MELEE and not ground.engaged
    if (plain or not best) and not ground.rating.shooter:
        plans += charge_plans(ground)
    aids = list(aid_plans(ground))
    if not plans and not ground.engaged and any(family.after_move for family in powers.first_rate):
        urgent = any(aid.worth > threat for aid in aids)
        if not urgent and not holds_ground(ground) and (step := advance(ground)):
            return step
    if not plans or (best and best.worth < FEEBLE * threat):
        plans += attacks(ground, powers.second_rate)
        if ground.engaged:
            plans += attacks(ground, powers.first_rate, thorough=True)
    return max(plans + aids, key=worth_of, default=None)


def idle(battle: Battle, ground: Ground) -> Plan | None:
    """Its main action is unspent and nobody is in range: it moves on, or waits for the enemy or for room."""
    nearest, holding = ground.enemies[0], holds_ground(ground)
    expected = not ground.ratings.of[nearest.kind].shooter and ground.gap <= nearest.creature.speed + 1
    step = withdraw(ground) if holding else advance(ground)
    if step and not (expected and ground.world.turn.budget.taken):
        return step
    wait = next((wait for wait in waits(battle, ground, not step and not holding) if not battle.refusal(wait)), None)
    return Plan(0.0, ground.unit.space.square, wait) if wait else step


def waits(battle: Battle, ground: Ground, stuck: bool) -> Iterator[Command]:
    """The ways to wait, best first. If it is `stuck` behind friends, they may yet make room."""
    unit = ground.unit
    if stuck:
        ahead = [ally.id for ally in ground.allies if distance(ally.space, unit.space) <= 2]
        yield from (Delay(slot.unit) for slot in reversed(battle.later_slots()) if slot.unit in ahead)
    staples = [power for family in ground.means.powers.first_rate for power in family.powers if _is_staple(power)]
    if staples and ground.gap <= 2 * ground.radius + max(power.range for power in staples):
        yield Ready(max(staples, key=lambda power: ground.ratings.nominal(unit.creature, power)).key)
    yield from (Use(power.key) for power in ground.means.powers.aids if power.action == "whole_turn")


def _is_staple(power: Power) -> bool:
    return power.usage == "at_will" and power.hostile and power.shape not in AREAS


def surge(ground: Ground, eager: bool = False) -> Plan | None:
    """An extra action, if it buys a good attack. The `eager` buy one for any attack, and choose it later."""
    world, unit, power = ground.world, ground.unit, ground.means.powers.surge
    if not power:
        return None
    means = ground.lore.means(unit, world.turn.budget.with_extra_action())
    richer = Ground(world, ground.lore, unit, means)
    best = max(attacks(richer, means.powers.first_rate), key=worth_of, default=None)
    if best and (eager or best.worth > WORTH_A_SURGE * ground.rating.threat * ground.to_come):
        return Plan(best.worth, unit.space.square, Use(power.key), sequel=() if eager else (*best.commands(richer),))
    return None


def afterward(ground: Ground) -> Plan | None:
    """With only a move left, a shooter seeks safety and a fighter the next enemy."""
    if not ground.means.stride:
        return None
    if ground.rating.shooter or ground.unit.leader or ground.lore.objective_squares or holds_ground(ground):
        return withdraw(ground)
    return None if ground.gap == 1 or ground.rating.tempo else advance(ground)
