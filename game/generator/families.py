"""Who fights in generated battles, as it is written for each rule set in assets/families."""

from functools import cache

import msgspec

from game.paths import ASSETS


class Family(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Creatures that fight together, by the posts that suit them. A kind that is listed twice is picked more often."""

    name: str
    advice: str
    """For the briefing: how they fight, and what to do about it."""
    themes: tuple[str, ...]
    levels: tuple[int, int]
    """The lowest and the highest level of party that it is picked for."""
    front: tuple[str, ...]
    shooters: tuple[str, ...]
    flank: tuple[str, ...]
    leaders: tuple[str, ...]
    minion: str = ""
    bosses: tuple[str, ...] = ()

    @property
    def kinds(self) -> tuple[str, ...]:
        listed = (*self.front, *self.shooters, *self.flank, *self.leaders, self.minion, *self.bosses)
        return tuple(dict.fromkeys(filter(None, listed)))

    def suits_level(self, level: int) -> bool:
        return self.levels[0] <= level <= self.levels[1]


class Balance(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The first guess at what makes an even fight. tools/tuning/families.py fits it to simulated battles."""

    even: tuple[int, ...]
    """The points of an even enemy, for a party of each level from 1."""
    objectives: dict[str, float] = {}
    """What an objective multiplies those points by."""
    kinds: dict[str, float] = {}
    """What the points of a kind are multiplied by."""


class Families(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that the generator knows of one rule set."""

    table: str
    """The table of a content file that its variants go in."""
    weaker: str
    stronger: str
    """These two go before the name of a variant."""
    party: tuple[tuple[str, ...], ...]
    """The kinds to pick from, for each place in a party."""
    party_level: int = 1
    """The level that those kinds count as, if they have no class."""
    family: dict[str, Family]

    @property
    def bosses(self) -> dict[str, str]:
        """The key of each boss's family."""
        return {boss: key for key, family in self.family.items() for boss in family.bosses}


@cache
def load_families(rules: str) -> Families:
    return msgspec.toml.decode((ASSETS / "families" / f"{rules}.toml").read_bytes(), type=Families)


@cache
def load_balance(rules: str) -> Balance:
    return msgspec.json.decode((ASSETS / "families" / "balance.json").read_bytes(), type=dict[str, Balance])[rules]
