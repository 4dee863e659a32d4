"""Generated ground can be played, offers more than one way in, and is the same on every machine."""

import os
import subprocess
import sys
from functools import cache
from itertools import product

import pytest

from game.content.maps.doorways import with_shut
from game.content.maps.loading import build_scenario
from game.generator.ground import EVEN_OBJECTIVES, HEROES, MONSTERS, OBJECTIVES, THEMES, generate_ground
from game.generator.ground.layouts import LAYOUTS
from game.generator.ground.sketch import Sketch
from game.generator.ground.themes import load_stamps, load_theme
from game.generator.ground.ways import Ways
from game.generator.seeded import Seeded
from game.generator.tiles.in_memory import parse_plan
from game.generator.tiles.materials import MATERIALS
from game.generator.tiles.plan import Unit
from game.generator.tiles.signs import SIGNS
from game.grid.routes import regions
from game.grid.sight import has_line
from game.grid.space import Space, distance
from game.model.errors import BadInput

USES = ("front", "shooters", "flank", "leader", "arrivals")


@cache
def by_layout():
    """One ground of each layout, over all themes and objectives."""
    found = {}
    for seed in range(400):
        ground = generate_ground(seed, THEMES[seed % len(THEMES)], OBJECTIVES[seed % len(OBJECTIVES)], retreat=True)
        found.setdefault(ground.layout, ground)
        if len(found) == len(LAYOUTS):
            break
    return found


@cache
def sample(name):
    if name in LAYOUTS:
        return by_layout()[name]
    return generate_ground(1, name, OBJECTIVES[THEMES.index(name) % len(OBJECTIVES)], boss=True, retreat=True)


EACH = pytest.mark.parametrize("name", [*LAYOUTS, *THEMES])


def with_two(ground, kind="ogre"):
    post = next(post for post in ground.posts.leader if post.size > 1)
    return ground.with_units([Unit("", "fighter", ground.starts[HEROES][0])], [Unit("", kind, post.square)])


def safe_board(ground):
    parsed = parse_plan(ground.plan)
    squares = product(range(parsed.board.columns), range(parsed.board.rows))
    props = [thing.setup.squares[0] for thing in parsed.things if thing.role == "prop"]
    closed = [*props, *(square for square in squares if parsed.board.at(square) == "hazard")]
    return parsed.board.with_terrain(dict.fromkeys(closed, "low_wall"))


def region_at_start(board, ground, size):
    return next(region for region in regions(board, size) if not region.isdisjoint(ground.starts[HEROES]))


@EACH
def test_ground_has_no_problem_and_no_note(name):
    loaded = build_scenario(parse_plan(with_two(sample(name))))
    assert (loaded.problems, loaded.notes) == ((), ())
    assert 18 <= loaded.board.columns <= 24 and 14 <= loaded.board.rows <= 17


@EACH
def test_each_post_can_walk_to_the_heroes_at_its_size(name):
    ground = sample(name)
    reach = {size: region_at_start(safe_board(ground), ground, size) for size in (1, 2, 3)}
    for use in USES:
        posts = getattr(ground.posts, use)
        assert len(posts) >= 12 and all(post.square in reach[post.size] for post in posts)
        assert min(distance(post, Space(*start)) for post in posts for start in ground.starts[HEROES]) >= 4
    assert max(post.size for post in ground.posts.leader[:8]) >= (3 if name in THEMES else 2)


@EACH
def test_a_wall_across_any_one_way_leaves_another(name):
    ground = sample(name)
    board, leader = safe_board(ground), ground.posts.leader[0].square
    ends = [(Space(*leader), 2), *((Space(*square), 1) for square in ground.starts[HEROES])]
    for x, y in sorted(region_at_start(board, ground, 1))[::3]:
        choke = Space(x, y, 3)
        if all(distance(choke, end) > spared for end, spared in ends):
            stopped = board.with_terrain(dict.fromkeys(choke.squares(), "wall"))
            assert leader in region_at_start(stopped, ground, 1), f"stopped at {x}, {y}"


def walled_sketch(*gaps):
    sketch = Sketch(Seeded(1), load_theme("woods").palette({}), 20, 14)
    sketch.set_ends(6, 6)
    sketch.put({(10, y) for y in range(14) if y not in gaps}, "#")
    return Ways(sketch)


def test_one_gap_is_one_way_in_and_a_narrow_one_keeps_large_creatures_out():
    assert not walled_sketch(5, 6, 7).has_two_ways_to((17, 7))
    assert walled_sketch(1, 12).has_two_ways_to((17, 7))
    assert not walled_sketch(1, 12).large_can_reach_most()
    assert walled_sketch(1, 2).large_can_reach_most()


