import tomllib
from pathlib import Path

import pytest

from game.content.catalog import load_catalog
from tests.grid.boards import drawn
from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map

CASES = tomllib.loads((Path(__file__).parents[1] / "grid" / "geometry.toml").read_text(encoding="utf-8"))["case"]
ALWAYS = {"attacker", "target", "attack", "allowed", "reason", "cover", "flanking", "provokes"}


def name_of(letter):
    """Names match in any letter case, so "A" and "a" would be one name."""
    return letter if letter.islower() else f"Hero {letter}"


@pytest.fixture
def odds(tmp_path):
    """Saves a diagram as a Tiled map. A keyword gives more properties to the unit of that letter."""

    def thing(class_, x, y, size, name="", **properties):
        listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
        box = f'x="{x * 32}" y="{y * 32}" width="{size * 32}" height="{size * 32}"'
        return f'<object name="{name}" type="{class_}" {box}><properties>{listed}</properties></object>'

    def run(diagram, *arguments, under=None, **own):
        board, spaces = drawn(diagram, under)
        rows = enumerate(board.terrain)
        things = [thing("", x, y, 1, terrain=kind) for y, row in rows for x, kind in enumerate(row) if kind != "open"]
        for letter, space in sorted(spaces.items()):
            side, kind = ("heroes", "fighter") if letter.isupper() else ("monsters", "goblin")
            properties = {"side": side, "kind": "ogre" if space.size == 2 else kind} | own.get(letter, {})
            things.append(thing("unit", *space, name_of(letter), **properties))
        path = tmp_path / "position.tmx"
        size = f'width="{board.columns}" height="{board.rows}" tilewidth="32" tileheight="32"'
        path.write_text(f'<map orientation="orthogonal" {size}><objectgroup>{"".join(things)}</objectgroup></map>')
        return bloodied("odds", path, *arguments)

    return run


def one(ran):
    assert ran.status == 0, ran.err
    (pair,) = ran.json
    return pair


