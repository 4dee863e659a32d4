"""Analyzes a scenario once, and finds which moves and powers a unit can afford at one moment."""

from copy import copy
from functools import cache, lru_cache, partial
from typing import Self, get_args

from game.ai.evaluation.estimates import AttackGroup
from game.ai.evaluation.power_values import PowerEvaluator, is_plain
from game.ai.evaluation.pressure import saves_dailies
from game.ai.evaluation.priorities import unit_priority, usual_harm
from game.ai.evaluation.ratings import CACHE_SIZE, Newcomers, Ratings, with_summoned_kinds
from game.ai.evaluation.weights import WEIGHTS, Weights
from game.ecs.entities import Unit
from game.ecs.queries.costs import requirement_refusal
from game.ecs.queries.resources import resource_refusal
from game.ecs.view import WorldView
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import ApplyStatus, Cure, GrantMove, Summon
from game.model.fields import Frozen
from game.model.powers import MELEE, Power
from game.model.scenario import Scenario
from game.model.statuses import StatusEffect
from game.model.turns import ONE_STEP, ActionCost, Budget, MoveAllowance, MoveKind, first_step

FALLBACK_SHARE = 0.8
"""A plain attack or maneuver worth less than this share of a creature's best is for when it has nothing better."""
INTERACT = ActionCost("interact")
_CACHE_SIZE = 1536


class SortedPowers(Frozen):
    """The powers that a unit can afford, by their place in a turn."""

    preferred: tuple[AttackGroup, ...]
    fallback: tuple[AttackGroup, ...]
    pushes: tuple[AttackGroup, ...]
    """The fallback attacks that a chasm or a hazard can make the best."""
    support: tuple[Power, ...]
    """Powers for itself or an ally, in place of an attack."""
    quick: tuple[Power, ...]
    """Powers that leave the attack, if there is one, still to be made."""
    openers: tuple[Power, ...]
    """The quick powers that are best used before anything else is planned."""
    action_point: Power | None
    for_the_dying: tuple[Power, ...]
    staged: bool
    """Whether one of the `support` powers has stages."""
    can_move_first: bool
    """Whether it could move and still make a preferred attack."""


class AvailableActions(Frozen):
    """What a unit can do with what is left of its turn."""

    powers: SortedPowers
    can_attack: bool
    can_interact: bool
    longest_move: int
    """The most points of any one move."""
    walk: MoveAllowance | None
    shift: MoveAllowance | None
    run: MoveAllowance | None
    charge: MoveAllowance | None


class _Usable(Frozen):
    """The powers that a unit has the resources for."""

    powers: tuple[Power, ...]
    conditional: bool
    """Whether any of them depends on the battle too."""
    actions: dict[Budget, AvailableActions]
    """What it can do with each budget that has come up, unless they are `conditional`."""


