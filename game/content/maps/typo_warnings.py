"""Warns of likely typos. They are only notes, because a map may use names that the game does not read."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.content.maps.diagnostics import MAP_PROPERTIES, Diagnostics, layer_place, object_place, tile_place
from game.content.maps.roles import DOOR, PROP, PROPERTIES, ROLES, ROOM
from game.content.tiled import Properties, TiledMap
from game.content.tiled.attributes import quoted
from game.content.tiled.model import UNIT
from game.grid.board import TERRAINS
from game.model.words import canonical

_TYPO_SIMILARITY = 0.8
MAP_NAMES = ("briefing", "rules", "content", "surprised", "watching", "round_limit", "winner_at_limit", "bonus_goal")
TERRAIN_NAMES = ("terrain", "damage", "damage_type")
_WITHOUT_TERRAIN = (UNIT, DOOR, PROP, ROOM)


def names_read_on(class_name: str) -> tuple[str, ...]:
    """Returns the properties that the game reads on an object of a class."""
    return (*PROPERTIES.get(class_name, ()), *(() if class_name in _WITHOUT_TERRAIN else TERRAIN_NAMES))


def likely_word(word: str, known: Iterable[str]) -> str | None:
    """Returns the known word that `word` nearly spells, if any."""
    near = difflib.get_close_matches(word, list(known), n=1, cutoff=_TYPO_SIMILARITY)
    return near[0] if near and near[0] != word else None


def note_misspelled_names(tiled: TiledMap, diagnostics: Diagnostics) -> None:
    """Notes the first use of each class or property that nearly spells one of the game's."""
    seen = set()
    for place, class_name, properties, known in _property_owners(tiled):
        names = [("class", class_name, (*ROLES, *TERRAINS)), *(("property", name, known) for name in properties)]
        for name in names:
            if name not in seen:
                seen.add(name)
                what, word, options = name
                if (right := likely_word(word, options)) and right not in properties:
                    diagnostics.note(
                        place, f'the game does not read the {what} {quoted(word)}. Did you mean "{right}"?'
                    )


def _property_owners(tiled: TiledMap) -> Iterator[tuple[str, str, Properties, tuple[str, ...]]]:
    yield MAP_PROPERTIES, "", tiled.properties, MAP_NAMES
    for tile in tiled.tiles.values():
        if tile.class_name or tile.properties:
            yield tile_place(tile), tile.class_name, tile.properties, names_read_on(tile.class_name)
    for layer in tiled.layers:
        classes = sorted({obj.class_name for obj in layer.objects}.intersection(ROLES))
        inherited = (*TERRAIN_NAMES, *(name for class_name in classes for name in PROPERTIES[class_name]))
        yield from ((layer_place(layer), *scope, inherited) for scope in layer.scopes)
        for obj in {(obj.class_name, *obj.properties): obj for obj in reversed(layer.objects)}.values():
            yield object_place(layer, obj), obj.class_name, obj.properties, names_read_on(obj.class_name)


def note_classless_units(tiled: TiledMap, diagnostics: Diagnostics) -> None:
    for layer in tiled.layers:
        for obj in layer.objects:
            if obj.class_name not in ROLES and {"kind", "side"} <= {*obj.properties, *layer.properties}:
                message = 'it has a kind and a side, but is left out: its class is not "unit".'
                diagnostics.note(object_place(layer, obj), message)


def note_similar_sides(sides: Sequence[str], diagnostics: Diagnostics) -> None:
    """Notes sides with nearly the same name, unless only the last letter differs, as in "team 1" and "team 2"."""
    for one, other in combinations(sides, 2):
        if one[:-1] != other[:-1] and likely_word(canonical(one), [canonical(other)]):
            message = f"{quoted(one)} and {quoted(other)} are two sides, and enemies. To join them, spell them alike."
            diagnostics.note("", message)
