"""Built heroes: their picks, their items, and their creatures in a battle."""

from random import Random

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.content import heroes
from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.model.commands import Charge, Place, React, Run, Shift, Use, Walk
from game.model.errors import BadInput
from game.model.heroes import TIERS, item_power_key
from game.saves.reading import read_battle
from game.saves.record import Record
from game.saves.writing import write_battle
from tests.support.d20 import bundled
from tests.support.preview_checks import Checker
from tests.support.random_play import random_command
from tests.support.sheets import catalog_from

CATALOG = load_catalog("d20")
BUILDS = [build.kind for listed in heroes.builds(CATALOG).values() for build in listed]


def hero(kind="reaver", level=1, *items, **changes):
    return replace(heroes.new_hero(CATALOG, kind, level), items=items, **changes)


def fielded(*members):
    return load_map("mirror").rebuild(warbands={"red": members, "blue": ["goblin"]}).playable()


def test_there_are_seven_classes_of_two_builds():
    assert [len(listed) for listed in heroes.builds(CATALOG).values()] == [2] * 7


@pytest.mark.parametrize("kind", BUILDS)
def test_a_new_hero_of_level_2_is_its_ready_made_one_and_one_of_level_6_has_its_veterans_numbers(kind):
    built, ready = CATALOG.creature(hero(kind, 2)), bundled(kind)
    assert {power.key for power in built.powers} == {power.key for power in ready.powers}
    assert (built.hp, built.ac, built.points, built.powers[0]) == (ready.hp, ready.ac, ready.points, ready.powers[0])
    built, ready = CATALOG.creature(hero(kind, 6)), bundled(f"veteran_{kind}")
    assert (built.hp, built.ac, built.fortitude, built.will) == (ready.hp, ready.ac, ready.fortitude, ready.will)


@pytest.mark.parametrize("kind", BUILDS)
def test_any_legal_mix_of_picks_and_items_builds(kind):
    random, built = Random(kind), hero(kind, 6)
    for key in [key for offer in CATALOG.offers(kind) for key in offer.choices]:
        item = random.choice([item for item in CATALOG.items if heroes.can_use(CATALOG, built, item)])
        built = heroes.equip(CATALOG, heroes.with_pick(CATALOG, built, key), item).hero
        heroes.check_hero(CATALOG, built)
        assert key in built.picks and item in built.items and not heroes.open_offers(CATALOG, built)


def test_a_hero_with_no_ranged_weapon_throws_stones_for_a_pick_that_needs_one():
    catalog = catalog_from("d20", '[hero.thug]\nclass = "ranger"')
    thug = heroes.with_pick(catalog, heroes.new_hero(catalog, "thug"), "pinning_arrow")
    assert catalog.creature(thug).power("pinning_arrow").range == 5


def test_equal_heroes_share_one_creature_and_others_do_not_share_a_kind():
    assert CATALOG.creature(hero()) is CATALOG.creature(hero())
    variants = hero(), hero(name="Other"), hero("reaver", 2), hero("reaver", 1, "burr_coat")
    assert len({CATALOG.creature(each).kind for each in variants}) == len(variants)


def test_a_daily_power_is_counted_under_the_same_key_after_any_change():
    text = '[item.charm]\nslot = "trinket"\ntraits.powers = { usage = "daily", action = "minor", always.heal = 5 }'
    catalog, first = catalog_from("d20", text), hero("reaver", 2, "charm", "bell_metal", "fire_flask")

    def keys(one):
        creature = catalog.creature(one)
        return {each.pool or each.key for each in creature.powers + creature.shared_powers if each.usage == "daily"}

    assert len(keys(first)) == 4 and keys(first) == keys(replace(first, name="Later", level=3, items=first.items[::-1]))


