"""The creatures that heroes summon. Each wears the colors of the class that calls it."""

from tools.art.figures import gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, place, solid
from tools.art.figures.hero_builds import LIT_STONE, STONE, chain
from tools.art.figures.outlines import oval, star


def _wing(feathers: str, shoulder: str) -> Art:
    """A bird's wing raised to the left of its shoulder."""
    feather = solid("0,-5 ~-26,-13 -44,0 ~-30,10 0,5", feathers)
    spread = ((0, 6, -16, 0.66), (-2, 2, 2, 0.82), (-4, -3, 18, 0.98), (-6, -9, 33, 1.06), (-8, -15, 48, 1.02))
    return [
        [place(feather, x, y, turn, scale) for x, y, turn, scale in spread],
        solid("6,2 ~2,-24 -20,-32 ~-27,-25 -20,-20 ~-28,-14 -19,-9 ~-24,-1 -14,0 ~-16,10 -4,10", shoulder),
    ]


def hunting_hawk() -> Art:
    """A hawk in a green collar, stooping with its talons out."""
    brown, dark, breast = "#b9773f", "#825036", "#f6e6c6"
    talons = [
        limb("0,-12 0,0", 5, c.GOLD),
        [limb(toe, 4.4, c.GOLD, 2) for toe in ("0,0 ~9,-2 11,5", "0,0 ~4,3 3,9", "0,0 ~-6,1 -6,7")],
    ]
    return [
        place(_wing(dark, brown), 78, 58, -6, 0.95, flip=True),
        [limb(f"52,84 {tip}", 8, "#c8562f", 11) for tip in ("24,96", "40,110", "29,106")],
        place(talons, 84, 105, -28),
        limb("72,84 79,95", 13, breast, 8),
        solid("58,50 86,52 ~92,80 70,94 ~54,100 46,90 ~44,66", brown),
        flat("68,58 85,56 ~89,78 69,92 ~58,88 62,74", breast),
        [line(f"{x - 2.5},{y} {x},{y + 3} {x + 2.5},{y}", dark, 1.4) for x, y in ((70, 72), (79, 71), (74, 80))],
        place(talons, 67, 109, -18),
        limb("59,88 63,99", 14, breast, 8),
        place(_wing(dark, brown), 53, 64, 6, 1.05),
        limb("60,61 ~74,70 86,61", 6, c.LEAF),
        ball(76, 68, 3.2, c.GOLD),
        solid("56,50 51,44 56,41 53,33 61,33 ~72,24 84,30 ~94,35 92,48 ~90,64 72,63 ~58,62", brown),
        flat("66,54 ~76,50 90,47 ~89,62 72,62", breast),
        solid("87,39 ~104,36 103,56 ~98,50 86,52 ~83,46", c.GOLD),
        flat("97,41 ~103,45 102.5,54 97,50", c.INK),
        inked("69,39 82,43 ~80,50 ~69,49", c.FLAME),
        dot(77, 44.5, 2.1, c.INK),
        line("66,37 84,43", width=2.6),
    ]


def guardian_spirit() -> Art:
    """A winged warrior of light, with a halo and no legs."""
    light, amber = "#fff3b8", "#ffcf4d"
    return [
        glow(64, 60, 54, c.FLAME),
        place(_wing(amber, c.WHITE), 47, 66, 4, 0.88),
        place(_wing(amber, c.WHITE), 81, 66, -4, 0.88, flip=True),
        solid("46,58 82,58 ~88,88 72,102 ~62,112 72,117 ~48,118 48,98 ~40,80", light),
        flat("52,90 ~64,98 79,88 ~74,100 66,104 ~60,110 64,115 ~50,112", amber),
        solid(oval(65, 33, 28), amber),
        flat(oval(65, 33, 23.5), c.WHITE),
        solid("44,42 ~43,19 65,19 ~87,19 86,42 ~87,62 66,63 ~44,62", light),
        inked("51,42 ~54,30 67,28 ~80,30 82,42 ~82,58 67,58 ~52,58", c.WHITE),
        [[inked(oval(x, 44, 3.4, 4.6), c.TEAL), dot(x - 0.8, 42.4, 1.3, c.WHITE)] for x in (60, 75)],
        line("64,52 ~68,55 72,52", c.BRONZE),
        inked(star(67, 26, 7, 3.4, 8), amber, 1.1),
        place(gear.sword(42, 5, c.ICE, amber), 65, 72, 180, 0.95),
        arm("47,67 ~44,80 60,73", light, c.WHITE, width=10),
        arm("82,67 ~86,80 70,73", light, c.WHITE, width=10),
        [inked(star(x, y, r, r / 2.6, 4), c.WHITE, 1) for x, y, r in ((30, 98, 6), (96, 94, 7), (88, 110, 4))],
    ]


