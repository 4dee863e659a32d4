"""Brings each effect and loop to its loudness and under its peak, and encodes it."""

import zlib
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage

from game.ui.app.audio.device import MUSIC_PEAK, RATE
from tools.art.sounds.effects.recipes import Recipe
from tools.art.sounds.loudness import EFFECT_LUFS, MUSIC_LUFS, integrated_loudness, momentary_loudness
from tools.art.sounds.signals import Wave, faded, filtered, gain, mix, reverberated, transposed

EFFECT_QUALITY, MUSIC_QUALITY = 0.1, 0.04
"""Vorbis's, from 0 to 1."""
_EFFECT_PEAK = 0.52
_SEMITONES = (0, -1.2, 1, -0.5)
"""The pitch of each variant."""
_SILENCE = gain(-48)


def _limited(wave: Wave, peak: float, seconds: float) -> Wave:
    """Returns a wave that is turned down smoothly around whatever passes `peak`. It treats the wave as a loop."""
    size = round(seconds * RATE)
    needed = peak / np.maximum(peak, np.abs(wave).reshape(len(wave), -1).max(axis=1))
    held = ndimage.minimum_filter1d(needed, 2 * size + 1, mode="wrap")
    return (wave.T * ndimage.uniform_filter1d(held, size, mode="wrap")).T


def mastered_effect(name: str, recipe: Recipe, variant: int) -> Wave:
    rng = np.random.default_rng([zlib.crc32(name.encode()), variant])
    wave = transposed(mix(*recipe.layers(rng)), 0 if recipe.tuned else _SEMITONES[variant])
    wave = filtered(reverberated(rng, wave, 0.1 + 0.25 * recipe.reverb, recipe.reverb), 40, 11000)
    end = np.flatnonzero(np.abs(wave) > _SILENCE * np.abs(wave).max())[-1]
    wave = np.pad(faded(wave[:end], 0.0005, 0.03), (RATE // 200, 0))  # room for the encoder's smear before a blow
    for _ in range(8):  # limiting takes some of the loudness away again
        wave = _limited(wave * gain(EFFECT_LUFS[recipe.level] - momentary_loudness(wave)), _EFFECT_PEAK, 0.002)
    return wave


def mastered_loop(loop: Wave) -> Wave:
    return _limited(loop * gain(MUSIC_LUFS - integrated_loudness(loop)), 0.85 * MUSIC_PEAK, 0.02)


def write(path: Path, wave: Wave, quality: float) -> None:
    """Writes Ogg Vorbis. A file that already sounds the same is kept, since each encoding has a new serial number."""
    draft, channels = path.with_suffix(".draft"), wave.ndim
    with soundfile.SoundFile(draft, "w", RATE, channels, format="OGG", compression_level=1 - quality) as file:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
            file.write(wave[start : start + RATE])
    if path.exists() and np.array_equal(read(path), read(draft)):
        draft.unlink()
    else:
        draft.replace(path)


def read(path: Path) -> Wave:
    return soundfile.read(path)[0]
