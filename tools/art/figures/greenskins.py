"""Goblins and orcs."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, about, dot, flat, inked, limb, line, metal, part, place, solid
from tools.art.figures.outlines import oval


def _goblin_head(skin: str, hat: Art) -> Art:
    head = [
        solid("84,36 ~96,26 111,25 ~104,46 86,50", skin),
        solid("41,40 ~42,20 65,20 ~89,20 90,42 ~90,62 68,62 ~41,62", skin),
        solid("47,36 ~32,24 12,25 ~22,52 46,52", skin),
        flat("43,40 ~32,31 21,30 ~28,46 43,48", c.PINK),
        body.glare(c.FLAME, pupils=True),
        inked("55,52 ~70,57 84,52 ~80,60 70,60 ~59,60", c.HOLLOW),
        [
            flat(f"{x},{y} {x + 5},{y + 0.4} {x + 2.6},{y + 4.4}", c.WHITE)
            for x, y in ((59, 53.5), (66, 54.6), (75, 54))
        ],
        line("71,45 ~72,48 77,51 ~73,53 69,51", width=1.4),
        hat,
    ]
    return place(head, 0, 9)


def _goblin_body(skin: str, rags: str) -> Art:
    foot = solid("-5,-8 4,-8 ~15,-6 15,0 -6,0", skin)
    return [
        [
            [limb(leg, 8, skin, 7), place(foot, x, 118)]
            for leg, x in (("70,96 ~80,102 76,112", 76), ("56,96 ~52,102 48,112", 48))
        ],
        solid("50,66 78,66 ~84,82 83,103 76,99 70,106 63,100 55,106 50,100 43,103 ~43,82", rags),
        place(body.belt(buckle=c.BONE), 0, 4),
    ]


def goblin() -> Art:
    """A grinning raider with a notched blade."""
    skin = "#93c247"
    blade = [gear.haft(6, 7), metal("-4,-7 -6,-20 -2,-23 -7,-26 ~-7,-38 4,-48 ~12,-28 4,-7", c.STEEL)]
    cap = [
        metal("61,18 65,4 70,18", c.STEEL),
        solid("42,35 ~42,15 65,15 ~88,15 89,34 ~65,28", c.LEATHER),
        line("65,16 ~69,22 69,30", width=1),
    ]
    return [
        weapon_arm("sword", "78,76 ~88,90 99,87", skin, skin, blade, 24, 9),
        _goblin_body(skin, c.BLOOD),
        place(gear.round_shield(c.WOOD, 15), 39, 88),
        _goblin_head(skin, cap),
    ]


def goblin_runt() -> Art:
    """A whelp with a cooking pot on its head."""
    skin = "#c4d162"
    pot = [
        limb("46,26 24,12", 5, c.DARK_IRON),
        metal("45,32 47,11 ~66,6 84,11 87,32", c.IRON),
        limb("42,32 90,32", 5, c.DARK_IRON),
    ]
    fork = [gear.haft(30, 22), metal("-3,-24 ~-11,-28 -9,-48 -4,-35 0,-52 4,-35 9,-48 ~11,-28 3,-24", c.STEEL)]
    runt = [
        weapon_arm("spear", "78,78 ~88,92 100,90", skin, skin, fork, 18, 8),
        _goblin_body(skin, c.TAN),
        arm("49,78 ~38,82 37,93", skin, skin, width=8),
        about(_goblin_head(skin, about(pot, 65, 30, -8)), 65, 66, -5, 1.06),
    ]
    return about(runt, 64, 118, scale=0.86)


def goblin_archer() -> Art:
    """A goblin in a long patched cap, with a short bow."""
    skin = "#7db856"
    cap = [
        solid("42,33 ~44,22 45,15 ~36,10 24,13 ~38,-1 60,5 ~84,10 89,33", c.GOLD),
        inked("55,13 64,12 65,20 56,21", c.ORANGE),
        limb("43,33 ~65,27 88,32", 6, c.LEATHER),
    ]
    return [
        place(gear.quiver(c.BLOOD), 0, 20),
        _goblin_body(skin, c.DARK_LEATHER),
        weapon_arm("bow", "80,78 102,85", skin, skin, gear.bow(29, c.TAN), 0, 9),
        part("string_arm", arm("49,77 ~52,93 76,86", skin, skin, width=9)),
        _goblin_head(skin, cap),
    ]


def goblin_hexer() -> Art:
    """A goblin shaman in feathers."""
    skin = "#6dbd86"
    feather = "0,0 ~-9,-16 0,-31 ~9,-16"
    colors = (c.VIOLET, c.GOLD, c.BLOOD, c.GOLD, c.VIOLET)
    crown: Art = [
        [place(solid(feather, color), 65 + 7 * (i - 2), 28, 22 * (i - 2)) for i, color in enumerate(colors)],
        limb("44,32 ~65,24 87,31", 7, c.PLUM),
        place(gear.small_skull(), 68, 27, scale=0.8),
    ]
    totem = [place(gear.flame("#6fc93c", c.VENOM), 0, -8), gear.small_skull(c.VENOM)]
    return [
        _goblin_body(skin, c.VIOLET),
        arm("49,77 ~36,90 26,82", skin, skin, width=9),
        [inked(f"{x},73 {x + 6},73 {x + 3},82", c.BONE) for x in (55, 63, 71)],
        _goblin_head(skin, crown),
        weapon_arm("staff", "82,80 ~92,92 105,84", skin, skin, [gear.haft(28, 32), place(totem, 0, -30)], 5, 9),
    ]


def _orc_head(skin: str, eyes: str) -> Art:
    return [
        solid("43,36 ~44,17 65,17 ~87,17 88,38 ~96,66 69,66 ~40,66", skin),
        solid("46,38 29,31 ~32,48 46,50", skin),
        place(body.glare(eyes, pupils=True), 0, -3),
        line("53,35 68,40", width=3),
        line("87,35 75,40", width=3),
        line("68,48 ~72,51 77,48", width=1.6),
        line("56,58 ~71,53 87,57", width=2),
        inked("57,58 ~54,52 57,46 ~60,52 64,56", c.WHITE),
        inked("80,56 ~84,52 86,45 ~90,52 86,57", c.WHITE),
    ]


def orc_raider() -> Art:
    """A bare-chested orc with a crest and a great axe."""
    skin = "#5f9c62"
    return [
        body.legs(c.DARK_LEATHER, c.IRON, 17),
        solid("40,58 86,58 ~90,74 82,90 44,90 ~36,74", skin),
        line("52,76 ~60,80 66,75 ~72,80 80,75", width=1.2),
        solid("43,86 83,86 87,100 78,97 72,106 64,99 55,105 49,98 39,101", c.LEATHER),
        body.belt(buckle=c.BONE),
        weapon_arm("axe", "85,67 ~92,86 102,82", skin, skin, place(gear.axe(), 0, 0, scale=1.15, flip=True), -1, 14),
        arm("41,67 ~24,76 29,90", skin, skin, width=15),
        solid("33,60 26,47 41,56", c.BONE),
        body.pauldron(40, 64, c.LEATHER, 1.2),
        _orc_head(skin, c.FLAME),
        solid("54,22 44,11 54,12 52,2 63,8 68,1 73,10 81,7 77,22 70,29", c.BLOOD),
    ]


def orc_warlord() -> Art:
    """An orc in black iron, horned and cloaked."""
    skin = "#7a9c52"
    cleaver = [
        gear.haft(8, 10),
        metal("-5,-8 -11,-58 8,-68 8,-46 4,-43 8,-40 6,-8", c.STEEL),
        dot(1, -55, 2, c.INK),
        limb("-10,-8 10,-8", 5, c.GOLD),
    ]
    return [
        solid("40,56 88,56 ~102,84 105,112 90,108 64,113 38,109 20,113 ~24,80", c.BLOOD),
        body.legs(c.HOLLOW, c.DARK_IRON, 16),
        metal("40,58 86,58 ~90,74 83,88 88,102 ~63,108 38,102 43,88 ~36,74", c.DARK_IRON),
        body.belt(c.GOLD),
        place(gear.small_skull(), 67, 89),
        arm("86,68 ~102,76 99,90", skin, c.DARK_IRON, width=14),
        solid("90,60 104,49 99,66", c.BONE),
        body.pauldron(90, 66, c.GOLD, 1.15),
        weapon_arm("sword", "41,68 ~32,88 20,85", skin, c.DARK_IRON, cleaver, -5, 14),
        body.pauldron(40, 66, c.GOLD, 1.3),
        limb("84,26 ~110,26 102,3", 12, c.BONE, 1.5),
        _orc_head(skin, c.ORANGE),
        metal("41,37 ~40,12 58,12 66,2 74,12 ~91,14 90,34 80,31 72,40 62,31", c.DARK_IRON),
        inked(oval(70, 23, 3.4, 4.6), c.BLOOD),
        limb("48,26 ~26,26 32,3", 12, c.BONE, 1.5),
    ]


FIGURES = (goblin, goblin_runt, goblin_archer, goblin_hexer, orc_raider, orc_warlord)
