"""Potions. Each has a vessel of its own shape, so that none is told by its color alone."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval
from tools.art.items.parts import GLASS, cork, drop, flame, lip, mirrored, paired, rays, sparkle

_PLUS = mirrored("3.5,-10 3.5,-3.5 10,-3.5 10,3.5 3.5,3.5 3.5,10")


def _shine(outline: str) -> Art:
    return line(outline, c.WHITE, 2.6)


def healing_potion() -> Art:
    flask = solid(mirrored("8,-28 8,-12 ~28,-4 ~28,30 ~12,39 0,39"), GLASS)
    liquid = flat(mirrored("0,3 21,2 ~27,24 ~14,36 0,36"), c.BLOOD)
    return [cork(-28), flask, liquid, place(flat(_PLUS, c.WHITE), 0, 19), _shine("-12,-4 ~-20,2 -20,12"), lip(-27, 9)]


def strong_healing_potion() -> Art:
    heart = metal(mirrored("8,-28 8,-16 ~22,-28 ~44,-10 ~30,22 0,42"), c.BLOOD)
    stopper = [metal("0,-48 9,-38 0,-27 -9,-38", c.GOLD), lip(-26, 10, c.GOLD), lip(-18, 8, c.GOLD)]
    return [heart, place(flat(_PLUS, c.WHITE), 0, 8, scale=1.35), stopper, sparkle(33, -32, 7), sparkle(-31, 30, 6)]


def fire_flask() -> Art:
    flask = [solid(mirrored("7,-20 7,-6 29,32 ~31,40 22,40"), GLASS), flat(mirrored("12,7 26,33 23,37"), c.ORANGE)]
    rag = solid("-5,-18 -7,-28 3,-30 16,-20 18,-8 10,-16", c.PARCHMENT)
    label = flat("0,35 ~-10,32 ~-6,22 1,13 ~2,21 ~11,28 ~7,35", c.FLAME)
    return place([flame(0, -26, 0.95, -14), flask, label, _shine("-8,4 -17,21"), lip(-19, 8), rag], 0, 0, 14)


def glue_pot() -> Art:
    pot = solid(mirrored("26,-10 ~40,10 ~32,38 18,38"), c.LEATHER)
    glue = inked(
        "-28,-10 ~0,-22 28,-10 ~31,10 ~21,10 20,1 ~14,0 ~14,28 ~3,28 3,4 ~-4,0 ~-8,16 ~-17,14 -17,1 ~-29,2", c.GOLD
    )
    brush = [limb("6,-12 26,-44", 7, c.WOOD), limb("4,-10 11,-21", 12, c.IRON)]
    return [
        solid(oval(20, 38, 22, 4), c.GOLD),
        pot,
        solid(oval(0, -11, 30, 8), c.DARK_LEATHER),
        brush,
        glue,
        _shine("-20,-9 -8,-11"),
    ]


def oak_bark_tea() -> Art:
    mug = [limb("20,0 ~44,-4 ~44,28 20,28", 8, c.LEATHER), solid(mirrored("26,-10 27,34 ~16,42 0,41"), c.WOOD)]
    bark = [line(each, c.DARK_LEATHER) for each in ("-19,2 -21,14 -18,32", "19,2 21,16 18,33")]
    leaf = inked(mirrored("0,3 ~7,5 4,11 ~14,12 5,19 ~15,24 1,30 1,36"), c.MOSS)
    steam = [line(f"{x},-22 ~{x - 7},-29 ~{x + 7},-36 {x},-43", c.PARCHMENT, 2.8) for x in (-13, 0, 13)]
    return [mug, bark, leaf, solid(oval(0, -10, 26, 8), c.TAN), flat(oval(0, -9.5, 20, 4.6), c.DARK_LEATHER), steam]


def bottled_fog() -> Art:
    bottle = metal(mirrored("7,-34 7,-18 ~19,-14 19,-2 19,40"), "#7f9bb0")
    puff = solid("-16,6 ~-26,0 -15,-5 ~-10,-16 0,-8 ~10,-14 14,-4 ~26,1 16,6", c.WHITE)
    swirl = line("-11,10 ~-10,-6 ~10,-6 ~10,10 ~-2,10 0,2", c.WHITE, 2.6)
    return [
        place(puff, 22, -10, 0, 0.85),
        cork(-34, 5),
        bottle,
        swirl,
        lip(-33, 8),
        place(puff, -15, 33),
        place(puff, 22, 37, 0, 0.7),
    ]


def quicksilver() -> Art:
    feathers = solid("8,-2 ~18,-28 44,-30 ~42,-20 34,-18 39,-15 ~35,-7 27,-7 31,-3 ~22,6 8,10", c.WHITE)
    vial = [solid(mirrored("10,-30 10,30 ~10,43 0,43"), GLASS), metal(mirrored("7,-12 7,30 ~7,40 0,40"), c.IRON)]
    return place(
        [paired(feathers), cork(-30, 7), vial, _shine("-3,-6 -3,26"), lip(-29, 11, c.STEEL), ball(20, 30, 4, c.STEEL)],
        0,
        0,
        16,
    )


def ogre_milk() -> Art:
    jug = [
        limb("16,-20 ~44,-24 ~44,10 26,14", 7, c.PINE),
        solid("-26,-32 17,-30 14,-16 ~34,0 ~32,34 20,40 -20,40 ~-32,34 ~-34,0 -14,-16", c.LEAF),
    ]
    milk = inked("-27,-32 ~-14,-44 -4,-37 ~8,-44 18,-31 ~16,-22 6,-26 ~4,-8 ~-4,-10 -5,-25 ~-16,-20", c.WHITE)
    grin = [
        inked(mirrored("0,18 18,13 ~14,31 0,30"), c.HOLLOW),
        paired([inked("8,27 ~17,24 17,4 ~12,15 7,17", c.BONE), line("4,4 13,-1", c.INK, 2.6)]),
    ]
    return [jug, milk, grin, drop(-34, -20, 0.8, c.WHITE)]


def dawn_water() -> Art:
    vial = metal(mirrored("6,-28 ~8,-12 ~32,6 ~28,36 0,40"), c.PINK)
    sun = [rays(0, 17, 13, 19, 12, c.WHITE, 2.2), inked(oval(0, 17, 10), c.FLAME, 1)]
    sea = inked(mirrored("0,20 28,19 ~24,37 0,40"), c.BLUE)
    stopper = [ball(0, -36, 7, c.GOLD), lip(-27, 8, c.GOLD)]
    return [
        glow(0, 6, 40, c.FLAME),
        vial,
        sun,
        sea,
        line("-9,26 9,26", c.FLAME, 2),
        line("-4,32 4,32", c.FLAME, 2),
        stopper,
    ]


def any_potion() -> Art:
    bottle = [solid(mirrored("8,-28 8,-14 24,-6 24,39"), GLASS), flat(mirrored("21,4 21,36"), c.VIOLET)]
    return [cork(-28), bottle, dot(8, 14, 3, c.ARCANE), dot(-2, 25, 4, c.ARCANE), _shine("-16,-1 -16,20"), lip(-27, 9)]


ITEMS = (
    *(healing_potion, strong_healing_potion, fire_flask, glue_pot, oak_bark_tea, bottled_fog),
    *(quicksilver, ogre_milk, dawn_water, any_potion),
)
