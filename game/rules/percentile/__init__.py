"""The `percentile` rule set, after Blood of Creation: spot first, then a damage roll against a defense roll."""

from typing import cast

from game.model.creatures import Capabilities, Creature
from game.model.dice import Dice
from game.model.powers import Power
from game.model.rolls import AttackRoll, Check
from game.model.statuses import StatusEffect
from game.rules.bonuses import bonuses, modified_speed, total
from game.rules.percentile import attack, order
from game.rules.percentile.attack import DAMAGE_ROLL, DEFENSE_ROLL, SPELL_NEED, defense_roll, spell_penalties
from game.rules.percentile.creature import (
    CONDITIONS,
    FEET_PER_SQUARE,
    HOUSE,
    PercentileCreature,
    PercentilePower,
    capabilities,
    creature_of,
    health_state,
)
from game.rules.percentile.reference import REFERENCE
from game.rules.percentile.sheets import CONTENT
from game.rules.percentile.terms import COVER, FLANKING, TERMS
from game.rules.protocol import SavingThrow
from game.rules.simple import SimpleRules


class Percentile(SimpleRules):
    name = "percentile"
    title = "Percentile"
    blurb = "Quick and deadly. Spot the enemy first; then one whole side acts, and damage rolls meet defense rolls."
    reference = REFERENCE
    terms, flanking, cover = TERMS, FLANKING, COVER
    creature_type = PercentileCreature
    content = CONTENT
    conditions = CONDITIONS
    hazard_damage = 1

    health_state = staticmethod(health_state)
    capabilities = staticmethod(capabilities)
    open_battle = staticmethod(order.open_battle)
    reorder_turns = staticmethod(order.reorder_turns)
    prepare_attack = staticmethod(attack.prepare_attack)
    attack_roll = staticmethod(attack.attack_roll)
    break_down_attack = staticmethod(attack.break_down_attack)

    def saving_roll(self, capabilities: Capabilities, dice: Dice, keyword: str = "") -> Check:
        modifiers = bonuses(capabilities, {"saves"}, keyword=keyword)
        return attack.roll_d100("saving roll", HOUSE.saving_roll, modifiers, dice)

    def saving_throw(self, capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
        return SavingThrow(self.saving_roll(capabilities, dice, status_effect.keyword))

    def stats(self, capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
        creature = creature_of(capabilities)
        if creature.prop:
            return (("Defense", str(defense_roll(capabilities))),) * creature.prop.breakable
        casts = any(power.method == "spell" and power.attack for power in creature.powers)
        if_any = {
            "Spells": total(spell_penalties(capabilities)) * casts,
            "Spot": creature.spot,
            "Hiding": creature.hiding,
        }
        return (
            ("Defense", str(defense_roll(capabilities))),
            ("STR", str(creature.strength)),
            ("DEX", str(creature.dexterity)),
            ("INT", str(creature.intelligence)),
            ("CON", str(creature.hp)),
            ("Speed", f"{modified_speed(capabilities) * FEET_PER_SQUARE} feet"),
            *((label, f"{value:+}") for label, value in if_any.items() if value),
        )

    def describe_attack(self, creature: Creature, power: Power) -> str:
        power = cast(PercentilePower, power)
        if power.attack is None:
            return ""
        terms = [" ".join([str(each.roll), *each.types, "against the defense roll"]) for each in power.attack.damage]
        if power.method == "shot":
            beyond = f"+{HOUSE.need_per_foot_beyond} a foot beyond"
            terms.insert(0, f"needs {HOUSE.need_within_range} within {power.range * FEET_PER_SQUARE} feet, {beyond}")
        elif power.method == "spell":
            failure = cast(PercentileCreature, creature).spell_failure
            terms.insert(0, f"needs {SPELL_NEED}" + (f" at {-failure}" if failure else ""))
        return "; ".join(terms)

    def describe_result(self, attack_roll: AttackRoll) -> str:
        totals = {check.name: check.total for check in attack_roll.checks}
        if DAMAGE_ROLL in totals:
            return f"{totals[DAMAGE_ROLL]} against {totals[DEFENSE_ROLL]}"
        [accuracy] = attack_roll.checks
        return f"{accuracy.total}, needs {accuracy.needs[0]}"


RULES = Percentile()
