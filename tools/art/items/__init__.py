"""Pictures of the bundled items, and one for each slot, for an item that has none."""
