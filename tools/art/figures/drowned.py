"""The Drowned: a dead ship's crew, covered in weed and barnacles."""

from tools.art.figures import body, gear
from tools.art.figures import palette as c
from tools.art.figures.body import arm, weapon_arm
from tools.art.figures.brush import (
    Art,
    about,
    ball,
    dot,
    flat,
    glow,
    inked,
    limb,
    line,
    metal,
    part,
    place,
    ring,
    solid,
)
from tools.art.figures.outlines import oval

SKIN = "#a5cbc6"
DARK_SKIN = "#6fa0a4"
WEED = "#5d9a3c"
DARK_WEED = "#3a7340"
NAVY = "#31497c"
CORAL = "#f2795c"
RUST = "#b0663a"
GAZE = "#8dffe0"
WATER = "#3fb0d0"
DEEP_WATER = "#2a78ae"
FOAM = "#e4fbff"


def _weed(x: float, y: float, turn: float = 0, scale: float = 1, color: str = WEED) -> Art:
    """A strand of weed hanging from a point."""
    return place(solid("-4,0 ~0,-3 4,0 ~9,7 ~2,14 ~7,20 1,27 ~0,21 ~-8,15 ~0,7", color), x, y, turn, scale)


def _barnacles(x: float, y: float, scale: float = 1) -> Art:
    """A cluster of three barnacles."""
    shell = [
        inked("-5.4,2.6 -3,-3 3,-3 5.4,2.6 ~0,5.5", c.BONE, 1.2),
        flat("1,-2 2.7,-2 4.5,2.4 1.6,3.4", c.TAN),
        line("-1.3,-1 -2,3", c.LEATHER, 0.7),
        inked(oval(0, -2.8, 2.8, 1.3), c.HOLLOW, 0.9),
    ]
    shells = [place(shell, 0, -2), place(shell, -5, 2.5, -32, 0.78), place(shell, 5, 2.5, 30, 0.7)]
    return place(shells, x, y, scale=scale)


def _starfish(x: float, y: float, scale: float = 1) -> Art:
    outline = "0,-9 ~2,-3 3,-3 9,-3 4,2 6,8 0,4.5 -6,8 -4,2 -9,-3 -3,-3 ~-2,-3"
    return place([solid(outline, CORAL), dot(0, 0, 1.2, c.BONE)], x, y, 14, scale)


def _eyes() -> Art:
    """Two sunken eyes, each with a point of light."""
    return [
        flat("54,37 68,40 ~69,50 ~53,52", c.INK),
        flat("86,37 75,40 ~74,50 ~87,51", c.INK),
        [[glow(x, 44, 6, GAZE), dot(x, 44, 2.7, GAZE)] for x in (61.5, 80.5)],
    ]


def _head() -> Art:
    """A gaunt, slack-jawed head."""
    return [
        solid("42,38 ~42,17 65,17 ~88,17 88,39 ~90,50 85,54 ~84,65 70,65 ~56,65 53,57 ~43,53", SKIN),
        _eyes(),
        flat("71.5,47 74,51.5 69,51.5", c.INK),
        inked("62,57 ~70,52 80,55 ~78,62 71,61 ~64,63", c.HOLLOW),
        [flat(f"{x},54.6 {x + 3},54.6 {x + 3},58 {x},58", c.BONE) for x in (66, 73)],
    ]


def _bare_leg(hip: float, foot: float, cloth: str) -> Art:
    """A bare foot under a torn trouser leg."""
    return [
        limb(f"{foot},102 {foot},112", 8, SKIN),
        place([solid("-6,0 ~-7,-9 ~13,-8 14,0", SKIN), line("8,-3 8,0", width=1)], foot, 118),
        solid(
            f"{hip - 8},87 {hip + 8},87 {foot + 8},106 {foot + 3},103 {foot},108 {foot - 3},103 {foot - 8},106", cloth
        ),
    ]


def _cutlass() -> Art:
    return [
        gear.haft(6, 7, c.DARK_LEATHER),
        metal("-4,-7 ~-3,-30 -10,-44 -6,-58 ~10,-40 5,-7", c.STEEL),
        flat("-3,-22 2,-25 0,-30 3,-35 -4.5,-33", RUST),
        limb("-7,-8 6,-8 ~14,2 2,10", 4, c.GOLD),
    ]


