"""The command line: one module for each command. This one runs a command and turns errors into exit statuses."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from game.cli.output import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, UNEXPECTED_ERROR, warn
from game.model.errors import BadInput


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and returns the exit status."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may not have every letter of a name
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)  # unlike sys.stdout.flush, this works where there is no standard output
    except BadInput as failure:
        warn(str(failure))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except Exception as error:
        return _fail(error)
    return status or 0


def _discard_output() -> None:
    """Sends standard output nowhere, since Python flushes it once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(error: Exception) -> int:
    from game.saves.crashes import log_crash

    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        warn(f"The results cannot be written: {error.strerror}.")
        _discard_output()
        return BAD_INPUT
    warn(str(log_crash(error, autosave=None)))
    return UNEXPECTED_ERROR


def _run(arguments: Sequence[str]) -> int | None:
    if not arguments:  # the menu does not wait for the parser's imports
        from game.cli.play import run_window

        return run_window(lambda _: None)
    from game.cli.parser import run_command

    return run_command(arguments)
