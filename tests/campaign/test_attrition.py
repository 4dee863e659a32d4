"""What a battle costs a party, and what comes back."""

import pytest

from game.campaign import play
from game.campaign.roads import offered_roads
from game.model.errors import Illegal
from game.model.heroes import item_power_key
from tests.support.runs import DUEL, PARTY, fought, next_scenario, set_out, setup_of

FULL_HP, SURGE, SURGES = 35, 8, 11
POTION = item_power_key("healing_potion")


def names(members):
    return [member.hero.name for member in members]


def test_after_a_battle_a_hero_spends_the_surges_that_it_can_use_in_full(tmp_path):
    adventure, run = set_out(tmp_path)
    run = fought(adventure, run, Ada={"hp": FULL_HP - 2 * SURGE - 3, "surges": SURGES - 1})
    ada = setup_of(next_scenario(adventure, run), "Ada")
    assert (ada.hp, ada.surges, run.story[0].cost.surges) == (FULL_HP - 3, SURGES - 3, 3)
    ada = setup_of(next_scenario(adventure, play.spend_surge(adventure, run, 0)), "Ada")
    assert (ada.hp, ada.surges) == (FULL_HP, SURGES - 4)


def test_without_surges_wounds_stay(tmp_path):
    adventure, run = set_out(tmp_path)
    run = fought(adventure, run, Ada={"hp": -3, "surges": 0})
    assert setup_of(next_scenario(adventure, run), "Ada").hp == 1
    with pytest.raises(Illegal, match="no surge"):
        play.spend_surge(adventure, run, 0)


def test_a_daily_stays_spent_and_an_encounter_power_comes_back(tmp_path):
    adventure, run = set_out(tmp_path, DUEL * 3)
    run = fought(adventure, run, spent={"Ada": ("anvil_stroke", "clear_the_ring", "second_wind")})
    run = fought(adventure, run)
    assert setup_of(next_scenario(adventure, run), "Ada").spent == ("anvil_stroke",)
    assert [chapter.cost.dailies for chapter in run.story] == [("Anvil Stroke",), ()]


def test_a_camp_brings_back_all_but_potions(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + "camp = true\n" + DUEL)
    run = fought(adventure, run, Ada={"hp": 1, "surges": 0}, spent={"Ada": ("anvil_stroke",), "Bo": (POTION,)})
    assert play.phase(adventure, run) == "camp"
    ada = setup_of(next_scenario(adventure, play.leave_camp(adventure, run)), "Ada")
    assert (ada.hp, ada.surges, ada.spent) == (FULL_HP, SURGES, ())
    assert (run.heroes[1].items, run.story[0].cost.potions) == ((), ("healing_potion",))


def test_a_new_potion_is_full(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + 'reward = { items = ["healing potion", "healing potion"] }\n' + DUEL)
    run = fought(adventure, run, spent={"Bo": (POTION,)})
    assert [hero.items for hero in run.heroes] == [("healing_potion",)] * 2
    assert setup_of(next_scenario(adventure, run), "Bo").spent == ()


def test_an_items_daily_stays_spent_when_it_changes_hands(tmp_path):
    adventure, run = set_out(tmp_path, DUEL * 3, PARTY + 'items = "tin whistle"')
    whistle = item_power_key("tin_whistle")
    run = fought(adventure, play.equip(adventure, run, 0, "tin_whistle"), spent={"Ada": (whistle,)})
    run = fought(adventure, play.unequip(adventure, run, 0, "tin_whistle"))
    assert setup_of(next_scenario(adventure, play.equip(adventure, run, 1, "tin_whistle")), "Bo").spent == (whistle,)


def test_swapping_a_pick_needs_a_camp(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + "camp = true\n" + DUEL)
    with pytest.raises(Illegal):
        play.pick(adventure, run, 0, "toll_gate")
    picks = play.pick(adventure, fought(adventure, run), 0, "toll_gate").heroes[0].picks
    assert "toll_gate" in picks
    assert "anvil_stroke" not in picks


def test_the_dead_stay_dead_and_leave_their_items(tmp_path):
    run = fought(*set_out(tmp_path, DUEL + "camp = true\n" + DUEL), left={"Bo": "died"})
    assert (names(run.party), names(run.fallen), run.pack) == (["Ada"], ["Bo"], ("healing_potion",))


@pytest.mark.parametrize(
    ("ending", "survivors"),
    [
        ({"Bo": {"hp": -2}}, ["Ada", "Bo"]),
        ({"left": {"Bo": "fell"}}, ["Ada", "Bo"]),
        ({"won": False, "Bo": {"hp": -2}}, ["Ada"]),
        ({"won": False, "left": {"Bo": "fell"}}, ["Ada"]),
        ({"won": False, "left": {"Ada": "retreated", "Bo": "retreated"}}, ["Ada", "Bo"]),
        ({"won": False, "resigned": True, "left": {"Bo": "retreated"}}, ["Bo"]),
        ({"won": False, "left": {"Ada": "routed", "Bo": "routed"}, "Bo": {"hp": 0}}, ["Ada"]),
    ],
)
def test_who_lives(tmp_path, ending, survivors):
    assert names(fought(*set_out(tmp_path), **ending).party) == survivors


def test_one_who_fell_into_a_chasm_has_lost_all_its_hit_points(tmp_path):
    run = fought(*set_out(tmp_path), left={"Ada": "fell"})
    assert run.party[0].surges_used == (FULL_HP - 1) // SURGE


def test_a_lost_battle_costs_surges_its_reward_and_its_road(tmp_path):
    stage = DUEL + 'reward = { items = "bent penny" }\nlevel = 3\nroad = [{ name = "High" }, { name = "Low" }]\n'
    adventure, run = set_out(tmp_path, stage + DUEL)
    run = fought(adventure, run, won=False)
    assert ([member.surges_used for member in run.party], run.pack, run.level) == ([2, 2], (), 2)
    assert [road.name for road in offered_roads(adventure, run)] == ["Low"]
    run = fought(adventure, run, won=False)
    assert [road.name for road in offered_roads(adventure, run)] == ["Low"]
    assert play.phase(adventure, fought(adventure, run, won=False)) == "lost"


def test_a_run_is_lost_with_its_last_hero(tmp_path):
    adventure, run = set_out(tmp_path)
    assert play.phase(adventure, fought(adventure, run, won=False, resigned=True)) == "lost"


def test_the_computer_saves_dailies_until_the_battle_before_a_camp_or_the_end(tmp_path):
    adventure, run = set_out(tmp_path, DUEL * 2 + "camp = true\n" + DUEL * 2)
    saving = []
    while not run.outcome:
        run = play.leave_camp(adventure, run) if run.camping else run
        saving.append(next_scenario(adventure, run).saves_dailies)
        run = fought(adventure, run)
    assert saving == ["heroes", None, "heroes", None]
