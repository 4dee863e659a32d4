"""Measures loudness by ITU-R BS.1770, in LUFS, and the seam of a loop."""

import numpy as np
from scipy import signal

from game.ui.app.audio.device import RATE
from tools.art.sounds.signals import Wave

EFFECT_LUFS = {"full": -20, "soft": -26, "faint": -34}
"""The loudest 400 ms of an effect, by its level."""
MUSIC_LUFS = -28

_BLOCK, _HOP = round(0.4 * RATE), round(0.025 * RATE)
_OFFSET = -0.691


def _k_weighting() -> Wave:
    """Returns the standard's shelf and high-pass filter, which it gives only for 48 kHz, at our rate."""
    k, q, boost = np.tan(np.pi * 1681.9745 / RATE), 0.70717524, 10 ** (3.9998439 / 20)
    middle = boost**0.49966677 * k / q
    shelf = np.array([boost + middle + k * k, 2 * (k * k - boost), boost - middle + k * k, *_poles(k, q)])
    poles = np.array(_poles(np.tan(np.pi * 38.135471 / RATE), 0.50032704))
    return np.array([shelf / shelf[3], [1, -2, 1, *(poles / poles[0])]])


def _poles(k: float, q: float) -> list[float]:
    return [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k]


def _block_powers(wave: Wave) -> Wave:
    """Returns the weighted power of each 400 ms. A mono wave counts twice, since both speakers play it."""
    squares = signal.sosfilt(_k_weighting(), wave, axis=0) ** 2
    energy = np.cumsum(np.pad(squares @ (1, 1) if wave.ndim == 2 else 2 * squares, (1, _BLOCK)))
    return (energy[_BLOCK::_HOP] - energy[:-_BLOCK:_HOP]) / _BLOCK


def momentary_loudness(wave: Wave) -> float:
    """Returns the loudness of the loudest 400 ms."""
    return _OFFSET + 10 * np.log10(_block_powers(wave).max())


def integrated_loudness(wave: Wave) -> float:
    """Returns the loudness of the whole, without its silences and what is 10 LU below the rest."""
    powers = _block_powers(wave)
    powers = powers[powers > 10 ** ((-70 - _OFFSET) / 10)]
    return _OFFSET + 10 * np.log10(powers[powers > powers.mean() / 10].mean())


def seam(loop: Wave) -> tuple[float, float]:
    """Returns the click and the change of level where a loop's end meets its start.

    The click is the peak above 5 kHz in the 2 ms around the join, in dB of full scale. The change, in dB, is from the
    last 30 ms to the first. `loop` needs only its first and last seconds.
    """
    joined = np.concatenate([loop[-RATE:], loop[:RATE]])
    treble = signal.sosfilt(signal.butter(4, 5000, "highpass", fs=RATE, output="sos"), joined, axis=0)
    near, side = RATE // 1000, RATE * 30 // 1000
    click = 20 * np.log10(np.abs(treble[RATE - near : RATE + near]).max())
    return click, 20 * np.log10(loop[:side].std() / loop[-side:].std())
