"""Trinkets."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval, star
from tools.art.items.parts import diagonal, dial, gem, mirrored, paired, rays, sparkle


def harefoot_boots() -> Art:
    ear = [solid("0,0 ~-11,-14 0,-32 ~11,-14", c.PARCHMENT), flat("0,-5 ~-4,-14 0,-25 ~4,-14", c.PINK)]
    boot = solid("-20,-14 6,-14 5,10 ~16,18 ~38,18 ~40,36 26,36 -22,36 ~-25,24 -18,12", c.WOOD)
    details = [
        limb("-21,36 33,36", 5, c.DARK_LEATHER),
        [line(f"-1,{y} 6,{y - 1}", c.PARCHMENT, 2) for y in (-2, 4, 10)],
    ]
    cuff = solid("-24,-20 10,-20 ~14,-8 5,-8 ~0,-2 -6,-8 ~-12,-2 -17,-8 ~-28,-6", c.WHITE)
    speed = [line(f"{x},{y} {x + 12},{y}", c.ICE, 2.4) for x, y in ((-40, 6), (-44, 16), (-42, 26))]
    return [place(ear, -14, -16, -32), place(ear, -2, -16, -4), boot, details, cuff, speed]


def rams_horn() -> Art:
    horn = limb("-26,-22 ~6,-44 ~40,-12 ~26,30 ~-12,32 ~-18,2 ~2,-6 9,6", 27, c.TAN, 4)
    ridges = (
        "-8,-40 -5,-18",
        "11,-38 5,-17",
        "29,-25 14,-11",
        "38,-4 21,-1",
        "33,18 20,11",
        "16,34 12,22",
        "-5,34 -2,24",
        "-18,17 -10,15",
    )
    mouth = place([metal(oval(0, 0, 8, 16), c.BRONZE), flat(oval(-1, 0, 4, 11), c.HOLLOW)], -30, -20, -28)
    return [horn, [line(each, c.LEATHER, 1.8) for each in ridges], mouth]


def tin_whistle() -> Art:
    pipe = [metal(mirrored("6,-24 7,46"), c.STEEL), [dot(0, y, 2.6, c.HOLLOW) for y in range(-6, 40, 11)]]
    mouthpiece = [solid(mirrored("4,-48 8,-36 8,-18"), c.BLOOD), inked(mirrored("3.5,-32 3.5,-25"), c.HOLLOW, 1)]
    note = [limb("5,0 5,-18 13,-13", 2.4, c.FLAME), solid(oval(1, 0, 5, 4), c.FLAME)]
    return [diagonal([pipe, mouthpiece]), place(note, -24, -14), place(note, 22, 32, 10, 0.85)]


def bent_penny() -> Art:
    edge = solid("-2,-35 ~-38,-30 ~-36,22 ~-8,42 12,37 ~34,28 36,0 26,-22", c.LEATHER)
    face = metal("-4,-37 ~-40,-32 ~-38,18 ~-10,38 10,33 ~30,24 33,-4", c.BRONZE)
    crown = inked("-20,14 -23,-6 -13,2 -6,-11 1,2 11,-6 8,14", c.GOLD)
    beads = rays(-4, 0, 25.5, 26, 18, c.LEATHER, 2.6)
    return [edge, face, beads, crown, metal("-4,-37 33,-4 ~10,-2 ~0,-16", c.OLIVE_SKIN), sparkle(30, -28, 9)]


def spare_doorknob() -> Art:
    plate = metal(mirrored("0,-42 ~8,-34 18,-32 18,32 ~8,34 0,42"), c.DARK_IRON)
    keyhole = [glow(0, 22, 13, c.ARCANE), dot(0, 18, 4, c.ARCANE), flat(mirrored("1.5,18 4,30"), c.ARCANE)]
    knob = [limb("0,-9 10,-12", 17, c.BRONZE), metal(oval(15, -14, 19), c.GOLD), line(oval(17, -15, 9), c.BRONZE, 1.8)]
    return [plate, keyhole, knob, sparkle(-29, -14, 8, c.ARCANE), sparkle(31, 22, 7, c.ARCANE)]


def pack_tooth() -> Art:
    cord = limb("-8,-42 ~-40,-38 ~-28,-8 ~0,0 ~28,-8 ~40,-38 8,-42", 3.6, c.LEATHER)
    fang = solid("-9,0 9,0 ~14,26 -6,46 ~-2,26 ~-11,14", c.BONE)
    small = paired([place(fang, 23, -8, -28, 0.5), ball(14, -4, 4, c.BLOOD), ball(31, -18, 3.6, c.TEAL)])
    return [cord, small, place(fang, 0, -2), limb("-7,-2 7,-2", 8, c.IRON)]


def nurses_watch() -> Art:
    cross = place(flat(mirrored("2.4,-7 2.4,-2.4 7,-2.4 7,2.4 2.4,2.4 2.4,7"), c.LEAF), 0, 24)
    bow = [paired(solid("0,-35 20,-44 20,-26", c.TEAL)), ball(0, -35, 4.5, c.TEAL)]
    face = [metal(oval(0, 14, 29), c.STEEL), dial(0, 14, 23), cross, line("-8,5 0,12 11,0", c.INK, 2.4)]
    return [limb("0,-32 0,-16", 4, c.STEEL), limb("-4,-17 4,-17", 6, c.STEEL), bow, face]


def heron_feather() -> Art:
    vane = solid("0,32 ~-18,18 -17,0 -9,4 -18,-12 ~-18,-42 8,-60 ~18,-40 18,-24 10,-17 17,-12 ~16,16", "#9fb8d4")
    tip = inked("-14,-31 ~-8,-50 8,-60 ~15,-46 17,-33 2,-24", c.DARK_IRON)
    barbs = [line(each, c.WHITE, 1.4) for each in ("0,-6 -11,-18", "0,18 -10,9", "1,6 11,-3")]
    wind = [
        line("-40,-12 ~-24,-10 ~-16,-22 ~-24,-30 -28,-23", c.ICE, 2.2),
        line("8,34 ~28,36 ~38,24 ~30,16 26,23", c.ICE, 2.2),
    ]
    return [wind, diagonal([vane, tip, barbs, limb("0,52 ~-2,0 4,-42", 4, c.WHITE, 1.6)])]


def war_drum() -> Art:
    shell = solid(mirrored("34,-8 ~38,12 32,30 ~18,42 0,41"), c.BLOOD)
    cords = line("-33,-2 -26,33 -17,6 -8,38 1,8 10,38 18,6 27,33 33,-2", c.PARCHMENT, 2)
    skin = [solid(oval(0, -8, 36, 15), c.GOLD), inked(oval(0, -9, 30, 10.5), c.PARCHMENT)]
    stick = [limb("12,-20 38,-40", 4.5, c.WOOD), ball(10, -18, 6.5, c.BONE)]
    return [shell, cords, limb("-31,30 ~-18,41 ~18,41 31,30", 5, c.GOLD), skin, paired(stick)]


def grudge_ring() -> Art:
    band = limb("-6,-13 ~-32,-4 ~-28,34 ~0,44 ~28,34 ~32,-4 6,-13", 10, c.IRON)
    tally = [[line(f"{x},36 {x},42", c.INK, 1.3) for x in (-6, -2, 2, 6)], line("-9,41 9,37", c.BLOOD, 1.5)]
    eye = [
        inked("-16,-19 ~0,-35 16,-19 ~0,-3", c.BLOOD),
        flat("0,-27 ~5,-19 0,-11 ~-5,-19", c.INK),
        dot(-6, -22, 1.8, c.WHITE),
    ]
    return [band, tally, metal(star(0, -19, 27, 18, 8), c.DARK_IRON), eye]


def any_trinket() -> Art:
    chain = limb("0,0 ~-36,-22 ~-20,-44 ~20,-44 ~36,-22 1,0", 3.4, c.BRONZE)
    return [chain, metal(mirrored("0,-6 22,16 0,42"), c.GOLD), gem(0, 17, 9, c.TEAL)]


ITEMS = (
    *(harefoot_boots, rams_horn, tin_whistle, bent_penny, spare_doorknob, pack_tooth, nurses_watch),
    *(heron_feather, war_drum, grudge_ring, any_trinket),
)
