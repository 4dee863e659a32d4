"""The Foundry: brass clockworks with winding keys."""

import cmath
import math

from tools.art.figures import gear
from tools.art.figures import palette as c
from tools.art.figures.brush import Art, about, ball, dot, flat, glow, inked, limb, line, metal, place, ring, solid
from tools.art.figures.outlines import Node, oval, star

BRASS = "#e6b34c"
DARK_BRASS = "#ab7a34"
COPPER = "#cc6a3e"
PATINA = "#4fb5a0"
LENS = "#6ff0ff"
SMOKE = "#b9b4bd"


def _key(x: float, y: float, turn: float, scale: float = 1) -> Art:
    """A winding key with its foot at a point, upright until it is turned."""
    loops = [
        [ring(dx, -20, 6.6, color, width * scale) for dx in (-8.6, 8.6)]
        for color, width in ((c.INK, 9.2), (c.STEEL, 4.2))
    ]
    gleams = [line(f"{dx - 6},-23 ~{dx - 4},-26.5 {dx},-26.8", c.WHITE, 1.3) for dx in (-8.6, 8.6)]
    return place([limb("0,2 0,-17", 5.5, c.IRON), loops, gleams], x, y, turn, scale)


def _cog(x: float, y: float, radius: float, color: str, teeth: int = 8) -> Art:
    """A toothed wheel on its axle."""
    tooth = ((-0.3, 0.76), (-0.17, 1), (0.17, 1), (0.3, 0.76))
    outline = tuple(
        Node(complex(x, y) + cmath.rect(radius * reach, math.tau * (i + step) / teeth))
        for i in range(teeth)
        for step, reach in tooth
    )
    return [solid(outline, color), inked(oval(x, y, radius * 0.26), c.DARK_IRON)]


def _lens(x: float, y: float, radius: float, color: str = LENS) -> Art:
    """A round, shining eye."""
    return [
        inked(oval(x, y, radius + 2), c.DARK_IRON),
        inked(oval(x, y, radius), color, 1),
        dot(x - radius * 0.25, y - radius * 0.3, radius * 0.38, c.WHITE),
    ]


def _rivets(*points: tuple[float, float]) -> Art:
    return [dot(x, y, 1.2, c.INK) for x, y in points]


def _spring(x: float, y: float, turn: float, coils: int, half: float = 6) -> Art:
    """A coil spring hanging from a point."""
    return place([limb(f"{-half},{i * 5 + 1} {half},{i * 5 - 1}", 4.6, c.STEEL) for i in range(coils)], x, y, turn)


def _leg(hip: str, knee: str, foot: str, color: str, width: float = 7) -> Art:
    """A jointed leg that ends in a point."""
    x, y = map(float, knee.split(","))
    return [
        limb(f"{hip} {knee}", width * 0.8, c.DARK_IRON),
        limb(f"{knee} {foot}", width + 1, color, 3),
        ball(x, y, width * 0.62, COPPER),
    ]


def cog_mite() -> Art:
    """A tiny beetle made of one cog, under a tall key."""
    return [
        _leg("72,98", "86,104", "90,116", DARK_BRASS, 5.5),
        _leg("56,98", "33,96", "28,116", DARK_BRASS, 5.5),
        limb("60,66 58,56", 7, c.IRON),
        _key(59, 59, -10, 1.1),
        _cog(62, 84, 26, BRASS, 10),
        ring(62, 84, 14, DARK_BRASS, 2),
        _leg("56,100", "47,105", "46,116", BRASS, 5.5),
        _leg("66,100", "72,106", "75,116", BRASS, 5.5),
        limb("86,77 ~98,66 106,76", 7, c.STEEL, 2),
        limb("86,90 ~98,100 106,91", 7, c.STEEL, 2),
        metal(oval(79, 84, 13), COPPER),
        _lens(81, 83, 6.5),
    ]


