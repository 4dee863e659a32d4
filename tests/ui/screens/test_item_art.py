from types import SimpleNamespace

from game.content.catalog import load_catalog
from game.model.heroes import SLOTS
from game.paths import ASSETS
from game.ui.screens.heroes.item_art import picture_name

ITEMS = load_catalog("d20").items.values()


def test_each_bundled_item_has_its_own_picture_and_an_authors_has_that_of_its_slot():
    assert [picture_name(item) for item in ITEMS] == [item.key for item in ITEMS]
    others = {picture_name(SimpleNamespace(key="an_authors", slot=item.slot, needs=item.needs)) for item in ITEMS}
    assert others == {"any_ranged_weapon", *(f"any_{slot}" for slot in SLOTS)}
    assert others | {item.key for item in ITEMS} == {path.stem for path in (ASSETS / "items").glob("*.svg")}
