"""The sounds of weapons: swings, shots, hits, and what comes of them."""

from numpy.random import Generator

from tools.art.sounds.effects.layers import (
    burst,
    clang,
    crackle,
    debris,
    fluttered,
    growl,
    knock,
    pulsed,
    scattered,
    thump,
    tinkle,
    tone,
    twang,
    whoosh,
)
from tools.art.sounds.effects.recipes import Layers, effect
from tools.art.sounds.instruments import bell, drum


@effect(3, "soft")
def swing_blade(rng: Generator) -> Layers:
    edge = whoosh(rng, 0.22, 2600, 4200, 3400, octaves=0.06)
    return [(0, 1, whoosh(rng, 0.22, 700, 2600, 1300)), (0.01, 0.25, edge)]


@effect(2, "soft")
def swing_blunt(rng: Generator) -> Layers:
    return [(0, 1, whoosh(rng, 0.28, 180, 620, 240, octaves=0.6)), (0.03, 0.2, whoosh(rng, 0.2, 900, 1500))]


@effect(2, "soft")
def swing_pierce(rng: Generator) -> Layers:
    return [(0, 1, whoosh(rng, 0.16, 600, 1300, 3000, octaves=0.35, rise=0.6))]


@effect(3, "soft")
def swing_beast(rng: Generator) -> Layers:
    return [(0, 1, growl(rng, 0.3, 70, 105, 80)), (0.03, 0.5, whoosh(rng, 0.18, 500, 1700, 900))]


@effect(3, "soft")
def shot_bow(rng: Generator) -> Layers:
    flight = whoosh(rng, 0.3, 3600, 2000, octaves=0.2, rise=0.15)
    return [(0, 1, twang(rng, 150, 0.05)), (0, 0.5, knock(rng, 420)), (0.02, 0.4, flight)]


@effect(2, "soft")
def shot_crossbow(rng: Generator) -> Layers:
    flight = whoosh(rng, 0.2, 3000, 1900, octaves=0.25, rise=0.15)
    return [
        (0, 0.5, clang(rng, 1900, 0.05)),
        (0.03, 1, knock(rng, 300)),
        (0.03, 0.8, twang(rng, 105, 0.035)),
        (0.05, 0.3, flight),
    ]


@effect(2, "soft")
def shot_sling(rng: Generator) -> Layers:
    whirl = pulsed(whoosh(rng, 0.18, 500, 1100, rise=0.6), 14, 24)
    return [
        (0, 0.8, whirl),
        (0.11, 1, burst(rng, 0.025, 2200)),
        (0.12, 0.4, whoosh(rng, 0.2, 1900, 1100, octaves=0.15)),
    ]


@effect(2, "soft")
def shot_thrown(rng: Generator) -> Layers:
    return [(0, 1, pulsed(whoosh(rng, 0.4, 700, 1500, 1100, 700, octaves=0.4, rise=0.2), 19, 14))]


@effect(3)
def hit_blade(rng: Generator) -> Layers:
    cut = fluttered(rng, burst(rng, 0.2, 4200, 2200, 1300, octaves=0.6, decay=2), 160)
    return [(0, 1, cut), (0, 0.55, thump(rng, 135, 0.2)), (0, 0.35, clang(rng, 2150, 0.35))]


@effect(3)
def hit_blunt(rng: Generator) -> Layers:
    return [(0, 1, thump(rng, 105, 0.32)), (0, 0.6, knock(rng, 310, 0.03)), (0.012, 0.4, crackle(rng, 0.09, 9, 1400))]


@effect(3)
def hit_pierce(rng: Generator) -> Layers:
    wet = fluttered(rng, burst(rng, 0.2, 1900, 800, 500, octaves=0.4, decay=2), 110)
    return [(0, 0.7, burst(rng, 0.03, 4200)), (0.012, 0.7, thump(rng, 175, 0.18)), (0.015, 1, wet)]


@effect(2)
def hit_bite(rng: Generator) -> Layers:
    teeth = [(0, 0.7, knock(rng, 1250, 0.008)), (0.028, 0.9, knock(rng, 880, 0.012))]
    return [*teeth, (0.03, 0.7, thump(rng, 140, 0.22)), (0.035, 1, crackle(rng, 0.17, 40, 1500))]


