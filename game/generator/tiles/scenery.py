"""Turns a plan's drawing into layers of tiles. The same plan always gives the same picture."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from game.generator.seeded import Seeded
from game.generator.tiles.joins import CORNERS, DIAGONALS, SIDES, STEPS, Joins, visible
from game.generator.tiles.materials import MATERIALS, SLITS
from game.generator.tiles.plan import Plan, by_square
from game.generator.tiles.sheet import LaidTile
from game.generator.tiles.signs import FLOORS, SIGNS
from game.grid.board import Terrain
from game.grid.space import Square
from game.tasks import checkpoint

# From the bottom up. Materials that never overlap share a layer, and those not listed are "Features".
LAYERS = {
    "Ground": [
        "grass",
        "heath",
        "cave floor",
        "glacier",
        "leaf mold",
        "peat",
        "dunes",
        "snowfield",
        "basalt",
        "grotto",
    ],
    "Shade": ["shade"],
    "Road": ["dirt", "dark dirt", "slush"],
    "Ice": ["sheet ice"],
    "Drifts": ["sand", "snow"],
    "Paving": ["flagstones", "planks", "iron plates", "grating"],
    "Mold": ["mold"],
    "Glow": ["glow"],
    "Hollows": ["shallows", "mud", "lava", "chasm", "bog water"],
    "Deep water": ["deep water", "deep bog"],
    "Wreck": ["wreck"],
    "Features": [],
    "Circles": ["rune circle", "great rune circle"],
    "On walls": ["ivy", "banner", "torch", "crowd", "icicles"],
}
_LAYER_OF = dict.fromkeys(MATERIALS, "Features") | {name: layer for layer, names in LAYERS.items() for name in names}
BUILT_WALLS = ["masonry", "sandstone", "brick"]
"""They run up to their arrow slits without an end face, and carry the hangings."""
SHADY = ["woods", "autumn woods", "swamp woods", "rock", "red rock", "ice", "great tree"]
HANGING_PERCENT, LITTER_PERCENT = 40, 13
SQUARES_PER_SHADE = 32

TileLayer = dict[Square, LaidTile]


def lay_tiles(plan: Plan) -> dict[str, TileLayer]:
    """Returns the tiles of each layer that has any, from the bottom up."""
    return _Scenery(plan).layers()


def terrain_materials(plan: Plan) -> list[list[str]]:
    """Returns, row by row, the material that decides each square's terrain. It is much quicker than laying tiles."""
    stacks, (columns, rows) = _stacks(plan), plan.size
    return [[_deciding(stacks[x, y]) for x in range(columns)] for y in range(rows)]


@cache
def terrain_of(floor: str, sign: str) -> Terrain:
    """Returns the terrain of a sign on a floor. No swap of materials may change it."""
    return MATERIALS[_deciding(("grass", *SIGNS[floor], *SIGNS[sign]))].terrain or "open"


@cache
def _deciding(stack: tuple[str, ...]) -> str:
    in_order = sorted(stack, key=lambda name: list(LAYERS).index(_LAYER_OF[name]))
    return [name for name in in_order if MATERIALS[name].terrain][-1]


def _stacks(plan: Plan) -> dict[Square, tuple[str, ...]]:
    """Returns the materials that the drawings put on each square."""
    signs = by_square(plan.drawing)
    floors = by_square(plan.floors) or floors_from_neighbors(signs)
    if unknown := {*signs.values(), *floors.values()} - SIGNS.keys():
        raise ValueError(f"{plan.properties['name']}: unknown signs {sorted(unknown)}")
    swapped = {sign: [plan.swaps.get(name, name) for name in names] for sign, names in SIGNS.items()}
    return {square: (plan.ground, *swapped[floors[square]], *swapped[sign]) for square, sign in signs.items()}


def floors_from_neighbors(signs: dict[Square, str]) -> dict[Square, str]:
    """Returns the floor of every square: under a feature, the commonest one beside it."""
    floors = {square: sign for square, sign in signs.items() if sign in FLOORS}
    while len(floors) < len(signs):
        known = dict(floors)
        for x, y in signs.keys() - known.keys():
            beside = Counter(known[near] for dx, dy in STEPS.values() if (near := (x + dx, y + dy)) in known)
            if beside:
                floors[x, y] = beside.most_common(1)[0][0]
    return floors


