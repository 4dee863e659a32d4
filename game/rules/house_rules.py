"""Reads the figures with which we fill the gaps in a published rule set."""

from typing import TypeVar

import msgspec

from game.paths import ASSETS

Figures = TypeVar("Figures")


def house_rules(rules: str, figures: type[Figures]) -> Figures:
    return msgspec.toml.decode((ASSETS / "rules" / rules / "house_rules" / "figures.toml").read_bytes(), type=figures)
