"""The second build of each hero's class. Each keeps the colors of its class's figure."""

from itertools import pairwise

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import Node, flatten, oval, read, star

STONE = "#c9ab80"
LIT_STONE = "#e8d3ac"


def reaver() -> Art:
    """A bare-chested axeman with a red mane and a great axe."""
    ginger = "#d9652b"
    bit = metal("0,-50 ~-9,-50 -13,-62 ~-31,-42 -13,-22 ~-9,-35 0,-35", c.STEEL)
    axe = [gear.haft(60, 32), bit, place(bit, 0, 0, flip=True), solid("-4,-52 4,-52 4,-33 -4,-33", c.BRONZE)]
    man = [
        solid("48,60 ~36,68 22,62 ~30,58 31,50 19,46 ~30,40 32,32 ~44,8 70,14 80,40", ginger),
        limb("82,28 ~97,25 94,8", 9, c.BONE, 1.5),
        body.legs(c.DARK_LEATHER, c.LEATHER, 18),
        solid("43,58 83,58 ~88,72 81,90 45,90 ~38,72", c.OLIVE_SKIN),
        solid("44,86 82,86 87,101 77,98 71,106 63,99 55,105 49,98 39,101", c.BLOOD),
        body.belt(buckle=c.STEEL),
        body.head(c.OLIVE_SKIN),
        flat("50,41 88,41 88,48 50,48", c.BLOOD),
        solid("43,42 50,44 ~53,53 70,51 ~85,52 88,46 ~92,62 82,69 78,79 72,71 65,79 60,69 ~42,64", ginger),
        body.glare(c.WHITE, pupils=True),
        line("54,37 68,42", width=2.6),
        line("86,37 74,42", width=2.6),
        inked("63,55 80,55 ~79,66 ~64,66", c.WINE),
        flat("64,55.5 79,55.5 78.5,58.5 64.5,58.5", c.WHITE),
        solid("41,40 ~39,22 47,17 46,8 56,12 60,2 67,10 76,4 78,14 ~87,18 88,31 ~66,26 50,34", ginger),
        limb("43,33 ~65,25 87,31", 6, c.BRONZE),
        limb("46,29 ~30,27 33,8", 10, c.BONE, 1.5),
    ]
    return [
        arm("66,68 ~80,70 75,81", c.OLIVE_SKIN, c.LEATHER, width=13),
        place(man, -14, 0),
        weapon_arm("axe", "30,68 ~24,92 49,97", c.OLIVE_SKIN, c.LEATHER, place(axe, 0, -15, scale=1.08), 55, 12.5),
        ball(74, 81, 6.5, c.LEATHER),
        body.pauldron(29, 67, c.STEEL, 1.1),
    ]


def zealot() -> Art:
    """A knight in a gilded great helm, with a two-handed hammer."""
    hammer = [
        gear.haft(56, 34, c.DARK_LEATHER),
        metal("-15,-62 15,-62 15,-40 -15,-40", c.STEEL),
        [metal(f"{x},-65 {x + 7},-65 {x + 7},-37 {x},-37", c.GOLD) for x in (-20, 13)],
        inked(star(0, -51, 9, 4.2, 8), c.FLAME),
        ball(0, 35, 4, c.GOLD),
    ]
    knight = [
        body.cape(c.BLUE),
        body.legs(c.IRON, c.GOLD, 16),
        body.tunic(c.STEEL),
        solid("53,60 78,60 80,107 73,103 67,110 61,103 53,107", c.WHITE),
        inked(star(68, 73, 8, 3.8, 8), c.GOLD),
        body.belt(c.BLUE),
        metal(star(65, 33, 33, 23, 12), c.WHITE),
        metal("44,34 ~44,14 65,14 ~87,14 87,34 88,56 70,64 43,56", c.GOLD),
        inked("52,35 70,38 87,35 87,43 74,45 74,56 67,56 67,45 52,43", c.INK),
        [[glow(x, 41, 7, c.ICE), flat(oval(x, 40.6, 3.4, 2.2), c.ICE)] for x in (61, 80)],
        inked("70,20 74,26 70,32 66,26", c.ICE),
    ]
    return [
        place(knight, 16, 0),
        weapon_arm("hammer", "60,70 ~48,92 67,84", c.STEEL, c.GOLD, place(hammer, 0, 0, scale=1.05), -56),
        body.pauldron(59, 66, c.GOLD, 1.05),
        arm("99,70 ~104,92 83,94", c.STEEL, c.GOLD),
        body.pauldron(100, 67, c.GOLD),
    ]


