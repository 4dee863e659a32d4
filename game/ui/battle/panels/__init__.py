"""The info panels beside the board, and the turn order."""
