"""What the engine asks of a rule set. A rule set is given facts, and sees neither the world nor the board."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Literal, Protocol, cast

from game.grid.board import Hazard
from game.grid.sight import Cover
from game.model.conditions import Condition
from game.model.creatures import Capabilities, Creature, HealthState, passes
from game.model.dice import Dice
from game.model.events import Rolled
from game.model.fields import Frozen
from game.model.forecasts import PreparedAttack
from game.model.powers import AREAS, Occasion, Power
from game.model.rolls import AttackRoll, Check, DamageRoll, Roll
from game.model.statuses import Damage, StatusEffect
from game.model.turns import ActionCost, Budget, MoveAllowance, MoveKind, Slot, Verb
from game.model.when import Fact, When, WhenTest
from game.rules.breakdown import Breakdown
from game.rules.glossary import Term
from game.rules.sheets.base import Content

MAIN_STATS = 4
"""How many of a unit's stats are shown large."""


class AttackFacts(Frozen):
    """Everything about the battle that affects one attack on one target."""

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
    """The attacker has marked the target."""
    exposed: tuple[StatusEffect, ...] = ()
    """The attacker's statuses on the target that have `exposes` damage."""
    board: frozenset[WhenTest] = frozenset()
    """Of the tests that either creature or the power has, those whose board fact holds."""

    def circumstances(self, advantage: bool) -> set[Fact]:
        """Returns the facts about the attack itself that hold. The rule set decides `advantage`."""
        power = self.power
        table: dict[Fact, bool] = {
            "advantage": advantage,
            "flanking": self.flanking,
            "charging": self.occasion == "charge",
            "opportunity": self.occasion == "opportunity",
            "melee": power.shape == "melee",
            "ranged": power.shape == "ranged",
            "area": power.shape in AREAS,
            "no_cover": self.cover == "none",
            "target_marked": self.marked_target,
        }
        types = [kind for damage in (power.attack.damage if power.attack else ()) for kind in damage.types]
        return {fact for fact, holds in table.items() if holds}.union(cast(list[Fact], types))

    def applies(self, when: When, advantage: bool) -> bool:
        """Whether a bonus, some damage or an effect counts in this attack."""
        return not when or passes(when, self.attacker, self.target, self.circumstances(advantage), self.board)


class UnitFacts(Frozen):
    unit: int
    side: str
    capabilities: Capabilities


UnitLookup = Callable[[int], UnitFacts]


class OpeningFacts(Frozen):
    """Everything about the battle that affects its first turn order."""

    units: tuple[UnitFacts, ...]
    """In the map's order."""
    sides: tuple[str, ...]
    surprised: str | None
    watching: str | None
    gaps: Mapping[str, int]
    """Squares from each other side's nearest member to the nearest watcher."""
    progress: tuple[int, ...]
    """The `progress` of the last `Approach`; empty at first."""

    def sorted_units(self, key: Callable[[UnitFacts], tuple[int, ...]], dice: Dice) -> list[UnitFacts]:
        """Returns the units by `key`, highest first. Ties are drawn by lot, so every order is equally likely."""
        order = []
        for _, group in groupby(sorted(self.units, key=key, reverse=True), key=key):
            tied = list(group)
            while len(tied) > 1:
                [lot] = dice.roll(Roll(1, len(tied)))
                order.append(tied.pop(lot - 1))
            order += tied
        return order


class Approach(Frozen):
    """An opening that goes on: each side in `walks` nears the watchers, and the rule set is asked again."""

    rolls: tuple[Rolled, ...]
    walks: tuple[tuple[str, int], ...]
    progress: tuple[int, ...]


class TurnOrder(Frozen):
    """Each unit's first turn, and the statuses that units start with."""

    rolls: tuple[Rolled, ...]
    slots: tuple[Slot, ...]
    statuses: tuple[tuple[int, StatusEffect], ...] = ()


class TurnControl(Frozen):
    """Who controls a unit in this turn, and the roll that decided it."""

    by: Literal["owner", "nobody", "opponent"] = "owner"
    check: Check | None = None


class SavingThrow(Frozen):
    """The result of a saving throw or a death save."""

    check: Check
    critical: bool = False
    """It ends every status that a save ends; for the dying, it spends a surge."""


