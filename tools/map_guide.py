"""Draws the pictures in docs/maps-guide.md: `uv run python -m tools.map_guide`."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.campaign.adventure import load_adventure
from game.cli.new import new
from game.content.maps import LoadedMap, load_map
from game.content.starter import CONTENT_FILE, MAP_FILE
from game.grid.board import TERRAINS, Board
from game.ui.drawing import art, text
from game.ui.drawing.theme import DARK, LIGHT
from game.ui.mapview.chart import chart
from game.ui.mapview.marks import terrain_swatch
from game.ui.mapview.painter import art_for, map_picture

DOCS = Path(__file__).resolve().parent.parent / "docs"
TILE, COLUMN, MARGIN, SWATCH = 64, 108, 16, 36
SMALL_MAP_HEIGHT = 260
NORTHEAST = pygame.Rect(420, 0, 436, 300)
"""The part of a chart that shows the locked room and its lever."""


class Editor:
    """Changes a starter's map as the tools of Tiled do. Places are in squares."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / MAP_FILE
        self._map = ElementTree.parse(self._path).getroot()

    def line(self, layer: str, *corners: tuple[int, int]) -> Element:
        left, top = corners[0]
        obj = self._add(layer, x=left, y=top)
        SubElement(obj, "polyline", points=" ".join(f"{(x - left) * TILE},{(y - top) * TILE}" for x, y in corners))
        return obj

    def rectangle(self, layer: str, x: int, y: int, width: int, height: int) -> Element:
        return self._add(layer, x=x, y=y, width=width, height=height)

    def stamp(self, layer: str, tileset: str, kind: str, x: int, y: int) -> Element:
        sets = ((ElementTree.parse(self._path.parent / one.attrib["source"]), one) for one in self._map.iter("tileset"))
        tiles, entry = next(pair for pair in sets if pair[0].getroot().get("name") == tileset)
        [tile] = tiles.findall(f".//property[@value='{kind}']/../..")
        obj = self._add(layer, x=x, y=y + 1, width=1, height=1)
        obj.set("gid", str(int(entry.attrib["firstgid"]) + int(tile.attrib["id"])))
        return obj

    def tick(self, obj: Element, name: str) -> None:
        SubElement(SubElement(obj, "properties"), "property", name=name, type="bool", value="true")

    def save(self) -> LoadedMap:
        ElementTree.ElementTree(self._map).write(self._path, "UTF-8")
        return load_map(self._path)

    def _add(self, layer: str, **box: int) -> Element:
        [group] = self._map.findall(f"objectgroup[@name='{layer}']")
        number = int(self._map.attrib["nextobjectid"])
        self._map.set("nextobjectid", str(number + 1))
        return SubElement(group, "object", {key: str(value * TILE) for key, value in box.items()}, id=str(number))


def locked_room_steps(folder: Path) -> Iterator[tuple[str, LoadedMap]]:
    """Follows the guide's steps on a starter, and yields each step's title with the map after it."""
    editor = Editor(folder)
    editor.line("Walls", (11, 0), (11, 3), (14, 3))
    yield "Draw the walls", editor.save()

    door = editor.line("Doors", (12, 3), (13, 3))
    door.attrib |= {"name": "Vault Door", "type": "door"}
    editor.tick(door, "locked")
    yield "Add a locked door", editor.save()

    editor.stamp("Things", "things", "lever", 7, 1)
    editor.tick(editor.stamp("Things", "things", "darts", 12, 2), "hidden")
    yield "Stamp a lever and a trap", editor.save()

    editor.rectangle("Rooms", 11, 0, 3, 3).set("name", "Vault")
    editor.stamp("Monsters", "d20 creatures", "skeleton_guard", 13, 0)
    yield "Make it dark", editor.save()

    [event] = re.findall(r"```toml\n(.*?)```", (DOCS / "maps-guide.md").read_text(encoding="utf-8"), re.DOTALL)
    with (folder / CONTENT_FILE).open("a", encoding="utf-8") as content:
        content.write(event)
    yield "Connect the lever", editor.save()


def columns(parts: Sequence[Sequence[pygame.Surface]], width: int) -> pygame.Surface:
    """Returns columns of pictures, side by side."""
    height = max(sum(part.height + MARGIN // 2 for part in column) for column in parts)
    picture = pygame.Surface((width * len(parts), height + 2 * MARGIN))
    picture.fill(DARK)
    for number, column in enumerate(parts):
        top = MARGIN
        for part in column:
            top = picture.blit(part, part.get_rect(midtop=((number + 0.5) * width, top))).bottom + MARGIN // 2
    return picture


def caption(words: str) -> pygame.Surface:
    return text.render(words, 17, "semibold", LIGHT)


def palette() -> pygame.Surface:
    """Returns the first eight tiles, each over its name and its mark."""
    tiles = map_picture(art_for(Board([TERRAINS])))
    parts = [
        (tiles.subsurface(number * TILE, 0, TILE, TILE), caption(kind), terrain_swatch(kind, SWATCH))
        for number, kind in enumerate(TERRAINS)
    ]
    return columns(parts, COLUMN)


def stamps(starter: LoadedMap) -> pygame.Surface:
    """Returns the tiles of the "things" tileset, each over its kind and its class."""
    things = starter.catalog.things
    parts = [(art.figure(one.figure, TILE), *map(caption, kind.split("/")[::-1])) for kind, one in things.items()]
    return columns(parts, COLUMN * len(TERRAINS) // len(parts))


def steps_picture(steps: Sequence[tuple[str, LoadedMap]]) -> pygame.Surface:
    """Returns the room after each of four steps, two to a row."""
    panels = [
        (caption(f"{number}. {title}"), chart(loaded).subsurface(NORTHEAST))
        for number, (title, loaded) in enumerate(steps, 1)
    ]
    return columns([panels[0] + panels[2], panels[1] + panels[3]], NORTHEAST.width)


def adventure_picture() -> pygame.Surface:
    """Returns the maps of the example adventure, two to a row, each over its file's name."""
    panels = []
    for name, parsed in load_adventure("bell").maps.items():
        picture = map_picture(parsed.tiled)
        panels.append((pygame.transform.smoothscale_by(picture, SMALL_MAP_HEIGHT / picture.height), caption(name)))
    return columns([panels[0] + panels[2], panels[1] + panels[3]], max(each.width for each, _ in panels) + MARGIN)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    with tempfile.TemporaryDirectory() as name:
        new(folder := Path(name))
        starter = load_map(folder / MAP_FILE)
        pictures = {"starter": map_picture(starter.parsed.tiled), "checked": chart(starter), "palette": palette()}
        *drawing, (_, finished) = locked_room_steps(folder)
        pictures |= {"things": stamps(starter), "room-steps": steps_picture(drawing), "room": chart(finished)}
    for name, picture in pictures.items():
        pygame.image.save(picture, DOCS / "images" / f"map-{name}.png")
    pygame.image.save(adventure_picture(), DOCS / "images" / "adventure-maps.png")


if __name__ == "__main__":
    main()
