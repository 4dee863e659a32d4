"""The themes, as they are written in assets/generator: what their ground is made of, and their words."""

from functools import cache
from typing import Any

import msgspec

from game.generator.tiles.plan import Area
from game.generator.tiles.project import CONTENT_FOLDER
from game.grid.space import Square

THEMES = tuple(sorted(path.stem for path in (CONTENT_FOLDER / "themes").glob("*.toml")))


class Palette(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One look of a theme. Most fields are signs to pick from, in which a repeated sign is picked more often."""

    layouts: list[str]
    ground: str
    litter: list[str]
    border: str
    """What closes the board in."""
    tall: str
    """Walls of one square."""
    cover: str
    """Low walls of one square."""
    rough: str
    barriers: str
    """Deep water, chasm or lava."""
    stamps: list[str]
    brush: str = ""
    hazards: str = ""
    props: str = ""
    traps: list[str] = []
    enclosed: bool = False
    """Whether the border goes all the way around."""
    floor: str = "."
    road: str = ":"
    patches: str = ""
    """Floors that lie here and there."""
    bank: str = ""
    """The floor beside water."""
    wall: str = "#"
    low_wall: str = "-"
    column: str = "|"
    plots: str = "f"
    """What grows or stands in a field."""
    ruined: int = 0
    """The percentage of built walls that have fallen."""
    hangings: list[str] = []
    swaps: dict[str, str] = {}


class SetPiece(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The ground of a theme's boss, drawn in full. `?` marks where the dice may put cover."""

    nouns: list[str]
    idea: str
    drawing: str
    start: Area
    entrance: Area
    way_out: Area
    circle: Square
    anchors: dict[str, list[Square]]
    on_top: dict[str, list[Square]] = {}
    """Signs that stand on what the drawing has on their squares, such as a deck."""
    palette: dict[str, Any] = {}
    """How it differs from the theme's first palette."""


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of country. A place's name is one of `beginnings` joined to one of `endings`."""

    adjectives: list[str]
    beginnings: list[str]
    endings: list[str]
    palettes: list[dict[str, Any]]
    """The first is whole, and the others say how they differ from it."""
    boss: SetPiece

    def palette(self, changes: dict[str, Any]) -> Palette:
        return msgspec.convert(self.palettes[0] | changes, Palette)


class Stamp(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A small scene, such as a camp. A space leaves its square alone."""

    rows: list[str]
    floor: str = ""
    """What lies under all of it."""
    chance: int = 100
    """The percentage of its turns that it takes. A landmark is rare, or it would be no landmark."""


@cache
def load_theme(name: str) -> Theme:
    return msgspec.toml.decode((CONTENT_FOLDER / "themes" / f"{name}.toml").read_bytes(), type=Theme)


@cache
def load_stamps() -> dict[str, Stamp]:
    return msgspec.toml.decode((CONTENT_FOLDER / "stamps.toml").read_bytes(), type=dict[str, Stamp])
