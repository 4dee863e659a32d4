"""Short sounds. With no sound device, the game is silent."""

from functools import cached_property

import pygame

from game.paths import ASSETS


class Speaker:
    """Opens the device at the first sound, which keeps it out of the launch time."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def _works(self) -> bool:
        try:
            pygame.mixer.init()
        except (pygame.error, NotImplementedError):
            return False
        return True

    def play(self, name: str, volume: float) -> None:
        """Plays assets/sounds/NAME.wav, if there is one."""
        path = ASSETS / "sounds" / f"{name}.wav"
        if volume <= 0 or not self._works or not path.is_file():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(path)
        self._sounds[name].set_volume(volume**2)  # the ear hears the square as an even slope
        self._sounds[name].play()
