"""The Glass Court: courtiers of glass and mirror."""

from dataclasses import replace

from tools.art.figures import palette as c
from tools.art.figures.body import weapon_arm
from tools.art.figures.brush import Art, about, ball, flat, glow, inked, limb, line, marks, metal, place, solid
from tools.art.figures.outlines import oval, star

GLASS = "#bfe9f7"
BLUE_GLASS = "#7db8ec"
VIOLET_GLASS = "#a78be6"
DARK_GLASS = "#6556b4"
ROSE_GLASS = "#f291cb"
SILVER = "#dfe3f2"
SPECTRUM = ("#f2473a", "#ff9a33", "#ffe45a", "#62d46a", "#4aa4f5", "#9a62e8")


def _sparkle(x: float, y: float, radius: float = 5) -> Art:
    return inked(star(x, y, radius, radius / 3, 4), c.WHITE, 1)


def _facet(outline: str) -> Art:
    """A face of the glass that catches the light."""
    return flat(outline, c.WHITE, 0.55)


def _splinter(x: float, y: float, turn: float, scale: float, color: str = GLASS) -> Art:
    """A small, loose piece of glass."""
    return place([solid("0,-10 5,-1 1,10 -5,2", color), _facet("0,-8 0.5,8 -4,2")], x, y, turn, scale)


def _ruff(x: float, y: float, color: str = c.WHITE) -> Art:
    """A collar of glass points."""
    return place(solid("-14,-6 14,-6 27,-5 19,1 23,8 11,6 8,14 0,7 -8,14 -11,6 -23,8 -19,1 -27,-5", color), x, y)


def _head(color: str = GLASS) -> Art:
    """A head cut like a gem, with no face."""
    return [
        solid("45,30 54,18 77,18 87,30 86,47 70,62 48,50", color),
        _facet("46.5,30 54.5,19.5 66,19.5 56,32 57,53 49,49"),
        line("46,30 56,32 86,30", c.WHITE, 1),
    ]


def _eyes(color: str) -> Art:
    return [inked("56,38 67,42 62,47 57,44", color), inked("85,38 75,42 79,47 84,44", color)]


def _pointed_leg(hip: str, knee: str, x: float, color: str) -> Art:
    """A thin leg in a pointed slipper."""
    return [
        limb(f"{knee} {x},113", 9, color, 5),
        limb(f"{hip} {knee}", 11, color, 8),
        place(solid("-5,0 -4,-8 4,-7 16,-5 10,0", DARK_GLASS), x, 118),
    ]


def pale_reflection() -> Art:
    """A faceless courtier, solid on one side of a crack and fading away on the other."""
    pale = "#e2eefa"
    faded = [
        inked("60,88 48,88 44,110 36,118 52,118 53,108", GLASS, 2.6),
        inked("48,64 ~30,68 24,88 ~27,96 32,90 ~36,78 46,76", GLASS, 2.6),
        inked("66,58 47,60 48,82 38,98 66,101", GLASS, 2.6),
        inked("66,54 36,55 45,61 40,69 53,67 56,74 66,68", c.WHITE, 2.6),
        inked("68,13 ~42,11 42,35 ~42,56 68,60", GLASS, 2.6),
    ]
    return [
        # Only solid marks get the heavy contour, so the ground shows through this half.
        [replace(mark, opacity=0.52) for mark in marks(faded)],
        _pointed_leg("71,92", "75,103", 75, pale),
        limb("78,68 ~92,82 101,64", 10, pale, 7),
        solid("97,65 94,54 98,56 103,46 109,51 108,63 103,68", pale),
        solid("62,58 80,58 79,82 88,98 64,101 67,93 60,85 66,77 60,69", pale),
        flat("65,86 78,78 78,83 86,97 66,99.5 69,93", BLUE_GLASS, 0.6),
        solid("62,54 79,54 93,55 84,61 89,69 76,67 73,75 65,68 61,62", c.WHITE),
        metal("64,13 ~88,11 88,35 ~88,56 66,60 60,50 66,42 58,34 66,25 60,19", pale),
        flat("67,42 81,22 84,27 66,52", c.WHITE),
        flat("70,54 86,33 86,39 74,54", BLUE_GLASS, 0.6),
        [
            _splinter(x, y, turn, size, color)
            for x, y, turn, size, color in (
                (51, 29, -20, 0.7, pale),
                (32, 18, -45, 0.6, VIOLET_GLASS),
                (24, 44, -70, 0.7, ROSE_GLASS),
                (54, 88, 20, 0.55, pale),
            )
        ],
        _sparkle(99, 26),
    ]


