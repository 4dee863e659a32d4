"""Creatures of great bulk."""

from tools.art.figures import gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval, star


def _flat_feet(skin: str) -> Art:
    foot = [solid("-10,-12 8,-12 ~17,-8 16,0 -11,0", skin), line("6,-4 6,0", width=1.1), line("11,-4 11,0", width=1.1)]
    return [[place(foot, x, 118), limb(f"{hip},92 {x - 1},104", 22, skin, 18)] for hip, x in ((80, 84), (50, 46))]


def ogre() -> Art:
    """A pot-bellied lout with a tree for a club."""
    skin = "#dba463"
    return [
        _flat_feet(skin),
        arm("94,50 ~114,64 111,86", skin, skin, width=19),
        solid("34,48 ~44,30 68,32 ~94,32 98,54 ~110,92 68,98 ~24,96", skin),
        flat(oval(72, 74, 22, 16), "#efc68a"),
        line("73,78 ~76,81 79,78"),
        solid("33,84 ~68,98 101,84 99,100 90,98 82,109 70,103 58,110 50,101 34,102", c.LEATHER),
        limb("34,85 ~68,98 100,85", 5, c.TAN),
        place(gear.small_skull(), 72, 94, scale=0.8),
        weapon_arm("club", "40,52 ~32,84 21,76", skin, skin, place(gear.club(), 0, 0, scale=1.15), 1, 19),
        solid("64,14 ~56,6 61,1 68,5 75,2 ~76,9 72,14", c.DARK_LEATHER),
        ball(48, 32, 5.5, skin),
        solid("50,30 ~51,10 70,10 ~89,10 90,30 ~101,58 72,58 ~44,58", skin),
        [[inked(oval(x, 29, r), c.WHITE), dot(x + 1, 29.5, 1.8, c.INK)] for x, r in ((65, 4.8), (82, 3.8))],
        line("58,22 ~68,24 73,26 87,23", width=3),
        inked("58,44 ~74,40 91,43 ~88,52 74,52 ~61,52", c.WINE),
        inked("61,48 61,37 68,51", c.WHITE),
        inked("82,50 89,37 88,48", c.WHITE),
        solid(oval(75, 36, 6.5, 4.6), "#dd8a5c"),
    ]


def marsh_troll() -> Art:
    """A stooped, long-armed troll hung with weed."""
    skin, weed = "#58a5a0", "#3e6b35"
    claws = [limb(f"{x},3 ~{x * 1.6},10 {x + 3},17", 7, c.BONE, 2) for x in (-6, 0, 6)]
    toadstool = [limb("0,2 0,-7", 4, c.BONE), solid("-8,-6 ~-7,-15 ~7,-15 8,-6", c.BLOOD), dot(-2, -10, 1.5, c.WHITE)]
    return [
        _flat_feet(skin),
        arm("90,52 ~114,66 109,95", skin, skin, claws, 0, 16),
        place(toadstool, 36, 24, -25, 1.2),
        place(toadstool, 25, 36, -55, 0.8),
        solid("24,52 ~26,16 60,20 ~92,24 94,56 ~96,96 66,97 ~34,96", skin),
        flat(oval(69, 76, 16, 15), "#a9d2b0"),
        solid("38,86 ~66,94 92,86 91,104 83,97 76,108 68,99 58,109 52,98 41,104", weed),
        weapon_arm("claws", "36,50 ~10,68 19,96", skin, skin, claws, 0, 18),
        [dot(x, y, r, "#37787c") for x, y, r in ((38, 33, 3), (45, 28, 2), (26, 58, 2.4), (20, 68, 1.8))],
        solid("54,34 ~54,14 75,14 ~96,14 96,36 ~100,66 78,66 ~52,64", skin),
        solid("57,34 ~46,30 37,38 ~46,48 57,46", skin),
        solid("51,36 ~46,8 74,7 ~102,7 99,32 92,24 87,29 80,22 72,28 66,23 61,38 57,30", weed),
        [[inked(oval(x, 35, 4.4, 3.8), c.FLAME), dot(x + 1, 35, 1.7, c.INK)] for x in (72, 90)],
        line("65,30 77,33", width=2.4),
        inked("62,51 ~78,56 94,52 ~90,62 78,62 ~66,61", c.HOLLOW),
        inked("65,56 63,44 72,60", c.BONE),
        inked("77,62 80,56 83,62", c.BONE),
        solid("80,35 ~96,36 ~110,48 104,55 ~92,50 79,47", "#7cbfae"),
    ]


