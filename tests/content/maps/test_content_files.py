import pytest

from game.model.errors import BadInput
from tests.support.tiled_maps import load, objects, properties, saying, unit

UNITS = objects(unit("fighter", "heroes", 0, 0), unit("m0", "monsters", 3, 2))
LIST = '<properties><property name="content" type="list"><item value="a.toml"/><item value="b.toml"/></property>'


@pytest.mark.parametrize(
    ("written", "names"),
    [
        (properties(content="a.toml,b.toml"), ["a.toml", "b.toml"]),
        (properties(content=" a.toml , B.toml, a.toml,"), ["a.toml", "b.toml"]),
        (properties(content="orcs, elves.toml"), ["orcs, elves.toml"]),
        (properties(content="a.toml,b.toml"), ["a.toml,b.toml"]),
        (properties(content="a.toml, orcs, elves.toml, b.toml"), ["a.toml", "orcs, elves.toml", "b.toml"]),
        (f"{LIST}</properties>", ["a.toml", "b.toml"]),
    ],
    ids=range(6),
)
def test_content_may_name_several_files(tmp_path, written, names):
    for number, name in enumerate(names):
        (tmp_path / name).write_text(f"[monster.m{number}]")
    loaded = load(tmp_path, written, UNITS)
    assert loaded.problems == ()
    assert {f"m{number}" for number in range(len(names))} <= loaded.catalog.creatures.keys()
    assert [file.name.lower() for file in loaded.files[1:]] == names


def test_the_missing_one_is_named(tmp_path):
    (tmp_path / "a.toml").write_text("[monster.m0]")
    with pytest.raises(BadInput, match=r"[/\\]b\.toml: there is no such content file"):
        load(tmp_path, properties(content="a.toml, b.toml"), UNITS)


def test_content_may_name_32_files(tmp_path):
    assert saying(load(tmp_path, properties(content="a.toml," * 33), UNITS).problems, "limit of 32")