class ScenarioAnalysis:
    """All that the computer works out once from what is known. It holds only pure answers, so battles may share it."""

    def __init__(self, scenario: Scenario, newcomers: Newcomers = ()) -> None:
        self.ratings = Ratings(scenario, newcomers)
        self.evaluator = PowerEvaluator(self.ratings)
        self.weights, self.priority = WEIGHTS, self.evaluator.priority
        self.harm = lru_cache(CACHE_SIZE)(partial(usual_harm, self.ratings, WEIGHTS))
        self.objective_squares = frozenset(square for objective in scenario.objectives for square in objective.squares)
        """Those of every objective. Where `has_features`, ask `objective_squares` in `side_goals`."""
        self.escorted = frozenset((each.side, name) for each in scenario.exits for name in each.who)
        self.has_features = bool(
            any(thing.dark or thing.kind for thing in scenario.things)
            or scenario.board.edges
            or scenario.exits
            or any(objective.side for objective in scenario.objectives)
        )
        """Whether it starts with a thin wall, a door, a prop, a trap, a room, an exit, or an objective of one side."""
        self._group = cache(_attack_group)
        self._cached_rules = self.ratings.cached_rules
        self._value = cache(self.evaluator.usual_value)
        self._ranked = lru_cache(_CACHE_SIZE)(self._rank)
        self._simplified = lru_cache(_CACHE_SIZE)(self._simplify)
        self._actions = lru_cache(_CACHE_SIZE)(self._find_actions)
        self._usable: dict[object, _Usable] = {}

    def with_weights(self, weights: Weights) -> Self:
        """Returns the same analysis, with its caches, for a player that is being tuned."""
        other = copy(self)
        other.weights, other.priority = weights, cache(partial(unit_priority, self.ratings, weights))
        other.harm = cache(partial(usual_harm, self.ratings, weights))
        return other

    def is_vital(self, unit: Unit) -> bool:
        """Whether its side loses without it: it is a leader, or is named by an exit."""
        return unit.leader or (bool(self.escorted) and (unit.home, unit.name) in self.escorted)

    def group_of(self, power: Power) -> AttackGroup:
        return self._group((power,), False)

    def actions(self, world: WorldView, unit: Unit, budget: Budget) -> AvailableActions:
        capabilities, resources = self._simplified(unit.capabilities), unit.resources
        bloodied = unit.capabilities.health_state.bloodied
        saving = world.scenario.saves_dailies is not None and saves_dailies(world, unit.home)
        key = capabilities, bloodied, resources.spent, resources.mana, unit.health.surges > 0, saving
        known = self._usable.get(key)
        if known is None:
            if len(self._usable) > _CACHE_SIZE:
                self._usable.clear()
            found = [power for power in unit.powers if not (power.triggers or resource_refusal(unit, power))]
            found = [power for power in found if not (saving and power.usage == "daily")]
            conditional = any(each.requires or "expiring" in each.needs for each in found)
            known = self._usable[key] = _Usable(tuple(found), conditional, {})
        if known.conditional:
            usable = tuple([power for power in known.powers if not requirement_refusal(world, unit, power)])
            return self._actions(capabilities, budget, usable)
        actions = known.actions.get(budget)
        if actions is None:
            actions = known.actions[budget] = self._actions(capabilities, budget, known.powers)
        return actions

    def _simplify(self, capabilities: Capabilities) -> Capabilities:
        """Drops the statuses that cannot change what a unit can do, so that the cache hits often."""
        kept = [each for each in capabilities.status_effects if _affects_actions(each)]
        return self._cached_rules.capabilities(
            capabilities.creature, tuple(dict.fromkeys(kept)), HealthState(capabilities.health_state.state)
        )

    def _find_actions(self, capabilities: Capabilities, budget: Budget, usable: tuple[Power, ...]) -> AvailableActions:
        powers = self._sort_powers(capabilities, budget, usable)
        moves = {kind: self._allowance(capabilities, budget, kind) for kind in get_args(MoveKind)}
        longest_move = max([allowance.points for allowance in moves.values() if allowance], default=0)
        can_attack = bool(powers.preferred or powers.fallback)
        return AvailableActions(powers, can_attack, self.affords(capabilities, budget, INTERACT), longest_move, **moves)

    def affords(self, capabilities: Capabilities, budget: Budget, *costs: ActionCost) -> bool:
        """Whether a budget pays for some actions, one after the other."""
        return self._after(capabilities, budget, *costs) is not None

    def _allowance(self, capabilities: Capabilities, budget: Budget, move_kind: MoveKind) -> MoveAllowance | None:
        rules, step = self._cached_rules, first_step(capabilities.creature, move_kind)
        if move_kind not in rules.rules.verbs or not self._after(capabilities, budget, step):
            return None
        allowance = rules.allowance(capabilities, move_kind)
        return None if isinstance(allowance, str) else allowance

    def _after(self, capabilities: Capabilities, budget: Budget | None, *costs: ActionCost) -> Budget | None:
        """Returns the budget that is left after some costs, or None if they cannot be paid."""
        for cost in costs:
            paid = self._cached_rules.pay(capabilities, budget, cost) if budget else ""
            budget = None if isinstance(paid, str) else paid
        return budget

    def _sort_powers(self, capabilities: Capabilities, budget: Budget, usable: tuple[Power, ...]) -> SortedPowers:
        basic = ActionCost("use", capabilities.creature.power(MELEE))
        after = partial(self._after, capabilities)
        can_attack, can_do_both = after(budget, basic), after(budget, ONE_STEP, basic)
        attacks: list[Power] = []
        support: list[Power] = []
        quick, openers, for_the_dying, action_point = [], [], [], None
        for power in usable:
            left = after(budget, ActionCost("use", power))
            if left is None or _frees_an_enemy(power):
                continue
            if power.grants_action and len(power.always) == 1:
                action_point = power
            elif "dying" in power.needs:
                for_the_dying.append(power)
            elif power.action not in ("standard", "whole_turn") and (not can_attack or after(left, basic)):
                quick.append(power)
                spares_move = not can_do_both or after(left, ONE_STEP, basic)
                if can_attack and _is_opener(power) and (spares_move or power.action == "move"):
                    openers.append(power)
            else:
                (support if is_support(power) else attacks).append(power)
        good, poor = self._ranked(capabilities.creature, tuple(attacks))
        ranked = good, poor, [power for power in poor if power.forces]
        preferred, fallback, pushes = (self._groups(capabilities, budget, some) for some in ranked)
        return SortedPowers(
            preferred,
            fallback,
            pushes,
            tuple(support),
            tuple(quick),
            tuple(openers),
            action_point,
            tuple(for_the_dying),
            any(each.has_stages for each in support),
            any(group.after_move for group in preferred),
        )

    def _rank(self, creature: Creature, attacks: tuple[Power, ...]) -> tuple[list[Power], list[Power]]:
        """Splits attacks into preferred and fallback. A basic one is a fallback if a similar at-will one does more."""
        values = {power: self._value(creature, power) for power in attacks}
        at_wills = [
            power for power in attacks if power.usage == "at_will" and not (power.mana or power.needs or power.requires)
        ]
        best = max((values[power] for power in at_wills), default=0.0)

        def poor(power: Power) -> bool:
            outdone = any(
                _targeting(other) == _targeting(power) and values[other] > values[power] for other in at_wills
            )
            weak = values[power] < FALLBACK_SHARE * best
            return power.group != "power" and (weak or (outdone and power.group == "basic"))

        return [power for power in attacks if not poor(power)], [power for power in attacks if poor(power)]

    def _groups(self, capabilities: Capabilities, budget: Budget, attacks: list[Power]) -> tuple[AttackGroup, ...]:
        alike: dict[object, list[Power]] = {}
        for power in attacks:
            alike.setdefault(_targeting(power), []).append(power)
        groups = []
        for powers in alike.values():
            after_move = self._after(capabilities, budget, ONE_STEP, ActionCost("use", powers[0]))
            groups.append(self._group(tuple(powers), bool(after_move)))
        return tuple(groups)


