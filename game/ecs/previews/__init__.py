"""What a command would do, found by running the real systems on scripted rolls. The caller restores the world."""
