"""Icons that a power's picture is composed of: weapons, elements, and ways of striking."""

from tools.art.icons.pen import HEART, SWORD, box, circle, disc, fill, mirrored, moved, star, stroke

_SHAFT = stroke("M12 4V24", 2) + fill("M12 -2L16 6H8Z") + stroke("M9 25L12 21.5L15 25", 1.8)
_SLASH = fill("M11 0Q20 12 11 24Q13 12 11 0Z")
_WING = "M1 21Q1 6 23 2Q23 7 17.5 9L21 9.5Q19.5 13.5 14 14L17 15.3Q14 19 8 18Z"


def _slanted(glyph: str, scale: float = 1) -> str:
    """An upright weapon, turned to fill the square."""
    return moved(glyph, turn=45, scale=scale)


WEAPONS = {
    "dagger": _slanted(fill("M12 0Q16.5 6 15 13H9Q7.5 6 12 0Z") + stroke("M6.5 14.5H17.5M12 15V20", 2.6))
    + disc(4.7, 19.3, 2.3),
    "axe": _slanted(stroke("M14 2V25", 2.4) + fill("M17.5 5Q9 6.5 6 1.5Q0 9 6 16.5Q9 11.5 17.5 12Z"), 0.92),
    "hammer": _slanted(stroke("M12 4V25", 2.4) + fill(box(4.5, 3, 15, 8.5)), 0.95),
    "mace": stroke("M2.5 21.5L13 11", 2.8) + fill(star(15.5, 8.5, 8.5, 5.4, 8)),
    "club": _slanted(fill("M10.5 25L7.5 4Q8 -1.5 12 -1.5Q16 -1.5 16.5 4L13.5 25Z"))
    + stroke("M13 3L11.5 1.5M21 11L22.5 12.5M9.5 9L7.5 7.5", 2),
    "spear": _slanted(stroke("M12 8V26.5", 2) + fill("M12 -4Q18 5 12 9.5Q6 5 12 -4Z") + stroke("M9 11H15", 1.8)),
    "halberd": _slanted(
        stroke("M12 2V26.5", 2) + fill("M12 -4L14 3H10Z", "M11 6L5 4Q3 9 5 14L11 11.5Z", "M13 7L19 10L13 11Z")
    ),
    "staff": stroke("M5 22.5L13.5 10Q10 4 14.5 2Q20 .8 21 5.5Q21 10 17 9", 2.6) + disc(16.3, 5.6, 1.5),
    "crossbow": _slanted(
        stroke("M12 3V24", 3)
        + stroke("M2 11Q12 -1 22 11", 2.6)
        + stroke("M2 11L12 16L22 11", 1.2)
        + fill("M12 -3L15 3H9Z")
    ),
    "sling": stroke("M3 21.5Q4 10 11.5 6M3 21.5Q14 20 18 12.5", 1.6)
    + stroke("M11 6Q12 0 19 1.5Q24 4 22.5 9Q21 13 18 12.5", 2)
    + disc(16.8, 7, 3.3),
    "stone": fill("M9 10L14 4L21 5.5L23 13L18 19L11 17.5Z") + stroke("M1.5 15L5.5 13M3 21L8 18.5M10 22.5L12 21.5", 2),
    "fist": fill(
        *(box(3.5 + 4.5 * n, 3.5 - (n in (1, 2)), 3.7, 7.5 + (n in (1, 2))) for n in range(4)),
        "M1.5 12.2H13V15.5H7V16.7H14.2V12.2H20.7V16L17 20V23H7V20L1.5 16Z",
    ),
    "claws": "".join(moved(_SLASH, 5.3 * n - 1, 2.6 * n, 28, 0.95) for n in (-1, 0, 1)),
    "bite": fill("M1.5 2H22.5L19 13L16 6.5L14 9.5L12 6.5L10 9.5L8 6.5L5 13Z")
    + fill("M3 22H21L18.5 16.5L16.8 18.5L14.5 13L12 18.5L9.5 13L7.2 18.5L5.5 16.5Z"),
    "slam": disc(7.5, 16.5, 6.5) + stroke("M8.5 6.5L9 2M15 9L21.5 2.5M17.5 15.5L22 15", 2.8),
    "breath": stroke(
        "M2 9H12Q17 9 17 5Q16 1.5 12.5 3M2 13.5H19Q23 13 22 9.5M2 18H12Q16 18.5 15 21.5Q13.5 23.3 11.5 22"
    ),
}