def _bicorne() -> Art:
    """The admiral's hat, with the middle of its brim at the origin."""
    return [
        _weed(-35, 3, 4, 0.85),
        solid("-43,6 ~-28,-4 ~-20,-27 ~20,-27 ~28,-4 43,6 ~0,-3", c.GOLD),
        solid("-35,3 ~-24,-4 ~-17,-22 ~17,-22 ~24,-4 35,3 ~0,1", "#293760"),
        _starfish(5, -10, 0.95),
        _barnacles(-17, -5, 0.8),
    ]


def _epaulet(x: float, y: float, turn: float) -> Art:
    fringe = [solid("-11,0 11,0 12,10 -12,10", c.GOLD), [line(f"{dx},3 {dx},10", width=1) for dx in (-6, -1, 4, 8)]]
    return place([fringe, metal(oval(0, -1, 12, 5), c.GOLD)], x, y, turn)


def drowned_deckhand() -> Art:
    """A sailor in a striped shirt, with a boat hook."""
    hook = [
        gear.haft(50, 38),
        limb("0,-50 ~16,-62 ~22,-46 15,-37", 7, c.STEEL, 2),
        metal("-3.5,-42 -3.5,-56 0,-71 3.5,-56 3.5,-42", c.STEEL),
        _weed(-1, -40, 8, 0.7),
    ]
    return [
        weapon_arm("spear", "78,68 ~86,84 97,79", SKIN, SKIN, hook, 9, 9),
        _bare_leg(71, 76, NAVY),
        _bare_leg(55, 49, NAVY),
        solid("48,58 78,58 ~84,68 82,94 75,89 69,96 62,90 55,96 50,90 43,94 ~42,68", c.PARCHMENT),
        [flat(f"45,{y} ~63,{y + 4} 81.5,{y} 81.5,{y + 4.6} ~63,{y + 8.6} 44.5,{y + 4.6}", NAVY) for y in (65, 74, 83)],
        arm("46,68 ~32,74 33,90", SKIN, SKIN, width=9),
        _weed(35, 70, 28, 0.8),
        about(
            [
                _weed(44, 32, 14, 1.1, DARK_WEED),
                _head(),
                solid("43,27 ~30,20 22,30 ~32,36 42,33 ~30,38 29,48 ~42,44 46,33", c.BLOOD),
                solid("41,36 ~38,12 65,13 ~89,13 89,32 ~64,26", c.BLOOD),
                _weed(51, 24, 8, 1.05),
                _barnacles(74, 20),
            ],
            65,
            60,
            -6,
        ),
    ]


def drowned_harpooner() -> Art:
    """A whaler in oilskins, with a peg leg and a harpoon raised to throw."""
    oilskin = "#e3b53e"
    harpoon = [
        gear.haft(42, 40),
        limb("0,-42 0,-60", 3.6, c.IRON),
        metal("0,-76 9,-54 2,-58 7,-45 0,-50 -7,-45 -2,-58 -9,-54", c.STEEL),
        limb("0,-36 0,-42", 6.5, c.TAN),
    ]
    rope = "14,96 ~4,116 ~30,118 33,102"
    return [
        [line(rope, c.INK, 5.5), line(rope, c.TAN, 2.4)],
        limb("73,100 80,116", 8, c.WOOD, 4.5),
        _bare_leg(54, 47, c.DARK_IRON),
        solid("46,58 78,58 ~84,76 87,102 78,98 72,104 64,99 54,105 47,99 37,102 ~42,76", oilskin),
        line("66,66 67,98", width=1.2),
        _barnacles(76, 95, 0.9),
        limb("78,68 ~90,72 88,80", 11, oilskin),
        [[line(oval(35, 98, r, r + 2), c.INK, 5.5), line(oval(35, 98, r, r + 2), c.TAN, 2.4)] for r in (9, 5)],
        place(
            [
                _head(),
                [_weed(x, 58, turn, 0.62, DARK_WEED) for x, turn in ((55, 12), (83, -8))],
                _weed(69, 63, 0, 0.5),
                solid("45,28 ~44,7 65,7 ~85,7 86,26", oilskin),
                solid("22,50 ~30,28 46,24 ~70,19 88,23 98,31 ~70,29 52,35 ~42,52", oilskin),
                _barnacles(56, 17),
                _weed(32, 42, 10, 0.8),
            ],
            -2,
            2,
        ),
        weapon_arm("spear", "45,69 ~36,84 52,87", oilskin, SKIN, harpoon, 78),
        ball(85, 81, 5.7, SKIN),
    ]


