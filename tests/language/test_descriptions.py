"""The words that are written for each part."""

import pytest

from tests.support.language import described

PET = "[monster.pet];name = 'Imp of Ash';[power.big];name = 'Haymaker';usage = 'daily';damage = 1"


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (
            "to = 'enemies', within = 2, only = 'bloodied, not large', damage = 3",
            "Each enemy within 2 that is bloodied and is not Large takes 3 damage.",
        ),
        (
            "to = 'one ally', within = 1, around = 'target', makes = 'melee'",
            "One ally next to the target makes a melee basic attack on the target.",
        ),
        (
            "to = 'one enemy', within = 3, zone.terrain = 'brush'",
            "You pick one enemy within 3: until the end of your next turn, the ground under it is brush.",
        ),
        (
            "if = 'target not slowed', optional = true, push = 2",
            "If the target is not slowed and you choose, it is pushed up to 2 squares.",
        ),
        (
            "to = 'self', jump = 2, temporary_hp = 1, bonus.ac = 1",
            "You gain 1 temporary hit point and can jump up to 2 squares, without provoking, then have +1 "
            "to AC until the end of your next turn.",
        ),
        ("use = ['ranged', 'ranged', 'ranged']", "You make 3 ranged basic attacks on the target."),
        (
            "choose = [{ condition = 'prone' }, { slide = 1 }]",
            "You choose one: (1) the target falls prone, or (2) the target is slid 1 square.",
        ),
        (
            "bonus.attack = -4, when = 'target is source'",
            "The target has -4 to attack against you until the end of its next turn.",
        ),
        (
            "bonus.attack = 2, when = 'target prone', until = 'end of round'",
            "The target has +2 to attack when its target is prone until the end of the round.",
        ),
        (
            "condition = 'dazed', keyword = 'fear', until = 'save ends'",
            "The target is dazed (save ends), as a fear effect.",
        ),
        (
            "condition = 'dazed', until = 'save ends', ends_on = 'self takes damage when fire'",
            "The target is dazed (save ends, or until it takes fire damage).",
        ),
        ("condition = 'dazed', ends_on = 'approached'", "The target is dazed until an enemy moves next to it."),
        (
            "condition = 'slowed', until = 'save ends', failed_save.condition = 'prone'",
            "The target is slowed (save ends); on the first failed save, instead, it falls prone.",
        ),
        (
            "to = 'self', stance = true, aura = { radius = 1, damage = 2 }",
            "You have an aura 1, as a stance; in the aura, enemies take 2 damage as their turn starts.",
        ),
        (
            "to = 'self', stance = true, zone = { radius = 1, terrain = 'difficult' }",
            "While you keep this stance, the ground within 1 of you is difficult ground.",
        ),
        ("to = 'one enemy', within = 2, use = 'melee'", "You make a melee basic attack on one enemy within 2."),
        ("summon = 'pet'", "You summon an Imp of Ash next to the target until you go down."),
        ("to = 'self', regain = 'big'", "You regain a use of Haymaker."),
        ("remove = ['fear', 'fire']", "The target loses all fear effects and all fire effects."),
        (
            "vulnerable.all = 5, until = 'end of turn'",
            "The target has vulnerable 5 to all damage until the end of this turn.",
        ),
    ],
)
def test_an_effect_reads_as_a_sentence(effect, text):
    assert described(f"attack = 5;hit = {{ {effect} }}", more=PET)["Hit"] == text


def test_a_test_does_not_seem_to_cover_the_next_table():
    lines = described("always = [{ if = 'self bloodied', damage = 2 }, { condition = 'prone' }]")
    assert lines["Effect"] == "If you are bloodied, the target takes 2 damage. The target falls prone."


