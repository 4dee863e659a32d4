"""The default rule set: a d20 against a defense, three actions a turn, and powers."""

from typing import get_args

from game.model.creatures import Capabilities, Creature
from game.model.dice import Dice
from game.model.powers import Power
from game.model.rolls import Check, Modifier
from game.model.statuses import StatusEffect
from game.model.turns import Verb
from game.rules.bonuses import bonuses, nonzero, total
from game.rules.d20 import attack, damage, turn
from game.rules.d20.creature import CONDITIONS, DEFENSES, D20Creature, as_d20, capabilities, health_state
from game.rules.d20.reference import REFERENCE
from game.rules.d20.sheets import CONTENT
from game.rules.d20.terms import COVER, FLANKING, TERMS
from game.rules.describe.statuses import describe_damage
from game.rules.protocol import RuleSet, SavingThrow

SAVE, CRITICAL_SAVE = 10, 20


class D20(RuleSet):
    name = "d20"
    title = "d20"
    blurb = "Heroes and monsters with three actions a turn, powers, marks and conditions."
    reference = REFERENCE
    terms, flanking, cover = TERMS, FLANKING, COVER
    creature_type = D20Creature
    content = CONTENT
    conditions = CONDITIONS
    verbs = frozenset(get_args(Verb))
    surprise = turn.SURPRISED
    hazard_damage = 5

    health_state = staticmethod(health_state)
    capabilities = staticmethod(capabilities)
    open_battle = staticmethod(turn.open_battle)
    control = staticmethod(turn.control)
    budget = staticmethod(turn.budget)
    pay = staticmethod(turn.pay)
    allowance = staticmethod(turn.allowance)
    actions_left = staticmethod(turn.actions_left)
    has_advantage = staticmethod(attack.has_advantage)
    prepare_attack = staticmethod(attack.prepare_attack)
    attack_roll = staticmethod(attack.attack_roll)
    break_down_attack = staticmethod(attack.break_down_attack)
    describe_result = staticmethod(attack.describe_result)
    resist_damage = staticmethod(damage.resist_damage)

    def saving_roll(self, capabilities: Capabilities, dice: Dice) -> Check:
        return _save("saving throw", _save_bonuses(capabilities), dice).check

    def saving_throw(self, capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
        """Rolls to end a status. Ongoing damage with no keyword uses the best bonus against its types."""
        types = status_effect.ongoing.types if status_effect.ongoing and not status_effect.keyword else ()
        each = [_save_bonuses(capabilities, keyword) for keyword in types or (status_effect.keyword,)]
        return _save("saving throw", max(each, key=total), dice)

    def death_save(self, capabilities: Capabilities, dice: Dice) -> SavingThrow:
        return _save("death save", (), dice)

    def stats(self, capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
        creature, saves = as_d20(capabilities.creature), total(_save_bonuses(capabilities))
        if creature.prop:
            return (("Defense", str(creature.ac)),) * creature.prop.breakable
        return (
            *((label, str(attack.defense_of(capabilities, defense))) for defense, label in DEFENSES.items()),
            ("Speed", f"{turn.speed(capabilities)}{', flies' if 'flying' in capabilities.ways else ''}"),
            ("Initiative", f"{creature.initiative:+}"),
            *([("Saves", f"{saves:+}")] if saves else []),
            *([("Surge value", str(creature.surge_value))] if creature.hero else []),
        )

    def describe_attack(self, creature: Creature, power: Power) -> str:
        if power.attack is None:
            return ""
        if power.attack.contest:
            own = as_d20(creature)
            return f"Athletics {own.athletics:+} against Fortitude or Acrobatics {own.acrobatics:+} against Reflex"
        roll = f"{power.attack.bonus:+} against {DEFENSES[power.attack.defense]}"
        damage = " plus ".join(map(describe_damage, power.attack.damage))
        return f"{roll}; {damage}" if damage else roll


def _save_bonuses(capabilities: Capabilities, keyword: str = "") -> tuple[Modifier, ...]:
    return nonzero(("saves", as_d20(capabilities.creature).saves)) + bonuses(capabilities, ("saves",), keyword=keyword)


def _save(name: str, modifiers: tuple[Modifier, ...], dice: Dice) -> SavingThrow:
    need = min(SAVE - total(modifiers), CRITICAL_SAVE)
    face = dice.check(20, (need, CRITICAL_SAVE))
    check = Check(name, 20, (face,), modifiers, needs=(SAVE,), passed=face >= need)
    return SavingThrow(check, critical=face == CRITICAL_SAVE)


RULES = D20()
