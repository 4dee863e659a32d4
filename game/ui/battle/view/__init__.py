"""Shows a battle from snapshots and events. It gives no commands."""
