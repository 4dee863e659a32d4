"""Playing effects and music, on SDL's dummy device."""

import pygame
import pytest
from msgspec.structs import replace

from game.ui.app.audio.device import EFFECTS_PEAK, Device, index
from game.ui.app.audio.effects import SoundEffects
from game.ui.app.loop import Screen
from tests.support.window import Window


class Plays(Screen):
    def __init__(self, app, track=None):
        super().__init__(app)
        self.track = track

    def music(self):
        return self.track

    def draw(self, canvas):
        pass


@pytest.fixture
def app():
    pygame.mixer.quit()
    with Window(Plays) as window:
        yield window.app
    pygame.mixer.quit()


class Mixer:
    """Effects on a clock that the test moves."""

    def __init__(self):
        self.now = 0
        self.effects = SoundEffects(Device(), lambda: self.now)

    def play(self, name, after=0.0, volume=1):
        self.now += after
        self.effects.play(name, volume)

    @property
    def sounds(self):
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [sound for channel in channels if (sound := channel.get_sound())]


def wait(app, seconds):
    for _ in range(round(seconds / 0.05)):
        app.update_music(0.05)


def test_nine_victims_at_once_make_one_sound(app):
    mixer = Mixer()
    for _ in range(9):
        mixer.play("victory")  # long enough to outlast a stalled test
    assert len(mixer.sounds) == 1


def test_an_effect_never_sounds_the_same_twice_running(app):
    mixer, heard = Mixer(), []
    for _ in range(12):
        mixer.play("explosion", after=5)
        heard += [sound.get_raw() for sound in mixer.sounds]
        pygame.mixer.stop()
    assert len(heard) == 12 and all(map(bytes.__ne__, heard, heard[1:]))


def test_effects_that_pile_up_are_turned_down_and_the_next_one_alone_is_not(app):
    mixer, names = Mixer(), ["victory", "defeat", "level_up", "area_fire", "area_thunder", "area_acid"]
    for name in names:
        mixer.play(name)
    peaks = [index().peaks[name][0][0] * sound.get_volume() for name, sound in zip(names, mixer.sounds, strict=True)]
    assert 0.8 * EFFECTS_PEAK < sum(peaks) <= EFFECTS_PEAK
    pygame.mixer.stop()
    mixer.play("victory", after=6)
    assert mixer.sounds[0].get_volume() > 0.85


def test_music_waits_for_the_first_frame_and_fades_from_one_screens_to_the_next(app):
    assert not pygame.mixer.get_init()
    wait(app, 2)
    full = pygame.mixer.music.get_volume()
    assert (app.music.track, pygame.mixer.music.get_busy(), app.music.wake_in()) == ("menu", True, None)
    app.push(Plays(app, "battle"))
    app.push(Plays(app))
    app.update_music(60)  # the sleep before the click
    wait(app, 0.4)
    assert app.music.track == "menu" and 0 < pygame.mixer.music.get_volume() < full and app.music.wake_in() == 0
    wait(app, 3)
    assert (app.music.track, pygame.mixer.music.get_volume()) == ("battle", full)


def test_music_stops_for_a_fanfare_and_comes_back(app):
    wait(app, 2)
    app.play("victory")
    wait(app, 0.4)
    assert not pygame.mixer.music.get_busy()
    app.update_music(app.music.wake_in())
    assert pygame.mixer.music.get_busy()


def test_each_volume_silences_only_its_own(app):
    app.settings = replace(app.settings, volume=0, music_volume=0.05)
    app.play("victory")
    wait(app, 2)
    assert not pygame.mixer.get_busy() and pygame.mixer.music.get_volume() > 0
    app.settings = replace(app.settings, volume=1, music_volume=0)
    wait(app, 1)
    assert not pygame.mixer.music.get_busy() and app.music.wake_in() is None
    app.play("victory")
    assert pygame.mixer.get_busy()


def test_no_sound_device_is_no_error(app, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none_such")
    app.play("victory")
    wait(app, 1)
    assert not pygame.mixer.get_init() and app.music.wake_in() is None


def test_a_sound_device_that_goes_away_is_no_error(app):
    app.play("victory")
    wait(app, 6)
    pygame.mixer.quit()
    app.play("defeat")
    app.push(Plays(app, "boss"))
    wait(app, 3)
    assert app.music.wake_in() is None
