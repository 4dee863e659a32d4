import os

from game.battle import Battle
from game.content.maps.parsed_map import parse_map
from game.generator import storage
from game.generator.battles import Request, draft_battle
from game.saves.record import Record
from game.saves.writing import write_battle


def test_old_maps_go_unless_a_battle_file_names_them(monkeypatch, user_folder):
    monkeypatch.setattr(storage, "KEPT", 1)
    drafts = [draft_battle(Request(seed=seed, objective="escape")) for seed in range(3)]
    saved = storage.store(drafts[0])
    with Battle(drafts[0].scenario(drafts[0].enemies(), ["fighter"])) as battle:
        record = Record.begin(battle, dict.fromkeys(battle.scenario.sides, "person"), saved)
    write_battle(user_folder / "any" / "where.bloodied", record)
    (user_folder / "damaged.bloodied").write_text("nonsense")
    os.utime(saved, (1, 1))
    unused = storage.store(drafts[1])
    os.utime(unused, (2, 2))
    newest = storage.store(drafts[2])
    assert (saved.exists(), unused.exists(), newest.exists()) == (True, False, True)
    assert len(list(user_folder.rglob("*.png"))) == 1
    parsed = parse_map(saved)
    assert parsed.board.terrain == record.scenario.board.terrain and not parsed.tiled.problems