@pytest.mark.parametrize(
    ("trait", "text"),
    [
        ("attacks = 'always hit';when = 'target immobilized'", "Hits on any roll when its target is immobilized."),
        ("bonus = { critical = 2, dice = 1 }", "Scores critical hits on 18–20 and rolls twice its damage dice."),
        ("extra_damage = '1d6 when advantage'", "+1d6 damage with advantage."),
        (
            "bonus.ac = 2;when = 'attacker bloodied, self next to ally'",
            "+2 to AC when the attacker is bloodied and it is next to one of its allies.",
        ),
        (
            "vulnerable.all = 5;resist_when = 'area'",
            "Vulnerable 5 to all damage when the attack is an area attack.",
        ),
        (
            "bonus.speed = 2;regeneration = 1;while = 'bloodied'",
            "While it is bloodied: +2 to speed and regeneration 1.",
        ),
        (
            "aura = { radius = 1, on_end = { if = 'target prone', damage = 2 } }",
            "An aura 1 in which each enemy that ends its turn and is already prone takes 2 damage.",
        ),
        ("regeneration = 3;while = 'has stance'", "Regeneration 3 while it has a stance."),
        (
            "aura = { radius = 2, bonus.ac = -1, while = 'bloodied' }",
            "An aura 2 in which each enemy has -1 to AC while it is bloodied.",
        ),
        (
            "aura = { radius = 1, on_enter.damage = 2, on_start.damage = 2 }",
            "An aura 1 in which each enemy that enters or starts its turn takes 2 damage.",
        ),
        (
            "aura = { radius = 1, on_end.use = 'melee' }",
            "An aura 1 in which, when an enemy ends its turn, you make a melee basic attack on it.",
        ),
    ],
)
def test_a_trait_reads_as_a_sentence(trait, text):
    assert described(trait=trait) == text


@pytest.mark.parametrize(
    ("trigger", "text"),
    [
        ("enemy misses self when actor prone", "An attack misses you (if the attacker is prone)."),
        ("ally takes damage when target bloodied", "An ally takes damage (if that creature is bloodied)."),
        ("self is moved, ally is healed", "You are moved by force or an ally regains hit points."),
        ("enemy provokes", "An enemy within 1 is about to provoke."),
        ("enemy hits ally when melee or ranged", "A melee or ranged attack hits an ally."),
        ("self hits when advantage", "Your attack with advantage hits a creature."),
        ("enemy moves", "An enemy within 1 moves."),
    ],
)
def test_a_trigger_reads_as_a_sentence(trigger, text):
    assert described(f"action = 'free';trigger = '{trigger}';shape = 'personal';always.heal = 1")["Trigger"] == text


def test_a_power_with_no_target_speaks_of_the_creature_in_its_trigger():
    lines = described(
        "action = 'reaction';trigger = 'hit';always = { to = 'self', shift = 2, where = 'toward target' }"
    )
    assert (lines["Reach"], lines["Effect"]) == ("Personal", "You can shift up to 2 squares toward that creature.")


def test_a_power_that_moves_first_is_described_as_it_was_written():
    lines = described("before.shift = 2;shape = 'ranged';range = 5;damage = 3;traits.attacks = 'maximum damage'")
    assert lines == {
        "Reach": "Ranged 5, one enemy",
        "Before": "You can shift up to 2 squares.",
        "Attack": "+6 against AC; 3 damage.",
        "Special": "For this attack, you deal maximum damage.",
    }


def test_each_stage_has_a_line_with_a_name_of_its_own():
    lines = described("damage = 1;hit.use = { damage = 2, hit.use = { damage = 3 } }")
    assert lines["It (follow-up)"] == "Attack: +6 against AC; 2 damage. Hit: You use It (follow-up 2) on the target."
    assert lines["It (follow-up 2)"] == "Attack: +6 against AC; 3 damage."


def test_a_power_that_another_creature_is_given_says_who_you_is():
    lines = described(
        "always.powers = { name = 'Hex', action = 'automatic', trigger = 'self moves', always = { to = "
        "'self', damage = 2 } }"
    )
    assert lines["Hex"] == "“You” is whoever has it. Trigger: You move. Effect: You take 2 damage."


def test_an_option_that_an_ability_of_0_leaves_empty_says_so():
    lines = described("always.choose = [{ push = 'wis' }, { damage = 1 }]")
    assert lines["Effect"] == "You choose one: (1) nothing happens, or (2) the target takes 1 damage."
