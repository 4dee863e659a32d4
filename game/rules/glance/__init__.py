"""The `glance` rule set, after Quest of Destiny: two armor classes, and a clock of segments."""

from collections.abc import Mapping

from game.model.creatures import Creature
from game.model.lasting import Condition, Lasting
from game.rules import move_and_attack, reduction
from game.rules.glance import clock, creatures, pricing, saves, strikes, terms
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
    surprise: Lasting | None = None
    hazard_damage = 5
    ticks_per_round = clock.SEGMENTS_PER_ROUND
    tick_name = "segment"

    vigor = staticmethod(creatures.vigor)
    stance = staticmethod(creatures.stance)

    open = staticmethod(clock.open_battle)
    next_slot = staticmethod(clock.next_slot)
    arrange = staticmethod(clock.arrange)

    control = staticmethod(move_and_attack.control)
    budget = staticmethod(move_and_attack.budget)
    pay = staticmethod(clock.pay)
    pace = staticmethod(clock.pace)

    price = staticmethod(pricing.price)
    strike = staticmethod(strikes.strike)
    soak = staticmethod(reduction.soak)
    saving_roll = staticmethod(saves.saving_roll)
    saving_throw = staticmethod(saves.saving_throw)
    death_save = staticmethod(saves.death_save)

    card = staticmethod(terms.card)
    actions_left = staticmethod(move_and_attack.actions_left)
    attack_terms = staticmethod(terms.attack_terms)
    verdict = staticmethod(terms.verdict)


RULES: RuleSet = Glance()
