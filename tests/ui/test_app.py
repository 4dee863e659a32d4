import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves.settings import Settings, SettingsFile
from game.ui.app import actions
from game.ui.app.loop import Screen
from game.ui.drawing import art, text, theme
from game.ui.drawing.canvas import Canvas
from tests.support.window import Window


class Still(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.keys = []

    def handle(self, event):
        if actions.CONFIRM.pressed(event) or actions.ARROWS.pressed(event):
            self.keys.append(event.name)

    def draw(self, canvas):
        canvas.fill(canvas.rect, theme.DARK)


@pytest.fixture
def window():
    with Window(Still) as window:
        yield window


def test_a_still_screen_is_not_drawn_again(window):
    assert not window.frame()
    window.post(pygame.WINDOWEXPOSED)
    assert window.frame()


def test_a_toast_stays_long_enough_to_read_and_then_goes(window):
    window.app.toast("Saved.")
    window.frame(2)
    assert window.shows("Saved.")
    window.frame(2)
    assert not window.shows("Saved.")


@pytest.mark.parametrize(("still_down", "arrows"), [(True, 2), (False, 1)])
def test_an_arrow_repeats_while_it_is_down_and_enter_never_does(window, monkeypatch, still_down, arrows):
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {pygame.K_RETURN: still_down, pygame.K_DOWN: still_down})
    for key in [pygame.K_RETURN] * 2 + [pygame.K_DOWN] * 2:
        window.post(pygame.KEYDOWN, key=key, mod=0, scancode=key & 511)
    window.frame()
    assert window.screen.keys == ["Enter", *["Down"] * arrows]


def test_f11_switches_to_full_screen_and_that_is_kept(window):
    window.press("f11")
    assert SettingsFile().load().full_screen


def test_settings_that_cannot_be_written_give_a_message_and_still_apply(window, user_folder):
    user_folder.write_text("a file where the folder should be")
    window.app.change_settings(Settings(volume=0.1))
    window.frame()
    assert window.shows("Could not save")
    assert window.app.settings.volume == 0.1


def test_damaged_settings_are_named_at_launch(user_folder):
    user_folder.mkdir()
    (user_folder / "settings.json").write_text("{")
    with Window(Still) as window:
        assert "settings.json is damaged" in window.app.toasts.messages[0]


@given(st.integers(1024, 3840), st.integers(640, 2160), st.floats(0.5, 2))
def test_the_smallest_layout_fits_at_every_window_size_and_scale(width, height, preference):
    scale = theme.ui_scale((width, height), preference)
    assert round(width / scale) >= 1024
    assert round(height / scale) >= 640


def test_sides_differ_in_shape_and_in_grayscale():
    grays = sorted(pygame.Color(side.color).grayscale().r for side in theme.SIDES)
    assert min(grays[n + 1] - grays[n] for n in range(3)) >= 15
    assert len({side.shape for side in theme.SIDES}) == 4


def test_a_side_named_after_a_color_gets_that_color():
    looks = theme.side_looks(["Red", "bandits", "blue"])
    assert [look.name for look in looks.values()] == ["red", "green", "blue"]


@given(st.text(st.characters(codec=None), max_size=80), st.integers(60, 300))
def test_any_text_can_be_fitted_wrapped_and_drawn(words, room):
    for line in (text.fit(words, 16, "regular", room), *text.wrap(words, 16, "regular", room)):
        assert text.render(line, 16, "regular", theme.LIGHT).width <= room


def test_wrapping_breaks_at_spaces_and_loses_no_word():
    words = "Éowyn meets Ωκεανός and Жуков at the ford"
    lines = text.wrap(words, 16, "regular", 120)
    assert len(lines) > 1
    assert " ".join(lines) == words


@pytest.mark.parametrize(("words", "whole"), [("Hit the Goblin 2 hard", "Goblin 2"), ("A Huge one is 3 × 3", "3 × 3")])
def test_wrapping_keeps_a_number_with_what_it_belongs_to(words, whole):
    for room in range(80, 160, 3):
        assert any(whole in line for line in text.wrap(words, 16, "regular", room))


def test_lines_that_are_joined_again_gain_no_space():
    words = "Anne Featherstonehaugh-Marjoribank"
    assert text.at_most(2, words, text.wrap(words, 16, "regular", 90)) == ("Anne", "Featherstonehaugh-Marjoribank")


def test_the_canvas_covers_every_pixel():
    canvas = Canvas(pygame.Surface((3840, 2160)), 2.7)
    assert canvas.pixels(canvas.rect).contains(canvas.surface.get_rect())


def test_a_figure_may_be_a_users_picture(window, tmp_path):
    picture = pygame.Surface((10, 20))
    picture.fill("green")
    pygame.image.save(picture, tmp_path / "token.png")
    figure = art.figure(str(tmp_path / "token.png"), 40)
    assert (figure.get_at((20, 20)), figure.get_at((2, 20)).a) == (pygame.Color("green"), 0)


def test_a_missing_or_broken_figure_is_the_unknown_one(window, tmp_path):
    (tmp_path / "broken.png").write_text("not a picture")
    unknown = pygame.image.tobytes(art.figure("unknown", 32), "RGBA")
    for name in "no_such_kind", str(tmp_path / "broken.png"):
        assert pygame.image.tobytes(art.figure(name, 32), "RGBA") == unknown
