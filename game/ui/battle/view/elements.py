"""The look of each damage type and of other magic: its colors, its particles and how they move."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.ui.battle.view import particle_art as art
from game.ui.battle.view.particle_art import Palette
from game.ui.battle.view.particles import CHEST, FEET, Emitter, Sprite
from game.ui.drawing.theme import Color

RayStyle = Literal["straight", "jagged", "wavy"]


@dataclass(frozen=True, eq=False)
class Element:
    """The parts that the effects of all shapes are built from."""

    palette: Palette
    ground: Emitter
    """The mark on each square of an area."""
    standing: tuple[Emitter, ...]
    """What rises from each square of an area."""
    burst: tuple[Emitter, ...]
    """What happens where an area is set off. It is three squares wide."""
    impact: tuple[Emitter, ...]
    """What happens on a creature."""
    mote: Sprite
    """Its smallest part, for trails and sprays."""
    shot: Sprite | RayStyle
    arc: float = 0
    """How high its missile flies, as a share of the distance."""
    shake: float = 0
    """How hard its area shakes the board, up to 1."""

    @cached_property
    def circle(self) -> Emitter:
        """The circle under one who casts it."""
        return Emitter(Sprite(art.casting_circle, self.palette, 1.6, 14, fades=0.6, variants=1), 0.7, height=FEET)


def _ground(palette: Palette, color: Color, decal: art.Drawing | None = None, seconds: float = 1.4) -> Emitter:
    return Emitter(
        Sprite(art.stain(color, decal), palette, 1, 18, "flat", fades=0.65, variants=3 if decal else 1), seconds
    )


def _flat(drawing: art.Drawing, palette: Palette, seconds: float, size: float = 3, fades: float = 0.55) -> Emitter:
    """Returns one picture on the ground."""
    return Emitter(Sprite(drawing, palette, size, 14, "flat", fades=fades, variants=1), seconds)


def _mark(drawing: art.Drawing, palette: Palette, size: float, seconds: float = 0.28, fades: float = 1) -> Emitter:
    """Returns one picture on a figure's chest."""
    return Emitter(Sprite(drawing, palette, size, fades=fades), seconds, height=CHEST, over=True)


def _spray(sprite: Sprite, count: int, seconds: float = 0.45, rise: float = 0, arc: float = 0) -> Emitter:
    """Returns particles that fly from a figure's chest."""
    return Emitter(sprite, seconds, count, 0.15, 0.55, CHEST, rise, arc, over=True)


def _rising(sprite: Sprite, count: float, rise: float = 0.8, height: float = 0) -> Emitter:
    """Returns particles that float up around a figure."""
    return Emitter(sprite, 0.7, count, 0.42, height=height, rise=rise, delay=0.3, over=True)


def _missile(drawing: art.Drawing, palette: Palette, size: float) -> Sprite:
    return Sprite(drawing, palette, size, 6, "turned", variants=1)


def _fire() -> Element:
    colors = Palette((255, 244, 170), (255, 170, 44), (232, 78, 28), (92, 24, 18))
    flame, ember = Sprite(art.flame, colors, 0.62, 16, top=125), Sprite(art.orb, colors, 0.2, 6)
    small = Sprite(art.flame, colors, 0.36, top=125)
    return Element(
        colors,
        _ground(colors, (70, 20, 12), art.cracks),
        (Emitter(flame, 0.85, 2.5, 0.34, height=-0.14, delay=0.3), _rising(ember, 1.5, 1.1)._replace(delay=0.7)),
        (Emitter(Sprite(art.explosion, colors, 2.9, 16, fades=0.55, variants=1), 0.6, height=0.1, rise=0.2),),
        (
            _mark(art.explosion, colors, 0.7, 0.3, 0.45),
            Emitter(small, 0.55, 3, 0.36, height=-0.05, rise=0.3, delay=0.1, over=True),
            _spray(ember, 6, rise=0.5),
        ),
        small,
        _missile(art.comet, colors, 1.15),
        arc=0.1,
        shake=0.4,
    )


