"""The schema of an adventure's TOML file."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.heroes import HIGHEST_LEVEL, LONGEST_NAME, TIERS
from game.rules.sheets.base import Name, Sheet, one_of, paragraphs, refuse, unsplit

MOST_STAGES, MOST_ROADS, MOST_HEROES = 50, 4, 6
END = "end"
"""As the stage that comes next, it wins the adventure."""

Danger = Literal["low", "medium", "high", "deadly"]
Text = Annotated[str, Meta(max_length=1000), paragraphs()]
FileName = Annotated[str, Meta(max_length=500)]
Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Few = Annotated[int, Meta(ge=0, le=3)]
Item = Annotated[str, one_of("item")]
Items = Annotated[tuple[Item, ...], Meta(max_length=6)]


class RewardSheet(Sheet, kw_only=True):
    items: Items = ()
    one_of: Annotated[tuple[Item, ...], Meta(max_length=3)] = ()
    random_items: Few = 0
    """So many are drawn, and the party takes one."""
    tier: Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])] | None = None
    potions: Few = 0
    surges: Annotated[int, Meta(ge=0, le=30)] = 0
    recruit: bool = False
    camp: bool = False

    def __post_init__(self) -> None:
        refuse(("random_items", self.random_items and self.one_of, "a reward has one choice. Remove it, or one_of."))


class RoadSheet(Sheet, kw_only=True):
    """One way through a stage: a Tiled map, a generated battle, or only some text."""

    name: Name = ""
    text: Text = ""
    after: Text = ""
    map: FileName = ""
    danger: Danger | None = None
    scale: Annotated[int, Meta(ge=25, le=250)] | None = None
    """What a generated battle costs, in percent of what its danger usually does."""
    theme: tuple[Annotated[str, one_of("theme")], ...] = ()
    objective: tuple[Annotated[str, one_of("objective")], ...] = ()
    family: tuple[Annotated[str, one_of("family")], ...] = ()
    boss: tuple[Annotated[str, one_of("boss")], ...] = ()
    reward: RewardSheet | None = None
    next: Name = ""
    if_lost: Name = ""

    @property
    def generated(self) -> bool:
        return bool(self.danger or self.scale or self.theme or self.objective or self.family or self.boss)

    def __post_init__(self) -> None:
        cause = "a battle is on a map or generated. Remove map, or danger, scale, theme, objective, family and boss."
        refuse(("map", self.map and self.generated, cause))


class StageSheet(RoadSheet, kw_only=True):
    """A step of an adventure. Its own road keys make its only road, or are the defaults of those that it lists."""

    region: Name = ""
    level: Level | None = None
    camp: bool = False
    road: Annotated[tuple[RoadSheet, ...], Meta(max_length=MOST_ROADS)] = ()


class HeroSheet(Sheet, kw_only=True):
    kind: Annotated[str, one_of("hero")]
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    picks: Annotated[tuple[Name, ...], Meta(max_length=30)] = ()
    items: Items = ()


class PartySheet(Sheet, kw_only=True):
    level: Level = 1
    size: Annotated[int, Meta(ge=1, le=MOST_HEROES)] | None = None
    heroes: Annotated[tuple[HeroSheet, ...], Meta(max_length=MOST_HEROES)] = ()
    fixed: bool = False
    """The player cannot change who is in it."""
    items: Items = ()

    def __post_init__(self) -> None:
        count = len(self.heroes)
        refuse(
            ("fixed", self.fixed and not count, "a fixed party needs heroes. List them, or remove this."),
            ("size", self.size and self.size < count, f"it lists {count} heroes, which is more than this."),
        )


class AdventureSheet(Sheet, kw_only=True):
    """The keys at the top of the file, but for its party and its stages."""

    name: Name = ""
    text: Text = ""
    ending: Text = ""
    content: Annotated[tuple[FileName, ...], Meta(max_length=16), unsplit()] = ()
