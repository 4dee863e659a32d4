"""A battle as it is seen: board, tokens, animation and log. It takes snapshots and events, and gives no commands."""