def anchor_bearer() -> Art:
    """A bloated hulk chained to a ship's anchor."""
    fluke = [limb("0,44 ~-20,42 -23,22", 10, c.IRON, 7), metal("-25,8 -14,27 -31,28", c.IRON)]
    anchor = [
        [ring(0, -49, 7, c.INK, 7.5), ring(0, -49, 7, c.IRON, 3.8)],
        fluke,
        place(fluke, 0, 0, flip=True),
        metal("-4.5,-42 4.5,-42 5.5,38 9,45 0,53 -9,45 -5.5,38", c.IRON),
        flat("-4,14 4.5,10 5,28 1,24 -4.5,29", RUST),
        limb("-17,-33 17,-33", 7.5, c.WOOD),
        _weed(12, -34, -4, 0.9),
        _barnacles(2, 42),
    ]
    links = [(30 + 8.4 * i, 40 + 7.2 * i) for i in range(7)]
    coral = [limb(branch, 6, CORAL, 4) for branch in ("26,26 ~14,24 13,14", "26,22 ~34,18 33,10", "29,38 ~24,26 23,7")]
    return [
        coral,
        place([_bare_leg(0, 0, NAVY)], 70, -47, scale=1.4),
        place([_bare_leg(2, -2, NAVY)], 38, -47, scale=1.4),
        solid("18,52 ~22,26 54,27 ~86,26 90,54 ~96,92 56,93 ~16,92", SKIN),
        flat(oval(58, 72, 20, 14), "#cde4d8"),
        solid("24,81 ~56,94 88,81 87,90 ~56,102 25,90", c.BLOOD),
        [[line(oval(x, y, 4.6), c.INK, 5), line(oval(x, y, 4.6), c.IRON, 2.2)] for x, y in links],
        _weed(50, 92, 0, 0.7),
        arm("24,48 ~4,64 13,88", SKIN, SKIN, width=19),
        _barnacles(23, 44, 1.35),
        _barnacles(11, 68),
        place(
            [
                _head(),
                solid("41,33 ~38,10 65,10 ~91,10 89,31 ~64,24", DARK_WEED),
                _weed(46, 24, 8, 1.3),
                _starfish(74, 19, 1.2),
            ],
            6,
            2,
            scale=0.82,
        ),
        weapon_arm("hammer", "84,48 ~98,52 98,62", SKIN, SKIN, place(anchor, 0, -2, 180), 183, 17.5),
        part("arm", [line(f"99,{y} 106,{y}", width=1.1) for y in (59.5, 64.5)]),
    ]


def lantern_lure() -> Art:
    """A sailor with the head of an anglerfish, dangling its light."""
    scales, fin, light = "#52708f", "#79c2c0", "#f4ff9c"
    lower = ((62, 60, 8), (71, 62, 11), (80, 61, 13), (89, 57, 14))
    upper = ((66, 49, 7), (75, 47, 8), (84, 44, 7))
    return [
        _bare_leg(63, 68, c.DARK_LEATHER),
        _bare_leg(48, 42, c.DARK_LEATHER),
        arm("70,76 ~84,94 96,85", SKIN, SKIN, width=8),
        solid("40,66 72,66 75,97 68,93 62,100 55,94 48,100 43,94 36,97", c.PARCHMENT),
        [flat(f"39,{y} ~56,{y + 3} 73,{y} 73.5,{y + 4} ~56,{y + 7} 38.5,{y + 4}", NAVY) for y in (78, 86)],
        arm("39,76 ~26,80 26,94", SKIN, SKIN, width=8),
        solid("27,46 12,34 23,33 17,19 30,23 30,9 41,19 48,10 52,26", fin),
        limb("60,24 ~68,-4 ~108,0 110,26", 6, scales, 3),
        solid("22,50 ~22,20 56,19 ~82,20 90,41 84,52 96,54 ~96,78 60,77 ~24,77", scales),
        inked("48,54 ~66,48 89,41 ~84,50 94,56 ~78,72", c.HOLLOW),
        [inked(f"{x - 2.6},{y} {x + 2.6},{y - 1} {x + 1},{y + n}", c.WHITE, 1) for x, y, n in upper],
        [inked(f"{x - 3},{y + 2} {x + 1},{y - n} {x + 3},{y + 2}", c.WHITE, 1) for x, y, n in lower],
        solid("46,54 ~72,70 97,53 ~98,78 64,77 ~48,74", "#7d9db0"),
        inked(oval(62, 35, 8.5), c.INK),
        dot(62.5, 35.5, 6, GAZE),
        dot(64, 35.5, 1.8, c.INK),
        line("52,25 73,31", width=2.6),
        solid("39,54 24,51 27,58 21,63 29,65 28,72 41,61", fin),
        _barnacles(39, 35),
        _weed(78, 74, 0, 0.7),
        place(gear.orb(light, 8.5), 110, 32),
    ]


