"""The `glance` rule set, after Quest of Destiny: two armor classes, and a clock of segments."""

from collections.abc import Mapping

from game.model.creatures import Creature
from game.model.statuses import Condition, StatusEffect
from game.rules import move_and_attack, reduction
from game.rules.glance import attack_rolls, clock, creatures, preparing, saves, terms
from game.rules.glance.reference import REFERENCE
from game.rules.glance.sheets import CONTENT
from game.rules.protocol import Page, RuleSet


class Glance:
    name = "glance"
    title = "Glance"
    blurb = "Armor turns blows into glances, and every deed costs time, so light weapons get more turns."
    reference: tuple[Page, ...] = REFERENCE
    creature_type: type[Creature] = creatures.GlanceCreature
    content = CONTENT
    conditions: Mapping[Condition, str] = creatures.CONDITIONS
    verbs = move_and_attack.VERBS
    surprise: StatusEffect | None = None
    hazard_damage = 5
    ticks_per_round = clock.SEGMENTS_PER_ROUND
    tick_name = "segment"

    health_state = staticmethod(creatures.health_state)
    capabilities = staticmethod(creatures.capabilities)

    open = staticmethod(clock.open_battle)
    next_slot = staticmethod(clock.next_slot)
    arrange = staticmethod(clock.arrange)

    control = staticmethod(move_and_attack.control)
    budget = staticmethod(move_and_attack.budget)
    pay = staticmethod(clock.pay)
    allowance = staticmethod(clock.allowance)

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


RULES: RuleSet = Glance()
