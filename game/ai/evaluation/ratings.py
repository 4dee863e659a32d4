"""Rates how dangerous each kind of creature is, and what a status on it is worth. All in hit points."""

from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean

from msgspec.structs import replace

from game.model.creatures import Capabilities, Creature, HealthState
from game.model.effects import AddUnit, ApplyStatus, GrantUse
from game.model.fields import Frozen
from game.model.powers import AREAS, MELEE, Power
from game.model.scenario import Scenario
from game.model.statuses import Duration, StatusEffect
from game.model.turns import ONE_STEP, ActionCost, Budget, Slot
from game.model.words import canonical
from game.rules.enumeration import every_outcome
from game.rules.protocol import AttackFacts
from game.rules.registry import cached_rules

SAMPLE_ENEMIES = 3
AREA_TARGETS = 1.4
"""Creatures that an area or a volley usually catches."""
ATTACKERS = 1.3
"""Attacks that a creature usually suffers in a round."""
HIT_CHANCE = 0.6
"""How often an attack usually hits."""
DEFIES_MARK = 0.4
"""How often a marked creature attacks someone else."""

CONDITIONAL = 0.6
"""How often the tests on a bonus usually pass."""
REGENERATES = 0.6
"""How often regeneration has something to heal."""
SHOOTER_STUCK, FIGHTER_STUCK = 0.1, 0.35
"""The share of its damage that a creature loses if it cannot move."""
LEAST_SHARE = 0.1
"""Even against an enemy that its at-will attacks cannot hurt, a creature may have a power that can."""
MOST_MOBILITY = 1.5
MOST_TOUGHNESS = 3.0
HP_PER_THREAT = 50
"""Even a creature with no attack is as much of a threat as its hit points over this."""
_CONTROL = {"owner": 1.0, "nobody": 0.0, "opponent": -0.7}
CACHE_SIZE = 4096
_MOST_TURNS = 2.5
_TURNS: dict[Duration, float] = {"save_ends": 1.8, "end_of_encounter": _MOST_TURNS, "end_of_round": 0.5}
_FIRST_SLOT = Slot(1, 1, 0, 0)

Newcomers = tuple[tuple[str, str], ...]
"""The kind and the side of each sort of creature that has come to light since the battle began."""


class Rating(Frozen):
    threat: float
    """The damage of its best at-will attack."""
    melee: float
    shot: float
    """The damage of its best at-will attack from a distance."""
    shot_range: int
    shooter: bool
    """Whether it prefers to keep its distance."""
    tick_value: float
    """What one tick of the clock is worth to it; 0 where there is no clock."""
    reach: int
    """Of its basic melee attack."""
    range: int
    """Of its best at-will attack."""
    area: float
    """The damage of its best attack that can catch a group, or 0."""


