"""Weapons."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval
from tools.art.items.parts import diagonal, drop, flame, gem, mirrored, paired, sparkle


def _wraps(top: int, bottom: int, half: float = 3.5) -> Art:
    return [line(f"{-half},{y + 2} {half},{y}", c.INK, 1.1) for y in range(top, bottom, 5)]


def _grip(pommel: str, color: str = c.DARK_LEATHER) -> Art:
    return [limb("0,22 0,42", 7, color), _wraps(28, 42), metal(oval(0, 46, 5.5), pommel)]


def _arrow(head: Art, feathers: str) -> Art:
    return [paired(solid("0,22 8,30 8,45 0,38", feathers)), limb("0,42 0,-28", 4, c.TAN), head]


def _bow(color: str, grip: str) -> Art:
    string = line("14,-48 14,48", c.PARCHMENT, 1.8)
    arms = [limb(f"-14,0 ~-16,{24 * side} ~12,{38 * side} 14,{50 * side}", 9, color, 4.5) for side in (-1, 1)]
    return [string, arms, limb("-14,-7 -14,7", 11, grip)]


def drovers_goad() -> Art:
    hook = limb("0,-28 ~20,-34 ~22,-18 14,-13", 7, c.IRON, 2.5)
    rope = [limb("2,30 ~20,26 ~24,42 ~12,46 2,34", 3.4, c.TAN), limb("0,24 0,40", 10, c.LEATHER), _wraps(26, 42, 5)]
    head = [hook, metal("-5,-26 0,-58 5,-26", c.STEEL), limb("0,-30 0,-20", 10, c.BRONZE)]
    return diagonal([limb("0,50 0,-24", 7, c.WOOD), rope, head])


def boar_spear() -> Art:
    head = [metal(mirrored("0,-60 ~9,-46 ~16,-26 3,-15"), c.STEEL), line("0,-50 0,-16", c.IRON, 1.6)]
    bar = [limb("-17,-11 ~0,-4 17,-11", 6, c.IRON), limb("0,-14 0,2", 9, c.DARK_IRON)]
    return diagonal([limb("0,52 0,-8", 7, c.WOOD), limb("0,10 0,22", 9, c.BLOOD), _wraps(10, 24, 4.5), head, bar])


def tarred_tips() -> Art:
    tar = [metal(mirrored("0,-48 ~8,-40 ~12,-26 ~4,-20 0,-21"), c.DARK_IRON), flat("-2,-41 -5,-31 -2,-32", c.STEEL)]
    arrow = _arrow(tar, c.PARCHMENT)
    drips = [drop(39, -2, 0.9, c.DARK_IRON), drop(37, 13, 0.65, c.DARK_IRON)]
    return [place(arrow, -6, -3, 24), place(arrow, 2, 4, 54), drips]


def first_word() -> Art:
    blade = [metal("-5,22 -4.5,-42 0,-62 4.5,-42 5,22", c.WHITE), line("0,18 0,-44", c.IRON, 1.1)]
    guard = [limb("10,22 ~24,34 ~14,48 2,46", 3.6, c.GOLD), limb("-17,16 ~-10,24 ~10,20 17,26", 5, c.GOLD)]
    return [
        diagonal([blade, _grip(c.GOLD, c.BLUE), guard, gem(0, 22, 4, c.ICE)]),
        sparkle(18, -34, 9),
        sparkle(36, -14, 5),
    ]


def hearth_iron() -> Art:
    blade = [solid("-9,22 -10,-38 0,-54 10,-38 9,22", c.ORANGE), flat("-3,0 -5,-36 0,-46 5,-36 3,0", c.FLAME)]
    cold = [inked("-9,22 -9.4,2 -4,8 0,0 4,9 9.4,3 9,22", c.DARK_IRON), _grip(c.IRON), limb("-16,22 16,22", 7, c.IRON)]
    return [flame(-2, -6, 0.9), flame(15, -22, 0.75), diagonal([blade, cold])]


def red_thirst() -> Art:
    edge = "-7,22 -12,8 -7,6 -13,-8 -7,-10 -12,-24 -5,-25 ~-4,-46 10,-58 ~6,-40 ~12,-10 7,22"
    guard = paired(limb("0,22 ~15,26 17,10", 7, c.BONE, 2))
    sword = [
        metal(edge, c.BLOOD),
        line("1,16 ~3,-12 3,-38", c.WINE, 2.4),
        _grip(c.BONE),
        guard,
        gem(0, 23, 4.5, c.BLOOD),
    ]
    return [diagonal(sword), drop(31, 2, 1.1, c.BLOOD), drop(24, 20, 0.75, c.BLOOD)]


def splinter_shot() -> Art:
    shard = metal("0,-38 4.5,-22 0,-12 -4.5,-22", c.STEEL)
    shards = [place(shard, 0, -14, turn, 1 - abs(turn) / 500) for turn in (-76, -38, 38, 76, 0)]
    return diagonal([glow(0, -20, 22, c.FLAME), place(_arrow((), c.LEAF), 0, 10), shards])


def last_word() -> Art:
    blade = [metal("-9,20 -12,-46 ~0,-58 12,-46 9,20", c.DARK_IRON), line("0,14 0,-30", c.ARCANE, 2.4)]
    guard = solid(mirrored("0,16 19,16 22,29 13,24 0,25"), c.IRON)
    return diagonal([blade, dot(0, -40, 3.2, c.ARCANE), _grip(c.IRON, c.PLUM), guard, gem(0, 20, 4.5, c.VIOLET)])


def bell_metal() -> Art:
    bell = [
        metal(mirrored("0,-24 ~14,-24 ~15,-4 ~17,12 23,18 23,23"), c.BRONZE),
        line("-18,14 18,14", c.GOLD, 2.4),
        line("5,23 2,12 7,6 3,-2"),
    ]
    rings = [line(f"{x},{-26 - half} ~{x + 7},-26 {x},{-26 + half}", c.FLAME, 2.4) for x, half in ((28, 14), (35, 19))]
    return diagonal([limb("0,48 0,-48", 7.5, c.WOOD), _grip(c.BRONZE), place(bell, 0, -26, -90), rings])


def harvest_moon() -> Art:
    blade = metal("-4,14 ~40,14 ~44,-34 ~4,-50 -24,-30 ~4,-38 ~28,-24 ~26,4 -4,5", c.GOLD)
    handle = [limb("-4,10 -28,36", 9, c.WOOD), limb("-2,8 -7,13", 11, c.BRONZE), ball(-29, 37, 5.5, c.BRONZE)]
    return [glow(6, -14, 22, c.FLAME), blade, handle, sparkle(2, -14, 9), sparkle(-16, -8, 5, c.FLAME)]


def kingfisher() -> Art:
    feather = solid("0,0 ~-9,-8 -4,-24 ~5,-10", c.BLUE)
    wings = [place(feather, -12, -14, turn, 0.9) for turn in (-50, -20)]
    wings += [place(feather, -12, 14, 180 - turn, 0.9, flip=True) for turn in (-50, -20)]
    arrow = place(_arrow(metal("0,-44 6,-28 -6,-28", c.STEEL), c.ORANGE), -4, 0, -90, 0.85)
    return place([wings, _bow(c.TEAL, c.ORANGE), arrow], 0, 0, 135)


def any_weapon() -> Art:
    blade = [metal("-7,22 -7,-42 0,-56 7,-42 7,22", c.STEEL), line("0,18 0,-40", c.IRON, 1.4)]
    return diagonal([blade, _grip(c.BRONZE), limb("-15,22 15,22", 6, c.BRONZE)])


def any_ranged_weapon() -> Art:
    return place(_bow(c.WOOD, c.DARK_LEATHER), 0, 0, 45)


ITEMS = (
    *(drovers_goad, boar_spear, tarred_tips, first_word, hearth_iron, red_thirst, splinter_shot, last_word),
    *(bell_metal, harvest_moon, kingfisher, any_weapon, any_ranged_weapon),
)
