"""How long an effect lasts, and what follows it."""

import pytest

from game.model.commands import EndTurn
from tests.support.language import FAIL, MISS, Fight


def slow(keys, diagram="Ax.y", **setup):
    return Fight(diagram, f"action = 'minor';always = {{ condition = 'slowed', {keys} }}", **setup).use("x")


def turns_with(fight, condition="slowed"):
    """Whose turns begin with the condition still on somebody, starting with the one under way."""
    names = ""
    while fight.who_is(condition) and len(names) < 8:
        names += fight.battle.active.name
        fight.do(EndTurn())
    return names


@pytest.mark.parametrize(
    ("until", "turns"),
    [
        ("end of turn", "A"),
        ("end of round", "Ay"),
        ("start of target turn", "AyB"),
        ("end of target turn", "AyBx"),
        ("start of source turn", "AyBxC"),
        ("end of source turn", "AyBxCA"),
        ("end of encounter", "AyBxCAyB"),
    ],
)
def test_until_names_the_moment_at_which_an_effect_ends(until, turns):
    power = f"always = {{ condition = 'slowed', until = '{until}' }}"
    assert turns_with(Fight("BAxCy", power, order="BxCAy").turn("A").use("x")) == turns


def test_by_default_an_effect_ends_with_the_targets_next_turn():
    assert turns_with(slow("name = 'Chill'")) == "Ax"


def test_a_creatures_turn_is_always_its_next_one():
    assert turns_with(Fight("Ax", "shape = 'personal';always = { condition = 'slowed' }").use()) == "AxA"


def test_save_ends_lasts_until_a_save_succeeds_as_its_turn_ends():
    assert turns_with(slow("until = 'save ends'").dice(FAIL, 10)) == "AxyAx"


def test_the_lasting_effects_of_one_table_end_with_one_save():
    fight = slow("ongoing = 5, bonus.ac = -2, until = 'save ends'").dice(10, FAIL, FAIL).turn("y")
    assert (fight.statuses("x"), fight.lost("x")) == ([], 5)


@pytest.mark.parametrize("roll", [10, MISS])
def test_next_attack_lasts_through_the_bearers_next_attack_hit_or_miss(roll):
    fight = Fight("Ax", "shape = 'personal';always = { bonus.damage = 5, until = 'next attack' }").use().turn("AA")
    assert (fight.attack("x", roll).lost("x"), fight.statuses("A")) == (15 * (roll == 10), [])


def test_next_attack_is_not_the_attack_that_gives_it():
    fight = Fight("Ax", "damage = 1;hit = { to = 'self', bonus.damage = 5, until = 'next attack' }").use("x")
    assert fight.turn("A").use("x").turn("A").attack("x").lost("x") == 1 + 6 + 15


def test_next_attack_counts_in_only_the_first_of_two_attacks():
    power = "shape = 'personal';always = { bonus.damage = 5, until = 'next attack', use = ['melee', 'melee'] }"
    assert Fight("Ax", power).use().lost("x") == 25


def test_next_attack_does_not_count_in_a_later_stage_of_that_attack():
    power = "before = { bonus.damage = 5, until = 'next attack' };damage = 1;hit.use = 'melee'"
    assert Fight("Ax", power).use().lost("x") == 6 + 10


def test_what_lasts_while_held_ends_with_an_escape():
    fight = Fight("Ax", "always = { condition = 'grabbed', ongoing = 3 }").use("x").turn("xx")
    assert (fight.lost("x"), fight.attack("A", 19, "escape").statuses("x")) == (6, [])


def test_ends_on_ends_an_effect_early_and_self_is_its_bearer():
    fight = slow("until = 'save ends', ends_on = 'self takes damage'", "yAx")
    assert fight.attack("y").who_is("slowed") == "x"
    assert slow("until = 'save ends', ends_on = 'self takes damage'").attack("x").who_is("slowed") == ""


def test_with_ends_on_and_no_until_only_the_trigger_ends_it():
    assert turns_with(slow("ends_on = 'self takes damage'")) == "AxyAxyAx"


def test_what_is_not_sustained_ends_with_the_users_next_turn():
    assert turns_with(slow("sustain = 'minor'")) == "AxyA"


def test_an_action_of_its_kind_sustains_an_effect_for_another_turn():
    fight = slow("sustain = 'move'")
    assert not fight.can_use(power="Sustain It")
    fight.turn("A").use(power="Sustain It")
    assert (fight.battle.turn.budget.move, turns_with(fight)) == (0, "AxyA")


