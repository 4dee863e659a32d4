"""The fungus folk of the Rot."""

from tools.art.figures import palette as c
from tools.art.figures.body import weapon_arm
from tools.art.figures.brush import Art, ball, dot, flat, glow, inked, limb, line, place, solid
from tools.art.figures.outlines import oval

CAP = "#c23f7c"
GILLS = "#7a3560"
STALK = "#e9dcc0"
SPORE = "#e6f56a"
BARK = "#8d684e"
DARK_BARK = "#574038"


def _eyes(x: float, y: float, scale: float = 1) -> Art:
    """Two slanted hollows with a light in each."""
    hollows = [flat("-15,-6 -3,-2 ~-2,7 ~-16,7", c.INK), flat("15,-6 4,-2 ~3,7 ~16,7", c.INK)]
    return place([hollows, [dot(at, 1, 2.6, SPORE) for at in (-8.5, 9.5)]], x, y, scale=scale)


def _spots(*spots: tuple[float, float, float]) -> Art:
    return [flat(oval(x, y, radius, radius * 0.75), SPORE) for x, y, radius in spots]


def _spores(*spores: tuple[float, float, float]) -> Art:
    """Drifting spores, inked so that they show on snow."""
    return [inked(oval(x, y, radius), SPORE) for x, y, radius in spores]


def _toadstool(x: float, y: float, turn: float = 0, scale: float = 1) -> Art:
    cap = solid("-10,-8 ~-9,-20 ~9,-20 10,-8 ~0,-5", CAP)
    return place([limb("0,0 0,-9", 5.5, STALK), cap, _spots((-3, -13, 2.4), (4, -11, 1.6))], x, y, turn, scale)


def puffcap() -> Art:
    """A small, round puffball that leaks spores."""
    return [
        [ball(x, y, r, SPORE) for x, y, r in ((71, 34, 6.5), (61, 38, 5), (65, 48, 3.4))],
        _spores((49, 31, 2.4), (84, 30, 2.6), (80, 45, 1.8)),
        [solid(f"{x - 7},118 ~{x - 7},106 ~{x + 9},106 {x + 9},118", STALK) for x in (73, 53)],
        [limb(stub, 8, STALK, 7) for stub in ("86,95 95,91", "42,95 33,91")],
        solid(oval(64, 86, 29, 27), CAP),
        inked("47,96 ~48,77 70,77 ~91,77 91,94 ~85,112 66,112 ~48,112", STALK),
        _spots((48, 72, 4.6), (41, 87, 3.4), (79, 69, 4), (62, 71, 2.6)),
        solid(oval(64, 60, 8, 4), STALK),
        flat(oval(64, 59.6, 4.4, 1.7), c.INK),
        _eyes(70, 90, 0.9),
        inked(oval(70, 103, 3, 3.4), c.HOLLOW),
    ]


def spore_spitter() -> Art:
    """A lanky toadstool that spits through a trumpet of a mouth."""
    cap = [
        solid(oval(0, 1, 31, 7), GILLS),
        solid("-33,0 ~-22,-10 -16,-24 ~-8,-40 4,-34 ~16,-28 20,-14 ~24,-6 33,0 ~0,-2", CAP),
        _spots((-13, -11, 5), (1, -24, 4.6), (13, -10, 4)),
    ]
    return [
        [limb(root, 12, STALK, 6) for root in ("56,100 ~72,104 76,115", "46,100 ~32,104 26,115")],
        limb("60,84 ~74,92 80,86", 7, STALK, 5),
        solid("32,40 66,34 ~72,56 64,76 ~60,86 67,100 ~68,114 52,114 ~32,114 34,98 ~42,84 36,70 ~28,56", STALK),
        [line(crease, width=1.1) for crease in ("47,96 ~44,102 46,108", "57,98 ~59,103 57,108")],
        solid("37,73 ~50,78 65,73 72,85 63,83 58,89 51,84 43,89 39,83 30,84", CAP),
        limb("38,90 ~24,94 20,85", 7, STALK, 5),
        place(cap, 47, 39, -14),
        _eyes(54, 52, 0.85),
        solid("60,62 ~74,63 86,51 88,75 ~74,68 60,70 ~54,66", STALK),
        solid(oval(88, 63, 6, 13), CAP),
        flat(oval(89, 63, 3, 8.5), c.INK),
        glow(111, 58, 14, SPORE),
        solid("97,62 ~104,56 106,52 ~116,46 ~122,58 ~114,68 106,64", SPORE),
        _spores((103, 44, 2.4), (106, 76, 2.8), (117, 74, 1.8)),
    ]


