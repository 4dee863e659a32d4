"""What a trait does, whether a creature always has it or an effect gives it."""

import pytest

from game.model.commands import Shift, Walk
from game.model.prompts import Reacting
from tests.support.language import CRITICAL, FAIL, MISS, Fight

DICE = "melee = { damage = '1d6+1' }"


def test_a_creatures_traits_never_end_and_an_effect_gives_them_for_a_while():
    fight = Fight("Ax", "shape = 'personal';always = { bonus.attack = 3 }", "bonus.attack = 1").use()
    assert (fight.chance("x"), fight.turn("AA").chance("x")) == (15, 12)


@pytest.mark.parametrize(
    ("to", "changed"),
    [("defenses", "ac fortitude reflex will"), *[(d, d) for d in ("ac", "fortitude", "reflex", "will")]],
)
def test_a_bonus_to_defenses_counts_against_attacks_on_them(to, changed):
    defenses = ["ac", "fortitude", "reflex", "will"]
    more = "".join(f"[power.{each}];attack = 5;against = '{each}';" for each in defenses)
    fight = Fight("Ax", "", f"bonus.{to} = 2", more, f"powers = {defenses}", kinds={"x": "user"})
    assert [each for each in defenses if fight.chance("x", each) == 9] == changed.split()


def test_a_bonus_to_damage_speed_or_saves_may_be_negative():
    power = "action = 'minor';shape = 'personal';always = { name = 'Hex', until = 'save ends' }"
    fight = Fight("xA.....", power, "bonus = { damage = -3, speed = -4, saves = -1 }").use()
    assert (fight.can(Walk(((2, 0), (3, 0)))), fight.can(Walk(((2, 0), (3, 0), (4, 0))))) == (True, False)
    assert (fight.attack("x").lost("x"), fight.turn("x").statuses("A")) == (7, ["Hex"])


@pytest.mark.parametrize(("roll", "lost"), [(17, 10), (18, 20)])
def test_critical_makes_so_many_more_faces_crit(roll, lost):
    assert Fight("Ax", trait="bonus.critical = 2").attack("x", roll).lost("x") == lost


def test_dice_rolls_an_attacks_dice_so_many_more_times():
    fight = Fight("Ax", trait="bonus.dice = 1", user="melee = { damage = '2d6+1' }")
    assert fight.dice(10, 1, 2, 3, 4).use("x", "melee").lost("x") == 11


def test_extra_damage_is_added_to_hits_that_deal_damage():
    fight = Fight("Ax", "action = 'minor';attack = 5;hit = { condition = 'slowed' }", "extra_damage = 4")
    assert (fight.use("x").lost("x"), fight.attack("x").lost("x")) == (0, 14)


@pytest.mark.parametrize(("boon", "chance"), [("advantage", 13), ("roll twice", 15.95), ("always hit", 20)])
def test_attacks_can_have_advantage_roll_twice_or_always_hit(boon, chance):
    assert Fight("Ax", trait=f"attacks = '{boon}'").chance("x") == chance


def test_roll_twice_keeps_the_better_roll():
    assert Fight("Ax", trait="attacks = 'roll twice'").dice(MISS, CRITICAL).use("x", "melee").lost("x") == 20


def test_maximum_damage_takes_the_dice_at_their_highest():
    assert Fight("Ax", trait="attacks = 'maximum damage'", user=DICE).dice(10, 1).use("x", "melee").lost("x") == 7


def test_when_limits_the_bonus_the_extra_damage_and_attacks():
    trait = "bonus.damage = 1;extra_damage = [2, '4 when melee'];attacks = 'always hit';when = 'target bloodied'"
    fight = Fight("xAy", trait=trait, hp={"y": 50})
    assert (fight.chance("x"), fight.chance("y")) == (11, 20)
    assert (fight.attack("x").lost("x"), fight.turn("A").attack("y").lost("y")) == (10, 50 + 17)


def test_while_switches_the_whole_trait_on_and_off():
    trait = "while = 'bloodied';bonus.attack = 2;aura = { radius = 1, damage = 3 }"
    fight = Fight("Ax", "shape = 'personal';always = { heal = 50 }", trait, hp={"A": 55}).turn("x")
    assert (fight.chance("x"), fight.lost("x")) == (11, 0)
    assert (fight.attack("A").chance("x"), fight.turn("x").lost("x")) == (13, 3)
    assert (fight.turn("A").use().chance("x"), fight.turn("x").lost("x")) == (11, 3)


def test_regeneration_heals_as_each_turn_starts_while_it_has_hit_points():
    assert Fight("Ax", trait="regeneration = 4", hp={"A": 10}, order="x").turn("AA")["A"].hp == 18
    more = "[hero.troll];class = 'plain';traits = 'own'"
    fight = Fight("ABx", trait="regeneration = 4", more=more, kinds={"B": "troll"}, hp={"B": 5}, order="x")
    assert fight.attack("B").turn("x")["B"].hp == -5


@pytest.mark.parametrize(
    ("trait", "lost"),
    [
        ("resist.fire = 3", 7),
        ("resist.all = 4", 6),
        ("resist.cold = 3", 10),
        ("vulnerable.fire = 3", 13),
        ("resist_percent.all = 50", 5),
        ("immune = 'fire'", 0),
    ],
)
def test_resist_vulnerable_and_immune_change_the_damage_taken(trait, lost):
    assert Fight("Ax", "damage = '10 fire'", trait, kinds={"x": "user"}).use("x").lost("x") == lost


