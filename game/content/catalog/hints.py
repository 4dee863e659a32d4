"""What to tell an author who has made one of the usual mistakes in a TOML file."""

import re
from collections.abc import Collection, Iterator, Mapping

from msgspec import inspect

from game.model.phrases import listed
from game.model.words import canonical, suggestion
from game.rules.sheets.base import Sheet, Words

Fields = Mapping[str, inspect.Field]
"""The fields of a sheet, by the keys that are written."""
PATH_RULE = 'Write a path with /, as in "art/bear.png". In double quotes, a \\ starts an escape.'
_QUOTED_LENGTH = 100
_SYNONYMS = {
    "hit_points": "hp",
    "hitpoints": "hp",
    "health": "hp",
    "title": "name",
    "description": "flavor",
    "image": "figure",
    "picture": "figure",
    "class": "kind",
    "type": "shape",
    "radius": "size",
    "cone": "close_blast",
    "line": "wall",
    "bonus": "minor",
    "reach": "range",
    "duration": "until",
    "everyone": "creatures",
    "spells": "powers",
    "fly": "flies",
    "close": "shut",
    "text": "say",
    "message": "say",
    "spawn": "bring",
    "when": "trigger",
    "on": "trigger",
    "effects": "do",
    "always": "do",
    "verb": "use",
    "ac": "defense",
    **{score: score[:3] for score in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")},
}
"""Words that people write for a key or value that is spelled nothing like them."""


def syntax_hint(text: str, error: str) -> str:
    """Quotes the line that the parser stopped at, with the TOML rule that it most likely breaks."""
    found = re.search(r"at line (\d+)", error)
    if not found:
        return ""
    line = "".join(filter(str.isprintable, text.split("\n")[int(found[1]) - 1].strip()[:_QUOTED_LENGTH]))
    if error.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        rule = "Give each key and each [heading] once. For several values, write a [list]."
    elif error.startswith(("Unescaped", "Invalid hex")):
        rule = PATH_RULE
    else:
        rule = (
            'Words and dice go in straight "quotes", as do keys with spaces or accents; true and false are lower case;'
            " a { table } stays on one line."
        )
    return f" The line is: {line}\n{rule}"


def word_hint(word: str, options: Collection[str]) -> str:
    """Returns a sentence that offers the word that was likely meant, or else lists the valid ones."""
    synonym = _SYNONYMS.get(canonical(word), "")
    return suggestion(synonym if synonym in options else word, options)


def key_hint(key: str, fields: Fields, tables: Mapping[str, type[Sheet]], words: Words) -> str:
    """Returns a sentence on a key that a sheet lacks: the table that it goes in, or what to write in its place."""
    if _SYNONYMS.get(key) not in fields:
        if outer := [name for name, field in fields.items() if key in _inner_keys(field.type, tables)]:
            return f"It goes inside {listed(outer, 'or')}, as in {outer[-1]} = {{ {key} = ... }}."
        if pair := pair_for(key, fields, words):
            return f"Did you mean {pair}?"
    return word_hint(key, fields)


def pair_for(word: str, fields: Fields, words: Words) -> str | None:
    """Returns a key that takes a word as its value, with that word, such as `condition = "prone"`."""
    pairs = [
        (len(options), f'{key} = "{canonical(word)}"')
        for key, field in fields.items()
        for part in _parts(field.type)
        if canonical(word) in (options := words.get(_mark(part, "one_of"), ()))
    ]
    # The key with the fewest words is the most specific, and of two alike the main one is declared first.
    return min(pairs, key=lambda pair: pair[0])[1] if pairs else None


def _inner_keys(kind: inspect.Type, tables: Mapping[str, type[Sheet]]) -> Iterator[str]:
    """Yields the keys of a field that is written as a table, or as a list of tables."""
    for part in _parts(kind):
        sheet = part.cls if isinstance(part, inspect.StructType) else tables.get(_mark(part, "table_or_key"))
        if sheet and issubclass(sheet, Sheet):
            yield from sheet.__struct_encode_fields__


def _parts(kind: inspect.Type) -> Iterator[inspect.Type]:
    """Yields a type, and those that it marks, lists or makes optional."""
    yield kind
    match kind:
        case inspect.Metadata():
            yield from _parts(kind.type)
        case inspect.VarTupleType():
            yield from _parts(kind.item_type)
        case inspect.UnionType():
            yield from (part for each in kind.types for part in _parts(each))


def _mark(kind: inspect.Type, name: str) -> str:
    """Returns the value of one of the marks in `sheets.base`, if the type has it."""
    return str((kind.extra or {}).get(name, "")) if isinstance(kind, inspect.Metadata) else ""
