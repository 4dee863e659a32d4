"""Presses real keys in a real window, under the us, fr, de, cz and ru layouts. Needs Xvfb, setxkbmap and xdotool.

uv run python -m tools.keyboard_trial
uv run python -m tools.keyboard_trial --record
"""

import argparse
import json
import os
import shutil
import string
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.app.keys import scancode_of
from tests.support.keyboards import CHECKS, LAYOUTS, RECORDING, SHIFT, stroke_name
from tests.support.window import Window

_PROGRAMS = ("Xvfb", "setxkbmap", "xdotool")
_HOLD_SECONDS, _DELIVERY_SECONDS = 0.7, 0.08
_FIELDS = {
    pygame.KEYDOWN: ("key", "scancode", "mod"),
    pygame.KEYUP: ("key", "scancode", "mod"),
    pygame.TEXTINPUT: ("text",),
}


class RealKeyboard:
    """The X server's keyboard, in one layout. It keeps the events that SDL gives for each stroke."""

    def __init__(self, layout: str) -> None:
        self.layout, self.keys = layout, LAYOUTS[layout]
        self.recorded: dict[str, object] = {}
        subprocess.run(["setxkbmap", layout], check=True)
        subprocess.run(["xdotool", "key", SHIFT], check=True)  # its keyboard takes the layout at its first key

    def press(self, window: Window, stroke: str, hold: bool = False) -> None:
        if not window.app.window.focused:
            window.app.window.focus(input_only=True)
            self._run(window, _DELIVERY_SECONDS)
        name, events = stroke_name(window, stroke, hold), []
        window.wait_between_presses()
        # Key codes, since xdotool would change the layout to suit a key's name.
        for command, seconds in (("keydown", _HOLD_SECONDS), ("keyup", 0)) if hold else (("key", 0),):
            subprocess.run(["xdotool", command, *stroke.split()], check=True)
            events += self._run(window, seconds + _DELIVERY_SECONDS)
        characters = string.ascii_lowercase + string.digits + "-=)"
        self.recorded["scancodes"] = {character: scancode_of(character) for character in characters}
        self.recorded[name] = [
            [pygame.event.event_name(event.type), {field: event.dict[field] for field in _FIELDS[event.type]}]
            for event in events
            if event.type in _FIELDS
        ]

    @staticmethod
    def _run(window: Window, seconds: float) -> list[pygame.Event]:
        """Runs the game for a while, and for at least a few frames. Returns its events."""
        seen, step = [], 0.02
        for _ in range(round(seconds / step)):
            time.sleep(step)
            seen += (events := pygame.event.get())
            window.app.frame(events, step)
        return seen


@contextmanager
def _own_display() -> Iterator[str]:
    """Starts an X server, so that no real keyboard's layout is changed. Yields its name."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            pygame.display.quit()
            server.terminate()


def _try_layout(keyboard: RealKeyboard) -> int:
    """Runs and prints each check. Returns how many failed."""
    failures = 0
    for check in CHECKS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BLOODIED_HOME"], verdict = home, "ok"
            try:
                check(keyboard)
            except AssertionError:
                traceback.print_exc(limit=-1)
                failures, verdict = failures + 1, "FAILED"
        print(f"{keyboard.layout}  {verdict:6}  {check.__name__.replace('_', ' ')}", flush=True)
    return failures


def _write_recording(keyboards: list[RealKeyboard]) -> None:
    entries = ((f"{each.layout}: {name}", value) for each in keyboards for name, value in each.recorded.items())
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in entries)
    RECORDING.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--record", action="store_true", help="also keeps SDL's events, for the tests to replay")
    record = parser.parse_args().record
    if missing := [program for program in _PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    keyboards, failures = [], 0
    with _own_display() as display:
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        for layout in LAYOUTS:
            keyboards.append(RealKeyboard(layout))
            failures += _try_layout(keyboards[-1])
    if failures:
        sys.exit(f"{failures} failed.")
    if record:
        _write_recording(keyboards)


if __name__ == "__main__":
    main()
