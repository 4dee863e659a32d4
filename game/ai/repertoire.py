"""A creature's powers sorted by how they are used, and which of them it can afford at one moment."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.appraisal import Appraiser, Family
from game.ai.ratings import Ratings
from game.ecs.systems.supplies import supply_refusal
from game.ecs.units import Unit
from game.model.creatures import Creature, Stance, Vigor
from game.model.effects import Cure, Impose, Relocate
from game.model.lasting import Lasting
from game.model.powers import MELEE, Power
from game.model.scenario import Scenario
from game.model.turns import ONE_STEP, Budget, Deed, Gait, Pace, first_step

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

    walk: Pace | None
    shift: Pace | None
    run: Pace | None
    charge: Pace | None
    powers: Powers
    can_attack: bool
    stride: int
    """The most points of any one move."""


class Lore:
    """All that the computer works out once for a scenario. It holds only pure answers, so battles may share it."""

    def __init__(self, scenario: Scenario) -> None:
        self.ratings = Ratings(scenario)
        self.appraiser = Appraiser(self.ratings)
        self.leaders = [unit for unit, recruit in enumerate(scenario.recruits) if recruit.leader]
        self.objective_squares = frozenset(square for objective in scenario.objectives for square in objective.squares)
        self._family = cache(Family)
        self._referee = self.ratings.referee
        self._worth = cache(self.appraiser.usual_worth)
        self._footing = lru_cache(_REMEMBERED)(self._moving_part)
        self._means = lru_cache(_REMEMBERED)(self._take_stock)
        self._supplied: dict[object, tuple[Power, ...]] = {}

    def alone(self, power: Power) -> Family:
        return self._family(power, (power,), False)

    def means(self, unit: Unit, budget: Budget) -> Means:
        stance, supplies = self._footing(unit.stance), unit.state.supplies
        key = stance, unit.stance.vigor.bloodied, supplies.spent, supplies.mana, unit.state.health.surges > 0
        supplied = self._supplied.get(key)
        if supplied is None:
            if len(self._supplied) > _REMEMBERED:
                self._supplied.clear()
            usable = [power for power in unit.creature.powers if not (power.triggers or supply_refusal(unit, power))]
            supplied = self._supplied[key] = tuple(usable)
        return self._means(stance, budget, supplied)

    def _moving_part(self, stance: Stance) -> Stance:
        """With only what can bear on how it moves and what it can pay for, so that many stances share their means."""
        kept = [each for each in stance.lasting if {*each.conditions} - {"marked"} or _hampers(each)]
        return self._referee.stance(stance.creature, tuple(dict.fromkeys(kept)), Vigor(stance.vigor.state))

    def _take_stock(self, stance: Stance, budget: Budget, supplied: tuple[Power, ...]) -> Means:
        powers = self._sort_powers(stance, budget, supplied)
        paces = [self._pace(stance, budget, gait) for gait in ("walk", "shift", "run", "charge")]
        walk, shift, run, charge = paces
        stride = max([pace.points for pace in paces if pace], default=0)
        return Means(walk, shift, run, charge, powers, bool(powers.first_rate or powers.second_rate), stride)

    def _pace(self, stance: Stance, budget: Budget, gait: Gait) -> Pace | None:
        if gait not in self._referee.rules.verbs or not self._after(stance, budget, first_step(stance.creature, gait)):
            return None
        pace = self._referee.pace(stance, gait)
        return None if isinstance(pace, str) else pace

    def _after(self, stance: Stance, budget: Budget | None, *deeds: Deed) -> Budget | None:
        for deed in deeds:
            paid = self._referee.pay(stance, budget, deed) if budget else ""
            budget = None if isinstance(paid, str) else paid
        return budget

    def _sort_powers(self, stance: Stance, budget: Budget, supplied: tuple[Power, ...]) -> Powers:
        blow = Deed("use", stance.creature.power(MELEE))
        can_attack, can_do_both = self._after(stance, budget, blow), self._after(stance, budget, ONE_STEP, blow)
        attacks: list[Power] = []
        aids: list[Power] = []
        quick, openers, surge = [], [], None
        for power in supplied:
            left = self._after(stance, budget, Deed("use", power))
            if left is None or _frees_an_enemy(power):
                continue
            if power.grants_action:
                surge = power
            elif power.action not in ("standard", "whole_turn") and (not can_attack or self._after(stance, left, blow)):
                quick.append(power)
                spares_move = not can_do_both or self._after(stance, left, ONE_STEP, blow)
                if can_attack and _opens(power) and (spares_move or power.action == "move"):
                    openers.append(power)
            else:
                (aids if is_aid(power) else attacks).append(power)
        good, poor = self._rank(stance.creature, attacks)
        shoves = [power for power in poor if power.forces]
        first_rate, second_rate, shoving = (self._families(stance, budget, some) for some in (good, poor, shoves))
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

    def _families(self, stance: Stance, budget: Budget, attacks: list[Power]) -> tuple[Family, ...]:
        alike: dict[object, list[Power]] = {}
        for power in attacks:
            alike.setdefault(_reach(power), []).append(power)
        return tuple(
            self._family(powers[0], tuple(powers), bool(self._after(stance, budget, ONE_STEP, Deed("use", powers[0]))))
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


def _hampers(lasting: Lasting) -> bool:
    return lasting.until == "held" or any(bonus.to == "speed" for bonus in lasting.bonuses)


def _opens(power: Power) -> bool:
    """Getting up, getting free, getting away, and laying a target open all change what is worth planning."""
    return any(
        isinstance(effect, Cure | Relocate) or (isinstance(effect, Impose) and effect.lasting.exposes is not None)
        for effect in power.hit + power.always
    )


def _frees_an_enemy(power: Power) -> bool:
    effects = power.always + power.hit
    return not is_aid(power) and not power.attack and all(isinstance(effect, Cure) for effect in effects)
