"""The dead, and those who deal with them."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, about, ball, dot, flat, glow, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval


def _skull(gaze: str) -> Art:
    return [
        solid("54,52 83,52 ~85,66 70,66 ~54,66", c.BONE),
        solid("43,37 ~43,16 65,16 ~88,16 88,38 ~89,49 83,51 83,57 56,57 55,52 ~43,50", c.BONE),
        [[flat(oval(x, 41, rx, 6.5), c.INK), dot(x + 0.5, 42, 2.4, gaze)] for x, rx in ((61, 6.5), (80, 5.2))],
        flat("72,45 75,51 69,51", c.INK),
        [line(f"{x},54 {x},61", width=1.2) for x in (62, 67, 72, 77)],
    ]


def _bones() -> Art:
    foot = solid("-5,0 ~-5,-8 ~13,-7 13,0", c.BONE)
    return [
        [
            [
                limb(f"{hip},92 {x},102", 6, c.BONE),
                limb(f"{x},102 {x - 2},113", 6, c.BONE),
                ball(x, 102, 4, c.BONE),
                place(foot, x - 2, 118),
            ]
            for hip, x in ((69, 78), (57, 51))
        ],
        limb("63,60 63,90", 6, c.BONE),
        solid("50,88 ~63,84 76,88 ~72,98 63,97 ~54,98", c.BONE),
        solid("49,62 79,62 ~84,78 74,84 65,79 55,84 ~44,78", c.BONE),
        [line(rib, width=2.2) for rib in ("50,69 61,70", "69,70 79,69", "52,76 61,75", "69,75 77,76")],
    ]


def skeleton_guard() -> Art:
    """A dead soldier still at his post."""
    rust = "#b0663a"
    return [
        body.cape("#3f5a6e"),
        _bones(),
        solid("48,86 79,86 78,100 72,97 66,107 60,98 52,102", "#3f5a6e"),
        body.belt(buckle=rust),
        weapon_arm("sword", "46,67 ~38,84 26,80", c.BONE, c.BONE, gear.sword(50, 5, hilt=rust), -10, 8),
        body.pauldron(45, 66, rust),
        _skull(c.ICE),
        metal("44,28 ~44,8 65,8 ~86,8 87,28", c.IRON),
        flat("70,11 ~82,12 84,22 78,19 75,22 73,17", rust),
        metal("32,36 44,25 ~65,22 87,25 99,34 ~65,30", c.IRON),
        place(gear.heater("#3f5a6e", gear.small_skull(), rust), 94, 85, 6, 1.05),
    ]


def bone_rattler() -> Art:
    """A small, cracked skeleton that waves a thighbone."""
    thighbone = [ball(-3.5, -30, 5, c.BONE), ball(3.5, -30, 5, c.BONE), limb("0,8 0,-28", 6, c.BONE)]
    rattler = [
        weapon_arm("club", "78,67 ~92,76 100,63", c.BONE, c.BONE, thighbone, 16, 7.5),
        _bones(),
        arm("49,67 ~32,68 30,84", c.BONE, c.BONE, width=7.5),
        about([_skull(c.ORANGE), line("60,16 62,23 57,26 60,30")], 65, 58, -10, 1.15),
    ]
    return about(rattler, 64, 118, scale=0.9)


def grave_priest() -> Art:
    """A skull in a tall miter, with a corpse lantern."""
    cloth = "#3b3550"
    lantern = [
        glow(0, 0, 18, c.VENOM),
        inked("-7,-8 7,-8 6,9 -6,9", c.VENOM, 2),
        solid("-9,-7 0,-15 9,-7", c.BRONZE),
        limb("-6,10 6,10", 3.6, c.BRONZE),
        flat(oval(0, 1, 2.6, 4), c.WHITE),
    ]
    crook: Art = [limb("0,38 0,-48 ~0,-62 ~16,-62 15,-50", 4.6, c.BRONZE), place(lantern, 15, -35)]
    return [
        weapon_arm("staff", "78,68 ~86,84 97,78", cloth, c.BONE, crook),
        body.robe(cloth, c.WINE),
        solid("58,62 74,62 76,104 67,111 58,104", c.WINE),
        flat("62,85 72,85 62,101 72,101", c.GOLD),
        arm("47,68 ~38,86 26,76", cloth, c.BONE),
        solid("38,34 88,34 91,68 66,78 35,68", c.WINE),
        _skull(c.VENOM),
        solid("43,30 ~36,10 44,-6 56,6 66,-8 76,6 87,-6 ~94,10 88,30", cloth),
        inked("66,4 72,14 66,23 60,14", c.VENOM),
        metal("42,26 ~65,22 89,26 89,32 ~65,28 42,33", c.GOLD),
    ]


def bog_witch() -> Art:
    """A crone with a brew and a toadstool in her hat."""
    skin, shawl, hair = "#b5c47c", "#6e4a86", "#cfd3c8"
    flask = [
        glow(0, -12, 18, c.VENOM),
        solid("-3,-28 3,-28 3,-21 ~12,-17 ~11,-2 ~-11,-2 ~-12,-17 -3,-21", c.VENOM),
        limb("-3,-28 3,-28", 4, c.WOOD),
        dot(-3, -13, 2, c.WHITE),
        dot(3, -36, 2.4, c.VENOM),
        dot(-2, -42, 1.6, c.VENOM),
    ]
    broom = [
        gear.haft(30, 16),
        solid("-4,14 4,14 12,33 5,31 1,35 -4,31 -11,33", c.TAN),
        limb("-4,15 4,15", 3.6, c.BLOOD),
    ]
    return [
        weapon_arm("implement", "78,70 ~92,92 108,88", shawl, skin, flask),
        body.robe("#5a5d38", c.DARK_LEATHER),
        inked("66,92 77,91 78,101 67,102", c.BRONZE),
        solid("38,58 82,58 86,74 66,88 35,78", shawl),
        arm("44,72 ~38,86 26,83", shawl, skin, broom, 6),
        solid("42,30 88,30 94,64 86,58 54,60 50,74 44,64 35,72 36,60 29,60 ~38,46", hair),
        body.head(skin),
        body.glare(c.FLAME, pupils=True),
        inked("57,52 ~66,57 78,55 ~70,64 ~60,60", c.HOLLOW),
        flat("63,54.5 67,55.5 66,59 63,58", c.WHITE),
        solid("70,46 ~76,50 ~86,50 87,59 ~78,54 70,53", skin),
        solid("18,44 ~34,24 64,23 ~90,20 104,34 88,33 84,36 66,34 ~40,35", c.PLUM),
        solid("46,28 52,10 40,9 31,17 36,2 62,-2 ~74,10 82,26 ~64,32", c.PLUM),
        solid("48,22 ~64,25 79,20 82,26 ~64,32 46,28", c.MOSS),
        limb("81,23 85,14", 3.6, c.BONE),
        solid("78,13 ~83,3 ~94,9 92,18", c.BLOOD),
        dot(86, 11, 1.5, c.WHITE),
    ]


def gloom_stalker() -> Art:
    """A shred of night on stilts, behind an antlered mask."""
    night, dusk, pale = "#2e3450", "#46527a", "#dfe3ee"
    sickle = metal("-5,-3 6,-4 ~17,16 4,34 ~6,16", pale)
    antler = [
        limb("-12,-10 -25,-11", 5.5, pale, 2),
        limb("-10,-9 -6,-22", 5.5, pale, 2),
        limb("0,2 ~-16,-6 -18,-25", 7, pale, 2.5),
    ]
    return [
        [
            [limb(f"{knee},101 {foot},117", 8, night, 4), limb(f"{hip},84 {knee},101", 12, night, 8)]
            for hip, knee, foot in ((68, 82, 75), (48, 56, 42))
        ],
        limb("84,56 ~98,72 107,60", 11, night, 8),
        place(sickle, 108, 60, -8),
        solid(
            "84,40 ~96,68 80,94 74,85 66,100 59,88 47,98 44,86 27,94 "
            "32,79 12,80 25,66 9,58 27,52 19,39 37,39 35,28 ~64,16",
            dusk,
        ),
        flat("58,58 84,58 ~84,76 78,84 73,77 66,90 60,78 52,82", night),
        limb("46,56 ~26,78 48,77", 12, night, 8),
        place(sickle, 50, 76, -14),
        place(antler, 80, 25, flip=True),
        place(antler, 60, 26),
        solid("51,34 ~52,18 71,18 ~90,18 90,35 ~88,54 78,70 ~56,56", pale),
        flat("55,33 70,40 ~68,48 ~56,47", c.INK),
        flat("88,32 77,40 ~79,48 ~88,44", c.INK),
        [[glow(x, 41, 8, "#5ef0e0"), dot(x, 41, 2.7, "#5ef0e0")] for x in (63, 82.5)],
        [line(tear, dusk, 1.8) for tear in ("64,48 69,56", "82,48 80,57")],
    ]


FIGURES = (skeleton_guard, bone_rattler, grave_priest, bog_witch, gloom_stalker)