def knife_thrower() -> Art:
    """A masked thrower with a ponytail and a fan of knives."""
    slate = "#4b4a6b"
    knife = [limb("0,2 0,-8", 3.4, c.BLOOD), metal("0,-7 -4.5,-15 0,-31 4.5,-15", c.STEEL)]
    return [
        solid("50,20 ~44,0 ~22,2 ~22,24 8,26 ~26,38 ~38,22 46,28", c.PARCHMENT),
        solid("48,58 ~36,80 14,84 21,89 16,97 ~40,94 52,66", c.BLOOD),
        body.legs(slate, c.DARK_LEATHER, 21),
        arm("78,68 ~88,76 100,74", slate, c.FAIR, [place(knife, 0, 0, turn) for turn in (-34, 0, 34)], 34),
        body.tunic(slate),
        limb("49,64 79,84", 6, c.LEATHER),
        [place(inked("0,-6 3,0 0,9 -3,0", c.STEEL), x, y, 24) for x, y in ((57, 71), (65, 76), (73, 81))],
        body.belt(c.LEATHER, c.STEEL),
        weapon_arm("dagger", "47,68 ~26,74 21,58", slate, c.FAIR, place(knife, 0, 0, scale=0.9), -28),
        body.head(c.FAIR),
        body.eyes(3),
        solid("43,48 ~66,53 74,49 89,48 ~88,62 72,68 ~46,64", c.BLOOD),
        solid("41,48 ~34,14 64,13 ~94,13 90,38 ~84,30 78,28 ~72,35 62,34 64,29 ~54,34 50,47", c.PARCHMENT),
        limb("42,22 50,14", 6, c.BLOOD),
    ]


def beastmaster() -> Art:
    """An elf in a bear's pelt, with two curved blades."""
    pelt, trim, hair = "#7d563c", "#d8c3a0", "#f0c45a"
    blade = [
        gear.haft(5, 8, c.DARK_LEATHER),
        metal("-4,-7 ~-2,-28 -10,-48 ~12,-34 5,-7", c.STEEL),
        limb("-6,-7 7,-7", 4, c.BONE),
    ]
    return [
        solid("42,50 84,50 92,102 84,99 78,108 50,108 42,102 34,110 31,100 23,102 ~32,76", pelt),
        body.legs(c.TAN, c.LEATHER, 17),
        weapon_arm("sword", "80,68 ~92,86 104,81", c.FAIR, c.LEATHER, blade, 20),
        body.tunic(c.LEAF),
        body.belt(buckle=c.BONE),
        arm("46,68 ~36,86 24,81", c.FAIR, c.LEATHER, place(blade, 0, 0, flip=True), -20),
        solid("42,52 86,52 94,64 87,65 87,73 78,69 72,76 65,70 57,77 52,70 41,74 42,66 33,65", trim),
        solid("38,56 ~32,14 64,12 ~96,14 91,56", pelt),
        body.head(c.FAIR),
        body.face(body.SMIRK, 3),
        [line(paint, c.PINE, 1.8) for paint in ("53,51 60,51", "54,54.5 60,54.5")],
        solid("42,28 54,30 ~53,46 49,52 50,66 44,60 ~40,44", hair),
        solid("48,43 ~40,37 27,36 ~34,51 47,52", c.FAIR),
        [[ball(x, y, 7.5, pelt), dot(x, y, 3.6, trim)] for x, y in ((82, 11), (45, 12))],
        [inked(f"{x},30 {x + 5},30 {x + 2.5},37", c.WHITE, 1) for x in (52, 68, 84)],
        solid("39,34 ~38,8 64,8 ~90,8 91,31 ~66,28", pelt),
        solid(oval(73, 25, 11, 7), trim),
        inked(oval(75, 22, 4.4, 3), c.INK),
        [line(eye, width=2.2) for eye in ("54,18 61,20", "85,16 81,17.5")],
    ]


def chain(spine: str, color: str = c.STEEL) -> Art:
    """Links of even length along a spine, face on and edge on by turns."""
    points = flatten(read(spine), closed=False)
    fine = [a + (b - a) * step / 20 for a, b in pairwise(points) for step in range(20)]
    joints = [fine[0]]
    for point in fine:
        if abs(point - joints[-1]) >= 6.5:
            joints.append(point)
    links = list(pairwise(joints))
    return [
        [[limb((Node(a), Node(b)), 7, color), line((Node(a), Node(b)), width=1.8)] for a, b in links[::2]],
        [limb((Node(a), Node(b)), 3.2, color) for a, b in links[1::2]],
    ]


def binder() -> Art:
    """A ram-horned pact-maker with a chain and an open book."""
    skin = "#d98bb0"
    book = [
        glow(0, -12, 19, c.ARCANE),
        solid("-18,-9 0,-4 18,-9 17,8 0,12 -17,8", c.WINE),
        [solid(f"0,-5 ~{x / 2},-14 {x},-12 {x},4 ~{x / 2},3 0,8", c.PARCHMENT) for x in (-15, 15)],
        [line(f"{x * 0.25},{y + 2} {x},{y - 1}", c.VIOLET, 1.4) for x in (-12, 12) for y in (-6, -1)],
        inked(star(0, -24, 9, 3, 4), c.ARCANE),
    ]
    return [
        arm("78,68 ~88,90 104,88", c.PLUM, skin),
        body.robe(c.PLUM, c.ARCANE),
        solid("60,60 74,60 79,112 61,114", c.VIOLET),
        chain("45,84 ~64,98 86,82", c.GOLD),
        chain("24,68 ~2,82 ~8,114 34,110"),
        chain("24,68 ~6,52 ~8,34 20,24"),
        limb("19,27 ~30,20 ~22,6 14,14", 5, c.STEEL, 2),
        weapon_arm("fist", "47,68 ~36,80 24,68", c.PLUM, skin),
        solid("40,54 88,54 88,66 68,76 38,68", c.WINE),
        limb("78,22 ~98,12 ~102,36 91,40", 10, c.GOLD, 3),
        solid("42,30 88,30 91,64 82,58 52,58 44,70 38,58", "#e6dff0"),
        body.head(skin),
        body.glare(c.FLAME, pupils=True),
        line(body.FROWN),
        solid("41,46 ~36,14 64,13 ~92,13 89,37 ~80,32 72,24 ~64,34 52,35 50,48", "#e6dff0"),
        limb("54,22 ~36,10 ~26,36 ~42,52 47,38", 12, c.GOLD, 3),
        place(book, 106, 77, -6),
    ]


