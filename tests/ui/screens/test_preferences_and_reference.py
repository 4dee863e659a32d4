import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.rules import registry
from game.saves.settings import OPPORTUNITY_ATTACK, Settings, SettingsFile
from game.ui.battle.match import Match
from game.ui.mapview.painter import art_for
from game.ui.screens.pause import PauseMenu
from tests.support.battle_window import PERSON
from tests.support.things import field_scenario, room, thing


def test_settings_are_kept_as_soon_as_they_change(window):
    for target in "Settings", "Small", "Skip", "Never", "volume", "music_volume", "Keep still", "Waits for End turn":
        window.click(target)
    expected = Settings(ui_scale=0.8, animation_speed=0, volume=0.5, reactions={OPPORTUNITY_ATTACK: "never"})
    assert SettingsFile().load() == replace(expected, music_volume=0.5, shake=False, ends_turns=False)
    assert window.app.canvas.scale == 0.8


def test_each_reaction_has_its_own_answer(window):
    window.choose("Settings")
    window.tab_to("reactions")
    window.press("down", "return")
    [(key, answer)] = window.app.settings.reactions.items()
    assert answer == "always"
    assert any(creature.power(key) for creature in load_catalog("d20").creatures.values())


def read_through(window, titles):
    window.tab_to("topics")
    for title in titles:
        assert window.texts.count(title) >= 2, "in the list, and over its article"
        assert (window.overlapping_text(), window.shortened_text()) == ([], [])
        window.press("down")


@pytest.mark.parametrize("name", registry.NAMES)
def test_the_reference_has_every_page_and_creature_of_each_rule_set(window, name):
    rules = registry.rule_set(name)
    for target in "Rules", "The rule set", rules.title:
        window.click(target)
    read_through(
        window, [*rules.reference, *["Conditions"] * bool(rules.conditions), "Glossary", "Props", "Traps", "Doors"]
    )
    window.click("Bestiary")
    read_through(window, [creature.name for creature in load_catalog(name).creatures.values()])


def test_the_reference_has_the_rules_of_the_grid(window):
    window.click("Rules")
    topics = [
        "Moving",
        "Flanking",
        "Opportunity attacks",
        "Cover",
        "Areas",
        "Forced movement",
        "Doors and dark rooms",
        "Winning",
        "Terrain",
    ]
    read_through(window, topics)


def test_the_bestiary_can_be_searched(window):
    for target in "Rules", "Bestiary", "find":
        window.click(target)
    window.type("ogre")
    assert window.texts.count("Ogre") == 2 and "Fighter" not in window.texts
    window.type("zzz")
    assert window.shows("No creature has")


def test_in_a_battle_the_reference_has_the_kinds_that_have_been_seen_and_no_secret_ones(window):
    secret = replace(load_catalog("d20").creatures["goblin"], name="Lurker")
    known = replace(secret, name="Doorman")
    things = room(4, 0, 1), thing("spikes", (1, 0), hidden=True), thing("snare", (1, 1), name="Wire")
    scenario = field_scenario("A.b#c ...##", *things, kinds={"b": known, "c": secret})
    match = Match(scenario, art_for(scenario.board), dict.fromkeys(scenario.sides, PERSON), 1)
    with match.battle:
        window.app.push(PauseMenu(window.app, match, None))
        window.frame()
        for target in "Rules", "The rule set", "Traps":
            window.click(target)
        assert "snare" in window.texts and "spikes" not in window.texts
        window.click("Bestiary")
        assert "Doorman" in window.texts and not {"Lurker", "snare"} & {*window.texts}
