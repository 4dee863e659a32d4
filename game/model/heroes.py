"""A hero that a player has built. `game.content.heroes` makes and changes one, and a catalog gives its creature."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.model.fields import Frozen

Slot = Literal["weapon", "implement", "armor", "trinket", "potion"]
SLOTS: dict[Slot, int] = {"weapon": 1, "implement": 1, "armor": 1, "trinket": 1, "potion": 2}
"""How many items of each slot a hero can carry."""
POTION: Slot = "potion"
"""Also the `source` of a potion's power."""
TIERS = (1, 2, 3)
HIGHEST_LEVEL = 6
"""The highest that the bundled classes have offers for."""
LONGEST_NAME = 20

HeroColor = Literal["red", "orange", "yellow", "green", "teal", "blue", "violet", "white"]
Emblem = Literal["star", "moon", "bolt", "leaf", "tower", "anchor", "key", "paw"]
COLORS: tuple[HeroColor, ...] = get_args(HeroColor)
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)
_SEPARATOR = "+"


class Look(Frozen):
    """What tells a hero from others of its build: the color of its clothes, and the emblem on its banner."""

    color: HeroColor
    emblem: Emblem


class Hero(Frozen, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    kind: str
    """Its build: the ready-made hero whose class, scores, plain gear and figure it starts from."""
    look: Look
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    picks: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    """Keys from its class's offers."""
    items: Annotated[tuple[str, ...], Meta(max_length=sum(SLOTS.values()))] = ()
    """The keys of what it has equipped, potions among them."""


Member = str | Hero
"""One of a warband: a kind of creature, or a built hero."""


def tier_of(level: int) -> int:
    """Returns the tier of the items that are meant for a hero of that level."""
    return min(TIERS[-1], (level + 1) // 2)


def item_power_key(item: str, number: int = 1) -> str:
    """Returns the key of a power that is written in an item."""
    return f"item:{item}" + f":{number}" * (number > 1)


def is_item_power(key: str) -> bool:
    return key.startswith(item_power_key(""))


class FigureName(NamedTuple):
    """A bundled figure and its look. As one text, such as "reaver+teal+star", it goes wherever a figure does."""

    base: str
    look: Look | None = None

    @classmethod
    def parse(cls, figure: str) -> "FigureName":
        match figure.split(_SEPARATOR):
            case [base, color, emblem] if color in COLORS and emblem in EMBLEMS:
                return cls(base, Look(color, emblem))
        return cls(figure)

    def __str__(self) -> str:
        return _SEPARATOR.join((self.base, self.look.color, self.look.emblem)) if self.look else self.base