@pytest.mark.parametrize(
    ("power", "lost"),
    [
        ("damage = 10", 5),
        ("shape = 'close';damage = 10", 10),
        ("always.damage = 10", 10),
        ("damage = 10;hit.damage = 4", 9),
    ],
)
def test_resist_when_limits_resistance_to_the_damage_of_attacks_that_pass_its_tests(power, lost):
    trait = "resist_percent.all = 50;resist_when = 'melee or ranged, self not prone'"
    assert (
        Fight("Ax", power, trait, kinds={"x": "user"}, conditions={"A": ["prone"]}).dice(19).use("x").lost("x") == lost
    )


def test_a_creature_that_is_immune_to_a_condition_still_gets_the_rest_of_the_effect():
    power = "shape = 'personal';always = { condition = 'slowed', regeneration = 5 }"
    fight = Fight("Ax", power, "immune = 'slowed'", hp={"A": 10}).use()
    assert (fight.who_is("slowed"), fight.turn("A")["A"].hp) == ("", 15)


def test_a_trait_can_be_a_condition():
    assert Fight("Ax", trait="condition = 'invisible'").turn("A").who_is("invisible") == "A"


def test_cannot_opportunity_attacks():
    assert not Fight("Ax.", trait="cannot = 'opportunity attacks'", order="x").walk((2, 0)).asks(Reacting)


def test_cannot_immediate_actions():
    power = "action = 'reaction';trigger = 'hit';damage = 1"
    assert not Fight("Ax", power, "cannot = 'immediate actions'", order="x").attack("A").asks()


@pytest.mark.parametrize(("limit", "allowed"), [("usage = 'daily'", False), ("recharge = 5", False), ("", True)])
def test_cannot_limited_powers(limit, allowed):
    assert Fight("Ax", f"damage = 1;{limit}", "cannot = 'limited powers'").can_use("x") == allowed


def test_cannot_shifting_forbids_the_shifts_of_powers_too():
    fight = Fight(".Ax", "always = { to = 'self', shift = 1 }", "cannot = 'shifting'")
    assert (fight.can(Shift(((0, 0),))), fight.use().squares) == (False, set())


def test_cannot_teleporting():
    assert not Fight(".Ax", "always = { to = 'self', teleport = 1 }", "cannot = 'teleporting'").use().squares


def test_cannot_healing():
    assert Fight("Ax", "always = { heal = 9 }", "cannot = 'healing'", hp={"A": 5}).use("A")["A"].hp == 5


def test_cannot_death_saves_may_be_given_before_the_creature_falls():
    power = "always = { cannot = 'death saves', until = 'end of encounter' }"
    fight = Fight("ABx", power, kinds={"B": "hero"}, hp={"B": 5}).use("B").turn("x").attack("B")
    assert fight.dice(FAIL).turn("x")["B"].health.failed_death_saves == 0


def test_cannot_attacks_on_source_allows_an_attack_that_has_another_target_too():
    more = "[monster.sweeper];based_on = 'dummy';powers = 'sweep';[power.sweep];targets = 2;damage = 1"
    fight = Fight("AxB", "always = { cannot = 'attacks on source' }", more=more, kinds={"x": "sweeper"}).use("x")
    assert [fight.turn("x").can_use("A", "melee"), *(fight.can_use(each, "sweep") for each in ("B", "AB"))] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("way", "diagram"),
    [("flying", "A_.#x"), ("phasing", "A#.#x"), ("through enemies", "Ax."), ("sure footed", "A~.#x")],
)
def test_moves_gives_a_way_of_moving(way, diagram):
    walk = Walk(((1, 0), (2, 0)))
    fights = Fight(diagram, trait=f"moves = '{way}'", user="speed = 2"), Fight(diagram, user="speed = 2")
    assert [fight.can(walk) for fight in fights] == [True, False]


def test_moves_without_provoking():
    assert not Fight("xA.", trait="moves = 'without provoking'").walk((2, 0)).asks()


def test_a_creature_takes_its_size_for_as_long_as_the_effect_lasts():
    fight = Fight("A..x ....", "shape = 'personal';always = { size = 'large' }").use()
    assert (fight["A"].space.size, fight.turn("AA")["A"].space.size) == (2, 1)


def test_a_creature_grows_as_soon_as_there_is_room():
    fight = Fight("A.# x.# ..#", "shape = 'personal';always = { size = 'large', form = true }").use()
    assert fight["A"].space.size == 1
    assert fight.turn("x").shift((0, 2))["A"].space.size == 2


def test_powers_gives_keys_or_tables_for_as_long_as_it_lasts():
    power = "action = 'minor';shape = 'personal';always = { powers = ['bite', { name = 'Claw', damage = 3 }] }"
    fight = Fight("Ax", power, more="[power.bite];damage = 7").use()
    assert (fight.use("x", "Bite").turn("A").use("x", "Claw").lost("x"), fight.turn("A").can_use("x", "Claw")) == (
        10,
        False,
    )


def test_a_granted_power_can_have_a_trigger():
    power = (
        "always = { powers = { action = 'automatic', trigger = 'self moves', always = { to = 'self', damage = 2 } } }"
    )
    assert (
        Fight("A.x..", f"shape = 'close';affects = 'enemies';{power}").use("x").turn("x").walk((3, 0), (4, 0)).lost("x")
        == 4
    )
