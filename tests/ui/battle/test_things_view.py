"""How the board shows and animates doors, props, traps, exits, arrivals and events."""

from random import Random

import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.generator.tiles.materials import MATERIALS
from game.model import events as happened
from game.model.commands import EndTurn, Interact, Leave, Walk
from game.model.effects import AddThing, ChangeDoor, EndBattle, ShowText
from game.model.setups import ThingSetup
from game.model.things import Door, Exit, Objective
from game.model.triggers import Trigger
from game.rules.registry import NAMES
from game.saves.record import Record
from game.ui.battle.view.markup import Blast, Markup, PartyPath, ThingGhost, ThingOutline
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import theme
from game.ui.mapview.changed_terrain import MATERIAL_OF
from game.ui.mapview.painter import art_for
from game.ui.screens.replay import ReplayScreen
from tests.support.board_window import COLORS, BoardWindow, isometric_art, picture_art, tall_art
from tests.support.generated_battlefield import generated_battlefield
from tests.support.random_play import random_command
from tests.support.things import door, event, field, room, thing, thing_kinds
from tests.support.window import Window

FIELD = "...... .A.... ...... .....x"
EDGE = (1, 1), (2, 1)
PULLED = Trigger("use", "any", names=("lever",))
BOTH = pytest.mark.parametrize("art", [art_for, isometric_art])


def seen(display):
    units = [
        (each.id, each.present, each.broken, each.present and (each.square, each.hp, each.door, each.figure))
        for each in display.units.values()
    ]
    return units, list(display.props), display.announced, display.escaped, display.darkness, display.ground


@pytest.mark.parametrize("rules", NAMES)
def test_animated_events_alone_keep_the_display_in_step_with_a_changing_board(rules):
    kinds = set()
    for seed in range(2):
        random = Random(seed)
        with BoardWindow(
            Battle(generated_battlefield(random, rules), seed), (art_for, isometric_art)[seed % 2]
        ) as window:
            battle, display, animator = window.battle, window.display, window.view.animator
            for number in range(70):
                events = (
                    battle.apply(random_command(battle, random, [Interact] * (number % 3))) if battle.prompt else []
                )
                kinds.update(map(type, events))
                animator.play(events, exploring=number % 2)
                if events and number % 6 == 0:
                    window.frame(0.3)
                animator.skip()
                assert display.board is battle.board and list(display.creatures) == list(battle.creatures)
                assert seen(display) == seen(DisplayState(battle.scenario, battle.snapshot()))
                poses = {
                    (it.offset, it.lift, it.growth, it.opacity, it.tilt, it.swing) for it in display.units.values()
                }
                assert poses == {((0, 0), 0, 1, 1, 0, None)} and not display.floor_fade
    assert {happened.DoorChanged, happened.PropUsed, happened.ThingAdded} <= kinds


@BOTH
@pytest.mark.parametrize("on_edge", [True, False])
def test_each_kind_and_state_of_a_door_looks_different(art, on_edge):
    plain = thing_kinds("d20")["door"]
    kinds = [replace(plain, kind=figure, figure=figure) for figure in ("door", "gate", "portcullis")]
    squares, pictures = ((3, 1), (4, 1))[: 1 + on_edge], []
    for kind in kinds:
        setup = replace(door(*squares, on_edge=on_edge), kind=kind.kind)
        with BoardWindow(field(FIELD, setup, more_kinds=kinds), art) as window:
            shown = window.shown("door")
            for state in (False, False), (False, True), (True, False), (True, True):
                window.display.apply(happened.DoorChanged(shown.id, Door(*state, setup.door.edges), "open"))
                pictures.append(window.pixels())
            window.display.apply(happened.Damaged(shown.id, None, "attack", (), 2, 0))
            window.display.apply(happened.LeftBoard(shown.id, "broken", shown.square))
            broken = window.pixels()
    assert len({*pictures, broken}) == len(pictures) + 1


def test_a_door_swings_and_takes_half_as_long_at_twice_the_speed():
    def opening(speed):
        with BoardWindow(field(FIELD, door(*EDGE, on_edge=True)), speed=speed) as window:
            shown, swings = window.shown("door"), []
            window.play(Interact(shown.id))
            window.finish(lambda: swings.append(shown.swing), seconds=0.02)
            return [swing for swing in swings if swing is not None]

    slow, fast = opening(1), opening(2)
    assert slow == sorted(slow) and slow[0] < 0.3 and len(fast) == pytest.approx(len(slow) / 2, abs=1)
    assert opening(0) == []


def test_the_camera_is_on_a_far_door_before_a_lever_opens_it():
    things = thing("lever", (0, 0)), door((58, 0)), event(PULLED, ChangeDoor("door", "open"), hidden=False)
    with BoardWindow(field(".Ax" + "." * 57, *things)) as window:
        shown, in_view = window.shown("door"), {}
        window.play(Interact(window.shown("lever").id))
        window.finish(
            lambda: in_view.setdefault(
                shown.door.open, [window.camera.viewport.collidepoint(window.camera.to_screen(shown.middle))]
            )
        )
        assert in_view == {False: [False], True: [True]} and window.sounds == ["lever", "door_open"]