def glass_shard() -> Art:
    """A small splinter that floats, with one eye."""
    shard = [
        glow(64, 68, 30, GLASS),
        solid("66,24 74,46 79,42 82,68 62,110 46,72 52,50 56,54", BLUE_GLASS),
        flat("66,27 63,68 47.5,72 52.5,53 56.5,57", "#e6f8ff"),
        flat("47.5,72 63,68 62,107", GLASS),
        flat("63,68 81,68 62,107", VIOLET_GLASS),
        inked("53,66 ~64,56 77,63 ~68,78", c.INK),
        flat("66,60 70.5,66 66,72 61.5,66", ROSE_GLASS),
        flat(oval(65, 64.5, 1.4), c.WHITE),
    ]
    return [
        about(shard, 64, 68, 16),
        _splinter(36, 60, -24, 0.85, ROSE_GLASS),
        _splinter(91, 88, 30, 0.85, VIOLET_GLASS),
        _splinter(70, 111, 40, 0.7),
        _sparkle(93, 44),
        _sparkle(34, 88, 4),
    ]


def glass_duelist() -> Art:
    """A masked fencer in mid-lunge, with a rapier."""
    rapier = [
        solid("-2.8,-6 -1.6,-50 0,-57 1.6,-50 2.8,-6", GLASS),
        line("0,-8 0,-51", c.WHITE, 1.8),
        limb("0,8 0,-4", 4, DARK_GLASS),
        metal("-9,-3 ~-8,-13 ~8,-13 9,-3", SILVER),
    ]
    head = [
        solid("56,22 26,20 34,14 18,4 38,6 38,-2 64,12", ROSE_GLASS),
        _facet("56,19 24,6 38,8"),
        _head(),
        solid("46,35 70,38 91,32 86,47 75,49 71,45 64,50 51,47", DARK_GLASS),
        _eyes(c.WHITE),
        line("67,54 73,54.5 77,52", width=1.3),
        solid("36,33 48,22 54,9 76,9 84,20 100,22 86,30", VIOLET_GLASS),
        _facet("49,22 55,10.5 65,10.5 60,23"),
    ]
    return [
        solid("42,58 58,62 46,92 36,84 24,94 22,82 6,82", DARK_GLASS),
        _pointed_leg("60,90", "83,95", 84, BLUE_GLASS),
        _pointed_leg("48,90", "34,105", 17, GLASS),
        limb("42,66 ~20,66 18,48", 9, GLASS, 6),
        ball(18, 47, 4.8, GLASS),
        weapon_arm("sword", "68,68 ~80,78 92,73", BLUE_GLASS, GLASS, rapier, 34, 9),
        solid("42,60 72,60 72,74 64,85 70,94 54,99 39,93 46,84", VIOLET_GLASS),
        _facet("44,63 57,64 55,84 47,83"),
        limb("46,85 64,86", 4.5, ROSE_GLASS),
        _ruff(58, 62),
        place(head, -3, 3, scale=0.94),
    ]


