"""Rolls and damage as authors write them: `1d8+3`, `2d6 acid and lightning`, `1d6 cold when charging`."""

import re
from typing import Literal, get_args

from game.model.lasting import Damage, When
from game.model.mistakes import BadInput
from game.model.rolls import Roll
from game.model.words import choose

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
MOST_BONUS = 999
_DAMAGE = re.compile(r"(?P<roll>.*\d) ?(?P<types>\D*?) ?(?:\bwhen (?P<when>\D+))?")
_FILLER = ("and", "damage")


def read_roll(text: str) -> Roll:
    roll = Roll.parse(text)
    if abs(roll.bonus) > MOST_BONUS:
        raise BadInput(f'"{text}" is past the limit: the fixed part of a roll is at most {MOST_BONUS}.')
    return roll


def read_damage(text: str) -> Damage:
    found = _DAMAGE.fullmatch(text.lower())
    if not found:
        raise BadInput(f'"{text}" is not damage. Write it like 1d8+3, 2d6 fire or 5 cold.')
    words = [word for word in re.split(r"[ ,]+", found["types"]) if word and word not in _FILLER]
    types = sorted({choose(word, get_args(DamageType), "damage type") for word in words})
    when = choose(found["when"] or "always", get_args(When), "circumstance")
    return Damage(read_roll(found["roll"]), tuple(types), when)
