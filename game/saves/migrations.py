"""Upgrades a battle file from an older version of the format, one version at a time."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from game.saves.envelope import VERSION, Damage, Envelope


class Document(NamedTuple):
    """The lines of a battle file after its heading, as plain JSON."""

    scenario: Any
    turns: list[Any]
    now: Any


MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""Each takes a document of that version, and returns one of the next."""


def upgraded(envelope: Envelope) -> Envelope:
    """Returns the same battle in the current format. Raises `Damage`."""
    if envelope.heading.version == VERSION:
        return envelope
    decode, encode = msgspec.json.decode, msgspec.json.encode
    document = Document(decode(envelope.scenario), list(map(decode, envelope.chapters)), decode(envelope.now))
    try:
        for version in range(envelope.heading.version, VERSION):
            document = MIGRATIONS[version](document)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Damage(f"it does not follow version {envelope.heading.version} of the format ({error!r})") from error
    return Envelope(
        envelope.heading, encode(document.scenario), list(map(encode, document.turns)), encode(document.now)
    )
