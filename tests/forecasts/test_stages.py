"""A power with several stages shows each, and their sum where that is exact."""

import pytest
from pytest import approx

from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map
from tests.support.d20 import fight
from tests.support.diagrams import use
from tests.support.sheets import catalog_from

CONTENT = """
[monster.post]
hp = 15
ac = 11
[monster.own]
melee = { attack = 0, damage = 5 }
powers = ["twice", "follow", "retry"]
[power.twice]
shape = "personal"
always = { use = ["melee", "melee"] }
[power.follow]
attack = 0
damage = 5
hit = { use = { name = "Second", attack = 5, damage = 10 } }
[power.retry]
attack = 0
damage = 5
miss = { use = "melee" }
[monster.captain]
powers = ["order", "finish"]
[power.order]
shape = "ranged"
always = { to = "one ally", within = 1, around = "target", makes = "melee" }
[power.finish]
attack = 0
damage = "1d10"
always = { use = { attack = 0, damage = "1 when target bloodied" } }
[monster.lucky]
based_on = "own"
powers = ["follow", "spark"]
[power.spark]
action = "automatic"
trigger = "self crits"
always = { damage = 3 }
"""
CATALOG = catalog_from("d20", CONTENT)


def preview_of(power, kind="own"):
    battle = fight("Ax", {"A": CATALOG.creatures[kind], "x": CATALOG.creatures["post"]})
    return battle.preview(use(battle, power, "x"))


@pytest.mark.parametrize(("power", "after", "hit"), [("follow", "hit", 0.75), ("retry", "miss", 0.5)])
def test_a_stage_has_its_own_odds_and_says_what_it_follows(power, after, hit):
    [stage] = preview_of(power).stages
    assert (stage.after, stage.aim.odds[0].forecast.hit) == (after, approx(hit))


def test_the_total_adds_up_the_stages():
    [total] = preview_of("follow").totals
    assert total.mean_damage == approx(0.55 * 5 + 0.5 * 0.8 * 10)
    assert total.down == approx(0.5 * 0.75)


def test_what_takes_a_critical_hit_is_listed_as_a_maybe_and_leaves_no_total():
    preview = preview_of("follow", "lucky")
    assert ([stage.after for stage in preview.stages], preview.totals) == (["hit", "maybe"], ())


def test_odds_aims_each_stage_at_the_target(tmp_path):
    (tmp_path / "own.toml").write_text(CONTENT)
    path = write_map(tmp_path / "map.tmx", [("post", "b", "Left"), ("own", "a", ""), ("post", "b", "Right")])
    content = '<properties><property name="content" value="own.toml"/>'
    path.write_text(path.read_text().replace("<properties>", content, 1))
    for pair in bloodied("odds", path, "a", "--attack", "twice", "--json").json:
        assert (pair["hit"], [stage["hit"] for stage in pair["stages"]]) == (0.5, [0.5])
        assert pair["total"] == {"mean_damage": 5.5, "down": approx(2 * 0.05 * 0.45 + 0.05**2)}
    _, first, second, total = bloodied("odds", path, "a", "Right", "--attack", "follow").out.splitlines()
    assert ("50%" in first, "then on a hit Second" in second, "37.5%" in total) == (True, True, True)


def test_an_attack_that_one_of_several_allies_will_be_granted_has_the_best_odds_among_them():
    kinds = {"A": "captain", "B": "post", "C": "own", "x": "post"}
    battle = fight("...B A..x ...C", {letter: CATALOG.creatures[kind] for letter, kind in kinds.items()})
    *_, attack = battle.preview(use(battle, "order", "x")).stages
    [odds] = attack.aim.odds
    assert (battle.units[attack.unit].name, attack.open, odds.forecast.hit) == ("C", True, approx(0.6))


def test_other_odds_for_the_same_stage_are_not_another_attack():
    assert [stage.after for stage in preview_of("finish", "captain").stages] == ["always", "instead"]
