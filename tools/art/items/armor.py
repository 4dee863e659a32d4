"""Armor."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, ball, dot, flat, inked, limb, line, metal, place, solid
from tools.art.figures.outlines import oval, star
from tools.art.items.parts import flame, gem, mirrored, paired, rays

_VEST = mirrored("0,-24 ~10,-25 12,-36 26,-32 ~22,-16 28,-8 ~20,12 27,36 ~14,41 0,40")
_CUIRASS = mirrored("0,-26 ~11,-27 13,-36 26,-32 28,-6 ~26,10 19,20 0,25")
_SLEEVE = "22,-33 ~36,-30 43,-4 30,1 22,-12"


def _belt(color: str = c.DARK_LEATHER, buckle: str = c.GOLD) -> Art:
    return [
        inked(mirrored("23.5,12 24,20"), color),
        inked(mirrored("5.5,10 5.5,22"), buckle),
        flat(mirrored("2,14 2,18"), color),
    ]


def _scales(color: str, *rows: tuple[int, int]) -> Art:
    """Rows of small arcs, each with its height and how many there are."""
    spots = [(8 * number - 4 * (count - 1), y) for y, count in rows for number in range(count)]
    return [line(f"{x - 3.5},{y} ~{x},{y + 6} {x + 3.5},{y}", color, 1.4) for x, y in spots]


def _plates(color: str) -> Art:
    """The skirt and the breastplate."""
    return [
        metal(mirrored("23,26 28,37 0,42"), color),
        metal(mirrored("19,17 24,28 0,33"), color),
        metal(_CUIRASS, color),
    ]


def burr_coat() -> Art:
    spots = (-15, -15, 8), (16, -4, 8), (-13, 29, 7), (33, -24, 8), (-36, -14, 7), (18, 31, 6)
    burrs = [
        [inked(star(x, y, radius + 1.5, radius * 0.55, 9), c.MOSS, 1.1), dot(x, y, 2, c.PINE)] for x, y, radius in spots
    ]
    return [paired(solid(_SLEEVE, c.LEATHER)), solid(_VEST, c.WOOD), line("0,-24 0,40"), _belt(), burrs]


def eelskin() -> Art:
    fin = solid("20,-32 36,-42 35,-33 44,-32 37,-25 42,-18 23,-16", c.MOSS)
    waves = [line(f"{x},-18 ~{x + 6},-8 ~{x - 6},6 ~{x + 5},20 {x},33", c.ICE, 1.5) for x in (-13, 13)]
    return [paired(fin), metal(_VEST, c.TEAL), inked(mirrored("0,-24 6,-25 ~2,6 7,40"), c.PINE), waves]


def millstone_plate() -> Art:
    stone = [
        solid(oval(0, -3, 21), "#b4aa9a"),
        rays(0, -3, 9, 19, 10, c.DARK_IRON, 1.4),
        inked(mirrored("4.5,-7.5 4.5,1.5"), c.HOLLOW),
    ]
    return [_plates(c.IRON), paired(solid("19,-36 36,-34 43,-14 26,-12", "#b4aa9a")), stone]


def arrow_catcher() -> Art:
    quilting = paired(
        [line(each, c.TAN, 1.5) for each in ("-20,-22 21,22", "-21,-2 17,37", "-22,18 -2,38", "2,-21 22,0")]
    )
    arrow = [
        dot(0, 0, 3.4, c.HOLLOW),
        paired(solid("0,-20 6,-26 6,-37 0,-32", c.BLOOD)),
        limb("0,0 0,-34", 3.4, c.WOOD),
    ]
    arrows = [place(arrow, 9, -6, 52), place(arrow, -10, 4, -62), place(arrow, 10, 24, 80)]
    return [paired(solid(_SLEEVE, c.TAN)), solid(_VEST, c.PARCHMENT), quilting, arrows]


def moth_cloak() -> Art:
    lower = solid("0,-10 30,6 ~38,30 ~20,44 ~6,34 0,14", "#8d7a9c")
    upper = solid("2,-24 ~26,-28 ~46,-4 ~42,18 ~14,16 2,-2", "#c4b2c0")
    eye = [
        inked(oval(27, -1, 8), c.GOLD),
        dot(27, -1, 4.4, c.PLUM),
        dot(25.5, -2.5, 1.4, c.WHITE),
        dot(20, 28, 3.5, c.PARCHMENT),
    ]
    hood = [solid(mirrored("0,-40 ~14,-38 ~19,-16 0,-10"), c.PARCHMENT), inked(oval(0, -24, 7, 8), c.HOLLOW)]
    return [paired([lower, upper, eye, limb("5,-36 ~10,-48 20,-46", 2, c.TAN, 4.5)]), hood]


def gatekeepers_mail() -> Art:
    links = _scales(c.DARK_IRON, (-20, 5), (-13, 6), (-6, 6), (1, 5), (24, 6), (31, 6))
    key = [
        inked("-2,-8 2,-8 2,0 7,0 7,3 2,3 2,5 7,5 7,8 -2,8", c.GOLD, 1),
        inked(oval(0, -12, 6), c.GOLD, 1),
        dot(0, -12, 2.4, c.BLUE),
    ]
    tabard = inked(mirrored("0,-24 12,-27 12,38 0,45"), c.BLUE)
    return [
        paired([metal(_SLEEVE, c.STEEL), line("30,-7 40,-11", c.DARK_IRON)]),
        metal(_VEST, c.STEEL),
        links,
        tabard,
        key,
        _belt(),
    ]


def troll_hide() -> Art:
    hide = solid(
        "0,-22 12,-36 28,-32 26,-8 23,12 30,38 19,32 12,43 3,34 -7,43 -14,33 -28,39 -23,12 -26,-8 -28,-32 -12,-36",
        c.LEAF,
    )
    fur = solid("10,-37 ~28,-44 42,-24 35,-24 38,-13 29,-18 25,-9 20,-19 12,-17", c.DARK_LEATHER)
    warts = [
        inked(oval(x, y, radius), c.MOSS, 1)
        for x, y, radius in ((-15, -4, 3.4), (-9, 4, 2.2), (16, 28, 3), (-15, 27, 2.5))
    ]
    scar = [
        line("13,-12 5,8", c.PINK, 2.6),
        [line(f"{x - 4},{y - 1} {x + 4},{y + 2}") for x, y in ((12, -8), (9, -2), (7, 4))],
    ]
    return [hide, warts, scar, paired([limb("26,-32 ~36,-38 36,-48", 8, c.BONE, 1.5), fur]), _belt(c.LEATHER, c.BONE)]


def ember_mantle() -> Art:
    hem = "0,-28 16,-28 ~31,-22 ~32,8 41,38 28,31 20,42 10,33 0,42"
    fire = [
        flame(x, y, scale, x / 3) for x, y, scale in ((-29, 37, 0.85), (29, 37, 0.85), (-14, 41, 1.05), (14, 41, 1.05))
    ]
    collar = solid(mirrored("0,-30 ~12,-32 21,-43 ~25,-24 0,-15"), c.WINE)
    return [
        solid(mirrored(hem), c.BLOOD),
        inked(mirrored("0,-18 ~4,10 10,33 0,42"), c.HOLLOW),
        fire,
        collar,
        gem(0, -18, 6, c.FLAME),
    ]


def bastion_plate() -> Art:
    turret = metal("21,-14 20,-42 26,-42 26,-37 30,-37 30,-42 35,-42 35,-37 39,-37 39,-42 45,-42 43,-14", c.STEEL)
    tower = [
        inked(mirrored("0,-18 3,-18 3,-14 7,-14 7,-18 12,-18 12,-7 9,-5 11,13"), c.GOLD),
        flat(mirrored("0,1 ~4,1 4,12"), c.HOLLOW),
    ]
    return [
        _plates(c.STEEL),
        paired([turret, limb("22,-14 42,-14", 5, c.GOLD), line("32,-30 32,-23", c.INK, 2.6)]),
        tower,
    ]


def any_armor() -> Art:
    return [
        _plates(c.IRON),
        line("0,-26 0,24", c.DARK_IRON),
        paired([metal("18,-36 ~40,-38 41,-12 25,-14", c.IRON), ball(30, -24, 1.6, c.BRONZE)]),
    ]


ITEMS = (
    *(burr_coat, eelskin, millstone_plate, arrow_catcher, moth_cloak, gatekeepers_mail),
    *(troll_hide, ember_mantle, bastion_plate, any_armor),
)
