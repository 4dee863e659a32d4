"""The weapons for a figure that is painted with another. Each is upright, with its edge to the right."""

from tools.art.figures import gear
from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, limb, line, metal, place, solid
from tools.art.figures.outlines import oval, star


def _cord(outline: str) -> Art:
    return [line(outline, c.INK, 3.6), line(outline, c.PARCHMENT, 1.4)]


def hammer() -> Art:
    return [
        gear.haft(46, 16),
        metal("-14,-58 17,-58 17,-36 -14,-36", c.IRON),
        metal("13,-61 21,-61 21,-33 13,-33", c.STEEL),
    ]


def mace() -> Art:
    return [gear.haft(38, 12, c.DARK_LEATHER), metal(star(0, -43, 15, 9.5, 8), c.STEEL), metal(oval(0, -43, 7), c.IRON)]


def halberd() -> Art:
    return [gear.spear(56, 30), metal("0,-52 ~10,-52 15,-60 ~25,-45 15,-30 ~10,-39 0,-39", c.STEEL)]


def staff() -> Art:
    return [gear.haft(54, 32), [metal(f"-3.6,{y} 3.6,{y} 3.6,{y + 10} -3.6,{y + 10}", c.IRON) for y in (-58, 25)]]


def bow() -> Art:
    """It aims up. The game draws its string, between the tips at (-36, 11) and (36, 11)."""
    return [limb(f"0,-1 ~{end * 0.55},-2 ~{end * 0.88},12 {end * 1.08},10", 6.5, c.WOOD, 3) for end in (36, -36)]


def arrow() -> Art:
    """Its nock is at the origin."""
    return [
        limb("0,0 0,-44", 3, c.TAN),
        solid("0,-12 -4,-7 -4,1 0,-2 4,1 4,-7", c.WHITE),
        metal("-5,-42 0,-54 5,-42", c.STEEL),
    ]


def crossbow() -> Art:
    return [
        _cord("-21,-24 0,-4 21,-24"),
        solid("-3,24 -5,8 -4,-36 4,-36 5,8 8,22", c.WOOD),
        metal("-24,-22 ~0,-50 24,-22 ~0,-37", c.STEEL),
    ]


def sling() -> Art:
    return [
        _cord("0,0 -5,-34"),
        _cord("0,0 5,-34"),
        ball(0, -36, 6, c.STEEL),
        limb("-7,-36 ~0,-49 7,-36", 5.5, c.LEATHER),
    ]


def stone() -> Art:
    return place([solid("-11,-4 -5,-12 7,-11 12,-1 7,10 -7,9", c.IRON), line("-3,-5 2,0 0,5", width=1.1)], 0, -6)


WEAPONS: dict[str, Art] = {
    "sword": gear.sword(60, 5.5),
    "dagger": gear.dagger(),
    "axe": place(gear.axe(), 0, 0, flip=True),
    "club": gear.club(),
    "spear": gear.spear(52, 36),
    **{draw.__name__: draw() for draw in (hammer, mace, halberd, staff, bow, arrow, crossbow, sling, stone)},
}
