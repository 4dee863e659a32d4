"""Every material in the game's own tileset, and where its tiles lie in the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from game.generator.tiles.joins import ALONE, DIAGONALS, SIDES, SURROUNDED, Joins, visible
from game.grid.board import TERRAINS, Hazard, Terrain

SIZE = 64
"""The side of a tile, in pixels."""
FRAMES = 3
SLITS = ("slit north", "slit east", "slit south", "slit west")
# The commonest edges, which would look stamped if each had only one picture.
_STRAIGHT = {*(visible(~side) for side in SIDES), Joins.N | Joins.S, Joins.E | Joins.W}


@dataclass(frozen=True, eq=False)
class Material:
    """Something to paint with. `joins` names the neighbors, or for soil the corners, that change its picture."""

    name: str
    terrain: Terrain | None
    variants: int = 1
    joins: Joins = ALONE
    animated: bool = False
    hazard: Hazard | None = None
    plain: bool = False
    """It brings its own ground, and needs no neighbors."""
    columns: int = 0
    """If it is one picture over several squares: how many across. The variants are then its squares, row by row."""

    def variants_of(self, joins: Joins) -> int:
        """Returns how many pictures there are for a square with these neighbors."""
        if joins in (self.joins, ALONE) or self.joins == DIAGONALS:
            return self.variants
        return min(self.variants, 2 if self.animated else 3) if joins in _STRAIGHT else 1

    def tile_id(self, joins: Joins = ALONE, variant: int = 0, frame: int = 0) -> int:
        return _first_ids()[self] + frame * len(self._places) + self._places[joins, variant]

    def tiles(self) -> Iterator[tuple[Joins, int, int]]:
        """Yields the joins, the variant and the frame of each of its tiles, in the order of the sheet."""
        return ((*place, frame) for frame, place in product(range(FRAMES if self.animated else 1), self._places))

    @cached_property
    def _places(self) -> dict[tuple[Joins, int], int]:
        pictures = ((joins, variant) for joins in _cases(self.joins) for variant in range(self.variants_of(joins)))
        return {picture: place for place, picture in enumerate(pictures)}


@cache
def _cases(joins: Joins) -> list[Joins]:
    cases = {bits & joins.value for bits in range(SURROUNDED + 1)}
    return sorted(map(Joins, cases - {0}) if joins == DIAGONALS else set(map(visible, cases)))


@cache
def _first_ids() -> dict[Material, int]:
    first_ids, count = {}, 0
    for material in MATERIALS.values():
        first_ids[material] = count
        count += len(list(material.tiles()))
    return first_ids


# A tile's id is its place here, and people's maps hold those ids: add new materials at the end.
_MATERIALS = (
    *(Material(f"plain {terrain}", terrain, plain=True) for terrain in TERRAINS),
    Material("grass", "open", 8),
    Material("heath", "open", 8),
    Material("cave floor", "open", 8),
    Material("glacier", "open", 8),
    Material("planks", "open", 4),
    Material("flowers", None, 4),
    Material("pebbles", None, 4),
    Material("mushrooms", None, 2),
    Material("bones", None, 3),
    Material("rune", None),
    Material("lilies", None, 2),
    Material("ivy", None, 3),
    Material("banner", None),
    Material("torch", None, animated=True),
    Material("crowd", None, 6),
    Material("ferns", "brush", 3),
    Material("reeds", "brush", 3),
    Material("rubble", "difficult", 4),
    Material("snowdrift", "difficult", 2),
    Material("web", "difficult", 2),
    Material("spikes", "hazard"),
    Material("embers", "hazard", 2, animated=True, hazard=Hazard(5, "fire")),
    Material("rime", "hazard", 2, animated=True, hazard=Hazard(5, "cold")),
    *(Material(slit, "arrow_slit") for slit in SLITS),
    Material("crates", "low_wall", 2),
    Material("barrels", "low_wall"),
    Material("table", "low_wall"),
    Material("log", "low_wall"),
    Material("tomb", "low_wall"),
    Material("gravestone", "low_wall", 3),
    Material("well", "low_wall"),
    Material("boulder", "wall", 3),
    Material("pine", "wall"),
    Material("pillar", "wall"),
    Material("ice spire", "wall", 2),
    Material("tent", "wall"),
    Material("drystone", "low_wall", joins=SIDES),
    Material("fence", "low_wall", joins=SIDES),
    Material("bridge", "open", joins=SIDES),
    Material("shade", None, 3, DIAGONALS),
    Material("glow", None, 1, DIAGONALS),
    Material("sheet ice", None, 4, DIAGONALS),
    Material("dirt", None, 4, DIAGONALS),
    Material("sand", None, 4, DIAGONALS),
    Material("snow", None, 4, DIAGONALS),
    Material("flagstones", "open", 8, SURROUNDED),
    Material("carpet", None, 1, SURROUNDED),
    Material("mud", "difficult", 3, SURROUNDED),
    Material("hoard", "difficult", 2, SURROUNDED),
    Material("shallows", "difficult", 3, SURROUNDED, animated=True),
    Material("deep water", "chasm", 3, SURROUNDED, animated=True),
    Material("lava", "hazard", 2, SURROUNDED, animated=True, hazard=Hazard(8, "fire")),
    Material("chasm", "chasm", 2, SURROUNDED),
    Material("masonry", "wall", 3, SURROUNDED),
    Material("rock", "wall", 5, SURROUNDED),
    Material("ice", "wall", 5, SURROUNDED),
    Material("woods", "wall", 6, SURROUNDED),
    Material("mold", None, 4, DIAGONALS),
    Material("stairs", "open"),
    Material("straw", None, 3),
    Material("sacks", "low_wall", 2),
    Material("shelves", "wall", 3),
    Material("statue", "wall"),
    Material("boat", "open", 10, columns=5),
    Material("leaf mold", "open", 6),
    Material("peat", "open", 6),
    Material("dunes", "open", 6),
    Material("snowfield", "open", 6),
    Material("basalt", "open", 6),
    Material("grotto", "open", 6),
    Material("iron plates", "open", 4),
    Material("grating", "open"),
    Material("leaves", None, 4),
    Material("tracks", None, 2),
    Material("scrap", None, 3),
    Material("shards", None, 3),
    Material("icicles", None, 2),
    Material("bracken", "brush", 3),
    Material("frosted ferns", "brush", 3),
    Material("scrub", "brush", 3),
    Material("wheat", "brush", 3),
    Material("tall fungus", "brush", 3),
    Material("thorns", "hazard", 2),
    Material("gas vent", "hazard", animated=True, hazard=Hazard(5, "poison")),
    Material("stump", "low_wall", 2),
    Material("cart", "low_wall"),
    Material("weapon rack", "low_wall"),
    Material("anvil", "low_wall"),
    Material("gear", "low_wall", 2),
    Material("broken pillar", "low_wall", 2),
    Material("broken sandstone pillar", "low_wall", 2),
    Material("sandstone pillar", "wall"),
    Material("red boulder", "wall", 3),
    Material("snowy boulder", "wall", 3),
    Material("standing stone", "wall", 3),
    Material("stalagmite", "wall", 3),
    Material("crystal", "wall", 3),
    Material("fir", "wall", 4),
    Material("snowy fir", "wall", 4),
    Material("dead tree", "wall", 3),
    Material("cactus", "wall", 2),
    Material("giant mushroom", "wall", 3),
    Material("haystack", "wall"),
    Material("furnace", "wall", animated=True),
    Material("bridge south", "open", joins=SIDES),
    Material("hedge", "low_wall", joins=SIDES),
    Material("pipes", "low_wall", joins=SIDES),
    Material("palisade", "wall", joins=SIDES),
    Material("bog water", "difficult", 2, SURROUNDED),
    Material("deep bog", "chasm", 2, SURROUNDED),
    Material("sandstone", "wall", 2, SURROUNDED),
    Material("brick", "wall", 2, SURROUNDED),
    Material("red rock", "wall", 3, SURROUNDED),
    Material("autumn woods", "wall", 6, SURROUNDED),
    Material("swamp woods", "wall", 4, SURROUNDED),
    Material("dark dirt", None, 2, DIAGONALS),
    Material("slush", None, 2, DIAGONALS),
    Material("rune circle", None, 4, columns=2),
    Material("great rune circle", None, 16, columns=4),
    Material("throne", "wall", 4, columns=2),
    Material("idol", "wall", 4, columns=2),
    Material("great crystal", "wall", 4, columns=2),
    Material("great tree", "wall", 9, columns=3),
    Material("hut", "wall", 9, columns=3),
    Material("great furnace", "wall", 8, columns=4),
    Material("skull", "wall", 6, columns=3),
    Material("wreck", "open", 40, columns=10),
)
MATERIALS = {material.name: material for material in _MATERIALS}
