"""The ratfolk of the Warren."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import Art, about, ball, dot, flat, glow, inked, limb, line, metal, part, place, solid
from tools.art.figures.outlines import flatten, oval, read

MUSTARD = "#e0a92e"
COPPER = "#d9773f"
RED_EYE = "#ff5340"
MUZZLE = "#ecdcc8"
KING_FUR = "#94756e"
KING_BELLY = "#e2cbb8"


def _tail(spine: str, width: float = 7.5) -> Art:
    """A bare, ringed tail."""
    points = flatten(read(spine), closed=False)
    rings = []
    for i in range(2, len(points) - 2, 2):
        heading = points[i + 1] - points[i - 1]
        across = 1j * heading / abs(heading) * (width + (2.5 - width) * i / (len(points) - 1)) * 0.36
        a, b = points[i] + across, points[i] - across
        rings.append(line(f"{a.real},{a.imag} {b.real},{b.imag}", "#a85a68", 1.1))
    return [limb(spine, width, c.PINK, 2.5), rings]


def _foot(x: float, scale: float = 1) -> Art:
    toes = [line(f"{toe},-3 {toe + 1},0", width=1) for toe in (6, 10)]
    return place([solid("-6,0 ~-7,-8 2,-7 ~14,-7 16,0", c.PINK), toes], x, 118, scale=scale)


def _ear(x: float, y: float, fur: str, scale: float = 1, torn: bool = False) -> Art:
    whole = oval(0, 0, 13, 14)
    notched = "0,14 ~-13,13 -13,-1 -6,-3 -11,-8 ~-7,-14 0,-14 ~13,-13 13,0 ~13,13"
    return place([solid(notched if torn else whole, fur), flat(oval(2, 1.5, 7.5, 9), c.PINK)], x, y, scale=scale)


def _rat_head(fur: str, hat: Art = (), eyes: Art = (), ears: float = 1, torn: bool = False) -> Art:
    glare = [
        inked("60,38 74,43 ~72,50 ~60,49", RED_EYE),
        flat(oval(68.5, 44.6, 1.6, 2.6), c.INK),
        dot(64, 43, 1.2, c.WHITE),
        line("58,36.5 76,43", width=2.4),
    ]
    return [
        _ear(77, 23, fur, 0.85 * ears),
        solid("89,55 99,54 98,68 90,68", c.WHITE),
        line("94,58 94,67", width=1),
        solid("40,44 ~40,25 62,25 ~78,25 85,36 ~94,43 106,46 ~108,56 96,58 ~84,68 62,67 45,65 47,61 36,58 42,53", fur),
        flat("66,58 ~78,48 92,49 104,48 ~105,55 95,57 ~84,66 68,66", MUZZLE, 0.75),
        line("69,55 ~78,62 94,58", width=1.4),
        [line(whisker, width=1) for whisker in ("92,51 80,49", "92,53.5 81,55")],
        ball(106, 48, 4.4, c.PINK),
        hat,
        eyes or glare,
        _ear(41, 26, fur, ears, torn),
    ]


def _rat_body(fur: str, rags: str) -> Art:
    return [
        [[limb(leg, 13, fur, 6), _foot(x)] for leg, x in (("68,95 ~82,100 74,112", 74), ("53,95 ~56,104 47,112", 47))],
        solid("48,62 76,62 ~84,80 82,101 75,97 69,104 62,98 54,104 49,98 39,101 ~37,76", rags),
        place(body.belt(buckle=c.STEEL), -2, 2),
    ]


def warren_pup() -> Art:
    """A big-eared pup in a bib, with a wedge of cheese."""
    fur = "#c9ab94"
    eye = [inked(oval(68, 44, 6, 7), RED_EYE), flat(oval(69, 44.5, 3.4, 4.6), c.INK), dot(66.5, 41.5, 1.9, c.WHITE)]
    cheese = [solid("-12,-3 10,-12 13,8 -11,8", c.FLAME), dot(5, -3, 2.4, c.BRONZE), dot(-4, 3, 1.8, c.BRONZE)]
    return [
        _tail("52,108 ~22,116 ~14,84 ~28,58 ~14,40 ~20,26 29,31", 6.5),
        _foot(71, 0.75),
        solid(oval(62, 98, 17, 17), fur),
        flat(oval(67, 102, 9, 10), MUZZLE),
        _foot(52, 0.75),
        solid("47,82 79,82 ~76,94 67,99 ~52,94", MUSTARD),
        place(cheese, 85, 99, -6),
        arm("54,93 ~60,104 73,102", fur, c.PINK, width=7),
        place(_rat_head(fur, eyes=eye, ears=1.3), 15, 35, scale=0.76),
    ]


def warren_knife() -> Art:
    """A black rat in a neckerchief, lunging with a kitchen knife."""
    fur = "#66607a"
    knife = [
        gear.haft(6, 9, c.DARK_LEATHER),
        metal("-3,-6 -3,-46 ~11,-34 10,-6", c.STEEL),
        flat("-2,-44 ~5,-38 7,-30 3,-33 1,-26 -2,-31", c.BLOOD),
    ]
    return [
        _tail("46,94 ~18,104 ~4,80 ~22,62 9,48"),
        [limb("66,94 ~88,96 82,112", 13, fur, 6), _foot(82)],
        [limb("50,94 ~46,106 32,112", 13, fur, 6), _foot(31)],
        weapon_arm("dagger", "76,78 ~90,98 107,95", fur, c.PINK, knife, 16, 9),
        solid("50,64 80,68 ~82,86 76,102 69,98 62,105 56,98 47,103 44,96 35,96 ~36,76", c.DARK_LEATHER),
        limb("39,88 ~58,96 77,93", 5, c.TAN),
        arm("50,78 ~38,88 54,90", fur, c.PINK, width=9),
        solid("48,66 ~36,56 24,60 31,65 26,73 ~38,76 48,72", MUSTARD),
        solid("46,64 84,68 ~80,82 70,88 ~52,80", MUSTARD),
        place(about(_rat_head(fur, torn=True), 62, 60, 5, 0.94), -2, 8),
    ]


def warren_slinger() -> Art:
    """A sandy rat who whirls a sling overhead."""
    fur = "#c08a55"
    band = limb("48,33 ~66,28 82,34", 6, c.WINE)
    cords = ("21,55 ~2,42 12,17", "21,55 ~17,38 27,24")
    sling = [
        [line(swing, c.WHITE, 2) for swing in ("34,9 ~44,5 54,7", "37,15 44,13")],
        [[line(cord, c.INK, 4), line(cord, c.PARCHMENT, 1.6)] for cord in cords],
        ball(22, 16, 7, c.STEEL),
        limb("12,13 ~11,28 27,25", 6.5, c.LEATHER),
    ]
    rat = [
        _tail("46,98 ~30,120 ~8,116 8,98"),
        arm("74,74 ~86,86 99,81", fur, c.PINK, ball(2, -7, 5, c.STEEL), width=9),
        _rat_body(fur, MUSTARD),
        line("50,68 76,88", c.DARK_LEATHER, 3.4),
        [ball(x, 90, 3.6, c.STEEL) for x in (74, 81)],
        solid("69,91 86,91 ~89,105 77,105 ~66,105", c.LEATHER),
        place(about(_rat_head(fur, band), 62, 60, -4, 0.92), 3, 4),
    ]
    return [place(rat, 6, 0), part("weapon", sling), weapon_arm("sling", "52,75 ~26,78 21,55", fur, c.PINK, width=9)]


def warren_shield() -> Art:
    """A stout rat in a thimble, with a pot lid and a spear."""
    fur = "#8f8a8c"
    thimble = [
        metal("50,31 54,9 ~66,1 78,9 83,32", c.STEEL),
        [
            dot(x, y, 1.2, c.DARK_IRON)
            for x, y in ((61, 13), (67, 12), (73, 13), (58, 21), (64, 20), (70, 20), (76, 21))
        ],
        limb("49,30 ~66,27 84,32", 5.5, c.IRON),
    ]
    lid = [
        metal(oval(0, 0, 18, 25), c.STEEL),
        metal(oval(3, 0, 15, 20), COPPER),
        line("-3,9 0,12 -1,15", width=1.1),
        solid(oval(9, 0, 4.5, 7), c.BRONZE),
        limb("10,0 20,0", 5, c.DARK_IRON),
        solid(oval(22, 0, 4.6, 8), c.WOOD),
    ]
    return [
        _tail("46,98 ~32,118 ~12,118 5,106"),
        _rat_body(fur, MUSTARD),
        weapon_arm("spear", "46,72 ~34,88 19,82", fur, c.PINK, gear.spear(54, 33), -3, 10),
        body.pauldron(45, 73, COPPER, 0.9),
        place(lid, 86, 91, -6),
        _rat_head(fur, thimble),
    ]


def _flask(brew: str) -> Art:
    return [
        solid("-3,-17 3,-17 3,-10 ~12,-6 ~11,9 ~-11,9 ~-12,-6 -3,-10", c.ICE),
        flat("-9,-2 9,-2 ~10,8 ~-10,8", brew),
        limb("-3,-17 3,-17", 4, c.WOOD),
        dot(-4, 1, 1.8, c.WHITE),
    ]


def warren_brewer() -> Art:
    """A white rat in goggles, hung with flasks."""
    fur = "#e6dfdc"
    goggles = [
        limb("43,44 64,43", 5, c.DARK_LEATHER),
        [[metal(oval(x, y, r), COPPER), inked(oval(x, y, r - 3), c.VENOM)] for x, y, r in ((84, 38, 7), (68, 42, 9.5))],
        dot(69, 42.5, 2.4, RED_EYE),
        dot(65, 39.5, 1.4, c.WHITE),
    ]
    pack = [
        place(_flask(c.ARCANE), 15, 56, -18, 0.95),
        place(_flask(c.ORANGE), 30, 55, -2, 0.8),
        solid("10,64 44,62 44,96 15,96", c.WOOD),
        [line(slat, width=1.2) for slat in ("12,74 42,73", "14,85 42,85")],
    ]
    return [
        _tail("46,100 ~30,120 ~16,104 6,114"),
        pack,
        part("weapon", glow(109, 81, 17, c.VENOM)),
        weapon_arm("implement", "74,76 ~88,100 106,96", fur, c.PINK, width=9),
        part("weapon", place(_flask("#7fdc3a"), 108, 83, 8, 1.15)),
        [dot(x, y, r, c.VENOM) for x, y, r in ((115, 55, 3), (119, 45, 2.2), (114, 37, 1.6))],
        _rat_body(fur, MUSTARD),
        solid("55,68 76,68 79,106 ~66,110 54,106", c.DARK_LEATHER),
        [
            [inked(f"{x},81 {x + 6},81 {x + 6},94 ~{x + 3},99 {x},94", brew), inked(oval(x + 3, 80, 3.4, 2), c.TAN)]
            for x, brew in ((58, c.ARCANE), (68, c.VENOM))
        ],
        arm("47,73 ~36,82 44,92", fur, c.PINK, width=9),
        place(about(_rat_head(fur, eyes=goggles), 62, 60, scale=0.95), 0, 2),
    ]


def _spoon(color: str) -> Art:
    return [
        limb("0,0 0,-14", 3.4, color),
        metal(oval(0, -19, 5, 7), color),
        flat(oval(0.6, -18.4, 2.4, 4), c.IRON, 0.6),
    ]


def _ermine_tufts(*tufts: tuple[float, float]) -> Art:
    return [place(flat("0,-2.4 1.4,2 -1.4,2", c.INK), x, y) for x, y in tufts]


def warren_king() -> Art:
    """A fat rat in ermine, with a crown of spoons and a ladle."""
    spoons = ((-2, c.STEEL), (2, c.STEEL), (-1, c.GOLD), (1, c.GOLD), (0, c.STEEL))
    crown = [
        [place(_spoon(color), 65 + 6.5 * i, 25, 17 * i) for i, color in spoons],
        metal("48,23 ~65,18 82,24 82,32 ~65,27 48,32", c.GOLD),
        inked(oval(66, 25, 3), c.BLOOD),
    ]
    ladle = [gear.haft(36, 22, c.GOLD), metal(oval(0, -44, 10, 11), c.GOLD), inked(oval(1, -44, 6, 7), c.BRONZE)]
    return [
        solid("34,52 92,52 ~112,80 114,112 ~64,118 12,112 ~12,74", c.WINE),
        _tail("34,104 ~8,118 ~0,94 8,78", 9),
        _foot(82, 1.25),
        solid("40,54 88,54 ~110,74 105,98 ~98,114 66,114 ~32,114 26,98 ~20,72", KING_FUR),
        solid(oval(71, 89, 28, 22), KING_BELLY),
        line("72,99 ~75,102 78,99"),
        _foot(40, 1.25),
        arm("92,66 ~112,74 104,88", KING_FUR, c.PINK, width=14),
        limb("48,66 ~70,96 92,66", 3.6, c.GOLD),
        metal(oval(70, 83, 6.5), MUSTARD),
        weapon_arm("mace", "38,66 ~32,88 17,80", KING_FUR, c.PINK, ladle, -5, 14),
        solid(
            "24,60 ~24,44 48,48 70,48 70,70 54,72 ~46,80 40,72 ~30,78 29,69 ~20,68",
            c.WHITE,
        ),
        _ermine_tufts((29, 57), (35, 52), (35, 66), (45, 71)),
        solid(oval(67, 62, 21, 11), KING_FUR),
        place(_rat_head(KING_FUR, crown, ears=0.85, torn=True), 4, 5, scale=0.96),
    ]


def _clawed_leg(spine: str, x: float, fur: str, width: float) -> Art:
    claws = [inked(f"{x + toe},112 {x + toe + 8},118 {x + toe - 1},118", c.WHITE) for toe in (13, 7, 1)]
    return [limb(spine, width, fur, 10), solid(f"{x - 7},118 ~{x - 8},108 ~{x + 14},108 {x + 15},117", c.PINK), claws]


def warren_king_cornered() -> Art:
    """The king with no crown, on all fours, bristling in a torn cape."""
    dark = "#6a5054"
    return [
        _tail("20,78 ~0,62 ~4,30 ~30,26 ~34,10 20,6", 10),
        _clawed_leg("88,88 ~102,98 100,111", 101, dark, 17),
        solid(
            "12,84 ~8,66 17,56 14,47 24,47 25,36 34,41 39,27 46,36 55,23 59,35 70,26 71,38 "
            "90,56 ~98,102 62,108 ~18,112",
            KING_FUR,
        ),
        flat(oval(52, 98, 20, 8), KING_BELLY),
        solid("66,40 ~40,38 20,56 29,58 17,72 31,69 29,82 41,73 45,86 52,75 66,78", c.WINE),
        _clawed_leg("27,88 ~32,102 16,111", 15, KING_FUR, 26),
        _clawed_leg("64,82 ~54,100 66,111", 66, KING_FUR, 20),
        limb("68,40 ~50,56 60,78", 9, c.WHITE),
        _ermine_tufts((56, 58), (56, 66), (58.5, 74)),
        _ear(90, 39, KING_FUR, 0.7),
        solid("74,76 90,80 112,92 ~110,101 98,99 ~78,96", KING_FUR),
        inked("78,70 114,70 ~102,80 109,92 ~90,94 80,82", c.WINE),
        flat("86,82 ~98,80 103,90 ~92,91", c.PINK),
        inked("103,92 107,82 110,92", c.WHITE),
        solid("106,68 116,67 114,82 111,78 108,82", c.WHITE),
        [inked(f"{x},71 {x + 5},71 {x + 2.5},78", c.WHITE, 1) for x in (89, 96)],
        solid(
            "62,60 ~62,42 80,42 ~94,42 100,52 120,59 ~122,68 112,70 ~92,70 82,75 ~78,86 66,84 67,79 58,75 63,70",
            KING_FUR,
        ),
        flat("84,69 ~94,60 106,61 118,61 ~119,68 111,69 ~92,69 84,73", MUZZLE, 0.75),
        ball(120, 60, 4.4, c.PINK),
        inked("77,52 94,58 ~90,66 ~77,63", RED_EYE),
        dot(86, 58.5, 2.2, c.FLAME),
        line("75,50 96,58", width=2.8),
        [line(wrinkle, width=1.2) for wrinkle in ("101,55 ~103,58 102,61", "106,57 ~108,59 107,62")],
        _ear(64, 43, KING_FUR, 0.85, torn=True),
    ]


FIGURES = (warren_pup, warren_knife, warren_slinger, warren_shield, warren_brewer, warren_king, warren_king_cornered)
