"""What a `d20` content file holds, and how it becomes a creature's final numbers."""

from typing import get_args

from game.model.conditions import KEYWORDS, Ban
from game.model.powers import Action
from game.model.statuses import AttackBoon, Duration
from game.rules.d20 import actions
from game.rules.d20.creature import CONDITIONS, DEFENSES
from game.rules.d20.sheets.equipment import ArmorSheet, D20ItemSheet, WeaponSheet
from game.rules.d20.sheets.heroes import ClassSheet, HeroSheet
from game.rules.d20.sheets.monsters import MonsterSheet
from game.rules.d20.sheets.powers import D20PowerSheet
from game.rules.d20.sheets.things import THINGS
from game.rules.sheets.base import Content
from game.rules.sheets.effects import TraitSheet

CONTENT = Content(
    tables={
        "hero": HeroSheet,
        "monster": MonsterSheet,
        "power": D20PowerSheet,
        "trait": TraitSheet,
        "weapon": WeaponSheet,
        "armor": ArmorSheet,
        "item": D20ItemSheet,
        "class": ClassSheet,
    },
    words={
        "condition": tuple(CONDITIONS),
        "duration": (*(each for each in get_args(Duration) if each not in ("ticks", "inside")), "next_attack"),
        "action": get_args(Action),
        "bonus": ("attack", "damage", "defenses", *DEFENSES, "speed", "saves", "critical", "dice"),
        "boon": get_args(AttackBoon),
        "ban": get_args(Ban),
        "common action": (actions.SECOND_WIND.key, actions.ACTION_POINT.key),
        "keyword": KEYWORDS,
        "absent": ("pinned",),
    },
    things=THINGS,
    omits=frozenset({"mana", "segments"}),
)
