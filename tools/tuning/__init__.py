"""Scripts that fit the computer's weights to its own play."""
