"""A creature's powers sorted by how they are used, and which of them it can afford at one moment."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from game.ai.appraisal import Appraiser
from game.ai.ratings import Ratings
from game.ecs.systems.orders import afford, afford_power, pace_of
from game.ecs.units import Unit
from game.ecs.world import World
from game.model.creatures import Creature
from game.model.effects import Cure, GrantAction, Impose, Relocate
from game.model.mistakes import Illegal
from game.model.powers import MELEE, Power
from game.model.scenario import Scenario
from game.model.turns import Budget, Deed, Pace

T = TypeVar("T")
SECOND_RATE = 0.8
"""Attacks that do less than this share of a creature's best are for when it has nothing better."""
_MOST_REMEMBERED = 20_000


class Family(NamedTuple):
    """Attacks that reach their targets alike, so that one look at the board serves them all."""

    lead: Power
    powers: tuple[Power, ...]
    usable: frozenset[str]
    after_move: bool = False
    """They can still be afforded after a move."""
    volley: bool = False
    """One of them takes several targets."""


class Means(NamedTuple):
    """What a creature can do with what is left of its turn."""

    walk: Pace | None
    shift: Pace | None
    run: Pace | None
    charge: Pace | None
    first_rate: tuple[Family, ...]
    second_rate: tuple[Family, ...]
    aids: tuple[Power, ...]
    """For itself or an ally, in place of an attack."""
    quick: tuple[Power, ...]
    """These leave the attack, if there is one, still to be made."""
    openers: tuple[Power, ...]
    """The quick powers that are best used before anything else is planned."""
    surge: Power | None
    """It grants another action."""


class Lore:
    """All that the computer works out once for a scenario. It holds only pure answers, so battles may share it."""

    def __init__(self, scenario: Scenario) -> None:
        self.ratings = Ratings(scenario)
        self.appraiser = Appraiser(self.ratings)
        self._nominal = cache(self.ratings.nominal)
        self._means: dict[object, Means] = {}

    def means(self, world: World, unit: Unit, budget: Budget) -> Means:
        state = unit.state
        key = unit.stance, budget, state.supplies.spent, state.supplies.mana, state.health.surges > 0
        means = self._means.get(key)
        if means is None:
            if len(self._means) > _MOST_REMEMBERED:
                self._means.clear()
            means = self._means[key] = self._take_stock(world, unit, budget)
        return means

    def _take_stock(self, world: World, unit: Unit, budget: Budget) -> Means:
        def left_after(power: Power, budget: Budget | None) -> Budget | None:
            return _or_none(lambda: afford_power(world, unit, power, budget)) if budget else None

        def walked(budget: Budget) -> Budget | None:
            return _or_none(lambda: afford(world, unit, Deed("walk", None, 1), budget))

        basic = unit.power(MELEE)
        can_attack, moved = left_after(basic, budget), walked(budget)
        attacks: list[Power] = []
        aids: list[Power] = []
        quick, openers, surge = [], [], None
        for power in unit.creature.powers:
            left = left_after(power, budget)
            if left is None or _frees_an_enemy(power):
                continue
            if any(isinstance(effect, GrantAction) for effect in power.always):
                surge = power
            elif power.action not in ("standard", "whole_turn") and (not can_attack or left_after(basic, left)):
                quick.append(power)
                spares_move = not (can_attack and left_after(basic, moved)) or left_after(basic, walked(left))
                if can_attack and _opens(power) and (spares_move or power.action == "move"):
                    openers.append(power)
            else:
                (aids if is_aid(power) else attacks).append(power)
        families = [
            Family(powers[0], powers, usable, bool(left_after(own[0], moved)), any(each.targets > 1 for each in own))
            for powers in _families(unit.creature)
            if (own := [power for power in powers if power in attacks]) and (usable := frozenset(p.key for p in own))
        ]
        walk, shift, run, charge = (
            _or_none(lambda gait=gait: pace_of(world, unit, gait, budget))  # type: ignore[misc]
            for gait in ("walk", "shift", "run", "charge")
        )
        return Means(
            walk, shift, run, charge, *self._rank(unit, families), tuple(aids), tuple(quick), tuple(openers), surge
        )

    def _rank(self, unit: Unit, families: list[Family]) -> tuple[tuple[Family, ...], tuple[Family, ...]]:
        def damages(family: Family) -> list[tuple[float, Power]]:
            return [(self._nominal(unit.creature, p), p) for p in family.powers if p.key in family.usable and p.attack]

        staple = max((d for family in families for d, power in damages(family) if power.usage == "at_will"), default=0)
        plain = [f for f in families if all(p.group != "power" and p.attack for p in f.powers if p.key in f.usable)]
        weak = [f for f in plain if all(damage < SECOND_RATE * staple for damage, _ in damages(f))]
        return tuple(family for family in families if family not in weak), tuple(weak)


@lru_cache(maxsize=4)
def lore_of(scenario: Scenario) -> Lore:
    return Lore(scenario)


def is_aid(power: Power) -> bool:
    return power.shape == "personal" or power.affects == "allies" or "holder" in power.needs


@lru_cache(maxsize=256)
def _families(creature: Creature) -> list[tuple[Power, ...]]:
    families: dict[object, list[Power]] = {}
    for power in creature.powers:
        if not (power.triggers or is_aid(power)):
            holds = tuple(need for need in power.needs if need.startswith("held"))
            reach = power.shape, power.range, power.long_range, power.size, power.nearest, power.affects
            families.setdefault((reach, holds, power.provokes, power.hostile, power.action), []).append(power)
    return [tuple(powers) for powers in families.values()]


def _opens(power: Power) -> bool:
    """Getting up, getting free, getting away, and laying a target open all change what is worth planning."""
    return any(
        isinstance(effect, Cure | Relocate) or (isinstance(effect, Impose) and effect.lasting.exposes is not None)
        for effect in power.hit + power.always
    )


def _frees_an_enemy(power: Power) -> bool:
    return (
        not is_aid(power) and not power.attack and all(isinstance(effect, Cure) for effect in power.always + power.hit)
    )


def _or_none(attempt: Callable[[], T]) -> T | None:
    with suppress(Illegal):
        return attempt()
    return None
