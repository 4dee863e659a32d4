"""Draws the terrain tileset."""
