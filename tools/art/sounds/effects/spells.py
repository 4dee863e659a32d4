"""The sounds of magic. Each damage type has a cast, a hit and an area, and "arcane" stands for magic with none."""

from numpy.random import Generator

from tools.art.sounds.effects.layers import (
    arpeggio,
    bubbles,
    burst,
    chorus,
    crackle,
    debris,
    fluttered,
    growl,
    pulsed,
    roar,
    spark,
    thump,
    tinkle,
    tone,
    whoosh,
)
from tools.art.sounds.effects.recipes import Layers, effect
from tools.art.sounds.instruments import chime, harp

cast = effect(2, "soft", reverb=0.6)
hit = effect(2, reverb=0.5)
area = effect(reverb=1)

_MAJOR, _FIFTHS, _CLUSTER, _TRITONE = (0, 4, 7, 12), (0, 7, 12), (0, 1, 6, 13), (0, 6)


@cast
def cast_fire(rng: Generator) -> Layers:
    return [(0, 1, roar(rng, 0.5, 220, 1100, 600, rise=0.3)), (0.06, 0.4, crackle(rng, 0.4, 14))]


@hit
def hit_fire(rng: Generator) -> Layers:
    return [
        (0, 1, roar(rng, 0.5, 1300, 350, rise=0.03)),
        (0, 0.5, thump(rng, 110, 0.2)),
        (0.03, 0.5, crackle(rng, 0.45, 22)),
    ]


@area
def area_fire(rng: Generator) -> Layers:
    flames = [(0, 1.3, roar(rng, 1.2, 500, 1000, 380, 160, rise=0.07)), (0.1, 0.4, crackle(rng, 1, 50))]
    return [(0.02, 0.8, thump(rng, 66, 0.6)), *flames]


@cast
def cast_cold(rng: Generator) -> Layers:
    return [(0, 1, whoosh(rng, 0.45, 1400, 3600, 3000, octaves=0.18)), (0.08, 0.5, tinkle(rng, 0.3, 9, 3600))]


@hit
def hit_cold(rng: Generator) -> Layers:
    ice = [(0, 1, crackle(rng, 0.08, 16, 3400)), (0.015, 0.8, tinkle(rng, 0.3, 18, 2700))]
    return [*ice, (0, 0.4, thump(rng, 170, 0.15))]


@area
def area_cold(rng: Generator) -> Layers:
    wind = [
        (0, 1, whoosh(rng, 1.1, 700, 1700, 1200, 600, octaves=0.2, rise=0.2)),
        (0, 0.5, burst(rng, 0.8, 5000, 2500)),
    ]
    return [
        *wind,
        (0.02, 0.7, crackle(rng, 0.4, 40, 3000)),
        (0.1, 0.6, tinkle(rng, 0.8, 30, 2900)),
        (0, 0.6, thump(rng, 90, 0.3)),
    ]


@cast
def cast_lightning(rng: Generator) -> Layers:
    return [(0, 1, spark(rng, 0.32, attack=0.14)), (0, 0.15, tone(0.25, 500, 2600, attack=0.15))]


@hit
def hit_lightning(rng: Generator) -> Layers:
    return [(0, 1, burst(rng, 0.05, 3800, octaves=1.4)), (0, 1, spark(rng, 0.33)), (0, 0.5, thump(rng, 140, 0.15))]


@area
def area_lightning(rng: Generator) -> Layers:
    arcs = [(at, share, spark(rng, 0.28)) for at, share in ((0, 1), (0.14, 0.7), (0.33, 0.45))]
    return [(0, 1.2, burst(rng, 0.12, 3500, 1200, octaves=1.5)), *arcs, (0.05, 0.9, roar(rng, 1.1, 320, 90))]


@cast
def cast_thunder(rng: Generator) -> Layers:
    return [(0, 1, pulsed(roar(rng, 0.42, 110, 420, rise=0.6), 16, 34))]


@hit
def hit_thunder(rng: Generator) -> Layers:
    return [
        (0, 1, burst(rng, 0.09, 1500, 600, octaves=1.4)),
        (0, 0.8, thump(rng, 78, 0.4)),
        (0.04, 0.8, roar(rng, 0.6, 330, 110)),
    ]


@area
def area_thunder(rng: Generator) -> Layers:
    rolls = [(0.03, 1.2, roar(rng, 1.3, 520, 170, 90, rise=0.04)), (0.35, 0.6, roar(rng, 1, 240, 80, rise=0.2))]
    return [(0, 1.2, burst(rng, 0.18, 2000, 500, octaves=1.5)), (0, 0.9, thump(rng, 56, 0.7)), *rolls]


@cast
def cast_acid(rng: Generator) -> Layers:
    return [(0, 1, fluttered(rng, whoosh(rng, 0.3, 1100, 3200, rise=0.2), 90)), (0, 0.6, bubbles(rng, 0.25, 8, 900))]


