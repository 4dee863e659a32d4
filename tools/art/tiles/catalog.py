"""What paints each material of `game/generator/tiles/materials.py`."""

from collections.abc import Callable
from functools import partial

from game.generator.tiles.materials import MATERIALS, SLITS
from tools.art.tiles import buildings, decorations, depths, floors, props, rough, walls
from tools.art.tiles.canvas import Canvas
from tools.art.tiles.patch import Patch

Painter = Callable[[Canvas, Patch], None]


def _on_grass(*painters: Painter) -> Painter:
    def paint(canvas: Canvas, patch: Patch) -> None:
        floors.turf(floors.GRASS, canvas, patch)
        for painter in painters:
            painter(canvas, patch)

    return paint


PAINTERS: dict[str, Painter] = {
    "plain open": _on_grass(),
    "plain difficult": _on_grass(rough.rubble),
    "plain brush": _on_grass(rough.ferns),
    "plain hazard": _on_grass(rough.spikes),
    "plain arrow_slit": _on_grass(partial(walls.arrow_slit, 0)),
    "plain low_wall": _on_grass(props.crates),
    "plain chasm": _on_grass(depths.pit),
    "plain wall": _on_grass(walls.masonry),
    "grass": partial(floors.turf, floors.GRASS),
    "heath": partial(floors.turf, floors.HEATH),
    "cave floor": partial(floors.bedrock, floors.CAVE),
    "glacier": partial(floors.bedrock, floors.GLACIER),
    "planks": floors.planks,
    "flowers": decorations.flowers,
    "pebbles": decorations.pebbles,
    "mushrooms": decorations.mushrooms,
    "bones": decorations.bones,
    "rune": decorations.rune,
    "lilies": decorations.lilies,
    "ivy": decorations.ivy,
    "banner": decorations.banner,
    "torch": decorations.torch,
    "crowd": decorations.crowd,
    "ferns": rough.ferns,
    "reeds": rough.reeds,
    "rubble": rough.rubble,
    "snowdrift": rough.snowdrift,
    "web": rough.web,
    "spikes": rough.spikes,
    "embers": rough.embers,
    "rime": rough.rime,
    **{slit: partial(walls.arrow_slit, quarters) for quarters, slit in enumerate(SLITS)},
    "crates": props.crates,
    "barrels": props.barrels,
    "table": props.table,
    "log": props.log,
    "tomb": props.tomb,
    "gravestone": props.gravestone,
    "well": props.well,
    "boulder": props.boulder,
    "pine": props.pine,
    "pillar": props.pillar,
    "ice spire": props.ice_spire,
    "tent": props.tent,
    "drystone": walls.drystone,
    "fence": walls.fence,
    "bridge": floors.bridge,
    "shade": floors.shade,
    "glow": floors.glow,
    "sheet ice": floors.sheet_ice,
    "dirt": partial(floors.soil, floors.DIRT),
    "sand": partial(floors.soil, floors.SAND),
    "snow": floors.snow,
    "flagstones": floors.flagstones,
    "carpet": decorations.carpet,
    "mud": floors.mud,
    "hoard": rough.hoard,
    "shallows": depths.shallows,
    "deep water": depths.deep_water,
    "lava": depths.lava,
    "chasm": depths.chasm,
    "masonry": walls.masonry,
    "rock": partial(walls.crag, walls.ROCK, walls.ROCK_FRONT),
    "ice": partial(walls.crag, walls.ICE, walls.ICE_FRONT),
    "woods": walls.woods,
    "mold": partial(floors.soil, floors.MOLD),
    "stairs": buildings.stairs,
    "straw": buildings.straw,
    "sacks": buildings.sacks,
    "shelves": buildings.shelves,
    "statue": buildings.statue,
    "boat": buildings.boat,
}
TILE_IDS = {
    Patch(name, *tile): material.tile_id(*tile) for name, material in MATERIALS.items() for tile in material.tiles()
}
