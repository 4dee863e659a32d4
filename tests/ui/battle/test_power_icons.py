"""The icons that are composed for powers."""

from functools import cache
from itertools import combinations
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content import heroes
from game.content.catalog import load_catalog
from game.paths import ASSETS
from game.rules.describe.powers import known_to
from game.rules.registry import NAMES
from game.ui.battle.bar_buttons import draw_power_icon
from game.ui.battle.view.power_icons import PowerIcon, icons_for, own_icons
from game.ui.drawing.canvas import Canvas
from game.ui.screens.menu import Menu
from tests.support.stage_window import creatures
from tests.support.window import Window

SMALLEST, LEAST_PIXELS = 30, 20


@cache
def silhouette(shape):
    """Its light pixels on the narrowest button, with every icon in one color."""
    canvas = Canvas(pygame.Surface((SMALLEST + 2, SMALLEST + 2)))
    draw_power_icon(canvas, PowerIcon(*shape), pygame.Rect(0, 0, SMALLEST, SMALLEST))
    return pygame.mask.from_threshold(canvas.surface, "white", (120, 120, 120))


def built_heroes(catalog):
    """Each build at the highest level, with each of its picks in turn, and random items."""
    random = Random(1)
    for build in (each for builds in heroes.builds(catalog).values() for each in builds):
        for turn in range(4):
            hero = heroes.new_hero(catalog, build.kind, 6)
            for offer in build.offers:
                hero = heroes.with_pick(catalog, hero, offer.choices[turn % len(offer.choices)])
            for item in random.sample(sorted(catalog.items), 20):
                hero = heroes.equip(catalog, hero, item).hero if heroes.can_use(catalog, hero, item) else hero
            yield catalog.creature(hero)


@pytest.mark.parametrize("rules", NAMES)
def test_no_two_powers_of_a_bundled_creature_or_a_built_hero_look_alike_in_one_color(rules):
    catalog, drawn = load_catalog(rules), {path.stem for path in (ASSETS / "icons").iterdir()}
    with Window(Menu):
        for creature in (*catalog.creatures.values(), *built_heroes(catalog)):
            icons = own_icons(creature)
            shapes = {power.name: icons[power.key][:3] for power in creature.powers if not power.triggers}
            for name, (glyph, badge, number) in shapes.items():
                assert {glyph, badge or glyph} <= drawn and not number, (creature.kind, name)
            for (one, a), (other, b) in combinations(((name, silhouette(each)) for name, each in shapes.items()), 2):
                assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) >= LEAST_PIXELS, (
                    creature.kind,
                    one,
                    other,
                )


def test_an_icon_shows_the_element_or_the_weapon_with_the_shape_or_the_rider():
    bundled = load_catalog("d20").creatures
    wizard, reaver = own_icons(bundled["wizard"]), own_icons(bundled["reaver"])
    assert wizard["cinder_bloom"][:2] == ("fire", "area") and wizard["slamming_air"][:2] == ("thunder", "push")
    assert reaver["melee"].glyph == "axe" and reaver["mowing_stroke"][:2] == ("sweep", "axe")


def test_powers_that_differ_only_in_name_are_numbered_once_the_glyphs_run_out():
    creature = creatures(("soothe",))["own"]
    copies = [replace(creature.power("soothe"), key=key) for key in "abc"]
    icons = icons_for(creature, copies, known_to(creature))
    assert [icon[:3] for icon in icons.values()] == [("heal", "", 0), ("heal", "", 2), ("heal", "", 3)]
