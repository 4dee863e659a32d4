"""Running `bloodied` as a user would, in this process or in a new one."""

import contextlib
import io
import json
import sys
from typing import NamedTuple

from game.cli import main

PROGRAM = [sys.executable, "-m", "game"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def bloodied(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())
