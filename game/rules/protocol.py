"""What the engine asks of a rule set. Systems hand it facts; it knows neither the world nor the board."""

from collections.abc import Callable, Mapping
from typing import Literal, Protocol

from game.grid.sight import Cover
from game.model.creatures import Capabilities, Creature, HealthState
from game.model.dice import Dice
from game.model.events import Rolled
from game.model.forecasts import PreparedAttack
from game.model.frozen import Frozen
from game.model.powers import Occasion, Power
from game.model.rolls import AttackRoll, Check, DamageRoll
from game.model.statuses import Condition, Damage, StatusEffect, When
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot, Verb
from game.rules.sheets.base import Content

MAIN_NUMBERS = 4
"""How many of a card's numbers stand out."""


class AttackFacts(Frozen):
    """All that the board has to say about one attack on one target."""

    attacker: Capabilities
    target: Capabilities
    power: Power
    cover: Cover = "none"
    flanking: bool = False
    beyond: int = 0
    """Squares past the power's normal range."""
    occasion: Occasion = "action"
    defies_mark: bool = False
    """The attack leaves out whoever has marked the attacker."""
    marked_target: bool = False
    """By the attacker."""
    exposed: tuple[StatusEffect, ...] = ()
    """What the attacker has laid on the target that `exposes` it."""

    def holds(self, when: When, advantage: bool) -> bool:
        """Whether a bonus or some damage counts in this attack. Advantage is the rule set's to judge."""
        return {
            "always": True,
            "advantage": advantage,
            "flanking": self.flanking,
            "charging": self.occasion == "charge",
            "opportunity": self.occasion == "opportunity",
            "melee": self.power.shape == "melee",
            "ranged": self.power.shape == "ranged",
            "no_cover": self.cover == "none",
            "bloodied": self.attacker.health_state.bloodied,
            "target_bloodied": self.target.health_state.bloodied,
            "target_marked": self.marked_target,
        }[when]


class UnitFacts(Frozen):
    unit: int
    side: str
    capabilities: Capabilities


class OpeningFacts(Frozen):
    units: tuple[UnitFacts, ...]
    """In the map's order."""
    sides: tuple[str, ...]
    surprised: str | None
    watching: str | None
    gaps: Mapping[str, int]
    """Squares from each other side's nearest member to the nearest watcher."""
    progress: tuple[int, ...]
    """What the last `Approach` asked to have back; empty at first."""


class Approach(Frozen):
    """The order is not settled yet: these sides walk so many squares toward the watchers, and `open` is asked again."""

    rolls: tuple[Rolled, ...]
    walks: tuple[tuple[str, int], ...]
    progress: tuple[int, ...]


class Order(Frozen):
    """Everyone's first turn, and what lies on whom until then."""

    rolls: tuple[Rolled, ...]
    slots: tuple[Slot, ...]
    imposed: tuple[tuple[int, StatusEffect], ...] = ()


class Control(Frozen):
    """Who runs a creature in this turn."""

    by: Literal["owner", "nobody", "opponent"] = "owner"
    check: Check | None = None


class SavingThrow(Frozen):
    """A saving throw, or a death save."""

    check: Check
    critical: bool = False
    """It ends every effect that a save ends; for the dying, it spends a surge."""


class Page(Frozen):
    """A topic of the rules reference: headings, each with a short paragraph."""

    title: str
    entries: tuple[tuple[str, str], ...]


class RuleSet(Protocol):
    """Every method is a pure function of its arguments, so its answers may be cached. A `str` answer is a refusal."""

    name: str
    title: str
    blurb: str
    reference: tuple[Page, ...]
    creature_type: type[Creature]
    content: Content
    conditions: Mapping[Condition, str]
    """Those that it has, each with its rule in a sentence."""
    verbs: frozenset[Verb]
    surprise: StatusEffect | None
    """What lies on a side that the map calls surprised, as the battle opens."""
    hazard_damage: int
    ticks_per_round: int
    """0 when it has no clock."""
    tick_name: str

    # Creatures

    def health_state(self, creature: Creature, hp: int, failed_death_saves: int) -> HealthState: ...

    def capabilities(
        self, creature: Creature, status_effects: tuple[StatusEffect, ...], health_state: HealthState
    ) -> Capabilities: ...

    # Who acts next

    def open(self, facts: OpeningFacts, dice: Dice) -> Order | Approach: ...

    def next_slot(self, slot: Slot, budget: Budget) -> Slot:
        """A creature's next turn, given what is left of the one in `slot`."""

    def arrange(
        self,
        queue: tuple[Slot, ...],
        last: Slot | None,
        unit: Callable[[int], UnitFacts],
        engaged: Callable[[str], bool],
    ) -> tuple[Slot, ...]:
        """A chance to reorder the turns to come, before each. `engaged` says if a side stands next to an enemy."""

    # What a turn may hold

    def control(self, capabilities: Capabilities, dice: Dice) -> Control: ...

    def budget(self, slot: Slot) -> Budget: ...

    def pay(self, capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str: ...

    def allowance(self, capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str: ...

    # How a blow lands

    def prepare_attack(self, facts: AttackFacts) -> PreparedAttack | str: ...

    def attack_roll(self, prepared: PreparedAttack, dice: Dice) -> AttackRoll: ...

    def resist_damage(self, capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
        """Damage that comes from no attack, after resistances."""

    def saving_roll(self, capabilities: Capabilities, dice: Dice) -> Check:
        """Against being forced into a hazard or a chasm."""

    def saving_throw(self, capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow: ...

    def death_save(self, capabilities: Capabilities, dice: Dice) -> SavingThrow | None:
        """None where nobody is ever dying."""

    # Its own terms

    def card(self, capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
        """Labeled numbers, with bonuses counted in; the `MAIN_NUMBERS` come first."""

    def actions_left(self, capabilities: Capabilities, budget: Budget) -> tuple[tuple[str, int], ...]:
        """Each kind of action that a turn has, and how many can still be taken."""

    def attack_terms(self, creature: Creature, power: Power) -> str:
        """A power's attack and damage, such as "+5 against AC; 1d8+3 damage"."""

    def verdict(self, attack_roll: AttackRoll) -> str:
        """The deciding numbers in a few words, such as "13 against 9"."""


def unhurt(rules: RuleSet, creature: Creature) -> Capabilities:
    """A creature as its sheet has it."""
    return rules.capabilities(creature, creature.traits, rules.health_state(creature, creature.hp, 0))


def roll_damage(rules: RuleSet, target: Capabilities, damage: Damage, dice: Dice) -> DamageRoll:
    """Rolls damage that needs no attack roll, and applies the target's resistances."""
    return rules.resist_damage(target, damage.roll.check("damage", dice.roll(damage.roll)), damage.types)
