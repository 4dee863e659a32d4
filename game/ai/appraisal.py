"""What a use of a power is worth, in hit points, judged by its forecast and its effects."""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ratings import Ratings
from game.ecs.units import Unit
from game.model.creatures import Creature, Stance, Vigor
from game.model.effects import Bolster, Cure, Effect, Force, GrantSave, Harm, Heal, Impose, Relocate, Topple
from game.model.frozen import Frozen
from game.model.lasting import PRONE, Lasting
from game.model.powers import Power, Usage
from game.model.turns import Deed
from game.rules.protocol import AttackFacts

FOCUS = 0.45
"""How much more a point of damage counts on a creature that is dangerous for the hit points it has left."""
BOUNTY = 1.2
"""Turns of its damage that downing a creature saves."""
MOST_TEMPTING = 2.5
"""The most that a creature counts as dangerous for its hit points, against an ordinary one."""
LEADER = 2.0
REVIVAL = 2.5
HEALING = 0.85
FOLLOW_UP = 0.4
TOPPLED = 0.4
"""The share of being prone for good that it costs to be knocked down."""
REDUNDANT = 0.2
"""The share of an effect's worth that is left on a creature that already has it."""
MAY_BE_WASTED = 0.5
"""The share that counts of healing or temporary hit points whose need is not known."""
NUDGE, FARTHEST_NUDGE = 0.03, 3
"""The share of its threat that moving a creature is worth for each square, and for how many."""
URGENCY, SCRATCH = 1.5, 0.15
"""Healing counts by `URGENCY` less the share of its hit points that a bloodied creature has, and else by `SCRATCH`."""
SAVE_CHANCE = 0.5
_MANA_RESERVE = 0.5
_RESERVE: dict[Usage, float] = {"at_will": 0.0, "recharge": 0.1, "encounter": 0.3, "daily": 0.5}
_REMEMBERED = 4096


class Option(NamedTuple):
    """One power against one target, but for that target's hit points."""

    power: Power
    hit: float
    capped: tuple[float, ...]
    """The mean damage to a target with so many hit points, up to the most that the power can do."""
    at_least: tuple[float, ...]
    rider: float
    """The harm of its effects on a target that survives."""
    own: float
    """The good of its effects on the user and its allies, less the time that it takes."""
    reserve: float
    """What is lost by not having it later, with the whole battle still to come."""
    force: Force | None


class Family(Frozen, eq=False):
    """Attacks that reach their targets alike, so that one look at the board serves them all."""

    lead: Power
    powers: tuple[Power, ...]
    after_move: bool = False
    """They can still be afforded after a move."""


class Stake(NamedTuple):
    """What hurting one creature is worth to its enemies."""

    hp: int
    weight: float
    bounty: float


def harm(option: Option, stake: Stake) -> float:
    hp, weight, bounty = stake
    capped = option.capped
    if hp >= len(capped):
        return capped[-1] * weight + option.rider
    down = option.at_least[hp]
    return capped[hp] * weight + down * bounty + (1 - down) * option.rider


