"""Terms and chances explain themselves, what matters is never cut, and the threat map shows in the window."""

import pygame
import pytest

from game.content.catalog import load_catalog
from game.content.tiled import Projection, TiledMap
from game.model.commands import EndTurn
from game.model.statuses import StatusEffect
from game.rules.registry import NAMES, rule_set
from game.saves.narration import Line
from game.ui.battle.dialogs import log_info
from game.ui.battle.glossary import glossary_of
from game.ui.battle.hud import draw_help_line
from game.ui.battle.kept_preview import REST_SECONDS
from game.ui.battle.panels.info import Priority
from game.ui.battle.view import highlights
from game.ui.drawing import text, theme
from game.ui.drawing.canvas import Canvas
from game.ui.screens.reference import ReferenceScreen
from game.ui.widgets.screens import ExplainDialog
from tests.support.battle_window import BattleWindow, match_from
from tests.support.window import Window

FIGHTER = {"A": "fighter"}
HEXES = [StatusEffect(f"Hex {each}", "save_ends", (each,)) for each in ("slowed", "enervated", "off_guard", "marked")]


def names(rules, words):
    return [term.name for term in glossary_of(rules).terms_in([words])]


def point_at_word(window, word):
    line = next(each for each in window.app.canvas.written if word in each.text)
    before = text.width(line.text[: line.text.index(word) + 1], line.size, line.weight)
    window.point((line.rect.left + before, line.rect.centery))


def rest_on(window, place):
    window.point_at(place)
    window.frame(REST_SECONDS)


def styles(window):
    return [each.style for each in window.hover.markup.floor_highlights if each.squares]


def test_the_key_keeps_risky_beside_a_long_help_line():
    shown = [highlights.WALK, highlights.SHIFT, highlights.RUN, highlights.FLANK, highlights.RISKY]
    with BattleWindow(match_from("Ax")):
        canvas = Canvas(pygame.Surface((400, 24)))
        draw_help_line(canvas, canvas.rect, "Pick a square to move to, or an enemy to attack.", theme.LIGHT, shown)
    written = [each.text for each in canvas.written]
    assert "Risky" in written and "Move" not in written


def test_the_full_log_has_each_damage_roll_once():
    hit = Line("Hit", detail=("attack roll", "damage roll"), tone="hit")
    taken = Line("Takes 5", detail=("damage roll",), tone="damage")
    assert [row.words for row in log_info([hit, taken])] == ["Hit", "attack roll", "Takes 5", "damage roll"]
    assert [row.words for row in log_info([hit, hit, taken])].count("damage roll") == 2


def test_a_term_is_found_in_any_form_but_not_inside_a_name_or_as_a_common_word():
    assert names("d20", "It is Dazed, and grants combat advantage") == ["Dazed", "Combat advantage"]
    assert names("d20", "Minor action · recharge 5–6") == ["Minor action", "Recharge"]
    assert names("d20", "7 surges") == ["Surge"] and names("d20", "Move ×2") == ["Move action"]
    assert names("d20", "+2 against Will") == ["Will"]
    assert names("d20", "Shield Push will move the Fire Beetle once more") == []


@pytest.mark.parametrize("rules", NAMES)
def test_every_condition_stat_and_action_of_a_rule_set_is_a_term(rules):
    with match_from("Ax", rules).battle as battle:
        capabilities = battle.active.capabilities
        words = [label for label, _ in battle.rules.stats(capabilities)]
        words += [label for label, _ in battle.rules.actions_left(capabilities, battle.turn.budget)]
    words += [each.replace("_", " ") for each in rule_set(rules).conditions]
    words += [each.role for each in load_catalog(rules).creatures.values() if rules == "d20" and not each.hero]
    assert [each for each in words if not names(rules, each)] == []


def test_each_rule_set_gives_a_term_its_own_meaning():
    for word in "flanking", "cover", "Speed":
        assert len({glossary_of(rules).terms_in([word])[0].rule for rules in NAMES}) == len(NAMES)


def test_the_preview_stays_for_the_sidebar_where_its_terms_and_chances_are_explained():
    with BattleWindow(match_from("Ax....", kinds=FIGHTER, conditions={"x": ["slowed"]})) as window:
        rest_on(window, "x")
        slowed, hit = window.battle.rules.conditions["slowed"], window.find("Hit")
        window.point_at((4, 0))  # only crossed on the way
        window.point(hit)
        assert window.hover.unit.name == "x" and window.shows("A ON X") and not window.shows(slowed)
        point_at_word(window, "Slowed")
        assert window.shows(slowed)
        window.wheel(1)
        assert window.hover.unit is None
        point_at_word(window, "Standard")
        assert window.shows("standard action") or window.shows("Standard action")


def test_the_keyboard_gets_the_same_explanations():
    with BattleWindow(match_from("Ax", kinds=FIGHTER, conditions={"x": ["slowed"]})) as window:
        window.key("tab")
        window.press("q")
        assert isinstance(window.screen, ExplainDialog) and window.shows("A ON X") and window.shows("Terms")
        assert not window.overlapping_text() and not window.shortened_text()
        window.press("q")
        assert window.screen is window.battle_screen and window.hover.unit.name == "x"