def eel_knight() -> Art:
    """A moray eel in a dead knight's armor, with a trident and a scallop shield."""
    eel, belly, plate = "#3f8f9c", "#e9e39a", "#aebfc4"
    trident = [
        gear.haft(44, 30, c.DARK_IRON),
        [limb(f"0,-42 ~{x * 1.3},-42 {x},-63", 5, c.GOLD, 2) for x in (-9, 9)],
        limb("0,-38 0,-69", 5.5, c.GOLD, 2),
    ]
    scallop = [
        solid("-8,19 -5,10 5,10 8,19", CORAL),
        solid("0,16 -18,-1 ~-21,-10 -14,-11 ~-13,-20 -5,-17 ~0,-23 5,-17 ~13,-20 14,-11 ~21,-10 18,-1", "#f6b496"),
        [line(f"{x * 0.15},12 {x},{y}", RUST, 1.3) for x, y in ((-13, -10), (-5, -15), (5, -15), (13, -10))],
    ]
    return [
        solid("86,108 ~88,96 98,99 ~100,88 108,89 ~110,80 119,80 ~128,104 104,116", belly),
        solid("47,90 76,90 ~66,104 84,105 ~108,108 115,87 ~120,118 84,118 58,118 ~34,116", eel),
        [dot(x, y, 2, belly) for x, y in ((50, 105), (58, 111), (66, 108), (80, 111), (96, 110))],
        solid("54,58 ~38,50 40,40 ~33,30 42,22 ~42,9 54,9 ~62,0 72,5 ~80,5 82,14", belly),
        [line(ray, c.TAN, 1.2) for ray in ("41,40 50,40", "43,23 52,28", "54,10 59,18", "71,6 71,12")],
        limb("64,64 ~42,28 68,22", 19, eel, 20),
        solid("68,30 100,40 ~96,48 84,45 ~68,44 62,36", belly),
        inked("70,28 103,26 96,39 ~80,40", c.WINE),
        [inked(f"{x},28 {x + 4.5},28 {x + 2},35", c.WHITE, 1) for x in (81, 88, 95)],
        solid("56,20 ~62,8 78,10 ~92,13 104,21 ~108,28 100,29 ~84,27 70,33 ~56,36", eel),
        [line(gill, width=1.2) for gill in ("53,34 58,37", "52,39 58,41", "53,44 59,45")],
        inked(oval(78, 19, 4.8), c.INK),
        dot(78.4, 19.4, 2.9, GAZE),
        line("71,13 86,17", width=2.2),
        [dot(x, y, 1.8, belly) for x, y in ((63, 20), (68, 15), (65, 27))],
        metal("44,84 82,84 85,97 ~63,102 41,97", c.DARK_IRON),
        metal("46,58 80,58 ~86,74 80,88 ~63,93 46,88 ~40,74", plate),
        flat("47,78 54,76 56,82 62,84 60,89 48,87", RUST),
        metal("48,53 ~62,57 75,52 78,61 ~62,67 47,62", c.DARK_IRON),
        weapon_arm("spear", "44,68 ~36,86 22,80", c.DARK_IRON, plate, trident, -4),
        body.pauldron(43, 65, plate, 1.1),
        _barnacles(41, 62, 0.9),
        _weed(66, 89, -6, 0.65, DARK_WEED),
        place(scallop, 93, 78, 10),
    ]