@pytest.mark.parametrize("theme", THEMES)
def test_even_ground_is_the_same_from_both_sides(theme):
    ground = generate_ground(3, theme, EVEN_OBJECTIVES[THEMES.index(theme) % len(EVEN_OBJECTIVES)], even=True)
    parsed = parse_plan(ground.plan)
    board = parsed.board

    def twins(squares):
        return {(board.columns - 1 - x, board.rows - 1 - y) for x, y in squares}

    assert board.terrain == tuple(row[::-1] for row in reversed(board.terrain))
    zones = {zone.side: set(zone.squares) for zone in parsed.zones}
    assert zones[MONSTERS] == twins(zones[HEROES]) == set(ground.starts[MONSTERS])
    for squares in (
        {at for thing in parsed.things for at in thing.setup.squares},
        *(one.squares for one in parsed.objectives),
    ):
        assert set(squares) == twins(squares)
    assert not any(one.side for one in parsed.objectives)


@pytest.mark.parametrize("wishes", [{"objective": "escape"}, {"objective": "defeat", "boss": True}])
def test_even_ground_refuses_what_favors_one_side(wishes):
    with pytest.raises(BadInput, match="an even battle"):
        generate_ground(1, "woods", even=True, **wishes)


def test_each_objective_is_on_the_map():
    scenarios = {
        name: build_scenario(parse_plan(with_two(generate_ground(5, "snow", name)))).playable() for name in OBJECTIVES
    }
    assert [name for name, each in scenarios.items() if each.objectives] == ["hold"]
    assert [name for name, each in scenarios.items() if each.exits] == ["escape"]
    limits = {
        name: (each.round_limit, each.winner_at_limit) for name, each in scenarios.items() if each.winner_at_limit
    }
    assert limits == {"survive": (6, HEROES), "escape": (9, MONSTERS)}


@pytest.mark.parametrize("theme, boss", [*product(THEMES, (False, True))])
def test_the_way_out_is_shut_at_first(theme, boss):
    ground = generate_ground(2, theme, "escape", boss=boss)
    parsed = parse_plan(ground.plan)
    shut = with_shut(parsed.board, [thing.setup for thing in parsed.things if thing.setup.name == "Exit Gate"])
    (way_out,) = parsed.exits
    assert region_at_start(parsed.board, ground, 1).issuperset(way_out.squares)
    assert region_at_start(shut, ground, 1).isdisjoint(way_out.squares)


def test_a_leader_who_must_fall_starts_farther_off_and_less_often_in_view():
    def exposure(objective):
        grounds = [generate_ground(seed, theme, objective) for seed, theme in enumerate(THEMES)]
        lines = [(parse_plan(one.plan).board, Space(*one.starts[HEROES][0]), one.posts.leader[0]) for one in grounds]
        return sum(has_line(*line) for line in lines), -sum(distance(*line[1:]) for line in lines)

    assert all(led < plain for led, plain in zip(exposure("leader"), exposure("defeat"), strict=True))


def test_a_retreat_adds_only_an_exit_on_the_edge():
    plain, ground = (generate_ground(4, "ruins", "hold", retreat=retreat) for retreat in (False, True))
    assert (ground.plan.drawing, ground.posts, ground.name) == (plain.plan.drawing, plain.posts, plain.name)
    (way_out,) = build_scenario(parse_plan(with_two(ground))).playable().retreats
    columns, rows = ground.plan.size
    assert way_out.retreat and way_out.side == HEROES
    assert all(x in (0, columns - 1) or y in (0, rows - 1) for x, y in way_out.squares)


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_names_only_what_exists_and_its_swaps_keep_the_terrain(name):
    theme = load_theme(name)
    for palette in map(theme.palette, [*theme.palettes, theme.boss.palette]):
        assert set(palette.layouts) <= LAYOUTS.keys() and any(LAYOUTS[each].can_be_even for each in palette.layouts)
        assert set("".join(row for stamp in palette.stamps for row in load_stamps()[stamp].rows)) <= {" ", *SIGNS}
        assert {palette.ground, *palette.litter, *palette.hangings} <= MATERIALS.keys()
        assert all(MATERIALS[old].terrain == MATERIALS[new].terrain for old, new in palette.swaps.items())


def test_names_seldom_repeat():
    assert len({ground.name for ground in by_layout().values()}) == len(LAYOUTS)


def test_a_seed_gives_the_same_map_whatever_the_hash_seed():
    script = (
        "from game.generator.ground import *; from game.generator.tiles.tmx import map_text\n"
        "grounds = [generate_ground(n, theme, 'hold', even=n % 3 == 0) for n, theme in enumerate(THEMES)]\n"
        "text = ''.join(map_text(one.plan, '') + repr((one.posts, one.starts)) for one in grounds)\n"
    )
    here = {}
    exec(script, here)
    command, environment = [sys.executable, "-c", script + "print(text, end='')"], os.environ | {"PYTHONHASHSEED": "7"}
    assert subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout == here["text"]


def test_heroes_start_beside_a_drop_only_if_their_zone_has_no_other_square():
    zones = []
    for seed in range(30):
        ground = generate_ground(seed, "river", "defeat")
        board = parse_plan(ground.plan).board
        around = list(product((-1, 0, 1), repeat=2))
        zones.append([any(board.at((x + a, y + b)) == "chasm" for a, b in around) for x, y in ground.starts[HEROES]])
    assert any(map(any, zones))
    assert all(zone == sorted(zone) for zone in zones)