def test_a_page_explains_its_terms_even_one_that_is_broken_over_two_lines():
    with Window(ReferenceScreen) as window:
        point_at_word(window, "provokes")
        assert window.shows("Opportunity attack Step out of a square")
        canvas = window.app.canvas
        window.screen.form.widgets[-2].blocks = []
        window.screen.form.draw = lambda *_, **__: canvas.paragraph("has combat advantage", pygame.Rect(9, 9, 90, 60))
        window.point((0, 0))
        window.point("advantage")
        assert window.shows("Combat advantage +2, however")


def test_in_the_smallest_window_what_bears_on_the_click_is_shown_and_the_rest_is_counted():
    creatures = load_catalog("d20").creatures
    flier = max(
        (each for each in creatures.values() if each.flies and each.size == 1), key=lambda each: len(each.powers)
    )
    kinds, conditions = {"A": "ranger", "x": flier}, {"x": HEXES}
    with BattleWindow(match_from("yA..x z....", kinds=kinds, conditions=conditions)) as window:
        window.key("1")
        rest_on(window, "x")
        rows = window.hover.forecast + window.hover.card
        assert {each.unit for each in window.hover.plan.provocations} == {window.unit(name).id for name in "yz"}
        assert {"PROVOKES", "y", "z", "Flies"} <= set(window.texts) and window.shows("Marked")
        assert all(
            window.shows(row.texts[0].upper()) or window.shows(row.texts[0])
            for row in rows
            if row.priority == Priority.HIGHEST
        )
        assert not window.overlapping_text() and not window.shortened_text()
        window.click(next(each for each in window.texts if "more lines" in each))
        assert isinstance(window.screen, ExplainDialog) and window.shows("A ON X") and window.shows("Against AC")
        assert not window.shows("THE ROLL"), "it would repeat the chances"


def test_the_reaction_that_an_attack_sets_off_is_never_cut():
    with BattleWindow(match_from("Ax", kinds=FIGHTER, conditions={"x": HEXES})) as window:
        window.point_at("x")
        assert window.shows("Scurry, on a miss") and window.shows("more lines")


def test_cover_lines_are_drawn_only_where_one_is_blocked():
    for diagram, lines in ("A....x ......", 0), ("A...ox ....o.", 4):
        with BattleWindow(match_from(diagram, kinds={"A": "ranger"})) as window:
            window.point_at("x")
            assert len(window.hover.plan.lines) == lines


def test_the_threat_map_names_the_attackers_and_stays_on_from_turn_to_turn():
    with BattleWindow(match_from("A" + "." * 12 + "xy", kinds={"x": "wolf"})) as window:
        window.press("d")
        window.point_at((11, 0))
        window.wait_for_estimate()
        assert window.shows("Can attack here") and {highlights.WALK, highlights.FRONT} <= set(styles(window))
        assert highlights.threat_pips(2, 0) in styles(window)
        window.battle_screen.controller.give(EndTurn())
        window.settle()
        assert highlights.FRONT not in styles(window)  # it was of the other side's enemies
        window.wait_for_estimate()
        attackers = window.screen.threats.shown.shaded.attackers
        assert {each.unit for found in attackers.values() for each in found} == {0}
        window.button("Threats")
        assert highlights.FRONT not in styles(window)


def test_the_front_of_the_threat_map_is_at_the_end_of_a_charge():
    with BattleWindow(match_from("A" + "." * 24 + "x", kinds={"x": "wolf"})) as window:
        window.press("d")
        window.wait_for_estimate()
        [front] = [each for each in window.hover.markup.floor_highlights if each.style is highlights.FRONT]
        assert front.squares == {(x, 0) for x in range(24 - 2 * window.unit("x").creature.speed, 26)}


@pytest.mark.parametrize("seconds", [60, 0])
def test_the_old_threat_map_stays_until_the_next_is_ready_and_is_marked_if_that_takes_long(seconds, monkeypatch):
    monkeypatch.setattr("game.ui.battle.threat_overlay.STALE_SECONDS", seconds)
    with BattleWindow(match_from("A" + "." * 12 + "x", kinds={"x": "wolf"})) as window:
        window.press("d")
        window.wait_for_estimate()
        window.click(window.pixel((3, 0)))
        while not (window.commands() and window.decision):
            assert highlights.FRONT in styles(window)
            window.frame(0.25)
        window.screen.threats.work(0)
        window.point_at((4, 0))
        stale = seconds == 0
        assert (highlights.FRONT in styles(window), highlights.STALE_FRONT in styles(window)) == (not stale, stale)
        assert window.shows("Working") == window.shows("Out of date") == stale
        window.wait_for_estimate()
        assert highlights.FRONT in styles(window) and not window.shows("Working")


@pytest.mark.parametrize("lower", ["normal", "person"])
def test_only_a_computers_creature_shows_a_likely_target(lower):
    with BattleWindow(match_from("A...x", lower=lower)) as window:
        window.point_at("x")
        window.wait_for_estimate()
        guessed = lower == "normal"
        assert window.shows("Likely to attack A") == guessed
        assert any(tag.words == "Likely target" for tag in window.hover.markup.tags) == guessed


def test_a_map_with_no_tiles_is_drawn_on_plain_ones():
    match = match_from("A.#.. ....x")
    match.art = TiledMap(Projection(5, 2, 16, 16), (), {})
    with BattleWindow(match) as window:
        window.point_at("x")
        floor, wall = (window.app.canvas.surface.get_at(window.pixel(at)).grayscale().r for at in ((1, 1), (2, 0)))
        assert floor > 90 and floor != wall