def modifiers(pair):
    return {modifier["name"]: modifier["value"] for modifier in pair["modifiers"]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_position_comes_out_as_stated(odds, case):
    melee, ranged = (
        one(odds(case["grid"], "Hero A", "x", "--attack", attack, "--json", under=case.get("under")))
        for attack in ("melee", "ranged")
    )
    found = {
        "ranged_cover": ranged["cover"],
        "melee_cover": melee["cover"],
        "flanking": melee["flanking"],
        "provokes": ranged["provokes"],
    }
    stated = {key: value for key, value in case.items() if key not in ("name", "grid", "under")}
    assert {key: found[key] for key in stated} == stated
    assert ranged["allowed"] == (ranged["cover"] != "no line")
    assert melee["provokes"] == []


def test_the_chance_to_hit_follows_from_the_numbers_given(odds):
    pair = one(odds("AxB", "hero-a", "X", "--json"))
    assert modifiers(pair) == {"combat advantage": 2}
    assert pair["hit"] == (21 - (pair["defense"] - pair["bonus"] - 2)) / 20
    assert (pair["allowed"], pair["reason"], pair["critical"], pair["down"]) == (True, None, 0.05, 0)
    assert pair["least_damage"] * pair["hit"] < pair["mean_damage"] < pair["most_damage"] * pair["hit"]


def test_any_hit_downs_a_target_that_starts_with_one_hit_point(odds):
    pair = one(odds("Ax", "Hero A", "--json", x={"hp": 1}))
    assert pair["down"] == pair["hit"] > 0


def test_every_pair_of_enemies_is_listed_even_across_a_wall(odds):
    pairs = odds("AB#x", "--json").json
    names = [(pair["attacker"], pair["target"]) for pair in pairs]
    assert names == [("Hero A", "x"), ("Hero B", "x"), ("x", "Hero A"), ("x", "Hero B")]
    assert all(set(pair) == ALWAYS and pair["reason"] and not pair["allowed"] for pair in pairs)


def test_starting_conditions_change_the_odds(odds):
    plain = one(odds("Ax", "Hero A", "--json"))
    assert one(odds("Ax", "Hero A", "--json", x={"conditions": "Dazed"}))["hit"] == pytest.approx(plain["hit"] + 0.1)
    assert one(odds("Ax", "Hero A", "--json", A={"conditions": "prone"}))["hit"] == pytest.approx(plain["hit"] - 0.1)


def test_a_stunned_creature_neither_attacks_nor_flanks_nor_is_provoked(odds):
    stunned = {"conditions": "stunned"}
    assert one(odds("Ax", "Hero A", "--json", A=stunned))["reason"] == "Hero A cannot act"
    assert not one(odds("AxB", "Hero A", "--json", B=stunned))["flanking"]
    assert one(odds("Ax", "Hero A", "--attack", "ranged", "--json", x=stunned))["provokes"] == []


def test_an_attacker_without_the_attack_is_listed_as_not_allowed(odds):
    pair = one(odds("Ax", "x", "--attack", "RANGED", "--json", x={"kind": "wolf"}))
    assert (pair["allowed"], pair["reason"]) == (False, "x has no ranged basic attack")


def powers_of(kind):
    return load_catalog("d20", None).creatures[kind].powers


@pytest.mark.parametrize(("shape", "provokes"), [("area", ["x"]), ("close_blast", [])])
def test_a_power_is_named_in_any_letter_case_and_provokes_by_its_shape(odds, shape, provokes):
    power = next(power for power in powers_of("wizard") if power.shape == shape and power.hostile)
    wizard, goblin = odds("...\nAx.\n...", "--attack", power.name.upper(), "--json", A={"kind": "wizard"}).json
    assert (wizard["attack"], wizard["allowed"], wizard["provokes"]) == (power.name, True, provokes)
    assert goblin["reason"] == f"x has no {power.name}"


def test_a_power_on_its_user_has_no_odds(odds):
    assert "has no target" in one(odds("Ax", "Hero A", "--attack", "second wind", "--json"))["reason"]


def test_an_ally_asked_for_by_name_is_not_allowed(odds):
    assert not one(odds("ABx", "Hero A", "Hero B", "--json"))["allowed"]


def test_a_kind_or_a_side_stands_for_all_its_units(odds):
    assert [pair["target"] for pair in odds("xAy", "heroes", "goblin", "--json").json] == ["x", "y"]


def test_a_shared_name_means_the_first_and_the_others_are_named(tmp_path):
    path = write_map(tmp_path / "twins.tmx", [("goblin", "b", "Snag"), ("fighter", "a", ""), ("goblin", "b", "Snag")])
    ran = bloodied("odds", path, "snag", "--json")
    assert one(ran)["attacker"] == "Snag"
    assert '"Snag 2"' in ran.err
    assert one(bloodied("odds", path, "snag 2", "--json"))["attacker"] == "Snag 2"


@pytest.mark.parametrize(("arguments", "nearest"), [(["Hero Aa"], "Hero A"), (["--attack", "rangd"], "ranged")])
def test_a_misspelled_name_is_offered_the_nearest(odds, arguments, nearest):
    ran = odds("Ax", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert f'Did you mean "{nearest}"?' in ran.err


@pytest.mark.parametrize("rules", ["glance", "percentile"])
def test_another_rule_set_gives_its_own_odds(rules):
    pairs = bloodied("odds", "lesson", "--rules", rules, "--attack", "ranged", "--json").json
    allowed = [pair for pair in pairs if pair["allowed"]]
    assert allowed
    assert all(0 <= pair["down"] <= pair["hit"] + pair["glance"] <= 1 for pair in allowed)
    assert "Brannoc" not in {pair["attacker"] for pair in pairs}


def test_the_table_gives_the_odds_and_the_reasons(odds):
    hit = one(odds("AxB.y", "Hero A", "x", "--json"))["hit"]
    _, row, refused = odds("AxB.y", "Hero A").out.splitlines()
    assert f"{hit:.0%}" in row
    assert "+2 combat advantage" in row
    assert refused == "Hero A on y: not allowed. Out of reach."
    assert "4 of 8 pairs cannot attack" in odds("AxB.y").out


def test_a_side_that_the_map_calls_surprised_is_off_its_guard(odds, tmp_path):
    assert one(odds("Ax", "x", "--json"))["allowed"]
    path = tmp_path / "position.tmx"
    surprise = '<properties><property name="surprised" value="monsters"/></properties><objectgroup>'
    path.write_text(path.read_text().replace("<objectgroup>", surprise))
    hero, monster = bloodied("odds", path, "--attack", "ranged", "--json").json
    assert (modifiers(hero), hero["provokes"], monster["allowed"]) == ({"combat advantage": 2}, [], False)
