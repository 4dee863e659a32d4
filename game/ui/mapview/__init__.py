"""A map's art and terrain, drawn for the window and for pictures."""
