"""Notes what an author plainly meant for the game, but which has no effect on the battle."""

from collections.abc import Collection, Iterator

from game.content.maps import values
from game.content.maps.collision_import import wall_layer_reason, wall_property_reason
from game.content.maps.diagnostics import MAP_PROPERTIES, Diagnostics, layer_place, object_place, tile_place
from game.content.maps.roles import DOOR, NEEDED, PROPERTIES, ROLES, ROOM, THING_ROLES, TRAP, layer_role, role_of
from game.content.maps.terrain import layer_properties, used_tiles, with_class
from game.content.maps.typo_warnings import MAP_NAMES, TERRAIN_NAMES, likely_word, names_read_on
from game.content.tiled import Layer, MapObject, Properties, Tile, TiledMap
from game.content.tiled.attributes import quoted
from game.content.tiled.model import UNIT
from game.grid.board import TERRAINS
from game.model.words import canonical

_INHERITED_NAMES = {name for role in ROLES for name in names_read_on(role)}
_READ_ON = {
    **dict.fromkeys(PROPERTIES[UNIT], "a unit"),
    **dict.fromkeys(MAP_NAMES, "the map"),
    **dict.fromkeys(TERRAIN_NAMES, "a tile, a shape or a layer"),
    "kind": "a unit, a prop, a trap or a door",
    "side": "a unit, a deploy zone, an objective or an exit",
    "rounds": "an objective",
    "open": "a door",
    "locked": "a door",
    "hidden": 'a trap. To hide anything else, draw a shape of class "room" around it',
    "who": "an exit",
    "retreat": "an exit",
}
_ADVICE_BY_WORDS = {
    "door gate portcullis": 'A line or a rectangle of class "door" can be opened.',
    "prop lever switch chest crate barrel brazier": 'An object of class "prop" with a "kind" can be used or broken.',
    "trap spikes pit snare darts": 'A shape of class "trap" with a "kind" attacks whoever enters it.',
    "lava fire": 'To make squares hurt, use the terrain "hazard".',
    "reinforcements wave spawn ambush arrival": 'A unit\'s "arrives" keeps it off the board until that round.',
    "room invisible fog fog_of_war darkness dark": 'A shape of class "room" is dark until someone sees into it.',
    "exit escape": 'To win by leaving, add a shape of class "exit" with a "side".',
    "goal victory win objective": 'To win by holding ground, add a shape of class "objective".',
    "event trigger opens on_use on_enter": "Events are written in a content file, and name objects by their names.",
    "turns turn_limit max_rounds time_limit": 'The map\'s "round_limit" ends a battle.',
    "elevation cover cost move_cost walkable passable impassable": 'Only "terrain" changes a square.',
    "team faction": 'A unit\'s "side" says whom it fights for.',
    "title": 'The map\'s "name" is its title.',
}
_ADVICE = {word: advice for words, advice in _ADVICE_BY_WORDS.items() for word in words.split()}
"""What to know about each word that authors try. Such a word gets a note wherever it is used."""
_GIVE_TERRAIN = 'Give it the terrain "wall".'

Note = tuple[str, str]
"""A place and a message."""


def note_ignored(tiled: TiledMap, has_terrain: bool, diagnostics: Diagnostics) -> None:
    """Notes each thing once, at the first place where it is used. It is for maps that were made for this game."""
    notes = [(MAP_PROPERTIES, message) for message in _property_notes(tiled.properties, ("name", *MAP_NAMES))]
    for layer in tiled.layers:
        notes += _layer_notes(tiled, layer, has_terrain)
    places: dict[str, dict[str, None]] = {}
    for place, message in notes:
        places.setdefault(message, {})[place] = None
    for message, (first, *others) in places.items():
        diagnostics.note(f"{first} and {len(others)} more" if others else first, message)


