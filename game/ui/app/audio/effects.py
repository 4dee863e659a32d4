"""Plays sound effects: varied, so that repeats do not grate, and limited, so that many at once do not clip."""

import math
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.ui.app.audio.device import EFFECTS_PEAK, PEAK_SECONDS, SOUNDS, Device, gain_of, index

_REPEAT_SECONDS = 0.06
"""A sound that comes again as soon as this would only be heard as a louder one."""
_LATENCY_SECONDS = 0.05
_LEAST_GAIN = 0.87


class _Playing(NamedTuple):
    sound: "pygame.mixer.Sound"
    peaks: list[float]
    began: float

    def peak_from(self, now: float) -> float:
        """Returns the highest share of full scale that it has yet to reach."""
        step = int(max(0, now - self.began - _LATENCY_SECONDS) / PEAK_SECONDS)
        return self.peaks[step] * self.sound.get_volume() if step < len(self.peaks) else 0


class SoundEffects:
    def __init__(self, device: Device, clock: Callable[[], float] = time.monotonic) -> None:
        self._device, self._clock = device, clock
        self._random = random.Random()
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._playing: list[_Playing] = []
        self._last: dict[str, tuple[float, int]] = {}
        """When each effect last began, and in which variant."""

    def play(self, name: str, volume: float) -> float:
        """Plays a variant of an effect other than its last. Returns its length in seconds, or 0 if it is not played."""
        now, (then, last) = self._clock(), self._last.get(name, (-math.inf, -1))
        if not volume or now - then < _REPEAT_SECONDS or name not in index().peaks or not self._device.opens:
            return 0
        variants = index().peaks[name]
        variant = self._random.choice([each for each in range(len(variants)) if each != last] or [last])
        self._last[name] = now, variant
        with suppress(pygame.error, OSError):
            sound = self._load(f"{name}-{variant + 1}.ogg").copy()  # a copy has a volume of its own
            sound.set_volume(gain_of(volume * self._random.uniform(_LEAST_GAIN, 1) ** 0.5))
            self._playing = [each for each in self._playing if each.peak_from(now)]
            self._playing.append(_Playing(sound, variants[variant], now))
            self._limit(now)
            sound.play()
            return sound.get_length()
        return 0

    def _load(self, file: str) -> "pygame.mixer.Sound":
        if file not in self._loaded:
            self._loaded[file] = pygame.mixer.Sound(SOUNDS / file)
        return self._loaded[file]

    def _limit(self, now: float) -> None:
        """Turns all that is playing down, if their peaks could add up to too much."""
        total = sum(each.peak_from(now) for each in self._playing)
        if total > EFFECTS_PEAK:
            for each in self._playing:
                each.sound.set_volume(each.sound.get_volume() * EFFECTS_PEAK / total)
