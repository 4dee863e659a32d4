from game.content.maps import load_map
from tests.support.custom_maps import write_map


def test_a_kind_that_is_like_no_other_points_to_the_content_property(tmp_path):
    path = write_map(tmp_path / "duel.tmx", [("fighter", "heroes", ""), ("yeti", "monsters", "")])
    [problem] = load_map(path).problems
    assert '"yeti"' in problem and '"content"' in problem and "goblin" not in problem
