"""Pure geometry: board, reach, sight and areas."""