class _Scenery:
    """Where each material of a plan lies, with its litter, hangings and shade."""

    def __init__(self, plan: Plan) -> None:
        self.columns, self.rows = plan.size
        self.seed = Seeded(plan.properties["name"]).below(1 << 64)
        self.squares = defaultdict[str, set[Square]](set)
        for square, stack in _stacks(plan).items():
            for material in stack:
                self.squares[material].add(square)
        littered = [square for square, sign in by_square(plan.drawing).items() if sign in plan.littered_floors]
        self._strew(plan.litter, littered, LITTER_PERCENT)
        walls = self._any_of(BUILT_WALLS)
        faces = [square for square in walls if self._beside(square, STEPS[Joins.S]) not in walls]
        self._strew(plan.hangings, faces, HANGING_PERCENT)
        self.squares["shade"] = self._any_of(SHADY) | self._dapples()

    def layers(self) -> dict[str, TileLayer]:
        layers: dict[str, TileLayer] = {layer: {} for layer in LAYERS}
        for name, material in MATERIALS.items():
            if squares := self.squares[name]:
                checkpoint()
                joined = self._soil_joins(squares) if material.joins == DIAGONALS else self._square_joins(name)
                for square, joins in joined.items():
                    layers[_LAYER_OF[name]][square] = LaidTile(material, joins, self._variant(name, square, joins))
        return {name: layer for name, layer in layers.items() if layer}

    def _variant(self, name: str, square: Square, joins: Joins) -> int:
        """Returns which of a material's pictures a square gets: its part of a large one, or else one at random."""
        material, (x, y) = MATERIALS[name], square
        if not material.columns:
            return Seeded(self.seed, name, y * self.columns + x).below(material.variants_of(joins))
        left, top = x, y
        while (left - 1, y) in self.squares[name]:
            left -= 1
        while (x, top - 1) in self.squares[name]:
            top -= 1
        return ((y - top) * material.columns + (x - left) % material.columns) % material.variants

    def _any_of(self, materials: Iterable[str]) -> set[Square]:
        return {square for material in materials for square in self.squares[material]}

    def _strew(self, materials: list[str], squares: Iterable[Square], percent: int) -> None:
        for square in squares if materials else ():
            dice = Seeded(self.seed, *square)
            if dice.chance(percent):
                self.squares[dice.choice(materials)].add(square)

    def _beside(self, square: Square, step: Square) -> Square:
        """Returns a neighbor. What reaches the edge of the map goes on past it."""
        x, y = _step(square, step)
        return min(max(x, 0), self.columns - 1), min(max(y, 0), self.rows - 1)

    def _square_joins(self, name: str) -> dict[Square, Joins]:
        kin = self._any_of([name, *(SLITS if name in BUILT_WALLS else ())])
        sides = MATERIALS[name].joins
        steps = [(side.value, STEPS[side]) for side in sides]
        # A fence along the edge of the map would otherwise sprout a branch on every square.
        beside = _step if sides == SIDES else self._beside
        return {
            square: visible(sum(bit for bit, step in steps if beside(square, step) in kin))
            for square in self.squares[name]
        }

    def _soil_joins(self, squares: set[Square]) -> dict[Square, Joins]:
        """Returns the covered corners: those at which two squares of a soil meet, or one of them meets paving."""
        joined = Counter[Square]()
        kin = squares | self._any_of(LAYERS["Paving"])
        for x, y in product(range(self.columns + 1), range(self.rows + 1)):
            # Each of these squares has the point (x, y) as the corner that is at its place in CORNERS.
            around = (x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)
            meeting = [self._beside(square, (0, 0)) for square in around]
            if not squares.isdisjoint(meeting) and sum(square in kin for square in meeting) >= 2:
                for square, on_board, (_, corner, _) in zip(around, meeting, CORNERS, strict=True):
                    if square == on_board:
                        joined[square] += corner.value
        return {square: Joins(bits) for square, bits in joined.items()}

    def _dapples(self) -> set[Square]:
        """Returns random patches of shade, each two overlapping blocks."""
        dice, shaded = Seeded(self.seed, "shade"), set[Square]()
        for _ in range(self.columns * self.rows // SQUARES_PER_SHADE):
            x, y = dice.below(self.columns), dice.below(self.rows)
            for left, top in ((x, y), (x + dice.choice((-1, 1)), y + 1)):
                shaded |= set(product(range(left, left + dice.between(1, 3)), range(top, top + dice.between(1, 2))))
        return shaded


def _step(square: Square, step: Square) -> Square:
    return square[0] + step[0], square[1] + step[1]


def gid_rows(plan: Plan, layer: TileLayer) -> list[list[int]]:
    """Returns a layer as a map holds it, with 0 where it has no tile."""
    columns, rows = plan.size
    return [[layer[x, y].gid if (x, y) in layer else 0 for x in range(columns)] for y in range(rows)]