@hit
def hit_acid(rng: Generator) -> Layers:
    sizzle = fluttered(rng, whoosh(rng, 0.55, 5200, 4200, rise=0.1), 240)
    return [(0, 1, burst(rng, 0.12, 1500, 600)), (0.02, 0.7, sizzle), (0.02, 0.6, bubbles(rng, 0.35, 14, 1100))]


@area
def area_acid(rng: Generator) -> Layers:
    sizzle = fluttered(rng, whoosh(rng, 1.1, 5200, 3600, rise=0.15), 240)
    splash = fluttered(rng, burst(rng, 0.4, 1700, 500, octaves=1.2), 60)
    return [
        (0, 1.3, splash),
        (0, 0.5, thump(rng, 105, 0.25)),
        (0.05, 0.6, sizzle),
        (0.05, 0.6, bubbles(rng, 0.9, 36, 950)),
    ]


@cast
def cast_poison(rng: Generator) -> Layers:
    return [(0, 0.7, whoosh(rng, 0.4, 2400, 1300, rise=0.3)), (0, 1, bubbles(rng, 0.3, 7, 330))]


@hit
def hit_poison(rng: Generator) -> Layers:
    sick = pulsed(chorus(0.45, 250, 185, steps=(0, 1), attack=0.03), 9)
    return [(0, 0.8, burst(rng, 0.16, 900, 350)), (0, 1, bubbles(rng, 0.35, 12, 290)), (0, 0.4, sick)]


@area
def area_poison(rng: Generator) -> Layers:
    return [
        (0, 1, whoosh(rng, 1.1, 700, 2300, 1500, 900, octaves=0.8, rise=0.12)),
        (0.03, 0.8, bubbles(rng, 0.9, 26, 260)),
    ]


@cast
def cast_necrotic(rng: Generator) -> Layers:
    return [
        (0, 1, whoosh(rng, 0.45, 1500, 500, octaves=0.25, rise=0.65)),
        (0, 0.6, chorus(0.5, 185, 147, steps=_CLUSTER, attack=0.28)),
    ]


@hit
def hit_necrotic(rng: Generator) -> Layers:
    moan = chorus(0.55, 220, 110, steps=_CLUSTER, attack=0.02)
    return [
        (0, 0.7, thump(rng, 85, 0.25)),
        (0, 0.8, moan),
        (0, 0.7, growl(rng, 0.45, 62, 41)),
        (0, 0.4, debris(rng, 0.2, 6, 1000)),
    ]


@area
def area_necrotic(rng: Generator) -> Layers:
    wind = whoosh(rng, 1.1, 500, 950, 600, 300, octaves=0.15, rise=0.25)
    moan = chorus(1.2, 165, 175, 110, steps=_CLUSTER, attack=0.12)
    return [(0, 0.7, thump(rng, 58, 0.6)), (0, 1, moan), (0, 0.7, wind), (0.05, 0.6, growl(rng, 0.9, 55, 36))]


@effect(2, "soft", reverb=0.8, tuned=True)
def cast_radiant(rng: Generator) -> Layers:
    notes = " ".join(rng.permutation(["D6", "F#6", "A6"]))
    return [(0, 1, chorus(0.5, 587, steps=_MAJOR, attack=0.18)), (0.08, 0.5, arpeggio(rng, chime, notes, 0.05, 0.3))]


@effect(2, reverb=0.8, tuned=True)
def hit_radiant(rng: Generator) -> Layers:
    light = chorus(0.6, rng.choice([587, 784, 880]), steps=_MAJOR, attack=0.003, decay=4)
    return [(0, 1, light), (0, 0.6, burst(rng, 0.3, 5200, 3200)), (0, 0.7, thump(rng, 147, 0.18))]


@area
def area_radiant(rng: Generator) -> Layers:
    light = chorus(1.2, 294, steps=(*_MAJOR, 19, 24), attack=0.07)
    bells = arpeggio(rng, chime, "D6 A6 F#6 D7 A6", 0.08, 0.5)
    return [
        (0, 1, light),
        (0.05, 0.4, bells),
        (0, 0.4, whoosh(rng, 0.9, 2500, 6000, rise=0.1)),
        (0, 0.6, thump(rng, 73, 0.4)),
    ]


@cast
def cast_psychic(rng: Generator) -> Layers:
    return [(0, 1, pulsed(chorus(0.45, 520, 700, 620, 930, steps=_TRITONE, attack=0.2), 9, 22))]


@hit
def hit_psychic(rng: Generator) -> Layers:
    whine = pulsed(chorus(0.5, 1350, 900, 1050, 640, steps=(0, 1, 6), attack=0.004), 26, 8)
    return [(0, 1, whine), (0, 0.6, tone(0.25, 330, 70, drive=2))]


