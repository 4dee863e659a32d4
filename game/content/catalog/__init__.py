"""A rule set's creatures, things, events and warbands, from the bundled TOML files and an author's own."""

from game.content.catalog.catalog import Catalog, Warband
from game.content.catalog.entries import EventEntry
from game.content.catalog.heroes import Build, Item
from game.content.catalog.loading import load_catalog
from game.content.catalog.other_rules import load_map_catalog

__all__ = ["Build", "Catalog", "EventEntry", "Item", "Warband", "load_catalog", "load_map_catalog"]
