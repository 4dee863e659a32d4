import copy
import gzip
from random import Random

import pytest

from game.model.prompts import Reacting
from game.rules.registry import NAMES
from game.saves import container, writing
from game.saves.container import UnusableSave
from game.saves.narration import narrate
from game.saves.reading import read_battle
from game.saves.writing import BattleEncoder, write_battle
from tests.support.random_play import random_command
from tests.support.saving import SAMPLES, fought, lines_of, write_lines

ODD_VALUES = [0, 1, 2, 3, -1, -7, 9, 30, 99, 5000, 10**5, 10**30, 0.5, "", "x", "\x00", None, True, [], {}, [0, 0]]


@pytest.fixture
def path(tmp_path):
    write_battle(tmp_path / "ford.bloodied", fought("ford", 12))
    return tmp_path / "ford.bloodied"


def refusal(path):
    with pytest.raises(UnusableSave) as caught:
        read_battle(path)
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_a_file_cut_short_anywhere_is_refused(path):
    whole = path.read_bytes()
    between_lines = [at for at in range(len(whole)) if whole.startswith(whole[:8], at)]
    assert len(between_lines) > 4
    for length in (*between_lines, *range(1, len(whole), 41), len(whole) - 1):
        path.write_bytes(whole[:length])
        assert "is damaged" in refusal(path)


