"""The parts of the language in `glance` and `percentile`, and the refusal of those that mean nothing there."""

import pytest

from game.model.prompts import Reacting
from tests.support.language import Fight, mistake

both = pytest.mark.parametrize("rules", ["glance", "percentile"])


@both
def test_groups_and_tests(rules):
    power = "always = { to = 'creatures', within = 2, only = 'not bloodied', damage = 1 }"
    fight = Fight("CBAxyz", power, rules=rules, hp={"x": 2}).use()
    assert [name for name in "ABCyz" if fight.lost(name)] == ["B", "C", "y"]


@both
def test_a_move_before_a_stage_and_a_push_after_it(rules):
    power = "before = { jump = 2 };always = { choose = [{ push = 1 }, { damage = 1 }] }"
    fight = Fight("A_.x.", power, rules=rules).use().place(2, 0).use("x", "Push 1").place(4, 0)
    assert (fight.at("A"), fight.at("x")) == ((2, 0), (4, 0))


@both
def test_an_ally_makes_an_attack(rules):
    assert Fight("ABx", "always = { makes = 'melee' }", rules=rules).use("B").attacks == ["Bx"]


@both
@pytest.mark.parametrize("action", ["automatic", "free"])
def test_triggers(rules, action):
    power = f"action = '{action}';trigger = 'attacked';always = {{ damage = 1 }}"
    fight = Fight("Ax", power, rules=rules, order="x").dice(1, 1).use("A", "melee")
    assert fight.asks(Reacting) == (action == "free")
    assert (fight.react() if action == "free" else fight).lost("x") == 1


@both
def test_traits_and_auras(rules):
    trait = "immune = 'fire';aura = { radius = 1, on_start = [{ damage = '3 fire' }, { damage = 1 }] }"
    assert Fight("Ax", trait=trait, rules=rules, kinds={"x": "user"}).turn("x").lost("x") == 1


@both
def test_a_zone_that_is_sustained(rules):
    power = "shape = 'personal';always = { zone = { radius = 1, damage = 1 }, sustain = 'move' }"
    fight = Fight("Ax", power, rules=rules).use().turn("A")
    assert (fight.lost("x") > 0, fight.use(power="Sustain It").turn("x").statuses("A")) == (True, ["It"])
    assert fight.turn("Ax").statuses("A") == []


@both
def test_a_summoned_creature_gets_turns(rules):
    fight = Fight("A...x", "shape = 'personal';always = { summon = 'dummy' }", rules=rules).use()
    assert fight.turn(["Dummy", "Dummy"]).prompt.side == "upper"


@both
def test_a_stance_that_grants_a_power_with_an_aftereffect(rules):
    sting = "{ name = 'Sting', action = 'move', always = { name = 'Venom', until = 'end of turn', after.damage = 2 } }"
    fight = Fight("Ax", f"shape = 'personal';always = {{ stance = true, powers = {sting} }}", rules=rules).use()
    assert fight.use("x", "Sting").turn("x").lost("x") == 2


@both
def test_resist_when(rules):
    fights = [
        Fight("Ax", trait=f"resist.all = 99;resist_when = '{test}'", rules=rules, kinds={"x": "user"})
        for test in ("melee", "ranged")
    ]
    assert [bool(fight.use("x", "melee").lost("x")) for fight in fights] == [False, True]


def test_in_glance_segments_is_a_time_on_the_clock():
    fight = Fight("Ax", "always = { condition = 'immobilized', segments = 3 }", rules="glance").use("x")
    assert (fight.turn("x").who_is("immobilized"), fight.turn("xx").who_is("immobilized")) == ("x", "")


@pytest.mark.parametrize("keys", [{"trait": "attacks = 'advantage'"}, {"conditions": {"x": ["off_guard"]}}])
def test_in_glance_advantage_makes_every_glance_a_hit(keys):
    more = "[creature.knight];based_on = 'dummy';armor = 'shell';[armor.shell];hit = 20"
    fights = [Fight("Ax", more=more, rules="glance", kinds={"x": "knight"}, **each) for each in ({}, keys)]
    assert [fight.dice(10, 100).use("x", "melee").lost("x") for fight in fights] == [5, 10]


def test_in_percentile_an_unconscious_creature_has_gone_down():
    power = "action = 'automatic';trigger = 'ally goes down';always = { heal = 3 }"
    fight = Fight("ABx", power, rules="percentile", hp={"B": 1}, order="x").dice(1, 1).use("B", "melee")
    assert fight["B"].hp == 3


@both
@pytest.mark.parametrize(
    ("power", "named"),
    [
        ("action = 'reaction';trigger = 'hit';always.damage = 1", 'unknown action "reaction"'),
        ("action = 'minor';always.damage = 1", 'unknown action "minor"'),
        ("always.surge = true", 'key "always.surge"'),
        ("always.gain_surges = 1", 'key "always.gain_surges"'),
        ("always.condition = 'dazed'", 'key "always.condition"'),
        ("always.bonus.critical = 1", 'unknown bonus "critical"'),
        ("always.attacks = 'roll twice'", 'key "always.attacks"'),
        ("always.cannot = 'death saves'", 'unknown ban "death saves"'),
        ("always = { bonus.attack = 1, sustain = 'minor' }", 'key "always.sustain"'),
        ("always = { bonus.attack = 1, until = 'held' }", 'unknown duration "held"'),
        ("usage = 'daily';always = { to = 'self', extra_action = 'minor' }", "these rules have no minor action"),
        ("always = { if = 'target slowed', damage = 1 }", 'these rules have no "slowed"'),
        ("always = { if = 'target minion', damage = 1 }", 'these rules have no "minion"'),
        ("action = 'free';trigger = 'self becomes dazed';always.damage = 1", 'these rules have no "dazed"'),
    ],
)
def test_what_neither_has_is_refused_by_name(rules, power, named):
    assert named in mistake(power, rules=rules)


@pytest.mark.parametrize(
    ("rules", "power", "named"),
    [
        ("percentile", "action = 'free';trigger = 'self crits';always.damage = 1", 'these rules have no "crits"'),
        ("percentile", "action = 'free';trigger = 'enemy stands up';always.damage = 1", 'no "stands up"'),
        ("percentile", "always = { bonus.attack = 1, segments = 3 }", 'key "always.segments"'),
        ("percentile", "always.push = 'level'", "names its level, and it has none"),
        ("glance", "mana = 1;always.damage = 1", 'key "mana"'),
        ("glance", "always.zone.on_start = { ongoing = 1, until = 'save ends' }", 'key "always.zone.on_start.keyword"'),
        ("d20", "mana = 1;damage = 1", 'key "mana"'),
        ("d20", "always = { bonus.attack = 1, segments = 3 }", 'key "always.segments"'),
    ],
)
def test_what_only_another_rule_set_has_is_refused_by_name(rules, power, named):
    assert named in mistake(power, rules=rules)
