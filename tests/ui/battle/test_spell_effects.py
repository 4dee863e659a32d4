"""The look of powers: which element they get, and where and when it shows."""

from functools import cache
from itertools import product
from typing import get_args

import pygame
import pytest

from game.grid.space import Space
from game.model.commands import EndTurn, Use
from game.model.conditions import DamageType
from game.ui.battle.view import areas, elements, missiles
from game.ui.battle.view.elements import ELEMENTS
from game.ui.battle.view.particles import Particles
from game.ui.battle.view.power_elements import elements_of, power_element
from game.ui.mapview.painter import art_for
from tests.support.board_window import BoardWindow, isometric_art
from tests.support.diagrams import battle_from
from tests.support.language import content, load

FIELD = "......... .....x... .A....y#. ......... ........."
FIREBALL = "source = 'arcane';attack = 9;shape = 'area';size = 1;damage = '7 fire'"


@cache
def creatures(power, user=""):
    return load(content(power, user=user)).creatures


def casting(power=FIREBALL, art=art_for):
    kinds = creatures(power)
    battle = battle_from(FIELD, kinds={"A": kinds["user"], "x": kinds["dummy"], "y": kinds["dummy"]}, dice=[12] * 20)
    return BoardWindow(battle, art)


def of_kind(window, kind):
    return [effect for effect in window.view.animator.effects if isinstance(effect, kind)]


def cast_until_it_bursts(window):
    window.play(Use("it", (), (6, 2)))
    window.run_until(lambda: of_kind(window, areas.Ground), seconds=0.05, frames=40)


def painted(window, effects, age):
    surface = pygame.Surface(window.app.canvas.surface.size, pygame.SRCALPHA)
    for effect in effects:
        effect.age = age
        if isinstance(effect, areas.Ground):
            effect.draw_marks(surface, window.camera)
        effect.draw_under(surface, window.camera, 1)
        effect.draw_over(surface, window.camera, 1)
    return surface


@pytest.mark.parametrize(
    ("power", "element"),
    [
        (FIREBALL, ELEMENTS["fire"]),
        ("attack = 5;damage = '5 slashing and cold'", ELEMENTS["cold"]),
        ("shape = 'area';size = 1;always = { zone = { terrain = 'hazard', damage = '3 acid' } }", ELEMENTS["acid"]),
        ("shape = 'ranged';always = { ongoing = '2 poison', until = 'save ends' }", ELEMENTS["poison"]),
        ("source = 'arcane';shape = 'ranged';attack = 5;damage = 5", elements.MAGIC),
        (
            "name = 'Sword';source = 'martial';shape = 'close burst';size = 1;attack = 5;damage = 5",
            ELEMENTS["slashing"],
        ),
        ("shape = 'close burst';size = 1;attack = 5;against = 'fortitude';damage = 5", ELEMENTS["bludgeoning"]),
        ("shape = 'ranged';always = { heal = 5 }", elements.HEALING),
        ("shape = 'personal';always = { bonus = { ac = 2 } }", elements.BOON),
        ("shape = 'ranged';attack = 5;hit = { condition = 'dazed' }", elements.BANE),
    ],
)
def test_an_authors_power_gets_its_element_from_what_it_does(power, element):
    user = creatures(power, "melee = { name = 'Sword', attack = 5, damage = 5 }")["user"]
    assert power_element(user.power("it"), user) is element


def test_damage_types_differ_in_form_and_an_unknown_one_looks_like_magic():
    looks = elements_of(get_args(DamageType))
    assert elements.MAGIC not in looks and elements_of(["void"]) == [elements.MAGIC]
    for part in ("standing", "impact"):
        assert len({tuple(each.sprite.drawing for each in getattr(look, part)) for look in looks}) == len(looks)


@pytest.mark.parametrize(("name", "look"), [("Longbow", "arrow"), ("Javelin", "spear"), ("Hatchet", "axe")])
def test_a_missile_is_the_weapon_on_the_sheet(name, look):
    user = creatures("", f"ranged = {{ name = '{name}', attack = 5, range = 9, damage = 5 }}")["user"]
    assert missiles.projectile_of(user.power("ranged"), user, ELEMENTS["piercing"]).look == look


@pytest.mark.parametrize("art", [art_for, isometric_art])
def test_an_area_marks_exactly_its_squares(art):
    with casting(art=art) as window:
        cast_until_it_bursts(window)
        surface = painted(window, of_kind(window, areas.Ground), 0.5)
        spots = product(range(9), range(5), (0.15, 0.85), (0.15, 0.85))
        marked = [(x, y) for x, y, dx, dy in spots if surface.get_at(window.camera.to_screen((x + dx, y + dy))).a]
        assert marked == [square for square in product((5, 6, 7), (1, 2, 3)) if square != (7, 2) for _ in range(4)]


def test_every_element_shows_in_every_shape_even_when_zoomed_far_out():
    squares = list(product(range(3), range(3)))
    with casting() as window:
        window.camera.zoom = 8 / window.camera.projection.token_width
        window.camera.corner = -20, -20
        for element in (*ELEMENTS.values(), elements.MAGIC, elements.HEALING, elements.BOON, elements.BANE):
            shot, _ = missiles.shot((0.5, 0.5), (4.5, 2.5), element)
            impact = [areas.scatter(element.impact, squares[:1])]
            spread = areas.burst(element, squares, Space(1, 1)), areas.blast(element, squares, (3.5, 1.5))
            for effects in (shot, impact, *spread):
                assert painted(window, effects, 0.12).subsurface(0, 0, 80, 80).get_bounding_rect()


def test_a_spell_looks_the_same_each_time_and_lingers_while_play_goes_on():
    pictures = []
    for _ in range(2):
        with casting() as window:
            cast_until_it_bursts(window)
            pictures.append(pygame.image.tobytes(painted(window, of_kind(window, Particles), 0.3), "RGBA"))
            window.run_until(lambda: not window.view.animator.busy, seconds=0.05)
            assert of_kind(window, areas.Ground)
            window.view.animator.skip()
            assert not window.view.animator.effects
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("shape", "over"), [("'area';size = 1", False), ("'ranged'", True)])
def test_an_impact_is_behind_the_victim_of_an_area(shape, over):
    with casting(f"attack = 9;damage = '7 fire';shape = {shape}") as window:
        victim, flash = window.shown("y"), ELEMENTS["fire"].impact[0].sprite
        window.play(Use("it", (victim.id,)) if over else Use("it", (), victim.square))
        window.run_until(lambda: victim.hp < victim.creature.hp, seconds=0.05, frames=60)
        particles = [each for effect in of_kind(window, Particles) for each in effect.particles]
        assert {each.over for each in particles if each.sprite is flash} == {over}


def test_damage_that_comes_later_shows_its_type():
    with casting("shape = 'area';size = 1;always = { ongoing = '3 cold', until = 'save ends' }") as window:
        window.play(Use("it", (), (6, 2)))
        window.finish()
        window.play(EndTurn())
        window.run_until(lambda: of_kind(window, Particles), seconds=0.05, frames=40)
        shown = {particle.sprite for effect in of_kind(window, Particles) for particle in effect.particles}
        assert shown == {emitter.sprite for emitter in ELEMENTS["cold"].impact}
