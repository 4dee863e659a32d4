"""Battle files and replays."""
