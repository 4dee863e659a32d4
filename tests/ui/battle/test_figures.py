"""Weapons, poses, the hit pause, the dying and the dead, and numbers and colors."""

import math
from itertools import pairwise
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model import events as happened
from game.model.commands import EndTurn
from game.model.rolls import Check
from game.paths import ASSETS
from game.saves.record import Record
from game.saves.replay_index import ReplayIndex
from game.ui.battle.view.effects import FloatingText
from game.ui.battle.view.figures import figure_pieces
from game.ui.battle.view.notices import notice_for
from game.ui.battle.view.poses import REST, Motion, Pose
from game.ui.battle.view.tokens import draw_pieces
from game.ui.battle.view.weapons import Weapon, weapon_of
from game.ui.drawing import rigs, theme
from game.ui.screens.playback import Playback
from tests.support.board_window import BoardWindow
from tests.support.diagrams import battle_from, use


def fight(diagram="Ax.y", dice=(17, 3), **more):
    return BoardWindow(battle_from(diagram, order="A", dice=dice, **{"kinds": {"A": "fighter"}} | more))


@pytest.mark.parametrize(
    ("rules", "kind", "power", "weapon"),
    [
        ("d20", "fighter", "Longsword", "sword"),
        ("d20", "fighter", "Anvil Stroke", "sword"),
        ("d20", "fighter", "Javelin", "spear"),
        ("d20", "fighter", "Shield Shove", "slam"),
        ("d20", "ranger", "Pinning Arrow", "bow"),
        ("d20", "warlock", "Crossbow", "crossbow"),
        ("d20", "warlock", "Hungry Dark", "implement"),
        ("d20", "moss_colossus", "Stone Fist", "fist"),
        ("d20", "young_dragon", "Rake", "claws"),
        ("d20", "young_dragon", "Glacier Breath", "breath"),
        ("glance", "knight", "Mace", "mace"),
        ("percentile", "wombat_mage", "Fireball", "implement"),
    ],
)
def test_a_power_is_made_with_the_weapon_on_the_sheet(rules, kind, power, weapon):
    creature = load_catalog(rules).creatures[kind]
    assert weapon_of(next(each for each in creature.powers if each.name == power), creature) == weapon


@pytest.mark.parametrize(("figure", "weapon"), [("fighter", "axe"), ("ranger", "slam"), ("/mine.png", "slam")])
def test_a_weapon_with_an_unknown_name_is_the_one_that_is_painted(figure, weapon):
    goblin = load_catalog("d20").creatures["goblin"]
    power = replace(goblin.power("melee"), name="Zweihänder")
    assert weapon_of(power, replace(goblin, figure=figure, powers=(power,))) == weapon


def test_each_figures_arm_holds_a_known_weapon():
    found = [rig for path in (ASSETS / "figures").glob("*.svg") if (rig := rigs.rig_of(path.stem))]
    assert len(found) > 50 and {rig.weapon for rig in found} <= set(get_args(Weapon))


@pytest.mark.parametrize("figure", ["fighter", "ranger+violet+moon", "/nowhere/mine.png"])
def test_each_weapon_in_the_hand_looks_different(figure):
    fighter = replace(load_catalog("d20").creatures["fighter"], figure=figure)
    with fight(kinds={"A": fighter}) as window:
        unit, pictures = window.shown("A"), set()
        weapons = [each for each in get_args(Weapon) if each not in ("implement", "claws", "bite", "slam", "breath")]
        for weapon in weapons:
            unit.motion, surface = Motion(Pose(armed=1, hand_x=100, angle=40), (), weapon), pygame.Surface((480, 320))
            draw_pieces(surface, figure_pieces(window.camera, unit))
            pictures.add(hash(pygame.image.tobytes(surface, "RGB")))
        assert len(pictures) == len(weapons)


def test_a_blow_is_wound_up_away_from_its_target_and_lands_before_the_bar_drops():
    with fight("y.xA") as window:
        user, target, seen = window.shown("A"), window.shown("x"), []
        user.faces_left, target.faces_left = False, True
        window.play(use(window.battle, "melee", "x"))
        window.finish(lambda: seen.append((user.pose, target.pose, target.hp)), seconds=0.01)
        hit = next(number for number, (*_, hp) in enumerate(seen) if hp < target.creature.hp)
        assert any(pose.x > 0.1 and pose.angle < -30 for pose, *_ in seen[:hit])
        assert seen[hit][0].x < -0.1 and seen[hit][0].angle > 50
        assert all(pose == REST for _, pose, _ in seen[:hit]) and seen[hit + 5][1].x < -0.1
        assert user.faces_left and not target.faces_left and user.pose == target.pose == REST