def test_a_changed_byte_is_refused_or_changes_nothing(path):
    whole, original, random = path.read_bytes(), read_battle(path).record, Random(1)
    refused = 0
    for _ in range(300):
        changed = bytearray(whole)
        changed[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        path.write_bytes(changed)
        try:
            record = read_battle(path).record
        except UnusableSave:
            refused += 1
        else:  # gzip's own headers have spare fields
            assert (record.now, record.recorded_turns) == (original.now, original.recorded_turns)
    assert refused > 280


def test_other_files_are_named_for_what_they_are(path, tmp_path):
    lines = lines_of(path)
    assert "newer version" in refusal(
        write_lines(path, [lines[0] | {"version": container.VERSION + 1, "unheard of": 1}, "?"])
    )
    assert "past its end" in refusal(write_lines(path, [*lines, lines[-1]]))
    assert "damaged" in refusal(write_lines(path, [{"some": "other program"}]))
    path.write_text("<map/>")
    assert "not a Bloodied battle" in refusal(path)
    assert "not a file" in refusal(tmp_path)
    assert "cannot be read" in refusal(tmp_path / "missing")


def test_a_file_past_the_limit_is_refused_packed_or_not(path, monkeypatch):
    monkeypatch.setattr(container, "MOST_BYTES", 100_000)
    path.write_bytes(path.read_bytes() + gzip.compress(bytes(200_000)))
    assert "past the limit" in refusal(path)
    path.write_bytes(bytes(100_001))
    assert "past the limit" in refusal(path)


def test_one_file_holds_the_latest_turns_that_fit_and_still_loads(path, monkeypatch):
    for module in (container, writing):
        monkeypatch.setattr(module, "MOST_BYTES", 80_000)
    record = fought("ford", 100)
    path.write_bytes(BattleEncoder().pack(record))
    loaded = read_battle(path).record
    assert loaded.now == record.now
    assert 0 < len(loaded.recorded_turns) < len(record.recorded_turns)
    assert loaded.recorded_turns == record.recorded_turns[-len(loaded.recorded_turns) :]


def put(lines, route, value):
    *route, last = route
    for key in route:
        lines = lines[key]
    lines[last] = value(lines) if callable(value) else value


@pytest.mark.parametrize(
    ("route", "value", "cause"),
    [
        ((-1, "entities", 0, "position", "space"), [99, 0, 1], "off the board"),
        ((-1, "entities", 0, "position", "space", 2), 2, "not its own size"),
        ((-1, "entities", 0), lambda units: units[0] | {"position": units[1]["position"]}, "cannot stand"),
        ((-1, "entities", 0, "health", "hp"), 999, "more hit points"),
        ((-1, "entities", 0, "resources", "spent"), ["wish"], "no power 'wish'"),
        ((-1, "entities", 0, "allegiance", "side"), "gods", "no side 'gods'"),
        ((-1, "entities"), lambda state: state["entities"][1:], "wrong creatures"),
        ((-1, "turn", "slot", "unit"), 10, "no unit 10"),
        ((-1, "queue", "slots"), lambda queue: queue["slots"][1:], "one turn each"),
        ((-1, "queue", "slots", 0, "round"), 90, "out of order"),
        ((-1, "pending", "steps"), [], "nobody is to decide"),
        ((-1, "pending", "steps"), [{"step": "take_turn"}] * 2, "out of order"),
        ((-1, "score", "beaten"), ["heroes"], "left standing"),
        ((-1, "dice_state", "script"), [20], "loaded"),
        ((3, "played", 0, "events"), [{"event": "revived", "unit": -1}], "no unit -1"),
        ((3, "played", 0, "events"), [{"event": "readied", "unit": 0, "power": "wish"}], "no power 'wish'"),
        ((1, "creatures", "fighter", "powers", 0, "attack", "damage", 0, "roll", "count"), 10**6, "<= 20"),
        ((1, "creatures", "fighter", "powers", 0, "attack", "defense"), "charm", "rule set cannot use"),
        ((1, "creatures", "fighter", "powers"), [], "lacks its attack"),
        ((1, "board", "rows", 0), "..", "not a rectangle"),
        ((1, "units", 0, "kind"), "god", "no creature 'god'"),
        ((0, "controllers"), {}, "its players"),
        ((0, "rules"), "chess", "no rule set 'chess'"),
    ],
)
def test_an_impossible_battle_is_refused_with_its_cause(path, route, value, cause):
    lines = lines_of(path)
    put(lines, route, value)
    assert cause in refusal(write_lines(path, lines))


def places(value):
    """Every container and key in some JSON."""
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


def mutated(lines, random):
    """One value is changed, dropped, doubled, or swapped for another from the same line."""
    number = random.choice([0, 1, 1, 1, -2, -2, -1, -1, -1, -1])
    lines = list(lines)
    lines[number] = copy.deepcopy(lines[number])
    spots = list(places(lines[number]))
    owner, key = random.choice(spots)
    alike = [other[at] for other, at in spots if at == key]
    way = random.randrange(10)
    if way == 0:
        del owner[key]
    elif way == 1 and isinstance(owner, list):
        owner.insert(key, owner[key])
    elif way < 5:
        owner[key] = copy.deepcopy(random.choice(alike))
    else:
        owner[key] = random.choice(ODD_VALUES[:11] if type(owner[key]) is int and way < 9 else ODD_VALUES)
    return lines


def play_on_if_it_loads(path, random):
    try:
        record = read_battle(path).record
    except UnusableSave:
        return False
    narrate(record.scenario, record.now.roster, [event for played in record.played for event in played.events])
    with record.battle() as battle:
        for _ in range(8):
            if battle.prompt:
                record = record.play(battle, random_command(battle, random))
    write_battle(path, record)
    read_battle(path)
    return True


@pytest.mark.parametrize("version", range(1, container.VERSION + 1))
@pytest.mark.parametrize("rules", NAMES)
def test_a_mutation_behind_a_good_checksum_is_refused_or_plays_on_soundly(rules, version, tmp_path):
    sample = SAMPLES / f"{version}-{rules}.bloodied"
    with read_battle(sample).record.battle() as battle:
        assert isinstance(battle.prompt, Reacting)
    header, scenario, *recorded_turns, now = lines_of(sample)
    lines, random = [header | {"turns": 1}, scenario, recorded_turns[-1], now], Random(rules)
    loaded = [play_on_if_it_loads(write_lines(tmp_path / "x", mutated(lines, random)), random) for _ in range(70)]
    assert any(loaded) and not all(loaded)
