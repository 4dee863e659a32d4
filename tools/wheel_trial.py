"""Tries an installed game, through its command line, in the current folder. `check_wheel` runs this."""

import contextlib
import io
import math
import sys
from pathlib import Path

from game.cli import main
from game.paths import MAPS, user_folder
from game.saves.reading import read_battle
from game.saves.save_folder import save_files

FRAMES = 12
MOST_FRAMES_TO_A_BATTLE = 500


def _play_a_little(app) -> None:
    """In place of the window's loop. E begins the battle and ends turns, and Space skips what is shown."""
    for frame in range(FRAMES):
        _press(app, ("e", "space")[frame % 2])
        if app.autosave:
            app.autosave.wait()


def _set_out(app) -> None:
    """In place of the window's loop. Enter takes the ready party, and then the first road."""
    type(app).run = lambda _: None  # after an error, Enter would lead from the menu to the same error without end
    for _ in range(MOST_FRAMES_TO_A_BATTLE):
        if not app.autosave:
            _press(app, "return")
    _play_a_little(app)


def _press(app, name: str) -> None:
    import pygame

    app.task_seconds = math.inf  # or how far a frame gets would depend on the speed of the machine
    key = {"key": pygame.key.key_code(name), "scancode": 0, "mod": 0}
    app.frame([pygame.Event(kind, key) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0.25)


def bloodied(*arguments: str) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        status = main(arguments)
    if status:
        logs = [log.read_text("utf-8") for log in user_folder().glob("logs/*")]
        sys.exit("\n".join([f"bloodied {' '.join(arguments)}: exit status {status}", *logs]))


def try_everything() -> None:
    if not MAPS.is_relative_to(Path(sys.prefix).resolve()):
        sys.exit(f"This is not the installed game: its maps are in {MAPS}")
    bloodied("list")
    from game.ui.app.loop import App

    App.run = _play_a_little
    bloodied()
    bloodied("new", "starter")
    for battle in map(str, [*sorted(MAPS.glob("*.tmx")), *Path("starter").glob("*.tmx")]):
        bloodied("check", battle, "--picture", "map.png")
        before = set(save_files())
        bloodied("play", battle, "--seed", "1")
        if not any(read_battle(path).record.now.turn.number for path in set(save_files()) - before):
            sys.exit(f"{battle} did not come to its first turn.")
        bloodied("simulate", battle, "--battles", "1")
    bloodied("replay", str(save_files()[0]))

    App.run = _set_out
    bloodied("pack", "bell", "sent.zip")
    bloodied("play", "sent.zip", "--seed", "1")
    records = [read_battle(path).record for path in user_folder().glob("runs/*/*.bloodied")]
    if not any(record.now.turn.number and record.map_path.is_file() for record in records):
        sys.exit("The packed adventure did not come to its first turn.")


if __name__ == "__main__":
    try_everything()
