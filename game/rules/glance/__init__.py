"""The `glance` rule set, after Quest of Destiny: two armor classes, and a clock of segments."""

from typing import cast

from msgspec.structs import replace

from game.model.conditions import Condition
from game.model.creatures import Capabilities, Creature
from game.model.dice import Dice
from game.model.effects import ApplyStatus
from game.model.powers import MELEE, Power
from game.model.rolls import AttackRoll, Check
from game.model.statuses import StatusEffect
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind
from game.rules.bonuses import bonuses, condition_refusal, modified_speed, total
from game.rules.glance import attack, clock
from game.rules.glance.attack import defense, format_needs
from game.rules.glance.creature import (
    ATTRIBUTES,
    CONDITIONS,
    DEFENSES,
    HOUSE,
    GlanceCreature,
    GlancePower,
    capabilities,
    creature_of,
    health_state,
)
from game.rules.glance.reference import REFERENCE
from game.rules.glance.sheets import CONTENT
from game.rules.glance.terms import COVER, FLANKING, TERMS
from game.rules.protocol import AttackFacts, SavingThrow
from game.rules.simple import SimpleRules

_CANNOT_MOVE: tuple[Condition, ...] = ("pinned", "grabbed", "immobilized", "prone")
_SHOWN_DEFENSES = ("ac", "fortitude", "reflex", "will", "touch")


class Glance(SimpleRules):
    name = "glance"
    title = "Glance"
    blurb = "Armor turns blows into glances, and every action costs time, so light weapons get more turns."
    reference = REFERENCE
    terms, flanking, cover = TERMS, FLANKING, COVER
    creature_type = GlanceCreature
    content = CONTENT
    conditions = CONDITIONS
    hazard_damage = 5
    ticks_per_round = clock.SEGMENTS_PER_ROUND
    tick_name = "segment"

    health_state = staticmethod(health_state)
    capabilities = staticmethod(capabilities)
    open_battle = staticmethod(clock.open_battle)
    next_slot = staticmethod(clock.next_slot)
    prepare_attack = staticmethod(attack.prepare_attack)
    attack_roll = staticmethod(attack.attack_roll)
    break_down_attack = staticmethod(attack.break_down_attack)

    def has_advantage(self, facts: AttackFacts) -> bool:
        return attack.advantage_cause(facts) is not None

    def pay(self, capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
        if "pinned" in capabilities.conditions and not (cost.power and "holder" in cost.power.needs):
            return "Pinned: it can only break free"
        left = super().pay(capabilities, budget, cost)
        return left if isinstance(left, str) else replace(left, ticks=left.ticks + clock.segments_for(cost))

    def allowance(self, capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
        return condition_refusal(capabilities, _CANNOT_MOVE, "move") or super().allowance(capabilities, move_kind)

    def saving_roll(self, capabilities: Capabilities, dice: Dice) -> Check:
        return _save(capabilities, HOUSE.saving_roll, dice)

    def saving_throw(self, capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
        """Rolls a d20 at or below the score of the attribute that is the status's keyword."""
        return SavingThrow(_save(capabilities, status_effect.keyword or HOUSE.saving_roll, dice))

    def stats(self, capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
        creature = creature_of(capabilities)
        if creature.prop:
            return (("Defense", str(creature.hit_ac)),) * creature.prop.breakable
        weapon = cast(GlancePower, creature.power(MELEE))
        return (
            *((DEFENSES[name], format_needs(defense(capabilities, name))) for name in _SHOWN_DEFENSES),
            ("Speed", str(modified_speed(capabilities))),
            ("Weapon Speed", str(weapon.segments)),
            ("Grapple", f"{creature.grapple:+}"),
            ("Initiative", f"d{creature.initiative_die}, order {creature.initiative_order}"),
            *((f"{attribute.title()} save", str(_save_score(capabilities, attribute))) for attribute in ATTRIBUTES),
        )

    def describe_attack(self, creature: Creature, power: Power) -> str:
        power = cast(GlancePower, power)
        terms = []
        if power.attack:
            rolls = [f"{each.bonus:+} against {DEFENSES[each.defense]}" for each in (power.attack, power.then) if each]
            terms.append(", then ".join(rolls))
            if damage := " + ".join(" ".join([str(each.roll), *each.types]) for each in power.attack.damage):
                terms.append(f"{damage} damage")
        if power.negation:
            terms.append(f"negation {power.negation}")
        if power.critical and power.critical.damage:
            terms.append(f"critical {power.critical.percent}% for +{power.critical.damage}")
        keywords = [effect.status_effect.keyword for effect in power.effects if isinstance(effect, ApplyStatus)]
        terms += dict.fromkeys(f"saves are by {keyword.title()}" for keyword in keywords if keyword)
        return "; ".join([*terms, *[f"Speed {power.segments}"] * bool(power.segments)])

    def describe_result(self, attack_roll: AttackRoll) -> str:
        rolls = [check for check in attack_roll.checks if check.against in DEFENSES.values()]
        last = rolls[-1]
        by_advantage = attack_roll.result in ("hit", "critical") and last.total < last.needs[-1]
        return f"{last.total} against {last.against} {format_needs(last.needs)}{', with advantage' * by_advantage}"


def _save_score(capabilities: Capabilities, attribute: str) -> int:
    score = creature_of(capabilities).saves[ATTRIBUTES.index(attribute)]
    return score + total(bonuses(capabilities, {"saves"}, keyword=attribute))


def _save(capabilities: Capabilities, attribute: str, dice: Dice) -> Check:
    return attack.roll_under(f"{attribute.title()} save", 20, _save_score(capabilities, attribute), dice)


RULES = Glance()