def analysis_of(world: WorldView) -> ScenarioAnalysis:
    """Returns the analysis of a battle's scenario, with only the kinds that have appeared or are announced."""
    scenario, announced = world.scenario, world.reserve.announced
    if len(world.creatures) == len(scenario.units) and not announced:
        return _analysis(scenario, ())
    known = {(unit.kind, unit.home) for unit in world.creatures.values()} | {(one.kind, one.side) for one in announced}
    from_the_start = _starting_kinds(scenario)
    return _analysis(scenario, tuple(sorted([each for each in known if each[0] not in from_the_start])))


_analysis = lru_cache(maxsize=16)(ScenarioAnalysis)


@lru_cache(maxsize=4)
def _starting_kinds(scenario: Scenario) -> frozenset[str]:
    return frozenset(with_summoned_kinds(scenario, [setup.kind for setup in scenario.units]))


def _attack_group(powers: tuple[Power, ...], after_move: bool) -> AttackGroup:
    tests_bloodied, forces = any(power.tests_bloodied for power in powers), any(power.forces for power in powers)
    return AttackGroup(powers[0], powers, after_move, all(map(is_plain, powers)), tests_bloodied, forces)


def is_support(power: Power) -> bool:
    return power.shape == "personal" or power.affects == "allies" or "holder" in power.needs


@lru_cache(maxsize=_CACHE_SIZE)
def _targeting(power: Power) -> object:
    """Returns all that decides whom a power can be used on, and from where."""
    holds = tuple(need for need in power.needs if need.startswith("held"))
    shape = power.shape, power.range, power.long_range, power.size, power.nearest, power.affects
    return shape, holds, power.provokes, power.hostile, power.action, power.tests, power.places


def _affects_actions(status: StatusEffect) -> bool:
    slows = status.until == "held" or any(bonus.to == "speed" for bonus in status.bonuses)
    return slows or bool(status.powers or status.cannot or {*status.conditions} - {"marked"})


def _is_opener(power: Power) -> bool:
    """Whether a power changes what is worth planning: it cures, moves, summons, exposes, or is a stance."""
    return any(
        isinstance(effect, Cure | GrantMove | Summon)
        or (isinstance(effect, ApplyStatus) and (effect.status_effect.exposes or effect.status_effect.exclusive))
        for effect in power.hit + power.always
    )


def _frees_an_enemy(power: Power) -> bool:
    return not (is_support(power) or power.attack) and all(isinstance(each, Cure) for each in power.always + power.hit)