def test_heroes_of_one_name_or_named_like_a_kind_fight_and_are_saved(tmp_path):
    party = hero(name="狼/Ω"), hero("wizard", name="狼/Ω"), hero(name="狼/Ω"), hero("cleric", name="Goblin")
    with Battle(fielded(*party)) as battle:
        write_battle(tmp_path / "save", Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person")))
    scenario = read_battle(tmp_path / "save").record.scenario
    assert [unit.name for unit in scenario.units] == ["狼/Ω", "狼/Ω 2", "狼/Ω 3", "Goblin", "Goblin 2"]
    assert [scenario.creatures[unit.kind] for unit in scenario.units] == list(map(CATALOG.creature, (*party, "goblin")))


def test_a_built_hero_is_refused_by_name_under_other_rules():
    with pytest.raises(BadInput, match='unknown glance hero "reaver"'):
        load_map("mirror").rebuild("glance", {"red": [hero()]})


def test_new_heroes_differ_in_initial_color_and_emblem():
    party = []
    for _ in range(8):
        party.append(heroes.new_hero(CATALOG, "reaver", others=party))
    assert all(
        len(set(each)) == 8 for each in zip(*[(h.name[0], h.look.color, h.look.emblem) for h in party], strict=True)
    )


def test_a_new_level_opens_its_offer_and_a_lower_one_takes_its_pick_away():
    raised = heroes.with_level(CATALOG, hero("reaver", 2), 3)
    assert [offer.level for offer in heroes.open_offers(CATALOG, raised)] == [3]
    picked = heroes.with_pick(CATALOG, raised, "By the Collar")
    assert not heroes.open_offers(CATALOG, picked) and heroes.with_level(CATALOG, picked, 2) == hero("reaver", 2)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"picks": ("anvil_stroke",)}, "needs level 2"),
        ({"picks": ("clear_the_ring", "running_start")}, "only 1 of these"),
        ({"picks": ("elsewhere",)}, 'unknown fighter power or trait "elsewhere"'),
        ({"items": ("hazel_switch",)}, "Needs spells"),
        ({"items": ("glue_pot",) * 3}, "the limit is 2"),
        ({"items": ("glue_pit",)}, 'Did you mean "glue_pot"'),
        ({"name": " "}, "no name"),
    ],
)
def test_a_hero_that_no_player_could_build_is_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        heroes.check_hero(CATALOG, replace(hero(), **changes))


@pytest.mark.parametrize("kind", BUILDS)
def test_every_build_has_two_items_or_more_of_each_tier_for_attack_armor_trinket_and_potion(kind):
    for tier in TIERS:
        one = hero(kind, 2 * tier)
        slots = [
            each.slot for each in CATALOG.items.values() if each.tier == tier and heroes.suits(CATALOG, one, each.key)
        ]
        counts = [slots.count("weapon") + slots.count("implement"), *map(slots.count, ("armor", "trinket", "potion"))]
        assert min(counts) >= 2, (tier, counts)


def test_equipping_gives_back_what_a_full_slot_held():
    assert heroes.equip(CATALOG, hero("reaver", 1, "first_word"), "boar_spear") == (
        hero("reaver", 1, "boar_spear"),
        "first_word",
    )
    stocked = hero("reaver", 1, "glue_pot", "fire_flask")
    assert heroes.equip(CATALOG, stocked, "healing_potion").replaced == "glue_pot"
    assert heroes.equip(CATALOG, stocked, "healing_potion", "fire_flask").hero.items == ("glue_pot", "healing_potion")


def test_each_use_of_a_potion_takes_one_away_and_leaves_the_other_full():
    carrier, key = hero("reaver", 2, "healing_potion", "healing_potion"), item_power_key("healing_potion")
    assert (CATALOG.creature(carrier).power(key).usage, CATALOG.creature(carrier).power(key).uses) == ("daily", 2)
    after = heroes.use_up_potions(CATALOG, carrier, [key, "seeing_red"])
    assert after == (hero("reaver", 2, "healing_potion"), ("seeing_red",), ("healing_potion",))


def test_the_previews_of_heroes_with_items_are_true():
    checker, random, left = Checker(), Random(1), list(CATALOG.items)
    while left:
        party = []
        for kind in random.sample(BUILDS, 6):
            one = hero(kind, 1)
            for item in list(left):
                if heroes.suits(CATALOG, one, item) and not (worn := heroes.equip(CATALOG, one, item)).replaced:
                    one = worn.hero
                    left.remove(item)
            party.append(CATALOG.creature(one))
        wanted = [power.key for each in party for power in each.powers if power.key.startswith("item:")]
        with Battle(brawl(party), len(left)) as battle:
            for _ in range(40):
                if battle.prompt:
                    command = random_command(battle, random, wanted)
                    if isinstance(command, Walk | Shift | Run | Charge | Use | React | Place):
                        checker.check(battle, command)
                    battle.apply(command)
    checker.assert_unbiased()
    assert checker.seen["roll"] > 10


def brawl(party):
    """Two rows of three, face to face."""
    plain = fielded(*["goblin"] * 5)
    units = [
        replace(unit, kind=creature.kind, side=plain.sides[at % 2], square=(9 + at % 2, 6 + at // 2))
        for at, (unit, creature) in enumerate(zip(plain.units, party, strict=True))
    ]
    summoned = CATALOG.with_summons(kind for creature in party for kind in creature.summons)
    return replace(plain, creatures=summoned | {each.kind: each for each in party}, units=tuple(units), zones={})
