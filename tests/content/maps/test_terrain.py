import pytest

from game.grid.board import Hazard
from tests.support.tiled_maps import SIDE, layer, load, objects, properties, saying, shape, terrain_of, tileset

WALL = properties(terrain="wall")
FOREIGN = tileset(tiles="")
FLIPPED = 1 << 31


def test_a_higher_layer_wins_only_where_it_says_something(tmp_path):
    loaded = load(tmp_path, tileset(), layer("____"), layer(".* #", visible=0), size=(4, 1))
    assert terrain_of(loaded) == ".__#"


def test_a_layers_terrain_is_for_its_tiles_that_say_nothing(tmp_path):
    loaded = load(tmp_path, tileset(), f"<group>{WALL}{layer('*: *')}</group>", size=(4, 1))
    assert terrain_of(loaded) == "#:.#"


@pytest.mark.parametrize(("offset", "wanted"), [(SIDE / 2, "#..."), (SIDE, ".#.."), (-SIDE, "....")])
def test_terrain_lies_where_an_offset_layer_is_drawn(tmp_path, offset, wanted):
    assert terrain_of(load(tmp_path, tileset(), layer("#   ", offsetx=offset), size=(4, 1))) == wanted


@pytest.mark.parametrize(
    ("obj", "wanted"),
    [
        (shape(0.6, 0.4, 2, 1, WALL), ".##./..../...."),
        (shape(-9, 2, 99, 99, type="Wall"), "..../..../####"),
        (shape(2, 0, 3, 1, WALL, rotation=90), ".#../.#../.#.."),
        (shape(0, 0, 4, 3, WALL + "<ellipse/>"), ".##./####/.##."),
        (shape(0, 0, 0, 0, WALL + '<polygon points="0,0 50,0 0,50"/>'), "###./##../#..."),
        (shape(1, 2, 2, 1, gid=8), "..../.##./...."),
        (shape(1, 2, 2, 1, gid=8, type="brush"), '..../.""./....'),
        (shape(0, 0, 0, 0, WALL + '<polyline points="0,0 64,0 0,48"/>'), "..../..../...."),
    ],
)
def test_a_shape_covers_the_squares_whose_centers_it_holds(tmp_path, obj, wanted):
    assert terrain_of(load(tmp_path, tileset(), objects(obj))) == wanted


def test_shapes_take_their_layers_terrain_but_zones_do_not(tmp_path):
    things = objects(
        WALL, shape(0, 0), shape(1, 0, inside=properties(side="red"), type="deploy"), shape(2, 0, type="chasm")
    )
    assert terrain_of(load(tmp_path, things, size=(4, 1))) == "#._."


def test_a_shape_on_an_isometric_map_follows_the_boards_axes(tmp_path):
    loaded = load(tmp_path, objects(shape(1, 0, 1, 2, WALL)), orientation="isometric", tilewidth=2 * SIDE)
    assert terrain_of(loaded) == ".#../.#../...."


def test_a_hazard_takes_its_damage_from_its_tile_or_its_layer(tmp_path):
    lava = layer("^^ ", properties(damage=" 12 ", **{"Damage Type": "FIRE"}))
    loaded = load(tmp_path, tileset(), lava, layer(" ^^"), size=(3, 1))
    assert (terrain_of(loaded), loaded.board.hazards) == ("^^^", {(0, 0): Hazard(12, "fire")})


def test_a_misspelled_terrain_is_a_problem_with_its_square_and_a_suggestion(tmp_path):
    tiles = tileset(
        f'<tile id="1">{properties(terrain="dificult")}</tile><tile id="2">{properties(terrain="brsh")}</tile>'
    )
    loaded = load(tmp_path, tiles, layer("..../..:./...."))
    assert saying(loaded.problems, "map.tmx", 'layer "Ground"', "tile 1", "(2, 1)", 'Did you mean "difficult"?')
    assert saying(loaded.notes, "tile 2", "not painted", 'Did you mean "brush"?')


def test_two_spellings_of_one_property_are_not_guessed_between(tmp_path):
    loaded = load(tmp_path, objects(shape(0, 0, inside=properties(terrain="wall", Terrain="brush"))))
    assert saying(loaded.problems, '"terrain" is set twice')


def collider(*box):
    return tileset(f'<tile id="0">{objects(shape(*box))}</tile>')


@pytest.mark.parametrize(
    ("parts", "wanted", "sign"),
    [
        ((FOREIGN, layer("...."), layer(" .. ", name=" Collision", visible=0)), ".##.", "name"),
        ((objects(shape(2, 0, 2, 1), name="OBSTACLES"),), "..##", "name"),
        ((FOREIGN, f'<group name="walls">{layer(".   ")}</group>'), "#...", "name"),
        ((tileset(f'<tile id="1">{properties(Solid="true")}</tile>'), layer(".:.:")), ".#.#", '"solid"'),
        ((FOREIGN, layer(".  .", properties(collides=1))), "#..#", '"collides"'),
        (
            (objects(shape(0, 0, inside=properties(blocked="yes")), shape(1, 0, inside=properties(blocked=0))),),
            "#...",
            "blocked",
        ),
        ((collider(0.25, 0.25, 0.5, 0.5), layer(".::.")), "#..#", "collision shapes"),
        ((collider(0, 0, 0.4, 1), objects(shape(0, 1, 4, 1, gid=1 | FLIPPED))), "..##", "collision shapes"),
    ],
)
def test_another_games_map_gets_walls_from_its_collision_data(tmp_path, parts, wanted, sign):
    loaded = load(tmp_path, *parts, size=(4, 1))
    assert terrain_of(loaded) == wanted
    assert saying(loaded.notes, "walls were inferred", sign)


def test_a_collision_shape_that_misses_the_center_makes_no_wall(tmp_path):
    assert terrain_of(load(tmp_path, collider(0, 0, 1, 0.3), layer("...."), size=(4, 1))) == "...."


def test_nothing_is_inferred_once_the_map_has_terrain_of_its_own(tmp_path):
    assert terrain_of(load(tmp_path, tileset(), layer("**:*", name="Walls"), size=(4, 1))) == "..:."


@pytest.mark.parametrize(
    ("tiles", "walls", "wanted"),
    [(FOREIGN, ".:..", ".#.."), (tileset('<tile id="0" type="void"/>'), ":.::", "#.##"), (FOREIGN, ":. .", "##.#")],
)
def test_a_blank_tile_that_pads_a_layer_of_walls_is_a_gap(tmp_path, tiles, walls, wanted):
    assert terrain_of(load(tmp_path, tiles, layer(walls, name="obstacles"), size=(4, 1))) == wanted
