"""Units that join, things that change the terrain and granted powers, as the window shows them."""

import dataclasses

import pygame
import pytest
from msgspec.structs import replace

from game.content.tiled import Projection
from game.model.commands import EndTurn, Resign, Use
from game.model.effects import AddThing, AddUnit, ApplyStatus, DealDamage, RemoveThing
from game.model.rolls import Roll
from game.model.setups import ThingSetup, UnitSetup
from game.model.statuses import Damage, StatusEffect
from game.model.triggers import Trigger
from game.saves.container import PERSON
from game.ui.battle.match import Match
from game.ui.battle.view.areas import Ground
from game.ui.battle.view.missiles import Missile
from game.ui.mapview.painter import art_for, plain_tile
from tests.support.battle_window import BattleWindow, match_from
from tests.support.d20 import ATTACK, dummy, trick
from tests.support.diagrams import scenario_from

FIELD = "A..... ...... ...... .....x"
PIT = ThingSetup("pit", ((2, 1), (3, 1)), "chasm")
HELPER = UnitSetup("Helper", "dummy A", "upper", (1, 2))
BOLT = trick("bolt", shape="ranged", range=10, attack=ATTACK)


def casting(*effects, speed=0, **more):
    """A's first power has these effects."""
    spell = trick("spell", shape="personal", action="minor", always=effects)
    return BattleWindow(match_from(FIELD, kinds={"A": dummy(spell), "x": dummy()}, **more), speed=speed)


def cast(window):
    window.click("power spell")


def shows_tile(window, square, terrain):
    camera = window.screen.view.camera
    expected = plain_tile(terrain, (64, 64)).subsurface(26, 26, 12, 12)
    box = pygame.Rect(0, 0, camera.token / 6, camera.token / 6).move_to(center=camera.center_of(square))
    seen = pygame.transform.average_color(window.app.canvas.surface, box)
    return seen[:3] == pytest.approx(pygame.transform.average_color(expected)[:3], abs=12)


def test_the_floor_follows_a_thing_that_is_added_and_undone():
    with casting(AddThing(PIT)) as window:
        assert not shows_tile(window, (2, 1), "chasm")
        cast(window)
        window.settle()
        assert shows_tile(window, (2, 1), "chasm") and not shows_tile(window, (4, 1), "chasm")
        window.key("u")
        assert not shows_tile(window, (2, 1), "chasm")


def test_the_floor_and_the_terrain_key_follow_a_thing_that_is_removed():
    with casting(RemoveThing("pit"), things=(PIT,), speed=1) as window:
        assert shows_tile(window, (3, 1), "chasm")
        window.key("t")
        assert window.shows("Chasm")
        cast(window)
        window.settle()
        assert not window.shows("Chasm")
        window.key("t")
        assert not shows_tile(window, (3, 1), "chasm")


def test_a_changed_square_is_a_diamond_on_an_isometric_map():
    scenario, (x, y) = scenario_from(FIELD), (2, 1)
    art = dataclasses.replace(art_for(scenario.board), projection=Projection(6, 4, 128, 64, True))
    pictures = []
    for things in (), (ThingSetup("pit", ((x, y),), "chasm"),):
        match = Match(replace(scenario, things=things), art, dict.fromkeys(scenario.sides, PERSON), 1)
        with BattleWindow(match) as window:
            view, picture = window.battle_screen.view, pygame.Surface(window.app.canvas.surface.size)
            view.floor.draw(picture, view.camera, view.display, ())
            pictures.append(picture)
    for across, down, inside in (0.2, 0.2, True), (0.8, 0.2, True), (0.8, 0.8, True), (1.25, 0.3, False):
        before, after = (picture.get_at(view.camera.to_screen((x + across, y + down))) for picture in pictures)
        assert (before != after) == inside


@pytest.mark.parametrize("rules", ["d20", "percentile"])
def test_a_joining_unit_fades_in_and_has_its_place_in_the_order_at_once(rules):
    with match_from(FIELD, rules).battle as battle:
        kind = battle.units[0].kind
    arrival = trick("arrival", triggers=(Trigger("move", "any"),), always=(AddUnit(replace(HELPER, kind=kind)),))
    things = (ThingSetup("map", powers=("arrival",)),)
    with BattleWindow(match_from(FIELD, rules, things=things, powers=(arrival,)), speed=1) as window:
        display = window.battle_screen.view.display
        window.click(window.pixel((1, 0)))
        window.run_until(lambda: len(display.units) == 3, seconds=0.02)
        helper = display.units[window.unit("Helper").id]
        assert helper.opacity < 1
        assert display.queue == list(window.battle.snapshot().queue.slots)
        window.settle()
        assert helper.opacity == 1


def test_undo_takes_a_joined_unit_away():
    with casting(AddUnit(HELPER)) as window:
        cast(window)
        window.settle()
        window.point_at("Helper")
        assert "Helper" in window.texts
        window.key("u")
        assert not window.shows("Helper")


def test_the_shape_of_a_known_event_flashes_as_it_goes_off():
    spikes = trick(
        "spikes",
        triggers=(Trigger("enter", "any"),),
        always=(DealDamage(Damage(Roll(0, 0, 4))),),
    )
    things = (ThingSetup("trap", ((1, 0),), powers=("spikes",)),)
    with casting(things=things, powers=(spikes,), speed=1) as window:
        effects = window.battle_screen.view.animator.effects
        window.click(window.pixel((1, 0)))
        window.run_until(lambda: any(isinstance(effect, Ground) for effect in effects), seconds=0.02, frames=100)
        window.settle()
        assert "A takes 4 damage, 26 left" in [line.text for line in window.battle_screen.view.log.lines]


def test_a_granted_power_is_on_the_card_and_the_bar_and_is_animated():
    with casting(ApplyStatus(StatusEffect(name="Charged", powers=("bolt",))), powers=(BOLT,), speed=1) as window:
        assert not window.shows("Bolt")
        cast(window)
        window.settle()
        window.point_at("A")
        assert "Bolt" in [getattr(row, "name", "") for row in window.hover.card]
        window.button("power bolt")
        window.click(window.pixel("x"))
        effects = window.battle_screen.view.animator.effects
        window.run_until(lambda: any(isinstance(effect, Missile) for effect in effects), seconds=0.02, frames=100)


def test_the_recap_the_result_and_the_replay_follow_the_changes():
    with casting(AddUnit(HELPER), AddThing(PIT)) as window:
        window.match.apply(Use("spell"))
        window.run_until(lambda: window.shows("Helper joins"))
        window.battle_screen.controller.give(EndTurn())
        window.settle()
        window.press("h", "end")
        assert window.shows("Recap") and window.shows("Helper joins") and shows_tile(window, (2, 1), "chasm")
        window.press("h")
        window.match.apply(Resign("lower"))
        window.run_until(lambda: window.over)
        assert "Helper" in window.texts
        window.click("Replay")
        window.press("end", "tab", "tab", "tab")
        assert "Helper" in window.texts and shows_tile(window, (2, 1), "chasm")
        window.press("home")
        assert not window.shows("Helper") and not shows_tile(window, (2, 1), "chasm")
