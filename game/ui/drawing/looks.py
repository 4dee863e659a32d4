"""The look of a built hero: the color of its clothes, and the banner with its emblem."""

import re

from game.model.heroes import HeroColor
from game.ui.drawing.theme import DARK, Color, mix

HERO_COLORS: dict[HeroColor, Color] = {
    "red": (208, 58, 48),
    "orange": (240, 134, 44),
    "yellow": (246, 212, 76),
    "green": (84, 164, 74),
    "teal": (52, 186, 180),
    "blue": (62, 110, 212),
    "violet": (150, 82, 204),
    "white": (232, 232, 240),
}
BANNER = "M7 5H93V112L50 96 7 112Z"
BANNER_VIEW = (100, 118)
_CLOTH = dict.fromkeys(("#c8372d", "#3f6cc4", "#4d9448", "#2f9c98", "#7d48b0"), 0.0)
_CLOTH |= {"#2f6a4c": 0.35, "#4e3470": 0.45, "#4b4a6b": 0.62}
"""The colors that the bundled figures use for cloth, and how much darker than the hero's color each becomes."""
_HAIR = {"reaver": "#d9652b", "beastmaster": "#7d563c"}
"""What is colored too in a figure that shows little cloth."""
_BRIGHT = 150


def recolored(svg: str, figure: str, color: HeroColor) -> str:
    """Returns a bundled figure's SVG with its clothes in a hero's color."""
    shades = _CLOTH | {_HAIR.get(figure, ""): 0.2}

    def new(found: re.Match[str]) -> str:
        return "#" + bytes(mix(HERO_COLORS[color], DARK, shades[found[0]])).hex() if found[0] in shades else found[0]

    return re.sub("#[0-9a-f]{6}", new, svg)


def is_bright(color: HeroColor) -> bool:
    """Whether a dark emblem shows better on it than a white one."""
    red, green, blue = HERO_COLORS[color][:3]
    return 0.3 * red + 0.59 * green + 0.11 * blue > _BRIGHT
