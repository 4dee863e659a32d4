import pytest

from game.content.catalog import load_catalog


def written(tmp_path, rules, base, change):
    file = tmp_path / "content.toml"
    table = "monster" if rules == "d20" else "creature"
    file.write_text(f'[{table}.changed]\nbased_on = "{base}"\nlevel_change = {change}\n')
    return load_catalog(rules, file).creatures["changed"]


def attack_of(creature, key):
    attack = creature.power(key).attack
    return attack.bonus, attack.damage[0].roll.bonus


def test_a_monster_gains_on_every_attack_and_defense_once(tmp_path):
    plain, veteran = load_catalog("d20").creatures["wolf"], written(tmp_path, "d20", "wolf", 2)
    assert (veteran.hp, veteran.ac, veteran.will, veteran.points) == (33, plain.ac + 2, plain.will + 2, 144)
    assert veteran.role == "Level 3 skirmisher (Beasts)"
    assert attack_of(plain, "melee") == (6, 6)
    assert attack_of(veteran, "melee") == attack_of(veteran, "hamstring") == (8, 8)


def test_a_weak_minion_still_deals_damage():
    pup = load_catalog("d20").variant("weak", "warren_pup", "Weak", -4)
    assert (pup.hp, attack_of(pup, "melee"), pup.role) == (1, (2, 1), "Level 1 minion (Warren)")


@pytest.mark.parametrize(("rules", "base", "hp"), [("glance", "knight", 43), ("percentile", "badger_brawler", 8)])
def test_the_other_rule_sets_gain_damage_and_hit_points(tmp_path, rules, base, hp):
    catalog, veteran = load_catalog(rules), written(tmp_path, rules, base, 2)
    assert veteran.hp == hp
    assert attack_of(veteran, "melee")[1] > attack_of(catalog.creatures[base], "melee")[1]
    assert catalog.variant("changed", base, "Changed", 2) == veteran
