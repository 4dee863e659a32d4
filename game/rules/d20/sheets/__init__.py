"""What a `d20` content file holds, and how it becomes a creature's final numbers."""

from typing import get_args

from game.model.powers import Action
from game.model.statuses import Duration
from game.rules.d20.creature import CONDITIONS, DEFENSES
from game.rules.d20.sheets.heroes import ArmorSheet, ClassSheet, HeroSheet, WeaponSheet
from game.rules.d20.sheets.monsters import MonsterSheet
from game.rules.d20.sheets.powers import D20PowerSheet
from game.rules.sheets.base import Content
from game.rules.sheets.damage import DamageType
from game.rules.sheets.statuses import TraitSheet

CONTENT = Content(
    tables={
        "hero": HeroSheet,
        "monster": MonsterSheet,
        "power": D20PowerSheet,
        "trait": TraitSheet,
        "weapon": WeaponSheet,
        "armor": ArmorSheet,
        "class": ClassSheet,
    },
    words={
        "condition": tuple(CONDITIONS),
        "duration": tuple(duration for duration in get_args(Duration) if duration != "ticks"),
        "action": get_args(Action),
        "bonus": ("attack", "damage", "defenses", *DEFENSES, "speed", "saves"),
        "keyword": (*get_args(DamageType), "charm", "fear", "sleep"),
    },
    omits=frozenset({"mana", "segments", "resist_percent"}),
)
