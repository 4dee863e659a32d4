"""The window and its main loop. It knows no particular screen."""
