import pytest

from game.content.maps import load_map
from game.model.events import Attacked, Damaged, Downed, Healed, LeftBoard, Moved, Revived, RoundBegan, TurnEnded, Used
from game.model.rolls import AttackRoll
from game.simulation.battle_stats import Counts, count_events
from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map

HERO, ALLY, ENEMY = range(3)


@pytest.fixture
def stats_of(tmp_path):
    units = [("fighter", "heroes", ""), ("cleric", "heroes", ""), ("goblin", "monsters", "")]
    scenario = load_map(write_map(tmp_path / "three.tmx", units)).playable()
    return lambda *events: count_events(scenario, events)


def damaged(victim, source, amount):
    return Damaged(victim, source, "attack", (), amount, 1)


def test_only_damage_to_enemies_is_dealt_but_all_damage_is_taken(stats_of):
    hero, ally, enemy = stats_of(
        damaged(ENEMY, HERO, 5), damaged(ALLY, HERO, 3), damaged(ENEMY, None, 2)
    ).units.values()
    assert (hero.damage_dealt, ally.damage_taken, enemy.damage_taken) == (5, 3, 7)


def test_a_stage_is_no_use_of_a_power_but_a_granted_basic_attack_is(stats_of):
    stats = stats_of(
        Used(ALLY, "sling", "action"), Used(ALLY, "cleric/follow_up", "stage"), Used(HERO, "melee", "stage")
    )
    assert [unit.powers_used for unit in stats.units.values()] == [["melee"], ["sling"], []]


def test_healing_counts_for_the_healer(stats_of):
    hero, ally, _ = stats_of(Healed(HERO, ALLY, 6, 9), Healed(HERO, None, 2, 11)).units.values()
    assert (hero.healing, ally.healing) == (2, 6)


def test_a_side_s_hits_are_held_against_its_chances(stats_of):
    stats = stats_of(
        Attacked(HERO, ENEMY, "melee", AttackRoll("critical"), 0.5),
        Attacked(ALLY, ENEMY, "melee", AttackRoll("glance"), 0.25),
        Attacked(ENEMY, HERO, "melee", AttackRoll("miss"), 0.125),
    )
    assert (stats.side_counts("heroes"), stats.side_counts("monsters")) == (
        Counts(attacks=2, hits=1, expected_hits=0.75),
        Counts(attacks=1, hits=0, expected_hits=0.125),
    )


def test_an_escape_is_no_attack(stats_of):
    assert stats_of(Attacked(HERO, ENEMY, "escape", AttackRoll("hit"), 0.5)).units[HERO].attacks == 0


def test_a_creature_falls_where_it_was_last_moved_and_stands_only_while_up(stats_of):
    push = Moved(HERO, (1, 3), ((1, 4), (1, 5)), "push")
    stats = stats_of(TurnEnded(HERO), push, Downed(HERO, ENEMY), TurnEnded(HERO), RoundBegan(2), Revived(HERO))
    hero, _, enemy = stats.units.values()
    assert (hero.turn_squares, hero.fall_squares, hero.fell, hero.down) == ([(1, 3)], [(1, 5)], True, False)
    assert (enemy.enemies_downed, stats.rounds, stats.outcome) == (1, 2, None)


def test_a_routed_creature_did_not_fall(stats_of):
    assert not stats_of(LeftBoard(ENEMY, "routed", (3, 3))).units[ENEMY].fell


@pytest.mark.parametrize("stays", ["true", "false"])
def test_what_a_summoned_creature_does_counts_for_its_summoner(tmp_path, stays):
    own = """[monster.caller]
hp = 200
powers = "call"
melee = { damage = 0 }
[power.call]
usage = "daily"
"""
    (tmp_path / "own.toml").write_text(f'{own}always = {{ to = "self", summon = "ogre", stays = {stays} }}')
    path = write_map(tmp_path / "map.tmx", [("caller", "a", ""), ("goblin", "b", "")])
    path.write_text(
        path.read_text().replace("<properties>", '<properties><property name="content" value="own.toml"/>', 1)
    )
    caller, goblin = bloodied("simulate", path, "--battles", 3, "--json").json["creatures"]
    assert caller["mean_damage_dealt"] == goblin["mean_damage_taken"] > 0