class Ratings:
    """Ratings from forecasts against the known enemies, so they hold for any rule set and any content."""

    def __init__(self, scenario: Scenario, newcomers: Newcomers = ()) -> None:
        self.cached_rules = cached_rules(scenario.rules)
        self.rules, self._scenario = self.cached_rules.rules, scenario
        sides: dict[str, set[str]] = {}
        roster = [*[(setup.kind, setup.side) for setup in scenario.units], *newcomers]
        for kind, side in roster:
            sides.setdefault(kind, set()).add(side)
        sides |= {kind: set(scenario.sides) for kind in with_summoned_kinds(scenario, sides) if kind not in sides}
        self.creatures = creatures = {kind: scenario.creatures[kind] for kind in sorted(sides)}
        self.enemies: dict[Creature, list[Capabilities]] = {}
        """A few typical enemies of each creature."""
        for kind, creature in creatures.items():
            enemies = [self.unhurt(other) for name, other in creatures.items() if len(sides[name] | sides[kind]) > 1]
            sample = enemies[:: max(1, len(enemies) // SAMPLE_ENEMIES)][:SAMPLE_ENEMIES]
            self.enemies[creature] = sample or [self.unhurt(creature)]
        self.of_creature = {creature: self._rate(creature) for creature in creatures.values()}
        self.of = {kind: self.of_creature[creature] for kind, creature in creatures.items()}
        hp = sum(creatures[kind].hp for kind, _ in roster)
        threat = sum(self.of[kind].threat for kind, _ in roster)
        self.threat_per_hp, self.mean_threat = threat / hp, threat / len(roster)
        sturdy = [creatures[kind].hp for kind, _ in roster if not creatures[kind].minion]
        self.usual_hp = fmean(sturdy or [1])
        """The mean of those that are not minions."""
        self.status_value = lru_cache(CACHE_SIZE)(self._status_value)
        self.damage_to = lru_cache(CACHE_SIZE)(self._damage_to)
        self.toughness = cache(self._toughness)
        self._turn_value = cache(self._value_per_turn)

    def unhurt(self, creature: Creature, *status: StatusEffect) -> Capabilities:
        return self.cached_rules.capabilities(creature, creature.traits + status, HealthState())

    def powers(self, capabilities: Capabilities) -> tuple[Power, ...]:
        """Returns what `Unit.powers` would be for an imagined unit."""
        return self._scenario.powers_of(capabilities.creature, capabilities.status_effects)

    def stages(self, user: Capabilities, effect: GrantUse) -> list[Power]:
        """Returns what `stage_powers` would for an imagined unit."""
        own = self.powers(user)
        basics = [next((each for each in own if kind in (each.key, each.replaces)), None) for kind in effect.basics]
        return [each for each in (*map(self._scenario.shared_power, effect.powers), *basics) if each]

    def tested_names(self) -> frozenset[str]:
        """Returns the names of the statuses that some test of a known creature looks for."""
        creatures = self.creatures.values()
        powers = [power for creature in creatures for power in creature.powers + creature.shared_powers]
        statuses = [e.status_effect for power in powers for e in power.effects if isinstance(e, ApplyStatus)]
        tests = [test for power in powers for test in (*power.tests, *[t for one in power.triggers for t in one.when])]
        traits = [trait for creature in creatures for trait in creature.traits]
        tests += [test for status in (*statuses, *traits) for test in (*status.tests, *status.only_while)]
        words = {test.name for test in tests if test.facts == ("has",) and not test.negated}
        return frozenset([status.name for status in statuses if canonical(status.name) in words])

    def shared_power(self, key: str | None) -> Power | None:
        return self._scenario.shared_power(key) if key else None

    def at_will_attacks(self, capabilities: Capabilities) -> list[Power]:
        """Returns the damaging powers that it can use turn after turn."""
        damaging = [power for power in self.powers(capabilities) if power.offensive and power.deals_damage]
        return [power for power in damaging if power.usage == "at_will" and not power.triggers]

    def usual_damage(self, creature: Creature, power: Power) -> float:
        return self._damage(self.unhurt(creature), power, self.enemies[creature])

    def _damage_to(self, kind: str, target: str) -> float:
        """Returns a kind's threat, scaled by how much harder or easier than usual another is to hurt."""
        creature = self.creatures[kind]
        attacker = self.unhurt(creature)
        usual = self.offense(attacker, self.enemies[creature])
        share = self.offense(attacker, [self.unhurt(self.creatures[target])]) / usual if usual else 1.0
        return self.of[kind].threat * max(LEAST_SHARE, share)

    def usual_threat_to(self, kind: str) -> float:
        """Returns the mean threat of a kind's typical enemies."""
        return fmean([self.of_creature[enemy.creature].threat for enemy in self.enemies[self.creatures[kind]]])

    def _toughness(self, kind: str) -> float:
        """Returns what one of a kind's hit points is worth against its enemies' attacks, where 1 is usual."""
        creature, usual = self.creatures[kind], self.usual_threat_to(kind)
        suffered = fmean([self.offense(enemy, [self.unhurt(creature)]) for enemy in self.enemies[creature]])
        return max(1 / MOST_TOUGHNESS, usual / max(suffered, usual / MOST_TOUGHNESS))

    def ticks(self, creature: Creature, cost: ActionCost) -> int:
        """Returns how much later an action makes the next turn."""
        capabilities, budget = self.unhurt(creature), self.rules.budget(_FIRST_SLOT)
        paid = self.cached_rules.pay(capabilities, budget, cost)
        return 0 if isinstance(paid, str) else self._clock(paid) - self._clock(budget)

    def _clock(self, budget: Budget) -> int:
        slot = self.rules.next_slot(_FIRST_SLOT, budget)
        return slot.round * self.rules.ticks_per_round + slot.tick

    def _rate(self, creature: Creature) -> Rating:
        unhurt = self.unhurt(creature)
        attacks = [(self.usual_damage(creature, power), power) for power in self.at_will_attacks(unhurt)]
        threat, best = max(attacks, key=lambda attack: attack[0], default=(0.0, creature.powers[0]))
        threat = max(threat + _exposing_damage(self.powers(unhurt)), creature.hp / HP_PER_THREAT)
        melee = max((damage for damage, power in attacks if power.shape == "melee"), default=0.0)
        shots = [(damage, power.range) for damage, power in attacks if power.shape in ("ranged", "area")]
        shot, shot_range = max(shots, default=(0.0, 0))
        ticks = self.ticks(creature, ActionCost("use", best))
        reach = next((power.range for power in creature.powers if power.key == MELEE), 1)
        areas = [power for power in creature.powers if power.shape in AREAS and power.offensive]
        area = max([self.usual_damage(creature, power) for power in areas], default=0.0)
        tick_value = threat / (2 * ticks) if ticks else 0.0
        return Rating(threat, melee, shot, shot_range, shot > melee, tick_value, reach, best.range, area)

    def _damage(
        self,
        attacker: Capabilities,
        power: Power,
        targets: list[Capabilities],
        defies_mark: bool = False,
        later: bool = False,
    ) -> float:
        """Returns the mean damage of a power with its stages, unless it is itself a `later` one."""
        forecasts = [
            self.cached_rules.forecast(AttackFacts(attacker, target, power, flanking=flanking, defies_mark=defies_mark))
            for target in targets
            for flanking in ((False, False, True) if power.shape == "melee" else (False,))
        ]
        mean = fmean(0.0 if isinstance(forecast, str) else forecast.mean_damage for forecast in forecasts)
        if power.has_stages and not later:
            hit = fmean(0.0 if isinstance(forecast, str) else forecast.hit for forecast in forecasts)
            for effects, chance in ((power.hit, hit), (power.miss, 1 - hit), (power.always, 1.0)):
                for stages in [self.stages(attacker, each) for each in effects if isinstance(each, GrantUse)]:
                    mean += chance * max(
                        [self._damage(attacker, one, targets, later=True) for one in stages], default=0
                    )
        return mean * (AREA_TARGETS if power.shape in AREAS or power.targets > 1 else 1)

    def offense(self, attacker: Capabilities, targets: list[Capabilities], defies_mark: bool = False) -> float:
        """Returns the mean damage of its best at-will attack on some targets."""
        damages = (self._damage(attacker, power, targets, defies_mark) for power in self.at_will_attacks(attacker))
        return max(damages, default=0.0)

    def _output(self, capabilities: Capabilities) -> float:
        """Returns a creature's damage in a turn, less what it loses by not moving or not obeying."""
        if not capabilities.acts:
            return 0.0
        creature = capabilities.creature
        controls = every_outcome(lambda dice: self.rules.control(capabilities, dice).by)
        control = sum(_CONTROL[by] * chance for by, chance in controls)
        attack = ActionCost("use", next(iter(self.at_will_attacks(capabilities)), creature.powers[0]))
        paid = self.cached_rules.pay(capabilities, self.rules.budget(_FIRST_SLOT), attack)
        if isinstance(paid, str):
            return 0.0
        allowance = self.cached_rules.allowance(capabilities, "walk")
        stuck = isinstance(self.cached_rules.pay(capabilities, paid, ONE_STEP), str)
        points = 0 if stuck or isinstance(allowance, str) else allowance.points
        mobility = min(MOST_MOBILITY, points / max(1, creature.speed))
        stuck_loss = SHOOTER_STUCK if self.of_creature[creature].shooter else FIGHTER_STUCK
        return self.offense(capabilities, self.enemies[creature][:1]) * control * (1 - stuck_loss * (1 - mobility))

    def _status_value(self, bearer: Capabilities, status: StatusEffect) -> float:
        """Returns a status's value to its bearer over its usual duration: negative if it is harmful."""
        value = self._turn_value(bearer.creature, status)
        for damage, share in ((status.ongoing, 1.0), (status.punishes, DEFIES_MARK)):
            value -= self.cached_rules.mean_damage_taken(bearer, damage) * share if damage else 0.0
        return value * self.turns(status)

    def turns(self, status: StatusEffect) -> float:
        """Returns how many turns a status usually lasts."""
        clock = self.rules.ticks_per_round
        turns = min(_MOST_TURNS, status.ticks / clock) if status.ticks and clock else _TURNS.get(status.until, 1.0)
        return min(turns, 1.0) if status.ends_on or status.failed_save else turns

    def _value_per_turn(self, creature: Creature, status: StatusEffect) -> float:
        """Returns a status's value in one turn, without the damage that it deals to its bearer."""
        if (surer := _without_tests(status)) != status:  # no typical attack would pass them
            return CONDITIONAL * self._value_per_turn(creature, surer)
        plain, changed, enemies = self.unhurt(creature), self.unhurt(creature, status), self.enemies[creature]
        output = 0.0 if status.until == "start_of_target_turn" else self._output(changed) - self._output(plain)
        spared = fmean(self.offense(enemy, [plain]) - self.offense(enemy, [changed]) for enemy in enemies[:2])
        value = output + ATTACKERS * spared + status.regeneration * REGENERATES
        value -= status.exposes.roll.mean * HIT_CHANCE if status.exposes else 0.0
        if "marked" in status.conditions:
            value -= DEFIES_MARK * (self.offense(plain, enemies[:1]) - self.offense(plain, enemies[:1], True))
        if aura := status.aura:
            granted = abs(self._status_value(plain, aura.grants)) / 2 if aura.grants else 0.0
            dealt = [self.cached_rules.mean_damage_taken(enemy, aura.damage) for enemy in enemies if aura.damage]
            value += AREA_TARGETS * (granted + sum(dealt) / len(enemies))
        return value


def with_summoned_kinds(scenario: Scenario, kinds: Iterable[str]) -> list[str]:
    """Returns some kinds of creature, and all that they could bring into the battle."""
    found = list(dict.fromkeys(kinds))
    for kind in found:
        creature = scenario.creatures[kind]
        effects = [effect for power in creature.powers + creature.shared_powers for effect in power.effects]
        added = [*creature.summons, *[effect.setup.kind for effect in effects if isinstance(effect, AddUnit)]]
        found += [each for each in dict.fromkeys(added) if each not in found]
    return found


def _without_tests(status: StatusEffect) -> StatusEffect:
    bonuses = tuple([replace(bonus, when=()) for bonus in status.bonuses])
    extra_damage = tuple([replace(damage, when=()) for damage in status.extra_damage])
    return replace(status, bonuses=bonuses, extra_damage=extra_damage, only_while=())


def _exposing_damage(powers: tuple[Power, ...]) -> float:
    """Returns the damage that a creature adds to a turn by first applying a status that `exposes` the target."""
    quick = [power for power in powers if power.usage == "at_will" and power.action in ("minor", "free")]
    applied = [effect.status_effect for power in quick for effect in power.always if isinstance(effect, ApplyStatus)]
    return max((HIT_CHANCE * status.exposes.roll.mean for status in applied if status.exposes), default=0.0)
