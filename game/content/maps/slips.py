"""Notes on what is probably a slip, though the map is within its rights: the game must leave other names alone."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.content.maps.findings import MAP_PROPERTIES, Findings, layer_place, object_place, tile_place
from game.content.maps.terrain import ROLES
from game.content.tiled import Properties, TiledMap
from game.content.tiled.attributes import quoted
from game.content.tiled.model import UNIT
from game.grid.board import TERRAINS
from game.model.words import canonical

_LIKE_A_SLIP = 0.8
_OF_THE_MAP = ("briefing", "rules", "content", "surprised", "watching", "round_limit", "winner_at_limit")
_OF_GROUND = ("terrain", "damage", "damage_type")
_OF_A_UNIT = ("conditions", "leader")


def meant(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` nearly spells."""
    near = difflib.get_close_matches(word, list(known), n=1, cutoff=_LIKE_A_SLIP)
    return near[0] if near and near[0] != word else None


def note_misspelled_names(art: TiledMap, findings: Findings) -> None:
    """Each class or property that nearly spells one of the game's, where it is first met."""
    seen = set()
    for place, class_name, properties, known in _holders(art):
        names = [("class", class_name, (*ROLES, *TERRAINS)), *(("property", name, known) for name in properties)]
        for name in names:
            if name not in seen:
                seen.add(name)
                what, word, options = name
                if (right := meant(word, options)) and right not in properties:
                    findings.note(place, f'the game does not read the {what} {quoted(word)}. Did you mean "{right}"?')


def _holders(art: TiledMap) -> Iterator[tuple[str, str, Properties, tuple[str, ...]]]:
    yield MAP_PROPERTIES, "", art.properties, _OF_THE_MAP
    for tile in art.tiles.values():
        if tile.class_name or tile.properties:
            yield tile_place(tile), tile.class_name, tile.properties, _OF_GROUND
    for layer in art.layers:
        yield from ((layer_place(layer), *label, _OF_GROUND) for label in layer.labels)
        for thing in {(thing.class_name, *thing.properties): thing for thing in reversed(layer.objects)}.values():
            known = _OF_A_UNIT if thing.class_name == UNIT else _OF_GROUND
            yield object_place(layer, thing), thing.class_name, thing.properties, known


def note_classless_units(art: TiledMap, findings: Findings) -> None:
    for layer in art.layers:
        for thing in layer.objects:
            if thing.class_name not in ROLES and {"kind", "side"} <= {*thing.properties, *layer.properties}:
                message = 'it has a kind and a side, but is left out: its class is not "unit".'
                findings.note(object_place(layer, thing), message)


def note_twin_sides(sides: Sequence[str], findings: Findings) -> None:
    """Names that differ only in their last letter, like "team 1" and "team 2", are meant to."""
    for one, other in combinations(sides, 2):
        if one[:-1] != other[:-1] and meant(canonical(one), [canonical(other)]):
            message = f"{quoted(one)} and {quoted(other)} are two sides, and enemies. To join them, spell them alike."
            findings.note("", message)