class RuleSet(Protocol):
    """The rules of one game. A rule set subclasses this, to inherit the defaults.

    Every method is a pure function of its arguments, so its answers may be cached. Where the return type is a
    union with `str`, a string is the reason for a refusal.
    """

    name: str
    title: str
    blurb: str
    reference: Mapping[str, Mapping[str, str]]
    """The pages of its rules reference by title, each with a paragraph for each heading."""
    terms: tuple[Term, ...]
    """Its part of the glossary, but for its conditions."""
    flanking: str
    cover: str
    """What each of the grid's two rules is worth, in a sentence."""
    creature_type: type[Creature]
    content: Content
    conditions: Mapping[Condition, str]
    """Its conditions, each with its rule in a sentence."""
    verbs: frozenset[Verb]
    surprise: StatusEffect | None = None
    """The status that a surprised side starts the battle with."""
    hazard_damage: int
    ticks_per_round: int = 0
    """The length of a round on its clock; 0 when it has no clock."""
    tick_name: str = ""

    # Creatures

    def health_state(self, creature: Creature, hp: int, failed_death_saves: int) -> HealthState:
        """Returns what a creature's hit points mean: up, bloodied, dying and so on."""

    def capabilities(
        self, creature: Creature, status_effects: tuple[StatusEffect, ...], health_state: HealthState
    ) -> Capabilities:
        """Returns what a creature can do with these statuses and this health. Call it through `capabilities_of`."""

    # Turn order

    def open_battle(self, facts: OpeningFacts, dice: Dice) -> TurnOrder | Approach:
        """Returns the first turn order, or a move that must be made before it is settled."""

    def next_slot(self, slot: Slot, budget: Budget) -> Slot:
        """Returns a unit's next turn, given what is left of the one in `slot`. By default it is a round later."""
        return Slot(slot.round + 1, 0, slot.rank, slot.unit)

    def reorder_turns(
        self, queue: tuple[Slot, ...], last: Slot | None, unit: UnitLookup, engaged: Callable[[str], bool]
    ) -> tuple[Slot, ...]:
        """Returns the coming turns in order, before each one. `engaged` says if a side is next to an enemy."""
        return queue

    # Actions

    def control(self, capabilities: Capabilities, dice: Dice) -> TurnControl:
        """Decides who controls a unit as its turn starts."""

    def budget(self, slot: Slot) -> Budget:
        """Returns the actions that a turn starts with."""

    def pay(self, capabilities: Capabilities, budget: Budget, cost: ActionCost) -> Budget | str:
        """Returns what is left of a budget after paying for an action."""

    def allowance(self, capabilities: Capabilities, move_kind: MoveKind) -> MoveAllowance | str:
        """Returns how far a unit can go with one kind of move."""

    # Attacks, damage and saves

    def has_advantage(self, facts: AttackFacts) -> bool:
        """Whether an attack passes the test "advantage"."""
        return facts.flanking

    def prepare_attack(self, facts: AttackFacts) -> PreparedAttack | str:
        """Works out all the numbers of an attack, without rolling.

        The facts may lack the statuses that `simplified_attacks` counts as having no bearing on it.
        """

    def attack_roll(self, prepared: PreparedAttack, dice: Dice) -> AttackRoll:
        """Rolls an attack that `prepare_attack` returned, and its damage."""

    def resist_damage(self, capabilities: Capabilities, damage: Check, types: tuple[str, ...]) -> DamageRoll:
        """Applies a unit's resistances to damage that comes from no attack."""

    def saving_roll(self, capabilities: Capabilities, dice: Dice) -> Check:
        """Rolls to avoid being forced into a hazard or a chasm."""

    def saving_throw(self, capabilities: Capabilities, status_effect: StatusEffect, dice: Dice) -> SavingThrow:
        """Rolls to end a status."""

    def death_save(self, capabilities: Capabilities, dice: Dice) -> SavingThrow | None:
        """Rolls for a dying unit. Returns None in a rule set where nobody is ever dying."""

    # Text for the player

    def stats(self, capabilities: Capabilities) -> tuple[tuple[str, str], ...]:
        """Returns a unit's labeled stats, with bonuses counted in. The `MAIN_STATS` come first."""

    def actions_left(self, capabilities: Capabilities, budget: Budget) -> tuple[tuple[str, int], ...]:
        """Returns each kind of action that a turn has, and how many can still be taken."""

    def describe_attack(self, creature: Creature, power: Power) -> str:
        """Describes a power's attack and damage, such as "+5 against AC; 1d8+3 damage"."""

    def break_down_attack(self, prepared: PreparedAttack) -> tuple[Breakdown, ...]:
        """Returns each roll that an attack must pass in order to hit."""

    def describe_result(self, attack_roll: AttackRoll) -> str:
        """Describes the numbers that decided an attack, such as "13 against 9"."""


def roll_damage(rules: RuleSet, target: Capabilities, damage: Damage, dice: Dice) -> DamageRoll:
    """Rolls damage that needs no attack roll, and applies the target's resistances."""
    return rules.resist_damage(target, damage.roll.check("damage", dice.roll(damage.roll)), damage.types)


def hazard_damage(rules: RuleSet, hazard: Hazard) -> Damage:
    amount = rules.hazard_damage if hazard.damage is None and not hazard.dice else hazard.damage or 0
    return Damage(Roll(hazard.dice, hazard.sides, amount), (hazard.damage_type,) if hazard.damage_type else ())
