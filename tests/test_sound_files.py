"""The sound effects and the music that ship with the game, as they decode."""

import numpy as np
import pytest
import soundfile

from game.ui.app.audio.device import EFFECTS_PEAK, MUSIC, MUSIC_PEAK, PEAK_SECONDS, RATE, SOUNDS, index
from tools.art.sounds.effects import RECIPES
from tools.art.sounds.loudness import EFFECT_LUFS, MUSIC_LUFS, integrated_loudness, momentary_loudness, seam
from tools.art.sounds.signals import TAU, gain, times


def test_the_meter_reads_the_standards_test_tone():
    tone = gain(-23) * np.sin(TAU * 997 * times(10))
    assert momentary_loudness(tone) == pytest.approx(-23, abs=0.05)
    assert integrated_loudness(np.stack([tone, 0 * tone], axis=1)) == pytest.approx(-26.01, abs=0.15)


def test_all_sound_takes_under_4_mb():
    assert sum(path.stat().st_size for folder in (SOUNDS, MUSIC) for path in folder.iterdir()) < 4_000_000


def test_each_effect_has_the_loudness_of_its_level_the_peaks_of_the_index_and_no_pop():
    assert set(index().peaks) == set(RECIPES)
    for name, variants in index().peaks.items():
        for variant, peaks in enumerate(variants, 1):
            wave, rate = soundfile.read(SOUNDS / f"{name}-{variant}.ogg")
            assert rate == RATE
            assert momentary_loudness(wave) == pytest.approx(EFFECT_LUFS[RECIPES[name].level], abs=1), name
            blocks = np.maximum.reduceat(np.abs(wave), range(0, len(wave), round(PEAK_SECONDS * RATE)))
            assert (blocks <= np.array(peaks) + 1e-4).all() and peaks == sorted(peaks, reverse=True), name
            assert peaks[0] <= EFFECTS_PEAK, name
            assert max(abs(wave[0]), abs(wave[-1])) < 0.01, name


@pytest.mark.parametrize("name", ["menu", "road", "explore", "battle", "boss"])
def test_a_loop_is_long_quiet_and_has_no_seam(name):
    loop, rate = soundfile.read(MUSIC / f"{name}.ogg", dtype="float32")
    assert rate == RATE and len(loop) / RATE == index().music_seconds[name] > 60
    assert np.abs(loop).max() <= MUSIC_PEAK
    assert integrated_loudness(loop) == pytest.approx(MUSIC_LUFS, abs=0.5)
    click, change = seam(loop)
    assert click < -50 and abs(change) < 3
