"""The heroes of the d20 rules, a person to escort, and the stranger who stands in for a creature with no picture."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, metal, part, place, ring, solid
from tools.art.figures.outlines import oval, star


def fighter() -> Art:
    """A red-bearded axeman in a horned helm."""
    ginger = "#d9652b"
    return [
        body.legs(c.DARK_LEATHER, c.LEATHER, 14),
        body.tunic(c.IRON),
        body.belt(),
        weapon_arm("axe", "46,66 ~36,82 27,79", c.OLIVE_SKIN, c.LEATHER, gear.axe(), -4, 12, edge_left=True),
        body.pauldron(44, 66, c.STEEL),
        limb("83,27 ~99,24 96,7", 9, c.BONE, 1.5),
        body.head(c.OLIVE_SKIN),
        solid("43,42 50,42 ~53,52 70,50 ~85,51 88,44 ~93,62 83,72 80,69 72,82 64,73 59,76 ~42,64", ginger),
        body.eyes(3),
        inked("66,57 77,57 ~76,62 ~67,62", c.WHITE),
        solid("72,50 ~60,49 56,60 ~67,58 72,55 ~78,58 86,58 ~83,49", ginger),
        metal("41,33 ~41,11 65,11 ~89,11 89,33", c.STEEL),
        solid("40,29 ~65,26 90,29 90,36 ~80,34 74,35 74,47 71,49 68,47 68,35 ~54,34 40,38", c.BRONZE),
        limb("48,24 ~32,23 35,5", 10, c.BONE, 1.5),
        place(gear.round_shield(c.BLOOD, 21), 94, 86),
    ]


def paladin() -> Art:
    """A knight in gilded plate and a winged helm."""
    wing = solid("4,6 ~-12,6 -13,-3 -9,-3 ~-17,-8 -16,-14 -11,-12 ~-16,-18 -13,-25 ~2,-16", c.WHITE)
    return [
        body.cape(c.BLUE),
        body.legs(c.IRON, c.GOLD),
        body.tunic(c.STEEL),
        solid("55,60 77,60 78,103 67,108 55,103", c.WHITE),
        body.belt(c.LEATHER),
        weapon_arm("sword", "46,66 ~37,83 26,80", c.STEEL, c.GOLD, gear.sword(60, 5.5, c.WHITE), -12),
        body.pauldron(44, 66, c.GOLD, 1.1),
        place(wing, 86, 28, flip=True),
        body.head(c.BROWN_SKIN),
        body.face(brows=1),
        metal("40,42 ~38,12 65,12 ~91,12 90,36 ~80,30 72,36 ~62,29 53,35 ~52,50 57,60 ~42,60", c.GOLD),
        inked("71,20 75,26 71,32 67,26", c.ICE),
        place(wing, 46, 33),
        place(gear.heater(c.WHITE, inked(star(0, -1, 11, 5, 8), c.GOLD)), 94, 84, 5, 1.1),
    ]


def rogue() -> Art:
    """A masked cutpurse with two knives."""
    slate = "#4b4a6b"
    mask = solid("50,49 ~70,52 74,49 89,48 ~88,62 72,67 ~52,63", c.BLOOD)
    return [
        solid("48,56 ~30,44 ~20,54 7,45 12,54 7,60 ~22,66 ~32,56 48,65", c.BLOOD),
        body.legs(slate, c.DARK_LEATHER, 18),
        weapon_arm("dagger", "78,68 ~88,82 99,76", slate, c.FAIR, gear.dagger(), 22),
        body.tunic(c.DARK_LEATHER),
        line("50,68 76,86", c.TAN, 3),
        body.belt(c.LEATHER, c.STEEL),
        solid(oval(51, 94, 6, 7), c.TAN),
        arm("47,68 ~36,70 32,82", slate, c.FAIR, gear.dagger(), -140),
        body.hood(
            slate,
            [
                body.hooded_face(c.FAIR),
                body.eyes(3),
                mask,
                solid("51,42 ~54,27 73,26 ~70,34 62,35 62,32 ~58,39", c.PARCHMENT),
            ],
        ),
    ]


def ranger() -> Art:
    """An elf with a feathered cap and a longbow."""
    hair = "#f0c45a"
    return [
        body.cape(c.PINE),
        gear.quiver(c.WHITE),
        body.legs(c.TAN, c.LEATHER, 15),
        weapon_arm("bow", "78,68 101,73", c.LEAF, c.LEATHER, gear.bow(40)),
        body.tunic(c.LEAF),
        body.belt(),
        solid("42,28 86,28 91,60 80,62 52,62 46,68 38,62 ~36,44", hair),
        part("string_arm", arm("46,67 ~50,84 75,74", c.PARCHMENT, c.FAIR)),
        body.head(c.FAIR),
        body.face(body.SMIRK),
        solid("41,28 88,26 89,37 76,31 ~62,36 55,33 ~53,44 47,50 41,44", hair),
        solid("48,42 ~40,36 28,35 ~34,50 47,51", c.FAIR),
        solid("40,29 ~44,12 56,8 ~76,8 88,26", c.LEAF),
        solid("54,25 ~34,24 26,4 ~48,4", c.BLOOD),
        line("53,24 ~42,15 33,9", width=1),
        solid("37,34 40,20 ~62,27 100,26 ~74,34", c.PINE),
    ]


def warlock() -> Art:
    """A horned pact-maker with witchfire in hand."""
    skin = "#d98bb0"
    return [
        limb("46,100 ~18,112 ~12,94 18,84", 6, skin, 3),
        solid("12,85 21,73 25,88", skin),
        solid("50,66 30,42 ~50,48 64,52 ~84,48 97,44 82,66", c.WINE),
        weapon_arm(
            "implement", "78,68 ~90,84 104,77", c.PLUM, skin, place(gear.flame("#b04ee0", "#fbd0ff"), 2, -18, scale=1.1)
        ),
        body.robe(c.PLUM, c.ARCANE),
        solid("60,60 74,60 79,112 61,114", c.VIOLET),
        body.belt(c.INK),
        arm("47,67 ~28,78 44,87", c.PLUM, skin),
        limb("80,22 ~96,16 88,3", 9, c.GOLD, 1.5),
        body.head(skin),
        body.glare(c.FLAME, pupils=True),
        line(body.SMIRK),
        solid("41,52 ~34,14 64,13 ~92,13 89,37 ~84,28 78,27 71,35 ~64,26 55,30 ~50,38 49,54", "#352c4e"),
        limb("53,24 ~32,22 40,3", 11, c.GOLD, 1.5),
    ]


def cleric() -> Art:
    """A priestess in white who bears a sun."""
    hair = "#7a4126"
    sun = [metal(star(0, 0, 16, 9.5, 8), c.GOLD), gear.orb(c.FLAME, 7)]
    return [
        weapon_arm("staff", "78,68 ~88,82 102,77", c.WHITE, c.OLIVE_SKIN, gear.staff(sun, 50, c.BRONZE), 3),
        body.robe(c.WHITE, c.GOLD),
        [solid(f"{x},60 {x + 8},60 {x + 9},102 {x + 4},106 {x - 1},102", c.TEAL) for x in (55, 70)],
        solid("42,30 ~30,50 29,68 ~44,68 52,60 84,60 92,62 ~93,44 86,30", c.PARCHMENT),
        arm("46,68 ~34,80 40,90", c.WHITE, c.OLIVE_SKIN),
        place([solid("-9,-11 9,-11 9,11 -9,11", c.WINE), flat(star(0, 0, 6, 2, 4), c.GOLD)], 38, 88, -14),
        ball(33, 97, 4.5, c.OLIVE_SKIN),
        body.head(c.OLIVE_SKIN),
        body.face(brows=-0.5),
        solid("42,28 88,28 89,42 ~82,33 72,31 ~62,35 53,35 ~50,46 45,54 ~39,44", hair),
        solid("43,28 ~42,12 66,2 ~88,12 87,28", c.WHITE),
        flat("63,6 67,4 71,7 73,26 64,26", c.TEAL),
        metal("41,25 ~65,21 89,25 89,31 ~65,27 41,32", c.GOLD),
    ]


def wizard() -> Art:
    """An old man under a starry hat."""
    crystal = [gear.orb(c.ICE), limb("-8,3 ~0,17 8,3", 3.6, c.WOOD)]
    return [
        weapon_arm("staff", "78,68 ~90,84 104,78", c.BLUE, c.FAIR, gear.staff(crystal, 46), 4),
        body.robe(c.BLUE, c.GOLD),
        body.belt(c.LEATHER),
        arm("47,67 ~36,76 33,88", c.BLUE, c.FAIR, width=12),
        body.head(c.FAIR),
        solid("42,36 51,36 ~52,52 70,51 ~86,52 88,44 ~94,70 78,84 ~72,92 76,99 ~52,88 47,64 ~38,56", c.WHITE),
        body.eyes(-1, c.WHITE),
        solid("72,50 ~60,49 56,62 ~68,61 72,55 ~78,61 88,60 ~84,49", c.WHITE),
        solid(oval(73, 49, 4.2, 3.6), c.PINK),
        solid("22,37 ~36,23 64,22 ~88,21 99,31 ~84,37 66,34 ~42,42", c.BLUE),
        solid("45,28 ~50,16 48,9 ~40,8 31,14 ~36,-3 56,-2 ~72,2 83,26 ~64,32", c.BLUE),
        solid("46.5,23 ~64,26 80.5,21 83,26 ~64,32 45,28", c.GOLD),
        flat(star(61, 13, 6, 2.6, 5), c.FLAME),
    ]


def chartmaker() -> Art:
    """An old woman in spectacles, with a lantern and a pack of rolled charts."""
    hair = "#e4e2ea"
    chart = [limb("0,0 0,-44", 10, c.PARCHMENT), inked(oval(0, -45, 4.4, 2.8), c.TAN), line("-4,-28 4,-28", c.BLOOD, 3)]
    lantern = [
        glow(0, 18, 19, c.FLAME),
        line("-6,8 ~0,-6 6,8", width=2.4),
        solid("-8,9 8,9 10,28 -10,28", c.FLAME),
        flat(oval(0, 19, 3.4, 5.5), c.WHITE),
        [metal(part, c.BRONZE) for part in ("-10,11 -5,5 5,5 10,11", "-11,27 11,27 10,32 -10,32")],
    ]
    return [
        [place(chart, x, 86, turn) for x, turn in ((33, -24), (40, -8))],
        solid("22,72 48,68 48,102 ~24,106", c.LEATHER),
        weapon_arm("implement", "79,68 ~92,76 103,66", c.TEAL, c.FAIR, lantern),
        body.robe(c.TEAL, c.PARCHMENT),
        solid("46,58 80,58 86,72 67,90 41,74", c.ORANGE),
        arm("48,72 ~46,88 60,88", c.TEAL, c.FAIR),
        ball(52, 15, 11, hair),
        body.head(c.FAIR),
        body.face(brows=-1),
        solid("41,48 ~36,14 66,15 ~90,15 89,36 ~78,34 72,26 ~64,36 51,36 49,50", hair),
        [ring(x, y, 6.6, c.BRONZE, 2) for x, y in body.EYES],
    ]


def unknown() -> Art:
    """A hooded stranger."""
    gray = "#8d8496"
    return [
        body.legs(c.HOLLOW, c.DARK_LEATHER, 10),
        solid("46,58 82,58 ~92,84 96,108 84,105 76,111 64,106 52,112 43,106 29,109 ~36,80", gray),
        inked("68,70 ~76,90 76,110 64,106 ~64,86", c.HOLLOW),
        line("50,80 ~46,92 46,101", width=1.1),
        body.hood(gray, [[flat(oval(x, y, 3, 4.2), c.FLAME), dot(x, y - 1, 1.4, c.WHITE)] for x, y in body.EYES]),
        ball(68, 71, 4, c.GOLD),
    ]


FIGURES = (fighter, paladin, rogue, ranger, warlock, cleric, wizard, chartmaker, unknown)
