"""Implements."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, flat, glow, inked, limb, line, metal, place, ring, solid
from tools.art.figures.outlines import oval
from tools.art.items.parts import diagonal, dial, flame, gem, mirrored, paired, sparkle


def hazel_switch() -> Art:
    leaf = [solid("0,0 ~-13,-8 0,-24 ~13,-8", c.LEAF), line("0,-2 0,-17", c.MOSS, 1.4)]
    forks = [limb("0,0 ~-12,-14 -13,-42", 6, c.WOOD, 3.5), limb("0,50 ~-4,20 ~2,-4 ~13,-20 10,-48", 8, c.WOOD, 3.5)]
    nuts = [ball(-9, 20, 5, c.TAN), ball(-13, 12, 4.5, c.TAN)]
    return [diagonal([place(leaf, 9, -14, 65), place(leaf, -10, -20, -55), forks, nuts]), sparkle(30, -38, 7, c.VENOM)]


def tallow_candle() -> Art:
    dish = [limb("20,30 ~40,32 ~40,14 ~26,14 24,26", 4.5, c.BRONZE), metal(mirrored("30,27 ~26,39 0,39"), c.BRONZE)]
    wax = [
        solid("-11,-10 ~0,-6 11,-13 12,28 -12,28", c.BONE),
        inked("-11,-10 ~0,-6 11,-13 ~14,8 ~6,8 5,-2 ~2,18 ~-4,12 -4,-1 ~-13,4", c.WHITE),
    ]
    return [glow(0, -24, 24, c.FLAME), dish, wax, line("0,-8 0,-16", c.INK, 2), flame(0, -15, 0.85)]


def duelists_wand() -> Art:
    guard = metal(mirrored("0,4 ~14,4 16,17"), c.STEEL)
    hilt = [limb("0,16 0,38", 8, c.BLOOD), metal(oval(0, 42, 5), c.STEEL), guard]
    wand = [glow(0, -38, 16, c.ARCANE), limb("0,10 0,-30", 7.5, c.PLUM, 5), limb("0,-26 0,-36", 6, c.WHITE), hilt]
    return [diagonal(wand), sparkle(31, -31, 12), sparkle(12, -34, 5, c.ARCANE), sparkle(36, -10, 5, c.ARCANE)]


def icicle_rod() -> Art:
    shard = metal("0,0 -6,-14 0,-32 6,-14", c.ICE)
    ice = [
        paired(place(shard, 2, 8, 38, 0.95)),
        metal("-9,10 -11,-10 0,-58 11,-10 9,10", c.ICE),
        line("1,6 0,-44", c.WHITE),
    ]
    grip = [limb("0,14 0,42", 8, c.BLUE), limb("-9,12 9,12", 7, c.STEEL), metal("0,38 6,45 0,54 -6,45", c.ICE)]
    return [diagonal([ice, grip]), sparkle(6, -34, 6), sparkle(36, -10, 5)]


def almoners_bell() -> Art:
    handle = [solid(mirrored("0,-46 ~10,-45 ~7,-32 ~3,-24 6,-10"), c.WOOD), limb("-7,-11 7,-11", 5, c.STEEL)]
    bell = metal(mirrored("0,-10 ~17,-10 ~18,10 ~20,22 28,28 27,33"), c.GOLD)
    heart = inked(mirrored("0,5 ~5,-2 ~12,7 0,19"), c.BLOOD)
    rings = paired(line("29,-2 ~36,6 36,17", c.FLAME, 2.4))
    return place([ball(6, 35, 6.5, c.BRONZE), bell, line("-22,25 22,25", c.BRONZE, 2), heart, handle, rings], 0, 0, 18)


def storm_in_a_jar() -> Art:
    body = mirrored("18,-28 ~29,-24 29,-12 29,30 ~29,40 19,40")
    cloud = inked("-18,-2 ~-27,-10 -15,-15 ~-10,-27 2,-19 ~14,-25 16,-14 ~27,-9 18,-2", c.STEEL)
    bolt = inked("-3,-6 -12,16 -2,14 -6,35 13,7 3,9 9,-6", c.FLAME)
    rain = [line(f"{x},{y} {x - 2},{y + 7}", c.ICE, 1.8) for x, y in ((-18, 6), (-18, 23), (20, 8), (16, 24))]
    lid = [metal(mirrored("21,-39 23,-28"), c.BRONZE), [line(f"{x},-36 {x},-31", c.LEATHER) for x in range(-14, 15, 7)]]
    return [metal(body, c.BLUE), rain, bolt, cloud, lid]


def second_draft() -> Art:
    vane = solid("0,22 ~-16,10 -14,-8 -8,-5 -15,-18 ~-12,-44 6,-58 ~17,-36 15,-20 8,-14 14,-8 ~12,12", c.WHITE)
    tip = inked("-11,-33 ~-6,-48 6,-58 ~13,-44 14,-32 2,-26", c.VIOLET)
    quill = [
        vane,
        tip,
        line("0,30 ~-1,-14 4,-46", c.IRON, 1.8),
        metal("-4,24 4,24 6,36 0,50 -6,36", c.GOLD),
        line("0,38 0,48"),
    ]
    return [line("-28,41 ~-14,31 ~-10,46 ~2,31 ~8,46 22,37", c.ARCANE, 2.6), place(quill, 0, 0, 36)]


def cinder_orb() -> Art:
    cracks = "-20,-4 -9,2 -4,-12 4,-20", "-9,2 -3,12 -10,24", "-3,12 10,7 14,-6 22,-6", "10,7 18,20"
    orb = [
        metal(oval(0, 4, 27), c.DARK_LEATHER),
        [[line(each, c.ORANGE, 4.4), line(each, c.FLAME, 1.6)] for each in cracks],
    ]
    stand = [paired(limb("4,36 ~28,32 27,14", 7, c.GOLD, 2.5)), metal(mirrored("8,31 19,43"), c.GOLD)]
    return [flame(-16, -12, 0.8, -28), flame(17, -12, 0.8, 28), flame(0, -18, 1), orb, stand]


def stopped_clock() -> Art:
    case = [
        paired(ball(22, 38, 5, c.GOLD)),
        solid(mirrored("0,-38 ~28,-38 28,-8 28,28"), c.WINE),
        metal(mirrored("32,26 34,36"), c.GOLD),
    ]
    hands = [line("-9,-13 0,-6 11,-18", c.INK, 2.6), line("8,12 4,4 9,-1", c.IRON, 1.2)]
    return [ball(0, -41, 5, c.GOLD), case, metal(oval(0, -6, 23), c.GOLD), dial(0, -6, 19), hands, gem(0, 22, 3, c.ICE)]


def any_implement() -> Art:
    head = [
        glow(0, -34, 20, c.ARCANE),
        ring(0, -34, 13, c.INK, 7),
        ring(0, -34, 13, c.BRONZE, 3.6),
        gem(0, -34, 8, c.VIOLET),
    ]
    return diagonal(
        [
            limb("0,48 0,-20", 7, c.WOOD),
            head,
            limb("-4,-19 4,-19", 6, c.BRONZE),
            flat("-3,30 3,30 3,34 -3,34", c.BRONZE),
        ]
    )


ITEMS = (
    *(hazel_switch, tallow_candle, duelists_wand, icicle_rod, almoners_bell, storm_in_a_jar),
    *(second_draft, cinder_orb, stopped_clock, any_implement),
)
