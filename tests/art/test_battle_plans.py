"""The bundled battles are what their plans say, and each offers what its briefing promises."""

from itertools import combinations

import pytest

from game.generator.tiles.in_memory import parse_plan
from game.generator.tiles.materials import MATERIALS
from game.generator.tiles.sheet import TILESET
from game.grid.board import TERRAINS
from game.grid.cover import cover, flanks
from game.grid.routes import regions
from game.grid.sight import adjacent
from game.grid.space import Space, distance
from game.paths import LESSONS, MAPS
from tools.art.maps.bundled import bundled_text, lesson_texts, read_plans
from tools.art.tiles.catalog import TILE_IDS
from tools.art.tiles.tileset import tileset_text

PLANS = read_plans()
SIZES = {"ogre": 2, "warren_king": 2, "marsh_troll": 2, "young_dragon": 2, "moss_colossus": 3}
SIZES |= {"anchor_bearer": 2, "drowned_admiral": 2, "foundry_heart": 2, "stump_shambler": 2}
TERRAIN_OF_TILE = {tile_id: MATERIALS[patch.material].terrain for patch, tile_id in TILE_IDS.items()}


def board_of(name):
    return parse_plan(PLANS[name]).board


def units_of(name):
    return [unit for side in PLANS[name].sides.values() for unit in side.units]


def spaces_of(name):
    return {unit.name: Space(*unit.at, SIZES.get(unit.kind, 1)) for unit in units_of(name)}


def test_the_tileset_is_up_to_date():
    assert TILESET.read_text(encoding="utf-8").splitlines() == tileset_text().splitlines()


@pytest.mark.parametrize("name", PLANS)
def test_each_map_is_up_to_date(name):
    assert (MAPS / f"{name}.tmx").read_text(encoding="utf-8").splitlines() == bundled_text(PLANS[name]).splitlines()


def test_each_lessons_map_is_up_to_date():
    stored = {path: path.read_text(encoding="utf-8").splitlines() for path in LESSONS.glob("*.tmx")}
    assert stored == {path: text.splitlines() for path, text in lesson_texts().items()}


def test_the_tileset_starts_with_the_only_plain_tile_of_each_terrain():
    plain = {
        tile_id: TERRAIN_OF_TILE[tile_id] for patch, tile_id in TILE_IDS.items() if MATERIALS[patch.material].plain
    }
    assert plain == dict(enumerate(TERRAINS))


def test_each_battle_has_its_own_place_in_the_menu_and_the_lesson_is_first():
    assert sorted(plan.properties["order"] for plan in PLANS.values()) == list(range(1, len(PLANS) + 1))
    assert PLANS["lesson"].properties["order"] == 1


@pytest.mark.parametrize("name", PLANS)
def test_units_have_their_own_names_and_safe_squares(name):
    board, spaces = board_of(name), spaces_of(name)
    assert len(spaces) == len(units_of(name))
    assert all(distance(a, b) > 0 for a, b in combinations(spaces.values(), 2))
    terrain = {board.at(square) for space in spaces.values() for square in space.squares()}
    assert terrain <= {"open", "brush", "arrow_slit"}


@pytest.mark.parametrize("name", PLANS)
def test_every_unit_can_walk_up_to_every_other(name):
    board, spaces = board_of(name), spaces_of(name)
    for walker, space in spaces.items():
        (region,) = (region for region in regions(board, space.size) if space.square in region)
        for other, goal in spaces.items():
            assert any(distance(space.at(square), goal) == 1 for square in region), f"{walker} to {other}"


def test_the_mirror_is_the_same_from_either_side():
    board = board_of("mirror")
    red, blue = (side.units for side in PLANS["mirror"].sides.values())
    assert all(row == row[::-1] for row in board.terrain)
    assert [(unit.kind, unit.at) for unit in red] == [(u.kind, (board.columns - 1 - u.at[0], u.at[1])) for u in blue]


def test_the_nearest_squirrel_is_in_plain_view_of_each_wombat_at_100_feet():
    board, spaces = board_of("wombats"), spaces_of("wombats")
    others = [spaces["Squirrel B"], spaces["Squirrel C"]]
    for wombat in (spaces[f"Wombat {letter}"] for letter in "ABC"):
        assert distance(wombat, spaces["Squirrel A"]) == 20 < min(distance(wombat, other) for other in others)
        assert cover(board, wombat, spaces["Squirrel A"], blockers=others) == "none"


def test_the_lesson_offers_a_shift_into_cover_and_a_flank():
    board, spaces = board_of("lesson"), spaces_of("lesson")
    behind_the_wall, behind_the_thief = Space(6, 4, 1), Space(9, 9, 1)
    assert adjacent(board, spaces["Corvin"], spaces["Goblin Sneak"])
    assert distance(spaces["Corvin"], behind_the_wall) == 1 < distance(behind_the_wall, spaces["Goblin Sneak"])
    assert cover(board, behind_the_wall, spaces["Goblin Archer"]) == "none"
    assert cover(board, spaces["Goblin Archer"], behind_the_wall) == "minor"
    assert distance(spaces["Brannoc"], behind_the_thief) <= 5
    assert flanks(board, behind_the_thief, spaces["Tamsin"], spaces["Goblin Thief"])


def test_the_gatehouse_archers_are_hard_to_hit_and_can_shoot_at_the_road():
    board, spaces = board_of("gatehouse"), spaces_of("gatehouse")
    for archer in (spaces["West Archer"], spaces["East Archer"]):
        assert cover(board, spaces["Brannoc"], archer) == "major"
        assert cover(board, archer, spaces["Brannoc"]) in ("none", "minor")