def _cold() -> Element:
    colors = Palette((246, 253, 255), (168, 226, 255), (84, 156, 226), (26, 54, 108))
    flake, shard = Sprite(art.snowflake, colors, 0.27), Sprite(art.shard, colors, 0.3, 8)
    crystals = Sprite(art.crystals, colors, 0.66, 18, top=125)
    return Element(
        colors,
        _ground(colors, (170, 220, 255), art.frost),
        (Emitter(crystals, 1.1, 2, 0.3, height=-0.14, delay=0.08), _rising(flake, 1, -0.6, 0.8)._replace(delay=0.6)),
        (_flat(art.frost_star, colors, 0.8), Emitter(shard, 0.5, 12, 0.2, 1.2, arc=0.5)),
        (
            _mark(art.frost_star, colors, 0.95, 0.35, 0.5),
            _spray(shard, 5, rise=-0.3, arc=0.3),
            _rising(flake, 2, -0.4, 0.6),
        ),
        flake,
        _missile(art.icicle, colors, 0.9),
    )


def _lightning() -> Element:
    colors = Palette((255, 255, 255), (255, 238, 96), (120, 150, 255), (40, 44, 128))
    arcs, spark = Sprite(art.arcs, colors, 0.8, 6), Sprite(art.spark, colors, 0.24, 4, "turned", variants=1)
    strike = Sprite(art.lightning_strike, colors, 0.8, 6, top=250)
    return Element(
        colors,
        _ground(colors, (24, 24, 110)),
        (Emitter(strike, 0.28, 1.5, 0.3, height=-0.1, delay=0.55), Emitter(arcs, 0.3, 2.5, 0.12, delay=0.9)),
        (
            Emitter(Sprite(art.lightning_strike, colors, 1.4, 7, top=250, variants=1), 0.35),
            _flat(art.ground_arcs, colors, 0.7),
        ),
        (_mark(art.arcs, colors, 1.15, 0.45), _spray(spark, 5, 0.25)),
        Sprite(art.arcs, colors, 0.42, 5),
        "jagged",
        shake=0.25,
    )


def _necrotic() -> Element:
    colors = Palette((226, 216, 240), (170, 112, 226), (88, 44, 134), (20, 10, 32))
    wisp, tendril = Sprite(art.wisp, colors, 0.32, 8), Sprite(art.tendril, colors, 0.68, 18, top=130)
    return Element(
        colors,
        _ground(colors._replace(core=colors.deep, main=colors.edge), (36, 4, 64)),
        (Emitter(tendril, 1.0, 2, 0.32, height=-0.14, delay=0.2), _rising(wisp, 1)._replace(delay=0.6)),
        (_flat(art.vortex, colors, 0.9, fades=1),),
        (
            Emitter(wisp, 0.35, 7, 0.75, -0.6, CHEST, over=True),
            _mark(art.vortex, colors, 0.9, 0.4),
        ),
        wisp,
        _missile(art.wisp, colors, 0.95),
    )


def _radiant() -> Element:
    colors = Palette((255, 255, 240), (255, 228, 130), (232, 164, 48), (120, 76, 16))
    sparkle = Sprite(art.sparkle, colors, 0.34, 8)
    pillar = Sprite(art.pillar, colors, 0.7, 14, top=245, opacity=0.85)
    return Element(
        colors,
        _ground(colors, (226, 150, 30)),
        (Emitter(pillar, 0.6, 0.85, 0.25, height=-0.12, delay=0.45), _rising(sparkle, 1.2)._replace(delay=0.7)),
        (_flat(art.sunburst, colors, 0.8),),
        (_mark(art.sunburst, colors, 1, 0.3, 0.4), _rising(sparkle, 4)),
        sparkle,
        "straight",
    )


def _acid() -> Element:
    colors = Palette((250, 255, 190), (214, 236, 52), (136, 168, 24), (52, 66, 12))
    drop, bubble = Sprite(art.drop, colors, 0.24, 3, "turned", variants=1), Sprite(art.bubble, colors, 0.32, 8)
    return Element(
        colors,
        _ground(colors, (70, 84, 16), art.puddle),
        (Emitter(bubble, 0.45, 4, 0.33, rise=0.1, delay=0.85), Emitter(drop, 0.5, 2, 0.1, 0.3, arc=0.7, delay=0.1)),
        (_flat(art.splash, colors, 0.7), Emitter(drop, 0.55, 12, 0.2, 1.2, arc=0.9)),
        (_mark(art.splash, colors, 0.8, 0.32, 0.4), _spray(drop, 6, 0.5, -0.4, 0.4), _rising(bubble, 2, 0.3)),
        bubble,
        _missile(art.drop, colors, 0.58),
        arc=0.2,
    )


