import pytest

from game.content.catalog import load_catalog
from game.model.statuses import PRONE, StatusEffect
from game.rules.d20 import RULES
from game.rules.describe.effects import describe_status_effect
from game.rules.describe.powers import describe_power
from game.rules.describe.statuses import describe_duration
from game.rules.registry import NAMES, rule_set


@pytest.fixture
def described(tmp_path):
    def describe(toml):
        file = tmp_path / "power.toml"
        file.write_text(f'[monster.user]\npowers = "sample"\n[power.sample]\n{toml}')
        user = load_catalog("d20", file).creature("user")
        return describe_power(RULES, user, user.power("sample"))

    return describe


def test_an_attack_is_described_from_its_data(described):
    text = described("""
        source = "arcane"
        recharge = 5
        shape = "close blast"
        size = 3
        attack = 7
        damage = ["2d6+3", "5 cold"]
        half_on_miss = true
        hit = { push = 2, condition = "slowed", ongoing = "5 cold", until = "save ends" }
        always = { to = "self", shift = 1 }
    """)
    assert str(text) == (
        "Standard action · recharge 5–6 · arcane. Close blast 3, everyone. "
        "Attack: +7 against Reflex; 2d6+3 damage plus 5 cold damage. "
        "Hit: The target is pushed up to 2 squares and is slowed and has ongoing 5 cold damage (save ends). "
        "Miss: Half damage. Effect: You can shift 1 square."
    )


def test_a_mark_says_how_it_punishes(described):
    text = described('always = { condition = "marked", punishes = "6 radiant", until = "end of source turn" }')
    assert dict(text.lines)["Effect"] == (
        "The target is marked until the end of your next turn, "
        "and meanwhile takes 6 radiant damage for each attack that does not include you."
    )


def test_a_reaction_names_its_trigger_and_agrees_with_its_subject(described):
    text = described('action = "reaction"\ntrigger = "hit"\nshape = "personal"\nalways = { heal = 3, bonus.ac = 2 }')
    assert dict(text.lines) == {
        "Trigger": "An attack hits you.",
        "Effect": "You regain 3 hit points and have +2 to AC until the end of your next turn.",
    }


def test_a_duration_can_name_the_creatures():
    assert (
        describe_duration(StatusEffect("Hex", "end_of_source_turn"), "Ogre", "Ada")
        == "until the end of Ada's next turn"
    )
    assert describe_duration(PRONE) == "until it stands up"


@pytest.mark.parametrize("rules", NAMES)
def test_all_bundled_powers_and_traits_have_a_description(rules):
    for creature in load_catalog(rules).creatures.values():
        assert all(map(describe_status_effect, creature.traits))
        for power in creature.powers:
            text = describe_power(rule_set(rules), creature, power)
            assert text.lines and "{" not in str(text)
