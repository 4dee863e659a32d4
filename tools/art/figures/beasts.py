"""Things with paws, claws and wings."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, inked, limb, line, part, place, solid
from tools.art.figures.outlines import oval, star


def _paw(leg: str, x: float, fur: str, width: float = 16) -> Art:
    return [
        limb(leg, width, fur, 9),
        solid(f"{x - 6},118 ~{x - 7},108 ~{x + 10},108 {x + 10},118", fur),
        line(f"{x + 4},114 {x + 4},118", width=1),
    ]


def wolf() -> Art:
    """A gray wolf, hackles up."""
    fur, dark, pale = "#939bb0", "#636a82", "#e9e6e0"
    return [
        solid("30,78 ~6,80 ~2,54 12,38 14,48 19,45 ~20,62 36,68", fur),
        flat("12,40 ~5,52 6,60 11,56 14,60 19,53 18,47 13.5,50", pale),
        _paw("42,86 ~38,100 44,112", 44, dark),
        _paw("84,84 94,112", 94, dark),
        solid("24,76 ~26,62 44,61 46,54 52,57 55,46 86,56 ~92,96 68,97 ~54,92 42,94 ~22,94", fur),
        _paw("33,82 ~32,96 ~18,100 21,112", 21, fur, 20),
        _paw("66,84 69,112", 69, fur),
        solid("62,56 94,56 ~98,74 92,84 88,81 83,95 76,85 71,88 ~62,74", pale),
        solid("80,26 ~84,12 94,6 ~100,20 96,34", dark),
        solid("80,58 110,58 ~108,70 98,70 ~86,70", pale),
        inked("82,54 113,53 107,64 ~92,66", c.WINE),
        solid(
            "56,30 ~74,16 92,26 ~98,32 101,39 118,43 ~121,54 110,56 ~94,55 "
            "84,58 ~76,68 62,66 64,62 50,60 55,54 45,48 53,42",
            fur,
        ),
        flat("64,55 ~76,45 90,48 ~104,46 116,49 ~116,55 108,55 ~92,54 83,57 ~76,66 65,65 67,61 59,59", pale),
        [inked(f"{x},56 {x + 5},56 {x + 2.5},62.5", c.WHITE, 1) for x in (90, 103)],
        solid("55,34 ~52,16 58,5 ~72,12 74,26", fur),
        flat("59,29 ~57,20 60,13 ~67,18 68,26", c.HOLLOW),
        inked(oval(117, 45, 4.6, 3.8), c.INK),
        inked("73,35 86,40 ~82,46 ~73,44", c.FLAME),
        dot(81, 41, 1.9, c.INK),
        line("71,33 88,40", width=2.4),
        line("96,42 ~99,43 100,46", width=1.1),
    ]


def _spider_leg(hip: str, knee: str, foot: str, color: str) -> Art:
    x, y = map(float, knee.split(","))
    return [limb(f"{knee} {foot}", 8, color, 2.5), limb(f"{hip} {knee}", 8, color), ball(x, y, 4.6, c.ORANGE)]


def cave_spider() -> Art:
    """A fat spider, reared to bite."""
    shell, dark = "#75568f", "#4c3a68"
    eyes = ((69, 54, 6.5), (86, 54, 5.6), (58, 46, 3), (71, 41, 2.8), (83, 41, 2.6), (93, 45, 2.2))
    return [
        _spider_leg("84,66", "112,44", "~126,62 122,92", dark),
        _spider_leg("84,72", "108,76", "~118,94 113,116", dark),
        _spider_leg("78,76", "95,90", "~98,104 92,117", dark),
        solid(oval(42, 42, 33, 31), shell),
        flat("24,20 42,16 36,29 45,38 27,44 30,31", c.ORANGE),
        [dot(x, y, 3, c.ORANGE) for x, y in ((17, 38), (53, 21))],
        _spider_leg("50,68", "16,62", "~2,82 6,106", shell),
        _spider_leg("54,74", "29,80", "~18,98 24,117", shell),
        _spider_leg("62,76", "50,92", "~46,104 54,117", shell),
        limb("86,72 ~94,84 84,94", 9, c.BONE, 1),
        solid(oval(74, 57, 25, 23), "#8d6bab"),
        limb("69,73 ~63,86 74,95", 10, c.BONE, 1),
        line("72,69 ~78,66 85,68", width=2),
        [[inked(oval(x, y, r), "#f2473a", 1.6), dot(x - r / 3, y - r / 3, r / 3, c.WHITE)] for x, y, r in eyes],
    ]


def _wing(skin: str, web: str) -> Art:
    """A bat's wing spread to the left of its shoulder."""
    return [
        solid("0,6 -22,-40 ~-44,-30 -48,-4 ~-40,-12 -34,6 ~-26,-4 -20,14 ~-12,4 0,14", web),
        line("-22,-38 ~-32,-18 -34,5"),
        line("-22,-38 ~-20,-12 -20,13"),
        limb("-22,-39 ~-43,-31 -48,-5", 5, skin, 2),
        limb("0,6 ~-14,-12 -22,-39", 7, skin, 5),
    ]


