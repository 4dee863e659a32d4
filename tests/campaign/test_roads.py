"""Roads, branches, rewards, levels and recruits."""

from math import dist

import pytest
from msgspec.structs import replace

from game.campaign import members, play
from game.campaign.adventure import load_adventure
from game.campaign.battles import draft_of, road_battle
from game.campaign.roads import offered_roads, ready_party
from game.campaign.run import Chapter
from game.content import heroes
from game.model.errors import Illegal
from tests.support.custom_maps import write_map
from tests.support.runs import DUEL, PARTY, begun, fought, next_scenario, set_out, setup_of

CAMPAIGN = load_adventure("campaign")


def test_the_campaign_has_three_regions_that_end_in_a_boss_and_goes_from_level_1_to_6():
    regions = {stage.region: stage for stage in CAMPAIGN.stages}
    assert [bool(last.roads[0].boss) for last in regions.values()] == [True] * 3
    assert all(len(stage.roads) in (2, 3) for stage in CAMPAIGN.stages if stage not in regions.values())
    assert [CAMPAIGN.party.level, *(stage.level for stage in CAMPAIGN.stages if stage.level)] == [1, 2, 3, 4, 5, 6]


def test_a_seed_gives_the_same_roads_and_another_seed_others():
    first, again, other = (offered_roads(CAMPAIGN, replace(begun(CAMPAIGN, seed), stage=1)) for seed in (1, 1, 2))
    assert first == again
    assert not {road.request for road in first} & {road.request for road in other}
    assert len({road.request.theme for road in first}) == len({road.request.family for road in first}) == 3


@pytest.mark.parametrize("seed", range(5))
def test_harder_roads_pay_in_better_items_that_someone_can_use(seed):
    run = replace(begun(CAMPAIGN, seed), stage=1)
    low, medium, high = (road.reward for road in offered_roads(CAMPAIGN, run))
    items = CAMPAIGN.catalog.items
    assert not low.one_of
    assert {items[key].tier for key in medium.one_of + medium.items} == {1}
    assert [items[key].tier for key in high.one_of] == [2, 2, 2]
    assert all(any(heroes.suits(CAMPAIGN.catalog, hero, key) for hero in run.heroes) for key in high.one_of)


def test_a_road_avoids_the_layout_of_a_recent_win_and_a_loss_rerolls_nothing():
    run = replace(begun(CAMPAIGN), stage=1)
    first, *others = offered_roads(CAMPAIGN, run)
    assert draft_of(CAMPAIGN, first.request).ground.layout == first.layout
    won = Chapter(stage=0, title="", layout=first.layout)
    assert first.layout not in [road.layout for road in offered_roads(CAMPAIGN, replace(run, story=(won,)))]
    assert offered_roads(CAMPAIGN, replace(run, story=(replace(won, won=False),), lost_roads=(0,))) == others


def test_a_party_that_is_short_finds_a_recruit_on_the_safest_road():
    run = replace(begun(CAMPAIGN), stage=1)
    assert not any(road.reward.recruit for road in offered_roads(CAMPAIGN, run))
    roads = offered_roads(CAMPAIGN, replace(run, party=run.party[1:]))
    assert [road.danger for road in roads if road.reward.recruit] == ["low"]


def test_a_recruit_joins_at_the_partys_level_in_place_of_the_dead(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + "reward = { recruit = true }\nlevel = 3\n" + DUEL)
    assert not fought(adventure, run).recruits
    run = fought(adventure, run, left={"Bo": "died"})
    with pytest.raises(Illegal, match="name of its own"):
        play.take_recruit(adventure, run, 1, "ADA")
    run = play.take_recruit(adventure, run, 1, "Cy")
    assert [(hero.name, hero.level) for hero in run.heroes] == [("Ada", 3), ("Cy", 3)]
    assert run.story[0].joined == ("Cy",)


def test_a_camp_fills_the_party_unless_it_is_fixed(tmp_path):
    stages, died = DUEL + "camp = true\n" + DUEL, {"Bo": "died", "Cy": "died"}
    party = PARTY.replace("}]", '}, { name = "Cy", kind = "rogue" }]')
    assert not fought(*set_out(tmp_path, stages, party + "fixed = true"), left=died).recruits
    adventure, run = set_out(tmp_path, stages, party)
    run = play.take_recruit(adventure, play.take_recruit(adventure, fought(adventure, run, left=died), 0), 0)
    assert (len(run.party), len(run.story[0].joined), play.phase(adventure, run)) == (3, 2, "camp")


def test_on_a_map_the_toughest_hero_starts_nearest_to_the_enemy(tmp_path):
    frail_first = '[party]\nheroes = [{ name = "Bo", kind = "wizard" }, { name = "Ada", kind = "fighter" }]'
    scenario = next_scenario(*set_out(tmp_path, party=frail_first))
    ada, bo, goblin = (setup_of(scenario, name).square for name in ("Ada", "Bo", "Goblin"))
    assert dist(ada, goblin) < dist(bo, goblin)


