"""Turns a plan's drawing into layers of tiles."""

from collections import Counter
from itertools import product
from random import Random

from game.grid.space import Square
from tools.art.maps.plan import Plan
from tools.art.tiles.catalog import MATERIALS, TILE_IDS
from tools.art.tiles.patch import ALONE, CORNERS, DIAGONALS, STEPS, Joins, Patch, visible

BARE = "."
FLOORS = {BARE: "", ":": "dirt", ",": "sand", "'": "snow", "_": "flagstones", "/": "planks"}
# What stands on the floor, from the bottom up. Such a square takes the floor that surrounds it.
FEATURES = {
    # Open
    "*": ["rune"],
    "r": ["carpet"],
    "=": ["chasm", "bridge"],
    "H": ["shallows", "deep water", "bridge"],
    # Difficult
    "~": ["shallows"],
    "m": ["mud"],
    "%": ["rubble"],
    "d": ["snowdrift"],
    "$": ["hoard"],
    "w": ["web"],
    # Brush
    "f": ["ferns"],
    "y": ["reeds"],
    # Hazards
    "e": ["embers"],
    "L": ["lava"],
    "!": ["spikes"],
    "i": ["rime"],
    # Arrow slits
    "^": ["slit north"],
    ">": ["slit east"],
    "v": ["slit south"],
    "<": ["slit west"],
    # Low walls
    "-": ["drystone"],
    "+": ["fence"],
    "c": ["crates"],
    "b": ["barrels"],
    "t": ["table"],
    "l": ["log"],
    "n": ["gravestone"],
    "u": ["tomb"],
    "o": ["well"],
    # Chasms
    "X": ["chasm"],
    "W": ["shallows", "deep water"],
    # Walls
    "#": ["masonry"],
    "R": ["rock"],
    "I": ["ice"],
    "T": ["woods"],
    "P": ["pine"],
    "O": ["boulder"],
    "|": ["pillar"],
    "Y": ["ice spire"],
    "A": ["tent"],
}
# From the bottom up. Materials that never overlap share a layer; the rest are in "Things".
LAYERS = {
    "Ground": ["grass", "heath", "cave floor", "glacier"],
    "Shade": ["shade"],
    "Road": ["dirt"],
    "Drifts": ["sand", "snow"],
    "Paving": ["flagstones", "planks"],
    "Hollows": ["shallows", "mud", "lava", "chasm"],
    "Deep water": ["deep water"],
}
TOP_LAYER = "Things"
# A wall runs up to its arrow slits without an end face.
JOINS_WITH = {"masonry": ["slit north", "slit east", "slit south", "slit west"]}
LITTER_CHANCE = 0.13
SQUARES_PER_SHADE = 32

Layer = dict[Square, int]


class Scenery:
    """Where each material of a plan lies. The same plan always gives the same picture."""

    def __init__(self, name: str, plan: Plan) -> None:
        rows = plan.rows()
        self.name = name
        self.columns, self.rows = len(rows[0]), len(rows)
        self.squares: dict[str, set[Square]] = {material: set() for material in MATERIALS}
        signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        for square, floor in _floors(signs).items():
            for material in filter(None, [plan.ground, FLOORS[floor], *FEATURES.get(signs[square], [])]):
                self.squares[material].add(square)
            dice = Random(f"{name} litter {square}")
            if signs[square] == BARE and dice.random() < LITTER_CHANCE:
                self.squares[dice.choice(plan.litter)].add(square)
        self.squares["shade"] = self._shade() & signs.keys()
        if unknown := set(signs.values()) - FLOORS.keys() - FEATURES.keys():
            raise ValueError(f"{name}: unknown signs {sorted(unknown)}")

    def layers(self) -> dict[str, Layer]:
        """The tile ids of each layer that has any, from the bottom up."""
        layer_of = {material: layer for layer, materials in LAYERS.items() for material in materials}
        layers: dict[str, Layer] = {layer: {} for layer in [*LAYERS, TOP_LAYER]}
        for material, squares in self.squares.items():
            is_soil = MATERIALS[material].joins == DIAGONALS
            joined = self._soil_joins(squares) if is_soil else self._square_joins(material)
            for square, joins in joined.items():
                variant = Random(f"{self.name} {material} {square}").randrange(MATERIALS[material].variants_of(joins))
                layers[layer_of.get(material, TOP_LAYER)][square] = TILE_IDS[Patch(material, joins, variant)]
        return {name: layer for name, layer in layers.items() if layer}

    def _beside(self, square: Square, side: Joins) -> Square:
        """What reaches the edge of the map goes on past it."""
        dx, dy = STEPS[side]
        return min(max(square[0] + dx, 0), self.columns - 1), min(max(square[1] + dy, 0), self.rows - 1)

    def _square_joins(self, material: str) -> dict[Square, Joins]:
        kin = self.squares[material].union(*(self.squares[other] for other in JOINS_WITH.get(material, [])))
        return {
            square: visible(Joins(sum(side for side in MATERIALS[material].joins if self._beside(square, side) in kin)))
            for square in self.squares[material]
        }

    def _soil_joins(self, squares: set[Square]) -> dict[Square, Joins]:
        """Soil covers each corner at which at least two of its squares meet."""
        joined: dict[Square, Joins] = {}
        for square, sides in product(product(range(self.columns), range(self.rows)), CORNERS):
            if sum(near in squares for near in [square, *(self._beside(square, side) for side in sides)]) >= 2:
                joined[square] = joined.get(square, ALONE) | sides[1]
        return joined

    def _shade(self) -> set[Square]:
        """Random patches, each two overlapping blocks."""
        dice, shaded = Random(f"{self.name} shade"), set[Square]()
        for _ in range(self.columns * self.rows // SQUARES_PER_SHADE):
            x, y = dice.randrange(self.columns), dice.randrange(self.rows)
            for left, top in ((x, y), (x + dice.choice((-1, 1)), y + 1)):
                shaded |= set(product(range(left, left + dice.randint(1, 3)), range(top, top + dice.randint(1, 2))))
        return shaded


def _floors(signs: dict[Square, str]) -> dict[Square, str]:
    """The floor of every square: under a feature, the commonest one beside it."""
    floors = {square: sign for square, sign in signs.items() if sign in FLOORS}
    while len(floors) < len(signs):
        known = dict(floors)
        for x, y in signs.keys() - known.keys():
            beside = Counter(known[near] for dx, dy in STEPS.values() if (near := (x + dx, y + dy)) in known)
            if beside:
                floors[x, y] = beside.most_common(1)[0][0]
    return floors
