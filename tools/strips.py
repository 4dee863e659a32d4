"""Plays moments of a battle in a headless window, and writes their frames side by side to look over.

uv run python -m tools.strips --list
uv run python -m tools.strips FILE.png spells/fire-area --frames 12 --columns 4
uv run python -m tools.strips FILE.png "spells/*-area" --start 0.7 --end 1.5 --gray

Each moment starts a new row. Under a frame is its time, with a star while the animation still holds up play.
The moments are in tools/strip_moments/, a module for each topic.
"""

import argparse
import io
import os
import tempfile
from fnmatch import fnmatch
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.battle import Battle
from game.content.tiled import Layer, Projection, TiledMap
from game.content.tiled.model import Picture
from game.generator.tiles.sheet import one_layer_map
from game.grid.board import Board
from game.ui.app.loop import FRAME_SECONDS, App
from game.ui.battle.view.board import BoardView
from game.ui.drawing import text, theme
from game.ui.drawing.canvas import Canvas
from game.ui.mapview.painter import fitted_picture
from tests.support.diagrams import play
from tools.strip_moments import Moment, all_moments

_LABEL, _GAP = 18, 2
"""In pixels."""


def ground(board: Board, material: str, isometric: bool) -> TiledMap:
    """Returns art for a board, with a material on its open squares."""
    art = one_layer_map([[material if each == "open" else f"plain {each}" for each in row] for row in board.terrain])
    if not isometric:
        return art
    projection, file = Projection(board.columns, board.rows, 128, 64, True), io.BytesIO()
    turned = pygame.transform.rotate(fitted_picture(art, art.projection.size).convert_alpha(), -45)
    pygame.image.save(pygame.transform.smoothscale(turned, projection.size), file, "ground.png")
    return TiledMap(projection, (Layer(picture=Picture(file.getvalue(), *projection.size)),), {})


def _view(app: App, battle: Battle, options: argparse.Namespace) -> BoardView:
    """Returns a view of the whole board, on a canvas of its own."""
    art = ground(battle.scenario.board, options.ground, options.isometric)
    (width, height), token = art.projection.size, art.projection.token_width
    zoom = options.token / token
    size = round(width * zoom), round((height + token * (0.9 if options.isometric else 0.2)) * zoom) + 1
    app.canvas = Canvas(pygame.Surface(size), options.token / 56)
    view = BoardView(app, battle.scenario, art, theme.side_looks(battle.scenario.sides), battle.snapshot())
    view.place(pygame.Rect((0, 0), [side / app.canvas.scale + 1 for side in size]))
    return view


def _length(app: App, moment: Moment, options: argparse.Namespace) -> float:
    """Returns the seconds until nothing moves."""
    battle, commands = moment()
    with battle:
        view, seconds = _view(app, battle, options), 0.0
        view.animator.play(play(battle, *commands))
        while view.animator.animating:
            view.update(FRAME_SECONDS)
            seconds += FRAME_SECONDS
    return seconds


def frames_of(app: App, name: str, moment: Moment, options: argparse.Namespace) -> list[pygame.Surface]:
    """Returns the frames of a moment, each with its label."""
    end, frames, clock = options.end or _length(app, moment, options), [], 0.0
    battle, commands = moment()
    with battle:
        view = _view(app, battle, options)
        view.animator.play(play(battle, *commands))
        for number in range(options.frames):
            due = options.start + (end - options.start) * number / max(options.frames - 1, 1)
            while clock < due:
                view.update(step := min(FRAME_SECONDS, due - clock))
                clock += step
            view.draw(app.canvas)
            frame = pygame.Surface((app.canvas.surface.width, app.canvas.surface.height + _LABEL))
            label = f"{due:.2f}{'*' * view.animator.busy} {name * (number == 0)}"
            frame.blit(app.canvas.surface)
            frame.blit(text.render(label, 13, "regular", theme.WHITE), (2, frame.height - _LABEL))
            frames.append(pygame.transform.hsl(frame, saturation=-1) if options.gray else frame)
    return frames


def sheet_of(rows: list[list[pygame.Surface]]) -> pygame.Surface:
    width = max(sum(frame.width + _GAP for frame in row) for row in rows)
    sheet, top = pygame.Surface((width, sum(row[0].height for row in rows))), 0
    for row in rows:
        sheet.fblits([(frame, (number * (frame.width + _GAP), top)) for number, frame in enumerate(row)])
        top += row[0].height
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("moments", nargs="*", help="names, which may have * and ?")
    parser.add_argument("--list", action="store_true", help="list the moments")
    parser.add_argument("--frames", type=int, default=6, help="of each moment")
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--start", type=float, default=0, help="the time of the first frame, in seconds")
    parser.add_argument("--end", type=float, help="that of the last; by default, when nothing moves any more")
    parser.add_argument("--token", type=int, default=48, help="the width of a token, in pixels")
    parser.add_argument("--ground", default="grass", help="a material of the game's tiles")
    parser.add_argument("--isometric", action="store_true")
    parser.add_argument("--gray", action="store_true")
    options, moments = parser.parse_args(), all_moments()
    if options.list:
        print("\n".join(moments))
        return
    names = [name for pattern in options.moments for name in moments if fnmatch(name, pattern)]
    if not names:
        parser.error("name a file and at least one moment; --list shows them")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOODIED_HOME"] = home
        app, rows = App(theme.SMALLEST_WINDOW), []
        app.deadline = float("inf")  # or the floor would be painted over several frames
        for name in names:
            frames = frames_of(app, name, moments[name], options)
            rows += [frames[at : at + options.columns] for at in range(0, len(frames), options.columns)]
        pygame.image.save(sheet_of(rows), options.file)


if __name__ == "__main__":
    main()