def spring_hound() -> Art:
    """A brass hound on coil springs, with a steel trap for a jaw."""

    def leg(x: float, turn: float, color: str) -> Art:
        foot = x - 24 * math.sin(math.radians(turn))
        return [_spring(x, 87, turn, 5, 4.5), place(metal("-8,0 ~-9,-11 ~11,-11 12,0", color), foot, 118)]

    return [
        _spring(25, 64, 148, 4, 3.5),
        ball(13, 44, 5.5, COPPER),
        _key(47, 60, -10, 1.05),
        leg(42, -4, DARK_BRASS),
        leg(84, -30, DARK_BRASS),
        leg(28, 24, BRASS),
        leg(68, -8, BRASS),
        metal("20,72 ~20,58 38,58 72,54 ~90,56 90,72 ~88,92 68,90 ~52,82 38,86 ~20,88", BRASS),
        line("50,58 ~54,70 50,83", width=1.2),
        _rivets((55, 62), (57, 70), (55, 78)),
        _cog(32, 77, 13, COPPER),
        _cog(70, 78, 10.5, COPPER),
        limb("67,55 ~76,66 90,62", 8, PATINA),
        solid("84,28 91,8 98,32", DARK_BRASS),
        inked("84,46 116,46 112,62 86,58", c.HOLLOW),
        metal("80,52 92,58 96,53 100,60 105,55 108,62 114,57 115,68 ~96,70 80,61", c.STEEL),
        metal("90,44 119,44 117,53 112,48 108,54 104,48 99,53 95,48", c.STEEL),
        metal("64,42 ~64,23 84,24 ~96,24 100,33 120,36 120,46 92,47 ~88,59 78,58 ~64,56", BRASS),
        metal("66,34 65,8 82,27", COPPER),
        inked(oval(119, 37, 4.2, 3.6), c.INK),
        _lens(87, 37, 4.6),
        line("79,29 96,34", width=2.6),
        inked(oval(75, 49, 3), c.IRON),
    ]


def bolt_thrower() -> Art:
    """A great crossbow that walks on three legs."""
    string = "73,10 34,46 73,82"
    crossbow = [
        line(string, c.INK, 3.6),
        line(string, c.PARCHMENT, 1.4),
        [limb(f"96,46 ~96,{46 + s * 22} ~76,{46 + s * 30} 72,{46 + s * 38}", 10, COPPER, 4) for s in (-1, 1)],
        [ball(72, 46 + s * 37, 3.6, BRASS) for s in (-1, 1)],
        solid("22,43 100,45 100,53 22,57", c.WOOD),
        metal("89,38 101,38 101,56 89,56", BRASS),
        solid("32,33 44,34 49,42 36,42", c.BLOOD),
        limb("36,42 110,42", 4.6, c.TAN),
        metal("106,33 125,42 106,51 109,42", c.STEEL),
    ]
    return [
        _leg("58,82", "84,93", "94,116", DARK_BRASS, 8),
        _leg("44,82", "21,90", "13,116", BRASS, 8),
        _key(28, 54, -92, 0.9),
        about(crossbow, 52, 52, -7),
        _cog(32, 56, 11, COPPER),
        _leg("52,84", "50,98", "56,116", BRASS, 8),
        metal(oval(52, 72, 19, 17), BRASS),
        limb("38,59 66,56", 6, PATINA),
        _lens(58, 73, 6.5),
        _rivets((40, 70), (42, 78), (48, 83)),
    ]


def piston_guard() -> Art:
    """A boiler in a helmet, with a piston for one arm and a cog for a shield."""

    def leg(x: float, color: str) -> Art:
        return [
            limb(f"{x},92 {x},110", 7, c.STEEL),
            place(metal("-9,-10 6,-10 ~15,-8 15,0 -10,0", color), x, 118),
            metal(f"{x - 8},88 {x + 8},88 {x + 8},101 {x - 8},101", color),
        ]

    piston = [
        limb("0,0 34,0", 7, c.STEEL),
        metal("-6,-10 17,-10 17,10 -6,10", COPPER),
        metal("14,-12 20,-12 20,12 14,12", BRASS),
        metal("30,-15 43,-17 46,-13 46,13 43,17 30,15", c.IRON),
        _rivets((35, -10), (35, 10)),
    ]
    return [
        _key(38, 46, -58, 1.05),
        leg(69, DARK_BRASS),
        leg(43, BRASS),
        place(piston, 80, 66, -4),
        metal("32,50 ~56,42 82,50 ~88,74 77,92 ~56,97 36,92 ~26,74", BRASS),
        solid("34,83 ~56,89 80,83 77,92 ~56,97 36,92", PATINA),
        inked(oval(64, 68, 9), COPPER),
        inked(oval(64, 68, 6.2), c.WHITE, 1),
        line("63,69 67,64.5", c.BLOOD, 1.8),
        _cog(59, 19, 17, PATINA, 10),
        metal("40,34 ~40,14 60,14 ~80,14 80,34 80,50 ~60,57 40,50", BRASS),
        inked("50,29 81,29 81,42 50,42", c.INK),
        [_lens(x, 35.5, 3.8) for x in (60, 73)],
        solid("39,25 67,29 84,25 84,30 67,35 39,30", COPPER),
        [line(f"{x},46 {x},51", width=1.8) for x in (60, 66, 72)],
        _cog(28, 78, 24, COPPER, 10),
        ring(28, 78, 13, c.INK, 1.2),
        metal(oval(28, 78, 7), BRASS),
    ]


