"""The window: scenes, board view, panels, animation and input."""