@BOTH
def test_pointing_finds_a_door_near_its_edge_and_other_things_by_square(art):
    things = door((3, 1), (4, 1), on_edge=True), thing("spikes", (4, 1), (4, 2)), thing("crate", (4, 2))
    with BoardWindow(field(FIELD, *things), art) as window:
        spots = (3.5, 1.5), (3.85, 1.5), (4.1, 1.5), (4.3, 1.5), (3.9, 2.5), (4.5, 2.5), (1.5, 1.5)
        found = [window.view.thing_at(window.camera.to_screen(spot)) for spot in spots]
        assert [each and each.name for each in found] == [None, "door", "door", "spikes", None, "crate", None]


@BOTH
def test_each_kind_of_markup_is_drawn(art):
    with BoardWindow(
        field(FIELD, door(*EDGE, on_edge=True), thing("crate", (3, 2)), thing("spikes", (4, 0))), art
    ) as window:
        ids = [window.shown(name).id for name in ("door", "crate", "spikes")]
        reasons = "pointed", "usable", "targeted", "linked"
        markups = [
            Markup(),
            *(Markup(outlines=[ThingOutline(each, reason)]) for each in ids for reason in reasons),
            *(Markup(blasts=[Blast(frozenset({(3, 1)}), caught)]) for caught in ((), (0,))),
            *(Markup(thing_ghosts=[ThingGhost(ids[0], Door(*state))]) for state in ((True, False), (False, True))),
            Markup(thing_ghosts=[ThingGhost(ids[1], square=(4, 2))]),
            Markup(party_paths=[PartyPath(0, ((1, 2), (2, 3)))]),
            Markup(threatened_hp={ids[1]: 1}),
        ]
        pictures = set()
        for window.screen.markup in markups:
            pictures.add(window.pixels())
        assert len(pictures) == len(markups)


def test_a_prop_shows_its_hit_points_only_when_damaged_and_leaves_rubble():
    with BoardWindow(field(FIELD)) as window:
        bare = window.pixels()
    with BoardWindow(field(FIELD, thing("crate", (3, 2)))) as window:
        crate, colors = window.shown("crate").id, []
        for hp in 2, 1, 0:
            window.display.apply(happened.Damaged(crate, None, "attack", (), 1, hp))
            colors.append(window.color_at((3.25, 2.81)))
        whole = window.pixels()
        window.display.apply(happened.LeftBoard(crate, "broken", (3, 2)))
        assert colors[0] == colors[2] != colors[1] and len({whole, window.pixels(), bare}) == 3


def test_each_barrel_of_a_chain_is_gone_as_it_explodes_and_skipping_is_silent():
    things = thing("barrel", (3, 1), name="first"), thing("barrel", (4, 1), name="second")
    for skips in False, True:
        with BoardWindow(field("...... ..A... ...... x.....", *things, dice=(19,))) as window:
            barrels, states = [window.shown(name) for name in ("first", "second")], []
            window.play(
                window.battle.use_on(
                    window.battle.active, window.battle.active.melee, window.battle.units[barrels[0].id]
                )
            )
            if skips:
                window.view.animator.skip()
            window.finish(
                lambda window=window, barrels=barrels, states=states: states.append(
                    (window.sounds.count("explosion"), sum(each.broken for each in barrels))
                )
            )
            assert all(each.broken for each in barrels) and "break" not in window.sounds
            assert window.sounds == [] if skips else set(states) == {(0, 0), (1, 1), (2, 2)}


def test_a_hidden_trap_appears_and_then_springs():
    with BoardWindow(field("A...... ......x", thing("spikes", (3, 0), hidden=True))) as window:
        window.play(Walk(((1, 0), (2, 0), (3, 0))))
        window.finish()
        assert [sound for sound in window.sounds if sound != "step"] == ["discovery", "trap", "hit_blunt"]


def test_an_exit_and_an_objective_show_whose_they_are():
    squares, pictures = ((5, 0), (5, 1)), set()
    goals = [{"objectives": (Objective(squares, 2, side),)} for side in (None, "upper", "lower")]
    goals += [{"exits": (Exit(squares, *whose),)} for whose in (("upper",), ("lower",), ("upper", ("A",)))]
    for goal in [{}, *goals]:
        with BoardWindow(field(FIELD, **goal)) as window:
            pictures.add(window.pixels())
    assert len(pictures) == len(goals) + 1


def test_an_arrival_is_a_ghost_first_and_walks_in_and_one_who_escapes_walks_out():
    with BoardWindow(field("B.... A...x ....y", arrives={"y": 3}, exits=(Exit(((0, 1),), "upper"),))) as window:
        before = window.color_at((4.5, 2.4))
        window.play(*[EndTurn()] * 3)
        window.finish()
        assert window.color_at((4.5, 2.4)) != before and len(window.display.creatures) == 3
        places = []
        window.play(Leave(), *[EndTurn()] * 2)
        window.finish(lambda: places.extend(each.middle[0] for each in window.display.creatures.values()))
        assert min(places) < 0 and max(places) > 5 and not window.display.announced
        assert window.display.escaped == [window.shown("A").id] and window.shown("y").middle == (4.5, 2.5)


