"""What pointing shows of zones and auras, in a battle and in its replay."""

import pygame

from game.model.commands import Resign
from tests.support.language_window import LanguageWindow


def test_pointing_at_a_zone_describes_it_in_play_and_in_a_replay():
    with LanguageWindow() as window:
        window.use("embers", (5, 2))
        window.point_at((5, 2))
        assert window.shows("A zone in which")
        window.match.apply(Resign("lower"))
        window.run_until(lambda: window.over)
        window.click("Replay")
        window.press("end")
        window.point(tuple(map(int, window.screen.view.camera.center_of((5, 2)))))
        assert window.shows("A zone in which")


def test_pointing_at_a_creature_fills_its_aura():
    def color(window):
        return pygame.Color(window.app.canvas.surface.get_at(window.pixel((3, 3))))

    with LanguageWindow() as window:
        window.point_at("A")
        before = color(window)
        window.use("glow")
        window.point_at("A")
        assert color(window) != before