ELEMENTS = {
    "fire": fill(
        "M9.5 23C-1 23 -1 10 7 6L7.5 8.5Q12 2 19 1Q16 4 16 6.5Q19 4.5 23.5 4.5Q19 9 19.5 11.5L22.5 11Q18 23 9.5 23Z",
        "M9 19.5C4 19.5 4 13.5 8.5 12Q11 11.5 14.5 9.5Q13.5 12 14 14Q13.5 19.5 9 19.5Z",
    ),
    "lightning": fill("M9 0H18L13.5 7.5H19.5L4 24L8.5 12H3.5Z") + stroke("M16 13.5L20 16L18 18L22 22", 2),
    "necrotic": fill(
        "M8 23V19Q3.5 17.5 3.5 12Q3.5 9 5 7.5Q1 5 1.5 .5Q5 4 8 4.5Q12 2.5 16 4.5"
        "Q19 4 22.5 .5Q23 5 19 7.5Q20.5 9 20.5 12Q20.5 17.5 16 19V23L14 21L12 23L10 21Z",
        "M6 10.5L11 13L8 15.5Z",
        "M18 10.5L13 13L16 15.5Z",
    ),
    "psychic": fill(
        "M8 23.5V19H4.5V15L1.5 14L4 9.5C4 -2.5 22.5 -2 22.5 9.5Q22.5 14 19 17V23.5Z", circle(13.5, 9.3, 5.4)
    )
    + fill(star(13.5, 9.3, 4.4, 1.7, 4)),
}

STRIKES = {
    "sweep": fill("M1 13Q5 0 17 3Q22 4.5 23.5 9Q12 1 1 13Z")
    + stroke("M2.5 11Q12 -1 22 7.5", 2)
    + moved(SWORD, -0.5, 4.2, 38, 0.66),
    "whirl": "".join(moved(fill("M12 .3Q24 1.5 23.5 13Q20 4.5 12 6Z"), turn=turn) for turn in (0, 120, 240))
    + disc(12, 12, 2.8),
    "flurry": moved(SWORD, -4.2, -3, 30, 0.76) + moved(SWORD, 5, 2, 30, 0.76),
    "heavy_blow": moved(SWORD, 0, -3, 180, 0.78) + stroke("M2 22.5H22M6.5 18.5L2.5 14M17.5 18.5L21.5 14", 2.4),
    "precise_blow": stroke("M2.5 9V2.5H9M15 21.5H21.5V15M21.5 8V2.5H16", 2.2) + moved(SWORD, -2, 2, 45, 0.8),
    "two_shots": moved(_SHAFT, -4.5, 0, -16, 0.84) + mirrored(moved(_SHAFT, -4.5, 0, -16, 0.84)),
    "volley": "".join(moved(_SHAFT, 7.2 * n - 0.5, 2 * abs(n) - 1, 198, 0.72) for n in (-1, 0, 1)),
    "heavy_shot": _slanted(
        stroke("M12 6V25", 2.8) + fill("M12 -3.5L19 9L12 6.5L5 9Z") + stroke("M8 22.5L12 19L16 22.5", 2.4)
    ),
    "chain": stroke("M4 19.5L9.5 5L20 15.5", 2) + disc(4, 19.5, 3.4) + disc(9.5, 5, 3.4) + disc(20, 15.5, 3.4),
    "command": fill("M1.5 9.5H6L16.5 3V20L6 13.5H1.5Z", "M5 15L9 17L10 22H6.5Z")
    + stroke("M20 7L22.5 5.5M20.3 11.5H23M20 16L22.5 17.5", 1.8),
    "wings": fill(_WING),
}

RESOURCES = {
    "surge": fill(HEART, "M3.5 10.5H7.5L9.8 6.8L13.3 13L15 10.5H20.5V12.7H16.2L13.1 17L9.7 11L8.7 12.7H3.5Z"),
    "mana": fill("M12 .5L20 8.5L12 23.5L4 8.5Z", "M12 4L7.7 8.8H12Z", "M12 10.5H16L12 18.5Z"),
    "more": "".join(fill(box(x, y, 8, 8)) for x in (2.5, 13.5) for y in (2.5, 13.5)),
}

ICONS = WEAPONS | ELEMENTS | STRIKES | RESOURCES
