"""Streams one loop of music at a time, and fades from one to the next."""

from contextlib import suppress

import pygame

from game.ui.app.audio.device import MUSIC, Device, gain_of, index

FADE_IN_SECONDS, FADE_OUT_SECONDS = 1.6, 0.9
_INTERRUPT_SECONDS = 0.25


class Music:
    """A loop that is left goes on from the same place when it is next wanted, so that its opening does not nag.

    The fades are made here, since the mixer's own would hold up a frame if a track were changed during one.
    """

    def __init__(self, device: Device) -> None:
        self._device = device
        self.track: str | None = None
        """The loop that is playing."""
        self._wanted: str | None = None
        self._fade = 0.0
        """From 0, silent, to 1."""
        self._silent_for = 0.0
        self._positions: dict[str, float] = {}

    def interrupt(self, seconds: float) -> None:
        """Fades out quickly, and stays silent for a while."""
        self._silent_for = seconds

    def update(self, seconds: float, track: str, volume: float) -> None:
        """Lets time pass, and moves toward playing a track."""
        if not self.track:
            self._silent_for = max(0, self._silent_for - seconds)
        wanted = track if volume and not self._silent_for and self._device.opens else None
        if wanted != self._wanted:  # a fade must not be aged by the sleep that came before it
            self._wanted, seconds = wanted, 0
        if self.track and self.track == wanted:
            self._fade = min(1, self._fade + seconds / FADE_IN_SECONDS)
        else:
            self._fade = max(0, self._fade - seconds / (_INTERRUPT_SECONDS if self._silent_for else FADE_OUT_SECONDS))
        if self.track or wanted:
            with suppress(pygame.error, OSError):
                if self.track != wanted and not self._fade:
                    self._change_to(wanted)
                pygame.mixer.music.set_volume(gain_of(volume) * self._fade**2)

    def wake_in(self) -> float | None:
        """Returns seconds until `update` is needed, or None."""
        fading = self.track != self._wanted or (self.track and self._fade < 1)
        return 0 if fading else self._silent_for or None

    def stop(self) -> None:
        with suppress(pygame.error):
            self._change_to(None)

    def _change_to(self, track: str | None) -> None:
        last, self.track, self._fade = self.track, track, 0
        if last:
            played = max(0, pygame.mixer.music.get_pos()) / 1000
            self._positions[last] = (self._positions.get(last, 0) + played) % index().music_seconds[last]
            pygame.mixer.music.unload()
        if track:
            pygame.mixer.music.load(MUSIC / f"{track}.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1, self._positions.get(track, 0))
