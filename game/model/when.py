"""Tests of the battle, which limit a bonus, an effect, a trigger or the use of a power."""

from typing import Literal, get_args

from game.model.conditions import Condition, DamageType
from game.model.fields import Frozen, SmallCount

Role = Literal["user", "target"]
"""One of the two creatures that a test can be about. In an attack, the user is the attacker."""

AttackFact = Literal[
    "advantage",
    "flanking",
    "charging",
    "opportunity",
    "melee",
    "ranged",
    "area",  # any burst, blast or wall
    "no_cover",
    "target_marked",  # by the attacker
]
StateFact = Literal["bloodied", "down", "large", "huge", "minion", "has", "is"]
"""What a creature's capabilities can answer, besides its conditions. "has" names a status, and "is" a kind."""
BoardFact = Literal[
    "held",  # by the other of the two
    "source",  # of the status that has this test
    "next_to_ally",
    "next_to_enemy",
    "next_to_kind",
    "within",
    "moved",  # in this turn, by its own will
    "cornered",  # the other could not push it
    "can_use",
]
"""What only the whole battle can answer."""
Fact = Literal[AttackFact, StateFact, BoardFact, Condition, DamageType]

ATTACK_FACTS: frozenset[Fact] = frozenset((*get_args(AttackFact), *get_args(DamageType)))
BOARD_FACTS: frozenset[Fact] = frozenset(get_args(BoardFact))


class WhenTest(Frozen):
    """Passes if any of its facts holds or, when it is negated, if none does. A board fact is alone in its test."""

    facts: tuple[Fact, ...]
    subject: Role = "user"
    negated: bool = False
    name: str = ""
    """The status, kind or power that a fact names."""
    count: SmallCount = 1
    """Squares, or neighbors."""
    owner: Role = "user"
    """Whose power or status this is, and so whose allies and enemies are meant."""

    @property
    def needs_board(self) -> bool:
        return not BOARD_FACTS.isdisjoint(self.facts)

    @property
    def about_user(self) -> bool:
        """Whether it can be answered with no target."""
        needs_other = ATTACK_FACTS.union(("held", "source", "within", "cornered"))
        return self.subject == "user" and needs_other.isdisjoint(self.facts)

    @property
    def plain(self) -> bool:
        """Whether it asks only about the attack itself, or about being bloodied."""
        return all(fact == "bloodied" or fact in ATTACK_FACTS for fact in self.facts)


When = tuple[WhenTest, ...]
"""Tests that must all pass. With none, it always holds."""