@effect(2)
def hit_claw(rng: Generator) -> Layers:
    rips = [
        fluttered(rng, burst(rng, 0.14, pitch, pitch / 2, octaves=0.5, decay=1.6), 320, 1)
        for pitch in (3300, 2700, 2200)
    ]
    return [(0, 0.5, thump(rng, 150, 0.18)), *((0.04 * number, 1, rip) for number, rip in enumerate(rips))]


@effect(3)
def hit_arrow(rng: Generator) -> Layers:
    shaft = pulsed(twang(rng, 235, 0.07), 34, 26)
    return [(0, 0.9, knock(rng, 560)), (0, 0.8, thump(rng, 180, 0.16)), (0.015, 0.6, shaft)]


@effect(2)
def hit_stone(rng: Generator) -> Layers:
    return [(0, 1, knock(rng, 760, 0.024)), (0, 0.9, thump(rng, 160, 0.22)), (0.15, 0.2, debris(rng, 0.14, 3, 1100))]


@effect(3, "soft")
def miss(rng: Generator) -> Layers:
    return [(0, 1, whoosh(rng, 0.3, 1700, 800, 330, octaves=0.4, rise=0.2))]


@effect(2)
def glance(rng: Generator) -> Layers:
    scrape = whoosh(rng, 0.2, 2400, 4400, octaves=0.2, rise=0.1)
    return [(0, 0.8, clang(rng, 1480, 0.3)), (0, 0.7, scrape), (0, 0.35, thump(rng, 190, 0.1))]


@effect(3)
def block(rng: Generator) -> Layers:
    return [(0, 1, clang(rng, 560, 0.5)), (0, 0.7, knock(rng, 240, 0.035))]


@effect(2, reverb=0.9)
def critical(rng: Generator) -> Layers:
    """It is played with a hit, so its weight comes just after that."""
    return [(0, 0.5, burst(rng, 0.06, 3500)), (0.03, 1, thump(rng, 72, 0.55)), (0.02, 0.9, clang(rng, 1050, 0.9))]


@effect(2, reverb=0.9)
def kill(rng: Generator) -> Layers:
    body = [(0.16, 0.8, thump(rng, 88, 0.3)), (0.18, 0.2, debris(rng, 0.25, 6))]
    return [(0, 0.8, drum(rng, 40, 1)), (0, 0.9, whoosh(rng, 0.6, 1300, 220, rise=0.08)), *body]


@effect(reverb=0.9)
def down(rng: Generator) -> Layers:
    body = [(0.05, 1, thump(rng, 95, 0.28)), (0.21, 0.55, thump(rng, 120, 0.2)), (0.07, 0.2, tinkle(rng, 0.3, 7, 1900))]
    return [*body, (0, 0.6, bell(rng, 57, 1.3))]


@effect(reverb=1)
def fall(rng: Generator) -> Layers:
    drop = [
        (0, 1, whoosh(rng, 0.7, 1500, 250, octaves=0.25, rise=0.15)),
        (0, 0.2, tone(0.7, 800, 240, attack=0.1, decay=1)),
    ]
    return [(0, 0.4, debris(rng, 0.3, 6)), *drop, (0.62, 0.5, thump(rng, 62, 0.4))]


@effect(2, "soft")
def shove(rng: Generator) -> Layers:
    return [
        (0, 0.7, thump(rng, 115, 0.14)),
        (0.02, 1, fluttered(rng, whoosh(rng, 0.3, 1100, 500, octaves=1, rise=0.2), 120)),
    ]


@effect()
def area_sweep(rng: Generator) -> Layers:
    return [(0, 1, whoosh(rng, 0.45, 300, 1900, 800, 350)), (0.12, 0.6, whoosh(rng, 0.35, 500, 2600, 700))]


@effect()
def area_volley(rng: Generator) -> Layers:
    arrows = scattered(rng, 0.3, 9, lambda factor: whoosh(rng, 0.2, 3000 * factor, 1700 * factor, octaves=0.15))
    return [(0, 1, arrows), (0.16, 0.9, debris(rng, 0.35, 10, 420))]
