"""Amounts, rolls and damage as authors write them: `1d8+3`, `2d6+wis acid and fire`, `1d6 cold when charging`."""

import re
from typing import get_args

from msgspec.structs import replace

from game.model.conditions import DamageType
from game.model.errors import BadInput
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.model.words import canonical, choose
from game.rules.sheets.base import ContentError, Words
from game.rules.sheets.when import read_when

MOST_BONUS = 999
ABILITIES = ("strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma")
STATS = {**{word: ability for ability in ABILITIES for word in (ability, ability[:3])}, "level": "level"}
"""The words for those of a creature's numbers that can stand in an amount or a roll."""
_STAT = re.compile(rf"(?:^|\+) ?({'|'.join(STATS)})\b(?: modifier)?")
_DAMAGE = re.compile(r"(?P<roll>.*\d) ?(?P<types>\D*)")
_SECOND_ROLL = re.compile(r"d ?\d.*d ?\d|\d ?[a-z]{3}.*\d")
_FILLER = ("and", "damage")


class StatAmount(int):
    """An amount that is one of the user's numbers, once there is a user. Until then its value is its sign."""

    stat: str


class StatRoll(Roll, kw_only=True):
    """A roll that one of the user's numbers will be added to."""

    stat: str


def read_stat(text: str, also: tuple[str, ...] = ()) -> StatAmount | None:
    """Reads an amount such as "cha" or "-wisdom". Returns None for anything else."""
    word = canonical(text.lstrip("+-−– ")).removesuffix("_modifier")
    if word not in STATS and word not in also:
        return None
    amount = StatAmount(-1 if text.strip()[0] in "-−–" else 1)
    amount.stat = STATS.get(word, word)
    return amount


def read_roll(text: str) -> Roll:
    rest, stat = _without_stat(text)
    roll = Roll.parse(rest if stat else text)
    if abs(roll.bonus) > MOST_BONUS:
        raise BadInput(f'"{text}" is past the limit: the fixed part of a roll is at most {MOST_BONUS}.')
    return StatRoll(roll.count, roll.sides, roll.bonus, stat=stat) if stat else roll


def _without_stat(text: str) -> tuple[str, str]:
    found = _STAT.search(text := text.lower())
    if not found:
        return text, ""
    return f"{text[: found.start()].strip() or 0}{text[found.end() :]}", STATS[found[1]]


def check_unconditional(key: str, damage: Damage | None) -> None:
    """Refuses damage with a `when`, which only an attack's damage can have."""
    if damage and damage.when:
        raise ContentError(key, 'this damage always counts. For some that depends on a test, use "if" or extra_damage.')


def read_damage(text: str, words: Words) -> Damage:
    written, _, when = text.lower().partition(" when ")
    rest, stat = _without_stat(written)
    found = _DAMAGE.fullmatch(rest)
    if not found or "+" in found["types"] or not found["roll"].lstrip("+-d ")[0].isdigit():
        raise BadInput(f'"{text}" is not damage. Write it like 1d8+3, 2d6 fire or 5 cold.')
    if _SECOND_ROLL.search(found["roll"]):
        raise BadInput(f'"{text}" is more than one roll. Where several may be given, list them: ["1d8+3", "1d6 cold"].')
    kinds = [word for word in re.split(r"[ ,]+", found["types"]) if word and word not in _FILLER]
    types = sorted({choose(word, get_args(DamageType), "damage type") for word in kinds})
    return Damage(read_roll(found["roll"] + f"+{stat}" * bool(stat)), tuple(types), read_when(when, words))


def with_bonus(damage: Damage, bonus: int) -> Damage:
    return replace(damage, roll=replace(damage.roll, bonus=damage.roll.bonus + bonus))
