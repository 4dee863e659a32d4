"""Watching a battle again."""