def moss_colossus() -> Art:
    """A walking ruin with a tree on its shoulder."""
    stone, dark, light = "#a3a49c", "#7c7f82", "#7ff5dc"
    return [
        solid("70,88 92,88 94,106 100,118 70,118", dark),
        solid("38,88 60,88 60,118 31,118 36,106", stone),
        limb("27,34 ~28,24 23,16", 6, c.LEATHER, 4),
        solid("13,21 ~2,19 ~5,9 12,10 ~12,1 ~23,1 25,5 ~34,1 ~38,8 35,11 ~44,14 ~40,23 31,20 ~22,26", c.ORANGE),
        solid("98,50 117,50 120,78 101,78", dark),
        solid("99,74 121,72 125,94 118,103 102,102 96,92", stone),
        solid("88,34 108,29 121,40 119,56 94,58", stone),
        solid("32,36 96,34 100,62 88,82 90,94 40,96 41,82 28,62", stone),
        line("42,82 58,85 72,81 88,82"),
        line("93,60 85,65 86,72", width=1.2),
        glow(67, 67, 15, light),
        inked("67,57 76,67 67,77 58,67", light, 1.8),
        flat(star(67, 67, 6, 2, 4), c.WHITE),
        solid("11,54 31,54 29,80 9,78", dark),
        solid("6,76 31,75 35,96 28,107 10,107 3,96", stone),
        [line(f"{x},97 {x},106") for x in (14, 23)],
        solid("7,42 18,29 40,31 44,52 32,61 9,57", stone),
        solid("6,43 ~8,26 28,27 ~44,27 43,42 ~38,48 34,41 ~30,56 24,43 ~18,39 ~12,52", c.MOSS),
        solid("90,33 ~108,22 ~122,33 122,43 ~116,50 112,41 ~106,48 102,39", c.MOSS),
        solid("38,89 ~64,84 92,87 91,97 ~86,102 81,95 ~74,108 67,96 ~58,93 ~50,106 45,96 38,97", c.LEAF),
        solid("49,18 58,10 82,10 89,19 88,46 80,53 56,53 48,45", stone),
        inked("54,28 70,31 86,28 85,38 55,38", c.HOLLOW),
        [[glow(x, 34, 7, light), dot(x, 34, 3, light)] for x in (63, 79)],
        line("61,46 66,44 72,47 80,45"),
        solid("46,22 ~48,5 70,6 ~92,5 91,22 ~86,27 82,19 ~74,26 68,19 ~60,18 ~54,33 51,23", c.MOSS),
        [[dot(x, y, 2.2, c.WHITE), dot(x, y, 0.9, c.GOLD)] for x, y in ((60, 12), (108, 33), (17, 35))],
    ]


def iron_sentry() -> Art:
    """A riveted automaton with a furnace for a heart."""
    leg = [limb("0,-26 0,-10", 9, c.HOLLOW), metal("-9,-16 7,-16 8,-8 ~15,-7 15,0 -10,0", c.IRON)]
    tower = [
        metal("-14,-28 0,-32 14,-28 14,24 0,30 -14,24", c.IRON),
        solid("-3,-31 3,-31 3,29 -3,29", c.BRONZE),
        metal(oval(0, -2, 7), c.BRONZE),
    ]
    return [
        place(leg, 76, 118),
        place(leg, 48, 118),
        metal("38,54 88,54 ~92,80 80,96 46,96 ~34,80", c.DARK_IRON),
        solid(oval(63, 76, 12), c.BRONZE),
        inked(oval(63, 76, 8), c.ORANGE),
        dot(63, 78, 4.5, c.FLAME),
        [line(f"{x},69 {x},83", width=1.8) for x in (60, 66)],
        weapon_arm("spear", "39,64 ~32,84 20,80", c.DARK_IRON, c.BRONZE, gear.spear(56, 35), 0, 12),
        metal("26,68 ~24,50 40,50 ~50,52 49,66", c.IRON),
        solid("60,16 59,5 72,5 71,16", c.BRONZE),
        metal("43,30 ~43,13 65,13 ~87,13 87,30 88,57 ~65,63 42,57", c.IRON),
        inked("50,31 88,31 88,43 50,43", c.INK),
        glow(72, 37, 13, c.ORANGE),
        flat("56,35 85,35 85,39 56,39", c.ORANGE),
        dot(72, 37, 4.4, c.FLAME),
        [line(f"{x},49 {x},56", width=2) for x in (63, 70, 77)],
        [dot(x, y, 1.3, c.INK) for x, y in ((48, 52), (52, 25), (66, 24), (80, 25))],
        place(tower, 99, 84),
    ]


FIGURES = (ogre, marsh_troll, moss_colossus, iron_sentry)
