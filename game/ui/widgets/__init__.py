"""Controls that work from the keyboard alone and from the mouse alone."""
