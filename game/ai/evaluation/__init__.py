"""Puts numbers on creatures, powers, positions and whole battles."""
