"""Letters that the game's font lacks. pygame's own font, which has a few of them, stands in for the system's."""

from pathlib import Path

import pygame
import pytest

from game.content.maps import load_map
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.drawing import fonts, text, theme
from game.ui.screens.menu import Menu
from tests.support.battle_window import BattleWindow
from tests.support.window import Window

STAND_IN = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
WEIGHTS = ("regular", "italic", "semibold", "bold", "black")
MISSING = "\U00013000"  # a hieroglyph


def forget_fonts():
    for module in fonts, text:
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


@pytest.fixture
def system_fonts(monkeypatch):
    """The system's fonts, by name. There are none until a test adds them."""
    installed = {}
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold=False: installed[name])
    forget_fonts()
    yield installed
    forget_fonts()


def drawn(words, weight="regular"):
    return pygame.image.tobytes(text.render(words, 20, weight, theme.LIGHT), "RGBA")


@pytest.mark.parametrize("weight", WEIGHTS)
def test_a_letter_that_we_lack_is_drawn_in_a_system_font(system_fonts, weight):
    system_fonts["dejavusans"] = STAND_IN
    assert len({drawn(letter, weight) for letter in ("Ҝ", "Ҥ", MISSING)}) == 3


def test_a_system_font_is_set_in_bold_and_italics_too(system_fonts):
    system_fonts["dejavusans"] = STAND_IN
    assert len({drawn("Ҝ", weight) for weight in ("regular", "italic", "bold")}) == 3


def test_italics_have_greek_and_cyrillic_with_no_system_font(system_fonts):
    assert len({drawn("Ж", "italic"), drawn("Ω", "italic"), drawn(MISSING, "italic"), drawn("Ж")}) == 4


@pytest.mark.parametrize("weight", WEIGHTS)
def test_mixed_text_is_measured_and_wrapped_as_it_is_drawn(system_fonts, weight):
    system_fonts["dejavusans"] = STAND_IN
    words = "Sir ҜҤҜҤҜҤҜҤҜҤҜҤ of Дракон"
    lines = text.wrap(words, 20, weight, 90)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    for line in lines:
        picture = text.render(line, 20, weight, theme.LIGHT)
        assert picture.get_bounding_rect().right + 6 >= picture.width == text.width(line, 20, weight) <= 90


def test_right_to_left_words_are_put_in_their_order(system_fonts):
    system_fonts["notosansarabic"] = STAND_IN
    first, second = "بت", "ثح"
    runs = fonts.runs(f"A {first} {second} hits {first}", "regular")
    assert [run.text for run in runs] == ["A ", second, " ", first, " hits ", first]
    assert runs[1].face.right_to_left and runs[1].face.script == "Arab"


def test_a_damaged_system_font_is_passed_over(system_fonts, tmp_path):
    (tmp_path / "cut.ttf").write_text("not a font")
    system_fonts |= {"notosans": str(tmp_path / "cut.ttf"), "dejavusans": STAND_IN}
    assert drawn("Ҝ") != drawn(MISSING)


def test_the_games_own_text_never_waits_for_the_list_of_system_fonts(system_fonts, monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: pytest.fail("listed the fonts"))
    with Window(Menu) as window:
        window.click("Solo")
        window.click("Fight")
        window.run_until(lambda: window.shows("End turn") or window.shows("Begin"))


def test_a_battle_with_japanese_names_plays_with_no_font_for_them(system_fonts):
    with BattleWindow(Match.of(Lineup.hotseat(load_map(Path(__file__).with_name("cjk.tmx"))), seed=1)) as window:
        assert {"太郎", "勇者"} <= set(window.texts) and not window.overlapping_text()


@pytest.mark.parametrize(("name", "letters"), [("notosanscjkjp", "太郎"), ("notocoloremoji", "🐉🐺")])
def test_a_real_system_font_fits_the_line(name, letters):
    if name not in fonts._installed():
        pytest.skip(f"{name} is not installed")
    assert drawn(letters[0]) != drawn(letters[1])
    assert 16 <= text.render(letters[0], 20, "regular", theme.LIGHT).width <= 26
