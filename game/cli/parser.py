"""Parses the arguments and calls a command's function."""

import os
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import PurePath
from typing import Any

from cyclopts import App, CycloptsError, Parameter, Token, UnusedCliTokensError, convert

from game.model.errors import BadInput
from game.model.words import canonical, suggestion
from game.paths import ADVENTURES, MAPS

COMMANDS = {
    "play": ("play:play", "Start a battle or an adventure, or go on with a saved battle."),
    "campaign": ("campaign:campaign", "Start the campaign, or go on with a run."),
    "replay": ("replay:replay", "Show a saved battle again, or print its log."),
    "review": ("review:review", "Show how much of a saved battle was dice, and how much was choices."),
    "list": ("listing:listing", "List the bundled maps, creatures and powers."),
    "new": ("new:new", "Write a starter Tiled project, or make one from a battle map or a picture."),
    "generate": ("generate:generate", "Write a random battle as a Tiled project, tuned to a chance of winning."),
    "check": ("check:check", "Report what the game reads in a map or an adventure, and any problems."),
    "odds": ("odds:odds", "Give the exact odds of attacks, as a map's units stand."),
    "simulate": ("simulate:simulate", "Have the computer fight a battle many times, to see if it is fair."),
    "pack": ("pack:pack", "Put a map or an adventure, and the files that it uses, into one .zip."),
}
"""Each one's module and function, imported only when it runs, and its line in the help."""

_FLAGS = ("--help", "-h", "--version")
_HELP = """\
A grid tactics game with exact odds before every choice, played on Tiled maps.

With no command it opens the menu. Add --help after a command for its options."""


def run_command(arguments: Sequence[str]) -> int | None:
    """Runs the command that the arguments name. Raises BadInput if they are wrong."""
    name = _command(arguments[0])
    words, console = [name, *arguments[1:]], None
    if any(word in _FLAGS for word in words):
        from game.cli.styled import PipeConsole  # slow to import, and only the help needs it

        console = PipeConsole()
    try:
        status: int | None = _app()(words, console=console)
    except CycloptsError as error:
        raise BadInput(f"{_cause(error)}\nSee: bloodied {name} --help") from None
    return status


def _command(word: str) -> str:
    if word in _FLAGS:
        return word
    name = canonical(word)
    if name in COMMANDS:
        return name
    if f"--{name}" in _FLAGS:
        return f"--{name}"
    if PurePath(word).suffix:
        hint = f'To play that file: bloodied play "{word}"'
    elif name in (path.stem for path in MAPS.glob("*.tmx")):
        hint = f"To play that battle: bloodied play {name}"
    elif name in (path.stem for path in ADVENTURES.iterdir()):
        hint = f"To play that adventure: bloodied play {name}"
    else:
        hint = suggestion(word, [*COMMANDS, "--help", "--version"])
    raise BadInput(f'Unknown command "{word}". {hint}\nSee: bloodied --help')


def _cause(error: CycloptsError) -> str:
    if isinstance(error, UnusedCliTokensError) and error.unused_tokens:
        return f'"{error.unused_tokens[0]}" is one argument too many. Put quotes around a name with spaces in it.'
    return str(error)


def _convert(kind: Any, tokens: Sequence[Token]) -> object:
    """Converts an argument. It expands `~`, and refuses "1.000", which the parser would round to 1."""
    for token in tokens:
        if kind is int and not re.fullmatch(r"\s*[+-]?[0-9]+\s*", token.value):
            raise BadInput(f'{token.keyword} takes a whole number in plain digits, not "{token.value}".')
    return convert(kind, [token.evolve(value=os.path.expanduser(token.value)) for token in tokens])  # noqa: PTH111


def _app() -> App:
    app = App(
        name="bloodied",
        help=_HELP,
        usage="bloodied [COMMAND]",
        version=lambda: f"bloodied {version('bloodied')}",
        default_parameter=Parameter(negative=(), converter=_convert),
        print_error=False,
        exit_on_error=False,
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    for order, (name, (function, summary)) in enumerate(COMMANDS.items()):
        app.command(f"game.cli.{function}", name=name, help=summary, sort_key=order)
    return app
