"""The forgiving TOML reader: it takes keys and values as people type them, and says where each error is."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import inspect

from game.content.catalog.hints import PATH_RULE, Fields, key_hint, pair_for, syntax_hint, word_hint
from game.content.file_kinds import wrong_file_message
from game.model.errors import BadInput
from game.model.rolls import Roll
from game.model.statuses import Damage
from game.model.triggers import Trigger
from game.model.words import ALIASES, canonical, printable
from game.rules.sheets.base import Errors, Sheet, Words
from game.rules.sheets.damage import read_damage, read_roll, read_stat
from game.rules.sheets.effect_errors import check_trait
from game.rules.sheets.effects import TraitSheet
from game.rules.sheets.when import read_trigger, read_when, split_triggers

Table = dict[str, Any]
MOST_MEGABYTES = 64
_DEEPEST = 20
S = TypeVar("S", bound=Sheet)
_WRITTEN_AS_TEXT: dict[type, Callable[[str, Words], object]] = {
    Roll: lambda text, _: read_roll(text),
    Damage: read_damage,
    Trigger: read_trigger,
}
_LONGEST_PHRASE = 300
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_type_info = cache(inspect.type_info)
_NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d{1,9})?")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
_LONGEST_WORD = 100
_PATH_KEYS = ("figure", "used_figure", "map", "content")
_ESCAPED = re.compile(r"[\b\t\n\f\r]")


def read_document(path: Path) -> Table:
    """Reads a content file as plain tables, with every key in its canonical spelling."""
    text = _read_text(path)
    try:
        table: Table = _canonical_keys(tomllib.loads(text), ())
    except tomllib.TOMLDecodeError as error:
        cause = (
            wrong_file_message(path, "content") or f"this is not valid TOML. {error}.{syntax_hint(text, str(error))}"
        )
        raise BadInput(f"{path}: {cause}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: a value in it is nested too deeply or is far too long.") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return table


def _read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise BadInput(f"{path}: this is a folder. Name a content file in it.")
        if not path.is_file():
            raise BadInput(f"{path}: there is no such content file.")
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise BadInput(f"{path}: it is past the limit of {MOST_MEGABYTES} MB for a content file.")
        return path.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")
    except UnicodeDecodeError:
        cause = wrong_file_message(path, "content") or "this is not UTF-8 text. Save it again with the encoding UTF-8."
        raise BadInput(f"{path}: {cause}") from None
    except OSError as error:
        raise BadInput(f"{path}: it cannot be read. {error.strerror}.") from None


def _canonical_keys(value: Any, keys: tuple[str, ...]) -> Any:
    if len(keys) > _DEEPEST:
        raise BadInput(f"{'.'.join(keys)} is nested too deeply.")
    if isinstance(value, list):
        return [_canonical_keys(item, keys) for item in value]
    if isinstance(value, str) and keys[-1] in _PATH_KEYS and _ESCAPED.search(value.strip()):
        raise BadInput(f"{'.'.join(keys)} has a backslash. {PATH_RULE}")
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for written, item in value.items():
        key = canonical(printable(written))
        item = _canonical_keys(item, (*keys, key))
        table[key] = _merged_tables(table[key], item, (*keys, key)) if key in table else item
    return table


def _merged_tables(first: Any, second: Any, keys: tuple[str, ...]) -> Table:
    """Merges two spellings of one table, such as `[Power.a]` and `[power.b]`. No value may be given twice."""
    if not (isinstance(first, dict) and isinstance(second, dict)):
        raise BadInput(f"{'.'.join(keys)} is given twice, in different spellings.")
    return (
        first | second | {key: _merged_tables(first[key], second[key], (*keys, key)) for key in first if key in second}
    )


class Reader:
    """Fills in sheets from tables. `words` has the choices for each `one_of`; `omits` are keys to refuse."""

    def __init__(self, tables: Mapping[str, type[Sheet]], words: Words, omits: Collection[str]) -> None:
        self._tables, self._words, self._omits = tables, words, omits

    def sheet(self, table: object, sheet: type[S]) -> S:
        return cast(S, self.value(table, _type_info(sheet)))

    def value(self, value: object, kind: inspect.Type) -> Any:
        match kind:
            case inspect.Metadata():
                return self._marked(value, kind)
            case inspect.UnionType():  # always something or None, which TOML cannot write
                return self.value(value, next(one for one in kind.types if not isinstance(one, inspect.NoneType)))
            case inspect.StructType() if kind.cls in _WRITTEN_AS_TEXT:
                return _WRITTEN_AS_TEXT[kind.cls](_text(value, _LONGEST_PHRASE), self._words)
            case inspect.StructType():
                return self._struct(value, kind)
            case inspect.VarTupleType():
                return self._list(value, kind)
            case inspect.DictType():
                return self._dict(_table(value), kind)
            case _:
                return _scalar(value, kind)

    def _marked(self, value: object, kind: inspect.Metadata) -> object:
        """Reads a value whose type has one of the marks in `sheets.base`."""
        match kind.extra:
            case {"one_of": what, "limited": True}:
                return self._limited(read_word(value, self._words[what], "power"))
            case {"one_of": what}:
                return read_word(value, self._words[what], what)
            case {"table_or_key": table, "automatic": True} if isinstance(value, dict) and "trigger" in value:
                return self.sheet({"action": "automatic"} | value, self._tables[table])
            case {"table_or_key": table} if isinstance(value, dict):
                return self.sheet(value, self._tables[table])
            case {"table_or_key": table, "also": also}:
                return read_word(value, {*self._words[table], *also}, table)
            case {"tests": bare, "also": also}:
                items = [_text(item, _LONGEST_PHRASE) for item in (value if isinstance(value, list) else [value])]
                parts = [part for item in items for part in item.split(",")]
                others = [canonical(part) for part in parts if canonical(part) in also]
                return (
                    *others,
                    *read_when(",".join(p for p in parts if canonical(p) not in also), self._words, bare, also),
                )
            case {"unsplit": True} if not isinstance(value, list):
                return self.value([value], kind.type)
            case {"paragraphs": True} if isinstance(value, str):
                self.value(value, kind.type)  # the limit is for the whole
                return "\n\n".join(filter(None, (self.value(each, kind.type) for each in re.split(r"\n\s*\n", value))))
            case {"or_stat": also} if isinstance(value, str) and (stat := read_stat(value, also)) is not None:
                return stat
        return self.value(value, kind.type)

    def _limited(self, key: str) -> str:
        """Refuses a power that is at will. It goes by what is written, since that power may not have been read yet."""
        entry = cast(Mapping[str, Any], self._words["power"]).get(key)
        limited = entry is None or entry.values.keys() & {"recharge", "shares"}
        if not limited and canonical(str(entry and entry.values.get("usage", "at will"))) == "at_will":
            raise BadInput(f'"{key}" is at will, so it has no uses. Give it a usage, such as "encounter".')
        return key

    def _struct(self, written: object, kind: inspect.StructType) -> object:
        fields = {field.encode_name: field for field in kind.fields if field.encode_name not in self._omits}
        table = _table(written, self._example(written, fields))
        values, errors = {}, Errors()
        for key, value in table.items():
            with errors.at_key(key):
                if key not in fields:
                    raise BadInput(f"there is no such key here. {self._key_hint(key, fields)}")
                values[fields[key].name] = self.value(value, fields[key].type)
        if "based_on" in values:  # the loader has taken it off every entry
            errors.add("based_on", "only an entry with a heading of its own can be based on another.")
        or_inherit = ", or start from another entry with based_on" * ("based_on" in fields)
        for key, field in fields.items():
            if field.required and key not in table:
                errors.add(key, f"it is missing. Add it{or_inherit}.")
        errors.check()
        sheet = kind.cls(**values)
        if isinstance(sheet, TraitSheet):
            check_trait(sheet, self._words)
        return sheet

    def _key_hint(self, key: str, fields: Fields) -> str:
        return word_hint(key, fields) if key in self._omits else key_hint(key, fields, self._tables, self._words)

    def _example(self, written: object, fields: Fields) -> str:
        """Returns a pair to show in an example of a sheet's table, if possible with the word written in its place."""
        pair = pair_for(written, fields, self._words) if isinstance(written, str) else None
        return pair or f"{next((key for key, field in fields.items() if field.required), 'key')} = value"

    def _list(self, value: object, kind: inspect.VarTupleType) -> tuple[object, ...]:
        """Reads a list. One item needs no brackets, and several words may share one pair of quotes."""
        if isinstance(value, str) and getattr(kind.item_type, "cls", None) is Trigger:
            value = split_triggers(value)
        elif isinstance(value, str) and not hasattr(kind.item_type, "cls"):
            value = [word for word in value.split(",") if word.strip()]
        items = value if isinstance(value, list) else [value]
        if kind.max_length is not None and len(items) > kind.max_length:
            raise BadInput(f"it lists {len(items)}, and the limit is {kind.max_length}.")
        if len(items) < (kind.min_length or 0):
            raise BadInput(f"it must list at least {kind.min_length}.")
        values, errors = [], Errors()
        for item in items:
            with errors.at_key(""):
                values.append(self.value(item, kind.item_type))
        errors.check()
        return tuple(values)

    def _dict(self, table: Table, kind: inspect.DictType) -> dict[object, object]:
        values, errors = {}, Errors()
        for key, value in table.items():
            with errors.at_key(key):
                read_key = self.value(key, kind.key_type)
                values[read_key] = self.value(value, kind.value_type)
        errors.check()
        return values


