"""A content file as plain tables, with every key in one spelling."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.model.errors import BadInput
from game.model.words import canonical, printable

Table = dict[str, Any]
MOST_MEGABYTES = 64
_DEEPEST = 12
_QUOTED_LENGTH = 100


def read_document(path: Path) -> Table:
    text = _text(path)
    try:
        table: Table = _respelled(tomllib.loads(text), ())
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: this is not valid TOML. {error}.{_quote(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: a value in it is nested too deeply or is far too long.") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return table


def _text(path: Path) -> str:
    try:
        if not path.is_file():
            raise BadInput(f"{path}: there is no such content file.")
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise BadInput(f"{path}: it is past the limit of {MOST_MEGABYTES} MB for a content file.")
        return path.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")
    except UnicodeDecodeError:
        raise BadInput(f"{path}: this is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadInput(f"{path}: it cannot be read. {error.strerror}.") from None


def _quote(text: str, error: str) -> str:
    """The line that the parser stopped at, with the rules that people most often trip over."""
    found = re.search(r"at line (\d+)", error)
    if not found:
        return ""
    line = "".join(filter(str.isprintable, text.split("\n")[int(found[1]) - 1].strip()[:_QUOTED_LENGTH]))
    return (
        f" The line is: {line}\n"
        'Words and dice go in straight "quotes", as do keys with spaces or accents; true and false are lower case;'
        " a { table } stays on one line."
    )


def _respelled(value: Any, keys: tuple[str, ...]) -> Any:
    if len(keys) > _DEEPEST:
        raise BadInput(f"{'.'.join(keys)} is nested too deeply.")
    if isinstance(value, list):
        return [_respelled(item, keys) for item in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for written, item in value.items():
        key = canonical(printable(written))
        item = _respelled(item, (*keys, key))
        table[key] = _joined(table[key], item, (*keys, key)) if key in table else item
    return table


def _joined(first: Any, second: Any, keys: tuple[str, ...]) -> Table:
    """`[Power.a]` and `[power.b]` are one table, but no value may be given twice."""
    if not (isinstance(first, dict) and isinstance(second, dict)):
        raise BadInput(f"{'.'.join(keys)} is given twice, in different spellings.")
    return first | second | {key: _joined(first[key], second[key], (*keys, key)) for key in first if key in second}
