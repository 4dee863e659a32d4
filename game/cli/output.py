"""Exit statuses and plain output. Names come from other people's files, so none may control the terminal."""

import json
import re
import sys

BAD_INPUT = 2
UNEXPECTED_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def strip_controls(text: str) -> str:
    """Removes the characters that move the cursor, start an escape or reverse the line."""
    return _CONTROLS.sub("", text)


def say(text: str) -> None:
    print(strip_controls(text))


def warn(text: str) -> None:
    """Prints a message to standard error."""
    print(strip_controls(text), file=sys.stderr)


def say_json(value: object) -> None:
    """Prints JSON in ASCII, so that it is the same on every console."""
    print(json.dumps(value))
