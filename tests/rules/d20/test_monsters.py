"""The bundled monsters: each family's trick, each boss's change, and the computer's use of their powers."""

import pytest
from msgspec.structs import replace

from game.ai.levels import computer
from game.battle import Battle
from game.content.catalog import load_catalog
from game.model.commands import Decline, EndTurn, Place, Shift
from game.model.events import Used
from game.model.prompts import Acting, Placing
from tests.support.d20 import bundled, dummy, forecast, has, lost
from tests.support.diagrams import attackers, only, pass_until, play, scenario_from, start_turns, unit, use

CATALOG = load_catalog("d20")
MONSTERS = [kind for kind, creature in CATALOG.recruits.items() if not creature.hero]
FOES = ("wizard", "fighter", "ranger", "paladin"), ("orc_raider", "iron_sentry", "wolf", "orc_raider")
HIT, MISS = 19, 1


def scenario(diagram, kinds, **more):
    """Everyone who is not in `kinds` is a dummy of 100 hit points. Summons work."""
    everyone = {letter: dummy(hp=100) for letter in diagram if letter.isalpha()} | kinds
    drawn = scenario_from(diagram, kinds=everyone, **more)
    summoned = [kind for creature in drawn.creatures.values() for kind in creature.summons]
    return replace(drawn, creatures={**drawn.creatures, **CATALOG.with_summons(summoned)})


def fight(diagram, kinds, order="", **more):
    battle = Battle(scenario(diagram, kinds, **more))
    start_turns(battle, order)
    return battle


def decline_choices(battle):
    while not isinstance(battle.prompt, Acting):
        battle.apply(Decline())


def usable(battle, power, *targets):
    return not battle.refusal(use(battle, power, *targets))


def figure(battle, name):
    worn = [status.figure for status in unit(battle, name).capabilities.status_effects if status.figure]
    return worn[-1] if worn else unit(battle, name).creature.figure


