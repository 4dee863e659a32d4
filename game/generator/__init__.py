"""Generated battles: their ground, their enemies, and the tiles and Tiled files that show them."""
