"""Things to hold, each drawn upright with its grip at the origin."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval, star


def haft(above: float, below: float, color: str = c.WOOD) -> Art:
    """A pole through the hand."""
    return limb(f"0,{below} 0,{-above}", 4.6, color)


def sword(length: float = 52, half: float = 5, steel: str = c.STEEL, hilt: str = c.GOLD) -> Art:
    """A straight blade."""
    return [
        haft(6, 8, c.DARK_LEATHER),
        ball(0, 9, 3, hilt),
        metal(f"{-half},-8 {-half},{9 - length} 0,{-length} {half},{9 - length} {half},-8", steel),
        line(f"0,-10 0,{12 - length}", c.IRON, 1.1),
        limb(f"{-half - 4},-8 {half + 4},-8", 4.4, hilt),
    ]


def dagger(steel: str = c.STEEL) -> Art:
    """A curved knife."""
    return [
        haft(4, 7, c.DARK_LEATHER),
        metal("-4,-7 ~-7,-22 3,-34 ~3,-24 ~6,-14 4,-7", steel),
        limb("-6,-7 6,-7", 3.6, c.BRONZE),
    ]


def axe(steel: str = c.STEEL, double: bool = False) -> Art:
    """A bearded axe, its edge to the left."""
    bit = metal("0,-43 ~-10,-43 -15,-52 ~-28,-36 -17,-18 ~-11,-30 0,-30", steel)
    return [
        haft(48, 18),
        bit,
        place(bit, 0, 0, flip=True) if double else (),
        solid("-4,-45 4,-45 4,-28 -4,-28", c.DARK_IRON),
    ]


def spear(above: float = 60, below: float = 34, tip: str = c.STEEL) -> Art:
    """A pole with a leaf-shaped head."""
    point = [metal("0,4 -6,-4 0,-20 6,-4", tip), limb("-2,4 2,4", 4, c.BLOOD)]
    return [haft(above, below), place(point, 0, -above)]


def club(color: str = c.WOOD) -> Art:
    """A knotted log with spikes."""
    spikes = [
        solid(spike, c.BONE) for spike in ("-7,-48 -18,-47 -7,-40", "-6,-34 -15,-30 -5,-27", "7,-46 17,-44 7,-38")
    ]
    return [spikes, limb("0,10 0,-46", 6, color, 21), line("-3,-48 -2,-38", width=1), line("3,-34 2,-22", width=1)]


def bow(half: float = 36, wood: str = c.WOOD) -> Art:
    """A strung bow with an arrow on it, aimed right."""
    return [
        line(f"-11,{2 - half} -24,0 -11,{half - 2}", c.INK, 2.6),
        line(f"-11,{2 - half} -24,0 -11,{half - 2}", c.PARCHMENT, 1),
        [limb(f"1,0 ~2,{end * 0.55} ~-12,{end * 0.88} -10,{end * 1.08}", 6.5, wood, 3) for end in (half, -half)],
        limb("-24,-1 12,-1", 3, c.TAN),
        metal("10,-6 21,-1 10,4", c.STEEL),
    ]


def quiver(fletching: str) -> Art:
    """Arrows behind the near shoulder."""
    arrow = [limb("0,0 0,-22", 2.4, c.TAN), solid("0,-18 -4,-22 -4,-31 0,-28 4,-31 4,-22", fletching)]
    case = solid("-7,-8 7,-8 6,26 -6,26", c.LEATHER)
    return place([place(arrow, -2, 2, -14), place(arrow, 2, 0, 6), case], 36, 66, -30)


def round_shield(color: str, radius: float = 18, rim: str = c.IRON) -> Art:
    """A rimmed shield with a boss."""
    return [
        metal(oval(0, 0, radius * 0.9, radius), rim),
        solid(oval(0.5, 0, radius * 0.9 - 4, radius - 4), color),
        metal(oval(1.5, 0, 4.6, 5), rim),
    ]


def heater(color: str, charge: Art, rim: str = c.GOLD) -> Art:
    """A pointed shield bearing a charge."""
    return [
        metal("-16,-18 0,-22 16,-18 ~19,12 0,25 ~-19,12", rim),
        solid("-12,-15 0,-18 12,-15 ~14,9 0,20 ~-14,9", color),
        charge,
    ]


def flame(outer: str = c.ORANGE, inner: str = c.FLAME) -> Art:
    """A tongue of fire, centered on the origin."""
    return [
        glow(0, -2, 17, inner),
        inked("0,10 ~-11,9 -10,-2 ~-10,-6 -7,-10 -4,-6 ~-5,-15 3,-20 ~2,-12 ~11,-7 10,1 ~9,10", outer, 2),
        flat("0,8 ~-6,7 ~-5,0 1,-8 ~2,-3 ~6,1 ~5,8", inner),
    ]


def orb(color: str, radius: float = 8) -> Art:
    """A shining sphere."""
    return [
        glow(0, 0, radius * 1.9, color),
        ball(0, 0, radius, color),
        flat(star(-1, -1, radius * 0.7, 1.5, 4), c.WHITE),
    ]


def staff(top: Art, height: float = 48, wood: str = c.WOOD) -> Art:
    """A long pole with something on its tip."""
    return [haft(height, 38, wood), place(top, 0, -height)]


def small_skull(gaze: str = c.INK) -> Art:
    """A skull for a staff or a belt."""
    return [
        solid("-5,9 -5,5 ~-10,3 ~-10,-9 ~10,-9 ~10,3 6,5 6,9", c.BONE),
        [[dot(x, 0, 2.6, c.INK), dot(x, 0, 1.1, gaze)] for x in (-3, 4)],
        [line(f"{x},6 {x},9", width=1) for x in (-1, 2.5)],
    ]
