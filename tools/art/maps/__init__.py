"""Turns the plans of the bundled battles into Tiled maps."""
