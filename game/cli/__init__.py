"""The command line: one module for each command. This one runs a command and turns errors into exit statuses."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from game.cli.output import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, UNEXPECTED_ERROR, discard, printing, warn
from game.model.errors import BadInput


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and returns the exit status."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe a code page, which lacks even the minus sign
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        with printing():
            print(end="", flush=True)  # unlike sys.stdout.flush, this works where there is no standard output
    except BadInput as failure:
        warn(str(failure))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        discard(sys.stdout)
        return PIPE_CLOSED
    except Exception as error:
        return _fail(error)
    return status or 0


def _fail(error: Exception) -> int:
    from game.saves.crashes import log_crash

    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        warn(f"The results cannot be written: {error.strerror}.")
        discard(sys.stdout)
        return BAD_INPUT
    warn(str(log_crash(error, autosave=None)))
    return UNEXPECTED_ERROR


def _run(arguments: Sequence[str]) -> int | None:
    if not arguments:  # the menu does not wait for the parser's imports
        from game.cli.play import run_window

        return run_window(lambda _: None)
    from game.cli.parser import run_command

    return run_command(arguments)