def test_sustaining_renews_only_what_is_sustained():
    power = (
        "always = [{ condition = 'slowed', sustain = 'minor' }, { condition = 'dazed', until = 'end of source turn' }]"
    )
    fight = Fight("Ax", power).use("x").turn("A").use(power="Sustain It").turn("x")
    assert (fight.who_is("slowed"), fight.who_is("dazed")) == ("x", "")


def test_a_creature_has_one_stance_and_one_form_at_most():
    taken = "{ name = 'High', stance = true }, { name = 'Bear', form = true }, { name = 'Low', stance = true }"
    fight = Fight("Ax", f"shape = 'personal';always = [{taken}, {{ name = 'Owl', form = true }}]").use()
    assert fight.turn("AA").statuses("A") == ["Low", "Owl"]


@pytest.mark.parametrize("kind", ["stance", "form"])
def test_a_stance_or_a_form_ends_when_its_bearer_goes_down(kind):
    fight = Fight("ABx", f"always = {{ {kind} = true, bonus.attack = 1 }}", kinds={"B": "hero"}, hp={"B": 5}).use("B")
    assert ("It" in fight.statuses("B"), "It" in fight.turn("x").attack("B").statuses("B")) == (True, False)


@pytest.mark.parametrize("keys", ["until = 'end of target turn'", "until = 'save ends'", "ends_on = 'self ends turn'"])
def test_after_follows_when_an_effect_runs_out_is_saved_against_or_ends_on_a_trigger(keys):
    fight = slow(f"{keys}, after = {{ damage = 7 }}")
    assert (fight.turn("x").lost("x"), fight.turn("y").lost("x")) == (0, 7)


def test_after_does_not_follow_a_cure():
    power = "always = [{ condition = 'slowed', after = { damage = 7 } }, { cure = 'slowed' }]"
    assert Fight("Ax", power).use("x").turn("A").lost("x") == 0


def test_an_aftereffect_gets_no_save_in_the_turn_in_which_it_begins():
    fight = slow("until = 'save ends', after = { condition = 'dazed', until = 'save ends' }").turn("y")
    assert turns_with(fight, "dazed") == "yAx"


@pytest.mark.parametrize(("save", "dazed", "lost"), [(FAIL, "x", 0), (10, "", 7)])
def test_failed_save_takes_the_effects_place_on_the_first_failed_save(save, dazed, lost):
    fight = slow("until = 'save ends', failed_save = { condition = 'dazed' }, after = { damage = 7 }")
    fight.dice(save).turn("y")
    assert (fight.who_is("slowed"), fight.who_is("dazed"), fight.lost("x")) == ("", dazed, lost)


def test_an_effect_is_named_after_its_power_unless_it_has_a_name():
    assert (slow("until = 'save ends'").statuses("x"), slow("name = 'Chill'").statuses("x")) == (["It"], ["Chill"])


@pytest.mark.parametrize(("second", "chance"), [("Luck", 14), ("Skill", 16)])
def test_bonuses_with_one_name_do_not_add_up(second, chance):
    power = f"always = [{{ name = 'Luck', bonus.attack = 2 }}, {{ name = '{second}', bonus.attack = 3 }}]"
    assert Fight("Ax", power).use("A").chance("x") == chance


def test_a_table_with_only_a_name_and_a_duration_is_there_for_has_to_test():
    power = (
        "action = 'minor';always = [{ name = 'Prey', until = 'end of turn' }, { if = 'target has prey', damage = 3 }]"
    )
    fight = Fight("Ax", power)
    assert (fight.use("x").lost("x"), fight.use("x").lost("x"), fight.turn("A").use("x").lost("x")) == (0, 3, 3)


@pytest.mark.parametrize(
    ("effect", "saved"),
    [("condition = 'slowed', keyword = 'fire'", True), ("ongoing = '1 fire'", True), ("ongoing = '1 cold'", False)],
)
def test_saves_against_matches_a_keyword_or_the_type_of_ongoing_damage(effect, saved):
    power = f"shape = 'personal';always = {{ {effect}, until = 'save ends' }}"
    fight = Fight("Ax", power, "bonus.saves = 5;saves_against = 'fire'").use().dice(5).turn("x")
    assert (not fight.statuses("A")) == saved


def test_a_creature_that_is_immune_to_a_keyword_gets_none_of_the_effect():
    more = "[monster.brave];immune = 'fear'"
    assert slow("bonus.ac = -2, keyword = 'fear'", more=more, kinds={"x": "brave"}).statuses("x") == []
