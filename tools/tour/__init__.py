"""Leading the game to the moments that `tools.screenshots` takes pictures of."""
