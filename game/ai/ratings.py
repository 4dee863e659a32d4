"""How dangerous each kind of creature is, and what a lasting effect on it is worth. All in hit points."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import ApplyStatus
from game.model.forecasts import Forecast
from game.model.powers import AREAS, Power
from game.model.scenario import Scenario
from game.model.statuses import Duration, StatusEffect
from game.model.turns import ONE_STEP, ActionCost, Budget, Slot
from game.rules.cached import cached_rules
from game.rules.enumeration import every_outcome
from game.rules.protocol import AttackFacts

SAMPLE_FOES = 3
CROWD = 1.4
"""Creatures that an area or a volley usually catches."""
ATTACKERS = 1.3
"""Attacks that a creature usually suffers in a round."""
LANDS = 0.6
"""How often an attack usually hits."""
DEFIANCE = 0.4
"""How often a marked creature attacks someone else."""

WOUNDED = 0.6
"""How often regeneration has something to heal."""
SHOOTERS_LEGS, FIGHTERS_LEGS = 0.1, 0.35
"""The share of its damage that a creature loses if it cannot move."""
MOST_MOBILITY = 1.5
HARMLESS = 50
"""Even a creature with no attack is as much of a threat as its hit points over this."""
_LOYALTY = {"owner": 1.0, "nobody": 0.0, "opponent": -0.7}
_MOST_TURNS = 2.5
_TURNS: dict[Duration, float] = {"save_ends": 1.8, "end_of_encounter": _MOST_TURNS, "end_of_round": 0.5}
_FIRST_SLOT = Slot(1, 1, 0, 0)


class Rating(NamedTuple):
    threat: float
    """The damage of its best at-will attack."""
    melee: float
    shooter: bool
    """It would rather keep its distance."""
    tempo: float
    """What one tick of the clock is worth to it; 0 where there is no clock."""


class Ratings:
    """Worked out from forecasts against the scenario's own enemies, so they hold for any rule set and any content."""

    def __init__(self, scenario: Scenario) -> None:
        self.cached_rules = cached_rules(scenario.rules)
        self.rules = self.cached_rules.rules
        sides: dict[str, set[str]] = {}
        for setup in scenario.units:
            sides.setdefault(setup.kind, set()).add(setup.side)
        sides |= {kind: set(scenario.sides) for kind in scenario.creatures if kind not in sides}
        creatures = {kind: scenario.creatures[kind] for kind in sorted(sides)}
        self._foes: dict[Creature, list[Capabilities]] = {}
        for kind, creature in creatures.items():
            foes = [self.fresh(other) for name, other in creatures.items() if len(sides[name] | sides[kind]) > 1]
            self._foes[creature] = (foes[:: max(1, len(foes) // SAMPLE_FOES)] or [self.fresh(creature)])[:SAMPLE_FOES]
        by_kind = {kind: self._rate(creature) for kind, creature in creatures.items()}
        self.of = by_kind
        """By kind."""
        self._by_creature = {creature: by_kind[kind] for kind, creature in creatures.items()}
        hp = sum(creatures[setup.kind].hp for setup in scenario.units)
        threat = sum(by_kind[setup.kind].threat for setup in scenario.units)
        self.threat_per_hp, self.mean_threat = threat / hp, threat / len(scenario.units)
        self.status_worth = cache(self._status_worth)

    def rating(self, creature: Creature) -> Rating:
        return self._by_creature[creature]

    def foes(self, creature: Creature) -> list[Capabilities]:
        return self._foes[creature]

    def fresh(self, creature: Creature, *status_effect: StatusEffect) -> Capabilities:
        return self.cached_rules.capabilities(creature, creature.traits + status_effect, HealthState())

    def nominal(self, creature: Creature, power: Power) -> float:
        """A power's usual damage."""
        return self._damage(self.fresh(creature), power, self._foes[creature])

    def ticks(self, creature: Creature, cost: ActionCost) -> int:
        """How much later a deed makes the next turn."""
        capabilities, budget = self.fresh(creature), self.rules.budget(_FIRST_SLOT)
        paid = self.cached_rules.pay(capabilities, budget, cost)
        return 0 if isinstance(paid, str) else self._clock(paid) - self._clock(budget)

    def _clock(self, budget: Budget) -> int:
        slot = self.rules.next_slot(_FIRST_SLOT, budget)
        return slot.round * self.rules.ticks_per_round + slot.tick

    def _rate(self, creature: Creature) -> Rating:
        attacks = [(self.nominal(creature, power), power) for power in _staples(creature)]
        threat, best = max(attacks, key=lambda attack: attack[0], default=(0.0, creature.powers[0]))
        threat = max(threat + _quarry_damage(creature), creature.hp / HARMLESS)
        melee = max((damage for damage, power in attacks if power.shape == "melee"), default=0.0)
        distant = max((damage for damage, power in attacks if power.shape in ("ranged", "area")), default=0.0)
        ticks = self.ticks(creature, ActionCost("use", best))
        return Rating(threat, melee, distant > melee, threat / (2 * ticks) if ticks else 0.0)

    def _damage(
        self, attacker: Capabilities, power: Power, targets: list[Capabilities], defies_mark: bool = False
    ) -> float:
        forecasts = [
            self.cached_rules.forecast(AttackFacts(attacker, target, power, flanking=flanking, defies_mark=defies_mark))
            for target in targets
            for flanking in ((False, False, True) if power.shape == "melee" else (False,))
        ]
        mean = fmean(
            forecast.attack_only.mean_damage if isinstance(forecast, Forecast) else 0.0 for forecast in forecasts
        )
        return mean * (CROWD if power.shape in AREAS or power.targets > 1 else 1)

    def _offense(self, attacker: Capabilities, targets: list[Capabilities], defies_mark: bool = False) -> float:
        damages = (self._damage(attacker, power, targets, defies_mark) for power in _staples(attacker.creature))
        return max(damages, default=0.0)

    def _output(self, capabilities: Capabilities) -> float:
        """What a creature gets done in a turn: its damage, less what it loses by not moving or not obeying."""
        if not capabilities.acts:
            return 0.0
        creature = capabilities.creature
        controls = every_outcome(lambda dice: self.rules.control(capabilities, dice).by)
        loyalty = sum(_LOYALTY[by] * chance for by, chance in controls)
        attack = ActionCost("use", next(iter(_staples(creature)), creature.powers[0]))
        paid = self.cached_rules.pay(capabilities, self.rules.budget(_FIRST_SLOT), attack)
        if isinstance(paid, str):
            return 0.0
        allowance = self.cached_rules.allowance(capabilities, "walk")
        stuck = isinstance(self.cached_rules.pay(capabilities, paid, ONE_STEP), str)
        mobility = (
            0.0
            if stuck or isinstance(allowance, str)
            else min(MOST_MOBILITY, allowance.points / max(1, creature.speed))
        )
        needs_legs = SHOOTERS_LEGS if self.rating(creature).shooter else FIGHTERS_LEGS
        return self._offense(capabilities, self._foes[creature][:1]) * loyalty * (1 - needs_legs * (1 - mobility))

    def _status_worth(self, creature: Creature, status_effect: StatusEffect) -> float:
        """To its bearer, over all the time that it usually lasts: negative if it is harmful."""
        plain, changed, foes = self.fresh(creature), self.fresh(creature, status_effect), self._foes[creature]
        output = 0.0 if status_effect.until == "start_of_target_turn" else self._output(changed) - self._output(plain)
        spared = fmean(self._offense(foe, [plain]) - self._offense(foe, [changed]) for foe in foes[:2])
        worth = output + ATTACKERS * spared + status_effect.regeneration * WOUNDED
        for damage, share in (
            (status_effect.ongoing, 1.0),
            (status_effect.exposes, LANDS),
            (status_effect.punishes, DEFIANCE),
        ):
            worth -= damage.roll.mean * share if damage else 0.0
        if "marked" in status_effect.conditions:
            worth -= DEFIANCE * (self._offense(plain, foes[:1]) - self._offense(plain, foes[:1], defies_mark=True))
        if aura := status_effect.aura:
            granted = abs(self._status_worth(creature, aura.grants)) / 2 if aura.grants else 0.0
            worth += CROWD * (granted + (aura.damage.roll.mean if aura.damage else 0.0))
        clock = self.rules.ticks_per_round
        turns = (
            min(_MOST_TURNS, status_effect.ticks / clock)
            if status_effect.ticks and clock
            else _TURNS.get(status_effect.until, 1.0)
        )
        return worth * turns


def _quarry_damage(creature: Creature) -> float:
    """What it adds to a turn's attack by laying a target open first."""
    quick = [power for power in creature.powers if power.usage == "at_will" and power.action in ("minor", "free")]
    imposed = [effect.status_effect for power in quick for effect in power.always if isinstance(effect, ApplyStatus)]
    return max(
        (LANDS * status_effect.exposes.roll.mean for status_effect in imposed if status_effect.exposes), default=0.0
    )


def _staples(creature: Creature) -> list[Power]:
    """The attacks that it can make turn after turn."""
    return [
        power
        for power in creature.powers
        if power.hostile and power.attack and power.attack.damage and power.usage == "at_will" and not power.triggers
    ]
