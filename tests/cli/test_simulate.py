import contextlib
import os
import re
import signal
import subprocess
from html.parser import HTMLParser
from json import loads

import joblib
import pytest

from game.cli import play
from game.saves.reading import read_battle
from game.simulation.battle_stats import count_events
from game.simulation.series import computer_commands
from game.simulation.totals import wilson
from tests.support.command_line import PROGRAM, bloodied
from tests.support.custom_maps import write_map


@pytest.fixture
def duel(tmp_path):
    return write_map(tmp_path / "duel.tmx", [("goblin", "red", "Snag"), ("goblin", "blue", "Grub")])


def test_the_json_adds_up(duel):
    ran = bloodied("simulate", duel, "--battles", 20, "--seed", 7, "--json")
    found = ran.json
    assert (ran.status, ran.err) == (0, "")
    assert (found["battles"], found["seed"], found["draws"], found["interrupted"]) == (20, 7, 0, False)
    assert 0 < found["wins"]["red"] == 20 - found["wins"]["blue"] < 20
    assert found["win_interval"] == {side: list(wilson(wins, 20)) for side, wins in found["wins"].items()}
    assert found["mean_rounds"] == sum(int(rounds) * count for rounds, count in found["rounds"].items()) / 20
    snag, grub = found["creatures"]
    assert found["attacks"] == snag["attacks"] + grub["attacks"]
    assert (snag["fell"], snag["mean_damage_dealt"]) == (found["wins"]["blue"], grub["mean_damage_taken"])


def test_the_summary_gives_the_same_results_in_words(duel):
    found = bloodied("simulate", duel, "--battles", 5, "--json").json
    out = bloodied("simulate", duel, "--battles", 5).out
    assert found["verdict"] in out
    assert re.search(rf"red +normal +{found['wins']['red']} ", out)
    assert "--seed 1 --watch N" in out


def test_the_results_depend_on_the_seed_and_not_on_the_jobs():
    def results(*options):
        return bloodied("simulate", "lesson", "--battles", 6, "--json", *options).json

    first = results("--jobs", 1)
    assert first == results() == results("--jobs", 2)
    assert first["creatures"] != results("--seed", 2)["creatures"]


def test_a_side_s_own_level_beats_the_general_one(duel):
    ran = bloodied("simulate", duel, "--battles", 1, "--ai", "Red = NORMAL", "--ai", "Easy", "--json")
    assert ran.json["ai"] == {"red": "normal", "blue": "easy"}


