"""An author's items."""

import pytest

from game.content.catalog import load_catalog
from game.model.errors import BadInput
from tests.support.sheets import catalog_from

CLERIC = load_catalog("d20").creature("cleric")


def with_item(item, hero="cleric"):
    return catalog_from(
        "d20", f'[hero.own]\nbased_on = "{hero}"\nitems = "Gift"\n[item.gift]\n{item}'.replace(";", "\n")
    )


def differences(creature):
    def numbers(one):
        attacks = {key: one.power(key).attack for key in ("melee", "ranged", "guiding_ember")}
        return {key: getattr(one, key) for key in ("ac", "fortitude", "reflex", "will")} | {
            key: attack.bonus + attack.damage[0].roll.bonus for key, attack in attacks.items()
        }

    return {
        key: value - numbers(CLERIC)[key] for key, value in numbers(creature).items() if value != numbers(CLERIC)[key]
    }


@pytest.mark.parametrize(
    ("item", "changed"),
    [
        ('slot = "weapon"', {"melee": 2, "ranged": 2}),
        ('slot = "Weapon"; for = "melee"', {"melee": 2}),
        ('slot = "implement"', {"guiding_ember": 2}),
        ('slot = "armor"', {"ac": 1}),
        ('slot = "trinket"', {"fortitude": 1, "reflex": 1, "will": 1}),
    ],
)
def test_a_bonus_goes_where_its_slot_says(item, changed):
    assert differences(with_item(f"{item}; bonus = 1").creature("own")) == changed


def test_an_item_gives_its_bearer_a_weapon_traits_powers_and_points():
    item = 'slot = "weapon"; points = 7; melee = "pike"; traits.bonus.speed = 1; powers = ["elsewhere", { damage = 5 }]'
    own = with_item(item).creature("own")
    assert (own.power("melee").name, own.power("melee").range, own.points) == ("Gift", 2, CLERIC.points + 7)
    assert [trait.name for trait in own.traits] == ["Gift"] and own.power("elsewhere")
    assert own.power("item:gift:2").attack.bonus == 5  # by Wisdom, its highest score


def test_the_description_is_generated():
    item = with_item('slot = "armor"; bonus = 1; powers = { action = "automatic", trigger = "hit", always.damage = 2 }')
    assert item.items["gift"].description == "+1 to AC. Trigger: An attack hits you. Effect: The target takes 2 damage."


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("bonus = 1", 'key "slot": it is missing'),
        ('slot = "armour"; bonus = 1', 'Did you mean "armor"'),
        ('slot = "armor"', "this item does nothing"),
        ('slot = "armor"; bonus = 1; tier = 4', 'key "tier": 4 is out of range'),
        ('slot = "potion"; traits.bonus.speed = 1', "a potion has one power"),
        ('slot = "armor"; melee = "pike"', 'only a "weapon" has'),
        ('slot = "weapon"; ranged = "pike"', "this weapon has no range"),
        ('slot = "weapon"; melee.damage = "4d6"', "the limit is 3"),
        ('slot = "armor"; bonus = 1; for = ["light armor", "heavy armor"]', "no hero has all"),
    ],
)
def test_a_mistake_in_an_item_is_named_though_nobody_carries_it(item, message):
    with pytest.raises(BadInput) as caught:
        catalog_from("d20", f"[item.gift]\n{item}".replace(";", "\n"))
    assert 'own.toml: item "gift"' in str(caught.value) and message in str(caught.value)


def test_a_hero_in_a_file_cannot_fill_a_slot_twice():
    with pytest.raises(BadInput, match='hero "own", key "items": it has 2 of the slot "armor"'):
        catalog_from("d20", '[hero.own]\nbased_on = "rogue"\nitems = ["eelskin", "burr coat"]')
