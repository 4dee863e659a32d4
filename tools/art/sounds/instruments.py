"""The instruments. Each takes a MIDI note and how long it is held, and returns one note with its release."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.random import Generator

from game.ui.app.audio.device import RATE
from tools.art.sounds.signals import (
    TAU,
    Wave,
    faded,
    filtered,
    hertz,
    mix,
    noise,
    normalized,
    phase_of,
    resonated,
    shaped,
    times,
    wobble,
)

Instrument = Callable[[Generator, int, float], Wave]
Mode = tuple[float, float, float]
"""A partial: its multiple of the pitch, its strength, and the seconds in which it falls to a third."""

_HIGHEST = 7000
_TABLE = np.linspace(0, TAU, 2049)
_CELLO_BODY = ((105, 4, 0.7), (200, 4, 1.1), (400, 3, 0.8), (900, 3, 0.35), (1600, 2.5, 0.4))
_FIDDLE_BODY = ((280, 5, 0.8), (470, 4, 1.1), (1000, 3, 0.45), (2400, 2, 0.45))


def ring(pitch: float, seconds: float, *modes: Mode) -> Wave:
    """Returns something struck, as partials that each die away at their own rate."""
    now = times(seconds)
    wave = np.zeros(len(now))
    for multiple, strength, life in modes:
        if pitch * multiple < RATE / 2.5:
            heard = now[: round(8 * life * RATE)]
            wave[: len(heard)] += strength * np.sin(TAU * pitch * multiple * heard) * np.exp(-heard / life)
    return faded(wave, 0.0008, seconds / 4)


@cache
def _string(pitch: float, place: float, life: float, slope: float) -> Wave:
    """Returns a string plucked at a share of its length. Stiffness makes its partials sharp, and they die first."""
    life *= (220 / pitch) ** 0.45
    modes = [
        (n * np.sqrt(1 + 6e-5 * n * n), np.sin(np.pi * n * place) / n**slope, life / (1 + (n * pitch / 750) ** 1.5))
        for n in range(1, min(32, int(_HIGHEST / pitch)) + 1)
    ]
    return normalized(ring(pitch, 4.5 * life, *modes))


def _plucked(rng: Generator, string: Wave, seconds: float, damping: float, softness: float) -> Wave:
    string = faded(string[: round((seconds + damping) * RATE)], softness, damping)
    return mix((0, 1, string), (0, 0.05, shaped(filtered(rng.standard_normal(900), 150, 1400))))


def harp(rng: Generator, note: int, seconds: float) -> Wave:
    return _plucked(rng, _string(hertz(note), rng.choice([0.27, 0.36]), 1.1, 1.45), seconds + 0.4, 0.7, 0.005)


def lute(rng: Generator, note: int, seconds: float) -> Wave:
    """Two strings to a note, not quite in tune with each other."""
    place = rng.choice([0.14, 0.19])
    course = mix(*((at, share, _string(hertz(note + off), place, 0.75, 1.2)) for at, share, off in _COURSE))
    body = 0.5 * course + resonated(course, (125, 5, 0.5), (250, 4, 0.6), (520, 3, 0.4))
    return _plucked(rng, normalized(body), seconds + 0.1, 0.25, 0.002)


_COURSE = ((0, 1, -0.015), (0.0003, 0.4, 0.03))


def pizzicato(rng: Generator, note: int, seconds: float) -> Wave:
    string = _string(hertz(note), 0.23, 0.32, 1.1)
    return _plucked(rng, normalized(0.3 * string + resonated(string, *_CELLO_BODY)), seconds + 0.2, 0.2, 0.006)


def _held(rng: Generator, note: float, seconds: float, vibrato: float, scoop: float) -> Wave:
    """Returns the phase of a held note. It slides up by `scoop` semitones, drifts a little, and gains vibrato."""
    now = times(seconds)
    shake = np.sin(phase_of(rng.uniform(4.8, 5.7) + 0.4 * wobble(rng, len(now), 2))) * np.clip(now / 0.6 - 0.3, 0, 1)
    off = vibrato * shake + 0.03 * wobble(rng, len(now), 9) - scoop * np.exp(-now / 0.035)
    return phase_of(hertz(note + off)) + rng.uniform(0, TAU)


def _harmonics(phase: Wave, note: int, strength: Callable[[Wave], Wave]) -> Wave:
    """Returns a tone in which harmonic n has `strength(n)`."""
    n = np.arange(1, int(_HIGHEST / hertz(note)) + 1)
    return np.interp(phase % TAU, _TABLE, strength(n) @ np.sin(np.outer(n, _TABLE)))


def _breath(rng: Generator, count: int, attack: float, release: float) -> Wave:
    """Returns the envelope of a bowed or blown note, which swells toward its middle."""
    swell = 0.78 + 0.22 * np.sin(np.linspace(0.2, 3.3, count)) + 0.04 * wobble(rng, count, 7)
    return faded(swell, attack, release)


def _bowed(rng: Generator, note: int, seconds: float, attack: float, release: float, vibrato: float = 0.14) -> Wave:
    """Returns a bowed string before its body. It is brighter where it is louder."""
    phase = _held(rng, note, seconds + release * 0.7, vibrato, 0.12)
    envelope = _breath(rng, len(phase), attack, release)
    dull = _harmonics(phase, note, lambda n: np.exp(-n / 4) / n)
    bright = _harmonics(phase, note, lambda n: np.exp(-n * hertz(note) / 3800) / n)
    rosin = filtered(rng.standard_normal(len(phase)), 900, 4500) * (1 + np.cos(phase)) * 0.016
    return envelope * (dull * (1 - envelope) + bright * envelope + rosin)


def cello(rng: Generator, note: int, seconds: float) -> Wave:
    string = _bowed(rng, note, seconds, min(0.13, seconds / 3), 0.24)
    return _leveled(0.15 * string + resonated(string, *_CELLO_BODY))


def fiddle(rng: Generator, note: int, seconds: float) -> Wave:
    string = _bowed(rng, note, seconds, min(0.09, seconds / 3), 0.17, 0.17)
    return _leveled(0.12 * string + resonated(string, *_FIDDLE_BODY))


def strings(rng: Generator, note: int, seconds: float) -> Wave:
    """Three muted players, who come in slowly."""
    players = sum(_bowed(rng, note + off, seconds, 0.55, 0.8, 0.09) for off in (-0.06, 0, 0.07))
    return _leveled(filtered(0.4 * players + resonated(players, *_CELLO_BODY), high=2400))


def spiccato(rng: Generator, note: int, seconds: float) -> Wave:
    """Two cellos, with short strokes."""
    players = sum(shaped(_bowed(rng, note + off, 0.26, 0.012, 0.1, 0), 0.015, 1.6) for off in (-0.05, 0.05))
    return normalized(0.25 * players + resonated(players, *_CELLO_BODY))


def flute(rng: Generator, note: int, seconds: float) -> Wave:
    """A wooden one, with breath in its tone and a puff at its start."""
    phase = _held(rng, note, seconds + 0.09, 0.09, 0.15)
    envelope = _breath(rng, len(phase), 0.06, 0.14)
    tone = np.sin(phase) + envelope * (0.2 * np.sin(2 * phase) + 0.13 * np.sin(3 * phase) + 0.03 * np.sin(4 * phase))
    air = resonated(rng.standard_normal(len(phase)), (hertz(note), 14, 1), (2 * hertz(note), 10, 0.5), (2600, 2, 0.1))
    puff = 0.25 + 1.2 * np.exp(-times(seconds + 0.09) / 0.06)
    return _leveled(envelope * (tone + filtered(air, high=5000) * puff))


def horn(rng: Generator, note: int, seconds: float) -> Wave:
    phase = _held(rng, note, seconds + 0.12, 0.025, 0.4)
    envelope = _breath(rng, len(phase), min(0.07, seconds / 3), 0.2)
    dull = _harmonics(phase, note, lambda n: np.exp(-n * hertz(note) / 260))
    bright = _harmonics(phase, note, lambda n: np.exp(-n * hertz(note) / 680))
    return _leveled(envelope * (normalized(dull) * (1 - envelope**2) + normalized(bright) * envelope**2))


def _leveled(wave: Wave) -> Wave:
    """Returns a held note at a standard power, whichever resonances it meets."""
    return 0.3 * wave / wave.std()


def chime(rng: Generator, note: int, seconds: float) -> Wave:
    life = seconds / 3.5
    modes = (1, 1, life), (1.003, 0.3, life), (2, 0.22, life / 2), (4.02, 0.12, life / 5), (6.7, 0.04, life / 12)
    return normalized(ring(hertz(note), seconds, *modes))


def bell(rng: Generator, note: int, seconds: float) -> Wave:
    """A tower bell, with its hum an octave below and its minor third."""
    partials = (0.5, 0.5, 1), (1, 0.8, 0.7), (1.002, 0.3, 0.7), (1.19, 0.45, 0.5), (1.5, 0.15, 0.4), (2, 0.7, 0.4)
    partials += (3, 0.25, 0.2), (4.07, 0.12, 0.1), (5.4, 0.05, 0.06)
    return normalized(ring(hertz(note), seconds, *((n, size, life * seconds / 3.5) for n, size, life in partials)))


def drum(rng: Generator, note: int, seconds: float) -> Wave:
    """A skin, which is sharp while it is stretched by the blow. Higher ones ring for less time."""
    life = 0.2 * (70 / hertz(note)) ** 0.7
    now = times(5 * life)
    phase = phase_of(hertz(note) * (1 + 0.35 * np.exp(-now / 0.018)))
    modes = (1, 1), (1.59, 0.55), (2.14, 0.4), (2.65, 0.25), (3.5, 0.15)
    skin = sum(size * rng.uniform(0.7, 1) * np.sin(n * phase) * np.exp(-now * n / life) for n, size in modes)
    slap = shaped(noise(rng, 0.07, 900, 400, octaves=1.1))
    return normalized(mix((0, 1, faded(skin, 0.002, life)), (0, 0.55, slap)))


def shaker(rng: Generator, note: int, seconds: float) -> Wave:
    return shaped(noise(rng, 0.11, hertz(note), octaves=0.45), 0.022)
