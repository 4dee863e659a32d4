"""Plays the sound effects and the music. With no sound device, or one that has gone, it is silent."""
