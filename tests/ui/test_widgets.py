from functools import partial

import pygame
import pytest

from game.ui.app.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.widgets.controls import Button, Choice, Slider, Stepper
from game.ui.widgets.screens import Confirm, Page
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.text_field import TextField
from tests.support.window import Window

LEVELS = {1: "Low", 2: "Middle", 3: "High"}


class Sampler(Page):
    level = step = row = 1
    loudness, words, opened, burned = 5, "draft", None, False

    def content(self, body, footer):
        def sets(name):
            return partial(setattr, self, name)

        line = partial(cut_top, body, 36, 8)
        burn = Confirm(self.app, "Sure?", "It cannot be undone.", "Do it", partial(sets("burned"), True))
        yield Button(line(), "Burn", partial(self.app.push, burn), hotkey=Action("B"))
        yield Button(line(), "Fly", partial(sets("burned"), True), why_not="No wings.")
        yield Choice(line(), LEVELS, self.level, sets("level"), name="level")
        yield Stepper(line(), {1: "One", 2: "Two", 3: "Three"}, self.step, sets("step"), name="step")
        yield Slider(line(), self.loudness, 10, sets("loudness"), name="loudness")
        yield TextField(line(), self.words, sets("words"), longest=12, name="words")
        yield ListBox(
            body, [ListRow(f"Row {n}") for n in range(50)], self.row, sets("row"), sets("opened"), name="rows"
        )


@pytest.fixture
def window():
    with Window(Sampler) as window:
        yield window


def test_every_widget_works_by_keyboard(window):
    window.press("down", "down", "right", "down", "left", "down", "left", "down", "a", "down")
    window.press("end", "up", "return")
    screen = window.screen
    assert (screen.level, screen.step, screen.loudness, screen.words) == (2, 3, 4, "a")
    assert screen.opened == 48
    assert window.shows("Row 48")


def test_every_widget_works_by_mouse(window):
    for target in "High", "One", "Row 2", "Row 2":
        window.click(target)
    window.drag("loudness", (1023, 0))
    screen = window.screen
    assert (screen.level, screen.step, screen.opened, screen.loudness) == (3, 2, 2, 10)


def test_a_list_scrolls_by_the_wheel_and_by_its_bar(window):
    window.point("rows")
    window.wheel(-10)
    assert "Row 10" in window.texts
    rows = window.screen.form.hovered.rect
    window.drag((rows.right - 4, rows.centery), (rows.right - 4, rows.bottom))
    assert "Row 49" in window.texts


def test_a_disabled_button_does_nothing_and_says_why(window):
    window.click("Fly")
    window.choose("Fly")
    assert not window.screen.burned
    assert window.shows("No wings.")


def test_letting_go_away_from_a_button_does_not_press_it(window):
    window.drag("Burn", "High")
    assert isinstance(window.screen, Sampler)
    assert window.screen.level == 1


def test_typing_edits_at_the_caret_and_sets_off_no_hotkey(window):
    window.click("words")
    window.press("left", "backspace", "b", "home", "delete")
    window.type("Ωж\n" + "x" * 20)
    assert window.screen.words == "Ωж xxxxxrabt"


def test_enter_alone_does_not_confirm_a_loss(window):
    window.press("b", "return")
    assert not window.screen.burned
    window.press("b", "right", "return")
    assert window.screen.burned


@pytest.mark.parametrize(("share", "whole"), [(0.9, True), (0.5, False)])
def test_a_line_is_set_a_little_smaller_before_it_is_cut_short(share, whole):
    canvas, line = Canvas(pygame.Surface((600, 40))), "Wilhelmina Featherstonehaugh-Marjoribank"
    room = pygame.Rect(0, 0, canvas.width(line) * share, 40)
    canvas.text(line, room)
    (written,) = canvas.written
    assert (written.shown == line) == whole and room.contains(written.rect)


def test_a_paragraph_without_room_ends_in_an_ellipsis():
    canvas = Canvas(pygame.Surface((200, 50)))
    canvas.paragraph("word " * 60, canvas.rect)
    assert [written.shown.endswith("…") for written in canvas.written] == [False, True]
