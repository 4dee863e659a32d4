"""The sounds of steps, doors, props and traps."""

from numpy.random import Generator

from tools.art.sounds.effects.layers import (
    arpeggio,
    burst,
    buzz,
    clang,
    crackle,
    debris,
    knock,
    roar,
    thump,
    twang,
    whoosh,
)
from tools.art.sounds.effects.recipes import Layers, effect
from tools.art.sounds.instruments import chime
from tools.art.sounds.signals import normalized, resonated, shaped


@effect(4, "faint", reverb=0.15)
def step(rng: Generator) -> Layers:
    return [(0, 0.7, thump(rng, 125, 0.07)), (0.012, 1, whoosh(rng, 0.1, 1100, 600, octaves=1, rise=0.15))]


@effect(reverb=0.6)
def door_open(rng: Generator) -> Layers:
    hinge = resonated(buzz(rng, 0.5, 45, 95, 70, 130), (430, 14, 1), (780, 16, 0.8), (1350, 18, 0.6))
    return [
        (0, 0.8, clang(rng, 1150, 0.1)),
        (0.03, 0.7, knock(rng, 280)),
        (0.08, 1, shaped(normalized(hinge), 0.12, 0.8)),
    ]


@effect(reverb=0.6)
def door_shut(rng: Generator) -> Layers:
    slam = [(0.1, 1, thump(rng, 88, 0.3)), (0.1, 0.8, knock(rng, 190, 0.04))]
    return [(0, 0.2, whoosh(rng, 0.14, 300, 700, rise=0.7)), *slam, (0.16, 0.4, clang(rng, 1150, 0.1))]


@effect(reverb=0.5)
def lever(rng: Generator) -> Layers:
    ratchet = [(0.055 * number, 0.5, clang(rng, 760 + 50 * number, 0.06)) for number in range(5)]
    return [*ratchet, (0.28, 0.9, thump(rng, 115, 0.2)), (0.28, 0.6, clang(rng, 390, 0.4))]


@effect(2)
def break_(rng: Generator) -> Layers:
    crack = [(0, 1, crackle(rng, 0.12, 30, 1900)), (0, 0.7, knock(rng, 230, 0.035))]
    return [*crack, (0, 0.7, thump(rng, 115, 0.25)), (0.08, 0.7, debris(rng, 0.4, 12))]


@effect(2, reverb=1)
def explosion(rng: Generator) -> Layers:
    blast = [(0, 1, burst(rng, 0.14, 2600, 600, octaves=1.4)), (0, 1.4, roar(rng, 1.2, 800, 220, 100, 60, rise=0.01))]
    return [*blast, (0, 1, thump(rng, 56, 0.8)), (0.25, 0.18, debris(rng, 0.7, 14))]


@effect()
def trap(rng: Generator) -> Layers:
    spring = [(0.1, 0.8, twang(rng, 190, 0.07)), (0.1, 0.8, clang(rng, 680, 0.25))]
    return [(0, 0.6, knock(rng, 1300, 0.008)), *spring, (0.1, 0.6, whoosh(rng, 0.2, 3000, 1100, rise=0.1))]


@effect(reverb=1)
def discovery(rng: Generator) -> Layers:
    return [(0, 1, arpeggio(rng, chime, "E4 B4 Bb4 E5", 0.11, 0.7))]
