"""Creatures from a few lines of an author's content file."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.catalog import load_catalog


def catalog_from(rules, text):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "own.toml"
        path.write_bytes(text.encode())
        return load_catalog(rules, path)


def creature_from(rules, sheet, more=""):
    """`sheet` is the body of its table, with `;` for a line end. `more` is any other tables."""
    return catalog_from(rules, f"[creature.own]\n{sheet}\n{more}".replace(";", "\n")).creatures["own"]