class Appraiser:
    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.option = lru_cache(_REMEMBERED)(self._option)
        """None if the rule set refuses it."""
        self._family_options = lru_cache(_REMEMBERED)(self._options_of)
        self._as_attacker = lru_cache(_REMEMBERED // 4)(self._attacking_part)
        self._as_target = lru_cache(_REMEMBERED // 4)(self._defending_part)

    def stake(self, unit: Unit) -> Stake:
        health, threat = unit.state.health, self.ratings.of[unit.id].threat
        hp = max(1, health.hp + health.temporary_hp)
        weight = 1 - FOCUS + FOCUS * min(MOST_TEMPTING, threat / (hp * self.ratings.threat_per_hp))
        if unit.leader:
            return Stake(hp, weight * LEADER, threat * BOUNTY + unit.creature.hp * LEADER)
        return Stake(hp, weight, threat * BOUNTY)

    def options(self, facts: AttackFacts, family: Family) -> tuple[Option, ...]:
        """`facts` are those of the family's lead. What cannot bear on the attack is left out, so few cases remain."""
        attacker, minds_blood = self._as_attacker(facts.attacker)
        target = self._as_target(facts.target, minds_blood or bool(facts.exposed))
        return self._family_options(replace(facts, attacker=attacker, target=target), family)

    def _options_of(self, facts: AttackFacts, family: Family) -> tuple[Option, ...]:
        return tuple([option for power in family.powers if (option := self.option(replace(facts, power=power)))])

    def _attacking_part(self, stance: Stance) -> tuple[Stance, bool]:
        """Also whether it matters to this attacker that a target is bloodied."""
        damages = [damage for power in stance.creature.powers if power.attack for damage in power.attack.damage]
        whens = {each.when for each in damages}
        whens.update(each.when for lasting in stance.lasting for each in lasting.bonuses + lasting.extra_damage)
        return self._part(stance, True, "bloodied" in whens), "target_bloodied" in whens

    def _defending_part(self, stance: Stance, minds_blood: bool) -> Stance:
        wary = any(bonus.when != "always" for lasting in stance.lasting for bonus in lasting.bonuses)
        return self._part(stance, False, minds_blood or wary)

    def _part(self, stance: Stance, attacking: bool, minds_blood: bool) -> Stance:
        kept = sorted(
            (each for each in stance.lasting if _bears_on_attack(each, attacking)), key=lambda each: each.name
        )
        vigor = Vigor(stance.vigor.state, stance.vigor.bloodied and minds_blood, stance.vigor.strain * attacking)
        return self.ratings.referee.stance(stance.creature, tuple(kept), vigor)

    def usual_worth(self, creature: Creature, power: Power) -> float:
        """Of an attack on an ordinary, unhurt enemy."""
        user, foes = self.ratings.fresh(creature), self.ratings.foes(creature)
        options = [self.option(AttackFacts(user, foe, power)) for foe in foes]
        return fmean(option.capped[-1] + option.rider + max(0.0, option.own) if option else 0.0 for option in options)

    def _option(self, facts: AttackFacts) -> Option | None:
        power, user = facts.power, facts.attacker
        forecast = self.ratings.referee.forecast(facts) if power.attack else None
        if isinstance(forecast, str):
            return None
        hit, at_least = (forecast.hit, forecast.at_least) if forecast else (1.0, (1.0,))
        rider, own, force = 0.0, -self.time(user, power), None
        for effects, chance in ((power.hit, hit), (power.miss, 1 - hit), (power.always, 1.0)):
            for effect in effects:
                if effect.to == "target":
                    rider += chance * (self._follow_up(effect, facts) - self.boon(effect, facts.target))
                    force = effect if isinstance(effect, Force) and not force else force
                else:
                    own += chance * self.boon(effect, user)
        return Option(power, hit, _capped(at_least), at_least, rider, own, self.reserve(user, power), force)

    def _follow_up(self, effect: Effect, facts: AttackFacts) -> float:
        """A hold is worth more to a creature that can do something with it."""
        if not isinstance(effect, Impose) or effect.lasting.until != "held" or "held" in facts.power.needs:
            return 0.0
        creature = facts.attacker.creature
        follow_ups = [self.usual_worth(creature, p) for p in creature.powers if "held" in p.needs and p.attack]
        return FOLLOW_UP * max(follow_ups, default=0.0)

    def time(self, user: Stance, power: Power) -> float:
        tempo = self.ratings.rating(user.creature).tempo
        return tempo * self.ratings.ticks(user.creature, Deed("use", power)) if tempo else 0.0

    def reserve(self, user: Stance, power: Power) -> float:
        share = _RESERVE[power.usage] + _MANA_RESERVE * power.mana / max(1, user.creature.mana)
        return share * self.ratings.rating(user.creature).threat

    def boon(self, effect: Effect, stance: Stance) -> float:
        """The good that an effect usually does its recipient: negative if it harms."""
        ratings, creature = self.ratings, stance.creature
        match effect:
            case Impose(lasting=lasting):
                idle = lasting in stance.lasting or (lasting.conditions and stance.conditions >= {*lasting.conditions})
                return ratings.lasting_worth(creature, lasting) * (REDUNDANT if idle else 1.0)
            case Topple():
                return 0.0 if "prone" in stance.conditions else TOPPLED * ratings.lasting_worth(creature, PRONE)
            case Harm(damage=damage):
                return -damage.roll.mean
            case Heal(roll=roll) | Bolster(roll=roll):
                return MAY_BE_WASTED * roll.mean
            case Force(squares=squares) | Relocate(squares=squares):
                nudge = NUDGE * min(FARTHEST_NUDGE, squares) * ratings.rating(creature).threat
                return nudge if isinstance(effect, Relocate) and effect.to != "target" else -nudge
        return 0.0

    def aid(self, effect: Effect, unit: Unit) -> float:
        """The good that an effect does this very creature, as it is now."""
        health, creature = unit.state.health, unit.creature
        match effect:
            case Heal(roll=roll, surge=surge):
                amount = roll.mean + (creature.surge_value if surge and health.surges else 0)
                restored = min(amount, creature.hp - max(0, health.hp))
                if health.hp <= 0:
                    return restored and restored + REVIVAL * self.ratings.of[unit.id].threat
                urgency = (URGENCY - health.hp / creature.hp) if unit.stance.vigor.bloodied else SCRATCH
                return restored * HEALING * urgency * (LEADER if unit.leader else 1)
            case Cure(conditions=conditions):
                cured = [each.lasting for each in unit.statuses if {*each.lasting.conditions} & {*conditions}]
                return -sum(
                    self.ratings.lasting_worth(creature, replace(each, until="end_of_encounter")) for each in cured
                )
            case GrantSave():
                savable = [each.lasting for each in unit.statuses if each.lasting.until == "save_ends"]
                return -SAVE_CHANCE * sum(self.ratings.lasting_worth(creature, each) for each in savable)
            case Bolster(roll=roll):
                return MAY_BE_WASTED * max(0.0, roll.mean - health.temporary_hp)
            case Impose(lasting=lasting) if lasting in unit.stance.lasting:
                return 0.0
        return self.boon(effect, unit.stance) if unit.stance.conscious else 0.0


def _bears_on_attack(lasting: Lasting, attacking: bool) -> bool:
    """A mark does, but through the facts of the attack."""
    offense = [bonus.to in ("attack", "damage") for bonus in lasting.bonuses if bonus.to not in ("speed", "saves")]
    has_condition = any(condition not in ("marked", "ongoing") for condition in lasting.conditions)
    return has_condition or attacking in offense or bool(lasting.extra_damage if attacking else lasting.wards)


@lru_cache(maxsize=1024)
def _capped(at_least: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(accumulate(at_least[1:], initial=0.0))
