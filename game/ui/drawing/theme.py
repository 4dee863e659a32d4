"""The palette, the type styles, the look of each side, and how large the interface is drawn."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.model.words import canonical

Color = tuple[int, int, int] | tuple[int, int, int, int]
Shape = Literal["circle", "diamond", "square", "triangle"]
Weight = Literal["regular", "italic", "semibold", "bold", "black"]

DARK: Color = (21, 18, 28)
SUNKEN: Color = (26, 22, 35)
PANEL: Color = (34, 29, 44)
RAISED: Color = (49, 42, 63)
HOVER: Color = (67, 58, 86)
EDGE: Color = (72, 63, 92)
LIGHT: Color = (239, 230, 210)
MUTED: Color = (172, 163, 178)
FAINT: Color = (122, 113, 136)
GOLD: Color = (232, 184, 74)
BLOOD: Color = (200, 55, 45)
BAD: Color = (244, 126, 110)  # blood red is too dark for text on ink
GOOD: Color = (132, 204, 128)
ADVICE: Color = (240, 150, 255)  # no side, preview or terrain has it
WHITE: Color = (255, 255, 255)


def mix(color: Color, other: Color, share: float) -> Color:
    """Returns `color`, moved that share of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(color[:3], other[:3], strict=True))
    return red, green, blue


def faded(color: Color, opacity: float) -> Color:
    """Returns `color`, from clear at 0 to solid at 1."""
    return color[0], color[1], color[2], round(255 * opacity)


class Style(NamedTuple):
    """How text is set. The size is in units."""

    size: float
    weight: Weight = "regular"
    color: Color = LIGHT

    @property
    def line(self) -> int:
        return round(self.size * 1.32)

    def colored(self, color: Color) -> "Style":
        return Style(self.size, self.weight, color)


TITLE = Style(30, "black")
HEADING = Style(21, "bold")
STRONG = Style(16, "semibold")
BODY = Style(16)
SMALL = Style(14, color=MUTED)
CAPTION = Style(12, "bold", GOLD)


class SideLook(NamedTuple):
    """A side's color and shape. It is always shown by both."""

    name: str
    color: Color
    shape: Shape


SIDES = (
    SideLook("blue", (92, 174, 245), "circle"),
    SideLook("red", (226, 74, 60), "diamond"),
    SideLook("green", (186, 232, 140), "square"),
    SideLook("purple", (120, 62, 204), "triangle"),
)


def side_looks(sides: Iterable[str]) -> dict[str, SideLook]:
    """Returns a look for each side in order, except that a side named after a color gets that color."""
    sides = list(sides)
    named = {side: look for side in sides for look in SIDES if canonical(side) == look.name}
    spare = (look for look in SIDES if look not in named.values())
    return {side: named.get(side) or next(spare) for side in sides}


SMALLEST_WINDOW = (1024, 640)
_COMFORTABLE = 0.8  # of the largest scale that fits, which leaves a large window more room for the board


def ui_scale(window: tuple[int, int], preference: float) -> float:
    """Returns the window's coordinates to a unit. The window always measures at least SMALLEST_WINDOW in units."""
    largest = min(window[0] / SMALLEST_WINDOW[0], window[1] / SMALLEST_WINDOW[1])
    return min(largest, max(1.0, largest * _COMFORTABLE) * preference)