@area
def area_psychic(rng: Generator) -> Layers:
    waves = [chorus(0.6, pitch, 1.3 * pitch, 0.7 * pitch, steps=_TRITONE, attack=0.06) for pitch in (700, 520, 390)]
    return [
        (0, 0.7, tone(0.6, 220, 55, drive=2)),
        *((0.18 * n, 0.8**n, pulsed(wave, 18, 7)) for n, wave in enumerate(waves)),
    ]


@cast
def cast_force(rng: Generator) -> Layers:
    return [
        (0, 1, tone(0.3, 130, 260, 720, attack=0.16, drive=3)),
        (0.03, 0.5, whoosh(rng, 0.3, 600, 2400, octaves=0.3)),
    ]


@hit
def hit_force(rng: Generator) -> Layers:
    return [
        (0, 0.9, tone(0.25, 900, 220, 130, 90, drive=3)),
        (0, 0.7, burst(rng, 0.07, 2000)),
        (0, 0.5, chorus(0.35, 390, steps=_FIFTHS, attack=0.002, decay=4)),
    ]


@area
def area_force(rng: Generator) -> Layers:
    wave = pulsed(tone(0.9, 420, 110, 70, 50, drive=4), 30, 9)
    return [(0, 1, wave), (0, 1, whoosh(rng, 0.7, 2200, 300, rise=0.05)), (0.15, 0.25, debris(rng, 0.5, 10))]


@cast
def cast_arcane(rng: Generator) -> Layers:
    rise = chorus(0.36, 330, 880, steps=_FIFTHS, attack=0.14)
    return [(0, 1, rise), (0, 0.6, whoosh(rng, 0.36, 700, 3000)), (0.14, 0.35, tinkle(rng, 0.22, 6, 2400))]


@hit
def hit_arcane(rng: Generator) -> Layers:
    drop = chorus(0.32, 880, 440, 370, steps=_FIFTHS, attack=0.002, decay=3)
    return [(0, 0.9, drop), (0, 0.8, thump(rng, 140, 0.2)), (0.02, 0.4, tinkle(rng, 0.25, 8, 2200))]


@area
def area_arcane(rng: Generator) -> Layers:
    drop = chorus(0.9, 520, 260, 220, steps=_FIFTHS, attack=0.03)
    return [
        (0, 0.8, drop),
        (0, 1, roar(rng, 0.8, 1800, 300)),
        (0, 0.8, thump(rng, 76, 0.4)),
        (0.1, 0.35, tinkle(rng, 0.7, 18, 2200)),
    ]


@effect(reverb=1)
def area_boon(rng: Generator) -> Layers:
    return [
        (0, 1, arpeggio(rng, harp, "D4 A4 D5 E5 A5", 0.05, 0.1)),
        (0, 0.4, chorus(0.9, 440, steps=_FIFTHS, attack=0.25)),
    ]


@effect(reverb=0.9)
def heal(rng: Generator) -> Layers:
    return [
        (0, 1, arpeggio(rng, chime, "G5 B5 D6 G6", 0.07, 0.6)),
        (0, 0.5, chorus(0.7, 392, steps=_MAJOR, attack=0.2)),
    ]


@effect(level="soft", reverb=0.6)
def boon(rng: Generator) -> Layers:
    return [(0, 1, arpeggio(rng, chime, "D5 A5", 0.08, 0.4)), (0, 0.3, whoosh(rng, 0.3, 1200, 3200))]


@effect(2, "soft", reverb=0.6)
def condition(rng: Generator) -> Layers:
    return [(0, 1, arpeggio(rng, chime, "Eb5 A4", 0.09, 0.35)), (0, 0.4, whoosh(rng, 0.3, 1600, 450, rise=0.2))]


@effect(2, "soft")
def effort(rng: Generator) -> Layers:
    """An action that is neither an attack nor magic: cloth and buckles."""
    return [(0, 1, fluttered(rng, whoosh(rng, 0.22, 600, 1300, octaves=1), 70)), (0.07, 0.4, tinkle(rng, 0.1, 4, 2400))]


@effect(reverb=0.7)
def teleport(rng: Generator) -> Layers:
    away = chorus(0.22, 400, 1900, steps=_FIFTHS, attack=0.17, decay=1)
    return [
        (0, 0.8, away),
        (0, 0.6, whoosh(rng, 0.24, 600, 4500, rise=0.8)),
        (0.22, 0.7, tone(0.12, 900, 260)),
        (0.22, 0.5, tinkle(rng, 0.25, 8, 2800)),
    ]


@effect(reverb=0.9)
def summon(rng: Generator) -> Layers:
    rise = chorus(0.7, 147, 220, 220, steps=(*_FIFTHS, 19), attack=0.3)
    return [
        (0, 1, rise),
        (0, 0.6, whoosh(rng, 0.45, 300, 2400, rise=0.7)),
        (0.3, 0.7, thump(rng, 98, 0.3)),
        (0.3, 0.3, tinkle(rng, 0.4, 9, 2400)),
    ]
