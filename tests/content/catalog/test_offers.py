"""What a class offers at each level, and creatures that are only summoned."""

import pytest

from game.content.catalog import load_catalog
from game.model.errors import BadInput
from tests.support.sheets import catalog_from

MONK = """
[hero.monk]
class = "monk"
powers = ["anvil_stroke", "elsewhere"]

[class.monk]
hp = 10
hp_per_level = 4
surges = 6
offers = [{}]
"""
OFFERS = '{ level = 3, powers = "Red Ribbon", traits = "cheap_shot" }, { level = 1, powers = "anvil_stroke" }'


def monks(offers=OFFERS):
    return catalog_from("d20", MONK.format(offers))


def test_an_authors_class_has_offers_in_order_of_level():
    offers = [(offer.level, offer.pick, offer.choices) for offer in monks().offers("monk")]
    assert offers == [(1, 1, ("anvil_stroke",)), (3, 1, ("cheap_shot", "red_ribbon"))]


def test_a_heros_picks_are_the_offers_that_it_has():
    assert monks().picks("monk") == ["anvil_stroke"]


def test_a_hero_built_with_other_picks_at_another_level_keeps_what_is_not_offered():
    monk = monks().with_picks("monk", ["red ribbon", "cheap_shot"], level=3)
    assert (monk.hp, [trait.name for trait in monk.traits]) == (28, ["Cheap Shot"])
    assert [power.key for power in monk.powers if power.group == "power"] == ["elsewhere", "red_ribbon"]


@pytest.mark.parametrize(("kind", "cause"), [("monk", 'Did you mean "red_ribbon"'), ("wolf", "has no class")])
def test_only_what_is_offered_can_be_picked(kind, cause):
    with pytest.raises(BadInput, match=cause):
        monks().with_picks(kind, ["red_ribon"])


@pytest.mark.parametrize(
    ("offers", "message"),
    [
        ('{ level = 1, powers = "anvil_strke" }', '"offers.powers": unknown power "anvil_strke". Did you mean'),
        ('{ level = 1, traits = "anvil_stroke" }', '"offers.traits": unknown trait "anvil_stroke"'),
        ('{ powers = "anvil_stroke" }', '"offers.level": it is missing'),
        ('{ level = 0, powers = "anvil_stroke" }', '"offers.level": 0 is out of range'),
        ("{ level = 2 }", '"offers": an offer of level 2 is empty'),
        (
            '{ level = 2, pick = 2, powers = "elsewhere" }',
            '"offers.pick": an offer of level 2 picks 2, and lists only 1',
        ),
        (OFFERS + ', { level = 5, powers = "red_ribbon" }', '"offers": "red_ribbon" is offered twice'),
    ],
)
def test_a_mistake_in_an_offer_is_named(offers, message):
    with pytest.raises(BadInput) as caught:
        monks(offers)
    assert f'own.toml: class "monk", key {message}' in str(caught.value)


def test_a_summoned_creature_is_not_a_recruit():
    catalog = catalog_from("d20", "[monster.wisp]\nsummoned = true\n[monster.rat]")
    assert "wisp" in catalog.creatures and "wisp" not in catalog.recruits and "rat" in catalog.recruits


def test_a_rule_set_without_classes_offers_nothing_and_recruits_everyone():
    catalog = load_catalog("glance")
    assert catalog.offers("swordsman") == () and catalog.recruits == catalog.creatures
