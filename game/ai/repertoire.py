"""A creature's powers sorted by how they are used, and which of them it can afford at one moment."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.appraisal import Appraiser, Family
from game.ai.ratings import Ratings
from game.ecs.entities import Unit
from game.ecs.queries.costs import resource_refusal
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import ApplyStatus, Cure, GrantMove
from game.model.powers import MELEE, Power
from game.model.scenario import Scenario
from game.model.statuses import StatusEffect
from game.model.turns import ONE_STEP, ActionCost, Budget, MoveAllowance, MoveKind, first_step

SECOND_RATE = 0.8
"""A plain attack or maneuver worth less than this share of a creature's best is for when it has nothing better."""
_REMEMBERED = 1536


class Powers(NamedTuple):
    """Those that a creature can afford, by their place in a turn."""

    first_rate: tuple[Family, ...]
    second_rate: tuple[Family, ...]
    shoves: tuple[Family, ...]
    """The second-rate ones that an edge or a hazard can make first-rate."""
    aids: tuple[Power, ...]
    """For itself or an ally, in place of an attack."""
    quick: tuple[Power, ...]
    """These leave the attack, if there is one, still to be made."""
    openers: tuple[Power, ...]
    """The quick powers that are best used before anything else is planned."""
    surge: Power | None
    """It grants another action."""


class Means(NamedTuple):
    """What a creature can do with what is left of its turn."""

    walk: MoveAllowance | None
    shift: MoveAllowance | None
    run: MoveAllowance | None
    charge: MoveAllowance | None
    powers: Powers
    can_attack: bool
    stride: int
    """The most points of any one move."""


