"""A rule set's creatures and warbands, from the bundled TOML files and an author's own."""

from game.content.catalog.loading import Catalog, Warband, load_catalog

__all__ = ["Catalog", "Warband", "load_catalog"]