def pact_shade() -> Art:
    """A horned wisp of shadow with one eye, in a broken chain."""
    night, dusk = "#34244f", "#6a429c"
    claws = [limb(f"0,0 ~{x * 1.2},-6 {x * 1.3 + 1},-17", 8, c.ARCANE, 2.5) for x in (-7, 7, 0)]
    return [
        glow(64, 56, 44, c.ARCANE),
        weapon_arm("claws", "82,62 ~98,82 109,64", dusk, dusk, claws, 22),
        limb("78,28 ~96,22 91,4", 10, c.GOLD, 1.5),
        solid(
            "42,42 ~40,28 50,22 ~50,14 56,8 ~58,16 64,17 ~66,8 73,4 ~72,16 82,22 ~92,32 89,50 ~92,76 78,92 "
            "~68,102 74,110 ~64,110 62,104 ~54,120 30,116 ~48,110 46,98 ~38,102 30,98 ~46,88 42,66",
            dusk,
        ),
        flat("48,42 ~48,26 68,26 ~87,28 86,48 ~86,74 70,88 ~58,96 54,108 ~54,80 48,62", night),
        limb("52,30 ~32,26 37,6", 11, c.GOLD, 1.5),
        glow(68, 42, 17, c.ARCANE),
        inked("54,41 ~68,28 83,41 ~68,56", "#fbd0ff"),
        dot(69, 41.5, 6, "#b04ee0"),
        flat(oval(69, 41.5, 1.8, 5.6), c.INK),
        flat("55,55 61,59 65,56 69,60 73,56 77,59 82,54 78,66 73,63 69,68 65,63 60,66", c.ARCANE),
        chain("43,74 ~64,88 ~92,70 ~98,92 94,108"),
        arm("45,60 ~30,78 19,62", dusk, dusk, place(claws, 0, 0, flip=True), -22),
    ]


def stone_servant() -> Art:
    """A squat stack of boulders, with floating fists and a wizard's star."""
    dark = "#a0835f"
    fist = [
        glow(0, 0, 18, c.ICE),
        solid("-11,-7 -4,-13 8,-12 13,-2 10,11 -7,12 -12,5", STONE),
        [line(f"{x},4 {x},11", width=1.3) for x in (-3, 4)],
    ]
    return [
        solid("68,106 74,100 86,101 92,110 91,118 68,118", dark),
        solid("38,110 44,100 56,100 61,107 60,118 37,118", STONE),
        solid("36,62 46,52 84,52 93,63 86,86 72,97 54,96 42,85", STONE),
        line("42,76 50,77 53,85", width=1.2),
        solid("50,56 80,56 80,84 66,92 52,84", c.BLUE),
        inked(star(66, 74, 10, 4.4, 5), c.FLAME),
        solid("44,34 52,21 72,17 85,27 87,46 78,57 53,57 44,49", STONE),
        flat("46,33 53,22.5 71,18.5 82,27 62,28", LIT_STONE),
        line("66,19 63,25 67,29", width=1.2),
        [[inked(f"{x - 6},35 {x + 6},35 {x + 4},45 {x - 4},45", c.HOLLOW), dot(x, 40, 3, c.ICE)] for x in (60, 77)],
        solid("51,30 86,30 87,36 51,36", dark),
        line("63,51 74,51"),
        solid("19,56 27,48 35,53 33,64 23,66", dark),
        solid("96,52 104,47 111,55 106,65 97,63", dark),
        place(fist, 20, 86, 8),
        place(fist, 108, 84, -8, flip=True),
    ]


FIGURES = (hunting_hawk, guardian_spirit, pact_shade, stone_servant)
