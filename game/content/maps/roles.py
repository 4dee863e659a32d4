"""The classes of objects that the game reads, and which of them an object has."""

from dataclasses import replace

from game.content.tiled import Layer, MapObject, TiledMap
from game.content.tiled.model import UNIT
from game.grid.board import TERRAINS
from game.model.words import canonical

DEPLOY, OBJECTIVE = "deploy", "objective"
DOOR, PROP, TRAP, ROOM, EXIT = "door", "prop", "trap", "room", "exit"
SIDE_ROLES = (UNIT, DEPLOY, OBJECTIVE)
"""The classes that show a map to be made for this game, if one has a kind, a side or rounds."""
THING_ROLES = (DOOR, PROP, TRAP, ROOM, EXIT)
"""The classes that other games, and plain art, also use."""
ROLES = (*SIDE_ROLES, *THING_ROLES)

PROPERTIES = {
    UNIT: ("kind", "side", "hp", "conditions", "leader", "arrives"),
    DEPLOY: ("side",),
    OBJECTIVE: ("rounds", "side"),
    DOOR: ("open", "locked", "kind"),
    PROP: ("kind",),
    TRAP: ("kind", "hidden"),
    ROOM: (),
    EXIT: ("side", "who", "retreat"),
}
"""The properties that the game reads on each class, apart from terrain."""
NEEDED = {PROP: "kind", TRAP: "kind", EXIT: "side"}
"""The property without which an object of that class is only art or terrain."""


def layer_role(layer: Layer) -> str:
    """Returns the class that an object layer gives to objects with none: its own, or that in its `class` property.

    Only Tiled 1.9 and later can give a layer a class.
    """
    named = (name for own, properties in layer.scopes for name in (canonical(str(properties.get("class", ""))), own))
    return "" if layer.cells else next((name for name in named if name in THING_ROLES), "")


def with_layer_roles(tiled: TiledMap) -> TiledMap:
    """Returns the map with each layer's role as the class of its objects that have no class and no terrain."""

    def with_role(layer: Layer, role: str) -> Layer:
        objects = (
            obj if obj.class_name or obj.text or obj.properties.get("terrain") else replace(obj, class_name=role)
            for obj in layer.objects
        )
        return replace(layer, objects=tuple(objects)) if role else layer

    return replace(tiled, layers=tuple(with_role(layer, layer_role(layer)) for layer in tiled.layers))


def role_of(obj: MapObject, layer: Layer) -> str:
    """Returns an object's class if it is one of `ROLES` and the object is more than art or terrain, or else ""."""
    name = obj.class_name
    if name in NEEDED:
        return name if any(owner.properties.get(NEEDED[name], "") != "" for owner in (obj, layer)) else ""
    if name in (DOOR, ROOM):
        return "" if _is_only_terrain(obj, layer) else name
    return name if name in ROLES else ""


def _is_only_terrain(obj: MapObject, layer: Layer) -> bool:
    """Whether a door or a room is a shape that was given a terrain, and nothing that its class reads.

    A layer of walls does not count, since doors are drawn there, and nor does a tile of another class.
    """
    if obj.shape == "polyline" or any(name in obj.properties for name in PROPERTIES[obj.class_name]):
        return False
    own, tile = obj.properties.get("terrain"), obj.tile
    if own and not (tile and tile.class_name != obj.class_name and tile.properties.get("terrain") == own):
        return True
    inherited = [layer.properties.get("terrain"), *(name for name, _ in layer.scopes if name in TERRAINS)]
    return canonical(str(next(filter(None, inherited), "wall"))) != "wall"