def nearly_bloodied(kind):
    return {"x": bundled(kind).hp // 2 + 1}


def family(kind):
    return bundled(kind).role.partition("(")[2].rstrip(")")


def test_there_are_forty_monsters_of_levels_1_to_8_each_in_a_family():
    assert len(MONSTERS) >= 40 and all(map(family, MONSTERS))
    assert {int(bundled(kind).role.split()[1]) for kind in MONSTERS} == set(range(1, 9))


def test_the_role_line_names_the_family_only_if_there_is_one(tmp_path):
    (file := tmp_path / "own.toml").write_text('[monster.bee]\nfamily = "Hive"\n[monster.stray]\n')
    creatures = load_catalog("d20", file).creatures
    assert (creatures["bee"].role, creatures["stray"].role) == ("Level 1 skirmisher (Hive)", "Level 1 skirmisher")


def test_the_warbands_of_the_families_come_after_those_that_maps_are_given():
    assert list(CATALOG.warbands)[:4] == ["company", "raiders", "restless", "wanderers"]


@pytest.mark.parametrize("kind", MONSTERS)
def test_the_computer_uses_every_power_of_a_monster(kind):
    monster = bundled(kind)
    unused = {power.key for power in monster.powers + monster.shared_powers if power.group == "power"}
    size, gap = monster.size, "." * 6
    pair = [f"..{gap}{letter * size}." for letter in "xy" for _ in range(size)]
    rows = [f"AB{gap}z{'.' * size}", *pair, f"CD{gap}{'.' * size}."]
    own = {"x": kind, "y": kind, "z": "goblin"}
    fields = [scenario(" ".join(rows), own | dict(zip("ABCD", foes, strict=True))) for foes in FOES]
    for seed in range(60):
        with Battle(fields[seed % len(fields)], seed) as battle:
            player = computer("normal")
            while unused and battle.prompt:
                used = only(Used, battle.apply(player.choose(battle)))
                unused -= {event.power for event in used if battle.units[event.unit].name in ("x", "y")}
        if not unused:
            break
    assert not unused


def test_the_warren_hits_harder_for_each_of_two_allies_next_to_the_target():
    crowds = "xA. ...", "xA. y..", "xA. yz."
    least = [forecast(fight(diagram, {"x": "warren_knife"}), "x", "melee", "A").least_damage for diagram in crowds]
    assert least[0] < least[1] < least[2]


def test_the_brewers_flasks_break_over_its_own_side():
    battle = fight("A..xy", {"x": "warren_brewer"}, hp={"x": 1})
    play(battle, use(battle, "ranged", "x"), dice=[HIT])
    assert lost(battle, "y") > 0 == lost(battle, "A")


def test_the_bloodied_king_loses_his_heirs_and_his_orders_and_scrabbles():
    battle = fight("Axx.. .xx.. .....", {"x": "warren_king"}, "x", hp=nearly_bloodied("warren_king"))
    assert not usable(battle, "scrabble", "A")
    play(battle, use(battle, "call_the_heirs"))
    pups = [each.name for each in battle.units.values() if each.kind == "warren_pup"]
    pass_until(battle, "A")
    play(battle, use(battle, "melee", "x"), dice=[HIT])
    decline_choices(battle)
    assert pups and not any(unit(battle, name).present for name in pups)
    assert figure(battle, "x") == "warren_king_cornered"
    pass_until(battle, "x")
    assert usable(battle, "scrabble", "A") and not usable(battle, "royal_decree")


def test_the_rot_leaves_a_lasting_cloud_that_hurts_enemies_where_it_died():
    battle = fight("A..xB ....y", {"x": "puffcap"})
    play(battle, use(battle, "ranged", "x"), dice=[HIT])
    pass_until(battle, "A")
    pass_until(battle, "A")
    assert [lost(battle, name) for name in "ABy"] == [0, 10, 0]


def test_a_seed_hatches_on_a_failed_save():
    battle = fight("x..A.", {"x": "spore_spitter"}, "x")
    play(battle, use(battle, "seed_pod", "A"), EndTurn(), dice=[HIT])
    play(battle, EndTurn(), dice=[MISS])
    assert [each.side for each in battle.units.values() if each.kind == "puffcap"] == ["lower"]


def test_the_drowned_hit_harder_once_they_have_dragged_a_hero_from_its_friends():
    battle = fight("x....AB", {"x": "drowned_harpooner"}, "x")
    together = forecast(battle, "x", "ranged", "A").least_damage
    play(battle, use(battle, "reel_in", "A"), Place((2, 0)), dice=[HIT])
    assert forecast(battle, "x", "ranged", "A").least_damage > together


def test_shoving_the_eel_knight_frees_the_hero_that_it_holds():
    battle = fight("..xB ...A", {"x": "eel_knight"}, "xB")
    play(battle, use(battle, "coil_and_carry", "A"), dice=[HIT])
    decline_choices(battle)
    assert has(battle, "A", "grabbed")
    play(battle, EndTurn(), use(battle, "bull_rush", "x"), dice=[HIT])
    if isinstance(battle.prompt, Placing):
        play(battle, Place((1, 0)))
    assert not has(battle, "A", "grabbed")


def test_the_bloodied_admiral_trades_his_guns_for_tentacles():
    battle = fight("A..xx ...xx", {"x": "drowned_admiral"}, "x", hp=nearly_bloodied("drowned_admiral"))
    assert usable(battle, "broadside", "A") and not usable(battle, "tentacles", "A")
    play(battle, EndTurn(), use(battle, "ranged", "x"), dice=[HIT])
    decline_choices(battle)
    pass_until(battle, "x")
    assert usable(battle, "tentacles", "A") and not usable(battle, "broadside", "A")
    assert figure(battle, "x") == "drowned_admiral_unbound"


def wound_up(diagram):
    battle = fight(diagram, {"x": "piston_guard"}, "xA")
    play(battle, use(battle, "build_pressure"), EndTurn())
    return battle


def test_a_clockwork_strikes_a_hero_that_ends_its_turn_in_the_squares_that_it_aims_at():
    battle = wound_up(".Ax.")
    assert lost(battle, "A") == 0
    play(battle, EndTurn())
    assert lost(battle, "A") >= 10


def test_a_wind_up_can_be_dodged():
    battle = wound_up(".Ax.")
    play(battle, Shift(((0, 0),)), EndTurn())
    assert lost(battle, "A") == 0


@pytest.mark.parametrize(("diagram", "broken"), [(".Ax.", False), (".AxB", True)])
def test_only_a_hit_with_advantage_breaks_a_wind_up(diagram, broken):
    battle = wound_up(diagram)
    play(battle, use(battle, "melee", "x"), EndTurn(), dice=[HIT])
    assert lost(battle, "x") > 0 and (lost(battle, "A") == 0) == broken


def test_a_wind_up_spares_the_dying():
    battle = fight("Ax..B", {"x": "piston_guard"}, "xAB", hp={"A": 1})
    play(battle, use(battle, "build_pressure"), use(battle, "melee", "A"), dice=[HIT])
    dying = unit(battle, "A").hp
    play(battle, EndTurn(), dice=[10])
    assert unit(battle, "A").hp == dying < 0


def test_the_bloodied_heart_blows_off_its_plates_and_runs_in_place_of_winding_up():
    battle = fight("Axx .xx", {"x": "foundry_heart"}, "x", hp=nearly_bloodied("foundry_heart"))
    armored = forecast(battle).hit
    assert usable(battle, "stoke_the_furnace") and not usable(battle, "runaway")
    play(battle, EndTurn(), use(battle, "melee", "x"), dice=[HIT])
    decline_choices(battle)
    assert lost(battle, "A") > 0 and forecast(battle).hit > armored and figure(battle, "x") == "foundry_heart_open"
    pass_until(battle, "x")
    assert usable(battle, "runaway") and not usable(battle, "stoke_the_furnace")


@pytest.mark.parametrize(
    ("power", "roll", "cut"), [("ranged", MISS, True), ("ranged", HIT, False), ("cinder_bloom", MISS, False)]
)
def test_the_glass_court_cuts_whoever_misses_it_except_with_an_area(power, roll, cut):
    battle = fight("A...x", {"A": "wizard", "x": "prism_seer"})
    aimed = use(battle, power, "x") if power == "ranged" else use(battle, power, square=(4, 0))
    play(battle, aimed, dice=[roll, roll])
    assert (lost(battle, "A") > 0) == cut


def test_the_warden_throws_back_a_shot_that_misses_its_ally():
    battle = fight("A..yx", {"x": "mirror_warden"})
    assert attackers(battle, play(battle, use(battle, "ranged", "y"), dice=[MISS])) == ["A", "x"]