def read_word(value: object, options: Collection[str], what: str) -> str:
    word = str(value).lower() if isinstance(value, bool) else _text(value, _LONGEST_WORD)
    for spelled in (canonical(word), ALIASES.get(canonical(word), "")):
        if spelled and spelled in options:
            return spelled
    raise BadInput(f'unknown {what} "{word}". {word_hint(word, options)}')


def read_number(value: object, least: float | None, most: float | None, whole: bool = True) -> float:
    if not isinstance(value, str | int | float) or isinstance(value, bool):
        raise BadInput(f"it must be a number from {least} to {most}, not {_type_name(value)}.")
    text = _text(value, _LONGEST_WORD).replace("−", "-").replace("–", "-").replace("+ ", "+").replace("- ", "-")
    if not _NUMBER.fullmatch(text) or (whole and not float(text).is_integer()):
        raise BadInput(f'"{text}" is not a {"whole " if whole else ""}number from {least} to {most}.')
    number = float(text)
    if (least is not None and number < least) or (most is not None and number > most):
        raise BadInput(f"{text} is out of range: it must be from {least} to {most}.")
    return int(number) if whole else number


def _scalar(value: object, kind: inspect.Type) -> object:
    match kind:
        case inspect.LiteralType():
            return read_word(value, cast(tuple[str, ...], kind.values), "word")
        case inspect.IntType() | inspect.FloatType():
            return read_number(value, kind.ge, kind.le, whole=isinstance(kind, inspect.IntType))
        case inspect.BoolType():
            return value if isinstance(value, bool) else _BOOLEANS[read_word(value, _BOOLEANS, "answer")]
        case inspect.StrType():
            return _text(value, kind.max_length or _LONGEST_WORD)
    raise TypeError(f"a sheet cannot hold {kind}")


def _table(value: object, example: str = "key = value") -> Table:
    if not isinstance(value, dict):
        raise BadInput(f"it must be a table, such as {{ {example} }}, not {_type_name(value)}.")
    return value


def _text(value: object, longest: int) -> str:
    """Returns a value as one line of text, without control characters."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise BadInput(f"it must be a single word, number or text, not {_type_name(value)}.")
    text = unicodedata.normalize("NFC", " ".join(str(value).split()))
    if len(text) > longest:
        raise BadInput(f"it is {len(text)} characters long, and the limit is {longest}.")
    return _CONTROLS.sub("", text)


def _type_name(value: object) -> str:
    names = {bool: "true or false", list: "a list", dict: "a table", str: "text", int: "a number", float: "a number"}
    return names.get(type(value), "a date")