def _layer_notes(tiled: TiledMap, layer: Layer, has_terrain: bool) -> Iterator[Note]:
    inherited, place = layer_properties(layer), layer_place(layer)
    tiles = used_tiles(tiled, layer).values()
    roles = {role_of(obj, layer) for obj in layer.objects} - {""}
    contents: list[Tile | MapObject] = [*tiles, *layer.objects]
    terrains = {_terrain(values.merged(with_class(one.properties, one.class_name), inherited)) for one in contents}

    given = layer_role(layer)
    read = TERRAIN_NAMES if layer.cells else (*_INHERITED_NAMES, *["class"] * bool(given))
    messages = [*_property_notes(layer.properties, read, all_of_them=bool(roles))]
    if not _terrain(inherited):
        classes = (name for name, _ in layer.scopes if name not in (*roles, given))
        messages += (message for name in classes for message in _class_notes(name))
    if not given and (meant := likely_word(canonical(str(layer.properties.get("class", ""))), THING_ROLES)):
        messages = [f'the game does not know the class that it gives its objects. Did you mean "{meant}"?']
    if contents and "hazard" not in terrains:
        messages += _damage_notes(layer.properties)
    if has_terrain and terrains == {""} and not roles and (reason := wall_layer_reason(layer)):
        messages.append(f"{reason} makes no walls on a map that has terrain. {_GIVE_TERRAIN}")
    if roles and not layer.visible:
        messages.append("it is hidden in Tiled, but what is on it is in the battle. Delete what should be left out.")
    yield from ((place, message) for message in messages)

    for tile in tiles:
        own = with_class(tile.properties, tile.class_name)
        if tile.class_name != UNIT or "kind" not in own:  # a painted creature is a problem already
            messages = [*_ground_notes(own, inherited, has_terrain)]
            if not _terrain(values.merged(own, inherited)):
                messages += _class_notes(tile.class_name)
            yield from ((tile_place(tile), message) for message in messages)
    # A map may have 100,000 objects, most of them plain art.
    for obj in layer.objects:
        if obj.class_name or obj.properties or obj.name:
            yield from (
                (object_place(layer, obj), message) for message in _object_notes(obj, layer, inherited, has_terrain)
            )


def _object_notes(obj: MapObject, layer: Layer, inherited: Properties, has_terrain: bool) -> Iterator[str]:
    own = with_class(obj.properties, obj.class_name)
    if role_of(obj, layer):
        yield from _role_notes(obj, inherited)
    elif obj.class_name in NEEDED and not _terrain(values.merged(own, inherited)):
        yield f'it has no "{NEEDED[obj.class_name]}", so it is left out. Give it one, to make it work.'
    elif obj.class_name in (DOOR, ROOM):
        yield f'it or its layer has a "terrain", so it is only that terrain. Remove it, to make a {obj.class_name}.'
    elif not {"kind", "side"} <= {*own, *inherited}:  # a unit without its class has a note already
        yield from _ground_notes(own, inherited, has_terrain)
        if _terrain(values.merged(own, inherited)):
            return
        if obj.class_name:
            yield from _class_notes(obj.class_name, any_name=not obj.tile)
        elif (name := canonical(obj.name)) in (*ROLES, *TERRAINS):
            yield f'the game reads an object\'s class, not its name. Set its class to "{name}".'


def _role_notes(obj: MapObject, inherited: Properties) -> Iterator[str]:
    read = names_read_on(obj.class_name)
    of_tile = obj.tile.properties if obj.tile and obj.tile.class_name != obj.class_name else {}
    own = {name: value for name, value in obj.properties.items() if of_tile.get(name) != value}
    yield from _property_notes(own, read, all_of_them=True)
    if "damage" in read and _terrain(values.merged(own, inherited)) != "hazard":
        yield from _damage_notes(own)
    if not obj.visible:
        advice = 'To hide it in play, set its "hidden".' if obj.class_name == TRAP else "Delete it to leave it out."
        yield f"it is hidden in Tiled, but it is in the battle. {advice}"


def _ground_notes(own: Properties, inherited: Properties, has_terrain: bool) -> Iterator[str]:
    """Yields the notes for a painted tile, or for an object with no role."""
    terrain = _terrain(values.merged(own, inherited))
    yield from _property_notes(own, TERRAIN_NAMES)
    if terrain != "hazard":
        yield from _damage_notes(own)
    if has_terrain and not terrain and (reason := wall_property_reason(own)):
        yield f"{reason} makes no wall on a map that has terrain. {_GIVE_TERRAIN}"


def _terrain(properties: Properties) -> str:
    return canonical(str(properties.get("terrain", "")))


def _damage_notes(properties: Properties) -> Iterator[str]:
    if properties.get("damage") or properties.get("damage_type"):
        yield 'its damage counts only if its terrain is "hazard".'


def _property_notes(properties: Properties, read: Collection[str], all_of_them: bool = False) -> Iterator[str]:
    """Yields a note for each property that is not `read`: all of them, or only those that concern the game."""
    for name, value in properties.items():
        if name in read or not value:
            continue
        if name in _READ_ON:
            yield f'the game reads "{name}" only on {_READ_ON[name]}.'
        elif name in _ADVICE or (all_of_them and not likely_word(name, read)):
            yield f"the game does not read the property {quoted(name)}. {_ADVICE.get(name, '')}".strip()


def _class_notes(name: str, any_name: bool = False) -> Iterator[str]:
    """Yields a note for the class of something with no role."""
    if name in ROLES:
        yield f'the game reads the class "{name}" only on an object.'
    elif name in _ADVICE or (any_name and not likely_word(name, (*ROLES, *TERRAINS))):
        yield f"the game does not read the class {quoted(name)}. {_ADVICE.get(name, '')}".strip()