def drowned_admiral() -> Art:
    """The ship's master in his greatcoat and bicorne, with a beard of weed."""
    return [
        solid("36,56 90,56 103,110 93,106 86,113 44,112 36,107 28,113 22,106 13,108 ~30,86", NAVY),
        flat("44,86 84,86 88,110 42,110", c.WINE),
        body.legs(c.PARCHMENT, c.DARK_LEATHER, 14),
        weapon_arm("sword", "90,64 ~98,92 108,88", NAVY, SKIN, _cutlass(), 15, 14),
        solid("48,54 82,54 ~90,76 83,96 66,99 47,96 ~40,76", c.PARCHMENT),
        solid("44,84 ~64,90 86,84 85,92 ~64,98 44,92", c.BLOOD),
        solid("34,54 55,54 ~58,84 43,111 37,106 29,111 ~36,80", NAVY),
        solid("78,54 92,54 ~92,80 99,108 92,105 87,110 ~76,84", NAVY),
        [line(trim, c.GOLD, 2.4) for trim in ("52,60 ~54,84 42,106", "81,60 ~80,84 88,105")],
        arm("34,62 ~16,74 24,90", NAVY, SKIN, width=14),
        limb("15,83 28,80", 6, c.GOLD),
        _barnacles(39, 97),
        _epaulet(33, 56, -18),
        _epaulet(94, 55, 16),
        place(
            [
                _head(),
                [_weed(x, 53, turn, 1.05, DARK_WEED) for x, turn in ((52, 6), (84, -4))],
                [_weed(x, 62, turn, size) for x, turn, size in ((60, 6, 0.9), (77, -2, 0.9), (68, 0, 1.1))],
            ],
            -1,
            -4,
        ),
        place(_bicorne(), 64, 25, -3, 1.08),
    ]


def _tentacle(spine: str, width: float, suckers: str, color: str) -> Art:
    """A tapering tentacle with a sucker at each listed point."""
    points = [map(float, pair.split(",")) for pair in suckers.split()]
    return [limb(spine, width, color, 3), [inked(oval(x, y, 2), c.PINK, 0.8) for x, y in points]]


def drowned_admiral_unbound() -> Art:
    """The admiral burst into a wave of water and tentacles, still in his hat."""
    near, far = "#9a5fa8", "#69458a"
    drop = inked("0,-6 ~6,3 0,4 ~-6,3", WATER, 1.6)
    return [
        _tentacle("44,76 ~6,66 ~20,40 ~2,26 11,15", 17, "", far),
        _tentacle("86,76 ~124,68 ~106,42 ~126,28 117,17", 17, "", far),
        solid("26,114 ~38,104 38,80 ~26,64 38,52 ~38,20 64,20 ~92,20 91,52 ~102,64 91,80 ~92,104 104,114", WATER),
        flat("48,76 ~64,90 84,74 ~80,100 98,114 36,114 ~52,100", DEEP_WATER),
        [line(swirl, FOAM, 2) for swirl in ("54,88 ~68,96 80,86", "56,100 ~66,105 78,99", "44,34 ~41,42 44,48")],
        solid("31,54 48,58 47,76 42,72 38,86 34,76 27,80", NAVY),
        solid("84,58 98,54 102,78 95,74 91,84 87,72", NAVY),
        _epaulet(33, 55, -30),
        _epaulet(96, 54, 28),
        _tentacle("46,100 ~14,116 ~-2,88 ~14,74 18,86", 18, "35,105 25,105 16,101 10,94", near),
        _tentacle("84,100 ~116,116 ~130,88 ~114,76 110,87", 18, "95,105 105,105 113,101 119,94", near),
        about(_eyes(), 90, 55, scale=1.2),
        inked("53,58 58,52 62,56 67,51 72,56 77,51 81,57 ~82,76 67,76 ~52,76", c.INK),
        inked("58,71 61,65 64,71 68,66 71,71 75,65 77,71 ~68,78", FOAM, 1),
        [_weed(x, 72, turn, 0.7) for x, turn in ((55, 14), (79, -12))],
        solid(
            "14,118 ~26,112 24,102 ~40,98 44,109 ~50,96 62,98 ~58,106 68,109 ~76,96 88,98 ~84,108 94,108 "
            "~98,101 106,102 ~104,112 116,118 ~64,121",
            WATER,
        ),
        [limb(crest, 5, FOAM, 3) for crest in ("24,102 ~37,99 43,108", "62,98 ~51,98 46,107", "88,98 ~77,98 70,107")],
        place(_bicorne(), 63, 23, -9, 0.92),
        [place(drop, x, y, turn) for x, y, turn in ((24, 9, 150), (105, 7, 210))],
    ]


FIGURES = (
    drowned_deckhand,
    drowned_harpooner,
    anchor_bearer,
    lantern_lure,
    eel_knight,
    drowned_admiral,
    drowned_admiral_unbound,
)
