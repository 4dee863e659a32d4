"""White glyphs on a 24-unit square, for the game to tint."""
