import contextlib
import errno
import io
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from game.cli import main
from game.cli.output import say
from game.cli.parser import COMMANDS
from game.cli.styled import show, table
from tests.support.command_line import PROGRAM, bloodied
from tests.support.custom_maps import write_map


def duel(tmp_path, name):
    return write_map(tmp_path / "duel.tmx", [("fighter", "heroes", name), ("goblin", "monsters", "")], name=name)


def test_the_help_lists_every_command():
    ran = bloodied("--help")
    assert ran.status == 0
    assert all(f" {command} " in ran.out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_its_own_help(command):
    ran = bloodied(command.upper(), "--help")
    assert ran.status == 0
    assert f"Usage: bloodied {command}" in ran.out


def test_the_version_is_the_installed_one():
    assert bloodied("--version") == (0, f"bloodied {version('bloodied')}\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulat ford", 'Did you mean "simulate"?'),
        ("--versoin", 'Did you mean "--version"?'),
        ("cave.tmx", 'bloodied play "cave.tmx"'),
        ("Ford", "bloodied play ford"),
        ("simulate", "MAP"),
        ("simulate ford --battles 1.000", '--battles takes a whole number in plain digits, not "1.000"'),
        ("simulate ford --jobs=1.5", "--jobs takes a whole number"),
        ("simulate ford --ai heroes:hard", "SIDE=LEVEL"),
        ("simulate first.bloodied", "is a saved battle"),
        ("replay ford", "simulate MAP --save FILE"),
        ("simulate ford --battle 3", "Did you mean --battles?"),
        ("simulate ford --battles many", '"many"'),
        ("simulate ford --battles", "--battles"),
        ("odds ford Goblin Archer Goblin Hexer", '"Goblin" is one argument too many'),
        ("odds frod --json", 'Did you mean "ford"?'),
        ("odds ford --rules glanse", 'Did you mean "glance"?'),
    ],
)
def test_a_error_gets_a_message_and_status_2(arguments, message):
    ran = bloodied(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize("command", [["check"], ["odds"], ["simulate", "--battles", "1"]], ids=lambda words: words[0])
def test_a_name_is_never_markup(tmp_path, command):
    ran = bloodied(*command, duel(tmp_path, "[/b]:cat:"))
    assert ran.status == 0
    assert "[/b]:cat:" in ran.out


def test_no_result_passes_an_escape_on(capsys):
    name = "B\x1b\x9b\r\u202eo"
    rows = table(name)
    rows.add_row(name)
    show(name, rows)
    say(name)
    assert capsys.readouterr().out.split() == ["Bo"] * 4


def test_a_message_passes_no_escape_on():
    ran = bloodied("odds", "\x1b]0;title\x07")
    assert "]0;title" in ran.err
    assert not {"\x1b", "\x07"} & set(ran.err)


@pytest.mark.parametrize(("target", "stream"), [([], "stdout"), (["nobody"], "stderr")])
def test_piped_output_is_utf_8_under_any_code_page(tmp_path, target, stream):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [*PROGRAM, "odds", duel(tmp_path, "Жук −1"), *target]
    assert "Жук −1" in getattr(subprocess.run(command, capture_output=True, env=environment), stream).decode()


class ClosedWindowsPipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("buffered", [False, True])
@pytest.mark.parametrize("arguments", ["odds lesson", "odds lesson --json", "list maps", "--help", "--version"])
def test_a_closed_pipe_on_windows_is_quiet(arguments, buffered, capsys, user_folder):
    with contextlib.redirect_stdout(io.TextIOWrapper(ClosedWindowsPipe(), write_through=not buffered)):
        assert main(arguments.split()) == 141
    assert (capsys.readouterr().err, user_folder.exists()) == ("", False)


def test_an_invalid_argument_elsewhere_is_an_unexpected_error(monkeypatch):
    monkeypatch.setattr("game.cli.odds.load_map", lambda *_: ClosedWindowsPipe().write(b""))
    assert bloodied("odds", "ford").status == 70


@pytest.mark.skipif(os.name != "posix", reason="the status is a POSIX convention")
def test_a_closed_pipe_for_both_streams_costs_no_file(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    files = ["--report", tmp_path / "out.html", "--save", tmp_path / "out.bloodied"]
    command = [*PROGRAM, "simulate", duel(tmp_path, "Bo"), "--battles", "1", *files]
    ran = subprocess.run(command, stdout=writing, stderr=writing)
    os.close(writing)
    assert (ran.returncode, files[1].exists(), files[3].exists()) == (141, True, True)


@pytest.mark.skipif(os.name != "posix", reason="the status is a POSIX convention")
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(tmp_path, options):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*PROGRAM, "odds", duel(tmp_path, "Bo"), *options], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_ctrl_c_is_quiet(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.odds.load_map", interrupt)
    assert bloodied("odds", "ford") == (130, "", "")


def test_an_unexpected_error_goes_to_a_log_and_not_to_the_terminal(monkeypatch, user_folder):
    monkeypatch.setattr("game.cli.simulate.load_map", lambda *_: 1 / 0)
    ran = bloodied("simulate", "ford", "--json")
    (log,) = (user_folder / "logs").iterdir()
    assert (ran.status, ran.out) == (70, "")
    assert "ZeroDivisionError" in ran.err and str(log) in ran.err and "Traceback" not in ran.err
    assert "Traceback" in log.read_text("utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_results_sent_to_a_full_disk_get_a_message(tmp_path):
    with Path("/dev/full").open("wb") as full:
        ran = subprocess.run([*PROGRAM, "odds", duel(tmp_path, "Bo")], stdout=full, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (2, b"The results cannot be written: No space left on device.\n")


def test_a_bundled_battle_answers_to_its_title():
    assert bloodied("check", "the ford", "--json").json["name"] == "The Ford"


def test_a_tilde_is_the_home_folder_whatever_the_shell(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    duel(tmp_path, "Bo")
    assert bloodied("simulate", "~/duel.tmx", "--battles=1", "--save=~/first.bloodied").status == 0
    assert (tmp_path / "first.bloodied").exists()


def test_the_way_to_the_menu_imports_nothing_heavy():
    code = "import sys, game.cli.play; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"cyclopts", "rich", "joblib", "pygame", "pytmx"} & set(loaded)