@pytest.mark.parametrize("rules", ["glance", "percentile"])
def test_another_rule_set_fields_its_own_warbands(duel, rules):
    found = bloodied("simulate", duel, "--battles", 1, "--rules", rules, "--ai", "easy", "--json").json
    assert found["rules"] == rules
    assert "goblin" not in {creature["kind"] for creature in found["creatures"]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--battles 0", "--battles must be 1 or more"),
        ("--jobs -1", "--jobs must be 1 or more"),
        ("--watch 0", "--watch must be 1 or more"),
        ("--watch 1 --json", "cannot go with"),
        ("--target 101", "a percent from 0 to 100"),
        ("--target nan", "a percent from 0 to 100"),
        ("--target 0.7", "Write 70"),
        ("--target bleu=70", 'Did you mean "blue"?'),
        ("--ai hrad", 'Did you mean "hard"?'),
        ("--ai bleu=easy", 'Did you mean "blue"?'),
    ],
)
def test_a_bad_option_is_refused(duel, options, message):
    ran = bloodied("simulate", duel, *options.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize("option", ["--report", "--save"])
@pytest.mark.parametrize("name", ["duel.tmx", "linked.html", "other.tmx", "nowhere/out", ".", "x" * 300])
def test_a_bad_destination_is_refused_before_any_battle(duel, option, name):
    os.link(duel, duel.with_name("linked.html"))
    before = duel.read_bytes(), sorted(duel.parent.iterdir())
    ran = bloodied("simulate", duel, "--battles", 1, option, duel.parent / name)
    assert (ran.status, ran.out) == (2, "")
    assert (duel.read_bytes(), sorted(duel.parent.iterdir())) == before


def test_the_report_and_the_save_cannot_share_a_file(duel):
    out = duel.with_name("out")
    assert bloodied("simulate", duel, "--battles", 1, "--report", out, "--save", out).status == 2
    assert not out.exists()


def damage_by_creature(found, battles):
    return [round(creature["mean_damage_dealt"] * battles) for creature in found["creatures"]]


def test_the_saved_battle_is_the_first(tmp_path):
    path = tmp_path / "first.bloodied"
    bloodied("simulate", "lesson", "--battles", 2, "--save", path)
    record = read_battle(path).record
    stats = count_events(record.scenario, (event for played in record.played for event in played.events))
    first = bloodied("simulate", "lesson", "--battles", 1, "--json").json
    assert [creature.damage_dealt for creature in stats.units.values()] == damage_by_creature(first, 1)


def test_the_battle_watched_is_the_one_of_that_number(monkeypatch):
    shown = []
    monkeypatch.setattr(play, "show", shown.append)
    assert bloodied("simulate", "lesson", "--watch", 2) == (0, "", "")
    (match,) = shown
    for command in computer_commands(match.battle, match.controllers):
        match.apply(command)
    match.close()
    one, two = (damage_by_creature(bloodied("simulate", "lesson", "--battles", n, "--json").json, n) for n in (1, 2))
    second = [both - first for both, first in zip(two, one, strict=True)]
    assert [creature.damage_dealt for creature in count_events(match.scenario, match.events).units.values()] == second


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def test_the_report_stands_alone_and_keeps_names_as_text(tmp_path):
    name = '"></title><blink x="é">'
    path = write_map(tmp_path / "duel.tmx", [("goblin", name, name), ("goblin", "blue", "")], name=name)
    options = ["--battles", "3", "--json", "--report", tmp_path / "report.html"]
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "PYGAME_"))}
    ran = subprocess.run([*PROGRAM, "simulate", path, *options], capture_output=True, check=True, env=environment)
    assert loads(ran.stdout)["name"] == name
    page = Page(tmp_path / "report.html")
    assert name in page.texts
    assert not page.all("blink")
    links = [value for _, attributes in page.tags for key, value in attributes.items() if key in ("href", "src")]
    assert [link[:15] for link in links] == ["data:image/jpeg", *["#map"] * 4]


@pytest.mark.parametrize(("orientation", "corners"), [("orthogonal", 2), ("isometric", 3)])
def test_the_heat_lies_on_the_map_s_own_squares(duel, orientation, corners):
    duel.write_text(duel.read_text().replace("orthogonal", orientation))
    bloodied("simulate", duel, "--battles", 2, "--report", duel.with_name("report.html"))
    squares = [polygon["points"].split() for polygon in Page(duel.with_name("report.html")).all("polygon")]
    assert {len({point.split(",")[0] for point in square}) for square in squares} == {corners}


def test_a_large_map_is_cut_down_to_the_fighting(duel):
    duel.write_text(duel.read_text().replace('width="12" height="8"', 'width="200" height="200"'))
    bloodied("simulate", duel, "--battles", 2, "--ai", "easy", "--report", duel.with_name("report.html"))
    (picture,) = Page(duel.with_name("report.html")).all("image")
    assert (picture["x"], picture["y"], picture["width"], picture["height"]) == ("0", "0", "192", "224")


@pytest.mark.skipif(joblib.cpu_count() < 2, reason="one core gets no workers")
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and a process group")
@pytest.mark.parametrize("ctrl_c", [True, False], ids=["ctrl-c", "terminated"])
def test_an_interruption_prints_the_results_so_far_and_leaves_no_worker(duel, ctrl_c):
    screen, terminal = os.openpty()
    command = [*PROGRAM, "simulate", duel, "--battles", "9999999", "--jobs", "2", "--json"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background ignores it
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment, process_group=0)
    signal.signal(signal.SIGINT, before)
    os.close(terminal)
    seen = b""
    try:
        while not re.search(rb"[1-9]\d*/9999999", seen):
            seen += os.read(screen, 4096)
        if ctrl_c:
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.terminate()
        found = loads(process.communicate(timeout=30)[0])  # a worker that lived on would hold the pipe open
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                seen += more
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        os.close(screen)
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert sum(found["wins"].values()) == found["battles"] > 0
    assert seen.rstrip().endswith(f"Stopped after {found['battles']} of 9999999 battles.".encode())
    assert b"Traceback" not in seen
    assert b"Warning" not in seen
