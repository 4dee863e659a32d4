"""The company of the glance rules."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, inked, limb, line, metal, part, place, ring, solid
from tools.art.figures.outlines import oval, star


def _mustache(color: str) -> Art:
    return solid("72,50 ~66,48 ~62,54 55,50 ~58,60 72,54 ~86,59 89,49 ~82,53 ~78,48", color)


def swordsman() -> Art:
    """A young blade with a headband and a buckler."""
    hair = "#7a4628"
    return [
        solid("44,32 ~32,24 22,30 ~30,34 34,35 ~26,40 24,47 ~38,44", c.BLOOD),
        body.legs(c.PARCHMENT, c.LEATHER, 15),
        weapon_arm("sword", "78,68 ~88,84 99,80", c.IRON, c.FAIR, gear.sword(58), 14),
        body.tunic("#4f8fd0"),
        line("50,66 76,86", c.DARK_LEATHER, 4),
        body.belt(),
        body.head(c.FAIR),
        body.face(body.SMIRK, 3),
        solid("41,46 ~36,30 40,22 35,15 47,15 48,6 59,12 68,4 73,12 86,9 84,17 94,22 88,32 52,34 50,46", hair),
        body.ear(c.FAIR),
        solid("40,30 ~65,23 89,28 89,34 ~65,29 41,37", c.BLOOD),
        body.pauldron(45, 66, c.STEEL),
        place(gear.round_shield(c.PARCHMENT, 16, c.STEEL), 38, 85),
    ]


def duelist() -> Art:
    """A fencer under a great plumed hat."""
    hair, coat = "#352c3e", "#c2356b"
    rapier = [
        metal("-2.8,-6 -2.4,-50 0,-58 2.4,-50 2.8,-6", c.WHITE),
        gear.haft(2, 8, c.GOLD),
        metal("-9,-2 ~-8,-12 ~8,-12 9,-2", c.GOLD),
    ]
    return [
        body.cape(c.HOLLOW),
        body.legs(c.WHITE, c.DARK_LEATHER, 19),
        weapon_arm("sword", "78,68 ~88,82 101,82", c.WHITE, c.TAN, rapier, 20),
        body.tunic(coat),
        body.belt(c.GOLD, c.WHITE),
        arm("47,67 ~24,76 44,86", c.WHITE, c.TAN),
        solid("42,30 86,30 ~96,50 88,60 48,62 ~30,62 ~36,44", hair),
        solid("52,58 80,58 82,69 72,67 67,75 61,67 50,69", c.WHITE),
        body.head(c.OLIVE_SKIN),
        body.eyes(1),
        _mustache(hair),
        inked("68,58 76,58 72,67", hair),
        solid("46,28 ~46,9 64,9 ~82,9 84,26", coat),
        solid("56,22 ~50,2 32,3 ~14,6 14,26 21,20 24,25 30,18 35,22 40,17 ~46,24", c.WHITE),
        solid("26,38 ~42,22 66,22 ~88,22 102,14 ~100,34 70,33 ~46,33", coat),
        ball(55, 25, 3.6, c.GOLD),
    ]


def halberdier() -> Art:
    """A guard in stripes and a crested helmet."""
    halberd = [
        gear.spear(56, 37),
        metal("2,-48 8,-48 13,-56 ~24,-42 14,-28 8,-37 2,-37", c.STEEL),
        metal("-2,-47 -12,-46 -2,-38", c.STEEL),
    ]
    return [
        body.legs(c.GOLD, c.DARK_LEATHER),
        weapon_arm("halberd", "78,68 ~90,84 102,80", c.GOLD, c.FAIR, halberd),
        body.tunic(c.GOLD),
        [flat(f"{x},88 {x + 5},88 {x + 5},99 {x - 1},99", c.HOLLOW) for x in (47, 58, 69, 78)],
        metal("49,60 79,60 ~86,74 79,86 66,91 47,86 ~42,74", c.STEEL),
        line("67,64 ~69,76 66,90", width=1.2),
        arm("44,70 ~34,78 36,90", c.HOLLOW, c.FAIR),
        ball(43, 68, 9.5, c.GOLD),
        [line(slash, c.HOLLOW, 2.4) for slash in ("40,62 37,72", "46,63 43,75")],
        body.head(c.FAIR),
        body.ear(c.FAIR),
        body.eyes(),
        _mustache(c.LEATHER),
        metal("50,18 ~52,1 65,1 ~78,1 80,18", c.BLOOD),
        metal("44,30 ~44,11 65,11 ~86,11 87,30", c.STEEL),
        metal("30,20 ~44,29 65,28 ~86,28 98,18 ~94,35 66,34 ~36,38", c.STEEL),
    ]


def mauler() -> Art:
    """A bald smith with an eye patch and a huge hammer."""
    maul = [
        gear.haft(40, 20),
        metal("-17,-58 17,-58 17,-34 -17,-34", c.IRON),
        [solid(f"{x},-60 {x + 6},-60 {x + 6},-32 {x},-32", c.DARK_IRON) for x in (-19, 13)],
    ]
    return [
        body.legs(c.DARK_IRON, c.DARK_LEATHER, 16),
        arm("84,67 ~104,74 99,90", c.BROWN_SKIN, c.DARK_LEATHER, width=15),
        solid("40,58 86,58 ~92,76 84,94 42,94 ~35,76", c.PARCHMENT),
        solid("53,62 79,62 86,104 ~64,109 44,104", c.ORANGE),
        body.belt(buckle=c.STEEL),
        weapon_arm("hammer", "41,67 ~34,90 22,84", c.BROWN_SKIN, c.DARK_LEATHER, maul, -3, 15),
        body.head(c.BROWN_SKIN),
        flat("51,27 ~54,21 62,21 ~56,24", c.WHITE, 0.6),
        solid("45,46 ~54,54 70,50 ~84,52 88,46 ~92,72 70,74 ~46,72", "#352c3e"),
        body.ear(c.BROWN_SKIN),
        body.eyes(3),
        line("52,24 88,46", width=1.8),
        inked(oval(79, 43, 5.4), c.INK),
        inked("64,56 79,56 ~77,63 ~66,63", c.WHITE),
    ]


def javelineer() -> Art:
    """A skirmisher about to throw."""
    hair = "#a8452a"
    return [
        limb("46,24 ~26,18 ~30,42 20,50", 13, hair, 3),
        body.legs(c.OLIVE_SKIN, c.TAN, 20),
        place(gear.spear(44, 30), 92, 84, 6),
        place(gear.spear(40, 30), 97, 84, 18),
        body.tunic(c.WHITE),
        solid("47,59 57,59 82,82 80,89", c.TEAL),
        body.belt(c.TEAL),
        body.head(c.OLIVE_SKIN),
        body.face(body.SMIRK, 3),
        solid("41,46 ~34,13 65,13 ~92,13 89,36 ~80,32 74,25 ~66,34 53,34 50,46", hair),
        body.ear(c.OLIVE_SKIN),
        limb("42,30 ~62,19 86,24", 4.4, c.GOLD),
        place([gear.round_shield(c.TEAL, 16, c.BRONZE)], 93, 88),
        weapon_arm("spear", "47,68 ~34,80 25,73", c.OLIVE_SKIN, c.OLIVE_SKIN, gear.spear(46, 36), -14, 10),
    ]


def arbalist() -> Art:
    """A marksman in a broad iron hat, crossbow leveled."""
    quilt = "#8a9a46"
    crossbow = [
        line("14,-22 -10,-3 14,18", c.INK, 2.6),
        line("14,-22 -10,-3 14,18", c.PARCHMENT, 1),
        solid("-38,-3 -20,-6 24,-6 24,3 -18,3 -36,9", c.WOOD),
        metal("12,-25 ~40,-2 12,21 ~27,-2", c.STEEL),
        limb("-10,-6 26,-6", 3.4, c.TAN),
        metal("25,-11 35,-6 25,-1", c.STEEL),
    ]
    return [
        solid("22,54 34,48 48,52 48,104 22,108", c.BLOOD),
        flat("29,52 35,50 35,105 29,106", c.PARCHMENT),
        body.legs(c.DARK_LEATHER, c.LEATHER, 15),
        body.tunic(quilt),
        body.belt(),
        solid("39,34 88,34 ~94,66 68,70 ~36,70", c.IRON),
        solid("50,34 88,34 ~91,61 69,61 ~48,61", c.FAIR),
        body.face(body.FROWN),
        metal("45,26 ~45,7 65,7 ~85,7 86,26", c.STEEL),
        metal("28,36 45,23 ~65,20 86,23 103,34 ~65,32", c.STEEL),
        part("weapon", place(crossbow, 88, 79, -5)),
        part("arm", ball(92, 84, 5.5, c.FAIR)),
        weapon_arm("crossbow", "47,70 ~48,88 68,84", quilt, c.FAIR),
    ]


def wrestler() -> Art:
    """A masked strongman, arms flexed."""
    skin = c.OLIVE_SKIN
    return [
        body.legs(skin, c.GOLD, 18),
        [
            [
                limb(f"{elbow},68 {fist},52", 14, skin, 12),
                limb(f"{fist},55 {fist},53", 14, c.WHITE),
                ball(fist, 44, 8.5, skin),
                limb(f"{shoulder},66 {elbow},70", 20, skin, 14),
            ]
            for shoulder, elbow, fist in ((86, 107, 110), (41, 20, 17))
        ],
        solid("39,57 88,57 ~90,76 80,90 46,90 ~36,76", skin),
        line("50,73 ~58,78 65,72 ~72,78 81,73", width=1.3),
        solid("45,86 81,86 84,99 70,101 64,104 56,101 42,99", c.TEAL),
        body.belt(c.HOLLOW),
        metal(oval(66, 87, 9, 7), c.GOLD),
        solid("42,38 ~42,14 65,14 ~88,14 88,39 ~90,63 68,63 ~43,63", c.TEAL),
        inked("50,31 69,40 ~68,52 ~52,52", c.WHITE),
        inked("88,32 73,40 ~74,51 ~87,51", c.WHITE),
        flat(star(69, 26, 7.5, 3.2, 5), c.GOLD),
        body.eyes(3),
        inked("59,62 ~58,51 71,51 ~83,51 81,60 ~72,65", skin),
        inked("64,55 78,54 ~76,61 ~66,61", c.WHITE),
    ]


def knight() -> Art:
    """Full plate, a shut helm and a pennoned lance."""
    lance = [solid("2,-58 -22,-56 -14,-50 -22,-43 2,-43", c.GOLD), gear.spear(60, 34)]
    return [
        body.legs(c.IRON, c.STEEL, 14),
        body.tunic(c.STEEL),
        solid("52,60 78,60 80,104 66,100 52,104", c.BLUE),
        body.belt(),
        weapon_arm("spear", "46,68 ~38,86 26,82", c.IRON, c.STEEL, lance, -2),
        body.pauldron(44, 67, c.STEEL, 1.2),
        solid("68,18 ~76,-2 56,0 ~40,0 34,20 43,16 44,24 ~52,14 60,20", c.BLUE),
        metal("42,34 ~42,14 65,14 ~88,14 89,34 90,57 74,65 43,58", c.STEEL),
        inked("71,16 77,17 78,63 74,65 71,64", c.GOLD),
        inked("51,33 74,35 89,33 89,44 74,46 51,44", c.GOLD),
        flat("54,36.5 74,38.5 88,36.5 88,41 74,43 54,41", c.INK),
        [dot(x, y, 1.3, c.INK) for x, y in ((58, 50), (64, 51), (61, 55), (83, 51))],
        place(gear.heater(c.BLUE, inked("-12,3 0,-10 12,3 9,10 0,0 -9,10", c.GOLD), c.STEEL), 95, 86, 4, 1.1),
    ]


def pyromancer() -> Art:
    """A mage whose hair is a bonfire."""
    return [
        solid("42,52 ~28,40 34,22 39,28 ~36,12 48,4 50,14 ~56,2 70,-1 ~66,8 73,13 83,5 ~82,14 ~96,26 88,48", c.ORANGE),
        flat("44,34 ~42,24 47,17 52,23 ~54,14 62,9 ~62,18 71,21 78,16 ~88,26 84,36", c.FLAME),
        weapon_arm("implement", "78,68 ~92,86 106,80", c.BLOOD, c.FAIR),
        body.robe(c.BLOOD, c.FLAME),
        flat("38,105 43,94 49,103 56,92 63,104 71,92 77,103 83,94 87,105 ~63,111", c.ORANGE),
        body.belt(c.HOLLOW),
        arm("47,68 ~36,86 22,84", c.BLOOD, c.FAIR),
        solid("44,56 84,56 88,66 67,74 39,66", c.HOLLOW),
        solid("44,40 ~46,30 54,27 59,33 66,25 73,33 80,27 ~88,32 88,40 ~90,61 68,61 ~44,61", c.FAIR),
        body.ear(c.FAIR),
        body.eyes(3.5),
        inked("64,52 78,51 ~76,59 ~66,59", c.WHITE),
        part("weapon", place(gear.flame(), 107, 62, scale=1.2)),
        place(gear.flame(), 20, 70, scale=0.8),
    ]


def mystic() -> Art:
    """A seer who floats cross-legged."""
    cloth, hair = "#a279d6", "#f3eefc"
    return [
        flat(oval(65, 34, 33), c.ICE, 0.25),
        ring(65, 34, 31, c.GOLD, 2.4),
        solid("52,100 78,100 ~72,112 64,117 ~62,108", c.TEAL),
        weapon_arm("fist", "78,68 ~88,88 104,80", cloth, c.BROWN_SKIN),
        solid("48,58 78,58 82,86 ~104,90 98,101 ~90,108 64,104 ~38,108 29,101 ~24,90 45,86", cloth),
        line("46,93 ~64,96 74,104"),
        solid(oval(78, 102, 7, 4), c.BROWN_SKIN),
        body.belt(c.TEAL),
        arm("47,68 ~38,88 23,80", cloth, c.BROWN_SKIN),
        [ball(x, y, 3.2, c.GOLD) for x, y in ((53, 65), (58, 70), (65, 73), (72, 71), (77, 66))],
        ball(63, 12, 8, hair),
        body.head(c.BROWN_SKIN),
        solid("41,50 ~34,14 65,15 ~92,14 89,40 ~80,32 71,22 ~62,34 52,36 49,52", hair),
        [line(f"{x - 4},44 ~{x},48 {x + 4},44", width=2) for x, _ in body.EYES],
        line(body.SMILE),
        inked("71,30 74.5,35 71,40 67.5,35", c.ICE, 1),
        [place(gear.orb(c.ICE, 7), x, 64) for x in (20, 107)],
    ]


FIGURES = (swordsman, duelist, halberdier, mauler, javelineer, arbalist, wrestler, knight, pyromancer, mystic)