def clock_mender() -> Art:
    """A clock on a wheel, with a wrench and an oil can."""
    wrench = [
        limb("0,12 0,-28", 6, c.STEEL),
        metal("-4,-46 -4,-36 4,-36 4,-46 ~13,-42 ~12,-26 ~-12,-26 ~-13,-42", c.STEEL),
    ]
    oil_can = [
        limb("-3,8 -16,-6", 5, COPPER, 2),
        metal("-4,3 4,3 10,19 -10,19", COPPER),
        inked("-17,-1 ~-12,7 -17,8 ~-22,7", c.FLAME),
    ]
    ticks = [place(line("0,-17 0,-14.5", width=1.4), 66, 40, turn) for turn in range(0, 360, 30)]
    return [
        _key(50, 68, -78, 0.95),
        _cog(64, 105, 14, c.IRON, 10),
        limb("74,70 ~88,86 102,76", 6, c.DARK_IRON),
        place(wrench, 103, 76, 10),
        ball(103, 76, 5.2, BRASS),
        metal("52,62 78,62 ~84,84 74,97 54,97 ~45,84", BRASS),
        solid("56,66 76,66 79,94 ~66,100 54,94", PATINA),
        flat(
            "63.5,74 69.5,74 69.5,79 74.5,79 74.5,85 69.5,85 69.5,90 63.5,90 63.5,85 58.5,85 58.5,79 63.5,79", c.WHITE
        ),
        limb("51,73 ~44,92 30,88", 6, c.DARK_IRON),
        place(oil_can, 29, 88),
        ball(29, 88, 5, BRASS),
        limb("65,18 65,8", 3.6, c.IRON),
        ball(65, 7, 3.4, c.IRON),
        [place(metal("-11,3 ~-10,-10 ~10,-10 11,3", COPPER), x, 17, turn) for x, turn in ((47, -38), (83, 38))],
        metal(oval(65, 40, 25), BRASS),
        inked(oval(66, 40, 19.5), c.PARCHMENT),
        ticks,
        [_lens(x, 35, 3.6) for x in (58.5, 75)],
        line("57,51 67,45 80,50", width=2.4),
        dot(67, 45, 2.4, c.BLOOD),
    ]


def _furnace_legs(color: str) -> Art:
    leg = [
        limb("0,-30 0,-10", 13, c.DARK_IRON),
        metal("-11,-16 9,-16 11,-10 ~19,-8 19,0 -14,0", color),
        _rivets((-6, -6), (2, -6)),
    ]
    return [place(leg, 86, 118), place(leg, 42, 118)]


def _chimney(x: float, y: float, turn: float = 0) -> Art:
    """A smokestack with its mouth at a point."""
    return place([metal("-6,2 6,2 6,30 -6,30", COPPER), metal("-9,0 9,0 7,7 -7,7", c.DARK_IRON)], x, y, turn)


def _fist(x: float, y: float, turn: float, color: str) -> Art:
    fist = [metal("-11,-12 11,-12 13,8 8,14 -8,14 -13,8", color), [line(f"{dx},6 {dx},13") for dx in (-4, 4)]]
    return place(fist, x, y, turn)


