"""The window. From the bottom up: drawing, app, widgets, mapview, battle, screens and main."""
