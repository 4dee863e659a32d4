"""Exit statuses and plain output. Names come from other people's files, so none may control the terminal."""

import json
import re
import sys

BAD_INPUT = 2
UNEXPECTED_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Without the characters that move the cursor, start an escape or reverse the line."""
    return _CONTROLS.sub("", text)


def say(text: str) -> None:
    """A result."""
    print(harmless(text))


def warn(text: str) -> None:
    """A message, which never mixes with the results."""
    print(harmless(text), file=sys.stderr)


def say_json(value: object) -> None:
    """In ASCII, so that it is the same on every console."""
    print(json.dumps(value))
