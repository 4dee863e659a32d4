"""The plans worth looking ahead at: the best by rule of thumb, and some unlike them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.ground import FEARED, Ground
from game.ai.marches import advance, withdraw
from game.ai.normal import commands_for
from game.ai.plans import Plan, worth_of
from game.ai.strikes import charge_plans
from game.ai.support import aid_plans
from game.ai.tactics import attacks, best_plan, surge, waits
from game.battle import Battle
from game.grid.space import Space, Square
from game.grid.window import Mask
from game.model.commands import Command, EndTurn, Use

MOST = 12
MOST_ATTACKS = 7
MOST_CORNERS = 4
SAMENESS = 0.15
"""Of its usual damage: what a plan loses for each one listed that has its power, or its target."""


class Candidate(NamedTuple):
    commands: list[Command]
    handicap: float
    """How far behind the best it is by rule of thumb."""


def shortlist(battle: Battle, ground: Ground, may_wait: bool) -> list[Candidate]:
    """What `normal` would do comes first."""
    usual = best_plan(battle, ground)
    listed = [Candidate(commands_for(ground, usual), 0.0)]
    others = _actions(battle, ground, usual, may_wait) if ground.means.can_attack else _last_moves(ground)
    for candidate in others if ground.enemies else ():
        if all(candidate.commands != other.commands for other in listed) and not battle.refusal(candidate.commands[0]):
            listed.append(candidate)
        if len(listed) == MOST:
            break
    return listed


def _actions(battle: Battle, ground: Ground, usual: Plan | None, may_wait: bool) -> Iterator[Candidate]:
    powers, threat = ground.means.powers, ground.rating.threat
    plans = attacks(ground, powers.first_rate + powers.shoves, thorough=True)
    plans += [*charge_plans(ground), *aid_plans(ground)]
    armed = bool(plans)
    plans += [] if armed and not ground.engaged else attacks(ground, powers.second_rate)
    best = max(map(worth_of, plans), default=0.0) if armed else 0.0
    for plan in _varied(plans, threat)[: MOST_ATTACKS if armed else 2]:
        yield Candidate(commands_for(ground, plan), max(0.0, best - plan.worth))
    if usual and isinstance(usual.action, Use) and usual.move_kind == "walk":
        for square in _other_stands(ground, usual.action):
            yield Candidate(commands_for(ground, usual._replace(square=square)), 0.0)
    if not armed and may_wait:
        wait = next((wait for wait in waits(battle, ground, stuck=False) if not battle.refusal(wait)), None)
        for square in (ground.unit.space.square, *_corners(ground, ground.free)):
            yield Candidate([*Plan(0.0, square, wait).commands(ground), EndTurn()], 0.0)


def _varied(plans: list[Plan], threat: float) -> list[Plan]:
    picked: list[Plan] = []
    seen: Counter[object] = Counter()

    def traits(plan: Plan) -> tuple[object, ...]:
        use = plan.action
        return (use.power, use.targets[:1] or use.square) if isinstance(use, Use) else (use,)

    left = sorted(plans, key=worth_of, reverse=True)[: 4 * MOST_ATTACKS]
    while left and len(picked) < MOST_ATTACKS:
        picked.append(max(left, key=lambda plan: plan.worth - SAMENESS * threat * sum(seen[t] for t in traits(plan))))
        left.remove(picked[-1])
        seen.update(traits(picked[-1]))
    return picked


def _other_stands(ground: Ground, use: Use) -> list[Square]:
    """Far-apart places from which the same attack is as good."""
    if not any(family.after_move for family in ground.means.powers.first_rate):
        return []
    unit, world = ground.unit, ground.world
    power = unit.power(use.power)
    if power.shape == "area" and use.square:
        target = Space(*use.square)
    elif power.shape in ("melee", "ranged") and use.targets:
        target = world.units[use.targets[0]].space
    else:
        return []
    size = unit.space.size
    stands = ground.free & ground.window.within(target, power.range, size)
    if power.provokes:
        stands &= ~ground.threatened
    if power.shape == "area":
        stands &= ~ground.window.within(target, power.size, size)
    return _corners(ground, ground.sighted(stands, target, clear=power.shape == "ranged"))


def _last_moves(ground: Ground) -> Iterator[Candidate]:
    yield Candidate([EndTurn()], 0.0)
    for plan in (surge(ground, eager=True), withdraw(ground), None if ground.engaged else advance(ground)):
        if plan:
            yield Candidate(commands_for(ground, plan), 0.0)
    for square in _corners(ground, ground.free & ~ground.start):
        yield Candidate([*Plan(0.0, square).commands(ground), EndTurn()], 0.0)


def _corners(ground: Ground, positions: Mask) -> list[Square]:
    """A few of the positions, as unlike each other as can be: first the one farthest from the enemy."""
    squares = ground.window.squares_of(positions)
    anchors = [enemy.space.square for enemy in ground.enemies[:FEARED]]
    picked: list[Square] = []
    while squares and len(picked) < MOST_CORNERS:
        picked.append(max(squares, key=lambda at: min((at[0] - x) ** 2 + (at[1] - y) ** 2 for x, y in anchors)))
        squares.remove(picked[-1])
        anchors = picked
    return picked