def test_the_choices_after_a_win_come_in_order(tmp_path):
    reward = 'reward = { one_of = ["bent penny", "burr coat"] }\nlevel = 3\ncamp = true\n'
    adventure, run = set_out(tmp_path, DUEL + reward + DUEL)
    run = fought(adventure, run)
    with pytest.raises(Illegal):
        play.take_reward(adventure, run, "war_drum")
    run = play.take_reward(adventure, run, "burr_coat", 0)
    assert (play.phase(adventure, run), run.heroes[0].items, run.pack) == ("level", ("burr_coat",), ())
    run = play.pick(adventure, play.pick(adventure, run, 0, "splitting_wedge"), 1, "floor_of_glass")
    assert play.phase(adventure, run) == "camp"
    scenario = next_scenario(adventure, play.leave_camp(adventure, run))
    assert scenario.creatures[setup_of(scenario, "Ada").kind].power("splitting_wedge")


def test_a_level_adds_hit_points_and_heals_no_wound(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + "level = 3\n" + DUEL)
    now = members.condition(adventure.catalog, fought(adventure, run, Ada={"hp": 30, "surges": 0}).party[0])
    assert (now.hp, now.creature.hp) == (36, 41)


BRANCHES = f"""
{DUEL}if_lost = "the cells"
road = [{{ name = "On" }}, {{ name = "Home", next = "End" }}]
{DUEL}name = "Gate"
next = "end"
[[stage]]
name = "The Cells"
after = "You pick the lock."
reward = {{ surges = 1 }}
next = "gate"
"""


def test_roads_branch_on_a_choice_and_on_a_loss(tmp_path):
    adventure, run = set_out(tmp_path, BRANCHES)
    assert fought(adventure, run).stage == 1
    assert fought(adventure, run, road=1).outcome == "won"
    run = fought(adventure, run, won=False)
    run = play.take_road(adventure, run, *offered_roads(adventure, run))
    assert (run.stage, run.story[-1].text, run.party[0].surges_used, run.next_battle) == (1, "You pick the lock.", 1, 2)


def test_a_road_that_leads_back_pays_only_once(tmp_path):
    adventure, run = set_out(tmp_path, DUEL + 'name = "Again"\nnext = "again"\nreward = { items = "bent penny" }')
    assert fought(adventure, fought(adventure, run)).pack == ("bent_penny",)


def test_the_difficulty_changes_only_the_enemies_hit_points(tmp_path):
    def hit_points(difficulty):
        scenario = next_scenario(*set_out(tmp_path, difficulty=difficulty))
        return [scenario.creatures[setup_of(scenario, name).kind].hp for name in ("Ada", "Goblin")]

    (ada, mild), (same, standard), (still, harsh) = map(hit_points, ("mild", "standard", "harsh"))
    assert ada == same == still
    assert mild < standard < harsh


def test_the_party_replaces_a_maps_heroes_and_its_other_allies_stay(tmp_path):
    units = [("goblin", "monsters", ""), ("rogue", "Heroes", "Old"), ("wolf", "Heroes", "Pup")]
    write_map(tmp_path / "pack.tmx", units)
    scenario = next_scenario(*set_out(tmp_path, '[[stage]]\nmap = "PACK.tmx"'))
    assert sorted(setup.name for setup in scenario.units if setup.side != "monsters") == ["Ada", "Bo", "Pup"]


def test_a_generated_battle_is_sized_for_the_rested_party_and_its_danger(tmp_path):
    (tmp_path / "own.toml").write_text('[item.lucky_hat]\nslot = "trinket"\ntraits = { bonus = { ac = 1 } }')
    stage = '[[stage]]\ntheme = "woods"\nfamily = "hill clans"\nobjective = "defeat"\ndanger = "{}"\n'
    party = PARTY + 'size = 4\nitems = "lucky hat"'
    adventure, run = set_out(tmp_path, stage.format("low"), party, 'content = "own.toml"')

    def enemies(scenario):
        return [setup for setup in scenario.units + scenario.reserve_units if setup.side == "monsters"]

    def hit_points(scenario):
        return sum(setup.hp or scenario.creatures[setup.kind].hp for setup in enemies(scenario))

    rested = next_scenario(adventure, run)
    tired = replace(run, party=tuple(replace(member, damage=9, surges_used=99) for member in run.party))
    tired = next_scenario(adventure, play.equip(adventure, tired, 0, "lucky_hat"))
    assert enemies(tired) == enemies(rested)
    assert (setup_of(tired, "Ada").surges, len(tired.retreats)) == (0, 1)
    assert "Lucky Hat" in [trait.name for trait in tired.creatures[setup_of(tired, "Ada").kind].traits]
    assert hit_points(next_scenario(*set_out(tmp_path, stage.format("high"), PARTY + "size = 4"))) > hit_points(rested)


def test_each_battle_has_dice_of_its_own_that_a_reload_keeps(tmp_path):
    adventure, run = set_out(tmp_path)
    runs = run, run, fought(adventure, run, won=False)
    first, reloaded, second = (road_battle(adventure, each, *offered_roads(adventure, each)).seed for each in runs)
    assert first == reloaded != second


def test_a_party_needs_its_size_and_distinct_names():
    run, party = play.new_run(CAMPAIGN, 1), ready_party(CAMPAIGN, 1)
    assert len({CAMPAIGN.catalog.build(hero.kind).class_name for hero in party}) == 4
    for wrong in party[:3], [*party[:3], replace(party[3], name=party[0].name.upper())]:
        with pytest.raises(Illegal):
            play.begin(CAMPAIGN, run, wrong)