def _poison() -> Element:
    colors = Palette((226, 255, 170), (138, 222, 92), (128, 70, 170), (44, 24, 66))
    fumes = Sprite(art.fumes, colors, 1.35, 20, fades=0.6, opacity=0.72)
    puff = Sprite(art.fumes, colors, 0.5, fades=0.4, opacity=0.85)
    return Element(
        colors,
        _ground(colors, (92, 20, 150)),
        (Emitter(fumes, 1.15, 1.3, 0.12, 0.05, rise=0.15, delay=0.3),),
        (Emitter(fumes, 0.7, 7, 0.1, 1),),
        (Emitter(puff, 0.75, 5, 0.22, 0.3, 0.05, 0.4, delay=0.12, over=True),),
        puff,
        _missile(art.cloud, colors, 0.65),
        arc=0.08,
    )


def _thunder() -> Element:
    colors = Palette((255, 255, 255), (200, 214, 238), (126, 142, 182), (40, 48, 78))
    waves, ring = Sprite(art.sound_waves, colors, 0.75, 8, "turned", variants=1), _flat(art.shock_wave, colors, 0.45)
    rings = _mark(art.shock_wave, colors, 1.35, 0.35)
    return Element(
        colors,
        _ground(colors, (70, 82, 124), art.ripples),
        (Emitter(waves, 0.4, 1, 0, 0.35), Emitter(DUST, 0.6, 1, 0.35, 0.2, rise=0.15, delay=0.15)),
        (ring, ring._replace(seconds=0.7), ring._replace(seconds=1)),
        (rings, rings._replace(seconds=0.55)),
        Sprite(art.sound_waves, colors, 0.45, 6, "turned", variants=1),
        _missile(art.sound_waves, colors, 1),
        shake=0.55,
    )


def _force() -> Element:
    colors = Palette((238, 240, 255), (150, 160, 255), (92, 92, 214), (34, 30, 96))
    small = Sprite(art.cube, colors, 0.22, 8)
    return Element(
        colors,
        _ground(colors, (72, 70, 196), art.lattice),
        (Emitter(Sprite(art.cube, colors, 0.42, 16), 0.9, 2, 0.34, height=-0.1, rise=0.5, delay=0.25),),
        (_flat(art.hexagon, colors, 0.6),),
        (_mark(art.hexagon, colors, 1.05, 0.35, 0.5), _spray(small, 5)),
        small,
        _missile(art.dart, colors, 0.85),
    )


def _psychic() -> Element:
    colors = Palette((255, 232, 250), (250, 130, 220), (190, 60, 170), (78, 18, 84))
    small = Sprite(art.spiral, colors, 0.32)
    return Element(
        colors,
        _ground(colors, (130, 36, 130)),
        (Emitter(Sprite(art.spiral, colors, 0.85, 22), 1.1, 1, 0.05, rise=0.1, delay=0.15),),
        (Emitter(Sprite(art.eye, colors, 2.2, 14, variants=1), 0.7, height=0.1),),
        (_mark(art.spiral, colors, 0.75, 0.5)._replace(height=0.4), _spray(small, 3)._replace(height=0.4)),
        small,
        "wavy",
    )


def _magic(colors: Palette, sign: art.Drawing, rise: float = 0.8) -> Element:
    """Returns magic of no damage type, whose signs float up or down."""
    signs = _rising(Sprite(sign, colors, 0.34), 5, rise, 0.7 * (rise < 0))
    sparkle = Sprite(art.sparkle, colors, 0.28, 8)
    return Element(
        colors,
        _ground(colors, colors.deep),
        (signs._replace(number=2, scatter=0.33, delay=0.5, over=False),),
        (_flat(art.magic_circle, colors, 1),),
        (Emitter(Sprite(art.casting_circle, colors, 1.4, fades=0.4, variants=1), 0.5, height=FEET), signs),
        sparkle,
        _missile(art.orb, colors, 0.8),
    )