def ember_imp() -> Art:
    """A winged imp, aloft and alight."""
    skin = "#e5533a"
    return [
        place(_wing(c.WINE, c.ORANGE), 46, 68, -4, 0.88),
        place(_wing(c.WINE, c.ORANGE), 80, 62, 0, 0.82, flip=True),
        limb("54,90 ~42,112 ~24,110 24,96", 6, skin, 3),
        solid("17,98 23,85 31,97", c.FLAME),
        limb("70,90 ~86,96 76,109", 10, skin, 5),
        weapon_arm("fist", "76,72 ~88,90 103,91", skin, skin, width=8),
        solid(oval(63, 79, 16, 18), skin),
        flat(oval(67, 82, 8, 10), "#f9a659"),
        limb("57,92 ~70,102 58,114", 11, skin, 5),
        arm("51,72 ~38,80 48,86", skin, skin, width=8),
        place(gear.flame(), 66, 20, -8, 1),
        limb("80,28 ~92,22 88,9", 9, c.HOLLOW, 1.5),
        solid("44,44 ~44,24 66,24 ~88,24 88,44 ~88,66 68,66 ~44,66", skin),
        solid("48,42 31,36 ~34,52 48,53", skin),
        limb("54,30 ~40,24 45,9", 10, c.HOLLOW, 1.5),
        body.glare(c.FLAME, pupils=True),
        inked("58,53 ~71,57 83,52 ~79,63 71,63 ~62,63", c.HOLLOW),
        [flat(f"{x},54 {x + 5},54.5 {x + 2.5},59.5", c.WHITE) for x in (62, 74)],
        part("weapon", place(gear.flame(), 105, 77, scale=0.95)),
    ]


def young_dragon() -> Art:
    """A frost dragon with its wings spread."""
    scales, deep, belly = "#8fcdea", "#4f8cc9", "#f1f6ee"
    return [
        place(_wing(deep, "#6a74c4"), 80, 72, 22, 0.86, flip=True),
        place(_wing(scales, "#7f92e0"), 52, 60, 10, 1.08),
        limb("44,98 ~20,120 ~2,104 11,86", 18, scales, 4),
        solid("6,90 5,76 11,79 16,70 19,89", c.WHITE),
        _paw("82,88 92,112", 92, deep, 15),
        [solid(spike, c.WHITE) for spike in ("58,44 46,46 56,55", "56,55 44,61 54,68")],
        solid("58,34 82,40 ~78,56 88,70 ~98,104 64,108 ~32,110 35,88 ~38,74 52,68 ~58,54", scales),
        inked("70,50 80,48 ~79,58 87,70 ~96,100 70,106 ~76,88 70,72 ~66,60", belly),
        [line(plate, deep, 1.2) for plate in ("70,62 81,61", "73,72 86,71", "75,82 88,82", "75,92 86,93")],
        _paw("46,92 ~52,102 42,112", 42, scales, 23),
        _paw("63,82 ~62,98 69,112", 69, scales, 14),
        limb("78,20 ~76,8 66,2", 8, c.WHITE, 1),
        solid("72,42 106,44 ~104,57 92,56 ~76,56", scales),
        inked("76,40 108,40 103,49 ~86,52", c.PLUM),
        solid("60,28 45,29 52,35 46,42 60,42", "#7f92e0"),
        solid(
            "55,32 ~56,15 74,15 ~86,15 92,24 106,24 ~115,26 113,36 ~112,43 102,42 ~88,41 78,45 ~72,52 64,48 ~55,44",
            scales,
        ),
        [inked(f"{x},42 {x + 5},42 {x + 2.5},48", c.WHITE, 1) for x in (86, 98)],
        limb("63,22 ~50,18 42,4", 10, c.WHITE, 1),
        inked("71,25 85,30 ~82,37 ~71,35", c.FLAME),
        flat(oval(79, 31, 1.5, 3), c.INK),
        line("69,23 87,30", width=2.4),
        line("104,30 107,31", width=2),
        [inked(star(x, y, r, r / 2.6, 4), c.WHITE, 1) for x, y, r in ((113, 50, 5.5), (121, 42, 3.6))],
    ]


FIGURES = (wolf, cave_spider, ember_imp, young_dragon)
