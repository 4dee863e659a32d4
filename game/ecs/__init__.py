"""The world of frozen components, and the systems that change it."""
