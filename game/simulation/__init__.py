"""Many battles, their statistics, and the report on them."""
