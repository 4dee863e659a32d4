"""Finds the plans that a unit could follow, and ranks them."""