def war_priest() -> Art:
    """A priest in mail and a white surcoat, with a spear and a sun banner."""
    beard = "#7a4126"
    banner = [
        solid("0,-52 -30,-50 -23,-40 -30,-29 0,-29", c.TEAL),
        inked(star(-12, -40, 8, 4.2, 8), c.FLAME),
    ]
    spear = [
        banner,
        gear.haft(56, 35, c.BRONZE),
        metal("0,-52 -7,-61 0,-82 7,-61", c.STEEL),
        limb("-7,-54 7,-54", 4, c.GOLD),
    ]
    priest = [
        body.legs(c.IRON, c.STEEL, 15),
        arm("80,68 ~96,78 96,62", c.IRON, c.OLIVE_SKIN, place(gear.orb(c.FLAME, 6), 1, -12)),
        solid("48,58 78,58 ~82,80 88,103 ~63,111 38,103 ~44,80", c.WHITE),
        [solid(f"{x},60 {x + 8},60 {x + 9},98 {x + 4},102 {x - 1},98", c.TEAL) for x in (52, 72)],
        body.belt(c.LEATHER),
        solid("38,40 ~38,20 64,20 ~92,20 91,42 90,64 ~66,76 38,64", c.IRON),
        solid("49,32 87,32 ~92,62 69,62 ~47,62", c.OLIVE_SKIN),
        solid("50,48 ~58,54 70,51 ~82,54 88,47 ~88,68 70,71 ~50,68", beard),
        body.eyes(2.5),
        inked("65,57 77,57 ~76,62 ~66,62", c.WHITE),
        line("72,45 ~75.5,48 72,49", width=1.2),
        metal("41,30 ~42,14 66,6 ~88,14 89,30", c.WHITE),
        metal("40,27 ~65,23 90,27 90,33 ~65,29 40,34", c.GOLD),
        metal(star(69, 22, 11, 6, 8), c.GOLD),
        dot(69, 22, 3.4, c.TEAL),
    ]
    return [
        place(priest, 16, 0),
        weapon_arm("spear", "62,69 ~52,86 37,82", c.IRON, c.OLIVE_SKIN, spear, -2),
        body.pauldron(61, 68, c.GOLD),
    ]


def _floating_stone(x: float, y: float, turn: float, scale: float) -> Art:
    stone = [
        glow(0, 0, 16, c.ICE),
        solid("-11,-3 -6,-10 6,-9 11,-2 7,6 1,13 -4,6 -8,5", STONE),
        flat("-9.5,-3 -5.5,-9 5.5,-8 9,-3 1,-1", LIT_STONE),
        line("-9,-3 1,-1 10,-3", width=1),
        line("1,-1 -1,4 1,8", width=1),
    ]
    return place(stone, x, y, turn, scale)


def shaper() -> Art:
    """A young mage in a starry turban, who holds stones aloft."""
    hair = "#2f2a44"
    return [
        solid("42,30 ~30,54 34,70 ~50,72 64,60 ~84,72 94,66 ~96,48 86,30", hair),
        weapon_arm("fist", "78,68 ~94,84 107,73", c.BLUE, c.BROWN_SKIN, width=12),
        body.robe(c.BLUE, c.GOLD),
        solid("57,60 76,60 72,84 78,106 58,107 62,84", c.WHITE),
        body.belt(c.GOLD, c.ICE),
        arm("48,68 ~34,84 20,73", c.BLUE, c.BROWN_SKIN, width=12),
        body.head(c.BROWN_SKIN),
        body.face(body.SMIRK, 1.5),
        solid("42,30 53,32 ~52,48 45,58 ~38,46", hair),
        solid("39,34 ~32,12 54,9 ~66,0 78,9 ~96,12 90,34 ~78,33 70,27 ~56,36", c.BLUE),
        [line(fold, width=1.2) for fold in ("41,25 ~56,26 68,20", "52,12 ~64,14 69,20", "88,23 74,21")],
        inked(star(70, 21, 9, 4, 5), c.FLAME),
        _floating_stone(15, 51, -14, 1.15),
        _floating_stone(112, 50, 20, 1.25),
        _floating_stone(22, 20, 24, 0.85),
        _floating_stone(107, 17, -20, 0.75),
    ]


FIGURES = (reaver, zealot, knife_thrower, beastmaster, binder, war_priest, shaper)
