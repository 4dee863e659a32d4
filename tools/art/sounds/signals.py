"""Envelopes, filters, noise and reverb. A wave is an array of samples, with two columns if it is stereo."""

from functools import cache

import numpy as np
from numpy.random import Generator
from scipy import signal

from game.ui.app.audio.device import RATE

Wave = np.ndarray
TAU = 2 * np.pi
_FRAME = 512


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """Returns the frequency of a MIDI note."""
    return 440 * 2 ** ((note - 69) / 12)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def curve(count: int, *points: float) -> Wave:
    """Returns `count` values that pass through evenly spaced points, moving evenly in pitch."""
    return np.exp(np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(points)), np.log(points)))


def phase_of(frequencies: Wave) -> Wave:
    return TAU * np.cumsum(frequencies) / RATE


def normalized(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def shaped(wave: Wave, attack: float = 0.002, decay: float = 3) -> Wave:
    """Returns a wave that rises for `attack` seconds and then dies away to nothing, faster for a greater `decay`."""
    rise = max(1, round(attack * RATE))
    envelope = np.concatenate([np.linspace(0, 1, rise) ** 2, np.linspace(1, 0, len(wave) - rise) ** decay])
    return wave * envelope


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """Returns a wave with smooth ends, each so many seconds long."""
    now = np.arange(len(wave)) / RATE
    envelope = np.sin(np.minimum(1, now / rise) * TAU / 4) * np.sin(np.minimum(1, now[::-1] / fall) * TAU / 4)
    return (wave.T * envelope**2).T


def filtered(wave: Wave, low: float | None = None, high: float | None = None) -> Wave:
    """Returns a wave without what is below `low` or above `high`."""
    for edge, kind in ((low, "highpass"), (high, "lowpass")):
        if edge:
            wave = signal.sosfilt(_butterworth(edge, kind), wave, axis=0)
    return wave


@cache
def _butterworth(edge: float, kind: str) -> Wave:
    return signal.butter(2, edge, kind, fs=RATE, output="sos")


def resonated(wave: Wave, *resonances: tuple[float, float, float]) -> Wave:
    """Returns the sum of some band-pass filters, each with its frequency, its Q and its gain."""
    return sum(share * signal.lfilter(*signal.iirpeak(center, q, RATE), wave) for center, q, share in resonances)


def noise(rng: Generator, seconds: float, *centers: float, octaves: float = 0.8) -> Wave:
    """Returns a band of noise whose center moves through some frequencies."""
    count = round(seconds * RATE)
    bins, _, spectrum = signal.stft(rng.standard_normal(count + _FRAME), RATE, nperseg=_FRAME)
    away = np.log2(np.maximum(bins, 20)[:, None] / curve(spectrum.shape[1], *centers))
    band = np.exp(-0.5 * (away / octaves) ** 2) / np.sqrt(np.maximum(bins, 60))[:, None]
    return normalized(signal.istft(spectrum * band, RATE, nperseg=_FRAME)[1][:count])


def wobble(rng: Generator, count: int, rate: float) -> Wave:
    """Returns a random drift between -1 and 1 that turns about `rate` times a second."""
    turns = int(count / RATE * rate) + 2
    return np.interp(np.linspace(0, turns - 1, count), np.arange(turns), rng.uniform(-1, 1, turns))


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Returns the sum of some mono layers, each with its starting time and its gain."""
    total = np.zeros(max(round(at * RATE) + len(wave) for at, _, wave in layers))
    for at, share, wave in layers:
        total[round(at * RATE) :][: len(wave)] += share * wave
    return total


def transposed(wave: Wave, semitones: float) -> Wave:
    """Returns a wave played faster or slower."""
    return signal.resample_poly(wave, round(200 / 2 ** (semitones / 12)), 200) if semitones else wave


def room_response(rng: Generator, seconds: float) -> Wave:
    """Returns a room's echo of a click, with a gain of 1 in the middle range. It takes `seconds` to fall 60 dB."""
    now, white = times(seconds), rng.standard_normal(round(seconds * RATE))
    bands = ((140, 700, 1), (700, 2500, 0.8), (2500, 6000, 0.45))
    tail = sum(filtered(white, low, high) * gain(-60 * now / (seconds * share)) for low, high, share in bands)
    response = np.concatenate([np.zeros(round(0.014 * RATE)), faded(tail, 0.025, 0.05)])
    spectrum, bins = np.abs(np.fft.rfft(response)), np.fft.rfftfreq(len(response), 1 / RATE)
    return response / np.sqrt(np.mean(spectrum[(bins > 200) & (bins < 2000)] ** 2))


def reverberated(rng: Generator, wave: Wave, wet: float = 0.15, seconds: float = 0.5) -> Wave:
    return mix((0, 1, wave), (0, wet, signal.fftconvolve(wave, room_response(rng, seconds))))
