from itertools import pairwise, product

import msgspec
import pytest

from game.content.catalog import load_catalog
from game.generator.battles import Enemy, Request, draft_battle
from game.generator.families import load_balance, load_families
from game.generator.ground import OBJECTIVES, THEMES
from game.generator.parties import pick_party
from game.generator.requests import LEVELS, settled
from game.generator.variants import creature_of, split_variant
from game.model.errors import BadInput
from game.rules.registry import NAMES

REQUESTS = [
    Request(seed=seed, rules=NAMES[seed % 3], objective=OBJECTIVES[seed % 5], level=LEVELS[seed % 6])
    for seed in range(10)
]


@pytest.mark.parametrize("rules", NAMES)
def test_every_theme_and_level_has_a_family_of_known_creatures(rules):
    families, creatures = load_families(rules).family.values(), load_catalog(rules).creatures
    for theme, level in product(THEMES, LEVELS):
        assert any(theme in family.themes and family.suits_level(level) for family in families), (theme, level)
    assert {theme for family in families for theme in family.themes} <= set(THEMES)
    assert {kind for family in families for kind in family.kinds} | set(load_balance(rules).kinds) <= set(creatures)


@pytest.mark.parametrize("request_", REQUESTS)
def test_each_force_is_the_one_before_with_one_small_gain(request_):
    forces = draft_battle(request_).forces
    assert forces[0].strength < 0.55 and forces[-1].strength > 1.6
    for weaker, stronger in pairwise(forces):
        assert 1 < stronger.strength / weaker.strength < (1.13 if 0.7 < weaker.strength < 1.3 else 1.3)
        (gained,), lost = set(stronger.enemies) - set(weaker.enemies), set(weaker.enemies) - set(stronger.enemies)
        for before in lost:
            old, new = (creature_of(request_.rules, each.kind) for each in (before, gained))
            assert before.square == gained.square and (before.hp or old.points < new.points or old.minion)


@pytest.mark.parametrize("request_", REQUESTS)
def test_any_force_can_be_played_on_one_board_and_suits_its_objective(request_):
    draft, party = draft_battle(request_), pick_party(request_.seed, request_.rules, request_.level)
    weakest, even, strongest = (draft.scenario(draft.enemies(strength), party) for strength in (0, 1, 9))
    assert weakest.board is even.board is strongest.board and even.sides == ("heroes", "monsters")
    enemies = draft.enemies()
    kinds = {split_variant(enemy.kind)[0] for enemy in enemies}
    assert len(kinds) > 1 and kinds <= set(draft.family.kinds)
    assert 3 <= sum(not creature_of(request_.rules, enemy.kind).minion for enemy in enemies) <= 8
    assert sum(enemy.leader for enemy in enemies) == (request_.objective == "leader")
    assert request_.objective != "survive" or strongest.reserve_units


@pytest.mark.parametrize("boss", load_families("d20").bosses)
def test_a_boss_keeps_its_name_and_has_followers_of_its_family(boss):
    draft = draft_battle(Request(seed=3, boss=boss, level=4, objective="leader"))
    leader, *followers = draft.enemies(0.7)
    assert leader.leader and creature_of("d20", leader.kind).name == load_catalog("d20").creatures[boss].name
    assert len(followers) >= 2 and boss in draft.family.bosses
    assert draft.scenario(draft.enemies(9), pick_party(3, "d20", 4)).units


def test_a_stored_request_and_its_enemies_give_the_same_battle():
    draft, party = draft_battle(Request(seed=5, family="Glass Court", level=1)), pick_party(5, "d20", 1)
    stored = msgspec.json.encode((draft.request, draft.enemies(0.8)))
    request, enemies = msgspec.json.decode(stored, type=tuple[Request, tuple[Enemy, ...]])
    assert draft_battle(request).scenario(enemies, party).units == draft.scenario(draft.enemies(0.8), party).units
    assert {creature_of("d20", enemy.kind).name.split()[0] for enemy in enemies} == {"Lesser"}


def test_naming_what_the_seed_picked_changes_nothing():
    picked = settled(Request(seed=11))
    assert settled(Request(seed=11, theme=f" {picked.theme.upper()}", objective=picked.objective)) == picked


def test_both_warbands_of_an_even_battle_get_a_leader_and_room_for_large_creatures():
    draft = draft_battle(Request(seed=2, even=True, objective="leader"))
    scenario = draft.scenario(draft.warband_enemies([*pick_party(1, "d20", 2), "ogre"]), ["wolf", *["ogre"] * 5])
    assert [unit.leader for unit in scenario.units] == [True, *[False] * 5, True, *[False] * 4]
    assert draft.family.advice not in scenario.briefing


@pytest.mark.parametrize(
    ("wrong", "message"),
    [({"level": 7}, "from 1 to 6, not 7"), ({"family": "waren"}, '"warren"'), ({"boss": "wolf"}, "unknown d20 boss")],
)
def test_a_request_that_cannot_be_met_says_why(wrong, message):
    with pytest.raises(BadInput, match=message):
        draft_battle(Request(seed=1, **wrong))
