"""The player that weighs whole turns: a place to stand together with what to do there."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.answers import placement, reaction
from game.ai.blasts import area_plans
from game.ai.ground import Ground
from game.ai.marches import advance, holds_ground, withdraw
from game.ai.plans import Plan, worth_of
from game.ai.player import Player
from game.ai.repertoire import Family, Lore, lore_of
from game.ai.strikes import charge_plans, melee_plans, ranged_plans
from game.ai.support import aid_plans, best_use
from game.battle import Battle
from game.ecs.systems.turns import later_slots
from game.grid.space import distance
from game.model.commands import Begin, Command, Delay, EndTurn, Ready, Use
from game.model.powers import AREAS, MELEE, Power
from game.model.prompts import Acting, Placing, Reacting

WORTH_A_SURGE = 0.9
"""Of its usual damage: what an extra action must bring, with the whole battle still to come."""
MOST_COMMANDS = 24
"""In one turn: content with a free action that always seems worthwhile must not hold up the battle."""


class Normal(Player):
    def __init__(self) -> None:
        self._turn = 0
        self._commands = 0
        self._intent: list[Command] = []

    def choose(self, battle: Battle) -> Command:
        prompt, world, lore = battle.prompt, battle.world, lore_of(battle.scenario)
        if isinstance(prompt, Acting):
            ground = self.survey(battle, lore)
            return self.routine(battle, ground) or self.adopt(battle, ground, self.plan(battle, lore, ground))
        if isinstance(prompt, Reacting):
            return reaction(world, lore, prompt)
        return placement(world, lore, prompt) if isinstance(prompt, Placing) else Begin()

    def survey(self, battle: Battle, lore: Lore) -> Ground:
        world = battle.world
        turn, unit = world.turn, world.active
        if turn.number != self._turn:
            self._turn, self._commands, self._intent = turn.number, 0, []
        self._commands += 1
        return Ground(world, lore, unit, lore.means(world, unit, turn.budget))

    def routine(self, battle: Battle, ground: Ground) -> Command | None:
        """What needs no planning: a quick power, or the action that it has just moved up for."""
        if self._commands > MOST_COMMANDS:
            return EndTurn()
        means = ground.means
        attacking = means.first_rate or means.second_rate
        quick = means.openers if attacking and not self._intent else means.quick
        if quick and (plan := best_use(ground, quick)):
            return plan.action
        while self._intent:
            action = self._intent.pop()
            if not battle.refusal(action):
                return action
        return None

    def adopt(self, battle: Battle, ground: Ground, plan: Plan | None) -> Command:
        """The first command of a plan. The rest waits."""
        commands = plan.commands(ground) if plan else []
        if not plan or not commands:
            return EndTurn()
        self._intent = commands[:0:-1]
        if commands[0] is plan.action and (quick := ground.means.quick and best_use(ground, ground.means.quick)):
            self._intent.append(commands[0])
            return quick.action or commands[0]
        return commands[0]

    def plan(self, battle: Battle, lore: Lore, ground: Ground) -> Plan | None:
        """None to end the turn."""
        means = ground.means
        if not ground.enemies:
            return None
        if means.first_rate or means.second_rate:
            return attack(ground) or idle(battle, ground)
        return surge(battle, lore, ground) or afterward(ground)


def attacks(ground: Ground, families: tuple[Family, ...], thorough: bool = False) -> Iterator[Plan]:
    for family in families:
        shape = family.lead.shape
        planner = area_plans if shape in AREAS else melee_plans if shape == "melee" else ranged_plans
        yield from planner(ground, family, thorough)


def attack(ground: Ground) -> Plan | None:
    """The best use of its main action. With no good one in view, it moves up first, if it can attack afterward."""
    means = ground.means
    plans = [*attacks(ground, means.first_rate)]
    best = max(plans, key=worth_of, default=None)
    if not best or (isinstance(best.action, Use) and best.action.power == MELEE and not ground.engaged):
        plans += charge_plans(ground, ground.enemies if not ground.rating.shooter else [])
    if not plans or (best and best.worth < 0.3 * ground.rating.threat):
        can_move_up = any(family.after_move for family in means.first_rate) and not ground.engaged
        if not plans and can_move_up and not holds_ground(ground):
            aid = max(aid_plans(ground), key=worth_of, default=None)
            if aid and aid.worth > ground.rating.threat:
                return aid
            if step := advance(ground):
                return step
        plans += attacks(ground, means.second_rate)
    if not plans and ground.engaged:
        plans += attacks(ground, means.first_rate, thorough=True)
    return max([*plans, *aid_plans(ground)], key=worth_of, default=None)


def idle(battle: Battle, ground: Ground) -> Plan | None:
    """Its main action is unspent and nobody is in range: it waits for the enemy, or for room, or it moves on."""
    here, world = ground.unit.space.square, ground.world
    nearest = ground.enemies[0]
    expected = not ground.ratings.of[nearest.id].shooter and ground.gaps[0][0] <= nearest.creature.speed + 1
    step = None if holds_ground(ground) else advance(ground)
    if step and not (expected and world.turn.budget.taken):
        return step
    waits: list[Command] = []
    if not step and not holds_ground(ground):
        ahead = [ally.id for ally in ground.allies if distance(ally.space, ground.unit.space) <= 2]
        waits += [Delay(slot.unit) for slot in reversed(later_slots(world)) if slot.unit in ahead]
    waits += [Ready(power.key) for power in _best_first(ground)]
    waits += [Use(power.key) for power in ground.means.aids if power.action == "whole_turn"]
    wait = next((wait for wait in waits if not battle.refusal(wait)), None)
    return Plan(0.0, here, wait) if wait else step or withdraw(ground)


def _best_first(ground: Ground) -> list[Power]:
    creature = ground.unit.creature
    staples = [p for f in ground.means.first_rate for p in f.powers if p.usage == "at_will" and p.key in f.usable]
    aimed = [power for power in staples if power.attack and power.shape not in AREAS]
    return sorted(aimed, key=lambda power: -ground.ratings.nominal(creature, power))[:1]


def surge(battle: Battle, lore: Lore, ground: Ground) -> Plan | None:
    """An extra action, when the attack that it buys is a good one."""
    world, unit, power = ground.world, ground.unit, ground.means.surge
    if not power:
        return None
    budget = world.turn.budget
    means = lore.means(world, unit, replace(budget, standard=budget.standard + 1, extra=budget.extra + 1))
    best = max(attacks(Ground(world, lore, unit, means), means.first_rate), key=worth_of, default=None)
    if best and best.worth > WORTH_A_SURGE * ground.rating.threat * ground.to_come:
        return Plan(best.worth, unit.space.square, Use(power.key))
    return None


def afterward(ground: Ground) -> Plan | None:
    """With only a move left, a shooter seeks safety and a fighter the next enemy."""
    if not (ground.means.walk or ground.means.shift):
        return None
    keeps_back = ground.rating.shooter or ground.unit.leader or holds_ground(ground)
    if keeps_back or ground.gaps[0][0] == 1 or ground.rating.tempo:
        return withdraw(ground) if keeps_back or ground.world.scenario.objectives else None
    return advance(ground)
