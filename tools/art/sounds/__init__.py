"""Synthesizes the sound effects and the music. Nothing is recorded or sampled."""
