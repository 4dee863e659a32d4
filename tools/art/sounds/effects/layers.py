"""The small sounds that effects are built from. Each has a peak of about 1."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from game.ui.app.audio.device import RATE
from tools.art.sounds.instruments import Instrument, ring
from tools.art.sounds.score import note_number
from tools.art.sounds.signals import (
    Wave,
    curve,
    filtered,
    mix,
    noise,
    normalized,
    phase_of,
    resonated,
    shaped,
    wobble,
)


def burst(rng: Generator, seconds: float, *centers: float, octaves: float = 0.9, decay: float = 3) -> Wave:
    """Noise that starts at once."""
    return shaped(noise(rng, seconds, *centers, octaves=octaves), 0.001, decay)


def whoosh(rng: Generator, seconds: float, *centers: float, octaves: float = 0.5, rise: float = 0.4) -> Wave:
    """Noise that is loudest after a share of its length."""
    return shaped(noise(rng, seconds, *centers, octaves=octaves), rise * seconds, 2.2)


def tone(seconds: float, *pitches: float, attack: float = 0.002, decay: float = 3, drive: float = 0.5) -> Wave:
    """A gliding sine. `drive` adds harmonics, without which a laptop's speakers lose a low one."""
    wave = shaped(np.sin(phase_of(curve(round(seconds * RATE), *pitches))), attack, decay)
    return normalized(np.tanh(drive * wave))


def thump(rng: Generator, pitch: float, seconds: float) -> Wave:
    """A blow on something heavy and soft."""
    body = tone(seconds, 2 * pitch, pitch, 0.75 * pitch, 0.6 * pitch, 0.5 * pitch, drive=2.5, decay=4)
    return normalized(mix((0, 0.7, body), (0, 1.4, burst(rng, 0.7 * seconds, 6 * pitch, 3 * pitch))))


def knock(rng: Generator, pitch: float, life: float = 0.018) -> Wave:
    """A blow on wood or bone."""
    modes = [(n * rng.uniform(0.95, 1.05), 1 / n, life / n**0.5) for n in (1, 1.7, 2.6, 4.1)]
    return normalized(mix((0, 1, ring(pitch, 6 * life, *modes)), (0, 0.9, burst(rng, 0.016, 3 * pitch))))


def clang(rng: Generator, pitch: float, seconds: float) -> Wave:
    """A blow on steel, whose close pairs of partials beat."""
    partials = (1, 1.012, 1.47, 2.09, 2.11, 2.76, 3.43, 4.2, 5.4)
    modes = [(n * rng.uniform(0.995, 1.005), rng.uniform(0.5, 1) / n**0.6, seconds / 4 / n**0.6) for n in partials]
    return normalized(mix((0, 1, ring(pitch, seconds, *modes)), (0, 2, burst(rng, 0.02, 4000))))


def twang(rng: Generator, pitch: float, life: float) -> Wave:
    """A bowstring."""
    modes = [(n * rng.uniform(0.99, 1.01), 1 / n**0.7, life / n**0.6) for n in range(1, 12)]
    return normalized(ring(pitch, 5 * life, *modes))


def scattered(rng: Generator, seconds: float, count: int, grain: Callable[[float], Wave]) -> Wave:
    """Many small sounds that thin out and grow fainter. `grain` makes one from a random factor for its pitch."""
    shares = np.sort(rng.uniform(0, 1, count)) ** 1.5
    grains = [
        (seconds * at, rng.uniform(0.3, 1) * (1 - 0.85 * at), grain(2 ** rng.uniform(-0.7, 0.7))) for at in shares
    ]
    return normalized(mix(*grains))


def crackle(rng: Generator, seconds: float, count: int, pitch: float = 2600) -> Wave:
    return scattered(rng, seconds, count, lambda factor: burst(rng, 0.012, pitch * factor))


def bubbles(rng: Generator, seconds: float, count: int, pitch: float) -> Wave:
    return scattered(rng, seconds, count, lambda factor: tone(0.06, pitch * factor, 1.9 * pitch * factor, attack=0.004))


def tinkle(rng: Generator, seconds: float, count: int, pitch: float) -> Wave:
    """Bits of ice, glass or small metal."""
    modes = (1, 1, 0.04), (1.58, 0.5, 0.025), (2.32, 0.3, 0.015)
    return scattered(rng, seconds, count, lambda factor: ring(pitch * factor, 0.2, *modes))


def debris(rng: Generator, seconds: float, count: int, pitch: float = 520) -> Wave:
    return scattered(rng, seconds, count, lambda factor: knock(rng, pitch * factor, 0.011))


def fluttered(rng: Generator, wave: Wave, rate: float, depth: float = 0.7) -> Wave:
    """Returns a wave whose strength changes at random, about `rate` times a second."""
    return normalized(wave * (1 + depth * wobble(rng, len(wave), rate)))


def pulsed(wave: Wave, *rates: float) -> Wave:
    """Returns a wave that swells and fades regularly, as something does that spins."""
    return wave * (0.6 + 0.4 * np.sin(phase_of(curve(len(wave), *rates))))


def buzz(rng: Generator, seconds: float, *pitches: float, roughness: float = 0.1) -> Wave:
    """A rough train of pulses, with no envelope: a voice before its mouth, a spark or a hinge."""
    count = round(seconds * RATE)
    phase = phase_of(curve(count, *pitches) * (1 + roughness * wobble(rng, count, 90)))
    return normalized(sum(np.sin(n * phase) / n**0.6 for n in range(1, int(6000 / max(pitches)))))


def growl(rng: Generator, seconds: float, *pitches: float) -> Wave:
    throat = fluttered(rng, buzz(rng, seconds, *pitches, roughness=0.2), 60) + 0.3 * noise(rng, seconds, 900)
    return shaped(normalized(resonated(throat, (480, 4, 1), (950, 5, 0.7), (2300, 6, 0.25))), seconds / 4, 1.5)


def spark(rng: Generator, seconds: float, attack: float = 0.002) -> Wave:
    arc = filtered(buzz(rng, seconds, 130, 95, roughness=0.5), 500) + 0.7 * noise(rng, seconds, 3800)
    return shaped(fluttered(rng, arc, 70, depth=1), attack, 1.6)


def roar(rng: Generator, seconds: float, *centers: float, rise: float = 0.1) -> Wave:
    """Flame, or thunder if it is low."""
    return fluttered(rng, whoosh(rng, seconds, *centers, octaves=1.2, rise=rise), 28, 0.55)


def chorus(seconds: float, *pitches: float, steps: tuple[float, ...], attack: float, decay: float = 2) -> Wave:
    """Gliding tones some semitones apart, each doubled a little sharp so that it shimmers."""
    factors = [2 ** (step / 12) * sharp for step in steps for sharp in (1, 1.007)]
    voices = (tone(seconds, *(factor * each for each in pitches), attack=attack, decay=decay) for factor in factors)
    return normalized(sum(voices))


def arpeggio(rng: Generator, instrument: Instrument, notes: str, gap: float, seconds: float) -> Wave:
    """Notes such as "D4 F#4 A4", each `gap` seconds after the last."""
    played = [instrument(rng, note_number(name), seconds) for name in notes.split()]
    return normalized(mix(*((number * gap, 1, wave) for number, wave in enumerate(played))))
