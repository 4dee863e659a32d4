"""The pieces of this package, put together to meet the Protocol."""

from collections.abc import Callable, Mapping
from typing import get_args

from game.model.creatures import Creature
from game.model.statuses import Condition, StatusEffect
from game.model.turns import Slot, Verb
from game.rules.d20 import attack, creature, damage, initiative, movement, preparing, saves, terms, turn
from game.rules.d20.conditions import RULE_OF, capabilities
from game.rules.d20.reference import REFERENCE
from game.rules.d20.sheets import CONTENT
from game.rules.protocol import Page, UnitFacts


class D20:
    name = "d20"
    title = "d20"
    blurb = "Heroes and monsters with three actions a turn, powers, marks and conditions."
    reference: tuple[Page, ...] = REFERENCE
    creature_type: type[Creature] = creature.D20Creature
    content = CONTENT
    conditions: Mapping[Condition, str] = RULE_OF
    verbs: frozenset[Verb] = frozenset(get_args(Verb))
    surprise: StatusEffect | None = initiative.SURPRISED
    hazard_damage = 5
    ticks_per_round = 0
    tick_name = ""

    health_state = staticmethod(creature.health_state)
    capabilities = staticmethod(capabilities)

    open = staticmethod(initiative.open_battle)
    next_slot = staticmethod(initiative.next_slot)

    control = staticmethod(turn.control)
    budget = staticmethod(turn.budget)
    pay = staticmethod(turn.pay)
    allowance = staticmethod(movement.allowance)

    prepare_attack = staticmethod(preparing.prepare_attack)
    attack_roll = staticmethod(attack.attack_roll)
    resist_damage = staticmethod(damage.resist_damage)
    saving_roll = staticmethod(saves.saving_roll)
    saving_throw = staticmethod(saves.saving_throw)
    death_save = staticmethod(saves.death_save)

    card = staticmethod(terms.card)
    actions_left = staticmethod(turn.actions_left)
    attack_terms = staticmethod(terms.attack_terms)
    verdict = staticmethod(attack.verdict)

    def arrange(
        self,
        queue: tuple[Slot, ...],
        last: Slot | None,
        unit: Callable[[int], UnitFacts],
        engaged: Callable[[str], bool],
    ) -> tuple[Slot, ...]:
        return queue
