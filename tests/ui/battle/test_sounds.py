"""Which sound a power makes, and which music a battle has."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.battle import Battle
from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.model.conditions import DamageType
from game.model.powers import AREAS
from game.model.rolls import Result
from game.rules import registry
from game.ui import main
from game.ui.app.audio.device import index
from game.ui.battle.view.music import battle_music
from game.ui.battle.view.sounds import area_sound, impact_sound, use_sound
from game.ui.battle.view.state import DisplayState


@pytest.mark.parametrize(
    ("rules", "kind", "key", "use", "hit"),
    [
        ("d20", "fighter", "melee", "swing_blade", "hit_blade"),
        ("d20", "ogre", "melee", "swing_blunt", "hit_blunt"),
        ("d20", "wolf", "melee", "swing_beast", "hit_bite"),
        ("d20", "ranger", "ranged", "shot_bow", "hit_arrow"),
        ("glance", "javelineer", "ranged", "shot_thrown", "hit_pierce"),
        ("percentile", "hare_slinger", "ranged", "shot_sling", "hit_stone"),
    ],
)
def test_a_blow_sounds_like_its_weapon_unless_it_is_magic(rules, kind, key, use, hit):
    creature = load_catalog(rules).creature(kind)
    power = creature.power(key)
    assert (use_sound(power, creature), impact_sound("hit", [], power, creature)) == (use, hit)
    assert impact_sound("critical", ["slashing", "fire"], power, creature) == "hit_fire"
    assert impact_sound("blocked", ["fire"], power, creature) == "block"


def test_every_sound_that_can_be_picked_has_a_file_and_each_damage_type_its_own():
    picked = {impact_sound("hit", [kind]) for kind in get_args(DamageType)}
    assert len(picked) == len(get_args(DamageType))
    picked |= {impact_sound(result, ["an author's own"]) for result in get_args(Result)}
    for creature in (each for rules in registry.NAMES for each in load_catalog(rules).creatures.values()):
        for power in creature.powers + creature.shared_powers:
            picked |= {use_sound(power, creature), impact_sound("hit", [], power, creature)}
            picked |= {area_sound(power)} if power.shape in AREAS else set()
    assert {"cast_fire", "area_fire", "area_sweep", "effort"} <= picked <= set(index().peaks)


def test_every_sound_that_the_window_names_has_a_file():
    code = "".join(path.read_text("utf-8") for path in Path(main.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?:play_sound\(|app\.play\(|\bsound ?= ?)"(\w+)"', code))
    assert {"step", "click"} <= named and not named - set(index().peaks)


def test_a_boss_has_its_music_from_its_first_wound_until_it_leaves():
    with Battle(load_map("lair").playable(), seed=1) as battle:
        display = DisplayState(battle.scenario, battle.snapshot())
    dragon, *others = sorted(display.creatures.values(), key=lambda unit: -unit.hp)
    for unit in others:
        unit.hp -= 1
    assert (battle_music(display), battle_music(display, exploring=True)) == ("battle", "explore")
    dragon.hp -= 1
    assert battle_music(display) == "boss"
    dragon.present = False
    assert battle_music(display) == "battle"
