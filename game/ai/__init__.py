"""Players that choose commands."""