def _slashing() -> Element:
    return Element(
        STEEL,
        _ground(STEEL, (120, 116, 124), art.scratches, 0.7),
        (Emitter(Sprite(art.slash, STEEL, 1.1, fades=0.6), 0.28, 1, 0.12, delay=0.35),),
        (_flat(art.whirl, STEEL, 0.45),),
        (_mark(art.slash, STEEL, 1.35, fades=0.6), _spray(SPARK, 4, 0.25)),
        SPARK,
        _missile(art.dart, STEEL, 0.5),
    )


def _piercing() -> Element:
    spike = Sprite(art.falling_spike, STEEL._replace(deep=WOOD.core), 0.7, 20, top=240, fades=0.75)
    stab = Sprite(art.stab, STEEL, 1.3, 8, "turned", fades=0.6, variants=1)
    return Element(
        STEEL,
        _ground(STEEL, (120, 116, 124), seconds=1.1),
        (Emitter(spike, 0.9, 3, 0.36, height=-0.1, delay=0.25),),
        (),
        (Emitter(stab, 0.25, travel=0.12, height=CHEST, over=True), _spray(SPARK, 3, 0.25)),
        SPARK,
        _missile(art.dart, STEEL, 0.5),
    )


def _bludgeoning() -> Element:
    rock = Sprite(art.rock, STONE, 0.26)
    return Element(
        STONE,
        _ground(STONE, (110, 82, 58), art.cracks, 1),
        (Emitter(DUST, 0.7, 2, 0.25, 0.15, rise=0.2, delay=0.1), Emitter(rock, 0.55, 2, 0.2, 0.2, arc=0.7, delay=0.1)),
        (_flat(art.shock_wave, STONE, 0.45),),
        (_mark(art.starburst, STEEL, 0.95, 0.24, 0.5), Emitter(DUST, 0.45, 3, 0.25, 0.3, -0.2)),
        rock,
        _missile(art.rock, STONE, 0.6),
        arc=0.15,
        shake=0.4,
    )


STEEL = Palette((255, 255, 255), (214, 220, 232), (150, 158, 178), (40, 36, 52))
STONE = Palette((222, 212, 194), (176, 164, 146), (128, 116, 106), (50, 42, 44))
WOOD = Palette((226, 176, 110), (204, 134, 62), (150, 92, 48), (56, 34, 24))
GOLD = Palette((255, 226, 110), (255, 200, 70), (214, 120, 30), (84, 40, 12))
DUST = Sprite(art.cloud, Palette((236, 228, 212), (208, 196, 176), (176, 162, 144), (132, 118, 106)), 0.5, opacity=0.85)
SPARK = Sprite(art.spark, GOLD._replace(core=(255, 250, 220)), 0.28, 4, "turned", variants=1)

MAGIC = _magic(Palette((246, 236, 255), (196, 150, 255), (124, 76, 210), (48, 24, 92)), art.sparkle)
HEALING = _magic(Palette((240, 255, 230), (120, 224, 124), (52, 160, 88), (18, 72, 44)), art.cross)
BOON = _magic(Palette((236, 255, 250), (120, 230, 214), (44, 156, 160), (14, 66, 78)), art.chevron_up)
BANE = _magic(Palette((255, 226, 226), (226, 110, 150), (140, 48, 104), (58, 16, 50)), art.chevron_down, -0.7)
MAP_EVENT = _magic(GOLD._replace(core=(255, 246, 214)), art.sparkle)
WEAPON_DAMAGE = {"slashing": _slashing(), "piercing": _piercing(), "bludgeoning": _bludgeoning()}
ELEMENTS = {
    "acid": _acid(),
    "cold": _cold(),
    "fire": _fire(),
    "force": _force(),
    "lightning": _lightning(),
    "necrotic": _necrotic(),
    "poison": _poison(),
    "psychic": _psychic(),
    "radiant": _radiant(),
    "thunder": _thunder(),
    **WEAPON_DAMAGE,
}
"""By damage type."""
