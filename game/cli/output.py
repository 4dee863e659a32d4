"""Exit statuses and plain output. Names come from other people's files, so none may control the terminal."""

import errno
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

BAD_INPUT = 2
UNEXPECTED_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def strip_controls(text: str) -> str:
    """Removes the characters that move the cursor, start an escape or reverse the line."""
    return _CONTROLS.sub("", text)


@contextmanager
def printing() -> Iterator[None]:
    """Raises BrokenPipeError for a closed pipe on every system. Windows reports one as an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def discard(stream: TextIO) -> None:
    """Sends a stream that has failed nowhere, since Python flushes it once more as it exits."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def say(text: str) -> None:
    with printing():
        print(strip_controls(text))


def warn(text: str) -> None:
    """Prints a message to standard error. The command goes on even if nobody is reading."""
    try:
        print(strip_controls(text), file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def say_json(value: object) -> None:
    """Prints JSON in ASCII, so that it is the same on every console."""
    with printing():
        print(json.dumps(value))