def root_creeper() -> Art:
    """A low knot of roots that reaches out with two tendrils."""
    root = "#c09c6a"
    thorns = ("101,74 118,76 107,63", "106,56 122,48 106,43", "22,68 6,66 19,56")
    return [
        [limb(leg, 11, BARK, 3) for leg in ("78,94 ~112,80 120,116", "44,92 ~12,80 6,116", "66,100 ~76,108 72,116")],
        [solid(thorn, STALK) for thorn in thorns],
        limb("80,88 ~112,74 ~112,36 ~96,20 ~84,32 94,39", 13, root, 3),
        limb("44,84 ~14,72 ~16,40 ~32,36 31,48", 12, root, 3),
        _toadstool(46, 68, -22, 1.1),
        solid("30,92 ~28,64 60,62 ~94,62 95,88 ~94,106 64,106 ~34,108", root),
        [line(grain, width=1.2) for grain in ("36,84 ~38,72 50,68", "43,88 ~43,78 50,74")],
        _toadstool(66, 66, 6, 1.6),
        [limb(leg, 13, root, 3.5) for leg in ("42,96 ~22,94 26,116", "52,102 ~44,108 48,116", "88,98 ~102,98 98,116")],
        _eyes(72, 80),
        inked("58,92 63,94 67,91 72,95 77,91 81,94 86,91 82,101 77,98 72,103 67,98 63,101", c.INK),
    ]


def stump_shambler() -> Art:
    """A rotten stump that walks on its roots."""
    shelf = [solid("0,-5 ~-16,-9 -19,2 ~-10,7 0,4", CAP), line("-16,1 ~-9,4 -2,2", SPORE, 1.6)]
    fingers = [limb(f"0,0 ~{x * 1.5},6 {x * 1.2},18", 9, BARK, 2.5) for x in (-7, 7, 0)]
    return [
        [limb(root, 20, DARK_BARK, 7) for root in ("76,96 ~86,112 102,114", "76,98 78,114")],
        limb("108,54 ~116,44 114,30", 8, BARK, 4),
        _toadstool(114, 32, 6, 0.9),
        place(fingers, 112, 86, -6),
        limb("90,50 ~118,54 112,86", 18, BARK, 13),
        [limb(root, 22, BARK, 7) for root in ("50,96 ~42,112 26,114", "54,98 56,114")],
        solid("34,22 40,26 44,8 54,20 62,15 70,21 82,4 87,20 96,16 ~92,60 99,100 ~66,112 31,100 ~38,60", BARK),
        solid("36,26 ~64,14 94,24 ~66,40", c.TAN),
        line("52,26 ~64,21 78,25 ~66,32 58,27", c.LEATHER, 1.2),
        _toadstool(50, 27, -10, 1.25),
        [line(grain, width=1.3) for grain in ("45,72 ~47,86 42,100", "56,92 54,103", "88,88 90,100", "69,34 68,43")],
        solid("35,27 ~44,32 58,33 ~58,44 53,38 ~48,52 44,40 ~40,44 35,40", c.MOSS),
        place(shelf, 92, 36, -10, 0.9, flip=True),
        _eyes(70, 53, 1.35),
        inked("52,70 59,74 64,68 70,75 77,68 82,73 89,68 86,86 80,82 75,92 68,84 61,91 56,84", c.INK),
        flat("57,76 60,78 64,74 70,80 77,74 82,77 85,75 84,80 79,78 75,86 68,80 62,85", SPORE),
        place(fingers, 17, 90, 6, 1.1),
        limb("36,54 ~10,58 17,90", 20, BARK, 14),
        place(shelf, 36, 46, 22, 1.25),
        place(shelf, 20, 66, 8, 0.8),
        _toadstool(38, 110, -24, 0.8),
    ]


def ring_elder() -> Art:
    """A bearded mushroom with a broad cap, in a ring of toadstools."""
    robe = "#6d4f8c"
    staff = [limb("0,34 ~-3,0 2,-20", 5, BARK), glow(2, -26, 15, SPORE), ball(2, -26, 6.5, SPORE)]
    return [
        [_toadstool(x, 106, turn, 0.85) for x, turn in ((24, -10), (99, 8))],
        solid("46,52 82,52 ~84,84 94,112 82,109 74,115 62,110 50,115 43,109 32,112 ~42,84", robe),
        weapon_arm("staff", "80,70 ~92,88 109,82", robe, STALK, staff, 2, 10.5),
        limb("46,68 ~34,80 25,72", 11, robe, 10),
        ball(23, 70, 5.4, STALK),
        _spores((19, 58, 2.8), (11, 52, 2), (25, 51, 1.6)),
        solid(oval(63, 35, 50, 11), GILLS),
        [line(f"{63 + i * 9},34 {63 + i * 14},{45 - abs(i) * 1.2}", width=1) for i in (-3, -2, 2, 3)],
        solid("46,32 84,32 ~89,50 85,62 46,62 ~42,50", STALK),
        solid("45,54 ~58,60 68,55 ~78,60 87,53 ~90,70 84,86 80,76 76,98 70,86 65,104 60,84 54,94 52,74 47,82", c.WHITE),
        [line(thread, c.IRON, 1) for thread in ("59,66 60,80", "70,68 70,82", "79,64 80,73")],
        line("62,62 ~68,59 75,62", width=1.6),
        _eyes(67, 46),
        solid("9,35 ~16,4 62,3 ~110,4 117,35 ~106,38 96,33 ~64,38 32,33 ~20,39", CAP),
        _spots((28, 23, 6), (46, 13, 5.5), (56, 26, 5), (73, 13, 6.5), (84, 26, 4), (99, 22, 5)),
        [_toadstool(x, 116, turn) for x, turn in ((13, -12), (41, -5), (84, 6))],
    ]


FIGURES = (puffcap, spore_spitter, root_creeper, stump_shambler, ring_elder)
