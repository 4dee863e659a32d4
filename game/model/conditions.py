"""The named states that a creature can be in, and the other word lists that statuses are made of."""

from typing import Literal, get_args

Condition = Literal[
    "blinded",
    "confused",
    "dazed",
    "enervated",
    "grabbed",
    "helpless",
    "immobilized",
    "invisible",
    "marked",
    "off_guard",
    "ongoing",
    "pinned",
    "prone",
    "running",
    "slowed",
    "staggered",
    "stunned",
    "surprised",
    "unconscious",
]

DamageType = Literal[
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
]

Ban = Literal[
    "opportunity_attacks",
    "immediate_actions",
    "limited_powers",
    "shifting",
    "teleporting",
    "healing",
    "attacks_on_source",  # unless the attack has another target too
    "death_saves",
]
"""Something that a status forbids."""
HELPFUL: frozenset[Condition | Ban] = frozenset({"invisible", "death_saves"})
"""The conditions and bans that a creature would want."""
KEYWORDS = (*get_args(DamageType), "charm", "disease", "fear", "sleep")
"""The sorts of lasting effect that a creature can be immune to."""

Way = Literal[
    "flying",
    "phasing",  # through walls and enemies too
    "through_enemies",
    "without_provoking",
    "sure_footed",  # slow ground costs no more than open ground
]
"""A way of moving."""
JUMPING: tuple[Way, ...] = ("flying", "through_enemies", "without_provoking")
"""A move that has all these ways is a jump."""

FORCED_MOVEMENT = "forced_movement"
"""A creature can be immune to this, as to a condition, a damage type or a keyword."""