@pytest.mark.parametrize("art", [tall_art, isometric_art, picture_art])
def test_a_bridge_that_is_gone_looks_like_a_chasm_and_an_opened_wall_like_floor(art):
    changes = AddThing(ThingSetup("bridge", ((4, 3),), "chasm")), AddThing(ThingSetup("gap", ((8, 3),), "open"))
    diagram = "A..___..#. ...___..#. x..___..#. ........#. .........."
    with BoardWindow(field(diagram, thing("lever", (1, 0)), event(PULLED, *changes)), art) as window:
        before = window.color_at((8.6, 3.6))
        window.play(Interact(window.shown("lever").id))
        window.finish()
        chasm, floor = (theme.DARK, (152, 152, 140)) if art is picture_art else (COLORS["chasm"], COLORS["open"])
        assert window.color_at((4.6, 3.6)) == pytest.approx(chasm, abs=6)
        assert window.color_at((8.6, 3.6)) == pytest.approx(floor, abs=25) != before


def test_the_tiles_for_changed_terrain_are_those_of_that_terrain():
    for name, material_name in MATERIAL_OF.items():
        material = MATERIALS[material_name]
        assert name == (material.hazard.damage_type if material.hazard else material.terrain) and not material.plain


def saying(*effects, speed=1):
    window = BoardWindow(field(FIELD, thing("lever", (0, 0)), event(PULLED, *effects)), speed=speed)
    window.play(Interact(window.shown("lever").id))
    return window


@pytest.mark.parametrize("speed", [0, 4])
def test_an_events_text_stays_long_enough_to_read_at_any_speed(speed):
    words = "Chains rattle in the wall, and far away a gate rises."
    with saying(ShowText(words), speed=speed) as window:
        window.run_until(lambda: window.shows(words), seconds=0.1)
        window.frame(4)
        assert window.shows(words) and 0 < window.view.animator.captions.seconds_left() < 2
        window.frame(2)
        window.finish()
        assert not window.shows(words) and window.view.animator.captions.seconds_left() is None


@pytest.mark.parametrize(
    "words", ["word " * 150, "W" * 400, "a\n\n\r\nb\t<b>{c}</b> %s\x00 日本語 🙂\n" * 9], ids=str.__len__
)
def test_long_and_odd_text_is_shown_whole_a_page_at_a_time(words):
    with saying(ShowText(words), speed=0) as window:
        window.finish()
        pages = []
        while window.texts:
            assert not window.shortened_text()
            assert all(window.camera.viewport.contains(line.rect) for line in window.app.canvas.written)
            pages.append("".join(window.texts))
            window.press("space")
        assert len(pages) > 1 and [*filter(str.isalnum, "".join(pages))] == [*filter(str.isalnum, words)]


def test_the_end_of_a_battle_waits_for_its_text():
    with saying(ShowText("The roof comes down. " * 4), EndBattle("upper")) as window:
        window.run_until(lambda: window.shows("The roof"))
        window.run_until(lambda: not window.view.animator.busy, frames=60)
        assert not window.shows("The roof")


EXPLORING = "A....#. B....#x"
WALKS = Walk(((1, 0), (2, 0), (3, 0))), EndTurn(), Walk(((1, 1), (2, 1))), EndTurn()


def most_walking(display):
    return sum(unit.offset != (0, 0) for unit in display.creatures.values())


@pytest.mark.parametrize("exploring", [False, True])
def test_an_exploring_party_walks_together(exploring):
    with BoardWindow(field(EXPLORING, room(6, 0, 1, 2))) as window:
        counts = []
        window.play(*WALKS, exploring=exploring)
        seconds = window.finish(lambda: counts.append(most_walking(window.display)))
        assert (max(counts), seconds < 0.5) == (1 + exploring, exploring)
        assert [unit.square for unit in window.display.creatures.values()] == [(3, 0), (2, 1)]


def test_a_replay_shows_the_card_of_a_thing_as_it_was_then():
    with field(FIELD, door(*EDGE, on_edge=True)) as battle:
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "easy"))
        record = record.play(battle, Interact(*battle.props))
    with Window(lambda app: ReplayScreen(app, record, art_for(record.scenario.board), print)) as window:
        window.point(window.screen.view.camera.to_screen((2.1, 1.5)))
        for key, state in ("end", "open"), ("home", "shut"):
            window.press(key)
            assert {"open", "shut"}.intersection(window.texts) == {state}


def test_a_replay_walks_an_exploring_party_together():
    with field(EXPLORING, room(6, 0, 1, 2)) as battle:
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "easy"))
        for command in WALKS:
            record = record.play(battle, command)
    with Window(lambda app: ReplayScreen(app, record, art_for(record.scenario.board), print)) as window:
        window.run_until(lambda: most_walking(window.screen.view.display) == 2, seconds=0.05, frames=20)