def test_a_miss_is_dodged_as_it_is_swung():
    with fight(dice=(2,)) as window:
        target, early = window.shown("x"), []
        window.play(use(window.battle, "melee", "x"))
        window.finish(lambda: early.append(not window.view.animator.effects and target.pose.x > 0.1), seconds=0.01)
        assert any(early[:30])


@pytest.mark.parametrize(
    ("face", "hp", "setting", "shakes"),
    [(17, 25, True, False), (20, 25, True, True), (17, 1, True, True), (20, 1, False, False)],
)
def test_criticals_and_kills_pause_and_shake_unless_that_is_turned_off(face, hp, setting, shakes):
    with fight(dice=(face, 3), hp={"x": hp}) as window:
        window.app.settings = replace(window.app.settings, shake=setting)
        scene, frames = window.view.animator.scene, []
        window.play(use(window.battle, "melee", "x"))
        window.finish(
            lambda: frames.append((scene.shaking, [e.age for e in scene.effects if isinstance(e, FloatingText)])), 0.02
        )
        paused = any(one[1] and one[1] == other[1] for one, other in pairwise(frames))
        assert any(shaking for shaking, _ in frames) == paused == shakes


def test_failed_death_saves_show_even_under_another_creature():
    battle = battle_from("AB.x", kinds={"A": "fighter", "B": "cleric"}, hp={"A": 0}, order="BA", dice=(6,))
    with BoardWindow(battle) as window:
        dying, other = window.shown("A"), window.shown("B")
        window.play(EndTurn())
        window.finish()
        assert dying.failed_death_saves == 1 and window.display.fatal_death_saves(dying) == 3
        other.square, pictures = dying.square, set()
        for dying.failed_death_saves in range(3):
            window.display.revision += 1
            pictures.add(window.pixels())
        assert len(pictures) == 3


def test_the_dead_leave_a_mark_that_follows_a_replay_and_is_there_after_loading():
    with fight(hp={"x": 1}) as window:
        view, spot, ground = window.view, (1.35, 0.55), window.color_at((2.35, 0.55))
        record = Record.begin(window.battle, {"upper": "person", "lower": "normal"})
        record = record.play(window.battle, use(window.battle, "melee", "x"))
        view.show(record.now)
        bare = window.color_at(spot)
        view.read_record(record)
        view.show(record.now)
        marked = window.color_at(spot)
        assert math.dist(marked, bare) > 30 and window.color_at((2.35, 0.55)) == ground
        playback = Playback(ReplayIndex(record), view)
        alive = window.pixels()
        view.display.deaths.clear()
        playback.seek(0)
        assert window.pixels() == alive
        view.read_record(record)
        playback.seek(1)
        assert window.color_at(spot) == marked


def test_a_numbered_creature_wears_its_number():
    with fight() as window:
        unit, pictures = window.shown("x"), set()
        for unit.name in ("Goblin", "Goblin 2", "Goblin 3", "Mark2"):
            window.display.revision += 1
            pictures.add(window.pixels())
        assert len(pictures) == 3


@pytest.mark.parametrize(
    ("controllers", "green"),
    [
        (("person", "hard"), {"A"}),
        (("hard", "person"), {"x"}),
        (("person", "person"), set()),
        (("easy", "hard"), set()),
    ],
)
def test_only_the_players_own_saves_are_green(controllers, green):
    with fight() as window:
        view = window.view
        view.read_record(Record.begin(window.battle, dict(zip(("upper", "lower"), controllers, strict=True))))
        for name in "Ax":
            save = happened.Rolled(window.shown(name).id, Check("saving throw", 20, (15,), needs=(10,), passed=True))
            view.log.add(save)
            colors = notice_for(save, window.display).color, view.log.color_of(view.log.lines[-1])
            assert [color == theme.GOOD for color in colors] == [name in green] * 2


def test_an_enemys_death_is_good_news_and_a_fall_names_no_terrain():
    with fight() as window:
        window.display.own_side, log = "upper", window.view.log
        log.set([happened.LeftBoard(window.shown(name).id, "fell", (0, 0)) for name in "xA"])
        assert [log.color_of(line) for line in log.lines] == [theme.GOOD, theme.BAD]
        assert log.lines[0].text == "x falls in, and is lost"
