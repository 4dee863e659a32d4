"""Rolls and damage as authors write them: `1d8+3`, `2d6 acid and lightning`, `1d6 cold when charging`."""

import re
from typing import Literal, get_args

from msgspec.structs import replace

from game.model.errors import BadInput
from game.model.rolls import Roll
from game.model.statuses import Damage, When
from game.model.words import choose
from game.rules.sheets.base import ContentError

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
_SECOND_ROLL = re.compile(r"d ?\d.*d ?\d|\d ?[a-z]{3}.*\d")
_FILLER = ("and", "damage")


def read_roll(text: str) -> Roll:
    roll = Roll.parse(text)
    if abs(roll.bonus) > MOST_BONUS:
        raise BadInput(f'"{text}" is past the limit: the fixed part of a roll is at most {MOST_BONUS}.')
    return roll


def check_unconditional(key: str, damage: Damage | None) -> None:
    """Refuses damage with a `when`, which only an attack's damage can have."""
    if damage and damage.when != "always":
        raise ContentError(key, 'this damage always counts. For some that depends on "when", use extra_damage.')


def read_damage(text: str) -> Damage:
    found = _DAMAGE.fullmatch(text.lower())
    if not found or "+" in found["types"] or not found["roll"].lstrip("+-d ")[0].isdigit():
        raise BadInput(f'"{text}" is not damage. Write it like 1d8+3, 2d6 fire or 5 cold.')
    if _SECOND_ROLL.search(found["roll"]):
        raise BadInput(f'"{text}" is more than one roll. Where several may be given, list them: ["1d8+3", "1d6 cold"].')
    words = [word for word in re.split(r"[ ,]+", found["types"]) if word and word not in _FILLER]
    types = sorted({choose(word, get_args(DamageType), "damage type") for word in words})
    when = choose(found["when"] or "always", get_args(When), "circumstance")
    return Damage(read_roll(found["roll"]), tuple(types), when)


def with_bonus(damage: Damage, bonus: int) -> Damage:
    return replace(damage, roll=replace(damage.roll, bonus=damage.roll.bonus + bonus))
