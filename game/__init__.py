"""Bloodied, a grid tactics game."""
