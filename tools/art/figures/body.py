"""The body that people share, drawn in place: the head about (65, 39), the belt at y = 87, the soles at y = 118."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, Grip, Mark, ball, dot, flat, inked, limb, line, metal, part, place, solid
from tools.art.figures.outlines import oval, read

EYES = ((62, 44), (79, 44))
SMILE = "66,54 ~71,57.5 76,53.5"
SMIRK = "67,55 ~73,56 77,52.5"
FROWN = "67,55.5 ~71,53.5 76,55"


def legs(cloth: str, boots: str, stride: float = 12) -> Art:
    """Two booted legs, the far one leading."""
    boot = solid("-7,-14 6,-14 6,-8 ~13,-7 13,0 -7,0 ~-8,-7", boots)
    cuff = solid("-8,-16 7,-16 7,-11 -8,-11", boots)
    return [
        [limb(f"{hip},90 {foot},105", 13, cloth, 11), place([boot, cuff], foot, 118)]
        for hip, foot in ((70, 63 + stride), (56, 62 - stride))
    ]


def tunic(color: str) -> Art:
    """A torso with a short skirt."""
    return solid("48,58 78,58 ~84,68 81,85 85,97 ~63,103 41,97 45,85 ~42,68", color)


def robe(color: str, trim: str) -> Art:
    """A gown to the ankles, with shoes showing."""
    return [
        solid("66,118 ~66,108 ~86,108 87,118", c.DARK_LEATHER),
        solid("44,118 ~44,108 ~62,108 62,118", c.DARK_LEATHER),
        solid("48,58 78,58 ~83,80 90,110 ~63,118 35,110 ~43,80", color),
        solid("36.5,105 ~63,112 88.5,105 90,110 ~63,118 35,110", trim),
    ]


def belt(color: str = c.DARK_LEATHER, buckle: str = c.GOLD) -> Art:
    """A belt and its buckle."""
    return [solid("44,83 ~63,87 82,83 82,89 ~63,93 44,89", color), inked("64,84 72,84 72,92 64,92", buckle)]


def cape(color: str) -> Art:
    """A cloak blown back."""
    return solid("48,56 76,56 84,106 ~66,112 52,108 ~44,114 34,108 ~24,110 17,102 ~34,86", color)


def arm(spine: str, sleeve: str, hand: str, held: Art = (), turn: float = 0, width: float = 11) -> Art:
    """An arm from the shoulder, with whatever its hand holds."""
    x, y = map(float, spine.split()[-1].split(","))
    return [limb(spine, width, sleeve, width * 0.88), place(held, x, y, turn), ball(x, y, width * 0.52, hand)]


def weapon_arm(
    weapon: str,
    spine: str,
    sleeve: str,
    hand: str,
    held: Art = (),
    turn: float = 0,
    width: float = 11,
    edge_left: bool = False,
) -> Art:
    """The arm that strikes, with what it holds. `weapon` is one of the game's kinds of weapon."""
    shoulder, *_, grip = read(spine)
    x, y = grip.at.real, grip.at.imag
    axes = place(line("0,0 0,-10 10,0"), x, y, turn, flip=edge_left)[0].outline
    return [
        Mark((shoulder, *axes), grip=Grip(weapon, sleeve, hand, width)),
        part("arm", limb(spine, width, sleeve, width * 0.88)),
        part("weapon", place(held, x, y, turn)),
        part("arm", ball(x, y, width * 0.52, hand)),
    ]


def pauldron(x: float, y: float, color: str, scale: float = 1) -> Art:
    """A shoulder plate."""
    return place([metal("-11,6 ~-12,-8 0,-8 ~10,-8 10,2 ~0,8", color), dot(-1, 1, 1.2, c.INK)], x, y, scale=scale)


def head(skin: str) -> Art:
    """A bare head with no face."""
    return [
        solid("42,38 ~42,17 65,17 ~88,17 88,39 ~90,61 68,61 ~43,61", skin),
        flat(oval(55, 51, 4, 2.5), c.BLOOD, 0.2),
    ]


def ear(skin: str) -> Art:
    """The near ear."""
    return [solid(oval(43, 45, 4.5, 5.5), skin), line("44,43 ~41,44 44,47", width=1)]


def eyes(brows: float = 2, brow_color: str = c.INK) -> Art:
    """Two eyes, under brows that dip toward the nose by the given amount."""
    return [
        [[flat(oval(x, y, 2.8, 4), c.INK), dot(x - 0.8, y - 1.6, 1.1, c.WHITE)] for x, y in EYES],
        line(f"57,{37.5 - brows} 66,{37.5 + brows / 2}", brow_color, 2.3),
        line(f"83,{37.5 - brows} 76,{37.5 + brows / 2}", brow_color, 2.3),
    ]


def face(mouth: str = SMILE, brows: float = 2) -> Art:
    """Eyes, nose and mouth."""
    return [eyes(brows), line("72,46 ~75.5,49 72,50", width=1.2), line(mouth)]


def glare(color: str, pupils: bool = False) -> Art:
    """Two slanted, shining eyes."""
    whites = [inked("55,39 67,43 ~66,49 ~55,49", color), inked("85,39 75,43 ~76,49 ~85,48", color)]
    return [whites, [flat(oval(x + 0.6 + (x < 70), y + 0.6, 1.5, 2.5), c.INK) for x, y in EYES if pupils]]


def hood(color: str, inside: Art) -> Art:
    """A peaked hood with its mantle, around a face."""
    return [
        solid("44,54 84,54 89,68 ~78,70 68,77 ~52,72 38,70", color),
        solid("38,46 ~34,30 38,21 ~33,17 27,17 ~42,6 62,9 ~94,12 93,44 ~92,64 68,65 ~40,64", color),
        inked("49,45 ~52,28 73,23 ~88,30 89,45 ~88,61 69,61 ~50,61", c.HOLLOW),
        inside,
    ]


def hooded_face(skin: str) -> Art:
    """The skin that shows inside a hood."""
    return solid("51,42 ~58,31 73,30 ~85,32 88,42 ~89,61 69,61 ~50,61", skin)
