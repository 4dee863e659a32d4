import tomllib
from pathlib import Path

import pytest

from game.grid import cover as grid_cover
from tests.grid import oracle
from tests.grid.boards import drawn

CASES = tomllib.loads(Path(__file__).with_name("geometry.toml").read_text(encoding="utf-8"))["case"]
GAME = grid_cover.cover, grid_cover.flanks, grid_cover.threatens
ORACLE = oracle.cover, oracle.flanks, oracle.threatens


@pytest.mark.parametrize(("cover", "flanks", "threatens"), [GAME, ORACLE], ids=["game", "oracle"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_position_comes_out_as_stated(case, cover, flanks, threatens):
    board, spaces = drawn(case["grid"], case.get("under"))
    attacker, target = spaces["A"], spaces["x"]
    allies = [space for name, space in spaces.items() if name.isupper() and name != "A"]
    enemies = {name: space for name, space in sorted(spaces.items()) if name.islower()}
    found = {
        "ranged_cover": cover(board, attacker, target, blockers=[enemies[name] for name in enemies if name != "x"]),
        "melee_cover": cover(board, attacker, target, melee=True),
        "flanking": any(flanks(board, attacker, ally, target) for ally in allies),
        "provokes": [name for name, enemy in enemies.items() if threatens(board, enemy, attacker)],
    }
    stated = {key: value for key, value in case.items() if key not in ("name", "grid", "under")}
    assert {key: found[key] for key in stated} == stated
