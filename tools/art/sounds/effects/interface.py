"""The sounds of dice, buttons, results and the campaign."""

from numpy.random import Generator

from tools.art.sounds.effects.layers import (
    arpeggio,
    clang,
    crackle,
    fluttered,
    knock,
    roar,
    thump,
    tinkle,
    tone,
    whoosh,
)
from tools.art.sounds.effects.recipes import Layers, effect
from tools.art.sounds.instruments import (
    Instrument,
    bell,
    cello,
    chime,
    drum,
    flute,
    harp,
    horn,
    lute,
    pizzicato,
    strings,
)
from tools.art.sounds.score import note_number


def _phrase(rng: Generator, instrument: Instrument, *chords: tuple[float, float, str]) -> Layers:
    """Plays chords, each with its starting time and its length."""
    return [
        (at, len(notes.split()) ** -0.4, instrument(rng, note_number(name), seconds))
        for at, seconds, notes in chords
        for name in notes.split()
    ]


@effect(3, "soft", reverb=0.2)
def die_roll(rng: Generator) -> Layers:
    """Each bounce is sooner and softer than the last."""
    starts = [0.5 * (1 - 0.8**bounce) + rng.uniform(0, 0.012) for bounce in range(11)]
    die = [(at, 1 - 1.3 * at, knock(rng, rng.uniform(1300, 2100), 0.007)) for at in starts]
    return [*die, *((at, 0.6 - at, knock(rng, 380, 0.016)) for at in starts)]


@effect(reverb=0.6)
def die_good(rng: Generator) -> Layers:
    return [(0, 0.8, knock(rng, 900, 0.012)), (0.01, 1, arpeggio(rng, chime, "A5 E6", 0.07, 0.45))]


@effect(reverb=0.5)
def die_bad(rng: Generator) -> Layers:
    return [(0, 0.7, knock(rng, 620, 0.012)), (0.01, 1, arpeggio(rng, pizzicato, "Eb4 A3", 0.1, 0.1))]


@effect(reverb=0.4)
def death_save(rng: Generator) -> Layers:
    """A heartbeat."""
    beats = (0, 1, 150), (0.21, 0.8, 175)
    chest = [(at, share, whoosh(rng, 0.16, 2.6 * pitch, 1.6 * pitch, rise=0.1)) for at, share, pitch in beats]
    return [
        *chest,
        *((at, share / 2, tone(0.2, pitch, pitch / 2, attack=0.012, drive=4)) for at, share, pitch in beats),
    ]


@effect(2, "faint", reverb=0.1)
def click(rng: Generator) -> Layers:
    return [(0, 1, knock(rng, 880, 0.012))]


@effect(level="soft", reverb=0.15)
def refuse(rng: Generator) -> Layers:
    return [(0, 1, knock(rng, 260, 0.03)), (0.1, 1, knock(rng, 196, 0.04))]


@effect(level="soft", reverb=0.7)
def turn(rng: Generator) -> Layers:
    """On G, which is in the mode of every loop."""
    return [(0, 1, arpeggio(rng, chime, "G4 G5", 0.08, 0.5))]


@effect(reverb=1.6)
def victory(rng: Generator) -> Layers:
    call = (0, 0.14, "D4"), (0.16, 0.14, "G4"), (0.32, 0.14, "A4"), (0.48, 0.42, "G3 D4 B4")
    horns = _phrase(rng, horn, *call, (0.96, 0.2, "C4 E4 C5"), (1.2, 0.2, "F3 C4 A4"), (1.44, 1.2, "G3 D4 B4 D5"))
    drums = [(at, 0.9, drum(rng, note, 1)) for at, note in ((0.48, 43), (1.2, 41), (1.44, 43))]
    held = [(at, 0.5 * share, wave) for at, share, wave in _phrase(rng, strings, (1.2, 1.3, "G2 D3 B3 G4"))]
    return [*horns, *drums, *held, (1.44, 0.8, arpeggio(rng, harp, "G4 B4 D5 G5 B5 D6", 0.05, 0.6))]


@effect(reverb=1.8)
def defeat(rng: Generator) -> Layers:
    lament = _phrase(rng, cello, (0, 0.5, "A3"), (0.5, 0.5, "G3"), (1, 0.3, "F3"), (1.3, 0.3, "E3"), (1.6, 1.3, "D3"))
    held = _phrase(rng, strings, (0, 0.5, "D3 F4"), (0.4, 0.6, "Bb2 D4"), (0.9, 0.7, "A2 C4"), (1.5, 1.3, "D2 A2 F3"))
    return [*lament, *((at, 0.6 * share, wave) for at, share, wave in held), (1.6, 0.8, bell(rng, 62, 2))]


@effect(reverb=0.8)
def reward(rng: Generator) -> Layers:
    return [(0, 0.6, tinkle(rng, 0.25, 12, 3300)), (0.05, 1, arpeggio(rng, chime, "D5 G5 D6", 0.08, 0.7))]


@effect(reverb=1.3)
def level_up(rng: Generator) -> Layers:
    horns = _phrase(rng, horn, (0.3, 0.16, "D4 A4"), (0.48, 0.8, "G3 D4 B4"))
    run = arpeggio(rng, harp, "G3 B3 D4 G4 A4 B4 D5 G5", 0.055, 0.5)
    return [(0, 1.3, run), *horns, (0.48, 0.4, arpeggio(rng, chime, "G5 D6 G6", 0.09, 0.9))]


@effect(level="soft", reverb=0.8)
def camp(rng: Generator) -> Layers:
    """A fire catches, and someone strums a chord."""
    fire = [(0, 0.7, roar(rng, 1.8, 200, 520, 300, 220, rise=0.2)), (0.15, 0.6, crackle(rng, 1.8, 34))]
    return [*fire, (0.35, 0.8, arpeggio(rng, lute, "G2 D3 G3 A3 D4", 0.06, 1.2))]


@effect(reverb=0.8)
def recruit(rng: Generator) -> Layers:
    greeting = _phrase(rng, flute, (0.1, 0.13, "D5"), (0.25, 0.4, "G5"))
    return [(0, 1.2, arpeggio(rng, lute, "G3 B3 D4 G4", 0.03, 0.5)), *greeting]


@effect(2, "soft", reverb=0.2)
def equip(rng: Generator) -> Layers:
    leather = fluttered(rng, whoosh(rng, 0.16, 700, 1400, octaves=1), 90)
    return [(0, 0.7, leather), (0.09, 0.7, thump(rng, 170, 0.1)), (0.09, 0.7, clang(rng, 1750, 0.2))]


@effect(level="soft", reverb=0.7)
def learn(rng: Generator) -> Layers:
    """A hero takes a power or a feat."""
    return [(0, 1, arpeggio(rng, harp, "G4 D5 G5", 0.06, 0.1))]


@effect(reverb=0.9)
def set_out(rng: Generator) -> Layers:
    drums = [(at, share, drum(rng, 43, 1)) for at, share in ((0, 0.7), (0.14, 0.5), (0.28, 1))]
    return [*drums, *_phrase(rng, horn, (0.1, 0.16, "D4"), (0.28, 0.5, "G3 G4"))]
