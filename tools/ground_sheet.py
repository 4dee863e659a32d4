"""Draws a sheet of generated grounds, to judge them by eye: `uv run python -m tools.ground_sheet FILE.png`."""

import argparse
import os
from math import ceil
from pathlib import Path

import pygame

from game.content.maps.loading import build_scenario
from game.ecs.entities import thing_entity
from game.generator.ground import EVEN_OBJECTIVES, HEROES, OBJECTIVES, THEMES, Ground, generate_ground
from game.generator.tiles.in_memory import parse_plan
from game.generator.tiles.plan import Unit
from game.ui.drawing.theme import DARK
from game.ui.mapview.overview import draw_things
from game.ui.mapview.painter import fitted_picture

CAPTION = 22
START, ZONE = "#5caef5", "#e8b84a"
POST_COLORS = {"front": "#e24a3c", "shooters": "#ffa838", "flank": "#ff60b0", "leader": "#000000"}


def picture(ground: Ground, size: tuple[int, int], marks: bool) -> pygame.Surface:
    """Returns a ground's art. `marks` adds its zones and the first posts of each use."""
    # A scenario needs somebody on each side. They are not drawn.
    units = ([Unit("", "goblin", square)] for square in (ground.starts[HEROES][0], ground.posts.front[0].square))
    parsed = parse_plan(ground.with_units(*units), art=True)
    art, scenario = fitted_picture(parsed.art, size), build_scenario(parsed).playable()
    draw_things(
        art, parsed.art.projection, scenario, [thing_entity(scenario, *each) for each in enumerate(scenario.things)]
    )
    side = art.width / parsed.board.columns
    outlined = [(START, zone.squares) for zone in parsed.zones]
    outlined += [(ZONE, goal.squares) for goal in (*parsed.objectives, *parsed.exits)]
    for color, squares in outlined if marks else ():
        (left, top), (right, bottom) = min(squares), max(squares)
        pygame.draw.rect(art, color, (left * side, top * side, (right - left + 1) * side, (bottom - top + 1) * side), 2)
    for use, color in POST_COLORS.items() if marks else ():
        for x, y, _ in getattr(ground.posts, use)[: 1 if use == "leader" else 2]:
            pygame.draw.circle(art, color, ((x + 0.5) * side, (y + 0.5) * side), side / 4)
    return art


def main(file: Path, seed: int, count: int, columns: int, width: int, theme: str, **flags: bool) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    marks, font, height = flags.pop("marks"), pygame.Font(size=CAPTION), width * 7 // 10 + CAPTION
    objectives = EVEN_OBJECTIVES if flags["even"] else OBJECTIVES
    sheet = pygame.Surface((columns * width, ceil(count / columns) * height))
    sheet.fill(DARK)
    for number in range(count):
        own = seed + number
        ground = generate_ground(own, theme or THEMES[own % len(THEMES)], objectives[own % len(objectives)], **flags)
        left, top = number % columns * width + 4, number // columns * height
        sheet.blit(picture(ground, (width - 8, height - CAPTION - 4), marks), (left, top + CAPTION))
        caption = f"{own} {ground.name} ({ground.theme}, {ground.layout})"
        sheet.blit(font.render(caption, True, "white"), (left, top + 5))
    pygame.image.save(sheet, file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    for name, default in (("seed", 0), ("count", 30), ("columns", 5), ("width", 560)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--theme", choices=THEMES)
    for name in ("boss", "even", "marks"):
        parser.add_argument(f"--{name}", action="store_true")
    main(**vars(parser.parse_args()))
