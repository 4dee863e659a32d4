import pytest

from game.content.maps import load_map
from tests.support.map_forms import FORMS, GROUND, UNITS, saved
from tests.support.tiled_maps import terrain_of, units_of


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_terrain_and_units(tmp_path, form):
    loaded = load_map(saved(tmp_path, FORMS[form]))
    assert (terrain_of(loaded), units_of(loaded), loaded.problems) == (GROUND, UNITS, ())


@pytest.mark.parametrize("form", ["csv", "json", "templates", "class defaults"])
def test_a_text_editor_and_an_odd_folder_change_nothing(tmp_path, form):
    path = saved(
        tmp_path / "mes cartes [été]", FORMS[form], lambda text: f"\n{text}\n".replace("\n", "\r\n").encode("utf-8-sig")
    )
    loaded = load_map(path)
    assert (terrain_of(loaded), units_of(loaded), loaded.problems) == (GROUND, UNITS, ())
