"""The size, the loudness and the cost of the sound, and what SDL's mixer makes of it, recorded by its disk driver."""

import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pygame

from game.ui.app.audio.device import MUSIC, SOUNDS, Device, index
from game.ui.app.audio.effects import SoundEffects
from game.ui.app.audio.music import FADE_IN_SECONDS, Music
from tools.art.sounds.effects import RECIPES
from tools.art.sounds.loudness import EFFECT_LUFS, MUSIC_LUFS, integrated_loudness, momentary_loudness, seam
from tools.art.sounds.mastering import read
from tools.benchmarks.figure import Figure

SECONDS = 8


def _files() -> Iterator[Figure]:
    size = sum(path.stat().st_size for folder in (SOUNDS, MUSIC) for path in folder.iterdir())
    yield Figure("all sound", size / 1e6, "MB", 4)
    levels = {path: RECIPES[path.stem.rpartition("-")[0]].level for path in SOUNDS.glob("*.ogg")}
    off = max(abs(momentary_loudness(read(path)) - EFFECT_LUFS[level]) for path, level in levels.items())
    yield Figure(f"farthest of {len(levels)} effect files from the loudness of its level", off, "LU", 1)
    loops = [(integrated_loudness(loop), *seam(loop)) for loop in map(read, MUSIC.glob("*.ogg"))]
    loudness, clicks, _ = zip(*loops, strict=True)
    yield Figure("farthest loop from the music's loudness", max(abs(each - MUSIC_LUFS) for each in loudness), "LU", 0.5)
    yield Figure("highest peak above 5 kHz at a loop's seam", max(clicks), "dBFS", -50)


def _start_music(device: Device) -> None:
    music = Music(device)
    for seconds in 0, FADE_IN_SECONDS:
        music.update(seconds, "boss", 1)


def _pile_up() -> None:
    """Plays three effects in every frame over the music, all at full volume."""
    device, dice = Device(), random.Random(1)
    effects, names = SoundEffects(device), [name for name in RECIPES if name.startswith(("hit", "area", "critical"))]
    _start_music(device)
    for _ in range(60 * SECONDS):
        for name in dice.sample(names, 3):
            effects.play(name, 1)
        time.sleep(1 / 60)


def _recorded(play: Callable[[], None]) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path := Path(folder) / "mix.raw"))
        play()
        pygame.mixer.quit()
        return np.fromfile(path, np.int16) / 32768


def measure() -> Iterator[Figure]:
    yield from _files()
    _start_music(device := Device())
    before = time.process_time()
    time.sleep(SECONDS)
    yield Figure("CPU of the music", 100 * (time.process_time() - before) / SECONDS, "%", 1)
    effects, costs = SoundEffects(device), []
    for name in index().peaks:
        before = time.thread_time()
        effects.play(name, 1)
        costs.append(1000 * (time.thread_time() - before))
    yield Figure("first play of an effect, median", float(np.median(costs)), "ms")
    yield Figure("first play of an effect, longest", max(costs), "ms", 16)
    pygame.mixer.quit()
    peak = np.abs(_recorded(_pile_up)).max()
    yield Figure("peak of 180 effects a second over the music, at full volume", peak, "of full", 0.99)
