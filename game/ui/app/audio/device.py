"""Opens the sound device, and says what there is to play on it."""

from contextlib import suppress
from functools import cache, cached_property

import msgspec
import pygame

from game.paths import ASSETS

SOUNDS, MUSIC = ASSETS / "sounds", ASSETS / "music"
INDEX_FILE = SOUNDS / "index.json"
RATE = 44100
PEAK_SECONDS = 0.1
MUSIC_PEAK, EFFECTS_PEAK = 0.24, 0.74
"""The shares of full scale that the music and all the effects together may reach, so that their sum never clips."""
VOLUME_STEPS = 128
_CHANNELS = 24


class Index(msgspec.Struct):
    """What the generator measured in the files, so that play need not."""

    peaks: dict[str, list[list[float]]]
    """For each variant of each effect, its highest peak from each multiple of `PEAK_SECONDS` on."""
    music_seconds: dict[str, float]


@cache
def index() -> Index:
    return msgspec.json.decode(INDEX_FILE.read_bytes(), type=Index)


def gain_of(volume: float) -> float:
    """Returns the gain for a volume setting. The ear hears the square as an even slope."""
    return max(volume**2, 1 / VOLUME_STEPS) if volume else 0


class Device:
    @cached_property
    def opens(self) -> bool:
        """Whether the sound device opens. Waiting for the first sound keeps that out of the launch time."""
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(RATE, buffer=1024, allowedchanges=0)  # at the files' rate, so that loading is quick
            pygame.mixer.set_num_channels(_CHANNELS)
            return True
        return False
