"""The animals of the percentile rules."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, inked, limb, line, metal, part, place, ring, solid
from tools.art.figures.outlines import oval, star

CREAM = "#f8e8c8"


def _hind_legs(fur: str, width: float = 14, toes: float = 13) -> Art:
    paw = [solid(f"-7,0 ~-8,-10 ~{toes + 1},-10 {toes},0", fur), line(f"{toes - 6},-4 {toes - 6},0", width=1)]
    return [
        [limb(f"{hip},96 {x},109", width, fur, width * 0.75), place(paw, x, 118)] for hip, x in ((73, 77), (53, 48))
    ]


def _snout(x: float, y: float, radius: float = 3) -> Art:
    return [
        line(f"{x - 8},{y + 5} ~{x - 3},{y + 9} {x},{y + 4} {x},{y}", width=1.3),
        inked(oval(x, y, radius, radius * 0.75), c.INK),
    ]


def _wombat_body(fur: str, clothes: str) -> Art:
    return [
        _hind_legs(fur, 19),
        solid("40,58 86,58 ~100,84 92,101 ~64,112 35,101 ~27,84", clothes),
        solid("32,86 ~64,95 95,86 95,93 ~64,102 32,93", c.DARK_LEATHER),
        inked("65,89 74,89 74,98 65,98", c.GOLD),
    ]


def _wombat_head(fur: str, brows: float) -> Art:
    return [
        [[ball(x, y, 8, fur), dot(x, y, 4, c.PINK)] for x, y in ((88, 24), (39, 25))],
        solid("35,42 ~36,18 64,18 ~92,18 94,42 ~99,68 66,68 ~31,68", fur),
        flat(oval(72, 56, 16, 10), CREAM, 0.55),
        [[flat(oval(x, 42, 2.9, 3.6), c.INK), dot(x - 0.8, 40.6, 1.1, c.WHITE)] for x in (56, 85)],
        line(f"51,{36 - brows} 60,36.5", width=2.2),
        line(f"89,{36 - brows} 81,36.5", width=2.2),
        inked("69,59 77,59 76.5,64.5 69.5,64.5", c.WHITE, 1.1),
        line("62,58 ~68,61 73,58 ~78,61 83,57"),
        inked("64,46 ~73,41 82,46 ~82,55 73,56 ~64,55", "#43323c"),
        flat(oval(70, 47, 3, 1.4), c.WHITE, 0.5),
    ]


def wombat_swordsman() -> Art:
    """A stout wombat in a steel cap."""
    fur = "#a17c5b"
    return [
        _wombat_body(fur, c.IRON),
        weapon_arm("sword", "39,70 ~32,86 21,82", fur, fur, gear.sword(56, 6), -7, 13),
        _wombat_head(fur, 3),
        metal("44,29 ~44,12 60,9 65,2 70,9 ~85,12 86,29", c.STEEL),
        limb("45,28 ~65,24 85,28", 6, c.BRONZE),
        place(gear.round_shield(c.GOLD, 19), 100, 87),
    ]


def wombat_mage() -> Art:
    """A wombat in spectacles, with a staff of fire."""
    fur = "#a8998c"
    return [
        weapon_arm("staff", "86,70 ~96,86 108,80", c.VIOLET, fur, gear.staff(gear.flame(), 44), 2, 12),
        _wombat_body(fur, c.VIOLET),
        [flat(star(x, y, 4.4, 1.9, 5), c.FLAME) for x, y in ((54, 79), (78, 79))],
        arm("39,70 ~26,76 26,88", c.VIOLET, fur, width=13),
        _wombat_head(fur, -1),
        [ring(x, 42, 7, c.GOLD, 1.8) for x in (56, 86)],
        solid("47,24 ~54,8 62,0 ~76,-3 85,7 ~78,6 74,8 83,24", c.VIOLET),
        limb("45,25 ~65,21 85,25", 7, c.GOLD),
        flat(star(65, 12, 4.6, 2, 5), c.FLAME),
    ]


def wombat_archer() -> Art:
    """A wombat in forest green, with a longbow."""
    fur = "#86644c"
    return [
        place(gear.quiver(c.FLAME), -10, 6),
        _wombat_body(fur, c.LEAF),
        _wombat_head(fur, 2),
        solid("54,20 ~38,16 38,1 ~54,2", c.FLAME),
        solid("44,26 ~50,8 62,8 ~76,10 84,22", c.LEAF),
        solid("42,29 45,18 ~64,24 92,22 ~72,31", c.PINE),
        weapon_arm("bow", "88,76 105,78", fur, fur, gear.bow(36, c.TAN), width=12),
        part("string_arm", arm("39,72 ~48,90 78,79", fur, fur, width=13)),
    ]


def _squirrel_body(fur: str, clothes: str) -> Art:
    return [
        solid("52,104 ~18,110 17,80 12,80 ~20,64 20,52 ~10,58 5,48 ~-2,18 22,14 ~48,14 45,48 ~42,72 54,84", fur),
        flat("42,96 ~26,94 27,76 ~34,52 28,40 ~22,32 14,42 ~12,24 25,25 ~40,28 36,54 ~30,82", CREAM, 0.7),
        _hind_legs(fur),
        solid("52,60 79,60 ~86,80 83,100 ~64,106 45,100 ~44,80", clothes),
        place(body.belt(), 1, 2),
    ]


def _squirrel_head(fur: str, brows: float) -> Art:
    ear = [solid("-7,6 ~-9,-8 -3,-14 -4,-22 2,-16 ~10,-8 7,6", fur), flat("-3,2 ~-4,-6 0,-10 ~5,-4 3,2", c.PINK)]
    return [
        place(ear, 81, 24, 14),
        place(ear, 53, 24, -12),
        solid("45,40 ~45,20 66,20 ~86,20 88,40 ~100,46 95,54 ~88,66 68,65 ~52,65 41,55 46,52 41,48", fur),
        flat("54,56 ~62,48 74,52 ~84,44 94,50 ~90,64 68,64 ~58,63", CREAM),
        place(body.eyes(brows), 1, -2),
        inked("81,56 87,55 87,62 82,62", c.WHITE, 1.1),
        _snout(87, 50),
    ]


def squirrel_knight() -> Art:
    """A red squirrel with an acorn cap for a helm."""
    fur = "#dd7434"
    acorn = [inked("-6,-2 6,-2 ~7,8 0,11 ~-7,8", c.GOLD), inked("-8,-1 ~-7,-9 ~7,-9 8,-1", c.LEATHER)]
    return [
        _squirrel_body(fur, c.STEEL),
        weapon_arm("sword", "79,72 ~90,86 103,82", c.IRON, fur, gear.sword(54), 10, 10),
        _squirrel_head(fur, 3),
        limb("67,16 70,7", 4.4, c.IRON),
        metal("45,32 ~46,14 67,14 ~87,14 88,31 ~67,26", c.STEEL),
        [line(f"{x},19 {x + 4},26", c.IRON, 1.2) for x in (57, 65, 73)],
        place(gear.heater(c.BLOOD, acorn, c.STEEL), 52, 87, -4, 0.9),
    ]


def squirrel_archer() -> Art:
    """A gray squirrel with a red scarf and a bow."""
    fur = "#a9a6b2"
    return [
        _squirrel_body(fur, c.LEATHER),
        solid("49,60 83,60 82,69 68,77 48,68", c.BLOOD),
        _squirrel_head(fur, 2),
        limb("47,31 ~66,24 85,29", 5, c.BLOOD),
        weapon_arm("bow", "82,76 104,78", fur, fur, gear.bow(35), width=10),
        part("string_arm", arm("51,73 ~54,89 78,79", fur, fur, width=10)),
    ]


def squirrel_mage() -> Art:
    """A golden squirrel with a shining acorn on a staff."""
    fur = "#dfa845"
    acorn = [gear.orb(c.ICE), solid("-10,-2 ~-9,-12 ~9,-12 10,-2", c.LEATHER), limb("0,-9 2,-15", 3.4, c.LEATHER)]
    return [
        _squirrel_body(fur, c.BLUE),
        solid("46,92 83,92 88,110 ~64,116 40,110", c.BLUE),
        line("43,107 ~64,112 85,107", c.ICE, 2.4),
        weapon_arm("staff", "79,72 ~92,86 107,80", c.BLUE, fur, gear.staff(acorn, 46), 3, 10),
        arm("52,72 ~42,86 58,85", c.BLUE, fur, width=10),
        _squirrel_head(fur, 0.5),
        solid("54,25 ~62,12 66,-1 ~74,10 80,24", c.BLUE),
        limb("51,26 ~67,22 83,26", 6, c.ICE),
    ]


def badger_brawler() -> Art:
    """A badger with wrapped fists up."""
    fur, stripe = "#7d7f8e", "#2f2a3c"
    fist = [
        solid(oval(0, 0, 11.5, 11), c.BLOOD),
        line("3,-8 ~6,-2 4,4", width=1.2),
        line("-3,-9 ~0,-3 -2,3", width=1.2),
    ]
    return [
        _hind_legs(stripe, 19),
        limb("86,68 ~104,82 108,66", 16, stripe),
        solid("36,56 88,56 ~96,80 87,98 40,98 ~28,80", fur),
        flat(oval(68, 80, 14, 13), "#c9c8cf"),
        solid("38,90 ~64,96 89,90 90,105 68,106 64,102 58,107 37,105", c.GOLD),
        [[ball(x, y, 7.5, c.WHITE), dot(x, y, 4, stripe)] for x, y in ((84, 17), (43, 20))],
        solid("38,38 ~40,14 64,14 ~88,14 91,38 ~98,52 88,60 ~78,68 60,64 ~44,62 33,52 38,48", c.WHITE),
        flat("46,20 57,15 ~66,34 75,52 ~54,54 ~46,36", stripe),
        flat("73,15 84,21 ~92,36 86,51 82,51 ~76,34", stripe),
        [[dot(x, 40, 3.8, c.WHITE), dot(x + 1, 40.5, 2.1, c.INK)] for x in (60, 83)],
        line("54,33 66,38", stripe, 3),
        line("87,34 79,38", stripe, 3),
        _snout(81, 54, 5),
        inked("68,60 70,54 73,61", c.WHITE, 1),
        weapon_arm("fist", "38,66 ~20,92 47,82", stripe, c.BLOOD, width=17),
        part("arm", place(fist, 49, 81)),
        place(fist, 109, 59, -30),
    ]


def hedgehog_healer() -> Art:
    """A hedgehog with an apron and a flowering staff."""
    flower = [
        [place(solid(oval(0, -8, 4.6, 6), c.PINK), 0, 0, turn) for turn in range(0, 360, 72)],
        gear.orb(c.FLAME, 5),
    ]
    fur = "#f0d2a0"
    return [
        place(solid(star(0, 0, 50, 39, 17), "#6f4a38"), 53, 60, 5),
        place(flat(star(0, 0, 39, 29, 14), "#a0714c"), 53, 58),
        _hind_legs(fur),
        weapon_arm("staff", "80,72 ~92,88 108,82", fur, fur, gear.staff(flower, 48, c.LEAF), 3, 10),
        solid("48,60 82,60 ~92,84 88,105 ~64,112 41,105 ~38,84", c.WHITE),
        inked("64,76 71,76 71,82 77,82 77,89 71,89 71,95 64,95 64,89 58,89 58,82 64,82", c.LEAF),
        arm("47,72 ~36,82 42,92", fur, fur, width=10),
        solid("44,44 ~44,28 54,25 59,31 65,22 71,30 78,25 ~87,30 88,42 ~94,47 101,47 ~96,66 68,67 ~44,66", fur),
        ball(45, 36, 6, fur),
        dot(45, 36, 3, c.PINK),
        flat(oval(57, 54, 5, 3), c.BLOOD, 0.25),
        place(body.eyes(0), 0, 1),
        line("72,57 ~79,62 86,57"),
        inked(oval(100, 47, 3.6), c.INK),
    ]


def stoat_knifer() -> Art:
    """A masked stoat in its winter coat."""
    fur = "#f6f0e2"
    return [
        limb("52,100 ~22,114 ~12,98 13,84", 10, fur, 12),
        solid("6,88 ~4,74 14,66 ~22,76 20,88 16,85 13,90 10,85", c.HOLLOW),
        _hind_legs(fur, 12),
        weapon_arm("dagger", "74,66 ~88,82 101,76", fur, fur, gear.dagger(), 24, 9),
        solid("56,44 77,44 ~74,66 79,84 ~84,106 62,105 ~42,104 48,82 ~56,66", fur),
        solid("53,62 76,62 80,90 ~62,96 46,90", c.WINE),
        place(body.belt(buckle=c.STEEL), 0, 2),
        arm("54,67 ~44,78 33,70", fur, fur, gear.dagger(), -26, 9),
        [[ball(x, y, 7, fur), dot(x, y, 3.6, c.PINK)] for x, y in ((79, 15), (50, 17))],
        solid("47,32 ~34,24 26,28 34,33 28,42 ~40,42", c.HOLLOW),
        solid("45,34 ~46,14 66,14 ~84,14 88,32 ~100,36 98,43 ~90,56 66,55 ~45,54", fur),
        inked("45,28 ~66,24 86,27 89,37 78,39 73,36 66,40 45,38", c.HOLLOW),
        place(body.glare(c.WHITE, pupils=True), 7, -6.5, scale=0.9),
        line("72,47 ~82,50 91,46"),
        inked("76,48 81,48.5 78,53", c.WHITE, 1),
        inked(oval(97, 39, 3.2, 2.6), c.PINK),
    ]


def hare_slinger() -> Art:
    """A hare whirling a sling."""
    fur = "#c99a62"
    ear = [solid("-5,4 ~-13,-18 0,-38 ~13,-18 5,4", fur), flat("0,-2 ~-7,-17 0,-29 ~6,-17", c.PINK)]
    return [
        ball(39, 97, 8, c.WHITE),
        _hind_legs(fur, 16, 20),
        part("weapon", line("96,26 ~110,16 ~126,28 121,48", c.WHITE, 2)),
        part(
            "weapon",
            [line("103,68 107,38 113,40 103,68", color, width) for color, width in ((c.INK, 3.4), (c.TAN, 1.4))],
        ),
        part("weapon", solid(oval(110, 37, 8, 7), c.LEATHER)),
        part("weapon", ball(110, 34, 5, c.STEEL)),
        weapon_arm("sling", "78,76 ~96,84 103,68", fur, fur, width=10),
        solid("50,66 78,66 ~86,84 82,101 ~63,106 44,101 ~42,84", c.TEAL),
        line("76,72 50,94", c.DARK_LEATHER, 3.4),
        solid(oval(52, 96, 8, 7), c.TAN),
        arm("49,76 ~36,80 32,88", fur, fur, width=10),
        place(ear, 72, 36, 10, 0.92),
        place(ear, 54, 38, -20),
        solid("44,50 ~44,30 64,30 ~84,30 86,48 ~96,56 89,64 ~82,72 65,71 ~50,71 40,62 45,59", fur),
        flat(oval(78, 62, 11, 7.5), CREAM),
        place(body.eyes(1.5), -2, 6),
        inked("78,63 85,63 84.5,71 79,71", c.WHITE, 1.1),
        _snout(83, 58),
    ]


FIGURES = (
    wombat_swordsman,
    wombat_mage,
    wombat_archer,
    squirrel_knight,
    squirrel_archer,
    squirrel_mage,
    badger_brawler,
    hedgehog_healer,
    stoat_knifer,
    hare_slinger,
)
