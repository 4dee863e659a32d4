"""The `percentile` rule set, after Blood of Creation: spot first, then a damage roll against a defense roll."""

from collections.abc import Mapping

from game.model.creatures import Creature
from game.model.statuses import Condition, StatusEffect
from game.rules import move_and_attack, reduction
from game.rules.percentile import attack_rolls, creatures, order, preparing, saves, spotting, terms
from game.rules.percentile.reference import REFERENCE
from game.rules.percentile.sheets import CONTENT
from game.rules.protocol import Page, RuleSet


class Percentile:
    name = "percentile"
    title = "Percentile"
    blurb = "Quick and deadly. Spot the enemy first; then one whole side acts, and damage rolls meet defense rolls."
    reference: tuple[Page, ...] = REFERENCE
    creature_type: type[Creature] = creatures.PercentileCreature
    content = CONTENT
    conditions: Mapping[Condition, str] = creatures.CONDITIONS
    verbs = move_and_attack.VERBS
    surprise: StatusEffect | None = None
    hazard_damage = 1
    ticks_per_round = 0
    tick_name = ""

    health_state = staticmethod(creatures.health_state)
    capabilities = staticmethod(creatures.capabilities)

    open = staticmethod(spotting.open_battle)
    next_slot = staticmethod(order.next_slot)
    arrange = staticmethod(order.arrange)

    control = staticmethod(move_and_attack.control)
    budget = staticmethod(move_and_attack.budget)
    pay = staticmethod(move_and_attack.pay)
    allowance = staticmethod(move_and_attack.allowance)

    prepare_attack = staticmethod(preparing.prepare_attack)
    attack_roll = staticmethod(attack_rolls.attack_roll)
    resist_damage = staticmethod(reduction.resist_damage)
    saving_roll = staticmethod(saves.saving_roll)
    saving_throw = staticmethod(saves.saving_throw)
    death_save = staticmethod(saves.death_save)

    card = staticmethod(terms.card)
    actions_left = staticmethod(move_and_attack.actions_left)
    attack_terms = staticmethod(terms.attack_terms)
    verdict = staticmethod(terms.verdict)


RULES: RuleSet = Percentile()
