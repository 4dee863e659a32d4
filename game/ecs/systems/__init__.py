"""One module for each part of play."""