def foundry_heart() -> Art:
    """A walking furnace, shut tight in brass armor."""
    shoulder = [
        metal("-15,10 ~-18,-14 2,-14 ~15,-12 14,6", BRASS),
        limb("-15,10 14,6", 5, PATINA),
        _rivets((-6, 0), (4, -2)),
    ]
    return [
        solid("86,12 ~80,3 91,3 ~98,-3 104,3 ~116,2 111,10 ~104,15 99,11 ~92,16", SMOKE),
        _chimney(92, 14, 4),
        _key(42, 35, -36, 1.1),
        _furnace_legs(BRASS),
        [limb(spine, 12, c.DARK_IRON) for spine in ("106,54 113,82", "22,54 15,82")],
        metal("30,44 ~32,26 64,26 ~96,26 98,44 ~108,76 94,98 ~64,105 34,98 ~20,76", BRASS),
        solid("29,88 ~64,98 99,88 94,99 ~64,107 34,99", COPPER),
        _rivets((38, 95), (51, 98), (65, 99), (79, 98), (91, 95), (38, 62), (37, 74), (95, 62), (96, 74)),
        metal("46,38 ~45,14 66,14 ~87,14 86,38 ~66,46", COPPER),
        inked("52,26 68,29 84,25 84,35 68,38 52,36", c.INK),
        [[glow(x, 32, 7, c.ORANGE), dot(x, 32, 3.1, c.FLAME)] for x in (60, 77)],
        metal(oval(66, 68, 23, 22), c.DARK_IRON),
        inked(oval(66, 68, 16.5, 15.5), c.ORANGE),
        flat(oval(66, 72, 11, 10), c.FLAME),
        [
            inked(f"{x - 2},{68 - h} {x + 2},{68 - h} {x + 2},{68 + h} {x - 2},{68 + h}", c.DARK_IRON)
            for x, h in ((57, 14), (66, 16), (75, 14))
        ],
        _fist(113, 88, -4, COPPER),
        _fist(16, 88, 4, COPPER),
        place(shoulder, 107, 49, flip=True),
        place(shoulder, 22, 49),
    ]


def foundry_heart_open() -> Art:
    """The walking furnace with its plates blown off, ablaze."""
    plate = [metal("-8,-6 7,-8 9,1 4,2 5,7 -7,6", BRASS), _rivets((-4, -2), (3, -4))]
    return [
        solid(
            "30,70 ~16,50 27,28 33,38 ~30,18 46,6 ~46,16 53,20 ~54,4 70,-4 ~68,10 79,17 ~84,12 85,4 "
            "~100,18 97,36 104,27 ~112,52 98,70",
            "#ea5528",
        ),
        flat(
            "36,60 ~30,50 34,44 41,48 ~38,30 44,22 53,32 ~56,16 63,11 ~66,24 80,28 87,19 ~94,34 91,48 99,44 94,62",
            "#ffae38",
        ),
        _key(32, 48, -48),
        _chimney(104, 24, 34),
        _furnace_legs(DARK_BRASS),
        [limb(spine, 9, c.DARK_IRON) for spine in ("96,62 ~116,62 114,80", "32,62 ~12,62 13,84")],
        _cog(99, 60, 12, BRASS),
        _cog(29, 60, 12, BRASS),
        solid("34,48 ~64,36 94,48 ~106,76 94,96 34,96 ~22,76", c.ORANGE),
        flat(oval(65, 69, 25, 23), c.FLAME),
        [limb(rib, 5, c.DARK_IRON) for rib in ("40,46 ~26,70 40,94", "90,46 ~104,70 90,94")],
        flat(star(65, 69, 25, 15, 10), c.WHITE),
        _cog(65, 69, 15, "#f2473a"),
        dot(65, 69, 5, c.FLAME),
        [place(gear.flame(), x, 80, turn, 0.8) for x, turn in ((43, -20), (88, 14))],
        solid("29,86 38,90 44,84 52,93 62,89 72,94 82,86 89,90 99,84 94,99 ~64,107 34,99", COPPER),
        _rivets((38, 96), (51, 99), (65, 100), (79, 99), (91, 95)),
        metal("47,44 46,24 54,29 59,21 66,28 74,20 79,28 86,23 85,44 ~66,52", c.DARK_IRON),
        [inked(eye, c.FLAME) for eye in ("52,33 64,37 ~62,44 ~52,43", "82,32 71,37 ~73,44 ~82,42")],
        _fist(115, 88, -8, COPPER),
        _fist(14, 90, 6, COPPER),
        [
            place(plate, x, y, turn, size)
            for x, y, turn, size in ((20, 8, -30, 0.9), (117, 8, 50, 0.8), (120, 42, 120, 0.7))
        ],
    ]


FIGURES = (cog_mite, spring_hound, bolt_thrower, piston_guard, clock_mender, foundry_heart, foundry_heart_open)
