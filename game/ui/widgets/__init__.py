"""Controls that need only a keyboard, or only a mouse."""
