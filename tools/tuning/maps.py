"""Random uneven maps, on which `normal` meets a larger `easy` force. They use only what release 0.1.0 can play.

`uv run python -m tools.tuning.maps CHECKOUT SET` resizes each force so that the `normal` of that checkout wins nearer
to half, and writes the sizes to maps.json. Run it again to get nearer still.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from math import exp, sqrt
from pathlib import Path
from random import Random
from typing import Literal
from xml.etree.ElementTree import Element

from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.generator.tiles.tmx import TILED_FORMAT, add_properties, child, document
from game.grid.space import Space, Square
from game.model.scenario import Scenario

MapSet = Literal["tuning", "test"]
SEEDS: dict[MapSet, range] = {"tuning": range(60), "test": range(1000, 1060)}
"""Nothing is ever fitted to the test maps."""
SIZES = Path(__file__).with_name("maps.json")
FEW, MANY = "few", "many"
"""The two sides."""

HEROES = "fighter paladin rogue ranger warlock cleric wizard"
KINDS = {
    "d20": "wolf cave_spider gloom_stalker marsh_troll goblin goblin_runt goblin_archer goblin_hexer ogre orc_raider"
    " orc_warlord iron_sentry skeleton_guard bone_rattler grave_priest bog_witch ember_imp",
    "glance": "swordsman duelist halberdier mauler javelineer arbalist wrestler knight pyromancer mystic",
    "percentile": "wombat_swordsman wombat_mage wombat_archer squirrel_knight squirrel_archer squirrel_mage"
    " badger_brawler hedgehog_healer stoat_knifer hare_slinger",
}
RULES = ("d20",) * 8 + ("glance", "percentile")
TERRAIN = ("wall",) * 4 + ("difficult", "brush") * 2 + ("low_wall", "hazard", "chasm")
CAMP = 4
"""The columns at each end in which a side starts, on open ground."""
TILE = 32
MOST_MINIONS = 5
USUAL_RATIO, MOST_RATIO = 1.4, 2.4
STEPS, FIRST_STEP = 3, 0.7
BATTLES: dict[MapSet, int] = {"tuning": 16, "test": 80}

_catalog = cache(load_catalog)


@cache
def scenarios(map_set: MapSet) -> tuple[Scenario, ...]:
    """Returns the maps of a set, with the forces at their stored sizes."""
    with tempfile.TemporaryDirectory() as folder:
        return tuple([load_map(path).playable() for path in write_maps(map_set, Path(folder))])


def write_maps(map_set: MapSet, folder: Path) -> list[Path]:
    ratios = json.loads(SIZES.read_text(encoding="utf-8"))
    return [write_map(seed, ratios[str(seed)], folder) for seed in SEEDS[map_set]]


def write_map(seed: int, ratio: float, folder: Path) -> Path:
    """Writes a map on which the many have `ratio` times the points of the few."""
    random, rules = Random(seed), RULES[seed % len(RULES)]
    columns, rows = random.randrange(16, 28, 2), random.randint(10, 16)
    size = {"width": columns, "height": rows, "tilewidth": TILE, "tileheight": TILE}
    root = Element("map", {"version": TILED_FORMAT, "orientation": "orthogonal"} | {k: str(v) for k, v in size.items()})
    add_properties(root, {"name": f"Uneven {seed}", "rules": rules})
    layer = child(root, "objectgroup", id=1, name="Objects")

    def add(role: str, area: tuple[int, ...], **properties: str | int | None) -> None:
        x, y, width, height = (squares * TILE for squares in area)
        add_properties(
            child(layer, "object", id=len(layer) + 1, type=role, x=x, y=y, width=width, height=height), properties
        )

    for terrain, area in _ground(random, columns, rows):
        add(terrain, area)
    camps = {FEW: _camp(random, 0, rows), MANY: _camp(random, columns - CAMP, rows)}
    sizes = {kind: creature.size for kind, creature in _catalog(rules).creatures.items()}
    for side, kind, hp in sorted(_forces(random, rules, ratio), key=lambda unit: -sizes[unit[1]]):
        square = _take_room(camps[side], sizes[kind])
        add("unit", (*square, 1, 1), kind=kind, side=side, hp=hp)
    path = folder / f"uneven{seed}.tmx"
    path.write_text(document(root), encoding="utf-8")
    return path


def _ground(random: Random, columns: int, rows: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Yields patches of terrain between the camps, sometimes a wall across, and a clear road through it all."""
    for _ in range(random.randint(2, columns * rows // 18)):
        width, height = random.randint(1, 3), random.randint(1, 3)
        corner = random.randint(CAMP, columns - CAMP - width), random.randint(0, rows - height)
        yield random.choice(TERRAIN), (*corner, width, height)
    if random.random() < 0.3:
        yield random.choice(("wall", "chasm")), (random.randint(CAMP + 1, columns - CAMP - 2), 0, 1, rows - 2)
    yield "open", (0, random.randint(0, rows - 2), columns, 2)


def _camp(random: Random, left: int, rows: int) -> list[Square]:
    """Returns the squares that a side may start on, in the order that they are filled."""
    middle, spread = random.uniform(2, rows - 3), random.uniform(3, 9)
    squares = [(x, y) for x in range(left, left + CAMP) for y in range(rows)]
    return sorted(squares, key=lambda square: abs(square[1] - middle) + random.uniform(0, spread))


def _take_room(camp: list[Square], size: int) -> Square:
    """Takes the first free block of a camp. Blocks lie on a grid of their size, so that big creatures all fit."""
    blocks = (list(Space(x, y, size).squares()) for x, y in camp if not (x % size or y % size))
    block = next(block for block in blocks if set(block) <= set(camp))
    camp[:] = [square for square in camp if square not in block]
    return min(block)


def _forces(random: Random, rules: str, ratio: float) -> Iterator[tuple[str, str, int | None]]:
    """Yields each creature's side, kind and hit points. The last of the many is wounded, to make up the points."""
    catalog, kinds = _catalog(rules), KINDS[rules].split()
    is_party = rules == "d20" and random.random() < 0.65
    few = random.sample(HEROES.split() if is_party else kinds, random.randint(3, 5))
    yield from ((FEW, kind, None) for kind in few)
    points, band = ratio * catalog.points(few), random.sample(kinds, 5)
    minions = 0
    while points > 0:
        choices = [each for each in map(catalog.creature, band) if minions < MOST_MINIONS or not each.minion]
        creature = random.choice(choices)
        minions += creature.minion
        yield (
            MANY,
            creature.kind,
            None if points >= creature.points else max(1, int(creature.hp * points / creature.points)),
        )
        points -= creature.points


def win_rate(checkout: Path, path: Path, battles: int, seed: int = 1) -> float:
    """Returns how often the few win with a checkout's `normal`, against its `easy`."""
    options = ["--battles", str(battles), "--seed", str(seed), "--ai", f"{MANY}=easy", "--jobs", "1", "--json"]
    command = [sys.executable, "-m", "game", "simulate", str(path), *options]
    report = json.loads(subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout)
    return report["wins"][FEW] / battles


def even_ratio(checkout: Path, seed: int, ratio: float, battles: int, folder: Path) -> float:
    """Moves a ratio toward the one at which the few win half, in ever smaller steps."""
    for step in range(1, STEPS + 1):
        wins = win_rate(checkout, write_map(seed, ratio, folder), battles, seed=step)
        ratio = min(MOST_RATIO, ratio * exp(FIRST_STEP / sqrt(step) * (wins - 0.5)))
    return round(ratio, 3)


def main(checkout: Path, map_set: MapSet) -> None:
    ratios = json.loads(SIZES.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        for seed in map(str, SEEDS[map_set]):
            ratios[seed] = even_ratio(
                checkout, int(seed), ratios.get(seed, USUAL_RATIO), BATTLES[map_set], Path(folder)
            )
            print(seed, ratios[seed], flush=True)
    SIZES.write_text(json.dumps(ratios, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("map_set", choices=SEEDS)
    main(**vars(parser.parse_args()))
