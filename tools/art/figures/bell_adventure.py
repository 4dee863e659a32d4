"""The example adventure's own props and trap. They lie beside its maps, as an author's pictures would."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, inked, limb, line, metal, solid
from tools.art.figures.outlines import oval, star

_SACKING = "#e3d3a8"


def bell() -> Art:
    """A bronze bell that hangs from a wooden frame."""
    return [
        [limb(f"{x},116 {x},20", 9, c.WOOD) for x in (15, 113)],
        limb("8,20 120,20", 11, c.WOOD),
        metal("57,12 71,12 71,36 57,36", c.DARK_IRON),
        solid(oval(64, 101, 38, 9), c.HOLLOW),
        metal("25,100 ~41,88 41,60 ~42,33 64,33 ~86,33 87,60 ~87,88 103,100 ~64,94", c.BRONZE),
        [line(band, c.GOLD, 3) for band in ("42,54 ~64,49 86,54", "36,87 ~64,81 92,87")],
        [
            line(wave, c.DARK_LEATHER, 2)
            for wave in ("52,66 ~58,61 64,66 ~70,71 76,66", "52,73 ~58,68 64,73 ~70,78 76,73")
        ],
    ]


def flour() -> Art:
    """A tied sack with an ear of wheat on its side, leaking flour."""
    return [
        solid("52,38 42,18 ~54,24 64,17 ~74,24 86,18 76,38", _SACKING),
        solid("52,38 76,38 ~108,62 103,104 107,117 ~64,122 21,117 25,104 ~20,62", _SACKING),
        limb("50,39 78,39", 6, c.LEATHER),
        line("64,104 64,64", c.WOOD, 3),
        [inked(oval(64 + x, y, 5, 3.6), c.GOLD) for y in (70, 80, 90) for x in (-6, 6)],
        inked(oval(64, 61, 3.6, 5), c.GOLD),
        solid("82,118 ~94,100 102,104 ~112,106 122,118", c.WHITE),
        [dot(x, y, 2.4, c.WHITE) for x, y in ((112, 94), (118, 103), (108, 84))],
    ]


def gears() -> Art:
    """Two meshed iron wheels in a hole in the floor, from above."""

    def wheel(x: float, y: float, radius: float, teeth: int, color: str) -> Art:
        hub = [inked(oval(x, y, radius * 0.48), c.DARK_IRON), ball(x, y, radius * 0.2, c.GOLD)]
        return [metal(star(x, y, radius, radius * 0.74, teeth), color), hub]

    return [
        solid("9,9 119,9 119,118 9,118", c.WOOD),
        flat("16,16 112,16 112,111 16,111", c.INK),
        wheel(51, 52, 37, 12, c.STEEL),
        wheel(88, 88, 26, 9, c.BRONZE),
    ]


FIGURES = bell, flour, gears