class Lore:
    """All that the computer works out once for a scenario. It holds only pure answers, so battles may share it."""

    def __init__(self, scenario: Scenario) -> None:
        self.ratings = Ratings(scenario)
        self.appraiser = Appraiser(self.ratings)
        self.leaders = [unit for unit, setup in enumerate(scenario.units) if setup.leader]
        self.objective_squares = frozenset(square for objective in scenario.objectives for square in objective.squares)
        self._family = cache(Family)
        self._cached_rules = self.ratings.cached_rules
        self._worth = cache(self.appraiser.usual_worth)
        self._footing = lru_cache(_REMEMBERED)(self._moving_part)
        self._means = lru_cache(_REMEMBERED)(self._take_stock)
        self._supplied: dict[object, tuple[Power, ...]] = {}

    def alone(self, power: Power) -> Family:
        return self._family(power, (power,), False)

    def means(self, unit: Unit, budget: Budget) -> Means:
        capabilities, resources = self._footing(unit.capabilities), unit.resources
        key = (
            capabilities,
            unit.capabilities.health_state.bloodied,
            resources.spent,
            resources.mana,
            unit.health.surges > 0,
        )
        supplied = self._supplied.get(key)
        if supplied is None:
            if len(self._supplied) > _REMEMBERED:
                self._supplied.clear()
            usable = [power for power in unit.powers if not (power.triggers or resource_refusal(unit, power))]
            supplied = self._supplied[key] = tuple(usable)
        return self._means(capabilities, budget, supplied)

    def _moving_part(self, capabilities: Capabilities) -> Capabilities:
        """With only what can bear on how it moves and what it can pay for, so that many stances share their means."""
        kept = [each for each in capabilities.status_effects if {*each.conditions} - {"marked"} or _hampers(each)]
        return self._cached_rules.capabilities(
            capabilities.creature, tuple(dict.fromkeys(kept)), HealthState(capabilities.health_state.state)
        )

    def _take_stock(self, capabilities: Capabilities, budget: Budget, supplied: tuple[Power, ...]) -> Means:
        powers = self._sort_powers(capabilities, budget, supplied)
        allowances = [
            self._allowance(capabilities, budget, move_kind) for move_kind in ("walk", "shift", "run", "charge")
        ]
        walk, shift, run, charge = allowances
        stride = max([allowance.points for allowance in allowances if allowance], default=0)
        return Means(walk, shift, run, charge, powers, bool(powers.first_rate or powers.second_rate), stride)

    def _allowance(self, capabilities: Capabilities, budget: Budget, move_kind: MoveKind) -> MoveAllowance | None:
        if move_kind not in self._cached_rules.rules.verbs or not self._after(
            capabilities, budget, first_step(capabilities.creature, move_kind)
        ):
            return None
        allowance = self._cached_rules.allowance(capabilities, move_kind)
        return None if isinstance(allowance, str) else allowance

    def _after(self, capabilities: Capabilities, budget: Budget | None, *costs: ActionCost) -> Budget | None:
        for cost in costs:
            paid = self._cached_rules.pay(capabilities, budget, cost) if budget else ""
            budget = None if isinstance(paid, str) else paid
        return budget

    def _sort_powers(self, capabilities: Capabilities, budget: Budget, supplied: tuple[Power, ...]) -> Powers:
        prepared = ActionCost("use", capabilities.creature.power(MELEE))
        can_attack, can_do_both = (
            self._after(capabilities, budget, prepared),
            self._after(capabilities, budget, ONE_STEP, prepared),
        )
        attacks: list[Power] = []
        aids: list[Power] = []
        quick, openers, surge = [], [], None
        for power in supplied:
            left = self._after(capabilities, budget, ActionCost("use", power))
            if left is None or _frees_an_enemy(power):
                continue
            if power.grants_action:
                surge = power
            elif power.action not in ("standard", "whole_turn") and (
                not can_attack or self._after(capabilities, left, prepared)
            ):
                quick.append(power)
                spares_move = not can_do_both or self._after(capabilities, left, ONE_STEP, prepared)
                if can_attack and _opens(power) and (spares_move or power.action == "move"):
                    openers.append(power)
            else:
                (aids if is_aid(power) else attacks).append(power)
        good, poor = self._rank(capabilities.creature, attacks)
        shoves = [power for power in poor if power.forces]
        first_rate, second_rate, shoving = (self._families(capabilities, budget, some) for some in (good, poor, shoves))
        return Powers(first_rate, second_rate, shoving, tuple(aids), tuple(quick), tuple(openers), surge)

    def _rank(self, creature: Creature, attacks: list[Power]) -> tuple[list[Power], list[Power]]:
        """A basic attack also gives way to an at-will power that does more from the same place."""
        worths = {power: self._worth(creature, power) for power in attacks}
        staples = [power for power in attacks if power.usage == "at_will" and not power.mana and not power.needs]
        best = max((worths[power] for power in staples), default=0.0)

        def poor(power: Power) -> bool:
            outdone = any(_reach(other) == _reach(power) and worths[other] > worths[power] for other in staples)
            return power.group != "power" and (
                worths[power] < SECOND_RATE * best or (outdone and power.group == "basic")
            )

        return [power for power in attacks if not poor(power)], [power for power in attacks if poor(power)]

    def _families(self, capabilities: Capabilities, budget: Budget, attacks: list[Power]) -> tuple[Family, ...]:
        alike: dict[object, list[Power]] = {}
        for power in attacks:
            alike.setdefault(_reach(power), []).append(power)
        return tuple(
            self._family(
                powers[0],
                tuple(powers),
                bool(self._after(capabilities, budget, ONE_STEP, ActionCost("use", powers[0]))),
            )
            for powers in alike.values()
        )


@lru_cache(maxsize=4)
def lore_of(scenario: Scenario) -> Lore:
    return Lore(scenario)


def is_aid(power: Power) -> bool:
    return power.shape == "personal" or power.affects == "allies" or "holder" in power.needs


def _reach(power: Power) -> object:
    """All that decides whom a power can be used on, and from where."""
    holds = tuple(need for need in power.needs if need.startswith("held"))
    shape = power.shape, power.range, power.long_range, power.size, power.nearest, power.affects
    return shape, holds, power.provokes, power.hostile, power.action


def _hampers(status_effect: StatusEffect) -> bool:
    return status_effect.until == "held" or any(bonus.to == "speed" for bonus in status_effect.bonuses)


def _opens(power: Power) -> bool:
    """Getting up, getting free, getting away, and laying a target open all change what is worth planning."""
    return any(
        isinstance(effect, Cure | GrantMove)
        or (isinstance(effect, ApplyStatus) and effect.status_effect.exposes is not None)
        for effect in power.hit + power.always
    )


def _frees_an_enemy(power: Power) -> bool:
    effects = power.always + power.hit
    return not is_aid(power) and not power.attack and all(isinstance(effect, Cure) for effect in effects)
