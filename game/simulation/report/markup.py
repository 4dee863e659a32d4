"""HTML in which text is escaped unless it is known to be markup."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Goes into a page as it is."""


def tag(name: str, *children: str | Iterable[str], **attributes: object) -> Markup:
    """An attribute's `_` is written `-`, and `class_` is `class`."""
    written = "".join(f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"' for key, value in attributes.items())
    parts = (part for child in children for part in ([child] if isinstance(child, str) else child))
    inside = "".join(part if isinstance(part, Markup) else escape(part) for part in parts)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
