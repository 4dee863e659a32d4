"""What a win costs, and how often each power is used."""

from collections import Counter

import pytest

from game.content.maps import load_map
from game.model.events import Used
from game.simulation.series import Series, record_battle
from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map

BATTLES = 6
UNITS = [("fighter", "heroes", "Ada"), ("cleric", "heroes", "Odo"), *[("goblin", "monsters", "")] * 4]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return write_map(tmp_path_factory.mktemp("costs") / "skirmish.tmx", UNITS)


@pytest.fixture(scope="module")
def found(path):
    return bloodied("simulate", path, "--battles", BATTLES, "--json").json


@pytest.fixture(scope="module")
def endings(path):
    """Each battle's winner, its creatures at the end, and its events."""
    series = Series(load_map(path).playable(), {"heroes": "normal", "monsters": "normal"}, 1)
    ended = []
    for record in (record_battle(series, number + 1, path) for number in range(BATTLES)):
        with record.battle() as battle:
            events = [event for played in record.played for event in played.events]
            ended.append((battle.outcome.winner, list(battle.creatures.values()), events))
    return ended


@pytest.mark.parametrize("side", ["heroes", "monsters"])
def test_the_cost_is_that_of_a_side_s_wins_alone(side, found, endings):
    wins = [[unit for unit in units if unit.home == side] for winner, units, _ in endings if winner == side]
    assert 0 < len(wins) < BATTLES

    def mean(measure):
        return pytest.approx(sum(measure(unit) for units in wins for unit in units) / len(wins))

    def dailies(unit):
        return [power for power in unit.creature.powers if power.usage == "daily"]

    assert found["win_cost"][side] == {
        "hp_at_start": mean(lambda unit: unit.creature.hp),
        "hp_left": mean(lambda unit: max(unit.hp, 0) * unit.present),
        "surges_at_start": mean(lambda unit: unit.creature.surges),
        "surges_left": mean(lambda unit: unit.health.surges * unit.present),
        "dailies_at_start": mean(lambda unit: len(dailies(unit))),
        "dailies_left": mean(
            lambda unit: unit.present * sum(not unit.resources.used_up(each) for each in dailies(unit))
        ),
        "deaths": mean(lambda unit: not unit.present),
        "any_death": sum(not all(unit.present for unit in units) for units in wins) / len(wins),
    }


def test_each_use_of_a_power_counts_once_and_an_unused_one_is_listed(found, endings):
    battles = [
        [(units[each.unit].kind, each.power) for each in events if type(each) is Used and each.occasion != "stage"]
        for _, units, events in endings
    ]
    listed = {(each["kind"], each["key"]): each for each in found["powers"]}
    assert +Counter({key: each["uses"] for key, each in listed.items()}) == sum(map(Counter, battles), Counter())
    assert all(each["battles"] == sum(key in used for used in battles) for key, each in listed.items())
    assert any(not each["uses"] for each in listed.values())


def test_a_side_that_never_won_has_no_cost(tmp_path):
    path = write_map(tmp_path / "rout.tmx", [*UNITS[:2], UNITS[-1]])
    assert bloodied("simulate", path, "--battles", 1, "--json").json["win_cost"]["monsters"] is None


def test_the_text_and_the_report_give_the_same_figures(path, found, tmp_path):
    out = bloodied("simulate", path, "--battles", BATTLES, "--target", "70", "--report", tmp_path / "report.html").out
    page, cost, power = (tmp_path / "report.html").read_text(), found["win_cost"]["heroes"], found["powers"][0]
    for words in f"{cost['hp_left']:.0f} of {cost['hp_at_start']:.0f}", power["name"], "the target of 70%", "Goblin ×4":
        assert words in out and words in page
    assert f"{power['name']} {power['mean_uses']:.1f}" in out


@pytest.mark.parametrize(
    ("written", "side", "rate"),
    [("70", "heroes", 0.7), (" 62.5 %", "heroes", 0.625), ("Monsters = 1", "monsters", 0.01)],
)
def test_a_target_is_a_percent_for_the_first_side_or_a_named_one(path, written, side, rate):
    found = bloodied("simulate", path, "--battles", 1, "--ai", "easy", "--target", written, "--json").json
    assert found["target"] == {"side": side, "rate": rate}
    assert f"go to {side}" in found["verdict"]