def mirror_warden() -> Art:
    """A guard of cut glass behind a tall mirror."""
    mirror = [
        metal("-21,42 -21,-30 ~-20,-44 -8,-46 0,-57 8,-46 ~20,-44 21,-30 21,42 12,46 0,50 -12,46", c.GOLD),
        inked("-15.5,38 -15.5,-29 ~-14,-40 0,-41 ~14,-40 15.5,-29 15.5,38 0,43", BLUE_GLASS),
        flat("-14.8,12 14.8,-18 14.8,37.5 0,42 -14.8,37.5", GLASS),
        flat("-14.8,-2 14.8,-32 14.8,-18 -14.8,12", c.WHITE),
        flat("-14.8,19 14.8,-11 14.8,-7 -14.8,23", c.WHITE),
        inked("0,-52 3.5,-46 0,-41 -3.5,-46", ROSE_GLASS, 1),
    ]
    mace = [limb("0,16 0,-22", 4.6, SILVER), _splinter(0, -32, 0, 1.8, ROSE_GLASS)]
    helm = [
        solid("52,22 48,2 59,12 66,-4 73,12 83,2 80,22", VIOLET_GLASS),
        _head(),
        inked("53,34 86,34 85,43 74,43 72,55 67,55 66,43 54,43", c.INK),
        [flat(f"{x - 4},37 {x + 4},37 {x + 3},40.5 {x - 3},40.5", ROSE_GLASS) for x in (61, 79)],
    ]
    greave = [solid("-8,-28 8,-28 6,-9 16,0 -8,0", BLUE_GLASS), _facet("-6.5,-26 -1,-26 -2,-2 -6.5,-2")]
    return [
        place(greave, 66, 118),
        place(greave, 42, 118),
        solid("34,58 76,58 74,84 79,100 64,96 54,104 45,96 31,100 37,84", DARK_GLASS),
        solid("35,58 76,58 73,78 55,89 38,78", GLASS),
        _facet("37,60 55,60 55,87 39,77"),
        weapon_arm("mace", "34,68 ~28,88 15,84", BLUE_GLASS, GLASS, mace, -6, 10.5),
        _ruff(55, 60),
        solid("22,70 20,50 31,56 42,58 43,70 32,74", VIOLET_GLASS),
        _facet("23,68 21.5,53 31,58"),
        place(helm, -8, 3, scale=0.95),
        place(mirror, 96, 68),
        _sparkle(106, 42, 6.5),
    ]


def prism_seer() -> Art:
    """A robed seer with a prism for a head, which splits light into its colors."""
    ray = "0,0 54,-4.8 61,0 54,4.8"
    return [
        [place(flat(ray, color), 64, 34, 9.6 * i - 27) for i, color in enumerate(SPECTRUM)],
        limb("9,21 42,33", 5.5, c.WHITE),
        solid("42,60 68,60 70,82 86,113 70,111 56,118 42,111 24,113 40,82", VIOLET_GLASS),
        solid("55,70 68,110 56,118 44,110", GLASS),
        _facet("41,83 50,80 40,109 27,111"),
        solid("66,62 78,72 90,72 84,94 68,80", DARK_GLASS),
        _splinter(93, 70, 40, 0.85),
        solid("44,62 32,70 20,66 22,90 42,80", DARK_GLASS),
        _splinter(17, 62, -30, 0.85),
        _ruff(55, 63),
        inked("55,74 60,81 55,88 50,81", ROSE_GLASS),
        solid("54,4 82,53 54,60 26,53", GLASS),
        flat("54,6 80.5,52.4 69,55.3", BLUE_GLASS),
        _facet("53.5,7 41,55.5 28,52.4"),
        inked("41,39 ~55,24 69,39 ~55,52", c.WHITE, 1.8),
        inked(oval(56, 38.5, 5.6), ROSE_GLASS),
        flat("56,33.5 58.6,38.5 56,43.5 53.4,38.5", c.INK),
        _sparkle(9, 21, 8),
    ]


FIGURES = (pale_reflection, glass_shard, glass_duelist, mirror_warden, prism_seer)
